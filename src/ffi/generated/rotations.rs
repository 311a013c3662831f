// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// The shortest rotation from one direction to another, within 0.51 unit. Each may have any length
/// or either 32-bit type's scale. Between opposites it is half a turn about the axis nearest to +Y,
/// or about +X if they lie along Y. A zero vector gives the identity, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_from_to(from: Vec3<Fixed32>, to: Vec3<Fixed32>) -> Quat {
    Quat::from_to(from, to)
}

/// Turns +Z to `forward`, and +Y as near to `up` as that allows, within 0.53 unit. If `up` is
/// parallel to `forward`, or zero, it is tnx_quat_from_to from +Z.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_look_rotation(forward: Vec3<Fixed32>, up: Vec3<Fixed32>) -> Quat {
    Quat::look_rotation(forward, up)
}

/// The angles that tnx_quat_from_euler takes, each within 2^-23 turn, with `y` within +-90 degrees.
/// At those two ends, `z` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_to_euler(a: Quat) -> Vec3<Angle> {
    a.to_euler()
}

/// The unit axis within 1.01 units, and the angle from 0 to half a turn within 2^-23 turn. The
/// identity's axis is +X.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_to_axis_angle(a: Quat) -> AxisAngle {
    a.to_axis_angle().into()
}

/// The angle of the shortest turn from `a` to `b`, within 2^-23 turn.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_angle_between(a: Quat, b: Quat) -> Angle {
    a.angle_between(b)
}

/// Turns the shortest way to `target` by at most `max_turn`, within 0.52 unit, and stops on it.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_turn_toward(a: Quat, target: Quat, max_turn: Angle) -> Quat {
    a.turn_toward(target, max_turn)
}

/// Likewise by one tick of `rate`. At a negative rate or 0 Hz it stays, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_turn_toward_step(
    a: Quat,
    target: Quat,
    rate: Spin,
    hz: u32,
    tick: u64,
) -> Quat {
    a.turn_toward_step(target, rate * Step::new(hz, tick))
}

/// The matrix that tnx_quat_rotate applies, within 0.51 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_to_matrix(a: Quat) -> Mat3 {
    a.to_matrix()
}

/// The rotation of a matrix, within 1.5 units. One that scales, shears or mirrors by more than
/// 1/256 counts.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_from_matrix(matrix: Mat3) -> Quat {
    Quat::from_matrix(matrix)
}
