//! Whole numbers, alone and beside a `Fixed32`.

use super::basic::limit;
use super::estimate::Real;
use super::tier::Tier;
use super::{RECIPROCAL_Q45, SCALE};
use crate::lanes::{LaneMask, Lanes, Wide};

/// A signed 64-bit value, saturated.
#[inline(always)]
pub fn narrow<L: Lanes>(value: L::Wide, tier: &mut impl Tier<L>) -> L {
    let (low, high) = (value.low(), value.high());
    tier.saturate(!high.eq(low.sar(31)), limit(high), low)
}

/// The sign of `a - n·10000`.
#[inline(always)]
pub fn compare<L: Lanes>(a: L, n: L) -> L {
    let difference = a.wide_mul(L::splat(1)) - n.wide_mul(L::splat(SCALE));
    let high = difference.high();
    (high | difference.low()).eq(L::zero()).select(L::zero(), high.sar(31) | L::splat(1))
}

/// The whole part of a `Fixed32` whose magnitude is first raised by `bias`.
#[inline(always)]
pub fn whole_part<L: Lanes>(a: L, bias: i32) -> L {
    (a.abs() + L::splat(bias)).wide_mul_u(L::splat_u(RECIPROCAL_Q45)).high().shr(13).with_sign(a)
}

/// The unsigned quotient and remainder. Over zero they are the largest value, or 0 for 0, and 0.
#[inline(always)]
pub fn div_rem_unsigned<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> [L; 2] {
    // From 2 up the quotient fits an `i32`, and is exact as in `div::by_doubles`.
    let divisor = b.max_u(L::splat(2));
    let (is_plain, by_zero) = (divisor.eq(b), b.eq(L::zero()));
    let quotient = (Real::of_unsigned(a) / Real::of_unsigned(divisor)).truncate();
    let stand_in = (!a.eq(L::zero())).to_lanes();
    [
        tier.saturate(by_zero & tier.active(), stand_in, is_plain.select(quotient, a)),
        is_plain.select(a - quotient * b, L::zero()),
    ]
}

/// `a << bits`, or 0 from 32 on, unsigned.
#[inline(always)]
pub fn shift_left<L: Lanes>(a: L, bits: L) -> L {
    bits.above(L::splat(31)).select(L::zero(), a.shl_each(bits & L::splat(31)))
}

/// `a >> bits`, likewise. With `fill` as -1 the sign is shifted in, and with 0 zeros are.
#[inline(always)]
pub fn shift_right<L: Lanes>(a: L, bits: L, fill: i32) -> L {
    let sign = a.sar(31) & L::splat(fill);
    let factor = shift_left(L::splat(1), L::splat(31) - bits);
    (a ^ sign).wide_mul_u(factor).shr(31).low() ^ sign
}
