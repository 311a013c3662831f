// What vectors and SimQuat run on without TNX_DETERMINISM, under the names of VectorOps.
#pragma once

#include <tnx/detail/FloatOps.h>
#include <tnx/detail/generated/VectorOps.h>

namespace tnx::detail {

template <int N, class F = float> struct Floats {
    F At[static_cast<size_t>(N)];

    static Floats Of(Floats<N> narrow) {
        Floats wide{};
        for (int i = 0; i < N; ++i) {
            wide.At[i] = narrow.At[i];
        }
        return wide;
    }

    /// a * p + b * q.
    static Floats Mix(Floats a, F p, Floats b, F q) {
        for (int i = 0; i < N; ++i) {
            a.At[i] = a.At[i] * p + b.At[i] * q;
        }
        return a;
    }

    template <class Sum = F> static Sum Dot(Floats a, Floats b) {
        Sum sum = 0;
        for (int i = 0; i < N; ++i) {
            sum += static_cast<Sum>(a.At[i]) * static_cast<Sum>(b.At[i]);
        }
        return sum;
    }

    static F Length(Floats a) { return std::sqrt(Dot(a, a)); }

    /// In doubles, so that it fails on the zero vector alone.
    static TnxStatus Normalize(Floats a, Floats* out) {
        const double length = std::sqrt(Dot<double>(a, a));
        if (!(length > 0)) {
            return TNX_ERROR_ZERO_VECTOR;
        }
        for (int i = 0; i < N; ++i) {
            out->At[i] = static_cast<F>(static_cast<double>(a.At[i]) / length);
        }
        return TNX_OK;
    }
};

template <class Ops, int N> struct RealVectorOps {
    using F = typename Ops::Raw;
    using V = Floats<N, F>;
    TNX_BIND(Dot, V::template Dot<F>)
    TNX_BIND(Length, V::Length)
    TNX_BIND(Normalize, V::Normalize)

    static auto Cross(V a, V b) {
        const auto minor2 = [&](int i, int j) { return a.At[i] * b.At[j] - a.At[j] * b.At[i]; };
        if constexpr (N == 2) {
            return minor2(0, 1);
        } else {
            return V{{minor2(1, 2), minor2(2, 0), minor2(0, 1)}};
        }
    }

    /// The bits of a double that is not negative order as it does.
    static TnxWideSquare LengthSquaredWide(V a) {
        return {BitCast<uint64_t>(V::template Dot<double>(a, a)), 0};
    }
    static F Distance(V a, V b) { return Length(V::Mix(a, 1, b, -1)); }
    static V ProjectOnto(V a, V normal) { return V::Mix(a, 0, normal, Dot(a, normal)); }
    static V SlideAlong(V a, V normal) { return V::Mix(a, 1, normal, -Dot(a, normal)); }
    static V Reflect(V a, V normal) { return V::Mix(a, 1, normal, -2 * Dot(a, normal)); }

    static V ClampLength(V a, F limit) {
        const F length = Length(a);
        return length <= limit ? a : V::Mix(a, limit > 0 ? limit / length : 0, a, 0);
    }

    static TnxAngle AngleBetween(V a, V b) {
        if constexpr (N == 2) {
            return Ops::AngleAtan2(std::fabs(Cross(a, b)), Dot(a, b));
        } else {
            return Ops::AngleAtan2(Length(Cross(a, b)), Dot(a, b));
        }
    }

    static V RotateByAngle(V a, TnxAngle angle) {
        const auto turn = Ops::SinCos(Ops::AngleToRadians(angle));
        return V::Mix(a, turn.Cos, V{{-a.At[1], a.At[0]}}, turn.Sin);
    }

    static V RotateByQuat(Floats<4> q, V v) {
        const V axis{{q.At[0], q.At[1], q.At[2]}};
        const V across = Cross(axis, v);
        return V::Mix(v, 1, V::Mix(across, q.At[3], Cross(axis, across), 1), 2);
    }

    static constexpr auto Rotate = [] {
        if constexpr (N == 2) {
            return &RotateByAngle;
        } else {
            return &RotateByQuat;
        }
    }();

    // A unit value is always a float.
    static F DotUnit(V a, Floats<N> b) { return Dot(a, V::Of(b)); }
    static auto CrossUnit(V a, Floats<N> b) { return Cross(a, V::Of(b)); }
    static V ProjectOntoUnit(V a, Floats<N> normal) { return ProjectOnto(a, V::Of(normal)); }
    static V SlideAlongUnit(V a, Floats<N> normal) { return SlideAlong(a, V::Of(normal)); }
    static V ReflectUnit(V a, Floats<N> normal) { return Reflect(a, V::Of(normal)); }
};

template <int32_t One, int N>
struct VectorOps<FloatOps<One>, N> : RealVectorOps<FloatOps<One>, N> {};
template <int N> struct VectorOps<DoubleOps, N> : RealVectorOps<DoubleOps, N> {};

template <int32_t One> struct QuatOps<FloatOps<One>> {
    using Raw = Floats<4>;
    using Axis = Floats<3>;
    TNX_BIND(Normalize, Raw::Normalize)

    static Raw UnitOrIdentity(Raw q) {
        Raw unit{{0, 0, 0, 1}};
        Normalize(q, &unit);
        return unit;
    }

    static Raw About(Axis axis, float radians) {
        if (Axis::Normalize(axis, &axis) != TNX_OK) {
            return {{0, 0, 0, 1}};
        }
        const float sine = std::sin(radians / 2);
        return {{axis.At[0] * sine, axis.At[1] * sine, axis.At[2] * sine, std::cos(radians / 2)}};
    }

    static Raw FromAxisAngle(Axis axis, TnxAngle angle) {
        return About(axis, FloatOps<One>::AngleToRadians(angle));
    }

    static Raw FromEuler(TnxAngle x, TnxAngle y, TnxAngle z) {
        return Mul(FromAxisAngle({{0, 0, 1}}, z),
                   Mul(FromAxisAngle({{0, 1, 0}}, y), FromAxisAngle({{1, 0, 0}}, x)));
    }

    /// Pulls a product that is near unit length back onto it, as the fixed-point form does.
    static Raw Mul(Raw a, Raw b) {
        const auto part = [&](int i, int j, int k) {
            return a.At[3] * b.At[i] + a.At[i] * b.At[3] + a.At[j] * b.At[k] - a.At[k] * b.At[j];
        };
        const Raw product{
            {part(0, 1, 2), part(1, 2, 0), part(2, 0, 1), 2 * a.At[3] * b.At[3] - Raw::Dot(a, b)}};
        const float excess = Raw::Dot(product, product) - 1;
        return std::fabs(excess) < 0x1p-9F ? Raw::Mix(product, 1 - excess / 2, product, 0)
                                           : product;
    }

    static Raw Nlerp(Raw a, Raw b, float t) {
        return UnitOrIdentity(Raw::Mix(a, 1 - t, b, Raw::Dot(a, b) < 0 ? -t : t));
    }

    static Raw Slerp(Raw a, Raw b, float t) {
        const float side = Raw::Dot(a, b) < 0 ? -1.0F : 1.0F;
        const float angle = 2 * std::atan2(Raw::Length(Raw::Mix(a, 1, b, -side)),
                                           Raw::Length(Raw::Mix(a, 1, b, side)));
        return angle > 0 ? UnitOrIdentity(Raw::Mix(a, std::sin((1 - t) * angle), b,
                                                   side * std::sin(t * angle)))
                         : a;
    }

    static Raw Integrate(Raw a, Axis velocity, uint32_t hz, uint64_t /*tick*/) {
        return hz == 0 ? a
                       : Mul(About(velocity, Axis::Length(velocity) / static_cast<float>(hz)), a);
    }
};

} // namespace tnx::detail
