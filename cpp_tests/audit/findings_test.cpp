// What the audit says of per-tick values, the range, threads and fields.
#include "Listed.h"

#include <tnx/FieldProxy.h>
#include <tnx/SimFine.h>

#include <cfenv>
#include <thread>
#include <vector>

// Each expectation has to stay on the line that it is about.
// clang-format off

namespace {

using namespace tnx;
using S = SimFloat;

TEST_F(Audit, PerTickValues) {
    S progress;
    SimVec2 position(214748, 0);
    const SimStep dt(60, 1);
    progress += dt / 600; LISTED("loses 4% of its value in 1 run: the rate per second comes out as 0.0016");
    progress += S(dt / SimFine(600));
    progress += S(1000) * dt * 1000; LISTED("the rate per second is 1000000");
    position += SimVec2(600, 0) * dt; LISTED("leaves the range 1 time");
}

TEST_F(Audit, UndefinedResults) {
    const S zero;
    EXPECT_GT(1 / zero, 0); LISTED("operator / has no answer 1 time: for 1 / 0");
    EXPECT_FALSE(Sqrt(zero - 2) > 0); LISTED("Sqrt has no answer 1 time: for -2");
}

TEST_F(Audit, PassingThroughZeroAndComingToRestAreHarmless) {
    S x = 1;
    S v;
    for (uint64_t tick = 0; tick < 6000; ++tick) {
        const SimStep dt(30, tick);
        v -= x * 0.7f * dt;
        v -= v * 0.5f * dt;
        x += v * dt;
    }
    EXPECT_LT(Abs(x), S(0.01f));
    EXPECT_EQ(Min(x, std::numeric_limits<S>::max()), x);
}

TEST_F(Audit, NoRangeLossIsMissedAndTheyComeFirst) {
    EXPECT_GT(1 / S(1500), 0); LISTED("10%");
    EXPECT_GT(1 / S(6000), 0); LISTED("40%");
    ResetSaturations();
    for (int i = 0; i < 30'000; ++i) {
        const S side = i % 9'999 == 9'998 ? 500 : 5;
        EXPECT_GT(side * side, 0); LISTED("leaves the range 3 times");
    }
    EXPECT_EQ(Saturations(), IsDeterministic ? 3U : 0U);
    const std::string report = AuditReport();
    EXPECT_LT(report.find("3 times"), report.find("40%"));
    EXPECT_LT(report.find("40%"), report.find("10%"));
}

TEST_F(Audit, ThreadsShareOneReport) {
    const auto work = [] { for (int i = 0; i < 500; ++i) { EXPECT_GT(1 / S(1500), 0); } }; LISTED("in 2000 runs");
    std::thread threads[] = {std::thread(work), std::thread(work), std::thread(work), std::thread(work)};
    EXPECT_LT(AuditReport().size(), 1000U);
    for (std::thread& thread : threads) {
        thread.join();
    }
}

TEST_F(Audit, RaisesNoFloatException) {
    std::feclearexcept(FE_ALL_EXCEPT);
    EXPECT_GT(Fixed32::FromInt(1) / Fixed32(), 0); LISTED("has no answer");
    EXPECT_EQ(std::fetestexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW), 0);
}

TEST_F(Audit, OneEntitysExpressionAsAPlainValue) {
    S stored = 1500;
    const FieldProxy<S, FieldWidth::Scalar> mass(&stored);
    const S inverse = 1 / mass; LISTED("loses 10%");
    const SimVec2 far = VectorOf(mass, mass) * mass; LISTED("leaves the range");
    EXPECT_GT(inverse, 0);
    EXPECT_GT(far.X, 0);
}

template <class Width> class AuditOfFields : public Audit {};
template <FieldWidth W> using Of = std::integral_constant<FieldWidth, W>;
using Widths = testing::Types<Of<FieldWidth::Scalar>, Of<FieldWidth::Wide>, Of<FieldWidth::WideMask>>;
TYPED_TEST_SUITE(AuditOfFields, Widths, );

TYPED_TEST(AuditOfFields, NamesTheStatement) {
    constexpr FieldWidth width = TypeParam::value;
    constexpr size_t count = 200;
    constexpr uint64_t ticks = 40;
    std::vector<S> masses(count, 1500);
    std::vector<S> speeds(count, 0.5f);
    std::vector<S> sides(count, 5);
    std::vector<S> results(count);
    std::vector<uint32_t> flags(count, 1);
    if (width == FieldWidth::WideMask) {
        flags[7] = 0;
        sides[7] = 9000; // idle, and so no finding
    }
    ResetSaturations();
    for (uint64_t tick = 0; tick < ticks; ++tick) {
        sides[123] = tick == 37 ? 500 : 5;
        const SimStep dt(60, tick);
        const auto update = [&](FieldBlock<width> block) {
            const auto mass = block(masses);
            const auto speed = block(speeds);
            const auto side = block(sides);
            const auto result = block(results);
            Local inverse = 1 / mass; LISTED("operator / in a field statement loses 10% of its value");
            inverse = 1 / (mass * 4); LISTED("40%");
            speed *= S(0.999f); LISTED("of the change");
            result = side * side; LISTED("leaves the range 1 time");
            result = side * 0.3f + speed;
            result += speed / mass * dt; LISTED("0.0003");
            result -= result * 0.1f * dt;
            AdvanceScaled(result, speed, S(0.999f), dt); LISTED("of the change");
        };
        if constexpr (width == FieldWidth::WideMask) {
            ForEachBlock(count, TnxMask{flags.data(), 1}, update);
        } else {
            ForEachBlock<width>(count, update);
        }
    }
    EXPECT_EQ(Saturations(), IsDeterministic ? 1U : 0U);
    // Each product is cut to whole units.
    int64_t units = 5000;
    for (uint64_t product = 0; product < 2 * ticks; ++product) {
        units = units * 9990 / 10000;
    }
    EXPECT_TRUE(!IsDeterministic || speeds[0].ToFixed().Value == units);
}

} // namespace

// clang-format on
