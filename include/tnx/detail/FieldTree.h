// Field expressions as trees. `At` gives one entity's value, for Scalar width and float mode.
// `Trace` records the same operations for the library, and `Visit` hands over the fields and the
// numbers in the order in which `Trace` asked for them.
#pragma once

#include <tnx/detail/FieldLoan.h>
#include <tnx/detail/FieldRun.h>
#include <tnx/detail/TracedGroups.h>

namespace tnx::detail {

/// What a tree holds, which adds up over its branches.
struct Contents {
    /// A bit for the width of each field.
    unsigned Widths = 0;
    size_t Fields = 0;
    /// Fields that may belong to a Local.
    size_t Loans = 0;
    /// Run-time numbers.
    size_t Sources = 0;
    /// Whole fields that it gathers from.
    size_t Tables = 0;
    bool HasFloats = false;
    /// It has an operation that must not run for an idle entity.
    bool MayCount = false;

    friend constexpr Contents operator+(Contents a, Contents b) {
        return {a.Widths | b.Widths,     a.Fields + b.Fields, a.Loans + b.Loans,
                a.Sources + b.Sources,   a.Tables + b.Tables, a.HasFloats || b.HasFloats,
                a.MayCount || b.MayCount};
    }
};

/// A field in an expression.
template <class T, FieldWidth W> struct Leaf {
    using Type = ValueFor<T>;
    static constexpr Contents Has{.Widths = WidthBit<W>, .Fields = 1, .HasFloats = FloatValue<T>};

    const T* Data;

    TNX_INLINE Type At(size_t i, bool /*active*/) const { return Type{Data[i]}; }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const { visitor.Field(*this); }
    static constexpr Traced<Type> Trace(ProgramBuilder& program) {
        return {&program, program.NextArray()};
    }
};

/// A field that may belong to a Local, which the expression may outlive.
template <class T, FieldWidth W> struct LentLeaf : Leaf<T, W> {
    static constexpr Contents Has = Leaf<T, W>::Has + Contents{.Loans = 1};

    Lender* From;

    TNX_INLINE LentLeaf(Leaf<T, W> leaf, Lender* from) : Leaf<T, W>(leaf), From(from) {}
    TNX_INLINE void Borrow(Loan* loan) { loan->Start(From, this->Data); }
};

/// One entity's value is simply kept.
template <class T> struct LentLeaf<T, FieldWidth::Scalar> : Leaf<T, FieldWidth::Scalar> {
    T Value;

    TNX_INLINE LentLeaf(Leaf<T, FieldWidth::Scalar> leaf, Lender* /*from*/)
        : Leaf<T, FieldWidth::Scalar>(leaf), Value(leaf.Data != nullptr ? *leaf.Data : T()) {}
    TNX_INLINE ValueFor<T> At(size_t /*i*/, bool /*active*/) const { return ValueFor<T>{Value}; }
};

/// What is the same for every entity: a number, a vector, a rotation, an angle, a spin, an integer,
/// a literal, a step or a per-tick value.
template <class T> struct Uniform {
    using Type = T;
    using Quantity = QuantityOf<T>;
    static constexpr size_t Words = Same<T, Turn> ? 3 : Same<T, Spin> ? 2 : SizeOf<T>;
    static constexpr Contents Has{.Sources = Words * (IsStep<T>                  ? 0U
                                                      : TickOf<T> == Tick::Value ? 3U
                                                      : Ticking<T>               ? 2U
                                                                                 : 1U),
                                  .HasFloats = FloatValue<T>};

    T Value;

    TNX_INLINE T At(size_t /*i*/, bool /*active*/) const { return Value; }

    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        if constexpr (IsStep<T>) {
            visitor.Step(Value);
        } else if constexpr (Same<T, Turn>) {
            visitor.Step(Value.Step());
            Hand(visitor, Value.Stored());
            Hand(visitor, Value.Rate());
        } else if constexpr (Ticking<T>) {
            visitor.Step(Value.Step());
            Hand(visitor, Value.Base());
            Hand(visitor, Value.Rate());
            if constexpr (TickOf<T> == Tick::Value) {
                Hand(visitor, Value.Stored());
            }
        } else {
            Hand(visitor, BaseOf(Value));
        }
    }

