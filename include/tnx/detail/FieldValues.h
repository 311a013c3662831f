// The types of one entity's values in a field expression, beside the plain numbers and vectors.
#pragma once

#include <tnx/SimVector.h>

#include <tnx/detail/PushMacros.h>

#include <utility>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

/// What a comparison gives for each element: all ones or zero.
struct Truth {
    int32_t Value = 0;
};

TNX_INLINE constexpr Truth operator!(Truth a) { return {~a.Value}; }
TNX_INLINE constexpr Truth operator&(Truth a, Truth b) { return {a.Value & b.Value}; }
TNX_INLINE constexpr Truth operator|(Truth a, Truth b) { return {a.Value | b.Value}; }
TNX_INLINE constexpr Truth operator^(Truth a, Truth b) { return {a.Value ^ b.Value}; }
TNX_INLINE constexpr Truth TruthOf(bool holds) { return {holds ? -1 : 0}; }
TNX_INLINE constexpr bool Holds(Truth condition) { return condition.Value != 0; }

/// An element of an integer field, whose operators never trap. FieldIntegers.h has them.
template <class I> struct Int {
    I Value = 0;
};
using Int32 = Int<int32_t>;
using Uint32 = Int<uint32_t>;
template <class T> concept AnyInt = Same<T, Int32> || Same<T, Uint32>;

/// `spin * dt`, under a name that per-tick arithmetic takes for a plain angle.
struct Turn : PerTick<Spin> {
    constexpr Turn(const PerTick<Spin>& turn) : PerTick<Spin>(turn) {}
};

/// What stands in an expression for an element, or for the result of a plain operation.
template <class T>
using ValueFor =
    std::conditional_t<Integer<T>, Int<T>, std::conditional_t<Same<T, PerTick<Spin>>, Turn, T>>;

/// What a field that stores a value holds.
template <class T> struct ElementFor {
    using Type = std::conditional_t<Same<T, Turn>, Angle, T>;
};
template <class I> struct ElementFor<Int<I>> {
    using Type = I;
};
template <class A> using ElementOf = typename ElementFor<QuantityOf<A>>::Type;

template <class T> TNX_INLINE constexpr ElementOf<T> Unwrapped(const T& value) {
    if constexpr (AnyInt<T>) {
        return value.Value;
    } else {
        return value;
    }
}

/// The results of an operation that has more than one.
template <class T, size_t N> struct Several {
    T At[N];
};

/// A *group* is a value that takes several fields: a vector, a quaternion or Several.
template <class T, size_t N> struct HasParts {
    using Part = T;
    static constexpr size_t Size = N;
};
template <class T> struct Shape : HasParts<T, 1> {};
template <class T> struct Shape<Vec2<T>> : HasParts<T, 2> {};
template <class T> struct Shape<Vec3<T>> : HasParts<T, 3> {};
template <class T> struct Shape<QuatImpl<T>> : HasParts<T, 4> {};
template <class T, size_t N> struct Shape<Several<T, N>> : HasParts<T, N> {};

template <class A> using PartOf = typename Shape<QuantityOf<A>>::Part;
template <class A> inline constexpr size_t SizeOf = Shape<QuantityOf<A>>::Size;
template <class A> concept Group = SizeOf<A> > 1;
template <class A> concept FloatValue = IsNumber<PartOf<A>> && !FixedNumber<PartOf<A>>;

template <size_t I, class T> TNX_INLINE constexpr auto Part(const T& value) {
    if constexpr (requires { value.At[I]; }) {
        return value.At[I];
    } else if constexpr (!Group<T>) {
        return value;
    } else if constexpr (I < 2) {
        return I == 0 ? value.X : value.Y;
    } else if constexpr (I == 2) {
        return value.Z;
    } else {
        return value.W;
    }
}

/// Calls `each.operator()<0, 1, ..., N - 1>()`.
template <class Each, size_t... I>
TNX_INLINE constexpr decltype(auto) WithIndices(Each&& each, std::index_sequence<I...> /*all*/) {
    return each.template operator()<I...>();
}
template <size_t N, class Each> TNX_INLINE constexpr decltype(auto) WithIndices(Each&& each) {
    return WithIndices(each, std::make_index_sequence<N>());
}

/// On the bits of each part, so that float mode vectorizes.
template <class V>
    requires(Shape<V>::Size > 1)
TNX_INLINE constexpr V PickParts(bool condition, const V& yes, const V& no) {
    return WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
        return V{Pick(condition, Part<I>(yes), Part<I>(no))...};
    });
}

/// The whole fields that Gather reads a `V` from.
template <class V> struct Table {
    const PartOf<V>* Data[SizeOf<V>];
    size_t Length;
    /// Why they cannot be read, or TNX_OK.
    TnxStatus Status;
};

} // namespace tnx::detail
