// The operators of per-tick values under the audit. PerTick.h deduces both operands, which leaves
// no room for a wrapper, so here each per-tick type has its own. Include <tnx/Audit.h>.
#pragma once

// IWYU pragma: private, include <tnx/PerTick.h>

// `Self` is the per-tick type, and `role` is `friend` or nothing.
#define TNX_TICK_OPERATOR(Self, role, Family, op, kind, Left, Right, ...)                          \
    template <class B>                                                                             \
        requires(Family::TakesAny<Self, B>)                                                        \
    TNX_INLINE role constexpr auto operator op(audit::Reference<Self> a, const B& b) {             \
        return TNX_WATCH(kind, a.Where, (a.Value, b), __VA_ARGS__(a.Value, b));                    \
    }                                                                                              \
    template <class A>                                                                             \
        requires(!detail::Ticking<A>) && (Family::TakesAny<A, Self>)                               \
    TNX_INLINE role constexpr auto operator op(const A& a, audit::Reference<Self> b) {             \
        return TNX_WATCH(kind, b.Where, (a, b.Value), __VA_ARGS__(a, b.Value));                    \
    }                                                                                              \
    template <class S = Self>                                                                      \
    TNX_INLINE role constexpr auto operator op(audit::Reference<Self> a, Family::Right<S> b) {     \
        return TNX_WATCH(kind, a.Where, (a.Value, b), __VA_ARGS__(a.Value, b));                    \
    }                                                                                              \
    template <class S = Self>                                                                      \
    TNX_INLINE role constexpr auto operator op(Family::Left<S> a, audit::Reference<Self> b) {      \
        return TNX_WATCH(kind, b.Where, (a, b.Value), __VA_ARGS__(a, b.Value));                    \
    }
#define TNX_TICK_OPERATORS(Self, role)                                                             \
    TNX_TICK_OPERATOR(Self, role, detail::tick::sum, +, Add, Literal, Literal,                     \
                      detail::tick::Sum<false>)                                                    \
    TNX_TICK_OPERATOR(Self, role, detail::tick::sum, -, Sub, Literal, Literal,                     \
                      detail::tick::Sum<true>)                                                     \
    TNX_TICK_OPERATOR(Self, role, detail::tick::product, *, Mul, Multiplier, Multiplier,           \
                      detail::tick::Product)                                                       \
    TNX_TICK_OPERATOR(Self, role, detail::tick::quotient, /, Div, Scalar, Multiplier,              \
                      detail::QuotientOf)

#define TNX_TICK_COMPOUND(assign, op, kind, Constant)                                              \
    template <TickOperand B>                                                                       \
    TNX_INLINE friend constexpr Self& operator assign(audit::Target<Self, true> a, const B & b) {  \
        return TNX_UPDATE(kind, a, op, b);                                                         \
    }                                                                                              \
    template <class S = Self>                                                                      \
    TNX_INLINE friend constexpr Self& operator assign(audit::Target<Self, true> a,                 \
                                                      tick::Constant<S> b) {                       \
        return TNX_UPDATE(kind, a, op, b.Value);                                                   \
    }

namespace tnx {

TNX_TICK_OPERATORS(SimStep, )

template <class Self> struct detail::TickOperators<Self, true> {
    TNX_TICK_OPERATORS(Self, friend)
    TNX_TICK_COMPOUND(+=, +, Add, Literal)
    TNX_TICK_COMPOUND(-=, -, Sub, Literal)
    TNX_TICK_COMPOUND(*=, *, MulAssign, Multiplier)
    TNX_TICK_COMPOUND(/=, /, DivAssign, Multiplier)
};

} // namespace tnx

#undef TNX_TICK_OPERATOR
#undef TNX_TICK_OPERATORS
#undef TNX_TICK_COMPOUND
