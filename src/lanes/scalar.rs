//! One lane: the backend for any CPU, and the way scalar calls run the lane algorithms.

use super::{Double, Estimate, Lanes, Wide};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Scalar(pub i32);

#[derive(Clone, Copy)]
pub struct Wide1(u64);

operators! { Scalar, |a, b|
    Add::add => Self(a.0.wrapping_add(b.0)),
    Sub::sub => Self(a.0.wrapping_sub(b.0)),
    Mul::mul => Self(a.0.wrapping_mul(b.0)),
    BitAnd::bitand => Self(a.0 & b.0),
    BitOr::bitor => Self(a.0 | b.0),
    BitXor::bitxor => Self(a.0 ^ b.0),
}

/// In place of a shift: when the compiler vectorizes one for SSE2, it converts 2^31 from a float,
/// which raises "invalid".
static POWERS_OF_TWO: [i32; 32] = {
    let (mut powers, mut i) = ([0; 32], 0);
    while i < 32 {
        powers[i] = 1 << i;
        i += 1;
    }
    powers
};

// SAFETY: it is one plain integer, and needs no CPU feature.
unsafe impl Lanes for Scalar {
    const WIDTH: usize = 1;
    type Mask = Self;
    type Wide = Wide1;
    type Single = f32;
    type Double = f64;

    primitives! {
        fn splat(value: i32) -> Self = Self(value);
        fn shl(self, bits: u32) -> Self = Self(self.0 << bits);
        fn shr(self, bits: u32) -> Self = Self((self.0 as u32 >> bits) as i32);
        fn sar(self, bits: u32) -> Self = Self(self.0 >> bits);
        fn shl_each(self, bits: Self) -> Self = self * Self(POWERS_OF_TWO[bits.0 as usize % 32]);
        fn leading_zeros(self) -> Self = Self(self.0.leading_zeros() as i32);
        fn abs(self) -> Self = Self(self.0.max(self.0.wrapping_neg()));
        fn min(self, other: Self) -> Self = Self(self.0.min(other.0));
        fn max(self, other: Self) -> Self = Self(self.0.max(other.0));
        fn min_u(self, other: Self) -> Self = Self((self.0 as u32).min(other.0 as u32) as i32);
        fn max_u(self, other: Self) -> Self = Self((self.0 as u32).max(other.0 as u32) as i32);
        fn eq(self, other: Self) -> Self = Self(-i32::from(self.0 == other.0));
        fn lt(self, other: Self) -> Self = Self(-i32::from(self.0 < other.0));
        fn negative(self) -> Self = self;
        fn mul_q32(self, factor: u64) -> Self =
            Self((i64::from(self.0).wrapping_mul(factor as i64) >> 32) as i32);
        fn wide_mul_u(self, other: Self) -> Wide1 =
            Wide1(u64::from(self.0 as u32) * u64::from(other.0 as u32));
        fn wide_mul(self, other: Self) -> Wide1 =
            Wide1((i64::from(self.0) * i64::from(other.0)) as u64);
        fn wide_bits_to_double(bits: Wide1) -> f64 = f64::from_bits(bits.0);
        fn bits_to_double(self) -> f64 = f32::from_bits(self.0 as u32).into();
        fn double_to_bits(value: f64) -> Self = Self((value as f32).to_bits() as i32);
    }
}

sign_bit_mask! { Scalar {
    fn select(self, yes: Self, no: Self) -> Self =
        core::hint::select_unpredictable(self.0 < 0, yes, no);
    fn any(self) -> bool = self.0 < 0;
    fn count(self) -> u32 = self.0 as u32 >> 31;
    fn bits(self) -> u32 = self.count();
} }

operators! { Wide1, |a, b|
    Add::add => Self(a.0.wrapping_add(b.0)),
    Sub::sub => Self(a.0.wrapping_sub(b.0)),
    BitAnd::bitand => Self(a.0 & b.0),
    BitOr::bitor => Self(a.0 | b.0),
}

impl Wide<Scalar> for Wide1 {
    primitives! {
        fn splat(value: u64) -> Self = Self(value);
        fn shr(self, bits: u32) -> Self = Self(self.0 >> bits);
        fn abs(self) -> Self = Self((self.0 as i64).unsigned_abs());
        fn low(self) -> Scalar = Scalar(self.0 as i32);
        fn high(self) -> Scalar = Scalar((self.0 >> 32) as i32);
        fn min_words(self, other: Self) -> Self =
            Self((self.0 >> 32).min(other.0 >> 32) << 32 | u64::from((self.0 as u32).min(other.0 as u32)));
        fn mul_low(self, factor: u32) -> Self = Self(u64::from(self.0 as u32) * u64::from(factor));
    }
}

macro_rules! estimate {
    ($float:ty) => {
        impl Estimate<Scalar> for $float {
            primitives! {
                fn splat(value: f64) -> Self = value as $float;
                fn from_int(lanes: Scalar) -> Self = lanes.0 as $float;
                fn sqrt(self) -> Self = <$float>::sqrt(self);
            }

            #[inline(always)]
            fn truncate(self) -> Scalar {
                debug_assert!(f64::from(self).trunc() == f64::from(self as i32));
                // SAFETY: each algorithm bounds its value first and states the bound; debug builds
                // check it. A saturating cast would add two compares to every root and quotient.
                Scalar(unsafe { self.to_int_unchecked() })
            }
        }
    };
}

estimate!(f32);
estimate!(f64);

impl Double<Scalar> for f64 {
    primitives! {
        fn min(self, other: Self) -> Self = if self < other { self } else { other };
        fn max(self, other: Self) -> Self = if self > other { self } else { other };
        fn le(self, other: Self) -> Scalar = Scalar(-i32::from(self <= other));
    }
}

impl Scalar {
    /// `sqrt(n)`, off by at most one, for `n < 2^100`.
    #[inline(always)]
    pub fn estimate_root(n: u128) -> i64 {
        // Either way `n` is rounded once. With the root's own rounding that is less than 1.5·2^-52
        // of a root below 2^50.
        let rounded = match i64::try_from(n) {
            Ok(n) => n as f64,
            Err(_) => {
                ((n >> 52) as i64 & i64::MAX) as f64 * (1u64 << 52) as f64
                    + (n as i64 & ((1 << 52) - 1)) as f64
            }
        };
        // SAFETY: `rounded` is from 0 to 2^115, since only 63 upper bits were kept.
        unsafe { rounded.sqrt().to_int_unchecked() }
    }
}
