// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// `out = a + b`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_add(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::add(out, a, b, mask)
    })
}

/// `out = a - b`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sub(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::sub(out, a, b, mask)
    })
}

/// `out = a * b`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_mul(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::mul(out, a, b, mask)
    })
}

/// `out = a / b`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_div(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::div(out, a, b, mask)
    })
}

/// `out = a % b`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_rem(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::rem(out, a, b, mask)
    })
}

/// `out = a * unit`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_mul_unit(
    out: *mut Fixed32,
    a: *const Fixed32,
    unit: *const FixedUnit,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let unit = source(unit, n);
        field::mul_unit(out, a, unit, mask)
    })
}

/// `out = a / b`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_div_unit(
    out: *mut FixedUnit,
    a: *const FixedUnit,
    b: *const FixedUnit,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::div(out, a, b, mask)
    })
}

/// `out = a * k`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_scale(
    out: *mut Fixed32,
    a: *const Fixed32,
    k: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::scale(out, a, k, mask)
    })
}

/// `out += a * k`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_add_scaled(
    out: *mut Fixed32,
    a: *const Fixed32,
    k: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::add_scaled(out, a, k, mask)
    })
}

/// `out = -a`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_neg(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::neg(out, a, mask)
    })
}

/// `out = |a|`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_abs(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::abs(out, a, mask)
    })
}

/// `out = tnx_fixed32_signum(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_signum(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::signum(out, a, mask)
    })
}

/// `out = tnx_fixed32_floor(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_floor(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::floor(out, a, mask)
    })
}

/// `out = tnx_fixed32_ceil(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_ceil(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::ceil(out, a, mask)
    })
}

/// `out = tnx_fixed32_round(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_round(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::round(out, a, mask)
    })
}

/// `out = tnx_fixed32_sqrt(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sqrt(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::sqrt(out, a, mask)
    })
}

/// `out = tnx_fixed32_rsqrt(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_rsqrt(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::rsqrt(out, a, mask)
    })
}

/// `out = tnx_fixed32_exp(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_exp(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::exp(out, a, mask)
    })
}

/// `out = tnx_fixed32_log(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_log(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::log(out, a, mask)
    })
}

/// `out = tnx_fixed32_lerp(a, b, t)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_lerp(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    t: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        let t = source(t, n);
        field::lerp(out, a, b, t, mask)
    })
}

/// `out = tnx_fixed32_to_fixed_unit(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_to_unit(
    out: *mut FixedUnit,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::to_unit(out, a, mask)
    })
}

/// `out = tnx_fixed_unit_to_fixed32(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_from_unit(
    out: *mut Fixed32,
    a: *const FixedUnit,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::from_unit(out, a, mask)
    })
}

/// `out = value`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_fill(
    out: *mut Fixed32,
    value: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        field::fill(out, value, mask)
    })
}

/// `out = a`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_copy(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::copy(out, a, mask)
    })
}

/// `out = min(a, b)`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_min(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::min(out, a, b, mask)
    })
}

/// `out = max(a, b)`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_max(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::max(out, a, b, mask)
    })
}

/// `out = min(max(a, low), high)`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_clamp(
    out: *mut Fixed32,
    a: *const Fixed32,
    low: Fixed32,
    high: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        field::clamp(out, a, low, high, mask)
    })
}

/// `out` is 1 where the comparison, a TnxComparison, holds and 0 elsewhere, so it can serve as a
/// mask's flags. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_compare(
    out: *mut u32,
    a: *const Fixed32,
    b: *const Fixed32,
    comparison: u32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let a = source(a, n);
        let b = source(b, n);
        field::compare(out, a, b, known_comparison(comparison)?, mask)
    })
}

/// `out = condition != 0 ? a : b`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_select(
    out: *mut Fixed32,
    condition: *const u32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let condition = source(condition, n);
        let a = source(a, n);
        let b = source(b, n);
        field::select(out, condition, a, b, mask)
    })
}

/// `out` = this tick's share of `per_second`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_step(
    out: *mut Fixed32,
    per_second: *const Fixed32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let per_second = source(per_second, n);
        field::step(out, per_second, Step::new(hz, tick), mask)
    })
}

/// `out +=` this tick's share of `per_second`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_integrate(
    out: *mut Fixed32,
    per_second: *const Fixed32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let per_second = source(per_second, n);
        field::integrate(out, per_second, Step::new(hz, tick), mask)
    })
}

/// `velocity -= velocity * k * dt`, with `k` per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_damp(
    velocity: *mut Fixed32,
    k: Fixed32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let velocity = target(velocity, n);
        field::damp(velocity, k, Step::new(hz, tick), mask)
    })
}

/// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_advance(
    position: *mut Fixed32,
    velocity: *mut Fixed32,
    k: Fixed32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let position = target(position, n);
        let velocity = target(velocity, n);
        field::advance(position, velocity, k, Step::new(hz, tick), mask)
    })
}

/// `position += velocity * dt; velocity *= k`, in one pass. A per-tick factor takes at least one
/// unit every tick, which stops slow bodies early: prefer tnx_field_advance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_advance_scaled(
    position: *mut Fixed32,
    velocity: *mut Fixed32,
    k: Fixed32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let position = target(position, n);
        let velocity = target(velocity, n);
        field::advance_scaled(position, velocity, k, Step::new(hz, tick), mask)
    })
}

/// The sine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sin(
    out: *mut FixedUnit,
    radians: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let radians = source(radians, n);
        field::sin(out, radians, mask)
    })
}

/// The cosine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_cos(
    out: *mut FixedUnit,
    radians: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let radians = source(radians, n);
        field::cos(out, radians, mask)
    })
}

