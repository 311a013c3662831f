//! The ways to run a lane algorithm.
//!
//! [`Quick`] assumes that nothing saturates and notes whether that held; its usual form may assume
//! more. [`Exact`] is right for all inputs and counts. The field loop tries them in that order.

use super::cut::Cut;
use crate::lanes::{Lanes, Scalar, Wide};
use crate::saturation::Outcome;

pub trait Tier<L: Lanes>: Cut<L> {
    const QUICK: bool;
    /// A quick tier for everyday magnitudes, whose uniform arguments are known to take the usual
    /// side of every branch on them.
    const USUAL: bool = false;

    /// `value`, but `stand_in`, counted, where the condition `saturated` holds.
    fn saturate(&mut self, saturated: L, stand_in: L, value: L) -> L;

    /// The condition that a lane takes part. Idle lanes often hold zero, so an algorithm that cannot
    /// take a zero applies this to its doubts. For the others it is not worth an instruction.
    #[inline(always)]
    fn active(&self) -> L {
        L::splat(-1)
    }

    /// Tells a quick tier that its result stands only if the condition holds nowhere.
    #[inline(always)]
    fn assume_not(&mut self, condition: L) {
        if Self::QUICK {
            self.saturate(condition, condition, condition);
        }
    }

    /// Likewise, only if `magnitude <= limit`, for a magnitude up to 2^31 and a limit below it.
    #[inline(always)]
    fn assume_at_most(&mut self, _magnitude: L, _limit: u32) {}

    /// Likewise, only if `magnitude < 2^bits`, for `bits` in 33..63.
    #[inline(always)]
    fn assume_wide_below(&mut self, _magnitude: L::Wide, _bits: u32) {}
}

pub struct Quick<L: Lanes, const USUAL: bool = false> {
    pub active: L,
    doubt: L,
    peak: L,
    limit: u32,
    wide_bits: L::Wide,
    wide_limit: u32,
}

impl<L: Lanes, const USUAL: bool> Quick<L, USUAL> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            active: L::splat(-1),
            doubt: L::zero(),
            peak: L::zero(),
            limit: i32::MAX as u32,
            wide_bits: L::Wide::splat(0),
            wide_limit: 63,
        }
    }

    /// Whether every result so far stands.
    #[inline(always)]
    pub fn held(&self) -> bool {
        let spare = L::splat_u(self.limit) - self.peak;
        let wide_reached = self.wide_limit < 63 && self.wide_bits.any_reaches(self.wide_limit);
        !wide_reached && !(self.doubt | spare).any()
    }
}

impl<L: Lanes, const USUAL: bool> Cut<L> for Quick<L, USUAL> {}

impl<L: Lanes, const USUAL: bool> Tier<L> for Quick<L, USUAL> {
    const QUICK: bool = true;
    const USUAL: bool = USUAL;

    #[inline(always)]
    fn active(&self) -> L {
        self.active
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L, _stand_in: L, value: L) -> L {
        self.doubt = self.doubt | saturated;
        value
    }

    #[inline(always)]
    fn assume_at_most(&mut self, magnitude: L, limit: u32) {
        self.peak = self.peak.max_u(magnitude);
        self.limit = self.limit.min(limit);
    }

    #[inline(always)]
    fn assume_wide_below(&mut self, magnitude: L::Wide, bits: u32) {
        self.wide_bits = self.wide_bits | magnitude;
        self.wide_limit = self.wide_limit.min(bits);
    }
}

pub struct Exact<L> {
    /// A condition: the lanes whose saturations count.
    pub active: L,
    pub count: u32,
}

impl<L: Lanes> Exact<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { active: L::splat(-1), count: 0 }
    }
}

impl<L: Lanes> Cut<L> for Exact<L> {}

impl<L: Lanes> Tier<L> for Exact<L> {
    const QUICK: bool = false;

    #[inline(always)]
    fn active(&self) -> L {
        self.active
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L, stand_in: L, value: L) -> L {
        self.count += (saturated & self.active).count();
        saturated.select(stand_in, value)
    }
}

/// Runs on one lane an algorithm that saturates at most once.
#[inline(always)]
pub fn on_one_lane(algorithm: impl FnOnce(&mut Exact<Scalar>) -> Scalar) -> Outcome<i32> {
    let mut tier = Exact::new();
    let value = algorithm(&mut tier).0;
    Outcome { value, saturated: tier.count != 0 }
}
