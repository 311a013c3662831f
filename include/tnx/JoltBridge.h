// A bridge between gameplay fields and Jolt Physics 5.0 to 5.6, in single or double precision and
// on both sides of TNX_DETERMINISM. It is the only header that includes Jolt.
//
//     bridge.Push(bodies, fields);
//     physics.Update(...);
//     bridge.Pull(bodies, fields);
#pragma once

#include <tnx/detail/JoltConvert.h> // IWYU pragma: export
#include <tnx/detail/JoltFields.h>  // IWYU pragma: export
#include <tnx/detail/JoltPull.h>
#include <tnx/detail/JoltPush.h>
#include <tnx/detail/JoltRoster.h>   // IWYU pragma: export
#include <tnx/detail/JoltSnapshot.h> // IWYU pragma: export

#include <utility>

namespace tnx {

/// What a push or a pull did.
struct JoltReport {
    /// TNX_ERROR_NULL_POINTER if a group of arrays was only partly set, and
    /// TNX_ERROR_INVALID_ARGUMENT for a bad length of an update. Then nothing was done.
    TnxStatus Status = TNX_OK;
    /// How many bodies were written to Jolt, or read from it.
    size_t Bodies = 0;
    /// How many IDs named no body. Their elements were left alone.
    size_t Missing = 0;
    /// How many values did not fit: NaN, infinity, positions beyond the lossless range, and
    /// velocities that Jolt clamped. They are also in this thread's saturation count.
    uint64_t Saturations = 0;
    /// How many bodies do not read back as their fields after a push, or did not get their force.
    size_t Refused = 0;
};

/// Copies state between gameplay's fields and Jolt's bodies.
///
/// After a push, every body reads back as its fields, or the report says otherwise. Only a number
/// that Jolt's own would not pull as is written, so a body that gameplay did not touch keeps Jolt's
/// finer floats and its sleep. Bodies are handled in the order of the caller's list.
///
/// It takes no locks, so call it between updates, from one thread. Destroy it before the physics
/// system.
class JoltBridge {
public:
    /// `origin` is where Jolt's (0, 0, 0) lies in the world.
    explicit JoltBridge(JPH::PhysicsSystem& physics, WorldVec origin = {})
        : m_Physics(&physics), m_Origin(origin), m_Moves(physics) {}

    /// Where Jolt's (0, 0, 0) lies in the world.
    [[nodiscard]] WorldVec Origin() const { return m_Origin; }

    /// Gives Jolt the fields, and wakes the bodies that this changes.
    ///
    /// A kinematic body travels to a new pose during the coming update, and carries its riders.
    /// `seconds` is the length of that update. If it is 0, the bridge goes by one that it has
    /// timed.
    template <class T>
    JoltReport Push(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields,
                    float seconds = 0) {
        if (!detail::IsFinite(seconds) || seconds < 0) {
            return {TNX_ERROR_INVALID_ARGUMENT};
        }
        return PushBodies(ids, fields, seconds, false);
    }

    /// As Push, but kinematic bodies too are placed at once, and forces are left out.
    template <class T>
    JoltReport Teleport(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields) {
        return PushBodies(ids, fields, 0, true);
    }

    /// Gives gameplay Jolt's state, to nearest.
    template <class T>
    JoltReport Pull(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields) {
        return PullAll(ids, fields, [&](JPH::Body& body) {
            if (fields.Force[0] != nullptr || fields.Torque[0] != nullptr) {
                detail::DropStaleForces(body);
            }
            return m_Moves.Seen(body);
        });
    }

    /// As Push, for the positions, rotations and linear velocities of characters.
    template <class T>
    JoltReport PushCharacters(JoltCharacters characters, const JoltFields<T>& fields) {
        return Reported(characters, fields, [&](const auto& columns, JoltReport& report) {
            ForEachFound(characters, fields, report, [&](auto& character, size_t i) {
                Tally(detail::PushCharacter(character, columns, i), report);
            });
        });
    }

    /// As Pull, likewise.
    template <class T>
    JoltReport PullCharacters(JoltCharacters characters, const JoltFields<T>& fields) {
        return PullAll(characters, fields,
                       [](const auto& character) { return detail::MotionOf(character); });
    }

    /// Records which bodies exist, their state inside the world or outside it, Jolt's contacts and
    /// constraints, and these characters. It leaves out properties such as shape and friction.
    void SaveState(JPH::StateRecorder& recorder, JoltCharacters characters = {}) const {
        Serialize(characters);
        detail::WriteEnvelope(recorder, m_Recording);
    }

