// Stores a field expression. In fixed point a run is one call of the library, with the program that
// tracing the expression gave. One entity, and float mode, are inline code.
#pragma once

#include <tnx/detail/Active.h>
#include <tnx/detail/FieldChecks.h>
#include <tnx/detail/FieldOps.h>
#include <tnx/detail/FieldShortcut.h>

namespace tnx::detail {

/// The `N` fields that a statement writes.
template <class T, FieldWidth W, size_t N> struct Outputs {
    Leaf<T, W> At[N];
    /// They are a new Local's, whose idle elements may take any value.
    bool AreScratch = false;

    [[nodiscard]] TNX_INLINE T* Data(size_t i) const { return const_cast<T*>(At[i].Data); }
    [[nodiscard]] TNX_INLINE const TnxMask* Mask() const {
        return W == FieldWidth::WideMask ? &At[0].Span.Mask : nullptr;
    }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        [&]<size_t... I>(std::index_sequence<I...>)
            TNX_INLINE_LAMBDA { (At[I].Visit(visitor), ...); }(std::make_index_sequence<N>());
    }
};

/// Result number `i` of an operation with one result or with several.
template <class T> TNX_INLINE constexpr T ResultOf(const T& result, size_t /*i*/) { return result; }
template <class T, size_t N>
TNX_INLINE constexpr const T& ResultOf(const Several<T, N>& results, size_t i) {
    return results.At[i];
}

/// The run-time operands of a statement, in the order in which tracing numbered them.
template <size_t Fields, size_t Sources> struct Arguments {
    int32_t* Arrays[Fields];
    int64_t Numbers[1 + Sources] = {};
    uint32_t Hz = 0;
    uint64_t Tick = 0;
    /// A program has one step, and integers that fit the numbers beside them.
    bool FitProgram = true;
    size_t ArrayCount = 0;
    size_t NumberCount = ProgramBuilder::HzSource + 1;

    template <class T, FieldWidth W> TNX_INLINE void Field(const Leaf<T, W>& leaf) {
        Arrays[ArrayCount++] = RawArray(const_cast<T*>(leaf.Data));
    }
    template <class T> TNX_INLINE void Number(const T& number) {
        if constexpr (Integer<T>) {
            Numbers[NumberCount++] = Operand(number);
        } else {
            Numbers[NumberCount++] = BitCast<int32_t>(number);
        }
    }
    TNX_INLINE void Step(const SimStep& dt) {
        FitProgram &= dt.Ticks() == 1 && (Hz == 0 || (Hz == dt.Hz() && Tick == dt.Tick()));
        Numbers[ProgramBuilder::HzSource] = Hz = dt.Hz();
        Tick = dt.Tick();
    }
    template <ConstantRecipe Recipe> TNX_INLINE int32_t Constant() {
        if constexpr (Recipe.Source == ConstantRecipe::NoSource) {
            return Recipe.Scale;
        } else {
            const int64_t number = Numbers[Recipe.Source];
            FitProgram &= number >= INT32_MIN / Recipe.Scale && number <= INT32_MAX / Recipe.Scale;
            return static_cast<int32_t>(static_cast<uint64_t>(number) * Recipe.Scale);
        }
    }
};

template <class T, size_t N, class Tree> consteval CompiledProgram Compile() {
    ProgramBuilder program(static_cast<int>(N));
    const auto results = Tree::Trace(program);
    int values[N] = {};
    for (size_t i = 0; i < N; ++i) {
        values[i] = CastOp<T>::Apply(Opened<false>(ResultOf(results, i))).In(program);
    }
    return program.Finish(values, static_cast<int>(N));
}

