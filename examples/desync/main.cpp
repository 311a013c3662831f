// Two peers simulate the same world, but one makes a one-unit error. They find the tick by
// comparing a checksum, the block by comparing block checksums, and the entity by sending that
// block alone.
#include <tnx/Checksum.h>
#include <tnx/FieldProxy.h>
#include <tnx/Handshake.h>
#include <tnx/Random.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

using namespace tnx;

namespace {

constexpr size_t Entities = 20'000;
constexpr size_t BlockLength = 500;
constexpr std::array FieldNames{"pos_x", "vel_x"};

struct Peer {
    std::array<std::vector<SimFloat>, FieldNames.size()> Fields;

    Peer() {
        Random random(42);
        for (auto& field : Fields) {
            field.resize(Entities);
            random.Fill(field.data(), -10, 10, Entities);
        }
    }

    void Tick(SimStep dt) {
        ForEachBlock(Entities,
                     [&](auto block) { Advance(block(Fields[0]), block(Fields[1]), 0.2f, dt); });
    }

    [[nodiscard]] uint64_t Hash() const {
        Checksum sum;
        std::ranges::for_each(Fields, [&](const auto& field) { sum.Add(field); });
        return sum.Value();
    }

    [[nodiscard]] std::vector<uint64_t> BlockHashes(size_t field) const {
        std::vector<uint64_t> hashes(Entities / BlockLength);
        return BlockChecksums(hashes, Fields[field].data(), BlockLength, Entities) == TNX_OK
                   ? hashes
                   : std::vector<uint64_t>();
    }
};

/// Our own state, with the blocks in which theirs differs replaced by theirs.
Peer FetchDifferingBlocks(const Peer& us, const Peer& them) {
    Peer patched = us;
    for (size_t field = 0; field < FieldNames.size(); ++field) {
        const std::vector<uint64_t> ours = us.BlockHashes(field);
        const std::vector<uint64_t> theirs = them.BlockHashes(field);
        for (size_t block = 0; block < ours.size(); ++block) {
            if (ours[block] != theirs[block]) {
                std::printf("fetching block %zu of %s\n", block, FieldNames[field]);
                std::copy_n(&them.Fields[field][block * BlockLength], BlockLength,
                            &patched.Fields[field][block * BlockLength]);
            }
        }
    }
    return patched;
}

} // namespace

int main() {
    if (const TnxStatus status = CheckHandshake(MakeHandshake(), MakeHandshake());
        status != TNX_OK) {
        std::printf("no match: %s\n", tnx_status_message(status));
        return 1;
    }
    Peer us;
    Peer them;
    for (unsigned tick = 0; tick < 512; ++tick) {
        us.Tick(SimStep(512, tick));
        them.Tick(SimStep(512, tick));
        if (tick == 300) {
            them.Fields[1][7777] += 0.0001f;
        }
        if (us.Hash() != them.Hash()) {
            const Peer theirs = FetchDifferingBlocks(us, them);
            const auto pair = [&](size_t i) {
                return FieldPair(FieldNames[i], us.Fields[i].data(), theirs.Fields[i].data(),
                                 Entities);
            };
            std::printf("tick %u: %s\n", tick,
                        FindDesync(std::array{pair(0), pair(1)}).Description.c_str());
            return 0;
        }
    }
    return 1;
}
