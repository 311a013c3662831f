// The gameplay maths as float code usually has it: inline, and with no care for rounding or range.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace textbook {

struct Vector {
    float X, Y, Z;

    friend Vector operator+(Vector a, Vector b) { return {a.X + b.X, a.Y + b.Y, a.Z + b.Z}; }
    friend Vector operator-(Vector a, Vector b) { return {a.X - b.X, a.Y - b.Y, a.Z - b.Z}; }
    friend Vector operator*(Vector a, float k) { return {a.X * k, a.Y * k, a.Z * k}; }
};
inline float Dot(Vector a, Vector b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
inline Vector Cross(Vector a, Vector b) {
    return {a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X};
}
inline float Length(Vector a) { return std::sqrt(Dot(a, a)); }
inline Vector Unit(Vector a) { return a * (1 / Length(a)); }
inline bool Within(Vector gap, float reach) { return Dot(gap, gap) <= reach * reach; }

inline float MoveToward(float from, float to, float step) {
    return std::clamp(to, from - step, from + step);
}
inline Vector MoveToward(Vector from, Vector to, float step) {
    return Within(to - from, step) ? to : from + (to - from) * (step / Length(to - from));
}
template <class V> std::pair<V, V> SmoothDamp(V value, V velocity, V target, float time, float dt) {
    const float omega = 2 / std::max(time, 1e-4F);
    const float u = omega * dt;
    const float kept = 1 / (1 + u * (1 + u * (0.48F + u * 0.235F)));
    const V pull = (velocity + (value - target) * omega) * dt;
    return {target + (value - target + pull) * kept, (velocity - pull * omega) * kept};
}
inline float SmoothStep(float a, float b, float x) {
    const float t = std::clamp((x - a) / (b - a), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}
struct Key {
    float Time, Value;
};
inline float Sample(const std::vector<Key>& keys, float time) {
    const auto b = std::partition_point(keys.begin() + 1, keys.end() - 1,
                                        [&](Key key) { return key.Time <= time; });
    const Key a = b[-1];
    return a.Value +
           (b->Value - a.Value) * std::clamp((time - a.Time) / (b->Time - a.Time), 0.0F, 1.0F);
}

struct Rotation {
    Vector V;
    float W;

    friend Rotation operator*(Rotation a, Rotation b) {
        return {b.V * a.W + a.V * b.W + Cross(a.V, b.V), a.W * b.W - Dot(a.V, b.V)};
    }
    friend Vector operator*(Rotation q, Vector v) {
        const Vector across = Cross(q.V, v) * 2;
        return v + across * q.W + Cross(q.V, across);
    }
};
using Matrix = std::array<Vector, 3>;

inline float Dot(Rotation a, Rotation b) { return Dot(a.V, b.V) + a.W * b.W; }
inline Rotation Conjugate(Rotation q) { return {q.V * -1, q.W}; }
inline Rotation Unit(Rotation q) {
    const float scale = 1 / std::sqrt(Dot(q, q));
    return {q.V * scale, q.W * scale};
}
inline Rotation FromTo(Vector a, Vector b) {
    return Unit({Cross(a, b), std::sqrt(Dot(a, a) * Dot(b, b)) + Dot(a, b)});
}
inline Matrix ToMatrix(Rotation q) {
    const auto [x, y, z] = q.V;
    return {{{1 - 2 * (y * y + z * z), 2 * (x * y + q.W * z), 2 * (x * z - q.W * y)},
             {2 * (x * y - q.W * z), 1 - 2 * (x * x + z * z), 2 * (y * z + q.W * x)},
             {2 * (x * z + q.W * y), 2 * (y * z - q.W * x), 1 - 2 * (x * x + y * y)}}};
}
inline Rotation FromMatrix(const Matrix& m) {
    const auto [x, y, z] = m;
    if (x.X + y.Y + z.Z > 0) {
        return Unit({{y.Z - z.Y, z.X - x.Z, x.Y - y.X}, 1 + x.X + y.Y + z.Z});
    }
    if (x.X > y.Y && x.X > z.Z) {
        return Unit({{1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z}, y.Z - z.Y});
    }
    return y.Y > z.Z ? Unit({{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y}, z.X - x.Z})
                     : Unit({{z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z}, x.Y - y.X});
}
inline Rotation LookRotation(Vector forward, Vector up) {
    const Vector z = Unit(forward);
    const Vector x = Unit(Cross(up, z));
    return FromMatrix({x, Cross(z, x), z});
}
inline Vector ToEuler(Rotation q) {
    const auto [x, y, z] = ToMatrix(q);
    return {std::atan2(y.Z, z.Z), std::asin(std::clamp(-x.Z, -1.0F, 1.0F)), std::atan2(x.Y, x.X)};
}
inline std::pair<Vector, float> ToAxisAngle(Rotation q) { return {Unit(q.V), 2 * std::acos(q.W)}; }
inline float AngleBetween(Rotation a, Rotation b) {
    return 2 * std::acos(std::min(std::abs(Dot(a, b)), 1.0F));
}
inline Rotation TurnToward(Rotation a, Rotation b, float most) {
    const float angle = AngleBetween(a, b);
    if (angle <= most) {
        return b;
    }
    const float own = std::sin((angle - most) / 2);
    const float other = std::copysign(std::sin(most / 2), Dot(a, b));
    return Unit({a.V * own + b.V * other, a.W * own + b.W * other});
}

inline Vector OnPlane(Vector on, Vector normal, Vector p) {
    return p - normal * Dot(p - on, normal);
}
inline Vector OnSphere(Vector center, float radius, Vector p) {
    return Within(p - center, radius) ? p : center + Unit(p - center) * radius;
}
inline Vector OnBox(Vector low, Vector high, Vector p) {
    return {std::clamp(p.X, low.X, high.X), std::clamp(p.Y, low.Y, high.Y),
            std::clamp(p.Z, low.Z, high.Z)};
}
inline Vector OnSegment(Vector a, Vector b, Vector p) {
    return a + (b - a) * std::clamp(Dot(p - a, b - a) / Dot(b - a, b - a), 0.0F, 1.0F);
}
inline Vector OnCapsule(Vector a, Vector b, float radius, Vector p) {
    return OnSphere(OnSegment(a, b, p), radius, p);
}
/// By the regions of its corners, edges and face.
inline Vector OnTriangle(Vector a, Vector b, Vector c, Vector p) {
    const auto along = [&](Vector from) {
        return std::pair(Dot(b - a, p - from), Dot(c - a, p - from));
    };
    const auto [ab, ac] = along(a);
    const auto [bb, bc] = along(b);
    const auto [cb, cc] = along(c);
    const float ofA = bb * cc - cb * bc;
    const float ofB = cb * ac - ab * cc;
    const float ofC = ab * bc - bb * ac;
    return ab <= 0 && ac <= 0               ? a
           : bb >= 0 && bc <= bb            ? b
           : cc >= 0 && cb <= cc            ? c
           : ofC <= 0 && ab >= 0 && bb <= 0 ? a + (b - a) * (ab / (ab - bb))
           : ofB <= 0 && ac >= 0 && cc <= 0 ? a + (c - a) * (ac / (ac - cc))
           : ofA <= 0 && bc >= bb && cb >= cc
               ? b + (c - b) * ((bc - bb) / (bc - bb + cb - cc))
               : a + ((b - a) * ofB + (c - a) * ofC) * (1 / (ofA + ofB + ofC));
}
inline bool BoxesOverlap(Vector low, Vector high, Vector from, Vector to) {
    return low.X <= to.X && from.X <= high.X && low.Y <= to.Y && from.Y <= high.Y &&
           low.Z <= to.Z && from.Z <= high.Z;
}
/// The shortest way between the segments `ab` and `cd`.
inline Vector Link(Vector a, Vector b, Vector c, Vector d) {
    const Vector u = b - a;
    const Vector v = d - c;
    const float whole = Dot(u, u) * Dot(v, v) - Dot(u, v) * Dot(u, v);
    const float s = (Dot(u, v) * Dot(v, a - c) - Dot(v, v) * Dot(u, a - c)) / whole;
    const Vector facing = OnSegment(c, d, a + u * std::clamp(s, 0.0F, 1.0F));
    return facing - OnSegment(a, b, facing);
}

struct Hit {
    float Distance;
    Vector Point, Normal;
};
using Cast = std::optional<Hit>;

inline Cast CastPlane(Vector from, Vector aim, Vector on, Vector normal) {
    const float speed = Dot(aim, normal);
    const float t = Dot(on - from, normal) / speed;
    return t >= 0 ? Cast({t, from + aim * t, speed < 0 ? normal : normal * -1}) : Cast();
}
inline Cast CastSphere(Vector from, Vector aim, Vector center, float radius) {
    const float closing = Dot(center - from, aim);
    const float depth = closing * closing - Dot(center - from, center - from) + radius * radius;
    if (closing < 0 || depth < 0) {
        return {};
    }
    const float t = std::max(closing - std::sqrt(depth), 0.0F);
    return Hit{t, from + aim * t, (from + aim * t - center) * (1 / radius)};
}
inline Cast CastBox(Vector from, Vector aim, Vector low, Vector high) {
    float enter = 0;
    float leave = 1e30F;
    Vector normal{};
    const auto slab = [&](float Vector::* axis) {
        const float inverse = 1 / aim.*axis;
        const float a = (low.*axis - from.*axis) * inverse;
        const float b = (high.*axis - from.*axis) * inverse;
        leave = std::min(leave, std::max(a, b));
        if (std::min(a, b) > enter) {
            enter = std::min(a, b);
            normal = {};
            normal.*axis = std::copysign(1.0F, -inverse);
        }
    };
    slab(&Vector::X);
    slab(&Vector::Y);
    slab(&Vector::Z);
    return enter <= leave ? Cast({enter, from + aim * enter, normal}) : Cast();
}
inline Cast CastTriangle(Vector from, Vector aim, Vector a, Vector b, Vector c) {
    const Vector across = Cross(aim, c - a);
    const float inverse = 1 / Dot(b - a, across);
    const float u = Dot(from - a, across) * inverse;
    if (u < 0 || u > 1) {
        return {};
    }
    const Vector swept = Cross(from - a, b - a);
    const float v = Dot(aim, swept) * inverse;
    const float t = Dot(c - a, swept) * inverse;
    if (v < 0 || u + v > 1 || t < 0) {
        return {};
    }
    return Hit{t, from + aim * t, Unit(Cross(b - a, c - a)) * std::copysign(1.0F, inverse)};
}
inline Cast CastCapsule(Vector from, Vector aim, Vector a, Vector b, float radius) {
    const float length = Dot(b - a, b - a);
    const float climb = Dot(b - a, aim);
    const float height = Dot(b - a, from - a);
    const float speed = length - climb * climb;
    const float closing = height * climb - length * Dot(aim, from - a);
    const float outside = length * (Dot(from - a, from - a) - radius * radius) - height * height;
    const float depth = closing * closing - speed * outside;
    if (depth < 0) {
        return {};
    }
    const float t = (closing - std::sqrt(depth)) / speed;
    const float along = height + t * climb;
    if (along < 0 || along > length) {
        return CastSphere(from, aim, along < 0 ? a : b, radius);
    }
    const Vector point = from + aim * t;
    return t >= 0 ? Cast({t, point, (point - a - (b - a) * (along / length)) * (1 / radius)})
                  : Cast();
}

} // namespace textbook
