use super::exact::{Ints, Narrow, Wide, offset, raw, size};
use super::{Direction, FINE_BITS, Point};
use crate::geometry::unit_along;
use crate::math::UNIT_BITS;
use crate::number::Raw;
use crate::saturation::Outcome;
use crate::{Fixed32, FixedUnit, Vec3};

/// The points `origin + direction * distance`, for every distance from 0 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3<Fixed32>,
    /// Of unit length. With any other, distances are in multiples of it, and what is 1/256 unit in
    /// the bounds of a [`Hit`] grows with it. A zero direction hits nothing, counted.
    pub direction: Vec3<FixedUnit>,
}

/// Where a ray first meets a shape.
///
/// A ray that starts inside a solid, or leaves it from its surface, hits at distance 0, at its own
/// origin, with a normal opposite to its direction. A hit whose distance or point is out of range is
/// a miss, so a ray toward the horizon never saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Hit {
    /// Along the ray, to nearest.
    pub distance: Fixed32,
    /// Within 1/2 + 1/256 unit.
    pub point: Vec3<Fixed32>,
    /// Of unit length, on the side that the ray comes from, and within 0.51 unit. On a curved surface
    /// it is taken up to 1/256 unit of length early, which turns it by up to that over the radius.
    /// With a radius of zero it is opposite to the ray. A plane's normal, or the ray's direction, keeps
    /// its length if that is within 2 units of 1.
    pub normal: Vec3<FixedUnit>,
}

/// A *time* is a multiple of the raw direction, scaled by 2^`TIME_BITS` and rounded down. That makes
/// it a distance with `FINE_BITS` more bits.
pub const TIME_BITS: u32 = UNIT_BITS + FINE_BITS;

/// The time `gap / speed`, of which neither is negative.
#[inline(always)]
pub fn time<W: Wide>(gap: W, speed: W) -> i128 {
    (gap << TIME_BITS).over(speed)
}

/// The unit vector along `v`, or zero.
#[inline(always)]
pub fn direction_of(v: Ints<i64>) -> Direction {
    unit_along(v.0).map(Vec3::from_array).unwrap_or_default()
}

/// Likewise, but one whose length is within 2 units of 1 stays as it is.
#[inline(always)]
pub fn made_unit(v: Direction) -> Direction {
    let drift = raw(v).wide_dot(raw(v)) - (1 << (2 * UNIT_BITS));
    if drift.abs() < 4 << UNIT_BITS { v } else { direction_of(raw(v)) }
}

#[inline(always)]
fn reached<N: Narrow>(ray: Ray, time: i128) -> Option<(Fixed32, Point)> {
    let nearest = |fine: N, bits: u32| {
        (fine + ((1 << (bits - 1)) - i64::from(fine < N::ZERO)).into()) >> bits
    };
    let time = N::from_low(time);
    let way = (raw(ray.direction).to() * time).map(|fine| nearest(fine, TIME_BITS));
    let fitted = |raw: N| Fixed32::outcome(raw.low()).checked();
    let [x, y, z] = (raw(ray.origin).to() + way).0;
    Some((fitted(nearest(time, FINE_BITS))?, Vec3::new(fitted(x)?, fitted(y)?, fitted(z)?)))
}

impl Ray {
    /// The raw direction, unless it is zero, which counts.
    #[inline(always)]
    pub(super) fn heading(self) -> Option<Ints<i64>> {
        if self.direction == Direction::default() {
            Outcome::stand_in(()).counted();
            return None;
        }
        Some(raw(self.direction))
    }

    /// From `center` to the ray at this time, scaled by 2^`TIME_BITS`. The two must be less than 2^34
    /// apart then, so that whatever wraps on the way comes back.
    #[inline(always)]
    pub(super) fn seen_from(self, center: Point, time: i128) -> Ints<i64> {
        offset(center, self.origin).zip(raw(self.direction), |start, speed| {
            (start << TIME_BITS).wrapping_add(speed.wrapping_mul(time as i64))
        })
    }

    /// The time is below 2^95.
    #[inline(always)]
    pub(super) fn hit(self, time: i128, normal: Direction) -> Option<Hit> {
        let small = time >> 40 == 0 && size([raw(self.direction)], 0) <= 22;
        let (distance, point) = exactly!(small, reached(self, time))?;
        Some(Hit { distance, point, normal })
    }

    /// A hit where the surface gives no normal.
    pub(super) fn head_on(self, time: i128) -> Option<Hit> {
        self.hit(time, -made_unit(self.direction))
    }
}
