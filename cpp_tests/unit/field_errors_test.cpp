// A bad field statement writes nothing, and cannot be missed, at every width.
#include "Support.h"

#include <tnx/FieldProxy.h>

#include <ucontext.h>

#include <thread>
#include <vector>

using namespace tnx;

namespace {

using Numbers = std::vector<SimFloat>;
using Wide = FieldProxy<SimFloat, FieldWidth::Wide>;
using Masked = FieldProxy<SimFloat, FieldWidth::WideMask>;

Wide All(Numbers& numbers) { return {numbers.data(), numbers.size()}; }

const SimStep OneOf512(512, 0);

TEST(FieldErrors, ABadStatementWritesNothingAndLeavesAnError) {
    Numbers a(3000, 1);
    Numbers b(2999, 1);
    const std::vector<uint32_t> flags(3000, 1);
    const auto fails = [&](TnxStatus expected, auto statement) {
        ResetSaturations();
        statement();
        EXPECT_EQ(Saturations() > 0, expected != TNX_OK);
        EXPECT_EQ(TakeFieldError(), expected);
        EXPECT_EQ(TakeFieldError(), TNX_OK);
        EXPECT_EQ(a, Numbers(3000, 1));
    };
    fails(TNX_ERROR_LENGTH_MISMATCH, [&] { All(a) += All(a) * 2 + Sqrt(All(b)); });
    fails(TNX_ERROR_LENGTH_MISMATCH, [&] { Advance(All(a), All(b), 1, OneOf512); });
    fails(TNX_ERROR_OVERLAP, [&] { Advance(All(a), All(a), 1, OneOf512); });
    fails(TNX_ERROR_OVERLAP, [&] { Wide(a.data(), 1500) = Wide(&a[1499], 1500) * 2; });
    fails(TNX_ERROR_NULL_POINTER, [&] { All(a) += Wide(nullptr, 3000); });
    fails(TNX_ERROR_NULL_POINTER, [&] { Masked(a.data(), 3000, {nullptr, 1}) = 2; });
    fails(TNX_ERROR_TOO_LONG, [&] { Wide(a.data(), SIZE_MAX / 2) = 2; });
    fails(TNX_ERROR_ZERO_RATE, [&] { All(a) += All(a) * SimStep(0, 0); });
    fails(TNX_ERROR_MASK_MISMATCH, [&] {
        Masked(a.data(), 9, {flags.data(), 1}) += Masked(b.data(), 9, {flags.data(), 3});
    });
    fails(TNX_ERROR_RUN_TOO_LONG, [&] {
        const Local<SimFloat, FieldWidth::Wide> t = All(a) * 2;
        All(a) = t;
    });
    fails(TNX_ERROR_LENGTH_MISMATCH,
          [&] { ForEachBlock({2000, 3000}, [&](auto block) { block(a) += block(b); }); });
    fails(TNX_OK, [&] { Wide(nullptr, 0) += Wide(nullptr, 0); });
}

/// Expects `update(block, field)` to fail alike at every width.
template <class Update> void ExpectEveryWidthToFail(TnxStatus expected, Update update) {
    const std::vector<uint32_t> flags(3, 1);
    Numbers field(3, 1);
    const auto each = [&](auto block) { update(block, block(field)); };
    for (const FieldReport report :
         {ForEachBlock<FieldWidth::Scalar>(3, each), ForEachBlock(3, each),
          ForEachBlock(3, TnxMask{flags.data(), 1}, each)}) {
        EXPECT_EQ(report.Status, expected);
        EXPECT_GT(report.Saturations, 0U);
    }
    EXPECT_EQ(TakeFieldError(), expected);
    EXPECT_EQ(field, Numbers(3, 1));
}

#define FAILS(status, ...)                                                                         \
    ExpectEveryWidthToFail(status, [&]([[maybe_unused]] auto block, auto a) {                      \
        [[maybe_unused]] constexpr FieldWidth W = decltype(block)::Width;                          \
        __VA_ARGS__;                                                                               \
    })

TEST(FieldErrors, OneEntityIsCheckedAsARunIs) {
    SimFloat* const null = nullptr;
    Numbers empty;
    const SimStep never(0, 0);
    FAILS(TNX_ERROR_NULL_POINTER, a += block(null));
    FAILS(TNX_ERROR_NULL_POINTER, block(null) = a);
    FAILS(TNX_ERROR_NULL_POINTER, const Local<SimFloat, W> t = block(null) * 2; a = t);
    FAILS(TNX_ERROR_NULL_POINTER, a = Length(FieldVec3{a, a, block(null)}));
    FAILS(TNX_ERROR_NULL_POINTER, Advance(a, block(null), 1, OneOf512));
    FAILS(TNX_ERROR_NULL_POINTER, EXPECT_FALSE(Largest(block(null))); (void)a);
    FAILS(TNX_ERROR_ZERO_RATE, a += a * never);
    FAILS(TNX_ERROR_ZERO_RATE, a -= 9.81f * never);
    FAILS(TNX_ERROR_ZERO_RATE, a *= 1 - 0.1f * never);
    FAILS(TNX_ERROR_LENGTH_MISMATCH, a += block(empty));
    FAILS(TNX_ERROR_LENGTH_MISMATCH, block(empty) = 5; a = block(empty));
    FAILS(TNX_ERROR_OVERLAP, Advance(a, a, 1, OneOf512));

    const FieldProxy<SimFloat, FieldWidth::Scalar> missing(null);
    EXPECT_EQ(missing.Value() + SimFloat(missing + 1), SimFloat());
    EXPECT_EQ(TakeFieldError(), TNX_ERROR_NULL_POINTER);
}

TEST(FieldErrors, TheInlineCheckPassesOnlyWhatTheLibraryDoes) {
    Values values;
    alignas(4) static char memory[400];
    int passed = 0;
    for (int round = 0; round < 20'000; ++round) {
        const auto place = [&] {
            const size_t offset = values.Bits() % 24 * 12 + (values.Bits() % 50 == 0 ? 1 : 0);
            return values.Bits() % 50 == 0 ? nullptr : reinterpret_cast<int32_t*>(memory + offset);
        };
        int32_t* const arrays[] = {place(), place(), place(), place()};
        const TnxMask flags = MaskOf(place(), 1);
        const TnxMask* const mask = round % 2 == 0 ? &flags : nullptr;
        const size_t count = 1 + values.Bits() % 8;
        const bool one = detail::IsPlainlySound<1, 4>(arrays, count, mask);
        const bool two = detail::IsPlainlySound<2, 4>(arrays, count, mask);
        ASSERT_EQ(one, tnx_field_check(arrays, 1, 4, count, mask) == TNX_OK);
        ASSERT_EQ(two, tnx_field_check(arrays, 2, 4, count, mask) == TNX_OK);
        passed += two ? 1 : 0;
    }
    EXPECT_TRUE(passed > 2000 && passed < 18'000) << passed;
}

TEST(FieldErrors, AReportSurvivesAReset) {
    std::vector<Fixed32> large(3, 200000_fx);
    tnx_on_saturation(5);
    const FieldReport report = ForEachBlock(
        3,
        [&](auto block) {
            block(large) *= 2;
            ResetSaturations();
        },
        1);
    EXPECT_EQ(std::pair(report.Saturations, report.Status), std::pair(uint64_t{3}, TNX_OK));
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__clang__) // sanitizers lose track of such a stack
ucontext_t Fiber;
ucontext_t Scheduler;
FieldReport FibersReport;

TEST(FieldErrors, AFiberThatChangesThreadIsReported) {
    std::vector<char> stack(1 << 18);
    getcontext(&Fiber);
    Fiber.uc_stack = {stack.data(), 0, stack.size()};
    Fiber.uc_link = &Scheduler;
    const auto job = +[] {
        FibersReport = ForEachBlock(1, [](auto /*block*/) { swapcontext(&Fiber, &Scheduler); });
    };
    makecontext(&Fiber, job, 0);
    tnx_on_saturation(5);
    swapcontext(&Scheduler, &Fiber);
    std::thread([] { swapcontext(&Scheduler, &Fiber); }).join();
    EXPECT_EQ(FibersReport.Saturations, 0U);
    EXPECT_EQ(FibersReport.Status, TNX_ERROR_THREAD_CHANGED);
}
#endif

} // namespace
