// One entity's integer arithmetic. Signed results saturate and count, unsigned ones wrap, and a
// division by zero counts. A plain integer operand acts exactly, but one of up to 32 bits converts
// beside an unsigned field, as it does in C++.
#pragma once

#include <tnx/detail/FieldValues.h>

namespace tnx::detail {

template <class A> concept IntOperand = AnyInt<A> || Integer<A>;
/// Operands of a bit operator, which may mix signed and unsigned fields.
template <class A, class B>
concept BitOperands = IntOperand<A> && IntOperand<B> && (AnyInt<A> || AnyInt<B>);
template <class A, class B>
concept IntOperands = BitOperands<A, B> && (Same<A, B> || Integer<A> || Integer<B>);
template <class A, class B>
using IntResult = std::conditional_t<Same<A, Int32> || Same<B, Int32>, Int32, Uint32>;

template <IntOperand A> TNX_INLINE constexpr uint32_t LowBits(A a) {
    if constexpr (Integer<A>) {
        return static_cast<uint32_t>(a);
    } else {
        return static_cast<uint32_t>(a.Value);
    }
}

/// The value of `a` beside a field of `R`. It is never the lowest, which division could not negate.
template <class R, IntOperand A> TNX_INLINE constexpr int64_t Exactly(A a) {
    if constexpr (!Integer<A>) {
        return a.Value;
    } else if constexpr (Same<R, Uint32> && sizeof(A) <= 4) {
        return LowBits(a);
    } else {
        return Operand(a) == INT64_MIN ? -INT64_MAX : Operand(a);
    }
}

/// Likewise, but limited to a magnitude that cannot overflow and saturates all the same.
template <int64_t Most, IntOperand A> TNX_INLINE constexpr int64_t Limited(A a) {
    const int64_t value = Exactly<Int32>(a);
    return value > Most ? Most : value < -Most ? -Most : value;
}

template <class R> TNX_INLINE constexpr R Fitted(int64_t value) {
    return {Narrowed<decltype(R::Value)>(value)};
}

/// The stand-in for `numerator / 0`.
template <class R> [[gnu::cold]] R OverZero(int64_t numerator) {
    using Limits = std::numeric_limits<decltype(R::Value)>;
    tnx_on_saturation(1);
    return {numerator > 0 ? (Limits::max)() : numerator < 0 ? (Limits::min)() : 0};
}

#define TNX_INT(Operands, Result, name)                                                            \
    template <class A, class B, class R = IntResult<A, B>>                                         \
        requires Operands<A, B>                                                                    \
    TNX_INLINE constexpr Result name(A a, B b)
#define TNX_ARITHMETIC(op, most)                                                                   \
    TNX_INT(IntOperands, R, operator op) {                                                         \
        if constexpr (Same<R, Uint32>) {                                                           \
            return {LowBits(a) op LowBits(b)};                                                     \
        } else {                                                                                   \
            return Fitted<R>(Limited<most>(a) op Limited<most>(b));                                \
        }                                                                                          \
    }
#define TNX_BITWISE(op)                                                                            \
    TNX_INT(BitOperands, R, operator op) { return BitCast<R>(LowBits(a) op LowBits(b)); }
#define TNX_ORDER(op)                                                                              \
    TNX_INT(IntOperands, bool, operator op) { return Exactly<R>(a) op Exactly<R>(b); }

// clang-format off
TNX_ARITHMETIC(+, (int64_t{1} << 40)) TNX_ARITHMETIC(-, (int64_t{1} << 40)) TNX_ARITHMETIC(*, UINT32_MAX)
TNX_BITWISE(&) TNX_BITWISE(|) TNX_BITWISE(^)
TNX_ORDER(<) TNX_ORDER(<=) TNX_ORDER(>) TNX_ORDER(>=)
    // clang-format on

