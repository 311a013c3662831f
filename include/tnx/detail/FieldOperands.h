// What may stand in a field expression, and how operands become a tree.
#pragma once

#include <tnx/detail/FieldOps.h>

namespace tnx {

template <class T, FieldWidth W> class FieldProxy;
template <class T, FieldWidth W> class Local;
template <class Tree> class FieldExpression;

namespace detail {

template <class T, FieldWidth W> TNX_INLINE auto TreeOf(const FieldProxy<T, W>& field) {
    return field.Tree();
}
template <class T, FieldWidth W> TNX_INLINE auto TreeOf(const Local<T, W>& local) {
    return LentLeaf(local.Tree(), local.Lender());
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
    requires IsNumber<QuantityOf<T>> || Integer<T> || Same<T, SimStep> || Same<T, Angle>
TNX_INLINE auto TreeOf(const T& value) {
    if constexpr (TickOf<T> == Tick::Constant && !Integer<T>) {
        return Uniform<Given<QuantityOf<T>>>{{value.Value}};
    } else {
        return Uniform<T>{value};
    }
}
TNX_INLINE Uniform<Angle> TreeOf(const PerTick<Spin>& turn) { return {turn.Stored()}; }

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

template <class T> struct ScalarFor {
    using Type = T;
};
template <IsNumber T> struct ScalarFor<T> {
    using Type = ScalarOf<T>;
};

/// The family of operands for detail/Overloads.h.
namespace field {

template <class... Operands> concept Takes = (Term<Operands> && ...) && (Field<Operands> || ...);
template <class A> concept Leads = Field<A>;
template <class A> using Literal = FieldLiteral<QuantityOf<ValueOf<A>>>;
template <class A> using Scalar = FieldLiteral<typename ScalarFor<QuantityOf<ValueOf<A>>>::Type>;
template <class A>
using Multiplier =
    FieldLiteral<typename ScalarFor<QuantityOf<ValueOf<A>>>::Type, !Small<ValueOf<A>>>;
template <class A> using Divisor = FieldLiteral<QuantityOf<ValueOf<A>>, !Small<ValueOf<A>>>;

} // namespace field

/// Whether the plain operation takes these types. If not, it says why.
template <class Op, class... Values> consteval bool Applies() {
    constexpr bool applies = requires(Values... values) { Applied<Op>(values...); };
    constexpr bool isTwice = Same<Op, MulOp> && (Small<Values> && ...);
    constexpr bool losesRate = (Unstored<Values> || ...);
    static_assert(applies || !isTwice, "dt * dt would round twice: use two statements");
    static_assert(applies || isTwice || !losesRate,
                  "this would round a per-tick value: apply it to the rate before multiplying by "
                  "dt, or round with Convert<SimFloat>(...)");
    static_assert(applies || losesRate,
                  "plain values of these types lack this operation too: use Convert<T>(...)");
    return applies;
}

template <class Op, class... Trees> TNX_INLINE auto Grow([[maybe_unused]] const Trees&... trees) {
    using Failed = Refused<(Trees::Has.Widths | ...)>;
    // NOLINTNEXTLINE(bugprone-branch-clone): Applies must not add a second error
    if constexpr ((IsRefused<Trees> || ...)) {
        return FieldExpression(Failed());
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
template <class C> using ArmDefault = typename FirstScalar<TreeType<C>>::Type;

/// The type that both arms of Choose become.
template <class Default, class A, class B>
using CommonArm = std::conditional_t<
    Integer<A> && Integer<B>, Default,
    std::conditional_t<Integer<A> || (!Integer<B> && std::is_convertible_v<A, B>), B, A>>;

template <class C, class A, class B> TNX_INLINE auto Chosen(C&& condition, A&& yes, B&& no) {
    using Result = CommonArm<ArmDefault<C>, QuantityOf<ValueOf<A>>, QuantityOf<ValueOf<B>>>;
    const auto arm = []<class Tree>(const Tree& tree) TNX_INLINE_LAMBDA {
        using Value = QuantityOf<typename Tree::Type>;
        if constexpr (Ticking<ValueOf<A>> || Ticking<ValueOf<B>> || IsRefused<Tree> ||
                      Same<typename Tree::Type, Result>) {
            return tree;
        } else {
            static_assert(Integer<Value> || std::is_convertible_v<Value, Result>,
                          "the arms of Choose have different types: use Convert<T>(...)");
            return MakeNode<CastOp<Result>>(tree);
        }
    };
    return Grow<ChooseOp>(detail::TreeOf(TNX_FORWARD(condition)),
                          arm(detail::TreeOf(TNX_FORWARD(yes))),
                          arm(detail::TreeOf(TNX_FORWARD(no))));
}

/// A literal arm beside `A`, under the condition `C`.
template <class C, class A>
using ArmLike = FieldLiteral<std::conditional_t<Integer<ValueOf<A>> || IsStep<ValueOf<A>>,
                                                ArmDefault<C>, QuantityOf<ValueOf<A>>>>;

} // namespace detail
} // namespace tnx
