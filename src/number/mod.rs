//! The number types.

#[macro_use]
mod arithmetic;

mod angle;
mod fine;
mod fixed32;
mod fixed64;
mod fixed_fine;
mod fixed_unit;
mod functions;
mod integer_operand;
mod per_tick;
mod step;
mod stepped;
pub(crate) mod text;

pub use angle::{Angle, Spin};
pub use fixed_fine::FixedFine;
pub use fixed_unit::FixedUnit;
pub use fixed32::Fixed32;
pub use fixed64::Fixed64;
pub use per_tick::PerTick;
pub use step::Step;
pub use stepped::Stepped;

use crate::lanes::Scalar;
use crate::rounding;
use core::ops::{Add, Div, Mul, Neg, Sub};
pub(crate) use functions::uncounted;
pub(crate) use sealed::Raw;

mod sealed {
    use crate::rounding::unscale;
    use crate::saturation::Outcome;

    /// What code that is shared between the types needs of each.
    pub trait Raw: Copy {
        /// The raw value of 1.0.
        const ONE_RAW: i64;
        /// Whether its fraction is too long for the algorithms on 32-bit lanes.
        const IS_FINE: bool = Self::ONE_RAW == 1 << super::fine::BITS;
        fn raw(self) -> i64;
        /// The number with this raw value, or the end of the range that it passes.
        fn outcome(raw: i128) -> Outcome<Self>;
        /// The raw value `numerator / denominator` to nearest, saturated and counted.
        fn from_raw_ratio(numerator: i128, denominator: i64) -> Self;
        /// `self / n`.
        fn over(self, n: i64) -> Self;
        /// Its `parse`.
        fn from_text(text: &[u8]) -> Result<Self, crate::Error>;

        #[inline(always)]
        fn saturating(raw: i128) -> Self {
            Self::outcome(raw).counted()
        }

        /// The number nearest to the raw value `scaled / scale`.
        #[inline(always)]
        fn nearest(scaled: i128, scale: i64) -> Self {
            Self::saturating(unscale(scaled, scale))
        }
    }
}

/// [`Fixed32`], [`FixedUnit`], [`Fixed64`] or [`FixedFine`].
pub trait Number:
    Raw
    + Default
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// The component type of a unit vector along a vector of this type.
    type Direction: Number;

    /// The same value in another type: to nearest, ties away from zero, saturated.
    #[inline]
    fn convert<To: Number>(self) -> To {
        To::nearest(i128::from(self.raw()) * i128::from(To::ONE_RAW), Self::ONE_RAW)
    }
}

#[inline(always)]
pub(crate) fn product(a: impl Raw, b: impl Raw) -> i128 {
    i128::from(a.raw()) * i128::from(b.raw())
}

/// The sum of up to three products over `scale`, to nearest. No factor is wider than `T`.
#[inline(always)]
pub(crate) fn sum_over<T: Raw, const N: usize>(products: [i128; N], scale: i64) -> T {
    // Three products stay below 3/4 of the range of twice that width, so a sum that wraps there
    // still does not fit. Only its sign is lost.
    let sum = products.iter().fold(0i128, |sum, &product| sum.wrapping_add(product));
    let outcome = T::outcome(if size_of::<T>() == 4 {
        rounding::unscale_narrow(sum as i64, scale).into()
    } else {
        rounding::unscale(sum, scale)
    });
    if !outcome.saturated {
        return outcome.value;
    }
    // Narrow products stay in 64 bits, or this rare path would widen the multiplies above.
    let quarter = |&product: &i128| {
        if size_of::<T>() == 4 { (product as i64 >> 2).into() } else { product >> 2 }
    };
    let negative = products.iter().map(quarter).sum::<i128>() < 0;
    T::saturating(if negative { i128::MIN } else { i128::MAX })
}

#[inline(always)]
pub(crate) fn lerp<T: Raw>(from: T, to: T, t: T) -> T {
    if size_of::<T>() == 4 {
        // The gap is below 2^32, so its product with `t` fits 64 bits too.
        let moved = (to.raw() - from.raw()) * t.raw();
        return sum_over([(from.raw() * T::ONE_RAW).into(), moved.into()], T::ONE_RAW);
    }
    sum_over(
        [i128::from(from.raw()) * i128::from(T::ONE_RAW), product(to, t), -product(from, t)],
        T::ONE_RAW,
    )
}

/// Scales components down together until each fits one lane. The largest keeps 31 bits, and none
/// loses its sign by becoming zero.
#[inline(always)]
pub(crate) fn to_lanes<const N: usize>(components: [i64; N]) -> [Scalar; N] {
    if components.iter().all(|&component| component == i64::from(component as i32)) {
        return components.map(|component| Scalar(component as i32));
    }
    let all = components.iter().fold(0, |all, component| all | component.unsigned_abs());
    let excess = 33 - all.leading_zeros();
    components.map(|component| {
        let magnitude = (component.unsigned_abs() >> excess).max((component != 0).into());
        Scalar(rounding::signed(magnitude.into(), component < 0) as i32)
    })
}
