// A bridge between gameplay fields and Jolt Physics 5.0 to 5.6, in single or double precision and
// on both sides of TNX_DETERMINISM. It is the only header that includes Jolt.
//
//     bridge.Push(bodies, fields);
//     physics.Update(...);
//     bridge.Pull(bodies, fields);
#pragma once

#include <tnx/detail/JoltBodies.h>  // IWYU pragma: export
#include <tnx/detail/JoltConvert.h> // IWYU pragma: export

#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorder.h>

#include <span>
#include <vector>

namespace tnx {

/// What a Push or a Pull did.
struct JoltReport {
    /// TNX_ERROR_NULL_POINTER if a group of arrays was only partly set; then nothing was done.
    TnxStatus Status = TNX_OK;
    /// How many bodies were written to Jolt, or read from it.
    size_t Bodies = 0;
    /// How many IDs named no body. Their elements were left alone.
    size_t Missing = 0;
    /// How many values did not fit: NaN, infinity, and positions beyond the lossless range. They
    /// are also in this thread's saturation count.
    uint64_t Saturations = 0;
};

/// Copies state between gameplay's fields and Jolt's bodies.
///
/// It remembers what gameplay last saw, and pushes only what differs from that. A body that
/// gameplay did not touch keeps Jolt's finer floats and its sleep. Bodies are handled in the order
/// of the caller's list. It takes no locks, so call it between updates, from one thread.
class JoltBridge {
public:
    /// `origin` is where Jolt's (0, 0, 0) lies in the world.
    explicit JoltBridge(JPH::PhysicsSystem& physics, WorldVec origin = {})
        : m_Physics(&physics), m_Origin(origin) {}

    /// Where Jolt's (0, 0, 0) lies in the world.
    [[nodiscard]] WorldVec Origin() const { return m_Origin; }

    /// Gives Jolt what gameplay has changed, and wakes those bodies.
    template <class T>
    JoltReport Push(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields) {
        return InBatches(
            ids, fields, [&](const Batch& batch, const detail::BodyColumns<T>& columns) {
                JPH::BodyID wake[BatchSize];
                int waking = 0;
                size_t written = 0;
                for (size_t k = 0; k < batch.Count; ++k) {
                    JPH::Body* const body = batch.Bodies[k];
                    if (body != nullptr && PushOne(*body, fields, columns, batch.First + k)) {
                        ++written;
                        wake[waking] = body->GetID();
                        waking += !body->IsStatic() && body->IsInBroadPhase() ? 1 : 0;
                    }
                }
                if (waking > 0) {
                    m_Physics->GetBodyInterfaceNoLock().ActivateBodies(wake, waking);
                }
                return written;
            });
    }

    /// Gives gameplay Jolt's state, to nearest.
    template <class T>
    JoltReport Pull(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields) {
        return InBatches(ids, fields,
                         [&](const Batch& batch, const detail::BodyColumns<T>& columns) {
                             return PullBatch(batch, columns);
                         });
    }

    /// Records the bridge's state and then Jolt's. As with Jolt alone, that leaves out which bodies
    /// exist and properties such as friction.
    void SaveState(JPH::StateRecorder& recorder) const {
        recorder.Write(StateTag);
        recorder.Write(m_Origin);
        recorder.Write(static_cast<uint32_t>(m_Shadows.size()));
        recorder.WriteBytes(m_Shadows.data(), m_Shadows.size() * sizeof(detail::BodyShadow));
        m_Physics->SaveState(recorder);
    }

    /// Restores both. Gives false if the recording is not one from SaveState for these bodies.
    [[nodiscard]] bool RestoreState(JPH::StateRecorder& recorder) {
        const JPH::StreamIn& in = recorder;
        // A recorder that is validating compares with what it is asked to overwrite.
        uint32_t tag = StateTag;
        WorldVec origin = m_Origin;
        auto count = static_cast<uint32_t>(m_Shadows.size());
        recorder.Read(tag);
        recorder.Read(origin);
        recorder.Read(count);
        if (in.IsFailed() || tag != StateTag || count > m_Physics->GetMaxBodies()) {
            return false;
        }
        m_Restored = m_Shadows;
        m_Restored.resize(count);
        recorder.ReadBytes(m_Restored.data(), count * sizeof(detail::BodyShadow));
        if (in.IsFailed() || !m_Physics->RestoreState(recorder) || in.IsFailed()) {
            return false;
        }
        m_Origin = origin;
        m_Shadows.swap(m_Restored);
        return true;
    }

private:
    static constexpr size_t BatchSize = 128;
    /// "tnx1", or "tnxf" in float mode.
    static constexpr uint32_t StateTag = IsDeterministic ? 0x3178'6E74 : 0x6678'6E74;

