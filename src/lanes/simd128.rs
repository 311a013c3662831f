//! Four lanes on wasm32 built with `+simd128`.

use super::{Double, Estimate, Lanes, Wide};
use core::arch::wasm32::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Simd128(v128);

/// Lanes 0 and 1, and lanes 2 and 3.
#[derive(Clone, Copy)]
pub struct Wide4(v128, v128);

#[derive(Clone, Copy)]
pub struct Single4(v128);

/// Lanes 0 and 1, and lanes 2 and 3.
#[derive(Clone, Copy)]
pub struct Double4(v128, v128);

operators! { Simd128, |a, b|
    Add::add => Self(i32x4_add(a.0, b.0)),
    Sub::sub => Self(i32x4_sub(a.0, b.0)),
    Mul::mul => Self(i32x4_mul(a.0, b.0)),
    BitAnd::bitand => Self(v128_and(a.0, b.0)),
    BitOr::bitor => Self(v128_or(a.0, b.0)),
    BitXor::bitxor => Self(v128_xor(a.0, b.0)),
}

impl Simd128 {
    primitives! {
        fn to_float_bits(self) -> Self = Self(f32x4_convert_i32x4(self.0));
        fn upper_half(self) -> v128 = i64x2_shuffle::<1, 1>(self.0, self.0);
        fn join(lower: v128, upper: v128) -> Self = Self(i64x2_shuffle::<0, 2>(lower, upper));
    }
}

// SAFETY: it is four plain integers, and the build requires simd128.
unsafe impl Lanes for Simd128 {
    const WIDTH: usize = 4;
    type Mask = Self;
    type Wide = Wide4;
    type Single = Single4;
    type Double = Double4;

    primitives! {
        fn splat(value: i32) -> Self = Self(i32x4_splat(value));
        fn shl(self, bits: u32) -> Self = Self(i32x4_shl(self.0, bits));
        fn shr(self, bits: u32) -> Self = Self(u32x4_shr(self.0, bits));
        fn sar(self, bits: u32) -> Self = Self(i32x4_shr(self.0, bits));
        // There is no per-lane shift, so multiply by 2^bits, built as a float's exponent.
        fn shl_each(self, bits: Self) -> Self =
            self * Self(u32x4_trunc_sat_f32x4((bits + Self::splat(127)).shl(23).0));
        fn leading_zeros(self) -> Self = leading_zeros_by_float!(self, Self::to_float_bits);
        fn abs(self) -> Self = Self(i32x4_abs(self.0));
        fn min(self, other: Self) -> Self = Self(i32x4_min(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(i32x4_max(self.0, other.0));
        fn min_u(self, other: Self) -> Self = Self(u32x4_min(self.0, other.0));
        fn max_u(self, other: Self) -> Self = Self(u32x4_max(self.0, other.0));
        fn eq(self, other: Self) -> Self = Self(i32x4_eq(self.0, other.0));
        fn lt(self, other: Self) -> Self = Self(i32x4_lt(self.0, other.0));
        fn negative(self) -> Self = self;
        fn wide_mul_u(self, other: Self) -> Wide4 =
            Wide4(u64x2_extmul_low_u32x4(self.0, other.0), u64x2_extmul_high_u32x4(self.0, other.0));
        fn wide_mul(self, other: Self) -> Wide4 =
            Wide4(i64x2_extmul_low_i32x4(self.0, other.0), i64x2_extmul_high_i32x4(self.0, other.0));
        fn wide_bits_to_double(bits: Wide4) -> Double4 = Double4(bits.0, bits.1);
        fn bits_to_double(self) -> Double4 =
            Double4(f64x2_promote_low_f32x4(self.0), f64x2_promote_low_f32x4(self.upper_half()));
        fn double_to_bits(value: Double4) -> Self =
            Self::join(f32x4_demote_f64x2_zero(value.0), f32x4_demote_f64x2_zero(value.1));
    }
}

sign_bit_mask! { Simd128 {
    fn select(self, yes: Self, no: Self) -> Self = Self(v128_bitselect(yes.0, no.0, self.sar(31).0));
    fn any(self) -> bool = i32x4_bitmask(self.0) != 0;
    fn count(self) -> u32 = i32x4_bitmask(self.0).count_ones();
    fn bits(self) -> u32 = i32x4_bitmask(self.0).into();
} }

operators! { Wide4, |a, b|
    Add::add => halves!(i64x2_add, a, b),
    Sub::sub => halves!(i64x2_sub, a, b),
    BitAnd::bitand => halves!(v128_and, a, b),
    BitOr::bitor => halves!(v128_or, a, b),
}

impl Wide<Simd128> for Wide4 {
    primitives! {
        fn splat(value: u64) -> Self = Self(u64x2_splat(value), u64x2_splat(value));
        fn shr(self, bits: u32) -> Self = Self(u64x2_shr(self.0, bits), u64x2_shr(self.1, bits));
        fn abs(self) -> Self = halves!(i64x2_abs, self);
        fn low(self) -> Simd128 = Simd128(i32x4_shuffle::<0, 2, 4, 6>(self.0, self.1));
        fn high(self) -> Simd128 = Simd128(i32x4_shuffle::<1, 3, 5, 7>(self.0, self.1));
        fn min_words(self, other: Self) -> Self = halves!(u32x4_min, self, other);
        fn mul_low(self, factor: u32) -> Self = self.low().wide_mul_u(Simd128::splat_u(factor));
    }
}

operators! { Single4, |a, b|
    Add::add => Self(f32x4_add(a.0, b.0)),
    Mul::mul => Self(f32x4_mul(a.0, b.0)),
    Div::div => Self(f32x4_div(a.0, b.0)),
}

impl Estimate<Simd128> for Single4 {
    primitives! {
        fn splat(value: f64) -> Self = Self(f32x4_splat(value as f32));
        fn from_int(lanes: Simd128) -> Self = Self(lanes.to_float_bits().0);
        fn truncate(self) -> Simd128 = Simd128(i32x4_trunc_sat_f32x4(self.0));
        fn sqrt(self) -> Self = Self(f32x4_sqrt(self.0));
    }
}

operators! { Double4, |a, b|
    Add::add => halves!(f64x2_add, a, b),
    Mul::mul => halves!(f64x2_mul, a, b),
    Div::div => halves!(f64x2_div, a, b),
}

impl Estimate<Simd128> for Double4 {
    primitives! {
        fn splat(value: f64) -> Self = Self(f64x2_splat(value), f64x2_splat(value));
        fn from_int(lanes: Simd128) -> Self =
            Self(f64x2_convert_low_i32x4(lanes.0), f64x2_convert_low_i32x4(lanes.upper_half()));
        fn truncate(self) -> Simd128 =
            Simd128::join(i32x4_trunc_sat_f64x2_zero(self.0), i32x4_trunc_sat_f64x2_zero(self.1));
        fn sqrt(self) -> Self = halves!(f64x2_sqrt, self);
    }
}

impl Double<Simd128> for Double4 {
    primitives! {
        fn min(self, other: Self) -> Self = halves!(f64x2_pmin, self, other);
        fn max(self, other: Self) -> Self = halves!(f64x2_pmax, self, other);
        fn le(self, other: Self) -> Simd128 = Wide4(f64x2_le(self.0, other.0), f64x2_le(self.1, other.1)).low();
    }
}
