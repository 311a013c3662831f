// Moves, springs, easing and curves against doubles, at every tick rate.
#include "Checks.h"

#include <tnx/Curve.h>
#include <tnx/SimFine.h>

using namespace tnx;

namespace {

using Approach = Uncounted;
using Curves = Uncounted;

/// Calls `run(step)` at several rates. `step(n)` is a system's `n`th step.
template <class Run> void AtEachRate(Run run) {
    for (const auto& [hz, every] :
         {std::pair(30U, 1U), {60U, 1U}, {512U, 1U}, {512U, 8U}, {60U, 7U}}) {
        SCOPED_TRACE(testing::Message() << hz << " Hz, every " << every);
        run([rate = hz, ticks = every](uint64_t n) {
            return SimStep(rate, n * ticks).Every(ticks);
        });
    }
}

/// Moves for 2 s, on course halfway, and arrives on time.
template <class V, class Speed, class Gone>
void CheckMove(V from, V to, Speed speed, Gone partGone) {
    AtEachRate([&](auto step) {
        const double seconds = step(0).ToDouble();
        V at = from;
        uint64_t n = 0;
        for (; at != to && n < 9999; ++n) {
            at = MoveToward(at, to, speed * step(n));
            if (n + 1 == static_cast<uint64_t>(1 / seconds)) {
                EXPECT_NEAR(partGone(at), static_cast<double>(n + 1) * seconds / 2, 0.01);
            }
        }
        EXPECT_NEAR(static_cast<double>(n) * seconds, 2, 0.04 + seconds);
    });
}

TEST_F(Approach, MoveTowardArrivesOnTimeAtAnySpeed) {
    for (const double speed : {0.013, 1.3, 13'000.0}) {
        SCOPED_TRACE(speed);
        const auto partOf = [&](auto at) { return Length(at).ToDouble() / speed / 2; };
        CheckMove(SimFloat(), Sim(-2 * speed), Sim(speed),
                  [&](SimFloat x) { return partOf(SimVec2(x, 0)); });
        CheckMove(SimVec2(), SimVec2(Sim(speed * 24 / 13), Sim(speed * -10 / 13)), Sim(speed),
                  partOf);
        CheckMove(SimVec3(), SimVec3(3, -4, 12) / 13 * Sim(2 * speed), Sim(speed), partOf);
    }
    CheckMove(359.99_deg, 0.01_deg, Spin::FromDegrees(0.01f),
              [](Angle a) { return Degrees(a) / 0.02 + 0.5; });
    CheckMove(SimFine(), SimFine(2e-6), SimFine(1e-6),
              [](SimFine x) { return x.ToDouble() / 2e-6; });
}

TEST_F(Approach, ACrawlKeepsItsCourse) {
    SimVec2 at;
    for (uint64_t tick = 0; tick < uint64_t{20} * 512; ++tick) {
        at = MoveToward(at, {8, 6}, 0.05f * SimStep(512, tick));
    }
    EXPECT_ABOUT(at.X, 0.8, 0.002);
    EXPECT_ABOUT(at.Y, 0.6, 0.002);
}

TEST_F(Approach, MoveTowardTakesPlainStepsAndEveryPerTickForm) {
    const SimStep dt(4, 0);
    const SimFloat x = 1;
    EXPECT_EQ(MoveToward(x, 5, 0.5f), SimFloat(1.5f));
    EXPECT_EQ(MoveToward(0.5f, x, 2), 1);
    EXPECT_EQ(MoveToward(x, 0, dt), SimFloat(0.75f));
    EXPECT_EQ(MoveToward(x + x * dt, 9, Min(x, 2 * dt)), SimFloat(1.75f));
    EXPECT_EQ(MoveToward(SimVec2(), {0, 9}, Min(x, 8 * dt)), SimVec2(0, 1));
    EXPECT_EQ(MoveToward(SimFloat(-200'000), 200'000, 100'000), -100'000);
    EXPECT_EQ(MoveToward(SimFloat(200'000), -5, std::numeric_limits<SimFloat>::max()), -5);
    EXPECT_NE(MoveToward(SimVec3(), {1, 1, 1}, SimFloat::FromRaw(1)), SimVec3());
    EXPECT_EQ(CountedOnce([&] { return MoveToward(x, 5, -1); }), x);
    EXPECT_EQ(CountedOnce([&] { return MoveToward(x, 5, -0.001f * SimStep(512, 0)); }), x);
    EXPECT_EQ(CountedOnce([&] { return MoveToward(x, 5, x * SimStep(0, 0)); }), x);
}

/// The exact spring, toward a target that stands still for a step.
struct Exact {
    double Value = 0;
    double Velocity = 0;

    void Step(double target, double smoothTime, double seconds) {
        const double omega = 2 / smoothTime;
        const double pull = (Velocity + omega * (Value - target)) * seconds;
        Value = target + (Value - target + pull) * std::exp(-omega * seconds);
        Velocity = (Velocity - omega * pull) * std::exp(-omega * seconds);
    }
};

TEST_F(Approach, SmoothDampFollowsTheExactSpringAndComesToRest) {
    for (const double time : {0.01, 0.05, 0.3, 2.0}) {
        for (const double way : {0.001, 0.02, -1.0, 300.0}) {
            AtEachRate([&](auto step) {
                const double seconds = step(0).ToDouble();
                const SimFloat target = Sim(5 + way);
                SimFloat x = 5;
                SimFloat velocity;
                Exact exact{5};
                double worst = 0;
                for (uint64_t n = 0; static_cast<double>(n) * seconds < 10 * time + 3; ++n) {
                    SmoothDamp(x, velocity, target, Sim(time), step(n));
                    exact.Step(5 + way, time, seconds);
                    worst = std::max(worst, std::abs(x.ToDouble() - exact.Value));
                }
                EXPECT_LE(worst, 0.02 * std::abs(way) + 2e-4 * (1 + time)) << time << " s, " << way;
                EXPECT_EQ(std::pair(x, velocity), std::pair(target, SimFloat()))
                    << time << " s, " << way;
            });
        }
    }
}

TEST_F(Approach, SmoothDampTrailsACrawlingTarget) {
    AtEachRate([](auto step) {
        SimFloat target;
        SimFloat x;
        SimFloat velocity;
        Exact exact;
        for (uint64_t n = 0; target < 0.2f; ++n) {
            target += 0.02f * step(n);
            SmoothDamp(x, velocity, target, 1, step(n));
            exact.Step(target.ToDouble(), 1, step(n).ToDouble());
        }
        EXPECT_ABOUT(x, exact.Value, 0.02 * (target.ToDouble() - exact.Value));
    });
}

TEST_F(Approach, SmoothDampTakesVectorsAnglesAndFineNumbers) {
    AtEachRate([](auto step) {
        SimVec3 at;
        SimVec3 velocity;
        Angle heading = 350_deg;
        SimFloat turning;
        SimFine fine;
        SimFine fineVelocity;
        Exact exact;
        for (uint64_t n = 0; static_cast<double>(n) * step(n).ToDouble() < 8; ++n) {
            SmoothDamp(at, velocity, {1000, -1, 0.1f}, 0.4f, step(n));
            SmoothDamp(heading, turning, 100_deg, 0.4f, step(n));
            SmoothDamp(fine, fineVelocity, 1e-4, 0.4, step(n));
            exact.Step(1, 0.4, step(n).ToDouble());
            ASSERT_NEAR(at.Y.ToDouble(), -exact.Value, 0.02);
            ASSERT_NEAR(Degrees(heading), 110 * exact.Value - 10, 1);
            ASSERT_NEAR(fine.ToDouble(), 1e-4 * exact.Value, 1e-6);
        }
        EXPECT_EQ(std::pair(at, velocity), std::pair(SimVec3(1000, -1, 0.1f), SimVec3()));
        EXPECT_EQ(std::pair(heading, turning), std::pair(100_deg, SimFloat()));
        EXPECT_EQ(fine, SimFine(1e-4));
    });
}

TEST_F(Approach, SmoothDampWithoutTimeArrivesAtOnce) {
    SimFloat x = -100'000;
    SimFloat velocity = 7;
    SmoothDamp(x, velocity, 100'000, 0, SimStep(512, 0));
    EXPECT_EQ(std::pair(x, velocity), std::pair(SimFloat(100'000), SimFloat()));
}

TEST_F(Approach, SmoothStepRisesFrom0To1WithinItsBound) {
    SimFloat last;
    for (int raw = -10; raw <= 10'010; ++raw) {
        const SimFloat eased = SmoothStep(0, 1, SimFloat::FromRaw(raw));
        const double t = std::clamp(raw / 1e4, 0.0, 1.0);
        ASSERT_NEAR(eased.ToDouble(), t * t * (3 - 2 * t), 1e-4);
        ASSERT_GE(eased.ToDouble(), last.ToDouble() - 2e-7);
        last = eased;
    }
    EXPECT_EQ(last, 1);
    EXPECT_ABOUT(SmoothStep(200'000, -200'000, 100'000), 0.15625, 2.1e-4);
    EXPECT_EQ(SmoothStep(2, 2, 1.5f), 0);
    EXPECT_EQ(SmoothStep(2, 2, 2), 1);
}

TEST_F(Approach, InverseLerpUndoesLerp) {
    EXPECT_EQ(InverseLerp(10, 20, SimFloat(12.5f)), SimFloat(0.25f));
    EXPECT_EQ(InverseLerp(20, 10, 0), 2);
    EXPECT_EQ(InverseLerp(-200'000, 200'000, 100'000), SimFloat(0.75f));
    EXPECT_ABOUT(InverseLerp(0, 3, SimFine(1)), 1.0 / 3, 1e-9);
    EXPECT_EQ(CountedOnce([] { return InverseLerp(1, 1, 5); }), 0);
}

template <class... Arguments>
concept Moves = requires(Arguments... arguments) { MoveToward(arguments...); };
template <class... Arguments>
concept Eases = requires(Arguments... arguments) { SmoothStep(arguments...); } ||
                requires(Arguments... arguments) { InverseLerp(arguments...); };
template <class V, class Target, class Time>
concept Damps =
    requires(V v, Target target, Time time) { SmoothDamp(v, v, target, time, SimStep(1, 0)); };
static_assert(Moves<SimVec3, SimDir3, PerTick<SimFloat>> &&
              !Moves<SimVec3, PerTick<SimVec3>, SimFloat>);
static_assert(Eases<int, int, SimUnit> && !Eases<int, int, PerTick<SimFloat>>);
static_assert(Damps<SimVec3, SimVec3, SimFloat> && !Damps<SimVec3, PerTick<SimVec3>, SimFloat> &&
              !Damps<SimFloat, SimFloat, PerTick<SimFloat>>);

TEST_F(Curves, PassThroughTheirKeysAndStayLevelOutside) {
    const SimCurve<> damage{{60, 25}, {0, 100}, {20, 100}, {60, 5}};
    EXPECT_EQ(damage.At(-1), 100);
    EXPECT_EQ(damage.At(20), 100);
    EXPECT_EQ(damage.At(30), SimFloat(81.25f));
    EXPECT_EQ(damage.At(60), 5);
    EXPECT_EQ(damage.At(1000), 5);
    EXPECT_EQ(CountedOnce([] { return SimCurve<>{}.At(1); }), 0);
    EXPECT_NEAR(Degrees(SimCurve<Angle>{{0, 350_deg}, {4, 30_deg}}.At(3)), 20, 1e-5);
}

TEST_F(Curves, ALongSlowOneMovesOnEveryTick) {
    const SimCurve<SimVec3> line{{0, {0, 0, 0}}, {600, {6000, 0, -3}}};
    const SimCurve<> eased({{0, 0}, {600, 6000}}, Ease::Smooth);
    SimFloat time = 100;
    for (uint64_t tick = 0; tick < 512; ++tick) {
        time += SimStep(512, tick);
        const double t = time.ToDouble() / 600;
        EXPECT_AT(line.At(time), 6000 * t, 0, -3 * t, 2e-4);
        EXPECT_ABOUT(eased.At(time), 6000 * t * t * (3 - 2 * t), 2e-4);
    }
}

} // namespace
