// What SimFloat and SimFine run on without TNX_DETERMINISM: float and double, under the names of
// FixedOps.
#pragma once

#include <tnx/detail/FixedOps.h>
#include <tnx/detail/Literal.h>

#include <tnx/detail/PushMacros.h>

#include <cfloat>
#include <cmath>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

/// `F` is float or double. It stands in for a fixed-point type of its own size, in which the raw
/// value of 1.0 is `FixedOne`.
template <class F, int64_t FixedOne> struct RealOps {
    using Raw = F;
    static constexpr bool IsFine = sizeof(F) == 8;
    using Whole = std::conditional_t<IsFine, int64_t, int32_t>;
    static constexpr bool IsFixed = false;
    static constexpr Whole One = FixedOne;
    static constexpr auto LargestWhole = static_cast<Whole>(IsFine ? INT64_MAX : INT32_MAX);
    static constexpr F Highest = static_cast<F>(IsFine ? DBL_MAX : double{FLT_MAX});
    static constexpr F Lowest = -Highest;
    static constexpr F Unity = 1;

    struct Pair {
        F Cos;
        F Sin;
    };

    /// A constant must fit the fixed-point type too, unless it comes from the limits of this one.
    static constexpr F Admitted(F a) {
        if (std::is_constant_evaluated() && Abs(a) > FromRaw(LargestWhole) && Abs(a) < F{1e30F}) {
            this_constant_is_out_of_range();
        }
        TNX_IF_AUDITED(if (!std::is_constant_evaluated()) { audit::CheckRange<RealOps>(a); })
        return a;
    }

    static constexpr F FromRaw(Whole raw) { return FromRatio(raw, One); }
    static constexpr F FromInt(int64_t n) { return static_cast<F>(n); }
    static constexpr F FromRatio(int64_t n, int64_t d) {
        return FromDouble(static_cast<double>(n) / static_cast<double>(d));
    }
    static constexpr F FromFloat(float value) { return value; }
    static constexpr F FromDouble(double value) { return static_cast<F>(value); }
    static constexpr F FromWideFloat(double value) { return FromDouble(value); }
    static constexpr float ToFloat(F a) { return static_cast<float>(a); }
    static constexpr double ToDouble(F a) { return static_cast<double>(a); }

    static constexpr F Add(F a, F b) { return a + b; }
    static constexpr F Sub(F a, F b) { return a - b; }
    static constexpr F Neg(F a) { return -a; }
    static constexpr F Abs(F a) {
        return __builtin_bit_cast(F, __builtin_bit_cast(Whole, a) & LargestWhole);
    }
    static constexpr F Mul(F a, F b) { return a * b; }
    static constexpr F MulUnit(F a, float b) { return a * b; }
    static constexpr F MulNearest(F a, F b) { return a * b; }
    static constexpr F Div(F a, F b) { return a / b; }
    static constexpr F DivNearest(F a, F b) { return a / b; }
    static constexpr F AddInt(F a, int64_t n) { return a + FromInt(n); }
    static constexpr F SubInt(F a, int64_t n) { return a - FromInt(n); }
    static constexpr F IntSub(int64_t n, F a) { return FromInt(n) - a; }
    static constexpr F MulInt(F a, int64_t n) { return a * FromInt(n); }
    static constexpr F DivInt(F a, int64_t n) { return a / FromInt(n); }
    static constexpr F IntDiv(int64_t n, F a) { return FromInt(n) / a; }
    static constexpr F RemInt(F a, int64_t n) { return Rem(a, FromInt(n)); }
    static constexpr F IntRem(int64_t n, F a) { return Rem(FromInt(n), a); }
    static constexpr auto CompareInt(F a, int64_t n) { return a <=> FromInt(n); }
    static constexpr F Lerp(F a, F b, F t) { return a + (b - a) * t; }
    static constexpr F Step(F perSecond, Share dt) {
        if constexpr (IsFine) {
            return perSecond * (dt.Hz() != 0 ? static_cast<F>(dt.Ticks()) / dt.Hz() : dt.Seconds());
        } else {
            return perSecond * dt.Seconds();
        }
    }
    static constexpr F LeftOut(F /*perSecond*/, Share /*dt*/) { return 0; }
    static constexpr F Opposite(F a) { return -a; }
    static constexpr F Rescale(F a, int64_t to, int64_t from) {
        return DivInt(MulInt(a, to), from);
    }

    /// A float beyond a Whole saturates and NaN gives 0, where a cast would be undefined.
    static constexpr Whole ToInt(F a) {
        constexpr F end = IsFine ? 0x1p63F : 0x1p31F;
        return a >= end    ? LargestWhole
               : a >= -end ? static_cast<Whole>(a)
               : a < 0     ? -LargestWhole - 1
                           : 0;
    }
    static constexpr int64_t ToWideInt(F a) {
        return Abs(a) < F{0x1p63F} ? static_cast<int64_t>(a)
                                   : int64_t{ToInt(a)} << (IsFine ? 0 : 32);
    }
    static constexpr Whole RoundToInt(F a) { return ToInt(Round(a)); }

    // <cmath> is not constexpr in C++20, so constants go through a double's whole part.
    static constexpr double Trunc(double a) { return static_cast<double>(static_cast<int64_t>(a)); }
    static constexpr F Floor(F a) {
        return std::is_constant_evaluated()
                   ? FromDouble(Trunc(ToDouble(a)) - (Trunc(ToDouble(a)) > ToDouble(a) ? 1 : 0))
                   : std::floor(a);
    }
    static constexpr F Ceil(F a) {
        return std::is_constant_evaluated() ? -Floor(-a) : std::ceil(a);
    }
    static constexpr F Round(F a) {
        return std::is_constant_evaluated() ? FromDouble(Trunc(ToDouble(a) + (a < 0 ? -0.5 : 0.5)))
                                            : std::round(a);
    }
    static constexpr F Rem(F a, F b) {
        return std::is_constant_evaluated()
                   ? FromDouble(ToDouble(a) - Trunc(ToDouble(a) / ToDouble(b)) * ToDouble(b))
                   : std::fmod(a, b);
    }
    static constexpr F Sqrt(F a) {
        if (!std::is_constant_evaluated() || a < 0) {
            return std::sqrt(a);
        }
        double root = 0x1p64;
        for (int step = 0; step < 200; ++step) {
            root = (root + ToDouble(a) / root) / 2;
        }
        return a > 0 ? FromDouble(root) : 0;
    }

    static F Rsqrt(F a) { return 1 / std::sqrt(a); }
    static F Sin(F a) { return std::sin(a); }
    static F Cos(F a) { return std::cos(a); }
    static Pair SinCos(F a) { return {std::cos(a), std::sin(a)}; }
    static F Tan(F a) { return std::tan(a); }
    static F Asin(F a) { return std::asin(std::fmax(-Unity, std::fmin(a, Unity))); }
    static F Acos(F a) { return std::acos(std::fmax(-Unity, std::fmin(a, Unity))); }
    static F Atan(F a) { return std::atan(a); }
    static F Atan2(F y, F x) { return std::atan2(y, x); }
    static F Hypot(F a, F b) { return std::hypot(a, b); }
    static F Exp(F a) { return std::exp(a); }
    static F Exp2(F a) { return std::exp2(a); }
    static F Log(F a) { return std::log(a); }
    static F Log2(F a) { return std::log2(a); }
    static F Pow(F a, F b) { return std::pow(a, b); }
    static F ExpRate(F a, uint32_t hz) { return MulInt(std::expm1(DivInt(a, hz)), hz); }
    static F PowRate(F a, F b, uint32_t hz) {
        return a > 0 ? ExpRate(std::log(a) * b, hz) : MulInt(Pow(0, b) - 1, hz);
    }

    static TnxAngle AngleFromRadians(F a) { return tnx_angle_from_radians_double(ToDouble(a)); }
    static F AngleToRadians(TnxAngle a) { return FromDouble(tnx_angle_to_radians_double(a)); }
    static F AngleToDegrees(TnxAngle a) { return FromDouble(tnx_angle_to_degrees_double(a)); }
    static TnxAngle AngleAtan2(F y, F x) {
        return tnx_angle_from_radians_double(std::atan2(ToDouble(y), ToDouble(x)));
    }
    static TnxSpin SpinFromDegrees(F a) {
        return IsFine ? tnx_spin_from_degrees_fixed_fine(tnx_fixed_fine_from_double(ToDouble(a)))
                      : tnx_spin_from_degrees_fixed64(tnx_fixed64_from_float(ToFloat(a)));
    }
    static TnxSpin SpinFromRadians(F a) {
        return IsFine ? tnx_spin_from_radians_fixed_fine(tnx_fixed_fine_from_double(ToDouble(a)))
                      : tnx_spin_from_radians_fixed64(tnx_fixed64_from_float(ToFloat(a)));
    }
};

template <int32_t FixedOne> struct FloatOps : RealOps<float, FixedOne> {};
using DoubleOps = RealOps<double, TNX_FIXED_FINE_ONE>;

} // namespace tnx::detail
