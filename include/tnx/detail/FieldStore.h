// Stores a field expression. In fixed point a run is one call of the library, with the program that
// tracing the expression gave. One entity, and float mode, are inline code.
#pragma once

#include <tnx/detail/FieldMarks.h>
#include <tnx/detail/FieldOperands.h>
#include <tnx/detail/FieldStatement.h>
#ifdef TNX_AUDIT
#include <tnx/audit/Fields.h>
#endif

namespace tnx::detail {

/// Calls `each(i)` for elements that are independent, as the checks have shown. Saying so, and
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

/// Stores entity `i`'s results if it is active.
template <class V, FieldWidth W, class Tree>
TNX_INLINE void StoreOne(const Outputs<V, W>& out, const Tree& tree, size_t i, bool active) {
    // Not const: gcc would keep them in memory, and leave the loop scalar.
    auto results = CastOp<ValueFor<V>>::Apply(tree.At(i, active));
    WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
        PartOf<V> values[] = {Unwrapped(Part<I>(results))...};
        if constexpr (W == FieldWidth::WideMask) {
            ((out.Data(I)[i] = Pick(active, values[I], out.Data(I)[i])), ...);
        } else {
            ((out.Data(I)[i] = values[I]), ...);
        }
    });
}

/// Whether a statement is plainly sound, as nearly all are. If this cannot tell, the library
/// decides.
template <size_t Written, size_t Fields>
TNX_INLINE bool IsPlainlySound(int32_t* const* arrays, size_t count, const TnxMask* mask) {
    return WithIndices<Fields>([&]<size_t... I>() TNX_INLINE_LAMBDA {
        const auto isClear = [&](size_t o) TNX_INLINE_LAMBDA {
            const auto isApart = [&](const void* array, bool mayBeSame) TNX_INLINE_LAMBDA {
                return (mayBeSame && array == arrays[o]) ||
                       !Overlap(array, count, arrays[o], count);
            };
            return ((I <= o || isApart(arrays[I], I >= Written)) && ...) &&
                   (mask == nullptr || isApart(mask->flags, Written == 1));
        };
        const auto address = [](const void* array) { return reinterpret_cast<uintptr_t>(array); };
        return count - 1 < FieldTile && ((address(arrays[I]) | ...) & 3) == 0 &&
               ((arrays[I] != nullptr) && ...) &&
               (mask == nullptr || (mask->flags != nullptr && address(mask->flags) % 4 == 0)) &&
               ((I >= Written || isClear(I)) && ...);
    });
}

/// The loop of the float mode, of short runs, and of the rare statement that fits no program.
template <class V, FieldWidth W, class Tree>
TNX_INLINE bool StoreEach(const Outputs<V, W> out, const Tree tree, int32_t* const* arrays) {
    constexpr size_t fields = SizeOf<V> + Tree::Has.Fields;
    const Run span = out.Span;
    const TnxMask chosen = span.Mask();
    if (!IsPlainlySound<SizeOf<V>, fields>(arrays, span.Count,
                                           W == FieldWidth::WideMask ? &chosen : nullptr)) {
        // Copies, so that only this path needs them in memory.
        Several<int32_t*, fields> copies;
        std::memcpy(static_cast<void*>(&copies), static_cast<const void*>(arrays), sizeof copies);
        const TnxMask mask = chosen;
        // The library refuses such a length too, but gcc would warn about the loop over it.
        if (!Succeeded(tnx_field_check(copies.At, SizeOf<V>, fields, span.Count,
                                       W == FieldWidth::WideMask ? &mask : nullptr)) ||
            span.Count > SIZE_MAX / sizeof(int32_t)) {
            return false;
        }
    }
    constexpr bool vectorizes = Tree::Has.HasFloats && !Tree::Has.MayCount TNX_IF_AUDITED(&&false);
    const auto each = [=](size_t i) TNX_INLINE_LAMBDA {
        const bool active = W != FieldWidth::WideMask || IsActive(chosen, i);
        if constexpr (vectorizes) {
            StoreOne(out, tree, i, active);
        } else if (active) {
            StoreOne(out, tree, i, true);
        }
    };
    if constexpr (vectorizes) {
        Vectorized(span.Count, each);
    } else {
#ifdef TNX_AUDIT
        audit::ForEachEntity(span.Count, each);
#else
        for (size_t i = 0; i < span.Count; ++i) {
            each(i);
        }
#endif
    }
    return true;
}

