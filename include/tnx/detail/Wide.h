// 128-bit products and quotients in constant expressions, with or without __int128.
#pragma once

#include <stdint.h>

// TNX_NO_INT128 forces the path of compilers without these extensions, such as MSVC.
#if defined(__SIZEOF_INT128__) && defined(__GNUC__) && !defined(TNX_NO_INT128)
#define TNX_HAS_INT128 1
#else
#define TNX_HAS_INT128 0
#endif

namespace tnx::detail {

#if TNX_HAS_INT128
__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;
#endif

struct Wide {
    uint64_t High;
    uint64_t Low;
};

/// An integer result, which means nothing unless it fits.
struct Attempt {
    int64_t Value;
    bool Fits;
};

constexpr uint64_t Magnitude(int64_t value) {
    return value < 0 ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
}

constexpr Attempt WithSign(uint64_t magnitude, bool negative) {
    return {static_cast<int64_t>(negative ? 0 - magnitude : magnitude),
            magnitude <= uint64_t{INT64_MAX} + (negative ? 1U : 0U)};
}

/// a * b + c.
constexpr Wide MultiplyAdd(uint64_t a, uint64_t b, uint64_t c) {
#if TNX_HAS_INT128
    const Uint128 sum = Uint128{a} * b + c;
    return {static_cast<uint64_t>(sum >> 64), static_cast<uint64_t>(sum)};
#else
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX) + (c & UINT32_MAX);
    const uint64_t left = (a >> 32) * (b & UINT32_MAX) + (low >> 32) + (c >> 32);
    const uint64_t right = (a & UINT32_MAX) * (b >> 32) + (left & UINT32_MAX);
    return {(a >> 32) * (b >> 32) + (left >> 32) + (right >> 32), a * b + c};
#endif
}

/// floor(n / d), for n.High < d <= 2^63.
constexpr uint64_t Divide(Wide n, uint64_t d) {
    if (n.High == 0) {
        return n.Low / d;
    }
#if TNX_HAS_INT128
    return static_cast<uint64_t>((Uint128{n.High} << 64 | n.Low) / d);
#else
    if ((d & (d - 1)) == 0) {
        return n.High * (UINT64_MAX / d + 1) + n.Low / d;
    }
    for (int bit = 0; bit < 64; ++bit) {
        n = {n.High << 1 | n.Low >> 63, n.Low << 1};
        if (n.High >= d) {
            n = {n.High - d, n.Low | 1};
        }
    }
    return n.Low;
#endif
}

/// a * b / d, toward zero or to nearest with ties away from zero.
constexpr Attempt MulDiv(int64_t a, int64_t b, int64_t d, bool nearest) {
    const Wide n = MultiplyAdd(Magnitude(a), Magnitude(b), nearest ? Magnitude(d) / 2 : 0);
    if (n.High >= Magnitude(d)) [[unlikely]] {
        return {0, false};
    }
    return WithSign(Divide(n, Magnitude(d)), (a ^ b ^ d) < 0);
}

/// a + b, or a - b.
template <bool Subtract, class Raw> constexpr Attempt Sum(Raw a, Raw b) {
#if TNX_HAS_INT128
    Raw sum = 0;
    const bool overflow =
        Subtract ? __builtin_sub_overflow(a, b, &sum) : __builtin_add_overflow(a, b, &sum);
    return {sum, !overflow};
#else
    const auto term = static_cast<uint64_t>(b);
    const auto sum = static_cast<Raw>(static_cast<uint64_t>(a) + (Subtract ? 0 - term : term));
    return {sum, (Subtract ? sum > a : sum < a) == (b < 0)};
#endif
}

/// a + (b - a) * t / one, to nearest with ties away from zero, for an even `one`.
constexpr Attempt Interpolated(int64_t a, int64_t b, int64_t t, int64_t one) {
    const Attempt gap = Sum<true>(b, a);
    const Attempt moved = MulDiv(gap.Value, t, one, false);
    const Attempt sum = Sum<false>(a, moved.Value);
    // What the quotient left out, which has the sign of the move.
    const uint64_t rest =
        Magnitude(gap.Value) * Magnitude(t) - Magnitude(moved.Value) * Magnitude(one);
    const int64_t sign = (gap.Value ^ t) < 0 ? -1 : 1;
    const bool outward = sign < 0 ? sum.Value <= 0 : sum.Value >= 0;
    const bool carries = rest + (outward ? 1 : 0) > Magnitude(one) / 2;
    const Attempt rounded = Sum<false>(sum.Value, carries ? sign : 0);
    return {rounded.Value, gap.Fits && moved.Fits && sum.Fits && rounded.Fits};
}

/// Ties go away from zero. It is for constants, where the rounding mode is known.
constexpr Attempt NearestWhole(double value) {
    const bool fits = value >= -0x1p63 && value < 0x1p63; // a NaN does not
    if (!fits) {
        return {0, false};
    }
    const auto whole = static_cast<int64_t>(value);
    const double twiceTheRest = 2 * (value - static_cast<double>(whole));
    return {whole + (twiceTheRest >= 1 ? 1 : 0) - (twiceTheRest <= -1 ? 1 : 0), true};
}

} // namespace tnx::detail
