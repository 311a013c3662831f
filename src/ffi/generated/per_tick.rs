// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Turns the shortest way to `target` by at most one tick of `rate`, and stops on it. At a negative
/// rate or 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_turn_toward_step(
    a: Angle,
    target: Angle,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Angle {
    a.turn_toward_step(target, rate * Step::new(hz, tick))
}

/// `a`, and then one tick of `rate` about `axis`, which may have any length. With a zero axis or at
/// 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_turn_step(
    a: Quat,
    axis: Vec3<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Quat {
    a.turn_step(axis, rate * Step::new(hz, tick))
}

/// tnx_quat_nlerp by `rate * dt`, which arrives however slow it is. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_nlerp_step(a: Quat, b: Quat, rate: Fixed32, hz: u32, tick: u64) -> Quat {
    a.nlerp_step(b, rate * Step::new(hz, tick))
}

/// tnx_quat_slerp by `rate * dt`, which arrives however slow it is. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_slerp_step(a: Quat, b: Quat, rate: Fixed32, hz: u32, tick: u64) -> Quat {
    a.slerp_step(b, rate * Step::new(hz, tick))
}

/// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
/// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_exp_rate(rate: Fixed32, hz: u32) -> Fixed32 {
    rate.exp_rate(hz)
}

/// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_pow_rate(base: Fixed32, exponent: Fixed32, hz: u32) -> Fixed32 {
    base.pow_rate(exponent, hz)
}

/// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
/// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_exp_rate(rate: Fixed64, hz: u32) -> Fixed64 {
    rate.exp_rate(hz)
}

/// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed64_pow_rate(base: Fixed64, exponent: Fixed64, hz: u32) -> Fixed64 {
    base.pow_rate(exponent, hz)
}

/// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
/// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_exp_rate(rate: FixedFine, hz: u32) -> FixedFine {
    rate.exp_rate(hz)
}

/// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed_fine_pow_rate(
    base: FixedFine,
    exponent: FixedFine,
    hz: u32,
) -> FixedFine {
    base.pow_rate(exponent, hz)
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_clamp_length_step(
    a: Vec2<Fixed32>,
    speed: Fixed32,
    hz: u32,
    tick: u64,
) -> Vec2<Fixed32> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_rotate_step(
    a: Vec2<Fixed32>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec2<Fixed32> {
    a.rotate_step(rate * Step::new(hz, tick))
}

/// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_rotate_step(
    a: Vec2<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec2<FixedUnit> {
    a.rotate_step(rate * Step::new(hz, tick))
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_clamp_length_step(
    a: Vec2<Fixed64>,
    speed: Fixed64,
    hz: u32,
    tick: u64,
) -> Vec2<Fixed64> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_rotate_step(
    a: Vec2<Fixed64>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec2<Fixed64> {
    a.rotate_step(rate * Step::new(hz, tick))
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_clamp_length_step(
    a: Vec2<FixedFine>,
    speed: FixedFine,
    hz: u32,
    tick: u64,
) -> Vec2<FixedFine> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_rotate_step(
    a: Vec2<FixedFine>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec2<FixedFine> {
    a.rotate_step(rate * Step::new(hz, tick))
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_clamp_length_step(
    a: Vec3<Fixed32>,
    speed: Fixed32,
    hz: u32,
    tick: u64,
) -> Vec3<Fixed32> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
/// or at 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_rotate_step(
    a: Vec3<Fixed32>,
    axis: Vec3<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec3<Fixed32> {
    a.rotate_step(axis, rate * Step::new(hz, tick))
}

/// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
/// or at 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_rotate_step(
    a: Vec3<FixedUnit>,
    axis: Vec3<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec3<FixedUnit> {
    a.rotate_step(axis, rate * Step::new(hz, tick))
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_clamp_length_step(
    a: Vec3<Fixed64>,
    speed: Fixed64,
    hz: u32,
    tick: u64,
) -> Vec3<Fixed64> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
/// or at 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_rotate_step(
    a: Vec3<Fixed64>,
    axis: Vec3<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec3<Fixed64> {
    a.rotate_step(axis, rate * Step::new(hz, tick))
}

/// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
/// gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_clamp_length_step(
    a: Vec3<FixedFine>,
    speed: FixedFine,
    hz: u32,
    tick: u64,
) -> Vec3<FixedFine> {
    a.clamp_length_step(speed * Step::new(hz, tick))
}

/// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
/// or at 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_rotate_step(
    a: Vec3<FixedFine>,
    axis: Vec3<FixedUnit>,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Vec3<FixedFine> {
    a.rotate_step(axis, rate * Step::new(hz, tick))
}
