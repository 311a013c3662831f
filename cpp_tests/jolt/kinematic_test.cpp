// Kinematic bodies: they carry their riders, and end up exactly where gameplay put them.
#include "Scene.h"

#include <numbers>

using namespace tnx;

namespace {

/// Body 0 is a platform, and body 1 a box that sleeps on it, 2 m from its middle.
class Kinematic : public Scene {
protected:
    Kinematic() {
        Track(physics.AddPlatform({0, 2, 0}));
        Add({{0, 2.75F, 2}});
        Steps(64);
    }

    JPH::Vec3 PlatformVelocity() { return physics.Bodies().GetLinearVelocity(ids[0]); }

    /// How far the same rider gets in 2 s on a platform that Jolt's own MoveKinematic drives.
    [[nodiscard]] double TravelWithoutTheBridge() const {
        Physics plain(0);
        const JPH::BodyID platform = plain.AddPlatform({0, 2, 0});
        const JPH::BodyID rider = plain.AddBox({0, 2.75F, 2});
        for (int step = -63; step <= 128; ++step) {
            const JPH::RVec3 goal(static_cast<JPH::Real>(std::max(step, 0)) / 64, 2, 0);
            plain.Bodies().MoveKinematic(platform, goal, JPH::Quat::sIdentity(), 1.0F / 64);
            plain.Step(collisionSteps);
        }
        return plain.Bodies().GetPosition(rider).GetX();
    }

