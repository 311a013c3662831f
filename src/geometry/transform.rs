use crate::math::quaternion::MATRIX_BITS;
use crate::number::Raw;
use crate::rounding::shift_nearest;
use crate::{Fixed32, Number, Quat, Vec3};
use core::ops::{Mul, MulAssign};

/// A rotation and then a move: from a body's own frame to that of its parent, or the world.
///
/// Each point is within 0.501 unit plus 2^-28 of its length of what the rotation's matrix gives, as
/// for [`Quat::rotate`]. Only a result that does not fit saturates, never a step on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Transform {
    /// Where the body's origin is.
    pub position: Vec3<Fixed32>,
    /// How it is turned.
    pub rotation: Quat,
}

/// `position + rows·v`.
#[inline(always)]
fn placed(position: Vec3<Fixed32>, [x, y, z]: [[i32; 3]; 3], v: [i64; 3]) -> Vec3<Fixed32> {
    let component = |start: Fixed32, row: [i32; 3]| {
        let term = |i: usize| i128::from(v[i] * i64::from(row[i]));
        let turned = shift_nearest(term(0) + term(1) + term(2), MATRIX_BITS);
        Fixed32::saturating(i128::from(start.raw()) + turned)
    };
    Vec3::new(component(position.x, x), component(position.y, y), component(position.z, z))
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self {
        position: Vec3::new(Fixed32::ZERO, Fixed32::ZERO, Fixed32::ZERO),
        rotation: Quat::IDENTITY,
    };

    /// From the body's frame to its parent's.
    #[inline(always)]
    pub fn transform_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        placed(self.position, self.rotation.matrix().counted(), point.to_array().map(Fixed32::raw))
    }

    /// Likewise for a direction, a velocity or any other vector that only turns.
    #[inline]
    pub fn transform_direction<T: Number>(self, direction: Vec3<T>) -> Vec3<T> {
        self.rotation.rotate(direction)
    }

    /// From the parent's frame to the body's.
    #[inline]
    pub fn inverse_transform_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        let (point, position) = (point.to_array(), self.position.to_array());
        let gap = [0, 1, 2].map(|i| point[i].raw() - position[i].raw());
        placed(Vec3::default(), self.rotation.conjugate().matrix().counted(), gap)
    }

    /// Likewise for a vector that only turns.
    #[inline]
    pub fn inverse_transform_direction<T: Number>(self, direction: Vec3<T>) -> Vec3<T> {
        self.rotation.conjugate().rotate(direction)
    }

    /// The transform that undoes this one.
    #[inline]
    pub fn inverse(self) -> Self {
        let rotation = self.rotation.conjugate();
        let back = self.position.to_array().map(|component| -component.raw());
        Self { position: placed(Vec3::default(), rotation.matrix().counted(), back), rotation }
    }
}

/// `parent * child` applies `child` and then `parent`.
impl Mul for Transform {
    type Output = Self;
    #[inline]
    fn mul(self, child: Self) -> Self {
        Self {
            position: self.transform_point(child.position),
            rotation: self.rotation * child.rotation,
        }
    }
}

impl MulAssign for Transform {
    #[inline]
    fn mul_assign(&mut self, child: Self) {
        *self = *self * child;
    }
}
