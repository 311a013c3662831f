use super::exact::{Int, Ints, Wide, moved, raw};
use super::{Direction, FINE_BITS};
use crate::math::UNIT_BITS;
use crate::number::Raw;
use crate::rounding::shift_nearest;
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
/// origin, with a normal opposite to its direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Hit {
    /// Along the ray, to nearest. One that does not fit saturates and counts.
    pub distance: Fixed32,
    /// Within 1/2 + 1/256 unit, whether the distance fits or not.
    pub point: Vec3<Fixed32>,
    /// Of unit length, on the side that the ray comes from, and within 1.01 units. On a curved
    /// surface it is taken up to 1/256 unit of length early, which turns it by up to that over the
    /// radius. With a radius of zero it is opposite to the ray.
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
pub fn direction_of<W: Wide>(v: Ints<W>) -> Direction {
    let Ints([x, y, z]) = v.map(W::magnitude);
    let excess = x.max(y).max(z).bits().saturating_sub(31);
    let leading = v.map(|component| {
        let magnitude = (component.magnitude() >> excess).low() as i64;
        Fixed32(magnitude.negated_if(component < W::ZERO) as i32)
    });
    Vec3::from_array(leading.0).normalize().unwrap_or_default()
}

impl Ray {
    /// The raw direction, unless it is zero, which counts.
    #[inline(always)]
    pub(super) fn heading(self) -> Option<Ints<i64>> {
        if self.direction == Direction::default() {
            return Outcome::stand_in(None).counted();
        }
        Some(raw(self.direction))
    }

    /// The way from the origin at a time below 2^95, scaled by 2^`TIME_BITS`.
    #[inline(always)]
    pub(super) fn travel(self, time: i128) -> Ints<i128> {
        raw(self.direction).wide() * time
    }

    #[inline(always)]
    pub(super) fn hit(self, time: i128, normal: Direction) -> Hit {
        let travel = self.travel(time).map(|way| shift_nearest(way, TIME_BITS));
        let distance = Fixed32::saturating(shift_nearest(time, FINE_BITS));
        Hit { distance, point: moved(self.origin, travel), normal }
    }

    /// A hit where the surface gives no normal.
    pub(super) fn head_on(self, time: i128) -> Hit {
        self.hit(time, -self.direction.normalize().unwrap_or_default())
    }
}
