// A field statement as the library takes it: its program, and the operands of one call.
#pragma once

#include <tnx/detail/FieldMarks.h>
#include <tnx/detail/FieldOps.h>
#include <tnx/detail/FieldShortcut.h>

namespace tnx::detail {

/// The fields that a statement writes a `V` to.
template <class V, FieldWidth W> struct Outputs {
    Leaf<PartOf<V>, W> At[SizeOf<V>];
    Marks Marked[SizeOf<V>];
    Run Span;
    /// They are a new Local's.
    bool AreScratch = false;

    [[nodiscard]] TNX_INLINE PartOf<V>* Data(size_t i) const {
        return const_cast<PartOf<V>*>(At[i].Data);
    }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        WithIndices<SizeOf<V>>([&]<size_t... I>()
                                   TNX_INLINE_LAMBDA { (At[I].Visit(visitor), ...); });
    }
};

/// These proxies as outputs. Their runs must be the very same.
template <class V, FieldWidth W, class First, class... Rest>
TNX_INLINE Outputs<V, W> OutputsOf(const First& first, const Rest&... rest) {
    static_assert(!std::is_const_v<std::remove_pointer_t<decltype(first.Data())>>,
                  "this field is read-only");
    Run span = first.Span();
    [[maybe_unused]] const auto meet = [&](const Run& other) TNX_INLINE_LAMBDA {
        span.Require<W>(other);
        if (span.Narrowed != other.Narrowed) [[unlikely]] {
            span.Spoil(ClashingMasks);
        }
    };
    (meet(rest.Span()), ...);
    return {{{first.Data()}, {rest.Data()}...}, {first.Marked(), rest.Marked()...}, span};
}

/// The run-time operands of a statement, in the order in which tracing numbered them.
template <size_t Fields, size_t Sources, size_t TableCount> struct Arguments {
    int32_t* Arrays[Fields];
    int64_t Numbers[1 + Sources] = {};
    TnxTable Tables[TableCount == 0 ? 1 : TableCount] = {};
    Share Dt{0, 0, 1};
    bool HasStep = false;
    /// A program has one step, and integers that fit the numbers beside them.
    bool FitProgram = true;
    size_t ArraysSoFar = 0;
    size_t NumbersSoFar = ProgramBuilder::HzSource + 1;
    size_t TablesSoFar = 0;

    template <class T, FieldWidth W> TNX_INLINE void Field(const Leaf<T, W>& leaf) {
        Arrays[ArraysSoFar++] = RawArray(const_cast<T*>(leaf.Data));
    }
    template <class T> TNX_INLINE void Number(const T& number) {
        if constexpr (Integer<T>) {
            Numbers[NumbersSoFar++] = static_cast<int64_t>(number);
            FitProgram &= Numbers[NumbersSoFar - 1] == Operand(number);
        } else {
            Numbers[NumbersSoFar++] = BitCast<int32_t>(number);
        }
    }
    TNX_INLINE void Step(const SimStep& dt) {
        FitProgram &= (!HasStep || Dt == dt.Share()) && (dt.Ticks() < dt.Hz() || dt.Ticks() == 1);
        Numbers[ProgramBuilder::HzSource] = dt.Hz();
        Dt = dt.Share();
        HasStep = true;
    }
    TNX_INLINE void Gathers(TnxTable table, TnxStatus /*status*/) { Tables[TablesSoFar++] = table; }

    template <ConstantRecipe Recipe> TNX_INLINE int32_t Constant() {
        if constexpr (Recipe.Source == ConstantRecipe::NoSource) {
            return Recipe.Scale;
        } else {
            const int64_t number = Numbers[Recipe.Source];
            if constexpr (Recipe.Takes == ConstantRecipe::Range::Signed) {
                FitProgram &=
                    number >= INT32_MIN / Recipe.Scale && number <= INT32_MAX / Recipe.Scale;
            } else if constexpr (Recipe.Takes == ConstantRecipe::Range::Unsigned) {
                FitProgram &= number >= 0 && number <= UINT32_MAX;
            }
            return static_cast<int32_t>(static_cast<uint64_t>(number) * Recipe.Scale);
        }
    }
};

