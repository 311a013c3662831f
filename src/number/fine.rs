//! The algorithms that 32 fraction bits need where those of the coarser types would not do. They
//! work on raw values, and `Qn` means scaled by 2^n.

use super::Angle;
use crate::math::precise::{self, LN_2_Q64, LOG_BITS, LOG2_E_Q63};
use crate::math::root::isqrt;
use crate::rounding::{div_nearest, shift_nearest, signed};

/// 1.0 in `FixedFine` is `1 << BITS`.
pub const BITS: u32 = 32;
const ONE: i64 = 1 << BITS;

/// 2π in Q77, which is enough to round its product with any angle correctly.
const TAU_Q77: i128 = 0xC90F_DAA2_2168_C234_C4C6;

/// The series here are for arguments below 2^-12.
const SMALL_BITS: u32 = 12;

/// The sine and cosine of a fraction of a turn in Q64.
#[inline]
pub fn sin_cos(phase: u64) -> [i128; 2] {
    let (sin, cos) = precise::sin_cos(phase);
    [sin, cos].map(|q62| shift_nearest(q62.into(), 62 - BITS))
}

/// Radians from 2^-32 turns.
#[inline]
pub fn radians(turns: i64) -> i128 {
    shift_nearest(i128::from(turns) * TAU_Q77, 77)
}

/// The angle of the point `(x, y)` in radians, at any scale.
pub fn atan2(y: i64, x: i64) -> i128 {
    let zeros = (y.unsigned_abs() | x.unsigned_abs() | 1).leading_zeros();
    let scaled = |side: i64| u128::from(side.unsigned_abs() << zeros >> 2);
    let (rise, run) = (scaled(y) as i128, signed(scaled(x), x < 0));
    // Turned back by an estimate, the point is so near the axis that its slope is its angle.
    let estimate = Angle::of_point(rise as i64, run as i64).to_bits();
    let (sin, cos) = precise::sin_cos(u64::from(estimate) << 32);
    let (sin, cos) = (i128::from(sin), i128::from(cos));
    let rest_q62 = div_nearest(rise * cos - run * sin, ((run * cos + rise * sin) >> 62) as i64);
    let angle_q62 = ((i128::from(estimate) * TAU_Q77) >> (32 + 77 - 62)) + rest_q62;
    signed(shift_nearest(angle_q62, 62 - BITS) as u128, y < 0)
}

/// `x` clamped to ±1 and the other leg of its unit triangle, in Q60.
#[inline]
pub fn legs(x: i64) -> [i64; 2] {
    let leg = x.clamp(-ONE, ONE) << (60 - BITS);
    [leg, isqrt((1 << 120) - u128::from(leg.unsigned_abs()).pow(2)) as i64]
}

/// `log2(base) · exponent` with `LOG_BITS` fraction bits, for `base > 0`.
#[inline]
pub fn log2_of_power(base: u64, exponent: i64) -> i128 {
    let excess = i128::from(base) - i128::from(ONE);
    if excess.unsigned_abs() >> (BITS - SMALL_BITS) != 0 {
        let log2 = precise::log2(base) - (i64::from(BITS) << LOG_BITS);
        return shift_nearest(i128::from(log2) * i128::from(exponent), BITS);
    }
    // Next to 1 a huge exponent still gives a result that fits, so the logarithm must keep its
    // relative precision: ln(1 + u) / u = 1 - u/2 + u²/3 - u³/4.
    let term = |n: i64| i128::from((1 << 62) / n);
    let series_q62 = (1..=4).rev().fold(0, |sum, n| term(n) - ((sum * excess) >> BITS));
    let slope_q42 = (series_q62 * i128::from(LOG2_E_Q63)) >> (62 + 63 - 42);
    shift_nearest(excess * i128::from(exponent) * slope_q42, 2 * BITS + 42 - LOG_BITS)
}

/// `(2^(rate / hz) - 1) · hz` for a rate with `LOG_BITS` fraction bits, if `rate / hz` is so small
/// that taking 1 off the power would leave too few digits.
#[inline]
pub fn slow_growth(rate: i128, hz: u32) -> Option<i128> {
    let per_tick = div_nearest(rate, hz.into());
    if per_tick.unsigned_abs() >> (LOG_BITS - SMALL_BITS) != 0 {
        return None;
    }
    // (e^z - 1) / z = 1 + z/2 + z²/6.
    let z = ((per_tick * i128::from(LN_2_Q64)) >> 64) as i64;
    let series = (1 << LOG_BITS) + z / 2 + (i128::from(z).pow(2) >> LOG_BITS) as i64 / 6;
    let slope_q48 = (i128::from(series) * i128::from(LN_2_Q64)) >> (LOG_BITS + 64 - 48);
    Some(shift_nearest(rate * slope_q48, LOG_BITS + 48 - BITS))
}
