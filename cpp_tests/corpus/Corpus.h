// What the corpus tests share. Each form is compiled twice from the same text, on the library's
// types and on doubles, and run for simulated minutes.
#pragma once

#include "Real.h"

#include <gtest/gtest.h>

#include <cstdint>

inline constexpr uint32_t Rates[] = {30, 60, 512};

/// Within 2% or 5 mm.
inline testing::AssertionResult Follows(double found, double expected) {
    return std::abs(found - expected) <= std::max(0.005, std::abs(expected) * 0.02)
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << found << " where double gives " << expected;
}
