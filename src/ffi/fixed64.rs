//! `Fixed64` by value.

use super::pointers::{Status, give};
use crate::{Error, Fixed32, Fixed64, FixedUnit, Number, Step, Vec2};

/// The whole number `n`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_from_int(n: i64) -> Fixed64 {
    Fixed64::saturating_from_int(n)
}

/// `numerator / denominator`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_from_ratio(numerator: i64, denominator: i64) -> Fixed64 {
    Fixed64::saturating_from_ratio(numerator, denominator)
}

/// The whole part, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_int(a: Fixed64) -> i64 {
    a.to_int()
}

/// The nearest whole number. It always fits.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_round_to_int(a: Fixed64) -> i64 {
    a.round_to_int()
}

/// The same value as a TnxFixed32, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_fixed32(a: Fixed64) -> Fixed32 {
    a.convert()
}

/// The same value as a TnxFixedUnit, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_fixed_unit(a: Fixed64) -> FixedUnit {
    a.convert()
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_add(a: Fixed64, b: Fixed64) -> Fixed64 {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_sub(a: Fixed64, b: Fixed64) -> Fixed64 {
    a - b
}

/// `a * b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_mul(a: Fixed64, b: Fixed64) -> Fixed64 {
    a * b
}

/// `a / b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_div(a: Fixed64, b: Fixed64) -> Fixed64 {
    a / b
}

/// `a % b`, with the sign of `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_rem(a: Fixed64, b: Fixed64) -> Fixed64 {
    a % b
}

/// `a * unit`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_mul_unit(a: Fixed64, unit: FixedUnit) -> Fixed64 {
    a * unit
}

/// `a + n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_add_int(a: Fixed64, n: i64) -> Fixed64 {
    a + n
}

/// `a - n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_sub_int(a: Fixed64, n: i64) -> Fixed64 {
    a - n
}

/// `a * n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_mul_int(a: Fixed64, n: i64) -> Fixed64 {
    a * n
}

/// `a / n` for any integer, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_div_int(a: Fixed64, n: i64) -> Fixed64 {
    a / n
}

/// `a % n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_rem_int(a: Fixed64, n: i64) -> Fixed64 {
    a % n
}

/// `n - a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_int_sub(n: i64, a: Fixed64) -> Fixed64 {
    n - a
}

/// `n / a` for any integer, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_int_div(n: i64, a: Fixed64) -> Fixed64 {
    n / a
}

/// `n % a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_int_rem(n: i64, a: Fixed64) -> Fixed64 {
    n % a
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_neg(a: Fixed64) -> Fixed64 {
    -a
}

/// The magnitude.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_abs(a: Fixed64) -> Fixed64 {
    a.abs()
}

/// -1, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_signum(a: Fixed64) -> Fixed64 {
    a.signum()
}

/// The largest whole number that is not above `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_floor(a: Fixed64) -> Fixed64 {
    a.floor()
}

/// The smallest whole number that is not below `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_ceil(a: Fixed64) -> Fixed64 {
    a.ceil()
}

/// The nearest whole number.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_round(a: Fixed64) -> Fixed64 {
    a.round()
}

/// The square root, rounded down. That of a negative is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_sqrt(a: Fixed64) -> Fixed64 {
    a.sqrt()
}

/// The smaller.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_min(a: Fixed64, b: Fixed64) -> Fixed64 {
    a.min(b)
}

/// The larger.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_max(a: Fixed64, b: Fixed64) -> Fixed64 {
    a.max(b)
}

/// `min(max(a, low), high)`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_clamp(a: Fixed64, low: Fixed64, high: Fixed64) -> Fixed64 {
    a.clamp(low, high)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_lerp(a: Fixed64, b: Fixed64, t: Fixed64) -> Fixed64 {
    a.lerp(b, t)
}

/// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
/// it exactly. At 0 Hz it is `per_second / 0`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_step(per_second: Fixed64, hz: u32, tick: u64) -> Fixed64 {
    (per_second * Step::new(hz, tick)).share()
}

/// tnx_fixed64_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_add(
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    give(out, || a.checked_add(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed64_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_sub(
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    give(out, || a.checked_sub(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed64_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_mul(
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    give(out, || a.checked_mul(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed64_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_div(
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    give(out, || a.checked_div(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed64_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_rem(
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    give(out, || a.checked_rem(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed64_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_neg(a: Fixed64, out: *mut Fixed64) -> Status {
    give(out, || a.checked_neg().ok_or(Error::OutOfRange))
}

/// tnx_fixed64_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_abs(a: Fixed64, out: *mut Fixed64) -> Status {
    give(out, || a.checked_abs().ok_or(Error::OutOfRange))
}

/// tnx_fixed64_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_sqrt(a: Fixed64, out: *mut Fixed64) -> Status {
    give(out, || a.checked_sqrt().ok_or(Error::OutOfRange))
}

/// The sine, within 0.55 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_sin(radians: Fixed64) -> Fixed64 {
    radians.sin()
}

/// The cosine, within 0.55 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_cos(radians: Fixed64) -> Fixed64 {
    radians.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_sin_cos(radians: Fixed64) -> Vec2<Fixed64> {
    let (sin, cos) = radians.sin_cos();
    Vec2::new(cos, sin)
}

/// The tangent, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_tan(radians: Fixed64) -> Fixed64 {
    radians.tan()
}

/// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_asin(a: Fixed64) -> Fixed64 {
    a.asin()
}

/// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_acos(a: Fixed64) -> Fixed64 {
    a.acos()
}

/// The arc tangent in radians, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_atan(a: Fixed64) -> Fixed64 {
    a.atan()
}

/// `e^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_exp(a: Fixed64) -> Fixed64 {
    a.exp()
}

/// `2^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_exp2(a: Fixed64) -> Fixed64 {
    a.exp2()
}

/// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_log(a: Fixed64) -> Fixed64 {
    a.log()
}

/// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_log2(a: Fixed64) -> Fixed64 {
    a.log2()
}

/// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
/// 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_atan2(y: Fixed64, x: Fixed64) -> Fixed64 {
    y.atan2(x)
}

/// `sqrt(a*a + b*b)` to nearest, however large the squares.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_hypot(a: Fixed64, b: Fixed64) -> Fixed64 {
    a.hypot(b)
}

/// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
/// exponent gives 0 and `0^negative` the largest value, both counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_pow(base: Fixed64, exponent: Fixed64) -> Fixed64 {
    base.pow(exponent)
}
