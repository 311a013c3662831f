// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_add(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Vec2<Fixed32> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_sub(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Vec2<Fixed32> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_neg(a: Vec2<Fixed32>) -> Vec2<Fixed32> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_mul(a: Vec2<Fixed32>, k: Fixed32) -> Vec2<Fixed32> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_div(a: Vec2<Fixed32>, k: Fixed32) -> Vec2<Fixed32> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_dot(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Fixed32 {
    a.dot(b)
}

/// The z component of the cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_cross(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Fixed32 {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_dot_unit(a: Vec2<Fixed32>, b: Vec2<FixedUnit>) -> Fixed32 {
    a.dot(b)
}

/// The z component of the cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_cross_unit(a: Vec2<Fixed32>, b: Vec2<FixedUnit>) -> Fixed32 {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_length(a: Vec2<Fixed32>) -> Fixed32 {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_length_squared(a: Vec2<Fixed32>) -> Fixed32 {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_length_squared_wide(a: Vec2<Fixed32>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_distance(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Fixed32 {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_lerp(
    a: Vec2<Fixed32>,
    b: Vec2<Fixed32>,
    t: Fixed32,
) -> Vec2<Fixed32> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed32_normalize(
    a: Vec2<Fixed32>,
    out: *mut Vec2<FixedUnit>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_project_onto(
    a: Vec2<Fixed32>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed32> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_slide_along(
    a: Vec2<Fixed32>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed32> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_reflect(
    a: Vec2<Fixed32>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed32> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_clamp_length(a: Vec2<Fixed32>, limit: Fixed32) -> Vec2<Fixed32> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_angle_between(a: Vec2<Fixed32>, b: Vec2<Fixed32>) -> Angle {
    a.angle_between(b)
}

/// A quarter turn counter-clockwise, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_perpendicular(a: Vec2<Fixed32>) -> Vec2<Fixed32> {
    a.perpendicular()
}

/// Counter-clockwise by `angle`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed32_rotate(a: Vec2<Fixed32>, angle: Angle) -> Vec2<Fixed32> {
    a.rotate(angle)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_add(
    a: Vec2<FixedUnit>,
    b: Vec2<FixedUnit>,
) -> Vec2<FixedUnit> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_sub(
    a: Vec2<FixedUnit>,
    b: Vec2<FixedUnit>,
) -> Vec2<FixedUnit> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_neg(a: Vec2<FixedUnit>) -> Vec2<FixedUnit> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_mul(a: Vec2<FixedUnit>, k: FixedUnit) -> Vec2<FixedUnit> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_div(a: Vec2<FixedUnit>, k: FixedUnit) -> Vec2<FixedUnit> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_dot(a: Vec2<FixedUnit>, b: Vec2<FixedUnit>) -> FixedUnit {
    a.dot(b)
}

/// The z component of the cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_cross(a: Vec2<FixedUnit>, b: Vec2<FixedUnit>) -> FixedUnit {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_length(a: Vec2<FixedUnit>) -> FixedUnit {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_length_squared(a: Vec2<FixedUnit>) -> FixedUnit {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_length_squared_wide(a: Vec2<FixedUnit>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_distance(
    a: Vec2<FixedUnit>,
    b: Vec2<FixedUnit>,
) -> FixedUnit {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_lerp(
    a: Vec2<FixedUnit>,
    b: Vec2<FixedUnit>,
    t: FixedUnit,
) -> Vec2<FixedUnit> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed_unit_normalize(
    a: Vec2<FixedUnit>,
    out: *mut Vec2<FixedUnit>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_project_onto(
    a: Vec2<FixedUnit>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedUnit> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_slide_along(
    a: Vec2<FixedUnit>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedUnit> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_reflect(
    a: Vec2<FixedUnit>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedUnit> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_clamp_length(
    a: Vec2<FixedUnit>,
    limit: FixedUnit,
) -> Vec2<FixedUnit> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_angle_between(
    a: Vec2<FixedUnit>,
    b: Vec2<FixedUnit>,
) -> Angle {
    a.angle_between(b)
}

/// A quarter turn counter-clockwise, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_perpendicular(a: Vec2<FixedUnit>) -> Vec2<FixedUnit> {
    a.perpendicular()
}

/// Counter-clockwise by `angle`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_unit_rotate(a: Vec2<FixedUnit>, angle: Angle) -> Vec2<FixedUnit> {
    a.rotate(angle)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_add(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Vec2<Fixed64> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_sub(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Vec2<Fixed64> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_neg(a: Vec2<Fixed64>) -> Vec2<Fixed64> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_mul(a: Vec2<Fixed64>, k: Fixed64) -> Vec2<Fixed64> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_div(a: Vec2<Fixed64>, k: Fixed64) -> Vec2<Fixed64> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_dot(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Fixed64 {
    a.dot(b)
}

/// The z component of the cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_cross(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Fixed64 {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_dot_unit(a: Vec2<Fixed64>, b: Vec2<FixedUnit>) -> Fixed64 {
    a.dot(b)
}

/// The z component of the cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_cross_unit(a: Vec2<Fixed64>, b: Vec2<FixedUnit>) -> Fixed64 {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_length(a: Vec2<Fixed64>) -> Fixed64 {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_length_squared(a: Vec2<Fixed64>) -> Fixed64 {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_length_squared_wide(a: Vec2<Fixed64>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_distance(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Fixed64 {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_lerp(
    a: Vec2<Fixed64>,
    b: Vec2<Fixed64>,
    t: Fixed64,
) -> Vec2<Fixed64> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed64_normalize(
    a: Vec2<Fixed64>,
    out: *mut Vec2<Fixed64>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_project_onto(
    a: Vec2<Fixed64>,
    normal: Vec2<Fixed64>,
) -> Vec2<Fixed64> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_slide_along(
    a: Vec2<Fixed64>,
    normal: Vec2<Fixed64>,
) -> Vec2<Fixed64> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_reflect(
    a: Vec2<Fixed64>,
    normal: Vec2<Fixed64>,
) -> Vec2<Fixed64> {
    a.reflect(normal)
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_project_onto_unit(
    a: Vec2<Fixed64>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed64> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_slide_along_unit(
    a: Vec2<Fixed64>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed64> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_reflect_unit(
    a: Vec2<Fixed64>,
    normal: Vec2<FixedUnit>,
) -> Vec2<Fixed64> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_clamp_length(a: Vec2<Fixed64>, limit: Fixed64) -> Vec2<Fixed64> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_angle_between(a: Vec2<Fixed64>, b: Vec2<Fixed64>) -> Angle {
    a.angle_between(b)
}

/// A quarter turn counter-clockwise, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_perpendicular(a: Vec2<Fixed64>) -> Vec2<Fixed64> {
    a.perpendicular()
}

/// Counter-clockwise by `angle`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed64_rotate(a: Vec2<Fixed64>, angle: Angle) -> Vec2<Fixed64> {
    a.rotate(angle)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_add(
    a: Vec2<FixedFine>,
    b: Vec2<FixedFine>,
) -> Vec2<FixedFine> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_sub(
    a: Vec2<FixedFine>,
    b: Vec2<FixedFine>,
) -> Vec2<FixedFine> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_neg(a: Vec2<FixedFine>) -> Vec2<FixedFine> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_mul(a: Vec2<FixedFine>, k: FixedFine) -> Vec2<FixedFine> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_div(a: Vec2<FixedFine>, k: FixedFine) -> Vec2<FixedFine> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_dot(a: Vec2<FixedFine>, b: Vec2<FixedFine>) -> FixedFine {
    a.dot(b)
}

/// The z component of the cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_cross(a: Vec2<FixedFine>, b: Vec2<FixedFine>) -> FixedFine {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_dot_unit(
    a: Vec2<FixedFine>,
    b: Vec2<FixedUnit>,
) -> FixedFine {
    a.dot(b)
}

/// The z component of the cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_cross_unit(
    a: Vec2<FixedFine>,
    b: Vec2<FixedUnit>,
) -> FixedFine {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_length(a: Vec2<FixedFine>) -> FixedFine {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_length_squared(a: Vec2<FixedFine>) -> FixedFine {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_length_squared_wide(a: Vec2<FixedFine>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_distance(
    a: Vec2<FixedFine>,
    b: Vec2<FixedFine>,
) -> FixedFine {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_lerp(
    a: Vec2<FixedFine>,
    b: Vec2<FixedFine>,
    t: FixedFine,
) -> Vec2<FixedFine> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec2_fixed_fine_normalize(
    a: Vec2<FixedFine>,
    out: *mut Vec2<FixedFine>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_project_onto(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedFine>,
) -> Vec2<FixedFine> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_slide_along(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedFine>,
) -> Vec2<FixedFine> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_reflect(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedFine>,
) -> Vec2<FixedFine> {
    a.reflect(normal)
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_project_onto_unit(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedFine> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_slide_along_unit(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedFine> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_reflect_unit(
    a: Vec2<FixedFine>,
    normal: Vec2<FixedUnit>,
) -> Vec2<FixedFine> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_clamp_length(
    a: Vec2<FixedFine>,
    limit: FixedFine,
) -> Vec2<FixedFine> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_angle_between(
    a: Vec2<FixedFine>,
    b: Vec2<FixedFine>,
) -> Angle {
    a.angle_between(b)
}

/// A quarter turn counter-clockwise, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_perpendicular(a: Vec2<FixedFine>) -> Vec2<FixedFine> {
    a.perpendicular()
}

/// Counter-clockwise by `angle`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec2_fixed_fine_rotate(a: Vec2<FixedFine>, angle: Angle) -> Vec2<FixedFine> {
    a.rotate(angle)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_add(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_sub(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_neg(a: Vec3<Fixed32>) -> Vec3<Fixed32> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_mul(a: Vec3<Fixed32>, k: Fixed32) -> Vec3<Fixed32> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_div(a: Vec3<Fixed32>, k: Fixed32) -> Vec3<Fixed32> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_dot(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Fixed32 {
    a.dot(b)
}

/// The right-handed cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_cross(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Vec3<Fixed32> {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_dot_unit(a: Vec3<Fixed32>, b: Vec3<FixedUnit>) -> Fixed32 {
    a.dot(b)
}

/// The right-handed cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_cross_unit(
    a: Vec3<Fixed32>,
    b: Vec3<FixedUnit>,
) -> Vec3<Fixed32> {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_length(a: Vec3<Fixed32>) -> Fixed32 {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_length_squared(a: Vec3<Fixed32>) -> Fixed32 {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_length_squared_wide(a: Vec3<Fixed32>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_distance(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Fixed32 {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_lerp(
    a: Vec3<Fixed32>,
    b: Vec3<Fixed32>,
    t: Fixed32,
) -> Vec3<Fixed32> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed32_normalize(
    a: Vec3<Fixed32>,
    out: *mut Vec3<FixedUnit>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_project_onto(
    a: Vec3<Fixed32>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed32> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_slide_along(
    a: Vec3<Fixed32>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed32> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_reflect(
    a: Vec3<Fixed32>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed32> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_clamp_length(a: Vec3<Fixed32>, limit: Fixed32) -> Vec3<Fixed32> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed32_angle_between(a: Vec3<Fixed32>, b: Vec3<Fixed32>) -> Angle {
    a.angle_between(b)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_add(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_sub(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_neg(a: Vec3<FixedUnit>) -> Vec3<FixedUnit> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_mul(a: Vec3<FixedUnit>, k: FixedUnit) -> Vec3<FixedUnit> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_div(a: Vec3<FixedUnit>, k: FixedUnit) -> Vec3<FixedUnit> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_dot(a: Vec3<FixedUnit>, b: Vec3<FixedUnit>) -> FixedUnit {
    a.dot(b)
}

/// The right-handed cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_cross(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_length(a: Vec3<FixedUnit>) -> FixedUnit {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_length_squared(a: Vec3<FixedUnit>) -> FixedUnit {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_length_squared_wide(a: Vec3<FixedUnit>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_distance(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
) -> FixedUnit {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_lerp(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
    t: FixedUnit,
) -> Vec3<FixedUnit> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed_unit_normalize(
    a: Vec3<FixedUnit>,
    out: *mut Vec3<FixedUnit>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_project_onto(
    a: Vec3<FixedUnit>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_slide_along(
    a: Vec3<FixedUnit>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_reflect(
    a: Vec3<FixedUnit>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedUnit> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_clamp_length(
    a: Vec3<FixedUnit>,
    limit: FixedUnit,
) -> Vec3<FixedUnit> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_unit_angle_between(
    a: Vec3<FixedUnit>,
    b: Vec3<FixedUnit>,
) -> Angle {
    a.angle_between(b)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_add(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Vec3<Fixed64> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_sub(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Vec3<Fixed64> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_neg(a: Vec3<Fixed64>) -> Vec3<Fixed64> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_mul(a: Vec3<Fixed64>, k: Fixed64) -> Vec3<Fixed64> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_div(a: Vec3<Fixed64>, k: Fixed64) -> Vec3<Fixed64> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_dot(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Fixed64 {
    a.dot(b)
}

/// The right-handed cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_cross(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Vec3<Fixed64> {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_dot_unit(a: Vec3<Fixed64>, b: Vec3<FixedUnit>) -> Fixed64 {
    a.dot(b)
}

/// The right-handed cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_cross_unit(
    a: Vec3<Fixed64>,
    b: Vec3<FixedUnit>,
) -> Vec3<Fixed64> {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_length(a: Vec3<Fixed64>) -> Fixed64 {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_length_squared(a: Vec3<Fixed64>) -> Fixed64 {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_length_squared_wide(a: Vec3<Fixed64>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_distance(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Fixed64 {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_lerp(
    a: Vec3<Fixed64>,
    b: Vec3<Fixed64>,
    t: Fixed64,
) -> Vec3<Fixed64> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed64_normalize(
    a: Vec3<Fixed64>,
    out: *mut Vec3<Fixed64>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_project_onto(
    a: Vec3<Fixed64>,
    normal: Vec3<Fixed64>,
) -> Vec3<Fixed64> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_slide_along(
    a: Vec3<Fixed64>,
    normal: Vec3<Fixed64>,
) -> Vec3<Fixed64> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_reflect(
    a: Vec3<Fixed64>,
    normal: Vec3<Fixed64>,
) -> Vec3<Fixed64> {
    a.reflect(normal)
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_project_onto_unit(
    a: Vec3<Fixed64>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed64> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_slide_along_unit(
    a: Vec3<Fixed64>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed64> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_reflect_unit(
    a: Vec3<Fixed64>,
    normal: Vec3<FixedUnit>,
) -> Vec3<Fixed64> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_clamp_length(a: Vec3<Fixed64>, limit: Fixed64) -> Vec3<Fixed64> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed64_angle_between(a: Vec3<Fixed64>, b: Vec3<Fixed64>) -> Angle {
    a.angle_between(b)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_add(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_sub(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a - b
}

/// `-a`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_neg(a: Vec3<FixedFine>) -> Vec3<FixedFine> {
    -a
}

/// Each component times `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_mul(a: Vec3<FixedFine>, k: FixedFine) -> Vec3<FixedFine> {
    a * k
}

/// Each component over `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_div(a: Vec3<FixedFine>, k: FixedFine) -> Vec3<FixedFine> {
    a / k
}

/// The dot product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_dot(a: Vec3<FixedFine>, b: Vec3<FixedFine>) -> FixedFine {
    a.dot(b)
}

/// The right-handed cross product, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_cross(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a.cross(b)
}

/// The dot product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_dot_unit(
    a: Vec3<FixedFine>,
    b: Vec3<FixedUnit>,
) -> FixedFine {
    a.dot(b)
}

/// The right-handed cross product with a direction.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_cross_unit(
    a: Vec3<FixedFine>,
    b: Vec3<FixedUnit>,
) -> Vec3<FixedFine> {
    a.cross(b)
}

/// The length, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_length(a: Vec3<FixedFine>) -> FixedFine {
    a.length()
}

/// The length squared, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_length_squared(a: Vec3<FixedFine>) -> FixedFine {
    a.length_squared()
}

/// The length squared, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_length_squared_wide(a: Vec3<FixedFine>) -> WideSquare {
    a.length_squared_wide()
}

/// The distance between two points, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_distance(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
) -> FixedFine {
    a.distance(b)
}

/// `a + (b - a) * t`, rounded once to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_lerp(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
    t: FixedFine,
) -> Vec3<FixedFine> {
    a.lerp(b, t)
}

/// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_vec3_fixed_fine_normalize(
    a: Vec3<FixedFine>,
    out: *mut Vec3<FixedFine>,
) -> Status {
    give(out, || a.normalize().ok_or(Error::ZeroVector))
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_project_onto(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_slide_along(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_reflect(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedFine>,
) -> Vec3<FixedFine> {
    a.reflect(normal)
}

/// The part of `a` along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_project_onto_unit(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedFine> {
    a.project_onto(normal)
}

/// What is left of `a` without its part along the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_slide_along_unit(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedFine> {
    a.slide_along(normal)
}

/// The mirror image of `a` in a surface with the unit vector `normal`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_reflect_unit(
    a: Vec3<FixedFine>,
    normal: Vec3<FixedUnit>,
) -> Vec3<FixedFine> {
    a.reflect(normal)
}

/// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_clamp_length(
    a: Vec3<FixedFine>,
    limit: FixedFine,
) -> Vec3<FixedFine> {
    a.clamp_length(limit)
}

/// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_vec3_fixed_fine_angle_between(
    a: Vec3<FixedFine>,
    b: Vec3<FixedFine>,
) -> Angle {
    a.angle_between(b)
}
