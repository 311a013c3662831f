//! Sixteen lanes on any CPU, for tests alone: it takes the field loops down the paths that AVX-512
//! takes. Each operation is the scalar backend's on every lane, out of line so that it builds quickly.

use super::scalar::Wide1;
use super::{Double, Estimate, LaneMask, Lanes, Scalar, Wide};
use core::array::from_fn;
use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Sub};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Sixteen<T>([T; 16]);

pub type Portable16 = Sixteen<Scalar>;

/// Implements methods by calling `$one`'s own on each lane. The arguments before the semicolon are
/// vectors, and those after it are passed on as they are.
macro_rules! lanewise {
    ($one:ty: $(fn $name:ident($($vector:ident $(: $type:ty)?),* $(; $plain:ident: $plain_type:ty)?) -> $result:ty;)*) => {$(
        #[inline(never)]
        fn $name($($vector $(: $type)?,)* $($plain: $plain_type)?) -> $result {
            Sixteen(from_fn(|_lane| <$one>::$name($($vector.0[_lane],)* $($plain)?)))
        }
    )*};
}

macro_rules! lanewise_operators {
    ($($trait:ident::$method:ident),*) => {$(
        impl<T: Copy + $trait<Output = T>> $trait for Sixteen<T> {
            type Output = Self;
            lanewise! { T: fn $method(self, other: Self) -> Self; }
        }
    )*};
}

lanewise_operators!(Add::add, Sub::sub, Mul::mul, Div::div);
lanewise_operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Portable16 {
    type Output = Self;
    lanewise! { Scalar: fn not(self) -> Self; }
}

// SAFETY: it is sixteen plain integers, and needs no CPU feature.
unsafe impl Lanes for Portable16 {
    const WIDTH: usize = 16;
    const CHEAP_TAILS: bool = true;
    type Mask = Self;
    type Wide = Sixteen<Wide1>;
    type Single = Sixteen<f32>;
    type Double = Sixteen<f64>;

    lanewise! { Scalar:
        fn splat(; value: i32) -> Self;
        fn shl(self; bits: u32) -> Self;
        fn shr(self; bits: u32) -> Self;
        fn sar(self; bits: u32) -> Self;
        fn shl_each(self, bits: Self) -> Self;
        fn leading_zeros(self) -> Self;
        fn abs(self) -> Self;
        fn min(self, other: Self) -> Self;
        fn max(self, other: Self) -> Self;
        fn min_u(self, other: Self) -> Self;
        fn max_u(self, other: Self) -> Self;
        fn eq(self, other: Self) -> Self;
        fn lt(self, other: Self) -> Self;
        fn negative(self) -> Self;
        fn wide_mul_u(self, other: Self) -> Self::Wide;
        fn wide_mul(self, other: Self) -> Self::Wide;
        fn wide_bits_to_double(bits: Self::Wide) -> Self::Double;
        fn bits_to_double(self) -> Self::Double;
        fn double_to_bits(value: Self::Double) -> Self;
    }
}

impl LaneMask<Self> for Portable16 {
    lanewise! { Scalar:
        fn every(; holds: bool) -> Self;
        fn to_lanes(self) -> Self;
        fn select(self, yes: Self, no: Self) -> Self;
    }

    fn any(self) -> bool {
        self.count() != 0
    }

    #[inline(never)]
    fn count(self) -> u32 {
        self.0.into_iter().map(Scalar::count).sum()
    }

    #[inline(never)]
    fn bits(self) -> u32 {
        self.0.into_iter().rev().fold(0, |bits, lane| bits << 1 | lane.count())
    }
}

impl Wide<Portable16> for Sixteen<Wide1> {
    lanewise! { Wide1:
        fn splat(; value: u64) -> Self;
        fn shr(self; bits: u32) -> Self;
        fn abs(self) -> Self;
        fn low(self) -> Portable16;
        fn high(self) -> Portable16;
        fn mul_low(self; factor: u32) -> Self;
        fn min_words(self, other: Self) -> Self;
    }
}

impl<T: Estimate<Scalar>> Estimate<Portable16> for Sixteen<T> {
    lanewise! { T:
        fn splat(; value: f64) -> Self;
        fn from_int(lanes: Portable16) -> Self;
        fn truncate(self) -> Portable16;
        fn sqrt(self) -> Self;
    }
}

impl<T: Double<Scalar>> Double<Portable16> for Sixteen<T> {
    lanewise! { T:
        fn min(self, other: Self) -> Self;
        fn max(self, other: Self) -> Self;
        fn le(self, other: Self) -> Portable16;
    }
}
