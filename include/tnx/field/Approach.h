// MoveToward, SmoothDamp, SmoothStep and InverseLerp on fields. They mean what they do for single
// values, and give the same bits. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/Approach.h>
#include <tnx/detail/TracedBlends.h>
#include <tnx/detail/TracedMotion.h>
#include <tnx/field/Fused.h>
#include <tnx/field/Local.h>

namespace tnx {
namespace detail {

/// The plain value that a value in a statement stands for. A literal becomes its number.
template <class A> struct PlainFor {
    using Type = A;
};
template <class T> struct PlainFor<Traced<T>> : PlainFor<T> {};
template <class V> struct PlainFor<TracedGroup<V>> : PlainFor<V> {};
template <class T> struct PlainFor<Given<T>> : PlainFor<T> {};
template <class T, Tick Kind> struct PlainFor<Ticked<T, Kind>> {
    using Type = Ticked<typename PlainFor<T>::Type, Kind>;
};
template <> struct PlainFor<TracedStep> : PlainFor<SimStep> {};
template <> struct PlainFor<TracedTurn> : PlainFor<Turn> {};
template <class A> const typename PlainFor<A>::Type& PlainOf();

template <class A> concept Untraced = Same<typename PlainFor<QuantityOf<A>>::Type, QuantityOf<A>>;
/// `R`, traced if the value `A` is.
template <class R, class A> using Alike = std::conditional_t<Untraced<A>, R, TracedAs<R>>;

/// A value as it would be stored, as the number or vector `R`.
template <class R, class A> TNX_INLINE constexpr Alike<R, A> Whole(const A& a) {
    if constexpr (Integer<A>) {
        return R::FromInt(a);
    } else {
        return Settled(a);
    }
}

/// For a vector, a per-tick step is followed by the parts of its dither.
struct MoveTowardOp : CarryingOp {
    template <class A, class B, class C, class... Parts,
              class R = decltype(MoveToward(PlainOf<A>(), PlainOf<B>(), PlainOf<C>()))>
        requires(SizeOf<R> < 4)
    TNX_INLINE static constexpr Alike<R, A> Apply(const A& from, const B& to, const C& step,
                                                  const Parts&... dither) {
        if constexpr (Same<R, Angle>) {
            return TurnTowardOp::Apply(from, to, step);
        } else if constexpr (Unstored<C> && Group<R>) {
            using T = Alike<PartOf<R>, A>;
            return VectorToward(Whole<R>(from), Whole<R>(to), StepAs<T>(step),
                                Dither<T>{dither...});
        } else if constexpr (Unstored<C>) {
            return NumberToward(Whole<R>(from), Whole<R>(to), StepAs<Alike<R, A>>(step));
        } else if constexpr (Group<R>) {
            return VectorToward(Whole<R>(from), Whole<R>(to), Whole<PartOf<R>>(step));
        } else {
            return NumberToward(Whole<R>(from), Whole<R>(to), Whole<R>(step));
        }
    }
};

struct StepFinder : BlindVisitor {
    SimStep Found{0, 0};
    TNX_INLINE void Step(const SimStep& dt) { Found = Found.Hz() == 0 ? dt : Found; }
};

template <class A, class B, class C> TNX_INLINE auto MovedToward(A&& from, B&& to, C&& step) {
    if constexpr (AnyVector<ValueOf<A>> && Unstored<ValueOf<C>>) {
        const auto tree = detail::TreeOf(TNX_FORWARD(step));
        StepFinder finder;
        tree.Visit(finder);
        const auto dither = DitherOf<ScalarOf<PartOf<ValueOf<A>>>>(finder.Found);
        return Grow<MoveTowardOp>(detail::TreeOf(TNX_FORWARD(from)),
                                  detail::TreeOf(TNX_FORWARD(to)), tree,
                                  detail::TreeOf(dither.Seconds), detail::TreeOf(dither.Offset));
    } else {
        return Build<MoveTowardOp>(TNX_FORWARD(from), TNX_FORWARD(to), TNX_FORWARD(step));
    }
}

#define TNX_EASING(name, function)                                                                 \
    struct name##Op : PlainOp {                                                                    \
        template <class A, class B, class C,                                                       \
                  class R = decltype(name(PlainOf<A>(), PlainOf<B>(), PlainOf<C>()))>              \
        TNX_INLINE static constexpr Alike<R, A> Apply(const A& a, const B& b, const C& x) {        \
            return function(Whole<R>(a), Whole<R>(b), Whole<R>(x));                                \
        }                                                                                          \
    };
TNX_EASING(InverseLerp, Unblended)
TNX_EASING(SmoothStep, Eased)
#undef TNX_EASING

/// The value and the velocity after one step toward component `I` of the target. The last operands
/// are each entity's own time, or else the factors of one spring for all.
template <class T, size_t I> struct SmoothDampOp : PlainOp {
    template <class X, class Target, class Step, class U, class... Parts>
    TNX_INLINE static constexpr auto Apply(const X& value, const X& velocity, const Target& target,
                                           const Step& dt, const U& seconds, const X& offset,
                                           const Parts&... parts) {
        const Dither<X> dither{seconds, offset};
        Spring<X> spring;
        if constexpr (sizeof...(Parts) == 1) {
            spring = SpringOf(Whole<T>(parts...), dither);
        } else {
            spring = {parts...};
        }
        const auto next =
            Sprung(spring, value, velocity, Whole<T>(Part<I>(Settled(target))), dither, dt);
        return Grouped<Several<T, 2>>(next.Value, next.Velocity);
    }
};

template <class T> struct DegreesApartOp : PlainOp {
    TNX_INLINE static constexpr auto Apply(const auto& value, const auto& target) {
        return DegreesApart<T>(value, target);
    }
};
struct CloserOp : PlainOp {
    TNX_INLINE static constexpr auto Apply(const auto&... operands) { return Closer(operands...); }
};

/// `time` is a field expression, or a Spring.
template <size_t I, class T, FieldWidth W, class Target, class Time>
TNX_INLINE void Damp(const FieldProxy<T, W>& value, const FieldProxy<T, W>& velocity,
                     Target&& target, Time&& time, SimStep dt) {
    const Dither<T> dither = DitherOf<T>(dt);
    const auto store = [&](auto&&... spring) TNX_INLINE_LAMBDA {
        Store(OutputsOf<Several<T, 2>, W>(value, velocity),
              Build<SmoothDampOp<T, I>>(value, velocity, TNX_FORWARD(target), dt, dither.Seconds,
                                        dither.Offset, TNX_FORWARD(spring)...)
                  .Root);
    };
    if constexpr (Field<Time>) {
        store(TNX_FORWARD(time));
    } else {
        store(time.Lag, time.Lead, time.Pace, time.Kept, time.Lost, time.Closed, time.Closing);
    }
}

/// An operand of several statements. An expression is evaluated before any of them writes.
template <class A> TNX_INLINE const A& Steady(const A& a) {
    return a; // NOLINT(bugprone-return-const-ref-from-parameter): it outlasts the statements
}
template <class Tree> TNX_INLINE auto Steady(FieldExpression<Tree>&& expression) {
    return Local(std::move(expression));
}

template <Everyday T, FieldWidth W, class Target, class Time>
TNX_INLINE void DampFields(const FieldProxy<T, W>& value, const FieldProxy<T, W>& velocity,
                           Target&& target, Time&& time, SimStep dt) {
    Damp<0>(value, velocity, TNX_FORWARD(target), TNX_FORWARD(time), dt);
}
template <class Self, class V, Everyday T, FieldWidth W, class Other, class Target, class Time>
TNX_INLINE void DampFields(const FieldGroup<Self, V, T, W>& value,
                           const FieldGroup<Other, V, T, W>& velocity, Target&& target, Time&& time,
                           SimStep dt) {
    const auto& goal = Steady(TNX_FORWARD(target));
    const auto& spring = Steady(TNX_FORWARD(time));
    const auto& values = static_cast<const Self&>(value);
    const auto& velocities = static_cast<const Other&>(velocity);
    Damp<0>(values.X, velocities.X, goal, spring, dt);
    Damp<1>(values.Y, velocities.Y, goal, spring, dt);
    if constexpr (SizeOf<V> == 3) {
        Damp<2>(values.Z, velocities.Z, goal, spring, dt);
    }
}
template <Everyday T, FieldWidth W, class Target, class Time>
TNX_INLINE void DampFields(const FieldProxy<Angle, W>& value, const FieldProxy<T, W>& velocity,
                           Target&& target, Time&& time, SimStep dt) {
    if (Succeeded(dt.Hz() != 0 ? TNX_OK : TNX_ERROR_ZERO_RATE)) {
        const auto& goal = Steady(TNX_FORWARD(target));
        const Local<T, W> gap = Build<DegreesApartOp<T>>(value, goal);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): Damp writes it
        const Local<T, W> left = gap;
        Damp<0>(left, velocity, T(), TNX_FORWARD(time), dt);
        value = Build<CloserOp>(value, goal, gap, left);
    }
}

