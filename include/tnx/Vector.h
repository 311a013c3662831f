// Vectors of any number type. Unless a function gives a bound, it rounds the exact value once, to
// nearest, and is right whenever the answer fits.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Angle.h>
#include <tnx/detail/generated/VectorOps.h>

namespace tnx {

template <class T> struct Vec2;
template <class T> struct Vec3;

namespace detail {

/// Applies `function` to each component of one or two vectors.
template <template <class> class V, class Function, class... Ts>
constexpr auto Map(Function function, const V<Ts>&... vectors) {
    using Result = decltype(function(vectors.X...));
    if constexpr (Same<V<Result>, Vec2<Result>>) {
        return V<Result>{function(vectors.X...), function(vectors.Y...)};
    } else {
        return V<Result>{function(vectors.X...), function(vectors.Y...), function(vectors.Z...)};
    }
}

/// The operators of Vec2 and Vec3. `K` is a number or an integer: whatever a component takes.
template <template <class> class V, class T> struct Vector {
    using Component = T;
    using Literal = FactorLiteralAs<ScalarOf<T>>;

    /// The same vector from another number type, to nearest.
    template <class From> static constexpr V<T> Convert(const V<From>& from TNX_AND_PLACE) {
        return TNX_WATCH(Convert, place, (from),
                         Map<V>([](From c) { return T::Convert(c); }, from));
    }

    friend constexpr V<T> operator+(V<T> a) { return a; }
    friend constexpr V<T> operator-(TNX_EXACTLY(V<T>, V<T>) a) {
        return TNX_WATCH(Neg, a.Where, (a), Map<V>([](T c) { return -c; }, a));
    }
    friend constexpr V<T> operator+(TNX_OPERAND(V<T>) a, TNX_OPERAND(V<T>) b) {
        return TNX_WATCH(Add, b.Where, (a, b), Map<V>([](T p, T q) { return p + q; }, a, b));
    }
    friend constexpr V<T> operator-(TNX_OPERAND(V<T>) a, TNX_OPERAND(V<T>) b) {
        return TNX_WATCH(Sub, b.Where, (a, b), Map<V>([](T p, T q) { return p - q; }, a, b));
    }

    template <Factor K>
        requires requires(T c, K k) { c* k; }
    friend constexpr auto operator*(TNX_EXACTLY(V<T>, const Vector&) a, K k) {
        return TNX_WATCH(Mul, a.Where, (a, k), Map<V>([k](T c) { return c * k; }, a.Self()));
    }
    template <Factor K>
        requires requires(T c, K k) { c* k; }
    friend constexpr auto operator*(K k, TNX_EXACTLY(V<T>, const Vector&) a) {
        return a * k;
    }
    template <Factor K>
        requires requires(T c, K k) { c / k; }
    friend constexpr auto operator/(TNX_EXACTLY(V<T>, const Vector&) a, K k) {
        return TNX_WATCH(Div, a.Where, (a, k), Map<V>([k](T c) { return c / k; }, a.Self()));
    }
    friend constexpr auto operator*(TNX_EXACTLY(V<T>, const Vector&) a, Literal k) {
        return a * k.Value;
    }
    friend constexpr auto operator*(Literal k, TNX_EXACTLY(V<T>, const Vector&) a) {
        return a * k.Value;
    }
    friend constexpr auto operator/(TNX_EXACTLY(V<T>, const Vector&) a, Literal k) {
        return a / k.Value;
    }

    friend constexpr V<T>& operator+=(TNX_TARGET(V<T>) a, V<T> b) {
        return TNX_UPDATE(Add, a, +, b);
    }
    friend constexpr V<T>& operator-=(TNX_TARGET(V<T>) a, V<T> b) {
        return TNX_UPDATE(Sub, a, -, b);
    }
    friend constexpr V<T>& operator*=(TNX_TARGET(V<T>) a, Literal k) {
        return TNX_UPDATE(MulAssign, a, *, k);
    }
    friend constexpr V<T>& operator/=(TNX_TARGET(V<T>) a, Literal k) {
        return TNX_UPDATE(DivAssign, a, /, k);
    }
    template <Factor K>
        requires(!NarrowsFine<T, K>)
    friend constexpr V<T>& operator*=(TNX_TARGET(V<T>) a, K k) {
        return TNX_UPDATE(MulAssign, a, *, k);
    }
    template <Factor K>
        requires(!NarrowsFine<T, K>)
    friend constexpr V<T>& operator/=(TNX_TARGET(V<T>) a, K k) {
        return TNX_UPDATE(DivAssign, a, /, k);
    }

    TNX_PER_TICK_UPDATES(V<T>)

    /// The component `i`, from 0. Any other index gives the last one, counted.
    template <Integer I> constexpr T& operator[](I i) { return Axis(static_cast<V<T>&>(*this), i); }
    template <Integer I> constexpr const T& operator[](I i) const { return Axis(Self(), i); }

    [[nodiscard]] constexpr const V<T>& Self() const { return static_cast<const V<T>&>(*this); }

private:
    template <class Own, class I> static constexpr auto& Axis(Own& v, I i) {
        if (static_cast<uint64_t>(i) >= sizeof(Own) / sizeof(T)) [[unlikely]] {
            tnx_on_saturation(1);
        }
        if constexpr (Same<V<T>, Vec2<T>>) {
            return i == 0 ? v.X : v.Y;
        } else {
            return i == 0 ? v.X : i == 1 ? v.Y : v.Z;
        }
    }
};

template <template <class> class V, class T>
using VectorOpsOf = VectorOps<OpsOf<T>, Same<V<T>, Vec2<T>> ? 2 : 3>;

template <class V, class T = typename V::Component>
using CrossOf = std::conditional_t<Same<V, Vec2<T>>, T, V>;

template <class T> inline constexpr bool IsOptionalVector = false;
template <class T> inline constexpr bool IsOptionalVector<std::optional<Vec2<T>>> = true;
template <class T> inline constexpr bool IsOptionalVector<std::optional<Vec3<T>>> = true;

template <class U, class T> concept ConvertsTo = !Same<U, T> && std::is_convertible_v<U, T>;
/// `U` is the SimFine of a SimFloat or SimUnit `T`.
template <class U, class T> concept WidensFrom = Same<typename U::Narrow, ScalarOf<T>>;

/// `U` can stand beside `T` in a product that gives a `T`: it is `T` or its unit type.
template <class U, class T>
concept Scales = Same<U, T> || (UnitNumber<U> && Same<decltype(T() * U()), T>);
/// A normal for a vector of `T`: a unit type, or for a 64-bit number its own.
template <class U, class T> concept Normal = Scales<U, T> && Same<U, UnitOf<U>>;

} // namespace detail

/// A vector in the plane.
template <class T> struct Vec2 : detail::Vector<Vec2, T> {
    T X;
    T Y;

    /// The zero vector.
    constexpr Vec2() = default;
    /// The vector with these components.
    constexpr Vec2(T x, T y) : X(x), Y(y) {}
    /// From a SimDir2, or a vector of SimFine from a SimVec2, as their components convert.
    template <detail::ConvertsTo<T> U>
    constexpr Vec2(Vec2<U> direction) : X(direction.X), Y(direction.Y) {}
    /// From a vector of SimFine, to nearest.
    template <detail::WidensFrom<T> U>
    constexpr explicit Vec2(Vec2<U> fine TNX_AND_PLACE)
        : X(fine.X TNX_PASS_PLACE), Y(fine.Y TNX_PASS_PLACE) {}
    /// From a per-tick one, rounded to this tick's share.
    template <detail::WidensFrom<T> U, detail::Tick Kind>
    constexpr explicit Vec2(const detail::Ticked<Vec2<U>, Kind>& fine)
        : X(detail::Join<U, Kind>(fine.Base().X, fine.Rate().X, fine.Step())),
          Y(detail::Join<U, Kind>(fine.Base().Y, fine.Rate().Y, fine.Step())) {}
    template <detail::WidensFrom<T> U,
              class = remedy::
                  this_gives_a_SimFine_so_narrow_the_right_side_with_a_cast_to_SimFloat_or_SimVec3>
    Vec2& operator=(const Vec2<U>&) TNX_DELETE("these are SimFine: narrow them with SimVec2(...)");
    TNX_FROM_EXPRESSION(Vec2)
    friend constexpr bool operator==(Vec2 a, Vec2 b) { return a.X == b.X && a.Y == b.Y; }
};

/// A vector in space.
template <class T> struct Vec3 : detail::Vector<Vec3, T> {
    T X;
    T Y;
    T Z;

    /// The zero vector.
    constexpr Vec3() = default;
    /// The vector with these components.
    constexpr Vec3(T x, T y, T z) : X(x), Y(y), Z(z) {}
    /// From a SimDir3, or a vector of SimFine from a SimVec3, as their components convert.
    template <detail::ConvertsTo<T> U>
    constexpr Vec3(Vec3<U> direction) : X(direction.X), Y(direction.Y), Z(direction.Z) {}
    /// From a vector of SimFine, to nearest.
    template <detail::WidensFrom<T> U>
    constexpr explicit Vec3(Vec3<U> fine TNX_AND_PLACE)
        : X(fine.X TNX_PASS_PLACE), Y(fine.Y TNX_PASS_PLACE), Z(fine.Z TNX_PASS_PLACE) {}
    /// From a per-tick one, rounded to this tick's share.
    template <detail::WidensFrom<T> U, detail::Tick Kind>
    constexpr explicit Vec3(const detail::Ticked<Vec3<U>, Kind>& fine)
        : X(detail::Join<U, Kind>(fine.Base().X, fine.Rate().X, fine.Step())),
          Y(detail::Join<U, Kind>(fine.Base().Y, fine.Rate().Y, fine.Step())),
          Z(detail::Join<U, Kind>(fine.Base().Z, fine.Rate().Z, fine.Step())) {}
    template <detail::WidensFrom<T> U,
              class = remedy::
                  this_gives_a_SimFine_so_narrow_the_right_side_with_a_cast_to_SimFloat_or_SimVec3>
    Vec3& operator=(const Vec3<U>&) TNX_DELETE("these are SimFine: narrow them with SimVec3(...)");
    TNX_FROM_EXPRESSION(Vec3)
    friend constexpr bool operator==(Vec3 a, Vec3 b) {
        return a.X == b.X && a.Y == b.Y && a.Z == b.Z;
    }
};

/// An exact squared length, for comparing lengths without overflow. They may have different number
/// types.
struct WideSquare {
    uint64_t High;
    uint64_t Low;
    /// The raw value of 1.0 in the length's type, or OfFloats. One that is made by hand has none,
    /// and is taken to be like whatever it is compared with.
    int64_t One = 0;

