// What may stand in a field expression, and how operands become a tree.
#pragma once

#include <tnx/detail/FieldOps.h>

namespace tnx {

template <class T, FieldWidth W> class FieldProxy;
template <class T, FieldWidth W> class Local;
template <class Tree> class FieldExpression;

namespace detail {

/// The base of every view: a proxy, a group of them, a Local, or an engine's own type.
struct View {};

template <class V>
    requires std::is_base_of_v<View, V>
TNX_INLINE auto TreeOf(const V& view) {
    return view.Tree();
}

/// An expression is evaluated when it is stored, so one with a name could see later writes.
template <class Tree> TNX_INLINE Tree TreeOf(FieldExpression<Tree>&& expression) {
    return expression.Root;
}
template <class Tree> Refused<Tree::Has.Widths> TreeOf(const FieldExpression<Tree>& /*named*/) {
    static_assert(sizeof(Tree) == 0,
                  "an expression cannot be named with auto: store it in a tnx::Local<T, WIDTH>");
    return {};
}

template <class T>
    requires IsNumber<PartOf<T>> || Integer<T> || Same<T, SimStep> || Same<T, Angle> ||
             Same<QuantityOf<T>, Spin>
TNX_INLINE auto TreeOf(const T& value) {
    if constexpr (TickOf<T> == Tick::Constant && !Integer<T>) {
        return Uniform<Given<QuantityOf<T>>>{{value.Value}};
    } else {
        return Uniform<std::conditional_t<Integer<T>, T, ValueFor<T>>>{value};
    }
}
/// An enumerator, such as a flag, is its integer.
template <class E>
    requires std::is_enum_v<E>
TNX_INLINE auto TreeOf(E value) {
    return Uniform<std::underlying_type_t<E>>{static_cast<std::underlying_type_t<E>>(value)};
}
template <class U> Refused<0> TreeOf(const QuatTurn<U>& /*turn*/) {
    static_assert(sizeof(U) == 0, "this would round a per-tick turn: use Integrate(q, "
                                  "angularVelocity, dt), or keep the whole rotation and use that");
    return {};
}

template <class A> using TreeType = decltype(detail::TreeOf(std::declval<A>()));
template <class A> using ValueOf = typename TreeType<A>::Type;
/// Anything but a float, which has to arrive as a literal.
template <class A> concept Term = requires { typename TreeType<A>; };
template <class A> concept Field = Term<A> && TreeType<A>::Has.Widths != 0;
template <class C> concept Condition = Field<C> && Same<ValueOf<C>, Truth>;

/// A float literal as the number type `T`, with SimFloat's checks. Unlike a plain Fixed32, a field
/// of them takes literals.
template <class T, bool IsFactor = false> struct FieldLiteral {
    using LiteralType = T;
    template <class F>
        requires std::is_floating_point_v<F> && IsNumber<T>
    consteval FieldLiteral TNX_LITERAL_ONLY(literal)
        : Value(T::Wrap(
              T::RawLiteral(IsFactor ? NotDamping(KnownFloat(literal)) : KnownFloat(literal)))) {}
    T Value;
};

/// The factor of a spin, to the nearest Fixed64 as for a plain one.
template <bool IsFactor> struct FieldLiteral<Spin, IsFactor> {
    using LiteralType = FixedUnit;
    template <class F>
        requires std::is_floating_point_v<F>
    consteval FieldLiteral TNX_LITERAL_ONLY(literal)
        : Value(FixedUnit::FromRatio(
              static_cast<int64_t>(KnownFloat(literal) * 65536 + (literal < 0 ? -0.5 : 0.5)),
              65536)) {}
    FixedUnit Value;
};

template <class T> struct ScalarFor {
    using Type = T;
};
template <IsNumber T> struct ScalarFor<T> {
    using Type = ScalarOf<T>;
};
/// The type of a literal beside a value.
template <class V>
using LiteralFor = std::conditional_t<AnyInt<V> || Integer<V> || IsStep<V>, SimFloat,
                                      std::conditional_t<Same<V, Turn>, Spin, PartOf<V>>>;

/// The family of operands for detail/Overloads.h.
namespace field {

template <class... Operands> concept Takes = (Term<Operands> && ...) && (Field<Operands> || ...);
template <class A> concept Leads = Field<A>;
template <class A> using Literal = FieldLiteral<LiteralFor<ValueOf<A>>>;
template <class A> using Scalar = FieldLiteral<typename ScalarFor<LiteralFor<ValueOf<A>>>::Type>;
template <class A>
using Multiplier =
    FieldLiteral<typename ScalarFor<LiteralFor<ValueOf<A>>>::Type, !Small<ValueOf<A>>>;
template <class A> using Divisor = FieldLiteral<LiteralFor<ValueOf<A>>, !Small<ValueOf<A>>>;

} // namespace field

/// Whether the plain operation takes these types, and fields can. If not, it says why.
template <class Op, class... Values> consteval bool Applies() {
    constexpr bool isWide = ((IsNumber<PartOf<Values>> && sizeof(PartOf<Values>) != 4) || ...);
    constexpr bool keepsSpins =
        Same<Op, MulOp> || Same<Op, NegOp> || Same<Op, PlusOp> ||
        !((Same<Values, Spin> || (Same<Op, DivOp> && Same<Values, Turn>)) || ...);
    constexpr bool isRefused = isWide || !keepsSpins;
    constexpr bool isOk = isRefused || requires(Values... values) { Applied<Op>(values...); };
    constexpr bool hasInts = (AnyInt<Values> || ...);
    constexpr bool isTwice = Same<Op, MulOp> && (Small<Values> && ...);
    constexpr bool losesRate = !hasInts && ((Unstored<Values> || Same<Values, Turn>) || ...);
    static_assert(!isWide,
                  "field statements work in 32 bits: narrow this value with SimFloat(...)");
    static_assert(keepsSpins, "a Spin beside fields can only be scaled: do the rest in degrees a "
                              "second, and then use Spin::FromDegrees(...)");
    static_assert(isOk || !isTwice, "dt * dt would round twice: use two statements");
    static_assert(isOk || isTwice || !losesRate,
                  "this would round a per-tick value: apply it to the rate before multiplying by "
                  "dt, or round with Convert<SimFloat>(...)");
    static_assert(isOk || !hasInts, "an integer field lacks this operation, or lacks it with that "
                                    "operand: use Convert<SimFloat>(...) or Convert<int32_t>(...)");
    static_assert(isOk || losesRate || hasInts,
                  "plain values of these types lack this operation too: use Convert<T>(...)");
    return isOk && !isRefused;
}

/// An integer arm of Choose. If both arms are, the choice is *loose*: a number, unless it comes to
/// stand beside an integer field.
template <class T> struct ArmOp : CastOp<T> {};
template <class Tree> inline constexpr bool IsLoose = false;
template <class T, class I, class E> inline constexpr bool IsLoose<Branch<ArmOp<T>, I, E>> = true;
template <class I, class C, class A, class B>
inline constexpr bool IsLoose<Branch<ChooseOp, I, C, A, B>> =
    IsLoose<A> && IsLoose<B>; // NOLINT(misc-redundant-expression): the arms may have one type

template <class Tree> inline constexpr bool IsLoose<Spanned<Tree>> = IsLoose<Tree>;

/// `tree`, but a loose choice as `T` if that is an integer field's type.
template <class T, class Tree> TNX_INLINE decltype(auto) Tightened(const Tree& tree) {
    if constexpr (!AnyInt<T> || !IsLoose<Tree>) {
        return (tree);
    } else if constexpr (IsSpanned<Tree>) {
        auto inner = Tightened<T>(static_cast<const typename Unspanned<Tree>::Type&>(tree));
        return Spanned<decltype(inner)>{inner, tree.Span};
    } else if constexpr (Tree::Has.Widths == 0) {
        return MakeNode<CastOp<T>>(tree.template Input<0>());
    } else {
        return MakeNode<ChooseOp>(tree.template Input<0>(), Tightened<T>(tree.template Input<1>()),
                                  Tightened<T>(tree.template Input<2>()));
    }
}

/// The integer type among these values, or else void.
template <class... Values>
using IntAmong =
    std::conditional_t<(Same<Values, Int32> || ...), Int32,
                       std::conditional_t<(Same<Values, Uint32> || ...), Uint32, void>>;

template <class Op, class... Trees> TNX_INLINE auto Grow([[maybe_unused]] const Trees&... trees) {
    using Failed = Refused<(Trees::Has.Widths | ...)>;
    using Whole =
        std::conditional_t<std::is_base_of_v<BitOp, Op>, Uint32, IntAmong<typename Trees::Type...>>;
    // NOLINTNEXTLINE(bugprone-branch-clone): Applies must not add a second error
    if constexpr ((IsRefused<Trees> || ...)) {
        return FieldExpression(Failed());
    } else if constexpr (AnyInt<Whole> && (IsLoose<Trees> || ...)) {
        return Grow<Op>(Tightened<Whole>(trees)...);
    } else if constexpr (!Applies<Op, typename Trees::Type...>()) {
        return FieldExpression(Failed());
    } else {
        return FieldExpression(MakeNode<Op>(trees...));
    }
}

template <class Op, class... Terms> TNX_INLINE auto Build(Terms&&... terms) {
    return Grow<Op>(detail::TreeOf(TNX_FORWARD(terms))...);
}

/// The scalar type of a tree's first field: what two literal arms of Choose become.
template <class Tree> struct FirstScalar {
    using Type = SimFloat;
};
template <IsNumber T, FieldWidth W> struct FirstScalar<Leaf<T, W>> : ScalarFor<T> {};
template <class T, FieldWidth W> struct FirstScalar<LentLeaf<T, W>> : FirstScalar<Leaf<T, W>> {};
template <class Op, class I, class E, class... Es>
struct FirstScalar<Branch<Op, I, E, Es...>>
    : FirstScalar<std::conditional_t<E::Has.Widths != 0, E, Branch<Op, I, Es...>>> {};
template <class C>
using ArmDefault = typename FirstScalar<typename Unspanned<TreeType<C>>::Type>::Type;

template <class From, class To>
concept Becomes = std::is_convertible_v<From, To> || (IntOperand<From> && IsNumber<To>) ||
                  (Integer<From> && AnyInt<To>);

/// The type that all these become, as the arms of Choose or the components of a vector.
template <class... Ts> struct CommonFor;
template <class T> struct CommonFor<T> {
    using Type = std::conditional_t<Same<T, Turn>, Angle, T>;
};
template <class A, class B, class... Rest>
struct CommonFor<A, B, Rest...>
    : CommonFor<std::conditional_t<!Integer<B> && Becomes<A, B>, B, A>, Rest...> {};
template <class Default, class Common>
using Unless = std::conditional_t<Integer<Common>, Default, Common>;

template <class Result, bool IsTicking, class Tree> TNX_INLINE auto Arm(const Tree& tree) {
    using Value = QuantityOf<typename Tree::Type>;
    if constexpr (IsTicking || IsRefused<Tree> || Same<typename Tree::Type, Result>) {
        return tree;
    } else {
        static_assert(Becomes<Value, Result>,
                      "the arms of Choose have different types: use Convert<T>(...)");
        return MakeNode<
            std::conditional_t<Integer<Value> && !AnyInt<Result>, ArmOp<Result>, CastOp<Result>>>(
            tree);
    }
}

template <class C, class A, class B> TNX_INLINE auto Chosen(C&& condition, A&& yes, B&& no) {
    using Whole = IntAmong<ValueOf<A>, ValueOf<B>>;
    const auto first = Tightened<Whole>(detail::TreeOf(TNX_FORWARD(yes)));
    const auto second = Tightened<Whole>(detail::TreeOf(TNX_FORWARD(no)));
    using Common = CommonFor<QuantityOf<typename decltype(first)::Type>,
                             QuantityOf<typename decltype(second)::Type>>;
    using Result = Unless<ArmDefault<C>, typename Common::Type>;
    constexpr bool isTicking = Ticking<ValueOf<A>> || Ticking<ValueOf<B>>;
    constexpr bool isMixed = isTicking && AnyInt<Whole>;
    static_assert(!isMixed, "an integer field has no rate: use Convert<SimFloat>(...)");
    if constexpr (isMixed) {
        return FieldExpression(Refused<TreeType<C>::Has.Widths>());
    } else {
        return Grow<ChooseOp>(detail::TreeOf(TNX_FORWARD(condition)), Arm<Result, isTicking>(first),
                              Arm<Result, isTicking>(second));
    }
}

/// A literal arm beside `A`, under the condition `C`.
template <class C, class A>
using ArmLike = FieldLiteral<std::conditional_t<IntOperand<ValueOf<A>> || IsStep<ValueOf<A>>,
                                                ArmDefault<C>, QuantityOf<ValueOf<A>>>>;

} // namespace detail
} // namespace tnx
