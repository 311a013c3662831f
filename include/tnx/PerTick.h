// Operators and functions on per-tick values: whatever has been multiplied by a time step.
//
// A tick's share is a few units, so any rounding applied to it would lose much of it, on every
// tick. Such a value therefore stays `base + rate * dt`, and the share is taken once, when it is
// stored. Each function either carries the rate through or refuses the value.
#pragma once

#include <tnx/detail/TickAlgebra.h>

namespace tnx {
namespace detail::tick {

template <class... Operands>
concept Takes = (TickOperand<Operands> && ...) && (Ticking<Operands> || ...);
template <class A> concept Leads = !Integer<Bare<A>> && !IsStep<Bare<A>>;
template <class A> using Literal = FloatLiteralAs<NumberOf<A>>;
template <class A> using Scalar = FloatLiteralAs<ScalarOf<NumberOf<A>>>;
/// A share may be scaled by anything. Beside a whole value, a factor near 1 is refused as usual.
template <class A>
using Multiplier = std::conditional_t<Small<A>, Scalar<A>, FactorLiteralAs<ScalarOf<NumberOf<A>>>>;

template <bool Subtract, class A, class B> TNX_INLINE constexpr auto Sum(const A& a, const B& b) {
    return SumOf<Subtract>(Beside<B>(a), Beside<A>(b));
}
template <class A, class B> TNX_INLINE constexpr auto Product(const A& a, const B& b) {
    return ProductOf(a, b, [](const auto& x, const auto& y) TNX_INLINE_LAMBDA { return x * y; });
}
template <bool Largest, class A, class B>
TNX_INLINE constexpr auto Extreme(const A& a, const B& b) {
    if constexpr (Ticking<A> || Ticking<B>) {
        return ExtremeOf<Largest>(Beside<B>(a), Beside<A>(b));
    } else {
        return Max(BaseOf(a), BaseOf(b)); // the first half of a Clamp
    }
}
template <class A, class B, class C>
TNX_INLINE constexpr auto Clamped(const A& a, const B& low, const C& high) {
    return Extreme<false>(Extreme<true>(a, low), high);
}
template <class A, class B, class C>
TNX_INLINE constexpr auto Blend(const A& a, const B& b, const C& t) {
    return BlendOf(Beside<B>(a), Beside<A>(b), Beside<A>(t));
}
template <class Condition, class A, class B>
TNX_INLINE constexpr auto Either(const Condition& condition, const A& yes, const B& no) {
    const auto& first = Beside<B>(yes);
    const auto& second = Beside<A>(no);
    return EitherOf<QuantityOfSum<decltype(first), decltype(second)>>(condition, first, second);
}
template <class A, class B> TNX_INLINE constexpr auto Power(const A& base, const B& exponent) {
    if constexpr (!Unstored<A> && !Unstored<B>) {
        return Pow(Settled(base), Settled(exponent));
    } else {
        static_assert(!Unstored<A> && TickOf<B> == Tick::Share,
                      "Pow takes a per-tick value only as its exponent: Pow(base, rate * dt)");
        const auto& power = Beside<A>(exponent);
        using T = QuantityOfSum<A, decltype(power)>;
        return Ticked<T, Tick::Factor>(
            OneOf(std::type_identity<T>(), power.Step()),
            PowRate(As<T>(Settled(base)), As<T>(power.Rate()), power.Step()), power.Step());
    }
}

#ifdef TNX_AUDIT
template <class A>
concept HasOwnOperators =
    Same<Bare<A>, SimStep> || (IsTicked<Bare<A>> && Same<StepOf<QuantityOf<A>>, SimStep>);
/// The operators below then serve traced values only: audit/Ticks.h has the rest.
template <class... Operands> concept Deduced = !(HasOwnOperators<Operands> || ...);
#endif

namespace sum {
using tick::Literal;
template <class... Operands> concept TakesAny = tick::Takes<Operands...>;
template <class... Operands>
concept Takes = TakesAny<Operands...> TNX_IF_AUDITED(&&Deduced<Operands...>);
} // namespace sum
// The operators leave out the operands that have a refusal of their own below.
namespace product {
using tick::Multiplier;
template <class... Operands>
concept TakesAny = tick::Takes<Operands...> && (static_cast<int>(Small<Operands>) + ...) < 2;
template <class... Operands>
concept Takes = TakesAny<Operands...> TNX_IF_AUDITED(&&Deduced<Operands...>);
} // namespace product
namespace quotient {
using tick::Multiplier;
using tick::Scalar;
template <class A, class... B>
concept TakesAny = tick::Takes<A, B...> && !(DividesByShare<A, B> || ...);
template <class A, class... B> concept Takes = TakesAny<A, B...> TNX_IF_AUDITED(&&Deduced<A, B...>);
} // namespace quotient

} // namespace detail::tick

TNX_DEFINE_BINARY(detail::tick::sum, operator+, Literal, Literal, detail::tick::Sum<false>)
TNX_DEFINE_BINARY(detail::tick::sum, operator-, Literal, Literal, detail::tick::Sum<true>)
TNX_DEFINE_BINARY(detail::tick::product, operator*, Multiplier, Multiplier, detail::tick::Product)
TNX_DEFINE_BINARY(detail::tick::quotient, operator/, Scalar, Multiplier, detail::QuotientOf)
TNX_ONE_OPERAND(detail::tick) operator-(A && a) { return detail::NegationOf(detail::Beside<A>(a)); }
TNX_ONE_OPERAND(detail::tick) operator+(A && a) { return detail::Beside<A>(a); }

template <class A, class B, class = remedy::dt_times_dt_rounds_twice_so_use_two_statements>
    requires detail::tick::Takes<A, B> && detail::Small<A> && detail::Small<B>
void operator*(A&&, B&&) TNX_DELETE("dt * dt rounds twice: use two statements");
template <class A, class B, class = remedy::divide_by_dt_and_by_the_rate_in_turn>
    requires detail::tick::Takes<A, B> && detail::DividesByShare<A, B>
void operator/(A&&, B&&) TNX_DELETE("divide by dt and by the rate in turn: x / dt / speed");

#define TNX_COMPOUND(assign, op, Constant)                                                         \
    template <class A, class B>                                                                    \
        requires detail::tick::sum::Takes<A, B> &&                                                 \
                 (!detail::Integer<A> && !detail::NarrowsFine<A, B>)                               \
    TNX_INLINE constexpr A& operator assign(A & a, const B & b) {                                  \
        a = a op b;                                                                                \
        return a;                                                                                  \
    }                                                                                              \
    template <detail::Ticking A>                                                                   \
    TNX_IF_AUDITED(requires detail::tick::Deduced<A>)                                              \
    TNX_INLINE constexpr A& operator assign(A & a, detail::tick::Constant<A> b) {                  \
        return a assign b.Value;                                                                   \
    }
TNX_COMPOUND(+=, +, Literal)
TNX_COMPOUND(-=, -, Literal)
TNX_COMPOUND(*=, *, Multiplier)
TNX_COMPOUND(/=, /, Multiplier)
#undef TNX_COMPOUND

// A comparison sees the value as it would be stored.
#define TNX_COMPARISON(op)                                                                         \
    TNX_DEFINE_BINARY(detail::tick, operator op, Literal, Literal,                                 \
                      []<class X, class Y>(const X& x, const Y& y) TNX_INLINE_LAMBDA {             \
                          return detail::Settled(detail::Beside<Y>(x))                             \
                              op detail::Settled(detail::Beside<X>(y));                            \
                      })
TNX_COMPARISON(==)
TNX_COMPARISON(!=)
TNX_COMPARISON(<)
TNX_COMPARISON(<=)
TNX_COMPARISON(>)
TNX_COMPARISON(>=)
#undef TNX_COMPARISON

// These give the operand that they pick with its rate, and blend by the rate of `t`.
TNX_DEFINE_BINARY(detail::tick, Min, Literal, Literal, detail::tick::Extreme<false>)
TNX_DEFINE_BINARY(detail::tick, Max, Literal, Literal, detail::tick::Extreme<true>)
TNX_DEFINE_TERNARY(detail::tick, Clamp, detail::tick::Clamped)
TNX_DEFINE_TERNARY(detail::tick, Lerp, detail::tick::Blend)

/// `condition ? yes : no`, with its rate.
TNX_TWO_OPERANDS(detail::tick) Choose(bool condition, A&& yes, B&& no) {
    return detail::tick::Either(condition, yes, no);
}
TNX_ONE_OPERAND(detail::tick) Choose(bool condition, A&& yes, detail::tick::Literal<A> no) {
    return detail::tick::Either(condition, yes, no);
}
TNX_ONE_OPERAND(detail::tick) Choose(bool condition, detail::tick::Literal<A> yes, A&& no) {
    return detail::tick::Either(condition, yes, no);
}

/// The magnitude, with its rate.
TNX_ONE_OPERAND(detail::tick) Abs(A&& a) { return Max(a, -a); }
/// The sign of the rate, also on a tick whose share is zero.
template <class T> TNX_INLINE constexpr T Sign(const PerTick<T>& a) { return Sign(a.Rate()); }

/// `base^(rate * dt)`, as 1 plus a per-tick value.
TNX_DEFINE_BINARY(detail::tick, Pow, Scalar, Scalar, detail::tick::Power)
/// `2^(rate * dt)`, likewise.
template <class T> TNX_INLINE constexpr auto Exp2(const PerTick<T>& a TNX_AND_PLACE) {
    TNX_SCOPE(Exp2, place);
    return Pow(decltype(Exp(a.Rate()))::FromInt(2), a);
}
/// `e^(rate * dt)`, likewise.
template <class Rate> TNX_INLINE constexpr auto Exp(const PerTick<Rate>& a TNX_AND_PLACE) {
    TNX_SCOPE(Exp, place);
    using T = decltype(Exp(a.Rate()));
    return detail::Ticked<T, detail::Tick::Factor>(OneOf(std::type_identity<T>(), a.Step()),
                                                   ExpRate(detail::As<T>(a.Rate()), a.Step()),
                                                   a.Step());
}

// A function that has no form above takes `x + rate * dt` as it would be stored, and refuses every
// other per-tick value.
#define TNX_REFUSE_PER_TICK(name)                                                                  \
    template <class... Operands,                                                                   \
              class = remedy::apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat>   \
        requires((detail::Unstored<Operands> && detail::TickOperand<Operands>) || ...)             \
    void name(const Operands&...) TNX_DELETE(                                                      \
        "this would round a per-tick value: apply it to the rate before multiplying by dt, or "    \
        "round with SimFloat(...)");
// clang-format off
TNX_REFUSE_PER_TICK(Sign) TNX_REFUSE_PER_TICK(Floor) TNX_REFUSE_PER_TICK(Ceil)
TNX_REFUSE_PER_TICK(Round) TNX_REFUSE_PER_TICK(Fmod) TNX_REFUSE_PER_TICK(Sqrt)
TNX_REFUSE_PER_TICK(FixedSqrt) TNX_REFUSE_PER_TICK(Rsqrt) TNX_REFUSE_PER_TICK(Hypot)
TNX_REFUSE_PER_TICK(Exp) TNX_REFUSE_PER_TICK(Exp2) TNX_REFUSE_PER_TICK(Log)
TNX_REFUSE_PER_TICK(Log2) TNX_REFUSE_PER_TICK(Sin) TNX_REFUSE_PER_TICK(Cos)
TNX_REFUSE_PER_TICK(SinCos) TNX_REFUSE_PER_TICK(FastSin) TNX_REFUSE_PER_TICK(FastCos)
TNX_REFUSE_PER_TICK(FixedSin) TNX_REFUSE_PER_TICK(FixedCos) TNX_REFUSE_PER_TICK(Tan)
TNX_REFUSE_PER_TICK(Asin) TNX_REFUSE_PER_TICK(Acos) TNX_REFUSE_PER_TICK(Atan)
TNX_REFUSE_PER_TICK(Atan2) TNX_REFUSE_PER_TICK(MulNearest) TNX_REFUSE_PER_TICK(DivNearest)
TNX_REFUSE_PER_TICK(MulUnitFloor) TNX_REFUSE_PER_TICK(MulUnitNearest)
// clang-format on

template <class A, class B,
          class = remedy::apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat>
    requires detail::tick::Takes<A, B> && (detail::Unstored<A> || detail::Unstored<B>)
void operator%(A&&, B&&)
    TNX_DELETE("this would round a per-tick value: round it with SimFloat(...)");

} // namespace tnx

#ifdef TNX_AUDIT
#include <tnx/audit/Ticks.h> // IWYU pragma: export
#endif
