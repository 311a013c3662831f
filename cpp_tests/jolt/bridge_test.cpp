// Single values, and the rule that a push reads back.
#include "Scene.h"

#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>

#include <random>

using namespace tnx;

namespace {

using Bridge = Scene;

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

TEST(Conversions, FarWorldPointsAreLosslessInDoublePrecisionAndCountedInSingle) {
    const WorldVec origin{-5 * CellSize, 0, 7};
    for (const int64_t cells : {300, -40'000, 500'000'000}) {
        ResetSaturations();
        const WorldPos point{{origin.X + cells * CellSize, 0, 7}, {1.5001_fx, 0_fx, 0_fx}};
        const JPH::RVec3 position = ToJoltPosition(point, origin);
        EXPECT_EQ(position.GetX(),
                  static_cast<JPH::Real>(static_cast<double>(cells) * 1000 + 1.5001));
        EXPECT_EQ(FromJoltPosition(position, origin) == point, DoublePrecision);
        EXPECT_EQ(Saturations(), DoublePrecision ? 0U : 1U);
    }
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

TEST_F(Bridge, PullLeavesMaskedElementsAloneInALongList) {
    std::vector<uint32_t> flags;
    for (int i = 0; i < 700; ++i) {
        ids.push_back(physics.AddBox({static_cast<JPH::Real>(i + 1), 5, 0}));
        flags.push_back(i < 130 || (i > 400 && i % 3 == 0) ? 1 : 0);
    }
    boxes = Boxes(ids.size());
    const TnxMask mask{flags.data(), 1};
    JoltFields<> fields = boxes.Fields();
    fields.Mask = &mask;
    EXPECT_EQ(bridge.Pull(ids, fields).Bodies, 230U);
    for (size_t i = 0; i < ids.size(); ++i) {
        ASSERT_TRUE(boxes.Position[0][i] == SimFloat(flags[i] * (i + 1))) << i;
    }
}

TEST_F(Bridge, WhatWasPulledIsNotPushedButOneUnitMoreIs) {
    Add({{0, 5, 0}});
    std::mt19937 random(3); // NOLINT(cert-msc32-c, cert-msc51-cpp): repeatable
    Fixed32 position[3];
    for (int round = 0; round < 20'000; ++round) {
        // Odd multiples of 1/32 are exact ties. The rest are as near to a tie as Jolt can get.
        const auto whole = static_cast<double>(random() % 2001) - 1000;
        const auto x =
            static_cast<JPH::Real>(round % 2 == 0 ? whole / 32 : (whole * 97 + 0.5) / 1e4);
        physics.Bodies().SetPosition(ids[0], {x, 5, 0}, JPH::EActivation::DontActivate);
        const JoltFields<Fixed32> fields{{round % 3 * CellSize, 0, 0},
                                         {position, position + 1, position + 2}};
        bridge.Pull(ids, fields);
        ASSERT_EQ(position[0].Value + fields.Origin.X, Fixed32::FromDouble(x).Value) << x;
        ASSERT_EQ(bridge.Push(ids, fields).Bodies, 0U) << x;
        position[0] += Fixed32::FromRaw(random() % 2 == 0 ? 1 : -1);
        ASSERT_EQ(bridge.Push(ids, fields).Bodies, 1U) << x;
        ASSERT_EQ(std::llround(physics.Bodies().GetPosition(ids[0]).GetX() * 1e4),
                  position[0].Value + fields.Origin.X);
    }
    EXPECT_EQ(Saturations(), 0U);
}

TEST_F(Bridge, ABodyThatIsMadeAgainWithItsIdGetsTheSameVelocityAgain) {
    Track(physics.Add(Drifter({0, 5, 0})));
    for (int life = 0; life < 3; ++life) {
        Launch(0);
        Steps(10);
        EXPECT_NEAR(X(0), 15.625, 1e-4);
        Destroy(ids[0]);
        physics.Bodies().CreateBodyWithID(ids[0], Drifter({0, 5, 0}));
        physics.Bodies().AddBody(ids[0], JPH::EActivation::Activate);
    }
}

TEST_F(Bridge, AVelocityThatIsPushedOnEveryTickHoldsWithoutBeingPulled) {
    JPH::BodyCreationSettings damped = Drifter({0, 5, 0});
    damped.mLinearDamping = damped.mAngularDamping = 0.5F;
    Track(physics.Add(damped));
    boxes.Velocity[0][0] = boxes.Spin[1][0] = 5;
    for (int step = 0; step < 640; ++step) {
        bridge.Push(ids, Only(Linear | Angular, boxes.Fields()));
        physics.Step();
        bridge.Pull(ids, Only(Position, boxes.Fields()));
    }
    const double kept = 1 - 0.5 / 64;
    EXPECT_NEAR(boxes.Position[0][0].ToDouble(), 50 * kept, 0.01);
    EXPECT_NEAR(physics.Bodies().GetAngularVelocity(ids[0]).GetY(), 5 * kept, 1e-4);
}

TEST_F(Bridge, AnImpulseIsKeptWhenItComesAfterThePushOrIsPulled) {
    Track(physics.Add(Drifter({0, 5, 0})));
    const auto kick = [&] { physics.Bodies().AddImpulse(ids[0], {1000, 0, 0}); }; // 1 m/s
    kick();
    bridge.Push(ids, boxes.Fields());
    EXPECT_EQ(physics.Bodies().GetLinearVelocity(ids[0]).GetX(), 0);
    kick();
    physics.Step();
    kick();
    bridge.Pull(ids, boxes.Fields());
    Steps(1);
    EXPECT_NEAR(boxes.Velocity[0][0].ToDouble(), 2, 1e-4);
}

TEST_F(Bridge, ABodyThatIsAddedAsleepWithAVelocityWakes) {
    Track(physics.Bodies().CreateBody(Drifter({0, 5, 0}))->GetID());
    Launch(0);
    Steps(1);
    physics.Bodies().AddBody(ids[0], JPH::EActivation::DontActivate);
    Steps(10);
    EXPECT_NEAR(X(0), 15.625, 1e-4);
}

TEST_F(Bridge, ForcesDoNotPileUpOnABodyThatIsNotSimulated) {
    Track(physics.Bodies().CreateBody(Drifter({0, 5, 0}))->GetID());
    const JoltFields<> fields = WithForces(boxes.Fields());
    const auto expectOneTickOfForce = [&] {
        physics.Bodies().SetLinearAndAngularVelocity(ids[0], {0, 0, 0}, {0, 0, 0});
        EXPECT_EQ(bridge.Push(ids, WithForces({})).Refused, 0U);
        physics.Step();
        // 1000 N on 1000 kg, and 1000 N m on 1000 / 6 kg m^2.
        EXPECT_NEAR(physics.Bodies().GetLinearVelocity(ids[0]).GetX(), 1.0 / 64, 1e-6);
        EXPECT_NEAR(physics.Bodies().GetAngularVelocity(ids[0]).GetX(), 6.0 / 64, 1e-6);
    };
    for (int step = 0; step < 100; ++step) {
        EXPECT_EQ(bridge.Push(ids, fields).Refused, 1U);
        physics.Step();
    }
    physics.Bodies().AddBody(ids[0], JPH::EActivation::Activate);
    expectOneTickOfForce();

    for (int step = 0; step < 10; ++step) {
        bridge.Push(ids, fields);
        physics.Bodies().RemoveBody(ids[0]);
        physics.Step();
        bridge.Pull(ids, fields);
        physics.Bodies().AddBody(ids[0], JPH::EActivation::Activate);
    }
    expectOneTickOfForce();

    for (int step = 0; step < 10; ++step) {
        bridge.Push(ids, fields);
        physics.Bodies().DeactivateBody(ids[0]);
        physics.Step();
    }
    expectOneTickOfForce();
}

TEST_F(Bridge, AClampIsCounted) {
    Add({{0, 5, 0}, {5, 5, 0}, {10, 5, 0}});
    boxes.Velocity[0][0] = 900;
    boxes.Spin[2][1] = -200;
    Boxes::Set(boxes.Velocity, 2, SimVec3(300, 0, 400)); // just at the limit
    const JoltReport report = bridge.Push(ids, boxes.Fields());
    EXPECT_EQ(report.Refused, 2U);
    EXPECT_EQ(report.Saturations, 2U);
    EXPECT_EQ(Saturations(), 2U);
    EXPECT_NEAR(physics.Bodies().GetLinearVelocity(ids[0]).GetX(), 500, 1e-3);
    EXPECT_NEAR(physics.Bodies().GetAngularVelocity(ids[1]).GetZ(), -47.124, 1e-3);
}

TEST_F(Bridge, WhatABodyCannotTakeIsReportedAndLetsItSleep) {
    JPH::BodyCreationSettings flat = physics.Box({0, 0.5F, 0});
    flat.mAllowedDOFs = JPH::EAllowedDOFs::Plane2D;
    JPH::BodyCreationSettings wall = physics.Box({5, 0.5F, 0});
    wall.mMotionType = JPH::EMotionType::Static;
    Track(physics.Add(flat));
    Track(physics.Add(wall));
    Add({{10, 0.5F, 0}});
    Steps(128);
    boxes.Velocity[2][0] = boxes.Spin[1][0] = boxes.Velocity[0][1] = 1;
    boxes.Rotation[1][2] = boxes.Rotation[3][2] = 2; // far from unit length
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Bodies, 1U);
    EXPECT_NEAR(physics.Bodies().GetRotation(ids[2]).GetY(), std::sqrt(0.5), 1e-5);

    physics.Bodies().DeactivateBody(ids[2]);
    const JoltReport again = bridge.Push(ids, boxes.Fields());
    EXPECT_EQ(again.Refused, 3U);
    EXPECT_EQ(again.Bodies, 0U);
    EXPECT_EQ(again.Saturations, 0U);
    EXPECT_EQ(physics.System.GetNumActiveBodies(JPH::EBodyType::RigidBody), 0U);
}

TEST_F(Bridge, ABodyThatIsListedTwiceWithTwoValuesIsReported) {
    Add({{0, 5, 0}});
    Track(ids[0]);
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Refused, 0U);
    boxes.Velocity[0][0] = 1;
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Refused, 1U);
}

