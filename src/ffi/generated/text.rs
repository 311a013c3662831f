// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Reads `len` bytes of decimal text in degrees, to nearest. It takes a sign, an exponent and
/// surrounding blanks; the status names any other problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_angle_parse(
    text: *const c_char,
    len: usize,
    out: *mut Angle,
) -> Status {
    give(out, || Angle::parse(slice(text.cast(), len)?))
}

/// Writes the shortest decimal in degrees that reads back as `a`. 24 bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_angle_format(
    a: Angle,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| write_text(&[a.to_text(None).as_bytes()], buffer, capacity, needed))
}

/// Writes `a` in degrees rounded to `decimals` places, at most 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_angle_format_decimals(
    a: Angle,
    decimals: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| {
        write_text(&[a.to_text(Some(places(decimals)?)).as_bytes()], buffer, capacity, needed)
    })
}

/// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
/// blanks; the status names any other problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_parse(
    text: *const c_char,
    len: usize,
    out: *mut Fixed32,
) -> Status {
    give(out, || Fixed32::parse(slice(text.cast(), len)?))
}

/// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_format(
    a: Fixed32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| write_text(&[a.to_text(None).as_bytes()], buffer, capacity, needed))
}

/// Writes `a` rounded to `decimals` places, at most 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed32_format_decimals(
    a: Fixed32,
    decimals: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| {
        write_text(&[a.to_text(Some(places(decimals)?)).as_bytes()], buffer, capacity, needed)
    })
}

/// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
/// blanks; the status names any other problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_parse(
    text: *const c_char,
    len: usize,
    out: *mut FixedUnit,
) -> Status {
    give(out, || FixedUnit::parse(slice(text.cast(), len)?))
}

/// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_format(
    a: FixedUnit,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| write_text(&[a.to_text(None).as_bytes()], buffer, capacity, needed))
}

/// Writes `a` rounded to `decimals` places, at most 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_unit_format_decimals(
    a: FixedUnit,
    decimals: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| {
        write_text(&[a.to_text(Some(places(decimals)?)).as_bytes()], buffer, capacity, needed)
    })
}

/// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
/// blanks; the status names any other problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_parse(
    text: *const c_char,
    len: usize,
    out: *mut Fixed64,
) -> Status {
    give(out, || Fixed64::parse(slice(text.cast(), len)?))
}

/// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_format(
    a: Fixed64,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| write_text(&[a.to_text(None).as_bytes()], buffer, capacity, needed))
}

/// Writes `a` rounded to `decimals` places, at most 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed64_format_decimals(
    a: Fixed64,
    decimals: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| {
        write_text(&[a.to_text(Some(places(decimals)?)).as_bytes()], buffer, capacity, needed)
    })
}

/// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
/// blanks; the status names any other problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_parse(
    text: *const c_char,
    len: usize,
    out: *mut FixedFine,
) -> Status {
    give(out, || FixedFine::parse(slice(text.cast(), len)?))
}

/// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_format(
    a: FixedFine,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| write_text(&[a.to_text(None).as_bytes()], buffer, capacity, needed))
}

/// Writes `a` rounded to `decimals` places, at most 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_fixed_fine_format_decimals(
    a: FixedFine,
    decimals: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    status(|| {
        write_text(&[a.to_text(Some(places(decimals)?)).as_bytes()], buffer, capacity, needed)
    })
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed32_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec2<Fixed32>,
) -> Status {
    give(out, || Vec2::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed_unit_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec2<FixedUnit>,
) -> Status {
    give(out, || Vec2::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed64_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec2<Fixed64>,
) -> Status {
    give(out, || Vec2::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed_fine_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec2<FixedFine>,
) -> Status {
    give(out, || Vec2::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed32_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec3<Fixed32>,
) -> Status {
    give(out, || Vec3::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed_unit_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec3<FixedUnit>,
) -> Status {
    give(out, || Vec3::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed64_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec3<Fixed64>,
) -> Status {
    give(out, || Vec3::parse(slice(text.cast(), len)?))
}

/// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
/// none, each with or without a label such as `x=`. The status names any problem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed_fine_parse(
    text: *const c_char,
    len: usize,
    out: *mut Vec3<FixedFine>,
) -> Status {
    give(out, || Vec3::parse(slice(text.cast(), len)?))
}
