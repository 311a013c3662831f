// Times the gameplay maths beside the textbook float versions, in one run. It prints a line for
// each case: its name, and the nanoseconds a call of both. scripts/bench_gameplay.py makes a table
// of that.
//
// Usage: gameplay [ROUNDS [PART_OF_A_NAME]]
#include "gameplay/Textbook.h"

#include <tnx/Curve.h>
#include <tnx/Geometry.h>
#include <tnx/Transform.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>

using namespace tnx;
namespace book = textbook;

namespace {

constexpr size_t Count = 1024;

/// One call's inputs. The shapes lie around `A`, and the ray comes from up to 50 m away.
template <class Number, class Vector, class Direction, class Rotation> struct Inputs {
    Vector A, B, C, Near, Origin, Low, High, Far;
    Direction Aim, Stray;
    Rotation P, Q;
    Number Radius, T;
};
using Fixed = Inputs<SimFloat, SimVec3, SimDir3, SimQuat>;
using Float = Inputs<float, book::Vector, book::Vector, book::Rotation>;

template <class T> book::Vector Floats(Vec3<T> v) {
    return {v.X.ToFloat(), v.Y.ToFloat(), v.Z.ToFloat()};
}
book::Rotation Floats(SimQuat q) { return {Floats(SimDir3(q.X, q.Y, q.Z)), q.W.ToFloat()}; }

class Bench {
public:
    Bench(long rounds, std::string_view filter) : m_Rounds(rounds), m_Filter(filter) {
        for (size_t i = 0; i < Count; ++i) {
            Fixed in;
            in.A = Around({}, 500);
            in.B = Around(in.A, 1);
            in.C = Around(in.A, 1);
            in.Near = Around(in.A, 2);
            in.Origin = Around(in.A, 30);
            in.Low = Min(in.A, Min(in.B, in.C));
            in.High = Max(in.A, Max(in.B, in.C));
            in.Far = Around(in.A, 200);
            in.Aim =
                Normalize(in.A + (in.B - in.A + (in.C - in.A)) / 4 - in.Origin).value_or(SimDir3());
            in.Stray = Normalize(Around({}, 1)).value_or(SimDir3());
            in.P = SimQuat::LookRotation(Around({}, 1), Around({}, 1));
            in.Q = SimQuat::LookRotation(Around({}, 1), Around({}, 1));
            in.Radius = 0.9f + Any(0.1);
            in.T = 0.5f + Any(0.45);
            m_Fixed.push_back(in);
            m_Float.push_back({Floats(in.A), Floats(in.B), Floats(in.C), Floats(in.Near),
                               Floats(in.Origin), Floats(in.Low), Floats(in.High), Floats(in.Far),
                               Floats(in.Aim), Floats(in.Stray), Floats(in.P), Floats(in.Q),
                               in.Radius.ToFloat(), in.T.ToFloat()});
        }
    }

    /// The two take turns, and each keeps its best round.
    template <class Ours, class Theirs>
    void Case(const char* name, Ours ours, Theirs theirs) const {
        if (std::string_view(name).find(m_Filter) == std::string_view::npos) {
            return;
        }
        double best[] = {1e9, 1e9};
        for (long round = 0; round < m_Rounds; ++round) {
            best[0] = std::min(best[0], Time(m_Fixed, ours));
            best[1] = std::min(best[1], Time(m_Float, theirs));
        }
        std::printf("%s\t%.2f\t%.2f\n", name, best[0], best[1]);
    }

private:
    template <class In, class Call>
    [[gnu::noinline]] static double Time(const std::vector<In>& inputs, Call call) {
        const auto start = std::chrono::steady_clock::now();
        for (const In& in : inputs) {
            const auto result = call(in);
            asm volatile("" : : "m"(result));
        }
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
                   .count() /
               Count;
    }

    SimFloat Any(double most) {
        return SimFloat::FromDouble(std::uniform_real_distribution(-most, most)(m_Random));
    }
    SimVec3 Around(SimVec3 center, double most) {
        return center + SimVec3{Any(most), Any(most), Any(most)};
    }

