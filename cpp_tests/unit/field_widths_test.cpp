// Every width gives the bits and the count of plain scalar code, also for generated expressions.
#include "Support.h"

#include <tnx/FieldProxy.h>

#include <array>
#include <cstring>
#include <vector>

using namespace tnx;

namespace {

constexpr size_t Count = FieldTile + 77;

struct State {
    std::array<std::vector<SimFloat>, 6> Numbers;
    std::array<std::vector<SimUnit>, 3> Units;
    std::vector<Angle> Headings;
    std::vector<uint32_t> Flags;

    State() {
        Values values;
        for (size_t i = 0; i < Count; ++i) {
            const auto raw = [&] {
                return i % 400 < 300 ? static_cast<int32_t>(values.Bits()) >> 13
                                     : values.Next<int32_t>();
            };
            std::ranges::for_each(Numbers,
                                  [&](auto& field) { field.push_back(SimFloat::FromRaw(raw())); });
            std::ranges::for_each(
                Units, [&](auto& field) { field.push_back(SimUnit::FromRaw(raw() % (1 << 20))); });
            Headings.push_back(Angle::FromRaw(static_cast<uint32_t>(values.Bits())));
            Flags.push_back(static_cast<uint32_t>(values.Bits()));
        }
    }

    /// In float mode, one NaN is as good as another.
    [[nodiscard]] std::vector<uint32_t> Bits() const {
        std::vector<uint32_t> bits;
        const auto add = [&](const auto& field) {
            for (const auto value : field) {
                bits.push_back(value == value ? detail::BitCast<uint32_t>(value)
                                              : 0); // NOLINT(misc-redundant-expression)
            }
        };
        std::ranges::for_each(Numbers, add);
        std::ranges::for_each(Units, add);
        add(Headings);
        return bits;
    }
};

/// The state's bits and the count after `update(block, state)`.
template <FieldWidth W, bool Masked, class Update> auto After(Update update) {
    static const State start;
    State state = start;
    const auto each = [&](auto block) { update(block, state); };
    FieldReport report;
    if constexpr (Masked) {
        report = ForEachBlock<W>(Count, TnxMask{state.Flags.data(), 1}, each);
    } else {
        report = ForEachBlock<W>(Count, each, 999);
    }
    EXPECT_EQ(report.Status, TNX_OK);
    return std::pair(state.Bits(), report.Saturations);
}

template <class Update> void ExpectOneResult(Update update) {
    EXPECT_TRUE(
        (After<FieldWidth::Wide, false>(update) == After<FieldWidth::Scalar, false>(update)));
    EXPECT_TRUE(
        (After<FieldWidth::WideMask, true>(update) == After<FieldWidth::Scalar, true>(update)));
}

const SimStep dt(60, 17);

constexpr uint32_t Mix(uint32_t seed) { return (seed ^ seed >> 15) * 0x2C1B'3C6DU + 0x9E37'79B9U; }

/// An expression over `a`, `b` and `u`, whose shape the seed picks.
template <uint32_t Seed, int Depth, class A, class U> auto Generated(A a, A b, U u) {
    constexpr uint32_t pick = Depth == 0 ? 100 + Mix(Seed) / 64 % 2 : Mix(Seed) / 64 % 20;
    if constexpr (pick >= 100) {
        return pick == 100 ? a : b;
    } else {
#define LEFT Generated<Mix(Seed + 1), Depth - 1>(a, b, u)
#define RIGHT Generated<Mix(Seed + 2), Depth - 1>(a, b, u)
#define FORM(n, ...)                                                                               \
    if constexpr (pick == (n))                                                                     \
        return __VA_ARGS__;                                                                        \
    else
        // clang-format off
        FORM(0, LEFT + RIGHT) FORM(1, LEFT - RIGHT) FORM(2, LEFT * RIGHT) FORM(3, LEFT / RIGHT)
        FORM(4, 2.5f * LEFT - 3) FORM(5, 7 / LEFT) FORM(6, u * LEFT + u) FORM(7, a - LEFT * dt)
        FORM(8, Min(LEFT, RIGHT)) FORM(9, Clamp(LEFT, -2, 30.5f)) FORM(10, Sqrt(LEFT)) FORM(11, -Abs(LEFT))
        FORM(12, Lerp(LEFT, RIGHT, 0.25f)) FORM(13, FastSin(LEFT) * Floor(RIGHT)) FORM(14, Fmod(LEFT, RIGHT))
        FORM(15, Choose(LEFT < RIGHT, a * b, 1 / b)) FORM(16, LEFT / 1'000'000 + 300'000 * u) FORM(17, LEFT / dt)
        FORM(18, Round(LEFT) * Sign(RIGHT)) return Max(Rsqrt(LEFT), Ceil(RIGHT));
        // clang-format on
    }
}

template <uint32_t Seed> void CheckGenerated() {
    SCOPED_TRACE(Seed);
    const auto onFields = [](auto block, State& s) {
        const auto a = block(s.Numbers[0]);
        a += Generated<Seed, 3>(a, block(s.Numbers[1]), block(s.Units[0]));
    };
    const auto onNumbers = [](auto block, State& s) {
        const size_t i = block.Begin;
        s.Numbers[0][i] += Generated<Seed, 3>(s.Numbers[0][i], s.Numbers[1][i], s.Units[0][i]);
    };
    ExpectOneResult(onFields);
    EXPECT_TRUE((After<FieldWidth::Scalar, false>(onFields) ==
                 After<FieldWidth::Scalar, false>(onNumbers)));
}

TEST(Widths, GeneratedExpressions) {
    []<uint32_t... Seed>(std::integer_sequence<uint32_t, Seed...>) {
        (CheckGenerated<Seed * 7919>(), ...);
    }(std::make_integer_sequence<uint32_t, 14>());
}

#define SAME_AT_EVERY_WIDTH(name, ...)                                                             \
    TEST(Widths, name) {                                                                           \
        ExpectOneResult([](auto block, State& s) {                                                 \
            [[maybe_unused]] constexpr FieldWidth W = decltype(block)::Width;                      \
            [[maybe_unused]] const auto a = block(s.Numbers[0]), b = block(s.Numbers[1]),          \
                                        c = block(s.Numbers[2]);                                   \
            [[maybe_unused]] const auto x = block(s.Numbers[3]), y = block(s.Numbers[4]),          \
                                        z = block(s.Numbers[5]);                                   \
            [[maybe_unused]] const auto u = block(s.Units[0]), v = block(s.Units[1]),              \
                                        w = block(s.Units[2]);                                     \
            [[maybe_unused]] const auto heading = block(s.Headings);                               \
            __VA_ARGS__;                                                                           \
        });                                                                                        \
    }

SAME_AT_EVERY_WIDTH(FusedStatements, a += b * dt; b -= b * 0.5f * dt; c += 3.5f * a;
                    x = y + y * 2.0f; y -= z * 0.5f * dt; z += dt * (a * b); u += v * dt)
SAME_AT_EVERY_WIDTH(AdvancingInOnePass, Advance(a, b, 2.5f, dt); AdvanceScaled(x, y, 0.999f, dt))
SAME_AT_EVERY_WIDTH(CompoundAssignments, a -= 9.81f * dt; b += dt; c *= u; x /= 3; y %= 1.5f; ++z;
                    u *= v; w = 0.25f; v = -v)
SAME_AT_EVERY_WIDTH(Conditions, const Local<bool, W> near = ((a < b) | (a < c)) & !(u >= 0.1f);
                    c = near.Choose(x, 0);
                    y = ((a <= c || b > 1'000'000) && a == b * 1).Choose(1.5f, u);
                    z = Choose(x != 0, 1, 2))
SAME_AT_EVERY_WIDTH(Functions, a = Atan2(a, b) + Hypot(b, 2) + Exp(c) + Log(x);
                    y = Tan(y) + Pow(2, u) + Clamp(z, -b, b); u = Sin(z) * Cos(heading);
                    v = Convert<SimUnit>(c); heading += 10_deg)
SAME_AT_EVERY_WIDTH(SinesWithCosines, SinCos(u, v, a); b = u + v; SinCos(v, w, heading))
SAME_AT_EVERY_WIDTH(Locals, Local<SimFloat, W> t = a * b; const Local<SimFloat, W> old = t; a = 0;
                    t += c; Local<SimFloat, W> sum(a, 1); sum += t; t = old; x = sum - t)
SAME_AT_EVERY_WIDTH(Vectors, const FieldVec3 p{a, b, c}; const FieldVec3 q{x, y, z};
                    const FieldVec3 n{u, v, w}; Normalize(n, p); a = Dot(p, q) + Dot(q, n);
                    b = Length(q) - Distance(p, SimVec3(1, 2, 3)); Cross(q, p, q);
                    Rotate(p, SimQuat::FromEuler(10_deg, 20_deg, 30_deg), q))

} // namespace
