use super::{Fixed32, Fixed64, FixedFine, FixedUnit, Number, Raw, fine, to_lanes};
use crate::lanes::Scalar;
use crate::math::basic::Signed;
use crate::math::cut::Uncut;
use crate::math::precise::{TAU_Q61, TurnsPerUnit};
use crate::math::{UNIT_BITS, atan, mul, trig};
use crate::rounding::{div_nearest, mul_high, shift_nearest, signed};
use crate::saturation::{Outcome, narrow_to_i64};
use core::ops::{Mul, Neg};

/// A direction in a `u32`: a turn is 2^32, so sums wrap exactly and a heading never drifts.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct Angle(pub(crate) u32);

/// A rate of turning in an `i64`: 2^32 is one turn a second. Times a time step, it is that
/// tick's angle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct Spin(pub(crate) i64);

#[inline(always)]
pub(crate) const fn turns_per_unit<T: Raw>() -> TurnsPerUnit {
    const { TurnsPerUnit::new(T::ONE_RAW) }
}

/// `x` clamped to ±1, on one lane.
#[inline(always)]
fn clamped<T: Raw>(x: T) -> Scalar {
    Scalar(x.raw().clamp(-T::ONE_RAW, T::ONE_RAW) as i32)
}

#[inline(always)]
pub(super) fn arc_sine<T: Raw>(x: T) -> Signed<Scalar> {
    atan::asin(clamped(x), T::ONE_RAW as i32, &mut Uncut)
}

#[inline(always)]
pub(super) fn arc_cosine<T: Raw>(x: T) -> Signed<Scalar> {
    atan::acos(clamped(x), T::ONE_RAW as i32, &mut Uncut)
}

impl Angle {
    /// 0°.
    pub const ZERO: Self = Self::from_bits(0);
    /// 90°.
    pub const QUARTER_TURN: Self = Self::from_bits(1 << 30);
    /// 180°.
    pub const HALF_TURN: Self = Self::from_bits(1 << 31);

    /// The angle with this raw value.
    #[inline]
    pub const fn from_bits(raw: u32) -> Self {
        Self(raw)
    }

    /// The raw value.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// Whole degrees, to nearest. Multiples of 45 are exact.
    #[inline]
    pub const fn from_degrees(degrees: i32) -> Self {
        Self(div_nearest((degrees as i128) << 32, 360) as u32)
    }

    /// `numerator / denominator` turns to nearest, unless the denominator is zero.
    #[inline]
    pub const fn from_turn_ratio(numerator: i64, denominator: i64) -> Option<Self> {
        if denominator == 0 {
            None
        } else {
            Some(Self(div_nearest((numerator as i128) << 32, denominator) as u32))
        }
    }

    /// [`Self::from_turn_ratio`], but a zero denominator gives 0, counted.
    #[inline]
    pub fn saturating_from_turn_ratio(numerator: i64, denominator: i64) -> Self {
        Self::from_turn_ratio(numerator, denominator)
            .unwrap_or_else(|| Outcome::stand_in(Self::ZERO).counted())
    }

    /// Radians of any size, to nearest.
    #[inline]
    pub fn from_radians<T: Number>(radians: T) -> Self {
        Self::from_scaled_radians(radians.raw(), turns_per_unit::<T>())
    }

    #[inline(always)]
    pub(crate) fn from_scaled_radians(raw: i64, turns: TurnsPerUnit) -> Self {
        let magnitude = turns.phase(raw.unsigned_abs()).wrapping_add(1 << 95) >> 96;
        Self(signed(magnitude, raw < 0) as u32)
    }

    /// Radians above -π and up to π, to nearest.
    #[inline]
    pub fn to_radians<T: Number>(self) -> T {
        if T::IS_FINE {
            return T::saturating(fine::radians(Self::ZERO.shortest_to(self)));
        }
        let tau_q45 = i128::from(TAU_Q61 >> 16) * i128::from(T::ONE_RAW);
        T::saturating(shift_nearest(i128::from(Self::ZERO.shortest_to(self)) * tau_q45, 45 + 32))
    }

    /// Degrees from 0 to 360, to nearest.
    #[inline]
    pub fn to_degrees<T: Number>(self) -> T {
        T::nearest(i128::from(self.0) * 360 * i128::from(T::ONE_RAW), 1 << 32)
    }

    /// Degrees from -180 to 180, to nearest. Half a turn is 180.
    #[inline]
    pub fn to_signed_degrees<T: Number>(self) -> T {
        T::nearest(i128::from(Self::ZERO.shortest_to(self)) * 360 * i128::from(T::ONE_RAW), 1 << 32)
    }

    /// Read as above -180° and up to 180°, and multiplied as a [`Spin`] is.
    #[inline]
    pub fn scaled<T>(self, k: T) -> Self
    where
        Spin: Mul<T, Output = Spin>,
    {
        Self((Spin(Self::ZERO.shortest_to(self)) * k).0 as u32)
    }

    /// Blends the shortest way round.
    #[inline]
    pub fn lerp<T>(self, to: Self, t: T) -> Self
    where
        Spin: Mul<T, Output = Spin>,
    {
        self + (to - self).scaled(t)
    }

    /// Itself if it is on the arc from `low` up to `high`, else the nearer end, or `low` on a tie.
    #[inline]
    pub fn clamp(self, low: Self, high: Self) -> Self {
        if (self - low).0 <= (high - low).0 {
            self
        } else if (self - high).0 < (low - self).0 {
            high
        } else {
            low
        }
    }

