use crate::math::UNIT_BITS;
use crate::saturation::Outcome;

/// A value from -1 to 1, such as a sine or part of a direction, in an `i32`: 1.0 is 2^20. It has
/// headroom up to +-2048.
///
/// `*` and `/` round toward zero. A result that does not fit saturates and counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct FixedUnit(pub(crate) i32);

fixed_point!(FixedUnit, i32, i64, 1 << UNIT_BITS, FixedUnit);
rounds_toward_zero!(FixedUnit);
wide_sqrt!(FixedUnit);
