use super::exact::{Int, Narrow, offset, raw, size};
use super::ray::{TIME_BITS, direction_of};
use super::root::Root;
use super::sphere::{approach, reach};
use super::{FINE_BITS, Hit, Ray, Segment, Sphere};
use crate::number::Raw;
use crate::{Fixed32, Vec3};

/// The points within `radius` of the segment from `a` to `b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Capsule {
    /// The centre of one round end.
    pub a: Vec3<Fixed32>,
    /// That of the other, which may be the same.
    pub b: Vec3<Fixed32>,
    /// With 0 it is a segment, and with less it is empty.
    pub radius: Fixed32,
}

impl Capsule {
    /// Where the ray first meets it.
    #[inline]
    pub fn raycast(self, ray: Ray) -> Option<Hit> {
        let (heading, radius) = (size([ray.heading()?], 0), self.radius.raw());
        if radius < 0 {
            return None;
        }
        // The largest values are squares of the volume that the three vectors span.
        let axis = size([self.axis().edge()], 0);
        let all = size([offset(self.a, ray.origin)], radius).max(axis);
        exactly!(all.max(heading) <= 30 && all + axis + heading <= 60, raycast(self, ray))
    }

    /// Within 0.51 unit.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        approach(point, self.axis().way_from(point, FINE_BITS).map(|way| way as i64), self.radius)
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_sphere(self, sphere: Sphere) -> bool {
        reach(self.radius, sphere.radius)
            .is_some_and(|reach| self.axis().reaches_point(sphere.center, reach))
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_capsule(self, other: Self) -> bool {
        reach(self.radius, other.radius)
            .is_some_and(|reach| self.axis().reaches(other.axis(), reach))
    }

    #[inline(always)]
    fn axis(self) -> Segment {
        Segment { a: self.a, b: self.b }
    }
}

#[inline(always)]
fn raycast<N: Narrow>(capsule: Capsule, ray: Ray) -> Option<Hit> {
    let (start, axis) = (offset(capsule.a, ray.origin).to::<N>(), capsule.axis().edge().to::<N>());
    let (heading, radius) = (raw(ray.direction).to::<N>(), capsule.radius.raw());
    // First the endless tube around the axis, which most rays miss.
    let across = heading.cross(axis);
    let (speed, volume) = (across.wide_dot(across), across.dot(start));
    let depth = speed * (radius * radius).into() - volume.times(volume);
    if depth < Int::ZERO {
        return None;
    }
    let (length, climb) = (axis.square(), axis.dot(heading));
    let from_inside =
        || capsule.axis().reaches_point(ray.origin, radius).then(|| ray.head_on(0))?;
    let through_end =
        |center| Sphere { center, radius: capsule.radius }.raycast(ray).or_else(from_inside);
    if speed == Int::ZERO {
        return through_end(if climb > N::ZERO { capsule.a } else { capsule.b });
    }
    // The ray's line enters the tube at the time `(closing - root) / speed`. It is then
    // `(middle·length - root·climb) / (speed·length)` of the way from `a` to `b`.
    let (height, receding) = (axis.dot(start), heading.dot(start));
    let closing = height.times(climb) - length.times(receding);
    let middle = height.times(heading.square()) - receding.times(climb);
    let root = Root::of_product(length.wide(), depth);
    if !root.times_is_at_most(climb.wide(), middle * length.wide()) {
        return through_end(capsule.a);
    } else if !root.times_is_at_most(-climb.wide(), (speed - middle) * length.wide()) {
        return through_end(capsule.b);
    } else if !root.times_is_at_most(1i64.into(), closing) {
        return from_inside();
    }
    let time = root.taken_from(closing, TIME_BITS, speed);
    if radius == 0 {
        return ray.head_on(time);
    }
    let reached = ray.seen_from(capsule.a, time).to::<N>();
    let outward = reached.map(|part| part.times(length)) - axis.wide() * reached.wide_dot(axis);
    ray.hit(time, direction_of(outward.shortened()))
}