/// A statement's program, cut to its length.
template <class T, size_t N, class Tree> struct ProgramOf {
    static constexpr CompiledProgram Compiled = Compile<T, N, Tree>();
    static constexpr auto Length = static_cast<size_t>(Compiled.Length);
    static constexpr auto Code = [] {
        Several<TnxInstruction, Length> code{};
        for (size_t i = 0; i < Length; ++i) {
            code.At[i] = Compiled.Code[i];
        }
        return code;
    }();
    template <bool IsScratch>
    static constexpr TnxProgram Program{
        Code.At,  Length, N, N + Tree::Has.Fields, static_cast<uint32_t>(Compiled.ConstantCount),
        IsScratch};
};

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
template <class T, FieldWidth W, size_t N, class Tree>
TNX_INLINE void StoreOne(const Outputs<T, W, N>& out, const Tree& tree, size_t i, bool active) {
    // Not const: gcc would keep them in memory, and leave the loop scalar.
    auto results = tree.At(i, active);
    [&]<size_t... I>(std::index_sequence<I...>) TNX_INLINE_LAMBDA {
        T values[] = {CastOp<T>::Apply(ResultOf(results, I))...};
        if constexpr (W == FieldWidth::WideMask) {
            ((out.Data(I)[i] = Pick(active, values[I], out.Data(I)[i])), ...);
        } else {
            ((out.Data(I)[i] = values[I]), ...);
        }
    }(std::make_index_sequence<N>());
}

/// Runs of up to this many entities are quicker in inline code than through a call.
inline constexpr size_t ShortRun = 16;

/// Whether a statement with one output is plainly sound, as nearly all are. If this cannot tell,
/// the library decides.
template <size_t... I>
TNX_INLINE bool IsPlainlySound(int32_t* const* arrays, size_t count, const TnxMask* mask,
                               std::index_sequence<I...> /*fields*/) {
    const auto address = [](const void* array) { return reinterpret_cast<uintptr_t>(array); };
    const auto isApart = [&](const void* array) {
        return address(array) - address(arrays[0]) + count * 4 - 1 >= count * 8 - 1;
    };
    return count <= FieldTile && ((address(arrays[I]) | ...) & 3) == 0 &&
           ((arrays[I] != nullptr && (arrays[I] == arrays[0] || isApart(arrays[I]))) && ...) &&
           (mask == nullptr ||
            (mask->flags != nullptr && address(mask->flags) % 4 == 0 && isApart(mask->flags)));
}

/// The loop of the float mode, of short runs, and of the rare statement that fits no program.
template <class T, FieldWidth W, size_t N, class Tree>
TNX_INLINE bool StoreEach(const Outputs<T, W, N> out, const Tree tree, int32_t* const* arrays) {
    constexpr size_t fields = N + Tree::Has.Fields;
    const Run span = out.At[0].Span;
    if (N > 1 ||
        !IsPlainlySound(arrays, span.Count, out.Mask(), std::make_index_sequence<fields>())) {
        // Copies, so that only this path needs them in memory.
        Several<int32_t*, fields> copies;
        std::memcpy(static_cast<void*>(&copies), static_cast<const void*>(arrays), sizeof copies);
        const TnxMask mask = span.Mask;
        // The library refuses such a length too, but gcc would warn about the loop over it.
        if (!Succeeded(tnx_field_check(copies.At, N, fields, span.Count,
                                       W == FieldWidth::WideMask ? &mask : nullptr)) ||
            span.Count > SIZE_MAX / sizeof(T)) {
            return false;
        }
    }
    if constexpr (W == FieldWidth::WideMask) {
        if (out.AreScratch) {
            std::memset(static_cast<void*>(out.Data(0)), 0, span.Count * sizeof(T));
        }
    }
    const auto each = [=](size_t i) TNX_INLINE_LAMBDA {
        const bool active = W != FieldWidth::WideMask || IsActive(span.Mask, i);
        if constexpr (Tree::Has.HasFloats && !Tree::Has.MayCount) {
            StoreOne(out, tree, i, active);
        } else if (active) {
            StoreOne(out, tree, i, true); // fixed point would count in idle slots
        }
    };
    if constexpr (Tree::Has.HasFloats) {
        Vectorized(span.Count, each);
    } else {
        for (size_t i = 0; i < span.Count; ++i) {
            each(i);
        }
    }
    return true;
}

