// Gameplay's arrays, and how an element of them compares with Jolt's state. Include
// <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltConvert.h>
#include <tnx/detail/JoltMotion.h>

#include <array>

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

/// A set of a body's numbers: one bit for each axis of each group.
struct MotionAxes {
    uint32_t Position = 0;
    uint32_t Rotation = 0;
    uint32_t Linear = 0;
    uint32_t Angular = 0;

    [[nodiscard]] bool AnyOfPose() const { return (Position | Rotation) != 0; }
    [[nodiscard]] bool Any() const { return (Position | Rotation | Linear | Angular) != 0; }
};

/// A JoltFields, seen from Jolt's origin.
template <class T> class JoltColumns {
public:
    using Shifts = std::array<int64_t, 4>;

    const JoltFields<T>& Fields;
    /// For each axis of a position.
    const Shifts Shift;

    JoltColumns(const JoltFields<T>& fields, WorldVec physicsOrigin)
        : Fields(fields), Shift(ShiftBetween(fields.Origin, physicsOrigin)) {}

    /// Whether every group has all its arrays or none.
    [[nodiscard]] bool AreWhole() const {
        return IsWhole(Fields.Position) && IsWhole(Fields.Rotation) &&
               IsWhole(Fields.LinearVelocity) && IsWhole(Fields.AngularVelocity) &&
               IsWhole(Fields.Force) && IsWhole(Fields.Torque) &&
               (Fields.Mask == nullptr || Fields.Mask->flags != nullptr);
    }

    [[nodiscard]] bool HaveVelocity() const {
        return Fields.LinearVelocity[0] != nullptr || Fields.AngularVelocity[0] != nullptr;
    }
    [[nodiscard]] bool HaveForces() const {
        return Fields.Force[0] != nullptr || Fields.Torque[0] != nullptr;
    }

    /// Where element `i` is not what `motion` would pull as.
    [[nodiscard]] MotionAxes Differences(size_t i, const JoltMotion& motion) const {
        return {Differing(Fields.Position, i, motion.Position, Shift),
                Differing(Fields.Rotation, i, motion.Rotation),
                Differing(Fields.LinearVelocity, i, motion.Linear),
                Differing(Fields.AngularVelocity, i, motion.Angular)};
    }

    /// Whether `motion` reads back as element `i` in the groups that `written` has a part of.
    [[nodiscard]] bool ReadBack(size_t i, const JoltMotion& motion, MotionAxes written) const {
        uint32_t wrong = 0;
        if (written.AnyOfPose()) {
            wrong = Differing<true>(Fields.Position, i, motion.Position, Shift) |
                    Differing<true>(Fields.Rotation, i, motion.Rotation);
        }
        if (written.Linear != 0) {
            wrong |= Differing<true>(Fields.LinearVelocity, i, motion.Linear);
        }
        if (written.Angular != 0) {
            wrong |= Differing<true>(Fields.AngularVelocity, i, motion.Angular);
        }
        return wrong == 0;
    }

    /// Gives `motion` these axes of element `i`. The others keep Jolt's finer floats, and so does a
    /// whole group with a number that Jolt cannot be given.
    void Merge(size_t i, MotionAxes axes, JoltMotion& motion) const {
        MergeGroup(Fields.Position, i, axes.Position, motion.Position,
                   [&](T value, JPH::uint axis) { return ToReal(value, Shift[axis]); });
        if (axes.Rotation != 0 && CheckUsable(Fields.Rotation, i)) {
            const auto& q = Fields.Rotation;
            motion.Rotation = ToJolt(QuatImpl<UnitOf<T>>(q[0][i], q[1][i], q[2][i], q[3][i]));
        }
        const auto toFloat = [](T value, JPH::uint /*axis*/) { return value.ToFloat(); };
        MergeGroup(Fields.LinearVelocity, i, axes.Linear, motion.Linear, toFloat);
        MergeGroup(Fields.AngularVelocity, i, axes.Angular, motion.Angular, toFloat);
    }

    /// Whether element `i` of a force or a torque is there and not zero.
    static bool IsSet(const T* const (&group)[3], size_t i) {
        return group[0] != nullptr && Vec3<T>(group[0][i], group[1][i], group[2][i]) != Vec3<T>();
    }

    /// Whether Jolt can be given element `i` of a group. If not, it counts.
    template <class Element, size_t N>
    static bool CheckUsable(Element* const (&group)[N], size_t i) {
        if constexpr (!FixedNumber<T>) {
            if (!std::all_of(group, group + N, [i](Element* axis) { return IsUsable(axis[i]); })) {
                tnx_on_saturation(1);
                return false;
            }
        }
        return true;
    }

private:
    static Shifts ShiftBetween(WorldVec fields, WorldVec physics) {
        const WorldVec gap = WorldPos{fields, {}} - WorldPos{physics, {}};
        const auto cut = [](int64_t units) {
            return std::clamp(units, -FarthestUnits, FarthestUnits);
        };
        return {cut(gap.X), cut(gap.Y), cut(gap.Z), 0};
    }

    template <class Element, size_t N> static bool IsWhole(Element* const (&group)[N]) {
        return std::all_of(group, group + N, [&](Element* array) {
            return (array == nullptr) == (group[0] == nullptr);
        });
    }

    template <bool Loosely, class Element>
    JPH_INLINE static bool Agrees(double value, Element field, int64_t shift) {
        if constexpr (Loosely && !FixedNumber<T>) {
            return IsWithinHalfAUnit(value, field, shift);
        } else {
            return PullsAs(value, field, shift);
        }
    }

    /// The axes of a group, if it is there, that do not pull as their fields. With `Loosely`, a
    /// float may have been rounded by as much as fixed point would be.
    template <bool Loosely = false, class Element, size_t N>
    JPH_INLINE static uint32_t Differing(Element* const (&group)[N], size_t i, const auto& vector,
                                         const Shifts& shift = {}) {
        if (group[0] == nullptr) {
            return 0;
        }
        uint32_t axes = (Agrees<Loosely>(vector.GetX(), group[0][i], shift[0]) ? 0U : 1U) |
                        (Agrees<Loosely>(vector.GetY(), group[1][i], shift[1]) ? 0U : 2U) |
                        (Agrees<Loosely>(vector.GetZ(), group[2][i], shift[2]) ? 0U : 4U);
        if constexpr (N == 4) {
            axes |= Agrees<Loosely>(vector.GetW(), group[3][i], 0) ? 0U : 8U;
        }
        return axes;
    }

    template <class Vector, class Convert>
    static void MergeGroup(T* const (&group)[3], size_t i, uint32_t axes, Vector& vector,
                           Convert convert) {
        if (axes != 0 && CheckUsable(group, i)) {
            const auto merged = [&](JPH::uint axis) {
                return (axes >> axis & 1) != 0 ? convert(group[axis][i], axis) : vector[axis];
            };
            vector = Vector(merged(0), merged(1), merged(2));
        }
    }
};

} // namespace detail
} // namespace tnx