TEST_F(Bridge, ASoftBodyTakesAPositionAndItsVelocityIsReported) {
    const JPH::Ref<JPH::SoftBodySharedSettings> cloth = new JPH::SoftBodySharedSettings;
    for (const JPH::Float3 corner : {JPH::Float3(-1, 0, -1), {1, 0, -1}, {0, 0, 1}}) {
        cloth->mVertices.emplace_back(corner);
    }
    cloth->AddFace({0, 1, 2});
    cloth->Optimize();
    JPH::SoftBodyCreationSettings settings(cloth, {0, 5, 0}, JPH::Quat::sIdentity(), 0);
    settings.mGravityFactor = 0;
    Track(physics.Bodies().CreateAndAddSoftBody(settings, JPH::EActivation::Activate));

    boxes.Velocity[0][0] = 3;
    const JoltReport report = bridge.Push(ids, boxes.Fields());
    EXPECT_EQ(report.Refused, 1U);
    EXPECT_EQ(report.Bodies, 0U);

    boxes.Velocity[0][0] = 0;
    boxes.Position[0][0] = 20;
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Refused, 0U);
    Steps(4);
    EXPECT_NEAR(X(0), 20, 1e-3);

    // Jolt has taken forces on soft bodies since 5.1, and torques never.
    EXPECT_EQ(bridge.Push(ids, Only(Torque, WithForces({}))).Refused, 1U);
    const bool taken = bridge.Push(ids, Only(Force, WithForces({}))).Refused == 0;
    physics.Step();
    EXPECT_EQ(X(0) > 20.001, taken);
}

