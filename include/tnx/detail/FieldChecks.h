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
template <FieldWidth W> struct Inspector : BlindVisitor {
    Run Span;
    bool LengthsDiffer = Span.Count >= UnboundRun;
    bool IsUnbound = false;
    bool MasksDiffer = false;
    bool HasNull = false;
    bool HasZeroRate = false;
    TnxStatus OfTables = TNX_OK;

    TNX_INLINE explicit Inspector(const Run& span) : Span(span) {}

    template <class T, FieldWidth Own> TNX_INLINE void Field(const Leaf<T, Own>& leaf) {
        LengthsDiffer |= leaf.Span.Count != Span.Count;
        IsUnbound |= leaf.Span.Count == UnboundRun;
        if constexpr (Own == FieldWidth::Scalar) {
            HasNull |= leaf.Data == nullptr;
            MasksDiffer |= leaf.Span.Outer != nullptr && !Span.IsWithin(leaf.Span);
        } else if constexpr (Own == FieldWidth::WideMask) {
            MasksDiffer |= !Span.IsWithin(leaf.Span);
        }
    }
    TNX_INLINE void Step(const SimStep& dt) { HasZeroRate |= dt.Hz() == 0; }
    TNX_INLINE void Gathers(TnxTable /*table*/, TnxStatus status) {
        OfTables = OfTables != TNX_OK ? OfTables : status;
    }

    template <class... Trees> TNX_INLINE bool Passes(const Trees&... trees) {
        (trees.Visit(*this), ...);
        return Succeeded(LengthsDiffer ? (IsUnbound ? TNX_ERROR_UNBOUND : TNX_ERROR_LENGTH_MISMATCH)
                         : HasZeroRate ? TNX_ERROR_ZERO_RATE
                         : HasNull     ? TNX_ERROR_NULL_POINTER
                         : MasksDiffer && Span.Count != 0 ? TNX_ERROR_MASK_MISMATCH
                                                          : OfTables);
    }
};

/// Finds the run of an expression: that of its field of width `W` with the narrowest mask.
template <FieldWidth W> struct RunFinder : BlindVisitor {
    Run Found;
    bool IsFound = false;

    template <class T, FieldWidth Own> TNX_INLINE void Field(const Leaf<T, Own>& leaf) {
        const bool isNarrower = Found.Mask.flags == nullptr
                                    ? leaf.Span.Mask.flags != nullptr
                                    : leaf.Span.Outer != nullptr && leaf.Span.IsWithin(Found);
        if (Own == W && (!IsFound || isNarrower)) {
            Found = leaf.Span;
            IsFound = true;
        }
    }
};

template <FieldWidth W, class Tree> TNX_INLINE Run RunOf([[maybe_unused]] const Tree& tree) {
    RunFinder<W> finder;
    if constexpr (!IsRefused<Tree>) {
        tree.Visit(finder);
    }
    return finder.Found;
}

/// One entity's value, or zero if the expression is refused.
template <class Tree> TNX_INLINE typename Tree::Type ValueOfOne(const Tree& tree) {
    if (Inspector<FieldWidth::Scalar>(RunOf<FieldWidth::Scalar>(tree)).Passes(tree)) [[likely]] {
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
