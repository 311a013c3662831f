// The operators and functions that build field expressions. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/detail/FieldChecks.h>
#include <tnx/detail/FieldOperands.h>

namespace tnx {

/// `yes` where the condition holds and `no` elsewhere. Both are evaluated and counted for every
/// entity that takes part, at every width.
template <detail::Condition C, detail::Term A, detail::Term B>
TNX_INLINE auto Choose(C&& condition, A&& yes, B&& no) {
    return detail::Chosen(TNX_FORWARD(condition), TNX_FORWARD(yes), TNX_FORWARD(no));
}
template <detail::Condition C, detail::Term A>
TNX_INLINE auto Choose(C&& condition, A&& yes, detail::ArmLike<C, A> no) {
    return detail::Chosen(TNX_FORWARD(condition), TNX_FORWARD(yes), no);
}
template <detail::Condition C, detail::Term B>
TNX_INLINE auto Choose(C&& condition, detail::ArmLike<C, B> yes, B&& no) {
    return detail::Chosen(TNX_FORWARD(condition), yes, TNX_FORWARD(no));
}
template <detail::Condition C>
TNX_INLINE auto Choose(C&& condition, detail::ArmLike<C, int> yes, detail::ArmLike<C, int> no) {
    return detail::Chosen(TNX_FORWARD(condition), yes, no);
}

// Choose as a member of whatever is a condition. `self` is the object, and `Self` its type.
#define TNX_CHOOSE_MEMBERS(qualifiers, Self, self)                                                 \
    template <detail::Term A, detail::Term B> TNX_INLINE auto Choose(A&& yes, B&& no) qualifiers { \
        return detail::Chosen(self, TNX_FORWARD(yes), TNX_FORWARD(no));                            \
    }                                                                                              \
    template <detail::Term A, class C = Self>                                                      \
    TNX_INLINE auto Choose(A&& yes, detail::ArmLike<C, A> no) qualifiers {                         \
        return detail::Chosen(self, TNX_FORWARD(yes), no);                                         \
    }                                                                                              \
    template <detail::Term B, class C = Self>                                                      \
    TNX_INLINE auto Choose(detail::ArmLike<C, B> yes, B&& no) qualifiers {                         \
        return detail::Chosen(self, yes, TNX_FORWARD(no));                                         \
    }                                                                                              \
    template <class C = Self>                                                                      \
    TNX_INLINE auto Choose(detail::ArmLike<C, int> yes, detail::ArmLike<C, int> no) qualifiers {   \
        return detail::Chosen(self, yes, no);                                                      \
    }

/// What an operator on fields gives. Use it within its statement, or return it: assign it to a
/// field or a Local. A comparison has `.Choose(yes, no)`.
template <class Tree> class [[nodiscard]] FieldExpression {
    using Result = typename Tree::Type;
    using Quantity = detail::QuantityOf<Result>;
    static constexpr bool IsScalar = Tree::Has.Widths == detail::WidthBit<FieldWidth::Scalar>;

public:
    TNX_INLINE explicit FieldExpression(const Tree& tree) : Root(tree) {
        if constexpr (Tree::Has.Loans > 0) {
            Root.Borrow(m_Loans.At);
        }
    }
    FieldExpression(const FieldExpression&) = delete;
    FieldExpression& operator=(const FieldExpression&) = delete;
    ~FieldExpression() = default;

    /// At Scalar width, the value. A per-tick one needs a cast, as a plain one does.
    TNX_INLINE explicit(detail::Unstored<Result>) operator Quantity() &&
        requires IsScalar
    {
        if constexpr (detail::IsRefused<Tree>) {
            return {};
        } else {
            return detail::ValueOfOne(detail::MakeNode<detail::CastOp<Quantity>>(Root));
        }
    }
    /// At Scalar width, a comparison's truth.
    TNX_INLINE explicit operator bool() &&
        requires IsScalar && detail::Same<Result, detail::Truth>
    {
        return Holds(detail::ValueOfOne(Root));
    }

    TNX_CHOOSE_MEMBERS(&&, FieldExpression, std::move(*this))

    /// For the library's own headers.
    Tree Root;

private:
    [[no_unique_address]] std::conditional_t<
        Tree::Has.Loans == 0, detail::Nothing,
        detail::Several<detail::Loan, Tree::Has.Loans == 0 ? 1 : Tree::Has.Loans>> m_Loans;
};

#define TNX_UNARY(name, op)                                                                        \
    template <detail::Field A> TNX_INLINE auto name(A&& a) {                                       \
        return detail::Build<detail::op##Op>(TNX_FORWARD(a));                                      \
    }
#define TNX_BINARY(name, op)                                                                       \
    TNX_DEFINE_BINARY(detail::field, name, Literal, Literal, detail::Build<detail::op##Op>)

// These mean what they do for single numbers. A comparison gives a condition for Choose, which
// `&`, `|` and `!` combine.
TNX_UNARY(operator+, Plus)
TNX_UNARY(operator-, Neg)
TNX_BINARY(operator+, Add)
TNX_BINARY(operator-, Sub)
TNX_DEFINE_BINARY(detail::field, operator*, Multiplier, Multiplier, detail::Build<detail::MulOp>)
TNX_DEFINE_BINARY(detail::field, operator/, Literal, Divisor, detail::Build<detail::DivOp>)
TNX_BINARY(operator%, Rem)
TNX_BINARY(operator<, Less)
TNX_BINARY(operator<=, LessEqual)
TNX_BINARY(operator>, Greater)
TNX_BINARY(operator>=, GreaterEqual)
TNX_BINARY(operator==, Equal)
TNX_BINARY(operator!=, NotEqual)
template <detail::Condition A> TNX_INLINE auto operator!(A&& a) {
    return detail::Build<detail::NotOp>(TNX_FORWARD(a));
}
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator&(A&& a, B&& b) {
    return detail::Build<detail::AndOp>(TNX_FORWARD(a), TNX_FORWARD(b));
}
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator|(A&& a, B&& b) {
    return detail::Build<detail::OrOp>(TNX_FORWARD(a), TNX_FORWARD(b));
}

/// The same as `&`: both sides are evaluated and counted.
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator&&(A&& a, B&& b) {
    return TNX_FORWARD(a) & TNX_FORWARD(b);
}
/// The same as `|`.
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator||(A&& a, B&& b) {
    return TNX_FORWARD(a) | TNX_FORWARD(b);
}

// Not through TNX_UNARY, since each level of macros lengthens an error.
#define TNX_FUNCTION_OF_1(name, ...)                                                               \
    template <detail::Field A> TNX_INLINE auto name(A&& a) {                                       \
        return detail::Build<detail::name##Op>(TNX_FORWARD(a));                                    \
    }
#define TNX_FUNCTION_OF_2(name, ...) TNX_BINARY(name, name)
#include <tnx/detail/generated/FieldFunctions.inc>
TNX_UNARY(FixedSqrt, Sqrt)
TNX_UNARY(Sin, Sin)
TNX_UNARY(Cos, Cos)
TNX_UNARY(FixedSin, FixedSin)
TNX_UNARY(FixedCos, FixedCos)
TNX_UNARY(Atan, Atan)
TNX_DEFINE_TERNARY(detail::field, Clamp, detail::Build<detail::ClampOp>)
TNX_DEFINE_TERNARY(detail::field, Lerp, detail::Build<detail::LerpOp>)
/// What `Angle::Atan2(y, x)` calls for fields.
template <class Y, class X>
    requires detail::field::Takes<Y, X>
TNX_INLINE auto AngleOfFields(Y&& y, X&& x) {
    return detail::Build<detail::AngleAtan2Op>(TNX_FORWARD(y), TNX_FORWARD(x));
}

#undef TNX_UNARY
#undef TNX_BINARY

/// The same values as another number type, to nearest. A per-tick value becomes this tick's share.
template <class T, detail::Field A> TNX_INLINE auto Convert(A&& a) {
    return detail::Build<detail::CastOp<T>>(TNX_FORWARD(a));
}
/// The sine of radians as a scalar.
template <detail::Field A> TNX_INLINE auto FastSin(A&& a) {
    return Convert<detail::ScalarOf<detail::ValueOf<decltype(Sin(TNX_FORWARD(a)))>>>(
        Sin(TNX_FORWARD(a)));
}
/// The cosine, likewise.
template <detail::Field A> TNX_INLINE auto FastCos(A&& a) {
    return Convert<detail::ScalarOf<detail::ValueOf<decltype(Cos(TNX_FORWARD(a)))>>>(
        Cos(TNX_FORWARD(a)));
}

} // namespace tnx
