//! Rotations from directions, as angles, and toward each other.
//!
//! A quaternion of any length stands for its rotation here. One that is all zeros has none: it acts
//! as the identity, counted.

use super::components::sum_of_squares;
use super::direction::{leading, length, shortened, square, unit_along};
use super::quat::{FINE_BITS, about, hamilton, unit_length};
use crate::math::root::isqrt;
use crate::number::to_lanes;
use crate::rounding::signed;
use crate::saturation::Outcome;
use crate::{Angle, Fixed32, FixedUnit, Number, PerTick, Quat, Spin, Vec3};

/// Exact, but for a `Fixed64` vector beyond 32 bits, which keeps 31.
#[inline(always)]
fn narrowed<T: Number>(v: Vec3<T>) -> [i64; 3] {
    to_lanes(v.to_array().map(T::raw)).map(|lane| lane.0.into())
}

/// That of any 32-bit vectors fits.
#[inline(always)]
fn cross([x, y, z]: [i64; 3], [u, v, w]: [i64; 3]) -> [i64; 3] {
    [y * w - z * v, z * u - x * w, x * v - y * u]
}

/// A quaternion's axis, of any length, and its angle up to half a turn.
#[inline(always)]
fn short_way(q @ [x, y, z, w]: [i64; 4]) -> (Vec3<Fixed32>, Angle) {
    // Scaled apart from `w`, so that a slight turn keeps a precise axis.
    let axis = leading([x, y, z]).unwrap_or_default();
    let axis = axis.map(|part| Fixed32(if w < 0 { -part } else { part } as i32));
    let [x, y, z, w] = leading(q).unwrap_or_default();
    (Vec3::from_array(axis), Angle::of_point(length([x, y, z]), w.abs()) * 2)
}

impl Quat {
    /// The shortest rotation that turns the direction of `from` to that of `to`, within 0.51 unit.
    ///
    /// Between opposites it is half a turn about the axis nearest to +Y, or about +X if they lie
    /// along Y. A zero vector gives the identity, counted.
    pub fn from_to<A: Number, B: Number>(from: Vec3<A>, to: Vec3<B>) -> Self {
        let (from @ [x, y, z], to) = (narrowed(from), narrowed(to));
        let axis = cross(from, to);
        let dot: i128 = (0..3).map(|i| i128::from(from[i] * to[i])).sum();
        if axis == [0; 3] {
            return Self::toward(match dot {
                1.. => [0, 0, 0, 1],
                0 => [0; 4],
                _ if x == 0 && z == 0 => [1, 0, 0, 0],
                _ => shortened([(-x * y).into(), square([x, z]).into(), (-z * y).into(), 0]),
            });
        }
        // Scale the product of the lengths to 64 bits. `sum` is that times 1 + |cos|, over 2^15.
        let lengths = u128::from(square(from)) * u128::from(square(to));
        let spare = lengths.leading_zeros() / 2;
        let sum =
            isqrt(lengths << (2 * spare) >> 30) + ((dot.unsigned_abs() as u64) << spare >> 15);
        let sizes = axis.map(|component| component.unsigned_abs() << spare);
        // The tangent of half the angle is sin / (1 + cos), and also (1 - cos) / sin. Take the one
        // that does not cancel.
        Self::toward(if dot >= 0 {
            let part = |i: usize| (sizes[i] >> 15) as i64 * axis[i].signum();
            [part(0), part(1), part(2), sum as i64]
        } else {
            let part = |i: usize| signed(u128::from(sizes[i]) * u128::from(sum), axis[i] < 0);
            shortened([part(0), part(1), part(2), (sum_of_squares(sizes) >> 15) as i128])
        })
    }

    /// Turns +Z to `forward`, and +Y as near to `up` as that allows, within 0.53 unit.
    ///
    /// If `up` is parallel to `forward`, or zero, it is [`Self::from_to`] from +Z. A zero `forward`
    /// gives the identity, counted.
    pub fn look_rotation<A: Number, B: Number>(forward: Vec3<A>, up: Vec3<B>) -> Self {
        let ahead = narrowed(forward);
        let (Some(x), Some(z)) = (leading(cross(narrowed(up), ahead)), leading(ahead)) else {
            return Self::from_to(Vec3::new(Fixed32::ZERO, Fixed32::ZERO, Fixed32::ONE), forward);
        };
        // Giving the three axes one length needs no division.
        let (x_length, z_length) = (length(x), length(z));
        let axes = [x.map(|part| part * z_length), cross(z, x), z.map(|part| part * x_length)];
        Self::from_axes(axes, x_length * z_length)
    }

