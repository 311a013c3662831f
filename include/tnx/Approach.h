// Moving toward a goal, and easing. Each of these arrives exactly, at any tick rate and speed.
// <tnx/FieldProxy.h> has them for fields.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/detail/Motion.h>

namespace tnx {
namespace detail {

template <class T> concept ScalarValue = PlainNumber<T> && !UnitNumber<T>;
/// `speed * dt`, `dt` itself, or the smaller of such a step and something else.
template <class A> concept PerTickStep = Unstored<A> && !AnyVector<A>;
/// SimFloat or Fixed32.
template <class T> concept Everyday = ScalarValue<T> && OpsOf<T>::One == TNX_FIXED32_ONE;
template <class T> concept Springy = Everyday<T> || (ScalarValue<T> && FineNumber<T>);

/// A per-tick step with `T` as its quantity.
template <class T, class Step> TNX_INLINE constexpr auto StepAs(const Step& step) {
    return AsBound<T, true>(Beside<T>(step));
}

/// Whether it has 0 Hz, which counts.
template <class T> TNX_INLINE bool IsHalted(const SimStep& dt) {
    CountIf(std::type_identity<T>(), dt.Hz() == 0);
    return dt.Hz() == 0;
}

} // namespace detail

/// Moves to `to` by at most `maxStep`, and stops on it. With a negative step it stays, counted.
template <detail::ScalarValue T>
TNX_INLINE T MoveToward(const detail::Number<T>& from, detail::Like<T> to,
                        detail::Like<T> maxStep) {
    return detail::NumberToward(static_cast<const T&>(from), to, maxStep);
}
/// The same by `speed * dt`, however slow. At 0 Hz it stays, counted.
template <detail::ScalarValue T, detail::PerTickStep Step>
TNX_INLINE T MoveToward(const detail::Number<T>& from, detail::Like<T> to, const Step& maxStep) {
    const auto step = detail::StepAs<T>(maxStep);
    const T& start = static_cast<const T&>(from);
    return detail::IsHalted<T>(step.Step()) ? start : detail::NumberToward(start, to, step);
}
/// The same along the straight line between two points. `to - from` must fit.
template <template <class> class V, detail::ScalarValue T>
TNX_INLINE V<T> MoveToward(const detail::Vector<V, T>& from, detail::Like<V<T>> to,
                           detail::Like<T> maxStep) {
    return detail::VectorToward(from.Self(), to, maxStep);
}
template <template <class> class V, detail::ScalarValue T, detail::PerTickStep Step>
TNX_INLINE V<T> MoveToward(const detail::Vector<V, T>& from, detail::Like<V<T>> to,
                           const Step& maxStep) {
    const auto step = detail::StepAs<T>(maxStep);
    return detail::IsHalted<T>(step.Step())
               ? from.Self()
               : detail::VectorToward(from.Self(), to, step, detail::DitherOf<T>(step.Step()));
}
/// `from.TurnToward(to, maxTurn)`, for an angle or a rotation.
template <class Turn>
    requires std::is_base_of_v<Angle, Turn>
Angle MoveToward(Angle from, Angle to, const Turn& maxTurn) {
    return from.TurnToward(to, maxTurn);
}
template <class U, class Turn>
    requires std::is_base_of_v<Angle, Turn>
QuatImpl<U> MoveToward(QuatImpl<U> from, QuatImpl<U> to, const Turn& maxTurn) {
    return from.TurnToward(to, maxTurn);
}

/// Takes `value` one step after `target`, as a critically damped spring does. It trails a moving
/// target by `smoothTime` seconds, and comes to rest exactly on a still one. `velocity` is its
/// state: start it at zero. With a time of zero or less it arrives at once. At 0 Hz it stays,
/// counted.
template <detail::Springy T>
TNX_INLINE void SmoothDamp(T& value, T& velocity, detail::Like<T> target,
                           detail::Like<T> smoothTime, SimStep dt) {
    if (!detail::IsHalted<T>(dt)) {
        const auto dither = detail::DitherOf<T>(dt);
        const auto next = detail::Sprung(detail::SpringOf(smoothTime, dither), value, velocity,
                                         target, dither, dt);
        value = next.Value;
        velocity = next.Velocity;
    }
}
/// The same for each component.
template <template <class> class V, detail::Springy T>
    requires detail::AnyVector<V<T>>
void SmoothDamp(V<T>& value, V<T>& velocity, detail::Like<V<T>> target, detail::Like<T> smoothTime,
                SimStep dt) {
    if (!detail::IsHalted<T>(dt)) {
        const auto dither = detail::DitherOf<T>(dt);
        const auto spring = detail::SpringOf(smoothTime, dither);
        const auto next = [&](T& part, T& speed, T goal) TNX_INLINE_LAMBDA {
            const auto damped = detail::Sprung(spring, part, speed, goal, dither, dt);
            part = damped.Value;
            speed = damped.Velocity;
        };
        next(value.X, velocity.X, target.X);
        next(value.Y, velocity.Y, target.Y);
        if constexpr (requires { value.Z; }) {
            next(value.Z, velocity.Z, target.Z);
        }
    }
}
/// The same the shortest way round, with the velocity in degrees a second.
template <detail::Everyday T>
void SmoothDamp(Angle& value, T& velocity, Angle target, detail::Like<T> smoothTime, SimStep dt) {
    if (!detail::IsHalted<T>(dt)) {
        const T gap = detail::DegreesApart<T>(value, target);
        T left = gap;
        SmoothDamp(left, velocity, T(), smoothTime, dt);
        value = detail::Closer(value, target, gap, left);
    }
}

/// `(x - a) / (b - a)`, which undoes Lerp and so is not clamped. With equal ends it is 0, counted.
template <detail::ScalarValue T>
TNX_INLINE T InverseLerp(detail::Like<T> a, detail::Like<T> b, const detail::Number<T>& x) {
    return detail::Unblended(a, b, static_cast<const T&>(x));
}
/// Eases from 0 where `x` is `a` to 1 where it is `b`, and stays there beyond them. Give the result
/// to Lerp to ease anything else. With equal ends it is 1 from there on, and 0 below.
template <detail::ScalarValue T>
TNX_INLINE T SmoothStep(detail::Like<T> a, detail::Like<T> b, const detail::Number<T>& x) {
    return detail::Eased(a, b, static_cast<const T&>(x));
}

// Where the leading argument is a literal, an integer or a unit value, it becomes a SimFloat.
template <class = void> SimFloat MoveToward(const SimFloat& from, SimFloat to, SimFloat maxStep) {
    return detail::NumberToward(from, to, maxStep);
}
template <detail::PerTickStep Step>
TNX_INLINE SimFloat MoveToward(const SimFloat& from, SimFloat to, const Step& maxStep) {
    return MoveToward(static_cast<const detail::Number<SimFloat>&>(from), to, maxStep);
}
template <class = void> SimFloat InverseLerp(SimFloat a, SimFloat b, const SimFloat& x) {
    return detail::Unblended(a, b, x);
}
template <class = void> SimFloat SmoothStep(SimFloat a, SimFloat b, const SimFloat& x) {
    return detail::Eased(a, b, x);
}

template <class A, class B, class C,
          class = remedy::apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat>
    requires detail::Unstored<A> || detail::Unstored<B>
void MoveToward(const A&, const B&, const C&) TNX_DELETE(
    "only the step of MoveToward may be per-tick: move the rate, and multiply by dt afterwards");
TNX_REFUSE_PER_TICK(InverseLerp)
TNX_REFUSE_PER_TICK(SmoothStep)
template <class Value, class Velocity, detail::Unstored Target, class Time,
          class = remedy::apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat>
void SmoothDamp(Value&&, Velocity&&, const Target&, const Time&, SimStep)
    TNX_DELETE("this would round a per-tick target: damp the rate, and multiply by dt afterwards");

} // namespace tnx
