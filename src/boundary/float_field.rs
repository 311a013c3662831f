//! Conversions of whole fields.

use super::scalars::METRES_PER_UNIT;
use crate::Error;
use crate::Fixed32;
use crate::field::{Mask, Source, Target};
use crate::lanes::{Estimate, Lanes};
use crate::math::SCALE;
use crate::math::basic::limit;
use crate::math::tier::Tier;

#[inline(always)]
fn from_bits<L: Lanes>(bits: L, tier: &mut impl Tier<L>) -> L {
    // The next float up is beyond the range with either sign.
    const LARGEST: f32 = 214_748.36;
    // Magnitudes order like their bits, so NaN and infinity never reach a float instruction.
    let magnitude = bits & L::splat(i32::MAX);
    let largest = L::splat_u(LARGEST.to_bits());
    // The product has 38 bits and is exact. The sum is too, unless it is far from any integer.
    let scaled = magnitude.min(largest).bits_to_double() * L::Double::whole(SCALE.into());
    let nearest = (scaled + L::Double::splat(0.5)).truncate().with_sign(bits);
    let is_nan = L::splat_u(f32::INFINITY.to_bits()).lt(magnitude);
    tier.saturate(largest.lt(magnitude), is_nan.select(L::zero(), limit(bits)), nearest)
}

/// `out = Fixed32::from_f32(a)`.
pub fn from_f32<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, f32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [from_bits(a, tier)])
}

/// `out = a.to_f32()`.
pub fn to_f32<'a>(
    out: impl Into<Target<'a, f32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |_| [
        L::double_to_bits(L::Double::from_int(a) * L::Double::splat(METRES_PER_UNIT))
    ])
}