    /// The angles that [`Self::from_euler`] takes, each within 2^-23 turn, with `y` within ±90°.
    ///
    /// At ±90° the other two turn about the same axis. So within 0.0003° of that, `y` is exactly
    /// ±90°, `z` is 0, and `x` holds the whole turn. A quaternion with a component beyond ±512
    /// is first cut to 29 bits.
    pub fn to_euler(self) -> Vec3<Angle> {
        let [x, y, z, w] = leading(self.or_identity().raw()).unwrap_or_default();
        // As complex numbers, these have the angles (x + z) / 2 and (x - z) / 2. The first vanishes
        // where y is 90°, and the second at -90°.
        let (sum, difference) = ([w - y, x + z], [w + y, x - z]);
        let [sum_square, difference_square] = [sum, difference].map(|[re, im]| re * re + im * im);
        let add =
            |[a, b]: [i64; 2], [c, d]: [i64; 2]| Angle::of_point(a * d + b * c, a * c - b * d);
        if sum_square <= difference_square >> 38 {
            return Vec3::new(add(difference, difference), Angle::QUARTER_TURN, Angle::ZERO);
        } else if difference_square <= sum_square >> 38 {
            return Vec3::new(add(sum, sum), -Angle::QUARTER_TURN, Angle::ZERO);
        }
        let cos = isqrt((sum_square as u128 * difference_square as u128) >> 26) as i64;
        let middle = Angle::of_point((w * y - x * z) / (1 << 12), cos);
        Vec3::new(add(sum, difference), middle, add(sum, [difference[0], -difference[1]]))
    }

    /// The unit axis within 1.01 units, and the angle from 0 to half a turn within 2^-23 turn. The
    /// identity's axis is +X.
    pub fn to_axis_angle(self) -> (Vec3<FixedUnit>, Angle) {
        let (axis, angle) = short_way(self.or_identity().raw());
        let x_axis = Vec3::new(FixedUnit::ONE, FixedUnit::ZERO, FixedUnit::ZERO);
        (axis.normalize().unwrap_or(x_axis), angle)
    }

    /// The angle of the shortest turn to `other`: from 0 to half a turn, within 2^-23 turn.
    pub fn angle_between(self, other: Self) -> Angle {
        self.or_identity().way_to(other.or_identity()).1
    }

    /// Turns the shortest way to `target` by `max_turn`, within 0.52 unit, or gives `target` itself
    /// if [`Self::angle_between`] is no more than that. A unit is 0.0001°, so give a rate to
    /// [`Self::turn_toward_step`] instead.
    pub fn turn_toward(self, target: Self, max_turn: Angle) -> Self {
        let (from, target) = (self.or_identity(), target.or_identity());
        let (axis, angle) = from.way_to(target);
        if angle.to_bits() <= max_turn.to_bits() {
            return target;
        }
        match unit_length(narrowed(axis).map(i128::from), FINE_BITS) {
            Some(axis) if max_turn != Angle::ZERO => {
                let turn = about(axis, u64::from(max_turn.to_bits()) << 31);
                Self::toward(shortened(hamilton(turn, from.raw())))
            }
            _ => from,
        }
    }

    /// [`Self::turn_toward`] by one tick of a rate, which moves as [`Self::turn_step`] does. It ends on
    /// `target` itself at any rate from 0.001° a second. Each tick's rounding lets it stray from an
    /// even turn, by up to about 0.01°. At a negative rate or 0 Hz it stays, counted.
    pub fn turn_toward_step(self, target: Self, max_turn: PerTick<Spin>) -> Self {
        /// Two units of a component. A slower turn moves in whole units, and could circle the target.
        const LAST_STEP: i64 = 2608;
        let max_turn = max_turn.as_one_tick();
        let rate = max_turn.rate.to_bits();
        let limit = match max_turn.dt.share() {
            Ok(share) if rate > 0 => share.of_wide(rate),
            share => {
                return Outcome { value: self, saturated: rate < 0 || share.is_err() }.counted();
            }
        };
        let (from, target) = (self.or_identity(), target.or_identity());
        let (axis, angle) = from.way_to(target);
        if i128::from(i64::from(angle.to_bits()) - LAST_STEP) <= limit {
            return target;
        }
        from.turn_step(axis, max_turn)
    }

    /// The unit quaternion along `direction`. Zero gives the identity, counted.
    #[inline(always)]
    pub(super) fn toward(direction: [i64; 4]) -> Self {
        match unit_along(direction) {
            Some(unit) => Self::from_array(unit),
            None => Outcome::stand_in(Self::IDENTITY).counted(),
        }
    }

    #[inline(always)]
    fn or_identity(self) -> Self {
        if self.raw() == [0; 4] { Outcome::stand_in(Self::IDENTITY).counted() } else { self }
    }

    /// The turn about the world's axes that leads to `other`.
    #[inline(always)]
    fn way_to(self, other: Self) -> (Vec3<Fixed32>, Angle) {
        let [x, y, z, w] = self.raw();
        short_way(shortened(hamilton(other.raw(), [-x, -y, -z, w])))
    }
}