    /// The shortest signed way to `target`, in raw units. Half a turn is positive.
    #[inline]
    pub const fn shortest_to(self, target: Self) -> i64 {
        -(self.0.wrapping_sub(target.0) as i32 as i64)
    }

    /// Turns the shortest way to `target` by at most `max_turn`, and stops on it.
    #[inline]
    pub fn turn_toward(self, target: Self, max_turn: Self) -> Self {
        let limit = i64::from(max_turn.0);
        self + Self(self.shortest_to(target).max(-limit).min(limit) as u32)
    }

    /// The sine and cosine: within 0.75 unit as [`FixedUnit`] and 0.55 as any other type, and exact
    /// at the four quarters.
    #[inline]
    pub fn sin_cos<T: Number>(self) -> (T, T) {
        if T::IS_FINE {
            return fine::sin_cos(u64::from(self.0) << 32).map(T::saturating).into();
        }
        let binary = T::ONE_RAW.count_ones() == 1;
        let bits = if binary { T::ONE_RAW.trailing_zeros() } else { UNIT_BITS };
        let [sin, cos] = trig::sin_cos(Scalar(self.0 as i32), bits, &mut Uncut)
            .map(|lane| T::saturating(if binary { lane } else { mul::from_unit(lane) }.0.into()));
        (sin, cos)
    }

    /// The sine, as [`Self::sin_cos`] gives it.
    #[inline]
    pub fn sin<T: Number>(self) -> T {
        self.sin_cos().0
    }

    /// The cosine, as [`Self::sin_cos`] gives it.
    #[inline]
    pub fn cos<T: Number>(self) -> T {
        self.sin_cos().1
    }

    /// The arc sine, within 2^-24 turn. Clamps its input to ±1 without counting.
    #[inline]
    pub fn asin(sin: FixedUnit) -> Self {
        Self::from_signed(arc_sine(sin))
    }

    /// The arc cosine, within 2^-24 turn. Clamps its input to ±1 without counting.
    #[inline]
    pub fn acos(cos: FixedUnit) -> Self {
        Self::from_signed(arc_cosine(cos))
    }

    /// The direction of the point `(x, y)`: within 2^-24 turn, and exact on axes and diagonals.
    /// That of the origin is 0.
    #[inline]
    pub fn atan2<T: Number>(y: T, x: T) -> Self {
        Self::of_point(y.raw(), x.raw())
    }

    #[inline(always)]
    pub(crate) fn of_point(y: i64, x: i64) -> Self {
        let [y, x] = to_lanes([y, x]);
        Self::from_signed(atan::atan2(y, x, &mut Uncut))
    }

    #[inline(always)]
    fn from_signed(angle: Signed<Scalar>) -> Self {
        Self(angle.value().0 as u32)
    }
}

operator!(Angle, Add::add, AddAssign::add_assign, |a, b: Self| Self(a.0.wrapping_add(b.0)));
operator!(Angle, Sub::sub, SubAssign::sub_assign, |a, b: Self| Self(a.0.wrapping_sub(b.0)));
operator!(Angle, Mul::mul, MulAssign::mul_assign, |a, n: i64| Self(a.0.wrapping_mul(n as u32)));
commuted_product!(i64, Angle);

impl Neg for Angle {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Spin {
    /// The rate with this raw value.
    #[inline]
    pub const fn from_bits(raw: i64) -> Self {
        Self(raw)
    }

    /// The raw value.
    #[inline]
    pub const fn to_bits(self) -> i64 {
        self.0
    }

    /// Degrees a second, to nearest.
    #[inline]
    pub fn from_degrees<T: Number>(per_second: T) -> Self {
        Self::fit(div_nearest(i128::from(per_second.raw()) << 32, 360 * T::ONE_RAW))
    }

    /// Radians a second, within 1 unit.
    #[inline]
    pub fn from_radians<T: Number>(per_second: T) -> Self {
        let [high, low, _] = turns_per_unit::<T>().0;
        let magnitude = per_second.raw().unsigned_abs();
        let turns_q64 =
            u128::from(magnitude) * u128::from(high) + u128::from(mul_high(magnitude, low));
        Self::fit(shift_nearest(signed(turns_q64, per_second.raw() < 0), 32))
    }

    fn fit(raw: i128) -> Self {
        Self(narrow_to_i64(raw))
    }
}

// A 64-bit number with the same raw value does the saturating arithmetic.
operator!(Spin, Add::add, AddAssign::add_assign, |a, b: Self| Self(
    (Fixed64(a.0) + Fixed64(b.0)).0
));
operator!(Spin, Sub::sub, SubAssign::sub_assign, |a, b: Self| Self(
    (Fixed64(a.0) - Fixed64(b.0)).0
));
operator!(Spin, Mul::mul, MulAssign::mul_assign, |a, n: i64| Self((Fixed64(a.0) * n).0));
operator!(Spin, Div::div, DivAssign::div_assign, |a, n: i64| Self((Fixed64(a.0) / n).0));
commuted_product!(i64, Spin);

/// A factor becomes the nearest `$wide` first.
macro_rules! spin_factors {
    ($($factor:ty => $wide:ident),*) => {$(
        operator!(Spin, Mul::mul, MulAssign::mul_assign, |a, k: $factor| Self(($wide(a.0) * k.convert::<$wide>()).0));
        commuted_product!($factor, Spin);
    )*};
}

spin_factors!(Fixed32 => Fixed64, FixedUnit => Fixed64, Fixed64 => Fixed64, FixedFine => FixedFine);

impl Neg for Spin {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(0) - self
    }
}
