// The same functions on fields give the bits and the count of the plain calls.
#include "Checks.h"

#include <tnx/FieldProxy.h>

#include <array>

using namespace tnx;

namespace {

constexpr size_t Count = 203;

struct World {
    std::array<std::array<SimFloat, Count>, 8> Numbers;
    std::array<std::array<Angle, Count>, 3> Angles;

    /// Half of the entities have everyday values, and in fixed point the rest have any.
    World() {
        Values values;
        for (size_t i = 0; i < Count; ++i) {
            for (auto& field : Numbers) {
                const auto raw = values.Next<int32_t>();
                field[i] = SimFloat::FromRaw(IsDeterministic && i % 2 == 0 ? raw : raw % 30'011);
            }
            for (auto& field : Angles) {
                field[i] = Angle::FromRaw(static_cast<uint32_t>(values.Next<int32_t>()));
            }
        }
    }
};

template <class Number, class Vector, class Turn> struct Entity {
    Vector P, V;
    Number X, K;
    Turn A, B, C;
};

/// Runs `update` on fields, and on each entity's plain values.
template <class Update> void ExpectSame(Update update) {
    using Field = FieldProxy<SimFloat, FieldWidth::Wide>;
    using Angles = FieldProxy<Angle, FieldWidth::Wide>;
    for (const SimStep dt : {SimStep(512, 77), SimStep(60, 5).Every(4)}) {
        World wide;
        World plain;
        const auto n = [&](size_t field) { return Field(wide.Numbers[field].data(), Count); };
        const auto a = [&](size_t field) { return Angles(wide.Angles[field].data(), Count); };
        Entity<Field, FieldVec3<SimFloat, FieldWidth::Wide>, Angles> all{
            {n(0), n(1), n(2)}, {n(3), n(4), n(5)}, n(6), n(7), a(0), a(1), a(2)};
        ResetSaturations();
        update(all, dt);
        const uint64_t counted = Saturations();
        ResetSaturations();
        for (size_t i = 0; i < Count; ++i) {
            const auto& f = plain.Numbers;
            Entity<SimFloat, SimVec3, Angle> one{{f[0][i], f[1][i], f[2][i]},
                                                 {f[3][i], f[4][i], f[5][i]},
                                                 f[6][i],
                                                 f[7][i],
                                                 plain.Angles[0][i],
                                                 plain.Angles[1][i],
                                                 plain.Angles[2][i]};
            update(one, dt);
            ASSERT_EQ(std::tuple(all.P.At(i), all.V.At(i), wide.Numbers[6][i], wide.Numbers[7][i],
                                 wide.Angles[0][i]),
                      std::tuple(one.P, one.V, one.X, one.K, one.A))
                << i;
        }
        EXPECT_EQ(Saturations(), counted);
        EXPECT_EQ(TakeFieldError(), TNX_OK);
    }
}

TEST(ApproachFields, MoveToward) {
    ExpectSame([](auto& e, SimStep dt) {
        e.X = MoveToward(e.X, e.P.X, e.K * dt);
        e.K = MoveToward(e.K, 0, 0.5f);
        e.P = MoveToward(e.P, e.V, e.K * dt);
        e.V = MoveToward(e.V, SimVec3(1, 2, 3), 2);
        e.A = MoveToward(e.A, e.B, Spin::FromDegrees(90) * dt);
    });
}

TEST(ApproachFields, Easing) {
    ExpectSame([](auto& e, SimStep dt) {
        e.X = InverseLerp(e.P.X, e.P.Y, e.X);
        e.K = SmoothStep(e.V.X, e.V.Y, e.K);
        e.P.Z = SmoothStep(0, 1.5f, e.P.Z + dt);
    });
}

TEST(ApproachFields, SmoothDamp) {
    ExpectSame([](auto& e, SimStep dt) {
        SmoothDamp(e.X, e.K, 1.5f, e.P.X, dt);
        SmoothDamp(e.P, e.V, Cross(e.P, SimDir3(0, 1, 0)), 0.3f, dt);
        SmoothDamp(e.A, e.K, e.B, 0.3f, dt);
    });
}

TEST(ApproachFields, AnglesAndComponents) {
    ExpectSame([](auto& e, SimStep dt) {
        e.A = Lerp(Lerp(Clamp(e.A, e.B, e.C), e.B, e.X), e.C, e.K * dt);
        e.P = Clamp(Abs(e.P) * e.V, SimVec3(-1, -2, -3), Max(e.V, SimVec3()));
        e.V = Min(Cross(SimDir3(0, 0.6f, 0.8f), e.V) + e.P * dt, e.P);
    });
}

} // namespace
