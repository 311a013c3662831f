// How many entities a field statement covers. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/tnx_fixed.h>

namespace tnx {

/// How many entities a FieldProxy spans.
enum class FieldWidth {
    /// One entity.
    Scalar,
    /// A run of entities.
    Wide,
    /// The entities of a run whose flags are active.
    WideMask
};

/// The most entities that a Local holds, and the most in a block of ForEachBlock. A Local takes 4
/// bytes of stack for each.
inline constexpr size_t FieldTile = 1024;

namespace detail {

template <FieldWidth W> inline constexpr unsigned WidthBit = 1U << static_cast<unsigned>(W);
/// The width of a statement whose fields have these bits.
template <unsigned Bits>
inline constexpr FieldWidth WidthOf =
    (Bits & WidthBit<FieldWidth::WideMask>) != 0 ? FieldWidth::WideMask
    : (Bits & WidthBit<FieldWidth::Wide>) != 0   ? FieldWidth::Wide
                                                 : FieldWidth::Scalar;

} // namespace detail
} // namespace tnx
