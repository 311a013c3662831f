// The audit names the line at fault in formulas that four decimals cannot hold, and no other.
#include "Listed.h"

#include <tnx/SimFine.h>
#include <tnx/Text.h>

// Each expectation has to stay on the line that it is about.
// clang-format off

namespace {

using namespace tnx;
using S = SimFloat;

TEST_F(Audit, ImpulseThroughInverseMasses) {
    for (const auto& [m1, m2] : {std::pair(S(80), S(1500)), std::pair(S(1500), S(12000))}) {
        const S w1 = 1 / (m1 / 100 + 80);
        const S w2 = 1 / m2; LISTED("operator / loses 20% of its value in 2 runs");
        const S impulse = 15 / (w1 + w2);
        EXPECT_GT(impulse, 0);
    }
}

TEST_F(Audit, QuotesTheWorstRunAndARemedy) {
    EXPECT_GT(1 / S(1500), 0); LISTED("operator / loses 10% of its value in 1 run: 1 / 1500 comes out as 0.0006, not 0.00066666667. Widen an operand");
}

TEST_F(Audit, BallisticAim) {
    const S speed = 40;
    const S g = 9.81f;
    const S x = 36;
    const S square = speed * speed;
    const S fourth = square * square; LISTED("leaves the range 1 time: 1600 * 1600 is 2560000, and the limit is 214748");
    const S root = Sqrt(fourth - g * g * x * x);
    EXPECT_GT(Atan2(square - root, g * x), 0);
}

TEST_F(Audit, RayAgainstASmallFarSphere) {
    const SimVec3 centre(18, 0, 24);
    const S radius = 0.15f;
    for (int i = 0; i < 140; ++i) {
        const SimDir3 direction = Normalize(centre + SimVec3(0, S(i) / 1000, 0)).value_or(SimDir3());
        const S b = Dot(centre, direction);
        const S c = Dot(centre, centre) - radius * radius;
        const S discriminant = b * b - c; LISTED("to earlier rounding");
        EXPECT_LT(discriminant, 1);
    }
}

TEST_F(Audit, RayAgainstALargeTriangle) {
    const SimVec3 e1(200, 0, 0);
    const SimVec3 e2(0, 0, 200);
    const SimVec3 fromCorner(50, 30, 60);
    const SimVec3 q = Cross(fromCorner, e1);
    const S distance = Dot(e2, q); LISTED("Dot leaves the range 1 time");
    EXPECT_LT(distance, 0);
}

TEST_F(Audit, DistanceBetweenShortSegments) {
    const SimVec3 d1(0.1f, 0, 0);
    const SimVec3 d2(0.08f, 0.06f, 0);
    const S a = Dot(d1, d1);
    const S b = Dot(d1, d2);
    const S e = Dot(d2, d2);
    const S denominator = a * e - b * b; LISTED("0.008 * 0.008 comes out as 0, not 6.4e-05");
    EXPECT_GT(denominator, 0);
}

TEST_F(Audit, SlowTurnOfAUnitVector) {
    SimVec2 byAngle(1, 0);
    SimVec2 byHand(1, 0);
    SimVec2 byRate(1, 0);
    const Angle step = Angle::FromRaw(23302); // a degree a second, at 512 Hz
    for (uint64_t tick = 0; tick < 512; ++tick) {
        byAngle = Rotate(byAngle, step); LISTED("of the change in 512 runs");
        byHand.Y += byHand.X * Sin(step); LISTED("operator * loses 100%");
        byRate = Rotate(byRate, Spin::FromDegrees(1) * SimStep(512, tick));
    }
}

TEST_F(Audit, DampingOfASlowBody) {
    S slow = 0.5f;
    S fast = 500;
    SimVec3 slowVector(0.5f, 0.2f, 0);
    for (uint64_t tick = 0; tick < 512; ++tick) {
        slow *= S(0.999f); LISTED("of the change in 512 runs");
        slowVector *= S(0.999f); LISTED("v *= 1 - k * dt");
        fast *= S(0.999f);
        fast *= 1 - 0.5f * SimStep(512, tick);
    }
}

TEST_F(Audit, ValuesFromOutside) {
    S value = S::FromDouble(1.0 / 512); LISTED("FromDouble loses 2.4% of its value in 1 run");
    value = S::FromFloat(0.00004F); LISTED("FromFloat loses 100%");
    value = S::FromFloat(3e5F); LISTED("FromFloat leaves the range 1 time");
    value = S::FromFloat(0.39F);
    EXPECT_EQ(Parse("0.000045", value), TNX_OK); LISTED("comes out as 0, not 4.5e-05");
    for (const char* setting : {"9.81", "1500", "4.5e-5", "0.25"}) {
        EXPECT_EQ(Parse(setting, value), TNX_OK); LISTED("Parse loses 100% of its value in 1 run");
    }
    SimVec2 vector;
    EXPECT_EQ(Parse("(x=3, y=-0.00002)", vector), TNX_OK); LISTED("not -2e-05");
    std::istringstream stream("0.00125");
    stream >> value; LISTED("Parse loses 4%");
    SimFine fine;
    EXPECT_EQ(Parse("0.000045", fine), TNX_OK);
    value = S(fine); LISTED("conversion loses 100%");
}

} // namespace

// clang-format on
