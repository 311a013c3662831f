// Saving and restoring: what comes back, and what is refused.
#include "Scene.h"

#include <Jolt/Physics/Constraints/PointConstraint.h>

using namespace tnx;

namespace {

class Rollback : public Scene {
protected:
    void Save(JoltCharacters characters = {}) {
        saved.Clear();
        bridge.SaveState(saved, characters);
        savedBoxes = boxes;
    }

    /// The recording from its start. The fields go back with it.
    JPH::StateRecorder& Saved() {
        saved.Rewind();
        boxes = savedBoxes;
        return saved;
    }

    void ExpectRefusal(const char* reason, auto restore) {
        const std::string before = StateOf(physics.System);
        const JPH::uint bodies = physics.System.GetNumBodies();
        EXPECT_FALSE(restore());
        EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, bridge.RestoreError());
        EXPECT_TRUE(StateOf(physics.System) == before && physics.System.GetNumBodies() == bodies);
    }

    void ExpectRefusal(const char* reason) {
        ExpectRefusal(reason, [&] { return bridge.RestoreState(Saved()); });
    }

    void ExpectRefusalOfBytes(const char* reason, const std::string& bytes) {
        JPH::StateRecorderImpl recorder;
        recorder.WriteBytes(bytes.data(), bytes.size());
        ExpectRefusal(reason, [&] { return bridge.RestoreState(recorder); });
    }

    /// Saves two boxes that have just collided, and runs on.
    void SaveAPile() {
        Add({{0, 0.5F, 0}, {0.3F, 1.6F, 0}});
        Steps(10);
        Save();
        Steps(10);
    }

    JPH::StateRecorderImpl saved;
    Boxes savedBoxes{0};
};

TEST_F(Rollback, AReplayGivesTheSameStateAndPushesNothing) {
    SaveAPile();
    const std::string first = StateOf(physics.System);
    ASSERT_TRUE(bridge.RestoreState(Saved()));
    EXPECT_EQ(Steps(10), 0U);
    EXPECT_TRUE(StateOf(physics.System) == first);
}

TEST_F(Rollback, APooledBodyFliesTheSameWayEveryTime) {
    Track(physics.Bodies().CreateBody(Drifter({0, 5, 0}))->GetID());
    Save();
    for (const bool removedByHand : {true, false, true}) {
        physics.Bodies().AddBody(ids[0], JPH::EActivation::Activate);
        EXPECT_TRUE(physics.Bodies().GetRotation(ids[0]) == JPH::Quat::sIdentity());
        Launch(0);
        boxes.Spin[0][0] = 3;
        Steps(10);
        EXPECT_NEAR(X(0), 15.625, 1e-4);
        if (removedByHand) {
            physics.Bodies().RemoveBody(ids[0]);
        }
        ASSERT_TRUE(removedByHand ? bridge.RestoreState(Saved()) : bridge.RollBack(Saved()));
        EXPECT_FALSE(physics.Bodies().IsAdded(ids[0]));
    }
}

TEST_F(Rollback, AnotherSetOfBodiesIsRefused) {
    const JPH::BodyID pooled = physics.Bodies().CreateBody(physics.Box({9, 5, 0}))->GetID();
    SaveAPile();
    const JPH::BodyID newcomer = physics.AddBox({5, 5, 0});
    ExpectRefusal("body 4 (sequence number 1) was made after");
    physics.Bodies().RemoveBody(newcomer);
    ExpectRefusal("was made after", [&] { return bridge.RollBack(Saved()); });
    physics.Bodies().DestroyBody(newcomer);

    physics.Bodies().AddBody(pooled, JPH::EActivation::Activate);
    ExpectRefusal("was added or removed");
    physics.Bodies().RemoveBody(pooled);

    physics.Bodies().RemoveBody(ids[1]);
    ExpectRefusal("was added or removed");
    physics.Bodies().DestroyBody(ids[1]);
    ExpectRefusal("was destroyed");

    JPH::BodyCreationSettings wall = physics.Box({0, 5, 0});
    wall.mMotionType = JPH::EMotionType::Static;
    physics.Bodies().CreateBodyWithID(ids[1], wall);
    ExpectRefusal("another kind");
    physics.Bodies().DestroyBody(ids[1]);

    physics.Bodies().CreateBodyWithID(ids[1], physics.Box({0, 5, 0}));
    physics.Bodies().AddBody(ids[1], JPH::EActivation::Activate);
    EXPECT_TRUE(bridge.RestoreState(Saved()));
    EXPECT_EQ(bridge.RestoreError(), "");
}

TEST_F(Rollback, RollBackDestroysAndRemakesBodiesOrDoesNothing) {
    SaveAPile();
    const std::string first = StateOf(physics.System);
    Destroy(ids[0]);
    Destroy(ids[1]);
    const JPH::BodyID newcomer = physics.AddBox({5, 5, 0}); // in the slot of one of them
    Steps(3);

    const JoltRemake both = [&](JPH::BodyID /*id*/) { return physics.Box({0, 0, 0}); };
    const JoltRemake onlyOne = [&](JPH::BodyID id) {
        return id == ids[0] ? both(id) : std::nullopt;
    };
    ExpectRefusal("could not be made again", [&] { return bridge.RollBack(Saved(), {}, onlyOne); });
    ASSERT_TRUE(bridge.RollBack(Saved(), {}, both));
    EXPECT_FALSE(physics.Bodies().IsAdded(newcomer));
    EXPECT_EQ(physics.System.GetNumBodies(), 3U);
    Steps(10);
    EXPECT_TRUE(StateOf(physics.System) == first);
}

