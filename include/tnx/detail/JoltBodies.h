// One body's state as thirteen numbers, in gameplay's types and in Jolt's. Include
// <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltConvert.h>

#include <Jolt/Physics/Body/Body.h>

#include <algorithm>
#include <cstring>

namespace tnx {

/// The arrays that hold gameplay's side of a list of bodies: element `i` belongs to body `i`. Leave
/// a whole group null to skip it. `T` is SimFloat or Fixed32.
template <detail::Coordinate T = SimFloat> struct JoltFields {
    /// What the positions are offsets from.
    WorldVec Origin;
    T* Position[3] = {};
    /// In the order x, y, z, w.
    detail::UnitOf<T>* Rotation[4] = {};
    T* LinearVelocity[3] = {};
    T* AngularVelocity[3] = {};
    /// Each Push adds those that are not zero to the coming step. Pull leaves them alone.
    const T* Force[3] = {};
    /// Likewise.
    const T* Torque[3] = {};
    /// The bodies that take part, or null for all.
    const TnxMask* Mask = nullptr;
};

namespace detail {

// Where each group starts among the thirteen.
inline constexpr size_t PositionSlot = 0;
inline constexpr size_t RotationSlot = 3;
inline constexpr size_t LinearSlot = 7;
inline constexpr size_t AngularSlot = 10;
inline constexpr size_t BodySlots = 13;

constexpr uint32_t SlotBits(size_t first, size_t count) { return ((1U << count) - 1) << first; }

/// What gameplay last saw of a body or gave to it, with the position relative to the physics
/// origin.
struct BodyShadow {
    uint32_t Id = JPH::BodyID::cInvalidBodyID;
    /// One bit for each slot that is filled.
    uint32_t Known = 0;
    uint32_t Bits[BodySlots] = {};
};

/// A position from one origin to another.
template <class T> T Moved(T coordinate, int64_t from, int64_t to) {
    if (from != to) {
        (void)Rebase(&coordinate, from, to, 1);
    }
    return coordinate;
}

/// The groups of a JoltFields as thirteen arrays of bits.
template <class T> struct BodyColumns {
    void* Data[BodySlots] = {};
    /// One bit for each array that is there.
    uint32_t Present = 0;
    bool Whole = true;
    int64_t Origin[3];
    int64_t PhysicsOrigin[3];

    BodyColumns(const JoltFields<T>& fields, WorldVec physics)
        : Origin{fields.Origin.X, fields.Origin.Y, fields.Origin.Z},
          PhysicsOrigin{physics.X, physics.Y, physics.Z} {
        Take(PositionSlot, fields.Position);
        Take(RotationSlot, fields.Rotation);
        Take(LinearSlot, fields.LinearVelocity);
        Take(AngularSlot, fields.AngularVelocity);
        Whole = Whole && IsWhole(fields.Force) && IsWhole(fields.Torque) &&
                (fields.Mask == nullptr || fields.Mask->flags != nullptr);
    }

    /// Element `i` of an array, as a shadow holds it.
    [[nodiscard]] uint32_t Read(size_t slot, size_t i) const {
        uint32_t bits = 0;
        std::memcpy(&bits, static_cast<const uint32_t*>(Data[slot]) + i, sizeof bits);
        return slot < RotationSlot
                   ? BitCast<uint32_t>(Moved(BitCast<T>(bits), Origin[slot], PhysicsOrigin[slot]))
                   : bits;
    }

private:
    template <class Element, size_t N> static bool IsWhole(Element* const (&group)[N]) {
        return std::all_of(group, group + N, [&](Element* array) {
            return (array == nullptr) == (group[0] == nullptr);
        });
    }

    template <class Element, size_t N> void Take(size_t first, Element* const (&group)[N]) {
        std::copy(group, group + N, Data + first);
        Present |= group[0] != nullptr ? SlotBits(first, N) : 0;
        Whole = Whole && IsWhole(group);
    }
};

/// Calls `each(slot, value)` for a body's numbers, in the groups that `present` has.
template <class Each> void ReadBody(const JPH::Body& body, uint32_t present, Each each) {
    const auto three = [&](size_t first, const auto& v) {
        each(first, v.GetX());
        each(first + 1, v.GetY());
        each(first + 2, v.GetZ());
    };
    if ((present >> PositionSlot & 1) != 0) {
        three(PositionSlot, body.GetPosition());
    }
    if ((present >> RotationSlot & 1) != 0) {
        three(RotationSlot, body.GetRotation());
        each(RotationSlot + 3, body.GetRotation().GetW());
    }
    if ((present >> LinearSlot & 1) != 0) {
        three(LinearSlot, body.GetLinearVelocity());
    }
    if ((present >> AngularSlot & 1) != 0) {
        three(AngularSlot, body.GetAngularVelocity());
    }
}

constexpr bool IsRotation(size_t slot) { return slot >= RotationSlot && slot < LinearSlot; }

/// One of Jolt's numbers as gameplay's bits.
template <class T, class Real> uint32_t GameplayBits(size_t slot, Real value) {
    return IsRotation(slot) ? BitCast<uint32_t>(FromReal<UnitOf<T>>(value))
                            : BitCast<uint32_t>(FromReal<T>(value));
}

/// Jolt's vector with the components that gameplay changed. The others keep their finer float.
template <class T, class Vector, class Convert>
Vector Merged(Vector vector, const BodyShadow& shadow, uint32_t changed, size_t first,
              Convert convert) {
    for (JPH::uint axis = 0; axis < 3; ++axis) {
        if ((changed >> (first + axis) & 1) != 0) {
            vector.SetComponent(axis, convert(BitCast<T>(shadow.Bits[first + axis])));
        }
    }
    return vector;
}

} // namespace detail
} // namespace tnx