/// A field expression that can be the target of the fields `Value`.
template <class Target, class Value>
concept Aims = Field<Target> && !Unstored<ValueOf<Target>> &&
               std::is_convertible_v<QuantityOf<ValueOf<Target>>, ValueOf<const Value&>>;
template <class Time> concept Timing = Field<Time> && !Unstored<ValueOf<Time>>;
template <class Fields> using NumberIn = PartOf<ValueOf<const Fields&>>;

} // namespace detail

TNX_DEFINE_TERNARY(detail::field, MoveToward, detail::MovedToward)
TNX_DEFINE_TERNARY(detail::field, InverseLerp, detail::Build<detail::InverseLerpOp>)
TNX_DEFINE_TERNARY(detail::field, SmoothStep, detail::Build<detail::SmoothStepOp>)

// A statement on fields of numbers, vectors or angles. The target and the time may be field
// expressions too. For angles, and for vectors with an expression among those, it uses Locals.
#define TNX_SMOOTH_DAMP(Target, Time, time)                                                        \
    TNX_INLINE void SmoothDamp(const Value& value, const Velocity& velocity, Target target,        \
                               Time smoothTime, SimStep dt) {                                      \
        detail::DampFields(value, velocity, TNX_FORWARD(target), time, dt);                        \
    }
template <detail::Field Value, detail::Field Velocity, detail::Aims<Value> Target,
          detail::Timing Time>
TNX_SMOOTH_DAMP(Target&&, Time&&, TNX_FORWARD(smoothTime))
template <detail::Field Value, detail::Field Velocity, detail::Aims<Value> Target>
TNX_SMOOTH_DAMP(Target&&, detail::NumberIn<Velocity>,
                detail::SpringOf(smoothTime, detail::DitherOf<detail::NumberIn<Velocity>>(dt)))
template <detail::Field Value, detail::Field Velocity, detail::Timing Time>
TNX_SMOOTH_DAMP(detail::ValueOf<const Value&>, Time&&, TNX_FORWARD(smoothTime))
template <detail::Field Value, detail::Field Velocity>
TNX_SMOOTH_DAMP(detail::ValueOf<const Value&>, detail::NumberIn<Velocity>,
                detail::SpringOf(smoothTime, detail::DitherOf<detail::NumberIn<Velocity>>(dt)))
#undef TNX_SMOOTH_DAMP

} // namespace tnx
