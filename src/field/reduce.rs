//! Exact sums and extremes of a field.

#![allow(unsafe_code)]

use super::columns::{Column, Inputs};
use super::{Mask, Number32, Source};
use crate::Error;
use crate::lanes::dispatch::{Job, dispatch};
use crate::lanes::{LaneMask, Lanes};
use crate::saturation::narrow_to_i64;

/// The exact sum, as a raw value: it often exceeds the element type. It is 0 for no elements.
pub fn sum<'a, T: Number32>(a: impl Into<Source<'a, T>>, mask: Option<Mask>) -> Result<i64, Error> {
    Ok(narrow_to_i64(reduce::<true, T>(a.into(), mask)?.sum))
}

/// The smallest and the largest element, or [`Error::EmptyField`] if none takes part.
pub fn min_max<'a, T: Number32>(
    a: impl Into<Source<'a, T>>,
    mask: Option<Mask>,
) -> Result<(T, T), Error> {
    let Totals { min, max, .. } = reduce::<false, T>(a.into(), mask)?;
    if min > max {
        Err(Error::EmptyField)
    } else {
        Ok((T::saturating(min.into()), T::saturating(max.into())))
    }
}

#[inline(always)]
fn reduce<const SUM: bool, T: Number32>(a: Source<T>, mask: Option<Mask>) -> Result<Totals, Error> {
    Ok(dispatch(&Reduce::<SUM>(Inputs::new([], [Column::from(a)], mask)?)))
}

/// Finds either the sum or the extremes.
struct Reduce<'a, const SUM: bool>(Inputs<'a, 1>);

struct Totals {
    sum: i128,
    min: i32,
    max: i32,
}

/// Running totals for each lane. The upper 16 bits are summed apart; the wrapped sum of the whole
/// values then gives that of the lower 16, exactly for up to 2^16 values.
struct Partial<L> {
    wrapped: L,
    upper: L,
    min: L,
    max: L,
}

impl<const SUM: bool> Reduce<'_, SUM> {
    #[inline(always)]
    fn all<L: Lanes, const MASKED: bool>(&self) -> Totals {
        let (inputs, mut at) = (self.0, 0);
        let mut totals = Totals { sum: 0, min: i32::MAX, max: i32::MIN };
        while at < inputs.len() {
            let end = inputs.len().min(at + (1 << 16));
            let mut partial = Partial::<L> {
                wrapped: L::zero(),
                upper: L::zero(),
                min: L::splat(i32::MAX),
                max: L::splat(i32::MIN),
            };
            while end - at >= L::WIDTH {
                // SAFETY: `at + WIDTH <= end <= len`.
                unsafe {
                    partial.take(inputs.load(at, L::WIDTH), inputs.idle::<L>(MASKED, at, L::WIDTH))
                };
                at += L::WIDTH;
            }
            if at < end {
                // SAFETY: the elements up to `end <= len`, which are fewer than `WIDTH`.
                unsafe {
                    partial.take(inputs.load(at, end - at), inputs.idle::<L>(MASKED, at, end - at))
                };
                at = end;
            }
            let (upper, lower) =
                (partial.upper.to_array(), (partial.wrapped - partial.upper.shl(16)).to_array());
            // Up to 2^16 values, which fit an `i64`.
            let mut sum = 0;
            for i in 0..L::WIDTH {
                if SUM {
                    sum += (i64::from(upper[i]) << 16) + i64::from(lower[i] as u32);
                } else {
                    totals.min = totals.min.min(partial.min.to_array()[i]);
                    totals.max = totals.max.max(partial.max.to_array()[i]);
                }
            }
            totals.sum += i128::from(sum);
        }
        totals
    }
}

impl<L: Lanes> Partial<L> {
    #[inline(always)]
    fn take(&mut self, [value]: [L; 1], idle: L::Mask) {
        let term = idle.select(L::zero(), value);
        self.wrapped = self.wrapped + term;
        self.upper = self.upper + term.sar(16);
        self.min = self.min.min(idle.select(L::splat(i32::MAX), value));
        self.max = self.max.max(idle.select(L::splat(i32::MIN), value));
    }
}

impl<const SUM: bool> Job for Reduce<'_, SUM> {
    type Output = Totals;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> Totals {
        if self.0.is_masked() { self.all::<L, true>() } else { self.all::<L, false>() }
    }
}
