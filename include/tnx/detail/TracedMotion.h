// What detail/Motion.h needs of traced values.
#pragma once

#include <tnx/detail/Motion.h>
#include <tnx/detail/TracedGroups.h>

namespace tnx::detail {

template <class T> struct Lifted<Traced<T>> {
    using Plain = T;
    using Unit = Traced<UnitOf<T>>;
    static constexpr Traced<T> Of(T constant) { return {nullptr, T::Unwrap(constant)}; }
    template <class From> static constexpr Traced<T> Nearest(Traced<From> from) { return from; }
};

template <class T>
constexpr Traced<T> TimesNearest(const Traced<T>& a, const Traced<UnitOf<T>>& unit) {
    return Emit<T>(TNX_OPCODE_DETERMINANT_UNIT, a, Traced<T>(), Traced<T>(), unit);
}
template <class T, template <class> class V>
constexpr TracedGroup<V<T>> TimesNearest(const Traced<T>& length,
                                         const TracedGroup<V<UnitOf<T>>>& direction) {
    return Mapped<V<T>>([&](size_t i) { return TimesNearest(length, direction.At[i]); });
}

template <template <class> class V, class T>
constexpr TracedGroup<V<T>> Dithered(const TracedGroup<V<T>>& rate, const Dither<Traced<T>>& dither,
                                     TracedStep dt) {
    return Mapped<V<T>>([&](size_t i) { return Dithered(rate.At[i], dither, dt); });
}

template <class T> constexpr Traced<T> DegreesApart(Traced<Angle> value, Traced<Angle> target) {
    return TimesNearest(Emit<T>(TNX_OPCODE_WRAPPING_SUB, value, target),
                        Units<Traced<UnitOf<T>>, UnitsPerAngle>);
}
template <class T>
constexpr Traced<Angle> Closer(Traced<Angle> value, Traced<Angle> target, Traced<T> gap,
                               Traced<T> left) {
    const auto turn = Emit<Angle>(TNX_OPCODE_WRAPPING_SUB, left, gap);
    return Pick(left == Traced<T>(), target,
                value + Emit<Angle>(TNX_OPCODE_WRAPPING_MUL, turn, Units<Traced<T>, AnglePerUnit>));
}

} // namespace tnx::detail
