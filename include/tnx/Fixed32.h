// Fixed32 and FixedUnit. A result that does not fit saturates and counts; at compile time it fails
// the build.
#pragma once

#include <tnx/detail/Core.h>
#include <tnx/detail/Products.h>

namespace tnx {

struct Fixed32;
struct FixedUnit;

template <> struct detail::Traits<Fixed32> {
    using Ops = FixedOps<Fixed32Library>;
    using Unit = FixedUnit;
    using Scalar = Fixed32;
};

template <> struct detail::Traits<FixedUnit> : Traits<Fixed32> {
    using Ops = FixedOps<FixedUnitLibrary>;
};

/// A value from -1 to 1, such as a sine or part of a direction, with headroom up to +-2048.
/// `*` and `/` round toward zero.
struct FixedUnit : detail::UnitProducts<FixedUnit> {
    /// The raw value: 1.0 is 2^20.
    TnxFixedUnit Value = 0;

    /// Zero. For any other value use FromRaw, FromInt, FromRatio or a literal such as `0.5_fxu`.
    constexpr FixedUnit() = default;

    template <detail::Integer I>
    friend constexpr FixedUnit operator*(TNX_OPERAND(FixedUnit) a, I n) {
        return TNX_WATCH(Mul, a.Where, (a, n),
                         Wrap(detail::OpsOf<FixedUnit>::MulInt(a.Value, detail::Operand(n))));
    }
    template <detail::Integer I>
    friend constexpr FixedUnit operator*(I n, TNX_OPERAND(FixedUnit) a) {
        return a * n;
    }
};

/// Four decimals: one unit is 0.1 mm, and the range is +-214,748 m. `*` and `/` round toward zero.
struct Fixed32 : detail::ScalarNumber<Fixed32, FixedUnit> {
    /// The raw value: 1.0 is 10000.
    TnxFixed32 Value = 0;

    /// Zero. `Fixed32{5}` could mean 5 m or 5 units, so it does not compile: use FromRaw, FromInt,
    /// FromRatio or a literal such as `9.81_fx`.
    constexpr Fixed32() = default;
};

/// The square root, rounded down. That of a negative is 0, counted.
constexpr Fixed32 FixedSqrt(Fixed32 a TNX_AND_PLACE) { return Sqrt(a TNX_PASS_PLACE); }
/// `a * unit` toward minus infinity. Unlike `*`, it is not mirror-symmetric.
inline Fixed32 MulUnitFloor(Fixed32 a, FixedUnit unit TNX_AND_PLACE) {
    return TNX_WATCH(Mul, place, (a, unit),
                     detail::Call<Fixed32>(tnx_fixed32_mul_unit_floor, a, unit));
}
/// `a * unit` to nearest, ties away from zero.
inline Fixed32 MulUnitNearest(Fixed32 a, FixedUnit unit TNX_AND_PLACE) {
    return TNX_WATCH(Mul, place, (a, unit),
                     detail::Call<Fixed32>(tnx_fixed32_mul_unit_nearest, a, unit));
}
/// `a * unit`, or nothing where that would count.
inline std::optional<Fixed32> CheckedMulUnit(Fixed32 a, FixedUnit unit) {
    return detail::Try<Fixed32>(tnx_fixed32_checked_mul_unit, a.Value, unit.Value);
}

inline namespace literals {
/// A Fixed32 from decimal digits, never through a float. Like every literal, it fails to compile if
/// it is out of range, or if rounding would move it by more than 1% or to 1.
consteval Fixed32 operator""_fx(const char* digits) {
    return Fixed32::FromRaw(
        static_cast<int32_t>(detail::DecimalLiteral(digits, TNX_FIXED32_ONE, 1, INT32_MAX)));
}
/// The nearest FixedUnit to decimal digits.
consteval FixedUnit operator""_fxu(const char* digits) {
    return FixedUnit::FromRaw(
        static_cast<int32_t>(detail::DecimalLiteral(digits, TNX_FIXED_UNIT_ONE, 1, INT32_MAX)));
}
} // namespace literals

} // namespace tnx

template <> struct std::numeric_limits<tnx::Fixed32> : tnx::detail::FixedLimits<tnx::Fixed32> {};
template <>
struct std::numeric_limits<tnx::FixedUnit> : tnx::detail::FixedLimits<tnx::FixedUnit> {};
template <> struct std::hash<tnx::Fixed32> : tnx::detail::Hash<tnx::Fixed32> {};
template <> struct std::hash<tnx::FixedUnit> : tnx::detail::Hash<tnx::FixedUnit> {};
