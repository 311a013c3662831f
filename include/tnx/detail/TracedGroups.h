// Traced vectors and quaternions, with the opcodes for the functions of Vector.h and Quat.h. Only
// calls that compile for plain values get here. A vector in the plane passes as one whose z is
// zero.
#pragma once

#include <tnx/detail/TracedIntegers.h>
#include <tnx/detail/TracedSpins.h>

namespace tnx::detail {

template <class V> struct TracedGroup;

/// Gives a traced vector what AnyVector asks for.
template <class V> struct TracedComponent {};
template <AnyVector V> struct TracedComponent<V> {
    using Component = Traced<PartOf<V>>;
};

template <class V> struct TracedGroup : TracedComponent<V> {
    Traced<PartOf<V>> At[SizeOf<V>];

    constexpr TracedGroup() = default;
    /// From as many results, or from more.
    template <class T, size_t N> constexpr TracedGroup(const Several<Traced<T>, N>& parts) {
        for (size_t i = 0; i < SizeOf<V>; ++i) {
            At[i] = parts.At[i];
        }
    }
    template <class From>
        requires std::is_convertible_v<From, V>
    constexpr TracedGroup(const TracedGroup<From>& from) {
        for (size_t i = 0; i < SizeOf<V>; ++i) {
            At[i] = from.At[i];
        }
    }

    [[nodiscard]] constexpr Traced<PartOf<V>> Z() const {
        return SizeOf<V> == 2 ? Traced<PartOf<V>>() : At[2 % SizeOf<V>];
    }
};

template <class V> struct StepFor<TracedGroup<V>> {
    using Type = TracedStep;
};
template <class V> inline constexpr bool IsQuantity<TracedGroup<V>> = IsQuantity<V>;
template <class V> struct Shape<TracedGroup<V>> : HasParts<Traced<PartOf<V>>, SizeOf<V>> {};

/// What stands for a `T` while a statement is traced.
template <class T>
using TracedAs = std::conditional_t<
    Group<T>, TracedGroup<T>,
    std::conditional_t<Same<T, Spin>, TracedSpin,
                       std::conditional_t<Same<T, Turn>, TracedTurn, Traced<T>>>>;

/// The group whose part `i` is `each(i)`.
template <class V, class Each> constexpr TracedGroup<V> Mapped(const Each& each) {
    TracedGroup<V> group;
    for (size_t i = 0; i < SizeOf<V>; ++i) {
        group.At[i] = each(i);
    }
    return group;
}

#define TNX_PLAIN(type) std::declval<type>()
#define TNX_XYZ(v) (v).At[0], (v).At[1], (v).Z()
#define TNX_XYZW(q) (q).At[0], (q).At[1], (q).At[2], (q).At[3]
#define TNX_EACH(V, ...) return Mapped<V>([&](size_t i) { return __VA_ARGS__; })
#define TNX_OF_ONE(Result, name, ...)                                                              \
    template <AnyVector V> constexpr Result name(const TracedGroup<V>& a, __VA_ARGS__)
// `R` is the plain result.
#define TNX_OF_TWO(name, plain)                                                                    \
    template <AnyVector A, AnyVector B, class R = decltype(plain)>                                 \
    constexpr auto name(const TracedGroup<A>& a, const TracedGroup<B>& b)
#define TNX_FUNCTION_OF_TWO(name) TNX_OF_TWO(name, name(TNX_PLAIN(A), TNX_PLAIN(B)))

TNX_OF_TWO(operator+, TNX_PLAIN(A) + TNX_PLAIN(B)) { TNX_EACH(R, a.At[i] + b.At[i]); }
TNX_OF_TWO(operator-, TNX_PLAIN(A) - TNX_PLAIN(B)) { TNX_EACH(R, a.At[i] - b.At[i]); }
template <AnyVector V> constexpr TracedGroup<V> operator-(const TracedGroup<V>& a) {
    TNX_EACH(V, -a.At[i]);
}
template <AnyVector V, class K, class R = decltype(TNX_PLAIN(V) * TNX_PLAIN(K))>
constexpr TracedGroup<R> operator*(const TracedGroup<V>& a, const Traced<K>& k) {
    TNX_EACH(R, a.At[i] * k);
}
template <AnyVector V, class K, class R = decltype(TNX_PLAIN(V) * TNX_PLAIN(K))>
constexpr TracedGroup<R> operator*(const Traced<K>& k, const TracedGroup<V>& a) {
    return a * k;
}
template <AnyVector V, class K, class R = decltype(TNX_PLAIN(V) / TNX_PLAIN(K))>
constexpr TracedGroup<R> operator/(const TracedGroup<V>& a, const Traced<K>& k) {
    TNX_EACH(R, a.At[i] / k);
}
TNX_OF_ONE(TracedGroup<V>, operator/, int n) { TNX_EACH(V, a.At[i] / n); }

template <class A, class B>
constexpr Traced<Truth> operator==(const TracedGroup<A>& a, const TracedGroup<B>& b) {
    Traced<Truth> all = a.At[0] == b.At[0];
    for (size_t i = 1; i < SizeOf<A>; ++i) {
        all = all & (a.At[i] == b.At[i]);
    }
    return all;
}

// What per-tick arithmetic needs of a quantity.
TNX_OF_ONE(TracedGroup<V>, ShareOf, TracedStep dt) { TNX_EACH(V, ShareOf(a.At[i], dt)); }
TNX_OF_ONE(TracedGroup<V>, MeanShare, TracedStep dt) { TNX_EACH(V, MeanShare(a.At[i], dt)); }
TNX_OF_ONE(TracedGroup<V>, PerSecond, TracedStep dt) { TNX_EACH(V, PerSecond(a.At[i], dt)); }
TNX_OF_ONE(TracedGroup<V>, RateAt, TracedStep /*from*/, TracedStep /*to*/) { return a; }
template <AnyVector V> constexpr TracedGroup<V> Opposite(const TracedGroup<V>& a) {
    TNX_EACH(V, Opposite(a.At[i]));
}
TNX_OF_ONE(bool, Identical, const TracedGroup<V>& b) { return Identical(a.At[0], b.At[0]); }
template <class V>
constexpr TracedGroup<V> Pick(const Traced<Truth>& condition, const TracedGroup<V>& yes,
                              const TracedGroup<V>& no) {
    TNX_EACH(V, Pick(condition, yes.At[i], no.At[i]));
}
TNX_OF_ONE(Traced<Truth>, WithinReach, const Traced<PartOf<V>>& reach) {
    return !Emit<Truth>(TNX_OPCODE_LONGER, TNX_XYZ(a), reach);
}
template <template <class> class V, class T>
constexpr TracedGroup<V<UnitOf<T>>> DirectionOf(const TracedGroup<V<T>>& a) {
    return EmitSeveral<UnitOf<T>, 3>(TNX_OPCODE_NORMALIZE, TNX_XYZ(a));
}

// Functions of vectors.
TNX_FUNCTION_OF_TWO(Dot) {
    const bool byUnit = UnitNumber<PartOf<A>> || UnitNumber<PartOf<B>>;
    return Emit<R>(byUnit ? TNX_OPCODE_DOT_UNIT : TNX_OPCODE_DOT, TNX_XYZ(a), TNX_XYZ(b));
}
TNX_FUNCTION_OF_TWO(Cross) {
    const bool byUnit = UnitNumber<PartOf<A>> || UnitNumber<PartOf<B>>;
    if constexpr (SizeOf<A> == 2) {
        return Emit<R>(byUnit ? TNX_OPCODE_DETERMINANT_UNIT : TNX_OPCODE_DETERMINANT, a.At[0],
                       a.At[1], b.At[0], b.At[1]);
    } else {
        return TracedGroup<R>(EmitSeveral<PartOf<R>, 3>(
            byUnit ? TNX_OPCODE_CROSS_UNIT : TNX_OPCODE_CROSS, TNX_XYZ(a), TNX_XYZ(b)));
    }
}
TNX_FUNCTION_OF_TWO(Distance) { return EmitOn<R>(TNX_OPCODE_DISTANCE, TNX_XYZ(a), TNX_XYZ(b)); }
TNX_FUNCTION_OF_TWO(AngleBetween) {
    return EmitOn<R, PartOf<A>>(TNX_OPCODE_ANGLE_BETWEEN, TNX_XYZ(a), TNX_XYZ(b));
}
#define TNX_BY_NORMAL(name, opcode)                                                                \
    TNX_FUNCTION_OF_TWO(name) {                                                                    \
        using Unit = Traced<UnitOf<PartOf<A>>>;                                                    \
        return TracedGroup<R>(EmitSeveral<PartOf<R>, 3>(opcode, TNX_XYZ(a), Unit(b.At[0]),         \
                                                        Unit(b.At[1]), Unit(b.Z())));              \
    }
TNX_BY_NORMAL(ProjectOnto, TNX_OPCODE_PROJECT_ONTO)
TNX_BY_NORMAL(SlideAlong, TNX_OPCODE_SLIDE_ALONG)
TNX_BY_NORMAL(Reflect, TNX_OPCODE_REFLECT)
#undef TNX_BY_NORMAL

template <AnyVector V> constexpr Traced<PartOf<V>> Length(const TracedGroup<V>& a) {
    return SizeOf<V> == 2 ? Emit<PartOf<V>>(TNX_OPCODE_HYPOT, a.At[0], a.At[1])
                          : Emit<PartOf<V>>(TNX_OPCODE_LENGTH, TNX_XYZ(a));
}
template <AnyVector V> constexpr auto LengthSquared(const TracedGroup<V>& a) { return Dot(a, a); }
TNX_OF_ONE(TracedGroup<V>, ClampLength, const Traced<PartOf<V>>& limit) {
    return EmitSeveral<PartOf<V>, 3>(TNX_OPCODE_CLAMP_LENGTH, TNX_XYZ(a), limit);
}
TNX_OF_ONE(TracedGroup<V>, Lerp, const Like<TracedGroup<V>>& b, const Traced<PartOf<V>>& t) {
    TNX_EACH(V, Lerp(a.At[i], b.At[i], t));
}

template <class T> constexpr TracedGroup<Vec2<T>> Perpendicular(const TracedGroup<Vec2<T>>& a) {
    return Several<Traced<T>, 2>{-a.At[1], a.At[0]};
}
template <class T>
constexpr TracedGroup<Vec2<T>> Rotate(const TracedGroup<Vec2<T>>& a, const Traced<Angle>& angle) {
    const auto turn = EmitSeveral<UnitOf<T>, 2>(TNX_OPCODE_ANGLE_SIN_COS, angle);
    return Several<Traced<T>, 2>{
        Emit<T>(TNX_OPCODE_DETERMINANT_UNIT, a.At[0], a.At[1], turn.At[0], turn.At[1]),
        Emit<T>(TNX_OPCODE_DOT_UNIT, TNX_XYZ(a), turn.At[0], turn.At[1], a.Z())};
}
template <class T, Tick Kind>
constexpr auto Perpendicular(const Ticked<TracedGroup<Vec2<T>>, Kind>& a) {
    return Through<Kind>(a, [](const auto& part) { return Perpendicular(part); });
}
template <class T, Tick Kind>
constexpr auto Rotate(const Ticked<TracedGroup<Vec2<T>>, Kind>& a, const Traced<Angle>& angle) {
    return Through<Kind>(a, [&](const auto& part) { return Rotate(part, angle); });
}
template <AnyVector A> constexpr auto Rotate(const A& a, const TracedTurn& turn) {
    if constexpr (Unstored<A>) {
        return Rotate(a, Traced<Angle>(turn));
    } else {
        auto v = Settled(a);
        const auto turned = EmitSeveral<Int32, 2>(TNX_OPCODE_ROTATE_STEP, v.At[0], v.At[1],
                                                  turn.Rate.At[0], turn.Rate.At[1]);
        v.At[0].Id = turned.At[0].Id;
        v.At[1].Id = turned.At[1].Id;
        return v;
    }
}

// Functions of quaternions.
template <class U> using TracedQuat = TracedGroup<QuatImpl<U>>;

template <class U>
constexpr TracedQuat<U> operator*(const TracedQuat<U>& a, const TracedQuat<U>& b) {
    return EmitSeveral<U, 4>(TNX_OPCODE_QUAT_MUL, TNX_XYZW(a), TNX_XYZW(b));
}
template <class U> constexpr TracedQuat<U> Conjugate(const TracedQuat<U>& q) {
    TNX_EACH(QuatImpl<U>, i < 3 ? -q.At[i] : q.At[i]);
}
template <class U> constexpr TracedQuat<U> DirectionOf(const TracedQuat<U>& q) {
    return EmitSeveral<U, 4>(TNX_OPCODE_QUAT_NORMALIZE, TNX_XYZW(q));
}
template <class U, class T>
constexpr TracedGroup<Vec3<T>> Rotate(const TracedQuat<U>& q, const TracedGroup<Vec3<T>>& v) {
    bool isUniform = true;
    for (const Traced<U>& part : q.At) {
        isUniform = isUniform && (part.Program == nullptr || part.Program->IsConstant(part.Id));
    }
    return EmitSeveral<T, 3>(isUniform ? TNX_OPCODE_ROTATE : TNX_OPCODE_ROTATE_EACH, TNX_XYZ(v),
                             TNX_XYZW(q));
}
template <class U, class T, Tick Kind>
constexpr auto Rotate(const TracedQuat<U>& q, const Ticked<TracedGroup<Vec3<T>>, Kind>& v) {
    return Through<Kind>(v, [&](const auto& part) { return Rotate(q, part); });
}
template <class U, AnyVector A> constexpr auto operator*(const TracedQuat<U>& q, const A& v) {
    return Rotate(q, v);
}
template <class U, class T>
constexpr TracedQuat<U> Integrate(const TracedQuat<U>& q, const TracedGroup<Vec3<T>>& velocity,
                                  TracedStep /*dt*/) {
    const TracedGroup<Vec3<ScalarOf<U>>> scalars = velocity;
    return EmitSeveral<U, 4>(TNX_OPCODE_INTEGRATE, TNX_XYZW(q), TNX_XYZ(scalars));
}

#define TNX_BLEND(name, opcode)                                                                    \
    template <class U, class Amount>                                                               \
    constexpr TracedQuat<U> name(const TracedQuat<U>& a, const TracedQuat<U>& b,                   \
                                 const Amount& t) {                                                \
        if constexpr (Unstored<Amount>) {                                                          \
            const auto amount = Beside<Traced<ScalarOf<U>>>(t);                                    \
            return EmitSeveral<U, 4>(opcode##_STEP, TNX_XYZW(a), TNX_XYZW(b), amount.Base(),       \
                                     amount.Rate());                                               \
        } else {                                                                                   \
            return EmitSeveral<U, 4>(opcode, TNX_XYZW(a), TNX_XYZW(b), Traced<U>(Settled(t)));     \
        }                                                                                          \
    }
TNX_BLEND(Nlerp, TNX_OPCODE_NLERP)
TNX_BLEND(Slerp, TNX_OPCODE_SLERP)
#undef TNX_BLEND

#undef TNX_PLAIN
#undef TNX_XYZ
#undef TNX_XYZW
#undef TNX_EACH
#undef TNX_OF_ONE
#undef TNX_OF_TWO
#undef TNX_FUNCTION_OF_TWO

} // namespace tnx::detail
