// Shapes, rotations and transforms as a game calls them. The Rust tests hold their bounds.
#include "Checks.h"

#include <tnx/Geometry.h>
#include <tnx/SimFine.h>
#include <tnx/Transform.h>

using namespace tnx;

namespace {

using Shapes = Uncounted;
using Rotations = Uncounted;
constexpr SimDir3 Ahead(0, 0, 1);
constexpr SimDir3 Up(0, 1, 0);

TEST_F(Shapes, EveryRayOnTargetHitsASmallSphereAt30Metres) {
    for (int i = 0; i < 500; ++i) {
        const SimVec3 center(Sim(30 * std::cos(i)), 0, Sim(30 * std::sin(i)));
        const auto aimedAt = [&](double height) {
            return Raycast(SimRay{{}, Normalize(center + SimVec3(0, Sim(height), 0)).value_or(Up)},
                           SimSphere{center, 0.15f});
        };
        const double height = 0.149 * i / 500;
        EXPECT_ABOUT(aimedAt(height).value_or(SimHit()).Distance,
                     30 - std::sqrt(0.0225 - height * height), 2e-3);
        EXPECT_FALSE(aimedAt(0.151));
    }
}

TEST_F(Shapes, ARayHitsA200MetreTriangleOnlyWhereItIs) {
    constexpr SimTriangle ground{{0, 0, 0}, {200, 0, 0}, {0, 0, 200}};
    for (int x = 1; x < 200; x += 7) {
        for (int z = 1; z < 200; z += 9) {
            EXPECT_EQ(Raycast(SimRay{{x, 5, z}, -Up}, ground).has_value(), x + z <= 200);
            EXPECT_EQ(Raycast(SimRay{{x, -5, z}, Up}, ground).has_value(), x + z <= 200);
        }
    }
}

TEST_F(Shapes, ShortSegmentsAre5MillimetresApart) {
    constexpr SimSegment a{{-0.05f, 0, 0}, {0.05f, 0, 0}};
    constexpr SimSegment b{{0.01f, 0.005f, -0.04f}, {0.01f, 0.005f, 0.06f}};
    EXPECT_ABOUT(Distance(a, b), 0.005, 1e-6);
    EXPECT_AT(ClosestPoints(a, b).A, 0.01, 0, 0, 1e-6);
    EXPECT_AT(ClosestPoints(a, b).B, 0.01, 0.005, 0, 1e-6);
}

TEST_F(Shapes, AHitHasItsDistancePointAndNormal) {
    const auto check = [](const auto& shape) {
        constexpr SimRay ray{{100, 1, 0}, Ahead};
        const SimHit hit = Raycast(ray, shape).value_or(SimHit());
        EXPECT_ABOUT(hit.Distance, 9, 1e-5);
        EXPECT_AT(hit.Point, 100, 1, 9, 1e-5);
        EXPECT_EQ(hit.Normal, -Ahead);
        EXPECT_TRUE(Raycast(ray, shape, 9));
        EXPECT_FALSE(Raycast(ray, shape, 8.999f));
        EXPECT_AT(ClosestPoint(shape, ray.Origin), 100, 1, 9, 1e-5);
    };
    check(SimPlane{{0, 0, 9}, Ahead});
    check(SimSphere{{100, 1, 10}, 1});
    check(SimBox{{99, 0, 9}, {101, 2, 11}});
    check(SimTriangle{{99, 0, 9}, {101, 0, 9}, {100, 3, 9}});
    check(SimCapsule{{100, 0, 10}, {100, 2, 10}, 1});
}

TEST_F(Shapes, ARayTowardTheHorizonCountsNothing) {
    constexpr SimPlane ground{{}, Up};
    for (int dip = 0; dip < 40; ++dip) {
        const SimRay ray{{0, 1.7f, 50'000}, {0, SimUnit::FromRaw(-dip), 1}};
        EXPECT_EQ(Raycast(ray, ground).has_value(), dip >= (IsDeterministic ? 11 : 9)) << dip;
        EXPECT_FALSE(Raycast(ray, ground, 1000));
    }
}

TEST_F(Shapes, TouchingOverlapsInEitherOrder) {
    for (const bool touches : {true, false}) {
        const SimFloat x = Choose(touches, 2, 2.001f);
        const auto check = [&](const auto& a) {
            const auto both = [&](const auto& b) {
                EXPECT_EQ(Overlaps(a, b), touches);
                EXPECT_EQ(Overlaps(b, a), touches);
            };
            both(SimSphere{{x, 0, 0}, 1});
            both(SimBox{{x - 1, -1, -1}, {5, 1, 1}});
            both(SimCapsule{{x, 0, -3}, {x, 0, 3}, 1});
        };
        check(SimSphere{{}, 1});
        check(SimBox{{-1, -1, -1}, {1, 1, 1}});
        check(SimCapsule{{0, -2, 0}, {0, 2, 0}, 1});
    }
}

TEST_F(Shapes, OnlyFixedPointCountsWhatIsUndefined) {
    EXPECT_FALSE(CountedOnce([] { return Raycast(SimRay(), SimSphere{{}, 1}); }));
    EXPECT_EQ(CountedOnce([] { return ClosestPoint(SimSphere{{}, -1}, {1, 2, 3}); }),
              SimVec3(1, 2, 3));
    EXPECT_EQ(CountedOnce([] { return SimQuat::LookRotation(SimVec3()); }), SimQuat());
    CountedOnce([] { return SimQuat::FromMatrix({Up, Up, Up}); });
}

#ifndef TNX_DETERMINISM
TEST_F(Shapes, FloatsMayLieBeyondTheFixedRange) {
    const SimVec3 far(Sim(3e6), 0, 0);
    EXPECT_ABOUT(
        Raycast(SimRay{far, Ahead}, SimSphere{far + Ahead * 5, 0.01f}).value_or(SimHit()).Distance,
        4.99, 1e-4);
    const SimSphere planet{{0, Sim(-6e6), 0}, Sim(6e6)};
    EXPECT_ABOUT(Raycast(SimRay{{0, 100, 0}, -Up}, planet).value_or(SimHit()).Distance, 100, 0.02);
}
#endif

TEST_F(Rotations, OppositeParallelAndStraightUpAreOrdinary) {
    EXPECT_EQ(SimQuat::FromTo(Ahead, Ahead), SimQuat());
    EXPECT_EQ(SimQuat::FromTo(Ahead, -Ahead), SimQuat(0, 1, 0, 0));
    EXPECT_AT(SimQuat::LookRotation(Up, Up) * Ahead, 0, 1, 0, 1e-5);
    EXPECT_AT(SimQuat::LookRotation({3, 0, -4}, {0, 1, 0}) * Ahead, 0.6, 0, -0.8, 1e-5);
    EXPECT_AT(SimQuat::FromTo(SimFineVec3(0, 0, 1e-6), SimFineVec3(3e8, 4e8, 0)) * Ahead, 0.6, 0.8,
              0, 1e-5);
}

TEST_F(Rotations, AnglesAndMatricesGiveTheRotationBack) {
    const SimQuat q = SimQuat::FromEuler(20_deg, -80_deg, 130_deg);
    const EulerAngles euler = ToEuler(q);
    EXPECT_NEAR(Degrees(euler.X), 20, 1e-3);
    EXPECT_NEAR(Degrees(euler.Y), -80, 1e-3);
    EXPECT_NEAR(Degrees(euler.Z), 130, 1e-3);
    const auto [axis, turn] = ToAxisAngle(SimQuat::FromAxisAngle(SimVec3(0, 3, 4), 200_deg));
    EXPECT_AT(axis, 0, -0.6, -0.8, 1e-5);
    EXPECT_NEAR(Degrees(turn), 160, 1e-3);
    const SimMat3 quarter = ToMatrix(SimQuat::FromAxisAngle(Up, 90_deg));
    EXPECT_AT(quarter.Z, 1, 0, 0, 1e-5);
    EXPECT_LT(Degrees(AngleBetween(SimQuat::FromMatrix(ToMatrix(q)), q)), 1e-3);
}

TEST_F(Rotations, ATurnArrivesExactlyAndOnTime) {
    const SimQuat goal = SimQuat::FromAxisAngle(SimVec3(1, 2, 3), 2_deg);
    EXPECT_NEAR(Degrees(AngleBetween(SimQuat().TurnToward(goal, 0.5_deg), goal)), 1.5, 1e-3);
    for (const uint32_t every : {1U, 8U}) {
        SimQuat q;
        uint64_t tick = 0;
        for (; q != goal && tick < 9999; tick += every) {
            q = q.TurnToward(goal, Spin::FromDegrees(0.25f) * SimStep(512, tick).Every(every));
        }
        EXPECT_NEAR(static_cast<double>(tick) / 512, 8, 0.08);
    }
}

TEST_F(Rotations, ASlowSlerpEndsOnItsGoal) {
    const SimQuat goal = SimQuat::FromEuler(20_deg, 50_deg, 0_deg);
    SimQuat q;
    for (uint64_t tick = 0; tick < uint64_t{60} * 512; ++tick) {
        q = Slerp(q, goal, 1 * SimStep(512, tick));
    }
    EXPECT_LT(Degrees(AngleBetween(q, goal)), 0.01);
}

TEST_F(Rotations, TransformsComposeInvertAndRender) {
    const SimTransform tank{{1000, 0, 0}, SimQuat::FromAxisAngle(Up, 90_deg)};
    const SimTransform turret{{0, 1, 2}, SimQuat::FromAxisAngle(Up, 90_deg)};
    EXPECT_AT(TransformPoint(tank * turret, {0, 0, 3}), 1002, 1, -3, 2e-4);
    EXPECT_AT(InverseTransformPoint(tank, {1002, 1, -3}), 3, 1, 2, 2e-4);
    EXPECT_AT(TransformPoint(Inverse(tank), {1002, 1, -3}), 3, 1, 2, 5e-3);
    EXPECT_AT(TransformDirection(tank, Ahead), 1, 0, 0, 1e-5);
    EXPECT_AT(InverseTransformDirection(tank, SimVec3(0.01f, 0, 0) * SimStep(512, 0)).Rate(), 0, 0,
              0.01, 1e-6);
    const RenderMatrix matrix = ToRenderMatrix(tank, {999.5f, 2, 0});
    const float expected[] = {0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0.5f, -2, 0, 1};
    for (size_t i = 0; i < 16; ++i) {
        EXPECT_NEAR(matrix.Entries[i], expected[i], 4e-6);
    }
    const WorldVec cell{1'000'000 * CellSize, 0, 0};
    EXPECT_EQ(ToRenderMatrix(tank, cell, {cell, {999.5_fx, {}, {}}}).Entries[12], 0.5f);
}

} // namespace
