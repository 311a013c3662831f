// Steps as engines use them: in a job's payload, on every nth tick, and beside a timer.
#include "Support.h"

#include <tnx/FieldProxy.h>

#include <cmath>

namespace {

using namespace tnx;
using S = SimFloat;

static_assert(sizeof(SimStep) <= 16 && std::is_trivially_copyable_v<SimStep>);
static_assert(SimStep(60, 7).Every(8).Ticks() == 8 && SimStep(512, 0).ToDouble() == 1.0 / 512);
static_assert(Fixed32(3_fx * SimStep(1, 9)) == 3 &&
              Fixed32(3_fx * SimStep(4, 1).Every(2)) == 1.5_fx);

TEST(Steps, KeepTheirRateTickAndLength) {
    for (const uint32_t hz : {1U, 2U, 60U, 512U, 1000003U, 1U << 30, (1U << 30) + 1, UINT32_MAX}) {
        const uint64_t lastQuick = (uint64_t{hz} << 33) - 1;
        for (const uint64_t tick : {uint64_t{0}, uint64_t{hz} - 1, uint64_t{123456789}, lastQuick,
                                    lastQuick + 1, UINT64_MAX}) {
            for (const uint32_t n : {1U, 2U, 59U, 60U, 61U, 100000U, uint32_t{INT32_MAX}}) {
                const SimStep dt = SimStep(hz, tick).Every(n);
                ASSERT_TRUE(dt.Hz() == hz && dt.Tick() == tick && dt.Ticks() == n)
                    << hz << ' ' << n;
                ASSERT_EQ(dt.ToDouble(), static_cast<double>(n) / hz);
                ASSERT_EQ(dt.ToFloat(), static_cast<float>(n) / static_cast<float>(hz));
            }
        }
    }
    const SimStep dt(60, 5);
    EXPECT_EQ(dt.Every(2).Every(3).Ticks(), 6U);
    EXPECT_EQ(dt.Every(0).Hz() + dt.Every(-1).Hz() + dt.Every(1 << 16).Every(1 << 15).Hz(), 0U);
    EXPECT_EQ(dt.Every(0).ToFloat(), std::numeric_limits<float>::infinity());
}

TEST(Steps, EveryNthTickGivesWhatAllTicksDo) {
    for (const uint32_t hz : {30U, 60U, 512U}) {
        for (const uint64_t n : {2U, 7U, 8U, 60U, 512U, 1000U}) {
            for (const Fixed32 rate : {0.0007_fx, -9.81_fx, 1234.5678_fx}) {
                Fixed32 often;
                Fixed32 seldom;
                for (uint64_t tick = 3; tick < 3 + 4 * n; ++tick) {
                    often += rate * SimStep(hz, tick);
                    seldom += tick % n == 3 % n ? Fixed32(rate * SimStep(hz, tick).Every(n)) : 0_fx;
                }
                ASSERT_EQ(seldom.Value, often.Value) << hz << " Hz, every " << n;
            }
        }
    }
}

TEST(Steps, AShareOfSeveralSecondsSaturates) {
    ResetSaturations();
    EXPECT_EQ(Fixed32(100000_fx * SimStep(60, 0).Every(120)), 200000);
    EXPECT_EQ(Saturations(), 0U);
    EXPECT_EQ(Fixed32(100000_fx * SimStep(60, 0).Every(180)).Value, INT32_MAX);
    EXPECT_EQ(Saturations(), 1U);
    ResetSaturations();
}

TEST(Steps, EveryFormFollowsTheLongerStep) {
    for (const uint32_t n : {7U, 8U, 90U}) {
        S damped = 50;
        S decayed = 50;
        S divided = 50;
        S mixed = 0;
        Angle heading;
        Angle turret;
        SimVec2 arm(10, 0);
        SimQuat spun;
        const uint32_t runs = 600 / n;
        for (uint64_t tick = 0; tick < uint64_t{runs} * n; tick += n) {
            const SimStep dt = SimStep(60, tick).Every(n);
            damped *= 1 - 0.2f * dt;
            decayed *= Exp(-0.2f * dt);
            divided /= 1 + 0.2f * dt;
            mixed += S(2) * SimStep(60, tick) + S(1) * dt;
            heading += Spin::FromDegrees(9) * dt;
            turret = turret.TurnToward(170_deg, Spin::FromDegrees(9) * dt);
            arm = Rotate(arm, Spin::FromDegrees(9) * dt);
            spun = Integrate(spun, SimVec3(0, 0, 0.1f), dt);
            EXPECT_NEAR((S(3) / dt).ToDouble(), 180.0 / n, 1e-4);
        }
        const double step = n / 60.0;
        const double seconds = runs * step;
        EXPECT_NEAR(damped.ToDouble(), 50 * std::pow(1 - 0.2 * step, runs), 0.01) << n;
        EXPECT_NEAR(decayed.ToDouble(), 50 * std::exp(-0.2 * seconds), 0.01) << n;
        EXPECT_NEAR(divided.ToDouble(), 50 / std::pow(1 + 0.2 * step, runs), 0.01) << n;
        EXPECT_NEAR(mixed.ToDouble(), runs / 30.0 + seconds, 0.01) << n;
        EXPECT_NEAR(heading.ToDegreesDouble(), 9 * seconds, 1e-4) << n;
        EXPECT_NEAR(turret.ToDegreesDouble(), 9 * seconds, 1e-4) << n;
        EXPECT_NEAR(arm.Y.ToDouble(), 10 * std::sin(9 * seconds * M_PI / 180), 0.01) << n;
        EXPECT_NEAR(spun.Z.ToDouble(), std::sin(0.05 * seconds), 1e-4) << n;
    }
}

TEST(Steps, ATimerComparesWithAStep) {
    S timer = 0.25f;
    uint64_t tick = 0;
    for (; timer > SimStep(64, tick); ++tick) {
        timer -= SimStep(64, tick);
    }
    EXPECT_EQ(tick, 15U);
    const SimStep dt(64, tick);
    EXPECT_TRUE(timer <= dt && dt >= timer && dt < 0.02f && 0.01f < dt && dt < 1 &&
                dt.Every(2) > dt);
}

} // namespace
