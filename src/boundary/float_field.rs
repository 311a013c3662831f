//! Conversions of whole fields.

use super::scalars::METRES_PER_UNIT;
use crate::Error;
use crate::Fixed32;
use crate::field::{Mask, Number32, Source, Target};
use crate::lanes::{Estimate, LaneMask, Lanes};
use crate::math::SCALE;
use crate::math::basic::limit;
use crate::math::tier::Tier;

/// `bits` as an `f32`, times `scale <= 2^20`. `largest` has the bits of the largest float that fits
/// as a positive value; `lowest` likewise as a negative one.
#[inline(always)]
fn from_bits<L: Lanes>(
    bits: L,
    scale: i32,
    [largest, lowest]: [u32; 2],
    tier: &mut impl Tier<L>,
) -> L {
    // Magnitudes order like their bits, so NaN and infinity never reach a float instruction.
    let magnitude = bits & L::splat(i32::MAX);
    let fitting = bits.negative().select(L::splat_u(lowest), L::splat_u(largest));
    // The product has at most 38 bits and is exact. The sum is too, unless it is far from any
    // integer. Negated, a magnitude of 2^31 converts as well.
    let scaled = magnitude.min(fitting).bits_to_double() * L::Double::whole((-scale).into());
    let nearest = (L::zero() - (scaled + L::Double::splat(-0.5)).truncate()).with_sign(bits);
    let is_nan = L::splat_u(f32::INFINITY.to_bits()).lt(magnitude);
    tier.saturate(fitting.lt(magnitude), is_nan.select(L::zero(), limit(bits)), nearest)
}

kernels! {
    FromFloat { scale: i32, ends: [u32; 2] } [a] -> 1, MEDIUM, |tier| [from_bits(a, scale, ends, tier)];
    ToFloat [a] -> 1, MEDIUM, |_| [
        L::double_to_bits(L::Double::from_int(a) * L::Double::splat(METRES_PER_UNIT))
    ];
}

/// `out = T::from_f32(a)`.
pub fn from_f32<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, f32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let scale = T::ONE_RAW as i32;
    let ends = if scale == SCALE { [214_748.36; 2] } else { [2048f32.next_down(), 2048.0] }
        .map(f32::to_bits);
    elementwise!(FromFloat { scale, ends }, [out] <- [a], mask)
}

/// `out = a.to_f32()`.
pub fn to_f32<'a>(
    out: impl Into<Target<'a, f32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(ToFloat {}, [out] <- [a], mask)
}
