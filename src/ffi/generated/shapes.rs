// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
/// of range is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_plane_raycast(ray: Ray, shape: Plane, max_distance: Fixed32) -> Raycast {
    shape.raycast_within(ray, max_distance).into()
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_plane_closest_point(shape: Plane, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
/// of range is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_sphere_raycast(ray: Ray, shape: Sphere, max_distance: Fixed32) -> Raycast {
    shape.raycast_within(ray, max_distance).into()
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_sphere_closest_point(shape: Sphere, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_sphere_overlaps_sphere(a: Sphere, b: Sphere) -> bool {
    a.overlaps_sphere(b)
}

/// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
/// of range is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_box_raycast(ray: Ray, shape: Aabb, max_distance: Fixed32) -> Raycast {
    shape.raycast_within(ray, max_distance).into()
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_box_closest_point(shape: Aabb, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_box_overlaps_sphere(a: Aabb, b: Sphere) -> bool {
    a.overlaps_sphere(b)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_box_overlaps_capsule(a: Aabb, b: Capsule) -> bool {
    a.overlaps_capsule(b)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_box_overlaps_box(a: Aabb, b: Aabb) -> bool {
    a.overlaps_box(b)
}

/// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
/// of range is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_triangle_raycast(
    ray: Ray,
    shape: Triangle,
    max_distance: Fixed32,
) -> Raycast {
    shape.raycast_within(ray, max_distance).into()
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_triangle_closest_point(
    shape: Triangle,
    point: Vec3<Fixed32>,
) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
/// of range is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_capsule_raycast(ray: Ray, shape: Capsule, max_distance: Fixed32) -> Raycast {
    shape.raycast_within(ray, max_distance).into()
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_capsule_closest_point(shape: Capsule, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_capsule_overlaps_sphere(a: Capsule, b: Sphere) -> bool {
    a.overlaps_sphere(b)
}

/// Whether they share a point, exactly.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_capsule_overlaps_capsule(a: Capsule, b: Capsule) -> bool {
    a.overlaps_capsule(b)
}

/// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_segment_closest_point(shape: Segment, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
    shape.closest_point(point)
}

/// The least distance between them, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_segment_distance(a: Segment, b: Segment) -> Fixed32 {
    a.distance(b)
}

/// The shortest segment from a point of `a` to a point of `b`, each to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_segment_closest_points(a: Segment, b: Segment) -> Segment {
    a.closest_points(b)
}