TEST_F(Bridge, AnOffsetCentreOfMassNeverTipsAnUntouchedAxis) {
    JPH::BodyCreationSettings lopsided = Drifter({0, 5, 0});
    lopsided.SetShape(Lopsided(lopsided.GetShape()));
    Track(physics.Add(lopsided));
    for (int round = 0; round < 2000; ++round) {
        const auto finer = static_cast<JPH::Real>(round * 0.0637);
        physics.Bodies().SetPosition(ids[0], {finer, finer + 5, -finer},
                                     JPH::EActivation::Activate);
        bridge.Pull(ids, boxes.Fields());
        SetRotation(boxes, 0, SimQuat::FromEuler(7_deg * round, 20_deg, 3_deg * round));
        ASSERT_EQ(bridge.Push(ids, boxes.Fields()).Refused, 0U) << round;
        ASSERT_TRUE(ReadsBack(physics.Bodies(), ids[0], boxes.Fields(), 0)) << round;
        ASSERT_EQ(bridge.Push(ids, boxes.Fields()).Bodies, 0U) << round;
    }
}

TEST_F(Bridge, AFarBodyIsSeenFromItsOwnCell) {
    for (const int64_t km : {300, -40'000, 500'000'000}) {
        if (!DoublePrecision && km != 300) {
            continue;
        }
        const WorldVec cell{km * CellSize, 0, 0};
        const double meters = static_cast<double>(km) * 1000;
        ids = {physics.Add(Drifter({static_cast<JPH::Real>(meters + 1.5), 5, 0}))};
        boxes = Boxes(1);
        EXPECT_EQ(bridge.Pull(ids, boxes.Fields(cell)).Saturations, 0U);
        EXPECT_TRUE(boxes.Position[0][0] == 1.5f);
        EXPECT_EQ(bridge.Push(ids, boxes.Fields(cell)).Bodies, 0U);

        boxes.Position[0][0] = 2.5001f;
        const JoltReport report = bridge.Push(ids, boxes.Fields(cell));
        EXPECT_EQ(report.Saturations, DoublePrecision ? 0U : 1U);
        EXPECT_EQ(report.Refused, DoublePrecision ? 0U : 1U);
        EXPECT_NEAR(X(0) - meters, DoublePrecision ? 2.5001 : 2.5, 4e-5);
    }
}

TEST_F(Bridge, ABodyBeyondTheFieldsRangeIsLeftThereUntilItIsCalledBack) {
    Track(physics.Add(Drifter({0, -1e6F, 0})));
    EXPECT_EQ(bridge.Pull(ids, boxes.Fields()).Saturations, IsDeterministic ? 1U : 0U);
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Bodies, 0U);
    boxes.Position[1][0] = 5;
    EXPECT_EQ(bridge.Push(ids, boxes.Fields()).Saturations, 0U);
    EXPECT_EQ(physics.Bodies().GetPosition(ids[0]).GetY(), 5);
}

