// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// The whole number `n`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_from_int(n: i64) -> Fixed32 {
    Fixed32::saturating_from_int(n)
}

/// `numerator / denominator`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_from_ratio(numerator: i64, denominator: i64) -> Fixed32 {
    Fixed32::saturating_from_ratio(numerator, denominator)
}

/// The whole part, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_int(a: Fixed32) -> i32 {
    a.to_int()
}

/// The nearest whole number. It always fits.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_round_to_int(a: Fixed32) -> i32 {
    a.round_to_int()
}

/// The same value as a TnxFixedUnit, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_fixed_unit(a: Fixed32) -> FixedUnit {
    a.convert()
}

/// The same value as a TnxFixed64, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_fixed64(a: Fixed32) -> Fixed64 {
    a.convert()
}

/// The same value as a TnxFixedFine, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_fixed_fine(a: Fixed32) -> FixedFine {
    a.convert()
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_add(a: Fixed32, b: Fixed32) -> Fixed32 {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_sub(a: Fixed32, b: Fixed32) -> Fixed32 {
    a - b
}

/// `a * b`, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul(a: Fixed32, b: Fixed32) -> Fixed32 {
    a * b
}

/// `a / b`, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_div(a: Fixed32, b: Fixed32) -> Fixed32 {
    a / b
}

/// `a % b`, with the sign of `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_rem(a: Fixed32, b: Fixed32) -> Fixed32 {
    a % b
}

/// `a * b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul_nearest(a: Fixed32, b: Fixed32) -> Fixed32 {
    a.mul_nearest(b)
}

/// `a / b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_div_nearest(a: Fixed32, b: Fixed32) -> Fixed32 {
    a.div_nearest(b)
}

/// `a * unit`, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul_unit(a: Fixed32, unit: FixedUnit) -> Fixed32 {
    a * unit
}

/// `a * unit`, toward minus infinity, which is not mirror-symmetric.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul_unit_floor(a: Fixed32, unit: FixedUnit) -> Fixed32 {
    a.mul_unit_floor(unit)
}

/// `a * unit`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul_unit_nearest(a: Fixed32, unit: FixedUnit) -> Fixed32 {
    a.mul_unit_nearest(unit)
}

/// `a + n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_add_int(a: Fixed32, n: i64) -> Fixed32 {
    a + n
}

/// `a - n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_sub_int(a: Fixed32, n: i64) -> Fixed32 {
    a - n
}

/// `a * n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_mul_int(a: Fixed32, n: i64) -> Fixed32 {
    a * n
}

/// `a / n` for any integer, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_div_int(a: Fixed32, n: i64) -> Fixed32 {
    a / n
}

/// `a % n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_rem_int(a: Fixed32, n: i64) -> Fixed32 {
    a % n
}

/// `n - a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_int_sub(n: i64, a: Fixed32) -> Fixed32 {
    n - a
}

/// `n / a` for any integer, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_int_div(n: i64, a: Fixed32) -> Fixed32 {
    n / a
}

/// `n % a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_int_rem(n: i64, a: Fixed32) -> Fixed32 {
    n % a
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_neg(a: Fixed32) -> Fixed32 {
    -a
}

/// The magnitude.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_abs(a: Fixed32) -> Fixed32 {
    a.abs()
}

/// -1, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_signum(a: Fixed32) -> Fixed32 {
    a.signum()
}

/// The largest whole number that is not above `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_floor(a: Fixed32) -> Fixed32 {
    a.floor()
}

/// The smallest whole number that is not below `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_ceil(a: Fixed32) -> Fixed32 {
    a.ceil()
}

/// The nearest whole number.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_round(a: Fixed32) -> Fixed32 {
    a.round()
}

/// The square root, rounded down. That of a negative is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_sqrt(a: Fixed32) -> Fixed32 {
    a.sqrt()
}

/// The smaller.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_min(a: Fixed32, b: Fixed32) -> Fixed32 {
    a.min(b)
}

/// The larger.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_max(a: Fixed32, b: Fixed32) -> Fixed32 {
    a.max(b)
}

