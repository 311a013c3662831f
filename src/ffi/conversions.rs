//! Values that C spells differently from Rust.

use crate::field::Comparison;
use crate::number::text::MAX_DECIMALS;
use crate::{Error, Vec2};

#[inline(always)]
pub fn places(decimals: u32) -> Result<usize, Error> {
    if decimals as usize <= MAX_DECIMALS {
        Ok(decimals as usize)
    } else {
        Err(Error::InvalidArgument)
    }
}

#[inline(always)]
pub fn known_comparison(comparison: u32) -> Result<Comparison, Error> {
    use Comparison::*;
    [Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual]
        .into_iter()
        .find(|&known| known as u32 == comparison)
        .ok_or(Error::InvalidArgument)
}

/// C has no tuples.
#[inline(always)]
pub fn on_circle<T>((sin, cos): (T, T)) -> Vec2<T> {
    Vec2 { x: cos, y: sin }
}
