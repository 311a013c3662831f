//! The base-2 logarithm of a `Fixed32` as a [`Guess`], from a table of parabolas.

use super::cut::Cut;
use super::guess::Guess;
use super::precise::{self, LOG_BITS};
use super::{SCALE, table};
use crate::lanes::{Lanes, Wide};
use crate::rounding::shift_nearest;

/// The table holds logarithms less this, so that they fit a lane in Q16.
const OFFSET: i32 = 17;

/// A logarithm from [`precise`] in raw units, with `bits` fraction bits.
const fn raw(log2: i64, bits: u32) -> u32 {
    shift_nearest(log2 as i128 * SCALE as i128, LOG_BITS - bits) as u32
}

/// For raw inputs from `(256 + i) · 2^23`: the logarithm in Q16, and its rise to the next in Q16
/// above nine bits for its *bow* in Q12, which is four times the middle's height over the chord.
static PARABOLAS: [[u32; 2]; 256] = table!(256, |i| {
    let first = (256 + i as u64) << 23;
    let start = precise::log2(first);
    let rise = precise::log2(first + (1 << 23)) - start;
    let bow = 4 * (precise::log2(first + (1 << 22)) - start) - 2 * rise;
    let origin = precise::log2((SCALE as u64) << OFFSET);
    [raw(start - origin, 16), raw(rise, 16) << 9 | raw(bow, 12)]
});

/// In units of 2^-16, the estimate is less than 8 from the scalar series: 1 for the parabola, 1 for
/// the rounding of start and rise, 2 for that of the bow, 1 for the bow's bits under the rise, and 1
/// for each shift.
#[inline(always)]
pub fn log2<L: Lanes>(x: L, cut: &mut impl Cut<L>) -> Guess<L> {
    const ERROR: i32 = 8;
    let positive = x.max(L::splat(1));
    let zeros = positive.leading_zeros();
    let mantissa = positive.shl_each(zeros);
    let [start, shape] = cut.lookup(mantissa.shr(23) & L::splat(255), &PARABOLAS);
    let along = cut.carry(mantissa.shl(9));
    let slope = shape + (shape & L::splat(511)) * (along ^ L::splat(-1)).shr(19);
    let highest = start + slope.wide_mul_u(along).high().shr(9) + L::splat((1 << 15) + ERROR);
    Guess {
        value: highest.shr(16) + cut.carry((L::splat(OFFSET) - zeros) * L::splat(SCALE)),
        doubt: (highest & L::splat(0xFFFF)).lt(L::splat(2 * ERROR)) | x.lt(L::splat(1)),
    }
}
