// An ordinary Jolt set-up with a floor, and the gameplay fields for its boxes.
#pragma once

#include <tnx/Checksum.h>
#include <tnx/JoltBridge.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

#include <array>
#include <vector>

/// Jolt's global state. Keep one alive around all the rest.
struct JoltRuntime {
    JoltRuntime() {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
    JoltRuntime(const JoltRuntime&) = delete;
    JoltRuntime& operator=(const JoltRuntime&) = delete;
    ~JoltRuntime() {
        JPH::UnregisterTypes();
        delete JPH::Factory::sInstance;
    }
};

class Physics {
public:
    static constexpr uint32_t Rate = 64;

    explicit Physics(int workers, JPH::uint maxContacts = 65'536)
        : m_Jobs(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, workers) {
        System.Init(16'384, 0, maxContacts, maxContacts, m_Layers, m_AllLayers, m_AllPairs);
        const JPH::BodyCreationSettings floor(new JPH::BoxShape({500, 1, 500}), {0, -1, 0},
                                              JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0);
        Bodies().CreateAndAddBody(floor, JPH::EActivation::DontActivate);
    }

    JPH::BodyInterface& Bodies() { return System.GetBodyInterface(); }

    JPH::TempAllocator& Scratch() { return m_Scratch; }

    /// The settings of a 1 m box.
    [[nodiscard]] JPH::BodyCreationSettings Box(JPH::RVec3Arg position) const {
        return {m_Box, position, JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, 0};
    }

    JPH::BodyID Add(const JPH::BodyCreationSettings& settings) {
        return Bodies().CreateAndAddBody(settings, JPH::EActivation::Activate);
    }

    JPH::BodyID AddBox(JPH::RVec3Arg position) { return Add(Box(position)); }

    /// A kinematic slab of 8 m by 8 m, whose top is 0.25 m above its position.
    JPH::BodyID AddPlatform(JPH::RVec3Arg position) {
        JPH::BodyCreationSettings platform(new JPH::BoxShape({4, 0.25F, 4}), position,
                                           JPH::Quat::sIdentity(), JPH::EMotionType::Kinematic, 0);
        platform.mFriction = 1;
        return Add(platform);
    }

    void Step(int collisionSteps = 1) {
        System.Update(1.0F / Rate, collisionSteps, &m_Scratch, &m_Jobs);
    }

private:
    struct OneLayer final : JPH::BroadPhaseLayerInterface {
        [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
        [[nodiscard]] JPH::BroadPhaseLayer
        GetBroadPhaseLayer(JPH::ObjectLayer /*layer*/) const override {
            return JPH::BroadPhaseLayer(0);
        }
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
        [[nodiscard]] const char*
        GetBroadPhaseLayerName(JPH::BroadPhaseLayer /*layer*/) const override {
            return "all";
        }
#endif
    };

    OneLayer m_Layers;
    JPH::ObjectVsBroadPhaseLayerFilter m_AllLayers;
    JPH::ObjectLayerPairFilter m_AllPairs;
    JPH::TempAllocatorImpl m_Scratch{128 << 20};
    JPH::JobSystemThreadPool m_Jobs;
    JPH::RefConst<JPH::Shape> m_Box = new JPH::BoxShape({0.5F, 0.5F, 0.5F});

public:
    /// Last, so that it is destroyed before what it refers to.
    JPH::PhysicsSystem System;
};

/// Gameplay's side of the boxes. A rollback copies it whole.
struct Boxes {
    template <class T, size_t N> using Planar = std::array<std::vector<T>, N>;

    Planar<tnx::SimFloat, 3> Position;
    Planar<tnx::SimUnit, 4> Rotation;
    Planar<tnx::SimFloat, 3> Velocity;
    Planar<tnx::SimFloat, 3> Spin;

    explicit Boxes(size_t count) {
        ForEachField(*this, [count](auto& field) { field.resize(count); });
    }

    tnx::JoltFields<> Fields(tnx::WorldVec origin = {}) {
        tnx::JoltFields<> fields{origin};
        for (size_t axis = 0; axis < 3; ++axis) {
            fields.Position[axis] = Position[axis].data();
            fields.Rotation[axis] = Rotation[axis].data();
            fields.LinearVelocity[axis] = Velocity[axis].data();
            fields.AngularVelocity[axis] = Spin[axis].data();
        }
        fields.Rotation[3] = Rotation[3].data();
        return fields;
    }

    static void Set(Planar<tnx::SimFloat, 3>& group, size_t i, tnx::SimVec3 value) {
        group[0][i] = value.X;
        group[1][i] = value.Y;
        group[2][i] = value.Z;
    }

    [[nodiscard]] uint64_t Hash() const {
        tnx::Checksum sum;
        ForEachField(*this, [&](const auto& field) { sum.Add(field); });
        return sum.Value();
    }

private:
    template <class Self, class Function> static void ForEachField(Self& self, Function function) {
        std::ranges::for_each(self.Position, function);
        std::ranges::for_each(self.Rotation, function);
        std::ranges::for_each(self.Velocity, function);
        std::ranges::for_each(self.Spin, function);
    }
};
