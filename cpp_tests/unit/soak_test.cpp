// The example over a long time.
#include "../../examples/swarm/Swarm.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

namespace {

long PeakKilobytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

TEST(Soak, AMillionTicksAgreeOnTwoBackendsInFlatMemory) {
    const char* const best = tnx_backend();
    std::vector<uint64_t> hashes;
    for (const char* backend : {"scalar", best}) {
        ASSERT_EQ(tnx_set_backend(backend), TNX_OK);
        swarm::World world(37);
        tnx::FieldReport report = world.Tick(0);
        const long before = PeakKilobytes();
        for (uint64_t tick = 1; tick < 1'000'000; ++tick) {
            report += world.Tick(tick);
        }
        EXPECT_LE(PeakKilobytes() - before, 256);
        EXPECT_EQ(report.Saturations, 0U);
        EXPECT_EQ(report.Status, TNX_OK);
        hashes.push_back(world.Hash());
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

} // namespace
