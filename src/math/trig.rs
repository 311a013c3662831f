//! Sine and cosine from one quarter-turn table, in integer arithmetic alone.
//!
//! Each entry holds the sine and the cosine at its angle, and each is the other's slope, so a
//! single load gives the line through the nearest entry for both. In units of 2^-20, that line errs
//! by at most 0.16, the arithmetic on it by 0.06 and the final rounding by 0.5.

use super::precise::{self, TurnsPerUnit};
use super::{SCALE, UNIT_BITS, table};
use crate::lanes::{Lanes, Wide};
use crate::rounding::mul_high;

/// Table entries are scaled by 2^30.
const TABLE_BITS: u32 = 30;
/// A quarter turn spans 1024 intervals of 2^20 phase units.
const INTERVAL_BITS: u32 = 20;

static QUARTER_TURN: [[u32; 2]; 1025] = table!(1025, |i| {
    let (sin, cos) = precise::sin_cos((i as u64) << (32 + INTERVAL_BITS));
    [entry(sin), entry(cos)]
});

/// A tangent overshoots by up to h²/8 of the value, for intervals of h radians. Shrinking the entry
/// by half of that centres the error.
const fn entry(value_q62: i64) -> u32 {
    let interval_q64 = precise::TAU_Q61 >> 9;
    let excess = mul_high(value_q62 as u64, mul_high(interval_q64, interval_q64) / 16);
    ((value_q62 as u64 - excess + (1 << 31)) >> 32) as u32
}

/// The sine and cosine, scaled by 2^`bits`, of `phase` 2^-32 turns.
#[inline(always)]
pub fn sin_cos<L: Lanes>(phase: L, bits: u32) -> [L; 2] {
    of_signed_phase(phase, L::splat(1), bits)
}

/// The same for the angle `phase` times the sign of `sign`.
#[inline(always)]
fn of_signed_phase<L: Lanes>(phase: L, sign: L, bits: u32) -> [L; 2] {
    // Measured from the quarter turn, the sine is a cosine and the cosine a sine. Folding by
    // magnitudes makes the one exactly odd and the other exactly even.
    let to_quarter = L::splat(1 << 30) - phase.abs();
    let folded = to_quarter.abs();
    let [sin, cos] =
        (folded + L::splat(1 << (INTERVAL_BITS - 1))).shr(INTERVAL_BITS).lookup(&QUARTER_TURN);
    // From the entry to the angle, in 2^-25 radians; 3217/512 is 2π to 3e-6.
    let offset = (folded.shl(32 - INTERVAL_BITS).sar(32 - INTERVAL_BITS) * L::splat(3217)).sar(16);
    let half = L::splat(1 << (TABLE_BITS - bits - 1));
    let falling = (cos + half - (sin.shr(15) * offset).sar(10)).shr(TABLE_BITS - bits);
    let rising = (sin + half + (cos.shr(15) * offset).sar(10)).shr(TABLE_BITS - bits);
    [falling.with_signs(phase, sign), rising.with_sign(to_quarter)]
}

/// The sine and cosine as `FixedUnit` of any `Fixed32` in radians. Its phase is within two units.
#[inline(always)]
pub fn of_radians<L: Lanes>(radians: L) -> [L; 2] {
    const TURNS_Q64: u64 = TurnsPerUnit::new(SCALE as i64).0[0];
    let magnitude = radians.abs();
    let whole = magnitude * L::splat((TURNS_Q64 >> 32) as i32);
    of_signed_phase(
        whole + magnitude.wide_mul_u(L::splat(TURNS_Q64 as i32)).high(),
        radians,
        UNIT_BITS,
    )
}

#[cfg(test)]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
mod tests {
    #[test]
    fn every_entry_is_the_nearest_to_its_formula() {
        let interval = core::f64::consts::FRAC_PI_2 / 1024.0;
        let scale = (1.0 - interval * interval / 16.0) * f64::from(1 << 30);
        for (i, [sin, cos]) in super::QUARTER_TURN.into_iter().enumerate() {
            let angle = i as f64 * interval;
            assert!((f64::from(sin) - angle.sin() * scale).abs() <= 0.5001, "sine {i}");
            assert!((f64::from(cos) - angle.cos() * scale).abs() <= 0.5001, "cosine {i}");
        }
    }
}
