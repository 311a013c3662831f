//! Square roots: a hardware estimate, then an integer correction that makes it exact under any
//! rounding mode.

use super::SCALE;
use super::tier::Tier;
use crate::lanes::{Estimate, LaneMask, Lanes, Scalar, Wide};
use crate::rounding::div_floor;

/// `floor(sqrt(a·10000))`.
#[inline(always)]
pub fn sqrt<L: Lanes>(a: L, tier: &mut impl Tier<L>) -> L {
    if L::WIDTH == 1 {
        return sqrt_by_double(a, SCALE, tier);
    }
    let radicand = a.max(L::zero());
    // Roots reach 2^22.2. The two roundings under the root move it by less than 0.5 and its own by
    // at most 0.5, so the estimate is off by at most one.
    let estimate =
        (L::Single::from_int(radicand) * L::Single::whole(SCALE.into())).sqrt().truncate();
    let root = corrected(estimate, radicand * L::splat(SCALE));
    tier.saturate_if_negative(a, L::zero(), root)
}

/// A root from an `estimate` that is off by at most one, and the low word of its square. The
/// difference of the two squares must fit a lane.
#[inline(always)]
fn corrected<L: Lanes>(estimate: L, square: L) -> L {
    let remainder = square - estimate * estimate;
    (estimate + remainder.sar(31)).increment((estimate + estimate).lt(remainder))
}

/// `floor(sqrt(a·scale))`, for a scale up to 2^20.
#[inline(always)]
pub fn sqrt_by_double<L: Lanes>(a: L, scale: i32, tier: &mut impl Tier<L>) -> L {
    // Below 2^52 a double's root never rounds up to the next integer.
    let root = (L::Double::from_int(a.max(L::zero())) * L::Double::whole(scale.into())).sqrt();
    tier.saturate_if_negative(a, L::zero(), root.truncate())
}

/// `floor(sqrt(a·b))`, for factors that are not negative and a root below 2^29.9. The estimate is
/// within 2^-21 of the true root, so the squares differ by little more than twice that root.
#[inline(always)]
pub fn of_product<L: Lanes>(a: L, b: L) -> L {
    corrected((L::Double::from_int(a) * L::Double::from_int(b)).sqrt().truncate(), a * b)
}

/// `floor(sqrt(10^12 / a))`.
#[inline(always)]
pub fn rsqrt<L: Lanes>(a: L, tier: &mut impl Tier<L>) -> L {
    const ROOT: i64 = 1_000_000;
    let radicand = a.max(L::splat(1));
    // The extra 0.5 is a relative 5e-7 and rounding adds at most ±3e-7, on a root of at most 10^6:
    // the estimate is right or one too large.
    let numerator = L::Single::whole(2 * ROOT + 1) / L::Single::whole(2);
    let estimate = tier.carry((numerator / L::Single::from_int(radicand).sqrt()).truncate());
    // estimate² · radicand, in an order whose first product stays near 10^8.
    let square = (estimate * estimate.min(radicand)).wide_mul_u(estimate.max(radicand));
    let root = estimate + (L::Wide::splat((ROOT * ROOT) as u64) - square).high().sar(31);
    tier.saturate(a.lt(L::splat(1)) & tier.active(), a.eq(L::zero()).to_lanes().shr(1), root)
}

/// `floor(sqrt(n))`.
#[inline(always)]
pub fn isqrt(n: u128) -> u64 {
    if n >> 100 != 0 {
        return isqrt_huge(n);
    }
    let estimate = Scalar::estimate_root(n);
    let remainder = (n as i64).wrapping_sub(estimate.wrapping_mul(estimate));
    (estimate + (remainder >> 63) + i64::from(remainder > 2 * estimate)) as u64
}

#[inline(never)]
fn isqrt_huge(n: u128) -> u64 {
    // The guess has 36 good bits or more, so a Newton step lands on the root or one above it.
    let guess = isqrt(n >> 28) << 14;
    let root = ((u128::from(guess) + div_floor(n, guess)) / 2).min(u64::MAX.into());
    (root - u128::from(root * root > n)) as u64
}

/// `sqrt(n)` to nearest. It never ties.
#[inline(always)]
pub fn isqrt_nearest(n: u128) -> u128 {
    let root = isqrt(n);
    u128::from(root) + u128::from(n - u128::from(root) * u128::from(root) > u128::from(root))
}

/// `floor(sqrt(n))` by Newton-Raphson, for constants.
pub const fn isqrt_const(n: u128) -> u64 {
    let mut root = 1 << (u128::BITS - n.leading_zeros()).div_ceil(2);
    while root > 0 && root > n / root {
        root = (root + n / root) / 2;
    }
    root as u64
}
