//! The ways to run a lane algorithm, called *tiers*. The field loop tries them in this order:
//!
//! 1. The *usual* tier is a quick tier that also assumes everyday magnitudes, and the common case of
//!    each uniform argument, such as a factor below 1. Only some kernels have one, and those with a
//!    time step a second, for rates that are no power of two.
//! 2. The [`Quick`] tier assumes that nothing saturates, and records whether that held.
//! 3. The [`Exact`] tier is right for all inputs, and counts saturations.

use super::cut::Cut;
use crate::lanes::{LaneMask, Lanes, Scalar, Wide};
use crate::saturation::Outcome;

/// Which usual tier suits a kernel's uniform arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usual {
    No,
    Yes,
    AtAnyRate,
}

impl From<bool> for Usual {
    #[inline(always)]
    fn from(is_usual: bool) -> Self {
        if is_usual { Self::Yes } else { Self::No }
    }
}

pub trait Tier<L: Lanes>: Cut<L> {
    const QUICK: bool;
    /// This is the usual tier, so branches on uniform arguments may be left out.
    const USUAL: bool = false;
    /// This is the usual tier for [`Usual::AtAnyRate`].
    const ANY_RATE: bool = false;

    /// `value`, but `stand_in`, counted, in the lanes of `saturated`.
    fn saturate(&mut self, saturated: L::Mask, stand_in: L, value: L) -> L;

    /// As `saturate`, in the lanes where `test` is negative. A quick tier then needs no mask.
    #[inline(always)]
    fn saturate_if_negative(&mut self, test: L, stand_in: L, value: L) -> L {
        self.saturate(test.negative(), stand_in, value)
    }

    /// The lanes that take part. The others often hold zero: an algorithm that cannot take a zero
    /// masks its test with this, or they would force the slow path.
    #[inline(always)]
    fn active(&self) -> L::Mask {
        L::Mask::every(true)
    }

    /// Tells a quick tier that its result stands only if `mask` holds in no lane.
    #[inline(always)]
    fn assume_not(&mut self, mask: L::Mask) {
        if Self::QUICK {
            self.saturate(mask, L::zero(), L::zero());
        }
    }

    /// Likewise, only if no lane of `test` is negative.
    #[inline(always)]
    fn assume_not_negative(&mut self, test: L) {
        if Self::QUICK {
            self.saturate_if_negative(test, test, test);
        }
    }

    /// Likewise, only if `magnitude <= limit`, for a magnitude up to 2^31 and a limit below it.
    #[inline(always)]
    fn assume_at_most(&mut self, _magnitude: L, _limit: u32) {}

    /// Likewise, only if `magnitude < 2^bits`, for `bits` in 33..63.
    #[inline(always)]
    fn assume_wide_below(&mut self, _magnitude: L::Wide, _bits: u32) {}
}

pub struct Quick<L: Lanes, const USUAL: bool = false, const ANY_RATE: bool = false> {
    pub active: L::Mask,
    /// The lanes where an assumption has failed.
    failed: L::Mask,
    /// Negative in more such lanes.
    failed_signs: L,
    peak: L,
    limit: u32,
    wide_bits: L::Wide,
    wide_limit: u32,
}

impl<L: Lanes, const USUAL: bool, const ANY_RATE: bool> Quick<L, USUAL, ANY_RATE> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            active: L::Mask::every(true),
            failed: L::Mask::every(false),
            failed_signs: L::zero(),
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
        !wide_reached && !(self.failed | (self.failed_signs | spare).negative()).any()
    }
}

impl<L: Lanes, const USUAL: bool, const ANY_RATE: bool> Cut<L> for Quick<L, USUAL, ANY_RATE> {}

impl<L: Lanes, const USUAL: bool, const ANY_RATE: bool> Tier<L> for Quick<L, USUAL, ANY_RATE> {
    const QUICK: bool = true;
    const USUAL: bool = USUAL;
    const ANY_RATE: bool = ANY_RATE;

    #[inline(always)]
    fn active(&self) -> L::Mask {
        self.active
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L::Mask, _stand_in: L, value: L) -> L {
        self.failed = self.failed | saturated;
        value
    }

    #[inline(always)]
    fn saturate_if_negative(&mut self, test: L, _stand_in: L, value: L) -> L {
        self.failed_signs = self.failed_signs | test;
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

pub struct Exact<L: Lanes> {
    /// The lanes whose saturations count.
    pub active: L::Mask,
    pub count: u32,
}

impl<L: Lanes> Exact<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { active: L::Mask::every(true), count: 0 }
    }
}

impl<L: Lanes> Cut<L> for Exact<L> {}

impl<L: Lanes> Tier<L> for Exact<L> {
    const QUICK: bool = false;

    #[inline(always)]
    fn active(&self) -> L::Mask {
        self.active
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L::Mask, stand_in: L, value: L) -> L {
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
