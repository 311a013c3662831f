// The names that gameplay code uses, on doubles and from their textbook definitions. It includes
// nothing of the library.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace real {

using SimFloat = double;
using SimStep = double;

inline double Min(double a, double b) { return std::min(a, b); }
inline double Max(double a, double b) { return std::max(a, b); }
inline double Clamp(double a, double low, double high) { return Min(Max(a, low), high); }
inline double Choose(bool condition, double yes, double no) { return condition ? yes : no; }
inline double Abs(double a) { return std::abs(a); }
inline double Sign(double a) { return a > 0 ? 1 : a < 0 ? -1 : 0; }
inline double Sqrt(double a) { return std::sqrt(a); }
inline double Sin(double a) { return std::sin(a); }
inline double Exp(double a) { return std::exp(a); }
inline double Exp2(double a) { return std::exp2(a); }
inline double Pow(double a, double b) { return std::pow(a, b); }
inline double Fmod(double a, double b) { return std::fmod(a, b); }
inline double Lerp(double a, double b, double t) { return a + (b - a) * t; }

/// Serves as the plane's vector too, with Z left at zero.
struct Vector {
    double X = 0;
    double Y = 0;
    double Z = 0;

    Vector() = default;
    Vector(double x, double y, double z = 0) : X(x), Y(y), Z(z) {}
};
using SimVec2 = Vector;
using SimVec3 = Vector;
using SimDir3 = Vector;

inline Vector operator+(Vector a, Vector b) { return {a.X + b.X, a.Y + b.Y, a.Z + b.Z}; }
inline Vector operator*(Vector a, double k) { return {a.X * k, a.Y * k, a.Z * k}; }
inline Vector operator*(double k, Vector a) { return a * k; }
inline Vector operator/(Vector a, double k) { return a * (1 / k); }
inline Vector operator-(Vector a) { return a * -1; }
inline Vector operator-(Vector a, Vector b) { return a + -b; }
inline void operator+=(Vector& a, Vector b) { a = a + b; }
inline void operator-=(Vector& a, Vector b) { a = a - b; }
inline void operator*=(Vector& a, double k) { a = a * k; }
inline void operator/=(Vector& a, double k) { a = a / k; }
inline double Dot(Vector a, Vector b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
inline Vector Cross(Vector a, Vector b) {
    return {a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X};
}
inline double Length(Vector a) { return std::sqrt(Dot(a, a)); }
inline double Distance(Vector a, Vector b) { return Length(a - b); }
inline std::optional<Vector> Normalize(Vector a) {
    return Length(a) > 0 ? std::optional(a / Length(a)) : std::nullopt;
}
inline Vector Lerp(Vector a, Vector b, double t) { return a + (b - a) * t; }
inline Vector ClampLength(Vector a, double most) {
    return Length(a) <= most ? a : a * (most / Length(a));
}
inline Vector ProjectOnto(Vector a, Vector normal) { return normal * Dot(a, normal); }
inline Vector SlideAlong(Vector a, Vector normal) { return a - ProjectOnto(a, normal); }
inline Vector Reflect(Vector a, Vector normal) { return a - 2 * ProjectOnto(a, normal); }
inline Vector Perpendicular(Vector a) { return {-a.Y, a.X}; }

/// Radians that do not wrap. It serves as a rate of turning too.
struct Angle {
    double Radians = 0;

    static Angle FromRadians(double radians) { return {radians}; }
    static Angle FromDegrees(double degrees) { return {degrees * std::numbers::pi / 180}; }
    static Angle Atan2(double y, double x) { return {std::atan2(y, x)}; }
    [[nodiscard]] Angle TurnToward(Angle target, Angle most) const {
        const double way = std::remainder(target.Radians - Radians, 2 * std::numbers::pi);
        return {Radians + Clamp(way, -most.Radians, most.Radians)};
    }
};
using Spin = Angle;

inline Angle operator*(Angle a, double k) { return {a.Radians * k}; }
inline Angle operator*(double k, Angle a) { return a * k; }
inline Angle operator/(Angle a, double k) { return a * (1 / k); }
inline void operator+=(Angle& a, Angle b) { a.Radians += b.Radians; }
inline void operator-=(Angle& a, Angle b) { a.Radians -= b.Radians; }
inline Vector Rotate(Vector a, Angle by) {
    return a * std::cos(by.Radians) + Perpendicular(a) * std::sin(by.Radians);
}

struct SimQuat {
    Vector Axis;
    double W = 1;

    static SimQuat FromAxisAngle(Vector axis, Angle by) {
        return {axis * (std::sin(by.Radians / 2) / Length(axis)), std::cos(by.Radians / 2)};
    }
};

inline SimQuat operator*(SimQuat a, SimQuat b) {
    return {a.Axis * b.W + b.Axis * a.W + Cross(a.Axis, b.Axis), a.W * b.W - Dot(a.Axis, b.Axis)};
}
inline void operator*=(SimQuat& a, SimQuat b) { a = a * b; }
inline Vector Rotate(SimQuat q, Vector v) {
    return (q * SimQuat{v, 0} * SimQuat{-q.Axis, q.W}).Axis;
}
inline Vector operator*(SimQuat q, Vector v) { return Rotate(q, v); }
inline SimQuat Mixed(SimQuat a, double p, SimQuat b, double q) {
    const SimQuat sum{a.Axis * p + b.Axis * q, a.W * p + b.W * q};
    const double length = std::hypot(Length(sum.Axis), sum.W);
    return {sum.Axis / length, sum.W / length};
}
inline SimQuat Nlerp(SimQuat a, SimQuat b, double t) { return Mixed(a, 1 - t, b, t); }
inline SimQuat Slerp(SimQuat a, SimQuat b, double t) {
    const double arc = 2 * std::asin(std::hypot(Distance(a.Axis, b.Axis), a.W - b.W) / 2);
    return arc > 0 ? Mixed(a, std::sin((1 - t) * arc), b, std::sin(t * arc)) : a;
}
inline SimQuat Integrate(SimQuat q, Vector velocity, double dt) {
    return SimQuat::FromAxisAngle(velocity, {Length(velocity) * dt}) * q;
}

} // namespace real
