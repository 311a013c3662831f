#include "Physics.h"

#include <Jolt/Physics/StateRecorderImpl.h>

#include <gtest/gtest.h>

using namespace tnx;

namespace {

constexpr bool DoublePrecision = sizeof(JPH::Real) == 8;

class Bridge : public testing::Test {
protected:
    void Add(std::initializer_list<JPH::RVec3> positions) {
        for (const JPH::RVec3& position : positions) {
            ids.push_back(physics.AddBox(position));
        }
        boxes = Boxes(ids.size());
        bridge.Pull(ids, boxes.Fields());
        ResetSaturations();
    }

    /// Returns how many bodies were pushed in all.
    size_t Steps(int count, WorldVec origin = {}) {
        size_t pushed = 0;
        for (int step = 0; step < count; ++step) {
            pushed += bridge.Push(ids, boxes.Fields(origin)).Bodies;
            physics.Step();
            bridge.Pull(ids, boxes.Fields(origin));
        }
        return pushed;
    }

    JoltRuntime runtime;
    Physics physics{0};
    JoltBridge bridge{physics.System};
    std::vector<JPH::BodyID> ids;
    Boxes boxes{0};
};

TEST(Conversions, PositionsSurviveWithinTheLosslessRange) {
    ResetSaturations();
    const int32_t limit = DoublePrecision ? INT32_MAX : 10'240'000;
    for (int32_t raw = limit; raw > 0; raw -= raw > limit - 50'000 ? 1 : limit / 99'991) {
        const Vec3<Fixed32> position(Fixed32::FromRaw(raw), Fixed32::FromRaw(-raw),
                                     Fixed32::FromRaw(raw / 3));
        ASSERT_TRUE(FromJoltPosition<Fixed32>(ToJoltPosition(position)) == position) << raw;
    }
    EXPECT_EQ(Saturations(), 0U);
    (void)ToJoltPosition(Vec3<Fixed32>(1024.0001_fx, -1024.0001_fx, 0_fx));
    EXPECT_EQ(Saturations(), DoublePrecision ? 0U : 2U);
}

TEST(Conversions, WorldPointsAreRelativeToThePhysicsOrigin) {
    const WorldVec origin{40'000'000 * CellSize, 0, 0};
    const WorldPos point{{origin.X + CellSize, 0, 0}, {-400.25_fx, 1_fx, 2_fx}};
    EXPECT_TRUE(ToJoltPosition(point, origin) == JPH::RVec3(599.75F, 1, 2));
    EXPECT_TRUE(FromJoltPosition(ToJoltPosition(point, origin), origin).Origin == point.Origin);
}

TEST(Conversions, NotANumberIsDefinedAndCounted) {
    ResetSaturations();
    const SimVec3 v = FromJolt(JPH::Vec3(NAN, INFINITY, -INFINITY));
    EXPECT_TRUE(v.X == 0 && v.Y > 214'748 && v.Z < -214'748);
    EXPECT_EQ(Saturations(), 3U);
}

TEST(Conversions, RotationsAgreeWithJolt) {
    const SimQuat q = SimQuat::FromEuler(10_deg, 20_deg, 30_deg);
    EXPECT_TRUE(ToJolt(q).IsClose(
        JPH::Quat::sEulerAngles(JPH::Vec3(10, 20, 30) * (JPH::JPH_PI / 180)), 1e-11F));
    EXPECT_TRUE(
        (ToJolt(q) * JPH::Vec3(1, 2, 3)).IsClose(ToJolt(Rotate(q, SimVec3(1, 2, 3))), 1e-7F));
    EXPECT_TRUE(FromJolt(ToJolt(q)) == q);
    EXPECT_TRUE(ToJolt(SimQuat(0, 0, 0, 2)) == JPH::Quat::sIdentity());
    EXPECT_TRUE(ToJolt(SimQuat(0, 0, 0, 0)) == JPH::Quat::sIdentity());
}

TEST_F(Bridge, ARestingStackSleepsAndDoesNotCreep) {
    Add({{0, 0.5F, 0}, {0.1F, 1.5F, 0}, {0, 2.5F, 0.1F}});
    EXPECT_EQ(Steps(256), 0U);
    EXPECT_EQ(physics.System.GetNumActiveBodies(JPH::EBodyType::RigidBody), 0U);
    const uint64_t asleep = boxes.Hash();
    EXPECT_EQ(Steps(256), 0U);
    EXPECT_EQ(boxes.Hash(), asleep);

    boxes.Velocity[1][2] = 3;
    EXPECT_EQ(Steps(8), 1U);
    EXPECT_GT(boxes.Position[1][2].ToFloat(), 2.7F);
}

TEST_F(Bridge, ABodyDriftingAtOneMillimetreASecondMoves) {
    JPH::PhysicsSettings settings;
    settings.mAllowSleeping = false;
    physics.System.SetPhysicsSettings(settings);
    physics.System.SetGravity(JPH::Vec3::sZero());
    Add({{0, 5, 0}});
    boxes.Velocity[0][0] = 0.001f;
    for (int step = 0; step < 64; ++step) {
        boxes.Position[1][0] += 0.01f; // touching one axis must not round the others
        Steps(1);
    }
    EXPECT_NEAR(boxes.Position[0][0].ToFloat(), 0.001F, 0.00011F);
    EXPECT_NEAR(boxes.Position[1][0].ToFloat(), 5.64F, 0.001F);
}

TEST_F(Bridge, PushesEveryGroupAndReportsAFarPosition) {
    Add({{0, 5, 0}, {10, 5, 0}});
    const SimQuat turned = SimQuat::FromAxisAngle({0, 1, 0}, 90_deg);
    boxes.Position[0][0] = 2000;
    boxes.Rotation[1][0] = turned.Y;
    boxes.Rotation[3][0] = turned.W;
    boxes.Spin[2][0] = -2;
    const SimFloat none[2];
    const SimFloat some[2] = {0, 1000};
    JoltFields<> fields = boxes.Fields();
    fields.Force[0] = fields.Torque[1] = some;
    fields.Force[1] = fields.Force[2] = fields.Torque[0] = fields.Torque[2] = none;
    const JoltReport report = bridge.Push(ids, fields);
    EXPECT_EQ(report.Bodies, 2U);
    EXPECT_EQ(report.Saturations, DoublePrecision ? 0U : 1U);
    EXPECT_TRUE(physics.Bodies().GetPosition(ids[0]) == JPH::RVec3(2000, 5, 0));
    EXPECT_TRUE(physics.Bodies().GetRotation(ids[0]) == ToJolt(turned));
    EXPECT_TRUE(physics.Bodies().GetAngularVelocity(ids[0]) == JPH::Vec3(0, 0, -2));
    Steps(1);
    EXPECT_NEAR(boxes.Velocity[0][1].ToFloat(), 1.0F / 64, 0.0002F); // 1000 N on 1000 kg
    EXPECT_NEAR(boxes.Spin[1][1].ToFloat(), 6.0F / 64, 0.0002F);
}

TEST_F(Bridge, FieldsMayLieInAnotherCell) {
    Add({{490, 0.5F, 0}});
    const WorldVec next{CellSize, 0, 0};
    ASSERT_EQ(Rebase(boxes.Position[0].data(), 0, next.X, 1), TNX_OK);
    EXPECT_EQ(Steps(4, next), 0U);
    EXPECT_TRUE(boxes.Position[0][0] == -510);
    boxes.Position[0][0] = -520;
    Steps(1, next);
    EXPECT_NEAR(physics.Bodies().GetPosition(ids[0]).GetX(), 480, 0.001);
}

TEST_F(Bridge, SkipsMissingAndInactiveBodiesAndRefusesHalfAGroup) {
    Add({{0, 5, 0}, {3, 5, 0}, {6, 5, 0}, {9, 5, 0}});
    physics.Bodies().RemoveBody(ids[0]);
    physics.Bodies().DestroyBody(ids[0]);
    ids[1] = JPH::BodyID();
    const uint32_t flags[] = {1, 1, 0, 1};
    const TnxMask mask{flags, 1};
    JoltFields<> fields = boxes.Fields();
    fields.Mask = &mask;
    physics.Step();
    const JoltReport report = bridge.Pull(ids, fields);
    EXPECT_EQ(report.Missing, 2U);
    EXPECT_EQ(report.Bodies, 1U);
    EXPECT_TRUE(boxes.Velocity[1][0] == 0 && boxes.Velocity[1][2] == 0 && boxes.Velocity[1][3] < 0);

    // A new body in the old slot is compared with itself, not with the one before.
    ids[0] = physics.AddBox({50, 5, 0});
    EXPECT_EQ(bridge.Push(ids, fields).Bodies, 1U);
    EXPECT_TRUE(physics.Bodies().GetPosition(ids[0]) == JPH::RVec3(0, 5, 0));

    fields.Rotation[3] = nullptr;
    EXPECT_EQ(bridge.Push(ids, fields).Status, TNX_ERROR_NULL_POINTER);
}

TEST_F(Bridge, ARestoreBringsBackWhatGameplayLastSaw) {
    Add({{0, 3, 0}, {0.3F, 5, 0}});
    Steps(10);
    JPH::StateRecorderImpl saved;
    bridge.SaveState(saved);
    const Boxes then = boxes;
    Steps(60);
    const uint64_t hash = boxes.Hash();

    JPH::StateRecorderImpl other;
    physics.System.SaveState(other);
    EXPECT_FALSE(bridge.RestoreState(other));
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Bodies, 0U);

    ASSERT_TRUE(bridge.RestoreState(saved));
    boxes = then;
    EXPECT_EQ(Steps(60), 0U);
    EXPECT_EQ(boxes.Hash(), hash);
}

} // namespace
