// The units in which the library sees a shape query.
#pragma once

#include <tnx/detail/Borrowed.h>

namespace tnx::detail {

/// In fixed point it changes nothing. It copies number by number, since a wide load from narrow
/// stores stalls the CPU for longer than a small query takes.
template <class T> class QueryFrame {
    static_assert(OpsOf<T>::One == TNX_FIXED32_ONE, "shapes are made of SimFloat or Fixed32");

public:
    template <class... Shapes>
    explicit QueryFrame(Vec3<T> /*origin*/, const Shapes&... /*shapes*/) {}

    [[nodiscard]] TnxFixed32 In(T length) const { return T::Unwrap(length); }
    [[nodiscard]] TnxVec3Fixed32 In(Vec3<T> point) const {
        return {In(point.X), In(point.Y), In(point.Z)};
    }
    [[nodiscard]] T Out(TnxFixed32 length) const { return T::Wrap(length); }
    [[nodiscard]] Vec3<T> Out(TnxVec3Fixed32 point) const {
        return {Out(point.x), Out(point.y), Out(point.z)};
    }
};

/// Floats are measured from a point of the query, in Fixed32's units. Those grow where a shape
/// reaches further than 107 km from that point, so that any floats fit.
template <class T>
    requires(!FixedNumber<T>)
class QueryFrame<T> {
public:
    template <class... Shapes>
    explicit QueryFrame(Vec3<T> origin, const Shapes&... shapes) : m_Origin(origin) {
        Extent extent{origin};
        (RawShape(extent, shapes), ...);
        if (extent.Most.ToDouble() * m_PerMeter > 0x1p30) {
            m_PerMeter = 0x1p30 / extent.Most.ToDouble();
            m_Unit = 1 / m_PerMeter;
        }
    }

    [[nodiscard]] TnxFixed32 In(T length) const { return RawNear(length.ToDouble() * m_PerMeter); }
    [[nodiscard]] TnxVec3Fixed32 In(Vec3<T> point) const {
        const auto in = [&](T at, T from) {
            return RawNear((at.ToDouble() - from.ToDouble()) * m_PerMeter);
        };
        return {in(point.X, m_Origin.X), in(point.Y, m_Origin.Y), in(point.Z, m_Origin.Z)};
    }
    [[nodiscard]] T Out(TnxFixed32 length) const { return T::FromDouble(length * m_Unit); }
    [[nodiscard]] Vec3<T> Out(TnxVec3Fixed32 point) const {
        const auto out = [&](TnxFixed32 at, T from) {
            return T::FromDouble(from.ToDouble() + at * m_Unit);
        };
        return {out(point.x, m_Origin.X), out(point.y, m_Origin.Y), out(point.z, m_Origin.Z)};
    }

private:
    /// Stands in for a frame, and notes the largest value that it is given.
    struct Extent {
        Vec3<T> Origin;
        T Most{};

        TnxFixed32 In(T length) {
            Most = Max(Most, Abs(length));
            return 0;
        }
        TnxVec3Fixed32 In(Vec3<T> point) {
            return {In(point.X - Origin.X), In(point.Y - Origin.Y), In(point.Z - Origin.Z)};
        }
    };

    Vec3<T> m_Origin;
    double m_PerMeter = TNX_FIXED32_ONE;
    double m_Unit = 1.0 / TNX_FIXED32_ONE;
};

} // namespace tnx::detail
