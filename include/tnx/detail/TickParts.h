// The parts of a per-tick value, `base + rate * dt`, and the few operations on them that each kind
// of quantity supplies: numbers here, and vectors and traced field values in their own headers.
#pragma once

#include <tnx/Math.h>
#include <tnx/Step.h>
#include <tnx/detail/Overloads.h>

namespace tnx::detail {

template <class T> struct TickTraits {
    static constexpr Tick Kind = Integer<T> ? Tick::Constant : Tick::Plain;
    using Type = T;
};
template <class T, Tick K> struct TickTraits<Ticked<T, K>> {
    static constexpr Tick Kind = K;
    using Type = T;
};
template <class T>
    requires requires { typename T::LiteralType; }
struct TickTraits<T> {
    static constexpr Tick Kind = Tick::Constant;
    using Type = typename T::LiteralType;
};

/// The step that goes with a quantity.
template <class T> struct StepFor {
    using Type = SimStep;
};
template <class T> using StepOf = typename StepFor<T>::Type;
template <class T> inline constexpr bool IsStep = Same<T, SimStep>;

/// Whether it can be a base or a rate, or scale one.
template <class T> inline constexpr bool IsQuantity = IsNumber<T> || Integer<T>;

template <class A> using Bare = std::remove_cvref_t<A>;
template <class A> using QuantityOf = typename TickTraits<Bare<A>>::Type;
template <class A>
inline constexpr Tick TickOf = IsStep<Bare<A>> ? Tick::Share : TickTraits<Bare<A>>::Kind;

/// It has a rate.
template <class A> concept Ticking = TickOf<A> >= Tick::Share;
/// It has a rate, and would lose by being stored.
template <class A> concept Unstored = Ticking<A> && TickOf<A> != Tick::Value;
/// It is about as small as one tick's share.
template <class A> concept Small = TickOf<A> == Tick::Share || TickOf<A> == Tick::Bounded;

/// The number type inside a quantity. An integer or a step has none, and takes SimFloat.
template <class T> struct NumberFor {
    using Type = T;
};
template <class T>
    requires requires { typename T::Component; }
struct NumberFor<T> : NumberFor<typename T::Component> {};
template <class T> struct DefaultNumber;
template <class A, class T = QuantityOf<A>>
using NumberOf = typename std::conditional_t<Integer<T> || Same<T, SimStep>, DefaultNumber<T>,
                                             NumberFor<T>>::Type;

/// A base or a rate that is known to be zero.
struct Nothing {};

/// This tick's share.
template <class T> TNX_INLINE constexpr T ShareOf(const Number<T>& rate, const SimStep& dt) {
    return T::Wrap(OpsOf<T>::Step(T::Unwrap(rate), dt.Share()));
}
/// `rate * ticks - share * hz`, wrapped, which orders two values whose shares tie.
template <class T> TNX_INLINE constexpr T LeftOut(const Number<T>& rate, const SimStep& dt) {
    return T::Wrap(OpsOf<T>::LeftOut(T::Unwrap(rate), dt.Share()));
}
/// `-rate`, but the lowest value gives the largest without counting.
template <class T> TNX_INLINE constexpr T Opposite(const Number<T>& rate) {
    return T::Wrap(OpsOf<T>::Opposite(T::Unwrap(rate)));
}
/// The rate at which the step `to` gives as much in a tick as `rate * from` does.
template <class T>
TNX_INLINE constexpr T RateAt(const Number<T>& rate, const SimStep& from, const SimStep& to) {
    if (from.Share().LastsLike(to.Share())) [[likely]] {
        return static_cast<const T&>(rate);
    }
    return T::Wrap(OpsOf<T>::Rescale(T::Unwrap(rate), int64_t{to.Hz()} * from.Ticks(),
                                     int64_t{from.Hz()} * to.Ticks()));
}
/// The share of a number or a vector, averaged over a second.
template <class T> TNX_INLINE constexpr auto MeanShare(const T& rate, const SimStep& dt) {
    return dt.Ticks() == 1 ? rate / dt.Hz() : RateAt(rate, dt, SimStep(1, 0));
}
/// `change / dt`.
template <class T> TNX_INLINE constexpr T PerSecond(const T& change, const SimStep& dt) {
    return dt.Ticks() == 1 ? T(change * dt.Hz()) : RateAt(change, SimStep(1, 0), dt);
}
/// The rate `r` for which `1 + r * dt` is `e^(rate * dt)`.
template <class T> T ExpRate(const Number<T>& rate, const SimStep& dt) {
    const T scaled = static_cast<const T&>(rate) * dt.Ticks();
    return T::Wrap(TNX_COUNTED(OpsOf<T>::ExpRate(T::Unwrap(scaled), dt.Hz()))) / dt.Ticks();
}
/// The rate `r` for which `1 + r * dt` is `base^(rate * dt)`.
template <class T> T PowRate(const Number<T>& base, const Number<T>& rate, const SimStep& dt) {
    const T scaled = static_cast<const T&>(rate) * dt.Ticks();
    return T::Wrap(TNX_COUNTED(OpsOf<T>::PowRate(T::Unwrap(base), T::Unwrap(scaled), dt.Hz()))) /
           dt.Ticks();
}
template <IsNumber T>
TNX_INLINE constexpr T OneOf(std::type_identity<T> /*type*/, const SimStep& /*dt*/) {
    return T::FromInt(1);
}
/// Whether they have the same bits.
template <class T> TNX_INLINE constexpr bool Identical(const Number<T>& a, const Number<T>& b) {
    using Bits = typename OpsOf<T>::Whole;
    return BitCast<Bits>(T::Unwrap(a)) == BitCast<Bits>(T::Unwrap(b));
}
template <class T> TNX_INLINE constexpr T Pick(bool condition, const T& yes, const T& no) {
    return condition ? yes : no;
}
/// On the bits, which compilers vectorize where they would not a conditional on floats.
template <class T>
    requires(sizeof(T) == 4)
TNX_INLINE constexpr T Pick(bool condition, const T& yes, const T& no) {
    const uint32_t mask = condition ? UINT32_MAX : 0;
    return BitCast<T>((BitCast<uint32_t>(yes) & mask) | (BitCast<uint32_t>(no) & ~mask));
}
/// `first || (tie && second)`, without branches.
TNX_INLINE constexpr bool OrOnTie(bool first, bool tie, bool second) {
    return (static_cast<int>(first) | (static_cast<int>(tie) & static_cast<int>(second))) != 0;
}

/// A base, a rate or an integer as the quantity `T`.
template <class T, class From> TNX_INLINE constexpr T As([[maybe_unused]] const From& from) {
    if constexpr (Same<From, Nothing>) {
        return T();
    } else if constexpr (Integer<From>) {
        return T::FromInt(from);
    } else {
        return from;
    }
}

template <class A> TNX_INLINE constexpr auto BaseOf([[maybe_unused]] const A& a) {
    if constexpr (TickOf<A> == Tick::Share) {
        return Nothing();
    } else if constexpr (Ticking<A>) {
        return a.Base();
    } else if constexpr (Same<QuantityOf<A>, A>) {
        return a;
    } else {
        return a.Value;
    }
}

/// The rate of `a` for the step `dt`.
template <class A, class Step>
TNX_INLINE constexpr auto RateOf([[maybe_unused]] const A& a, [[maybe_unused]] const Step& dt) {
    if constexpr (Ticking<A>) {
        return RateAt(a.Rate(), a.Step(), dt);
    } else {
        return Nothing();
    }
}

/// The step of the first operand that has one.
template <class A, class... Rest>
TNX_INLINE constexpr auto FirstStep(const A& a, [[maybe_unused]] const Rest&... rest) {
    if constexpr (Ticking<A>) {
        return a.Step();
    } else {
        return FirstStep(rest...);
    }
}

/// `a`, but a bare step as `1 * dt` in the number type of `Other`.
template <class Other, class A> TNX_INLINE constexpr decltype(auto) Beside(const A& a) {
    if constexpr (IsStep<A>) {
        return Ticked<NumberOf<Other>, Tick::Share>(OneOf(std::type_identity<NumberOf<Other>>(), a),
                                                    a);
    } else {
        return (a);
    }
}

/// The value as it would be stored.
template <class A> TNX_INLINE constexpr auto Settled(const A& a) {
    if constexpr (Ticking<A>) {
        return a.Stored();
    } else {
        return BaseOf(a);
    }
}

/// A per-tick number as a `T`. To or from the fine type, the parts are converted first if they fit:
/// a slow rate would otherwise round the same way on every tick.
template <class T, class From, Tick Kind> constexpr T StoredAs(const Ticked<From, Kind>& from) {
    if constexpr (FixedNumber<T> && FineNumber<From> != FineNumber<T>) {
        const auto fits = [](From part) {
            constexpr int64_t most = OpsOf<T>::Highest / OpsOf<T>::One;
            return part >= -most && part <= most;
        };
        if ((FineNumber<From> || Kind != Tick::Value) && fits(from.Base()) && fits(from.Rate())) {
            return T::Convert(from.Base()) + ShareOf(T::Convert(from.Rate()), from.Step());
        }
    }
    return T::Convert(from.Stored());
}

/// Whether `a op= b` would have to narrow a SimFine in silence.
template <class A, class B>
concept NarrowsFine =
    IsNumber<typename NumberOf<B>::Narrow> && IsNumber<NumberOf<A>> && !FineNumber<NumberOf<A>>;

/// `base + rate * dt`, with parts that may be Nothing, as a per-tick `T`.
template <class T, Tick Kind, class Base, class Rate>
TNX_INLINE constexpr Ticked<T, Kind> Join([[maybe_unused]] const Base& base, const Rate& rate,
                                          const StepOf<T>& dt) {
    if constexpr (Kind == Tick::Share) {
        return {As<T>(rate), dt};
    } else {
        return {As<T>(base), As<T>(rate), dt};
    }
}

} // namespace tnx::detail
