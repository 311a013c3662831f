use super::components::sum_of_squares;
use crate::lanes::{LaneMask, Scalar};
use crate::math::precise::{TurnsPerUnit, sin_cos, sinc_cos};
use crate::math::quaternion;
use crate::math::quaternion::MATRIX_BITS;
use crate::math::root::isqrt;
use crate::math::step::Share;
use crate::math::{SCALE, UNIT_BITS};
use crate::number::{Raw, product, sum_over};
use crate::rounding::{div_floor, div_nearest, shift_nearest, signed};
use crate::saturation::{Outcome, narrow_to_i64};
use crate::{Angle, Fixed32, FixedUnit, Number, Step, Vec3};
use core::array::from_fn;
use core::ops::{Mul, MulAssign};

/// A rotation, as a unit quaternion in the order x, y, z, w.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Quat {
    /// The axis's first component, times the sine of half the angle.
    pub x: FixedUnit,
    /// Likewise its second.
    pub y: FixedUnit,
    /// Likewise its third.
    pub z: FixedUnit,
    /// The cosine of half the angle.
    pub w: FixedUnit,
}

/// Intermediate unit values are scaled by 2^40.
pub(super) const FINE_BITS: u32 = 40;

#[inline(always)]
pub(super) fn hamilton([ax, ay, az, aw]: [i64; 4], [bx, by, bz, bw]: [i64; 4]) -> [i128; 4] {
    let p = |a: i64, b: i64| i128::from(a) * i128::from(b);
    [
        p(aw, bx) + p(ax, bw) + p(ay, bz) - p(az, by),
        p(aw, by) - p(ax, bz) + p(ay, bw) + p(az, bx),
        p(aw, bz) + p(ax, by) - p(ay, bx) + p(az, bw),
        p(aw, bw) - p(ax, bx) - p(ay, by) - p(az, bz),
    ]
}

#[inline(always)]
fn square<const N: usize>(v: [i64; N]) -> u128 {
    sum_of_squares(v.map(i64::unsigned_abs))
}

/// `v` scaled to the length 2^`bits`, with an error of 2^-41 of that before rounding.
pub(super) fn unit_length<const N: usize>(v: [i128; N], bits: u32) -> Option<[i64; N]> {
    let top = v.iter().fold(0, |all, component| all | component.unsigned_abs()).checked_ilog2()?;
    let v = v.map(|component| {
        signed(component.unsigned_abs() << (127 - top) >> 85, component < 0) as i64
    });
    let length = isqrt(square(v)) as i64;
    Some(v.map(|component| div_nearest(i128::from(component) << bits, length) as i64))
}

/// The fine quaternion about a fine unit `axis`, from half its angle as a fraction of a turn in Q64.
pub(super) fn about(axis: [i64; 3], half_angle: u64) -> [i64; 4] {
    let (sin, cos) = sin_cos(half_angle);
    let [x, y, z] =
        axis.map(|component| shift_nearest(i128::from(component) * i128::from(sin), 62) as i64);
    [x, y, z, shift_nearest(cos.into(), 62 - FINE_BITS) as i64]
}

/// One tick's rotation minus the identity, times `hz`, as a fine quaternion. It is `None` at rest.
#[inline(always)]
fn turning_rate(velocity: [i64; 3], hz: u32) -> Option<[i64; 4]> {
    // Over this, a raw velocity is half the angle of a tick.
    let divisor = 2 * SCALE as u64 * u64::from(hz);
    let speeds = velocity.map(i64::unsigned_abs);
    if speeds == [0; 3] {
        return None;
    } else if speeds.iter().any(|&speed| speed > divisor / 4) {
        return fast_turning_rate(velocity, hz);
    }
    // Up to half a radian a tick about each axis, the series need only the angle's square: no root
    // and no axis.
    let per_unit = u64::MAX.checked_div(divisor)?;
    let (sinc, cos) = sinc_cos((sum_of_squares(speeds.map(|speed| speed * per_unit)) >> 64) as u64);
    let factor_q63 = i128::from(sinc / (2 * SCALE as u64));
    let [x, y, z] =
        velocity.map(|raw| shift_nearest(i128::from(raw) * factor_q63, 63 - FINE_BITS) as i64);
    let w = shift_nearest((i128::from(cos) - (1 << 63)) * i128::from(hz), 63 - FINE_BITS);
    Some([x, y, z, w as i64])
}