    /// Restores all that. Gives false, with nothing changed, unless the recording is a whole one
    /// from SaveState for these bodies, constraints and characters.
    [[nodiscard]] bool RestoreState(JPH::StateRecorder& recorder, JoltCharacters characters = {}) {
        return Restore(recorder, characters, {});
    }

    /// As RestoreState, but it removes the bodies that have been added to the world since, and adds
    /// those that have been removed. Given `remake`, it also destroys the bodies that have been
    /// made since, and makes those that have been destroyed again.
    [[nodiscard]] bool RollBack(JPH::StateRecorder& recorder, JoltCharacters characters = {},
                                JoltRemake remake = {}) {
        return Restore(recorder, characters, {true, std::move(remake)});
    }

    /// Why the last RestoreState or RollBack gave false. Empty if it gave true.
    [[nodiscard]] const std::string& RestoreError() const { return m_RestoreError; }

private:
    /// Checks the fields, and calls `work(columns, report)`.
    template <class List, class T, class Work>
    JoltReport Reported(List list, const JoltFields<T>& fields, Work work) {
        const uint64_t before = Saturations();
        const detail::JoltColumns<T> columns(fields, m_Origin);
        if (!columns.AreWhole() && !list.empty()) {
            return {TNX_ERROR_NULL_POINTER};
        }
        m_Moves.Land();
        JoltReport report;
        work(columns, report);
        report.Saturations = Saturations() - before;
        return report;
    }

    [[nodiscard]] JPH::Body* Find(JPH::BodyID id) const { return detail::FindBody(*m_Physics, id); }
    static JPH::CharacterVirtual* Find(JPH::CharacterVirtual* character) { return character; }

    /// Calls `each(object, i)` for the bodies or characters that take part and exist.
    template <class List, class T, class Each>
    void ForEachFound(List list, const JoltFields<T>& fields, JoltReport& report, Each each) const {
        for (size_t i = 0; i < list.size(); ++i) {
            if (!detail::TakesPart(fields.Mask, i)) {
                continue;
            }
            if (auto* const object = Find(list[i])) {
                each(*object, i);
            } else {
                ++report.Missing;
            }
        }
    }

    static void Tally(detail::PushOutcome outcome, JoltReport& report) {
        report.Bodies += outcome.Written ? 1 : 0;
        report.Refused += outcome.Refused ? 1 : 0;
    }

    template <class T>
    JoltReport PushBodies(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields,
                          float seconds, bool teleports) {
        return Reported(ids, fields, [&](const auto& columns, JoltReport& report) {
            const detail::BodyPusher<T> pusher(*m_Physics, m_Moves, columns, seconds, teleports);
            m_LastPushOf.resize(m_Physics->GetMaxBodies());
            ++m_Pushes;
            ForEachFound(ids, fields, report, [&](JPH::Body& body, size_t i) {
                const uint64_t last = std::exchange(m_LastPushOf[ids[i].GetIndex()], m_Pushes);
                Tally(pusher.Push(body, i, last == m_Pushes), report);
            });
        });
    }

    template <class List, class T, class Read>
    JoltReport PullAll(List list, const JoltFields<T>& fields, Read read) {
        return Reported(list, fields, [&](const auto& columns, JoltReport& report) {
            detail::PullBatch<T> batch(columns);
            ForEachFound(list, fields, report, [&](auto& object, size_t i) {
                batch.Add(i, read(object));
                ++report.Bodies;
            });
            batch.Flush();
        });
    }

    void Serialize(JoltCharacters characters) const {
        m_Recording.clear();
        detail::ByteRecorder out(m_Recording);
        detail::SaveSnapshot(*m_Physics, characters, out);
        out.Write(m_Origin);
        m_Moves.SaveState(out);
    }

    bool Restore(JPH::StateRecorder& recorder, JoltCharacters characters,
                 const detail::RosterRights& rights) {
        if (recorder.IsValidating()) {
            Serialize(characters);
        }
        detail::ByteRecorder in(m_Recording);
        const char* const damage = detail::ReadEnvelope(recorder, m_Recording);
        m_RestoreError = damage != nullptr
                             ? damage
                             : detail::RestoreSnapshot(*m_Physics, characters, rights, in);
        if (m_RestoreError.empty()) {
            in.Read(m_Origin);
            m_Moves.RestoreState(in);
        }
        return m_RestoreError.empty();
    }

    JPH::PhysicsSystem* m_Physics;
    WorldVec m_Origin;
    detail::JoltMoves m_Moves;
    /// By body index. It only serves to find a body that one list names twice.
    std::vector<uint64_t> m_LastPushOf;
    uint64_t m_Pushes = 0;
    /// Scratch space, kept so that it need not grow again for each recording.
    mutable std::vector<uint8_t> m_Recording;
    std::string m_RestoreError;
};

} // namespace tnx