/// `min(max(a, low), high)`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_clamp(a: Fixed32, low: Fixed32, high: Fixed32) -> Fixed32 {
    a.clamp(low, high)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_lerp(a: Fixed32, b: Fixed32, t: Fixed32) -> Fixed32 {
    a.lerp(b, t)
}

/// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
/// it exactly. At 0 Hz it is `per_second / 0`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_step(per_second: Fixed32, hz: u32, tick: u64) -> Fixed32 {
    (per_second * Step::new(hz, tick)).share()
}

/// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
/// Hz.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_step_every(
    per_second: Fixed32,
    hz: u32,
    tick: u64,
    ticks: u32,
) -> Fixed32 {
    (per_second * Step::new(hz, tick).every(ticks)).share()
}

/// tnx_fixed32_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_add(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_add(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_sub(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_sub(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_mul(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_mul(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_div(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_div(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_rem(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_rem(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_mul_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_mul_nearest(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_mul_nearest(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_div_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_div_nearest(
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_div_nearest(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_mul_unit, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_mul_unit(
    a: Fixed32,
    unit: FixedUnit,
    out: *mut Fixed32,
) -> Status {
    give(out, || a.checked_mul_unit(unit).ok_or(Error::OutOfRange))
}

/// tnx_fixed32_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_neg(a: Fixed32, out: *mut Fixed32) -> Status {
    give(out, || a.checked_neg().ok_or(Error::OutOfRange))
}

/// tnx_fixed32_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_abs(a: Fixed32, out: *mut Fixed32) -> Status {
    give(out, || a.checked_abs().ok_or(Error::OutOfRange))
}

/// tnx_fixed32_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_sqrt(a: Fixed32, out: *mut Fixed32) -> Status {
    give(out, || a.checked_sqrt().ok_or(Error::OutOfRange))
}

/// `1 / sqrt(a)`, rounded down. 0 gives the largest value and a negative gives 0, both counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_rsqrt(a: Fixed32) -> Fixed32 {
    a.rsqrt()
}

/// The sine, within 0.75 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_sin(radians: Fixed32) -> FixedUnit {
    radians.sin()
}

/// The cosine, within 0.75 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_cos(radians: Fixed32) -> FixedUnit {
    radians.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_sin_cos(radians: Fixed32) -> Vec2<FixedUnit> {
    on_circle(radians.sin_cos())
}

/// The tangent, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_tan(radians: Fixed32) -> Fixed32 {
    radians.tan()
}

/// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_asin(a: Fixed32) -> Fixed32 {
    a.asin()
}

/// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_acos(a: Fixed32) -> Fixed32 {
    a.acos()
}

/// The arc tangent in radians, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_atan(a: Fixed32) -> Fixed32 {
    a.atan()
}

/// `e^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_exp(a: Fixed32) -> Fixed32 {
    a.exp()
}

/// `2^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_exp2(a: Fixed32) -> Fixed32 {
    a.exp2()
}

/// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_log(a: Fixed32) -> Fixed32 {
    a.log()
}

/// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_log2(a: Fixed32) -> Fixed32 {
    a.log2()
}

/// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_log10(a: Fixed32) -> Fixed32 {
    a.log10()
}

/// The whole part: toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_trunc(a: Fixed32) -> Fixed32 {
    a.trunc()
}

/// The magnitude of `a`, negated if `sign` is negative.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_copy_sign(a: Fixed32, sign: Fixed32) -> Fixed32 {
    a.copy_sign(sign)
}

/// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
/// 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_atan2(y: Fixed32, x: Fixed32) -> Fixed32 {
    y.atan2(x)
}

/// `sqrt(a*a + b*b)` to nearest, however large the squares.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_hypot(a: Fixed32, b: Fixed32) -> Fixed32 {
    a.hypot(b)
}

/// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
/// exponent gives 0 and `0^negative` the largest value, both counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_pow(base: Fixed32, exponent: Fixed32) -> Fixed32 {
    base.pow(exponent)
}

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

/// The same value as a TnxFixedFine, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_fixed_fine(a: FixedUnit) -> FixedFine {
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

/// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
/// Hz.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_step_every(
    per_second: FixedUnit,
    hz: u32,
    tick: u64,
    ticks: u32,
) -> FixedUnit {
    (per_second * Step::new(hz, tick).every(ticks)).share()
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

/// The whole part: toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_trunc(a: FixedUnit) -> FixedUnit {
    a.trunc()
}

/// The magnitude of `a`, negated if `sign` is negative.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_copy_sign(a: FixedUnit, sign: FixedUnit) -> FixedUnit {
    a.copy_sign(sign)
}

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

/// The same value as a TnxFixedFine, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_fixed_fine(a: Fixed64) -> FixedFine {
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

/// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
/// Hz.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_step_every(
    per_second: Fixed64,
    hz: u32,
    tick: u64,
    ticks: u32,
) -> Fixed64 {
    (per_second * Step::new(hz, tick).every(ticks)).share()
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
    on_circle(radians.sin_cos())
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

/// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_log10(a: Fixed64) -> Fixed64 {
    a.log10()
}

/// The whole part: toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_trunc(a: Fixed64) -> Fixed64 {
    a.trunc()
}

/// The magnitude of `a`, negated if `sign` is negative.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_copy_sign(a: Fixed64, sign: Fixed64) -> Fixed64 {
    a.copy_sign(sign)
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

/// The whole number `n`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_from_int(n: i64) -> FixedFine {
    FixedFine::saturating_from_int(n)
}

/// `numerator / denominator`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_from_ratio(numerator: i64, denominator: i64) -> FixedFine {
    FixedFine::saturating_from_ratio(numerator, denominator)
}

/// The whole part, toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_int(a: FixedFine) -> i64 {
    a.to_int()
}

/// The nearest whole number. It always fits.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_round_to_int(a: FixedFine) -> i64 {
    a.round_to_int()
}

/// The same value as a TnxFixed32, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_fixed32(a: FixedFine) -> Fixed32 {
    a.convert()
}

/// The same value as a TnxFixedUnit, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_fixed_unit(a: FixedFine) -> FixedUnit {
    a.convert()
}

/// The same value as a TnxFixed64, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_fixed64(a: FixedFine) -> Fixed64 {
    a.convert()
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_add(a: FixedFine, b: FixedFine) -> FixedFine {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_sub(a: FixedFine, b: FixedFine) -> FixedFine {
    a - b
}

/// `a * b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_mul(a: FixedFine, b: FixedFine) -> FixedFine {
    a * b
}

/// `a / b`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_div(a: FixedFine, b: FixedFine) -> FixedFine {
    a / b
}

/// `a % b`, with the sign of `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_rem(a: FixedFine, b: FixedFine) -> FixedFine {
    a % b
}

/// `a * unit`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_mul_unit(a: FixedFine, unit: FixedUnit) -> FixedFine {
    a * unit
}

/// `a + n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_add_int(a: FixedFine, n: i64) -> FixedFine {
    a + n
}

/// `a - n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_sub_int(a: FixedFine, n: i64) -> FixedFine {
    a - n
}

/// `a * n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_mul_int(a: FixedFine, n: i64) -> FixedFine {
    a * n
}

/// `a / n` for any integer, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_div_int(a: FixedFine, n: i64) -> FixedFine {
    a / n
}

/// `a % n` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_rem_int(a: FixedFine, n: i64) -> FixedFine {
    a % n
}

/// `n - a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_int_sub(n: i64, a: FixedFine) -> FixedFine {
    n - a
}

/// `n / a` for any integer, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_int_div(n: i64, a: FixedFine) -> FixedFine {
    n / a
}

/// `n % a` for any integer, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_int_rem(n: i64, a: FixedFine) -> FixedFine {
    n % a
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_neg(a: FixedFine) -> FixedFine {
    -a
}

/// The magnitude.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_abs(a: FixedFine) -> FixedFine {
    a.abs()
}

/// -1, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_signum(a: FixedFine) -> FixedFine {
    a.signum()
}

/// The largest whole number that is not above `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_floor(a: FixedFine) -> FixedFine {
    a.floor()
}

/// The smallest whole number that is not below `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_ceil(a: FixedFine) -> FixedFine {
    a.ceil()
}

