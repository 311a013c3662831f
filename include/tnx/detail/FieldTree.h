// Field expressions as trees. `At` gives one entity's value, for Scalar width and float mode.
// `Trace` records the same operations for the library, and `Visit` hands over the fields and the
// numbers in the order in which `Trace` asked for them.
#pragma once

#include <tnx/detail/FieldLoan.h>
#include <tnx/detail/FieldTraced.h>

#include <tnx/detail/PushMacros.h>

#include <utility>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

template <class T> concept FloatValue = IsNumber<QuantityOf<T>> && !FixedNumber<QuantityOf<T>>;

/// What a tree holds, which adds up over its branches.
struct Contents {
    /// A bit for the width of each field.
    unsigned Widths = 0;
    size_t Fields = 0;
    /// Fields that may belong to a Local.
    size_t Loans = 0;
    /// Run-time numbers.
    size_t Sources = 0;
    size_t Steps = 0;
    bool HasFloats = false;
    /// It has an operation in fixed point.
    bool MayCount = false;

    friend constexpr Contents operator+(Contents a, Contents b) {
        return {a.Widths | b.Widths,     a.Fields + b.Fields, a.Loans + b.Loans,
                a.Sources + b.Sources,   a.Steps + b.Steps,   a.HasFloats || b.HasFloats,
                a.MayCount || b.MayCount};
    }
};

/// A field in an expression.
template <class T, FieldWidth W> struct Leaf {
    using Type = T;
    static constexpr Contents Has{.Widths = WidthBit<W>, .Fields = 1, .HasFloats = FloatValue<T>};

    const T* Data;
    Run Span;

    TNX_INLINE T At(size_t i, bool /*active*/) const { return Data[i]; }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const { visitor.Field(*this); }
    static constexpr Traced<T> Trace(ProgramBuilder& program) {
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
    TNX_INLINE T At(size_t /*i*/, bool /*active*/) const { return Value; }
};

/// What is the same for every entity: a number, an angle, an integer, a literal, a step or a
/// per-tick value.
template <class T> struct Uniform {
    using Type = T;
    using Quantity = QuantityOf<T>;
    static constexpr Contents Has{.Sources = IsStep<T>                  ? 0U
                                             : TickOf<T> == Tick::Value ? 3U
                                             : Ticking<T>               ? 2U
                                                                        : 1U,
                                  .Steps = Ticking<T> ? 1U : 0U,
                                  .HasFloats = FloatValue<T>};

    T Value;

    TNX_INLINE T At(size_t /*i*/, bool /*active*/) const { return Value; }

    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        if constexpr (IsStep<T>) {
            visitor.Step(Value);
        } else if constexpr (Ticking<T>) {
            visitor.Step(Value.Step());
            visitor.Number(Value.Base());
            visitor.Number(Value.Rate());
            if constexpr (TickOf<T> == Tick::Value) {
                visitor.Number(Value.Stored());
            }
        } else {
            visitor.Number(BaseOf(Value));
        }
    }

    static constexpr auto Trace(ProgramBuilder& program) {
        using Part = Traced<Quantity>;
        const TracedStep dt{&program};
        const auto next = [&] {
            return Part(&program, program.Constant({program.NextSource(), 1}));
        };
        if constexpr (IsStep<T>) {
            return dt;
        } else if constexpr (Integer<T>) {
            return Part(&program, program.NextSource());
        } else if constexpr (Ticking<T>) {
            const Part base = next();
            const Part rate = next();
            if constexpr (TickOf<T> == Tick::Value) {
                return Ticked<Part, Tick::Value>(next(), base, rate, dt);
            } else {
                return Join<Part, TickOf<T>>(base, rate, dt);
            }
        } else if constexpr (TickOf<T> == Tick::Constant) {
            return Given<Part>{next()};
        } else {
            return next();
        }
    }
};

/// Operations that can raise a float exception. In float mode their last operand is 1 in idle
/// slots.
struct Partial {};

/// A literal stays one only beside a per-tick value, where it decides the kind of the result.
template <bool IsBesideTick, class T> TNX_INLINE constexpr decltype(auto) Opened(const T& operand) {
    if constexpr (!IsBesideTick && TickOf<T> == Tick::Constant) {
        return BaseOf(operand);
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
    using Type = decltype(Applied<Op>(std::declval<typename Es::Type>()...));
    static constexpr Contents Has =
        (Es::Has + ... +
         Contents{.HasFloats = FloatValue<Type>,
                  .MayCount = IsNumber<QuantityOf<Type>> && !FloatValue<Type>});

    TNX_INLINE Type At(size_t i, bool active) const {
        return Applied<Op>(Guarded<I>(Slot<I, Es>::Tree.At(i, active), active)...);
    }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        (Slot<I, Es>::Tree.Visit(visitor), ...);
    }
    static constexpr auto Trace(ProgramBuilder& program) {
        const InOrder<std::index_sequence<I...>, decltype(Es::Trace(program))...> operands{
            {Es::Trace(program)}...};
        return Applied<Op>(Child<I>(operands)...);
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
    template <size_t Index, class E> static constexpr const E& Child(const Slot<Index, E>& slot) {
        return slot.Tree;
    }

    template <size_t Index, class T>
    TNX_INLINE static T Guarded(T operand, [[maybe_unused]] bool active) {
        if constexpr (std::is_base_of_v<Partial, Op> && Index + 1 == sizeof...(Es) &&
                      PlainNumber<T> && FloatValue<T>) {
            return Pick(active, operand, T(1));
        } else {
            return operand;
        }
    }
};

template <class Op, class... Es> using Node = Branch<Op, std::index_sequence_for<Es...>, Es...>;

template <class Op, class... Es> TNX_INLINE Node<Op, Es...> MakeNode(const Es&... operands) {
    return {{operands}...};
}

/// Stands for an expression that has been refused, so that the first error is the only one.
template <unsigned Widths> struct Refused {
    using Type = SimFloat;
    static constexpr Contents Has{.Widths = Widths};
};
template <class Tree> inline constexpr bool IsRefused = false;
template <unsigned Widths> inline constexpr bool IsRefused<Refused<Widths>> = true;

} // namespace tnx::detail
