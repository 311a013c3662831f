// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

#![allow(clippy::disallowed_types)]

use super::*;

/// Degrees of any size, to nearest. NaN and infinity give 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_degrees_double(degrees: f64) -> Angle {
    Angle::from_degrees_f64(degrees)
}

/// Radians within +-2^31, within 1 unit. Anything else gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_radians_double(radians: f64) -> Angle {
    Angle::from_radians_f64(radians)
}

/// Degrees from 0 up to 360, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_degrees_double(a: Angle) -> f64 {
    a.to_degrees_f64()
}

/// Radians above -pi and up to pi.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_radians_double(a: Angle) -> f64 {
    a.to_radians_f64()
}

/// The point nearest to these metres, in the cell that owns it. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_from_meters(meters: Vec3<f64>) -> WorldPos {
    WorldPos::from_meters(meters.to_array())
}

/// Metres, correctly rounded. Within 2^39 m they convert back to the same point.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_to_meters(a: WorldPos) -> Vec3<f64> {
    Vec3::from_array(a.to_meters())
}

/// `out = tnx_fixed32_from_float(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_from_float(
    out: *mut Fixed32,
    a: *const f32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        float_field::from_f32(out, a, mask)
    })
}

/// `out = tnx_fixed_unit_from_float(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_unit_from_float(
    out: *mut FixedUnit,
    a: *const f32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        float_field::from_f32(out, a, mask)
    })
}

/// `out = tnx_fixed32_to_float(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_to_float(
    out: *mut f32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        float_field::to_f32(out, a, mask)
    })
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_from_float(value: f32) -> Fixed32 {
    Fixed32::from_f32(value)
}

/// The nearest float.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_float(a: Fixed32) -> f32 {
    a.to_f32()
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_from_double(value: f64) -> Fixed32 {
    Fixed32::from_f64(value)
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_to_double(a: Fixed32) -> f64 {
    a.to_f64()
}

/// tnx_fixed32_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_checked_from_double(value: f64, out: *mut Fixed32) -> Status {
    give(out, || Fixed32::checked_from_f64(value).ok_or(Error::OutOfRange))
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_from_float(value: f32) -> FixedUnit {
    FixedUnit::from_f32(value)
}

/// The nearest float.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_float(a: FixedUnit) -> f32 {
    a.to_f32()
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_from_double(value: f64) -> FixedUnit {
    FixedUnit::from_f64(value)
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_unit_to_double(a: FixedUnit) -> f64 {
    a.to_f64()
}

/// tnx_fixed_unit_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_checked_from_double(
    value: f64,
    out: *mut FixedUnit,
) -> Status {
    give(out, || FixedUnit::checked_from_f64(value).ok_or(Error::OutOfRange))
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_from_float(value: f32) -> Fixed64 {
    Fixed64::from_f32(value)
}

/// The nearest float.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_float(a: Fixed64) -> f32 {
    a.to_f32()
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_from_double(value: f64) -> Fixed64 {
    Fixed64::from_f64(value)
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_to_double(a: Fixed64) -> f64 {
    a.to_f64()
}

/// tnx_fixed64_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_checked_from_double(value: f64, out: *mut Fixed64) -> Status {
    give(out, || Fixed64::checked_from_f64(value).ok_or(Error::OutOfRange))
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_from_float(value: f32) -> FixedFine {
    FixedFine::from_f32(value)
}

/// The nearest float.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_float(a: FixedFine) -> f32 {
    a.to_f32()
}

/// The nearest value. NaN gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_from_double(value: f64) -> FixedFine {
    FixedFine::from_f64(value)
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_to_double(a: FixedFine) -> f64 {
    a.to_f64()
}

/// tnx_fixed_fine_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_checked_from_double(
    value: f64,
    out: *mut FixedFine,
) -> Status {
    give(out, || FixedFine::checked_from_f64(value).ok_or(Error::OutOfRange))
}
