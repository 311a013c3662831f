// A seeded random game that spawns, despawns, pools and pushes. However it is rolled back, it must
// give the hashes of a run that never was.
#include "Scene.h"

#include <tnx/Random.h>

using namespace tnx;

namespace {

constexpr size_t Slots = 28;
constexpr size_t Ticks = 300;

/// Gameplay's side, which a rollback copies.
struct State {
    Random Dice;
    size_t Tick = 0;
    /// Invalid for a slot without a body.
    std::array<JPH::BodyID, Slots> Ids{};
    std::array<bool, Slots> InWorld{};
    uint8_t Generation = 0;
    Boxes Bodies{Slots};
    Boxes Walker{1};
    Boxes::Planar<SimFloat, 3> Forces{std::vector<SimFloat>(Slots), std::vector<SimFloat>(Slots),
                                      std::vector<SimFloat>(Slots)};
};

class Game {
public:
    State Now;

    Game(int workers, uint64_t seed) : Now{Random(seed)}, m_Physics(workers) {
        m_Bridge.PullCharacters(m_Characters, Now.Walker.Fields());
    }

    void Tick() {
        for (int edit = 0; edit < 3; ++edit) {
            Edit(Roll(Slots));
        }
        Push();
        Boxes::Set(Now.Walker.Velocity, 0, Around(3) - SimVec3(0, 3, 0));
        m_Bridge.PushCharacters(m_Characters, Now.Walker.Fields());
        Update(m_Physics, *m_Walker);
        m_Physics.Step(Roll(4) == 0 ? 2 : 1);
        m_Bridge.PullCharacters(m_Characters, Now.Walker.Fields());
        m_Bridge.Pull(Now.Ids, Only(SomeGroups(), Fields()));
        ++Now.Tick;
    }

    /// Of the fields, and of every bit of Jolt's state.
    [[nodiscard]] uint64_t Hash() const {
        Checksum sum;
        sum.Add(Now.Bodies.Hash());
        sum.Add(Now.Walker.Hash());
        const std::string state = StateOf(m_Physics.System);
        sum.AddBytes(state.data(), state.size());
        return sum.Value();
    }

    void Save(JPH::StateRecorder& recorder) const { m_Bridge.SaveState(recorder, m_Characters); }

    /// Tries the strict form first, which must work just if no body has come or gone.
    void GoBack(JPH::StateRecorderImpl& recorder, const State& then) {
        const uint64_t before = Hash();
        recorder.Rewind();
        const bool restored = m_Bridge.RestoreState(recorder, m_Characters);
        ASSERT_EQ(restored, then.Ids == Now.Ids && then.InWorld == Now.InWorld);
        if (!restored) {
            ASSERT_EQ(Hash(), before);
            recorder.Rewind();
            const JoltRemake remake = [&](JPH::BodyID id) { return SettingsOf(id); };
            ASSERT_TRUE(m_Bridge.RollBack(recorder, m_Characters, remake))
                << m_Bridge.RestoreError();
        }
        Now = then;
    }

private:
    uint32_t Roll(size_t sides) { return static_cast<uint32_t>(Now.Dice.NextU64() % sides); }
    SimVec3 Around(SimFloat radius) { return Now.Dice.UnitVec3() * radius; }
    uint32_t SomeGroups() { return Roll(2) == 0 ? ~0U : Roll(64); }

    JoltFields<> Fields() {
        JoltFields<> fields = Now.Bodies.Fields();
        for (size_t axis = 0; axis < 3; ++axis) {
            fields.Force[axis] = fields.Torque[2 - axis] = Now.Forces[axis].data();
        }
        return fields;
    }

    /// The ID says what kind of body it is.
    [[nodiscard]] JPH::BodyCreationSettings SettingsOf(JPH::BodyID id) const {
        using Axes = JPH::EAllowedDOFs;
        using Type = JPH::EMotionType;
        JPH::BodyCreationSettings settings = m_Physics.Box({0, 0, 0});
        const uint32_t kind = (id.GetIndex() + id.GetSequenceNumber()) % 8;
        settings.mMotionType = kind == 0  ? Type::Static
                               : kind < 3 ? Type::Kinematic
                                          : Type::Dynamic;
        if (kind == 2 || kind == 3 || kind == 4) {
            settings.SetShape(Lopsided(settings.GetShape()));
        }
        if (kind == 4 || kind == 5) {
            settings.mAllowedDOFs =
                kind == 4 ? Axes::Plane2D : Axes::TranslationY | Axes::RotationY;
        }
        if (kind == 6) {
            settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
        }
        return settings;
    }

    void Spawn(size_t slot) {
        JPH::BodyID& id = Now.Ids[slot];
        if (id.IsInvalid()) {
            // Half the time it is an ID that has been used before.
            id = JPH::BodyID(static_cast<uint32_t>(slot + 1), Roll(2) == 0 ? 0 : ++Now.Generation);
            ASSERT_NE(m_Physics.Bodies().CreateBodyWithID(id, SettingsOf(id)), nullptr);
            SetRotation(Now.Bodies, slot, {});
        }
        m_Physics.Bodies().AddBody(id, JPH::EActivation::Activate);
        Now.InWorld[slot] = true;
        Boxes::Set(Now.Bodies.Position, slot, Around(2) + SimVec3(0, 2.5f, 0));
    }

