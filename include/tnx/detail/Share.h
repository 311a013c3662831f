// The ticks that a step covers, packed into 16 bytes so that taking a share needs no division.
#pragma once

#include <tnx/detail/Overloads.h>
#include <tnx/tnx_fixed.h>

namespace tnx::detail {

/// The usual, *quick* form holds the step's start and its length in units of 2^-31 s, from which
/// the tick numbers follow. A step that is longer than a second, 272 years into the game, faster
/// than 2^30 Hz or at 0 Hz holds those numbers instead, and the library takes its shares.
class Share {
public:
    static constexpr uint32_t Second = uint32_t{1} << 31;

    /// `ticks` is from 1 to 2^31 - 1.
    constexpr Share(uint32_t hz, uint64_t tick, uint32_t ticks)
        : m_Time(tick), m_Span(Second + ticks), m_Hz(hz) {
        if (ticks <= hz && hz <= Second / 2 && tick / hz >> 33 == 0) {
            const auto reached = [hz](uint64_t k) { return ((k << 31) + hz - 1) / hz; };
            m_Time = tick / hz << 31 | reached(tick % hz);
            m_Span = static_cast<uint32_t>(reached(tick % hz + ticks) - reached(tick % hz));
        }
    }

    [[nodiscard]] TNX_INLINE constexpr bool IsQuick() const { return m_Span <= Second; }
    /// In the quick form, how far into its second it starts, but for the top bit.
    [[nodiscard]] TNX_INLINE constexpr uint32_t Start() const {
        return static_cast<uint32_t>(m_Time);
    }
    /// In the quick form, its length.
    [[nodiscard]] TNX_INLINE constexpr uint32_t Span() const { return m_Span; }

    [[nodiscard]] TNX_INLINE constexpr uint32_t Hz() const { return m_Hz; }
    [[nodiscard]] TNX_INLINE constexpr uint64_t Tick() const {
        return IsQuick() ? (m_Time >> 31) * m_Hz + ((m_Time % Second * m_Hz) >> 31) : m_Time;
    }
    // These two have no branches, so that a compiler moves them out of a loop and vectorizes that.
    [[nodiscard]] TNX_INLINE constexpr uint32_t Ticks() const {
        const auto quick = static_cast<uint32_t>((uint64_t{m_Span} * m_Hz + Second / 2) >> 31);
        const uint32_t isQuick = 0 - static_cast<uint32_t>(IsQuick());
        return (quick & isQuick) | ((m_Span - Second) & ~isQuick);
    }
    /// At 0 Hz it is infinity, without a float exception.
    [[nodiscard]] TNX_INLINE constexpr float Seconds() const {
        const auto isStill = static_cast<uint32_t>(m_Hz == 0);
        const float seconds = static_cast<float>(Ticks()) / static_cast<float>(m_Hz + isStill);
        return __builtin_bit_cast(float, __builtin_bit_cast(uint32_t, seconds) | isStill << 30);
    }

    /// Whether they are equally long.
    [[nodiscard]] TNX_INLINE constexpr bool LastsLike(Share other) const {
        return m_Hz == other.m_Hz && (m_Span == other.m_Span || Ticks() == other.Ticks());
    }
    friend constexpr bool operator==(Share, Share) = default;

private:
    uint64_t m_Time;
    uint32_t m_Span;
    uint32_t m_Hz;
};

} // namespace tnx::detail