    void ExpectARideOfTwoMetres(auto step) {
        for (int tick = 1; tick <= 128; ++tick) {
            boxes.Position[0][0] = SimFloat::FromRatio(tick, 64);
            step();
        }
        EXPECT_NEAR(X(0), 2, 1e-5);
        EXPECT_GT(X(1), 1.75);
        EXPECT_NEAR(X(1), TravelWithoutTheBridge(), 0.02);
    }
};

TEST_F(Kinematic, APlatformCarriesItsRiderAndStopsWhenGameplayDoes) {
    ExpectARideOfTwoMetres([&] { Steps(1); });
    EXPECT_EQ(Steps(128), 0U);
    EXPECT_TRUE(X(0) == 2 && boxes.Position[0][0] == 2 && boxes.Velocity[0][0] == 0);
    EXPECT_EQ(physics.System.GetNumActiveBodies(JPH::EBodyType::RigidBody), 0U);
}

TEST_F(Kinematic, AnUpdateMayHaveSeveralCollisionSteps) {
    collisionSteps = 3;
    ExpectARideOfTwoMetres([&] { Steps(1); });
}

TEST_F(Kinematic, APlatformNeedNeverBePulled) {
    const auto step = [&] {
        bridge.Push(std::span(ids).first(1), Only(Position, boxes.Fields()));
        physics.Step();
    };
    ExpectARideOfTwoMetres(step);
    step();
    step();
    EXPECT_EQ(X(0), 2);
}

TEST_F(Kinematic, TheGroupsMayBePushedOneByOneAndPulledBeforeTheUpdate) {
    ExpectARideOfTwoMetres([&] {
        boxes.Velocity[0][0] += 0.001f; // the new position outranks it
        const uint64_t pushed = boxes.Hash();
        for (const Groups group : {Position, Rotation, Linear, Angular}) {
            EXPECT_EQ(bridge.Push(ids, Only(group, boxes.Fields())).Refused, 0U);
        }
        bridge.Pull(ids, boxes.Fields());
        EXPECT_EQ(boxes.Hash(), pushed);
        Steps(1);
    });
}

TEST_F(Kinematic, ASlowTurntableCarriesItsRiderRoundItsOwnOrigin) {
    const JPH::RefConst<JPH::Shape> lopsided = Lopsided(physics.Bodies().GetShape(ids[0]));
    physics.Bodies().SetShape(ids[0], lopsided, false, JPH::EActivation::DontActivate);
    // Past half a turn, FromEuler's sign flips. A step is 0.0004 rad, whose half's cosine is 1.
    SetRotation(boxes, 0, SimQuat::FromEuler(0_deg, 175_deg, 0_deg));
    bridge.Teleport(ids, boxes.Fields());
    for (int step = 1; step <= 400; ++step) {
        SetRotation(boxes, 0, SimQuat::FromEuler(0_deg, 175_deg + 0.025_deg * step, 0_deg));
        const Boxes pushed = boxes;
        Steps(1);
        ASSERT_TRUE(pushed.Rotation[1][0] == boxes.Rotation[1][0]);
    }
    EXPECT_NEAR(X(0), 0, 1e-4);
    EXPECT_NEAR(X(1), 2 * std::sin(10 * std::numbers::pi / 180), 0.01);
}

TEST_F(Kinematic, ACharacterSeesThePlatformsVelocity) {
    const JPH::Ref<JPH::CharacterVirtual> walker = MakeCharacter(physics, {0, 2.25F, -2});
    Update(physics, *walker);
    ExpectARideOfTwoMetres([&] {
        bridge.Push(ids, boxes.Fields());
        walker->UpdateGroundVelocity();
        walker->SetLinearVelocity(walker->GetGroundVelocity());
        Update(physics, *walker);
        physics.Step();
        bridge.Pull(ids, boxes.Fields());
    });
    EXPECT_NEAR(walker->GetPosition().GetX(), 2, 0.01);
}

TEST_F(Kinematic, ItsOwnVelocityDrivesItAndOutlastsAMove) {
    boxes.Velocity[0][0] = boxes.Spin[1][0] = 1;
    Steps(64);
    EXPECT_NEAR(X(0), 1, 1e-4);
    boxes.Position[0][0] = 0.5f;
    Steps(1);
    EXPECT_NEAR(X(0), 0.5, 1e-6);
    Steps(63);
    EXPECT_NEAR(X(0), 0.5 + 63.0 / 64, 1e-4);
    EXPECT_NEAR(boxes.Rotation[1][0].ToDouble(), std::sin(1.0), 1e-4); // half of 2 rad
}

TEST_F(Kinematic, ATeleportLeavesTheRiderBehind) {
    for (const bool pushedFirst : {false, true}) {
        boxes.Position[0][0] += 1;
        if (pushedFirst) {
            bridge.Push(ids, boxes.Fields());
        }
        EXPECT_EQ(bridge.Teleport(ids, boxes.Fields()).Bodies, 1U);
        EXPECT_TRUE(ReadsBack(physics.Bodies(), ids[0], boxes.Fields(), 0));
        Steps(8);
        EXPECT_NEAR(X(1), 0, 1e-3);
    }
    EXPECT_EQ(bridge.Teleport(std::span(ids).last(1), WithForces({})).Bodies, 0U);
}

TEST_F(Kinematic, ItIsPlacedAtOnceIfItIsTooFarOrOutsideTheWorld) {
    boxes.Position[0][0] = 7; // 448 m/s
    bridge.Push(ids, boxes.Fields());
    EXPECT_TRUE(X(0) == 0 && PlatformVelocity() == JPH::Vec3(448, 0, 0));
    boxes.Position[0][0] = 8; // 512 m/s
    bridge.Push(ids, boxes.Fields());
    EXPECT_TRUE(ReadsBack(physics.Bodies(), ids[0], boxes.Fields(), 0));

    physics.Bodies().RemoveBody(ids[0]);
    boxes.Position[0][0] = 9;
    bridge.Push(ids, boxes.Fields());
    EXPECT_TRUE(ReadsBack(physics.Bodies(), ids[0], boxes.Fields(), 0));
    EXPECT_EQ(Saturations(), 0U);
}

TEST_F(Kinematic, TheLengthOfTheUpdateCanBeGiven) {
    boxes.Position[0][0] = 1;
    for (const float bad : {-1.0F, NAN, INFINITY}) {
        EXPECT_EQ(bridge.Push(ids, boxes.Fields(), bad).Status, TNX_ERROR_INVALID_ARGUMENT);
    }
    EXPECT_TRUE(X(0) == 0 && PlatformVelocity() == JPH::Vec3::sZero());
    bridge.Push(ids, boxes.Fields(), 0.25F);
    EXPECT_TRUE(PlatformVelocity() == JPH::Vec3(4, 0, 0));

    // That was wrong, and the platform arrives all the same.
    physics.Step();
    bridge.Pull(ids, boxes.Fields());
    EXPECT_TRUE(X(0) == 1 && PlatformVelocity() == JPH::Vec3::sZero());
}

TEST_F(Kinematic, ABridgeMayBeCopiedOrDestroyedDuringAMove) {
    boxes.Position[0][0] = 1;
    {
        JoltBridge other = bridge;
        other.Push(ids, boxes.Fields());
        bridge = other;
    }
    physics.Step();
    bridge.Pull(ids, boxes.Fields());
    EXPECT_TRUE(X(0) == 1 && PlatformVelocity() == JPH::Vec3::sZero());
}

} // namespace
