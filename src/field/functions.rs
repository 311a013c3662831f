//! Roots, trigonometry, exponentials and logarithms.

use super::{Mask, Source, Target, kernels};
use crate::{Angle, Error, Fixed32, FixedUnit};

/// `out = a.sqrt()`.
pub fn sqrt<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Sqrt {}, [out] <- [a], mask)
}

/// `out = a.rsqrt()`.
pub fn rsqrt<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Rsqrt {}, [out] <- [a], mask)
}

/// `out = radians.sin()`.
pub fn sin<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Sin {}, [out] <- [radians], mask)
}

/// `out = radians.cos()`.
pub fn cos<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Cos {}, [out] <- [radians], mask)
}

/// `(sin, cos) = radians.sin_cos()`.
pub fn sin_cos<'a>(
    sin: impl Into<Target<'a, FixedUnit>>,
    cos: impl Into<Target<'a, FixedUnit>>,
    radians: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::SinCos {}, [sin, cos] <- [radians], mask)
}

/// `out = angle.sin()`.
pub fn angle_sin<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::AngleSin {}, [out] <- [angle], mask)
}

/// `out = angle.cos()`.
pub fn angle_cos<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::AngleCos {}, [out] <- [angle], mask)
}

/// `(sin, cos) = angle.sin_cos()`.
pub fn angle_sin_cos<'a>(
    sin: impl Into<Target<'a, FixedUnit>>,
    cos: impl Into<Target<'a, FixedUnit>>,
    angle: impl Into<Source<'a, Angle>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::AngleSinCos {}, [sin, cos] <- [angle], mask)
}

/// `out = y.atan2(x)`, in radians.
pub fn atan2<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    y: impl Into<Source<'a, Fixed32>>,
    x: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Atan2 {}, [out] <- [y, x], mask)
}

/// `out = a.exp()`.
pub fn exp<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Exp {}, [out] <- [a], mask)
}

/// `out = a.log()`.
pub fn log<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Log {}, [out] <- [a], mask)
}
