// SimFloat: the number type of gameplay code. It is Fixed32 when TNX_DETERMINISM is defined and
// float otherwise, and accepts the same programs either way.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/FixedTrig.h>
#include <tnx/detail/FloatOps.h>
#include <tnx/detail/ModeGuard.h>

#include <tnx/detail/PushMacros.h>

namespace tnx {

template <class T> struct SimFloatImpl;
template <class T> struct SimUnitImpl;

template <class T> struct detail::Traits<SimFloatImpl<T>> {
    static_assert(Same<T, float> || Same<T, Fixed32>, "SimFloatImpl holds a float or a Fixed32");
    using Ops = std::conditional_t<Same<T, float>, FloatOps<TNX_FIXED32_ONE>, OpsOf<Fixed32>>;
    using Unit = SimUnitImpl<T>;
    using Scalar = SimFloatImpl<T>;
};

template <class T> struct detail::Traits<SimUnitImpl<T>> : Traits<SimFloatImpl<T>> {
    using Ops = std::conditional_t<Same<T, float>, FloatOps<TNX_FIXED_UNIT_ONE>, OpsOf<FixedUnit>>;
};

/// The companion of SimFloatImpl<T> for values from -1 to 1, with 100 times its resolution.
template <class T> struct SimUnitImpl : detail::UnitProducts<SimUnitImpl<T>> {
    /// A float or a FixedUnit.
    using Stored = std::conditional_t<detail::Same<T, float>, float, FixedUnit>;
    /// What it holds. Code that reads this does not work in both modes.
    Stored Value{};

    /// Zero.
    constexpr SimUnitImpl() = default;
    /// A literal or a constant, checked as SimFloat's are. A run-time float needs FromFloat.
    template <class F>
        requires std::is_floating_point_v<F>
    consteval SimUnitImpl TNX_LITERAL_ONLY(literal)
        : SimUnitImpl(SimUnitImpl::Wrap(SimUnitImpl::RawLiteral(detail::KnownFloat(literal)))) {}
    /// A whole number.
    template <detail::Integer I>
    constexpr SimUnitImpl(I n TNX_AND_PLACE)
        : SimUnitImpl(SimUnitImpl::FromInt(n TNX_PASS_PLACE)) {}
    /// Any other number, to nearest.
    template <class From>
    constexpr explicit SimUnitImpl(const detail::Number<From>& from TNX_AND_PLACE)
        : SimUnitImpl(SimUnitImpl::Convert(from TNX_PASS_PLACE)) {}
    /// A per-tick value, rounded to this tick's share.
    template <class From, detail::Tick Kind>
    constexpr explicit SimUnitImpl(const detail::Ticked<From, Kind>& from TNX_AND_PLACE)
        : SimUnitImpl(TNX_WATCH(Function, place, (from), detail::StoredAs<SimUnitImpl>(from))) {}

    /// The value in fixed point, in either mode.
    [[nodiscard]] constexpr FixedUnit ToFixed() const { return FixedUnit::Convert(*this); }

    // Times a literal or an integer, it is a scalar.
    using Literal = detail::FactorLiteralAs<SimFloatImpl<T>>;
    friend constexpr SimFloatImpl<T>
    operator*(TNX_EXACTLY(SimUnitImpl, const detail::Number<SimUnitImpl>&) unit, Literal k) {
        return k.Value * unit;
    }
    friend constexpr SimFloatImpl<T>
    operator*(Literal k, TNX_EXACTLY(SimUnitImpl, const detail::Number<SimUnitImpl>&) unit) {
        return k.Value * unit;
    }
    template <detail::Integer I>
    friend constexpr SimFloatImpl<T> operator*(I n, TNX_OPERAND(SimUnitImpl) unit) {
        return unit * n;
    }
    template <detail::Integer I>
    friend constexpr SimFloatImpl<T> operator*(TNX_OPERAND(SimUnitImpl) unit, I n) {
        TNX_SCOPE(Function, unit.Where);
        if constexpr (detail::Same<T, float>) {
            return SimFloatImpl<T>::Wrap(unit.Value * static_cast<float>(n));
        } else {
            const int64_t factor = detail::Operand(n);
            const detail::Attempt product = detail::MulDiv(
                factor, int64_t{unit.Value.Value} * TNX_FIXED32_ONE, TNX_FIXED_UNIT_ONE, false);
            const int64_t beyond = (factor < 0) != (unit < 0) ? INT64_MIN : INT64_MAX;
            return SimFloatImpl<T>::FromRatio(product.Fits ? product.Value : beyond,
                                              TNX_FIXED32_ONE);
        }
    }
};

/// A gameplay number over `T`, which is float or Fixed32.
template <class T> struct SimFloatImpl : detail::ScalarNumber<SimFloatImpl<T>, SimUnitImpl<T>> {
    /// What it holds. Code that reads this does not work in both modes.
    T Value{};

    /// Zero.
    constexpr SimFloatImpl() = default;
    /// A literal or a constant. It fails to compile if it is out of range, if four decimals would
    /// move it by more than 1%, or if it would round to +-1 without being it. A run-time float
    /// needs FromFloat.
    template <class F>
        requires std::is_floating_point_v<F>
    consteval SimFloatImpl TNX_LITERAL_ONLY(literal)
        : SimFloatImpl(SimFloatImpl::Wrap(SimFloatImpl::RawLiteral(detail::KnownFloat(literal)))) {}
    /// A whole number.
    template <detail::Integer I>
    constexpr SimFloatImpl(I n TNX_AND_PLACE)
        : SimFloatImpl(SimFloatImpl::FromInt(n TNX_PASS_PLACE)) {}
    /// A unit value, to nearest.
    constexpr SimFloatImpl(SimUnitImpl<T> unit TNX_AND_PLACE)
        : SimFloatImpl(SimFloatImpl::Convert(unit TNX_PASS_PLACE)) {}
    /// Any other number, to nearest.
    template <class From>
    constexpr explicit SimFloatImpl(const detail::Number<From>& from TNX_AND_PLACE)
        : SimFloatImpl(SimFloatImpl::Convert(from TNX_PASS_PLACE)) {}
    /// A per-tick value, rounded to this tick's share.
    template <class From, detail::Tick Kind>
    constexpr explicit SimFloatImpl(const detail::Ticked<From, Kind>& from TNX_AND_PLACE)
        : SimFloatImpl(TNX_WATCH(Function, place, (from), detail::StoredAs<SimFloatImpl>(from))) {}
    TNX_FROM_EXPRESSION(SimFloatImpl)
    template <class Fine,
              class = remedy::
                  this_gives_a_SimFine_so_narrow_the_right_side_with_a_cast_to_SimFloat_or_SimVec3>
        requires detail::Same<typename Fine::Narrow, SimFloatImpl>
    SimFloatImpl& operator=(const Fine&)
        TNX_DELETE("this is a SimFine: narrow it with SimFloat(...)");

    /// The value in fixed point, in either mode.
    [[nodiscard]] constexpr Fixed32 ToFixed() const { return Fixed32::Convert(*this); }
};

#ifdef TNX_DETERMINISM
/// The number type of gameplay code.
using SimFloat = SimFloatImpl<Fixed32>;
#else
using SimFloat = SimFloatImpl<float>;
#endif
/// Its companion for sines, directions and quaternions.
using SimUnit = detail::UnitOf<SimFloat>;
template <class T> struct detail::DefaultNumber {
    using Type = SimFloat;
};
/// Whether SimFloat is fixed-point.
static constexpr bool IsDeterministic = detail::FixedNumber<SimFloat>;

/// The sine of radians as a scalar. Sin keeps a unit value's resolution.
template <class T> SimFloatImpl<T> FastSin(SimFloatImpl<T> radians TNX_AND_PLACE) {
    TNX_SCOPE(FastSin, place);
    return Sin(radians);
}
/// The cosine, likewise.
template <class T> SimFloatImpl<T> FastCos(SimFloatImpl<T> radians TNX_AND_PLACE) {
    TNX_SCOPE(FastCos, place);
    return Cos(radians);
}
/// The sine of an angle.
inline SimUnit Sin(Angle angle) { return SimUnit(FixedSin(angle)); }
/// The cosine of an angle.
inline SimUnit Cos(Angle angle) { return SimUnit(FixedCos(angle)); }
/// Both.
inline CosSin<SimUnit> SinCos(Angle angle) { return angle.SinCos<SimUnit>(); }

// Where the first argument is a literal, an integer or a unit value, it becomes a SimFloat.
#define TNX_UNARY(specifier, name)                                                                 \
    specifier auto name(SimFloat a TNX_AND_PLACE) { return name<>(a TNX_PASS_PLACE); }
#define TNX_BINARY(specifier, name)                                                                \
    specifier SimFloat name(SimFloat a, SimFloat b TNX_AND_PLACE) {                                \
        return name<>(a, b TNX_PASS_PLACE);                                                        \
    }
TNX_UNARY(constexpr, Abs)
TNX_UNARY(constexpr, Floor)
TNX_UNARY(constexpr, Ceil)
TNX_UNARY(constexpr, Round)
TNX_UNARY(constexpr, Sqrt)
TNX_UNARY(inline, Rsqrt)
TNX_UNARY(inline, FastSin)
TNX_UNARY(inline, FastCos)
TNX_UNARY(inline, Sin)
TNX_UNARY(inline, Cos)
TNX_UNARY(inline, Tan)
TNX_UNARY(inline, Asin)
TNX_UNARY(inline, Acos)
TNX_UNARY(inline, Atan)
TNX_UNARY(inline, Exp)
TNX_UNARY(inline, Exp2)
TNX_UNARY(inline, Log)
TNX_UNARY(inline, Log2)
TNX_BINARY(constexpr, Fmod)
TNX_BINARY(inline, Atan2)
TNX_BINARY(inline, Hypot)
TNX_BINARY(inline, Pow)
#undef TNX_UNARY
#undef TNX_BINARY
constexpr auto Sign(SimFloat a) { return Sign<>(a); }
inline auto SinCos(SimFloat a) { return SinCos<>(a); }
constexpr SimFloat Min(SimFloat a, SimFloat b) { return Min<>(a, b); }
constexpr SimFloat Max(SimFloat a, SimFloat b) { return Max<>(a, b); }
constexpr SimFloat Clamp(SimFloat a, SimFloat low, SimFloat high) { return Clamp<>(a, low, high); }
constexpr SimFloat Lerp(SimFloat a, SimFloat b, SimFloat t TNX_AND_PLACE) {
    return Lerp<>(a, b, t TNX_PASS_PLACE);
}

/// `condition ? yes : no`, which would make a run-time float of two literals.
constexpr SimFloat Choose(bool condition, SimFloat yes, SimFloat no) {
    return condition ? yes : no;
}

inline namespace literals {
/// A SimFloat from decimal digits, never through a float: `100000.1_sim` is exact in fixed point.
consteval SimFloat operator""_sim(const char* digits) {
    return SimFloat::FromRaw(
        static_cast<int32_t>(detail::DecimalLiteral(digits, TNX_FIXED32_ONE, 1, INT32_MAX)));
}
} // namespace literals

namespace detail {

/// As for float, `min()` is the smallest positive value and `lowest()` the most negative. Fixed
/// point has no infinity or NaN, so neither mode offers them.
template <class T> struct SimLimits : std::numeric_limits<decltype(T::Value)> {
    using Stored = std::numeric_limits<decltype(T::Value)>;
    static constexpr bool has_infinity = false;
    static constexpr bool has_quiet_NaN = false;
    static constexpr bool has_signaling_NaN = false;
    static constexpr bool is_iec559 = false;
    static constexpr T lowest() noexcept { return Of(Stored::lowest()); }
    static constexpr T min() noexcept {
        return Of(FixedNumber<T> ? Stored::epsilon() : Stored::min());
    }
    static constexpr T max() noexcept { return Of(Stored::max()); }
    static constexpr T epsilon() noexcept { return Of(Stored::epsilon()); }
    static constexpr T round_error() noexcept { return Of(Stored::round_error()); }
    static constexpr T denorm_min() noexcept { return Of(Stored::denorm_min()); }
    static T infinity() = delete; // use max()
    static T quiet_NaN() = delete;
    static T signaling_NaN() = delete;

private:
    static constexpr T Of(decltype(T::Value) stored) {
        T number;
        number.Value = stored;
        return number;
    }
};

} // namespace detail
} // namespace tnx

template <class T>
struct std::numeric_limits<tnx::SimFloatImpl<T>> : tnx::detail::SimLimits<tnx::SimFloatImpl<T>> {};
template <class T>
struct std::numeric_limits<tnx::SimUnitImpl<T>> : tnx::detail::SimLimits<tnx::SimUnitImpl<T>> {};
template <class T>
struct std::hash<tnx::SimFloatImpl<T>> : tnx::detail::Hash<tnx::SimFloatImpl<T>> {};
template <class T>
struct std::hash<tnx::SimUnitImpl<T>> : tnx::detail::Hash<tnx::SimUnitImpl<T>> {};

#include <tnx/detail/PopMacros.h>

#include <tnx/detail/StandardMath.h> // IWYU pragma: export
