//! The tools for [guessing](super::guess) several results at once, in doubles.
//!
//! The scalar functions of vectors and rotations work in 128 bits, which lanes lack. Each guess
//! states a *margin*, which covers its own rounding errors in any mode and those of the scalar
//! function. A lane is in doubt if an estimate is within that margin of a half.

use super::guess::binary;
use super::precise::TAU_Q61;
use crate::lanes::{Double, Estimate, LaneMask, Lanes};
use core::ops::{Add, Div, Mul, Sub};

const MOST_TERMS: usize = 10;

/// A double for each lane.
#[derive(Clone, Copy)]
pub struct Real<L: Lanes>(L::Double);

macro_rules! real_operators {
    ($($trait:ident::$method:ident |$a:ident, $b:ident| $body:expr;)*) => {$(
        impl<L: Lanes> $trait for Real<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }
    )*};
}

real_operators! {
    Add::add |a, b| a + b;
    Sub::sub |a, b| a + b * L::Double::whole(-1);
    Mul::mul |a, b| a * b;
    Div::div |a, b| a / b;
}

impl<L: Lanes> Real<L> {
    #[inline(always)]
    pub fn of(lanes: L) -> Self {
        Self(L::Double::from_int(lanes))
    }

    #[inline(always)]
    pub fn of_each<const N: usize>(lanes: [L; N]) -> [Self; N] {
        let mut reals = [Self::whole(0); N];
        for i in 0..N {
            reals[i] = Self::of(lanes[i]);
        }
        reals
    }

    /// Of lanes that are read as unsigned.
    #[inline(always)]
    pub fn of_unsigned(lanes: L) -> Self {
        Self::of(lanes ^ L::splat(i32::MIN)) + Self::whole(1 << 31)
    }

    #[inline(always)]
    pub fn whole(n: i64) -> Self {
        Self(L::Double::whole(n))
    }

    /// `numerator / 2^bits`, for `bits` below 63.
    #[inline(always)]
    pub fn binary(numerator: i64, bits: u32) -> Self {
        Self(binary::<L>(numerator, bits))
    }

    /// The radians in 2^-32 turns.
    #[inline(always)]
    pub fn radians_per_unit() -> Self {
        Self::binary((TAU_Q61 >> 1) as i64, 60) * Self::binary(1, 32)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.max(Self::whole(0) - self)
    }

    #[inline(always)]
    pub fn le(self, other: Self) -> L::Mask {
        self.0.le(other.0)
    }

    /// It must not be negative.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    /// Toward zero. The result must fit an `i32`.
    #[inline(always)]
    pub fn truncate(self) -> L {
        self.0.truncate()
    }

    #[inline(always)]
    pub fn dot<const N: usize>(a: [Self; N], b: [Self; N]) -> Self {
        let mut sum = a[0] * b[0];
        for i in 1..N {
            sum = sum + a[i] * b[i];
        }
        sum
    }

    #[inline(always)]
    pub fn times<const N: usize>(self, mut v: [Self; N]) -> [Self; N] {
        for component in &mut v {
            *component = *component * self;
        }
        v
    }

    /// `1 - x/(first·(first+1)) · (1 - x/((first+2)·(first+3)) · ...)`, to an even number of terms. With
    /// the square of an angle as `x`, a `first` of 1 gives its cosine and 2 its sine over itself.
    /// Ten terms are good to 2^-47 up to a quarter turn.
    #[inline(always)]
    pub fn alternating_series(self, first: i64, terms: usize) -> Self {
        // The even and the odd terms are two chains, which a CPU runs side by side.
        let (mut coefficients, square) = ([Self::whole(1); MOST_TERMS], self * self);
        for term in 1..terms {
            let n = first + 2 * (term as i64 - 1);
            coefficients[term] = coefficients[term - 1] / Self::whole(-n * (n + 1));
        }
        let [mut even, mut odd] = [coefficients[terms - 2], coefficients[terms - 1]];
        for pair in (0..terms / 2 - 1).rev() {
            even = even * square + coefficients[2 * pair];
            odd = odd * square + coefficients[2 * pair + 1];
        }
        even + odd * self
    }

    /// The sine of up to a quarter turn either way, in radians.
    #[inline(always)]
    pub fn sin(self) -> Self {
        self * (self * self).alternating_series(2, MOST_TERMS)
    }

    /// The cosine, likewise.
    #[inline(always)]
    pub fn cos(self) -> Self {
        (self * self).alternating_series(1, MOST_TERMS)
    }
}

/// The scalar function's results in every lane that is not in doubt.
pub struct Guesses<L: Lanes, const N: usize> {
    pub values: [L; N],
    pub doubt: L::Mask,
}

impl<L: Lanes, const N: usize> Guesses<L, N> {
    /// Rounds each estimate to nearest. The margin must be 2^-20 or more, of which this takes
    /// half. Whatever is beyond ±2^30 becomes a half, and so is in doubt.
    #[inline(always)]
    pub fn nearest(estimates: [Real<L>; N], margin: Real<L>) -> Self {
        let (half, mut values, mut worst) = (Real::binary(1, 1), [L::zero(); N], Real::whole(0));
        for i in 0..N {
            let raised = (estimates[i] + Real::binary((1 << 31) + 1, 1))
                .max(Real::whole(0))
                .min(Real::whole(i32::MAX.into()));
            let floor = raised.truncate();
            let off_centre = raised - Real::of(floor) - half;
            worst = worst.max(off_centre * off_centre);
            values[i] = floor - L::splat(1 << 30);
        }
        let allowed = (half - margin).max(Real::whole(0));
        Self { values, doubt: (allowed * allowed).le(worst) }
    }

    #[inline(always)]
    pub fn doubting(self, more: L::Mask) -> Self {
        Self { values: self.values, doubt: self.doubt | more }
    }

    /// The same, but certainly `known` in the lanes of `mask`.
    #[inline(always)]
    pub fn except(mut self, mask: L::Mask, known: [L; N]) -> Self {
        for (value, known) in self.values.iter_mut().zip(known) {
            *value = mask.select(known, *value);
        }
        Self { values: self.values, doubt: self.doubt & !mask }
    }
}

/// The lanes where a magnitude is 2^`bits` or more.
#[inline(always)]
pub fn any_reaches<L: Lanes, const N: usize>(values: [L; N], bits: u32) -> L::Mask {
    let mut all = L::zero();
    for value in values {
        all = all | value.abs();
    }
    !all.shr(bits).eq(L::zero())
}

/// The angle that `Angle::of_point` gives for a point in the first quadrant, or with `is_left` the
/// second, whose larger coordinate is 2^31 or more.
///
/// That keeps 31 bits of each, and then only their ratio counts, to 22 bits. Here the larger
/// becomes 2^30, so both ways move the smaller by at most one.
#[inline(always)]
pub fn angle_of_point<L: Lanes>(y: Real<L>, x: Real<L>, is_left: L::Mask) -> Guesses<L, 1> {
    let (one, is_steep) = (L::splat(1 << 30), !y.le(x));
    let small = (y.min(x) * Real::whole(1 << 30) / y.max(x).max(Real::whole(1))).truncate();
    let lowest = (small - L::splat(2)).max(L::zero());
    let doubt = !(lowest ^ (small + L::splat(2))).shr(8).eq(L::zero());
    let run = is_steep.select(small, one);
    let run = is_left.select(L::zero() - run, run);
    let angle = super::atan::atan2(is_steep.select(one, small), run, &mut super::cut::Uncut);
    Guesses { values: [angle.magnitude], doubt }
}
