// Writes Jolt's state to the fields. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltFields.h>

namespace tnx::detail {

/// Gathers the motions of a batch of elements axis by axis, so that one field call converts each.
template <class T> class PullBatch {
public:
    explicit PullBatch(const JoltColumns<T>& columns) : m_Columns(columns) {}

    /// `i` must rise from call to call. Elements that are passed over stay as they are.
    void Add(size_t i, const JoltMotion& motion) {
        if (i >= m_First + Size) {
            Flush();
            m_First = i;
        }
        const size_t k = i - m_First;
        const auto spread = [k](const auto& vector, auto& axes) {
            axes[0][k] = vector.GetX();
            axes[1][k] = vector.GetY();
            axes[2][k] = vector.GetZ();
        };
        spread(motion.Position, m_Position);
        spread(motion.Rotation, m_Rotation);
        spread(motion.Linear, m_Linear);
        spread(motion.Angular, m_Angular);
        m_Rotation[3][k] = motion.Rotation.GetW();
        m_Added[k] = 1;
        m_HasGaps = m_HasGaps || k != m_Count;
        m_Count = k + 1;
    }

    /// Writes what has been added.
    void Flush() {
        Write(m_Columns.Fields.Position, m_Position, m_Columns.Shift);
        Write(m_Columns.Fields.Rotation, m_Rotation);
        Write(m_Columns.Fields.LinearVelocity, m_Linear);
        Write(m_Columns.Fields.AngularVelocity, m_Angular);
        std::fill_n(m_Added, m_Count, 0);
        m_Count = 0;
        m_HasGaps = false;
    }

private:
    static constexpr size_t Size = 128;

    template <class Element, size_t N, class Real>
    void Write(Element* const (&group)[N], const Real (&values)[N][Size],
               const typename JoltColumns<T>::Shifts& shift = {}) const {
        const TnxMask mask{m_Added, 1};
        for (size_t axis = 0; axis < N && group[0] != nullptr && m_Count > 0; ++axis) {
            Element* const out = group[axis] + m_First;
            if constexpr (FixedNumber<T> && Same<Real, float>) {
                if (shift[axis] == 0) {
                    (Same<Element, T> ? tnx_field_from_float : tnx_field_unit_from_float)(
                        RawArray(out), values[axis], m_Count, m_HasGaps ? &mask : nullptr);
                    continue;
                }
            }
            for (size_t k = 0; k < m_Count; ++k) {
                if (m_Added[k] != 0) {
                    out[k] = FromReal<Element>(values[axis][k], shift[axis]);
                }
            }
        }
    }

    const JoltColumns<T>& m_Columns;
    size_t m_First = 0;
    size_t m_Count = 0;
    bool m_HasGaps = false;
    uint32_t m_Added[Size] = {};
    JPH::Real m_Position[3][Size];
    float m_Rotation[4][Size];
    float m_Linear[3][Size];
    float m_Angular[3][Size];
};

} // namespace tnx::detail
