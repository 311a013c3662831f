// Per-tick vectors, and the functions of vectors that carry a rate through. Vector.h includes this.
#pragma once

// IWYU pragma: private, include <tnx/Vector.h>

namespace tnx {
namespace detail {

template <class T> inline constexpr bool IsQuantity<Vec2<T>> = true;
template <class T> inline constexpr bool IsQuantity<Vec3<T>> = true;
template <class A> concept AnyVector = requires { typename QuantityOf<A>::Component; };

template <template <class> class V, class T>
TNX_INLINE constexpr V<T> ShareOf(const Vector<V, T>& rate, const SimStep& dt) {
    return Map<V>([&](T c) { return ShareOf(c, dt); }, rate.Self());
}
template <template <class> class V, class T>
TNX_INLINE constexpr V<T> Opposite(const Vector<V, T>& rate) {
    return Map<V>([](T c) { return Opposite(c); }, rate.Self());
}
template <template <class> class V, class T>
TNX_INLINE constexpr V<T> RateAt(const Vector<V, T>& rate, const SimStep& from, const SimStep& to) {
    return Map<V>([&](T c) { return RateAt(c, from, to); }, rate.Self());
}
template <class T> TNX_INLINE constexpr bool Identical(const Vec2<T>& a, const Vec2<T>& b) {
    return Identical(a.X, b.X) && Identical(a.Y, b.Y);
}
template <class T> TNX_INLINE constexpr bool Identical(const Vec3<T>& a, const Vec3<T>& b) {
    return Identical(a.X, b.X) && Identical(a.Y, b.Y) && Identical(a.Z, b.Z);
}

template <class V, Tick Kind> struct TickedAxes;
template <class T, Tick Kind> struct TickedAxes<Vec2<T>, Kind> {
    Ticked<T, Kind> X;
    Ticked<T, Kind> Y;

    TNX_INLINE constexpr TickedAxes(const Vec2<T>& base, const Vec2<T>& rate, const SimStep& dt)
        : X(Join<T, Kind>(base.X, rate.X, dt)), Y(Join<T, Kind>(base.Y, rate.Y, dt)) {}
    template <class Part> TNX_INLINE constexpr Vec2<T> Each(Part part) const {
        return {part(X), part(Y)};
    }
};
template <class T, Tick Kind> struct TickedAxes<Vec3<T>, Kind> {
    Ticked<T, Kind> X;
    Ticked<T, Kind> Y;
    Ticked<T, Kind> Z;

    TNX_INLINE constexpr TickedAxes(const Vec3<T>& base, const Vec3<T>& rate, const SimStep& dt)
        : X(Join<T, Kind>(base.X, rate.X, dt)), Y(Join<T, Kind>(base.Y, rate.Y, dt)),
          Z(Join<T, Kind>(base.Z, rate.Z, dt)) {}
    template <class Part> TNX_INLINE constexpr Vec3<T> Each(Part part) const {
        return {part(X), part(Y), part(Z)};
    }
};

/// A per-tick vector, whose components are per-tick numbers. Unlike those it converts, since
/// collision code takes a plain vector; holding it in `auto` keeps the rate.
template <class V, Tick Kind>
    requires(Kind != Tick::Value) && AnyVector<V> && Same<StepOf<V>, SimStep>
class Ticked<V, Kind> : public TickedAxes<V, Kind> TNX_IF_AUDITED(, OperatorsOf<V, Kind>) {
public:
    using TickedAxes<V, Kind>::TickedAxes;
    TNX_INLINE constexpr Ticked(const V& rate, const SimStep& dt) : Ticked(V(), rate, dt) {}

    /// Takes another vector, and keeps its own step.
    template <TickOperand From> constexpr Ticked& operator=(const From& from) {
        *this = Recast<V, Kind>(from, Step());
        return *this;
    }

