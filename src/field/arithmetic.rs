//! Element-wise arithmetic.

use super::{Mask, Number32, Source, Target, kernels};
use crate::math::SCALE;
use crate::math::basic::{CEILING, FLOOR, NEAREST};
use crate::math::mul::Factor;
use crate::{Error, Fixed32, FixedUnit};

/// `out = a + b`.
pub fn add<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Add {}, [out] <- [a, b], mask)
}

/// `out = a - b`.
pub fn sub<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Sub {}, [out] <- [a, b], mask)
}

/// `out = a * b`.
pub fn mul<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    b: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Mul {}, [out] <- [a, b], mask)
}

/// `out = a * unit`.
pub fn mul_unit<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    unit: impl Into<Source<'a, FixedUnit>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::MulUnit {}, [out] <- [a, unit], mask)
}

/// `out = a / b`.
pub fn div<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    // A kernel for each scale, so that the quick tier's constants fold.
    if T::ONE_RAW == i64::from(SCALE) {
        elementwise!(kernels::Div {}, [out] <- [a, b], mask)
    } else {
        elementwise!(kernels::DivUnit {}, [out] <- [a, b], mask)
    }
}

/// `out = a % b`.
pub fn rem<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Rem {}, [out] <- [a, b], mask)
}

/// `out = a * k`.
pub fn scale<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    k: Fixed32,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let k = Factor::new(k.0);
    elementwise!(kernels::Scale { k }, [out] <- [a], mask)
}

/// `out += a * k`.
pub fn add_scaled<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    k: Fixed32,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let k = Factor::new(k.0);
    elementwise!(kernels::AddScaled { k }, [out] <- [out, a], mask)
}

/// `out = -a`.
pub fn neg<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Neg {}, [out] <- [a], mask)
}

/// `out = a.abs()`.
pub fn abs<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Abs {}, [out] <- [a], mask)
}

/// `out = a.signum()`.
pub fn signum<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Signum { one: SCALE }, [out] <- [a], mask)
}

/// `out = a.floor()`.
pub fn floor<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::ToWhole { biases: FLOOR.biases(SCALE) }, [out] <- [a], mask)
}

/// `out = a.ceil()`.
pub fn ceil<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::ToWhole { biases: CEILING.biases(SCALE) }, [out] <- [a], mask)
}

/// `out = a.round()`.
pub fn round<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::ToWhole { biases: NEAREST.biases(SCALE) }, [out] <- [a], mask)
}

/// `out = a.lerp(b, t)`.
pub fn lerp<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, Fixed32>>,
    b: impl Into<Source<'a, Fixed32>>,
    t: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Lerp {}, [out] <- [a, b, t], mask)
}

/// `out = a.convert()`.
pub fn to_unit<'a>(
    out: impl Into<Target<'a, FixedUnit>>,
    a: impl Into<Source<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::ToUnit {}, [out] <- [a], mask)
}

/// `out = a.convert()`.
pub fn from_unit<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    a: impl Into<Source<'a, FixedUnit>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::FromUnit {}, [out] <- [a], mask)
}
