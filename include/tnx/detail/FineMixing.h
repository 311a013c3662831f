// Functions of a SimFine and a narrower operand, which they widen. Most functions take their type
// from the first operand, so these are the forms in which a later one is the SimFine.
#pragma once

// IWYU pragma: private, include <tnx/SimFine.h>

#include <tnx/Vector.h>

namespace tnx {
namespace detail {

/// Takes whatever converts to a SimFine `T`, except a `T`.
template <class T> struct Widened {
    template <class F>
        requires std::is_floating_point_v<F>
    consteval Widened TNX_LITERAL_ONLY(literal)
        : Value(T::Wrap(T::RawLiteral(KnownFloat(literal)))) {}
    template <Integer I> constexpr Widened(I n) : Value(n) {}
    template <class From>
        requires WidensFrom<T, From>
    constexpr Widened(const Number<From>& from) : Value(from) {}
    T Value;
};

/// Of two components, one is a SimFine and the other a SimFloat.
template <class A, class B>
concept FineAndFloat = Same<typename A::Narrow, B> || Same<typename B::Narrow, A>;
/// Or the first is a SimUnit. A vector of any type already takes a direction in second place.
template <class A, class B> concept MixesFine = FineAndFloat<A, B> || WidensFrom<B, A>;

template <class A, class B> using FineOf = std::conditional_t<FineNumber<A>, A, B>;

} // namespace detail

#define TNX_BINARY(name)                                                                           \
    template <class T>                                                                             \
    constexpr T name(typename T::Widened a, const detail::Number<T>& b TNX_AND_PLACE) {            \
        TNX_SCOPE(Function, place);                                                                \
        return name(a.Value, static_cast<const T&>(b));                                            \
    }
TNX_BINARY(Min)
TNX_BINARY(Max)
TNX_BINARY(Fmod)
TNX_BINARY(MulNearest)
TNX_BINARY(DivNearest)
TNX_BINARY(Atan2)
TNX_BINARY(Hypot)
TNX_BINARY(Pow)
#undef TNX_BINARY

#define TNX_TERNARY(name)                                                                          \
    template <class T>                                                                             \
    constexpr T name(typename T::Widened a, const detail::Number<T>& b, detail::Like<T> c) {       \
        return name(a.Value, static_cast<const T&>(b), c);                                         \
    }                                                                                              \
    template <class T>                                                                             \
    constexpr T name(typename T::Widened a, typename T::Widened b, const detail::Number<T>& c) {   \
        return name(a.Value, b.Value, static_cast<const T&>(c));                                   \
    }
TNX_TERNARY(Clamp)
TNX_TERNARY(Lerp)
#undef TNX_TERNARY

/// `condition ? yes : no`.
template <class T>
    requires requires { typename T::Widened; }
constexpr T Choose(bool condition, const detail::Number<T>& yes, detail::Like<T> no) {
    return condition ? static_cast<const T&>(yes) : no;
}
template <class T>
constexpr T Choose(bool condition, typename T::Widened yes, const detail::Number<T>& no) {
    return Choose(condition, yes.Value, static_cast<const T&>(no));
}

#define TNX_OF_VECTORS(name, Constraint)                                                           \
    template <template <class> class V, class A, class B>                                          \
        requires detail::Constraint<A, B>                                                          \
    auto name(const detail::Vector<V, A>& a, const detail::Vector<V, B>& b TNX_AND_PLACE) {        \
        TNX_SCOPE(Function, place);                                                                \
        using Fine = V<detail::FineOf<A, B>>;                                                      \
        return name(Fine(a.Self()), Fine(b.Self()));                                               \
    }
TNX_OF_VECTORS(Dot, FineAndFloat)
TNX_OF_VECTORS(Cross, MixesFine)
TNX_OF_VECTORS(ProjectOnto, MixesFine)
TNX_OF_VECTORS(SlideAlong, MixesFine)
TNX_OF_VECTORS(Reflect, MixesFine)
TNX_OF_VECTORS(Distance, MixesFine)
TNX_OF_VECTORS(AngleBetween, MixesFine)
#undef TNX_OF_VECTORS

template <template <class> class V, class A, detail::WidensFrom<A> T>
constexpr V<T> Lerp(const detail::Vector<V, A>& a, const detail::Vector<V, T>& b,
                    detail::Like<T> t) {
    return Lerp(V<T>(a.Self()), b.Self(), t);
}
template <template <class> class V, class A, class B, detail::WidensFrom<A> T>
    requires detail::WidensFrom<T, B>
constexpr V<T> Lerp(const detail::Vector<V, A>& a, const detail::Vector<V, B>& b,
                    const detail::Number<T>& t) {
    return Lerp(V<T>(a.Self()), V<T>(b.Self()), static_cast<const T&>(t));
}
template <template <class> class V, class A, detail::WidensFrom<A> T>
V<T> ClampLength(const detail::Vector<V, A>& a, const detail::Number<T>& limit) {
    return ClampLength(V<T>(a.Self()), static_cast<const T&>(limit));
}
/// The same where either is a per-tick value.
template <detail::AnyVector A, detail::TickOperand B>
    requires(detail::Unstored<A> || detail::Unstored<B>) && detail::NarrowsFine<A, B>
auto ClampLength(const A& a, const B& limit TNX_AND_PLACE) {
    TNX_SCOPE(ClampLength, place);
    return ClampLength(a * detail::NumberOf<B>(1), limit);
}

#define TNX_REFUSE_NARROWING(assign)                                                               \
    template <                                                                                     \
        class A, class B,                                                                          \
        class = remedy::                                                                           \
            this_gives_a_SimFine_so_narrow_the_right_side_with_a_cast_to_SimFloat_or_SimVec3>      \
        requires detail::NarrowsFine<A, B>                                                         \
    void operator assign(A&, const B&) TNX_DELETE(                                                 \
        "this gives a SimFine: narrow the right side with SimFloat(...) or SimVec3(...)");
TNX_REFUSE_NARROWING(+=)
TNX_REFUSE_NARROWING(-=)
TNX_REFUSE_NARROWING(*=)
TNX_REFUSE_NARROWING(/=)
TNX_REFUSE_NARROWING(%=)
#undef TNX_REFUSE_NARROWING

} // namespace tnx