template <class V, FieldWidth W, class Tree>
TNX_INLINE bool StoreRun(const Outputs<V, W>& out, const Tree& tree) {
    Arguments<SizeOf<V> + Tree::Has.Fields, Tree::Has.Sources, Tree::Has.Tables> arguments;
    out.Visit(arguments);
    tree.Visit(arguments);
    if constexpr (!Tree::Has.HasFloats && !FloatValue<V>) {
        using Program = Statement<V, Tree>;
        const auto constants = Program::Constants(arguments);
        if (out.Span.Count > ShortRun &&
            arguments.FitProgram TNX_IF_AUDITED(&&!audit::MeasuresStatement())) {
            const TnxMask mask = out.Span.Mask();
            return Succeeded(
                TNX_COUNTED(Program::Call(arguments, constants.At, out.Span.Count,
                                          W == FieldWidth::WideMask ? &mask : nullptr)));
        }
    }
    return StoreEach(out, tree, arguments.Arrays);
}

template <class V, class Tree>
TNX_INLINE bool StoreRun(const Outputs<V, FieldWidth::Scalar>& out, const Tree& tree) {
    bool overlap = false;
    for (size_t i = 0; i < SizeOf<V>; ++i) {
        for (size_t j = 0; j < i; ++j) {
            overlap |= out.Data(i) == out.Data(j);
        }
    }
    if (!Succeeded(overlap ? TNX_ERROR_OVERLAP : TNX_OK)) {
        return false;
    }
    if (const TnxMask mask = out.Span.Mask(); mask.flags == nullptr || IsActive(mask, 0)) {
        StoreOne(out, tree, 0, true);
    }
    return true;
}

/// Whether the statement gathers from nothing that it, or the rest of its update, writes.
template <class V, FieldWidth W, class Tree>
TNX_INLINE bool GathersSafely(const Outputs<V, W>& out, [[maybe_unused]] const Tree& tree) {
    bool clashes = false;
    if constexpr (Tree::Has.Tables > 0) {
        auto inspector = WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
            return GatherInspector<SizeOf<V>>{{}, {out.Data(I)...}, out.Span};
        });
        tree.Visit(inspector);
        clashes = inspector.Clashes;
    }
    if (out.Span.Is == Role::FirstBlock && !out.AreScratch) [[unlikely]] {
        WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
            ((clashes |= tnx_field_watch_store(out.Data(I)) != TNX_OK), ...);
        });
    }
    return Succeeded(clashes ? TNX_ERROR_GATHERS_WRITTEN : TNX_OK);
}

/// Runs a statement that has passed its checks, and leaves its marks.
template <class V, FieldWidth W, class Tree>
TNX_INLINE bool StoreAndMark(const Outputs<V, W>& out, const Tree& tree) {
    const size_t count = out.Span.Count;
    TnxMask written = out.Span.Mask();
    if (W != FieldWidth::Wide && out.AreScratch) {
        // A mask may change, so a Local's idle elements need the same value at every width.
        WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
            (std::memset(static_cast<void*>(out.Data(I)), 0,
                         W == FieldWidth::Scalar ? 4 : (count < FieldTile ? count : FieldTile) * 4),
             ...);
        });
    }
    // A statement on flags may change its own mask.
    constexpr size_t room = Integer<V> && W == FieldWidth::WideMask ? FieldTile : 1;
    uint32_t before[room];
    if (Integer<V> && out.Marked[0].Flags != nullptr && count != 0 &&
        static_cast<const void*>(out.Data(0)) == written.flags && written.flags != nullptr) {
        if (count > room) {
            return Succeeded(TNX_ERROR_RUN_TOO_LONG);
        }
        written.flags = static_cast<uint32_t*>(std::memcpy(before, written.flags, count * 4));
    }
    if (!StoreRun(out, tree)) {
        return false;
    }
    WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
        const auto mark = [&](size_t i) TNX_INLINE_LAMBDA {
            if (out.Marked[i].Flags != nullptr && (i == 0 || out.Marked[i] != out.Marked[0])) {
                if constexpr (W != FieldWidth::Scalar) {
                    MarkRun(out.Marked[i], count, written);
                } else if (written.flags == nullptr || IsActive(written, 0)) {
                    *out.Marked[i].Flags |= out.Marked[i].Bits;
                }
            }
        };
        (mark(I), ...);
    });
    return true;
}