/// The same for any angle. No velocity needs this above 2^19 Hz, so the rate fits.
#[inline(never)]
fn fast_turning_rate(velocity: [i64; 3], hz: u32) -> Option<[i64; 4]> {
    const TURNS_Q64: u64 = TurnsPerUnit::new(SCALE as i64).0[0];
    let axis = unit_length(velocity.map(i128::from), FINE_BITS)?;
    let speed_q16 = isqrt(square(velocity) << 32);
    let half_angle = div_floor((u128::from(speed_q16) * u128::from(TURNS_Q64)) >> 17, hz.into());
    let [x, y, z, w] = about(axis, half_angle as u64);
    Some([x, y, z, w - (1 << FINE_BITS)].map(|component| component * i64::from(hz)))
}

/// Half of `angle`, taken the short way so that `w` is not negative.
fn half(angle: Angle) -> u64 {
    (Angle::ZERO.shortest_to(angle) << 31) as u64
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self =
        Self::from_array([FixedUnit::ZERO, FixedUnit::ZERO, FixedUnit::ZERO, FixedUnit::ONE]);

    /// The quaternion with these components, as they are.
    #[inline]
    pub const fn from_array([x, y, z, w]: [FixedUnit; 4]) -> Self {
        Self { x, y, z, w }
    }

    /// The components in the order x, y, z, w.
    #[inline]
    pub const fn to_array(self) -> [FixedUnit; 4] {
        [self.x, self.y, self.z, self.w]
    }

    /// Right-handed about `axis`, which may have any length. A zero axis gives the identity,
    /// counted.
    pub fn from_axis_angle<T: Number>(axis: Vec3<T>, angle: Angle) -> Self {
        match unit_length(axis.to_array().map(|component| component.raw().into()), FINE_BITS) {
            Some(axis) => Self::rounded(about(axis, half(angle)).map(i128::from), FINE_BITS),
            None => Outcome::stand_in(Self::IDENTITY).counted(),
        }
    }

    /// About the x axis, then the y axis, then the z axis, all fixed in the world.
    pub fn from_euler(x: Angle, y: Angle, z: Angle) -> Self {
        let one = 1 << FINE_BITS;
        let last_two = hamilton(about([0, 0, one], half(z)), about([0, one, 0], half(y)));
        let last_two = last_two.map(|component| shift_nearest(component, FINE_BITS) as i64);
        Self::rounded(hamilton(last_two, about([one, 0, 0], half(x))), 2 * FINE_BITS)
    }

    /// The opposite rotation.
    #[inline]
    pub fn conjugate(self) -> Self {
        Self { x: -self.x, y: -self.y, z: -self.z, w: self.w }
    }

    /// Scaled to unit length, or `None` if it is all zeros.
    pub fn normalize(self) -> Option<Self> {
        Self::along(self.raw().map(i128::from))
    }

    /// Rotates `v`. The quaternion's own resolution limits the result to about 4e-6 of its length.
    /// Components beyond ±1.25, which no rotation has, saturate and count once.
    #[inline]
    pub fn rotate<T: Number>(self, v: Vec3<T>) -> Vec3<T> {
        let v = v.to_array();
        let row_times_v = |row: [i32; 3]| {
            sum_over::<T, 3>(
                from_fn(|i| i128::from(v[i].raw()) * i128::from(row[i])),
                1 << MATRIX_BITS,
            )
        };
        let [x, y, z] = self.matrix().counted();
        Vec3::new(row_times_v(x), row_times_v(y), row_times_v(z))
    }

    /// Blends toward `to` the short way along a straight line, and normalizes.
    pub fn nlerp(self, to: Self, t: FixedUnit) -> Self {
        self.blend(self.nearer_sign_of(to), FixedUnit::ONE_RAW - t.raw(), t.raw())
    }

    /// Blends toward `to` the short way at a constant angular speed.
    pub fn slerp(self, to: Self, t: FixedUnit) -> Self {
        let near = self.nearer_sign_of(to);
        let angle = self.arc_to(near);
        if angle == 0 {
            return self.nlerp(to, t);
        }
        let weight = |part: i64| sin_cos((angle.wrapping_mul(part) << (32 - UNIT_BITS)) as u64).0;
        self.blend(near, weight(FixedUnit::ONE_RAW - t.raw()), weight(t.raw()))
    }

    /// Turns by one tick of an angular velocity, given in radians a second about the world's axes.
    /// Like any step, it loses nothing of a slow rate. At 0 Hz it stays as it is, counted.
    pub fn integrate(self, angular_velocity: Vec3<Fixed32>, dt: Step) -> Self {
        let (angular_velocity, dt) = (angular_velocity * i64::from(dt.ticks()), dt.as_one_tick());
        let Ok(share) = dt.share() else { return Outcome::stand_in(self).counted() };
        let Some(turning) = turning_rate(angular_velocity.to_array().map(Fixed32::raw), share.hz())
        else {
            return self;
        };
        self.changed(hamilton(turning, self.raw()), share)
    }

    /// The arc to another quaternion, in 2^-32 turns.
    pub(super) fn arc_to(self, other: [i64; 4]) -> i64 {
        // The chords to it and to its negation give the angle without the loss of an arc cosine.
        let from = self.raw();
        let chord =
            |sign: i64| isqrt(square::<4>(from_fn(|i| from[i] + sign * other[i])) << 30) as i64;
        2 * i64::from(Angle::of_point(chord(-1), chord(1)).to_bits())
    }

    /// A tick's change is often less than a unit, so this takes it as a share of its `rate`, which
    /// is in raw units a second with `FINE_BITS` fraction bits.
    #[inline(always)]
    pub(super) fn changed(self, rate: [i128; 4], share: Share) -> Self {
        let from = self.raw();
        let step = |i: usize| share.of_wide(narrow_to_i64(shift_nearest(rate[i], FINE_BITS)));
        Self::from_array(from_fn(|i| FixedUnit::saturating(i128::from(from[i]) + step(i))))
            .without_drift()
    }

    /// The rows of its matrix, scaled by 2^`MATRIX_BITS`. Components saturate at ±1.25.
    #[inline(always)]
    pub(crate) fn matrix(self) -> Outcome<[[i32; 3]; 3]> {
        let (rows, saturated) = quaternion::matrix(self.to_array().map(|unit| Scalar(unit.0)));
        Outcome { value: rows.map(|row| row.map(|entry| entry.0)), saturated: saturated.any() }
    }

    #[inline(always)]
    pub(super) fn raw(self) -> [i64; 4] {
        self.to_array().map(FixedUnit::raw)
    }

    #[inline(always)]
    fn rounded(scaled: [i128; 4], bits: u32) -> Self {
        // A loop, since the compiler leaves `map` out of line here.
        let mut components = [FixedUnit::ZERO; 4];
        for (component, scaled) in components.iter_mut().zip(scaled) {
            *component = FixedUnit::saturating(shift_nearest(scaled, bits - UNIT_BITS));
        }
        Self::from_array(components)
    }

    fn along(direction: [i128; 4]) -> Option<Self> {
        Some(Self::from_array(unit_length(direction, UNIT_BITS)?.map(|raw| FixedUnit(raw as i32))))
    }

    /// `other` or its negation, which is the same rotation: whichever is nearer.
    pub(super) fn nearer_sign_of(self, other: Self) -> [i64; 4] {
        let dot: i128 =
            self.to_array().into_iter().zip(other.to_array()).map(|(a, b)| product(a, b)).sum();
        other.raw().map(|component| if dot < 0 { -component } else { component })
    }

    /// A blend that comes to zero has no direction, and gives the identity, counted.
    fn blend(self, to: [i64; 4], own_weight: i64, to_weight: i64) -> Self {
        let from = self.raw();
        let sum = from_fn(|i| {
            i128::from(from[i]) * i128::from(own_weight) + i128::from(to[i]) * i128::from(to_weight)
        });
        Self::along(sum).unwrap_or_else(|| Outcome::stand_in(Self::IDENTITY).counted())
    }

    /// Normalizes a length that is between 2 and 1024 units from 1. Less is ordinary rounding, and
    /// more was never meant as a unit quaternion.
    #[inline(always)]
    fn without_drift(self) -> Self {
        // The sum wraps only if all four are `MIN`, and then to zero, which is far from 1 too.
        let square = self.raw().iter().fold(0u64, |sum, raw| sum.wrapping_add((raw * raw) as u64));
        let drift = square.abs_diff(1 << (2 * UNIT_BITS)) >> (UNIT_BITS + 1);
        if (2..1024).contains(&drift) { self.normalize().unwrap_or(self) } else { self }
    }
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// `a * b` rotates by `b` and then by `a`. Each component is rounded once, and a product that has
/// drifted 2 units from unit length is pulled back, so no chain of rotations needs normalizing.
impl Mul for Quat {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::rounded(hamilton(self.raw(), other.raw()), 2 * UNIT_BITS).without_drift()
    }
}

impl MulAssign for Quat {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
