//! Sine and cosine from one quarter-turn table, in integer arithmetic alone.
//!
//! Each entry holds the sine and the cosine at its angle, and each is the other's slope, so a
//! single load gives the line through the nearest entry for both. In units of 2^-20, that line errs
//! by at most 0.16 of the value, the 16-bit offset by 0.045 of the slope, the 14-bit slope by 0.05
//! and the final rounding by 0.5.

use super::cut::Cut;
use super::precise::{self, TurnsPerUnit};
use super::{SCALE, UNIT_BITS, table};
use crate::lanes::Lanes;
use crate::rounding::mul_high;

/// Table entries are scaled by 2^30.
const TABLE_BITS: u32 = 30;
/// A quarter turn spans 1024 intervals of 2^21 units of 2^-33 turn.
const INTERVAL_BITS: u32 = 21;

/// Half a unit of a result with this many fraction bits, at the table's scale.
const fn half(bits: u32) -> i32 {
    1 << (TABLE_BITS - bits - 1)
}

static QUARTER_TURN: [[u32; 2]; 1025] = table!(1025, |i| {
    let (sin, cos) = precise::sin_cos((i as u64) << (31 + INTERVAL_BITS));
    [entry(sin, cos), entry(cos, -sin)]
});

/// The value that the line starts from, with three things folded in:
///
/// - A tangent overshoots by up to h²/8 of the value, for intervals of h radians. Shrinking the
///   entry by half of that centres the error.
/// - Offsets are rounded down, by 45 units of 2^-30 radians on average.
/// - Half a `FixedUnit`, so that a shift rounds to nearest.
const fn entry(value_q62: i64, slope_q62: i64) -> u32 {
    let interval_q64 = precise::TAU_Q61 >> 9;
    let excess = mul_high(value_q62 as u64, mul_high(interval_q64, interval_q64) / 16) as i64;
    let centred = value_q62 - excess + 45 * (slope_q62 >> 30);
    (((centred + (1 << 31)) >> 32) as i32 + half(UNIT_BITS)) as u32
}

/// The sine and cosine, scaled by 2^`bits`, of `phase` 2^-32 turns.
#[inline(always)]
pub fn sin_cos<L: Lanes>(phase: L, bits: u32, cut: &mut impl Cut<L>) -> [L; 2] {
    interpolate(phase, phase + phase, bits, cut)
}

/// The sine and cosine as `FixedUnit` of any `Fixed32` in radians. Its phase is within one unit.
#[inline(always)]
pub fn of_radians<L: Lanes>(radians: L, cut: &mut impl Cut<L>) -> [L; 2] {
    // Being odd, it gives no input but zero a whole phase. So the phases of opposite inputs, which
    // are rounded down, are exact opposites once half a unit is added.
    const TURNS_Q64: u64 = TurnsPerUnit::new(SCALE as i64).0[0] | 1;
    let phase = radians.mul_q32(TURNS_Q64);
    interpolate(phase, phase + phase + L::splat(1), UNIT_BITS, cut)
}

/// `doubled` is the angle in 2^-33 turns, and so wraps at half a turn. `phase` gives the signs.
#[inline(always)]
fn interpolate<L: Lanes>(phase: L, doubled: L, bits: u32, cut: &mut impl Cut<L>) -> [L; 2] {
    // Folding by magnitude makes the sine exactly odd and the cosine exactly even.
    let folded = doubled.abs();
    let nearest = (folded + L::splat(1 << (INTERVAL_BITS - 1))).shr(INTERVAL_BITS);
    let [sin, cos] = cut.lookup(nearest, &QUARTER_TURN);
    // From the entry to the angle, in 2^-24 radians; 25736 is 2^13·π.
    let offset = cut.carry(folded.shl(32 - INTERVAL_BITS).scale_upper(25_736));
    let phase = cut.carry(phase);
    let (rest_of_half, dropped) = (L::splat(half(bits) - half(UNIT_BITS)), TABLE_BITS - bits);
    [
        (sin + rest_of_half + cos.mul_upper(offset).sar(8)).shr(dropped).with_sign(phase),
        (cos + rest_of_half - sin.mul_upper(offset).sar(8))
            .shr(dropped)
            .with_sign(phase + L::splat(1 << 30)),
    ]
}

#[cfg(test)]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
mod tests {
    #[test]
    fn every_entry_is_the_nearest_to_its_formula() {
        let (interval, one) = (core::f64::consts::FRAC_PI_2 / 1024.0, f64::from(1 << 30));
        let scale = (1.0 - interval * interval / 16.0) * one;
        for (i, [sin, cos]) in super::QUARTER_TURN.into_iter().enumerate() {
            let angle = i as f64 * interval + 45.0 / one;
            assert!((f64::from(sin - 512) - angle.sin() * scale).abs() <= 0.5001, "sine {i}");
            assert!((f64::from(cos) - 512.0 - angle.cos() * scale).abs() <= 0.5001, "cosine {i}");
        }
    }
}