template <class V, FieldWidth W, class Tree>
TNX_INLINE bool CheckAndStore(const Outputs<V, W>& out, const Tree& tree) {
    return Inspector(out.Span).Passes(out, tree) && GathersSafely(out, tree) &&
           StoreAndMark(out, tree);
}
/// For a tree that has to be in memory anyway. Apart from its caller, it is quicker to compile.
template <class V, FieldWidth W, class Tree>
[[gnu::noinline]] bool CheckAndStoreApart(const Outputs<V, W>& out, const Tree& tree) {
    return CheckAndStore(out, tree);
}

/// Whether `From` may be stored in fields of `V`. If not, it says why.
template <class V, class From> consteval bool CanStore() {
    using Value = QuantityOf<From>;
    constexpr bool losesRate = Unstored<From> && !Group<From>;
    constexpr bool isAngle = Same<V, Angle> && IsNumber<Value>;
    constexpr bool isWhole = Integer<V> && IsNumber<Value>;
    constexpr bool converts =
        Becomes<Value, ValueFor<V>> && (!IsNumber<PartOf<From>> || sizeof(PartOf<From>) == 4);
    static_assert(!losesRate, "a per-tick value loses its rate in a field: store the rate and "
                              "multiply by dt later, or round with Convert<SimFloat>(...)");
    static_assert(losesRate || !isAngle,
                  "an Angle field takes no radians: for a direction use Angle::Atan2(y, x)");
    static_assert(losesRate || !isWhole,
                  "an integer field takes no fractions: use (...).ToInt() or (...).RoundToInt()");
    static_assert(losesRate || isAngle || isWhole || converts,
                  "this field has another type: use Convert<T>(...), or Choose for a condition");
    return !losesRate && converts;
}

/// Runs a statement, and returns whether it passed its checks. Inlined, most of them fold away.
template <class V, FieldWidth W, class Tree>
TNX_INLINE bool Store([[maybe_unused]] const Outputs<V, W>& out,
                      [[maybe_unused]] const Tree& tree) {
    // A masked statement may also read unmasked fields.
    constexpr unsigned allowed =
        WidthBit<W> | (W == FieldWidth::WideMask ? WidthBit<FieldWidth::Wide> : 0);
    constexpr bool fits = (Tree::Has.Widths & ~allowed) == 0;
    static_assert(fits, "the fields in one statement must have one FieldWidth");
    // NOLINTBEGIN(bugprone-branch-clone): CanStore must not add a second error
    if constexpr (IsRefused<Tree> || !fits) {
        return false;
    } else if constexpr (Integer<V> && IsLoose<Tree>) {
        return Store(out, Tightened<ValueFor<V>>(tree));
    } else if constexpr (!CanStore<V, typename Tree::Type>()) {
        return false;
    } else if constexpr (Tree::Has.Loans > 0 && W != FieldWidth::Scalar) {
        return CheckAndStoreApart(out, tree);
    } else {
        return CheckAndStore(out, tree);
    }
    // NOLINTEND(bugprone-branch-clone)
}

} // namespace tnx::detail
