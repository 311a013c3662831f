//! Exact answers about a square root, from an estimate that nearly always settles them.

use super::big::Big;
use super::exact::{Int, Wide, rarely};
use crate::math::root::isqrt;

/// The root of a product of two factors, which lies from `low` to `high`.
#[derive(Clone, Copy)]
pub struct Root<W> {
    factors: [W; 2],
    low: W,
    high: W,
}

impl<W: Wide> Root<W> {
    /// Neither factor is negative. Their product need not fit `W`.
    #[inline(always)]
    pub fn of_product(small: W, large: W) -> Self {
        let ends = |product: i128, cut: u32| {
            let root = isqrt(product as u128) as i64;
            let (low, high) = (W::from(root) << cut, W::from(root + (root >> 45) + 2) << cut);
            Self { factors: [small, large], low, high }
        };
        if small.bits() + large.bits() <= 100 {
            return ends(small.low() * large.low(), 0);
        }
        // Each keeps 47 bits or more, so the cuts take less than 2^-45 off the root.
        let cut = |factor: W, kept: u32| factor.bits().saturating_sub(kept).div_ceil(2);
        let small_cut = cut(small, 48);
        let leading = (small >> (2 * small_cut)).low();
        let large_cut = cut(large, 100 - leading.bits());
        ends(leading * (large >> (2 * large_cut)).low(), small_cut + large_cut)
    }

    /// Whether `root · factor <= limit`.
    #[inline(always)]
    pub fn times_is_at_most(self, factor: W, limit: W) -> bool {
        let verdict = self.low * factor <= limit;
        if verdict == (self.high * factor <= limit) {
            return verdict;
        }
        let factors = self.factors;
        rarely(move || compare_squares(factors, factor.into(), limit.into()))
    }

    /// `floor((whole - root) · 2^bits / divisor)`, for a root that is at most `whole`.
    #[inline(always)]
    pub fn taken_from(self, whole: W, bits: u32, divisor: W) -> i128 {
        let (lowest, highest) = ((whole - self.high) << bits, (whole - self.low) << bits);
        let (mut most, factors) = (highest.over(divisor), self.factors);
        if divisor * most.into() <= lowest {
            return most;
        }
        rarely(move || {
            let mut least = lowest.max(W::ZERO).over(divisor);
            while least < most {
                let middle = (least + most + 1) / 2;
                let rest = (whole << bits) - divisor * middle.into();
                if compare_squares(factors, Big::from(1i64 << bits), rest.into()) {
                    least = middle;
                } else {
                    most = middle - 1;
                }
            }
            least
        })
    }
}

/// [`Root::times_is_at_most`] without the estimate.
fn compare_squares<W: Wide>([small, large]: [W; 2], factor: Big, limit: Big) -> bool {
    // `x·|x|` keeps the order of any two numbers.
    factor * factor.magnitude() * small.into() * large.into() <= limit * limit.magnitude()
}
