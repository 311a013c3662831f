// Traced rates of turning, and the turns that they give.
#pragma once

#include <tnx/detail/FieldTraced.h>

namespace tnx::detail {

/// A Spin's low and high word.
struct TracedSpin : Several<Traced<Int32>, 2> {};

/// `spin * dt`: an angle, which remembers its rate.
struct TracedTurn : Traced<Angle> {
    TracedSpin Rate;
};

/// An integer becomes a scalar, which the statement checks that it fits.
template <class K> constexpr TracedSpin operator*(const TracedSpin& spin, const Traced<K>& k) {
    using Factor = std::conditional_t<Integer<K>, Fixed32, K>;
    return {EmitSeveral<Int32, 2>(ByType<K>(TNX_OPCODE_SPIN_MUL, TNX_OPCODE_SPIN_MUL_UNIT),
                                  spin.At[0], spin.At[1], Traced<Factor>(k))};
}
constexpr TracedSpin operator-(const TracedSpin& spin) {
    return spin * Traced<Fixed32>::FromInt(-1);
}
constexpr TracedTurn operator*(const TracedSpin& spin, TracedStep /*dt*/) {
    return {Emit<Angle>(TNX_OPCODE_SPIN_STEP, spin.At[0], spin.At[1]), spin};
}
template <class K>
constexpr TracedTurn operator*(const TracedSpin& spin, const PerTick<Traced<K>>& k) {
    return spin * k.Rate() * k.Step();
}
template <class K>
    requires(!Same<K, TracedSpin>)
constexpr auto operator*(const K& k, const TracedSpin& spin) {
    return spin * k;
}

template <class K> constexpr TracedTurn operator*(const TracedTurn& turn, const Traced<K>& k) {
    return turn.Rate * k * TracedStep{turn.Program};
}
template <class K> constexpr TracedTurn operator*(const Traced<K>& k, const TracedTurn& turn) {
    return turn * k;
}
constexpr TracedTurn operator-(const TracedTurn& turn) {
    return -turn.Rate * TracedStep{turn.Program};
}

} // namespace tnx::detail
