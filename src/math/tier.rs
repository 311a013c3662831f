//! The two ways to run a lane algorithm.
//!
//! [`Quick`] assumes that nothing saturates and notes whether that held. [`Exact`] is right for all
//! inputs and counts. The field loop tries the first and falls back on the second.

use crate::lanes::{Lanes, Scalar, Wide};
use crate::saturation::Outcome;

pub trait Tier<L: Lanes> {
    const QUICK: bool;
    /// The uniform arguments are known to take the usual side of every branch on them.
    const USUAL: bool = false;

    /// `value`, but `stand_in`, counted, where the condition `saturated` holds.
    fn saturate(&mut self, saturated: L, stand_in: L, value: L) -> L;

    /// Tells the quick tier that its result stands only if `magnitude <= limit`, unsigned.
    #[inline(always)]
    fn assume_at_most(&mut self, _magnitude: L, _limit: u32) {}

    /// Likewise, only if `magnitude < 2^bits`, for `bits` in 32..63.
    #[inline(always)]
    fn assume_wide_below(&mut self, _magnitude: L::Wide, _bits: u32) {}
}

pub struct Quick<L: Lanes, const USUAL: bool = false> {
    doubt: L,
    peak: L,
    limit: u32,
    wide_bits: L::Wide,
    wide_limit: u32,
}

impl<L: Lanes, const USUAL: bool> Quick<L, USUAL> {
    #[inline(always)]
    pub fn new() -> Self {
        let (zero, unlimited) = (L::zero(), i32::MAX as u32);
        Self {
            doubt: zero,
            peak: zero,
            limit: unlimited,
            wide_bits: L::Wide::splat(0),
            wide_limit: unlimited,
        }
    }

    /// Whether every result so far stands.
    #[inline(always)]
    pub fn held(&self) -> bool {
        let beyond = self.peak.above(L::splat_u(self.limit))
            | self.wide_bits.high().above(L::splat_u(self.wide_limit));
        !(self.doubt | beyond).any()
    }
}

impl<L: Lanes, const USUAL: bool> Tier<L> for Quick<L, USUAL> {
    const QUICK: bool = true;
    const USUAL: bool = USUAL;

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
        self.wide_limit = self.wide_limit.min((1 << (bits - 32)) - 1);
    }
}

pub struct Exact<L> {
    /// A condition: the lanes whose saturations count.
    pub active: L,
    counts: L,
}

impl<L: Lanes> Exact<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { active: L::splat(-1), counts: L::zero() }
    }

    /// The saturations so far. Read it before 2^31 have been counted in one lane.
    #[inline(always)]
    pub fn count(&self) -> u64 {
        let mut total = 0;
        if (L::zero() - self.counts).any() {
            for count in self.counts.to_array() {
                total += count as u64;
            }
        }
        total
    }
}

impl<L: Lanes> Tier<L> for Exact<L> {
    const QUICK: bool = false;

    #[inline(always)]
    fn saturate(&mut self, saturated: L, stand_in: L, value: L) -> L {
        self.counts = self.counts + (saturated & self.active).shr(31);
        saturated.select(stand_in, value)
    }
}

/// Runs on one lane an algorithm that saturates at most once.
#[inline(always)]
pub fn on_one_lane(algorithm: impl FnOnce(&mut Exact<Scalar>) -> Scalar) -> Outcome<i32> {
    let mut tier = Exact::new();
    let value = algorithm(&mut tier).0;
    Outcome { value, saturated: tier.counts.0 != 0 }
}
