// Kinematic bodies on their way to a pose that gameplay gave them. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltClock.h>

#include <vector>

namespace tnx::detail {

/// Only a velocity carries riders. So a move lends a kinematic body, for one update, the velocity
/// that gets it to its goal. Then it lands: exactly on the goal, with its own velocity back.
/// Gameplay never sees the loan.
class JoltMoves {
public:
    explicit JoltMoves(JPH::PhysicsSystem& physics) : m_Physics(&physics), m_Clock(physics) {}

    static bool CanMove(const JPH::Body& body) {
        return body.IsKinematic() && body.IsInBroadPhase();
    }

    /// The body's motion as gameplay sees it: for one that is under way, its goal.
    [[nodiscard]] JoltMotion Seen(const JPH::Body& body) const {
        const Move* const move = Find(body);
        return move != nullptr ? move->Goal : MotionOf(body);
    }

    /// How long the last update that was timed took, or 0. Until one has been, it times the next.
    float ExpectedSeconds() {
        if (m_Clock.LastLap() <= 0) {
            m_Clock.Start();
        }
        return m_Clock.LastLap();
    }

    /// Sends a body, which has the goal's velocities, to the goal's pose. Gives false, with nothing
    /// changed, if that is more than its top speeds cover in the time.
    bool Start(JPH::Body& body, const JoltMotion& goal, float seconds) {
        Move move{goal,
                  {},
                  {},
                  body.GetID(),
                  goal.Position != body.GetPosition(),
                  goal.Rotation != body.GetRotation()};
        const JPH::Vec3 turn = move.Turns ? TurnOf(goal.Rotation * body.GetRotation().Conjugated())
                                          : goal.Angular * seconds;
        const JPH::Quat rotation = move.Turns ? goal.Rotation : Turned(goal.Rotation, turn);
        const JPH::Vec3 way(move.PositionAfter(seconds) + OffsetToCenter(body, rotation) -
                            body.GetCenterOfMassPosition());
        const JPH::MotionProperties& limits = *body.GetMotionProperties();
        if (way.Length() > limits.GetMaxLinearVelocity() * seconds ||
            (move.Turns && turn.Length() > limits.GetMaxAngularVelocity() * seconds)) {
            return false;
        }
        body.SetLinearVelocityClamped(way / seconds);
        body.SetAngularVelocityClamped(turn / seconds);
        // Falling asleep would take the velocity from a slow body.
        body.ResetSleepTimer();
        move.LentLinear = body.GetLinearVelocity();
        move.LentAngular = body.GetAngularVelocity();
        const auto place = std::ranges::lower_bound(m_Moves, move.Id, Before, &Move::Id);
        if (place != m_Moves.end() && place->Id == move.Id) {
            *place = move;
        } else {
            m_Moves.insert(place, move);
        }
        m_Clock.Start();
        return true;
    }

    /// Calls off a body's move, and says whether it had one.
    bool Cancel(JPH::Body& body) {
        const Move* const move = Find(body);
        if (move != nullptr) {
            move->GiveBackVelocity(body);
            m_Moves.erase(m_Moves.begin() + (move - m_Moves.data()));
        }
        return move != nullptr;
    }

    /// Ends all moves, if Jolt has stepped since they started.
    void Land() {
        if (!m_Clock.FinishLap()) {
            return;
        }
        for (const Move& move : m_Moves) {
            JPH::Body* const body = FindBody(*m_Physics, move.Id);
            if (body != nullptr && move.StillDrives(*body)) {
                JoltMotion end = move.Goal;
                end.Position = move.PositionAfter(m_Clock.LastLap());
                end.Rotation = move.Turns ? end.Rotation : body->GetRotation();
                Place(*m_Physics, *body, end);
                move.GiveBackVelocity(*body);
            }
        }
        m_Moves.clear();
    }

    void SaveState(JPH::StateRecorder& recorder) const {
        m_Clock.SaveState(recorder);
        recorder.Write(static_cast<uint32_t>(m_Moves.size()));
        for (const Move& move : m_Moves) {
            ForEachMember(move, [&](const auto& member) { recorder.Write(member); });
        }
    }

    void RestoreState(JPH::StateRecorder& recorder) {
        m_Clock.RestoreState(recorder);
        uint32_t count = 0;
        recorder.Read(count);
        m_Moves.resize(count);
        for (Move& move : m_Moves) {
            ForEachMember(move, [&](auto& member) { recorder.Read(member); });
        }
    }

private:
    struct Move {
        JoltMotion Goal;
        JPH::Vec3 LentLinear;
        JPH::Vec3 LentAngular;
        JPH::BodyID Id;
        /// Whether the goal has a new position, and a new rotation. The part that is not new goes
        /// on at the body's own velocity.
        bool Travels;
        bool Turns;

        [[nodiscard]] JPH::RVec3 PositionAfter(float seconds) const {
            return Travels ? Goal.Position : Goal.Position + Goal.Linear * seconds;
        }

        /// Not once the body has been removed, made again, or given another velocity in Jolt.
        [[nodiscard]] bool StillDrives(const JPH::Body& body) const {
            return CanMove(body) && body.GetLinearVelocity() == LentLinear &&
                   body.GetAngularVelocity() == LentAngular;
        }

        void GiveBackVelocity(JPH::Body& body) const {
            body.SetLinearVelocityClamped(Goal.Linear);
            body.SetAngularVelocityClamped(Goal.Angular);
        }
    };

    /// One by one, so that no padding gets into a recording.
    static void ForEachMember(auto& move, auto each) {
        [&](auto&... members) {
            (each(members), ...);
        }(move.Goal.Position, move.Goal.Rotation, move.Goal.Linear, move.Goal.Angular,
          move.LentLinear, move.LentAngular, move.Id, move.Travels, move.Turns);
    }

    static bool Before(JPH::BodyID a, JPH::BodyID b) { return a < b; }

    /// The axis times the angle, the short way round. Jolt's own form takes the angle from an arc
    /// cosine, which in 5.0 loses a slow turn altogether.
    static JPH::Vec3 TurnOf(JPH::QuatArg rotation) {
        const JPH::Quat shortWay = rotation.EnsureWPositive();
        const float sine = shortWay.GetXYZ().Length();
        return sine > 0 ? shortWay.GetXYZ() * (2 * JPH::ATan2(sine, shortWay.GetW()) / sine)
                        : JPH::Vec3::sZero();
    }

    static JPH::Quat Turned(JPH::QuatArg rotation, JPH::Vec3Arg turn) {
        const float angle = turn.Length();
        return angle > 1e-6F ? JPH::Quat::sRotation(turn / angle, angle) * rotation : rotation;
    }

    /// Null unless the body is under way.
    [[nodiscard]] const Move* Find(const JPH::Body& body) const {
        if (!body.IsKinematic()) {
            return nullptr;
        }
        const auto move = std::ranges::lower_bound(m_Moves, body.GetID(), Before, &Move::Id);
        return move != m_Moves.end() && move->Id == body.GetID() && move->StillDrives(body)
                   ? &*move
                   : nullptr;
    }

    JPH::PhysicsSystem* m_Physics;
    JoltClock m_Clock;
    /// In the order of their IDs.
    std::vector<Move> m_Moves;
};

} // namespace tnx::detail
