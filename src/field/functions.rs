//! Roots, trigonometry, exponentials and logarithms.

use super::{Mask, Source, Target};
use crate::math::{SCALE, UNIT_BITS, atan, exp_log, root, trig};
use crate::{Angle, Error, Fixed32, FixedUnit};

/// `out = a.sqrt()`.
pub fn sqrt<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, |tier| [root::sqrt(a, tier)])
}

/// `out = a.rsqrt()`.
pub fn rsqrt<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, cut: true, |tier| [root::rsqrt(a, tier)])
}

/// `out = radians.sin()`.
pub fn sin<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [radians], mask, MEDIUM, cut: true, |cut| [trig::of_radians(radians, cut)[0]])
}

/// `out = radians.cos()`.
pub fn cos<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [radians], mask, MEDIUM, cut: true, |cut| [trig::of_radians(radians, cut)[1]])
}

/// `(sin, cos) = radians.sin_cos()`.
pub fn sin_cos<'a>(
    sin: impl Into<Target<'a, FixedUnit>>,
    cos: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([sin, cos] <- [radians], mask, MEDIUM, cut: true, |cut| trig::of_radians(radians, cut))
}

/// `out = angle.sin()`.
pub fn angle_sin<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [angle], mask, MEDIUM, cut: true, |cut| [trig::sin_cos(angle, UNIT_BITS, cut)[0]])
}

/// `out = angle.cos()`.
pub fn angle_cos<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [angle], mask, MEDIUM, cut: true, |cut| [trig::sin_cos(angle, UNIT_BITS, cut)[1]])
}

/// `(sin, cos) = angle.sin_cos()`.
pub fn angle_sin_cos<'a>(
    sin: impl Into<Target<'a, FixedUnit>>,
    cos: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([sin, cos] <- [angle], mask, MEDIUM, cut: true, |cut| trig::sin_cos(angle, UNIT_BITS, cut))
}

/// `out = y.atan2(x)`, in radians.
pub fn atan2<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    y: impl Into<Source<'a, Fixed32>>,
    x: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [y, x], mask, MEDIUM, cut: true, |cut| [atan::to_radians(atan::atan2(y, x, cut), SCALE.into())])
}

/// `out = a.exp()`.
pub fn exp<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, cut: true, |tier| [exp_log::exp(a, tier)])
}

/// `out = a.log()`.
pub fn log<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!([out] <- [a], mask, MEDIUM, cut: true, |tier| [exp_log::log(a, tier)])
}