TEST_F(Bridge, NotANumberNeverReachesJolt) {
    using Float = SimFloatImpl<float>;
    Track(physics.Add(Drifter({1, 5, 0})));
    for (const float value : {NAN, INFINITY, -1e30F}) {
        Float bad = Float::FromFloat(value);
        auto badUnit = SimUnitImpl<float>::FromFloat(value);
        JoltFields<Float> fields;
        for (Float** group : {fields.Position, fields.LinearVelocity, fields.AngularVelocity}) {
            std::fill_n(group, 3, &bad);
        }
        std::fill_n(fields.Rotation, 4, &badUnit);
        std::fill_n(fields.Force, 3, &bad);
        const JoltReport report = bridge.Push(ids, fields);
        EXPECT_EQ(report.Bodies, 0U);
        EXPECT_EQ(report.Refused, 1U);
        EXPECT_EQ(report.Saturations, 5U);
        physics.Step();
        EXPECT_EQ(X(0), 1);
    }
}

TEST_F(Bridge, ACharacterFollowsTheSameRule) {
    const JPH::Ref<JPH::CharacterVirtual> walker = MakeCharacter(physics, {1.00002F, 0, 0});
    const std::array<JPH::CharacterVirtual*, 2> characters{walker, nullptr};
    boxes = Boxes(2);
    EXPECT_EQ(bridge.PullCharacters(characters, boxes.Fields()).Missing, 1U);
    EXPECT_EQ(bridge.PushCharacters(characters, boxes.Fields()).Bodies, 0U);

    boxes.Position[2][0] = 7;
    SetRotation(boxes, 0, SimQuat(0, 1, 0, 0));
    for (int step = 0; step < 64; ++step) {
        Boxes::Set(boxes.Velocity, 0, SimVec3(0, 0, 2));
        EXPECT_EQ(bridge.PushCharacters(characters, boxes.Fields()).Refused, 0U);
        Update(physics, *walker);
        bridge.PullCharacters(characters, boxes.Fields());
    }
    EXPECT_NEAR(boxes.Position[2][0].ToDouble(), 9, 1e-3);
    EXPECT_NEAR(walker->GetPosition().GetX(), 1.00002, 1e-6);
    EXPECT_EQ(walker->GetRotation().GetY(), 1);

    EXPECT_EQ(bridge.PushCharacters(characters, WithForces({})).Refused, 1U);
    boxes.Spin[0][0] = 1;
    EXPECT_EQ(bridge.PushCharacters(characters, boxes.Fields()).Refused, 1U);
}

} // namespace