    /// `High` then holds the bits of a double.
    static constexpr int64_t OfFloats = -1;

    /// The square of a length, such as a radius.
    template <class T> static WideSquare Of(const detail::Number<T>& length) {
        return OfVector(Vec2<T>(+static_cast<const T&>(length), T()));
    }
    /// For the library's own headers.
    template <template <class> class V, class T> static WideSquare OfVector(const V<T>& a) {
        const auto square =
            detail::Call<TnxWideSquare>(detail::VectorOpsOf<V, T>::LengthSquaredWide, a);
        return {square.high, square.low, detail::FixedNumber<T> ? detail::OpsOf<T>::One : OfFloats};
    }

    friend constexpr std::strong_ordering operator<=>(WideSquare a, WideSquare b) {
        if (a.One == b.One || a.One == 0 || b.One == 0) {
            return a.High != b.High ? a.High <=> b.High : a.Low <=> b.Low;
        }
        if (a.One == OfFloats || b.One == OfFloats) {
            return a.AsDoubleBits() <=> b.AsDoubleBits();
        }
        return a.TimesSquareOf(b.One) <=> b.TimesSquareOf(a.One);
    }
    friend constexpr bool operator==(WideSquare a, WideSquare b) { return std::is_eq(a <=> b); }

private:
    struct Product {
        uint64_t Top;
        uint64_t Middle;
        uint64_t Bottom;
        constexpr std::strong_ordering operator<=>(const Product&) const = default;
    };

