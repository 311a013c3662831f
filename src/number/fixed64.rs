use super::{Angle, FixedUnit, Raw, functions};
use crate::math::FIXED64_BITS;
use crate::saturation::Outcome;

/// Q47.16 in an `i64`, for physics that squares things: 1.0 is 65536, the range is +-1.4e14, and
/// squares fit up to +-1.2e7.
///
/// `*` and `/` round to nearest, ties away from zero. A result that does not fit saturates and
/// counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct Fixed64(pub(crate) i64);

fixed_point!(Fixed64, i64, i128, 1 << FIXED64_BITS, Fixed64);
wide_sqrt!(Fixed64);

impl Fixed64 {
    /// The sine and cosine of radians, each within 0.55 unit for every input.
    #[inline]
    pub fn sin_cos(self) -> (Self, Self) {
        Angle::from_radians(self).sin_cos()
    }

    /// The sine of radians, within 0.55 unit.
    #[inline]
    pub fn sin(self) -> Self {
        self.sin_cos().0
    }

    /// The cosine of radians, within 0.55 unit.
    #[inline]
    pub fn cos(self) -> Self {
        self.sin_cos().1
    }

    /// `e^self`, within 1 unit or 2^-28 of the result.
    #[inline]
    pub fn exp(self) -> Self {
        functions::exp(self)
    }

    /// The natural logarithm, within 1 unit. That of 0 or less is `MIN`, counted.
    #[inline]
    pub fn log(self) -> Self {
        functions::log(self)
    }

    #[inline(always)]
    const fn product(self, other: Self) -> Outcome<Self> {
        self.product_nearest(other)
    }

    #[inline(always)]
    const fn quotient(self, other: Self) -> Outcome<Self> {
        self.quotient_nearest(other)
    }

    /// The raw value `numerator / denominator`, rounded as `/` rounds.
    #[inline(always)]
    pub(super) const fn divide(numerator: i128, denominator: i64) -> Outcome<Self> {
        Self::ratio(numerator, denominator)
    }
}

operator!(Fixed64, Mul::mul, MulAssign::mul_assign, |a, unit: FixedUnit| {
    Self::nearest(i128::from(a.0) * i128::from(unit.0), FixedUnit::ONE_RAW)
});
commuted_product!(FixedUnit, Fixed64);
