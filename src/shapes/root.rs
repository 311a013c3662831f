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
        // Each keeps 47 bits or more, so the cuts take less than 2^-45 off the root.
        let cut = |factor: W, kept: u32| factor.bits().saturating_sub(kept).div_ceil(2);
        let small_cut = cut(small, 48);
        let leading = (small >> (2 * small_cut)).low();
        let large_cut = cut(large, 100 - leading.bits());
        let root = isqrt((leading * (large >> (2 * large_cut)).low()) as u128) as i64;
        let [low, high] =
            [root, root + (root >> 45) + 2].map(|end| W::from(end) << (small_cut + large_cut));
        Self { factors: [small, large], low, high }
    }

    /// Whether `root · factor <= limit`.
    #[inline(always)]
    pub fn times_is_at_most(self, factor: W, limit: W) -> bool {
        let verdict = self.low * factor <= limit;
        if verdict == (self.high * factor <= limit) {
            return verdict;
        }
        rarely(move || self.compare_squares(factor.into(), limit.into()))
    }

    fn compare_squares(self, factor: Big, limit: Big) -> bool {
        // `x·|x|` keeps the order of any two numbers.
        let [small, large] = self.factors.map(W::into);
        factor * factor.magnitude() * small * large <= limit * limit.magnitude()
    }

    /// `floor((whole - root) · 2^bits / divisor)`, for a root that is at most `whole`.
    #[inline(always)]
    pub fn taken_from(self, whole: W, bits: u32, divisor: W) -> i128 {
        let scaled = move |root: W| (whole - root) << bits;
        let mut most = scaled(self.low).over(divisor);
        if divisor * most.into() <= scaled(self.high) {
            return most;
        }
        rarely(move || {
            let mut least = scaled(self.high).max(W::ZERO).over(divisor);
            while least < most {
                let middle = (least + most + 1) / 2;
                let rest = scaled(W::ZERO) - divisor * middle.into();
                if self.compare_squares(Big::from(1i64 << bits), rest.into()) {
                    least = middle;
                } else {
                    most = middle - 1;
                }
            }
            least
        })
    }
}
