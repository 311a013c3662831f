//! One tick's share of a per-second quantity.
//!
//! With `k = tick mod hz` and `P(k) = ceil(k·2^31 / hz)`, the share of a magnitude `m` is
//! `floor(m·P(k+1) / 2^31) - floor(m·P(k) / 2^31)`. The terms of `hz` ticks telescope to `m`. A step
//! of `n` ticks ends at `P(k+n)` instead, so its share is the sum of theirs.

use super::basic::{self, Signed};
use super::mul::Factor;
use super::tier::{Tier, Usual};
use crate::lanes::{Lanes, Wide};
use core::num::NonZeroU32;

/// The part of a second that a step covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    hz: NonZeroU32,
    ticks: u32,
    phase: u32,
    /// `P(k)`.
    start: u32,
    /// `P(k+n) - P(k)`, less the whole seconds.
    span: u32,
    /// Zero for a single tick. Only [`Self::of_wide`] takes a step that has any.
    seconds: u32,
}

impl Share {
    /// The only tick at 1 Hz.
    pub const WHOLE_SECOND: Self = Self::new(NonZeroU32::MIN, 0);

    #[inline]
    pub const fn new(hz: NonZeroU32, tick: u64) -> Self {
        let rate = hz.get() as u64;
        if hz.is_power_of_two() {
            let (phase, span) = ((tick & (rate - 1)) as u32, (1 << 31) >> hz.trailing_zeros());
            return Self { hz, ticks: 1, phase, start: phase * span, span, seconds: 0 };
        }
        Self::between(hz, tick % rate, 1)
    }

    /// `ticks` ticks from the same first one.
    #[inline]
    pub const fn lasting(self, ticks: NonZeroU32) -> Self {
        if ticks.get() == 1 { self } else { Self::between(self.hz, self.phase as u64, ticks.get()) }
    }

    #[inline(always)]
    const fn between(hz: NonZeroU32, phase: u64, ticks: u32) -> Self {
        let (rate, seconds, rest) = (hz.get() as u64, ticks / hz.get(), ticks % hz.get());
        // The end is fewer than 2^33 ticks into the second, so the shift fits.
        let (start, end) =
            ((phase << 31).div_ceil(rate), ((phase + rest as u64) << 31).div_ceil(rate));
        let (phase, span) = (phase as u32, (end - start) as u32);
        Self { hz, ticks, phase, start: start as u32, span, seconds }
    }

    #[inline(always)]
    pub const fn hz(self) -> u32 {
        self.hz.get()
    }

    #[inline(always)]
    pub const fn ticks(self) -> u32 {
        self.ticks
    }

    /// Whether lanes can take it: no share then exceeds its rate.
    #[inline(always)]
    pub const fn suits_lanes(self) -> bool {
        self.seconds == 0 && (self.ticks == 1 || self.span < 1 << 31)
    }

    /// For one tick at such a rate the share needs only 32-bit products.
    #[inline(always)]
    fn is_binary(self) -> bool {
        self.hz.is_power_of_two() && self.ticks == 1
    }

    /// The usual tier that takes it. Its shares are then at most 2^30.
    #[inline(always)]
    pub fn usual(self) -> Usual {
        // In the tick that reaches the middle of a second, only one factor of `of_small` would wrap.
        let wraps_one = self.start < 1 << 30 && self.start + self.span >= 1 << 30;
        if self.ticks > 1 || (wraps_one && !self.is_binary()) {
            Usual::No
        } else if self.is_binary() {
            Usual::from(self.hz() > 1)
        } else {
            Usual::AtAnyRate
        }
    }

    /// Likewise, for a product with `k`.
    #[inline(always)]
    pub fn usual_with(self, k: Factor) -> Usual {
        if k.is_proper_fraction() { self.usual() } else { Usual::No }
    }

