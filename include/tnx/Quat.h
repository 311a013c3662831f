// Rotations as unit quaternions.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Vector.h>

namespace tnx {

namespace detail {
template <class U> class QuatTurn;
} // namespace detail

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