template <class T, FieldWidth W, size_t N, class Tree>
TNX_INLINE bool StoreRun(const Outputs<T, W, N>& out, const Tree& tree) {
    Arguments<N + Tree::Has.Fields, Tree::Has.Sources> arguments;
    out.Visit(arguments);
    tree.Visit(arguments);
    if constexpr (Tree::Has.HasFloats || FloatValue<T>) {
        return StoreEach(out, tree, arguments.Arrays);
    } else {
        using Statement = ProgramOf<T, N, Tree>;
        return [&]<size_t... I>(std::index_sequence<I...>) TNX_INLINE_LAMBDA {
            const int32_t constants[] = {
                arguments.template Constant<Statement::Compiled.Constants[I]>()..., 0};
            if (out.At[0].Span.Count <= ShortRun || !arguments.FitProgram) {
                return StoreEach(out, tree, arguments.Arrays);
            }
            const TnxMask mask = out.At[0].Span.Mask;
            const TnxMask* const masked = W == FieldWidth::WideMask ? &mask : nullptr;
            const size_t count = out.At[0].Span.Count;
            if constexpr (Statement::Length == 1) {
                // A field function would read a new Local's idle elements, to keep them.
                constexpr TnxInstruction only = Statement::Code.At[0];
                TnxStatus status = TNX_OK;
                if ((masked == nullptr || !out.AreScratch) &&
                    TakeShortcut<only.opcode, only.operands[0], only.operands[1], only.operands[2],
                                 only.operands[3], only.operands[4]>(
                        {arguments.Arrays, constants, arguments.Hz, arguments.Tick, count, masked},
                        status)) {
                    return Succeeded(status);
                }
            }
            Several<int32_t*, N + Tree::Has.Fields> arrays;
            std::memcpy(static_cast<void*>(&arrays), static_cast<void*>(arguments.Arrays),
                        sizeof arrays);
            return Succeeded(tnx_field_run(out.AreScratch ? &Statement::template Program<true>
                                                          : &Statement::template Program<false>,
                                           arrays.At, constants, arguments.Hz, arguments.Tick,
                                           count, masked));
        }(std::make_index_sequence<static_cast<size_t>(Statement::Compiled.ConstantCount)>());
    }
}

/// Whether `From` may be stored in a field of `T`. If not, it says why.
template <class T, class From> consteval bool CanStore() {
    constexpr bool losesRate = Unstored<From> && !Same<From, PerTick<Spin>>;
    constexpr bool isAngle = Same<T, Angle> && IsNumber<QuantityOf<From>>;
    constexpr bool converts =
        std::is_convertible_v<QuantityOf<From>, T> || (Integer<From> && IsNumber<T>);
    static_assert(!losesRate, "a per-tick value loses its rate in a field: store the rate and "
                              "multiply by dt later, or round with Convert<SimFloat>(...)");
    static_assert(losesRate || !isAngle,
                  "an Angle field takes no radians: for a direction use Angle::Atan2(y, x)");
    static_assert(losesRate || isAngle || converts,
                  "this field has another type: use Convert<T>(...), or Choose for a condition");
    return !losesRate && converts;
}

/// Runs a statement, and returns whether it passed its checks. Inlined, most of them fold away.
template <class T, FieldWidth W, size_t N, class Tree>
TNX_INLINE bool Store([[maybe_unused]] const Outputs<T, W, N>& out,
                      [[maybe_unused]] const Tree& tree) {
    // A masked statement may also read unmasked fields.
    constexpr unsigned allowed =
        WidthBit<W> | (W == FieldWidth::WideMask ? WidthBit<FieldWidth::Wide> : 0);
    constexpr bool fits = (Tree::Has.Widths & ~allowed) == 0;
    static_assert(fits, "the fields in one statement must have one FieldWidth");
    using Result = Bare<decltype(ResultOf(std::declval<typename Tree::Type>(), 0))>;
    // NOLINTNEXTLINE(bugprone-branch-clone): CanStore must not add a second error
    if constexpr (IsRefused<Tree> || !fits) {
        return false;
    } else if constexpr (!CanStore<T, Result>()) {
        return false;
    } else if (!Inspector<W>{out.At[0].Span}.Passes(out, tree)) {
        return false;
    } else if constexpr (W != FieldWidth::Scalar) {
        return StoreRun(out, tree);
    } else {
        bool overlap = false;
        for (size_t i = 0; N > 1 && i < N; ++i) {
            overlap |= out.Data(i) == out.Data((i + 1) % N);
        }
        if (!Succeeded(overlap ? TNX_ERROR_OVERLAP : TNX_OK)) {
            return false;
        }
        StoreOne(out, tree, 0, true);
        return true;
    }
}

} // namespace tnx::detail
