//! One tick's share of a per-second quantity.
//!
//! With `k = tick mod hz` and `P(k) = ceil(k·2^31 / hz)`, the share of a magnitude `m` is
//! `floor(m·P(k+1) / 2^31) - floor(m·P(k) / 2^31)`. The terms of `hz` ticks telescope to `m`.

use super::basic::{self, Signed};
use super::mul::Factor;
use super::tier::Tier;
use crate::lanes::{Lanes, Wide};
use core::num::NonZeroU32;

/// The part of a second that one tick covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    hz: NonZeroU32,
    phase: u32,
    /// `P(k)`.
    start: u32,
    /// `P(k+1) - P(k)`.
    span: u32,
}

impl Share {
    /// The only tick at 1 Hz.
    pub const WHOLE_SECOND: Self = Self::new(NonZeroU32::MIN, 0);

    #[inline]
    pub const fn new(hz: NonZeroU32, tick: u64) -> Self {
        let rate = hz.get() as u64;
        if hz.is_power_of_two() {
            let (phase, span) = ((tick & (rate - 1)) as u32, (1 << 31) >> hz.trailing_zeros());
            return Self { hz, phase, start: phase * span, span };
        }
        let phase = tick % rate;
        let (start, end) = ((phase << 31).div_ceil(rate), ((phase + 1) << 31).div_ceil(rate));
        Self { hz, phase: phase as u32, start: start as u32, span: (end - start) as u32 }
    }

    #[inline(always)]
    pub const fn hz(self) -> u32 {
        self.hz.get()
    }

    /// At such a rate the share needs only 32-bit products.
    #[inline(always)]
    fn is_binary(self) -> bool {
        self.hz.is_power_of_two()
    }

    /// A binary rate whose shares are at most 2^30.
    #[inline(always)]
    pub fn is_usual(self) -> bool {
        self.is_binary() && self.hz() > 1
    }

    #[inline(always)]
    pub fn of<L: Lanes, T: Tier<L>>(self, value: Signed<L>, _: &T) -> L {
        let magnitude = value.magnitude;
        // Both forms add this tick's part to the fraction that the earlier ticks left over.
        let share = if T::USUAL || self.is_binary() {
            let carried = (magnitude * L::splat_u(self.phase)) & L::splat_u(self.hz() - 1);
            (magnitude + carried).shr(self.hz.trailing_zeros())
        } else {
            let earlier = magnitude.wide_mul_u(L::splat_u(self.start << 1));
            let carried = earlier & L::Wide::splat(u32::MAX.into());
            (magnitude.wide_mul_u(L::splat_u(self.span << 1)) + carried).high()
        };
        share.with_sign(value.sign)
    }

    /// The share of a 64-bit value.
    #[inline]
    pub const fn of_wide(self, value: i64) -> i64 {
        let magnitude = value.unsigned_abs();
        let carried = magnitude.wrapping_mul(self.start as u64) & ((1 << 31) - 1);
        let share = ((magnitude as u128 * self.span as u128 + carried as u128) >> 31) as i64;
        if value < 0 { share.wrapping_neg() } else { share }
    }
}

/// `value + rate·dt`.
#[inline(always)]
pub fn integrate<L: Lanes>(value: L, rate: L, dt: Share, tier: &mut impl Tier<L>) -> L {
    basic::add_small(value, dt.of(Signed::of(rate), tier), tier)
}

/// `value - value·k·dt`.
#[inline(always)]
pub fn damp<L: Lanes, T: Tier<L>>(value: L, k: Factor, dt: Share, tier: &mut T) -> L {
    let loss = dt.of(k.times(Signed::of(value), tier), tier);
    // A loss with the value's own sign cannot overflow.
    if !T::USUAL && k.is_negative() { basic::sub(value, loss, tier) } else { value - loss }
}
