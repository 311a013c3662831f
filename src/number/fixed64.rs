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

wide_fixed_point!(Fixed64, FIXED64_BITS);
