// The members and operators that all number types share.
#pragma once

#include <tnx/detail/FixedOps.h>
#include <tnx/detail/Literal.h>
#include <tnx/detail/Refusal.h>

#include <tnx/detail/PushMacros.h>

#include <limits>
#include <optional> // also the lightest header that declares std::hash

namespace tnx {
class SimStep;
} // namespace tnx

namespace tnx::detail {

/// Each number type specializes this with `Ops`, its operations on raw values; `Unit`, the type of
/// its directions and sines; and `Scalar`, the non-unit type of its family.
template <class T> struct Traits;
template <class T> using OpsOf = typename Traits<T>::Ops;
template <class T> using UnitOf = typename Traits<T>::Unit;
template <class T> using ScalarOf = typename Traits<T>::Scalar;

template <class I>
concept Integer = std::is_integral_v<I> && !std::is_same_v<I, bool> && sizeof(I) <= 8;
template <class A, class B> concept Same = std::is_same_v<A, B>;
template <class T> concept UnitNumber = !Same<T, ScalarOf<T>>;
template <class T> concept FixedNumber = OpsOf<T>::IsFixed;
/// FixedFine or SimFine.
template <class T> concept FineNumber = OpsOf<T>::IsFine;

/// A parameter that takes its type from another, and so may convert.
template <class T> using Like = std::type_identity_t<T>;

template <class To, class From> constexpr To BitCast(const From& from) {
    return __builtin_bit_cast(To, from);
}

/// An array of 32-bit numbers as the library takes it.
template <class T> auto* RawArray(T* numbers) {
    static_assert(sizeof(T) == sizeof(int32_t));
    return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const int32_t, int32_t>*>(
        numbers);
}

/// Calls a function on raw values with the C++ values that wrap them.
template <class Result, class Raw, class... Parameters, class... Arguments>
Result Call(Raw (*function)(Parameters...), const Arguments&... arguments) {
    return TNX_COUNTED(
        __builtin_bit_cast(Result, function(__builtin_bit_cast(Parameters, arguments)...)));
}

/// As Call, for a function that gives a status and writes its result through its last parameter.
template <class Result, class... Parameters, class... Arguments>
std::optional<Result> Try(TnxStatus (*function)(Parameters...), const Arguments&... arguments) {
    using Raw =
        std::remove_pointer_t<typename decltype((std::type_identity<Parameters>(), ...))::type>;
    Raw raw{};
    const bool worked = Call<TnxStatus>(function, arguments..., &raw) == TNX_OK;
    return worked ? std::optional(BitCast<Result>(raw)) : std::nullopt;
}

/// An integer operand. An unsigned one above INT64_MAX is cut to that, which changes no result
/// except where `counts` says so, and there it counts as a saturation.
template <Integer I> constexpr int64_t Operand(I n, bool counts = false) {
    if constexpr (std::is_unsigned_v<I> && sizeof(I) == 8) {
        if (n > uint64_t{INT64_MAX}) [[unlikely]] {
            if (counts) {
                tnx_on_saturation(1);
            }
            return INT64_MAX;
        }
    }
    return static_cast<int64_t>(n);
}

/// The integer or float inside a number, which SimFloat holds one level further down.
template <class T> constexpr auto& Innermost(T& number) {
    if constexpr (std::is_arithmetic_v<decltype(number.Value)>) {
        return number.Value;
    } else {
        return number.Value.Value;
    }
}

template <class T> struct Number;
template <class T> std::true_type DerivesFromNumber(const Number<T>&);
template <class T>
concept IsNumber = requires(T value) {
    detail::DerivesFromNumber(value);
    value.Value;
};

/// What a value has to do with the time step.
enum class Tick {
    /// Nothing: an integer or a literal.
    Constant,
    /// Nothing: a number or a vector.
    Plain,
    /// `rate * dt`.
    Share,
    /// A share that something else may replace: `Min(distance, speed * dt)`.
    Bounded,
    /// A constant plus a share: `1 - k * dt`, `Exp(-k * dt)`.
    Factor,
    /// A number plus a share: `x + rate * dt`. Only this kind may be stored without a cast.
    Value
};

template <class T, Tick Kind> class Ticked;
template <class T> inline constexpr bool IsTicked = false;
template <class T, Tick Kind> inline constexpr bool IsTicked<Ticked<T, Kind>> = true;

template <class T> concept PlainNumber = IsNumber<T> && !IsTicked<T>;
template <class K> concept Factor = PlainNumber<K> || Integer<K>;

/// Takes a float literal, and nothing else, as a `T`.
template <class T> struct FloatLiteralAs {
    using LiteralType = T;
    template <class F>
        requires std::is_floating_point_v<F> && std::is_convertible_v<F, T>
    consteval FloatLiteralAs TNX_LITERAL_ONLY(literal)
        : Value(T::Wrap(T::RawLiteral(KnownFloat(literal)))) {}
    T Value;
};

/// The same for a factor or a divisor, which must not be per-tick damping. The fine type loses too
/// little for that to matter.
template <class T> struct FactorLiteralAs {
    using LiteralType = T;
    template <class F>
        requires std::is_floating_point_v<F> && std::is_convertible_v<F, T>
    consteval FactorLiteralAs TNX_LITERAL_ONLY(literal)
        : Value(T::Wrap(T::RawLiteral(FineNumber<T> ? KnownFloat(literal)
                                                    : NotDamping(KnownFloat(literal))))) {}
    T Value;
};

/// A value as a `T` that is only an upper or a lower bound. An integer that is beyond the range on
/// that side bounds nothing, so it does not count.
template <bool Upper, class T, class From>
    requires Factor<From>
constexpr T BoundOf(std::type_identity<T> /*type*/, From bound) {
    if constexpr (Integer<From>) {
        const T end = T::Wrap(Upper ? OpsOf<T>::Highest : OpsOf<T>::Lowest);
        return (Upper ? end < bound : end > bound) ? end : T::FromInt(bound);
    } else {
        return bound;
    }
}

/// `whole` as the integer type `I`, saturated and counted.
template <Integer I> constexpr I Narrowed(int64_t whole) {
    using Limits = std::numeric_limits<I>;
    if (whole >= int64_t{Limits::min()} && whole <= Operand(Limits::max())) [[likely]] {
        return static_cast<I>(whole);
    }
    tnx_on_saturation(1);
    TNX_IF_AUDITED(audit::Escape(1);)
    return whole < 0 ? Limits::min() : Limits::max();
}

template <class T> struct Number {
private:
    using Ops = OpsOf<T>;
    using Bits = typename Ops::Raw;
    static constexpr bool IsWide = sizeof(Bits) == 8;

public:
    /// The number with this raw fixed-point value.
    static constexpr T FromRaw(typename Ops::Whole raw) { return Wrap(Ops::FromRaw(raw)); }
    template <class A,
              class = remedy::
                  FromRaw_takes_an_integer_no_wider_than_the_raw_value_so_cast_it_or_use_FromRatio>
        requires std::is_floating_point_v<A> || (Integer<A> && sizeof(A) > sizeof(Bits))
    static T FromRaw(A) TNX_DELETE(
        "FromRaw takes an integer no wider than the raw value: cast it, or use FromRatio");
    /// The whole number `n`. At compile time, one that does not fit fails the build.
    template <Integer I> static constexpr T FromInt(I n TNX_AND_PLACE) {
        return TNX_WATCH(Convert, place, (n), Wrap(Ops::FromInt(Operand(n))));
    }
    /// `numerator / denominator`, to nearest. At compile time, a misfit fails the build.
    template <Integer N, Integer D>
    static constexpr T FromRatio(N numerator, D denominator TNX_AND_PLACE) {
        return TNX_WATCH(
            FromRatio, place, (numerator, denominator),
            Wrap(Ops::FromRatio(Operand(numerator, true), Operand(denominator, true))));
    }
    /// The nearest value, ties away from zero. NaN gives 0, counted.
    static T FromFloat(TNX_FLOAT(float) value) {
        return TNX_WATCH(FromFloat, value.Where, (value.Value),
                         Wrap(Ops::FromFloat(TNX_OPEN(value))));
    }
    /// As FromFloat.
    static T FromDouble(TNX_FLOAT(double) value) {
        return TNX_WATCH(FromDouble, value.Where, (value.Value),
                         Wrap(TNX_COUNTED(Ops::FromDouble(TNX_OPEN(value)))));
    }
    /// As FromDouble, which holds any float exactly.
    template <class F>
        requires std::is_arithmetic_v<F>
    static T FromMeters(F meters TNX_AND_PLACE) {
        TNX_SCOPE(Function, place);
        return FromDouble(static_cast<double>(meters));
    }

    /// The same value from another number type, to nearest.
    template <class From> static constexpr T Convert(const Number<From>& from TNX_AND_PLACE) {
        const auto raw = Number<From>::Unwrap(from);
        if constexpr (Same<typename OpsOf<From>::Raw, double>) {
            return TNX_WATCH(Convert, place, (from), Wrap(Ops::FromWideFloat(raw)));
        } else if constexpr (!OpsOf<From>::IsFixed) {
            return TNX_WATCH(Convert, place, (from), Wrap(Ops::FromFloat(raw)));
        } else {
            return TNX_WATCH(Convert, place, (from), Wrap(Ops::FromRatio(raw, OpsOf<From>::One)));
        }
    }

    /// The nearest float.
    [[nodiscard]] constexpr float ToFloat() const { return Ops::ToFloat(Unwrap(*this)); }
    /// The nearest double.
    [[nodiscard]] constexpr double ToDouble() const { return Ops::ToDouble(Unwrap(*this)); }
    /// The whole part: toward zero.
    [[nodiscard]] constexpr auto ToInt() const { return Ops::ToInt(Unwrap(*this)); }
    /// The nearest whole number, ties away from zero. It always fits.
    [[nodiscard]] constexpr auto RoundToInt() const { return Ops::RoundToInt(Unwrap(*this)); }

    /// `static_cast` to a float type gives ToFloat or ToDouble, and to an integer type ToInt,
    /// saturated and counted.
    template <class A>
        requires std::is_floating_point_v<A> || Integer<A>
    constexpr explicit operator A() const {
        if constexpr (Integer<A>) {
            return Narrowed<A>(Ops::ToWideInt(Unwrap(*this)));
        } else if constexpr (Same<A, float>) {
            return ToFloat();
        } else {
            return static_cast<A>(ToDouble());
        }
    }

    /// Whether it is not zero, as in `if (x)`.
    constexpr explicit operator bool() const { return static_cast<const T&>(*this) != T(); }

    /// The stored representation and back, for the library's own headers.
    static constexpr T Wrap(Bits raw) {
        T number;
        Innermost(number) = Ops::Admitted(raw);
        return number;
    }
    static constexpr Bits Unwrap(const Number& number) {
        return Innermost(static_cast<const T&>(number));
    }
    /// That of a float literal, after checks that apply in both modes.
    static consteval Bits RawLiteral(double value) {
        const int64_t raw =
            Ops::IsFine ? FineLiteral(value) : FloatLiteral(value, Ops::One, INT32_MAX);
        return Ops::IsFixed ? static_cast<Bits>(raw) : static_cast<Bits>(value);
    }
    template <class = remedy::for_the_raw_value_use_ToFixed_and_its_member_Value>
    void Raw() const TNX_DELETE("for the raw value use ToFixed().Value");

    friend constexpr T operator+(T a) { return a; }
    friend constexpr T operator-(TNX_EXACTLY(T, T) a) {
        return TNX_WATCH(Neg, a.Where, (a), Wrap(Ops::Neg(Unwrap(a))));
    }
    friend constexpr T operator+(TNX_OPERAND(T) a, TNX_OPERAND(T) b) {
        return TNX_WATCH(Add, audit::Either(a, b), (a, b), Wrap(Ops::Add(Unwrap(a), Unwrap(b))));
    }
    friend constexpr T operator-(TNX_OPERAND(T) a, TNX_OPERAND(T) b) {
        return TNX_WATCH(Sub, audit::Either(a, b), (a, b), Wrap(Ops::Sub(Unwrap(a), Unwrap(b))));
    }
    // A template, so that a literal takes the form below.
    template <class = void> friend constexpr T operator/(TNX_OPERAND(T) a, TNX_OPERAND(T) b) {
        return TNX_WATCH(Div, audit::Either(a, b), (a, b), Wrap(Ops::Div(Unwrap(a), Unwrap(b))));
    }
    friend constexpr T operator/(TNX_OPERAND(T) a, FactorLiteralAs<T> k) {
        return TNX_WATCH(Div, a.Where, (a, k), a / k.Value);
    }
    friend constexpr T operator%(TNX_STORED(T) a, TNX_STORED(T) b) {
        return TNX_WATCH(Rem, audit::Either(a, b), (a, b), Wrap(Ops::Rem(Unwrap(a), Unwrap(b))));
    }
    friend constexpr bool operator==(T a, T b) {
        return Unwrap(a) <= Unwrap(b) && Unwrap(a) >= Unwrap(b);
    }
    friend constexpr bool operator<(T a, T b) { return Unwrap(a) < Unwrap(b); }
    friend constexpr bool operator>(T a, T b) { return Unwrap(a) > Unwrap(b); }
    friend constexpr bool operator<=(T a, T b) { return Unwrap(a) <= Unwrap(b); }
    friend constexpr bool operator>=(T a, T b) { return Unwrap(a) >= Unwrap(b); }
    friend constexpr auto operator<=>(T a, T b) { return Unwrap(a) <=> Unwrap(b); }

    // An integer acts exactly and is never converted first: `x / 1000000` is right.
    template <Integer I> friend constexpr T operator+(TNX_OPERAND(T) a, I n) {
        return TNX_WATCH(Add, a.Where, (a, n), Wrap(Ops::AddInt(Unwrap(a), Operand(n))));
    }
    template <Integer I> friend constexpr T operator+(I n, TNX_OPERAND(T) a) { return a + n; }
    template <Integer I> friend constexpr T operator-(TNX_OPERAND(T) a, I n) {
        return TNX_WATCH(Sub, a.Where, (a, n), Wrap(Ops::SubInt(Unwrap(a), Operand(n))));
    }
    template <Integer I> friend constexpr T operator-(I n, TNX_OPERAND(T) a) {
        return TNX_WATCH(Sub, a.Where, (n, a), Wrap(Ops::IntSub(Operand(n), Unwrap(a))));
    }
    template <Integer I> friend constexpr T operator/(TNX_OPERAND(T) a, I n) {
        return TNX_WATCH(Div, a.Where, (a, n), Wrap(Ops::DivInt(Unwrap(a), Operand(n, IsWide))));
    }
    template <Integer I> friend constexpr T operator/(I n, TNX_OPERAND(T) a) {
        return TNX_WATCH(Div, a.Where, (n, a), Wrap(Ops::IntDiv(Operand(n, IsWide), Unwrap(a))));
    }
    template <Integer I> friend constexpr T operator%(TNX_STORED(T) a, I n) {
        return TNX_WATCH(Rem, a.Where, (a, n), Wrap(Ops::RemInt(Unwrap(a), Operand(n))));
    }
    template <Integer I> friend constexpr T operator%(I n, TNX_STORED(T) a) {
        return TNX_WATCH(Rem, a.Where, (n, a), Wrap(Ops::IntRem(Operand(n, true), Unwrap(a))));
    }
    template <Integer I> friend constexpr bool operator==(T a, I n) { return std::is_eq(a <=> n); }
    template <Integer I> friend constexpr auto operator<=>(T a, I n) {
        return Ops::CompareInt(Unwrap(a), Operand(n));
    }
    template <Integer I> friend constexpr bool operator<(T a, I n) { return std::is_lt(a <=> n); }
    template <Integer I> friend constexpr bool operator>(T a, I n) { return std::is_gt(a <=> n); }
    template <Integer I> friend constexpr bool operator<=(T a, I n) {
        return std::is_lteq(a <=> n);
    }
    template <Integer I> friend constexpr bool operator>=(T a, I n) {
        return std::is_gteq(a <=> n);
    }
    template <Integer I> friend constexpr bool operator<(I n, T a) { return a > n; }
    template <Integer I> friend constexpr bool operator>(I n, T a) { return a < n; }
    template <Integer I> friend constexpr bool operator<=(I n, T a) { return a >= n; }
    template <Integer I> friend constexpr bool operator>=(I n, T a) { return a <= n; }

    friend constexpr T& operator++(TNX_STORED_TARGET(T) a) { return TNX_UPDATE(Add, a, +, 1); }
    friend constexpr T& operator--(TNX_STORED_TARGET(T) a) { return TNX_UPDATE(Sub, a, -, 1); }
    friend constexpr T operator++(TNX_STORED_TARGET(T) a, int) {
        const T old = TNX_OPEN(a);
        ++a;
        return old;
    }
    friend constexpr T operator--(TNX_STORED_TARGET(T) a, int) {
        const T old = TNX_OPEN(a);
        --a;
        return old;
    }

    // The last form takes whatever else the operator does: integers and unit values.
#define TNX_COMPOUND(assign, op, kind, Target, Literal)                                            \
    template <class = void> friend constexpr T& operator assign(Target a, T b) {                   \
        return TNX_UPDATE(kind, a, op, b);                                                         \
    }                                                                                              \
    friend constexpr T& operator assign(Target a, Literal<T> b) {                                  \
        return TNX_UPDATE(kind, a, op, b.Value);                                                   \
    }                                                                                              \
    template <Factor B>                                                                            \
        requires(!Same<B, T>) && requires(T a, B b) { a = a op b; }                                \
    friend constexpr T& operator assign(Target a, B b) {                                           \
        return TNX_UPDATE(kind, a, op, b);                                                         \
    }
    TNX_COMPOUND(+=, +, Add, TNX_TARGET(T), FloatLiteralAs)
    TNX_COMPOUND(-=, -, Sub, TNX_TARGET(T), FloatLiteralAs)
    TNX_COMPOUND(*=, *, MulAssign, TNX_TARGET(T), FactorLiteralAs)
    TNX_COMPOUND(/=, /, DivAssign, TNX_TARGET(T), FactorLiteralAs)
    TNX_COMPOUND(%=, %, Rem, TNX_STORED_TARGET(T), FloatLiteralAs)
    TNX_PER_TICK_UPDATES(T)
#undef TNX_COMPOUND
};

/// std::numeric_limits of a fixed-point type.
template <class T> struct FixedLimits : std::numeric_limits<typename OpsOf<T>::Raw> {
    static constexpr bool is_integer = false;
    static constexpr bool is_modulo = false;
    static constexpr bool traps = false;
    static constexpr std::float_round_style round_style =
        OpsOf<T>::RoundsToNearest ? std::round_to_nearest : std::round_toward_zero;
    static constexpr int max_digits10 = OpsOf<T>::IsNarrow ? 11 : 20;
    static constexpr T lowest() noexcept { return T::Wrap(OpsOf<T>::Lowest); }
    static constexpr T min() noexcept { return lowest(); }
    static constexpr T max() noexcept { return T::Wrap(OpsOf<T>::Highest); }
    static constexpr T epsilon() noexcept { return T::Wrap(1); }
    static constexpr T round_error() noexcept {
        return T::Wrap(OpsOf<T>::One / (OpsOf<T>::RoundsToNearest ? 2 : 1));
    }
    static constexpr T denorm_min() noexcept { return epsilon(); }
    static T infinity() = delete; // use max()
    static T quiet_NaN() = delete;
    static T signaling_NaN() = delete;
};

/// std::hash of a number. Like any std::hash, it may differ between platforms.
template <class T> struct Hash {
    size_t operator()(T value) const noexcept {
        return std::hash<typename OpsOf<T>::Raw>{}(T::Unwrap(value));
    }
};

} // namespace tnx::detail

#include <tnx/detail/PopMacros.h>