    struct Batch {
        size_t First;
        size_t Count;
        /// Null for those that are missing or do not take part.
        JPH::Body* Bodies[BatchSize];
    };

    template <class T, class Work>
    JoltReport InBatches(std::span<const JPH::BodyID> ids, const JoltFields<T>& fields, Work work) {
        const detail::BodyColumns<T> columns(fields, m_Origin);
        if (!columns.Whole && !ids.empty()) {
            return {TNX_ERROR_NULL_POINTER};
        }
        JoltReport report;
        const uint64_t before = Saturations();
        Batch batch;
        for (batch.First = 0; batch.First < ids.size(); batch.First += BatchSize) {
            batch.Count = (std::min)(BatchSize, ids.size() - batch.First);
            for (size_t k = 0; k < batch.Count; ++k) {
                const JPH::BodyID id = ids[batch.First + k];
                const bool takesPart = detail::TakesPart(fields.Mask, batch.First + k);
                batch.Bodies[k] = takesPart && !id.IsInvalid()
                                      ? m_Physics->GetBodyLockInterfaceNoLock().TryGetBody(id)
                                      : nullptr;
                report.Missing += takesPart && batch.Bodies[k] == nullptr ? 1U : 0U;
            }
            report.Bodies += work(batch, columns);
        }
        report.Saturations = Saturations() - before;
        return report;
    }

    /// A new body in an old slot starts with an empty shadow.
    detail::BodyShadow& ShadowOf(const JPH::Body& body) {
        const JPH::BodyID id = body.GetID();
        if (id.GetIndex() >= m_Shadows.size()) {
            m_Shadows.resize(id.GetIndex() + 1);
        }
        detail::BodyShadow& shadow = m_Shadows[id.GetIndex()];
        if (shadow.Id != id.GetIndexAndSequenceNumber()) {
            shadow = {id.GetIndexAndSequenceNumber()};
        }
        return shadow;
    }

    /// Returns whether it wrote anything.
    template <class T>
    bool PushOne(JPH::Body& body, const JoltFields<T>& fields,
                 const detail::BodyColumns<T>& columns, size_t i) {
        using namespace detail;
        BodyShadow& shadow = ShadowOf(body);
        if (const uint32_t unseen = columns.Present & ~shadow.Known; unseen != 0) {
            ReadBody(body, unseen, [&](size_t slot, auto value) {
                shadow.Bits[slot] = GameplayBits<T>(slot, value);
            });
            shadow.Known |= unseen;
        }
        uint32_t changed = 0;
        for (size_t slot = 0; slot < BodySlots; ++slot) {
            if (columns.Data[slot] != nullptr) {
                const uint32_t bits = columns.Read(slot, i);
                changed |= static_cast<uint32_t>(bits != shadow.Bits[slot]) << slot;
                shadow.Bits[slot] = bits;
            }
        }
        if ((changed & SlotBits(PositionSlot, 7)) != 0) {
            PushPose<T>(body, shadow, changed);
        }
        const auto toFloat = [](T value) { return value.ToFloat(); };
        if ((changed & SlotBits(LinearSlot, 3)) != 0 && !body.IsStatic()) {
            body.SetLinearVelocityClamped(
                Merged<T>(body.GetLinearVelocity(), shadow, changed, LinearSlot, toFloat));
        }
        if ((changed & SlotBits(AngularSlot, 3)) != 0 && !body.IsStatic()) {
            body.SetAngularVelocityClamped(
                Merged<T>(body.GetAngularVelocity(), shadow, changed, AngularSlot, toFloat));
        }
        const auto add = [&](const T* const(&axes)[3], auto apply) {
            const Vec3<T> value =
                axes[0] != nullptr ? Vec3<T>(axes[0][i], axes[1][i], axes[2][i]) : Vec3<T>();
            return value != Vec3<T>() && body.IsDynamic() && (apply(ToJolt(value)), true);
        };
        const bool forced = add(fields.Force, [&](JPH::Vec3 force) { body.AddForce(force); });
        const bool twisted = add(fields.Torque, [&](JPH::Vec3 torque) { body.AddTorque(torque); });
        return changed != 0 || forced || twisted;
    }

