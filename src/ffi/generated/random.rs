// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// A generator. Each `stream` of a seed is an independent sequence.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_random_new(seed: u64, stream: u64) -> Random {
    Random::new(seed, stream)
}

/// 64 random bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_next_u64(random: *mut Random, out: *mut u64) -> Status {
    draw(random, out, Random::next_u64)
}

/// An integer between `a` and `b`, both included and in either order, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_int(
    random: *mut Random,
    a: i64,
    b: i64,
    out: *mut i64,
) -> Status {
    draw(random, out, |random| random.int(a, b))
}

/// Any angle, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_angle(random: *mut Random, out: *mut Angle) -> Status {
    draw(random, out, Random::angle)
}

/// A unit vector, uniform on the circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_unit_vec2(
    random: *mut Random,
    out: *mut Vec2<FixedUnit>,
) -> Status {
    draw(random, out, Random::unit_vec2)
}

/// A unit vector, uniform on the sphere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_unit_vec3(
    random: *mut Random,
    out: *mut Vec3<FixedUnit>,
) -> Status {
    draw(random, out, Random::unit_vec3)
}

/// Sets each element that takes part, in order, to tnx_random_range_fixed32. Serves TnxFixedUnit
/// too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_fill(
    random: *mut Random,
    out: *mut Fixed32,
    a: Fixed32,
    b: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        update(random, |random| random.fill(out, a, b, mask))
    })
}

/// A number between `a` and `b`, both included and in either order, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_range_fixed32(
    random: *mut Random,
    a: Fixed32,
    b: Fixed32,
    out: *mut Fixed32,
) -> Status {
    draw(random, out, |random| random.range(a, b))
}

/// A number between `a` and `b`, both included and in either order, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_range_fixed_unit(
    random: *mut Random,
    a: FixedUnit,
    b: FixedUnit,
    out: *mut FixedUnit,
) -> Status {
    draw(random, out, |random| random.range(a, b))
}

/// A number between `a` and `b`, both included and in either order, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_range_fixed64(
    random: *mut Random,
    a: Fixed64,
    b: Fixed64,
    out: *mut Fixed64,
) -> Status {
    draw(random, out, |random| random.range(a, b))
}

/// A number between `a` and `b`, both included and in either order, without bias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_random_range_fixed_fine(
    random: *mut Random,
    a: FixedFine,
    b: FixedFine,
    out: *mut FixedFine,
) -> Status {
    draw(random, out, |random| random.range(a, b))
}
