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

/// The entities that a statement covers.
struct Run {
    size_t Count;
    /// Its flags are null unless the width is WideMask.
    TnxMask Mask;
};

/// The length of a field that is unusable, which matches no other.
inline constexpr size_t FailedRun = SIZE_MAX;

template <FieldWidth W> inline constexpr unsigned WidthBit = 1U << static_cast<unsigned>(W);

} // namespace detail
} // namespace tnx
