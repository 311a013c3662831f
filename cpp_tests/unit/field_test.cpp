// What FieldProxy promises, in both modes.
#include "Support.h"

#include <tnx/FieldProxy.h>

#include <thread>
#include <vector>

using namespace tnx;

namespace {

using Numbers = std::vector<SimFloat>;
using Wide = FieldProxy<SimFloat, FieldWidth::Wide>;
using Masked = FieldProxy<SimFloat, FieldWidth::WideMask>;
using Scalar = FieldProxy<SimFloat, FieldWidth::Scalar>;

Wide All(Numbers& numbers) { return {numbers.data(), numbers.size()}; }

const SimStep OneOf512(512, 0);

TEST(Fields, OneCentimetreASecondMovesOneCentimetre) {
    Numbers pos(3000, 100);
    Numbers vel(3000, 0.01f);
    for (uint64_t tick = 0; tick < 512; ++tick) {
        All(pos) += All(vel) * SimStep(512, tick);
    }
    EXPECT_EQ(pos, Numbers(3000, pos[0]));
    EXPECT_ABOUT(pos[0], 100.01, IsDeterministic ? 0 : 0.002);
}

TEST(Fields, AMirroredSceneStaysMirroredToTheBit) {
    Numbers pos{3.1f, -3.1f, 0.0007f, -0.0007f, 150.25f, -150.25f};
    Numbers vel{-7.77f, 7.77f, 0.0013f, -0.0013f, 60.1f, -60.1f};
    for (uint64_t tick = 0; tick < 5000; ++tick) {
        const SimStep dt(512, tick);
        All(vel) -= (All(pos) * 6 / (Sqrt(All(pos) * All(pos)) + 1) + 2 * Sin(All(pos))) * dt;
        Advance(All(pos), All(vel), 0.3f, dt);
    }
    EXPECT_EQ(pos, (Numbers{-pos[1], -pos[0], -pos[3], -pos[2], -pos[5], -pos[4]}));
    EXPECT_NE(pos[0], SimFloat(3.1f));
}

template <class T> std::pair<double, double> GentleThrust(T k) {
    T pos;
    T vel;
    const FieldProxy<T, FieldWidth::Wide> p(&pos, 1);
    const FieldProxy<T, FieldWidth::Wide> v(&vel, 1);
    for (uint64_t tick = 0; tick < 5120; ++tick) {
        const SimStep dt(512, tick);
        v += T(0.05f) * dt;
        v -= v * k * dt;
        p += v * dt;
    }
    return {pos.ToDouble(), vel.ToDouble()};
}

TEST(Fields, GentleThrustAgainstDampingFollowsFloat) {
    for (const Fixed32 k : {0.01_fx, 0.05_fx, 0.1_fx, 0.2_fx, 0.5_fx, 1_fx, 5_fx}) {
        const auto fixed = GentleThrust(SimFloatImpl<Fixed32>(k));
        const auto floating = GentleThrust(SimFloatImpl<float>(k));
        // The speed wavers by a unit within each second, which moves the position's shares in step.
        EXPECT_NEAR(fixed.first / floating.first, 1, k <= 0.2_fx ? 0.02 : 0.035) << k;
        EXPECT_NEAR(fixed.second / floating.second, 1, 0.02) << k;
    }
}

TEST(Fields, AZeroMassInADeadSlotIsNoDivisionByZero) {
    const uint32_t flags[] = {3, 2, 1};
    const TnxMask alive{flags, 1};
    Numbers acc{5, 5, 5};
    Numbers mass{2, 0, 4};
    ResetSaturations();
    Masked(acc.data(), 3, alive) = 8 / Masked(mass.data(), 3, alive) + 1;
    EXPECT_EQ(acc, (Numbers{5, 5, 3}));
    EXPECT_EQ(Saturations(), 0U);
}

TEST(Fields, ChooseCountsBothArms) {
    Numbers a{0, 1, 0};
    ResetSaturations();
    All(a) = (All(a) == 0).Choose(9, 2 / All(a));
    EXPECT_EQ(a, (Numbers{9, 2, 9}));
    EXPECT_EQ(Saturations(), IsDeterministic ? 2U : 0U);
}

TEST(Fields, AssignmentCopiesElementsAndNeverRebinds) {
    Numbers a{1, 2};
    Numbers b{3, 4};
    const Wide view = All(a);
    view = All(b);
    view += FieldProxy<const SimFloat, FieldWidth::Wide>(view);
    EXPECT_EQ(std::pair(a, b), std::pair(Numbers{6, 8}, Numbers{3, 4}));
}

TEST(Fields, OneEntityReadsAsANumber) {
    SimFloat health = 5;
    const Scalar proxy(&health);
    SimFloat doubled = proxy * 2;
    doubled += proxy - 1;
    EXPECT_TRUE(bool(proxy > 4) && doubled == 14 && SimFloat(proxy) == 5);
}

TEST(Fields, FixedPointFieldsWorkInEitherMode) {
    std::vector<Fixed32> speed{2_fx, -4_fx};
    std::vector<FixedUnit> cosine(2);
    const FieldProxy<Fixed32, FieldWidth::Wide> s(speed.data(), 2);
    const FieldProxy<FixedUnit, FieldWidth::Wide> c(cosine.data(), 2);
    c = FixedCos(s * 0) / 4;
    s = FixedSqrt(s * s) * c + 0.25_fx * s * 2.0f;
    EXPECT_EQ(speed, (std::vector{1.5_fx, -1_fx}));
}

TEST(Fields, TotalsAreOverTheActiveEntities) {
    Numbers a{200'000, -7, 200'000, 3};
    const uint32_t flags[] = {1, 0, 1, 1};
    const Masked some(a.data(), 4, {flags, 1});
    FieldSum<SimFloat> sum = Sum(some);
    sum += Sum(Scalar(&a[1]));
    EXPECT_EQ(sum.Over(4), SimFloat(99'999));
    EXPECT_EQ(Smallest(some), SimFloat(3));
    EXPECT_EQ(Largest(All(a)), SimFloat(200'000));
    EXPECT_FALSE(Smallest(Masked(a.data(), 4, {flags, 2})));
}

TEST(Blocks, TheResultDependsOnNeitherBlockSizeNorThreads) {
    const auto simulate = [](size_t blockSize, size_t jobs) {
        Values values;
        Numbers a(10'007);
        std::ranges::generate(a, [&] { return SimFloat::FromRaw(values.Next<int32_t>()); });
        std::vector<FieldReport> reports(jobs);
        std::vector<std::thread> threads;
        threads.reserve(jobs);
        for (size_t job = 0; job < jobs; ++job) {
            threads.emplace_back([&, job] {
                reports[job] = ForEachBlock(
                    FieldRange(a.size()).Part(job, jobs),
                    [&](auto block) {
                        const Local<SimFloat, FieldWidth::Wide> square = block(a) * block(a);
                        block(a) += square * OneOf512;
                    },
                    blockSize);
            });
        }
        FieldReport total;
        for (size_t job = 0; job < jobs; ++job) {
            threads[job].join();
            total += reports[job];
        }
        return std::tuple(a, total.Saturations, total.Status);
    };
    const auto expected = simulate(1, 1);
    EXPECT_EQ(std::get<1>(expected) > 1000, IsDeterministic);
    EXPECT_EQ(std::get<2>(expected), TNX_OK);
    for (const auto& [blockSize, jobs] : {std::pair(13U, 2U), {1024, 7}, {1'000'000, 3}, {0, 1}}) {
        EXPECT_TRUE(simulate(blockSize, jobs) == expected) << blockSize << " by " << jobs;
    }
}

/// The length of a program that has `opcode`, and stores one of its results or else its input.
constexpr int LengthWith(TnxOpcode opcode, int results, int storedResult = -1) {
    detail::ProgramBuilder program(1);
    const int input = program.NextArray();
    const int first = program.Emit(opcode, {input}, results);
    const int stored =
        program.Emit(TNX_OPCODE_ABS, {storedResult < 0 ? input : first + storedResult});
    return program.Finish(&stored, 1, false).Length;
}
static_assert(LengthWith(TNX_OPCODE_SIN_COS, 2) == 1, "it is unused, and never counts");
static_assert(LengthWith(TNX_OPCODE_SIN_COS, 2, 1) == 2, "its second result is used");
static_assert(LengthWith(TNX_OPCODE_SQRT, 1) == 2, "it is unused, but may count");

} // namespace
