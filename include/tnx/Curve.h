// Keyframe curves, such as damage over distance or a jump's height over time.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Approach.h>

#include <tnx/detail/PushMacros.h>

#include <algorithm>
#include <vector>

#include <tnx/detail/PopMacros.h>

namespace tnx {

/// How a curve gets from one key to the next.
enum class Ease : uint8_t {
    /// Along a straight line.
    Linear,
    /// Level at each key, as SmoothStep is.
    Smooth
};

/// A value that a curve passes through. `T` is SimFloat or Fixed32, and `V` is `T`, a vector of it,
/// or an Angle, which goes the shortest way round.
template <class V, class T> struct KeyImpl {
    T Time;
    V Value;
};

/// The value between two keys. From `b`'s time on it is `b`'s, and else up to `a`'s time `a`'s.
template <class V, detail::Everyday T>
V Between(const KeyImpl<V, T>& a, const KeyImpl<V, T>& b, detail::Like<T> time, Ease ease) {
    const bool isLinear = ease == Ease::Linear;
    if constexpr (detail::AnyVector<V>) {
        const auto each = [&](T from, T to) {
            return Between<T, T>({a.Time, from}, {b.Time, to}, time, ease);
        };
        return detail::Map(each, a.Value, b.Value);
    } else if constexpr (detail::FixedNumber<T> && detail::Same<V, Angle>) {
        return detail::Call<V>(isLinear ? tnx_angle_between_keys : tnx_angle_ease_between_keys, a,
                               b, time);
    } else if constexpr (detail::FixedNumber<T>) {
        static_assert(detail::Same<V, T>, "a curve holds SimFloat, SimVec2, SimVec3 or Angle");
        return detail::Call<V>(isLinear ? tnx_fixed32_between_keys : tnx_fixed32_ease_between_keys,
                               a, b, time);
    } else {
        static_assert(detail::Same<V, T> || detail::Same<V, Angle>,
                      "a curve holds SimFloat, SimVec2, SimVec3 or Angle");
        if (time >= b.Time || !(time > a.Time)) {
            return time >= b.Time ? b.Value : a.Value;
        }
        return Lerp(a.Value, b.Value,
                    isLinear ? InverseLerp(a.Time, b.Time, time)
                             : SmoothStep(a.Time, b.Time, time));
    }
}

/// A value over time, through keys. Before the first and after the last it stays level.
template <class V, class T> class CurveImpl {
public:
    using Key = KeyImpl<V, T>;

    /// The keys may come in any order. Two with one time make a jump to the later of them.
    explicit CurveImpl(std::vector<Key> keys, Ease ease = Ease::Linear)
        : m_Keys(std::move(keys)), m_Ease(ease) {
        // By insertion: they nearly always come in order, and clang warns about some stable_sorts.
        const auto isEarlier = [](const Key& a, const Key& b) { return a.Time < b.Time; };
        for (auto key = m_Keys.begin(); key != m_Keys.end(); ++key) {
            std::rotate(std::upper_bound(m_Keys.begin(), key, *key, isEarlier), key, key + 1);
        }
    }
    CurveImpl(std::initializer_list<Key> keys, Ease ease = Ease::Linear)
        : CurveImpl(std::vector<Key>(keys), ease) {}

    /// Its value at that time. Without keys it is zero, counted.
    [[nodiscard]] V At(T time) const {
        if (m_Keys.empty()) {
            detail::CountIf(std::type_identity<T>(), true);
            return V();
        }
        const auto next = std::partition_point(m_Keys.begin(), m_Keys.end() - 1,
                                               [&](const Key& key) { return key.Time <= time; });
        return next == m_Keys.begin() ? next->Value : Between(next[-1], *next, time, m_Ease);
    }

private:
    std::vector<Key> m_Keys;
    Ease m_Ease;
};

/// A curve of SimFloat, SimVec2, SimVec3 or Angle.
template <class V = SimFloat> using SimCurve = CurveImpl<V, SimFloat>;

} // namespace tnx