    long m_Rounds;
    std::string_view m_Filter;
    std::mt19937 m_Random{1}; // NOLINT(cert-msc32-c, cert-msc51-cpp): repeatable
    std::vector<Fixed> m_Fixed;
    std::vector<Float> m_Float;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CASE(name, ours, theirs)                                                                   \
    bench.Case(name, [&](const Fixed& i) { return ours; }, [&](const Float& i) { return theirs; })

template <class Value, class Time>
auto Damp(Value value, Value velocity, Value target, Time time, SimStep dt) {
    SmoothDamp(value, velocity, target, time, dt);
    return std::pair(value, velocity);
}

void Motion(const Bench& bench, SimStep dt) {
    const float seconds = dt.ToFloat();
    const SimCurve<> curve{{0, 1}, {0.2f, 5}, {0.5f, 2}, {0.7f, 3}, {1, 0}};
    const std::vector<book::Key> keys{{0, 1}, {0.2F, 5}, {0.5F, 2}, {0.7F, 3}, {1, 0}};
    CASE("MoveToward, number", MoveToward(i.A.X, i.B.X, i.T * dt),
         book::MoveToward(i.A.X, i.B.X, i.T * seconds));
    CASE("MoveToward, vector", MoveToward(i.A, i.B, i.T * dt),
         book::MoveToward(i.A, i.B, i.T * seconds));
    CASE("SmoothDamp, number", Damp(i.A.X, i.Radius, i.B.X, i.T, dt),
         book::SmoothDamp(i.A.X, i.Radius, i.B.X, i.T, seconds));
    CASE("SmoothDamp, vector", Damp(i.A, i.C - i.A, i.B, i.T, dt),
         book::SmoothDamp(i.A, i.C - i.A, i.B, i.T, seconds));
    CASE("InverseLerp", InverseLerp(i.A.X, i.Far.X, i.B.X), (i.B.X - i.A.X) / (i.Far.X - i.A.X));
    CASE("SmoothStep", SmoothStep(i.A.X, i.Far.X, i.B.X), book::SmoothStep(i.A.X, i.Far.X, i.B.X));
    CASE("Curve of five keys", curve.At(i.T), book::Sample(keys, i.T));
}

void Rotations(const Bench& bench, SimStep dt) {
    const Spin spin = Spin::FromRadians(3.0);
    const float turn = 3 * dt.ToFloat();
    CASE("FromTo", SimQuat::FromTo(i.A, i.Aim), book::FromTo(i.A, i.Aim));
    CASE("LookRotation", SimQuat::LookRotation(i.A, i.Aim), book::LookRotation(i.A, i.Aim));
    CASE("ToEuler", ToEuler(i.P), book::ToEuler(i.P));
    CASE("ToAxisAngle", ToAxisAngle(i.P), book::ToAxisAngle(i.P));
    CASE("AngleBetween", AngleBetween(i.P, i.Q), book::AngleBetween(i.P, i.Q));
    CASE("TurnToward", i.P.TurnToward(i.Q, spin * dt), book::TurnToward(i.P, i.Q, turn));
    CASE("ToMatrix", ToMatrix(i.P), book::ToMatrix(i.P));
    CASE("ToMatrix and FromMatrix", SimQuat::FromMatrix(ToMatrix(i.P)),
         book::FromMatrix(book::ToMatrix(i.P)));
    CASE("TransformPoint", TransformPoint(SimTransform{i.A, i.P}, i.B), i.A + i.P * i.B);
    CASE("Transform product", (SimTransform{i.A, i.P} * SimTransform{i.B, i.Q}),
         std::pair(i.A + i.P * i.B, i.P * i.Q));
    CASE("Transform inverse", Inverse(SimTransform{i.A, i.P}),
         std::pair(Conjugate(i.P) * (i.A * -1), Conjugate(i.P)));
    CASE("ToRenderMatrix", ToRenderMatrix(SimTransform{i.A, i.P}, i.B),
         std::pair(book::ToMatrix(i.P), i.A - i.B));
}

// Aimed rays nearly all hit, and stray ones nearly all miss but for the plane.
#define RAY_CASES(Shape, name, ...)                                                                \
    CASE("Raycast " name ", aimed", Raycast(SimRay{i.Origin, i.Aim}, Sim##Shape{__VA_ARGS__}),     \
         book::Cast##Shape(i.Origin, i.Aim, __VA_ARGS__));                                         \
    CASE("Raycast " name ", stray", Raycast(SimRay{i.Origin, i.Stray}, Sim##Shape{__VA_ARGS__}),   \
         book::Cast##Shape(i.Origin, i.Stray, __VA_ARGS__))
#define CLOSEST_CASE(Shape, name, ...)                                                             \
    CASE("ClosestPoint, " name, ClosestPoint(Sim##Shape{__VA_ARGS__}, i.Near),                     \
         book::On##Shape(__VA_ARGS__, i.Near))

void Shapes(const Bench& bench) {
    RAY_CASES(Plane, "plane", i.A, i.Aim);
    RAY_CASES(Sphere, "sphere", i.A, i.Radius);
    RAY_CASES(Box, "box", i.Low, i.High);
    RAY_CASES(Triangle, "triangle", i.A, i.B, i.C);
    RAY_CASES(Capsule, "capsule", i.A, i.B, i.Radius);
    RAY_CASES(Capsule, "200 m capsule", i.A, i.Far, i.Radius);
    CLOSEST_CASE(Plane, "plane", i.A, i.Aim);
    CLOSEST_CASE(Sphere, "sphere", i.A, i.Radius);
    CLOSEST_CASE(Box, "box", i.Low, i.High);
    CLOSEST_CASE(Triangle, "triangle", i.A, i.B, i.C);
    CLOSEST_CASE(Capsule, "capsule", i.A, i.B, i.Radius);
    CASE("Overlaps, spheres", Overlaps(SimSphere{i.A, i.Radius}, SimSphere{i.Near, i.T}),
         book::Within(i.A - i.Near, i.Radius + i.T));
    CASE("Overlaps, boxes", Overlaps(SimBox{i.Low, i.High}, SimBox{i.B, i.Near}),
         book::BoxesOverlap(i.Low, i.High, i.B, i.Near));
    CASE("Overlaps, box and sphere", Overlaps(SimBox{i.Low, i.High}, SimSphere{i.Near, i.T}),
         book::Within(book::OnBox(i.Low, i.High, i.Near) - i.Near, i.T));
    CASE("Overlaps, capsule and sphere",
         Overlaps(SimCapsule{i.A, i.B, i.Radius}, SimSphere{i.Near, i.T}),
         book::Within(book::OnSegment(i.A, i.B, i.Near) - i.Near, i.Radius + i.T));
    CASE("Overlaps, capsules", Overlaps(SimCapsule{i.A, i.B, i.T}, SimCapsule{i.C, i.Near, i.T}),
         book::Within(book::Link(i.A, i.B, i.C, i.Near), 2 * i.T));
    CASE("Distance of segments", Distance(SimSegment{i.A, i.B}, SimSegment{i.C, i.Near}),
         Length(book::Link(i.A, i.B, i.C, i.Near)));
}

} // namespace

int main(int argc, char** argv) {
    const Bench bench(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 300, argc > 2 ? argv[2] : "");
    // The compiler must not know the step.
    const SimStep dt(59 + std::min(argc, 1), 1000 + argc);
    Motion(bench, dt);
    Rotations(bench, dt);
    Shapes(bench);
}