    TNX_INT(IntOperands, R, operator/) {
    return Exactly<R>(b) != 0 ? Fitted<R>(Exactly<R>(a) / Exactly<R>(b))
                              : OverZero<R>(Exactly<R>(a));
}
TNX_INT(IntOperands, R, operator%) {
    return Exactly<R>(b) != 0 ? Fitted<R>(Exactly<R>(a) % Exactly<R>(b)) : OverZero<R>(0);
}
/// Signed flags equal an unsigned constant that has their bits.
TNX_INT(IntOperands, bool, operator==) {
    const bool byBits = Same<A, uint32_t> || Same<B, uint32_t>;
    return byBits ? LowBits(a) == LowBits(b) : Exactly<R>(a) == Exactly<R>(b);
}
TNX_INT(IntOperands, R, Min) { return Fitted<R>(b < a ? Exactly<R>(b) : Exactly<R>(a)); }
TNX_INT(IntOperands, R, Max) { return Fitted<R>(a < b ? Exactly<R>(b) : Exactly<R>(a)); }

#undef TNX_INT
#undef TNX_ARITHMETIC
#undef TNX_BITWISE
#undef TNX_ORDER

template <class I, class Low, class High>
TNX_INLINE constexpr auto Clamp(Int<I> a, Low low, High high) -> decltype(Min(Max(a, low), high)) {
    return Min(Max(a, low), high);
}
template <AnyInt A> TNX_INLINE constexpr A operator-(A a) { return 0 - a; }
template <AnyInt A> TNX_INLINE constexpr A operator~(A a) { return {~a.Value}; }
TNX_INLINE constexpr Int32 Abs(Int32 a) { return a.Value < 0 ? -a : a; }
TNX_INLINE constexpr Int32 Sign(Int32 a) { return Clamp(a, -1, 1); }

// A count outside 0..31 shifts every bit out. A signed field would wrap to the left, and so cannot
// go there.
template <class A, class B>
    requires BitOperands<A, B> && (!Same<A, Int32>)
TNX_INLINE constexpr Uint32 operator<<(A a, B bits) {
    return {static_cast<uint64_t>(Exactly<Int32>(bits)) < 32 ? LowBits(a) << LowBits(bits) : 0};
}
template <class A, class B, class R = IntResult<A, void>>
    requires BitOperands<A, B>
TNX_INLINE constexpr R operator>>(A a, B bits) {
    const bool isWithin = static_cast<uint64_t>(Exactly<Int32>(bits)) < 32;
    const int64_t value = Same<R, Int32> ? Exactly<R>(a) : LowBits(a);
    return BitCast<R>(static_cast<uint32_t>(value >> (isWithin ? LowBits(bits) : 32)));
}

// Beside a scalar, a signed field acts exactly, as a plain integer does.
template <class T> concept PlainScalar = PlainNumber<T> && !UnitNumber<T>;
#define TNX_NUMBER_FIRST(op)                                                                       \
    template <PlainScalar T> TNX_INLINE constexpr auto operator op(T x, Int32 n) {                 \
        return x op n.Value;                                                                       \
    }
#define TNX_EITHER_FIRST(op)                                                                       \
    TNX_NUMBER_FIRST(op)                                                                           \
    template <PlainScalar T> TNX_INLINE constexpr auto operator op(Int32 n, T x) {                 \
        return n.Value op x;                                                                       \
    }
// clang-format off
TNX_EITHER_FIRST(+) TNX_EITHER_FIRST(-) TNX_EITHER_FIRST(*) TNX_NUMBER_FIRST(/)
TNX_EITHER_FIRST(<) TNX_EITHER_FIRST(<=) TNX_EITHER_FIRST(>) TNX_EITHER_FIRST(>=)
// clang-format on
#undef TNX_NUMBER_FIRST
#undef TNX_EITHER_FIRST
        template <PlainScalar T>
        TNX_INLINE constexpr bool operator==(T x, Int32 n) {
    return x == n.Value;
}

template <AnyVector V>
    requires Same<V, QuantityOf<V>> && PlainScalar<PartOf<V>>
TNX_INLINE constexpr V operator*(const V& v, Int32 n) {
    return v * n.Value;
}
template <AnyVector V>
    requires Same<V, QuantityOf<V>> && PlainScalar<PartOf<V>>
TNX_INLINE constexpr V operator*(Int32 n, const V& v) {
    return v * n.Value;
}
template <AnyVector V>
    requires Same<V, QuantityOf<V>> && PlainScalar<PartOf<V>>
TNX_INLINE constexpr V operator/(const V& v, Int32 n) {
    return v / n.Value;
}

// It scales a per-tick value, plain or traced, through its parts.
template <class N> inline constexpr bool IsCount = Same<N, Int32>;
#define TNX_THROUGH(op)                                                                            \
    template <Ticking A, class N>                                                                  \
        requires IsCount<N> && requires(const A& a, N n) { Beside<A>(a).Rate() op n; }             \
    TNX_INLINE constexpr auto operator op(const A& a, N n) {                                       \
        return Through<TickOf<A>>(Beside<A>(a),                                                    \
                                  [&](const auto& part) TNX_INLINE_LAMBDA { return part op n; });  \
    }
TNX_THROUGH(*)
TNX_THROUGH(/)
#undef TNX_THROUGH
template <Ticking A, class N>
    requires IsCount<N> && requires(const A& a, N n) { Beside<A>(a).Rate() * n; }
TNX_INLINE constexpr auto operator*(N n, const A& a) {
    return a * n;
}

} // namespace tnx::detail
