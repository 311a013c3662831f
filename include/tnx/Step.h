// Time steps: a rate and a tick number, in place of a `dt` that four decimals cannot hold.
#pragma once

#include <tnx/detail/Number.h>

namespace tnx {

/// One tick of a simulation that runs at a fixed rate.
///
/// `perSecond * dt` stands for that tick's share, and the shares of any `hz` consecutive ticks add
/// up to exactly `perSecond`. On its own, `dt` acts as `1 * dt`, and `change / dt` is
/// `change * hz`. No remainder is stored, so a rollback has nothing more to save.
class SimStep {
public:
    /// Tick number `tick` at `hz` ticks a second. At 0 Hz a share is `x / 0`.
    constexpr SimStep(uint32_t hz, uint64_t tick) : m_Share(ShareOf(hz, tick)), m_Tick(tick) {}
    /// The same for any integers. A rate that is negative or beyond 32 bits becomes 0 Hz.
    template <detail::Integer Rate, detail::Integer Count>
    constexpr SimStep(Rate hz, Count tick)
        : SimStep(static_cast<uint64_t>(hz) <= UINT32_MAX ? static_cast<uint32_t>(hz) : 0U,
                  static_cast<uint64_t>(tick)) {}
    template <class Rate, class Count,
              class = remedy::SimStep_takes_whole_ticks_a_second_such_as_60>
        requires std::is_floating_point_v<Rate> || std::is_floating_point_v<Count>
    SimStep(Rate, Count) TNX_DELETE("SimStep takes whole ticks a second, such as 60");

    /// Ticks a second.
    [[nodiscard]] constexpr uint32_t Hz() const { return m_Share.Hz; }
    /// The tick number.
    [[nodiscard]] constexpr uint64_t Tick() const { return m_Tick; }
    /// The length of the step, for a float API such as a physics engine's.
    [[nodiscard]] constexpr float ToFloat() const { return m_Share.Seconds; }
    /// For the library's own headers.
    [[nodiscard]] constexpr detail::Share Share() const { return m_Share; }

private:
    static constexpr detail::Share ShareOf(uint32_t hz, uint64_t tick) {
        if (hz == 0) {
            return {0, 0, 0, std::numeric_limits<float>::infinity()};
        }
        const auto reached = [hz](uint64_t k) {
            return static_cast<uint32_t>(((k << 31) + hz - 1) / hz);
        };
        const uint64_t k = tick % hz;
        return {reached(k), reached(k + 1) - reached(k), hz, 1 / static_cast<float>(hz)};
    }

    detail::Share m_Share;
    uint64_t m_Tick;
};

} // namespace tnx
