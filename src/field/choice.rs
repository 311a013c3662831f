//! Kernels that pick among their inputs.

use super::{Element, Mask, Number32, Source, Target, kernels};
use crate::Error;

/// What a field comparison tests. The bits 1, 2 and 4 accept less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Comparison {
    /// `a < b`.
    Less = 1,
    /// `a == b`.
    Equal = 2,
    /// `a <= b`.
    LessEqual = 3,
    /// `a > b`.
    Greater = 4,
    /// `a != b`.
    NotEqual = 5,
    /// `a >= b`.
    GreaterEqual = 6,
}

/// `out = value`.
pub fn fill<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    value: T,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let raw = value.raw() as i32;
    elementwise!(kernels::Fill { raw }, [out] <- [], mask)
}

/// `out = a`, for any 32-bit element.
pub fn copy<'a, T: Element>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Same {}, [out] <- [a], mask)
}

/// `out = a.min(b)`.
pub fn min<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Min {}, [out] <- [a, b], mask)
}

/// `out = a.max(b)`.
pub fn max<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::Max {}, [out] <- [a, b], mask)
}

/// `out = a.clamp(low, high)`.
pub fn clamp<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    a: impl Into<Source<'a, T>>,
    low: T,
    high: T,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (low, high) = (low.raw() as i32, high.raw() as i32);
    elementwise!(kernels::Clamp { low, high }, [out] <- [a], mask)
}

/// `out` is 1 where the comparison holds and 0 elsewhere, so it can serve as a [`Mask`]'s flags.
pub fn compare<'a, T: Number32>(
    out: impl Into<Target<'a, u32>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    comparison: Comparison,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let [less, equal, greater] = [0, 1, 2].map(|bit| comparison as i32 >> bit & 1);
    elementwise!(kernels::Compare { less, equal, greater }, [out] <- [a, b], mask)
}

/// `out = if condition != 0 { a } else { b }`, for any 32-bit element.
pub fn select<'a, T: Element>(
    out: impl Into<Target<'a, T>>,
    condition: impl Into<Source<'a, u32>>,
    a: impl Into<Source<'a, T>>,
    b: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(), Error> {
    elementwise!(kernels::SelectByFlag {}, [out] <- [condition, a, b], mask)
}
