//! The natural exponential and logarithm of a `Fixed32`.

use super::precise::{self, LN_2_Q64, LOG_BITS, LOG2_E_Q63};
use super::tier::Tier;
use super::{SCALE, table};
use crate::lanes::{Lanes, Wide};

/// The result is zero well before this raw input.
const LOWEST: i32 = -400 * 256;
/// The last raw input whose result fits: ln(214748.3647) is 12.27722.
const HIGHEST: i32 = 122_772;
const INTERVALS: usize = (HIGHEST - LOWEST) as usize / 256 + 1;

/// The raw result for a raw input, in Q32.
const fn exp_q32(x: i32) -> u64 {
    let exponent = (x as i128 * LOG2_E_Q63 as i128 / SCALE as i128) >> (63 - LOG_BITS);
    let (mantissa, shift) = precise::exp2(exponent as i64);
    precise::to_integer(mantissa as u128 * SCALE as u128, shift + 32) as u64
}

/// For each 256 raw inputs: the first one's result times 2^s, and 2^(32-s). The shift `s` is the
/// largest that keeps the whole interval within 32 bits.
static EXPONENTIALS: [[u32; 2]; INTERVALS] = table!(INTERVALS, |i| {
    let first = LOWEST + 256 * i as i32;
    let last = if first + 256 < HIGHEST { first + 256 } else { HIGHEST };
    let excess = 32u32.saturating_sub(exp_q32(last).leading_zeros());
    [((exp_q32(first) + (1 << excess >> 1)) >> excess) as u32, 1 << excess]
});

/// `e^x`, within 1 unit or 2^-28 of it.
#[inline(always)]
pub fn exp<L: Lanes>(x: L, tier: &mut impl Tier<L>) -> L {
    let position = x.max(L::splat(LOWEST)).min(L::splat(HIGHEST)) - L::splat(LOWEST);
    let [start, unit] = tier.lookup(position.shr(8), &EXPONENTIALS);
    // e^(r/10000) - 1 in Q37 from four terms. The constants are 2^63/24e16, 2^55/6e12, 2^47/2e8,
    // and 2^37/1e4 as a whole part and 64ths.
    let r = position & L::splat(255);
    let cubic = L::splat(6005) + (r * L::splat(38)).shr(8);
    let quadratic = L::splat(703_687) + (r * cubic).shr(8);
    let growth = r * L::splat(13_743_895) + (r * (L::splat(22) + (r * quadratic).shr(4))).shr(6);
    let mantissa = start + (start.wide_mul_u(tier.carry(growth)).high() + L::splat(16)).shr(5);
    let result = (mantissa.wide_mul_u(unit) + L::Wide::splat(1 << 31)).high();
    tier.saturate(L::splat(HIGHEST).lt(x), L::splat(i32::MAX), result)
}

/// Logarithms here are raw results with 12 more bits.
const GUARD_BITS: u32 = 12;

/// The natural logarithm whose base-2 form is `log2`.
const fn guarded(log2: i64) -> i32 {
    let natural = (log2 as i128 * LN_2_Q64 as i128) >> 64;
    crate::rounding::shift_nearest(natural * SCALE as i128, LOG_BITS - GUARD_BITS) as i32
}

/// The logarithm of the raw input `(256 + i) · 2^23`, and its rise to the next.
static LOGARITHMS: [[u32; 2]; 256] = table!(256, |i| {
    let start = guarded(precise::log2((256 + i as u64) << 23) - precise::log2(SCALE as u64));
    [start as u32, guarded(precise::log2(257 + i as u64) - precise::log2(256 + i as u64)) as u32]
});

/// `ln x` within 0.53 unit: the table's chords cost 0.02.
#[inline(always)]
pub fn log<L: Lanes>(x: L, tier: &mut impl Tier<L>) -> L {
    const LN_2: i32 = guarded(1 << LOG_BITS);
    let positive = x.max(L::splat(1));
    let zeros = positive.leading_zeros();
    let mantissa = positive.shl_each(zeros);
    let [start, slope] = tier.lookup(mantissa.shr(23) & L::splat(255), &LOGARITHMS);
    let along = (slope * tier.carry(mantissa.shr(9) & L::splat(0x3FFF))).shr(14);
    let log = start + along - tier.carry(zeros * L::splat(LN_2));
    let rounded = (log + L::splat(1 << (GUARD_BITS - 1))).sar(GUARD_BITS);
    tier.saturate(x.lt(L::splat(1)) & tier.active(), L::splat(i32::MIN), rounded)
}