    static constexpr auto Trace(ProgramBuilder& program) {
        using Whole = TracedAs<Quantity>;
        const TracedStep dt{&program};
        if constexpr (IsStep<T>) {
            return dt;
        } else if constexpr (Integer<T>) {
            return Whole(&program, program.NextSource());
        } else if constexpr (Same<T, Turn>) {
            return TracedTurn{Next<Angle>(program), Next<Spin>(program)};
        } else if constexpr (Ticking<T>) {
            const Whole base = Next<Quantity>(program);
            const Whole rate = Next<Quantity>(program);
            if constexpr (TickOf<T> == Tick::Value) {
                return Ticked<Whole, Tick::Value>(Next<Quantity>(program), base, rate, dt);
            } else {
                return Join<Whole, TickOf<T>>(base, rate, dt);
            }
        } else if constexpr (TickOf<T> == Tick::Constant) {
            return Given<Whole>{Next<Quantity>(program)};
        } else {
            return Next<Quantity>(program);
        }
    }

private:
    /// Hands over a value's 32-bit words.
    template <class Visitor, class V>
    TNX_INLINE static void Hand(Visitor& visitor, const V& value) {
        if constexpr (Same<V, Spin>) {
            visitor.Number(static_cast<int32_t>(value.Value));
            visitor.Number(static_cast<int32_t>(value.Value >> 32));
        } else {
            WithIndices<SizeOf<V>>(
                [&]<size_t... I>() TNX_INLINE_LAMBDA { (visitor.Number(Part<I>(value)), ...); });
        }
    }
    /// Asks for them in the same order.
    template <class V> static constexpr TracedAs<V> Next(ProgramBuilder& program) {
        if constexpr (Same<V, Spin>) {
            return {{{Next<Int32>(program), Next<Int32>(program)}}};
        } else if constexpr (Group<V>) {
            return Mapped<V>([&](size_t /*i*/) { return Next<PartOf<V>>(program); });
        } else {
            return {&program, program.Constant({program.NextSource(), 1})};
        }
    }
};

/// The number of the first of a Table's fields.
template <class V> struct TracedTable {
    int First;
};

/// The first operand of Gather.
template <class V> struct TableLeaf {
    using Type = Table<V>;
    static constexpr Contents Has{.Tables = SizeOf<V>, .HasFloats = FloatValue<V>};

    Table<V> Value;

    TNX_INLINE Type At(size_t /*i*/, bool /*active*/) const { return Value; }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        for (const auto* const data : Value.Data) {
            visitor.Gathers(TnxTable{RawArray(data), Value.Length}, Value.Status);
        }
    }
    static constexpr TracedTable<V> Trace(ProgramBuilder& program) {
        return {program.NextTables(static_cast<int>(SizeOf<V>))};
    }
};

/// What every visitor of a tree starts from.
struct BlindVisitor {
    template <class T, FieldWidth W> TNX_INLINE void Field(const Leaf<T, W>& /*leaf*/) {}
    template <class T> TNX_INLINE void Number(const T& /*number*/) {}
    TNX_INLINE void Step(const SimStep& /*dt*/) {}
    TNX_INLINE void Gathers(TnxTable /*table*/, TnxStatus /*status*/) {}
};

/// Operations that can raise a float exception. In float mode their last operand is 1 in idle
/// slots.
struct Partial {};
/// Operations that may run on any values of idle entities, though they give no float.
struct Harmless {};
/// Operations that may not, though they give floats.
struct Guarded {};

/// A literal stays one only beside a per-tick value, where it decides the kind of the result.
template <bool IsBesideTick, class T> TNX_INLINE constexpr decltype(auto) Opened(const T& operand) {
    if constexpr (!IsBesideTick && TickOf<T> == Tick::Constant) {
        return BaseOf(operand);
    } else if constexpr (Same<T, Turn>) {
        return static_cast<const PerTick<Spin>&>(operand);
    } else {
        return (operand);
    }
}

/// `Op` on plain values or on traced ones.
template <class Op, class... Values>
TNX_INLINE constexpr auto Applied(const Values&... values)
    -> decltype(Op::Apply(Opened<Op::CarriesRates && (Ticking<Values> || ...)>(values)...)) {
    return Op::Apply(Opened < Op::CarriesRates && (Ticking<Values> || ...) > (values)...);
}

template <size_t I, class E> struct Slot {
    E Tree;
};
/// Braces evaluate their elements in order, which the arguments of a call need not be.
template <class Indices, class... Es> struct InOrder;
template <size_t... I, class... Es>
struct InOrder<std::index_sequence<I...>, Es...> : Slot<I, Es>... {};

