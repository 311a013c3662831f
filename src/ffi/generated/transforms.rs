// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Applies `b` and then `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_transform_mul(a: Transform, b: Transform) -> Transform {
    a * b
}

/// The transform that undoes `a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_transform_inverse(a: Transform) -> Transform {
    a.inverse()
}

/// From the body's frame to its parent's, within 0.501 unit plus 2^-28 of the length.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_transform_point(a: Transform, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a.transform_point(point)
}

/// From the parent's frame to the body's, likewise.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_transform_inverse_point(a: Transform, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a.inverse_transform_point(point)
}

/// From the body's frame to metres from `camera`, which is subtracted exactly. The position is an
/// offset from `origin`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_transform_to_render_matrix(
    a: Transform,
    origin: Vec3<i64>,
    camera: WorldPos,
) -> RenderMatrix {
    a.to_render_matrix(origin, camera).into()
}
