// Vector, rotation and angle fields read like values, and give their bits.
#include "Units.h"

using namespace ecs;

namespace {

const SimVec3 Wind(1.5f, -2, 0.25f);
const SimDir3 Up(0, 1, 0);
const SimQuat Tilt = SimQuat::FromEuler(10_deg, 20_deg, 30_deg);
const Spin Quick = Spin::FromDegrees(400);

TEST(VectorFields, Operators) {
    SAME(e.P = -e.V + Wind - e.N)
    SAME(e.P *= e.K; e.V /= 3; e.A = 0.5f * e.B / e.K)
    SAME(e.P = e.N * e.X; e.V = Wind * e.N.X)
    SAME(e.P = SimVec3(); e.N = Up; e.Q = Tilt; e.V = e.N)
    SAME(e.P = e.V * e.I; e.A /= e.J)
    LIKE((e.A = e.A == e.B * 0 ? SimVec2(1, 2) : e.B),
         e.A = (e.A == e.B * 0).Choose(SimVec2(1, 2), e.B))
    LIKE((e.Q = e.X < 0 ? e.R : e.Q; e.P = e.Q != e.R ? SimVec3(e.N) : e.P),
         e.Q = Choose(e.X < 0, e.R, e.Q);
         e.P = Choose(e.Q != e.R, e.N, e.P))
    LIKE((e.P = {Cos(e.H), 0.5f, e.X}; e.N = {Cos(e.H), 0, Sin(e.H)}; e.A = {3, S(e.I)}),
         e.P = VectorOf(Convert<S>(Cos(e.H)), 0.5f, e.X);
         e.N = VectorOf(Cos(e.H), 0, Sin(e.H)); e.A = VectorOf(3, e.I))
    LIKE((e.N = SimDir3::Convert(e.P)), e.N = Convert<SimDir3>(e.P))
}

TEST(VectorFields, AStatementReadsBeforeItWrites) {
    SAME(e.A = Perpendicular(e.A); e.V = Cross(e.V, e.P); e.P = e.P * e.P.X + e.P)
    LIKE((e.P = {e.P.Z, e.P.X, e.P.Y}), e.P = VectorOf(e.P.Z, e.P.X, e.P.Y))
}

TEST(VectorFields, Functions) {
    SAME(e.X = Dot(e.N, e.P) + Dot(e.A, e.B) - Cross(e.A, e.B);
         e.K = Length(e.A) + LengthSquared(e.V))
    SAME(e.X = Distance(Wind, e.P) - Distance(e.A, e.B); e.V = Cross(Wind, e.N))
    SAME(e.H = AngleBetween(e.P, e.V); e.G = AngleBetween(e.A, e.B))
    SAME(e.P = SlideAlong(e.P, e.N); e.V = Reflect(e.V, Up) + ProjectOnto(Wind, e.N))
    SAME(e.P = ClampLength(e.P, e.X); e.V = ClampLength(e.V, 5); e.A = ClampLength(e.A, 2.5f))
    SAME(e.P = Lerp(e.P, e.V, e.K); e.A = Lerp(e.A, e.B, 0.25f); e.B = Rotate(e.B, e.H))
    LIKE((e.N = Normalize(e.P).value_or(SimDir3()); e.A = Normalize(e.B).value_or(SimDir2()) * 3),
         e.N = Normalize(e.P);
         e.A = Normalize(e.B) * 3)
}

TEST(VectorFields, PerTickValuesKeepTheirRate) {
    SAME(e.P += ClampLength(e.V, e.X) * dt; e.V -= e.V * 0.3f * dt)
    SAME(e.V += Wind * dt / e.K; e.P += e.X * dt * e.N; e.A += dt * e.B * e.I)
    SAME(e.V *= 1 - e.K * dt; e.P = Lerp(e.P, Wind, 2 * dt); e.A *= Exp(-e.K * dt))
    SAME(e.P += ClampLength(e.V, e.X * 50 * dt); e.A += ClampLength(e.B * dt, 0.1f))
    SAME(e.V = ClampLength(e.V + Wind * dt, 8); e.A += ClampLength(e.B * dt, 3 * dt))
    SAME(e.P += SlideAlong(e.V * dt, e.N); e.X += Dot(e.V * dt, e.N) + Length(e.A * dt))
    SAME(e.P += e.Q * (e.V * dt); e.A += Rotate(e.B * dt, e.H); e.V = e.N * dt)
    SAME(e.V = (e.P - Wind) / dt)
}

TEST(RotationFields, Functions) {
    SAME(e.P = e.Q * e.P; e.N = Rotate(Conjugate(e.R), e.N); e.V = Tilt * e.V + e.Q * Wind)
    SAME(e.Q = e.Q * e.R; e.R *= Tilt)
    SAME(e.Q = Integrate(e.Q, e.V, dt); e.R = Integrate(e.R, Wind, dt))
    SAME(e.Q = Slerp(e.Q, e.R, e.K); e.R = Nlerp(e.R, Tilt, 0.25f))
    SAME(e.Q = Slerp(e.Q, e.R, e.K * dt); e.R = Nlerp(Tilt, e.R, Exp(-3 * dt)))
    SAME(e.Q = SimQuat::FromAxisAngle(e.N, e.H); e.R = SimQuat::FromEuler(e.G, 5_deg, e.H))
    LIKE((e.Q = *Normalize(e.R)), e.Q = Normalize(e.R))
}

TEST(AngleFields, TurnAndSpin) {
    SAME(e.H = e.H.TurnToward(Angle::Atan2(e.A.Y, e.A.X), Quick * dt);
         e.G = e.G.TurnToward(e.H, 20_deg))
    SAME(e.H += Spin::FromDegrees(e.X) * dt; e.G -= Spin::FromRadians(e.X) * dt * 0.3f)
    SAME(e.H += Quick * e.K * dt; e.G += -(e.N.X * dt * Quick) + Quick * dt)
    SAME(e.H = (e.H + e.G).TurnToward(0_deg, Spin::FromDegrees(e.X * 100) * 2 * dt))
    SAME(e.A = Rotate(e.A, Quick * dt); e.B = Rotate(e.B, -Spin::FromDegrees(e.X) * dt))
}

void Steer(auto& e, SimStep dt, auto gap, auto turned) {
    gap -= e.V * e.K;
    gap.Y = 0;
    e.V += gap * dt;
    e.P += turned * e.V * dt;
}

TEST(VectorFields, Locals) {
    const auto plain = [](Unit& e, SimStep dt) { Steer(e, dt, Wind - e.P, e.Q * e.R); };
    const auto named = [](const auto& e, SimStep dt) {
        Steer(e, dt, Local(Wind - e.P), Local(e.Q * e.R));
    };
    ExpectSame("locals", named, named, plain);
    ExpectSameAt<FieldWidth::Wide>(named, plain, SimStep(60, 1));
}

template <FieldWidth W> [[gnu::noinline]] auto Doubled(const FieldVec3<S, W>& v) {
    const Local<SimVec3, W> twice = v * 2;
    const Local<SimVec3, W> wind(v, Wind);
    return twice * wind.X;
}

TEST(VectorFields, AnExpressionMayOutliveAVectorLocal) {
    LIKE((e.P = e.P * 2 * Wind.X - e.V * 2 * Wind.X), e.P = Doubled(e.P) - Doubled(e.V))
}

} // namespace
