// What the bridge's tests share.
#pragma once

#include "Physics.h"

#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/StateRecorderImpl.h>

#include <gtest/gtest.h>

inline constexpr bool DoublePrecision = sizeof(JPH::Real) == 8;

enum Groups : uint32_t {
    Position = 1,
    Rotation = 2,
    Linear = 4,
    Angular = 8,
    Force = 16,
    Torque = 32
};

inline tnx::JoltFields<> Only(uint32_t groups, tnx::JoltFields<> fields) {
    const auto keep = [groups](Groups group, auto& arrays) {
        if ((groups & group) == 0) {
            std::ranges::fill(arrays, nullptr);
        }
    };
    keep(Position, fields.Position);
    keep(Rotation, fields.Rotation);
    keep(Linear, fields.LinearVelocity);
    keep(Angular, fields.AngularVelocity);
    keep(Force, fields.Force);
    keep(Torque, fields.Torque);
    return fields;
}

/// With 1000 N along x, and 1000 N m about it, for a list of one body.
inline tnx::JoltFields<> WithForces(tnx::JoltFields<> fields) {
    static constexpr tnx::SimFloat amounts[3] = {1000, 0, 0};
    for (size_t axis = 0; axis < 3; ++axis) {
        fields.Force[axis] = fields.Torque[axis] = amounts + axis;
    }
    return fields;
}

inline void SetRotation(Boxes& boxes, size_t i, tnx::SimQuat q) {
    boxes.Rotation[0][i] = q.X;
    boxes.Rotation[1][i] = q.Y;
    boxes.Rotation[2][i] = q.Z;
    boxes.Rotation[3][i] = q.W;
}

/// Whether Jolt's own getters give element `i`, to half a unit. It uses nothing of the bridge.
inline bool ReadsBack(const JPH::BodyInterface& bodies, JPH::BodyID id,
                      const tnx::JoltFields<>& fields, size_t i) {
    bool close = true;
    const auto compare = [&](const auto& group, const auto& vector, double unit) {
        for (JPH::uint axis = 0; axis < std::size(group) && group[0] != nullptr; ++axis) {
            const auto field = group[axis][i];
            // Far out, a field that is a float is coarser than a unit.
            const bool sameFloat =
                !tnx::IsDeterministic && static_cast<float>(vector[axis]) == field.ToFloat();
            close =
                close && (sameFloat || std::abs(vector[axis] - field.ToDouble()) < 0.500001 * unit);
        }
    };
    compare(fields.Position, bodies.GetPosition(id), 1e-4);
    compare(fields.Rotation, bodies.GetRotation(id).GetXYZW(), 0x1p-20);
    compare(fields.LinearVelocity, bodies.GetLinearVelocity(id), 1e-4);
    compare(fields.AngularVelocity, bodies.GetAngularVelocity(id), 1e-4);
    return close;
}

inline JPH::RefConst<JPH::Shape> Lopsided(const JPH::Shape* shape) {
    return new JPH::OffsetCenterOfMassShape(shape, {0.3F, -0.2F, 0.1F});
}

/// Its position is at its feet.
inline JPH::Ref<JPH::CharacterVirtual> MakeCharacter(Physics& physics, JPH::RVec3Arg position) {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = new JPH::RotatedTranslatedShape({0, 0.9F, 0}, JPH::Quat::sIdentity(),
                                                      new JPH::CapsuleShape(0.6F, 0.3F));
    return new JPH::CharacterVirtual(&settings, position, JPH::Quat::sIdentity(), &physics.System);
}

inline void Update(Physics& physics, JPH::CharacterVirtual& character) {
    character.Update(1.0F / Physics::Rate, physics.System.GetGravity(), {}, {}, {}, {},
                     physics.Scratch());
}

/// Everything in Jolt's own recording, as bytes.
inline std::string StateOf(const JPH::PhysicsSystem& physics) {
    JPH::StateRecorderImpl recorder;
    physics.SaveState(recorder);
    return recorder.GetData();
}

/// A floor, a bridge, and a list of bodies with their fields.
class Scene : public testing::Test {
protected:
#ifdef JPH_ENABLE_ASSERTS
    static void SetUpTestSuite() {
        JPH::AssertFailed = [](const char* expression, const char* /*message*/, const char* file,
                               JPH::uint line) {
            ADD_FAILURE_AT(file, static_cast<int>(line)) << expression;
            return false;
        };
    }
#endif

    /// Appends a body to the list, and pulls.
    void Track(JPH::BodyID id) {
        ids.push_back(id);
        boxes = Boxes(ids.size());
        bridge.Pull(ids, boxes.Fields());
        tnx::ResetSaturations();
    }

    void Add(std::initializer_list<JPH::RVec3> positions) {
        for (const JPH::RVec3& position : positions) {
            Track(physics.AddBox(position));
        }
    }

    /// A box without gravity or damping.
    [[nodiscard]] JPH::BodyCreationSettings Drifter(JPH::RVec3Arg position) const {
        JPH::BodyCreationSettings settings = physics.Box(position);
        settings.mGravityFactor = settings.mLinearDamping = settings.mAngularDamping = 0;
        return settings;
    }

    /// From x = 0 at 100 m/s, which is 15.625 m in 10 steps.
    void Launch(size_t i) {
        Boxes::Set(boxes.Position, i, tnx::SimVec3(0, 5, 0));
        Boxes::Set(boxes.Velocity, i, tnx::SimVec3(100, 0, 0));
    }

    void Destroy(JPH::BodyID id) {
        physics.Bodies().RemoveBody(id);
        physics.Bodies().DestroyBody(id);
    }

    /// Where Jolt has a body of the list.
    double X(size_t i) { return physics.Bodies().GetPosition(ids[i]).GetX(); }

    /// Returns how many bodies were pushed in all.
    size_t Steps(int count, tnx::WorldVec origin = {}) {
        size_t pushed = 0;
        for (int step = 0; step < count; ++step) {
            pushed += bridge.Push(ids, boxes.Fields(origin)).Bodies;
            physics.Step(collisionSteps);
            bridge.Pull(ids, boxes.Fields(origin));
        }
        return pushed;
    }

    JoltRuntime runtime;
    Physics physics{0};
    tnx::JoltBridge bridge{physics.System};
    std::vector<JPH::BodyID> ids;
    Boxes boxes{0};
    int collisionSteps = 1;
};
