// Arithmetic on `base + rate * dt`. It acts on the base and on the rate, and leaves the tick's
// share to whoever stores the result. It has no branches on values, so that a field statement can
// trace it.
#pragma once

#include <tnx/detail/Ticked.h>

namespace tnx::detail {

template <Tick Kind, class... Operands>
inline constexpr bool AnyIs = ((TickOf<Operands> == Kind) || ...);

template <class A, class B>
inline constexpr Tick KindOfSum = AnyIs<Tick::Plain, A, B> || AnyIs<Tick::Value, A, B> ? Tick::Value
                                  : !Small<A> || !Small<B>     ? Tick::Factor
                                  : AnyIs<Tick::Bounded, A, B> ? Tick::Bounded
                                                               : Tick::Share;

template <class A, class B>
inline constexpr Tick KindOfProduct = Small<A>   ? TickOf<A>
                                      : Small<B> ? TickOf<B>
                                                 : KindOfSum<A, B>;

/// Of whichever operand Min, Max or Choose picks.
template <class A, class B>
inline constexpr Tick KindOfEither = KindOfSum<A, B> == Tick::Share ? Tick::Share
                                     : Small<A> || Small<B>         ? Tick::Bounded
                                     : AnyIs<Tick::Value, A, B>     ? Tick::Value
                                                                    : Tick::Factor;

template <class A, class B>
using QuantityOfSum = decltype(std::declval<QuantityOf<A>>() + std::declval<QuantityOf<B>>());

template <class A> TNX_INLINE constexpr auto Negated(const A& a) {
    if constexpr (Same<A, Nothing>) {
        return a;
    } else {
        return -a;
    }
}

/// `a + b` or `a - b` as a `T`, where either may be Nothing.
template <class T, bool Subtract, class A, class B>
TNX_INLINE constexpr auto Combined([[maybe_unused]] const A& a, [[maybe_unused]] const B& b) {
    if constexpr (Same<B, Nothing>) {
        return a;
    } else if constexpr (Same<A, Nothing>) {
        return Subtract ? -As<T>(b) : As<T>(b);
    } else if constexpr (Subtract) {
        return As<T>(a - b);
    } else {
        return As<T>(a + b);
    }
}

template <bool Subtract, class A, class B> TNX_INLINE constexpr auto SumOf(const A& a, const B& b) {
    using T = QuantityOfSum<A, B>;
    constexpr Tick kind = KindOfSum<A, B>;
    const auto dt = FirstStep(a, b);
    if constexpr (Subtract && TickOf<A> == Tick::Plain && TickOf<B> == Tick::Share) {
        // The commonest statement, which should not pay for a negation.
        const T base = As<T>(a);
        const T rate = As<T>(b.Rate());
        return Ticked<T, kind>(base - ShareOf(rate, dt), base, Opposite(rate), dt);
    } else {
        return Join<T, kind>(Combined<T, Subtract>(BaseOf(a), BaseOf(b)),
                             Combined<T, Subtract>(RateOf(a, dt), RateOf(b, dt)), dt);
    }
}

/// A linear function of `a`, as a per-tick value of this kind.
template <Tick Kind, class A, class Linear>
TNX_INLINE constexpr auto Through(const A& a, const Linear& linear) {
    const auto rate = linear(a.Rate());
    if constexpr (Kind == Tick::Share) {
        return PerTick<Bare<decltype(rate)>>(rate, a.Step());
    } else {
        return Ticked<Bare<decltype(rate)>, Kind>(linear(a.Base()), rate, a.Step());
    }
}

template <class A> TNX_INLINE constexpr auto NegationOf(const A& a) {
    return Through<TickOf<A>>(a, [](const auto& part) TNX_INLINE_LAMBDA { return -part; });
}

/// `a` as the factor of a rate. A factor such as `1 - k * dt` takes its mean over a second, since a
/// rate that wavers in time with the ticks would drift.
template <class A> TNX_INLINE constexpr auto AsFactor(const A& a) {
    if constexpr (TickOf<A> == Tick::Factor) {
        return a.Base() + MeanShare(a.Rate(), a.Step());
    } else {
        return Settled(a);
    }
}

/// `times(a, b)`, for a function that is linear in each. At most one of the two is Small.
template <class A, class B, class Times>
TNX_INLINE constexpr auto ProductOf(const A& a, const B& b, const Times& times) {
    constexpr Tick kind = KindOfProduct<A, B>;
    if constexpr (IsStep<A>) {
        return ProductOf(b, a, times);
    } else if constexpr (IsStep<B> && Integer<A>) {
        return PerTick<NumberOf<A>>(NumberOf<A>::FromInt(a), b);
    } else if constexpr (IsStep<B>) {
        return PerTick<QuantityOf<A>>(AsFactor(a), b);
    } else if constexpr (Small<A> || !Ticking<B>) {
        const auto factor = AsFactor(b);
        return Through<kind>(a, [&](const auto& x) TNX_INLINE_LAMBDA { return times(x, factor); });
    } else if constexpr (Small<B> || !Ticking<A>) {
        const auto factor = AsFactor(a);
        return Through<kind>(b, [&](const auto& x) TNX_INLINE_LAMBDA { return times(factor, x); });
    } else {
        // Each rate meets the other value half a tick on, which takes in the product of the rates.
        const auto dt = a.Step();
        const auto rate = RateOf(b, dt);
        const auto base = times(a.Base(), b.Base());
        return Ticked<Bare<decltype(base)>, kind>(
            base,
            times(a.Rate(), b.Base() + MeanShare(rate, dt) / 2) +
                times(a.Base() + MeanShare(a.Rate(), dt) / 2, rate),
            dt);
    }
}

/// `a / b`, for a divisor that has both a base and a rate.
template <class A, class B> TNX_INLINE constexpr auto QuotientByTicking(const A& a, const B& b) {
    using Divisor = QuantityOf<B>;
    using T = decltype(BaseOf(a) / b.Base());
    const auto dt = b.Step();
    const Divisor mean = MeanShare(b.Rate(), dt);
    // A divisor that its share changes by half or more is taken as stored: its base may be zero.
    const Divisor half = b.Base() / 2;
    const auto coarse = Max(half, Opposite(half)) < Max(mean, Opposite(mean));
    const Divisor divisor = Pick(coarse, b.Stored(), b.Base());
    const T base = BaseOf(a) / divisor;
    const T first =
        Combined<T, true>(RateOf(a, dt), base * Pick(coarse, Divisor(), b.Rate())) / divisor;
    // That is over the base alone. Dividing by `base + mean` at once would cost a whole unit.
    const Divisor change = Pick(coarse, Divisor(), mean);
    return Ticked<T, KindOfSum<A, B>>(base, first - first * (change / (divisor + change)), dt);
}

template <class A, class B>
concept DividesByShare = Small<B> && !IsStep<Bare<B>> && KindOfSum<A, B> != Tick::Share;

template <class A, class B> TNX_INLINE constexpr auto QuotientOf(const A& a, const B& b) {
    static_assert(!DividesByShare<A, B>, "divide by dt and by the rate in turn: x / dt / speed");
    if constexpr (IsStep<B> && TickOf<A> == Tick::Share) {
        return RateOf(Beside<B>(a), b);
    } else if constexpr (IsStep<B>) {
        using T = std::conditional_t<Integer<A>, NumberOf<A>, QuantityOf<A>>;
        return Combined<T, false>(PerSecond(As<T>(BaseOf(a)), b), RateOf(a, b));
    } else if constexpr (IsStep<A>) {
        return QuotientOf(Beside<B>(a), b);
    } else if constexpr (Small<B>) {
        return a.Rate() / RateOf(b, a.Step());
    } else if constexpr (Small<A> || !Ticking<B>) {
        const auto divisor = AsFactor(b);
        return Through<KindOfProduct<A, B>>(a, [&](const auto& part)
                                                   TNX_INLINE_LAMBDA { return part / divisor; });
    } else {
        return QuotientByTicking(a, b);
    }
}

/// `yes` where the condition holds, else `no`, with its rate.
template <class T, class Condition, class A, class B>
TNX_INLINE constexpr auto EitherOf(const Condition& condition, const A& yes, const B& no) {
    constexpr Tick kind = KindOfEither<A, B>;
    const auto dt = FirstStep(yes, no);
    const auto pick = [&](const auto& a, const auto& b)
                          TNX_INLINE_LAMBDA { return Pick(condition, As<T>(a), As<T>(b)); };
    const T rate = pick(RateOf(yes, dt), RateOf(no, dt));
    if constexpr (kind == Tick::Share) {
        return PerTick<T>(rate, dt);
    } else if constexpr (kind == Tick::Value) {
        const T stored = pick(Settled(yes), Settled(no));
        return Ticked<T, kind>(stored, pick(BaseOf(yes), BaseOf(no)), rate, dt);
    } else {
        return Ticked<T, kind>(pick(BaseOf(yes), BaseOf(no)), rate, dt);
    }
}

/// A literal, or what stands for one in a traced statement.
template <class T> struct Given {
    using LiteralType = T;
    T Value;
};

/// `a` with `T` as its quantity. An integer becomes an upper or a lower bound.
template <class T, bool Upper, class A> TNX_INLINE constexpr auto AsBound(const A& a) {
    if constexpr (TickOf<A> == Tick::Constant) {
        return Given<T>{BoundOf<Upper>(std::type_identity<T>(), BaseOf(a))};
    } else if constexpr (Same<QuantityOf<A>, T>) {
        return a;
    } else if constexpr (Ticking<A>) {
        return Through<TickOf<A>>(a,
                                  [](const auto& part) TNX_INLINE_LAMBDA { return As<T>(part); });
    } else {
        return As<T>(a);
    }
}

/// Whether `a` is the smaller as stored, or on a tie by what the shares leave out. Without that, a
/// slow rate would tie with zero on most ticks.
template <class T, class A, class B>
TNX_INLINE constexpr auto Precedes(const A& a, const T& storedA, const B& b, const T& storedB) {
    const auto leftOut = []<class X>([[maybe_unused]] const X& x) TNX_INLINE_LAMBDA {
        if constexpr (Ticking<X>) {
            return LeftOut(x.Rate(), x.Step());
        } else {
            return T();
        }
    };
    return OrOnTie(storedA < storedB, storedA == storedB, leftOut(a) < leftOut(b));
}

/// Min, or with `Largest` Max.
template <bool Largest, class First, class Second>
TNX_INLINE constexpr auto ExtremeOf(const First& first, const Second& second) {
    using T = QuantityOfSum<First, Second>;
    const auto a = AsBound<T, !Largest>(first);
    const auto b = AsBound<T, !Largest>(second);
    const auto extreme = [](const T& x, const T& y)
                             TNX_INLINE_LAMBDA { return Largest ? Max(x, y) : Min(x, y); };
    if constexpr (KindOfEither<First, Second> == Tick::Share) {
        return PerTick<T>(extreme(a.Rate(), RateOf(b, a.Step())), a.Step());
    } else {
        const T x = Settled(a);
        const T y = Settled(b);
        const auto isSecond = Largest ? Precedes(a, x, b, y) : Precedes(b, y, a, x);
        const auto picked = EitherOf<T>(isSecond, b, a);
        if constexpr (KindOfEither<First, Second> == Tick::Value) {
            // Storing it then needs none of the parts, and the compiler drops them.
            return Ticked<T, Tick::Value>(extreme(x, y), picked.Base(), picked.Rate(),
                                          picked.Step());
        } else {
            return picked;
        }
    }
}

/// `a + (b - a) * t`.
template <class A, class B, class C>
TNX_INLINE constexpr auto BlendOf(const A& a, const B& b, const C& t) {
    if constexpr (Unstored<A> || Unstored<B>) {
        static_assert(!(Small<A> || Small<B>) || !Small<C>,
                      "dt * dt rounds twice: use two statements");
        return a + (b - a) * t;
    } else if constexpr (!Ticking<C>) {
        return Lerp(Settled(a), Settled(b), Settled(t));
    } else {
        using Factor = QuantityOf<C>;
        using T = decltype((Settled(a) + Settled(b)) * std::declval<Factor>());
        const T from = As<T>(Settled(a));
        const T to = As<T>(Settled(b));
        if constexpr (TickOf<C> == Tick::Share) {
            return Ticked<T, Tick::Value>(from, (to - from) * t.Rate(), t.Step());
        } else {
            return Ticked<T, Tick::Value>(Lerp(from, to, As<NumberOf<T>>(t.Base())),
                                          (to - from) * t.Rate(), t.Step());
        }
    }
}

} // namespace tnx::detail
