//! Sums of products, lengths and directions over `N <= 3` planar components.

use super::SCALE;
use super::basic::Signed;
use super::cut::Cut;
use super::mul::{div_scale_floor, shift_floor};
use super::tier::Tier;
use crate::lanes::{Double, Estimate, LaneMask, Lanes, Wide};

/// An exact sum of up to three signed 64-bit products.
#[derive(Clone, Copy)]
pub struct Products<L: Lanes> {
    /// May wrap, but only from far beyond any result that fits, and never back near zero.
    sum: L::Wide,
    /// The sum in units of 2^34, give or take three, which does not wrap.
    coarse: L,
}

impl<L: Lanes> Products<L> {
    #[inline(always)]
    pub fn of(a: L, b: L) -> Self {
        let sum = a.wide_mul(b);
        Self { sum, coarse: sum.high().sar(2) }
    }

    #[inline(always)]
    pub fn plus(self, a: L, b: L) -> Self {
        let term = Self::of(a, b);
        Self { sum: self.sum + term.sum, coarse: self.coarse + term.coarse }
    }

    #[inline(always)]
    pub fn minus(self, a: L, b: L) -> Self {
        let term = Self::of(a, b);
        Self { sum: self.sum - term.sum, coarse: self.coarse - term.coarse }
    }

    #[inline(always)]
    pub fn dot<const N: usize>(a: [L; N], b: [L; N]) -> Self {
        let mut products = Self::of(a[0], b[0]);
        for i in 1..N {
            products = products.plus(a[i], b[i]);
        }
        products
    }

    #[inline(always)]
    pub fn cross([ax, ay, az]: [L; 3], [bx, by, bz]: [L; 3]) -> [Self; 3] {
        [
            Self::of(ay, bz).minus(az, by),
            Self::of(az, bx).minus(ax, bz),
            Self::of(ax, by).minus(ay, bx),
        ]
    }

    /// The magnitude plus `half`, and the sign.
    #[inline(always)]
    fn biased<T: Tier<L>>(self, half: u64) -> (L::Wide, L) {
        let mut sign = self.sum.high();
        if !T::QUICK {
            sign = L::splat(4).lt(self.coarse.abs()).select(self.coarse, sign);
        }
        (self.sum.abs() + L::Wide::splat(half), sign | L::splat(1))
    }

    /// The sum over 10000, to nearest.
    #[inline(always)]
    pub fn div_scale_nearest<T: Tier<L>>(self, tier: &mut T) -> L {
        let (magnitude, sign) = self.biased::<T>(SCALE as u64 / 2);
        Signed { magnitude: div_scale_floor(magnitude, magnitude.low(), tier), sign }.fit(tier)
    }

    /// The sum over 2^`bits`, to nearest.
    #[inline(always)]
    pub fn shift_nearest<T: Tier<L>>(self, bits: u32, tier: &mut T) -> L {
        let (magnitude, sign) = self.biased::<T>(1 << (bits - 1));
        Signed { magnitude: shift_floor(magnitude, bits, tier), sign }.fit(tier)
    }
}

/// `|a - b|`, unsigned.
#[inline(always)]
pub fn gap<L: Lanes>(a: L, b: L) -> L {
    a.max(b) - a.min(b)
}

/// The length, to nearest, of a vector whose components have these unsigned magnitudes.
#[inline(always)]
pub fn length<L: Lanes, const N: usize>(magnitudes: [L; N], tier: &mut impl Tier<L>) -> L {
    let (mut too_long, mut exact, mut rough) = (L::zero(), L::Wide::splat(0), L::Double::whole(0));
    for magnitude in magnitudes {
        too_long = too_long | magnitude;
        exact = exact + magnitude.wide_mul_u(magnitude);
        rough = rough + L::Double::from_int(magnitude) * L::Double::from_int(magnitude);
    }
    // The rough root is within 2^-19 of the true one, so the nearest integer is its floor or the
    // next. It is the next where the exact square exceeds floor · (floor + 1).
    let floor = tier.carry(rough.sqrt().min(L::Double::whole(i32::MAX.into())).truncate());
    let nearest = floor + (floor.wide_mul_u(floor + L::splat(1)) - exact).high().shr(31);
    tier.saturate_if_negative(too_long | nearest, L::splat(i32::MAX), nearest)
}

/// The unit vector along `components`, scaled by 2^`bits` with `bits <= 20`, and the lanes where
/// it was the zero vector, which gives zeros. Each component is within 0.75 of 2^-20 or of a unit.
#[inline(always)]
pub fn normalize<L: Lanes, const N: usize>(
    components: [L; N],
    bits: u32,
    cut: &mut impl Cut<L>,
) -> ([L; N], L::Mask) {
    let mut all = L::zero();
    for component in components {
        all = all | component.abs();
    }
    // With the largest magnitude moved into [2^24, 2^25), the sum of squares is exact and below
    // 2^52. Then, as in `div::by_doubles`, both truncations are exact floors in any rounding mode.
    let shift = (all | L::splat(1)).leading_zeros();
    let (mut scaled, mut square) = (components, L::Wide::splat(0));
    for magnitude in &mut scaled {
        *magnitude = magnitude.abs().shl_each(shift).shr(7);
        square = square + magnitude.wide_mul_u(*magnitude);
    }
    let length = cut.carry(L::wide_to_double(square).sqrt().truncate().max(L::splat(1 << 24)));
    let reciprocal = (L::Double::whole(1 << 51) / L::Double::from_int(length)).truncate();
    for i in 0..N {
        let quotient_q51 = cut.carry(scaled[i]).wide_mul_u(reciprocal);
        let magnitude = (quotient_q51 + L::Wide::splat(1 << (50 - bits))).shr(51 - bits).low();
        scaled[i] = Signed { magnitude, sign: components[i] }.value();
    }
    (scaled, all.eq(L::zero()))
}
