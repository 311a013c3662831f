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
template <FieldWidth W> struct Inspector {
    Run Span;
    bool LengthsDiffer = Span.Count == FailedRun;
    bool MasksDiffer = false;
    bool HasNull = false;
    bool HasZeroRate = false;

    template <class T, FieldWidth Own> TNX_INLINE void Field(const Leaf<T, Own>& leaf) {
        LengthsDiffer |= leaf.Span.Count != Span.Count;
        if constexpr (Own == FieldWidth::Scalar) {
            HasNull |= leaf.Data == nullptr;
        } else if constexpr (Own == FieldWidth::WideMask) {
            MasksDiffer |= leaf.Span.Mask.flags != Span.Mask.flags;
            MasksDiffer |= leaf.Span.Mask.active != Span.Mask.active;
        }
    }
    template <class T> TNX_INLINE void Number(const T& /*number*/) {}
    TNX_INLINE void Step(const SimStep& dt) { HasZeroRate |= dt.Hz() == 0; }

    template <class... Trees> TNX_INLINE bool Passes(const Trees&... trees) {
        (trees.Visit(*this), ...);
        return Succeeded(LengthsDiffer                    ? TNX_ERROR_LENGTH_MISMATCH
                         : HasZeroRate                    ? TNX_ERROR_ZERO_RATE
                         : HasNull                        ? TNX_ERROR_NULL_POINTER
                         : MasksDiffer && Span.Count != 0 ? TNX_ERROR_MASK_MISMATCH
                                                          : TNX_OK);
    }
};

/// One entity's value, or zero if the expression is refused.
template <class Tree> TNX_INLINE typename Tree::Type ValueOfOne(const Tree& tree) {
    if (Inspector<FieldWidth::Scalar>{{1, {}}}.Passes(tree)) [[likely]] {
        return tree.At(0, true);
    }
    return {};
}

} // namespace tnx::detail
