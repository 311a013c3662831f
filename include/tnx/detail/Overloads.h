// Defines a function for a family of operands, with a float literal allowed in any other place. A
// literal has to arrive as a parameter whose type is already known, so each place needs an
// overload.
//
// `Family` is a namespace with the concept `Takes<Operands...>` and the aliases `Literal<A>`, for a
// literal of `A`'s type, and `Scalar<A>`, for one of its scalar type. `call` gets the operands.
#pragma once

#define TNX_FORWARD(name) static_cast<decltype(name)&&>(name)

// Expressions must dissolve into their caller, or a loop over one would not vectorize. In a debug
// build that would only triple the time to compile.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TNX_INLINE [[gnu::always_inline]] inline
#define TNX_INLINE_LAMBDA __attribute__((always_inline))
#else
#define TNX_INLINE inline
#define TNX_INLINE_LAMBDA
#endif

#define TNX_ONE_OPERAND(Family)                                                                    \
    template <class A>                                                                             \
        requires Family::Takes<A>                                                                  \
    TNX_INLINE constexpr auto
#define TNX_TWO_OPERANDS(Family)                                                                   \
    template <class A, class B>                                                                    \
        requires Family::Takes<A, B>                                                               \
    TNX_INLINE constexpr auto

// `Left` and `Right` name the alias for a literal on that side.
#define TNX_DEFINE_BINARY(Family, name, Left, Right, ...)                                          \
    TNX_TWO_OPERANDS(Family) name(A&& a, B&& b) {                                                  \
        return __VA_ARGS__(TNX_FORWARD(a), TNX_FORWARD(b));                                        \
    }                                                                                              \
    TNX_ONE_OPERAND(Family) name(A&& a, Family::Right<A> b) {                                      \
        return __VA_ARGS__(TNX_FORWARD(a), b);                                                     \
    }                                                                                              \
    TNX_ONE_OPERAND(Family) name(Family::Left<A> a, A&& b) {                                       \
        return __VA_ARGS__(a, TNX_FORWARD(b));                                                     \
    }

#define TNX_CALL_WITH_THREE(name, call, ...)                                                       \
    name(__VA_ARGS__ TNX_AND_PLACE) {                                                              \
        TNX_SCOPE(Function, place);                                                                \
        return call(TNX_FORWARD(a), TNX_FORWARD(b), TNX_FORWARD(c));                               \
    }
#define TNX_EITHER(Family) Family::Literal<std::conditional_t<Family::Leads<A>, A, B>>

// A literal follows the first of the other operands that `Family::Leads`.
#define TNX_DEFINE_TERNARY(Family, name, call)                                                     \
    template <class A, class B, class C>                                                           \
        requires Family::Takes<A, B, C>                                                            \
    TNX_INLINE constexpr auto TNX_CALL_WITH_THREE(name, call, A&& a, B&& b, C&& c)                 \
        TNX_TWO_OPERANDS(Family) TNX_CALL_WITH_THREE(                                              \
            name, call, A&& a, B&& b, TNX_EITHER(Family) c) TNX_TWO_OPERANDS(Family)               \
            TNX_CALL_WITH_THREE(name, call, A&& a, TNX_EITHER(Family) b, B&& c)                    \
                TNX_TWO_OPERANDS(Family)                                                           \
                    TNX_CALL_WITH_THREE(name, call, TNX_EITHER(Family) a, A&& b, B&& c)            \
                        TNX_ONE_OPERAND(Family)                                                    \
                            TNX_CALL_WITH_THREE(name, call, A&& a, Family::Literal<A> b,           \
                                                Family::Literal<A> c) TNX_ONE_OPERAND(Family)      \
                                TNX_CALL_WITH_THREE(name, call, Family::Scalar<A> a, A&& b,        \
                                                    Family::Scalar<A> c) TNX_ONE_OPERAND(Family)   \
                                    TNX_CALL_WITH_THREE(name, call, Family::Scalar<A> a,           \
                                                        Family::Scalar<A> b, A&& c)
