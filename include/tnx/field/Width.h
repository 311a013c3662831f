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

/// The length of a field that is unusable, which matches no other.
inline constexpr size_t FailedRun = SIZE_MAX;
/// Likewise of a proxy that has no field yet.
inline constexpr size_t UnboundRun = SIZE_MAX - 1;

/// What a run is to the field that it belongs to.
enum class Role : uint8_t {
    /// Whatever the user has bound.
    Own,
    /// One block of several, or a Local's entities.
    Block,
    /// The first block of a ForEachBlock, whose stores and gathers the library compares.
    FirstBlock
};

/// The entities that a statement covers.
struct Run {
    size_t Count = UnboundRun;
    /// Its flags are null at Wide width, and may be at Scalar width.
    TnxMask Mask = {};
    Role Is = Role::Own;
    /// The run that a Where has narrowed to give this one.
    const Run* Outer = nullptr;

    [[nodiscard]] bool HasMaskOf(const Run& other) const {
        return Mask.flags == other.Mask.flags && Mask.active == other.Mask.active;
    }
    /// Whether its mask is that of `other`, or narrows that.
    [[nodiscard]] bool IsWithin(const Run& other) const {
        if (HasMaskOf(other)) {
            return true;
        }
        for (const Run* run = Outer; run != nullptr; run = run->Outer) {
            if (run->HasMaskOf(other)) {
                return true;
            }
        }
        return false;
    }
};

template <FieldWidth W> inline constexpr unsigned WidthBit = 1U << static_cast<unsigned>(W);
/// The width of a statement whose fields have these bits.
template <unsigned Bits>
inline constexpr FieldWidth WidthOf =
    (Bits & WidthBit<FieldWidth::WideMask>) != 0 ? FieldWidth::WideMask
    : (Bits & WidthBit<FieldWidth::Wide>) != 0   ? FieldWidth::Wide
                                                 : FieldWidth::Scalar;

} // namespace detail
} // namespace tnx
