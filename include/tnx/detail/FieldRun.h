// The entities that a field or an expression covers, and how two such runs go together.
#pragma once

#include <tnx/detail/Overloads.h>
#include <tnx/field/Width.h>

namespace tnx::detail {

// Lengths that stand for a run which cannot be used. Of two reasons, the larger is reported.
inline constexpr size_t FailedRun = SIZE_MAX - 2;
inline constexpr size_t ClashingMasks = SIZE_MAX - 1;
inline constexpr size_t UnboundRun = SIZE_MAX;

[[gnu::cold]] inline TnxStatus StatusOf(size_t count) {
    return count == UnboundRun      ? TNX_ERROR_UNBOUND
           : count == ClashingMasks ? TNX_ERROR_MASK_MISMATCH
                                    : TNX_ERROR_LENGTH_MISMATCH;
}

/// What a run is to the field that it belongs to.
enum class Role : uint32_t {
    /// Whatever the user has bound.
    Own,
    /// One block of several, or a Local's entities.
    Block,
    /// The first block of a ForEachBlock, whose stores and gathers the library compares.
    FirstBlock
};

/// It has no padding, and meets another without a call, so that compilers keep it in registers.
struct Run {
    size_t Count = UnboundRun;
    /// Those of its mask. They are null at Wide width, and may be at Scalar width.
    const uint32_t* Flags = nullptr;
    uint32_t Active = 0;
    Role Is = Role::Own;
    /// If a Where has narrowed it, that one's conditions, which then stand for the mask.
    const uint32_t* Narrowed = nullptr;

    [[nodiscard]] TNX_INLINE bool IsUsable() const { return Count < FailedRun; }
    [[nodiscard]] TNX_INLINE TnxMask Mask() const {
        return {Narrowed != nullptr ? Narrowed : Flags, Narrowed != nullptr ? 1 : Active};
    }

    /// Keeps `reason` as its length, unless it has a graver one.
    TNX_INLINE void Spoil(size_t reason) { Count = Count < reason ? reason : Count; }

    /// Spoils it unless `other`, of the width `W`, has its length and its mask before any
    /// narrowing. One entity may come from another walk.
    template <FieldWidth W> TNX_INLINE void Require(const Run& other) {
        if (Count != other.Count) [[unlikely]] {
            Spoil(other.IsUsable() ? FailedRun : other.Count);
        } else if (W == FieldWidth::WideMask && (Flags != other.Flags || Active != other.Active) &&
                   Count != 0) [[unlikely]] {
            Spoil(ClashingMasks);
        }
    }

    /// Becomes the run of an operation on it and `other`.
    template <FieldWidth W> TNX_INLINE void Meet(const Run& other) {
        Require<W>(other);
        if constexpr (W != FieldWidth::Wide) {
            Narrowed = Narrowed != nullptr ? Narrowed : other.Narrowed;
        }
        if (W == FieldWidth::Scalar && Flags == nullptr) {
            Flags = other.Flags;
            Active = other.Active;
        }
    }
};

} // namespace tnx::detail
