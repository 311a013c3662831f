// Fixed64, for physics that squares things.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Fixed32.h>

namespace tnx {

struct Fixed64;

template <> struct detail::Traits<Fixed64> {
    using Ops = FixedOps<Fixed64Library>;
    using Unit = Fixed64;
    using Scalar = Fixed64;
};

/// Q47.16: the range is +-1.4e14, and squares fit up to +-1.2e7. `*` and `/` round to nearest, ties
/// away from zero. A result that does not fit saturates and counts.
struct Fixed64 : detail::ScalarNumber<Fixed64, FixedUnit> {
    /// The raw value: 1.0 is 65536.
    TnxFixed64 Value = 0;

    /// Zero. For any other value use FromRaw, FromInt, FromRatio or a literal such as `2.5_fx64`.
    constexpr Fixed64() = default;
};

inline namespace literals {
/// The nearest Fixed64 to decimal digits.
consteval Fixed64 operator""_fx64(const char* digits) {
    return Fixed64::FromRaw(detail::DecimalLiteral(digits, TNX_FIXED64_ONE, 1, INT64_MAX));
}
} // namespace literals

} // namespace tnx

template <> struct std::numeric_limits<tnx::Fixed64> : tnx::detail::FixedLimits<tnx::Fixed64> {};
template <> struct std::hash<tnx::Fixed64> : tnx::detail::Hash<tnx::Fixed64> {};
