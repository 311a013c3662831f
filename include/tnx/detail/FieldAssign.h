// Stores a field expression: checks it, then picks a loop or a fused kernel.
#pragma once

#include <tnx/detail/FieldTree.h>

namespace tnx::detail {

/// Visits every operand of a statement before anything is written, and keeps the first problem.
struct Inspector {
    Run Span;
    /// The arrays that the statement writes; null where it writes fewer.
    const void* Written[3];
    TnxStatus Status = TNX_OK;

    TNX_INLINE void Require(bool holds, TnxStatus otherwise) { Status = Status == TNX_OK && !holds ? otherwise : Status; }

    TNX_INLINE void Array(const void* data) {
        const auto address = reinterpret_cast<uintptr_t>(data);
        Require(address != 0 || Span.Count == 0, TNX_ERROR_NULL_POINTER);
        for (const void* output : Written) {
            const auto start = reinterpret_cast<uintptr_t>(output);
            const uintptr_t gap = address < start ? start - address : address - start;
            Require(output == nullptr || gap == 0 || gap / sizeof(int32_t) >= Span.Count, TNX_ERROR_OVERLAP);
        }
    }

    template <class T, FieldWidth W> TNX_INLINE void operator()(const Leaf<T, W>& leaf) {
        Require(leaf.Span.Count == Span.Count && Span.Count != FailedRun, TNX_ERROR_LENGTH_MISMATCH);
        Require(Span.Count <= PTRDIFF_MAX / sizeof(T), TNX_ERROR_TOO_LONG);
        Array(leaf.Data);
        if constexpr (W == FieldWidth::WideMask) {
            Require(leaf.Span.Mask.flags == Span.Mask.flags && leaf.Span.Mask.active == Span.Mask.active, TNX_ERROR_MASK_MISMATCH);
            Array(Span.Mask.flags);
        }
    }

    TNX_INLINE void operator()(SimStep dt) { Require(dt.Hz() != 0, TNX_ERROR_ZERO_RATE); }

