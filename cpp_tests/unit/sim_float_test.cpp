// SimFloat accepts the same programs in both modes. This file is built in each.
#include "Support.h"

#include <tnx/SimVector.h>

#include <iomanip>
#include <sstream>
#include <unordered_set>

using namespace tnx;

namespace {

template <class T>
constexpr bool IsPlainWord =
    sizeof(T) == 4 && std::is_trivially_copyable_v<T> && std::is_standard_layout_v<T>;
static_assert(IsPlainWord<SimFloatImpl<float>> && IsPlainWord<SimFloatImpl<Fixed32>> &&
              IsPlainWord<SimUnit>);

constexpr SimFloat Gravity = 9.81f;
constexpr SimUnit Half = 0.5f;
static_assert(Gravity * 0.5f > 4.9f && Gravity * 0.5f < 4.91f,
              "a literal is never taken for an integer");
static_assert(Floor(-Gravity) == -10 && Ceil(Gravity) == 10 && Round(SimFloat(-2.5f)) == -3 &&
              Sign(Gravity) == 1);
static_assert(Abs(-Gravity) == Gravity && Fmod(SimFloat(-7.5f), 2) == -1.5f &&
              Sqrt(SimFloat(6.25f)) == 2.5f);
static_assert(Min(1, Gravity) == 1 && Max(Gravity, 10.5f) == 10.5f && Clamp(Gravity, -1, 1) == 1 &&
              Lerp(2, 4, Half) == 3);
static_assert(SimFloat(8) * SimStep(4, 0) == 2 && SimStep(4, 1) * 12.0f == 3 &&
              SimFloat(3) / SimStep(4, 0) == 12);

template <class T, class... Expressions>
constexpr bool AllAre = std::conjunction_v<std::is_same<T, Expressions>...>;
static_assert(AllAre<SimFloat, decltype(Half * Gravity), decltype(Gravity * Half),
                     decltype(Half * 2.0f), decltype(2.0f * Half), decltype(Half * 2)>);
static_assert(AllAre<SimFloat, decltype(FastSin(Gravity)), decltype(Sqrt(Gravity)),
                     decltype(Rsqrt(Gravity)), decltype(Half + Gravity)>);
static_assert(AllAre<SimUnit, decltype(Half * Half), decltype(Sin(Gravity)), decltype(Cos(Angle())),
                     decltype(Half + 0.25f)>);

TEST(SimFloat, Operators) {
    SimFloat x = 3;
    x += 0.5f;
    x -= 1;
    x *= 4U;
    x /= 2.5;
    x %= 2.5f;
    EXPECT_EQ(x, 1.5f + SimFloat());
    EXPECT_EQ(x++, SimFloat(1.5f));
    EXPECT_EQ(--x, SimFloat(1.5f));
    x *= Half;
    EXPECT_EQ(3 - x + 6 / x + 2 % x + +x, SimFloat(11.5f));
    EXPECT_TRUE(x < 1 && x <= 0.75f && 1 > x && 0.75f >= x && x != Half && x == 0.75f &&
                (x <=> 0) > 0);
    EXPECT_EQ(Half * -3, SimFloat(-1.5f));
}

TEST(SimFloat, IntegersActExactly) {
    const SimFloat x = 200'000;
    EXPECT_EQ(Counting([&] { return x < 1'000'000 && -1'000'000 < x; }),
              std::pair(true, uint64_t{0}));
    EXPECT_ABOUT(x / 1'000'000, 0.2, 1e-7);
    EXPECT_ABOUT(SimUnit(0.125f) * 1'000'000, 125'000, 0);
}

TEST(SimFloat, Conversions) {
    const float runTime = 0.39F;
    EXPECT_EQ(SimFloat::FromFloat(runTime), SimFloat(0.39f));
    EXPECT_EQ(SimFloat::FromRatio(981, 100), 9.81_sim);
    EXPECT_EQ(SimFloat(2.5_fx64).ToFixed(), 2.5_fx);
    EXPECT_EQ(SimUnit(SimFloat(0.5f)), Half);
    EXPECT_TRUE(static_cast<int>(-Gravity) == -9 && static_cast<float>(Half) == 0.5F &&
                Choose(false, 1.0f, -1.0f) == -1);
    EXPECT_EQ(std::pair(Gravity.ToInt(), Gravity.RoundToInt()), std::pair(9, 10));
}

TEST(SimFloat, FunctionsFollowCmath) {
    const SimFloat x = 0.75f;
#define FOLLOWS(ours, theirs) EXPECT_ABOUT(ours(x), std::theirs(0.75), 1e-4)
    FOLLOWS(FastSin, sin);
    FOLLOWS(FastCos, cos);
    FOLLOWS(Sqrt, sqrt);
    FOLLOWS(Tan, tan);
    FOLLOWS(Asin, asin);
    FOLLOWS(Acos, acos);
    FOLLOWS(Atan, atan);
    FOLLOWS(Exp, exp);
    FOLLOWS(Exp2, exp2);
    FOLLOWS(Log, log);
    FOLLOWS(Log2, log2);
    EXPECT_ABOUT(SinCos(x).Sin, std::sin(0.75), 1e-6);
    EXPECT_ABOUT(Rsqrt(x), 1 / std::sqrt(0.75), 1e-4);
    EXPECT_ABOUT(Atan2(x, -2), std::atan2(0.75, -2), 1e-4);
    EXPECT_ABOUT(Hypot(x, 1), 1.25, 0);
    EXPECT_ABOUT(Pow(2, x), std::pow(2, 0.75), 1e-4);
    EXPECT_EQ(Acos(SimFloat(1.001f)), SimFloat());
}

TEST(SimFloat, AnglesAndSpins) {
    Angle heading = 350_deg;
    for (uint64_t tick = 0; tick < 60; ++tick) {
        heading += Spin::FromDegrees(SimFloat(-450)) * SimStep(60, tick);
    }
    EXPECT_EQ(heading, 260_deg);
    EXPECT_EQ(heading.TurnToward(0_deg, 90_deg), 350_deg);
    EXPECT_ABOUT(Angle::Atan2(SimFloat(-1), -1).ToDegrees<SimFloat>(), 225, 1e-4);
    EXPECT_ABOUT(Angle::FromRadians(SimFloat(7)).ToRadians<SimFloat>(), 7 - 2 * M_PI, 1e-4);
    EXPECT_ABOUT(Angle::Acos(Half).ToDegrees<SimFloat>(), 60, 1e-4);
    EXPECT_ABOUT(Sin(30_deg), 0.5, 1e-6);
    EXPECT_EQ(Angle::FromDegrees(SimFloat(-382.5f)), Angle::FromDegrees(337.5f));
    EXPECT_EQ(Angle::FromRadians(1.5f), Angle::FromRadians(1.5_fx));
    EXPECT_EQ(-Spin::FromDegrees(22.5f) * SimFloat(-4) * SimStep(2, 0), 45_deg);
}

TEST(SimStep, ASecondOfStepsIsASecond) {
    SimFloat timer;
    SimFloat countdown = 1;
    SimFloat position;
    for (uint64_t tick = 100; tick < 612; ++tick) {
        const SimStep dt(512, tick);
        timer += dt;
        countdown -= dt;
        position += dt * SimFloat(0.01f);
    }
    EXPECT_EQ(timer, SimFloat(1));
    EXPECT_EQ(countdown, SimFloat(0));
    EXPECT_ABOUT(position, 0.01, IsDeterministic ? 0 : 1e-7);
}

TEST(SimStep, ARateThatNoStepCanHaveIsZero) {
    EXPECT_EQ(SimStep(-60, 0).Hz() + SimStep(uint64_t{1} << 32 | 60, 0).Hz(), 0U);
}

TEST(SimFloat, ACastToAnIntegerSaturates) {
    const auto counted = [](auto value, uint64_t count) { return std::pair(value, count); };
    EXPECT_EQ(Counting([] { return static_cast<int16_t>(SimFloat(40'000)); }),
              counted(int16_t{32'767}, 1));
    EXPECT_EQ(Counting([] { return static_cast<int8_t>(SimFloat(-128.9f)); }),
              counted(int8_t{-128}, 0));
    EXPECT_EQ(Counting([] { return static_cast<uint64_t>(SimFloat(-1)); }),
              counted(uint64_t{0}, 1));
    EXPECT_EQ(Counting([] { return static_cast<int>(-3000000000_fx64); }), counted(INT32_MIN, 1));
    EXPECT_EQ(Counting([] { return static_cast<uint32_t>(3000000000_fx64); }),
              counted(3'000'000'000U, 0));
}

TEST(SimFloat, AWholeBoundBeyondTheRangeBoundsNothing) {
    const SimFloat x = 5;
    ResetSaturations();
    for (const SimFloat same :
         {Min(x, 1'000'000), Min(1'000'000, x), Max(x, -1'000'000), Clamp(x, 0, 1'000'000),
          Clamp(x, -1'000'000, x), Clamp(x, 0.5f, 1'000'000), Fmod(x, 1'000'000),
          ClampLength(SimVec2(x, 0), 1'000'000).X, SimFloat(Min(20 * SimStep(4, 0), 1'000'000))}) {
        EXPECT_EQ(same, x);
    }
    EXPECT_EQ(Min(Half, 5000), Half);
    EXPECT_EQ(Saturations(), 0U);
    EXPECT_EQ(Counting([&] { return Max(x, 1'000'000); }).second, uint64_t{IsDeterministic});
}

TEST(SimFloat, CheckedFormsGiveNothingInEitherMode) {
    EXPECT_EQ(CheckedMul(SimFloat(400), SimFloat(500)), SimFloat(200'000));
    EXPECT_FALSE(CheckedMul(SimFloat(500), SimFloat(500)) || CheckedSqrt(-Gravity) ||
                 CheckedFromDouble<SimFloat>(1e6));
}

TEST(SimFloat, ConstantsConvertAsAtRunTime) {
#define SAME_AT_RUN_TIME(value)                                                                    \
    {                                                                                              \
        constexpr std::tuple known(value.ToFloat(), value.ToDouble(), Fixed64::Convert(value));    \
        const auto later = value;                                                                  \
        EXPECT_EQ(known, std::tuple(later.ToFloat(), later.ToDouble(), Fixed64::Convert(later)));  \
    }
    SAME_AT_RUN_TIME(Gravity)
    SAME_AT_RUN_TIME(SimFloat(-0.39f))
    SAME_AT_RUN_TIME(SimUnit(0.7071f))
    SAME_AT_RUN_TIME((214748.3647_fx))
    SAME_AT_RUN_TIME((140737488355327.99998_fx64))
}

TEST(SimFloat, LimitsAndHash) {
    using Limits = std::numeric_limits<SimFloat>;
    static_assert(Limits::is_specialized && Limits::is_signed && !Limits::is_integer &&
                  !Limits::has_infinity);
    static_assert(Limits::lowest() < -200'000 && Limits::max() > 200'000 && Limits::min() > 0 &&
                  1 + Limits::epsilon() > 1);
    EXPECT_EQ((std::unordered_set<SimFloat>{1, 1.0f, Gravity, 0, -SimFloat()}.size()), 3U);
}

TEST(Text, StreamsAndStrings) {
    std::ostringstream out;
    out << Gravity << ' ' << std::setw(6) << Half << ' ' << 270_deg << ' ' << std::showpos
        << std::fixed << std::setprecision(1) << Gravity;
    EXPECT_EQ(out.str(), "9.81    0.5 270 +9.8");
    EXPECT_EQ(ToString(std::numeric_limits<Fixed32>::min()), "-214748.3648");

    std::ostringstream padded;
    padded << std::setw(12) << SimVec2(1, 2) << std::internal << std::setfill('0') << std::setw(7)
           << SimFloat(-1.5f) << std::setw(4) << Half;
    EXPECT_EQ(padded.str(), "      (1, 2)-0001.500.5");

    std::istringstream in(" -2.5e1 .5 1,500");
    SimFloat a;
    Fixed64 b;
    SimFloat c = 7;
    in >> a >> b >> c;
    EXPECT_TRUE(in.fail() && a == -25 && b == 0.5_fx64 && c == 7);
    EXPECT_EQ(Parse("1,500", c), TNX_ERROR_TEXT_COMMA);
    EXPECT_EQ(Parse("1e9", c), TNX_ERROR_OUT_OF_RANGE);
    EXPECT_EQ(c, SimFloat(7));
#ifdef TNX_HAS_FORMAT
    EXPECT_EQ(
        std::format("{}|{:*^8}|{:+08.1f}|{:<5}|{:6}", Gravity, Gravity, -Gravity, 90_deg, 1.5_fx64),
        "9.81|**9.81**|-00009.8|90   |   1.5");
#endif
}

} // namespace