/// The sine and the cosine, for little more than the price of one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sin_cos(
    sine: *mut FixedUnit,
    cosine: *mut FixedUnit,
    radians: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let sine = target(sine, n);
        let cosine = target(cosine, n);
        let radians = source(radians, n);
        field::sin_cos(sine, cosine, radians, mask)
    })
}

/// The sine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_angle_sin(
    out: *mut FixedUnit,
    angle: *const Angle,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let angle = source(angle, n);
        field::angle_sin(out, angle, mask)
    })
}

/// The cosine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_angle_cos(
    out: *mut FixedUnit,
    angle: *const Angle,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let angle = source(angle, n);
        field::angle_cos(out, angle, mask)
    })
}

/// The sine and the cosine, for little more than the price of one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_angle_sin_cos(
    sine: *mut FixedUnit,
    cosine: *mut FixedUnit,
    angle: *const Angle,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let sine = target(sine, n);
        let cosine = target(cosine, n);
        let angle = source(angle, n);
        field::angle_sin_cos(sine, cosine, angle, mask)
    })
}

/// `out = tnx_fixed32_atan2(y, x)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_atan2(
    out: *mut Fixed32,
    y: *const Fixed32,
    x: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let y = source(y, n);
        let x = source(x, n);
        field::atan2(out, y, x, mask)
    })
}

/// The dot product of planar vectors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_dot(
    out: *mut Fixed32,
    ax: *const Fixed32,
    ay: *const Fixed32,
    az: *const Fixed32,
    bx: *const Fixed32,
    by: *const Fixed32,
    bz: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let ax = source(ax, n);
        let ay = source(ay, n);
        let az = source(az, n);
        let bx = source(bx, n);
        let by = source(by, n);
        let bz = source(bz, n);
        field::dot(out, [ax, ay, az], [bx, by, bz], mask)
    })
}

/// The cross product of planar vectors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_cross(
    x: *mut Fixed32,
    y: *mut Fixed32,
    z: *mut Fixed32,
    ax: *const Fixed32,
    ay: *const Fixed32,
    az: *const Fixed32,
    bx: *const Fixed32,
    by: *const Fixed32,
    bz: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let x = target(x, n);
        let y = target(y, n);
        let z = target(z, n);
        let ax = source(ax, n);
        let ay = source(ay, n);
        let az = source(az, n);
        let bx = source(bx, n);
        let by = source(by, n);
        let bz = source(bz, n);
        field::cross([x, y, z], [ax, ay, az], [bx, by, bz], mask)
    })
}

/// The length of planar vectors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_length(
    out: *mut Fixed32,
    x: *const Fixed32,
    y: *const Fixed32,
    z: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let x = source(x, n);
        let y = source(y, n);
        let z = source(z, n);
        field::length(out, [x, y, z], mask)
    })
}

/// The distance between planar points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_distance(
    out: *mut Fixed32,
    ax: *const Fixed32,
    ay: *const Fixed32,
    az: *const Fixed32,
    bx: *const Fixed32,
    by: *const Fixed32,
    bz: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let ax = source(ax, n);
        let ay = source(ay, n);
        let az = source(az, n);
        let bx = source(bx, n);
        let by = source(by, n);
        let bz = source(bz, n);
        field::distance(out, [ax, ay, az], [bx, by, bz], mask)
    })
}

/// The direction of planar vectors. The zero vector stays zero and does not count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_normalize(
    x: *mut FixedUnit,
    y: *mut FixedUnit,
    z: *mut FixedUnit,
    vx: *const Fixed32,
    vy: *const Fixed32,
    vz: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let x = target(x, n);
        let y = target(y, n);
        let z = target(z, n);
        let vx = source(vx, n);
        let vy = source(vy, n);
        let vz = source(vz, n);
        field::normalize([x, y, z], [vx, vy, vz], mask)
    })
}

/// Rotates planar vectors by one quaternion. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_rotate(
    x: *mut Fixed32,
    y: *mut Fixed32,
    z: *mut Fixed32,
    vx: *const Fixed32,
    vy: *const Fixed32,
    vz: *const Fixed32,
    rotation: Quat,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let x = target(x, n);
        let y = target(y, n);
        let z = target(z, n);
        let vx = source(vx, n);
        let vy = source(vy, n);
        let vz = source(vz, n);
        field::rotate([x, y, z], [vx, vy, vz], rotation, mask)
    })
}

/// The exact sum as a raw value, 0 for no elements. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sum(
    out: *mut i64,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    give(out, || field::sum(source(a, n), read_mask(mask, n)?))
}

/// How many elements take part. The mask must not be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_count(
    out: *mut usize,
    n: usize,
    mask: *const RawMask,
) -> Status {
    give(out, || field::count(read_mask(mask, n)?.ok_or(Error::NullPointer)?))
}

/// Writes `first + i` for each element `i` that takes part, in order, and their number to `count`.
/// The mask must not be null, and the last element's index must fit 32 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_indices(
    out: *mut u32,
    capacity: usize,
    first: u32,
    count: *mut usize,
    n: usize,
    mask: *const RawMask,
) -> Status {
    give(count, || {
        field::indices(target(out, capacity), first, read_mask(mask, n)?.ok_or(Error::NullPointer)?)
    })
}

/// The smallest element, or TNX_ERROR_EMPTY_FIELD if none takes part. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_smallest(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    give(out, || Ok(field::min_max(source(a, n), read_mask(mask, n)?)?.0))
}

/// The largest element, or TNX_ERROR_EMPTY_FIELD if none takes part. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_largest(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    give(out, || Ok(field::min_max(source(a, n), read_mask(mask, n)?)?.1))
}