    void Despawn(size_t slot) {
        m_Physics.Bodies().RemoveBody(Now.Ids[slot]);
        Now.InWorld[slot] = false;
        if (Roll(2) == 0) {
            m_Physics.Bodies().DestroyBody(std::exchange(Now.Ids[slot], {}));
        }
    }

    void Edit(size_t slot) {
        const bool dynamic = Now.InWorld[slot] && m_Physics.Bodies().GetMotionType(Now.Ids[slot]) ==
                                                      JPH::EMotionType::Dynamic;
        switch (Roll(8)) {
        case 0:
            if (Now.InWorld[slot]) {
                Despawn(slot);
            }
            break;
        case 1:
            Boxes::Set(Now.Bodies.Velocity, slot, Around(dynamic && Roll(8) == 0 ? 600 : 3));
            break;
        case 2:
            Boxes::Set(Now.Bodies.Spin, slot, Around(dynamic && Roll(8) == 0 ? 60 : 3));
            break;
        case 3:
            Now.Bodies.Position[Roll(3)][slot] += 0.05f;
            break;
        case 4:
            SetRotation(Now.Bodies, slot, SimQuat::FromAxisAngle(Around(1), 1_deg * Roll(50)));
            break;
        case 5:
            Boxes::Set(Now.Forces, slot, Around(Roll(2) * 5000));
            break;
        default:
            if (!Now.InWorld[slot]) {
                Spawn(slot);
            }
        }
    }

    /// Pushes some groups of some bodies, and checks the report against Jolt's own getters.
    void Push() {
        std::array<uint32_t, Slots> flags{};
        std::ranges::generate(flags, [&] { return Roll(8); });
        const TnxMask mask{flags.data(), ~0U};
        JoltFields<> fields = Only(SomeGroups(), Fields());
        fields.Mask = &mask;
        const bool teleports = Roll(8) == 0;
        const JoltReport report =
            teleports ? m_Bridge.Teleport(Now.Ids, fields) : m_Bridge.Push(Now.Ids, fields);
        const bool forces =
            !teleports && (fields.Force[0] != nullptr || fields.Torque[0] != nullptr);
        JoltReport expected;
        for (size_t slot = 0; slot < Slots; ++slot) {
            if (flags[slot] == 0 || Now.Ids[slot].IsInvalid()) {
                expected.Missing += flags[slot] != 0 ? 1U : 0U;
                continue;
            }
            const JPH::EMotionType type = m_Physics.Bodies().GetMotionType(Now.Ids[slot]);
            const bool travels =
                !teleports && Now.InWorld[slot] && type == JPH::EMotionType::Kinematic;
            const bool forceIsLost =
                forces && (!Now.InWorld[slot] || type != JPH::EMotionType::Dynamic) &&
                std::ranges::any_of(Now.Forces, [&](auto& axis) { return axis[slot] != 0; });
            const bool arrived =
                travels || ReadsBack(m_Physics.Bodies(), Now.Ids[slot], fields, slot);
            expected.Refused += forceIsLost || !arrived ? 1U : 0U;
        }
        EXPECT_EQ(report.Missing, expected.Missing) << "tick " << Now.Tick;
        EXPECT_EQ(report.Refused, expected.Refused) << "tick " << Now.Tick;
    }

    Physics m_Physics;
    JoltBridge m_Bridge{m_Physics.System};
    JPH::Ref<JPH::CharacterVirtual> m_Walker = MakeCharacter(m_Physics, {1, 0, 1});
    std::array<JPH::CharacterVirtual*, 1> m_Characters{m_Walker};
};

/// `hashes[t]` is the hash after t ticks.
void RunAndCompare(Game& game, size_t ticks, const std::vector<uint64_t>& hashes) {
    for (size_t run = 0; run < ticks && game.Now.Tick < Ticks; ++run) {
        game.Tick();
        ASSERT_EQ(game.Hash(), hashes[game.Now.Tick]) << "tick " << game.Now.Tick;
    }
}

using Replay = Scene;

TEST_F(Replay, EveryReplayGivesTheFirstRunsHashes) {
    for (uint64_t seed = 1; seed <= 4; ++seed) {
        Game straight(1, seed);
        std::vector<uint64_t> hashes{straight.Hash()};
        while (straight.Now.Tick < Ticks) {
            straight.Tick();
            hashes.push_back(straight.Hash());
        }
        for (const int workers : {1, 4}) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", workers " << workers);
            Game game(workers, seed);
            Random network(seed + 100);
            while (game.Now.Tick < Ticks && !HasFailure()) {
                JPH::StateRecorderImpl recorder;
                game.Save(recorder);
                const State then = game.Now;
                RunAndCompare(game, 1 + network.NextU64() % 8, hashes);

                // A future that was guessed wrongly must leave no trace.
                game.GoBack(recorder, then);
                game.Now.Dice = Random(network.NextU64());
                for (uint64_t left = network.NextU64() % 12; left > 0; --left) {
                    game.Tick();
                }
                game.GoBack(recorder, then);
                RunAndCompare(game, 1 + network.NextU64() % 20, hashes);

                // Nor may anything be missing for another physics system, as a late joiner has.
                straight.GoBack(recorder, then);
                RunAndCompare(straight, 4, hashes);
            }
        }
    }
}

} // namespace
