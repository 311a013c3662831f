// Vectors and rotations give the same answers in both modes.
#include "Support.h"

#include <tnx/SimVector.h>

using namespace tnx;

namespace {

template <class T>
void ExpectAbout(Vec3<T> v, double x, double y, double z, double tolerance = 2e-4) {
    EXPECT_ABOUT(v.X, x, tolerance);
    EXPECT_ABOUT(v.Y, y, tolerance);
    EXPECT_ABOUT(v.Z, z, tolerance);
}

static_assert(sizeof(SimVec2) == 8 && sizeof(SimVec3) == 12 && sizeof(SimQuat) == 16 &&
              std::is_trivially_copyable_v<SimVec3>);
static_assert(SimVec2(1, 2) * 2 + Perpendicular(SimVec2(1, 0.5f)) == SimVec2(1.5f, 5));

TEST(SimVec3, Arithmetic) {
    SimVec3 v(1, 2, -4);
    v += 0.5f * v;
    v -= SimVec3(4, 0, 0) * SimStep(8, 0);
    v *= 2;
    v /= 4.0f;
    ExpectAbout(-v / SimStep(2, 0), -1, -3, 6);
    ExpectAbout(Lerp(v, SimVec3(), 0.25f), 0.375, 1.125, -2.25);
    ExpectAbout(SimDir3(0, 1, 0) * 3.0f + v * SimUnit(0.5f), 0.25, 3.75, -1.5);
}

TEST(SimVec3, Geometry) {
    const SimVec3 v(3000, 4000, 0);
    const SimDir3 up(0, 1, 0);
    EXPECT_EQ(Length(v), SimFloat(5000));
    EXPECT_EQ(Distance(v, {3000, 3988, 5}), SimFloat(13));
    EXPECT_EQ(Dot(v, up), SimFloat(4000));
    EXPECT_EQ(LengthSquared(SimVec3(1, 2, 2)), SimFloat(9));
    EXPECT_TRUE(LengthSquaredWide(v) < WideSquare::Of(SimFloat(5000.01f)) &&
                LengthSquaredWide(v) > WideSquare::Of(SimFloat(4999)));
    ExpectAbout(Cross(SimVec3(1, 2, 3), SimVec3(4, 5, 6)), -3, 6, -3);
    ExpectAbout(Normalize(v).value_or(up), 0.6, 0.8, 0, 1e-6);
    ExpectAbout(Normalize(SimVec3(0, 0, -0.0001f)).value_or(up), 0, 0, -1, 0);
    EXPECT_FALSE(Normalize(SimVec3()));
    ExpectAbout(ProjectOnto(v, up), 0, 4000, 0);
    ExpectAbout(SlideAlong(v, up), 3000, 0, 0);
    ExpectAbout(Reflect(v, up), 3000, -4000, 0);
    ExpectAbout(Reflect(v, SimVec3(up)) + up, 3000, -3999, 0);
    EXPECT_EQ(Dot(up, v), SimFloat(4000));
    EXPECT_EQ(testing::PrintToString(v), "(3000, 4000, 0)");
    ExpectAbout(ClampLength(v, 5), 3, 4, 0);
    ExpectAbout(ClampLength(v, 6000), 3000, 4000, 0);
    EXPECT_NEAR(AngleBetween(SimVec3(1, 0, 0), {-2, 0, 2}).ToDegreesDouble(), 135, 1e-4);
}

TEST(SimVec2, Geometry) {
    const SimVec2 turned = Rotate(SimVec2(2, 0), 60_deg);
    EXPECT_ABOUT(turned.X, 1, 1e-4);
    EXPECT_ABOUT(Cross(SimVec2(1, 0), turned), std::sqrt(3), 1e-4);
    EXPECT_NEAR(AngleBetween(turned, {1, 0}).ToDegreesDouble(), 60, 0.01);
}

TEST(SimQuat, Rotations) {
    const SimVec3 x(1, 0, 0);
    const SimQuat aboutZ = SimQuat::FromAxisAngle({0, 0, 5}, 90_deg);
    const SimQuat aboutX = SimQuat::FromAxisAngle(SimDir3(1, 0, 0), 90_deg);
    ExpectAbout(aboutX * aboutZ * x, 0, 0, 1);
    ExpectAbout(Rotate(Conjugate(aboutZ), x), 0, -1, 0);
    ExpectAbout(Rotate(SimQuat::FromEuler(90_deg, 0_deg, 90_deg), SimVec3(0, 0, 1)), 1, 0, 0);
    ExpectAbout(Rotate(Slerp(SimQuat(), aboutZ, SimFloat::FromRatio(1, 3)), x), std::sqrt(0.75),
                0.5, 0);
    ExpectAbout(Rotate(Nlerp(SimQuat(), aboutZ, 0.5f), x), std::sqrt(0.5), std::sqrt(0.5), 0);
    EXPECT_TRUE(Normalize(SimQuat(0, 0, 0, 3)) == SimQuat());

    SimQuat spun;
    for (uint64_t tick = 0; tick < 512; ++tick) {
        spun = Integrate(spun, {0, 0, 2}, SimStep(512, tick));
    }
    ExpectAbout(Rotate(spun, x), std::cos(2), std::sin(2), 0);
}

} // namespace
