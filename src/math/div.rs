//! Quotients, by way of a float estimate that provably leads to the exact integer.

use super::basic::{limit, narrow_one_lane};
use super::tier::Tier;
use crate::lanes::{Double, Estimate, LaneMask, Lanes};

/// `a·scale / b` toward zero, for a constant `scale` of 1, 10000 or 2^20.
#[inline(always)]
pub fn div<L: Lanes, T: Tier<L>>(a: L, b: L, scale: i32, tier: &mut T) -> L {
    if L::WIDTH == 1 && b.first() != 0 {
        return narrow_one_lane(
            i64::from(a.first()) * i64::from(scale) / i64::from(b.first()),
            tier,
        );
    }
    if T::QUICK { by_singles(a, b, scale, tier) } else { by_doubles(a, b, scale, tier) }
}

/// For raw quotients below 1,280,000, which is 128 as a `Fixed32`, and at other scales 2^20.
///
/// In any mode, four roundings move the estimate by less than 3·2^-23 of its size. A scale that is
/// four of its own steps too large outweighs that, and both together stay below 0.96 at the limit,
/// so the estimate is right or one too large.
#[inline(always)]
fn by_singles<L: Lanes>(a: L, b: L, scale: i32, tier: &mut impl Tier<L>) -> L {
    let (magnitude, bits) = (a.abs(), scale.ilog2());
    let raised = magnitude + L::splat(1 << (20 - bits));
    // A divisor of at least this keeps every estimate in range, and zero out.
    let least_divisor = raised.shr(20 - bits);
    // Magnitudes from 2^31 up read as negative, and so are ruled out on either side.
    tier.assume_not((b.abs().lt(least_divisor) | raised.negative()) & tier.active());
    let divisor = b.abs().max_u(least_divisor);
    let steps = 1 << (23 - bits);
    let generous = L::Single::whole(i64::from(scale) * steps + 4) / L::Single::whole(steps);
    let estimate =
        (L::Single::from_int(magnitude) * generous / L::Single::from_int(divisor)).truncate();
    let remainder = magnitude * L::splat(scale) - estimate * divisor;
    (estimate + remainder.sar(31)).with_signs(a, b)
}

/// The numerator `n` is exact and at most 2^51. A quotient that is not whole lies at least `1/n` of
/// its size from the next integer, and a double's rounding in any mode moves it by less than 2^-52.
#[inline(always)]
fn by_doubles<L: Lanes>(a: L, b: L, scale: i32, tier: &mut impl Tier<L>) -> L {
    let by_zero = b.eq(L::zero());
    let quotient = L::Double::from_int(a) * L::Double::whole(scale.into())
        / L::Double::from_int(b.increment(by_zero));
    let (min, max) = (i64::from(i32::MIN), i64::from(i32::MAX));
    let value = quotient.max(L::Double::whole(min)).min(L::Double::whole(max)).truncate();
    // Large quotients come here too, and should not pay for the few that reach an end of the range.
    if !(((value.abs() + L::splat(1)).negative() | by_zero) & tier.active()).any() {
        return value;
    }
    let out_of_range =
        quotient.le(L::Double::whole(min - 1)) | L::Double::whole(max + 1).le(quotient);
    tier.saturate(out_of_range | by_zero, a.eq(L::zero()).select(a, limit(value)), value)
}

/// The remainder of `a / b`, with the sign of `a`. Its quotient is exact as in `by_doubles`.
#[inline(always)]
pub fn rem<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> L {
    let by_zero = b.eq(L::zero());
    // The divisor's sign does not matter, and dropping it avoids MIN / -1. Zero becomes one.
    let divisor = b.abs().increment(by_zero);
    let quotient = (L::Double::from_int(a) / L::Double::from_int(divisor)).truncate();
    tier.saturate(by_zero & tier.active(), L::zero(), a - quotient * divisor)
}
