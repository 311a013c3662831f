// A lockstep battle of 20,000 units. A spectator gets only the units that changed, and the last two
// seconds are rolled back and played again, one unit at a time.
#include "Search.h"

#include <cinttypes>
#include <cstdio>

using namespace rts;

namespace {

/// What a spectator knows of a unit.
struct Seen {
    SimVec2 Position;
    Angle Heading;
    int32_t Health = 0;

    static Seen Of(const Chunk& chunk, size_t slot) {
        return {{chunk.X[slot], chunk.Y[slot]}, chunk.Heading[slot], chunk.Health[slot]};
    }
    friend bool operator==(const Seen&, const Seen&) = default;
};

} // namespace

int main() {
    constexpr uint64_t ticks = uint64_t{20} * TickRate;
    constexpr uint64_t saved = ticks - uint64_t{2} * TickRate;
    Battle battle;
    Battle snapshot;
    Search search;
    std::vector<Seen> spectator(UnitCount);
    size_t sent = 0;
    for (uint64_t tick = 0; tick < ticks; ++tick) {
        if (tick == saved) {
            snapshot = battle;
        }
        battle.Tick(tick, search);
        battle.Replicate([&](size_t unit, const Chunk& chunk, size_t slot) {
            spectator[unit] = Seen::Of(chunk, slot);
            ++sent;
        });
    }
    std::printf("survivors: %zu red, %zu blue; hash %016" PRIx64 "\n", battle.Survivors(false),
                battle.Survivors(true), battle.Hash());

    bool seesAll = true;
    for (size_t unit = 0; unit < UnitCount; ++unit) {
        seesAll &= spectator[unit] == Seen::Of(battle.Chunks()[unit / ChunkSize], unit % ChunkSize);
    }
    std::printf("the spectator %s, with %zu%% of the units sent on each tick\n",
                seesAll ? "sees the same" : "SEES OTHERWISE",
                sent * 100 / static_cast<size_t>(ticks * UnitCount));

    for (uint64_t tick = saved; tick < ticks; ++tick) {
        snapshot.Tick<FieldWidth::Scalar>(tick, search);
        snapshot.Replicate([](size_t /*unit*/, const Chunk& /*chunk*/, size_t /*slot*/) {});
    }
    const bool repeats = snapshot.Hash() == battle.Hash();
    std::printf("the replay %s\n", repeats ? "reaches the same hash" : "DIFFERS");

    const TnxStatus status = TakeFieldError();
    std::printf("%" PRIu64 " saturations, %s\n", Saturations(), tnx_status_message(status));
    // Float code need not give the same bits at two widths.
    return seesAll && (repeats || !IsDeterministic) && status == TNX_OK && Saturations() == 0 ? 0
                                                                                              : 1;
}
