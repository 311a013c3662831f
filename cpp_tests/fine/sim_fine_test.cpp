// SimFine in both modes, against double.
#include "../unit/Support.h"

#include <tnx/Checksum.h>
#include <tnx/Random.h>
#include <tnx/SimFine.h>

#include <sstream>
#include <unordered_set>

using namespace tnx;

namespace {

constexpr double Bound = 0x1p-28;

/// Passes if an expression is a SimFine, and within `tolerance` of a double.
#define EXPECT_FINE(number, expected, tolerance)                                                   \
    static_assert(std::is_base_of_v<SimFine, decltype(number)>);                                   \
    EXPECT_ABOUT(number, expected, tolerance)

void ExpectVector(SimFineVec3 v, double x, double y, double z, double tolerance = Bound) {
    EXPECT_ABOUT(v.X, x, tolerance);
    EXPECT_ABOUT(v.Y, y, tolerance);
    EXPECT_ABOUT(v.Z, z, tolerance);
}

static_assert(sizeof(SimFine) == 8 && sizeof(SimFineVec3) == 24 &&
              std::is_trivially_copyable_v<SimFine>);
static_assert(std::is_same_v<decltype(SimFine::Value),
                             std::conditional_t<IsDeterministic, FixedFine, double>>);
static_assert(std::is_convertible_v<SimFloat, SimFine> && std::is_convertible_v<SimUnit, SimFine>);
static_assert(!std::is_convertible_v<SimFine, SimFloat> &&
              !std::is_convertible_v<FixedFine, SimFine>);
static_assert(std::is_convertible_v<SimVec3, SimFineVec3> &&
              !std::is_convertible_v<SimFineVec3, SimVec3>);
static_assert(SimFine(1e-6).ToFixed().Value == 4295 && (-2.5_fine).ToFixed() == -2.5_fxf);
static_assert(SimFine(-2147483648.0).ToFixed() == std::numeric_limits<FixedFine>::lowest());
static_assert(Lerp(SimFine(100), 200, 0.25) == 125 && 1 / Sqrt(SimFine(16)) == 0.25);
static_assert(SimFloat(2.5_fine) == 2.5f && Floor(-2.5_fine) == -3 &&
              (2e9_fine).ToInt() == 2'000'000'000);

TEST(SimFine, NarrowerNumbersComeBackUnchanged) {
    Values values;
    for (int round = 0; round < 10'000; ++round) {
        const auto number = SimFloat::FromRaw(values.Next<int32_t>());
        const auto unit = SimUnit::FromRaw(values.Next<int32_t>());
        ASSERT_EQ(SimFloat(SimFine(number)), number);
        ASSERT_EQ(SimUnit(SimFine(unit)), unit);
    }
    EXPECT_EQ(SimFloat(-0.00016_fine).ToFixed(), -0.0002_fx);
}

TEST(SimFine, MixedArithmeticIsFine) {
    const SimFine tiny = 0x1p-20;
    const SimFloat two = 2;
    const SimUnit half = 0.5f;
    EXPECT_FINE(two + tiny, 2 + 0x1p-20, 0);
    EXPECT_FINE(tiny - half, 0x1p-20 - 0.5, 0);
    EXPECT_FINE(two * tiny, 0x1p-19, 0);
    EXPECT_FINE(half * tiny * half, 0x1p-22, 0);
    EXPECT_FINE(two / tiny, 0x1p21, 0);
    EXPECT_FINE(tiny / two, 0x1p-21, 0);
    EXPECT_FINE(SimFine(two) * 0.9999, 1.9998, Bound);
    EXPECT_FINE(Min(two, tiny), 0x1p-20, 0);
    EXPECT_FINE(Max(tiny, half), 0.5, 0);
    EXPECT_FINE(Max(1e-7, tiny), 0x1p-20, 0);
    EXPECT_FINE(Max(0, tiny), 0x1p-20, 0);
    EXPECT_FINE(Clamp(two, 0, tiny), 0x1p-20, 0);
    EXPECT_FINE(Clamp(-two, tiny, 1), 0x1p-20, 0);
    EXPECT_FINE(Lerp(two, two + 1, tiny), 2 + 0x1p-20, 0);
    EXPECT_FINE(Choose(two < tiny, two, tiny), 0x1p-20, 0);
    EXPECT_FINE(Choose(two > tiny, tiny, 1e-7), 0x1p-20, 0);
    EXPECT_FINE(Pow(two, tiny), std::exp2(0x1p-20), Bound);
    EXPECT_EQ(Angle::Atan2(two, SimFine(2)), 45_deg);
    SimFine sum = tiny;
    sum += two;
    sum *= half;
    EXPECT_FINE(sum, 1 + 0x1p-21, 0);
    EXPECT_TRUE(half != tiny && tiny > SimFloat(0) && two == SimFine(2));
    // Calls without a SimFine keep their type.
    static_assert(std::is_same_v<decltype(Min(0.5f, half) + Sqrt(2.0f)), SimFloat>);
}

TEST(SimFine, FunctionsAreWithinTheirBound) {
    const SimFine x = 0.3_fine;
    const double d = x.ToDouble();
    EXPECT_FINE(Sqrt(x), std::sqrt(d), Bound);
    EXPECT_FINE(Rsqrt(x), 1 / std::sqrt(d), Bound);
    EXPECT_FINE(Sin(x), std::sin(d), Bound);
    EXPECT_FINE(SinCos(x).Cos, std::cos(d), Bound);
    EXPECT_FINE(Tan(x), std::tan(d), Bound);
    EXPECT_FINE(Acos(x), std::acos(d), Bound);
    EXPECT_FINE(Atan2(x, -1), std::atan2(d, -1), Bound);
    EXPECT_FINE(Exp(x), std::exp(d), Bound);
    EXPECT_FINE(Log(x), std::log(d), Bound);
    EXPECT_FINE((30_deg).Sin<SimFine>(), 0.5, Bound);
    EXPECT_FINE(Angle::FromRadians(x).ToRadians<SimFine>(), d, Bound);
    EXPECT_EQ((Spin::FromDegrees(360) * SimFine(0x1p-20)).Value, 4096);
    EXPECT_EQ(Spin::FromDegrees(SimFine(360 * 0x1p-30)).Value, 4);
    EXPECT_FALSE(CheckedMul(SimFine(50'000), SimFine(50'000)));
    EXPECT_EQ(CheckedMul(SimFine(40'000), SimFine(40'000)), SimFine(1.6e9));
}

TEST(SimFine, VectorsMix) {
    const SimVec3 v(3, 0, 4);
    const SimDir3 up(0, 0, 1);
    const SimFine tiny = 0x1p-20;
    const SimFineVec3 fine = v;
    ExpectVector(v * tiny, 3 * 0x1p-20, 0, 0x1p-18, 0);
    ExpectVector(v - tiny * up + fine / SimFloat(2), 4.5, 0, 6 - 0x1p-20, 0);
    ExpectVector(Normalize(v * tiny).value_or(SimFineVec3()), 0.6, 0, 0.8);
    ExpectVector(Cross(up, fine) + Cross(fine, v) + Cross(fine, up), 0, 0, 0);
    ExpectVector(Reflect(fine, up), 3, 0, -4);
    ExpectVector(SlideAlong(v, SimFineVec3(0.6, 0.8, 0)), 1.92, -1.44, 4);
    ExpectVector(Lerp(SimVec3(), v, tiny), 3 * 0x1p-20, 0, 0x1p-18);
    ExpectVector(Lerp(v, -fine, 0.25), 1.5, 0, 2);
    ExpectVector(ClampLength(v, 5 * tiny), 3 * 0x1p-20, 0, 0x1p-18);
    ExpectVector(SimQuat::FromAxisAngle(up, 90_deg) * fine, 0, 3, 4, 2e-5);
    EXPECT_FINE(Dot(v, v * tiny) + Dot(fine, v) + Dot(up, fine), 29 + 25 * 0x1p-20, 0);
    EXPECT_FINE(Distance(v, fine + up * tiny), 0x1p-20, Bound);
    EXPECT_FINE(Rotate(SimFineVec2(1, 0), 30_deg).X, std::sqrt(0.75), Bound);
    EXPECT_EQ(SimVec3(fine), v);
    EXPECT_EQ(SimVec2(SimFineVec2(1, -2)), SimVec2(1, -2));
}

TEST(SimFine, PerTickValuesKeepTheirRate) {
    const SimFloat speed = 0.0625f;
    const SimFine slow = 0x1p-14;
    const SimVec3 v(3, 0, 4);
    SimFine moved, cast, timer, damped = 1, decayed = 1, eased, limited;
    SimFineVec3 drifted, chased, held;
    SimFineVec2 turned(1, 0);
    for (uint64_t tick = 0; tick < 500; ++tick) {
        const SimStep dt(500, tick);
        moved += speed * dt * slow + slow * dt + speed * dt;
        cast += SimFine(speed * dt);
        timer += dt;
        damped *= 1 - speed * dt;
        decayed *= Exp(-slow * dt);
        eased = Lerp(eased, speed, slow * dt);
        limited += Min(speed, slow * dt);
        drifted += v * dt * slow + v * (slow * dt);
        chased += ClampLength(v, slow * dt);
        held += ClampLength(v * dt, SimFine(1));
        turned = Rotate(turned, Spin::FromRadians(slow) * dt);
    }
    EXPECT_ABOUT(moved, 0x1p-18 + 0x1p-14 + 0.0625, Bound);
    EXPECT_ABOUT(cast, 0.0625, 1e-7);
    EXPECT_ABOUT(timer, 1, 1e-12);
    EXPECT_ABOUT(damped, std::pow(1 - 0.0625 / 500, 500), 1e-7);
    EXPECT_ABOUT(decayed, std::exp(-0x1p-14), 1e-8);
    EXPECT_ABOUT(eased, -0.0625 * std::expm1(-0x1p-14), 1e-8);
    EXPECT_ABOUT(limited, 0x1p-14, Bound);
    ExpectVector(drifted, 6 * 0x1p-14, 0, 8 * 0x1p-14);
    ExpectVector(chased, 0.6 * 0x1p-14, 0, 0.8 * 0x1p-14);
    ExpectVector(held, 3, 0, 4);
    EXPECT_ABOUT(turned.Y, 0x1p-14, IsDeterministic ? 1e-8 : 2e-6); // doubles turn by whole Angles
}

TEST(SimFine, NarrowingAPerTickValueLosesNoSlowRate) {
    const SimFine crawl = 0.01;
    SimFloat added, assigned, fast;
    SimVec2 moved;
    for (uint64_t tick = 0; tick < 512; ++tick) {
        const SimStep dt(512, tick);
        added += SimFloat(crawl * dt);
        assigned = SimFloat(assigned + crawl * dt);
        moved += SimVec2(SimVec2(1, -2) * crawl * dt);
        fast = SimFloat(SimFine(512'000) * dt); // only the share fits
    }
    EXPECT_ABOUT(added, 0.01, 1e-6);
    EXPECT_ABOUT(assigned, 0.01, 1e-6);
    EXPECT_ABOUT(moved.Y, -0.02, 1e-6);
    EXPECT_EQ(fast, 1000);
}

TEST(SimFine, ReadsAndPrints) {
    SimFine read;
    ASSERT_EQ(Parse(" 4.5e-5", read), TNX_OK);
    EXPECT_EQ(ToString(read, 8), "0.00004500");
    EXPECT_EQ(Parse("3e9", read), TNX_ERROR_OUT_OF_RANGE);
    EXPECT_EQ(ToString(read.ToFixed()), "0.000045");
    std::stringstream stream;
    SimFineVec2 back;
    stream << SimFineVec2(read, -2e9);
    stream >> back;
    EXPECT_EQ(back, SimFineVec2(read, -2e9));
}

TEST(SimFine, WorksInLockstep) {
    Random random(1, 2);
    Random saved = random;
    EXPECT_EQ(random.Range(0, 1e-6_fine).ToFixed().Value, saved.Int(0, 4295));
    EXPECT_EQ(random.Range(-1_fine, 1).ToFixed(), saved.Range(-1_fxf, 1_fxf));

    const SimFine ours[] = {1, 0.5};
    const SimFine theirs[] = {1, 0.5 + 0x1p-32};
    const TnxFieldPair fields[] = {FieldPair("w", ours, theirs, 2)};
    EXPECT_EQ(FindDesync(fields).First.entity, 1U);
    if (IsDeterministic) {
        EXPECT_EQ(FindDesync(fields).Description,
                  "w[1]: ours 0.5, theirs 0.5000000002; 1 differs in all");
    }
    Checksum sum;
    Checksum bits;
    sum.Add(ours[1]);
    bits.Add(IsDeterministic ? uint64_t{1} << 31 : uint64_t{0x3FE} << 52);
    EXPECT_EQ(sum.Value(), bits.Value());
}

TEST(SimFine, HasLimitsAndAHash) {
    using Limits = std::numeric_limits<SimFine>;
    static_assert(Limits::lowest() < -2e9 && Limits::max() > 2e9 && Limits::min() > 0);
    static_assert(1 + Limits::epsilon() > 1 && Limits::epsilon() < 1e-7 && !Limits::has_infinity);
    EXPECT_EQ((std::unordered_set<SimFine>{1_fine, 1.0000001_fine, 1_fine}.size()), 2U);
    EXPECT_EQ((std::unordered_set{1_fxf, 1.0000001_fxf, 1_fxf}.size()), 2U);
}

} // namespace
