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

// The members that a number or an angle has, for views and expressions.
#define TNX_FIELD_MEMBERS(qualifiers, self)                                                        \
    [[nodiscard]] TNX_INLINE auto ToInt() qualifiers {                                             \
        return ::tnx::detail::Build<::tnx::detail::ToIntOp<false>>(self);                          \
    }                                                                                              \
    [[nodiscard]] TNX_INLINE auto RoundToInt() qualifiers {                                        \
        return ::tnx::detail::Build<::tnx::detail::ToIntOp<true>>(self);                           \
    }                                                                                              \
    template <::tnx::detail::Term A, ::tnx::detail::Term B>                                        \
    TNX_INLINE auto TurnToward(A&& target, B&& maxTurn) qualifiers {                               \
        return ::tnx::detail::Build<::tnx::detail::TurnTowardOp>(self, TNX_FORWARD(target),        \
                                                                 TNX_FORWARD(maxTurn));            \
    }

/// What an operator on fields gives. Use it within its statement, or return it: assign it to a
/// field or a Local. A comparison has `.Choose(yes, no)`, a number `.ToInt()` and `.RoundToInt()`,
/// and an angle `.TurnToward(target, maxTurn)`.
template <class Tree> class [[nodiscard]] FieldExpression {
    using Result = typename Tree::Type;
    using Quantity = detail::ElementOf<Result>;
    static constexpr bool IsScalar = Tree::Has.Widths == detail::WidthBit<FieldWidth::Scalar>;

public:
    TNX_INLINE explicit FieldExpression(const Tree& tree) : Root(tree) {
        if constexpr (Tree::Has.Loans > 0) {
            Root.Borrow(m_Loans.At);
        }
    }
    FieldExpression(const FieldExpression&) = delete;
    FieldExpression& operator=(const FieldExpression&) = delete;
    TNX_INLINE ~FieldExpression() = default;

#ifdef TNX_AUDIT
    /// A constructor learns its caller's place, which the conversion below cannot.
    using Becomes =
        std::conditional_t<IsScalar && (!detail::Unstored<Result> || detail::Group<Result>),
                           Quantity, void>;
#endif
    /// At Scalar width, the value. A per-tick number needs a cast, as a plain one does, and so does
    /// an integer.
    TNX_INLINE explicit((detail::Unstored<Result> && !detail::Group<Result>) ||
                        detail::AnyInt<Result> TNX_IF_AUDITED(||
                                                              requires {
                                                                  Quantity::TakesExpressions;
                                                              })) operator Quantity() &&
        requires IsScalar
    {
        if constexpr (detail::IsRefused<Tree>) {
            return {};
        } else {
            return detail::Unwrapped(detail::ValueOfOne(
                detail::MakeNode<detail::CastOp<detail::ValueFor<Quantity>>>(Root)));
        }
    }
    /// At Scalar width, a comparison's truth.
    TNX_INLINE explicit operator bool() &&
        requires IsScalar && detail::Same<Result, detail::Truth>
    {
        return Holds(detail::ValueOfOne(Root));
    }

    TNX_CHOOSE_MEMBERS(&&, FieldExpression, std::move(*this))
    TNX_FIELD_MEMBERS(&&, std::move(*this))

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
#define TNX_ON_BITS(op, name)                                                                      \
    TNX_TWO_OPERANDS(detail::field) operator op(A && a, B && b) {                                  \
        return detail::Build<detail::name##Op>(TNX_FORWARD(a), TNX_FORWARD(b));                    \
    }
// The first three take two conditions, and all take integers.
// clang-format off
TNX_ON_BITS(&, And) TNX_ON_BITS(|, Or) TNX_ON_BITS(^, Xor) TNX_ON_BITS(<<, ShiftLeft) TNX_ON_BITS(>>, ShiftRight)
// clang-format on
#undef TNX_ON_BITS
    TNX_UNARY(operator~, Complement)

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
/// What `Spin::FromDegrees` calls for a field.
template <detail::Field A> TNX_INLINE auto SpinOfDegreesField(A&& a) {
    return detail::Build<detail::SpinOp<true>>(TNX_FORWARD(a));
}
/// What `Spin::FromRadians` calls for a field.
template <detail::Field A> TNX_INLINE auto SpinOfRadiansField(A&& a) {
    return detail::Build<detail::SpinOp<false>>(TNX_FORWARD(a));
}

#undef TNX_UNARY
#undef TNX_BINARY

/// The same values as another type of number, vector or integer, to nearest and saturated. A
/// per-tick value becomes this tick's share.
template <class T, detail::Field A> TNX_INLINE auto Convert(A&& a) {
    using From = detail::ValueOf<A>;
    using To = detail::ValueFor<T>;
    constexpr bool isLoose = detail::IsLoose<detail::TreeType<A>>;
    constexpr bool isCut = detail::Integer<T> && !detail::AnyInt<From> && !isLoose;
    constexpr bool isKnown =
        detail::SizeOf<T> == detail::SizeOf<From> && sizeof(detail::PartOf<T>) == 4 &&
        (detail::Becomes<detail::QuantityOf<From>, To> || detail::AnyInt<To> ||
         (detail::IsNumber<detail::PartOf<From>> && detail::IsNumber<detail::PartOf<T>>));
    static_assert(
        !isCut,
        "say how to round: use (...).ToInt() or (...).RoundToInt(), or Choose for a condition");
    static_assert(isCut || isKnown,
                  "Convert takes a field to another 32-bit type of the same kind");
    if constexpr (isCut || !isKnown) {
        return FieldExpression(detail::Refused<detail::TreeType<A>::Has.Widths>());
    } else {
        return detail::Grow<detail::CastOp<To>>(
            detail::Tightened<To>(detail::TreeOf(TNX_FORWARD(a))));
    }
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
