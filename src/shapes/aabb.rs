use super::exact::{Int, Ints, Narrow, offset, size, unmoved};
use super::ray::time;
use super::segment::square_to_line;
use super::sphere::within;
use super::{Capsule, Hit, Point, Ray, Sphere};
use crate::number::Raw;
use crate::{Fixed32, FixedUnit, Vec3};
use core::array::from_fn;

/// A box whose edges lie along the axes. For one that is turned, take the query into its frame with a
/// [`Transform`](crate::Transform).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Aabb {
    /// The least of each coordinate.
    pub min: Vec3<Fixed32>,
    /// The greatest. If any is below the least, the box is empty.
    pub max: Vec3<Fixed32>,
}

impl Aabb {
    /// Where the ray first meets it. On an edge, the normal is along the first of x, y and z that fits.
    #[inline]
    pub fn raycast(self, ray: Ray) -> Option<Hit> {
        let heading = ray.heading()?;
        let [x, y, z] = self.slabs(ray.origin, heading);
        // It must enter each slab before it leaves any other. The products are below 2^63.
        let in_time = |a: Slab<i64>, b: Slab<i64>| {
            a.near * b.speed <= b.far * a.speed && b.near * a.speed <= a.far * b.speed
        };
        let ahead = x.far | y.far | z.far >= 0;
        if !(ahead && in_time(x, y) && in_time(y, z) && in_time(z, x)) || self.is_empty() {
            return None;
        }
        let (mut last, mut axis) = (Slab { near: -1, far: 0, speed: 0 }, 0);
        for (i, slab) in [x, y, z].into_iter().enumerate() {
            if slab.near * last.speed > last.near * slab.speed {
                (last, axis) = (slab, i);
            }
        }
        if last.near < 0 {
            return ray.head_on(0);
        }
        let facing = |i: usize| if i == axis { -heading.0[i].signum() as i32 } else { 0 };
        let normal = Vec3::from_array(from_fn(|i| FixedUnit(facing(i) * FixedUnit::SCALE)));
        ray.hit(time(last.near.wide(), last.speed.wide()), normal)
    }

    /// Exact.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        if self.is_empty() { unmoved(point, true) } else { self.clamp(point) }
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_box(self, other: Self) -> bool {
        !Self { min: each(self.min, other.min, Ord::max), max: each(self.max, other.max, Ord::min) }
            .is_empty()
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_sphere(self, Sphere { center, radius }: Sphere) -> bool {
        within(offset(center, self.clamp(center)), radius.raw())
            && radius.raw() >= 0
            && !self.is_empty()
    }

    /// Whether they share a point.
    #[inline]
    pub fn overlaps_capsule(self, capsule: Capsule) -> bool {
        let (edge, radius) = (offset(capsule.a, capsule.b), capsule.radius.raw());
        let slabs = self.slabs(capsule.a, edge);
        let apart = |slab: &Slab<i64>| slab.near - slab.speed > radius || slab.far < -radius;
        if slabs.iter().any(apart) || radius < 0 || self.is_empty() {
            return false;
        }
        let corners = [offset(capsule.a, self.min), offset(capsule.a, self.max), edge];
        exactly!(size(corners, radius) <= 30, passes_within(slabs, radius))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let Ints([x, y, z]) = offset(self.min, self.max);
        x | y | z < 0
    }

    #[inline(always)]
    fn clamp(self, point: Point) -> Point {
        each(each(point, self.min, Ord::max), self.max, Ord::min)
    }

    #[inline(always)]
    fn slabs(self, from: Point, heading: Ints<i64>) -> [Slab<i64>; 3] {
        let faces = offset(from, self.min).zip(offset(from, self.max), |min, max| (min, max));
        let slabs = faces.zip(heading, |(min, max), speed| {
            let (near, far) = if speed < 0 { (-max, -min) } else { (min, max) };
            Slab { near, far, speed: speed.abs() }
        });
        slabs.0
    }
}

#[inline(always)]
fn each(a: Point, b: Point, pick: impl Fn(Fixed32, Fixed32) -> Fixed32) -> Point {
    Vec3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
}

/// The gaps to a box's two faces on one axis, seen from a point that moves. The axis is mirrored so
/// that the speed is not negative.
#[derive(Clone, Copy)]
struct Slab<N> {
    near: N,
    far: N,
    speed: N,
}

/// Whether the point comes within `reach` of the box between the times 0 and 1.
#[inline(always)]
fn passes_within<N: Narrow>(slabs: [Slab<i64>; 3], reach: i64) -> bool {
    let slabs = Ints(slabs).map(|Slab { near, far, speed }| Slab::<N> {
        near: near.into(),
        far: far.into(),
        speed: speed.into(),
    });
    let (heading, zero, one) = (slabs.map(|slab| slab.speed), N::ZERO, N::from(1));
    // From the box to the point at the time `part / whole`, times `whole`.
    let outside = |part: N, whole: N| {
        slabs.map(|slab| {
            let at = slab.speed * part;
            at - at.max(slab.near * whole).min(slab.far * whole)
        })
    };
    // The distance falls and then rises, so its slope tells on which side of a time the least is.
    let slope = |part: N, whole: N| outside(part, whole).wide_dot(heading).cmp(&Int::ZERO);
    let (from, edge) = if slope(zero, one).is_ge() {
        (outside(zero, one), Ints([zero; 3]))
    } else if slope(one, one).is_le() {
        (outside(one, one), Ints([zero; 3]))
    } else {
        // Only the faces that the point is outside of at that time count.
        let faces = slabs.map(|Slab { near, far, speed }| match speed {
            _ if speed == zero => (zero.max(near).min(far), zero),
            _ if near > zero && (near >= speed || slope(near, speed).is_gt()) => (near, speed),
            _ if far < speed && (far <= zero || slope(far, speed).is_lt()) => (far, speed),
            _ => (zero, zero),
        });
        (faces.map(|face| face.0), faces.map(|face| face.1))
    };
    square_to_line(from, edge).is_within(reach)
}