template <class Op, class Indices, class... Es> struct Branch;

template <class Op, size_t... I, class... Es>
struct Branch<Op, std::index_sequence<I...>, Es...> : Slot<I, Es>... {
    using Type = ValueFor<decltype(Applied<Op>(std::declval<typename Es::Type>()...))>;
    static constexpr bool IsHarmless =
        !std::is_base_of_v<Guarded, Op> &&
        (FloatValue<Type> || Same<Type, Truth> || std::is_base_of_v<Harmless, Op>);
    static constexpr Contents Has =
        (Es::Has + ... + Contents{.HasFloats = FloatValue<Type>, .MayCount = !IsHarmless});

    TNX_INLINE Type At(size_t i, bool active) const {
        return Applied<Op>(Safe<I>(Slot<I, Es>::Tree.At(i, active), active)...);
    }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        (Slot<I, Es>::Tree.Visit(visitor), ...);
    }
    static constexpr auto Trace(ProgramBuilder& program) {
        const InOrder<std::index_sequence<I...>, decltype(Es::Trace(program))...> operands{
            {Es::Trace(program)}...};
        return Applied<Op>(Child<I>(operands)...);
    }

    template <size_t Index> [[nodiscard]] TNX_INLINE const auto& Input() const {
        return Child<Index>(*this);
    }

    /// Starts one of `loans` for each field that may belong to a Local.
    TNX_INLINE void Borrow(Loan* loans) {
        const auto each = [&]<class E>(E& tree) TNX_INLINE_LAMBDA {
            if constexpr (E::Has.Loans > 0) {
                tree.Borrow(loans);
                loans += E::Has.Loans;
            }
        };
        (each(Slot<I, Es>::Tree), ...);
    }

private:
    template <size_t Index, class E>
    TNX_INLINE static constexpr const E& Child(const Slot<Index, E>& slot) {
        return slot.Tree;
    }

    template <size_t Index, class T>
    TNX_INLINE static T Safe(T operand, [[maybe_unused]] bool active) {
        if constexpr (std::is_base_of_v<Partial, Op> && Index + 1 == sizeof...(Es) &&
                      PlainNumber<T> && FloatValue<T>) {
            return Pick(active, operand, T(1));
        } else {
            return operand;
        }
    }
};

template <class Op, class... Es> using Node = Branch<Op, std::index_sequence_for<Es...>, Es...>;

/// A tree that has fields, with the entities that they cover together. Only the root keeps those,
/// so that an operator has little to copy.
template <class Tree> struct Spanned : Tree {
    static constexpr FieldWidth Width = WidthOf<Tree::Has.Widths>;
    Run Span;
};
template <class Tree> struct Unspanned {
    using Type = Tree;
};
template <class Tree> struct Unspanned<Spanned<Tree>> : Unspanned<Tree> {};
template <class Tree> concept IsSpanned = !Same<Tree, typename Unspanned<Tree>::Type>;

/// The run of the first of these trees that has the width `W`.
template <FieldWidth W, class First, class... Rest>
TNX_INLINE const Run& FirstRun([[maybe_unused]] const First& first,
                               [[maybe_unused]] const Rest&... rest) {
    if constexpr (IsSpanned<First> && WidthOf<First::Has.Widths> == W) {
        return first.Span;
    } else {
        return FirstRun<W>(rest...);
    }
}

template <class Tree>
TNX_INLINE void Meet([[maybe_unused]] Run& run, [[maybe_unused]] const Tree& tree) {
    if constexpr (IsSpanned<Tree>) {
        run.Meet<Tree::Width>(tree.Span);
    }
}

template <class Op, class... Es> TNX_INLINE auto MakeNode(const Es&... operands) {
    using Made = Node<Op, typename Unspanned<Es>::Type...>;
    if constexpr ((IsSpanned<Es> || ...)) {
        Run run = FirstRun<Spanned<Made>::Width>(operands...);
        (Meet(run, operands), ...);
        return Spanned<Made>{{{operands}...}, run};
    } else {
        return Made{{operands}...};
    }
}

/// Stands for an expression that has been refused, so that the first error is the only one.
template <unsigned Widths> struct Refused {
    using Type = SimFloat;
    static constexpr Contents Has{.Widths = Widths};
};
template <class Tree> inline constexpr bool IsRefused = false;
template <unsigned Widths> inline constexpr bool IsRefused<Refused<Widths>> = true;

} // namespace tnx::detail
