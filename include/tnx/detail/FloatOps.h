// What SimFloat runs on without TNX_DETERMINISM: plain float, under the names of FixedOps.
#pragma once

#include <tnx/detail/FixedOps.h>
#include <tnx/detail/Literal.h>

#include <tnx/detail/PushMacros.h>

#include <cfloat>
#include <cmath>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

/// `FixedOne` is the raw value of 1.0 in the fixed-point type that this stands in for.
template <int32_t FixedOne> struct FloatOps {
    using Raw = float;
    using Whole = int32_t;
    static constexpr bool IsFixed = false;
    static constexpr int32_t One = FixedOne;
    static constexpr float Highest = FLT_MAX;
    static constexpr float Lowest = -FLT_MAX;
    static constexpr float Unity = 1;

    struct Pair {
        float Cos;
        float Sin;
    };

    /// A constant must fit the fixed-point type too, unless it comes from the limits of this one.
    static constexpr float Admitted(float a) {
        if (std::is_constant_evaluated() && Abs(a) > FromRatio(INT32_MAX, One) && Abs(a) < 1e30F) {
            this_constant_is_out_of_range();
        }
        return a;
    }

    static constexpr float FromRaw(int32_t raw) { return FromRatio(raw, One); }
    static constexpr float FromInt(int64_t n) { return static_cast<float>(n); }
    static constexpr float FromRatio(int64_t n, int64_t d) {
        return FromDouble(static_cast<double>(n) / static_cast<double>(d));
    }
    static constexpr float FromFloat(float value) { return value; }
    static constexpr float FromDouble(double value) { return static_cast<float>(value); }
    static constexpr float ToFloat(float a) { return a; }
    static constexpr double ToDouble(float a) { return static_cast<double>(a); }

    static constexpr float Add(float a, float b) { return a + b; }
    static constexpr float Sub(float a, float b) { return a - b; }
    static constexpr float Neg(float a) { return -a; }
    static constexpr float Abs(float a) {
        return __builtin_bit_cast(float, __builtin_bit_cast(int32_t, a) & INT32_MAX);
    }
    static constexpr float Mul(float a, float b) { return a * b; }
    static constexpr float MulUnit(float a, float b) { return a * b; }
    static constexpr float MulNearest(float a, float b) { return a * b; }
    static constexpr float Div(float a, float b) { return a / b; }
    static constexpr float DivNearest(float a, float b) { return a / b; }
    static constexpr float AddInt(float a, int64_t n) { return a + FromInt(n); }
    static constexpr float SubInt(float a, int64_t n) { return a - FromInt(n); }
    static constexpr float IntSub(int64_t n, float a) { return FromInt(n) - a; }
    static constexpr float MulInt(float a, int64_t n) { return a * FromInt(n); }
    static constexpr float DivInt(float a, int64_t n) { return a / FromInt(n); }
    static constexpr float IntDiv(int64_t n, float a) { return FromInt(n) / a; }
    static constexpr float RemInt(float a, int64_t n) { return Rem(a, FromInt(n)); }
    static constexpr float IntRem(int64_t n, float a) { return Rem(FromInt(n), a); }
    static constexpr auto CompareInt(float a, int64_t n) { return a <=> FromInt(n); }
    static constexpr float Lerp(float a, float b, float t) { return a + (b - a) * t; }
    static constexpr float Step(float perSecond, Share dt) { return perSecond * dt.Seconds(); }
    static constexpr float LeftOut(float /*perSecond*/, Share /*dt*/) { return 0; }
    static constexpr float Opposite(float a) { return -a; }
    static constexpr float Rescale(float a, int64_t to, int64_t from) {
        return DivInt(MulInt(a, to), from);
    }

    /// A float beyond an int32_t saturates and NaN gives 0, where a cast would be undefined.
    static constexpr int32_t ToInt(float a) {
        return a >= 0x1p31F    ? INT32_MAX
               : a >= -0x1p31F ? static_cast<int32_t>(a)
               : a < 0         ? INT32_MIN
                               : 0;
    }
    static constexpr int64_t ToWideInt(float a) {
        return Abs(a) < 0x1p63F ? static_cast<int64_t>(a) : int64_t{ToInt(a)} << 32;
    }
    static constexpr int32_t RoundToInt(float a) { return ToInt(Round(a)); }

    // <cmath> is not constexpr in C++20, so constants go through a double's whole part.
    static constexpr double Trunc(double a) { return static_cast<double>(static_cast<int64_t>(a)); }
    static constexpr float Floor(float a) {
        return std::is_constant_evaluated()
                   ? FromDouble(Trunc(ToDouble(a)) - (Trunc(ToDouble(a)) > ToDouble(a) ? 1 : 0))
                   : std::floor(a);
    }
    static constexpr float Ceil(float a) {
        return std::is_constant_evaluated() ? -Floor(-a) : std::ceil(a);
    }
    static constexpr float Round(float a) {
        return std::is_constant_evaluated() ? FromDouble(Trunc(ToDouble(a) + (a < 0 ? -0.5 : 0.5)))
                                            : std::round(a);
    }
    static constexpr float Rem(float a, float b) {
        return std::is_constant_evaluated()
                   ? FromDouble(ToDouble(a) - Trunc(ToDouble(a) / ToDouble(b)) * ToDouble(b))
                   : std::fmod(a, b);
    }
    static constexpr float Sqrt(float a) {
        if (!std::is_constant_evaluated() || a < 0) {
            return std::sqrt(a);
        }
        double root = 0x1p64;
        for (int step = 0; step < 200; ++step) {
            root = (root + ToDouble(a) / root) / 2;
        }
        return a > 0 ? FromDouble(root) : 0;
    }

    static float Rsqrt(float a) { return 1 / std::sqrt(a); }
    static float Sin(float a) { return std::sin(a); }
    static float Cos(float a) { return std::cos(a); }
    static Pair SinCos(float a) { return {std::cos(a), std::sin(a)}; }
    static float Tan(float a) { return std::tan(a); }
    static float Asin(float a) { return std::asin(std::fmax(-1.0F, std::fmin(a, 1.0F))); }
    static float Acos(float a) { return std::acos(std::fmax(-1.0F, std::fmin(a, 1.0F))); }
    static float Atan(float a) { return std::atan(a); }
    static float Atan2(float y, float x) { return std::atan2(y, x); }
    static float Hypot(float a, float b) { return std::hypot(a, b); }
    static float Exp(float a) { return std::exp(a); }
    static float Exp2(float a) { return std::exp2(a); }
    static float Log(float a) { return std::log(a); }
    static float Log2(float a) { return std::log2(a); }
    static float Pow(float a, float b) { return std::pow(a, b); }
    static float ExpRate(float a, uint32_t hz) { return MulInt(std::expm1(DivInt(a, hz)), hz); }
    static float PowRate(float a, float b, uint32_t hz) {
        return a > 0 ? ExpRate(std::log(a) * b, hz) : MulInt(Pow(0, b) - 1, hz);
    }

    static TnxAngle AngleFromRadians(float a) { return tnx_angle_from_radians_double(ToDouble(a)); }
    static float AngleToRadians(TnxAngle a) { return FromDouble(tnx_angle_to_radians_double(a)); }
    static float AngleToDegrees(TnxAngle a) { return FromDouble(tnx_angle_to_degrees_double(a)); }
    static TnxAngle AngleAtan2(float y, float x) {
        return tnx_angle_from_radians_double(std::atan2(ToDouble(y), ToDouble(x)));
    }
    static TnxSpin SpinFromDegrees(float a) {
        return tnx_spin_from_degrees_fixed64(tnx_fixed64_from_float(a));
    }
    static TnxSpin SpinFromRadians(float a) {
        return tnx_spin_from_radians_fixed64(tnx_fixed64_from_float(a));
    }
};

} // namespace tnx::detail
