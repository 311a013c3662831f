// What the unit tests share.
#pragma once

#include <tnx/Text.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <utility>

/// Seeded values that favour the ends of the range, ties, and every magnitude.
class Values {
public:
    template <class Raw> Raw Next() {
        constexpr Raw max = std::numeric_limits<Raw>::max();
        const Raw edges[] = {0,    1,       -1,      max,        -max,    -max - 1,
                             5000, -10'000, 1 << 15, -(1 << 16), 1 << 19, max / 10'000};
        const auto any = static_cast<Raw>(m_Random());
        return m_Random() % 4 == 0 ? edges[m_Random() % std::size(edges)]
                                   : any >> m_Random() % (8 * sizeof(Raw));
    }

    uint64_t Bits() { return m_Random(); }

private:
    std::mt19937_64 m_Random{2027}; // NOLINT(cert-msc32-c, cert-msc51-cpp): repeatable
};

/// A 32-bit value's bits. In float mode, one NaN is as good as another.
template <class T> int32_t BitsOf(T value) {
    // NOLINTNEXTLINE(misc-redundant-expression)
    return value == value ? tnx::detail::BitCast<int32_t>(value) : 0;
}

/// The result of `work`, and how many saturations it counted.
template <class Work> auto Counting(Work work) {
    tnx_saturations_reset();
    const auto result = work();
    return std::pair(result, tnx_saturations());
}

/// Passes if a number is within `tolerance` of a double.
#define EXPECT_ABOUT(number, expected, tolerance)                                                  \
    EXPECT_NEAR((number).ToDouble(), expected, tolerance)
