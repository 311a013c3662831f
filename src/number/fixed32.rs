use super::FixedUnit;
use crate::lanes::Scalar;
use crate::math::cut::Uncut;
use crate::math::tier::on_one_lane;
use crate::math::{self, UNIT_BITS, exp_log, root, trig};
use crate::rounding::shift_nearest;
use crate::saturation::Outcome;

/// Four decimals in an `i32`: 1.0 is 10000, so one unit is 0.1 mm and the range is +-214,748 m.
///
/// `*` and `/` round toward zero. A result that does not fit saturates and counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct Fixed32(pub(crate) i32);

fixed_point!(Fixed32, i32, i64, math::SCALE, FixedUnit);
rounds_toward_zero!(Fixed32);

impl Fixed32 {
    /// The square root, rounded down. That of a negative is 0, counted.
    #[inline]
    pub fn sqrt(self) -> Self {
        Self(on_one_lane(|tier| root::sqrt(Scalar(self.0), tier)).counted())
    }

    /// `1 / sqrt(self)`, rounded down. 0 gives `MAX` and a negative gives 0, both counted.
    #[inline]
    pub fn rsqrt(self) -> Self {
        Self(on_one_lane(|tier| root::rsqrt(Scalar(self.0), tier)).counted())
    }

    /// The sine and cosine of radians, each within 0.75 unit for every input.
    #[inline]
    pub fn sin_cos(self) -> (FixedUnit, FixedUnit) {
        let [sin, cos] = trig::of_radians(Scalar(self.0), &mut Uncut);
        (FixedUnit(sin.0), FixedUnit(cos.0))
    }

    /// The sine of radians, within 0.75 unit.
    #[inline]
    pub fn sin(self) -> FixedUnit {
        self.sin_cos().0
    }

    /// The cosine of radians, within 0.75 unit.
    #[inline]
    pub fn cos(self) -> FixedUnit {
        self.sin_cos().1
    }

    /// `e^self`, within 1 unit or 2^-28 of the result.
    #[inline]
    pub fn exp(self) -> Self {
        Self(on_one_lane(|tier| exp_log::exp(Scalar(self.0), tier)).counted())
    }

    /// The natural logarithm, within 1 unit. That of 0 or less is `MIN`, counted.
    #[inline]
    pub fn log(self) -> Self {
        Self(on_one_lane(|tier| exp_log::log(Scalar(self.0), tier)).counted())
    }

    /// `self * unit` toward minus infinity. Unlike `*`, it is not mirror-symmetric.
    #[inline]
    pub fn mul_unit_floor(self, unit: FixedUnit) -> Self {
        Self::fit((self.times_unit(unit) >> UNIT_BITS).into()).counted()
    }

    /// `self * unit` to nearest, ties away from zero.
    #[inline]
    pub fn mul_unit_nearest(self, unit: FixedUnit) -> Self {
        Self::fit(shift_nearest(self.times_unit(unit).into(), UNIT_BITS)).counted()
    }

    checked_forms! {
        checked_mul_unit = unit_product(unit: FixedUnit), "`self * unit`";
    }

    #[inline(always)]
    const fn times_unit(self, unit: FixedUnit) -> i64 {
        self.0 as i64 * unit.0 as i64
    }

    #[inline(always)]
    const fn unit_product(self, unit: FixedUnit) -> Outcome<Self> {
        Self::fit((self.times_unit(unit) / (1 << UNIT_BITS)) as i128)
    }
}

operator!(Fixed32, Mul::mul, MulAssign::mul_assign, |a, unit: FixedUnit| a
    .unit_product(unit)
    .counted());
commuted_product!(FixedUnit, Fixed32);