template <class V, class Tree> consteval CompiledProgram Compile(bool isEager) {
    ProgramBuilder program(static_cast<int>(SizeOf<V>));
    const auto results = CastOp<ValueFor<V>>::Apply(Opened<false>(Tree::Trace(program)));
    return WithIndices<SizeOf<V>>([&]<size_t... I>() {
        const int values[] = {Part<I>(results).In(program)...};
        return program.Finish(values, static_cast<int>(SizeOf<V>), isEager);
    });
}

/// A statement's program, cut to its length. An eager one needs no copies, but needs the fields
/// that it reads after a store to be other ones.
template <class V, class Tree, bool IsEager = Group<V>> struct Statement {
    static constexpr CompiledProgram Compiled = Compile<V, Tree>(IsEager);
    static constexpr auto Length = static_cast<size_t>(Compiled.Length);
    static constexpr auto ConstantCount = static_cast<size_t>(Compiled.ConstantCount);
    static constexpr size_t Fields = SizeOf<V> + Tree::Has.Fields;
    static constexpr auto Code = [] {
        Several<TnxInstruction, Length> code{};
        for (size_t i = 0; i < Length; ++i) {
            code.At[i] = Compiled.Code[i];
        }
        return code;
    }();
    static constexpr TnxProgram Program{Code.At, Length,        SizeOf<V>,
                                        Fields,  ConstantCount, Tree::Has.Tables};

    /// Also finds out whether the arguments fit.
    template <class Given> TNX_INLINE static auto Constants(Given& given) {
        if constexpr (Compiled.NeedsSingleTick) {
            given.FitProgram &= given.Dt.Ticks() == 1;
        }
        return WithIndices<ConstantCount>([&]<size_t... I>() TNX_INLINE_LAMBDA {
            return Several<int32_t, ConstantCount + 1>{
                given.template Constant<Compiled.Constants[I]>()..., 0};
        });
    }

    template <class Given>
    TNX_INLINE static TnxStatus Call(const Given& given, const int32_t* constants, size_t count,
                                     const TnxMask* mask) {
        const Share dt = given.Dt;
        if constexpr (Length == 1) {
            constexpr TnxInstruction only = Code.At[0];
            TnxStatus status = TNX_OK;
            if (dt.Ticks() == 1 &&
                TakeShortcut<only.opcode, only.operands[0], only.operands[1], only.operands[2],
                             only.operands[3], only.operands[4]>(
                    {given.Arrays, constants, dt.Hz(), dt.Tick(), count, mask}, status)) {
                return status;
            }
        }
        // Copies, so that only this path needs them in memory.
        Several<int32_t*, Fields> arrays;
        std::memcpy(static_cast<void*>(&arrays), static_cast<const void*>(given.Arrays),
                    sizeof arrays);
        TnxTable tables[std::extent_v<decltype(Given::Tables)>];
        std::memcpy(tables, given.Tables, sizeof tables);
        const TnxOperands operands{arrays.At, constants,  Tree::Has.Tables > 0 ? tables : nullptr,
                                   dt.Hz(),   dt.Ticks(), dt.Tick()};
        return tnx_field_run(ProgramFor(given.Arrays), &operands, count, mask);
    }

private:
    TNX_INLINE static const TnxProgram* ProgramFor([[maybe_unused]] int32_t* const* arrays) {
        if constexpr (IsEager && Length > 1) {
            // Both programs ask for their constants in the same order.
            const bool readsStored =
                WithIndices<SizeOf<V> * Fields>([&]<size_t... I>() TNX_INLINE_LAMBDA {
                    return ((IsReadAfter<I / Fields, I % Fields> &&
                             arrays[I / Fields] == arrays[I % Fields]) ||
                            ...);
                });
            return readsStored ? &Statement<V, Tree, false>::Program : &Program;
        } else {
            return &Program;
        }
    }

    template <size_t Output, size_t Array>
    static constexpr bool IsReadAfter = (Compiled.ReadAfter[Output] >> Array & 1) != 0;
};

} // namespace tnx::detail
