// Pairs of statements that are quicker in one pass. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Proxy.h>

namespace tnx {
namespace detail {

template <bool IsPerSecond, class T, FieldWidth W>
TNX_INLINE void Advance(FieldProxy<T, W> position, FieldProxy<T, W> velocity, T k, SimStep dt) {
    static_assert(!UnitNumber<T>, "positions and velocities are scalars");
    Store(OutputsOf<Several<T, 2>, W>(position, velocity),
          Build<AdvanceOp<IsPerSecond>>(position, velocity, k, dt).Root);
}

} // namespace detail

/// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass. `k` is per second.
template <class T, FieldWidth W>
TNX_INLINE void Advance(FieldProxy<T, W> position, FieldProxy<T, W> velocity, detail::Like<T> k,
                        SimStep dt TNX_AND_PLACE) {
    TNX_SCOPE(Statement, place);
    detail::Advance<true>(position, velocity, k, dt);
}

/// `position += velocity * dt; velocity *= k`, in one pass. A per-tick factor takes at least one
/// unit every tick, which stops slow bodies early: prefer Advance.
template <class T, FieldWidth W>
TNX_INLINE void AdvanceScaled(FieldProxy<T, W> position, FieldProxy<T, W> velocity,
                              detail::Like<T> k, SimStep dt TNX_AND_PLACE) {
    TNX_SCOPE(Scaling, place);
    detail::Advance<false>(position, velocity, k, dt);
}

/// Sets `sine` and `cosine` from radians or angles, for little more than the price of one.
template <class U, class T, FieldWidth W>
void SinCos(const FieldProxy<U, W>& sine, const FieldProxy<U, W>& cosine,
            const FieldProxy<T, W>& angle) {
    detail::Store(detail::OutputsOf<detail::Several<U, 2>, W>(sine, cosine),
                  detail::Build<detail::SinCosOp<U>>(angle).Root);
}

} // namespace tnx
