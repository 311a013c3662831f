use super::exact::{Int, Ints, Narrow, moved, offset, raw, size};
use super::ray::{direction_of, time};
use super::segment::foot;
use super::{Hit, Ray};
use crate::{Fixed32, Vec3};

/// A flat triangle with its edges. The order of the corners changes no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Triangle {
    /// The first corner.
    pub a: Vec3<Fixed32>,
    /// The second.
    pub b: Vec3<Fixed32>,
    /// The third.
    pub c: Vec3<Fixed32>,
}

impl Triangle {
    /// From either side. No ray slips between triangles that share an edge or a corner. A ray parallel
    /// to the triangle misses, and so does any ray if it has no area.
    #[inline]
    pub fn raycast(self, ray: Ray) -> Option<Hit> {
        let [ab, ac, start] = self.seen_from_a(ray.origin);
        // The time's numerator is then below 2^(3·30.8 + 28).
        exactly!(size([ab, ac, start, ray.heading()?], 0) <= 30, raycast(self, ray))
    }

    /// To nearest.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        let offsets = self.seen_from_a(point);
        // The way to the face is a product of five lengths.
        moved(point, exactly!(size(offsets, 0) <= 24, way_to(offsets)))
    }

    #[inline(always)]
    fn seen_from_a(self, point: Vec3<Fixed32>) -> [Ints<i64>; 3] {
        [offset(self.a, self.b), offset(self.a, self.c), offset(self.a, point)]
    }
}

#[inline(always)]
fn raycast<N: Narrow>(triangle: Triangle, ray: Ray) -> Option<Hit> {
    let [ab, ac, start] = triangle.seen_from_a(ray.origin);
    let (ab, ac, start) = (ab.to::<N>(), ac.to::<N>(), start.to::<N>());
    let (heading, zero) = (raw(ray.direction).to::<N>(), Int::ZERO);
    // Cramer's rule gives the weights of `b` and `c`, and the time, each times `whole`.
    let across = heading.cross(ac);
    let whole = ab.wide_dot(across);
    let (from_behind, whole) = (whole < zero, whole.magnitude());
    let of_b = start.wide_dot(across).negated_if(from_behind);
    if of_b < zero || of_b > whole || whole == zero {
        return None;
    }
    let swept = start.cross(ab);
    let of_c = heading.wide_dot(swept).negated_if(from_behind);
    let gap = ac.wide_dot(swept).negated_if(from_behind);
    if of_c < zero || of_b + of_c > whole || gap < zero {
        return None;
    }
    let normal = ab.cross(ac).map(|component| component.negated_if(from_behind));
    ray.hit(time(gap, whole), direction_of(normal.shortened()))
}

/// From the point to the nearest corner, edge or face.
#[inline(always)]
fn way_to<N: Narrow>([ab, ac, ap]: [Ints<i64>; 3]) -> Ints<i128> {
    let (bp, cp, zero) = (ap - ab, ap - ac, N::ZERO);
    // How far the point lies from a corner, along `ab` and along `ac`.
    let along = |from: Ints<i64>| (from.to::<N>().dot(ab.to()), from.to::<N>().dot(ac.to()));
    let ((a_ab, a_ac), (b_ab, b_ac), (c_ab, c_ac)) = (along(ap), along(bp), along(cp));
    if a_ab <= zero && a_ac <= zero {
        return -ap.wide();
    } else if b_ab >= zero && b_ac <= b_ab {
        return -bp.wide();
    } else if c_ac >= zero && c_ab <= c_ac {
        return -cp.wide();
    }
    // Between an edge's ends, and not on its inner side. Without area, one edge always passes.
    let (from, edge) = if a_ab > zero && b_ab < zero && a_ab.times(b_ac) <= b_ab.times(a_ac) {
        (ap, ab)
    } else if a_ac > zero && c_ac < zero && c_ab.times(a_ac) <= a_ab.times(c_ac) {
        (ap, ac)
    } else if b_ac > b_ab && c_ab > c_ac && b_ab.times(c_ac) <= c_ab.times(b_ac) {
        (bp, ac - ab)
    } else {
        let normal = ab.to::<N>().cross(ac.to());
        return (normal.wide() * -normal.wide_dot(ap.to())).over_nearest(normal.wide_dot(normal));
    };
    foot::<N>(from, edge, 0)
}
