// Which spellings around `dt` have the same bits, and how to get those of release 0.1.
#include "Support.h"

#include <tnx/Checksum.h>
#include <tnx/FieldProxy.h>

using namespace tnx;

namespace {

using S = SimFloat;

/// Calls `check(a, b, k, dt)` for everyday values at three rates.
template <class Check> void ForMany(Check check) {
    Values values;
    const auto next = [&](int bits) {
        return S::FromRaw(static_cast<int32_t>(values.Bits()) >> (32 - bits));
    };
    for (uint64_t tick = 0; tick < 6000 && !testing::Test::HasFailure(); ++tick) {
        const S a = next(21);
        const S b = next(21);
        check(a, b, Abs(next(16)) + 0.01f, SimStep(std::array{30, 60, 512}[tick % 3], tick));
    }
}

#define SAME_BITS(a, b) EXPECT_EQ(S(a), S(b))

static_assert(!std::is_convertible_v<PerTick<S>, S> && std::is_constructible_v<S, PerTick<S>> &&
              std::is_convertible_v<PerTick<SimVec3>, SimVec3> &&
              std::is_convertible_v<decltype(S() + S() * SimStep(1, 0)), S> &&
              !std::is_convertible_v<decltype(1 - S() * SimStep(1, 0)), S> &&
              std::is_convertible_v<float, S>);

TEST(PerTick, TheOrderOfFactorsChangesNoBit) {
    ForMany([](S a, S b, S k, SimStep dt) {
        SAME_BITS(a * dt * k, a * k * dt);
        SAME_BITS(k * (a * dt), a * k * dt);
        SAME_BITS(a * (dt * k), a * k * dt);
        SAME_BITS(dt * a * 3, a * 3 * dt);
        SAME_BITS(a * dt / k, a / k * dt);
        SAME_BITS(dt / k, 1 / k * dt);
        SAME_BITS(a * (1 - k * dt), a - a * k * dt);
        SAME_BITS(Lerp(a, b, k * dt), a + (b - a) * k * dt);
        SAME_BITS(a * dt + b * dt, (a + b) * dt);
        SAME_BITS(a * dt / dt, a);
        SAME_BITS(a * dt / (k * dt), a / k);
        const SimDir2 direction = Normalize(SimVec2(a, k)).value_or(SimDir2());
        EXPECT_EQ(SimVec2(b * dt * direction), SimVec2(direction * b * dt));
        EXPECT_EQ(SimVec2(direction * dt * b), SimVec2(direction * b * dt));
        EXPECT_EQ(SimVec2(ClampLength(SimVec2(a, k), k / 2 * dt)),
                  SimVec2(direction * (k / 2) * dt));
        EXPECT_EQ(SimVec2(ClampLength(SimVec2(k, k) / 200, 20 * dt)), SimVec2(k, k) / 200);
        const Spin spin = Spin::FromDegrees(a);
        EXPECT_EQ(spin * dt * k, spin * k * dt);
        EXPECT_EQ(k * dt * spin, spin * k * dt);
    });
}

TEST(PerTick, AComparisonSeesTheStoredValue) {
    ForMany([](S a, S b, S k, SimStep dt) {
        const S share(k * dt);
        EXPECT_TRUE(k * dt == share && share <= k * dt && !(k * dt < share) && !(share != k * dt));
        EXPECT_EQ(a * dt > b * dt, S(a * dt) > S(b * dt));
        EXPECT_EQ(k / 50 < dt, k / 50 < S(1 * dt));
        EXPECT_EQ(a + b * dt < 0.5f, a + S(b * dt) < 0.5f);
    });
}

TEST(PerTick, StepsOfDifferentRatesAddUp) {
    const SimStep slow(4, 0);
    const SimStep fast(16, 0);
    SAME_BITS((S(8) * slow + S(8) * fast) * 2, 5);
    std::array<S, 40> field{};
    const FieldProxy<S, FieldWidth::Wide> x(field.data(), field.size());
    x += (x + 8) * slow + (x + 8) * fast;
    EXPECT_EQ(field[39], S(2.5f));
}

TEST(PerTick, ANamedSumIsAnOrdinaryNumber) {
    const SimStep dt(4, 0);
    auto next = S(1) + S(8) * dt;
    EXPECT_EQ(ToString(next) + ToString(S(8) * dt), "32");
    const auto overwrite = [](S& number) { number = 7; };
    overwrite(next);
    SAME_BITS(next * 2, 14);
    next = 0.5f;
    next += S(4) * dt;
    ++next;
    SAME_BITS(Floor(next) * next, 5);

    auto position = SimVec2(1, 1) + SimVec2(8, 4) * dt;
    position.Y = 0;
    EXPECT_EQ(position * 2, SimVec2(6, 0));
    Checksum ours;
    Checksum expected;
    ours.Add(S(1) + S(8) * dt);
    expected.Add(S(3));
    EXPECT_EQ(ours.Value(), expected.Value());
}

TEST(PerTick, TurningIsLimitedByTheRateAndNotByItsWrappedAngle) {
    EXPECT_EQ(Angle().TurnToward(90_deg, Spin::FromDegrees(3600) * SimStep(10, 0)), 90_deg);
    const auto backward = [] {
        return Angle().TurnToward(90_deg, Spin::FromDegrees(-10) * SimStep(10, 0));
    };
    EXPECT_EQ(Counting(backward), std::pair(Angle(), uint64_t{1}));
}

TEST(PerTick, ANegativeReachGivesZero) {
    const auto clamped = [] {
        return SimVec2(ClampLength(SimVec2(3, 4), S(-0.001f) * SimStep(512, 0)));
    };
    EXPECT_EQ(Counting(clamped), std::pair(SimVec2(), uint64_t{IsDeterministic}));
}

TEST(PerTick, SlerpArrives) {
    const SimQuat goal = SimQuat::FromAxisAngle({1, 2, 3}, 90_deg);
    SimQuat q;
    for (uint64_t tick = 0; tick < uint64_t{60} * 512; ++tick) {
        q = Slerp(q, goal, 1 * SimStep(512, tick));
    }
    const SimQuat rest = Conjugate(q) * goal;
    const double sine = std::hypot(rest.X.ToDouble(), rest.Y.ToDouble(), rest.Z.ToDouble());
    EXPECT_LT(2 * std::asin(sine) * 180 / M_PI, 0.01);
}

#ifdef TNX_DETERMINISM

/// What release 0.1 gave for `rate * dt`.
S Share(S rate, SimStep dt) {
    return S::FromRaw(tnx_fixed32_step(rate.Value.Value, dt.Hz(), dt.Tick()));
}

TEST(Upgrade, AStoredSumKeepsItsBits) {
    ForMany([](S a, S b, S k, SimStep dt) {
        SAME_BITS(a + b * dt, a + Share(b, dt));
        SAME_BITS(a - b * dt, a - Share(b, dt));
        SAME_BITS(b * dt - a, Share(b, dt) - a);
        SAME_BITS(a - dt, a - Share(1, dt));
        SAME_BITS(a + b * dt - k, a + Share(b, dt) - k);
        SAME_BITS(Max(k / 100 - dt, 0), Max(k / 100 - Share(1, dt), 0));
        SAME_BITS(Clamp(a + b * dt, -k, k), Clamp(a + Share(b, dt), -k, k));
        SAME_BITS((a + b * dt) * dt, Share(a + Share(b, dt), dt));
        EXPECT_EQ(SimVec2(a, k) + SimVec2(b, a) * dt, SimVec2(a + Share(b, dt), k + Share(a, dt)));
    });
}

TEST(Upgrade, ACastAroundEachShareKeepsTheOldBits) {
    ForMany([](S a, S b, S k, SimStep dt) {
        SAME_BITS(S(a * dt) * k / 3, Share(a, dt) * k / 3);
        SAME_BITS(a * (1 - S(k * dt)), a * (1 - Share(k, dt)));
        SAME_BITS(S(a - dt) * k, (a - Share(1, dt)) * k);
        SAME_BITS(Lerp(a, b, S(k * dt)), Lerp(a, b, Share(k, dt)));
        SAME_BITS(a + S(b * dt) + S(k * dt), a + Share(b, dt) + Share(k, dt));
        EXPECT_EQ(SimVec2(SimVec2(a, b) * dt) * k, SimVec2(Share(a, dt), Share(b, dt)) * k);
        const SimUnit sine = Sin(a);
        EXPECT_EQ(SimUnit(sine * dt).Value.Value,
                  tnx_fixed_unit_step(sine.Value.Value, dt.Hz(), dt.Tick()));
        EXPECT_EQ(Fixed64(3_fx64 * dt).Value, tnx_fixed64_step(3 << 16, dt.Hz(), dt.Tick()));
        const Spin spin = Spin::FromDegrees(a);
        const Angle turn = Angle::FromRaw(tnx_spin_step(spin.Value, dt.Hz(), dt.Tick()));
        EXPECT_EQ(Rotate(SimVec2(a, b), Angle(spin * dt)), Rotate(SimVec2(a, b), turn));
        EXPECT_EQ(Angle(spin * dt) * 3, turn * 3);
        EXPECT_EQ(Angle().TurnToward(90_deg, Angle(spin * dt)).Value,
                  tnx_angle_turn_toward(0, (90_deg).Value, turn.Value));
        const FixedUnit share =
            FixedUnit::FromRaw(tnx_fixed_unit_step(sine.Value.Value, dt.Hz(), dt.Tick()));
        SAME_BITS(b + SimUnit(sine * dt), b + S(Fixed32::Convert(share)));

        S field = a;
        const FieldProxy<S, FieldWidth::Wide> x(&field, 1);
        x = Convert<S>(x * dt) * k;
        EXPECT_EQ(field, Share(a, dt) * k);
    });
}

TEST(Upgrade, ACastThroughAWideIntegerStillWraps) {
    EXPECT_EQ(static_cast<int16_t>(static_cast<int64_t>(S(40000))), -25536);
}

#endif

} // namespace
