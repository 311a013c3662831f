// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Moves to `to` by at most `max_step`, and stops on it. With a negative step it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_move_toward(
    from: Fixed32,
    to: Fixed32,
    max_step: Fixed32,
) -> Fixed32 {
    from.move_toward(to, max_step)
}

/// Likewise by one tick of `speed`. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_move_toward_step(
    from: Fixed32,
    to: Fixed32,
    speed: Fixed32,
    hz: u32,
    tick: u64,
) -> Fixed32 {
    from.move_toward_step(to, speed * Step::new(hz, tick))
}

/// One tick of a critically damped spring, which trails a moving target by `smooth_time` seconds
/// and comes to rest on a still one. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_smooth_damp(
    state: Damped<Fixed32>,
    target: Fixed32,
    smooth_time: Fixed32,
    hz: u32,
    tick: u64,
) -> Damped<Fixed32> {
    state.toward(target, smooth_time, Step::new(hz, tick))
}

/// tnx_fixed32_smooth_damp the shortest way round.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_smooth_damp(
    state: DampedAngle,
    target: Angle,
    smooth_time: Fixed32,
    hz: u32,
    tick: u64,
) -> DampedAngle {
    state.toward(target, smooth_time, Step::new(hz, tick))
}

/// `(x - a) / (b - a)`, within 1 unit and not clamped. With equal ends it is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_inverse_lerp(a: Fixed32, b: Fixed32, x: Fixed32) -> Fixed32 {
    x.inverse_lerp(a, b)
}

/// Eases from 0 at `a` to 1 at `b`, within 2.1 units. With equal ends it is 1 from there on, and 0
/// below.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_smooth_step(a: Fixed32, b: Fixed32, x: Fixed32) -> Fixed32 {
    x.smooth_step(a, b)
}

/// The straight line between two keys, to nearest. From `b`'s time on it is `b`'s value, and else
/// up to `a`'s time `a`'s.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_between_keys(
    a: Key<Fixed32>,
    b: Key<Fixed32>,
    time: Fixed32,
) -> Fixed32 {
    a.between(b, time, Ease::Linear)
}

/// Likewise along a curve that is level at both keys, within 0.51 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_fixed32_ease_between_keys(
    a: Key<Fixed32>,
    b: Key<Fixed32>,
    time: Fixed32,
) -> Fixed32 {
    a.between(b, time, Ease::Smooth)
}

/// tnx_fixed32_between_keys the shortest way round.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_between_keys(a: Key<Angle>, b: Key<Angle>, time: Fixed32) -> Angle {
    a.between(b, time, Ease::Linear)
}

/// tnx_fixed32_ease_between_keys the shortest way round.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_ease_between_keys(
    a: Key<Angle>,
    b: Key<Angle>,
    time: Fixed32,
) -> Angle {
    a.between(b, time, Ease::Smooth)
}

/// Moves straight to `to` by `max_step`, and stops on it. With a negative step it stays, counted.
/// `to - from` must fit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_move_toward(
    from: Vec2<Fixed32>,
    to: Vec2<Fixed32>,
    max_step: Fixed32,
) -> Vec2<Fixed32> {
    from.move_toward(to, max_step)
}

/// Likewise by one tick of `speed`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_move_toward_step(
    from: Vec2<Fixed32>,
    to: Vec2<Fixed32>,
    speed: Fixed32,
    hz: u32,
    tick: u64,
) -> Vec2<Fixed32> {
    from.move_toward_step(to, speed * Step::new(hz, tick))
}

/// tnx_fixed32_smooth_damp for each component.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_smooth_damp(
    state: Damped<Vec2<Fixed32>>,
    target: Vec2<Fixed32>,
    smooth_time: Fixed32,
    hz: u32,
    tick: u64,
) -> Damped<Vec2<Fixed32>> {
    state.toward(target, smooth_time, Step::new(hz, tick))
}

/// Moves straight to `to` by `max_step`, and stops on it. With a negative step it stays, counted.
/// `to - from` must fit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_move_toward(
    from: Vec3<Fixed32>,
    to: Vec3<Fixed32>,
    max_step: Fixed32,
) -> Vec3<Fixed32> {
    from.move_toward(to, max_step)
}

/// Likewise by one tick of `speed`, however slow. At 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_move_toward_step(
    from: Vec3<Fixed32>,
    to: Vec3<Fixed32>,
    speed: Fixed32,
    hz: u32,
    tick: u64,
) -> Vec3<Fixed32> {
    from.move_toward_step(to, speed * Step::new(hz, tick))
}

/// tnx_fixed32_smooth_damp for each component.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_smooth_damp(
    state: Damped<Vec3<Fixed32>>,
    target: Vec3<Fixed32>,
    smooth_time: Fixed32,
    hz: u32,
    tick: u64,
) -> Damped<Vec3<Fixed32>> {
    state.toward(target, smooth_time, Step::new(hz, tick))
}
