// The traced forms of Lerp and Clamp on angles, and of the functions of detail/Componentwise.h.
#pragma once

#include <tnx/detail/TracedGroups.h>

namespace tnx::detail {

constexpr Traced<Angle> Clamp(const Traced<Angle>& a, const Traced<Angle>& low,
                              const Traced<Angle>& high) {
    const auto isLess = [](Traced<Angle> x, Traced<Angle> y) {
        return Emit<Truth>(TNX_OPCODE_LESS_UNSIGNED, x, y);
    };
    return Pick(isLess(high - low, a - low), Pick(isLess(a - high, low - a), high, low), a);
}

/// The shortest way from `a` to `b`, each second.
constexpr TracedSpin SpinBetween(const Traced<Angle>& a, const Traced<Angle>& b) {
    // Its high word is all ones where the way back is positive, which half a turn is not.
    const auto high = Emit<Int32>(TNX_OPCODE_LESS, Traced<Angle>(), a - b);
    return {{{Emit<Int32>(TNX_OPCODE_WRAPPING_SUB, b, a), high}}};
}
template <IsNumber T>
constexpr Traced<Angle> Lerp(const Traced<Angle>& a, const Traced<Angle>& b, const Traced<T>& t) {
    return Emit<Angle>(TNX_OPCODE_WRAPPING_ADD, a, (SpinBetween(a, b) * t).At[0]);
}
template <class T, Tick Kind>
constexpr Traced<Angle> Lerp(const Traced<Angle>& a, const Traced<Angle>& b,
                             const Ticked<Traced<T>, Kind>& t) {
    if constexpr (Kind == Tick::Value) {
        return Lerp(a, b, t.Stored());
    } else {
        const Traced<Angle> turn = SpinBetween(a, b) * t.Rate() * t.Step();
        return (Kind == Tick::Share ? a : Lerp(a, b, t.Base())) + turn;
    }
}

#define TNX_EACH(V, ...) return Mapped<V>([&](size_t i) { return __VA_ARGS__; })
#define TNX_OF_TWO(name, plain, ...)                                                               \
    template <AnyVector A, AnyVector B, class R = decltype(plain)>                                 \
    constexpr TracedGroup<R> name(const TracedGroup<A>& a, const TracedGroup<B>& b) {              \
        TNX_EACH(R, __VA_ARGS__);                                                                  \
    }
TNX_OF_TWO(Min, Min(A(), B()), Min(Traced<PartOf<R>>(a.At[i]), Traced<PartOf<R>>(b.At[i])))
TNX_OF_TWO(Max, Max(A(), B()), Max(Traced<PartOf<R>>(a.At[i]), Traced<PartOf<R>>(b.At[i])))
TNX_OF_TWO(operator*, A() * B(), a.At[i] * b.At[i])
template <AnyVector V> constexpr TracedGroup<V> Abs(const TracedGroup<V>& a) {
    TNX_EACH(V, Abs(a.At[i]));
}
template <AnyVector A, AnyVector B, AnyVector C>
constexpr auto Clamp(const TracedGroup<A>& a, const TracedGroup<B>& low,
                     const TracedGroup<C>& high) {
    return Min(Max(a, low), high);
}
#undef TNX_OF_TWO
#undef TNX_EACH

} // namespace tnx::detail
