// Entities with a field of every kind, and a way to run one statement both on the fields and on
// each entity's plain values.
#pragma once

#include "../unit/Support.h"

#include <tnx/FieldProxy.h>

#include <array>
#include <vector>

namespace ecs {

using namespace tnx;
using S = SimFloat;

inline constexpr size_t UnitCount = 150;

/// One entity's values.
struct Unit {
    SimVec3 P, V;
    SimDir3 N;
    SimVec2 A, B;
    SimQuat Q, R;
    S X, K;
    Angle H, G;
    int32_t I = 0, J = 0;
    uint32_t F = 0, U = 0;
};
inline constexpr size_t Words = sizeof(Unit) / 4;
using Bits = std::array<int32_t, Words>;

/// Everyday values, and in fixed point any values for the last third.
inline const std::vector<Unit> Units = [] {
    Values values;
    std::vector<Unit> units(UnitCount);
    for (size_t i = 0; i < UnitCount; ++i) {
        const bool isWild = i >= 100;
        const auto raw = [&](int bits) {
            return isWild && IsDeterministic ? values.Next<int32_t>()
                   : values.Bits() % 9 == 0  ? 0
                                             : static_cast<int32_t>(values.Bits()) >> (32 - bits);
        };
        const auto number = [&] { return S::FromRaw(raw(i % 2 == 0 ? 19 : 12)); };
        const auto angle = [&] { return Angle::FromRaw(static_cast<uint32_t>(values.Bits())); };
        const auto vector = [&] { return SimVec3{number(), number(), number()}; };
        const auto whole = [&] { return isWild ? values.Next<int32_t>() : raw(6); };
        units[i] = {vector(),
                    vector(),
                    Normalize(vector()).value_or(SimDir3(0, 1, 0)),
                    {number(), number()},
                    {number(), number()},
                    SimQuat::FromEuler(angle(), angle(), angle()),
                    SimQuat::FromEuler(angle(), angle(), angle()),
                    number(),
                    S::FromRaw(static_cast<int32_t>(values.Bits() % 10'000) + 1),
                    angle(),
                    angle(),
                    whole(),
                    whole(),
                    static_cast<uint32_t>(whole()),
                    static_cast<uint32_t>(whole())};
    }
    return units;
}();

/// The same as one array for each word.
class Columns {
public:
    Columns() {
        size_t word = 0;
        Visit([&](auto& column) {
            for (size_t i = 0; i < UnitCount; ++i) {
                std::memcpy(static_cast<void*>(&column[i]), &detail::BitCast<Bits>(Units[i])[word],
                            4);
            }
            ++word;
        });
    }

    [[nodiscard]] Unit At(size_t i) {
        Bits bits{};
        size_t word = 0;
        Visit([&](auto& column) { bits[word++] = detail::BitCast<int32_t>(column[i]); });
        return detail::BitCast<Unit>(bits);
    }

    template <FieldWidth W> struct Views {
        FieldVec3<S, W> P, V;
        FieldVec3<SimUnit, W> N;
        FieldVec2<S, W> A, B;
        FieldQuat<SimUnit, W> Q, R;
        FieldProxy<S, W> X, K;
        FieldProxy<Angle, W> H, G;
        FieldProxy<int32_t, W> I, J;
        FieldProxy<uint32_t, W> F, U;
    };
    template <FieldWidth W> Views<W> In(FieldBlock<W> b) {
        auto& s = m_Scalars;
        auto& u = m_Units;
        return {b(s[0], s[1], s[2]),
                b(s[3], s[4], s[5]),
                b(u[0], u[1], u[2]),
                b(s[6], s[7]),
                b(s[8], s[9]),
                b(u[3], u[4], u[5], u[6]),
                b(u[7], u[8], u[9], u[10]),
                b(s[10]),
                b(s[11]),
                b(m_Angles[0]),
                b(m_Angles[1]),
                b(m_Signed[0]),
                b(m_Signed[1]),
                b(m_Unsigned[0]),
                b(m_Unsigned[1])};
    }

private:
    template <class T, size_t N> using Arrays = std::array<std::array<T, UnitCount>, N>;

    /// In the order of Unit's members.
    template <class Each> void Visit(Each each) {
        const auto some = [&](auto& arrays, size_t from, size_t to) {
            std::for_each(arrays.begin() + from, arrays.begin() + to, each);
        };
        some(m_Scalars, 0, 6);
        some(m_Units, 0, 3);
        some(m_Scalars, 6, 10);
        some(m_Units, 3, 11);
        some(m_Scalars, 10, 12);
        some(m_Angles, 0, 2);
        some(m_Signed, 0, 2);
        some(m_Unsigned, 0, 2);
    }

    Arrays<S, 12> m_Scalars;
    Arrays<SimUnit, 11> m_Units;
    Arrays<Angle, 2> m_Angles;
    Arrays<int32_t, 2> m_Signed{};
    Arrays<uint32_t, 2> m_Unsigned{};
};

inline const std::vector<uint32_t> Flags = [] {
    std::vector<uint32_t> flags(UnitCount);
    std::ranges::generate(flags, [i = 0U]() mutable { return ++i % 5 == 0 ? 2U : 3U; });
    return flags;
}();

template <FieldWidth W> using OnFields = void (*)(const Columns::Views<W>&, SimStep);
using OnValues = void (*)(Unit&, SimStep);

template <FieldWidth W> void ExpectSameAt(OnFields<W> onFields, OnValues onValues, SimStep dt) {
    Columns columns;
    const auto update = [&](FieldBlock<W> block) { onFields(columns.In(block), dt); };
    FieldReport report;
    // The last block is a short run.
    if constexpr (W == FieldWidth::Wide) {
        report = ForEachBlock<W>(UnitCount, update, 70);
    } else {
        report = ForEachBlock<W>(UnitCount, MaskOf(Flags.data(), 1), update, 70);
    }
    ResetSaturations();
    for (size_t i = 0; i < UnitCount; ++i) {
        Unit expected = Units[i];
        if (W == FieldWidth::Wide || (Flags[i] & 1) != 0) {
            onValues(expected, dt);
        }
        ASSERT_EQ(detail::BitCast<Bits>(columns.At(i)), detail::BitCast<Bits>(expected))
            << "entity " << i << " at width " << static_cast<int>(W) << ", " << dt.Ticks()
            << " ticks";
    }
    EXPECT_EQ(std::pair(report.Saturations, report.Status), std::pair(Saturations(), TNX_OK));
}

inline void ExpectSame(const char* text, OnFields<FieldWidth::Scalar> scalar,
                       OnFields<FieldWidth::WideMask> masked, OnValues onValues) {
    SCOPED_TRACE(text);
    const SimStep dt(60, 77);
    for (const SimStep step : {dt, SimStep(512, 3), dt.Every(8), dt.Every(90)}) {
        ExpectSameAt(scalar, onValues, step);
        ExpectSameAt(masked, onValues, step);
    }
}

} // namespace ecs

/// The statement on the fields `e` has the bits and the count of `plain` on each entity `e`. Wide
/// width differs from WideMask only in its mask, so it takes the longer statements.
#define LIKE(plain, ...)                                                                           \
    {                                                                                              \
        const auto onFields = []([[maybe_unused]] const auto& e, [[maybe_unused]] SimStep dt) {    \
            __VA_ARGS__;                                                                           \
        };                                                                                         \
        ExpectSame(#__VA_ARGS__, onFields, onFields,                                               \
                   []([[maybe_unused]] Unit& e, [[maybe_unused]] SimStep dt) { UNWRAP plain; });   \
    }
#define UNWRAP(...) __VA_ARGS__
/// It reads the same on both.
#define SAME(...) LIKE((__VA_ARGS__), __VA_ARGS__)
