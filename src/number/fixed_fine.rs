use super::fine::BITS;
use super::{Fixed32, FixedUnit, Number, Raw};
use crate::math::root::isqrt;
use crate::rounding::div_floor;
use crate::saturation::Outcome;

/// Q31.32 in an `i64`, for where four decimals are too few: one unit is 2.3e-10, and the range is
/// +-2.1e9.
///
/// `*` and `/` round to nearest, ties away from zero. A result that does not fit saturates and
/// counts.
///
/// ```
/// use tnx_fixed::{Fixed32, FixedFine, Number, fixed32};
///
/// let inverse_mass = 1 / FixedFine::from(fixed32!(12000));
/// assert_eq!((inverse_mass * 18_000).convert::<Fixed32>(), fixed32!(1.5));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct FixedFine(pub(crate) i64);

wide_fixed_point!(FixedFine, BITS);

impl FixedFine {
    /// `1 / sqrt(self)`, rounded down. 0 gives `MAX` and a negative gives 0, both counted.
    #[inline]
    pub fn rsqrt(self) -> Self {
        match self.0 {
            ..0 => Outcome::stand_in(Self::ZERO).counted(),
            0 => Self::saturating(i128::MAX),
            raw => Self(isqrt(div_floor(1 << (3 * BITS), raw as u64)) as i64),
        }
    }
}

/// To nearest, which converts back unchanged.
impl From<Fixed32> for FixedFine {
    #[inline]
    fn from(number: Fixed32) -> Self {
        number.convert()
    }
}

/// Exactly.
impl From<FixedUnit> for FixedFine {
    #[inline]
    fn from(unit: FixedUnit) -> Self {
        unit.convert()
    }
}