/// The nearest whole number.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_round(a: FixedFine) -> FixedFine {
    a.round()
}

/// The square root, rounded down. That of a negative is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_sqrt(a: FixedFine) -> FixedFine {
    a.sqrt()
}

/// The smaller.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_min(a: FixedFine, b: FixedFine) -> FixedFine {
    a.min(b)
}

/// The larger.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_max(a: FixedFine, b: FixedFine) -> FixedFine {
    a.max(b)
}

/// `min(max(a, low), high)`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_clamp(a: FixedFine, low: FixedFine, high: FixedFine) -> FixedFine {
    a.clamp(low, high)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_lerp(a: FixedFine, b: FixedFine, t: FixedFine) -> FixedFine {
    a.lerp(b, t)
}

/// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
/// it exactly. At 0 Hz it is `per_second / 0`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_step(per_second: FixedFine, hz: u32, tick: u64) -> FixedFine {
    (per_second * Step::new(hz, tick)).share()
}

/// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
/// Hz.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_step_every(
    per_second: FixedFine,
    hz: u32,
    tick: u64,
    ticks: u32,
) -> FixedFine {
    (per_second * Step::new(hz, tick).every(ticks)).share()
}

/// tnx_fixed_fine_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_add(
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    give(out, || a.checked_add(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_sub(
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    give(out, || a.checked_sub(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_mul(
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    give(out, || a.checked_mul(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_div(
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    give(out, || a.checked_div(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_rem(
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    give(out, || a.checked_rem(b).ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_neg(a: FixedFine, out: *mut FixedFine) -> Status {
    give(out, || a.checked_neg().ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_abs(a: FixedFine, out: *mut FixedFine) -> Status {
    give(out, || a.checked_abs().ok_or(Error::OutOfRange))
}

/// tnx_fixed_fine_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_sqrt(a: FixedFine, out: *mut FixedFine) -> Status {
    give(out, || a.checked_sqrt().ok_or(Error::OutOfRange))
}

/// `1 / sqrt(a)`, rounded down. 0 gives the largest value and a negative gives 0, both counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_rsqrt(a: FixedFine) -> FixedFine {
    a.rsqrt()
}

/// The sine, within 0.55 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_sin(radians: FixedFine) -> FixedFine {
    radians.sin()
}

/// The cosine, within 0.55 unit for every input.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_cos(radians: FixedFine) -> FixedFine {
    radians.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_sin_cos(radians: FixedFine) -> Vec2<FixedFine> {
    on_circle(radians.sin_cos())
}

/// The tangent, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_tan(radians: FixedFine) -> FixedFine {
    radians.tan()
}

/// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_asin(a: FixedFine) -> FixedFine {
    a.asin()
}

/// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_acos(a: FixedFine) -> FixedFine {
    a.acos()
}

/// The arc tangent in radians, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_atan(a: FixedFine) -> FixedFine {
    a.atan()
}

/// `e^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_exp(a: FixedFine) -> FixedFine {
    a.exp()
}

/// `2^a`, within 1 unit or 2^-28 of the result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_exp2(a: FixedFine) -> FixedFine {
    a.exp2()
}

/// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_log(a: FixedFine) -> FixedFine {
    a.log()
}

/// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_log2(a: FixedFine) -> FixedFine {
    a.log2()
}

/// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_log10(a: FixedFine) -> FixedFine {
    a.log10()
}

/// The whole part: toward zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_trunc(a: FixedFine) -> FixedFine {
    a.trunc()
}

/// The magnitude of `a`, negated if `sign` is negative.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_copy_sign(a: FixedFine, sign: FixedFine) -> FixedFine {
    a.copy_sign(sign)
}

/// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
/// 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_atan2(y: FixedFine, x: FixedFine) -> FixedFine {
    y.atan2(x)
}

/// `sqrt(a*a + b*b)` to nearest, however large the squares.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_hypot(a: FixedFine, b: FixedFine) -> FixedFine {
    a.hypot(b)
}

/// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
/// exponent gives 0 and `0^negative` the largest value, both counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_pow(base: FixedFine, exponent: FixedFine) -> FixedFine {
    base.pow(exponent)
}
