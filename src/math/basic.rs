//! Addition, signs and rounding to whole numbers.

use super::tier::Tier;
use super::{RECIPROCAL_Q45, SCALE, UNIT_BITS};
use crate::lanes::{LaneMask, Lanes, Wide};

/// A value as a magnitude and a sign, which makes every rounding on it mirror-symmetric.
#[derive(Clone, Copy)]
pub struct Signed<L> {
    /// Unsigned.
    pub magnitude: L,
    /// Negative for a negative value, and zero only if the magnitude is.
    pub sign: L,
}

impl<L: Lanes> Signed<L> {
    #[inline(always)]
    pub fn of(value: L) -> Self {
        Self { magnitude: value.abs(), sign: value }
    }

    /// The sign of a product or a quotient.
    #[inline(always)]
    pub fn product_sign(a: L, b: L) -> L {
        (a ^ b) | L::splat(1)
    }

    /// The value, for a magnitude that is known to fit.
    #[inline(always)]
    pub fn value(self) -> L {
        self.magnitude.with_sign(self.sign)
    }

    /// The value, saturated.
    #[inline(always)]
    pub fn fit<T: Tier<L>>(self, tier: &mut T) -> L {
        if T::QUICK {
            tier.assume_not_negative(self.magnitude);
            return self.value();
        }
        let fitting = self.magnitude.min_u(limit(self.sign));
        let value = fitting.with_sign(self.sign);
        tier.saturate(!fitting.eq(self.magnitude), value, value)
    }
}

/// `i32::MIN` where `sign` is negative, else `i32::MAX`. Read as unsigned, it is the largest
/// magnitude that fits with that sign.
#[inline(always)]
pub fn limit<L: Lanes>(sign: L) -> L {
    L::splat(i32::MAX) + sign.shr(31)
}

/// Saturates a 64-bit result on a one-lane backend, whose own multiply and divide beat any lane
/// algorithm.
#[inline(always)]
pub fn narrow_one_lane<L: Lanes>(exact: i64, tier: &mut impl Tier<L>) -> L {
    let saturated = L::Mask::every(exact != i64::from(exact as i32));
    tier.saturate(saturated, limit(L::splat((exact >> 32) as i32)), L::splat(exact as i32))
}

#[inline(always)]
pub fn add<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> L {
    tier.saturate_if_negative(a.sum_overflow(b), limit(b), a + b)
}

/// `add`, for a `b` whose magnitude in the usual tier is at most 2^30.
#[inline(always)]
pub fn add_small<L: Lanes, T: Tier<L>>(a: L, b: L, tier: &mut T) -> L {
    if !T::USUAL {
        return add(a, b, tier);
    }
    tier.assume_not_negative(a + L::splat(1 << 30));
    a + b
}

#[inline(always)]
pub fn sub<L: Lanes>(a: L, b: L, tier: &mut impl Tier<L>) -> L {
    let difference = a - b;
    tier.saturate_if_negative(
        a.difference_overflow(b),
        limit(difference) ^ L::splat(-1),
        difference,
    )
}

/// `sub`, likewise.
#[inline(always)]
pub fn sub_small<L: Lanes, T: Tier<L>>(a: L, b: L, tier: &mut T) -> L {
    if !T::USUAL {
        return sub(a, b, tier);
    }
    tier.assume_not_negative(a + L::splat(1 << 30));
    a - b
}

#[inline(always)]
pub fn neg<L: Lanes>(a: L, tier: &mut impl Tier<L>) -> L {
    let negated = L::zero() - a;
    tier.saturate_if_negative(negated & a, L::splat(i32::MAX), negated)
}

#[inline(always)]
pub fn abs<L: Lanes>(a: L, tier: &mut impl Tier<L>) -> L {
    tier.saturate_if_negative(a.abs(), L::splat(i32::MAX), a.abs())
}

/// -1, 0 or 1, in a type whose 1.0 is `one`.
#[inline(always)]
pub fn signum<L: Lanes>(a: L, one: i32) -> L {
    a.max(L::splat(-1)).min(L::splat(1)) * L::splat(one)
}

/// A way to round to a whole number: a bias below 1.0 is added to the magnitude, which is then
/// truncated. It holds the biases for a negative value and for any other, in halves of 1.0.
#[derive(Clone, Copy)]
pub struct Rounding([i32; 2]);

pub const FLOOR: Rounding = Rounding([2, 0]);
pub const CEILING: Rounding = Rounding([0, 2]);
pub const NEAREST: Rounding = Rounding([1, 1]);

impl Rounding {
    /// The raw biases in a type whose 1.0 is `one`.
    #[inline(always)]
    pub fn biases(self, one: i32) -> [i32; 2] {
        self.0.map(|halves| (halves * one / 2).min(one - 1))
    }
}

#[inline(always)]
fn biased<L: Lanes>(a: L, biases: [i32; 2]) -> L {
    a.abs() + a.negative().select(L::splat(biases[0]), L::splat(biases[1]))
}

/// Rounds a `Fixed32` to a whole number.
#[inline(always)]
pub fn to_whole<L: Lanes>(a: L, biases: [i32; 2], tier: &mut impl Tier<L>) -> L {
    let whole = biased(a, biases).wide_mul_u(L::splat_u(RECIPROCAL_Q45)).high().shr(13);
    Signed { magnitude: whole * L::splat(SCALE), sign: a }.fit(tier)
}

/// Likewise a `FixedUnit`.
#[inline(always)]
pub fn to_whole_unit<L: Lanes>(a: L, biases: [i32; 2], tier: &mut impl Tier<L>) -> L {
    Signed { magnitude: biased(a, biases) & L::splat(-1 << UNIT_BITS), sign: a }.fit(tier)
}
