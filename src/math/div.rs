//! Quotients, by way of a double whose truncation is provably the exact integer.
//!
//! The numerator `n` is exact and at most 2^51. A quotient that is not whole lies at least `1/n` of
//! its size from the next integer, and a double's rounding in any mode moves it by less than 2^-52.

use super::basic::{limit, narrow_one_lane};
use super::tier::Tier;
use crate::lanes::{Double, Estimate, Lanes};

/// `a·scale / b` toward zero, for `scale <= 2^20`.
#[inline(always)]
pub fn div<L: Lanes, T: Tier<L>>(a: L, b: L, scale: i32, tier: &mut T) -> L {
    if L::WIDTH == 1 && b.first() != 0 {
        return narrow_one_lane(
            i64::from(a.first()) * i64::from(scale) / i64::from(b.first()),
            tier,
        );
    }
    let by_zero = b.eq(L::zero());
    let quotient =
        L::Double::from_int(a) * L::Double::whole(scale.into()) / L::Double::from_int(b - by_zero);
    let (min, max) = (i64::from(i32::MIN), i64::from(i32::MAX));
    let value = quotient.max(L::Double::whole(min)).min(L::Double::whole(max)).truncate();
    let out_of_range = if T::QUICK {
        value.abs() + L::splat(1)
    } else {
        quotient.le(L::Double::whole(min - 1)) | L::Double::whole(max + 1).le(quotient)
    };
    tier.saturate(out_of_range | by_zero, a.eq(L::zero()).select(a, limit(value)), value)
}

/// The remainder of `a / b`, with the sign of `a`.
#[inline(always)]
pub fn rem<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> L {
    let by_zero = b.eq(L::zero());
    // The divisor's sign does not matter, and dropping it avoids MIN / -1. Zero becomes one.
    let divisor = b.abs() - by_zero;
    let quotient = (L::Double::from_int(a) / L::Double::from_int(divisor)).truncate();
    tier.saturate(by_zero, L::zero(), a - quotient * divisor)
}
