// The example's crates on their own. Their hash is the oldest that is pinned for the bridge.
#include "Crates.h"

#include <cinttypes>
#include <cstdio>

int main() {
    const JoltRuntime runtime;
    Physics physics(1);
    tnx::JoltBridge bridge(physics.System, Cell);
    const std::vector<JPH::BodyID> ids = AddCrates(physics);
    Boxes crates(CrateCount);
    bridge.Pull(ids, crates.Fields(Cell));
    for (uint64_t tick = 0; tick < 1024; ++tick) {
        Attract(crates, tick);
        if (tick % TicksPerStep == TicksPerStep - 1) {
            bridge.Push(ids, crates.Fields(Cell));
            physics.Step();
            bridge.Pull(ids, crates.Fields(Cell));
        }
    }
    std::printf("hash %016" PRIx64 "\n", crates.Hash());
}
