// Stores a field expression: checks it, then picks a loop or a fused kernel.
#pragma once

#include <tnx/detail/FieldTree.h>

namespace tnx::detail {

/// Decides on a statement whose inspection found these `problems`, and reports the one that
/// matters.
inline bool Excused(uint32_t problems, size_t count) {
    const auto has = [problems](TnxError error) { return (problems >> error & 1) != 0; };
    if (count == FailedRun || has(TNX_ERROR_LENGTH_MISMATCH)) {
        tnx_on_field_error(TNX_ERROR_LENGTH_MISMATCH);
    } else if (count > PTRDIFF_MAX / sizeof(int32_t)) {
        tnx_on_field_error(TNX_ERROR_TOO_LONG);
    } else if (has(TNX_ERROR_ZERO_RATE)) {
        tnx_on_field_error(TNX_ERROR_ZERO_RATE);
    } else if (count == 0) {
        return true; // empty arrays may lie anywhere
    } else if (has(TNX_ERROR_NULL_POINTER)) {
        tnx_on_field_error(TNX_ERROR_NULL_POINTER);
    } else {
        tnx_on_field_error(has(TNX_ERROR_OVERLAP) ? TNX_ERROR_OVERLAP : TNX_ERROR_MASK_MISMATCH);
    }
    return false;
}

/// Visits every operand of a statement that writes `N` arrays, before anything is written.
template <size_t N> struct Inspector {
    Run Span;
    const void* Written[N > 0 ? N : 1];
    /// One bit for each status, so that checking needs no branches.
    uint32_t Problems = 0;

    TNX_INLINE void Refuse(bool refused, TnxError error) {
        Problems |= static_cast<uint32_t>(refused) << error;
    }

    TNX_INLINE void Array(const void* data) {
        const auto address = reinterpret_cast<uintptr_t>(data);
        const uintptr_t reach = Span.Count * sizeof(int32_t) - 1;
        Refuse(address == 0, TNX_ERROR_NULL_POINTER);
        for (size_t i = 0; i != N; ++i) {
            const uintptr_t gap = address - reinterpret_cast<uintptr_t>(Written[i]);
            Refuse((gap != 0) & (gap + reach <= 2 * reach), TNX_ERROR_OVERLAP);
        }
    }

    template <class T, FieldWidth W> TNX_INLINE void operator()(const Leaf<T, W>& leaf) {
        Refuse(leaf.Span.Count != Span.Count, TNX_ERROR_LENGTH_MISMATCH);
        Array(leaf.Data);
        if constexpr (W == FieldWidth::WideMask) {
            Refuse((leaf.Span.Mask.flags != Span.Mask.flags) |
                       (leaf.Span.Mask.active != Span.Mask.active),
                   TNX_ERROR_MASK_MISMATCH);
            Array(Span.Mask.flags);
        }
    }

    TNX_INLINE void operator()(const SimStep& dt) { Refuse(dt.Hz() == 0, TNX_ERROR_ZERO_RATE); }

    /// Whether the statement may run. If not, the error is left for TakeFieldError.
    template <class... Trees> TNX_INLINE bool Passes(const Trees&... trees) {
        (trees.Visit(*this), ...);
        if (Problems == 0 && Span.Count <= PTRDIFF_MAX / sizeof(int32_t)) [[likely]] {
            return true;
        }
        return Excused(Problems, Span.Count) && Span.Count == 0;
    }
};

/// Finds the run of an expression: that of its first field of width `W`.
template <FieldWidth W> struct RunFinder {
    std::optional<Run> Found;

    template <class T> void operator()(const Leaf<T, W>& leaf) {
        Found = Found.value_or(leaf.Span);
    }
    template <class Other> void operator()(const Other& /*other*/) {}
};

template <FieldWidth W> inline constexpr unsigned WidthBit = 1U << static_cast<unsigned>(W);

/// The fields of `Tree` fit a statement of width `W`. A masked one may also read unmasked fields.
template <class Tree, FieldWidth W>
concept FitsWidth =
    (Tree::Widths &
     ~(WidthBit<W> | (W == FieldWidth::WideMask ? WidthBit<FieldWidth::Wide> : 0))) == 0;

/// Calls `each(i)` for elements that are independent, as the inspector has shown. Saying so, and
/// making the length a multiple of 16, lets compilers vectorize the loop at -O2.
template <class Each> TNX_INLINE void Vectorized(size_t count, Each each) {
    const size_t bulk = count / 16 * 16;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#pragma GCC unroll 2
#elif defined(_MSC_VER) && !defined(__clang__)
#pragma loop(ivdep)
#endif
    for (size_t i = 0; i < bulk; ++i) {
        each(i);
    }
    for (size_t i = 0; i < count % 16; ++i) {
        each(bulk + i);
    }
}

/// The loop of the float mode.
template <bool Masked, class T, class Tree>
TNX_INLINE void StoreEach(T* out, Run span, const Tree& tree) {
    Vectorized(span.Count, [=](size_t i) TNX_INLINE_LAMBDA {
        const bool active = !Masked || IsActive(span.Mask, i);
        if constexpr (Masked && !Tree::MayCount) {
            out[i] = Select<T>(active, tree.At(i, active), out[i]);
        } else if (active) {
            out[i] = tree.At(i, true); // a fixed-point part would count in idle slots
        }
    });
}

// Fused forms of `field = field + ...` and `field = field - ...`. Each returns whether it applied.

template <class K, class Tree>
bool Fuse(Out<K> /*out*/, const Tree& /*tree*/, const Window& /*window*/, Tile& /*spare*/) {
    return false;
}

template <class T, FieldWidth W, class K>
bool IsOutput(const Leaf<T, W>& leaf, Out<K> out, const Window& window) {
    return RawArray(leaf.Data + window.Start) == out.Data;
}

/// `pos += rate * dt`.
template <Narrow K, class T, FieldWidth W, class Rate>
    requires Same<StorageOf<typename Rate::Type>, K>
bool Fuse(Out<K> out, const Node<AddOp, Leaf<T, W>, Node<MulOp, Rate, Constant<SimStep>>>& sum,
          const Window& window, Tile& spare) {
    if (!IsOutput(Child<0>(sum), out, window)) {
        return false;
    }
    const SimStep& dt = Child<1>(Child<1>(sum)).Value;
    out.Run(tnx_field_integrate, Child<0>(Child<1>(sum)).Evaluate(window, spare).Data, dt.Hz(),
            dt.Tick());
    return true;
}

template <class Tree> concept Of32 = Same<StorageOf<typename Tree::Type>, Fixed32>;

/// `pos += a * k`.
template <class T, FieldWidth W, Of32 A, class F>
    requires Of32<Constant<F>>
bool Fuse(Out32 out, const Node<AddOp, Leaf<T, W>, Node<MulOp, A, Constant<F>>>& sum,
          const Window& window, Tile& spare) {
    if (!IsOutput(Child<0>(sum), out, window)) {
        return false;
    }
    out.Run(tnx_field_add_scaled, Child<0>(Child<1>(sum)).Evaluate(window, spare).Data,
            BitCast<int32_t>(Child<1>(Child<1>(sum)).Value));
    return true;
}

/// `vel -= vel * k * dt`.
template <class T, FieldWidth W, class F>
    requires Of32<Constant<F>>
bool Fuse(
    Out32 out,
    const Node<SubOp, Leaf<T, W>,
               Node<MulOp, Node<MulOp, Leaf<T, W>, Constant<F>>, Constant<SimStep>>>& difference,
    const Window& window, Tile& /*spare*/) {
    const auto& rate = Child<0>(Child<1>(difference));
    if (!IsOutput(Child<0>(difference), out, window) || !IsOutput(Child<0>(rate), out, window)) {
        return false;
    }
    const SimStep& dt = Child<1>(Child<1>(difference)).Value;
    out.Run(tnx_field_damp, BitCast<int32_t>(Child<1>(rate).Value), dt.Hz(), dt.Tick());
    return true;
}

template <bool Masked, class T, class Tree>
TNX_INLINE void StoreTiles(T* out, Run span, const Tree& tree) {
    for (size_t start = 0; start < span.Count; start += FieldTile) {
        const TnxMask mask{Masked ? span.Mask.flags + start : nullptr, span.Mask.active};
        const Window window{start, span.Count - start < FieldTile ? span.Count - start : FieldTile,
                            Masked ? &mask : nullptr};
        Tile spare;
        if (!Fuse(Out<StorageOf<T>>{RawArray(out + start), window.Count, window.Mask}, tree, window,
                  spare)) {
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

/// A function of its own, so that an update does not hold the tiles of all its statements at once.
template <bool Masked, class T, class Tree>
inline void StoreRun(T* out, const Run& span, const Tree& tree) {
    if constexpr (Tree::HasFloats) {
        StoreEach<Masked>(out, span, tree);
    } else {
        StoreTiles<Masked>(out, span, tree);
    }
}

/// Returns whether the statement passed its checks. Inlined, most of them fold away.
template <class T, FieldWidth W, class Tree>
TNX_INLINE bool AssignRun(T* out, Run span, const Tree& tree) {
    if (!Inspector<1>{span, {out}}.Passes(Leaf<T, W>{out, span}, tree)) {
        return false;
    }
    StoreRun<W == FieldWidth::WideMask>(out, span, tree);
    return true;
}

template <class T, FieldWidth W, class Tree>
TNX_INLINE bool Assign(T* out, [[maybe_unused]] Run span, const Tree& source) {
    static_assert(FitsWidth<Tree, W>, "the fields in one statement must have one FieldWidth");
    if constexpr (W == FieldWidth::Scalar) {
        *out = Converted<T>(source).At(0, true);
        return true;
    } else {
        return AssignRun<T, W>(out, span, Converted<T>(source));
    }
}

} // namespace tnx::detail
