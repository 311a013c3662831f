// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Right-handed about `axis`, which may have any length or either 32-bit type's scale. A zero axis
/// gives the identity, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_from_axis_angle(axis: Vec3<FixedUnit>, angle: Angle) -> Quat {
    Quat::from_axis_angle(axis, angle)
}

/// About the x axis, then the y axis, then the z axis, all fixed in the world.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_from_euler(x: Angle, y: Angle, z: Angle) -> Quat {
    Quat::from_euler(x, y, z)
}

/// Rotates by `b` and then by `a`. A product that has drifted 2 units from unit length is pulled
/// back.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_mul(a: Quat, b: Quat) -> Quat {
    a * b
}

/// The opposite rotation.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_conjugate(a: Quat) -> Quat {
    a.conjugate()
}

/// Scaled to unit length, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_quat_normalize(a: Quat, out: *mut Quat) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// Blends the short way along a straight line, and normalizes.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_nlerp(a: Quat, b: Quat, t: FixedUnit) -> Quat {
    a.nlerp(b, t)
}

/// Blends the short way at a constant angular speed.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_slerp(a: Quat, b: Quat, t: FixedUnit) -> Quat {
    a.slerp(b, t)
}

/// Turns by one tick of an angular velocity in radians a second about the world's axes. At 0 Hz it
/// stays as it is, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_integrate(
    a: Quat,
    angular_velocity: Vec3<Fixed32>,
    hz: u32,
    tick: u64,
) -> Quat {
    a.integrate(angular_velocity, Step::new(hz, tick))
}

/// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_rotate_fixed32(a: Quat, v: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a.rotate(v)
}

/// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_rotate_fixed_unit(a: Quat, v: Vec3<FixedUnit>) -> Vec3<FixedUnit> {
    a.rotate(v)
}

/// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_rotate_fixed64(a: Quat, v: Vec3<Fixed64>) -> Vec3<Fixed64> {
    a.rotate(v)
}

/// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_quat_rotate_fixed_fine(a: Quat, v: Vec3<FixedFine>) -> Vec3<FixedFine> {
    a.rotate(v)
}
