// The opcodes for the operations of FieldIntegers.h.
#pragma once

#include <tnx/detail/FieldTraced.h>

namespace tnx::detail {

template <> inline constexpr bool IsCount<Traced<Int32>> = true;

/// An operand of an operation that gives `R`. With `ByBits`, only its low 32 bits matter.
template <class R, bool ByBits = false, class A> constexpr Traced<R> AsInt(const Traced<A>& a) {
    using enum ConstantRecipe::Range;
    if constexpr (Integer<A>) {
        const bool wraps = ByBits || (Same<R, Uint32> && sizeof(A) <= 4);
        const auto range = wraps ? Wrapped : Same<R, Uint32> ? Unsigned : Signed;
        return {a.Program, a.Program->Constant({a.Id, 1, range})};
    } else {
        return {a.Program, a.Id};
    }
}

/// `a` as `T`, where either may be an integer.
template <class T, class A> constexpr Traced<T> Converted(const Traced<A>& a) {
    const Traced<Int32> largest(nullptr, INT32_MAX);
    if constexpr (Same<A, T> || (!AnyInt<A> && !AnyInt<T>)) {
        return a;
    } else if constexpr (Integer<A>) {
        return AsInt<T>(a);
    } else if constexpr (AnyInt<T>) {
        return Emit<T>(TNX_OPCODE_NOT_NEGATIVE, a, Same<T, Int32> ? largest : Traced<Int32>());
    } else if constexpr (Same<A, Uint32>) {
        return Converted<T>(Emit<Int32>(TNX_OPCODE_SELECT, largest, a, a));
    } else {
        return Emit<T>(TNX_OPCODE_MUL_WHOLE, Traced<T>::FromInt(1), a);
    }
}

#define TNX_INT(Operands, Result, name, ...)                                                       \
    template <class A, class B, class R = IntResult<A, B>>                                         \
        requires Operands<A, B>                                                                    \
    constexpr Traced<Result> name(const Traced<A>& a, const Traced<B>& b) {                        \
        return __VA_ARGS__;                                                                        \
    }
#define TNX_EXACT(Result, opcode) Emit<Result>(TNX_OPCODE_##opcode, AsInt<R>(a), AsInt<R>(b))
#define TNX_ON_BITS(Result, opcode)                                                                \
    Emit<Result>(TNX_OPCODE_##opcode, AsInt<R, true>(a), AsInt<R, true>(b))
#define TNX_BY_SIGN(name, forSigned, forUnsigned)                                                  \
    TNX_INT(IntOperands, R, name, Same<R, Int32> ? TNX_EXACT(R, forSigned) : (forUnsigned))
#define TNX_UNSIGNED_DIVISION EmitSeveral<R, 2>(TNX_OPCODE_DIV_UNSIGNED, AsInt<R>(a), AsInt<R>(b))

TNX_INT(IntOperands, Truth, operator<,
        Same<R, Int32> ? TNX_EXACT(Truth, LESS) : TNX_EXACT(Truth, LESS_UNSIGNED))
TNX_INT(IntOperands, Truth, operator==,
        Same<A, uint32_t> || Same<B, uint32_t> ? TNX_ON_BITS(Truth, EQUAL)
                                               : TNX_EXACT(Truth, EQUAL))
TNX_INT(BitOperands, R, operator&, TNX_ON_BITS(R, AND))
TNX_INT(BitOperands, R, operator|, TNX_ON_BITS(R, OR))
TNX_INT(BitOperands, R, operator^, TNX_ON_BITS(R, XOR))
TNX_BY_SIGN(operator+, ADD, TNX_ON_BITS(R, WRAPPING_ADD))
TNX_BY_SIGN(operator-, SUB, TNX_ON_BITS(R, WRAPPING_SUB))
TNX_BY_SIGN(operator*, MUL_WHOLE, TNX_ON_BITS(R, WRAPPING_MUL))
TNX_BY_SIGN(operator/, DIV_WHOLE, (TNX_UNSIGNED_DIVISION).At[0])
TNX_BY_SIGN(operator%, REM, (TNX_UNSIGNED_DIVISION).At[1])
TNX_BY_SIGN(Min, MIN, Pick(b < a, AsInt<R>(b), AsInt<R>(a)))
TNX_BY_SIGN(Max, MAX, Pick(a < b, AsInt<R>(b), AsInt<R>(a)))
TNX_INT(BitOperands, Uint32, operator<<,
        Emit<Uint32>(TNX_OPCODE_SHIFT_LEFT, AsInt<R, true>(a), AsInt<Int32>(b)))

#undef TNX_INT
#undef TNX_EXACT
#undef TNX_ON_BITS
#undef TNX_BY_SIGN
#undef TNX_UNSIGNED_DIVISION

template <class A, class B, class R = IntResult<A, void>>
    requires BitOperands<A, B>
constexpr Traced<R> operator>>(const Traced<A>& a, const Traced<B>& bits) {
    return Emit<R>(Same<R, Int32> ? TNX_OPCODE_SHIFT_RIGHT_SIGNED : TNX_OPCODE_SHIFT_RIGHT,
                   AsInt<R, true>(a), AsInt<Int32>(bits));
}
template <AnyInt A, class Low, class High>
constexpr Traced<A> Clamp(const Traced<A>& a, const Traced<Low>& low, const Traced<High>& high) {
    return Min(Max(a, low), high);
}
template <AnyInt A> constexpr Traced<A> operator~(const Traced<A>& a) {
    return Emit<A>(TNX_OPCODE_NOT, a);
}
constexpr Traced<Int32> Abs(Traced<Int32> a) { return Emit<Int32>(TNX_OPCODE_ABS, a); }
constexpr Traced<Int32> Sign(Traced<Int32> a) {
    return Clamp(a, Traced<Int32>(nullptr, -1), Traced<Int32>(nullptr, 1));
}

// A per-tick sum derives from a traced number, and has operators of its own.
template <class X> inline constexpr bool IsTracedScalar = false;
template <PlainScalar T> inline constexpr bool IsTracedScalar<Traced<T>> = true;
template <class X> concept TracedScalar = IsTracedScalar<X>;

#define TNX_WITH_NUMBER(op, opcode, ...)                                                           \
    template <TracedScalar X> constexpr X operator op(__VA_ARGS__) {                               \
        return {n.Program, Emit<Int32>(TNX_OPCODE_##opcode, x, n).Id};                             \
    }
TNX_WITH_NUMBER(+, ADD_WHOLE, X x, Traced<Int32> n)
TNX_WITH_NUMBER(+, ADD_WHOLE, Traced<Int32> n, X x)
TNX_WITH_NUMBER(-, SUB_WHOLE, X x, Traced<Int32> n)
TNX_WITH_NUMBER(-, WHOLE_SUB, Traced<Int32> n, X x)
TNX_WITH_NUMBER(*, MUL_WHOLE, X x, Traced<Int32> n)
TNX_WITH_NUMBER(*, MUL_WHOLE, Traced<Int32> n, X x)
TNX_WITH_NUMBER(/, DIV_WHOLE, X x, Traced<Int32> n)
#undef TNX_WITH_NUMBER

#define TNX_WITH_NUMBER(op)                                                                        \
    template <TracedScalar X> constexpr Traced<Truth> operator op(X x, Traced<Int32> n) {          \
        return Emit<Int32>(TNX_OPCODE_COMPARE_WHOLE, x, n) op Traced<Int32>();                     \
    }                                                                                              \
    template <TracedScalar X> constexpr Traced<Truth> operator op(Traced<Int32> n, X x) {          \
        return Traced<Int32>() op Emit<Int32>(TNX_OPCODE_COMPARE_WHOLE, x, n);                     \
    }
TNX_WITH_NUMBER(<)
TNX_WITH_NUMBER(==)
#undef TNX_WITH_NUMBER

} // namespace tnx::detail
