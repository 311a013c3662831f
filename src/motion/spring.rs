//! A critically damped spring.
//!
//! With `lag` half the smooth time and `u` the step over that, the exact step from a gap `d` and a
//! velocity `v` is
//!
//! ```text
//! d += v·e^-u·dt - d·(1 - e^-u)·(1 - r)        where r = u / (e^u - 1)
//! v -= (v + v·r + d·r / lag)·(1 - e^-u)
//! ```
//!
//! Small changes go by their rate, and each rate is a unit a second more than that,
//! so that rounding cannot stall it short of the target.

use super::dither::Dither;
use crate::saturation::Outcome;
use crate::{Angle, Fixed32, FixedUnit, Number, Step, Vec2, Vec3};

/// A value that follows a target smoothly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Damped<V> {
    /// Where it is.
    pub value: V,
    /// Its change a second. Start it at zero.
    pub velocity: V,
}

/// An angle that follows a target smoothly, the shortest way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct DampedAngle {
    /// Where it points.
    pub value: Angle,
    /// In degrees a second. Start it at zero.
    pub velocity: Fixed32,
}

const fn whole(n: i32) -> Fixed32 {
    Fixed32(n * Fixed32::SCALE)
}

/// `1 / n`, to nearest.
const fn part(n: i32) -> FixedUnit {
    FixedUnit((FixedUnit::SCALE + n / 2) / n)
}

fn unit_along(x: Fixed32) -> Fixed32 {
    Fixed32(x.0.signum())
}

/// It never counts.
fn magnitude(x: Fixed32) -> Fixed32 {
    Fixed32(x.0.saturating_abs())
}

/// The factors of one step.
#[derive(Clone, Copy)]
struct Spring {
    dither: Dither,
    lag: Fixed32,
    /// `r`, or zero if it arrives at once.
    ratio: FixedUnit,
    /// `(1 - e^-u) / u`.
    pace: FixedUnit,
    /// `e^-u`.
    kept: FixedUnit,
    /// `1 - e^-u`.
    lost: FixedUnit,
    /// The part of the gap that closes from rest, if that is large.
    closed: FixedUnit,
    /// If not, that part each second.
    closing: FixedUnit,
}

impl Spring {
    /// At 0 Hz there is none, counted.
    #[inline]
    fn new(smooth_time: Fixed32, dt: Step) -> Option<Self> {
        if dt.hz() == 0 {
            return Outcome::stand_in(None).counted();
        }
        let dither = Dither::new(dt);
        let (one, seconds) = (FixedUnit::ONE, dither.seconds);
        let half = smooth_time * part(2);
        let lag = half.clamp(Fixed32::EPSILON, whole(2000));
        let (fine_lag, shortest) = (lag.convert::<FixedUnit>(), seconds * part(16));
        let u = (seconds / fine_lag.max(shortest)).min(one * 16);
        // The series of (e^u - 1) / u, whose last two terms are tuned to stand for the rest.
        let series = one + u * (part(2) + u * (part(6) + u * (part(40) + u * part(50))));
        let at_once = half <= Fixed32::ZERO || fine_lag <= shortest;
        let ratio = one / series;
        let pace = one / (ratio + u);
        let (ratio, lost) =
            if at_once { (FixedUnit::ZERO, FixedUnit::ZERO) } else { (ratio, u * pace) };
        let pace = if at_once { FixedUnit::ZERO } else { pace };
        let closed = lost * (one - ratio);
        let (closed, closing) = if closed < part(16) {
            (FixedUnit::ZERO, closed / seconds)
        } else {
            (closed, FixedUnit::ZERO)
        };
        Some(Self { dither, lag, ratio, pace, kept: ratio * pace, lost, closed, closing })
    }

    #[inline]
    fn advance(self, value: Fixed32, velocity: Fixed32, target: Fixed32) -> [Fixed32; 2] {
        let gap = value - target;
        let pull = velocity
            + velocity.mul_unit_nearest(self.ratio)
            + gap.mul_unit_nearest(self.ratio) / self.lag;
        // A large change loses nothing as it is, and its rate might not fit.
        let change = pull * self.lost;
        let (change, pull) = if magnitude(change) < Fixed32(1000) {
            (Fixed32::ZERO, pull)
        } else {
            (change, Fixed32::ZERO)
        };
        let slowed =
            velocity - change - self.dither.of(pull * self.pace / self.lag + unit_along(pull));
        let drift = velocity.mul_unit_nearest(self.kept) - gap.mul_unit_nearest(self.closing);
        let moved =
            value - gap.mul_unit_nearest(self.closed) + self.dither.of(drift - unit_along(gap));
        // It rests where it meets the target too slowly to get more than two units past it.
        let left = moved - target;
        let meets = gap.min(left) <= Fixed32::ZERO && gap.max(left) >= Fixed32::ZERO;
        let coasting = magnitude(slowed).min(whole(100)) * self.lag.min(whole(2));
        let rests = meets && magnitude(left) <= Fixed32(2) && coasting <= Fixed32(4);
        if rests || self.ratio == FixedUnit::ZERO {
            [target, Fixed32::ZERO]
        } else {
            [moved, slowed]
        }
    }
}

impl Damped<Fixed32> {
    /// One step after a target, which it trails by `smooth_time` seconds while that moves, and comes
    /// to rest on exactly. With a time of zero or less it arrives at once. At 0 Hz it stays, counted.
    #[inline]
    pub fn toward(self, target: Fixed32, smooth_time: Fixed32, dt: Step) -> Self {
        let Some(spring) = Spring::new(smooth_time, dt) else { return self };
        let [value, velocity] = spring.advance(self.value, self.velocity, target);
        Self { value, velocity }
    }
}

macro_rules! vectors {
    ($name:ident, $($axis:ident),*) => {
        impl Damped<$name<Fixed32>> {
            /// One step of each component, as for a number.
            #[inline]
            pub fn toward(mut self, target: $name<Fixed32>, smooth_time: Fixed32, dt: Step) -> Self {
                let Some(spring) = Spring::new(smooth_time, dt) else { return self };
                $([self.value.$axis, self.velocity.$axis] = spring.advance(self.value.$axis, self.velocity.$axis, target.$axis);)*
                self
            }
        }
    };
}

vectors!(Vec2, x, y);
vectors!(Vec3, x, y, z);

impl DampedAngle {
    /// One step, as for a number.
    #[inline]
    pub fn toward(self, target: Angle, smooth_time: Fixed32, dt: Step) -> Self {
        // A unit of degrees is 1193.05 of an angle, and 2^20 over that is 878.9.
        let gap = Fixed32((self.value - target).0 as i32).mul_unit_nearest(FixedUnit(879));
        let left =
            Damped { value: gap, velocity: self.velocity }.toward(Fixed32::ZERO, smooth_time, dt);
        let turned = self.value + Angle(left.value.0.wrapping_sub(gap.0) as u32) * 1193;
        let arrives = left.value == Fixed32::ZERO && dt.hz() != 0;
        Self { value: if arrives { target } else { turned }, velocity: left.velocity }
    }
}
