//! Field calls.

use super::pointers::{RawMask, Status, give, masked, read_mask, source, target};
use crate::{Angle, Error, Fixed32, FixedUnit, Quat, Step, field};

/// `out = a + b`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_add(
    out: *mut Fixed32,
    a: *const Fixed32,
    b: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::add(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::sub(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::mul(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::div(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::rem(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::mul_unit(target(out, n), source(a, n), source(unit, n), mask))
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
    masked(mask, n, |mask| field::div(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::scale(target(out, n), source(a, n), k, mask))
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
    masked(mask, n, |mask| field::add_scaled(target(out, n), source(a, n), k, mask))
}

/// `out = -a`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_neg(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::neg(target(out, n), source(a, n), mask))
}

/// `out = |a|`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_abs(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::abs(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_signum(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_signum(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::signum(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_floor(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_floor(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::floor(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_ceil(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_ceil(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::ceil(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_round(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_round(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::round(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_sqrt(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_sqrt(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::sqrt(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_rsqrt(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_rsqrt(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::rsqrt(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_exp(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_exp(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::exp(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed32_log(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_log(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::log(target(out, n), source(a, n), mask))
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
        field::lerp(target(out, n), source(a, n), source(b, n), source(t, n), mask)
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
    masked(mask, n, |mask| field::to_unit(target(out, n), source(a, n), mask))
}

/// `out = tnx_fixed_unit_to_fixed32(a)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_from_unit(
    out: *mut Fixed32,
    a: *const FixedUnit,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::from_unit(target(out, n), source(a, n), mask))
}

/// `out = value`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_fill(
    out: *mut Fixed32,
    value: Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::fill(target(out, n), value, mask))
}

/// `out = a`. Serves TnxFixedUnit too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_copy(
    out: *mut Fixed32,
    a: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::copy(target(out, n), source(a, n), mask))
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
    masked(mask, n, |mask| field::min(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::max(target(out, n), source(a, n), source(b, n), mask))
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
    masked(mask, n, |mask| field::clamp(target(out, n), source(a, n), low, high, mask))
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
    use field::Comparison::*;
    masked(mask, n, |mask| {
        let known = [Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual]
            .into_iter()
            .find(|&known| known as u32 == comparison);
        field::compare(
            target(out, n),
            source(a, n),
            source(b, n),
            known.ok_or(Error::InvalidArgument)?,
            mask,
        )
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
        field::select(target(out, n), source(condition, n), source(a, n), source(b, n), mask)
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
        field::step(target(out, n), source(per_second, n), Step::new(hz, tick), mask)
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
        field::integrate(target(out, n), source(per_second, n), Step::new(hz, tick), mask)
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
    masked(mask, n, |mask| field::damp(target(velocity, n), k, Step::new(hz, tick), mask))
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
        field::advance(target(position, n), target(velocity, n), k, Step::new(hz, tick), mask)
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
        field::advance_scaled(
            target(position, n),
            target(velocity, n),
            k,
            Step::new(hz, tick),
            mask,
        )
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
    masked(mask, n, |mask| field::sin(target(out, n), source(radians, n), mask))
}

/// The cosine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_cos(
    out: *mut FixedUnit,
    radians: *const Fixed32,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::cos(target(out, n), source(radians, n), mask))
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
        field::sin_cos(target(sine, n), target(cosine, n), source(radians, n), mask)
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
    masked(mask, n, |mask| field::angle_sin(target(out, n), source(angle, n), mask))
}

/// The cosine, within 0.75 unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_angle_cos(
    out: *mut FixedUnit,
    angle: *const Angle,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| field::angle_cos(target(out, n), source(angle, n), mask))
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
        field::angle_sin_cos(target(sine, n), target(cosine, n), source(angle, n), mask)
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
    masked(mask, n, |mask| field::atan2(target(out, n), source(y, n), source(x, n), mask))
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
        field::dot(
            target(out, n),
            [source(ax, n), source(ay, n), source(az, n)],
            [source(bx, n), source(by, n), source(bz, n)],
            mask,
        )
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
        field::cross(
            [target(x, n), target(y, n), target(z, n)],
            [source(ax, n), source(ay, n), source(az, n)],
            [source(bx, n), source(by, n), source(bz, n)],
            mask,
        )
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
        field::length(target(out, n), [source(x, n), source(y, n), source(z, n)], mask)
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
        field::distance(
            target(out, n),
            [source(ax, n), source(ay, n), source(az, n)],
            [source(bx, n), source(by, n), source(bz, n)],
            mask,
        )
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
        field::normalize(
            [target(x, n), target(y, n), target(z, n)],
            [source(vx, n), source(vy, n), source(vz, n)],
            mask,
        )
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
        field::rotate(
            [target(x, n), target(y, n), target(z, n)],
            [source(vx, n), source(vy, n), source(vz, n)],
            rotation,
            mask,
        )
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
