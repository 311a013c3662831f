// Functions of one or more numbers, for every number type.
//
// "Within bound" means within 1 unit, or 2^-28 of the result where that is more. Without
// TNX_DETERMINISM, SimFloat, SimUnit and SimFine use <cmath> instead.
#pragma once

#include <tnx/detail/Number.h>

namespace tnx {

/// The magnitude. That of the lowest value saturates.
template <class T> constexpr T Abs(const detail::Number<T>& a TNX_AND_PLACE) {
    return TNX_WATCH(Abs, place, (a), T::Wrap(detail::OpsOf<T>::Abs(T::Unwrap(a))));
}
/// The smaller.
template <class T> constexpr T Min(const detail::Number<T>& a, detail::Like<T> b) {
    return T::Wrap(T::Unwrap(b) < T::Unwrap(a) ? T::Unwrap(b) : T::Unwrap(a));
}
/// The larger.
template <class T> constexpr T Max(const detail::Number<T>& a, detail::Like<T> b) {
    return T::Wrap(T::Unwrap(a) < T::Unwrap(b) ? T::Unwrap(b) : T::Unwrap(a));
}
/// `Min(Max(a, low), high)`.
template <class T>
constexpr T Clamp(const detail::Number<T>& a, detail::Like<T> low, detail::Like<T> high) {
    return Min(Max(a, low), high);
}

// An integer acts exactly here too: `Min(x, 1000000)` is `x`, and does not count.
#define TNX_WITH_INTEGER(name, upper)                                                              \
    template <detail::PlainNumber T, detail::Integer I> constexpr T name(T a, I n) {               \
        return name(a, detail::BoundOf<upper>(std::type_identity<T>(), n));                        \
    }                                                                                              \
    template <detail::PlainNumber T, detail::Integer I> constexpr auto name(I n, T a) {            \
        using Scalar = detail::ScalarOf<T>;                                                        \
        using Result = std::conditional_t<std::is_convertible_v<T, Scalar>, Scalar, T>;            \
        return name(detail::BoundOf<upper>(std::type_identity<Result>(), n), Result(a));           \
    }
TNX_WITH_INTEGER(Min, true)
TNX_WITH_INTEGER(Max, false)
#undef TNX_WITH_INTEGER
template <detail::PlainNumber T, detail::Integer Low, detail::Integer High>
constexpr T Clamp(T a, Low low, High high) {
    return Min(Max(a, low), high);
}
template <detail::PlainNumber T, detail::Integer Low>
constexpr T Clamp(T a, Low low, detail::Like<T> high) {
    return Min(Max(a, low), high);
}
template <detail::PlainNumber T, detail::Integer High>
constexpr T Clamp(T a, detail::Like<T> low, High high) {
    return Min(Max(a, low), high);
}
template <detail::IsNumber T, detail::Integer I>
constexpr auto Fmod(const T& a, I n TNX_AND_PLACE) {
    TNX_SCOPE(Fmod, place);
    return a % n;
}

/// -1, 0 or 1.
template <class T> constexpr T Sign(const detail::Number<T>& a) {
    constexpr auto one = detail::OpsOf<T>::Unity;
    return T::Wrap(T::Unwrap(a) > 0 ? one : T::Unwrap(a) < 0 ? -one : 0);
}
/// The remainder of `a / b`, with the sign of `a`.
template <class T> constexpr T Fmod(const detail::Number<T>& a, detail::Like<T> b TNX_AND_PLACE) {
    TNX_SCOPE(Fmod, place);
    return static_cast<const T&>(a) % b;
}
/// `a + (b - a) * t`, rounded once to nearest.
template <class T>
constexpr T Lerp(const detail::Number<T>& a, detail::Like<T> b, detail::Like<T> t TNX_AND_PLACE) {
    return TNX_WATCH(Lerp, place, (a, b, t),
                     T::Wrap(detail::OpsOf<T>::Lerp(T::Unwrap(a), T::Unwrap(b), T::Unwrap(t))));
}

// Each macro defines a function for the types whose operations include it.
#define TNX_UNARY(name, Result, condition)                                                         \
    template <class T>                                                                             \
        requires(condition) && requires { &detail::OpsOf<T>::name; }                               \
    constexpr Result name(const detail::Number<T>& a TNX_AND_PLACE) {                              \
        return TNX_WATCH(name, place, (a),                                                         \
                         Result::Wrap(TNX_COUNTED(detail::OpsOf<T>::name(T::Unwrap(a)))));         \
    }
#define TNX_BINARY(name, condition)                                                                \
    template <class T>                                                                             \
        requires(condition) && requires { &detail::OpsOf<T>::name; }                               \
    constexpr T name(const detail::Number<T>& a, detail::Like<T> b TNX_AND_PLACE) {                \
        return TNX_WATCH(                                                                          \
            name, place, (a, b),                                                                   \
            T::Wrap(TNX_COUNTED(detail::OpsOf<T>::name(T::Unwrap(a), T::Unwrap(b)))));             \
    }

/// The largest whole number that is not above `a`.
TNX_UNARY(Floor, T, true)
/// The smallest whole number that is not below `a`.
TNX_UNARY(Ceil, T, true)
/// The nearest whole number, ties away from zero.
TNX_UNARY(Round, T, true)
/// The square root, rounded down. That of a negative is 0, counted.
TNX_UNARY(Sqrt, T, true)
/// `a * b` to nearest, ties away from zero.
TNX_BINARY(MulNearest, true)
/// `a / b` to nearest, ties away from zero.
TNX_BINARY(DivNearest, true)

/// `1 / Sqrt(a)`, rounded down. 0 gives the largest value and a negative 0, both counted.
TNX_UNARY(Rsqrt, T, !detail::UnitNumber<T>)
/// The sine of radians: a unit value within 0.75 unit, or a 64-bit number within 0.55.
TNX_UNARY(Sin, detail::UnitOf<T>, !detail::UnitNumber<T>)
/// The cosine, likewise.
TNX_UNARY(Cos, detail::UnitOf<T>, !detail::UnitNumber<T>)
/// The tangent of radians, within bound.
TNX_UNARY(Tan, T, !detail::UnitNumber<T>)
/// The arc sine in radians, within bound. Clamps `a` to -1..1 without counting.
TNX_UNARY(Asin, T, !detail::UnitNumber<T>)
/// The arc cosine, likewise.
TNX_UNARY(Acos, T, !detail::UnitNumber<T>)
/// The arc tangent in radians, within bound.
TNX_UNARY(Atan, T, !detail::UnitNumber<T>)
/// `Atan2(y, x)`: the angle of the point (x, y) in radians, within bound. That of the origin is 0.
TNX_BINARY(Atan2, !detail::UnitNumber<T>)
/// `Sqrt(a * a + b * b)` to nearest, however large the squares.
TNX_BINARY(Hypot, !detail::UnitNumber<T>)
/// `e^a`, within bound.
TNX_UNARY(Exp, T, !detail::UnitNumber<T>)
/// `2^a`, within bound.
TNX_UNARY(Exp2, T, !detail::UnitNumber<T>)
/// The natural logarithm, within bound. That of 0 or less is the lowest value, counted.
TNX_UNARY(Log, T, !detail::UnitNumber<T>)
/// The base-2 logarithm, likewise.
TNX_UNARY(Log2, T, !detail::UnitNumber<T>)
/// `a^b`, within bound. A negative base takes whole exponents only; otherwise it is 0, counted.
TNX_BINARY(Pow, !detail::UnitNumber<T>)

#undef TNX_UNARY
#undef TNX_BINARY

/// The cosine and the sine of one angle.
template <class T> struct CosSin {
    T Cos;
    T Sin;
};

/// Cos and Sin, for little more than the price of one.
template <class T>
    requires(!detail::UnitNumber<T>)
CosSin<detail::UnitOf<T>> SinCos(const detail::Number<T>& radians) {
    return detail::BitCast<CosSin<detail::UnitOf<T>>>(detail::OpsOf<T>::SinCos(T::Unwrap(radians)));
}

/// `T::FromDouble`, or nothing where that would count.
template <detail::IsNumber T> std::optional<T> CheckedFromDouble(double value) {
    if constexpr (detail::FixedNumber<T>) {
        return detail::Try<T>(detail::OpsOf<T>::CheckedFromDouble, value);
    } else {
        const bool fits = CheckedFromDouble<decltype(T().ToFixed())>(value).has_value();
        return fits ? std::optional(T::FromDouble(value)) : std::nullopt;
    }
}

// The checked forms give nothing where the plain form would count. In float mode they go by way of
// fixed point, so that both modes give nothing for the same numbers.
#define TNX_CHECKED(name, operands)                                                                \
    template <class T, detail::Same<T>... Rest>                                                    \
        requires(1 + sizeof...(Rest) == (operands))                                                \
    std::optional<T> name(const detail::Number<T>& a, const detail::Number<Rest>&... b) {          \
        if constexpr (detail::FixedNumber<T>) {                                                    \
            return detail::Try<T>(detail::OpsOf<T>::name, T::Unwrap(a), T::Unwrap(b)...);          \
        } else {                                                                                   \
            using Fixed = decltype(T().ToFixed());                                                 \
            const bool fit = (CheckedFromDouble<T>(a.ToDouble()).has_value() && ... &&             \
                              CheckedFromDouble<T>(b.ToDouble()));                                 \
            const auto result =                                                                    \
                fit ? name(Fixed::Convert(a), Fixed::Convert(b)...) : std::nullopt;                \
            return result ? std::optional(T::Convert(*result)) : std::nullopt;                     \
        }                                                                                          \
    }
TNX_CHECKED(CheckedAdd, 2)
TNX_CHECKED(CheckedSub, 2)
TNX_CHECKED(CheckedMul, 2)
TNX_CHECKED(CheckedDiv, 2)
TNX_CHECKED(CheckedRem, 2)
TNX_CHECKED(CheckedMulNearest, 2)
TNX_CHECKED(CheckedDivNearest, 2)
TNX_CHECKED(CheckedNeg, 1)
TNX_CHECKED(CheckedAbs, 1)
TNX_CHECKED(CheckedSqrt, 1)
#undef TNX_CHECKED

/// How many results have saturated on this thread since the last reset.
inline uint64_t Saturations() { return tnx_saturations(); }
/// Sets this thread's saturation count to zero.
inline void ResetSaturations() { tnx_saturations_reset(); }

} // namespace tnx
