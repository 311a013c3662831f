use super::exact::{Int, Ints, Narrow, moved, offset, raw, size, unmoved};
use super::ray::{TIME_BITS, direction_of};
use super::root::Root;
use super::{FINE_BITS, Hit, Point, Ray};
use crate::math::root::isqrt;
use crate::number::Raw;
use crate::{Fixed32, Vec3};

/// The points within `radius` of `center`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Sphere {
    /// Its middle.
    pub center: Vec3<Fixed32>,
    /// With 0 it is a point, and with less it is empty.
    pub radius: Fixed32,
}

impl Sphere {
    /// Where the ray first meets it.
    #[inline(always)]
    pub fn raycast(self, ray: Ray) -> Option<Hit> {
        let (heading, start) = (ray.heading()?, offset(self.center, ray.origin));
        if self.radius.raw() < 0 {
            return None;
        }
        exactly!(size([start, heading], 0) <= 30, raycast(self, ray))
    }

    /// Within 0.51 unit.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        approach(point, offset(point, self.center) * (1 << FINE_BITS), self.radius)
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_sphere(self, other: Self) -> bool {
        reach(self.radius, other.radius)
            .is_some_and(|reach| within(offset(self.center, other.center), reach))
    }
}

/// The sum of two radii, unless a shape is empty.
#[inline(always)]
pub fn reach(a: Fixed32, b: Fixed32) -> Option<i64> {
    (a.raw() | b.raw() >= 0).then_some(a.raw() + b.raw())
}

#[inline(always)]
pub fn within(gap: Ints<i64>, reach: i64) -> bool {
    gap.wide_dot(gap) <= reach.times(reach)
}

/// Moves `point` along `fine_gap`, which has `FINE_BITS`, until only `radius` of that is left.
#[inline(always)]
pub fn approach(point: Point, fine_gap: Ints<i64>, radius: Fixed32) -> Point {
    let fine_radius = radius.raw() << FINE_BITS;
    if fine_radius < 0 || within(fine_gap, fine_radius) {
        return unmoved(point, fine_radius < 0);
    }
    let length = isqrt(fine_gap.wide_dot(fine_gap) as u128) as i64;
    let way = fine_gap.wide() * (length - fine_radius).wide();
    moved(point, way.over_nearest((length << FINE_BITS).wide()))
}

#[inline(always)]
fn raycast<N: Narrow>(sphere: Sphere, ray: Ray) -> Option<Hit> {
    let (start, heading) = (offset(sphere.center, ray.origin), raw(ray.direction).to::<N>());
    // The ray is on the surface where `speed·t² - 2·closing·t + outside` is zero.
    let outside = start.to::<N>().square() - N::from(sphere.radius.raw().pow(2));
    let closing = -heading.dot(start.to());
    if outside < N::ZERO || closing < N::ZERO {
        return (outside <= N::ZERO).then(|| ray.head_on(0))?;
    }
    let speed = heading.square();
    let discriminant = closing.times(closing) - speed.times(outside);
    if discriminant < Int::ZERO {
        return None;
    }
    let root = Root::of_product(1i64.into(), discriminant);
    let time = root.taken_from(closing.wide(), TIME_BITS, speed.wide());
    if sphere.radius == Fixed32::ZERO {
        return ray.head_on(time);
    }
    ray.hit(time, direction_of(ray.seen_from(sphere.center, time)))
}
