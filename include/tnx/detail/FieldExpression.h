// The operators and functions that build field expressions.
#pragma once

#include <tnx/detail/FieldAssign.h>

namespace tnx {

template <class T, FieldWidth W> class FieldProxy;
template <class Tree> class FieldExpression;

namespace detail {

template <class T, FieldWidth W> TNX_INLINE auto TreeOf(const FieldProxy<T, W>& field) {
    return field.Tree();
}

/// An expression is evaluated when it is stored, so one with a name could see later writes.
template <class Tree> TNX_INLINE Tree TreeOf(FieldExpression<Tree>&& expression) {
    return expression.Root;
}
template <class Tree> Tree TreeOf(const FieldExpression<Tree>& named) {
    static_assert(sizeof(Tree) == 0,
                  "an expression cannot be named with auto: store it in a tnx::Local<T, WIDTH>");
    return named.Root;
}

template <class T>
    requires IsNumber<T> || Integer<T> || Same<T, SimStep> || Same<T, Angle>
TNX_INLINE Constant<T> TreeOf(T value) {
    return {value};
}

template <class A> using TreeType = decltype(TreeOf(std::declval<A>()));
template <class A> using ValueOf = typename TreeType<A>::Type;
/// Anything but a float, which has to arrive as a literal.
template <class A> concept Term = requires { typename TreeType<A>; };
template <class A> concept Field = Term<A> && TreeType<A>::Widths != 0;

template <class T> struct Plain {
    using Type = T;
};
template <class T> struct Plain<PerTick<T>> {
    using Type = T;
};

/// A float literal as the number type `T`, with SimFloat's checks.
template <class T> struct FieldLiteral {
    template <class F>
        requires std::is_floating_point_v<F> && IsNumber<T>
    consteval FieldLiteral(const F& literal) {
        if constexpr (Narrow<T>) {
            Value = StoredLiteral<T, T>(KnownFloat(literal));
        } else {
            Value = literal;
        }
    }
    T Value;
};

template <class T> TNX_INLINE Constant<T> TreeOf(FieldLiteral<T> literal) {
    return {literal.Value};
}

template <class T> struct ScalarFor {
    using Type = T;
};
template <IsNumber T> struct ScalarFor<T> {
    using Type = ScalarOf<T>;
};

/// A literal beside `A`: of its type, or for a factor of its scalar type.
template <class A> using LiteralLike = FieldLiteral<typename Plain<ValueOf<A>>::Type>;
template <class A>
using FactorLike = FieldLiteral<typename ScalarFor<typename Plain<ValueOf<A>>::Type>::Type>;
/// A literal beside whichever of the two is a field.
template <class A, class B>
using LiteralLikeEither = LiteralLike<std::conditional_t<Field<A>, A, B>>;

template <class Op, class... Trees>
concept Applies = requires(typename Trees::Type... values) { Op::Apply(values...); };

/// Builds a node. Operands that the scalar operation would convert get a node of their own, and a
/// uniform factor moves to the right, so that each finds its kernel.
template <class Op, class... Trees> TNX_INLINE auto Grow(const Trees&... trees) {
    static_assert(Applies<Op, Trees...>, "these types do not support this operation; note that a * "
                                         "dt * dt is refused, since it would round twice");
    using Result = typename Plain<typename Node<Op, Trees...>::Type>::Type;
    const auto fitted = []<class Tree>(const Tree& tree) TNX_INLINE_LAMBDA {
        using Value = typename Plain<typename Tree::Type>::Type;
        if constexpr (!Same<Op, MulOp> && IsNumber<Value> && !Same<Value, Result> &&
                      IsNumber<Result> && std::is_convertible_v<Value, Result> &&
                      !IsConstant<Tree>) {
            return MakeNode<ConvertOp<Result>>(tree);
        } else {
            return tree;
        }
    };
    return FieldExpression(MakeNode<Op>(fitted(trees)...));
}

template <class Op, class... Terms> TNX_INLINE auto Build(Terms&&... terms) {
    return Grow<Op>(detail::TreeOf(std::forward<Terms>(terms))...);
}

template <class A, class B> TNX_INLINE auto Product(A&& a, B&& b) {
    if constexpr (Field<A>) {
        return Build<MulOp>(std::forward<A>(a), std::forward<B>(b));
    } else {
        return Build<MulOp>(std::forward<B>(b), std::forward<A>(a));
    }
}

/// `Max` then `Min` where a bound varies, since the kernel takes uniform bounds.
template <class A, class B, class C> TNX_INLINE auto Clamped(A&& a, B&& low, C&& high) {
    if constexpr (Field<B> || Field<C>) {
        return Build<MinOp>(Build<MaxOp>(std::forward<A>(a), std::forward<B>(low)),
                            std::forward<C>(high));
    } else {
        return Build<ClampOp>(std::forward<A>(a), std::forward<B>(low), std::forward<C>(high));
    }
}

template <class A, class B> TNX_INLINE auto Hypotenuse(A&& a, B&& b) {
    return Build<HypotOp>(std::forward<A>(a), std::forward<B>(b), 0);
}

/// The type of the numbers in a tree's first field: what two literal arms of Choose become.
template <class Tree> struct FirstNumber {
    using Type = void;
};
template <class T, FieldWidth W> struct FirstNumber<Leaf<T, W>> {
    using Type = std::conditional_t<IsNumber<T>, T, SimFloat>;
};
template <class Op, class I, class E, class... Es>
struct FirstNumber<Branch<Op, I, E, Es...>>
    : FirstNumber<std::conditional_t<E::Widths != 0, E, Branch<Op, I, Es...>>> {};

/// The type that both arms of Choose become.
template <class Default, class A, class B> auto CommonArm() {
    if constexpr (Integer<A> && Integer<B>) {
        return Default();
    } else if constexpr (Integer<A> ||
                         (!Integer<B> && !Same<A, B> && std::is_convertible_v<A, B>)) {
        return B();
    } else {
        return A();
    }
}

template <class C>
using ArmDefault = typename ScalarFor<typename FirstNumber<TreeType<C>>::Type>::Type;

template <class C, class A, class B> TNX_INLINE auto Chosen(C&& condition, A&& yes, B&& no) {
    using Result = decltype(CommonArm<ArmDefault<C>, typename Plain<ValueOf<A>>::Type,
                                      typename Plain<ValueOf<B>>::Type>());
    const auto arm = []<class Tree>(const Tree& tree) TNX_INLINE_LAMBDA {
        if constexpr (Same<typename Tree::Type, Result>) {
            return tree;
        } else {
            return MakeNode<ConvertOp<Result>>(tree);
        }
    };
    return FieldExpression(MakeNode<ChooseOp>(detail::TreeOf(std::forward<C>(condition)),
                                              arm(detail::TreeOf(std::forward<A>(yes))),
                                              arm(detail::TreeOf(std::forward<B>(no)))));
}

/// A literal arm beside `A`, under the condition `C`.
template <class C, class A>
using ArmLike = FieldLiteral<
    std::conditional_t<Integer<ValueOf<A>>, ArmDefault<C>, typename Plain<ValueOf<A>>::Type>>;

template <class C> concept Condition = Field<C> && Same<ValueOf<C>, Truth>;

} // namespace detail

#define TNX_FORWARD(name) std::forward<decltype(name)>(name)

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

/// What an operator on fields gives. Use it within its statement: assign it to a field or a Local.
/// A comparison has `.Choose(yes, no)`.
template <class Tree> class [[nodiscard]] FieldExpression {
    using Value = typename detail::Plain<typename Tree::Type>::Type;
    static constexpr bool IsScalar = Tree::Widths == detail::WidthBit<FieldWidth::Scalar>;

public:
    TNX_INLINE explicit FieldExpression(const Tree& tree) : Root(tree) {}
    FieldExpression(const FieldExpression&) = delete;
    FieldExpression& operator=(const FieldExpression&) = delete;
    ~FieldExpression() = default;

    /// At Scalar width, the value.
    TNX_INLINE operator Value() &&
        requires IsScalar
    {
        return Root.At(0, true);
    }
    /// At Scalar width, a comparison's truth.
    TNX_INLINE explicit operator bool() &&
        requires IsScalar && detail::Same<Value, detail::Truth>
    {
        return Root.At(0, true).Value != 0;
    }

    TNX_CHOOSE_MEMBERS(&&, FieldExpression, std::move(*this))

    /// For the library's own headers.
    Tree Root;
};

// Each macro defines a function for operands of which at least one is a field, with a float literal
// allowed in any other place.
#define TNX_UNARY(name, ...)                                                                       \
    template <detail::Field A> TNX_INLINE auto name(A&& a) { return __VA_ARGS__(TNX_FORWARD(a)); }
#define TNX_BINARY(name, Literal, ...)                                                             \
    template <detail::Term A, detail::Term B>                                                      \
        requires detail::Field<A> || detail::Field<B>                                              \
    TNX_INLINE auto name(A&& a, B&& b) {                                                           \
        return __VA_ARGS__(TNX_FORWARD(a), TNX_FORWARD(b));                                        \
    }                                                                                              \
    template <detail::Field A> TNX_INLINE auto name(A&& a, detail::Literal<A> b) {                 \
        return __VA_ARGS__(TNX_FORWARD(a), b);                                                     \
    }                                                                                              \
    template <detail::Field B> TNX_INLINE auto name(detail::Literal<B> a, B&& b) {                 \
        return __VA_ARGS__(a, TNX_FORWARD(b));                                                     \
    }
#define TNX_TERNARY_WITH(name, build, ...)                                                         \
    TNX_INLINE auto name(__VA_ARGS__) {                                                            \
        return build(TNX_FORWARD(a), TNX_FORWARD(b), TNX_FORWARD(c));                              \
    }
#define TNX_TWO_TERMS                                                                              \
    template <detail::Term A, detail::Term B>                                                      \
        requires detail::Field<A> || detail::Field<B>
#define TNX_TERNARY(name, build)                                                                   \
    template <detail::Term A, detail::Term B, detail::Term C>                                      \
        requires detail::Field<A> || detail::Field<B> || detail::Field<C>                          \
    TNX_TERNARY_WITH(name, build, A&& a, B&& b, C&& c)                                             \
    TNX_TWO_TERMS TNX_TERNARY_WITH(name, build, A&& a, B&& b, detail::LiteralLikeEither<A, B> c)   \
    TNX_TWO_TERMS TNX_TERNARY_WITH(name, build, A&& a, detail::LiteralLikeEither<A, B> b, B&& c)   \
    TNX_TWO_TERMS TNX_TERNARY_WITH(name, build, detail::LiteralLikeEither<A, B> a, A&& b, B&& c)   \
    template <detail::Field A>                                                                     \
    TNX_TERNARY_WITH(name, build, A&& a, detail::LiteralLike<A> b, detail::LiteralLike<A> c)       \
    template <detail::Field A>                                                                     \
    TNX_TERNARY_WITH(name, build, detail::FactorLike<A> a, A&& b, detail::FactorLike<A> c)         \
    template <detail::Field A>                                                                     \
    TNX_TERNARY_WITH(name, build, detail::FactorLike<A> a, detail::FactorLike<A> b, A&& c)
#define TNX_OP(name) detail::Build<detail::name##Op>

// These mean what they do for single numbers. A comparison gives a condition for Choose, which
// `&`, `|` and `!` combine.
TNX_UNARY(operator-, TNX_OP(Neg))
TNX_UNARY(operator!, TNX_OP(Not))
TNX_BINARY(operator+, LiteralLike, TNX_OP(Add))
TNX_BINARY(operator-, LiteralLike, TNX_OP(Sub))
TNX_BINARY(operator*, FactorLike, detail::Product)
TNX_BINARY(operator/, LiteralLike, TNX_OP(Div))
TNX_BINARY(operator%, LiteralLike, TNX_OP(Rem))
TNX_BINARY(operator<, LiteralLike, TNX_OP(Less))
TNX_BINARY(operator<=, LiteralLike, TNX_OP(LessEqual))
TNX_BINARY(operator>, LiteralLike, TNX_OP(Greater))
TNX_BINARY(operator>=, LiteralLike, TNX_OP(GreaterEqual))
TNX_BINARY(operator==, LiteralLike, TNX_OP(Equal))
TNX_BINARY(operator!=, LiteralLike, TNX_OP(NotEqual))
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator&(A&& a, B&& b) {
    return TNX_OP(And)(TNX_FORWARD(a), TNX_FORWARD(b));
}
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator|(A&& a, B&& b) {
    return TNX_OP(Or)(TNX_FORWARD(a), TNX_FORWARD(b));
}

/// The same as `&`: both sides are evaluated and counted.
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator&&(A&& a, B&& b) {
    return TNX_FORWARD(a) & TNX_FORWARD(b);
}
/// The same as `|`.
template <detail::Condition A, detail::Condition B> TNX_INLINE auto operator||(A&& a, B&& b) {
    return TNX_FORWARD(a) | TNX_FORWARD(b);
}

TNX_UNARY(Abs, TNX_OP(Abs))
TNX_UNARY(Sign, TNX_OP(Sign))
TNX_UNARY(Floor, TNX_OP(Floor))
TNX_UNARY(Ceil, TNX_OP(Ceil))
TNX_UNARY(Round, TNX_OP(Round))
TNX_UNARY(Sqrt, TNX_OP(Sqrt))
TNX_UNARY(FixedSqrt, TNX_OP(Sqrt))
TNX_UNARY(Rsqrt, TNX_OP(Rsqrt))
TNX_UNARY(Sin, TNX_OP(Sin))
TNX_UNARY(Cos, TNX_OP(Cos))
TNX_UNARY(FixedSin, TNX_OP(FixedSin))
TNX_UNARY(FixedCos, TNX_OP(FixedCos))
TNX_UNARY(Exp, TNX_OP(Exp))
TNX_UNARY(Log, TNX_OP(Log))
TNX_BINARY(Min, LiteralLike, TNX_OP(Min))
TNX_BINARY(Max, LiteralLike, TNX_OP(Max))
TNX_BINARY(Fmod, LiteralLike, TNX_OP(Fmod))
TNX_BINARY(Atan2, LiteralLike, TNX_OP(Atan2))
TNX_BINARY(Hypot, LiteralLike, detail::Hypotenuse)
TNX_TERNARY(Clamp, detail::Clamped)
TNX_TERNARY(Lerp, TNX_OP(Lerp))

// These have no kernel, and run one entity at a time.
TNX_UNARY(Tan, TNX_OP(Tan))
TNX_UNARY(Asin, TNX_OP(Asin))
TNX_UNARY(Acos, TNX_OP(Acos))
TNX_UNARY(Atan, TNX_OP(Atan))
TNX_UNARY(Exp2, TNX_OP(Exp2))
TNX_UNARY(Log2, TNX_OP(Log2))
TNX_BINARY(Pow, LiteralLike, TNX_OP(Pow))

/// The same values as another number type, to nearest.
template <class T, detail::Field A> TNX_INLINE auto Convert(A&& a) {
    return FieldExpression(detail::MakeNode<detail::CastOp<T>>(detail::TreeOf(TNX_FORWARD(a))));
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

#undef TNX_UNARY
#undef TNX_BINARY
#undef TNX_TERNARY_WITH
#undef TNX_TWO_TERMS
#undef TNX_TERNARY
#undef TNX_OP

} // namespace tnx
