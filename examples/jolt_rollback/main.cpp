// Gameplay at 512 Hz over Jolt at 64 Hz, with pooled projectiles, a moving platform and a rollback.
#include "Crates.h"

#include <Jolt/Physics/StateRecorderImpl.h>

#include <cinttypes>
#include <cstdio>

using namespace tnx;

namespace {

constexpr size_t PoolSize = 8;
constexpr uint32_t ShotLifetime = 200;

/// A player's input for one tick: whether the trigger is pulled.
using Inputs = bool (*)(uint64_t tick);

/// All that gameplay knows. A rollback copies it whole.
struct State {
    uint64_t Tick = 0;
    Boxes Crates{CrateCount};
    /// The platform, and then its rider.
    Boxes Ferry{2};
    Boxes Shots{PoolSize};
    /// 0 for a projectile that waits in the pool.
    std::array<uint32_t, PoolSize> TicksLeft{};
};

class Game {
public:
    explicit Game(int workers)
        : m_Physics(workers), m_Bridge(m_Physics.System, Cell), m_Crates(AddCrates(m_Physics)),
          m_Ferry{m_Physics.AddPlatform({30, 2, 0}), m_Physics.AddBox({30, 2.75F, 0})} {
        // The pool's bodies are made once, and only enter the world while they fly.
        JPH::BodyCreationSettings shot = m_Physics.Box({0, 0, 0});
        shot.mMotionQuality = JPH::EMotionQuality::LinearCast;
        for (JPH::BodyID& id : m_Shots) {
            id = m_Physics.Bodies().CreateBody(shot)->GetID();
        }
        Pull();
    }

    uint64_t RunTo(uint64_t end, Inputs inputs) {
        for (; m_State.Tick < end; ++m_State.Tick) {
            Attract(m_State.Crates, m_State.Tick);
            m_State.Ferry.Position[0][0] += SimFloat(1) * SimStep(TickRate, m_State.Tick);
            AgeShots();
            if (inputs(m_State.Tick)) {
                Fire();
            }
            if (m_State.Tick % TicksPerStep == TicksPerStep - 1) {
                Push();
                m_Physics.Step();
                Pull();
            }
        }
        Checksum sum;
        for (const Boxes* boxes : {&m_State.Crates, &m_State.Ferry, &m_State.Shots}) {
            sum.Add(boxes->Hash());
        }
        return sum.Value();
    }

    void Save() {
        m_SavedPhysics.Clear();
        m_Bridge.SaveState(m_SavedPhysics);
        m_Saved = m_State;
    }

    /// The bridge puts back into the pool what has been fired since, and takes out what has
    /// expired.
    bool RollBack() {
        m_SavedPhysics.Rewind();
        if (!m_Bridge.RollBack(m_SavedPhysics)) {
            std::puts(m_Bridge.RestoreError().c_str());
            return false;
        }
        m_State = m_Saved;
        return true;
    }

    [[nodiscard]] SimFloat RiderTravel() const { return m_State.Ferry.Position[0][1] - 30; }

private:
    void Fire() {
        const auto waiting = std::ranges::find(m_State.TicksLeft, 0U);
        if (waiting == m_State.TicksLeft.end()) {
            return;
        }
        const auto i = static_cast<size_t>(waiting - m_State.TicksLeft.begin());
        *waiting = ShotLifetime;
        m_Physics.Bodies().AddBody(m_Shots[i], JPH::EActivation::Activate);
        Boxes::Set(m_State.Shots.Position, i, SimVec3(-25, 2, SimFloat(i) - 4));
        Boxes::Set(m_State.Shots.Velocity, i, SimVec3(100, 0, 0));
        Boxes::Set(m_State.Shots.Spin, i, SimVec3());
    }

    void AgeShots() {
        for (size_t i = 0; i < PoolSize; ++i) {
            uint32_t& left = m_State.TicksLeft[i];
            if (left == 1) {
                m_Physics.Bodies().RemoveBody(m_Shots[i]);
            }
            left -= left > 0 ? 1 : 0;
        }
    }

    void Push() {
        m_Bridge.Push(m_Crates, m_State.Crates.Fields(Cell));
        m_Bridge.Push(m_Ferry, m_State.Ferry.Fields(Cell));
        m_Bridge.Push(m_Shots, m_State.Shots.Fields(Cell));
    }

    void Pull() {
        m_Bridge.Pull(m_Crates, m_State.Crates.Fields(Cell));
        m_Bridge.Pull(m_Ferry, m_State.Ferry.Fields(Cell));
        m_Bridge.Pull(m_Shots, m_State.Shots.Fields(Cell));
    }

    Physics m_Physics;
    JoltBridge m_Bridge;
    std::vector<JPH::BodyID> m_Crates;
    std::array<JPH::BodyID, 2> m_Ferry;
    std::array<JPH::BodyID, PoolSize> m_Shots;
    State m_State;

    JPH::StateRecorderImpl m_SavedPhysics;
    State m_Saved;
};

uint64_t Show(const char* what, uint64_t hash) {
    std::printf("%-28s %016" PRIx64 "\n", what, hash);
    return hash;
}

} // namespace

int main() {
    const JoltRuntime runtime;
    const Inputs played = [](uint64_t tick) { return tick % 50 == 0; };
    const Inputs corrected = [](uint64_t tick) { return tick % 50 == 0 && tick != 800; };
    constexpr uint64_t saveAt = 515; // between two physics steps, with four shots in the air
    constexpr uint64_t end = 1024;

    Game game(1);
    game.RunTo(saveAt, played);
    game.Save();
    const uint64_t hash = Show("1 worker", game.RunTo(end, played));
    std::printf("The platform went 2 m, and its rider %.2f m.\n", game.RiderTravel().ToDouble());
    bool passed = game.RiderTravel() > 1.5f;
    passed =
        game.RollBack() && Show("with one shot less", game.RunTo(end, corrected)) != hash && passed;
    passed = game.RollBack() && Show("rolled back and replayed", game.RunTo(end, played)) == hash &&
             passed;
    passed = Show("4 workers", Game(4).RunTo(end, played)) == hash && passed;
    passed = Saturations() == 0 && TakeFieldError() == TNX_OK && passed;
    std::puts(passed ? "The replay and the workers agree, and the input matters." : "FAILED");
    return passed ? 0 : 1;
}
