//! The directions of vectors of wide integers.

use crate::FixedUnit;
use crate::math::UNIT_BITS;
use crate::math::root::isqrt;
use crate::rounding::{signed, unscale_narrow};

/// The direction of `v`, with its largest component from 2^28 up to 2^29, unless it is zero.
#[inline(always)]
pub fn leading<const N: usize>(mut v: [i64; N]) -> Option<[i64; N]> {
    let top = v.iter().fold(0, |all, component| all | component.unsigned_abs()).checked_ilog2()?;
    for component in &mut v {
        *component = (component.unsigned_abs() << (63 - top) >> 35) as i64 * component.signum();
    }
    Some(v)
}

/// The same direction in 64 bits, of which the largest component keeps 63.
#[inline(always)]
pub fn shortened<const N: usize>(v: [i128; N]) -> [i64; N] {
    let all = v.iter().fold(0, |all, component| all | component.unsigned_abs());
    let mut short = v.map(|component| component as i64);
    if let Some(top) = (all >> 63).checked_ilog2() {
        for (short, component) in short.iter_mut().zip(v) {
            *short = signed(component.unsigned_abs() >> (top + 1), component < 0) as i64;
        }
    }
    short
}

/// For three components of 32 bits, or four from [`leading`].
#[inline(always)]
pub fn square<const N: usize>(v: [i64; N]) -> u64 {
    v.iter().map(|component| (component * component) as u64).sum()
}

#[inline(always)]
pub fn length<const N: usize>(v: [i64; N]) -> i64 {
    isqrt(square(v).into()) as i64
}

/// The unit vector along `v`, within 0.51 unit, unless it is zero.
#[inline(always)]
pub fn unit_along<const N: usize>(v: [i64; N]) -> Option<[FixedUnit; N]> {
    // Cutting to 29 bits and the root each cost under 0.005 unit, and the one division far less.
    let v = leading(v)?;
    let per_length = (1u64 << 61).checked_div(length(v) as u64)? as i64;
    Some(v.map(|part| FixedUnit(unscale_narrow(part * per_length, 1 << (61 - UNIT_BITS)) as i32)))
}
