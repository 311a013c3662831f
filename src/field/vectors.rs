//! Kernels on planar vectors: one array for each component.

use super::{Mask, Source, Target};
use crate::geometry::MATRIX_BITS;
use crate::math::UNIT_BITS;
use crate::math::vector::{self, Products};
use crate::saturation::Outcome;
use crate::{Error, Fixed32, FixedUnit, Quat};

/// `out = a.dot(b)`.
pub fn dot<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [ax, ay, az, bx, by, bz], mask, HEAVY, |tier| [
        Products::dot([ax, ay, az], [bx, by, bz]).div_scale_nearest(tier)
    ])
}

/// `out = a.cross(b)`.
pub fn cross<'a>(
    [x, y, z]: [impl Into<Target<'a, Fixed32>>; 3],
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([x, y, z] <- [ax, ay, az, bx, by, bz], mask, HEAVY, |tier| [
        Products::of(ay, bz).minus(az, by).div_scale_nearest(tier),
        Products::of(az, bx).minus(ax, bz).div_scale_nearest(tier),
        Products::of(ax, by).minus(ay, bx).div_scale_nearest(tier),
    ])
}

/// `out = v.length()`.
pub fn length<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [x, y, z]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [x, y, z], mask, HEAVY, cut: true, |tier| [vector::length([x.abs(), y.abs(), z.abs()], tier)])
}

/// `out = a.distance(b)`.
pub fn distance<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [ax, ay, az, bx, by, bz], mask, HEAVY, cut: true, |tier| [
        vector::length([vector::gap(ax, bx), vector::gap(ay, by), vector::gap(az, bz)], tier)
    ])
}

/// `out = v.normalize().unwrap_or_default()`: the zero vector stays zero and does not count.
pub fn normalize<'a>(
    [x, y, z]: [impl Into<Target<'a, FixedUnit>>; 3],
    [vx, vy, vz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([x, y, z] <- [vx, vy, vz], mask, HEAVY, cut: true, |cut| vector::normalize([vx, vy, vz], UNIT_BITS, cut).0)
}

/// `out = rotation.rotate(v)`.
pub fn rotate<'a>(
    [x, y, z]: [impl Into<Target<'a, Fixed32>>; 3],
    [vx, vy, vz]: [impl Into<Source<'a, Fixed32>>; 3],
    rotation: Quat,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let matrix = rotation.matrix();
    elementwise!([x, y, z] <- [vx, vy, vz], {matrix: Outcome<[[i32; 3]; 3]>}, mask, HEAVY, |tier| {
        // A matrix that saturated counts once for each element, as in the scalar loop.
        tier.saturate(L::Mask::every(matrix.saturated), vx, vx);
        let mut rotated = [vx; 3];
        for (component, [a, b, c]) in rotated.iter_mut().zip(matrix.value) {
            let row = [L::splat(a), L::splat(b), L::splat(c)];
            *component = Products::dot([vx, vy, vz], row).shift_nearest(MATRIX_BITS, tier);
        }
        rotated
    })
}
