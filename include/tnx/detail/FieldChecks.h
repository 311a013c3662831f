// The checks that every field statement makes, at every width, before it writes anything.
#pragma once

#include <tnx/detail/FieldTree.h>

namespace tnx::detail {

/// Leaves an error for TakeFieldError. It counts as a saturation too, so that a program which only
/// watches that count cannot miss a statement that did nothing.
[[gnu::cold]] inline void RefuseStatement(TnxStatus status) {
    tnx_on_field_error(status);
    tnx_on_saturation(1);
}

/// Whether `status` is TNX_OK. If not, the statement is refused.
TNX_INLINE bool Succeeded(TnxStatus status) {
    if (status != TNX_OK) [[unlikely]] {
        RefuseStatement(status);
    }
    return status == TNX_OK;
}

/// Compares the operands of a statement with its run. The library checks a run's arrays themselves.
class Inspector : public BlindVisitor {
public:
    TNX_INLINE explicit Inspector(const Run& span) : m_Span(span) {}

    template <class... Trees> TNX_INLINE bool Passes(const Trees&... trees) {
        (trees.Visit(*this), ...);
        (Compare(trees), ...);
        return Succeeded(m_Span.IsUsable() ? m_Status : StatusOf(m_Span.Count));
    }

    template <class T, FieldWidth W> TNX_INLINE void Field(const Leaf<T, W>& leaf) {
        Note(W == FieldWidth::Scalar && leaf.Data == nullptr ? TNX_ERROR_NULL_POINTER : TNX_OK);
    }
    TNX_INLINE void Step(const SimStep& dt) { Note(dt.Hz() == 0 ? TNX_ERROR_ZERO_RATE : TNX_OK); }
    TNX_INLINE void Gathers(TnxTable /*table*/, TnxStatus status) { Note(status); }

private:
    TNX_INLINE void Note(TnxStatus status) { m_Status = status != TNX_OK ? status : m_Status; }

    template <class Tree> TNX_INLINE void Compare([[maybe_unused]] const Tree& tree) {
        if constexpr (IsSpanned<Tree>) {
            m_Span.Require<Tree::Width>(tree.Span);
            // The target decides which entities take part, which a narrowed operand would hide.
            if (tree.Span.Narrowed != nullptr && m_Span.Narrowed == nullptr) [[unlikely]] {
                m_Span.Spoil(ClashingMasks);
            }
        }
    }

    Run m_Span;
    TnxStatus m_Status = TNX_OK;
};

/// One entity's value, or zero if the expression is refused.
template <class Tree> TNX_INLINE typename Tree::Type ValueOfOne(const Tree& tree) {
    if (Inspector(tree.Span).Passes(tree)) [[likely]] {
        return tree.At(0, true);
    }
    return {};
}

/// Whether two arrays of 32-bit elements share a byte. Neither is empty.
TNX_INLINE bool Overlap(const void* a, size_t aCount, const void* b, size_t bCount) {
    const uintptr_t gap = reinterpret_cast<uintptr_t>(a) - reinterpret_cast<uintptr_t>(b);
    return gap + aCount * 4 - 1 < (aCount + bCount) * 4 - 1;
}

/// Refuses a gather from what the statement writes, or from what the same update does.
template <size_t N> struct GatherInspector : BlindVisitor {
    const void* Written[N];
    Run Span;
    bool Clashes = false;

    TNX_INLINE void Gathers(TnxTable table, TnxStatus /*status*/) {
        for (const void* const written : Written) {
            Clashes |= table.length != 0 && Span.Count != 0 &&
                       Overlap(written, Span.Count, table.elements, table.length);
        }
        if (Span.Is == Role::FirstBlock) [[unlikely]] {
            Clashes |= tnx_field_watch_gather(table.elements, table.length * 4) != TNX_OK;
        }
    }
};

} // namespace tnx::detail
