// Usage: swarm [entities] [ticks]
#include "Swarm.h"

#include <charconv>
#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <cstring>

namespace {

bool ReadCount(const char* name, const char* text, uint64_t limit, uint64_t& count) {
    const char* const end = text + std::strlen(text);
    const auto [stop, error] = std::from_chars(text, end, count);
    if (error != std::errc() || stop != end || count == 0 || count > limit) {
        std::fprintf(stderr, "%s must be plain digits from 1 to %" PRIu64 ", not \"%s\"\n", name,
                     limit, text);
        return false;
    }
    return true;
}

std::optional<uint64_t> Simulate(uint64_t entities, uint64_t ticks) {
    swarm::World world(static_cast<size_t>(entities));
    tnx::FieldReport report;
    const auto start = std::chrono::steady_clock::now();
    for (uint64_t tick = 0; tick < ticks; ++tick) {
        report += world.Tick(tick);
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    if (report.Status != TNX_OK) {
        std::fprintf(stderr, "%s\n", tnx_status_message(report.Status));
        return std::nullopt;
    }
    std::printf("backend %-7s %8.4f ms per tick, %" PRIu64 " saturations, hash %016" PRIx64 "\n",
                tnx::IsDeterministic ? tnx_backend() : "float",
                time.count() / static_cast<double>(ticks), report.Saturations, world.Hash());
    return world.Hash();
}

} // namespace

int main(int argc, char** argv) {
    uint64_t entities = 100'000;
    uint64_t ticks = 512;
    if ((argc > 1 && !ReadCount("entities", argv[1], 50'000'000, entities)) ||
        (argc > 2 && !ReadCount("ticks", argv[2], 1'000'000'000, ticks))) {
        return 2;
    }
    std::printf("%" PRIu64 " entities, %" PRIu64 " ticks at %u Hz\n", entities, ticks,
                swarm::TickRate);
    const auto hash = Simulate(entities, ticks);
    if (!hash || !tnx::IsDeterministic) {
        return hash ? 0 : 1;
    }
    const bool agrees = tnx_set_backend("scalar") == TNX_OK && Simulate(entities, ticks) == hash;
    std::puts(agrees ? "The scalar backend reaches the same hash." : "The backends DISAGREE.");
    return agrees ? 0 : 1;
}
