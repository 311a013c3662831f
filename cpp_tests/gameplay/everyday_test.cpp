// The small functions that gameplay code and generic code reach for.
#include "Checks.h"

#include <tnx/SimFine.h>

#include <numbers>

using namespace tnx;

namespace {

using Everyday = Uncounted;

TEST_F(Everyday, VectorsWorkByComponent) {
    constexpr SimVec3 a(1, -5, 3);
    constexpr SimVec3 b(2, -6, 0.5f);
    static_assert(Min(a, b) == SimVec3(1, -6, 0.5f) && Max(a, b) == SimVec3(2, -5, 3));
    static_assert(Abs(a) == SimVec3(1, 5, 3) && a * b == SimVec3(2, 30, 1.5f));
    static_assert(Clamp(a, {0, 0, 0}, {2, 2, 2}) == SimVec3(1, 0, 2) && a[1] == -5);
    SimVec2 v(1, 2);
    v[1] += 3;
    v *= SimVec2(2, -1);
    EXPECT_EQ(v, SimVec2(2, -5));
    EXPECT_EQ(Counting([&] { return v[2]; }), std::pair(v.Y, uint64_t{1}));
    ResetSaturations();
    EXPECT_EQ(Cross(SimDir3(0, 1, 0), a), SimVec3(3, 0, -1));
    EXPECT_EQ(Cross(SimDir2(0, 1), v), -2);
    EXPECT_EQ(Cross(SimDir3(0, 1, 0), SimFineVec3(a)), SimFineVec3(3, 0, -1));
}

TEST_F(Everyday, PerTickVectorsKeepTheirRates) {
    constexpr SimVec3 slow(0.01f, -0.02f, 0);
    const SimStep dt(512, 0);
    EXPECT_EQ((slow * dt * SimVec3(2, 0, 1)).Rate(), SimVec3(0.02f, 0, 0));
    EXPECT_EQ(Abs(slow * dt).Rate(), SimVec3(0.01f, 0.02f, 0));
    EXPECT_EQ(Cross(SimDir3(0, 1, 0), slow * dt).Rate(), SimVec3(0, 0, -0.01f));
    EXPECT_EQ(Clamp(SimVec3(9, 9, 9) + slow * dt, SimVec3(), SimVec3(1, 2, 3)), SimVec3(1, 2, 3));
}

TEST_F(Everyday, AnglesScaleBlendAndClampTheShortWay) {
    EXPECT_EQ((280_deg).ToSignedDegrees<SimFloat>().RoundToInt(), -80);
    EXPECT_EQ((180_deg).ToSignedDegrees<SimFloat>(), 180);
    EXPECT_EQ((-90_deg).Scaled(0.5f), -45_deg);
    EXPECT_EQ((90_deg).Scaled(SimFloat(2.5f)), 225_deg);
    EXPECT_NEAR(Degrees(Lerp(350_deg, 30_deg, 0.75f)), 20, 1e-6);
    EXPECT_EQ(Lerp(350_deg, 30_deg, SimUnit(1)), 30_deg);
    static_assert(Clamp(10_deg, -80_deg, 80_deg) == 10_deg &&
                  Clamp(100_deg, -80_deg, 80_deg) == 80_deg &&
                  Clamp(-100_deg, -80_deg, 80_deg) == -80_deg);
    Angle plain = 350_deg;
    Angle exact = 350_deg;
    for (uint64_t tick = 0; tick < 512; ++tick) {
        const SimStep dt(512, tick);
        plain = Lerp(plain, 30_deg, 0.05f * dt);
        exact = Lerp(exact, 30_deg, 1 - Exp(-0.05f * dt));
    }
    EXPECT_NEAR(Degrees(plain), 30 - 40 * std::exp(-0.05), 0.005);
    EXPECT_NEAR(Degrees(exact), 30 - 40 * std::exp(-0.05), 0.005);
}

TEST_F(Everyday, SpinsAddAndScale) {
    Spin spin = Spin::FromDegrees(90);
    spin += 2 * Spin::FromDegrees(45);
    spin *= 0.5f;
    spin -= Spin::FromDegrees(135);
    EXPECT_EQ(spin, Spin::FromDegrees(-45));
}

TEST_F(Everyday, ConstantsAndTheLastOfCmath) {
    EXPECT_ABOUT(SimPi, std::numbers::pi, 5e-5);
    EXPECT_ABOUT(SimTau, 2 * std::numbers::pi, 5e-5);
    EXPECT_ABOUT(SimE, std::numbers::e, 5e-5);
    EXPECT_ABOUT(PiAs<SimFine>, std::numbers::pi, 1.2e-10);
    static_assert(Trunc(-2.7f) == -2 && Trunc(SimFine(2.7)) == 2);
    static_assert(CopySign(2, -0.5f) == -2 && CopySign(SimFloat(-2), 0) == 2);
    EXPECT_EQ(Log10(1000), 3);
    EXPECT_ABOUT(Log10(SimFine(2)), std::log10(2), 3e-10);
}

/// Written for any real number, as a library would.
template <class T> T Generic(T x, T y) {
    using namespace std;
    const T rounded =
        floor(x) + ceil(x) + round(y) + trunc(y) + fmod(x, y) + copysign(x, y) + fabs(y);
    const T waves = sin(x) * cos(y) + tan(y) + asin(y / 2) + acos(y / 3) + atan(x) + atan2(y, x);
    const T powers =
        sqrt(abs(y)) + exp(y) + exp2(x) + log(x) + log2(x) + log10(x) + pow(x, 2) + pow(2, y);
    const bool isSound = isfinite(x) && !isnan(x) && !isinf(x) && signbit(y);
    return isSound ? rounded + waves + powers + hypot(x, y) + fmin(x, y) * fmax(x, y) : T();
}

TEST_F(Everyday, GenericCodeFindsTheStandardNames) {
    EXPECT_ABOUT(Generic<SimFloat>(2.75f, -1.25f), Generic(2.75, -1.25), 2e-3);
    EXPECT_ABOUT(Generic<SimFine>(2.75, -1.25), Generic(2.75, -1.25), 1e-7);
    static_assert(SimFloat(0.5f) && !SimFloat() && !SimFine());
    static_assert(!std::is_convertible_v<SimFloat, bool>);
}

} // namespace
