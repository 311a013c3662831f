// Rotations by per-tick amounts, and of per-tick vectors. Quat.h includes this.
#pragma once

// IWYU pragma: private, include <tnx/Quat.h>

namespace tnx {
namespace detail {

/// `FromAxisAngle(axis, spin * dt)`: a rotation in every way, which also remembers its rate. One
/// tick of a slow turn is a unit or two of a quaternion, so products go by the rate.
template <class U> class QuatTurn : public QuatImpl<U> {
    using Rotation = QuatImpl<U>;

public:
    QuatTurn(Vec3<U> axis, const PerTick<Spin>& turn)
        : Rotation(turn.Step().Hz() != 0 ? Rotation::FromAxisAngle(axis, turn.Stored())
                                         : Rotation()),
          m_Original(Stored()), m_Axis(axis), m_Rate(turn.Rate()), m_Step(turn.Step()) {}
    QuatTurn& operator=(const Rotation& rotation) {
        Rotation::operator=(rotation);
        return *this;
    }

    /// The rotation alone.
    [[nodiscard]] Rotation Stored() const { return static_cast<const Rotation&>(*this); }

    friend Rotation operator*(const QuatTurn& turn, Rotation q) { return turn.After(q); }
    friend Rotation operator*(Rotation q, const QuatTurn& turn) {
        return Conjugate(Conjugate(turn).After(Conjugate(q)));
    }
    friend Rotation& operator*=(Rotation& q, const QuatTurn& turn) { return q = q * turn; }
    template <class = remedy::turn_with_FromAxisAngle_one_axis_at_a_time_or_with_Integrate>
    void operator*(const QuatTurn&) const
        TNX_DELETE("this would round two per-tick turns: apply one at a time, as in a * (b * q)");

    friend QuatTurn Conjugate(QuatTurn turn) {
        turn = Conjugate(turn.Stored());
        turn.m_Original = Conjugate(turn.m_Original);
        turn.m_Rate = -turn.m_Rate;
        return turn;
    }
    template <AnyVector A> friend auto Rotate(const QuatTurn& turn, const A& v) {
        using T = NumberOf<A>;
        if constexpr (Unstored<A> || !FixedNumber<T>) {
            return Rotate(turn.Stored(), v);
        } else {
            return turn.HasRate() ? turn.Applied(VectorOpsOf<Vec3, T>::RotateStep, Settled(v))
                                  : Rotate(turn.Stored(), Settled(v));
        }
    }
    template <AnyVector A> friend auto operator*(const QuatTurn& turn, const A& v) {
        return Rotate(turn, v);
    }

private:
    /// After a write to the rotation, the rate no longer applies.
    [[nodiscard]] bool HasRate() const { return Stored() == m_Original; }

    template <class Function, class T> T Applied(Function function, T value) const {
        if (m_Step.Hz() == 0 || m_Axis == Vec3<U>()) {
            return value; // making the turn has counted
        }
        return Call<T>(function, value, m_Axis, m_Rate * m_Step.Ticks(), m_Step.Hz(),
                       m_Step.Round());
    }

    [[nodiscard]] Rotation After(Rotation q) const {
        if constexpr (FixedNumber<U>) {
            if (HasRate()) {
                return Applied(Rotation::Ops::TurnStep, q);
            }
        }
        return Stored() * q;
    }

    Rotation m_Original;
    Vec3<U> m_Axis;
    Spin m_Rate;
    SimStep m_Step;
};

/// Slerp or Nlerp by `base + rate * dt`, which goes by the rate from whichever end the base is at.
template <bool Spherical, class U, class Amount>
QuatImpl<U> Approach(QuatImpl<U> a, QuatImpl<U> b, const Amount& t) {
    const SimStep dt = t.Step();
    if constexpr (FixedNumber<U>) {
        using Ops = typename QuatImpl<U>::Ops;
        if (t.Base() == 0 || t.Base() == 1) {
            const Fixed32 rate = Fixed32::Convert(t.Rate()) * dt.Ticks();
            const bool forward = t.Base() == 0;
            return Call<QuatImpl<U>>(Spherical ? Ops::SlerpStep : Ops::NlerpStep, forward ? a : b,
                                     forward ? b : a, forward ? rate : -rate, dt.Hz(), dt.Round());
        }
    }
    return Spherical ? Slerp(a, b, U::Convert(t.Stored())) : Nlerp(a, b, U::Convert(t.Stored()));
}

} // namespace detail

/// Nlerp by a per-tick amount such as `k * dt`, which arrives however slow it is.
template <class U, detail::Unstored Amount>
QuatImpl<U> Nlerp(QuatImpl<U> a, QuatImpl<U> b, const Amount& t) {
    return detail::Approach<false>(a, b, detail::Beside<detail::ScalarOf<U>>(t));
}
/// Slerp, likewise.
template <class U, detail::Unstored Amount>
QuatImpl<U> Slerp(QuatImpl<U> a, QuatImpl<U> b, const Amount& t) {
    return detail::Approach<true>(a, b, detail::Beside<detail::ScalarOf<U>>(t));
}

/// Rotates a per-tick vector, with its rate.
template <class U, class T, detail::Tick Kind>
auto Rotate(QuatImpl<U> q, const detail::Ticked<Vec3<T>, Kind>& v) {
    return detail::Through<Kind>(v, [&](Vec3<T> part) { return Rotate(q, part); });
}
/// The same.
template <class U, class T, detail::Tick Kind>
auto operator*(QuatImpl<U> q, const detail::Ticked<Vec3<T>, Kind>& v) {
    return Rotate(q, v);
}

template <class U, detail::Unstored Velocity,
          class = remedy::dt_times_dt_rounds_twice_so_use_two_statements>
void Integrate(QuatImpl<U>, const Velocity&, SimStep)
    TNX_DELETE("dt * dt rounds twice: Integrate takes the angular velocity itself");

} // namespace tnx
