// Saves Jolt's state, and restores it wholly or not at all. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltRoster.h>

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include <span>

namespace tnx {

/// The characters that a call is for. A null element stands for one that does not exist.
using JoltCharacters = std::span<JPH::CharacterVirtual* const>;

namespace detail {

/// Jolt restores constraints by their place in its list, so the list must be the same.
inline uint64_t ChecksumOfConstraints(const JPH::PhysicsSystem& physics) {
    Checksum sum;
    for (const JPH::Ref<JPH::Constraint>& constraint : physics.GetConstraints()) {
        sum.Add(static_cast<uint32_t>(constraint->GetSubType()));
        sum.Add(StateSize(*constraint));
        if (constraint->GetType() == JPH::EConstraintType::TwoBodyConstraint) {
            const auto& joint = static_cast<const JPH::TwoBodyConstraint&>(*constraint);
            sum.Add(joint.GetBody1()->GetID().GetIndexAndSequenceNumber());
            sum.Add(joint.GetBody2()->GetID().GetIndexAndSequenceNumber());
        }
    }
    return sum.Value();
}

/// Of which places in the list hold a character.
inline uint64_t ChecksumOfCharacters(JoltCharacters characters) {
    Checksum sum;
    for (const JPH::CharacterVirtual* const character : characters) {
        sum.Add(character != nullptr ? 1U : 0U);
    }
    return sum.Value();
}

/// Calls `each` for what Jolt's own recording leaves out. A pooled body is among it, or it would
/// bring its spin and its finer floats along from a future that was rolled back.
void ForEachOutsideWorld(const JPH::PhysicsSystem& physics, const Roster& roster,
                         JoltCharacters characters, auto each) {
    for (const RosterEntry& entry : roster) {
        if (entry.InWorld == 0) {
            each(*FindBody(physics, entry.Id));
        }
    }
    for (JPH::CharacterVirtual* const character : characters) {
        if (character != nullptr) {
            each(*character);
        }
    }
}

/// In the order in which a restore needs it: first what it checks, then what may fail.
inline void SaveSnapshot(const JPH::PhysicsSystem& physics, JoltCharacters characters,
                         ByteRecorder& out) {
    using Part = JPH::EStateRecorderState;
    constexpr int allButContacts = static_cast<int>(Part::All) - static_cast<int>(Part::Contacts);
    const Roster roster = RosterOf(physics);
    out.Write(ChecksumOfConstraints(physics));
    out.Write(ChecksumOfCharacters(characters));
    out.Write(static_cast<uint32_t>(roster.size()));
    out.WriteBytes(roster.data(), roster.size() * sizeof(RosterEntry));
    physics.SaveState(out, Part::Contacts);
    physics.SaveState(out, static_cast<Part>(allButContacts));
    ForEachOutsideWorld(physics, roster, characters, [&](auto& object) { object.SaveState(out); });
}

/// Jolt does not say beforehand whether they fit its cache, so the present ones are kept to put
/// back.
inline bool TryRestoreContacts(JPH::PhysicsSystem& physics, ByteRecorder& in) {
    std::vector<uint8_t> bytes;
    ByteRecorder present(bytes);
    physics.SaveState(present, JPH::EStateRecorderState::Contacts);
    if (physics.RestoreState(in)) {
        return true;
    }
    physics.RestoreState(present);
    return false;
}

/// Gives why nothing was restored, or an empty string. `in` holds what SaveSnapshot wrote.
inline std::string RestoreSnapshot(JPH::PhysicsSystem& physics, JoltCharacters characters,
                                   const RosterRights& rights, ByteRecorder& in) {
    if (in.Take<uint64_t>() != ChecksumOfConstraints(physics)) {
        return "the constraints are not those of the recording, in the same order";
    }
    if (in.Take<uint64_t>() != ChecksumOfCharacters(characters)) {
        return "the list of characters is not the one that SaveState was given";
    }
    Roster roster(in.Take<uint32_t>());
    in.ReadBytes(roster.data(), roster.size() * sizeof(RosterEntry));
    RosterChange change(physics, roster);
    if (std::string obstacle = change.Plan(rights); !obstacle.empty()) {
        return obstacle;
    }
    if (!TryRestoreContacts(physics, in)) {
        return "the recording has more contacts than this physics system has room for";
    }
    change.Apply();
    physics.RestoreState(in);
    ForEachOutsideWorld(physics, roster, characters,
                        [&](auto& object) { object.RestoreState(in); });
    return {};
}

} // namespace detail
} // namespace tnx