    /// Whether the statement may run. If not, the error is left for TakeFieldError.
    template <class... Trees> TNX_INLINE bool Passes(const Trees&... trees) {
        (trees.Visit(*this), ...);
        Out32::Report(Status);
        return Status == TNX_OK;
    }
};

/// Finds the run of an expression: that of its first field of width `W`.
template <FieldWidth W> struct RunFinder {
    std::optional<Run> Found;

    template <class T> void operator()(const Leaf<T, W>& leaf) { Found = Found.value_or(leaf.Span); }
    template <class Other> void operator()(const Other& /*other*/) {}
};

template <FieldWidth W> inline constexpr unsigned WidthBit = 1U << static_cast<unsigned>(W);

/// The fields of `Tree` fit a statement of width `W`. A masked one may also read unmasked fields.
template <class Tree, FieldWidth W>
concept FitsWidth = (Tree::Widths & ~(WidthBit<W> | (W == FieldWidth::WideMask ? WidthBit<FieldWidth::Wide> : 0))) == 0;

/// The float loop. Every element is independent, as the inspector has shown; saying so, and making
/// the length a multiple of 16, lets compilers vectorize it at -O2.
template <bool Masked, class T, class Tree> TNX_INLINE void StoreEach(T* out, Run span, const Tree& tree) {
    const auto store = [=](size_t i) TNX_INLINE_LAMBDA {
        const bool active = !Masked || (span.Mask.flags[i] & span.Mask.active) != 0;
        if constexpr (Masked && Tree::MayCount) {
            // A fixed-point part would count in idle slots.
            if (active) {
                out[i] = tree.At(i, true);
            }
        } else {
            out[i] = Masked ? Select<T>(active, tree.At(i, active), out[i]) : tree.At(i, true);
        }
    };
    const size_t bulk = span.Count / 16 * 16;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#elif defined(_MSC_VER) && !defined(__clang__)
#pragma loop(ivdep)
#endif
    for (size_t i = 0; i < bulk; ++i) {
        store(i);
    }
    for (size_t i = bulk; i < span.Count; ++i) {
        store(i);
    }
}

// Fused forms of `field = field + ...` and `field = field - ...`. Each returns whether it applied.

template <class K, class Tree> bool Fuse(Out<K> /*out*/, const Tree& /*tree*/, const Window& /*window*/, Tile& /*spare*/) { return false; }

template <class T, FieldWidth W, class K> bool IsOutput(const Leaf<T, W>& leaf, Out<K> out, const Window& window) { return RawArray(leaf.Data + window.Start) == out.Data; }

/// `pos += rate * dt`.
template <Narrow K, class T, FieldWidth W, class Rate> requires Same<StorageOf<typename Rate::Type>, K>
bool Fuse(Out<K> out, const Node<AddOp, Leaf<T, W>, Node<MulOp, Rate, Constant<SimStep>>>& sum, const Window& window, Tile& spare) {
    if (!IsOutput(Child<0>(sum), out, window)) {
        return false;
    }
    const SimStep dt = Child<1>(Child<1>(sum)).Value;
    out.Run(tnx_field_integrate, Child<0>(Child<1>(sum)).Evaluate(window, spare).Data, dt.Hz(), dt.Tick());
    return true;
}

template <class Tree> concept Of32 = Same<StorageOf<typename Tree::Type>, Fixed32>;

/// `pos += a * k`.
template <class T, FieldWidth W, Of32 A, class F> requires Of32<Constant<F>>
bool Fuse(Out32 out, const Node<AddOp, Leaf<T, W>, Node<MulOp, A, Constant<F>>>& sum, const Window& window, Tile& spare) {
    if (!IsOutput(Child<0>(sum), out, window)) {
        return false;
    }
    out.Run(tnx_field_add_scaled, Child<0>(Child<1>(sum)).Evaluate(window, spare).Data, BitCast<int32_t>(Child<1>(Child<1>(sum)).Value));
    return true;
}

/// `vel -= vel * k * dt`.
template <class T, FieldWidth W, class F> requires Of32<Constant<F>>
bool Fuse(Out32 out, const Node<SubOp, Leaf<T, W>, Node<MulOp, Node<MulOp, Leaf<T, W>, Constant<F>>, Constant<SimStep>>>& difference, const Window& window, Tile& /*spare*/) {
    const auto& rate = Child<0>(Child<1>(difference));
    if (!IsOutput(Child<0>(difference), out, window) || !IsOutput(Child<0>(rate), out, window)) {
        return false;
    }
    const SimStep dt = Child<1>(Child<1>(difference)).Value;
    out.Run(tnx_field_damp, BitCast<int32_t>(Child<1>(rate).Value), dt.Hz(), dt.Tick());
    return true;
}

template <class T, class Tree> void StoreTiles(T* out, Run span, const Tree& tree) {
    for (size_t start = 0; start < span.Count; start += FieldTile) {
        const TnxMask mask{span.Mask.flags != nullptr ? span.Mask.flags + start : nullptr, span.Mask.active};
        const Window window{start, span.Count - start < FieldTile ? span.Count - start : FieldTile, mask.flags != nullptr ? &mask : nullptr};
        Tile spare;
        if (!Fuse(Out<StorageOf<T>>{RawArray(out + start), window.Count, window.Mask}, tree, window, spare)) {
            tree.Into(RawArray(out + start), window, spare);
        }
    }
}

/// `tree` as a node that gives a `T`.
template <class T, class Tree> TNX_INLINE auto Converted(const Tree& tree) {
    if constexpr (!IsLeaf<Tree> && !IsConstant<Tree> && std::is_base_of_v<T, typename Tree::Type>) {
        return tree;
    } else {
        return MakeNode<ConvertOp<T>>(tree);
    }
}

/// Returns whether the statement passed its checks.
template <class T, FieldWidth W, class Tree> TNX_INLINE bool Assign(T* out, Run span, const Tree& source) {
    static_assert(FitsWidth<Tree, W>, "the fields in one statement must have one FieldWidth");
    const auto tree = Converted<T>(source);
    if constexpr (W == FieldWidth::Scalar) {
        *out = tree.At(0, true);
    } else if (!Inspector{span, {out}}.Passes(Leaf<T, W>{out, span}, tree)) {
        return false;
    } else if constexpr (decltype(tree)::HasFloats) {
        StoreEach<W == FieldWidth::WideMask>(out, span, tree);
    } else {
        StoreTiles(out, span, tree);
    }
    return true;
}

} // namespace tnx::detail
