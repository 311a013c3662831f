// Rotations as unit quaternions.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Vector.h>
#include <tnx/detail/Borrowed.h>

namespace tnx {

namespace detail {
template <class U> class QuatTurn;
} // namespace detail

/// A rotation matrix, by columns: where each axis points after the rotation.
template <class U> struct Mat3Impl {
    Vec3<U> X{U::FromInt(1), U(), U()};
    Vec3<U> Y{U(), U::FromInt(1), U()};
    Vec3<U> Z{U(), U(), U::FromInt(1)};

    friend constexpr bool operator==(Mat3Impl, Mat3Impl) = default;
};

/// The angles that FromEuler takes.
struct EulerAngles {
    Angle X;
    Angle Y;
    Angle Z;
};

/// The axis and the angle that FromAxisAngle takes.
template <class U> struct AxisAngleImpl {
    Vec3<U> Axis;
    Angle Turn;
};

/// A rotation with components of the unit type `U`, in the order x, y, z, w.
template <class U> struct QuatImpl {
    U X;
    U Y;
    U Z;
    U W = U::FromInt(1);

    /// No rotation.
    constexpr QuatImpl() = default;
    /// The quaternion with these components, as they are.
    constexpr QuatImpl(U x, U y, U z, U w) : X(x), Y(y), Z(z), W(w) {}

    /// Right-handed about `axis`, which may have any length. A zero axis gives the identity,
    /// counted.
    static QuatImpl FromAxisAngle(Vec3<detail::ScalarOf<U>> axis, Angle angle) {
        return detail::Call<QuatImpl>(Ops::FromAxisAngle, axis, angle);
    }
    /// The same, about a direction.
    template <detail::Same<U> Unit> static QuatImpl FromAxisAngle(Vec3<Unit> axis, Angle angle) {
        return detail::Call<QuatImpl>(Ops::FromAxisAngle, axis, angle);
    }
    /// One tick of a rate about `axis`. A product with it loses nothing, however slow the rate.
    static detail::QuatTurn<U> FromAxisAngle(Vec3<detail::ScalarOf<U>> axis,
                                             const PerTick<Spin>& turn) {
        return {detail::BitCast<Vec3<U>>(axis), turn};
    }
    /// The same, about a direction.
    template <detail::Same<U> Unit>
    static detail::QuatTurn<U> FromAxisAngle(Vec3<Unit> axis, const PerTick<Spin>& turn) {
        return {axis, turn};
    }
    template <class Axis, class Turn,
              class = remedy::turn_with_FromAxisAngle_one_axis_at_a_time_or_with_Integrate>
        requires detail::Unstored<Axis>
    static void FromAxisAngle(const Axis&, const Turn&)
        TNX_DELETE("a per-tick axis would be rounded: use Integrate(q, angularVelocity, dt)");
    template <class... Turns,
              class = remedy::turn_with_FromAxisAngle_one_axis_at_a_time_or_with_Integrate>
        requires(detail::Ticking<Turns> || ...)
    static void FromEuler(const Turns&...) TNX_DELETE(
        "a per-tick angle would be rounded: turn with FromAxisAngle, one axis at a time");
    /// About the x axis, then the y axis, then the z axis, all fixed in the world.
    static QuatImpl FromEuler(Angle x, Angle y, Angle z) {
        return detail::Call<QuatImpl>(Ops::FromEuler, x, y, z);
    }

    /// The shortest rotation from one direction to another, each of any length. Between opposites
    /// it is half a turn about the axis nearest to +Y, or about +X if they lie along Y. A zero
    /// vector gives the identity, counted.
    template <class A = detail::ScalarOf<U>, class B = detail::ScalarOf<U>>
    static QuatImpl FromTo(Vec3<A> from, Vec3<B> to) {
        return Borrow([&] { return tnx_quat_from_to(Heading(from), Heading(to)); });
    }
    /// Turns +Z to `forward`, and +Y as near to `up` as that allows. If the two are parallel, it is
    /// FromTo from +Z. A zero `forward` gives the identity, counted.
    template <class A = detail::ScalarOf<U>, class B = detail::ScalarOf<U>>
    static QuatImpl LookRotation(Vec3<A> forward, Vec3<B> up = {B(), B::FromInt(1), B()}) {
        return Borrow([&] { return tnx_quat_look_rotation(Heading(forward), Heading(up)); });
    }
#define TNX_REFUSE_DIRECTION(name)                                                                 \
    template <class... Vectors,                                                                    \
              class = remedy::apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat>   \
        requires(detail::Unstored<Vectors> || ...)                                                 \
    static void name(const Vectors&...) TNX_DELETE(                                                \
        "a per-tick vector is too short to have a direction: pass the rate, without dt");
    TNX_REFUSE_DIRECTION(FromTo)
    TNX_REFUSE_DIRECTION(LookRotation)
#undef TNX_REFUSE_DIRECTION
    /// The rotation of a matrix. One that scales, shears or mirrors by more than 1/256 counts.
    static QuatImpl FromMatrix(Mat3Impl<U> m) {
        using detail::RawUnits;
        return Borrow(
            [&] { return tnx_quat_from_matrix({RawUnits(m.X), RawUnits(m.Y), RawUnits(m.Z)}); });
    }

    /// Turns the shortest way to `target` by at most `maxTurn`, and stops on it.
    [[nodiscard]] QuatImpl TurnToward(QuatImpl target, Angle maxTurn) const {
        return Toward(target,
                      [&] { return tnx_quat_turn_toward(ToC(), target.ToC(), maxTurn.Value); });
    }
    /// The same by one tick of a rate, however slow. At a negative rate or 0 Hz it stays, counted.
    template <detail::Same<PerTick<Spin>> Turn>
    [[nodiscard]] QuatImpl TurnToward(QuatImpl target, const Turn& maxTurn) const {
        const SimStep dt = maxTurn.Step();
        if (dt.Hz() == 0) {
            return *this; // `spin * dt` has counted
        }
        return Toward(target, [&] {
            return tnx_quat_turn_toward_step(
                ToC(), target.ToC(), (maxTurn.Rate() * dt.Ticks()).Value, dt.Hz(), dt.Round());
        });
    }

    /// For the C functions.
    [[nodiscard]] constexpr TnxQuat ToC() const {
        return {detail::RawUnit(X), detail::RawUnit(Y), detail::RawUnit(Z), detail::RawUnit(W)};
    }

    /// FromAxisAngle for each entity, where at least one of the two is a field expression.
    template <class Axis, class A>
        requires requires(Axis&& axis, A&& a) {
            QuatAboutFields(std::type_identity<U>(), TNX_FORWARD(axis), TNX_FORWARD(a));
        }
    static auto FromAxisAngle(Axis&& axis, A&& angle) {
        return QuatAboutFields(std::type_identity<U>(), TNX_FORWARD(axis), TNX_FORWARD(angle));
    }
    /// FromEuler, likewise.
    template <class... As>
        requires requires(As&&... as) { QuatOfFields(std::type_identity<U>(), TNX_FORWARD(as)...); }
    static auto FromEuler(As&&... angles) {
        return QuatOfFields(std::type_identity<U>(), TNX_FORWARD(angles)...);
    }

    /// Rotates by `b` and then by `a`. A product that has drifted 2 units from unit length is
    /// pulled back, so no chain of rotations needs normalizing.
    friend QuatImpl operator*(QuatImpl a, QuatImpl b) {
        return detail::Call<QuatImpl>(Ops::Mul, a, b);
    }
    friend QuatImpl& operator*=(QuatImpl& a, QuatImpl b) { return a = a * b; }
    friend constexpr bool operator==(QuatImpl, QuatImpl) = default;

    /// For the library's own headers.
    using Ops = detail::QuatOps<detail::OpsOf<U>>;

private:
    template <class T> static TnxVec3Fixed32 Heading(Vec3<T> v) {
        return detail::RawDirection<TnxVec3Fixed32>(v.X, v.Y, v.Z);
    }
    template <class Function> static QuatImpl Borrow(const Function& call) {
        const TnxQuat q = detail::Borrowing<U>(call);
        return {U::FromRaw(q.x), U::FromRaw(q.y), U::FromRaw(q.z), U::FromRaw(q.w)};
    }
    /// A float target has more bits than the library saw, and must be met exactly too.
    template <class Function> static QuatImpl Toward(QuatImpl target, const Function& call) {
        const QuatImpl turned = Borrow(call);
        return detail::FixedNumber<U> || turned != Borrow([&] { return target.ToC(); }) ? turned
                                                                                        : target;
    }
};

/// A rotation in fixed point, whatever TNX_DETERMINISM says.
using Quat = QuatImpl<FixedUnit>;

/// The opposite rotation.
template <class U> constexpr QuatImpl<U> Conjugate(QuatImpl<U> q) {
    return {-q.X, -q.Y, -q.Z, q.W};
}
/// Scaled to unit length, or nothing if it is all zeros.
template <class U> std::optional<QuatImpl<U>> Normalize(QuatImpl<U> q) {
    return detail::Try<QuatImpl<U>>(QuatImpl<U>::Ops::Normalize, q);
}
/// Blends the short way along a straight line, and normalizes.
template <class U> QuatImpl<U> Nlerp(QuatImpl<U> a, QuatImpl<U> b, detail::Like<U> t) {
    return detail::Call<QuatImpl<U>>(QuatImpl<U>::Ops::Nlerp, a, b, t);
}
/// Blends the short way at a constant angular speed.
template <class U> QuatImpl<U> Slerp(QuatImpl<U> a, QuatImpl<U> b, detail::Like<U> t) {
    return detail::Call<QuatImpl<U>>(QuatImpl<U>::Ops::Slerp, a, b, t);
}
/// Nlerp with `t` of any other number type.
template <class U, class T>
    requires(!detail::Same<T, U>)
QuatImpl<U> Nlerp(QuatImpl<U> a, QuatImpl<U> b, const detail::Number<T>& t) {
    return Nlerp(a, b, U::Convert(t));
}
/// Slerp with `t` of any other number type.
template <class U, class T>
    requires(!detail::Same<T, U>)
QuatImpl<U> Slerp(QuatImpl<U> a, QuatImpl<U> b, const detail::Number<T>& t) {
    return Slerp(a, b, U::Convert(t));
}

/// The angles that FromEuler takes, with `Y` within +-90 degrees. At those two ends, `Z` is 0.
template <class U> EulerAngles ToEuler(QuatImpl<U> q) {
    const auto raw = detail::RawDirection<TnxQuat>(q.X, q.Y, q.Z, q.W);
    return detail::BitCast<EulerAngles>(
        detail::Borrowing<U>([&] { return tnx_quat_to_euler(raw); }));
}
/// The unit axis, and the angle from 0 to half a turn. The identity's axis is +X.
template <class U> AxisAngleImpl<U> ToAxisAngle(QuatImpl<U> q) {
    const auto raw = detail::RawDirection<TnxQuat>(q.X, q.Y, q.Z, q.W);
    const TnxAxisAngle turn = detail::Borrowing<U>([&] { return tnx_quat_to_axis_angle(raw); });
    return {detail::UnitsOf<U>(turn.axis), Angle::FromRaw(turn.angle)};
}
/// The angle of the shortest turn from `a` to `b`: from 0 to half a turn.
template <class U> Angle AngleBetween(QuatImpl<U> a, QuatImpl<U> b) {
    return Angle::FromRaw(detail::Borrowing<U>([&] {
        return tnx_quat_angle_between(detail::RawDirection<TnxQuat>(a.X, a.Y, a.Z, a.W),
                                      detail::RawDirection<TnxQuat>(b.X, b.Y, b.Z, b.W));
    }));
}
/// The matrix that Rotate applies.
template <class U> Mat3Impl<U> ToMatrix(QuatImpl<U> q) {
    const TnxMat3 m = detail::Borrowing<U>([&] { return tnx_quat_to_matrix(q.ToC()); });
    return {detail::UnitsOf<U>(m.x), detail::UnitsOf<U>(m.y), detail::UnitsOf<U>(m.z)};
}

/// Rotates `v`. The quaternion's own resolution limits the result to about 4e-6 of its length.
template <class T, detail::Scales<T> U> Vec3<T> Rotate(QuatImpl<U> q, Vec3<T> v) {
    return detail::Call<Vec3<T>>(detail::VectorOpsOf<Vec3, T>::Rotate, q, v);
}

/// The same.
template <class T, detail::Scales<T> U> Vec3<T> operator*(QuatImpl<U> q, Vec3<T> v) {
    return Rotate(q, v);
}

/// Turns by one tick of an angular velocity, in radians a second about the world's axes. Like any
/// step, it loses nothing of a slow rate.
template <class U>
QuatImpl<U> Integrate(QuatImpl<U> q, Vec3<detail::ScalarOf<U>> angularVelocity, SimStep dt) {
    return detail::Call<QuatImpl<U>>(QuatImpl<U>::Ops::Integrate, q, angularVelocity * dt.Ticks(),
                                     dt.Hz(), dt.Round());
}

} // namespace tnx

#include <tnx/detail/PerTickQuat.h> // IWYU pragma: export
