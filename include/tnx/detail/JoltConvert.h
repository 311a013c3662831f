// Conversions of single values to and from Jolt's types. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltNumbers.h>

namespace tnx {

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

/// A position relative to the physics world's origin. It converts back unchanged within
/// +-1024 m, or +-2^39 m with JPH_DOUBLE_PRECISION. Each coordinate beyond that counts as a
/// saturation, since Jolt rounds it.
template <detail::Coordinate T> JPH::RVec3 ToJoltPosition(Vec3<T> position) {
    return {detail::ToReal(position.X), detail::ToReal(position.Y), detail::ToReal(position.Z)};
}

/// The same for a point in the world.
inline JPH::RVec3 ToJoltPosition(const WorldPos& point, WorldVec physicsOrigin) {
    const WorldMeters meters = WorldPos{point - WorldPos{physicsOrigin, {}}, {}}.ToMeters();
    return {detail::MetersToReal(meters.X), detail::MetersToReal(meters.Y),
            detail::MetersToReal(meters.Z)};
}

/// A position relative to the physics world's origin, to nearest.
template <detail::Coordinate T = SimFloat> Vec3<T> FromJoltPosition(JPH::RVec3Arg position) {
    return {detail::FromReal<T>(position.GetX()), detail::FromReal<T>(position.GetY()),
            detail::FromReal<T>(position.GetZ())};
}

/// The same as a point in the world, in the cell that owns it.
inline WorldPos FromJoltPosition(JPH::RVec3Arg position, WorldVec physicsOrigin) {
    // Points subtract but do not add, and rounding is the same on both sides of zero.
    const WorldPos opposite =
        WorldPos::FromMeters({-position.GetX(), -position.GetY(), -position.GetZ()});
    return WorldPos::FromUnits(WorldPos{physicsOrigin, {}} - opposite);
}

} // namespace tnx
