// Hosts that change the float environment or race on the library.
#include "Calls.h"

#include <atomic>
#include <cfenv>
#include <map>
#include <thread>
#include <vector>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace {

constexpr int RoundingModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

/// Sets a rounding mode, flush-to-zero, and the traps of Jolt's worker threads, until destroyed.
class HostileFloats {
public:
    HostileFloats(int rounding, bool flush) {
        std::fegetenv(&m_Saved);
        std::feclearexcept(FE_ALL_EXCEPT);
        std::fesetround(rounding);
        feenableexcept(Trapped);
#if defined(__x86_64__)
        _mm_setcsr(_mm_getcsr() | (flush ? 0x8040U : 0));
#elif defined(__aarch64__)
        __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | (flush ? 1U << 24 : 0));
#endif
    }
    HostileFloats(const HostileFloats&) = delete;
    HostileFloats& operator=(const HostileFloats&) = delete;
    ~HostileFloats() {
        // Many Arm CPUs cannot trap, but they still raise the flags.
        const int raised = std::fetestexcept(Trapped);
        std::fesetenv(&m_Saved);
        EXPECT_EQ(raised, 0);
    }

private:
    static constexpr int Trapped = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    std::fenv_t m_Saved{};
};

/// The digest of each operation whose result is not a float.
std::map<std::string_view, uint64_t> FixedPointDigests() {
    std::map<std::string_view, uint64_t> digests;
    for (uint32_t i = 0; tnx_conformance_name(i) != nullptr; ++i) {
        const std::string_view name = tnx_conformance_name(i);
        const auto has = [&](const char* part) {
            return name.find(part) != std::string_view::npos;
        };
        if (!has("upload") && !has("render") &&
            !(has("_to_") && (has("float") || has("double") || has("meters")))) {
            tnx_conformance_digest(i, &digests[name]);
        }
    }
    return digests;
}

TEST(Hostile, NoFloatSettingMovesAResultOrFiresATrap) {
    const auto expected = FixedPointDigests();
    const uint64_t fingerprint = tnx_handshake_new(true).fingerprint;
    OnEachBackend([&] {
        for (const int rounding : RoundingModes) {
            const HostileFloats hostile(rounding,
                                        rounding == FE_TONEAREST || rounding == FE_UPWARD);
            EXPECT_EQ(FixedPointDigests(), expected) << rounding;
            EXPECT_EQ(tnx_handshake_new(true).fingerprint, fingerprint);
        }
    });
}

/// Single precision is furthest off for long operands whose quotient is large and nearly whole.
void ExpectExactQuotients(decltype(tnx_field_div)* divide, int64_t scale, int64_t largest) {
    std::vector<int32_t> a;
    std::vector<int32_t> b;
    std::vector<int32_t> expected;
    const int64_t longest = (INT32_MAX - 1'000) * scale / largest;
    for (int64_t i = 0; i < 60'000; ++i) {
        const int64_t divisor = longest - i * 7'919 % (longest - 100);
        const int64_t dividend = (largest - 1 - i % 4'999) * divisor / scale + i % 2;
        if (dividend * scale / divisor < largest) {
            a.push_back(static_cast<int32_t>(dividend));
            b.push_back(static_cast<int32_t>(-divisor));
            expected.push_back(static_cast<int32_t>(dividend * scale / -divisor));
        }
    }
    for (const int rounding : RoundingModes) {
        std::vector<int32_t> out(a.size());
        const HostileFloats hostile(rounding, true);
        EXPECT_EQ(divide(out.data(), a.data(), b.data(), out.size(), nullptr), TNX_OK);
        EXPECT_TRUE(out == expected) << scale << " in mode " << rounding;
    }
}

TEST(Hostile, QuotientsAreExactInEveryRoundingMode) {
    OnEachBackend([] {
        ExpectExactQuotients(tnx_field_div, 10'000, 1'280'000);
        ExpectExactQuotients(tnx_field_div_unit, 1 << 20, 1 << 20);
    });
}

void ExpectExactRoots() {
    // The estimate is nearest to being two off where the root is largest.
    std::vector<int32_t> inputs;
    for (int64_t root = 4'634'095; root > 0; root -= root > 4'000'000 ? 1 : 1 + root / 2000) {
        inputs.insert(inputs.end(), {static_cast<int32_t>(root * root / 10'000),
                                     static_cast<int32_t>((root * root + 9999) / 10'000)});
    }
    std::vector<int32_t> roots(inputs.size());
    std::vector<int32_t> inverses(inputs.size());
    for (const int rounding : {FE_UPWARD, FE_DOWNWARD}) {
        const HostileFloats hostile(rounding, false);
        tnx_field_sqrt(roots.data(), inputs.data(), inputs.size(), nullptr);
        tnx_field_rsqrt(inverses.data(), inputs.data(), inputs.size(), nullptr);
        const auto isFloorRoot = [](int64_t root, int64_t n, int64_t d) {
            return root * root * d <= n && (root + 1) * (root + 1) * d > n;
        };
        for (size_t i = 0; i < inputs.size(); ++i) {
            ASSERT_TRUE(isFloorRoot(roots[i], int64_t{inputs[i]} * 10'000, 1)) << inputs[i];
            ASSERT_TRUE(inputs[i] == 0 || isFloorRoot(inverses[i], 1'000'000'000'000, inputs[i]))
                << inputs[i];
        }
    }
}

TEST(Hostile, RootsAreExactNextToEverySquareInEveryRoundingMode) {
    OnEachBackend(ExpectExactRoots);
}

TEST(Hostile, EdgeValuesAndSignallingNansFireNoTrap) {
    Caller caller;
    OnEachBackend([&] {
        const HostileFloats hostile(FE_TONEAREST, false);
        ForEachExport([&](std::string_view name, auto function) {
            for (size_t count = 0; count < (IsSuite(name) ? 0 : 70); ++count) {
                caller.Call(name, function, {count});
            }
        });
    });
}

TEST(Hostile, TheBackendMaySwitchDuringCalls) {
    const uint64_t expected = tnx_handshake_new(true).fingerprint;
    const char* const best = tnx_backend();
    std::atomic<bool> done = false;
    std::thread switcher([&] {
        while (!done) {
            for (const char* backend : {"scalar", "avx2", "avx512", best}) {
                tnx_set_backend(backend);
            }
        }
    });
    for (int round = 0; round < 30; ++round) {
        EXPECT_EQ(tnx_handshake_new(true).fingerprint, expected);
    }
    done = true;
    switcher.join();
}

} // namespace
