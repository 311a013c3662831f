// The members and operators that all number types share.
#pragma once

#include <tnx/detail/FixedOps.h>

#include <tnx/detail/PushMacros.h>

#include <limits>
#include <optional> // also the lightest header that declares std::hash

namespace tnx {
class SimStep;
}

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
    return __builtin_bit_cast(Result, function(__builtin_bit_cast(Parameters, arguments)...));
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

template <class K> concept Factor = IsNumber<K> || Integer<K>;
template <class K> concept FactorOrStep = Factor<K> || Same<K, SimStep>;

template <class T> struct Number {
private:
    using Ops = OpsOf<T>;
    using Raw = typename Ops::Raw;
    static constexpr bool IsWide = sizeof(Raw) == 8;

public:
    /// The number with this raw fixed-point value.
    static constexpr T FromRaw(typename Ops::Whole raw) { return Wrap(Ops::FromRaw(raw)); }
    /// The whole number `n`. At compile time, one that does not fit fails the build.
    template <Integer I> static constexpr T FromInt(I n) { return Wrap(Ops::FromInt(Operand(n))); }
    /// `numerator / denominator`, to nearest. At compile time, a misfit fails the build.
    template <Integer N, Integer D> static constexpr T FromRatio(N numerator, D denominator) {
        return Wrap(Ops::FromRatio(Operand(numerator, true), Operand(denominator, true)));
    }
    /// The nearest value, ties away from zero. NaN gives 0, counted.
    static T FromFloat(float value) { return Wrap(Ops::FromFloat(value)); }
    /// As FromFloat.
    static T FromDouble(double value) { return Wrap(Ops::FromDouble(value)); }
    /// As FromDouble, which holds any float exactly.
    template <class F>
        requires std::is_arithmetic_v<F>
    static T FromMeters(F meters) {
        return FromDouble(static_cast<double>(meters));
    }

    /// The same value from another number type, to nearest.
    template <class From> static constexpr T Convert(const Number<From>& from) {
        const auto raw = Number<From>::Unwrap(from);
        if constexpr (!OpsOf<From>::IsFixed) {
            return Wrap(Ops::FromFloat(raw));
        } else {
            return Wrap(Ops::FromRatio(raw, OpsOf<From>::One));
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

    /// `static_cast` to a float type gives ToFloat or ToDouble, and to an integer type ToInt.
    template <class A>
        requires std::is_floating_point_v<A> || Integer<A>
    constexpr explicit operator A() const {
        if constexpr (Integer<A>) {
            return static_cast<A>(ToInt());
        } else if constexpr (Same<A, float>) {
            return ToFloat();
        } else {
            return static_cast<A>(ToDouble());
        }
    }

    /// The stored representation and back, for the library's own headers.
    static constexpr T Wrap(Raw raw) {
        T number;
        Innermost(number) = raw;
        return number;
    }
    static constexpr Raw Unwrap(const Number& number) {
        return Innermost(static_cast<const T&>(number));
    }

    friend constexpr T operator+(T a) { return a; }
    friend constexpr T operator-(T a) { return Wrap(Ops::Neg(Unwrap(a))); }
    friend constexpr T operator+(T a, T b) { return Wrap(Ops::Add(Unwrap(a), Unwrap(b))); }
    friend constexpr T operator-(T a, T b) { return Wrap(Ops::Sub(Unwrap(a), Unwrap(b))); }
    friend constexpr T operator/(T a, T b) { return Wrap(Ops::Div(Unwrap(a), Unwrap(b))); }
    friend constexpr T operator%(T a, T b) { return Wrap(Ops::Rem(Unwrap(a), Unwrap(b))); }
    friend constexpr bool operator==(T a, T b) {
        return Unwrap(a) <= Unwrap(b) && Unwrap(a) >= Unwrap(b);
    }
    friend constexpr bool operator<(T a, T b) { return Unwrap(a) < Unwrap(b); }
    friend constexpr bool operator>(T a, T b) { return Unwrap(a) > Unwrap(b); }
    friend constexpr bool operator<=(T a, T b) { return Unwrap(a) <= Unwrap(b); }
    friend constexpr bool operator>=(T a, T b) { return Unwrap(a) >= Unwrap(b); }
    friend constexpr auto operator<=>(T a, T b) { return Unwrap(a) <=> Unwrap(b); }

    // An integer acts exactly and is never converted first: `x / 1000000` is right.
    template <Integer I> friend constexpr T operator+(T a, I n) {
        return Wrap(Ops::AddInt(Unwrap(a), Operand(n)));
    }
    template <Integer I> friend constexpr T operator+(I n, T a) { return a + n; }
    template <Integer I> friend constexpr T operator-(T a, I n) {
        return Wrap(Ops::SubInt(Unwrap(a), Operand(n)));
    }
    template <Integer I> friend constexpr T operator-(I n, T a) {
        return Wrap(Ops::IntSub(Operand(n), Unwrap(a)));
    }
    template <Integer I> friend constexpr T operator/(T a, I n) {
        return Wrap(Ops::DivInt(Unwrap(a), Operand(n, IsWide)));
    }
    template <Integer I> friend constexpr T operator/(I n, T a) {
        return Wrap(Ops::IntDiv(Operand(n, IsWide), Unwrap(a)));
    }
    template <Integer I> friend constexpr T operator%(T a, I n) {
        return Wrap(Ops::RemInt(Unwrap(a), Operand(n)));
    }
    template <Integer I> friend constexpr T operator%(I n, T a) {
        return Wrap(Ops::IntRem(Operand(n, true), Unwrap(a)));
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

    friend constexpr T& operator++(T& a) { return a = a + 1; }
    friend constexpr T& operator--(T& a) { return a = a - 1; }
    friend constexpr T operator++(T& a, int) {
        const T old = a;
        ++a;
        return old;
    }
    friend constexpr T operator--(T& a, int) {
        const T old = a;
        --a;
        return old;
    }

    // The second form takes whatever else the operator does: integers, unit values and time steps.
#define TNX_COMPOUND(assign, op)                                                                   \
    friend constexpr T& operator assign(T & a, T b) { return a = a op b; }                         \
    template <FactorOrStep B>                                                                      \
        requires requires(T a, B b) { a = a op b; }                                                \
    friend constexpr T& operator assign(T & a, B b) {                                              \
        return a = a op b;                                                                         \
    }
    TNX_COMPOUND(+=, +)
    TNX_COMPOUND(-=, -)
    TNX_COMPOUND(*=, *)
    TNX_COMPOUND(/=, /)
    TNX_COMPOUND(%=, %)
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