    /// The share of `value`.
    #[inline(always)]
    pub fn of<L: Lanes, T: Tier<L>>(self, value: L, tier: &mut T) -> L {
        if T::ANY_RATE {
            tier.assume_at_most(value.abs(), self.small_limit());
            return self.of_small(value);
        }
        self.of_signed(Signed::of(value), tier)
    }

    /// The same, for a value that comes as a magnitude and a sign.
    #[inline(always)]
    pub fn of_signed<L: Lanes, T: Tier<L>>(self, value: Signed<L>, tier: &mut T) -> L {
        let magnitude = value.magnitude;
        // The first and the last form add this tick's part to the fraction that the earlier ticks
        // left over.
        let share = if !T::ANY_RATE && (T::USUAL || self.is_binary()) {
            let carried = (magnitude * L::splat_u(self.phase)) & L::splat_u(self.hz() - 1);
            (magnitude + carried).shr(self.hz.trailing_zeros())
        } else if T::ANY_RATE {
            tier.assume_at_most(magnitude, self.small_limit());
            self.of_small(magnitude)
        } else {
            let earlier = magnitude.wide_mul_u(L::splat_u(self.start << 1));
            let carried = earlier & L::Wide::splat(u32::MAX.into());
            (magnitude.wide_mul_u(L::splat_u(self.span << 1)) + carried).high()
        };
        share.with_sign(value.sign)
    }

    /// Below `2^30 / hz`: 1,677 a second at 60 Hz.
    #[inline(always)]
    fn small_limit(self) -> u32 {
        (1 << 29) >> self.hz.ilog2()
    }

    /// For magnitudes up to `small_limit`, with no work for the sign.
    ///
    /// `2·P(k) + 1` exceeds `k·2^32 / hz` by less than 3, which moves a product up by less than `1 / hz`
    /// but never by nothing. Both floors are thus those of `m·k / hz`, or for a negative value one
    /// below their negation, which cancels. So does the wrap of two factors from 2^31 up.
    #[inline(always)]
    fn of_small<L: Lanes>(self, value: L) -> L {
        let [start, end] = [self.start, self.start + self.span].map(|p| p << 1 | 1);
        value.wide_mul(L::splat_u(end)).high_minus_high(value.wide_mul(L::splat_u(start)))
    }

    /// The share of a magnitude up to 2^63, from its low and its high word.
    #[inline(always)]
    pub fn of_words<L: Lanes>(self, [low, high]: [L; 2]) -> L::Wide {
        let carried = low.wide_mul_u(L::splat_u(self.start)) & L::Wide::splat((1 << 31) - 1);
        let upper = high.wide_mul_u(L::splat_u(self.span));
        (low.wide_mul_u(L::splat_u(self.span)) + carried).shr(31) + upper + upper
    }

    /// The share of a 64-bit value. It exceeds that only in a step of more than a second.
    #[inline]
    pub const fn of_wide(self, value: i64) -> i128 {
        let magnitude = value.unsigned_abs();
        let carried = magnitude.wrapping_mul(self.start as u64) & ((1 << 31) - 1);
        let share = ((magnitude as u128 * self.span as u128 + carried as u128) >> 31) as i64;
        let share = if value < 0 { share.wrapping_neg() } else { share };
        share as i128 + value as i128 * self.seconds as i128
    }
}

/// `value + rate·dt`.
#[inline(always)]
pub fn integrate<L: Lanes>(value: L, rate: L, dt: Share, tier: &mut impl Tier<L>) -> L {
    basic::add_small(value, dt.of(rate, tier), tier)
}

/// `value - value·k·dt`.
#[inline(always)]
pub fn damp<L: Lanes, T: Tier<L>>(value: L, k: Factor, dt: Share, tier: &mut T) -> L {
    let loss = dt.of_signed(k.times(Signed::of(value), tier), tier);
    // A loss with the value's own sign cannot overflow.
    if !T::USUAL && k.is_negative() { basic::sub(value, loss, tier) } else { value - loss }
}