TEST_F(Rollback, AMotionTypeComesBack) {
    SaveAPile();
    const std::string first = StateOf(physics.System);
    physics.Bodies().SetMotionType(ids[0], JPH::EMotionType::Kinematic, JPH::EActivation::Activate);
    physics.Bodies().SetMotionType(ids[1], JPH::EMotionType::Static, JPH::EActivation::Activate);
    ASSERT_TRUE(bridge.RestoreState(Saved()));
    Steps(10);
    EXPECT_TRUE(StateOf(physics.System) == first);
}

TEST_F(Rollback, OtherConstraintsAreRefused) {
    SaveAPile();
    const JPH::PointConstraintSettings point;
    const JPH::Ref<JPH::Constraint> joint =
        physics.Bodies().CreateConstraint(&point, ids[0], ids[1]);
    const JPH::Ref<JPH::Constraint> other = physics.Bodies().CreateConstraint(&point, ids[0], {});
    physics.System.AddConstraint(joint);
    ExpectRefusal("constraints");
    Save();
    joint->SetEnabled(false);
    ASSERT_TRUE(bridge.RestoreState(Saved()));
    EXPECT_TRUE(joint->GetEnabled());
    physics.System.RemoveConstraint(joint);
    ExpectRefusal("constraints");
    physics.System.AddConstraint(other);
    ExpectRefusal("constraints");
}

TEST_F(Rollback, ADamagedOrForeignRecordingIsRefused) {
    SaveAPile();
    const std::string whole = saved.GetData();
    ExpectRefusalOfBytes("not at the start of a recording", StateOf(physics.System));
    for (size_t at = 0; at < whole.size(); ++at) {
        const char* const reason = at < 4 ? "not at the start" : at < 8 ? "version" : "damaged";
        std::string flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ 0x40);
        ExpectRefusalOfBytes(reason, flipped);
        ExpectRefusalOfBytes(at < 4 ? reason : "cut short", whole.substr(0, at));
    }
}

TEST_F(Rollback, TooManyContactsAreRefused) {
    for (int i = 0; i < 400; ++i) {
        physics.AddBox({static_cast<JPH::Real>(i - 200) * 2, 0.5F, 0});
    }
    physics.Step();
    Save();

    Physics small(0, 64);
    const JPH::BodyID resting = small.AddBox({0, 0.5F, 0});
    small.Step();
    const std::string before = StateOf(small.System);
    JoltBridge theirs(small.System);
    EXPECT_FALSE(
        theirs.RollBack(Saved(), {}, [&](JPH::BodyID /*id*/) { return small.Box({0, 0, 0}); }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "more contacts", theirs.RestoreError());
    EXPECT_TRUE(StateOf(small.System) == before && small.Bodies().IsAdded(resting));
}

TEST_F(Rollback, ARecordingMayShareARecorderAndBeValidated) {
    SaveAPile();
    Save();
    saved.Write(7);
    saved.SetValidating(true);
    int after = 7;
    EXPECT_TRUE(bridge.RestoreState(Saved()));
    saved.Read(after);
    EXPECT_FALSE(saved.IsFailed());
}

TEST_F(Rollback, APlatformThatWasUnderWayGoesOn) {
    Track(physics.AddPlatform({0, 2, 0}));
    Steps(1);
    boxes.Position[0][0] = 0.25f;
    bridge.Push(ids, boxes.Fields());
    Save();
    Steps(5);
    ASSERT_TRUE(bridge.RestoreState(Saved()));
    EXPECT_TRUE(X(0) == 0 && physics.Bodies().GetLinearVelocity(ids[0]).GetX() == 16);
    physics.Step();
    bridge.Pull(ids, boxes.Fields());
    EXPECT_TRUE(X(0) == 0.25 && physics.Bodies().GetLinearVelocity(ids[0]).GetX() == 0);
}

TEST_F(Rollback, ACharacterComesBackWithTheBodies) {
    const JPH::Ref<JPH::CharacterVirtual> walker = MakeCharacter(physics, {3, 0, 0});
    const std::array<JPH::CharacterVirtual*, 1> characters{walker};
    walker->SetLinearVelocity({0, 0, 2});
    Update(physics, *walker);
    Save(characters);
    walker->SetLinearVelocity({0, 64, 0});
    Update(physics, *walker);
    ExpectRefusal("characters");
    EXPECT_FALSE(walker->IsSupported());

    ASSERT_TRUE(bridge.RestoreState(Saved(), characters));
    EXPECT_TRUE(walker->IsSupported() && walker->GetLinearVelocity() == JPH::Vec3(0, 0, 2));
    EXPECT_NEAR(walker->GetPosition().GetZ(), 2.0 / 64, 1e-5);
}

} // namespace
