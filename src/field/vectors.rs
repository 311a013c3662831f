//! Kernels on planar vectors: one array for each component.

use super::{Mask, Source, Target, kernels};
use crate::{Error, Fixed32, FixedUnit, Quat};

/// `out = a.dot(b)`.
pub fn dot<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Dot {}, [out] <- [ax, ay, az, bx, by, bz], mask)
}

/// `out = a.cross(b)`.
pub fn cross<'a>(
    [x, y, z]: [impl Into<Target<'a, Fixed32>>; 3],
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Cross {}, [x, y, z] <- [ax, ay, az, bx, by, bz], mask)
}

/// `out = v.length()`.
pub fn length<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [x, y, z]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Length {}, [out] <- [x, y, z], mask)
}

/// `out = a.distance(b)`.
pub fn distance<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    [ax, ay, az]: [impl Into<Source<'a, Fixed32>>; 3],
    [bx, by, bz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Distance {}, [out] <- [ax, ay, az, bx, by, bz], mask)
}

/// `out = v.normalize().unwrap_or_default()`: the zero vector stays zero and does not count.
pub fn normalize<'a>(
    [x, y, z]: [impl Into<Target<'a, FixedUnit>>; 3],
    [vx, vy, vz]: [impl Into<Source<'a, Fixed32>>; 3],
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Normalize {}, [x, y, z] <- [vx, vy, vz], mask)
}

/// `out = rotation.rotate(v)`.
pub fn rotate<'a>(
    [x, y, z]: [impl Into<Target<'a, Fixed32>>; 3],
    [vx, vy, vz]: [impl Into<Source<'a, Fixed32>>; 3],
    rotation: Quat,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let matrix = rotation.matrix();
    elementwise!(kernels::Rotate { matrix }, [x, y, z] <- [vx, vy, vz], mask)
}
