// The fixed-point types that an engine would write for itself: inline, and with no overflow check.
#pragma once

#include "Real.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

/// Newton's method, from the power of two above the root.
inline int32_t PlainSqrt(int32_t a) {
    const int64_t n = int64_t{a} * 10'000;
    if (n <= 0) {
        return 0;
    }
    int64_t root = int64_t{1} << (std::bit_width(static_cast<uint64_t>(n)) + 1) / 2;
    for (int64_t next = (root + n / root) / 2; next < root; next = (root + n / root) / 2) {
        root = next;
    }
    return static_cast<int32_t>(root);
}

inline const std::array<int32_t, 1026> SineTable = [] {
    std::array<int32_t, 1026> table{};
    for (size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<int32_t>(
            std::lround(std::sin(static_cast<double>(i) * M_PI / 2048) * 0x1p20));
    }
    return table;
}();

/// In units of 2^-20.
inline int32_t PlainSin(int32_t radians) {
    constexpr int32_t quarter = 15'708;
    const int32_t reduced = (radians % (4 * quarter) + 4 * quarter) % (4 * quarter);
    const int32_t quadrant = reduced / quarter;
    const int32_t along =
        (quadrant % 2 == 0 ? reduced % quarter : quarter - reduced % quarter) * 1024;
    const auto index = static_cast<size_t>(along / quarter);
    const int32_t value =
        SineTable[index] + (SineTable[index + 1] - SineTable[index]) * (along % quarter) / quarter;
    return quadrant < 2 ? value : -value;
}

/// A 32-bit number in which 1 is `One`.
template <int32_t One> struct Scaled : OneValue<Scaled<One>> {
    int32_t Raw;
    constexpr Scaled(double value)
        : Raw(static_cast<int32_t>(value * One + (value < 0 ? -0.5 : 0.5))) {}
    static Scaled FromRaw(int64_t raw) {
        Scaled result = 0;
        result.Raw = static_cast<int32_t>(raw);
        return result;
    }
    /// From a raw Fixed32.
    static Scaled Of(int32_t raw) { return FromRaw(int64_t{raw} * One / 10'000); }

    friend Scaled operator+(Scaled a, Scaled b) { return FromRaw(a.Raw + b.Raw); }
    friend Scaled operator-(Scaled a, Scaled b) { return FromRaw(a.Raw - b.Raw); }
    friend Scaled operator*(Scaled a, Scaled b) {
        const int64_t product = int64_t{a.Raw} * b.Raw;
        return FromRaw(One == 65'536 ? product >> 16 : product / One);
    }
    friend Scaled operator/(Scaled a, Scaled b) { return FromRaw(int64_t{a.Raw} * One / b.Raw); }
    friend bool operator<(Scaled a, Scaled b) { return a.Raw < b.Raw; }
    friend Scaled Cos(Scaled a) { return Sin(a + M_PI / 2); }
};

using Plain = Scaled<10'000>;
using Q16 = Scaled<65'536>;

inline Plain Sqrt(Plain a) { return Plain::FromRaw(PlainSqrt(a.Raw)); }
inline Plain Sin(Plain a) { return Plain::FromRaw(int64_t{PlainSin(a.Raw)} * 10'000 >> 20); }

/// The hardware's root is the quickest that is the same everywhere.
inline Q16 Sqrt(Q16 a) { return Q16::FromRaw(static_cast<int32_t>(std::sqrt(a.Raw * 65'536.0))); }
/// Taylor's series to the seventh power, on quarter turns in units of 2^-30.
inline Q16 Sin(Q16 a) {
    const auto turns = static_cast<int32_t>(int64_t{a.Raw} * 683'565'276 >> 16);
    const auto mirrored = static_cast<int32_t>(0x8000'0000U - static_cast<uint32_t>(turns));
    const int32_t x = (turns ^ turns << 1) < 0 ? mirrored : turns;
    const auto times = [](int64_t p, int64_t q) { return static_cast<int32_t>(p * q >> 30); };
    const int32_t square = times(x, x);
    const int32_t series =
        1'686'629'713 +
        times(square, -693'598'668 + times(square, 85'569'306 + times(square, -5'026'995)));
    return Q16::FromRaw(times(series, x) >> 14);
}
