// A pile of crates that a magnet pulls on, in a cell 40 million km out.
#pragma once

#include "Physics.h"

#include <tnx/FieldProxy.h>
#include <tnx/Random.h>

inline constexpr uint32_t TickRate = 512;
inline constexpr uint64_t TicksPerStep = TickRate / Physics::Rate;
inline constexpr size_t CrateCount = 1024;
inline constexpr tnx::WorldVec Cell{40'000'000 * tnx::CellSize, 0, -7 * tnx::CellSize};

inline std::vector<JPH::BodyID> AddCrates(Physics& physics) {
    using namespace tnx;
    Random random(7);
    std::vector<JPH::BodyID> ids;
    for (size_t i = 0; i < CrateCount; ++i) {
        const SimVec3 slot(i % 16, i / 256, i / 16 % 16);
        const SimVec3 position = slot * 1.5f + SimVec3(-12, 2, -12) + random.UnitVec3() * 0.2f;
        ids.push_back(physics.AddBox(ToJoltPosition(position)));
    }
    return ids;
}

/// One tick of the magnet at the centre, which is on for every other quarter of a second.
inline void Attract(Boxes& crates, uint64_t tick) {
    using namespace tnx;
    const SimFloat strength(tick / 128 % 2 == 0 ? 4 : 0);
    const SimStep dt(TickRate, tick);
    ForEachBlock(CrateCount, [&](auto block) {
        for (const size_t axis : {0U, 2U}) {
            block(crates.Velocity[axis]) -=
                Clamp(block(crates.Position[axis]), -1, 1) * strength * dt;
        }
    });
}
