// The shared library as a plug-in: loaded afresh, used from many threads at once, and unloaded.
#include <tnx/tnx_fixed.h>

#include <dlfcn.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <latch>
#include <thread>
#include <vector>

namespace {

#define SYMBOL(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))

TEST(Loading, FirstCallsRaceAndTheLibraryReallyUnloads) {
    constexpr int threadCount = 8;
    for (int round = 0; round < 20; ++round) {
        void* const library = dlopen(LIBRARY_PATH, RTLD_NOW | RTLD_LOCAL);
        ASSERT_NE(library, nullptr) << dlerror();
        const auto mul = SYMBOL(tnx_field_mul);
        const auto saturations = SYMBOL(tnx_saturations);
        std::latch start(threadCount);
        const auto work = [&](int32_t seed) {
            std::vector<int32_t> a(100, 20'000 * seed);
            a[0] = INT32_MAX;
            start.arrive_and_wait();
            EXPECT_EQ(mul(a.data(), a.data(), a.data(), a.size(), nullptr), TNX_OK);
            EXPECT_EQ(a[99], 40'000 * seed * seed);
            EXPECT_EQ(saturations(), 1U);
        };
        std::vector<std::thread> threads;
        for (int32_t seed = 1; seed < threadCount; ++seed) {
            threads.emplace_back(work, seed);
        }
        work(threadCount);
        std::ranges::for_each(threads, &std::thread::join);
        ASSERT_EQ(dlclose(library), 0);
        ASSERT_EQ(dlopen(LIBRARY_PATH, RTLD_NOW | RTLD_NOLOAD), nullptr);
    }
}

} // namespace
