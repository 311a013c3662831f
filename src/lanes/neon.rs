//! Four lanes on little-endian aarch64.

use super::{Double, Estimate, Lanes, Wide};
use core::arch::aarch64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Neon(int32x4_t);

/// Lanes 0 and 1, and lanes 2 and 3.
#[derive(Clone, Copy)]
pub struct Wide4(uint64x2_t, uint64x2_t);

#[derive(Clone, Copy)]
pub struct Single4(float32x4_t);

/// Lanes 0 and 1, and lanes 2 and 3.
#[derive(Clone, Copy)]
pub struct Double4(float64x2_t, float64x2_t);

operators! { Neon, |a, b|
    Add::add => Self(intrinsics!(vaddq_s32(a.0, b.0))),
    Sub::sub => Self(intrinsics!(vsubq_s32(a.0, b.0))),
    Mul::mul => Self(intrinsics!(vmulq_s32(a.0, b.0))),
    BitAnd::bitand => Self(intrinsics!(vandq_s32(a.0, b.0))),
    BitOr::bitor => Self(intrinsics!(vorrq_s32(a.0, b.0))),
    BitXor::bitxor => Self(intrinsics!(veorq_s32(a.0, b.0))),
}

impl Neon {
    primitives! {
        fn unsigned(self) -> uint32x4_t = vreinterpretq_u32_s32(self.0);
        fn from_unsigned(lanes: uint32x4_t) -> Self = Self(vreinterpretq_s32_u32(lanes));
    }
}

// SAFETY: it is four plain integers, and the build requires NEON.
unsafe impl Lanes for Neon {
    const WIDTH: usize = 4;
    type Mask = Self;
    type Wide = Wide4;
    type Single = Single4;
    type Double = Double4;