    /// The part that does not depend on the step.
    [[nodiscard]] TNX_INLINE constexpr V Base() const {
        return this->Each([](const auto& c) { return c.Base(); });
    }
    /// The vector per second.
    [[nodiscard]] TNX_INLINE constexpr V Rate() const {
        return this->Each([&](const auto& c) { return RateOf(c, Step()); });
    }
    /// The tick whose share it stands for.
    [[nodiscard]] TNX_INLINE constexpr SimStep Step() const { return this->X.Step(); }
    /// The vector in whole units, which is coarse to scale or turn afterwards.
    [[nodiscard]] TNX_INLINE constexpr V Stored() const {
        return this->Each([](const auto& c) { return c.Stored(); });
    }

    TNX_INLINE constexpr operator V() const { return Stored(); }
    /// A direction's rate becomes a vector's before the share is taken.
    template <AnyVector To>
        requires TNX_IF_AUDITED
    ((!audit::IsLocated<To>) &&)(!Same<To, V>) &&
        (!Ticking<To>) && std::is_convertible_v<V, To> constexpr operator To() const {
        return Join<To, Kind>(Base(), Rate(), Step()).Stored();
    }
};

// Shortened has no branches on values but these, which a field statement traces in its own way.
template <template <class> class V, class T>
bool WithinReach(const Vector<V, T>& a, Like<T> reach) {
    return LengthSquaredWide(a) <= WideSquare::Of(reach);
}
/// The zero vector stays zero.
template <template <class> class V, class T> V<UnitOf<T>> DirectionOf(const Vector<V, T>& a) {
    return Normalize(a).value_or(V<UnitOf<T>>());
}
TNX_INLINE constexpr bool BothHold(bool a, bool b) { return a && b; }
/// `compute()`, or else zero.
template <class Compute> TNX_INLINE auto OnlyIf(bool condition, const Compute& compute) {
    return condition ? compute() : decltype(compute())();
}
template <IsNumber T> void CountIf(std::type_identity<T> /*type*/, bool condition) {
    if (FixedNumber<T> && condition) {
        tnx_on_saturation(1);
        TNX_IF_AUDITED(audit::Escape(1);)
    }
}
/// A result without a rate must not count again at 0 Hz.
constexpr SimStep StepIf(bool hasRate, SimStep dt) {
    return hasRate || dt.Hz() != 0 ? dt : SimStep(1, 0);
}

/// ClampLength, where at least one of the two is not to be stored.
template <class A, class B> constexpr auto Shortened(const A& a, const B& limit) {
    using V = QuantityOf<A>;
    using T = NumberOf<A>;
    if constexpr (KindOfSum<A, B> == Tick::Share) {
        return PerTick<V>(ClampLength(a.Rate(), RateOf(limit, a.Step())), a.Step());
    } else if constexpr (!Unstored<B>) {
        const T most = BoundOf<true>(std::type_identity<T>(), Settled(limit));
        const auto fits = BothHold(most >= T(), WithinReach(a.Stored(), most));
        return EitherOf<V>(fits, a, ClampLength(a.Stored(), most));
    } else {
        static_assert(!Unstored<A>, "clamp the rate, and then multiply by dt");
        const V whole = Settled(a);
        // With a base, a limit may have a negative rate.
        const auto isForward =
            limit.Rate() >= (TickOf<B> == Tick::Share ? QuantityOf<B>() : limit.Rate());
        const T reach = OnlyIf(isForward, [&] { return T(limit.Stored()); });
        const auto isValid = BothHold(isForward, !Precedes(limit, reach, T(), T()));
        CountIf(std::type_identity<T>(), !isValid);
        const auto isWithin = WithinReach(whole, reach);
        const auto moves = BothHold(isValid, !isWithin);
        const auto direction = OnlyIf(moves, [&] { return DirectionOf(whole); });
        const V start = direction * limit.Base();
        return Ticked<V, Tick::Bounded>(Pick(BothHold(isValid, isWithin), whole, start),
                                        direction * limit.Rate(), StepIf(moves, limit.Step()));
    }
}

template <class A> concept TickingVector = Ticking<A> && AnyVector<A>;
template <class A, class B>
concept TickingVectors = AnyVector<A> && AnyVector<B> && (Ticking<A> || Ticking<B>);

} // namespace detail

#define TNX_PRODUCT(name)                                                                          \
    template <class A, class B>                                                                    \
        requires detail::TickingVectors<A, B>                                                      \
    constexpr auto name(const A& a, const B& b TNX_AND_PLACE) {                                    \
        TNX_SCOPE(name, place);                                                                    \
        static_assert(!detail::Small<A> || !detail::Small<B>,                                      \
                      "dt * dt rounds twice: take this of the rates, and multiply by dt once");    \
        return detail::ProductOf(a, b, [](const auto& x, const auto& y) { return name(x, y); });   \
    }
TNX_PRODUCT(Dot)
TNX_PRODUCT(Cross)
#undef TNX_PRODUCT

#define TNX_LINEAR(name)                                                                           \
    template <detail::TickingVector A, detail::AnyVector B>                                        \
        requires(!detail::Unstored<B>)                                                             \
    constexpr auto name(const A& a, const B& normal TNX_AND_PLACE) {                               \
        TNX_SCOPE(name, place);                                                                    \
        return detail::Through<detail::TickOf<A>>(                                                 \
            a, [&](const auto& part) { return name(part, detail::Settled(normal)); });             \
    }                                                                                              \
    TNX_REFUSE_PER_TICK(name)
TNX_LINEAR(ProjectOnto)
TNX_LINEAR(SlideAlong)
TNX_LINEAR(Reflect)
#undef TNX_LINEAR

/// A quarter turn counter-clockwise, with the rate.
template <class T, detail::Tick Kind>
constexpr auto Perpendicular(const detail::Ticked<Vec2<T>, Kind>& a) {
    return detail::Through<Kind>(a, [](Vec2<T> part) { return Perpendicular(part); });
}
/// Counter-clockwise by `angle`, with the rate.
template <class T, detail::Tick Kind>
auto Rotate(const detail::Ticked<Vec2<T>, Kind>& a, Angle angle) {
    return detail::Through<Kind>(a, [&](Vec2<T> part) { return Rotate(part, angle); });
}
/// Counter-clockwise by one tick of a rate, however slow. At 0 Hz it stays, counted.
template <detail::AnyVector A> auto Rotate(const A& a, const PerTick<Spin>& turn) {
    using T = detail::NumberOf<A>;
    if constexpr (detail::Unstored<A> || !detail::FixedNumber<T>) {
        return Rotate(+a, turn.Stored());
    } else if (turn.Step().Hz() == 0) {
        return Vec2<T>(detail::Settled(a)); // `spin * dt` has counted
    } else {
        return detail::Call<Vec2<T>>(detail::VectorOpsOf<Vec2, T>::RotateStep, detail::Settled(a),
                                     turn.Rate() * turn.Step().Ticks(), turn.Step().Hz(),
                                     turn.Step().Round());
    }
}

/// The length of the rate, times the step.
template <detail::AnyVector V> constexpr auto Length(const PerTick<V>& a TNX_AND_PLACE) {
    TNX_SCOPE(Length, place);
    return Length(a.Rate()) * a.Step();
}
/// The direction of the rate, also on a tick whose share is zero.
template <detail::AnyVector V> auto Normalize(const PerTick<V>& a) { return Normalize(a.Rate()); }
/// For a comparison, which sees the vector as it would be stored.
template <detail::TickingVector A> WideSquare LengthSquaredWide(const A& a) {
    return LengthSquaredWide(a.Stored());
}

/// With a per-tick limit: `a` if it is within reach, else its direction times the limit.
template <detail::AnyVector A, detail::TickOperand B>
    requires detail::Unstored<A> || detail::Unstored<B>
constexpr auto ClampLength(const A& a, const B& limit TNX_AND_PLACE) {
    TNX_SCOPE(ClampLength, place);
    return detail::Shortened(a, detail::Beside<A>(limit));
}
template <detail::TickingVector A>
    requires detail::Unstored<A>
auto ClampLength(const A& a, detail::tick::Literal<A> limit) {
    return detail::Shortened(a, limit);
}

// clang-format off
TNX_REFUSE_PER_TICK(Length) TNX_REFUSE_PER_TICK(LengthSquared) TNX_REFUSE_PER_TICK(Normalize)
TNX_REFUSE_PER_TICK(Distance) TNX_REFUSE_PER_TICK(AngleBetween)
// clang-format on

} // namespace tnx
