// Integer fields, against arithmetic in 64 bits.
#include "Units.h"

using namespace ecs;

namespace {

using Long = int64_t;

/// Saturated and counted.
template <class I = int32_t> I Fit(Long exact) {
    const Long fitted =
        std::clamp<Long>(exact, std::numeric_limits<I>::min(), std::numeric_limits<I>::max());
    tnx_on_saturation(fitted != exact ? 1 : 0);
    return static_cast<I>(fitted);
}
template <class I = int32_t> I Quotient(Long a, Long b) {
    tnx_on_saturation(a == 0 && b == 0 ? 1 : 0);
    return Fit<I>(b != 0 ? a / b : std::clamp<Long>(a, -1, 1) * INT64_MAX);
}
template <class I = int32_t> I Remainder(Long a, Long b) {
    tnx_on_saturation(b == 0 ? 1 : 0);
    return static_cast<I>(b != 0 ? a % b : 0);
}

enum class Bit : uint32_t { Dead = 4, Top = 1U << 31 };

TEST(IntegerFields, SignedArithmeticSaturatesAndCounts) {
    LIKE((e.I = Fit(Long{e.I} + e.J); e.J = Fit(Long{e.J} - 1)), e.I += e.J; --e.J)
    LIKE((e.I = Fit(Long{e.I} * e.J); e.J = Fit(-Long{e.J})), e.I *= e.J; e.J = -e.J)
    LIKE((e.I = Quotient(e.I, e.J); e.J = Quotient(1000, e.J)), e.I /= e.J; e.J = 1000 / e.J)
    LIKE((e.I = Remainder(e.I, e.J); e.J = Fit(std::abs(Long{e.J}))), e.I %= e.J; e.J = Abs(e.J))
    LIKE((e.I = std::clamp(e.I, -3, 20); e.J = e.J < 0 ? -1 : e.J > 0), e.I = Clamp(e.I, -3, 20);
         e.J = Sign(e.J))
    LIKE((e.I = Fit(e.I - 3'000'000'000); e.J = std::max(e.I, e.J)), e.I -= 3'000'000'000;
         e.J = Min(Max(e.I, e.J), uint64_t{1} << 63))
}

TEST(IntegerFields, UnsignedArithmeticWraps) {
    SAME(e.F = e.F * e.U + 7 - e.U; e.U = -e.U)
    LIKE((e.F = Quotient<uint32_t>(e.F, e.U); e.U = Remainder<uint32_t>(100, e.U)), e.F /= e.U;
         e.U = 100 % e.U)
    LIKE((e.F = std::min(e.F, e.U); e.U = std::max(e.U, 9U)), e.F = Min(e.F, e.U);
         e.U = Max(e.U, 9))
    LIKE((e.F = e.F < e.U ? UINT32_MAX : e.F >= UnitCount),
         e.F = Choose(e.F < e.U, -1, Choose(e.F >= UnitCount, 1, 0)))
}

TEST(IntegerFields, Flags) {
    LIKE((e.F = ((e.F | 4) & ~e.U) ^ static_cast<uint32_t>(e.I); e.I &= ~4),
         e.F = ((e.F | Bit::Dead) & ~e.U) ^ Convert<uint32_t>(e.I & INT32_MAX) ^
               (e.I < 0).Choose(Bit::Top, 0);
         e.I &= ~4)
    LIKE((e.I |= e.X < 0 ? INT32_MIN : 0; e.J = e.I < 0), e.I |= (e.X < 0).Choose(Bit::Top, 0);
         e.J = ((e.I & Bit::Top) == Bit::Top).Choose(1, 0))
    LIKE((e.F = e.U < 32 ? e.F >> e.U : 0; e.I >>= e.U < 32 ? e.U : 31;
          e.U = e.U < 32 ? 1U << e.U : 0),
         e.F >>= e.U;
         e.I >>= e.U; e.U = 1 << e.U)
}

TEST(IntegerFields, BesideNumbersTheyActExactly) {
    SAME(e.X = e.X * e.I + e.J; e.K = e.I - e.K / e.J; e.P.X = e.I * S(0.05f); e.P.Y -= e.J)
    SAME(e.X += e.I * dt; e.K -= e.X * dt / (e.J | 1); e.P.X = e.I; e.P.Y = e.U)
    LIKE((e.X = e.X < e.I    ? 1
                : e.J <= e.K ? 2
                             : e.I == e.X),
         e.X = Choose(e.X < e.I, 1, Choose(e.J <= e.K, 2, Choose(e.I == e.X, 1, 0))))
    LIKE((e.K = e.I * S(0.5f); e.I = Fit(Long{e.I} - (e.X > 0 ? 10 : 0))), e.K = e.I * 0.5f;
         e.I -= (e.X > 0).Choose(10, 0))
}

TEST(IntegerFields, Conversions) {
    SAME(e.I = e.X.ToInt(); e.J = (e.X * e.K).RoundToInt())
    LIKE((e.F = Fit<uint32_t>(e.I); e.J = Fit(e.U); e.X = S(e.J)), e.F = Convert<uint32_t>(e.I);
         e.J = Convert<int32_t>(e.U); e.X = Convert<S>(e.J))
}

TEST(IntegerFields, TotalsAndValues) {
    std::vector<int32_t> health(40, INT32_MAX);
    std::vector<uint32_t> owners(40, 3);
    health[7] = -5;
    owners[9] = UINT32_MAX;
    const FieldProxy<int32_t, FieldWidth::Wide> all(health.data(), health.size());
    const FieldProxy<const uint32_t, FieldWidth::Wide> everyone(owners.data(), owners.size());
    EXPECT_EQ(Sum(all).Value, 39 * Long{INT32_MAX} - 5);
    EXPECT_EQ(Sum(everyone).Over(40), (39 * Long{3} + Long{UINT32_MAX} + 20) / 40);
    EXPECT_EQ(Smallest(all), -5);
    EXPECT_EQ(Largest(everyone), UINT32_MAX);
    const FieldProxy<int32_t, FieldWidth::Scalar> one(&health[7]);
    EXPECT_EQ(one.Value() + static_cast<int32_t>(one * 2), -15);
}

} // namespace
