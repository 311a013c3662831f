// The recipes of docs/porting.md in both modes, against the textbook formulas in double.
#include "../unit/Support.h"

#include <tnx/SimFine.h>

using namespace tnx;

namespace {

/// Two bodies meet along `normal`, which points from the first to the second.
void Collide(SimVec3& v1, SimFloat m1, SimVec3& v2, SimFloat m2, SimDir3 normal, SimFloat bounce) {
    const SimFine w1 = 1 / SimFine(m1);
    const SimFine w2 = 1 / SimFine(m2);
    const SimFine impulse = (1 + bounce) * Dot(SimFineVec3(v1 - v2), normal) / (w1 + w2);
    v1 -= SimVec3(normal * (impulse * w1));
    v2 += SimVec3(normal * (impulse * w2));
}

/// The lower launch angle that hits a point `x` away and `y` up, if any does.
std::optional<Angle> Aim(SimFine speed, SimFine x, SimFine y) {
    const SimFine g = 9.81 / (speed * speed); // divided first, so that no fourth power is needed
    const SimFine discriminant = 1 - g * x * g * x - 2 * g * y;
    if (discriminant < 0) {
        return std::nullopt;
    }
    // This form of the root never subtracts two numbers that are nearly equal.
    return Angle::Atan2(g * x * x + 2 * y, x * (1 + Sqrt(discriminant)));
}

/// Air drag on a ball with a cross-section of 3 square centimetres.
void Drag(SimFineVec3& velocity, SimFloat mass, SimStep dt) {
    constexpr SimFine k = 0.5 * 1.225 * 0.47 * 3e-4; // half of density, coefficient and area
    velocity -= velocity * (k * Length(velocity)) / mass * dt;
}

constexpr double Masses[] = {0.01, 0.145, 1, 80, 1500, 12'000, 50'000};

TEST(Recipes, ImpulsesAreRightForAnyTwoMasses) {
    ResetSaturations();
    const SimDir3 normal(0.6f, 0, 0.8f);
    for (const double m1 : Masses) {
        for (const double m2 : Masses) {
            SimVec3 v1(6, 1, 8);
            SimVec3 v2(-3, 0, -4);
            Collide(v1, SimFloat::FromDouble(m1), v2, SimFloat::FromDouble(m2), normal, 0.5f);
            const double impulse = 1.5 * 15 / (1 / m1 + 1 / m2);
            EXPECT_ABOUT(v1.Z, 8 - 0.8 * impulse / m1, 2e-4) << m1 << " and " << m2;
            EXPECT_ABOUT(v2.X, -3 + 0.6 * impulse / m2, 2e-4) << m1 << " and " << m2;
        }
    }
    EXPECT_EQ(Saturations(), 0U);
}

TEST(Recipes, AimIsRightForAnyProjectile) {
    ResetSaturations();
    int hits = 0;
    for (const double mass : Masses) {
        // A launch of 5,000 J: from 1,000 m/s down to 0.45 m/s.
        const double v = std::sqrt(10'000 / mass);
        const SimFine speed = Sqrt(10'000 / SimFine(SimFloat::FromDouble(mass)));
        for (const double reach : {0.02, 0.2, 0.8, 1.1}) {
            for (const double slope : {-0.1, 0.0, 0.1}) {
                const double x = reach * v * v / 9.81;
                const double y = slope * x;
                const double discriminant = v * v * v * v - 9.81 * (9.81 * x * x + 2 * y * v * v);
                const auto aim = Aim(speed, SimFine::FromDouble(x), SimFine::FromDouble(y));
                ASSERT_EQ(aim.has_value(), discriminant >= 0) << mass << " kg to " << x;
                if (aim) {
                    ++hits;
                    EXPECT_NEAR(aim->ToRadiansDouble(),
                                std::atan2(v * v - std::sqrt(discriminant), 9.81 * x), 1e-4)
                        << mass << " kg to " << x;
                }
            }
        }
    }
    EXPECT_GT(hits, 60);
    EXPECT_EQ(Saturations(), 0U);
}

TEST(Recipes, DragSlowsAnyMass) {
    ResetSaturations();
    for (const double mass : Masses) {
        SimFineVec3 velocity(30, 0, 40);
        double speed = 50;
        for (uint64_t tick = 0; tick < 1024; ++tick) {
            Drag(velocity, SimFloat::FromDouble(mass), SimStep(512, tick));
            speed -= 0.5 * 1.225 * 0.47 * 3e-4 * speed * speed / mass / 512;
        }
        EXPECT_ABOUT(50 - Length(velocity), 50 - speed, (50 - speed) / 1000) << mass << " kg";
    }
    EXPECT_EQ(Saturations(), 0U);
}

} // namespace
