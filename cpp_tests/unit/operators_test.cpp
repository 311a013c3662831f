// The inline operators against the library, in value and in count.
#include "Support.h"

#include <tnx/FixedFine.h>

using namespace tnx;

namespace {

#define AGREES(inlined, library)                                                                   \
    ASSERT_EQ(Counting([&] { return (inlined).Value; }), Counting([&] { return library; }))        \
        << #inlined << " of " << a.Value << ", " << b.Value << ", " << t.Value << ", " << n        \
        << ", " << d

#define OPERATORS_TEST(T, type)                                                                    \
    TEST(Operators, T##AgreesWithTheLibrary) {                                                     \
        Values values;                                                                             \
        for (int round = 0; round < 100'000; ++round) {                                            \
            const auto draw = [&] { return T::FromRaw(values.Next<decltype(T::Value)>()); };       \
            const T a = draw(), b = draw(), t = draw();                                            \
            const auto n = values.Next<int64_t>(), d = values.Next<int64_t>();                     \
            const auto hz = static_cast<uint32_t>(values.Next<int32_t>());                         \
            const uint64_t tick = values.Bits();                                                   \
            AGREES(a + b, type##_add(a.Value, b.Value));                                           \
            AGREES(a - b, type##_sub(a.Value, b.Value));                                           \
            AGREES(a* b, type##_mul(a.Value, b.Value));                                            \
            AGREES(a / b, type##_div(a.Value, b.Value));                                           \
            AGREES(a % b, type##_rem(a.Value, b.Value));                                           \
            AGREES(-a, type##_neg(a.Value));                                                       \
            AGREES(n + a, type##_add_int(a.Value, n));                                             \
            AGREES(a - n, type##_sub_int(a.Value, n));                                             \
            AGREES(n* a, type##_mul_int(a.Value, n));                                              \
            AGREES(a / n, type##_div_int(a.Value, n));                                             \
            AGREES(a % n, type##_rem_int(a.Value, n));                                             \
            AGREES(n - a, type##_int_sub(n, a.Value));                                             \
            AGREES(n / a, type##_int_div(n, a.Value));                                             \
            AGREES(n % a, type##_int_rem(n, a.Value));                                             \
            AGREES(Abs(a), type##_abs(a.Value));                                                   \
            AGREES(Floor(a), type##_floor(a.Value));                                               \
            AGREES(Ceil(a), type##_ceil(a.Value));                                                 \
            AGREES(Round(a), type##_round(a.Value));                                               \
            AGREES(Lerp(a, b, t), type##_lerp(a.Value, b.Value, t.Value));                         \
            AGREES(T::FromInt(n), type##_from_int(n));                                             \
            AGREES(T::FromRatio(n, d), type##_from_ratio(n, d));                                   \
            AGREES(T(a* SimStep(hz, tick)), type##_step(a.Value, hz, tick));                       \
            AGREES(Angle::FromTurnRatio(n, d), tnx_angle_from_turn_ratio(n, d));                   \
            ASSERT_EQ(a.RoundToInt(), type##_round_to_int(a.Value));                               \
            const int64_t whole = a.ToInt();                                                       \
            ASSERT_TRUE((a <=> n) ==                                                               \
                        (whole != n ? whole <=> n : a.Value % T::FromInt(1).Value <=> 0));         \
        }                                                                                          \
    }

OPERATORS_TEST(Fixed32, tnx_fixed32)
OPERATORS_TEST(FixedUnit, tnx_fixed_unit)
OPERATORS_TEST(Fixed64, tnx_fixed64)
OPERATORS_TEST(FixedFine, tnx_fixed_fine)

TEST(Operators, MixedTypesAgreeWithTheLibrary) {
    Values values;
    for (int round = 0; round < 100'000; ++round) {
        const auto a = Fixed32::FromRaw(values.Next<int32_t>());
        const auto b = Fixed64::FromRaw(values.Next<int64_t>());
        const auto t = FixedUnit::FromRaw(values.Next<int32_t>());
        const auto n = values.Next<int32_t>();
        const auto d = Fixed32::FromRaw(n);
        AGREES(t * a, tnx_fixed32_mul_unit(a.Value, t.Value));
        AGREES(b * t, tnx_fixed64_mul_unit(b.Value, t.Value));
        AGREES(MulNearest(a, d), tnx_fixed32_mul_nearest(a.Value, n));
        AGREES(DivNearest(a, d), tnx_fixed32_div_nearest(a.Value, n));
        const auto fine = FixedFine::FromRaw(b.Value);
        AGREES(fine * t, tnx_fixed_fine_mul_unit(fine.Value, t.Value));
        AGREES(FixedFine::Convert(a), tnx_fixed32_to_fixed_fine(a.Value));
        AGREES(Fixed32::Convert(fine), tnx_fixed_fine_to_fixed32(fine.Value));
        AGREES(Lerp(fine, FixedFine::FromRaw(n), 0.5_fxf),
               tnx_fixed_fine_lerp(fine.Value, n, TNX_FIXED_FINE_ONE / 2));
        AGREES(Fixed64::Convert(a), tnx_fixed32_to_fixed64(a.Value));
        AGREES(Fixed32::Convert(b), tnx_fixed64_to_fixed32(b.Value));
        AGREES(Fixed32::Convert(t), tnx_fixed_unit_to_fixed32(t.Value));
        AGREES(Angle::FromDegrees(n), tnx_angle_from_degrees(n));
    }
}

TEST(Operators, UnsignedOperandsAboveInt64AreRightOrCounted) {
    const uint64_t huge = UINT64_MAX;
    EXPECT_EQ(Counting([&] { return 5_fx / huge + 5_fx % huge; }), std::pair(5_fx, uint64_t{0}));
    EXPECT_TRUE(5_fx < huge && -5_fx < 0U);
    EXPECT_EQ(Counting([&] { return huge % 7_fx; }).second, 1U);
}

// Values that the compiler works out, beside those of the library.
#define SAME_AS_PARSED(type, literal, suffix)                                                      \
    {                                                                                              \
        type parsed;                                                                               \
        ASSERT_EQ(Parse(#literal, parsed), TNX_OK);                                                \
        EXPECT_EQ(literal##suffix, parsed);                                                        \
    }

TEST(Constants, DecimalLiteralsAreExact) {
    SAME_AS_PARSED(Fixed32, 214748.3647, _fx)
    SAME_AS_PARSED(Fixed32, 2.00005, _fx)
    SAME_AS_PARSED(Fixed32, 2.0000499999999999999999999, _fx)
    SAME_AS_PARSED(Fixed32, 981e-2, _fx)
    SAME_AS_PARSED(FixedUnit, 0.70710678118654752, _fxu)
    SAME_AS_PARSED(Fixed64, 140737488355327.99998, _fx64)
    SAME_AS_PARSED(Fixed64, 1.25E+13, _fx64)
    SAME_AS_PARSED(FixedFine, 2147483647.9999999997, _fxf)
    SAME_AS_PARSED(FixedFine, 6.674e-8, _fxf)
    SAME_AS_PARSED(Angle, 359.99999999, _deg)
    SAME_AS_PARSED(Angle, 123456789012.5, _deg)
    static_assert((1'000.5_fx).Value == 10'005'000);
}

TEST(Constants, FloatLiteralsRoundAsFromDoubleDoes) {
#define SAME_AS_CONVERTED(value)                                                                   \
    EXPECT_EQ(detail::FloatLiteral(value, 10'000, INT32_MAX), tnx_fixed32_from_double(value));
    SAME_AS_CONVERTED(0.39f)
    SAME_AS_CONVERTED(-0.03125)
    SAME_AS_CONVERTED(1.00015)
    SAME_AS_CONVERTED(2.00005)
    SAME_AS_CONVERTED(8.19245)
    SAME_AS_CONVERTED(-214748.3648)
    SAME_AS_CONVERTED(0.0001)
}

TEST(Constants, RootsAtCompileTimeEqualTheLibrarys) {
#define SAME_ROOT(value)                                                                           \
    {                                                                                              \
        constexpr auto root = Sqrt(value);                                                         \
        const auto atRunTime = value;                                                              \
        EXPECT_EQ(root, Sqrt(+atRunTime));                                                         \
    }
    SAME_ROOT(0_fx)
    SAME_ROOT(0.0001_fx)
    SAME_ROOT(2_fx)
    SAME_ROOT(3.9999_fx)
    SAME_ROOT(0.5_fxu)
    SAME_ROOT(std::numeric_limits<Fixed32>::max())
    SAME_ROOT(std::numeric_limits<Fixed64>::max())
    SAME_ROOT(std::numeric_limits<FixedFine>::max())
    static_assert(FixedSqrt(107374.1824_fx) == 327.68_fx);
    static_assert(1e7_fx64 * 1e7_fx64 / 4e9_fx64 == 25'000 && 200000_fx / 1'000'000 == 0.2_fx);
}

} // namespace
