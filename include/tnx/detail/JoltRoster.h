// Which bodies a recording is for, and how to get back to that set. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltMotion.h>
#include <tnx/detail/JoltRecording.h>

#include <Jolt/Physics/Body/BodyCreationSettings.h>

#include <functional>
#include <optional>
#include <string>

namespace tnx {

/// For JoltBridge::RollBack: the settings that the body with this ID was made from, or nothing if
/// it cannot be made again.
using JoltRemake = std::function<std::optional<JPH::BodyCreationSettings>(JPH::BodyID)>;

namespace detail {

struct RosterEntry {
    JPH::BodyID Id;
    /// Jolt would misread the state of a body of another kind.
    uint32_t StateBytes;
    uint16_t InWorld;
    /// Not part of Jolt's own recording, which would wake a body that has since become static.
    uint16_t MotionType;
};

/// Every body that exists, by index.
using Roster = std::vector<RosterEntry>;

inline Roster RosterOf(const JPH::PhysicsSystem& physics) {
    JPH::BodyIDVector ids;
    physics.GetBodies(ids);
    Roster roster;
    roster.reserve(ids.size());
    for (const JPH::BodyID id : ids) {
        if (const JPH::Body* const body = FindBody(physics, id)) {
            roster.push_back({id, StateSize(*body), static_cast<uint16_t>(body->IsInBroadPhase()),
                              static_cast<uint16_t>(body->GetMotionType())});
        }
    }
    return roster;
}

/// What a restore may do to the set of bodies.
struct RosterRights {
    bool AddAndRemove = false;
    /// If it is set, bodies may also be destroyed and made.
    JoltRemake Remake;
};

/// The steps from the present bodies to those of a roster. Nothing changes until Apply.
class RosterChange {
public:
    RosterChange(JPH::PhysicsSystem& physics, const Roster& roster)
        : m_Physics(physics), m_Bodies(physics.GetBodyInterfaceNoLock()), m_Roster(roster) {}
    RosterChange(const RosterChange&) = delete;
    RosterChange& operator=(const RosterChange&) = delete;
    ~RosterChange() {
        for (const auto& [id, body] : m_Made) {
            m_Bodies.DestroyBodyWithoutID(body);
        }
    }

    /// Gives what stands in the way, or an empty string.
    std::string Plan(const RosterRights& rights) {
        JPH::BodyIDVector present;
        m_Physics.GetBodies(present);
        auto recorded = m_Roster.begin();
        for (const JPH::BodyID id : present) {
            while (recorded != m_Roster.end() && recorded->Id.GetIndex() < id.GetIndex()) {
                ++recorded;
            }
            if (recorded == m_Roster.end() || recorded->Id != id) {
                if (const char* const obstacle = PlanForNewcomer(id, rights)) {
                    return Describe(id, obstacle);
                }
            }
        }
        for (const RosterEntry& entry : m_Roster) {
            if (const char* const obstacle = PlanForRecorded(entry, rights)) {
                return Describe(entry.Id, obstacle);
            }
        }
        return {};
    }

    /// After a Plan that found no obstacle. It cannot fail.
    void Apply() {
        const auto count = [](const JPH::BodyIDVector& ids) {
            return static_cast<int>(ids.size());
        };
        if (!m_Remove.empty()) {
            m_Bodies.RemoveBodies(m_Remove.data(), count(m_Remove));
        }
        m_Bodies.DestroyBodies(m_Destroy.data(), count(m_Destroy));
        for (const auto& [id, body] : m_Made) {
            m_Bodies.AssignBodyID(body, id);
        }
        m_Made.clear();
        for (const RosterEntry& entry : m_Roster) {
            m_Bodies.SetMotionType(entry.Id, static_cast<JPH::EMotionType>(entry.MotionType),
                                   JPH::EActivation::DontActivate);
        }
        if (!m_Add.empty()) {
            const auto prepared = m_Bodies.AddBodiesPrepare(m_Add.data(), count(m_Add));
            m_Bodies.AddBodiesFinalize(m_Add.data(), count(m_Add), prepared,
                                       JPH::EActivation::DontActivate);
        }
    }

private:
    static std::string Describe(JPH::BodyID id, const char* obstacle) {
        return "body " + std::to_string(id.GetIndex()) + " (sequence number " +
               std::to_string(id.GetSequenceNumber()) + ") " + obstacle;
    }

    /// Even one that is outside the world would bring state from the future into the replay.
    const char* PlanForNewcomer(JPH::BodyID id, const RosterRights& rights) {
        if (!rights.Remake) {
            return "was made after the recording: destroy it, or give RollBack a JoltRemake";
        }
        if (m_Bodies.IsAdded(id)) {
            m_Remove.push_back(id);
        }
        m_Destroy.push_back(id);
        return nullptr;
    }

    const char* PlanForRecorded(const RosterEntry& entry, const RosterRights& rights) {
        const JPH::Body* body = FindBody(m_Physics, entry.Id);
        if (body == nullptr) {
            if (!rights.Remake) {
                return "was destroyed after the recording: make it again, or give RollBack a "
                       "JoltRemake";
            }
            body = Remake(entry.Id, rights.Remake);
            if (body == nullptr) {
                return "was destroyed after the recording, and could not be made again";
            }
        }
        if (StateSize(*body) != entry.StateBytes) {
            return "is another kind of body than the one that was recorded under its ID";
        }
        if (body->IsInBroadPhase() != (entry.InWorld != 0)) {
            if (!rights.AddAndRemove) {
                return "was added or removed after the recording: undo that, or use RollBack";
            }
            (entry.InWorld != 0 ? m_Add : m_Remove).push_back(entry.Id);
        }
        return nullptr;
    }

    const JPH::Body* Remake(JPH::BodyID id, const JoltRemake& remake) {
        const std::optional<JPH::BodyCreationSettings> settings =
            id.GetIndex() < m_Physics.GetMaxBodies() ? remake(id) : std::nullopt;
        if (!settings || !settings->GetShape()) {
            return nullptr;
        }
        return m_Made.emplace_back(id, m_Bodies.CreateBodyWithoutID(*settings)).second;
    }

    JPH::PhysicsSystem& m_Physics;
    JPH::BodyInterface& m_Bodies;
    const Roster& m_Roster;
    JPH::BodyIDVector m_Remove;
    JPH::BodyIDVector m_Destroy;
    JPH::BodyIDVector m_Add;
    /// Bodies that have no ID yet, with those that they will get.
    std::vector<std::pair<JPH::BodyID, JPH::Body*>> m_Made;
};

} // namespace detail
} // namespace tnx
