//! Structs for the results that Rust gives as tuples, options and arrays.

#![allow(clippy::disallowed_types)]

use crate::shapes::Hit;
use crate::{Angle, FixedUnit, Vec3};

/// What a ray has found.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Raycast {
    /// Whether it hits.
    pub found: bool,
    /// Where, or else all zeros.
    pub hit: Hit,
}

impl From<Option<Hit>> for Raycast {
    #[inline(always)]
    fn from(hit: Option<Hit>) -> Self {
        Self { found: hit.is_some(), hit: hit.unwrap_or_default() }
    }
}

/// A rotation as a right-handed turn about an axis.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct AxisAngle {
    /// Of unit length.
    pub axis: Vec3<FixedUnit>,
    /// From 0 to half a turn.
    pub angle: Angle,
}

impl From<(Vec3<FixedUnit>, Angle)> for AxisAngle {
    #[inline(always)]
    fn from((axis, angle): (Vec3<FixedUnit>, Angle)) -> Self {
        Self { axis, angle }
    }
}

/// A 4x4 matrix of floats.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RenderMatrix {
    /// Column by column, so the translation is at 12, 13 and 14.
    pub entries: [f32; 16],
}

impl From<[[f32; 4]; 4]> for RenderMatrix {
    #[inline(always)]
    fn from(columns: [[f32; 4]; 4]) -> Self {
        Self { entries: core::array::from_fn(|i| columns[i / 4 % 4][i % 4]) }
    }
}
