// Conversions of single values to and from Jolt's types. Include <tnx/JoltBridge.h>.
#pragma once

// Jolt needs this header before any other of its own.
#include <Jolt/Jolt.h>

#if defined(TNX_DETERMINISM) && !defined(JPH_CROSS_PLATFORM_DETERMINISTIC)
#error                                                                                             \
    "TNX_DETERMINISM needs a deterministic Jolt: build Jolt with -DCROSS_PLATFORM_DETERMINISTIC=ON, or set TNX_ENABLE_ROLLBACK=ON and add tnx-fixed before Jolt"
#endif

#include <tnx/SimVector.h>
#include <tnx/World.h>

namespace tnx {
namespace detail {

/// NaN gives 0 and infinity saturates, both counted, in float mode too.
template <class T, class Real> T FromReal(Real value) {
    if constexpr (!FixedNumber<T>) {
        if ((BitCast<uint32_t>(static_cast<float>(value)) & INT32_MAX) >= 0x7F80'0000) {
            return T(decltype(T().ToFixed())::FromFloat(static_cast<float>(value)));
        }
    }
    return T::FromMeters(value);
}

/// A coordinate of a position. One that Jolt cannot hold to the last unit counts.
template <class T> JPH::Real ToReal(T coordinate) {
#ifdef JPH_DOUBLE_PRECISION
    return coordinate.ToDouble();
#else
    if (coordinate < -1024 || coordinate > 1024) {
        tnx_on_saturation(1);
    }
    return coordinate.ToFloat();
#endif
}

} // namespace detail

/// A velocity, force or direction.
template <class T> JPH::Vec3 ToJolt(Vec3<T> v) {
    return {v.X.ToFloat(), v.Y.ToFloat(), v.Z.ToFloat()};
}

/// A velocity, force or direction, to nearest. NaN gives 0 and infinity saturates, both counted.
template <class T = SimFloat> Vec3<T> FromJolt(JPH::Vec3Arg v) {
    return {detail::FromReal<T>(v.GetX()), detail::FromReal<T>(v.GetY()),
            detail::FromReal<T>(v.GetZ())};
}

/// A rotation. It is normalized if Jolt would object to its length; all zeros gives the identity,
/// counted.
template <class U> JPH::Quat ToJolt(QuatImpl<U> q) {
    const auto converted = [&] {
        return JPH::Quat(q.X.ToFloat(), q.Y.ToFloat(), q.Z.ToFloat(), q.W.ToFloat());
    };
    if (converted().IsNormalized()) {
        return converted();
    }
    const auto unit = Normalize(q);
    if (!unit) {
        tnx_on_saturation(1);
    }
    q = unit.value_or(QuatImpl<U>());
    return converted();
}

/// A rotation, to nearest.
template <class U = SimUnit> QuatImpl<U> FromJolt(JPH::QuatArg q) {
    return {detail::FromReal<U>(q.GetX()), detail::FromReal<U>(q.GetY()),
            detail::FromReal<U>(q.GetZ()), detail::FromReal<U>(q.GetW())};
}

/// A position relative to the physics world's origin. It converts back unchanged: always with
/// JPH_DOUBLE_PRECISION, and otherwise within +-1024 m. Each coordinate beyond that counts as a
/// saturation, since Jolt's float rounds it.
template <detail::Coordinate T> JPH::RVec3 ToJoltPosition(Vec3<T> position) {
    return {detail::ToReal(position.X), detail::ToReal(position.Y), detail::ToReal(position.Z)};
}

/// The same for a point in the world.
inline JPH::RVec3 ToJoltPosition(const WorldPos& point, WorldVec physicsOrigin) {
    return ToJoltPosition(point.Rebase(physicsOrigin));
}

/// A position relative to the physics world's origin, to nearest.
template <detail::Coordinate T = SimFloat> Vec3<T> FromJoltPosition(JPH::RVec3Arg position) {
    return {detail::FromReal<T>(position.GetX()), detail::FromReal<T>(position.GetY()),
            detail::FromReal<T>(position.GetZ())};
}

/// The same as a point in the world, in the cell that owns it.
inline WorldPos FromJoltPosition(JPH::RVec3Arg position, WorldVec physicsOrigin) {
    return WorldPos{physicsOrigin, FromJoltPosition<Fixed32>(position)}.Recenter();
}

} // namespace tnx
