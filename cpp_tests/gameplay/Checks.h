// What the tests of the gameplay maths share.
#pragma once

#include "../unit/Support.h"

#include <tnx/SimVector.h>

/// Fails a test that counts a saturation which it did not ask for.
class Uncounted : public testing::Test {
protected:
    void SetUp() override { tnx::ResetSaturations(); }
    void TearDown() override { EXPECT_EQ(tnx::Saturations(), 0U); }
};

/// `work()`, which must count once in fixed point and never in float mode.
template <class Work> auto CountedOnce(Work work) {
    EXPECT_EQ(tnx::Saturations(), 0U);
    const auto [result, count] = Counting(work);
    EXPECT_EQ(count, tnx::IsDeterministic ? 1U : 0U);
    tnx::ResetSaturations();
    return result;
}

inline tnx::SimFloat Sim(double value) { return tnx::SimFloat::FromDouble(value); }
inline double Degrees(tnx::Angle angle) { return std::remainder(angle.ToDegreesDouble(), 360); }

#define EXPECT_AT(vector, x, y, z, tolerance)                                                      \
    EXPECT_LE(std::hypot((vector).X.ToDouble() - (x), (vector).Y.ToDouble() - (y),                 \
                         (vector).Z.ToDouble() - (z)),                                             \
              tolerance)                                                                           \
        << (vector)
