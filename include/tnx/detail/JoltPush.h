// Gives one body or character its element of the fields. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltFields.h>
#include <tnx/detail/JoltMoves.h>

namespace tnx::detail {

struct PushOutcome {
    bool Written = false;
    /// Whether something that was pushed did not take effect as it was.
    bool Refused = false;

    void operator|=(PushOutcome other) {
        Written = Written || other.Written;
        Refused = Refused || other.Refused;
    }
};

template <class T> class BodyPusher {
public:
    /// `seconds` is the length of the coming update, or 0 to go by an earlier one. When `teleports`
    /// is set, kinematic bodies are placed like any other, and forces are left out.
    BodyPusher(JPH::PhysicsSystem& physics, JoltMoves& moves, const JoltColumns<T>& columns,
               float seconds, bool teleports)
        : m_Physics(physics), m_Moves(moves), m_Columns(columns), m_Seconds(seconds),
          m_Teleports(teleports) {}

    /// `repeated` says that the list has named this body before.
    PushOutcome Push(JPH::Body& body, size_t i, bool repeated) const {
        PushOutcome outcome = PushMotion(body, i);
        // Then the earlier element no longer reads back.
        outcome.Refused = outcome.Refused || (repeated && outcome.Written);
        if (m_Columns.HaveForces() && !m_Teleports) {
            outcome |= PushForces(body, i);
        }
        if (!body.IsStatic() && body.IsInBroadPhase() && (outcome.Written || IsStuck(body))) {
            m_Physics.GetBodyInterfaceNoLock().ActivateBody(body.GetID());
        }
        return outcome;
    }

private:
    /// A body that got its velocity outside the world, and was then added asleep.
    [[nodiscard]] bool IsStuck(const JPH::Body& body) const {
        return !body.IsActive() && m_Columns.HaveVelocity() &&
               !(body.GetLinearVelocity().IsNearZero() && body.GetAngularVelocity().IsNearZero());
    }

    PushOutcome PushMotion(JPH::Body& body, size_t i) const {
        const float seconds = SecondsToMove(body);
        JoltMotion motion = m_Moves.Seen(body);
        const MotionAxes changed = m_Columns.Differences(i, motion);
        if (!changed.Any() && !m_Teleports) {
            return {};
        }
        const bool wasUnderWay = m_Moves.Cancel(body);
        m_Columns.Merge(i, changed, motion);
        bool written = PushVelocities(body, changed, motion);
        if (changed.AnyOfPose() || wasUnderWay) {
            written = PushPose(body, i, changed, seconds, motion) || written;
        }
        return {written, !m_Columns.ReadBack(i, motion, changed)};
    }

    /// 0 for a body that takes a new pose at once.
    [[nodiscard]] float SecondsToMove(const JPH::Body& body) const {
        if (m_Teleports || !JoltMoves::CanMove(body)) {
            return 0;
        }
        return m_Seconds > 0 ? m_Seconds : m_Moves.ExpectedSeconds();
    }

    /// Leaves in `motion` what Jolt took, and says whether that changed the body.
    static bool PushVelocities(JPH::Body& body, MotionAxes changed, JoltMotion& motion) {
        const JPH::Vec3 linear = body.GetLinearVelocity();
        const JPH::Vec3 angular = body.GetAngularVelocity();
        // A soft body's velocity is only a summary of its vertices'.
        if (!body.IsStatic() && body.IsRigidBody()) {
            JPH::MotionProperties& properties = *body.GetMotionProperties();
            if (changed.Linear != 0) {
                properties.SetLinearVelocityClamped(motion.Linear);
                CountClamp(properties.LockTranslation(motion.Linear), body.GetLinearVelocity());
            }
            if (changed.Angular != 0) {
                properties.SetAngularVelocityClamped(motion.Angular);
                CountClamp(properties.LockAngular(motion.Angular), body.GetAngularVelocity());
            }
        }
        motion.Linear = body.GetLinearVelocity();
        motion.Angular = body.GetAngularVelocity();
        return motion.Linear != linear || motion.Angular != angular;
    }

    /// A velocity that is at the limit but for its rounding does not count.
    static void CountClamp(JPH::Vec3Arg given, JPH::Vec3Arg taken) {
        if (!given.IsClose(taken, 1e-8F)) {
            tnx_on_saturation(1);
        }
    }

    /// Leaves in `motion` what the pose will read back as, and says whether the body changed.
    bool PushPose(JPH::Body& body, size_t i, MotionAxes changed, float seconds,
                  JoltMotion& motion) const {
        // The way to the centre of mass and back rounds, which may tip an untouched axis over into
        // the next unit. Such an axis takes its field's value too.
        const JPH::Vec3 offset = OffsetToCenter(body, motion.Rotation);
        if (offset != JPH::Vec3::sZero()) {
            JoltMotion rounded = motion;
            rounded.Position = motion.Position + offset - offset;
            m_Columns.Merge(i, {m_Columns.Differences(i, rounded).Position & ~changed.Position},
                            motion);
        }
        const bool differs = !HasPose(body, motion);
        if (differs && seconds > 0 && m_Moves.Start(body, motion, seconds)) {
            motion.Position = motion.Position + offset - offset;
            return true;
        }
        if (differs) {
            Place(m_Physics, body, motion);
        }
        motion.Position = body.GetPosition();
        return differs;
    }

    PushOutcome PushForces(JPH::Body& body, size_t i) const {
        DropStaleForces(body);
        const bool simulated = body.IsDynamic() && body.IsInBroadPhase();
        const auto add = [&](const T* const(&group)[3], bool accepted, auto apply) -> PushOutcome {
            if (!JoltColumns<T>::IsSet(group, i)) {
                return {};
            }
            if (!accepted || !JoltColumns<T>::CheckUsable(group, i)) {
                return {.Refused = true};
            }
            apply(ToJolt(Vec3<T>(group[0][i], group[1][i], group[2][i])));
            return {.Written = true};
        };
        PushOutcome outcome =
            add(m_Columns.Fields.Force, simulated && (body.IsRigidBody() || SoftBodiesTakeForces),
                [&](JPH::Vec3 force) { body.AddForce(force); });
        outcome |= add(m_Columns.Fields.Torque, simulated && body.IsRigidBody(),
                       [&](JPH::Vec3 torque) { body.AddTorque(torque); });
        return outcome;
    }

    /// Jolt 5.0 neither applies nor clears them.
    static constexpr bool SoftBodiesTakeForces = JPH_VERSION_MAJOR > 5 || JPH_VERSION_MINOR > 0;

    JPH::PhysicsSystem& m_Physics;
    JoltMoves& m_Moves;
    const JoltColumns<T>& m_Columns;
    float m_Seconds;
    bool m_Teleports;
};

/// A character has no angular velocity and takes no forces.
template <class T>
PushOutcome PushCharacter(JPH::CharacterVirtual& character, const JoltColumns<T>& columns,
                          size_t i) {
    const JoltMotion before = MotionOf(character);
    const MotionAxes changed = columns.Differences(i, before);
    JoltMotion motion = before;
    columns.Merge(i, changed, motion);
    // Setting either also moves the character's inner body.
    const bool posed = motion.Position != before.Position || motion.Rotation != before.Rotation;
    if (posed) {
        character.SetPosition(motion.Position);
        character.SetRotation(motion.Rotation);
    }
    character.SetLinearVelocity(motion.Linear);
    return {posed || motion.Linear != before.Linear,
            !columns.ReadBack(i, MotionOf(character), changed) ||
                columns.IsSet(columns.Fields.Force, i) || columns.IsSet(columns.Fields.Torque, i)};
}

} // namespace tnx::detail
