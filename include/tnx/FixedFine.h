// FixedFine, for where four decimals are too few.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Fixed32.h>
#include <tnx/detail/generated/FineLibrary.h>

namespace tnx {

struct FixedFine;

template <> struct detail::Traits<FixedFine> {
    using Ops = FixedOps<FixedFineLibrary>;
    using Unit = FixedFine;
    using Scalar = FixedFine;
};

/// Q31.32: one unit is 2.3e-10, and the range is +-2.1e9. `*` and `/` round to nearest, ties away
/// from zero. A result that does not fit saturates and counts.
struct FixedFine : detail::ScalarNumber<FixedFine, FixedUnit> {
    /// The raw value: 1.0 is 2^32.
    TnxFixedFine Value = 0;

    /// Zero. For any other value use FromRaw, FromInt, FromRatio, Convert or a literal such as
    /// `1e-6_fxf`.
    constexpr FixedFine() = default;
};

inline namespace literals {
/// The nearest FixedFine to decimal digits.
consteval FixedFine operator""_fxf(const char* digits) {
    return FixedFine::FromRaw(detail::DecimalLiteral(digits, TNX_FIXED_FINE_ONE, 1, INT64_MAX));
}
} // namespace literals

} // namespace tnx

template <>
struct std::numeric_limits<tnx::FixedFine> : tnx::detail::FixedLimits<tnx::FixedFine> {};
template <> struct std::hash<tnx::FixedFine> : tnx::detail::Hash<tnx::FixedFine> {};
