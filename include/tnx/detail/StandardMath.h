// The constants and the last functions of <cmath>, and its own names for generic code. SimFloat.h
// includes this at its end.
#pragma once

// IWYU pragma: private, include <tnx/SimFloat.h>

#include <tnx/detail/PushMacros.h>

namespace tnx {

/// Pi as any number type, to nearest.
template <class T>
inline constexpr T PiAs = T::FromRatio(3'141'592'653'589'793, 1'000'000'000'000'000);
/// A turn in radians, likewise.
template <class T>
inline constexpr T TauAs = T::FromRatio(6'283'185'307'179'586, 1'000'000'000'000'000);
/// The base of the natural logarithm, likewise.
template <class T>
inline constexpr T EAs = T::FromRatio(2'718'281'828'459'045, 1'000'000'000'000'000);
/// The same three as SimFloat.
static constexpr SimFloat SimPi = PiAs<SimFloat>;
static constexpr SimFloat SimTau = TauAs<SimFloat>;
static constexpr SimFloat SimE = EAs<SimFloat>;

/// The whole part: toward zero.
template <class T> constexpr T Trunc(const detail::Number<T>& a) {
    return T::Unwrap(a) < 0 ? Ceil(a) : Floor(a);
}
/// The magnitude of `a`, negated if `sign` is below zero.
template <class T> constexpr T CopySign(const detail::Number<T>& a, detail::Like<T> sign) {
    const T& value = static_cast<const T&>(a);
    return (value < T()) == (sign < T()) ? value : -value;
}
/// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
template <class T>
    requires(!detail::UnitNumber<T>)
T Log10(const detail::Number<T>& a) {
    if constexpr (detail::FixedNumber<T>) {
        return T::Wrap(detail::OpsOf<T>::Log10(T::Unwrap(a)));
    } else {
        return T::Wrap(std::log10(T::Unwrap(a)));
    }
}

// Where the first argument is a literal, an integer or a unit value, it becomes a SimFloat.
template <class = void> constexpr SimFloat Trunc(const SimFloat& a) {
    return Trunc(static_cast<const detail::Number<SimFloat>&>(a));
}
template <class = void> constexpr SimFloat CopySign(const SimFloat& a, SimFloat sign) {
    return CopySign(static_cast<const detail::Number<SimFloat>&>(a), sign);
}
template <class = void> SimFloat Log10(const SimFloat& a) {
    return Log10(static_cast<const detail::Number<SimFloat>&>(a));
}
// clang-format off
TNX_REFUSE_PER_TICK(Trunc) TNX_REFUSE_PER_TICK(CopySign) TNX_REFUSE_PER_TICK(Log10)
// clang-format on

// For `using std::sqrt; sqrt(x)`. Only argument-dependent lookup finds these, so they hide nothing.
// Each gives its argument's own type, as generic code expects. A per-tick value takes none of them.
namespace detail {

template <class T, class Result> constexpr T OwnType(Result result) {
    if constexpr (Same<Result, T>) {
        return result;
    } else {
        return T::Convert(result);
    }
}

#define TNX_UNARY(name, Name)                                                                      \
    template <class T>                                                                             \
    constexpr auto name(const Number<T>& a) -> decltype(void(tnx::Name(T())), T()) {               \
        return OwnType<T>(tnx::Name(static_cast<const T&>(a)));                                    \
    }
#define TNX_BINARY(name, Name)                                                                     \
    template <class T>                                                                             \
    constexpr auto name(const Number<T>& a, Like<T> b) -> decltype(void(tnx::Name(b, b)), T()) {   \
        return OwnType<T>(tnx::Name(static_cast<const T&>(a), b));                                 \
    }                                                                                              \
    template <class T> constexpr T name(FloatLiteralAs<Like<T>> a, const Number<T>& b) {           \
        return name(a.Value, static_cast<const T&>(b));                                            \
    }                                                                                              \
    template <class T, Integer I> constexpr T name(I a, const Number<T>& b) {                      \
        return name(T::FromInt(a), static_cast<const T&>(b));                                      \
    }
TNX_UNARY(abs, Abs)
TNX_UNARY(fabs, Abs)
TNX_UNARY(floor, Floor)
TNX_UNARY(ceil, Ceil)
TNX_UNARY(round, Round)
TNX_UNARY(trunc, Trunc)
TNX_UNARY(sqrt, Sqrt)
TNX_UNARY(sin, Sin)
TNX_UNARY(cos, Cos)
TNX_UNARY(tan, Tan)
TNX_UNARY(asin, Asin)
TNX_UNARY(acos, Acos)
TNX_UNARY(atan, Atan)
TNX_UNARY(exp, Exp)
TNX_UNARY(exp2, Exp2)
TNX_UNARY(log, Log)
TNX_UNARY(log2, Log2)
TNX_UNARY(log10, Log10)
TNX_BINARY(fmin, Min)
TNX_BINARY(fmax, Max)
TNX_BINARY(fmod, Fmod)
TNX_BINARY(copysign, CopySign)
TNX_BINARY(atan2, Atan2)
TNX_BINARY(hypot, Hypot)
TNX_BINARY(pow, Pow)
#undef TNX_UNARY
#undef TNX_BINARY

// The brackets are for a <math.h> that makes macros of these.
template <class T> constexpr bool(signbit)(const Number<T>& a) { return T::Unwrap(a) < 0; }
template <class T> bool(isnan)(const Number<T>& a) {
    return !FixedNumber<T> && (std::isnan)(a.ToDouble());
}
template <class T> bool(isinf)(const Number<T>& a) {
    return !FixedNumber<T> && (std::isinf)(a.ToDouble());
}
template <class T> bool(isfinite)(const Number<T>& a) {
    return FixedNumber<T> || (std::isfinite)(a.ToDouble());
}

} // namespace detail
} // namespace tnx

#include <tnx/detail/PopMacros.h>
