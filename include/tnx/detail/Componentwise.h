// Functions of vectors that act on each component, and Cross with the direction first. SimVector.h
// includes this.
#pragma once

// IWYU pragma: private, include <tnx/SimVector.h>

#include <tnx/Vector.h>

namespace tnx {

#define TNX_EXTREME(name)                                                                          \
    template <template <class> class V, class T>                                                   \
    constexpr V<T> name(const detail::Vector<V, T>& a, detail::Like<V<T>> b) {                     \
        return detail::Map<V>([](T p, T q) { return name(p, q); }, a.Self(), b);                   \
    }                                                                                              \
    template <class A, class B>                                                                    \
        requires detail::tick::Takes<A, B> && detail::TickingVectors<A, B>                         \
    constexpr auto name(A&& a, B&& b) {                                                            \
        if constexpr (detail::KindOfSum<A, B> == detail::Tick::Share) {                            \
            return name(a.Rate(), detail::RateOf(b, a.Step())) * a.Step();                         \
        } else {                                                                                   \
            static_assert(!detail::Unstored<A> && !detail::Unstored<B>,                            \
                          "this would round a per-tick vector: apply it to the rate before "       \
                          "multiplying by dt");                                                    \
            return name(detail::Settled(a), detail::Settled(b));                                   \
        }                                                                                          \
    }
/// The smaller of each component. If one is `rate * dt`, both must be.
TNX_EXTREME(Min)
/// The larger, likewise.
TNX_EXTREME(Max)
#undef TNX_EXTREME

/// `Min(Max(a, low), high)`.
template <template <class> class V, class T>
constexpr V<T> Clamp(const detail::Vector<V, T>& a, detail::Like<V<T>> low,
                     detail::Like<V<T>> high) {
    return Min(Max(a, low), high);
}
template <class A, class B, class C>
    requires detail::tick::Takes<A, B, C> && detail::AnyVector<A>
constexpr auto Clamp(A&& a, B&& low, C&& high) {
    return Min(Max(a, low), high);
}
/// The magnitude of each component.
template <template <class> class V, class T> constexpr V<T> Abs(const detail::Vector<V, T>& a) {
    return detail::Map<V>([](T c) { return Abs(c); }, a.Self());
}
/// Each component times that of the other.
template <template <class> class V, class A, class B>
    requires requires(A p, B q) { p* q; }
constexpr auto operator*(const detail::Vector<V, A>& a, const detail::Vector<V, B>& b) {
    return detail::Map<V>([](A p, B q) { return p * q; }, a.Self(), b.Self());
}
template <template <class> class V, class A, detail::Scales<A> B>
constexpr V<A>& operator*=(V<A>& a, const detail::Vector<V, B>& b) {
    return a = a * b;
}

/// The cross product with the direction first.
template <template <class> class V, detail::UnitNumber U, class T>
    requires(!detail::Same<U, T>) && detail::Scales<U, T> && (!detail::FineNumber<T>)
auto Cross(const detail::Vector<V, U>& direction, const detail::Vector<V, T>& b) {
    // A mirror changes the sign, as swapping the operands does, and unlike a minus never saturates.
    const auto mirrored = [](auto v) {
        if constexpr (requires { v.Y; }) {
            std::swap(v.X, v.Y);
        }
        return v;
    };
    return mirrored(Cross(mirrored(b.Self()), mirrored(direction.Self())));
}

} // namespace tnx