    template <class T>
    void PushPose(const JPH::Body& body, const detail::BodyShadow& shadow, uint32_t changed) {
        using namespace detail;
        const auto unit = [&](size_t k) {
            return BitCast<UnitOf<T>>(shadow.Bits[RotationSlot + k]);
        };
        const bool turned = (changed & SlotBits(RotationSlot, 4)) != 0;
        const JPH::Quat rotation =
            turned ? ToJolt(QuatImpl<UnitOf<T>>(unit(0), unit(1), unit(2), unit(3)))
                   : body.GetRotation();
        const JPH::RVec3 position =
            Merged<T>(body.GetPosition(), shadow, changed, PositionSlot, ToReal<T>);
        m_Physics->GetBodyInterfaceNoLock().SetPositionAndRotation(body.GetID(), position, rotation,
                                                                   JPH::EActivation::DontActivate);
    }

    /// Returns how many bodies it read.
    template <class T> size_t PullBatch(const Batch& batch, const detail::BodyColumns<T>& columns) {
        using namespace detail;
        // Floats wait for a field call to convert them all at once.
        const auto inBulk = [](auto value) {
            return FixedNumber<T> && Same<decltype(value), float>;
        };
        uint32_t bits[BodySlots][BatchSize];
        uint32_t found[BatchSize];
        for (size_t k = 0; k < batch.Count; ++k) {
            found[k] = batch.Bodies[k] != nullptr ? 1 : 0;
            if (batch.Bodies[k] != nullptr) {
                ReadBody(*batch.Bodies[k], columns.Present, [&](size_t slot, auto value) {
                    bits[slot][k] = inBulk(value) ? BitCast<uint32_t>(static_cast<float>(value))
                                                  : GameplayBits<T>(slot, value);
                });
            }
        }
        const TnxMask mask{found, 1};
        for (size_t slot = 0; slot < BodySlots; ++slot) {
            if (columns.Data[slot] == nullptr) {
                continue;
            }
            auto* const out = static_cast<int32_t*>(columns.Data[slot]) + batch.First;
            if (!inBulk(float()) || (slot < RotationSlot && !inBulk(JPH::Real()))) {
                tnx_field_copy(out, RawArray(bits[slot]), batch.Count, &mask);
            } else {
                (IsRotation(slot) ? tnx_field_unit_from_float : tnx_field_from_float)(
                    out, reinterpret_cast<const float*>(bits[slot]), batch.Count, &mask);
            }
            if (slot < RotationSlot && columns.Origin[slot] != columns.PhysicsOrigin[slot]) {
                (void)Rebase(static_cast<T*>(columns.Data[slot]) + batch.First,
                             columns.PhysicsOrigin[slot], columns.Origin[slot], batch.Count, &mask);
            }
        }
        return Remember(batch, columns);
    }

    template <class T> size_t Remember(const Batch& batch, const detail::BodyColumns<T>& columns) {
        size_t count = 0;
        for (size_t k = 0; k < batch.Count; ++k) {
            if (batch.Bodies[k] != nullptr) {
                detail::BodyShadow& shadow = ShadowOf(*batch.Bodies[k]);
                shadow.Known |= columns.Present;
                for (size_t slot = 0; slot < detail::BodySlots; ++slot) {
                    shadow.Bits[slot] = columns.Data[slot] != nullptr
                                            ? columns.Read(slot, batch.First + k)
                                            : shadow.Bits[slot];
                }
                ++count;
            }
        }
        return count;
    }

    JPH::PhysicsSystem* m_Physics;
    WorldVec m_Origin;
    /// By body index.
    std::vector<detail::BodyShadow> m_Shadows;
    /// RestoreState's scratch space, kept so that a rollback does not allocate.
    std::vector<detail::BodyShadow> m_Restored;
};

} // namespace tnx
