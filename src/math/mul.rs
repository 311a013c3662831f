//! Products, in integer arithmetic alone.

use super::basic::{Signed, limit, narrow_one_lane};
use super::tier::Tier;
use super::{RECIPROCAL_Q45, SCALE, UNIT_BITS};
use crate::lanes::{LaneMask, Lanes, Wide};

/// `magnitude / 10000` toward zero, or some magnitude that saturates. `low` is the low word of
/// `magnitude`, which a caller may have a quicker way to.
#[inline(always)]
pub fn div_scale_floor<L: Lanes, T: Tier<L>>(magnitude: L::Wide, low: L, tier: &mut T) -> L {
    if T::USUAL {
        // Results below 687: a sixteenth of the magnitude fits one word, and needs no correction.
        tier.assume_wide_below(magnitude, 36);
        return magnitude.shr(4).mul_low(RECIPROCAL_Q45).high().shr(9);
    }
    // Estimate from the top 32 bits. Truncating those and the reciprocal costs less than 0.86 in all
    // below 2^44 and less than 1.37 up to the largest quotient, so one or two corrections follow.
    let dropped = if T::QUICK { 12 } else { 13 };
    let reciprocal = ((1u64 << (32 + dropped)) / SCALE as u64) as u32;
    // A high word of 5000 is a quotient of 2^31, which may still fit as `i32::MIN`.
    let capped = if T::QUICK { magnitude } else { magnitude.cap_high(SCALE as u32 / 2 + 1) };
    let estimate = capped.shr(dropped).mul_low(reciprocal).high();
    let remainder = low - estimate * L::splat(SCALE);
    let quotient = estimate.increment(L::splat(SCALE - 1).lt(remainder));
    if T::QUICK {
        tier.assume_wide_below(magnitude, 32 + dropped);
        return quotient;
    }
    quotient.increment(L::splat(2 * SCALE - 1).lt(remainder))
}

/// `magnitude >> bits`, or some magnitude that saturates, for `bits` in 2..32.
#[inline(always)]
pub fn shift_floor<L: Lanes, T: Tier<L>>(magnitude: L::Wide, bits: u32, tier: &mut T) -> L {
    tier.assume_wide_below(magnitude, 31 + bits);
    let capped = if T::QUICK { magnitude } else { magnitude.cap_high((1 << (bits - 1)) + 1) };
    capped.shr(bits).low()
}

/// A result of `div_scale_floor` or `shift_floor` with the sign of `a·b`, saturated.
#[inline(always)]
pub fn signed<L: Lanes, T: Tier<L>>(magnitude: L, a: L, b: L, tier: &mut T) -> L {
    if T::QUICK {
        magnitude.with_signs(a, b)
    } else {
        Signed { magnitude, sign: Signed::product_sign(a, b) }.fit(tier)
    }
}

/// `a·b / 10000` toward zero.
#[inline(always)]
pub fn mul<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> L {
    if L::WIDTH == 1 {
        return narrow_one_lane(
            i64::from(a.first()) * i64::from(b.first()) / i64::from(SCALE),
            tier,
        );
    }
    signed(div_scale_floor(a.abs().wide_mul_u(b.abs()), a.abs() * b.abs(), tier), a, b, tier)
}

/// `a·a / 10000` toward zero.
#[inline(always)]
pub fn square<L: Lanes, T: Tier<L>>(a: L, tier: &mut T) -> L {
    if T::QUICK { div_scale_floor(a.wide_mul(a), a * a, tier) } else { mul(a, a, tier) }
}

/// `a·u / 2^20` toward zero.
#[inline(always)]
pub fn mul_unit<L: Lanes>(a: L, u: L, tier: &mut impl Tier<L>) -> L {
    if L::WIDTH == 1 {
        return narrow_one_lane(
            i64::from(a.first()) * i64::from(u.first()) / (1 << UNIT_BITS),
            tier,
        );
    }
    signed(shift_floor(a.abs().wide_mul_u(u.abs()), UNIT_BITS, tier), a, u, tier)
}

