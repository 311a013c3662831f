use super::exact::{Int, moved, offset, raw, unmoved};
use super::ray::{made_unit, time};
use super::{Hit, Ray};
use crate::saturation::Outcome;
use crate::{Fixed32, FixedUnit, Vec3};

/// A flat surface without end or thickness. It keeps a point, since its distance from the world's
/// origin might not fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Plane {
    /// Any point on it.
    pub point: Vec3<Fixed32>,
    /// Of any length but zero, with which a query counts, and finds no hit or gives back its point.
    pub normal: Vec3<FixedUnit>,
}

impl Plane {
    /// From either side. A ray parallel to the plane misses, even one that lies in it.
    #[inline]
    pub fn raycast(self, ray: Ray) -> Option<Hit> {
        let (heading, normal) = (ray.heading()?, raw(self.normal));
        let speed = normal.wide_dot(heading);
        if speed == 0 {
            Outcome { value: (), saturated: normal.0 == [0; 3] }.counted();
            return None;
        }
        let gap = normal.wide_dot(offset(ray.origin, self.point)).negated_if(speed < 0);
        if gap < 0 {
            return None;
        }
        let normal = made_unit(self.normal);
        ray.hit(time(gap, speed.abs()), if speed < 0 { normal } else { -normal })
    }

    /// To nearest. One beyond the range saturates and counts.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        let normal = raw(self.normal);
        if normal.0 == [0; 3] {
            return unmoved(point, true);
        }
        let gap = normal.wide_dot(offset(point, self.point));
        moved(point, (normal.wide() * gap).over_nearest(normal.wide_dot(normal)))
    }
}
