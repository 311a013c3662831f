// The part of Jolt's state that gameplay's fields mirror. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltNumbers.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace tnx::detail {

/// A pose and its velocities.
struct JoltMotion {
    JPH::RVec3 Position;
    JPH::Quat Rotation;
    JPH::Vec3 Linear;
    JPH::Vec3 Angular;
};

inline JoltMotion MotionOf(const JPH::Body& body) {
    return {body.GetPosition(), body.GetRotation(), body.GetLinearVelocity(),
            body.GetAngularVelocity()};
}

inline JoltMotion MotionOf(const JPH::CharacterVirtual& character) {
    return {character.GetPosition(), character.GetRotation(), character.GetLinearVelocity(),
            JPH::Vec3::sZero()};
}

/// Null if there is no such body.
inline JPH::Body* FindBody(const JPH::PhysicsSystem& physics, JPH::BodyID id) {
    return physics.GetBodyLockInterfaceNoLock().TryGetBody(id);
}

/// From the body's position to its centre of mass, which is what Jolt stores, at this rotation.
inline JPH::Vec3 OffsetToCenter(const JPH::Body& body, JPH::QuatArg rotation) {
    return rotation * body.GetShape()->GetCenterOfMass();
}

/// Whether giving the body this pose would change nothing.
inline bool HasPose(const JPH::Body& body, const JoltMotion& pose) {
    return body.GetRotation() == pose.Rotation &&
           (body.GetPosition() == pose.Position ||
            body.GetCenterOfMassPosition() == pose.Position + OffsetToCenter(body, pose.Rotation));
}

/// Gives the body this pose at once.
inline void Place(JPH::PhysicsSystem& physics, const JPH::Body& body, const JoltMotion& pose) {
    physics.GetBodyInterfaceNoLock().SetPositionAndRotation(
        body.GetID(), pose.Position, pose.Rotation, JPH::EActivation::DontActivate);
}

/// Jolt clears a force only in a step that simulates the body. One that was pushed just before the
/// body was removed or put to sleep would wait for it, and add to the next.
inline void DropStaleForces(JPH::Body& body) {
    if (body.IsDynamic() && !body.IsActive()) {
        body.ResetForce();
        body.ResetTorque();
    }
}

} // namespace tnx::detail
