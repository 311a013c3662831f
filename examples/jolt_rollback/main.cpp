// Gameplay at 512 Hz over Jolt at 64 Hz, in a cell 40 million km out, with a rollback.
#include "Physics.h"

#include <tnx/FieldProxy.h>
#include <tnx/Random.h>

#include <Jolt/Physics/StateRecorderImpl.h>

#include <cinttypes>
#include <cstdio>

using namespace tnx;

namespace {

constexpr uint32_t TickRate = 512;
constexpr uint64_t TicksPerStep = TickRate / Physics::Rate;
constexpr size_t BoxCount = 1024;
constexpr WorldVec Cell{40'000'000 * CellSize, 0, -7 * CellSize};

/// A player's input for one tick: how hard a magnet at the centre pulls.
using Inputs = SimFloat (*)(uint64_t tick);

class Game {
public:
    explicit Game(int workers) : m_Physics(workers), m_Bridge(m_Physics.System, Cell) {
        Random random(7);
        for (size_t i = 0; i < BoxCount; ++i) {
            const SimVec3 slot(i % 16, i / 256, i / 16 % 16);
            const SimVec3 position = slot * 1.5f + SimVec3(-12, 2, -12) + random.UnitVec3() * 0.2f;
            m_Ids.push_back(m_Physics.AddBox(ToJoltPosition(position)));
        }
        m_Bridge.Pull(m_Ids, m_Boxes.Fields(Cell));
    }

    uint64_t RunTo(uint64_t end, Inputs inputs) {
        for (; m_Tick < end; ++m_Tick) {
            const SimStep dt(TickRate, m_Tick);
            ForEachBlock(BoxCount, [&](auto block) {
                for (const size_t axis : {0U, 2U}) {
                    block(m_Boxes.Velocity[axis]) -=
                        Clamp(block(m_Boxes.Position[axis]), -1, 1) * inputs(m_Tick) * dt;
                }
            });
            if (m_Tick % TicksPerStep == TicksPerStep - 1) {
                m_Bridge.Push(m_Ids, m_Boxes.Fields(Cell));
                m_Physics.Step();
                m_Bridge.Pull(m_Ids, m_Boxes.Fields(Cell));
            }
        }
        return m_Boxes.Hash();
    }

    void Save() {
        m_SavedPhysics.Clear();
        m_Bridge.SaveState(m_SavedPhysics);
        m_SavedBoxes = m_Boxes;
        m_SavedTick = m_Tick;
    }

    bool Restore() {
        m_Boxes = m_SavedBoxes;
        m_Tick = m_SavedTick;
        m_SavedPhysics.Rewind();
        return m_Bridge.RestoreState(m_SavedPhysics);
    }

private:
    Physics m_Physics;
    JoltBridge m_Bridge;
    std::vector<JPH::BodyID> m_Ids;
    Boxes m_Boxes{BoxCount};
    uint64_t m_Tick = 0;

    JPH::StateRecorderImpl m_SavedPhysics;
    Boxes m_SavedBoxes{0};
    uint64_t m_SavedTick = 0;
};

uint64_t Show(const char* what, uint64_t hash) {
    std::printf("%-28s %016" PRIx64 "\n", what, hash);
    return hash;
}

} // namespace

int main() {
    const JoltRuntime runtime;
    const Inputs played = [](uint64_t tick) { return SimFloat(tick / 128 % 2 == 0 ? 4 : 0); };
    const Inputs corrected = [](uint64_t tick) {
        return SimFloat(tick / 128 % 2 == 0 && tick != 800 ? 4 : 0);
    };
    constexpr uint64_t saveAt = 515; // between two physics steps
    constexpr uint64_t end = 1024;

    Game game(1);
    game.RunTo(saveAt, played);
    game.Save();
    const uint64_t hash = Show("1 worker", game.RunTo(end, played));
    bool passed =
        game.Restore() && Show("rolled back and replayed", game.RunTo(end, played)) == hash;
    passed = game.Restore() && Show("with one input changed", game.RunTo(end, corrected)) != hash &&
             passed;
    passed = Show("4 workers", Game(4).RunTo(end, played)) == hash && passed;
    passed = Saturations() == 0 && TakeFieldError() == TNX_OK && passed;
    std::puts(passed ? "The replay and the workers agree, and the input matters." : "FAILED");
    return passed ? 0 : 1;
}
