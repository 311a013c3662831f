// Time steps: a rate and a tick number, in place of a `dt` that four decimals cannot hold.
#pragma once

#include <tnx/detail/Number.h>

namespace tnx {

/// One tick of a simulation that runs at a fixed rate.
///
/// `perSecond * dt` stands for that tick's share, and the shares of any `hz` consecutive ticks add
/// up to exactly `perSecond`. On its own, `dt` acts as `1 * dt`, and `change / dt` is
/// `change * hz`. No remainder is stored, so a rollback has nothing more to save. It takes 16
/// bytes.
class SimStep {
public:
    /// Tick number `tick` at `hz` ticks a second. At 0 Hz a share is `x / 0`.
    constexpr SimStep(uint32_t hz, uint64_t tick) : m_Share(hz, tick, 1) {}
    /// The same for any integers. A rate that is negative or beyond 32 bits becomes 0 Hz.
    template <detail::Integer Rate, detail::Integer Count>
    constexpr SimStep(Rate hz, Count tick)
        : SimStep(static_cast<uint64_t>(hz) <= UINT32_MAX ? static_cast<uint32_t>(hz) : 0U,
                  static_cast<uint64_t>(tick)) {}
    template <class Rate, class Count,
              class = remedy::SimStep_takes_whole_ticks_a_second_such_as_60>
        requires std::is_floating_point_v<Rate> || std::is_floating_point_v<Count>
    SimStep(Rate, Count) TNX_DELETE("SimStep takes whole ticks a second, such as 60");

    /// The step of a system that runs on every `n`th tick. Its share is the sum of those of `n`
    /// ticks from this one on. No ticks, or 2^31 and more in all, give 0 Hz.
    template <detail::Integer I> [[nodiscard]] constexpr SimStep Every(I n) const {
        const auto times = static_cast<uint64_t>(n);
        const bool fits = Hz() != 0 && times - 1 < INT32_MAX / Ticks();
        const uint32_t ticks = fits ? Ticks() * static_cast<uint32_t>(times) : 1;
        return SimStep(detail::Share(fits ? Hz() : 0, Tick(), ticks));
    }
    template <class F, class = remedy::Every_takes_a_whole_number_of_ticks>
        requires(!detail::Integer<F>)
    void Every(F) const TNX_DELETE("Every takes a whole number of ticks");

    /// Ticks a second.
    [[nodiscard]] TNX_INLINE constexpr uint32_t Hz() const { return m_Share.Hz(); }
    /// The tick number.
    [[nodiscard]] TNX_INLINE constexpr uint64_t Tick() const { return m_Share.Tick(); }
    /// How many ticks it lasts: 1, unless it comes from Every.
    [[nodiscard]] TNX_INLINE constexpr uint32_t Ticks() const { return m_Share.Ticks(); }
    /// The length of the step in seconds, for a float API such as a physics engine's.
    [[nodiscard]] TNX_INLINE constexpr float ToFloat() const { return m_Share.Seconds(); }
    /// The same as a double.
    [[nodiscard]] TNX_INLINE constexpr double ToDouble() const {
        return Hz() != 0 ? static_cast<double>(Ticks()) / Hz() : static_cast<double>(ToFloat());
    }

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE constexpr detail::Share Share() const { return m_Share; }
    /// For them too: how many such steps came before. The library's turns take that as their tick,
    /// at Ticks times their rate.
    [[nodiscard]] TNX_INLINE constexpr uint64_t Round() const {
        return Ticks() == 1 ? Tick() : Tick() / Ticks();
    }

private:
    constexpr explicit SimStep(detail::Share share) : m_Share(share) {}

    detail::Share m_Share;
};

} // namespace tnx