    /// No type's One is above 2^32, so it fits.
    [[nodiscard]] constexpr Product TimesSquareOf(int64_t one) const {
        const auto factor = static_cast<uint64_t>(one);
        Product product{0, High, Low};
        for (int times = 0; times < 2; ++times) {
            const detail::Wide bottom = detail::MultiplyAdd(product.Bottom, factor, 0);
            const detail::Wide middle = detail::MultiplyAdd(product.Middle, factor, bottom.High);
            product = {product.Top * factor + middle.High, middle.Low, bottom.Low};
        }
        return product;
    }
    [[nodiscard]] constexpr uint64_t AsDoubleBits() const {
        const auto one = static_cast<double>(One);
        const double units = static_cast<double>(High) * 0x1p64 + static_cast<double>(Low);
        return One == OfFloats ? High : detail::BitCast<uint64_t>(units / (one * one));
    }
};

// A function of a vector and one of its own type or of a unit type, which has its own form.
#define TNX_BY_EITHER(name, Constraint, Result)                                                    \
    template <template <class> class V, class T, detail::Constraint<T> U>                          \
    auto name(const detail::Vector<V, T>& a, const detail::Vector<V, U>& b TNX_AND_PLACE) {        \
        if constexpr (detail::UnitNumber<U>) {                                                     \
            return TNX_WATCH(                                                                      \
                name, place, (a.Self(), b.Self()),                                                 \
                detail::Call<Result>(detail::VectorOpsOf<V, T>::name##Unit, a.Self(), b.Self()));  \
        } else {                                                                                   \
            return TNX_WATCH(                                                                      \
                name, place, (a.Self(), b.Self()),                                                 \
                detail::Call<Result>(detail::VectorOpsOf<V, T>::name, a.Self(), b.Self()));        \
        }                                                                                          \
    }

/// The dot product. `b` has the type of `a`, or is a direction.
TNX_BY_EITHER(Dot, Scales, T)
/// The right-handed cross product; for Vec2, its z component. `b` is as for Dot.
TNX_BY_EITHER(Cross, Scales, detail::CrossOf<V<T>>)
/// The part of `a` along the unit vector `b`.
TNX_BY_EITHER(ProjectOnto, Normal, V<T>)
/// What is left of `a` without its part along the unit vector `b`.
TNX_BY_EITHER(SlideAlong, Normal, V<T>)
/// The mirror image of `a` in a surface with the unit normal `b`.
TNX_BY_EITHER(Reflect, Normal, V<T>)
#undef TNX_BY_EITHER

/// The dot product with the direction first.
template <template <class> class V, detail::UnitNumber U, class T>
    requires(!detail::Same<U, T>) && detail::Scales<U, T>
T Dot(const detail::Vector<V, U>& direction, const detail::Vector<V, T>& b TNX_AND_PLACE) {
    return Dot(b, direction TNX_PASS_PLACE);
}

// A normal may also have the vector's own type, though four decimals make it a coarse one.
#define TNX_BY_OWN_TYPE(name)                                                                      \
    template <template <class> class V, class T>                                                   \
        requires(!detail::Normal<T, T>)                                                            \
    V<T> name(const detail::Vector<V, T>& a, const detail::Vector<V, T>& normal TNX_AND_PLACE) {   \
        return name(a, V<detail::UnitOf<T>>::Convert(normal.Self()) TNX_PASS_PLACE);               \
    }
TNX_BY_OWN_TYPE(ProjectOnto)
TNX_BY_OWN_TYPE(SlideAlong)
TNX_BY_OWN_TYPE(Reflect)
#undef TNX_BY_OWN_TYPE

/// The length.
template <template <class> class V, class T> T Length(const detail::Vector<V, T>& a TNX_AND_PLACE) {
    return TNX_WATCH(Length, place, (a.Self()),
                     detail::Call<T>(detail::VectorOpsOf<V, T>::Length, a.Self()));
}
/// The length squared. A Fixed32 or SimFloat holds it up to a length of 463.
template <template <class> class V, class T>
T LengthSquared(const detail::Vector<V, T>& a TNX_AND_PLACE) {
    return TNX_WATCH(LengthSquared, place, (a.Self()), Dot(a, a));
}
/// The length squared, exactly.
template <template <class> class V, class T>
WideSquare LengthSquaredWide(const detail::Vector<V, T>& a) {
    return WideSquare::OfVector(a.Self());
}
/// The distance between two points.
template <template <class> class V, class T>
T Distance(const detail::Vector<V, T>& a, detail::Like<V<T>> b TNX_AND_PLACE) {
    return TNX_WATCH(Distance, place, (a.Self(), b),
                     detail::Call<T>(detail::VectorOpsOf<V, T>::Distance, a.Self(), b));
}
/// `a + (b - a) * t`.
template <template <class> class V, class T>
constexpr V<T> Lerp(const detail::Vector<V, T>& a, detail::Like<V<T>> b,
                    detail::Like<T> t TNX_AND_PLACE) {
    return TNX_WATCH(Lerp, place, (a.Self(), b, t),
                     detail::Map<V>([t](T p, T q) { return Lerp(p, q, t); }, a.Self(), b));
}
/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
template <template <class> class V, class T>
V<T> ClampLength(const detail::Vector<V, T>& a, detail::Like<T> limit TNX_AND_PLACE) {
    return TNX_WATCH(ClampLength, place, (a.Self(), limit),
                     detail::Call<V<T>>(detail::VectorOpsOf<V, T>::ClampLength, a.Self(), limit));
}
/// The same with a whole limit, which may be beyond the type's range.
template <template <class> class V, class T, detail::Integer I>
V<T> ClampLength(const detail::Vector<V, T>& a, I limit) {
    return ClampLength(a, detail::BoundOf<true>(std::type_identity<T>(), limit));
}
/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
template <template <class> class V, class T>
Angle AngleBetween(const detail::Vector<V, T>& a, detail::Like<V<T>> b) {
    return detail::Call<Angle>(detail::VectorOpsOf<V, T>::AngleBetween, a.Self(), b);
}

/// The direction, with each component within 1 unit, or nothing for the zero vector.
template <template <class> class V, class T>
std::optional<V<detail::UnitOf<T>>> Normalize(const detail::Vector<V, T>& a) {
    return detail::Try<V<detail::UnitOf<T>>>(detail::VectorOpsOf<V, T>::Normalize, a.Self());
}

// What Normalize gives is no vector until it has been tested.
#define TNX_REFUSE_OPTIONAL(op)                                                                    \
    template <class A, class B,                                                                    \
              class = remedy::Normalize_gives_an_optional_so_test_it_and_use_star_or_value_or>     \
        requires detail::IsOptionalVector<detail::Bare<A>> ||                                      \
                 detail::IsOptionalVector<detail::Bare<B>>                                         \
    void op(A&&, B&&) TNX_DELETE("Normalize gives an optional: test it, and use * or value_or");
// clang-format off
TNX_REFUSE_OPTIONAL(operator*) TNX_REFUSE_OPTIONAL(operator+) TNX_REFUSE_OPTIONAL(operator-)
TNX_REFUSE_OPTIONAL(Dot) TNX_REFUSE_OPTIONAL(Cross) TNX_REFUSE_OPTIONAL(ProjectOnto)
TNX_REFUSE_OPTIONAL(SlideAlong) TNX_REFUSE_OPTIONAL(Reflect)
// clang-format on
#undef TNX_REFUSE_OPTIONAL

    /// A quarter turn counter-clockwise, exactly.
    template <class T>
    constexpr Vec2<T> Perpendicular(Vec2<T> a) {
    return {-a.Y, a.X};
}
/// Counter-clockwise by `angle`, over its FixedUnit sine and cosine. For the fine type it is within
/// 1 unit plus 2^-48 of the length.
template <class T> Vec2<T> Rotate(Vec2<T> a, Angle angle TNX_AND_PLACE) {
    return TNX_WATCH(Rotate, place, (a, audit::RadiansOf(angle.Value)),
                     detail::Call<Vec2<T>>(detail::VectorOpsOf<Vec2, T>::Rotate, a, angle));
}

} // namespace tnx

#include <tnx/detail/PerTickVector.h> // IWYU pragma: export