    primitives! {
        fn splat(value: i32) -> Self = Self(vdupq_n_s32(value));
        fn shl(self, bits: u32) -> Self = self.shl_each(Self::splat_u(bits));
        fn shr(self, bits: u32) -> Self =
            Self::from_unsigned(vshlq_u32(self.unsigned(), vdupq_n_s32(-(bits as i32))));
        fn sar(self, bits: u32) -> Self = Self(vshlq_s32(self.0, vdupq_n_s32(-(bits as i32))));
        fn shl_each(self, bits: Self) -> Self = Self(vshlq_s32(self.0, bits.0));
        fn leading_zeros(self) -> Self = Self(vclzq_s32(self.0));
        fn abs(self) -> Self = Self(vabsq_s32(self.0));
        fn min(self, other: Self) -> Self = Self(vminq_s32(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(vmaxq_s32(self.0, other.0));
        fn min_u(self, other: Self) -> Self = Self::from_unsigned(vminq_u32(self.unsigned(), other.unsigned()));
        fn max_u(self, other: Self) -> Self = Self::from_unsigned(vmaxq_u32(self.unsigned(), other.unsigned()));
        fn eq(self, other: Self) -> Self = Self::from_unsigned(vceqq_s32(self.0, other.0));
        fn lt(self, other: Self) -> Self = Self::from_unsigned(vcltq_s32(self.0, other.0));
        fn negative(self) -> Self = self;
        fn wide_mul_u(self, other: Self) -> Wide4 = Wide4(
            vmull_u32(vget_low_u32(self.unsigned()), vget_low_u32(other.unsigned())),
            vmull_high_u32(self.unsigned(), other.unsigned()),
        );
        fn wide_mul(self, other: Self) -> Wide4 = Wide4(
            vreinterpretq_u64_s64(vmull_s32(vget_low_s32(self.0), vget_low_s32(other.0))),
            vreinterpretq_u64_s64(vmull_high_s32(self.0, other.0)),
        );
        fn wide_bits_to_double(bits: Wide4) -> Double4 =
            Double4(vreinterpretq_f64_u64(bits.0), vreinterpretq_f64_u64(bits.1));
        fn bits_to_double(self) -> Double4 = {
            let singles = vreinterpretq_f32_s32(self.0);
            Double4(vcvt_f64_f32(vget_low_f32(singles)), vcvt_high_f64_f32(singles))
        };
        fn double_to_bits(value: Double4) -> Self =
            Self(vreinterpretq_s32_f32(vcvt_high_f32_f64(vcvt_f32_f64(value.0), value.1)));
    }
}

sign_bit_mask! { Neon {
    fn select(self, yes: Self, no: Self) -> Self = Self(vbslq_s32(vcltzq_s32(self.0), yes.0, no.0));
    fn any(self) -> bool = vminvq_s32(self.0) < 0;
    fn count(self) -> u32 = vaddvq_u32(self.shr(31).unsigned());
    fn bits(self) -> u32 = vaddvq_u32(self.shr(31).shl_each(Self::indices()).unsigned());
} }

operators! { Wide4, |a, b|
    Add::add => halves!(vaddq_u64, a, b),
    Sub::sub => halves!(vsubq_u64, a, b),
    BitAnd::bitand => halves!(vandq_u64, a, b),
    BitOr::bitor => halves!(vorrq_u64, a, b),
}

impl Wide<Neon> for Wide4 {
    primitives! {
        fn splat(value: u64) -> Self = Self(vdupq_n_u64(value), vdupq_n_u64(value));
        fn shr(self, bits: u32) -> Self = {
            let left = vdupq_n_s64(-i64::from(bits));
            Self(vshlq_u64(self.0, left), vshlq_u64(self.1, left))
        };
        fn abs(self) -> Self = Self(
            vreinterpretq_u64_s64(vabsq_s64(vreinterpretq_s64_u64(self.0))),
            vreinterpretq_u64_s64(vabsq_s64(vreinterpretq_s64_u64(self.1))),
        );
        fn low(self) -> Neon = Neon(vuzp1q_s32(vreinterpretq_s32_u64(self.0), vreinterpretq_s32_u64(self.1)));
        fn high(self) -> Neon = Neon(vuzp2q_s32(vreinterpretq_s32_u64(self.0), vreinterpretq_s32_u64(self.1)));
        fn min_words(self, other: Self) -> Self = Self(
            vreinterpretq_u64_u32(vminq_u32(vreinterpretq_u32_u64(self.0), vreinterpretq_u32_u64(other.0))),
            vreinterpretq_u64_u32(vminq_u32(vreinterpretq_u32_u64(self.1), vreinterpretq_u32_u64(other.1))),
        );
        fn mul_low(self, factor: u32) -> Self = self.low().wide_mul_u(Neon::splat_u(factor));
    }
}

operators! { Single4, |a, b|
    Add::add => Self(intrinsics!(vaddq_f32(a.0, b.0))),
    Mul::mul => Self(intrinsics!(vmulq_f32(a.0, b.0))),
    Div::div => Self(intrinsics!(vdivq_f32(a.0, b.0))),
}

impl Estimate<Neon> for Single4 {
    primitives! {
        fn splat(value: f64) -> Self = Self(vdupq_n_f32(value as f32));
        fn from_int(lanes: Neon) -> Self = Self(vcvtq_f32_s32(lanes.0));
        fn truncate(self) -> Neon = Neon(vcvtq_s32_f32(self.0));
        fn sqrt(self) -> Self = Self(vsqrtq_f32(self.0));
    }
}

operators! { Double4, |a, b|
    Add::add => halves!(vaddq_f64, a, b),
    Mul::mul => halves!(vmulq_f64, a, b),
    Div::div => halves!(vdivq_f64, a, b),
}

impl Estimate<Neon> for Double4 {
    primitives! {
        fn splat(value: f64) -> Self = Self(vdupq_n_f64(value), vdupq_n_f64(value));
        fn from_int(lanes: Neon) -> Self =
            Self(vcvtq_f64_s64(vmovl_s32(vget_low_s32(lanes.0))), vcvtq_f64_s64(vmovl_high_s32(lanes.0)));
        fn truncate(self) -> Neon = Neon(vmovn_high_s64(vmovn_s64(vcvtq_s64_f64(self.0)), vcvtq_s64_f64(self.1)));
        fn sqrt(self) -> Self = halves!(vsqrtq_f64, self);
    }
}

impl Double<Neon> for Double4 {
    primitives! {
        fn min(self, other: Self) -> Self = halves!(vminq_f64, self, other);
        fn max(self, other: Self) -> Self = halves!(vmaxq_f64, self, other);
        fn le(self, other: Self) -> Neon = Wide4(vcleq_f64(self.0, other.0), vcleq_f64(self.1, other.1)).low();
    }
}
