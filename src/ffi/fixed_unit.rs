//! `FixedUnit` by value.

use super::pointers::{Status, give};
use crate::{Error, Fixed32, Fixed64, FixedUnit, Number, Step};

/// The whole number `n`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_from_int(n: i64) -> FixedUnit {
    FixedUnit::saturating_from_int(n)
}

/// `numerator / denominator`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_from_ratio(numerator: i64, denominator: i64) -> FixedUnit {
    FixedUnit::saturating_from_ratio(numerator, denominator)
}

/// The whole part, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_int(a: FixedUnit) -> i32 {
    a.to_int()
}

/// The nearest whole number. It always fits.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_round_to_int(a: FixedUnit) -> i32 {
    a.round_to_int()
}

/// The same value as a TnxFixed32, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_fixed32(a: FixedUnit) -> Fixed32 {
    a.convert()
}

/// The same value as a TnxFixed64, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_fixed64(a: FixedUnit) -> Fixed64 {
    a.convert()
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_add(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_sub(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a - b
}

/// `a * b`, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_mul(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a * b
}

/// `a / b`, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_div(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a / b
}

/// `a % b`, with the sign of `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_rem(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a % b
}

/// `a * b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_mul_nearest(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a.mul_nearest(b)
}

/// `a / b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_div_nearest(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a.div_nearest(b)
}

/// `a + n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_add_int(a: FixedUnit, n: i64) -> FixedUnit {
    a + n
}

/// `a - n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_sub_int(a: FixedUnit, n: i64) -> FixedUnit {
    a - n
}

/// `a * n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_mul_int(a: FixedUnit, n: i64) -> FixedUnit {
    a * n
}

/// `a / n` for any integer, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_div_int(a: FixedUnit, n: i64) -> FixedUnit {
    a / n
}

/// `a % n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_rem_int(a: FixedUnit, n: i64) -> FixedUnit {
    a % n
}

/// `n - a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_int_sub(n: i64, a: FixedUnit) -> FixedUnit {
    n - a
}

/// `n / a` for any integer, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_int_div(n: i64, a: FixedUnit) -> FixedUnit {
    n / a
}

/// `n % a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_int_rem(n: i64, a: FixedUnit) -> FixedUnit {
    n % a
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_neg(a: FixedUnit) -> FixedUnit {
    -a
}

/// The magnitude.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_abs(a: FixedUnit) -> FixedUnit {
    a.abs()
}

/// -1, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_signum(a: FixedUnit) -> FixedUnit {
    a.signum()
}

/// The largest whole number that is not above `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_floor(a: FixedUnit) -> FixedUnit {
    a.floor()
}

/// The smallest whole number that is not below `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_ceil(a: FixedUnit) -> FixedUnit {
    a.ceil()
}

/// The nearest whole number.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_round(a: FixedUnit) -> FixedUnit {
    a.round()
}

/// The square root, rounded down. That of a negative is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_sqrt(a: FixedUnit) -> FixedUnit {
    a.sqrt()
}

/// The smaller.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_min(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a.min(b)
}

/// The larger.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_max(a: FixedUnit, b: FixedUnit) -> FixedUnit {
    a.max(b)
}

/// `min(max(a, low), high)`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_clamp(a: FixedUnit, low: FixedUnit, high: FixedUnit) -> FixedUnit {
    a.clamp(low, high)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_lerp(a: FixedUnit, b: FixedUnit, t: FixedUnit) -> FixedUnit {
    a.lerp(b, t)
}

/// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
/// it exactly. At 0 Hz it is `per_second / 0`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_step(per_second: FixedUnit, hz: u32, tick: u64) -> FixedUnit {
    (per_second * Step::new(hz, tick)).share()
}

/// tnx_fixed_unit_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_add(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_add(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_sub(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_sub(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_mul(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_mul(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_div(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_div(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_rem(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_rem(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_mul_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_mul_nearest(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_mul_nearest(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_div_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_div_nearest(
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    give(out, || a.checked_div_nearest(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_neg(a: FixedUnit, out: *mut FixedUnit) -> Status {
    give(out, || a.checked_neg().ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_abs(a: FixedUnit, out: *mut FixedUnit) -> Status {
    give(out, || a.checked_abs().ok_or(Error::OutOfRange))
}

/// tnx_fixed_unit_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_sqrt(a: FixedUnit, out: *mut FixedUnit) -> Status {
    give(out, || a.checked_sqrt().ok_or(Error::OutOfRange))
}
