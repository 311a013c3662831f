//! Element-wise arithmetic.

use super::{Mask, Number32, Source, Target};
use crate::math::basic::{self, Signed};
use crate::math::mul::{self, Factor};
use crate::math::vector::Products;
use crate::math::{SCALE, div};
use crate::{Error, Fixed32, FixedUnit};

/// `out = a + b`.
pub fn add<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, b], mask, SLIGHT, |tier| [basic::add(a, b, tier)])
}

/// `out = a - b`.
pub fn sub<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, b], mask, SLIGHT, |tier| [basic::sub(a, b, tier)])
}

/// `out = a * b`.
pub fn mul<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    b: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, b], mask, MEDIUM, usual: true, |tier| [mul::mul(a, b, tier)])
}

/// `out = a * unit`.
pub fn mul_unit<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    unit: impl Into<Source<'a, FixedUnit>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, unit], mask, LIGHT, |tier| [mul::mul_unit(a, unit, tier)])
}

/// `out = a / b`.
pub fn div<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    // A kernel for each scale, so that the quick tier's constants fold.
    if T::ONE_RAW == SCALE.into() {
        elementwise!([out] <- [a, b], mask, MEDIUM, |tier| [div::div(a, b, SCALE, tier)])
    } else {
        elementwise!([out] <- [a, b], mask, MEDIUM, |tier| [div::div(a, b, FixedUnit::SCALE, tier)])
    }
}

/// `out = a % b`.
pub fn rem<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, b], mask, MEDIUM, |tier| [div::rem(a, b, tier)])
}

/// `out = a * k`.
pub fn scale<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    k: Fixed32,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let k = Factor::new(k.0);
    elementwise!([out] <- [a], {k: Factor}, mask, LIGHT, usual: k.is_proper_fraction(), |tier| [
        k.times(Signed::of(a), tier).value()
    ])
}

/// `out += a * k`.
pub fn add_scaled<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    k: Fixed32,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let k = Factor::new(k.0);
    elementwise!([out] <- [out, a], {k: Factor}, mask, LIGHT, in_place: true, usual: k.is_proper_fraction(), |tier| [
        basic::add_small(out, k.times(Signed::of(a), tier).value(), tier)
    ])
}

/// `out = -a`.
pub fn neg<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, LIGHT, |tier| [basic::neg(a, tier)])
}

/// `out = a.abs()`.
pub fn abs<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, LIGHT, |tier| [basic::abs(a, tier)])
}

/// `out = a.signum()`.
pub fn signum<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, LIGHT, |_| [basic::signum(a)])
}

/// `out = a.floor()`.
pub fn floor<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [basic::to_whole(a, [SCALE - 1, 0], tier)])
}

/// `out = a.ceil()`.
pub fn ceil<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [basic::to_whole(a, [0, SCALE - 1], tier)])
}

/// `out = a.round()`.
pub fn round<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [basic::to_whole(a, [SCALE / 2; 2], tier)])
}

/// `out = a.lerp(b, t)`.
pub fn lerp<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    b: impl Into<Source<'a, Fixed32>>,
    t: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a, b, t], mask, HEAVY, |tier| [
        Products::of(a, L::splat(SCALE)).plus(b, t).minus(a, t).div_scale_nearest(tier)
    ])
}

/// `out = a.convert()`.
pub fn to_unit<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [mul::to_unit(a, tier)])
}

/// `out = a.convert()`.
pub fn from_unit<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, FixedUnit>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, LIGHT, |_| [mul::from_unit(a)])
}
