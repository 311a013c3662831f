//! The angle of a point, from a table over one octant.

use super::basic::Signed;
use super::cut::Cut;
use super::precise::{TAU_Q61, TurnsPerUnit};
use super::{root, table};
use crate::lanes::{Estimate, LaneMask, Lanes, Wide};
use crate::rounding::mul_high;

/// `atan(i/1024)` in 2^-32 turns, by Euler's series, whose terms at least halve.
const fn arctangent(i: usize) -> u32 {
    let (rise, run) = (i as u128, 1024);
    let hypotenuse_squared = rise * rise + run * run;
    let (mut term, mut radians_q62, mut k) = (((rise * run) << 62) / hypotenuse_squared, 0, 0);
    while term > 1 << 16 {
        radians_q62 += term;
        k += 2;
        term = term * k * rise * rise / ((k + 1) * hypotenuse_squared);
    }
    ((mul_high(radians_q62 as u64, TurnsPerUnit::new(1).0[0]) + (1 << 29)) >> 30) as u32
}

/// The angle at each interval's start, and its rise over the interval.
static OCTANT: [[u32; 2]; 1025] =
    table!(1025, |i| [arctangent(i), arctangent(i + 1) - arctangent(i)]);

/// The angle of `(x, y)` in 2^-32 turns, up to half a turn either way. It is exact on axes and
/// diagonals and within 2^-24 turn elsewhere: the ratio costs 2.4e-7 radians and the table 0.8e-7.
#[inline(always)]
pub fn atan2<L: Lanes>(y: L, x: L, cut: &mut impl Cut<L>) -> Signed<L> {
    let (rise, run) = (y.abs(), x.abs());
    let (small, large) = (rise.min_u(run), rise.max_u(run));
    // Negated, a magnitude of 2^31 converts too. The ratio is at most 2^22, where doubles are 2^-31
    // apart, and if not whole it is at least that far below the next integer: truncation is exact.
    let numerator = L::Double::from_int(L::zero() - small) * L::Double::whole(1 << 22);
    let ratio = (numerator / L::Double::from_int(L::zero() - large.max_u(L::splat(1)))).truncate();
    let [start, slope] = cut.lookup(ratio.shr(12), &OCTANT);
    let octant = start + (slope * cut.carry(ratio & L::splat(0xFFF))).shr(12);
    let quadrant = run.eq(large).select(octant, L::splat(1 << 30) - octant);
    Signed {
        magnitude: x.negative().select(L::splat(i32::MIN) - quadrant, quadrant),
        sign: y | L::splat(1),
    }
}

/// `x` clamped to ±1 and the other leg of its unit triangle, both scaled up to about 2^29, for a type
/// whose 1.0 is `one`.
#[inline(always)]
fn legs<L: Lanes>(x: L, one: i32) -> [L; 2] {
    let spare_bits = one.leading_zeros() - 2;
    let x = x.max(L::splat(-one)).min(L::splat(one)).shl(spare_bits);
    let one = L::splat(one << spare_bits);
    [x, root::of_product(one - x, one + x)]
}

/// The arc sine, as [`atan2`] gives angles.
#[inline(always)]
pub fn asin<L: Lanes>(x: L, one: i32, cut: &mut impl Cut<L>) -> Signed<L> {
    let [sin, cos] = legs(x, one);
    atan2(sin, cos, cut)
}

/// The arc cosine, likewise.
#[inline(always)]
pub fn acos<L: Lanes>(x: L, one: i32, cut: &mut impl Cut<L>) -> Signed<L> {
    let [cos, sin] = legs(x, one);
    atan2(sin, cos, cut)
}

/// An angle in radians, to nearest, for a type whose 1.0 is `scale <= 2^16`.
#[inline(always)]
pub fn to_radians<L: Lanes>(angle: Signed<L>, scale: i64) -> L {
    let tau_q12 = ((TAU_Q61 as u128 * scale as u128 + (1 << 48)) >> 49) as u32;
    let radians_q12 = angle.magnitude.wide_mul_u(L::splat_u(tau_q12)).high();
    (radians_q12 + L::splat(1 << 11)).shr(12).with_sign(angle.sign)
}

#[cfg(test)]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
mod tests {
    #[test]
    fn every_entry_is_the_nearest_to_its_formula() {
        let angle = |i: usize| (i as f64 / 1024.0).atan() / core::f64::consts::TAU * 2f64.powi(32);
        for (i, [start, slope]) in super::OCTANT.into_iter().enumerate() {
            assert!((f64::from(start) - angle(i)).abs() <= 0.5001, "start {i}");
            assert!((f64::from(start + slope) - angle(i + 1)).abs() <= 0.5001, "end {i}");
        }
    }
}