/// A `Fixed32` as a `FixedUnit`, to nearest.
#[inline(always)]
pub fn to_unit<L: Lanes>(a: L, tier: &mut impl Tier<L>) -> L {
    let scaled = a.abs().wide_mul_u(L::splat(1 << UNIT_BITS)) + L::Wide::splat(SCALE as u64 / 2);
    Signed { magnitude: div_scale_floor(scaled, scaled.low(), tier), sign: a }.fit(tier)
}

/// A `FixedUnit` as a `Fixed32`, to nearest. It always fits.
#[inline(always)]
pub fn from_unit<L: Lanes>(u: L) -> L {
    let scaled = u.abs().wide_mul_u(L::splat(SCALE << (32 - UNIT_BITS)));
    (scaled + L::Wide::splat(1 << 31)).high().with_sign(u)
}

/// One `Fixed32` factor for a whole field, split up once so that no lane has to divide.
#[derive(Clone, Copy)]
pub struct Factor {
    raw: i32,
    whole: u32,
    decimals: u32,
    /// `ceil(decimals · 2^32 / 10000)`.
    fraction: u32,
    /// The largest magnitude, below 2^30, whose product fits and needs no correction.
    quick_limit: u32,
    /// The largest magnitudes whose product fits as a positive and as a negative value.
    fitting: [u32; 2],
}

impl Factor {
    #[inline]
    pub fn new(raw: i32) -> Self {
        let (magnitude, scale) = (raw.unsigned_abs(), SCALE as u32);
        let (whole, decimals) = (magnitude / scale, magnitude % scale);
        let fraction = (u64::from(decimals) << 32).div_ceil(scale.into()) as u32;
        let fitting = [1u64 << 31, (1 << 31) + 1].map(|first_too_large| match whole {
            0 => 1 << 31,
            _ => ((first_too_large * u64::from(scale) - 1) / u64::from(magnitude.max(1))) as u32,
        });
        // A product's own fraction is a multiple of the factor's last decimal place. The rounding
        // of `fraction`, times the magnitude, has to stay below that.
        let place = [1000, 100, 10].into_iter().find(|place| decimals % place == 0).unwrap_or(1);
        let quick_limit = (u32::MAX / scale * place).min(fitting[0]);
        Self { raw, whole, decimals, fraction, quick_limit, fitting }
    }

    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.raw < 0
    }

    /// From 0 up to but not including 1: the product keeps its sign and cannot overflow.
    #[inline(always)]
    pub fn is_proper_fraction(self) -> bool {
        (0..SCALE).contains(&self.raw)
    }

    /// `value · self`, saturated, for a factor that is a whole number.
    #[inline(always)]
    pub fn whole_times<L: Lanes, T: Tier<L>>(self, value: L, tier: &mut T) -> L {
        if !T::QUICK {
            return self.times(Signed::of(value), tier).value();
        }
        tier.assume_at_most(value.abs(), self.fitting[0].min(i32::MAX as u32));
        value * L::splat(self.raw / SCALE)
    }

    /// `value · self` toward zero, saturated.
    #[inline(always)]
    pub fn times<L: Lanes, T: Tier<L>>(self, value: Signed<L>, tier: &mut T) -> Signed<L> {
        let magnitude = value.magnitude;
        let mut product = magnitude.wide_mul_u(L::splat_u(self.fraction)).high();
        if T::QUICK {
            tier.assume_at_most(magnitude, self.quick_limit);
        } else {
            // The estimate is right or one too large, and then the remainder is negative.
            let remainder = magnitude * L::splat_u(self.decimals) - product * L::splat(SCALE);
            product = product + remainder.sar(31);
        }
        if T::USUAL || self.is_proper_fraction() {
            return Signed { magnitude: product, sign: value.sign };
        }
        product = product + magnitude * L::splat_u(self.whole);
        let sign = Signed::product_sign(value.sign, L::splat(self.raw));
        if !T::QUICK {
            let fitting =
                sign.negative().select(L::splat_u(self.fitting[1]), L::splat_u(self.fitting[0]));
            product = tier.saturate(magnitude.above(fitting), limit(sign), product);
        }
        Signed { magnitude: product, sign }
    }
}
