//! Sixteen lanes on x86-64 with AVX-512 F, BW, CD, DQ and VL.

use super::avx2::Avx2;
use super::{Double, Estimate, LaneMask, Lanes, Wide};
use core::arch::asm;
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Avx512(__m512i);

/// One bit for each lane.
#[derive(Clone, Copy)]
pub struct Mask16(__mmask16);

/// The even lanes and the odd lanes, as the widening multiply produces them.
#[derive(Clone, Copy)]
pub struct Wide16(__m512i, __m512i);

#[derive(Clone, Copy)]
pub struct Single16(__m512);

/// Lanes 0 to 7 and lanes 8 to 15.
#[derive(Clone, Copy)]
pub struct Double16(__m512d, __m512d);

const EVEN_LANES: __mmask16 = 0x5555;
/// The truth tables of the three operands of `vpternlogd`. Any expression of them is its own table.
const A: i32 = 0xF0;
const B: i32 = 0xCC;
const C: i32 = 0xAA;

operators! { Avx512, |a, b|
    Add::add => Self(intrinsics!(_mm512_add_epi32(a.0, b.0))),
    Sub::sub => Self(intrinsics!(_mm512_sub_epi32(a.0, b.0))),
    Mul::mul => Self(intrinsics!(_mm512_mullo_epi32(a.0, b.0))),
    BitAnd::bitand => Self(intrinsics!(_mm512_and_epi32(a.0, b.0))),
    BitOr::bitor => Self(intrinsics!(_mm512_or_epi32(a.0, b.0))),
    BitXor::bitxor => Self(intrinsics!(_mm512_xor_epi32(a.0, b.0))),
}

/// The unsigned widening multiply of the even lanes, in assembly for the same reason as AVX2's.
#[inline]
#[target_feature(enable = "avx512f")]
fn mul_even(a: __m512i, b: __m512i) -> __m512i {
    let product;
    // SAFETY: one AVX-512 instruction on registers.
    unsafe {
        asm!("vpmuludq {}, {}, {}", lateout(zmm_reg) product, in(zmm_reg) a, in(zmm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    product
}

impl Avx512 {
    primitives! {
        fn odd_lanes(self) -> __m512i = _mm512_shuffle_epi32::<_MM_PERM_DDBB>(self.0);
        fn lower(self) -> __m256i = _mm512_castsi512_si256(self.0);
        fn upper(self) -> __m256i = _mm512_extracti64x4_epi64::<1>(self.0);
        fn join(lower: __m256i, upper: __m256i) -> Self =
            Self(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(lower), upper));
    }
}

// SAFETY: it is sixteen plain integers, and only the dispatcher names it. Unlike AVX2's, its masked
// loads and stores are defined not to fault on a lane that they leave out.
unsafe impl Lanes for Avx512 {
    const WIDTH: usize = 16;
    const CHEAP_TAILS: bool = true;
    type Mask = Mask16;
    type Wide = Wide16;
    type Single = Single16;
    type Double = Double16;

    #[inline(always)]
    unsafe fn load_first(from: *const i32, count: usize) -> Self {
        // SAFETY: it reads only the first `count` elements.
        Self(unsafe { _mm512_maskz_loadu_epi32(Self::first_lanes(count).0, from) })
    }

    #[inline(always)]
    unsafe fn store_first(self, to: *mut i32, count: usize) {
        // SAFETY: it writes only the first `count` elements.
        unsafe { _mm512_mask_storeu_epi32(to, Self::first_lanes(count).0, self.0) }
    }

    #[inline(always)]
    unsafe fn store_first_except(self, kept: Mask16, to: *mut i32, count: usize) {
        // SAFETY: it writes only some of the first `count` elements.
        unsafe { _mm512_mask_storeu_epi32(to, (Self::first_lanes(count) & !kept).0, self.0) }
    }

    /// Two of AVX2's, which are plain loads.
    #[inline(always)]
    unsafe fn gather(indices: *const u32, table: *const [u32; 2]) -> [Self; 2] {
        // SAFETY: the caller's promise, on a CPU that has AVX2 too.
        let ([a, b], [c, d]) =
            unsafe { (Avx2::gather(indices, table), Avx2::gather(indices.add(8), table)) };
        [Self::join(a.0, c.0), Self::join(b.0, d.0)]
    }

    primitives! {
        fn prefetch(address: *const i32) -> () = Avx2::prefetch(address);
        fn first_lanes(count: usize) -> Mask16 = Mask16(!(u32::MAX << count) as u16);
        fn splat(value: i32) -> Self = Self(_mm512_set1_epi32(value));
        fn shl(self, bits: u32) -> Self = self.shl_each(Self::splat_u(bits));
        fn shr(self, bits: u32) -> Self = Self(_mm512_srlv_epi32(self.0, Self::splat_u(bits).0));
        fn sar(self, bits: u32) -> Self = Self(_mm512_srav_epi32(self.0, Self::splat_u(bits).0));
        fn shl_each(self, bits: Self) -> Self = Self(_mm512_sllv_epi32(self.0, bits.0));
        fn leading_zeros(self) -> Self = Self(_mm512_lzcnt_epi32(self.0));
        fn abs(self) -> Self = Self(_mm512_abs_epi32(self.0));
        fn with_sign(self, sign: Self) -> Self = sign.negative().select(Self::zero() - self, self);
        fn increment(self, mask: Mask16) -> Self = mask.select(self + Self::splat(1), self);
        fn sum_overflow(self, other: Self) -> Self =
            Self(_mm512_ternarylogic_epi32::<{ (A ^ C) & (B ^ C) }>(self.0, other.0, (self + other).0));
        fn difference_overflow(self, other: Self) -> Self =
            Self(_mm512_ternarylogic_epi32::<{ (A ^ B) & (A ^ C) }>(self.0, other.0, (self - other).0));
        fn scale_upper(self, factor: i16) -> Self =
            Self(_mm512_mulhi_epi16(self.0, Self::splat(i32::from(factor) << 16).0));
        fn mul_upper(self, other: Self) -> Self = Self(_mm512_madd_epi16(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm512_min_epi32(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(_mm512_max_epi32(self.0, other.0));
        fn min_u(self, other: Self) -> Self = Self(_mm512_min_epu32(self.0, other.0));
        fn max_u(self, other: Self) -> Self = Self(_mm512_max_epu32(self.0, other.0));
        fn eq(self, other: Self) -> Mask16 = Mask16(_mm512_cmpeq_epi32_mask(self.0, other.0));
        fn lt(self, other: Self) -> Mask16 = Mask16(_mm512_cmplt_epi32_mask(self.0, other.0));
        fn above(self, limit: Self) -> Mask16 = Mask16(_mm512_cmpgt_epu32_mask(self.0, limit.0));
        fn negative(self) -> Mask16 = self.lt(Self::zero());
        fn wide_mul_u(self, other: Self) -> Wide16 = Wide16(
            mul_even(self.0, other.0),
            mul_even(self.odd_lanes(), other.odd_lanes()),
        );
        fn wide_mul(self, other: Self) -> Wide16 = Wide16(
            _mm512_mul_epi32(self.0, other.0),
            _mm512_mul_epi32(self.odd_lanes(), other.odd_lanes()),
        );
        fn wide_bits_to_double(bits: Wide16) -> Double16 = {
            let (even, odd) = (_mm512_castsi512_pd(bits.0), _mm512_castsi512_pd(bits.1));
            Double16(
                _mm512_permutex2var_pd(even, _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11), odd),
                _mm512_permutex2var_pd(even, _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15), odd),
            )
        };
        fn bits_to_double(self) -> Double16 = Double16(
            _mm512_cvtps_pd(_mm256_castsi256_ps(self.lower())),
            _mm512_cvtps_pd(_mm256_castsi256_ps(self.upper())),
        );
        fn double_to_bits(value: Double16) -> Self = Self::join(
            _mm256_castps_si256(_mm512_cvtpd_ps(value.0)),
            _mm256_castps_si256(_mm512_cvtpd_ps(value.1)),
        );
    }
}

operators! { Mask16, |a, b|
    BitAnd::bitand => Self(a.0 & b.0),
    BitOr::bitor => Self(a.0 | b.0),
}

impl core::ops::Not for Mask16 {
    type Output = Self;
    primitives! { fn not(self) -> Self = Self(!self.0); }
}

impl LaneMask<Avx512> for Mask16 {
    primitives! {
        fn every(holds: bool) -> Self = Self(u16::from(holds).wrapping_neg());
        fn to_lanes(self) -> Avx512 = Avx512(_mm512_movm_epi32(self.0));
        fn select(self, yes: Avx512, no: Avx512) -> Avx512 = Avx512(_mm512_mask_blend_epi32(self.0, no.0, yes.0));
        fn any(self) -> bool = self.0 != 0;
        fn count(self) -> u32 = self.0.count_ones();
        fn bits(self) -> u32 = self.0.into();
    }
}

operators! { Wide16, |a, b|
    Add::add => halves!(_mm512_add_epi64, a, b),
    Sub::sub => halves!(_mm512_sub_epi64, a, b),
    BitAnd::bitand => halves!(_mm512_and_epi64, a, b),
    BitOr::bitor => halves!(_mm512_or_epi64, a, b),
}

impl Wide<Avx512> for Wide16 {
    primitives! {
        fn splat(value: u64) -> Self =
            Self(_mm512_set1_epi64(value as i64), _mm512_set1_epi64(value as i64));
        fn shr(self, bits: u32) -> Self = halves!(_mm512_srlv_epi64, self, Self::splat(bits.into()));
        fn abs(self) -> Self = halves!(_mm512_abs_epi64, self);
        fn low(self) -> Avx512 = Avx512(_mm512_mask_shuffle_epi32::<_MM_PERM_CCAA>(self.0, !EVEN_LANES, self.1));
        fn high(self) -> Avx512 = Avx512(_mm512_mask_shuffle_epi32::<_MM_PERM_DDBB>(self.1, EVEN_LANES, self.0));
        fn min_words(self, other: Self) -> Self = halves!(_mm512_min_epu32, self, other);
        fn mul_low(self, factor: u32) -> Self = halves!(mul_even, self, Self::splat(factor.into()));
        fn any_reaches(self, bits: u32) -> bool =
            _mm512_test_epi64_mask(_mm512_or_epi64(self.0, self.1), Self::splat(u64::MAX << bits).0) != 0;
    }
}

operators! { Single16, |a, b|
    Add::add => Self(intrinsics!(_mm512_add_ps(a.0, b.0))),
    Mul::mul => Self(intrinsics!(_mm512_mul_ps(a.0, b.0))),
    Div::div => Self(intrinsics!(_mm512_div_ps(a.0, b.0))),
}

impl Estimate<Avx512> for Single16 {
    primitives! {
        fn splat(value: f64) -> Self = Self(_mm512_set1_ps(value as f32));
        fn from_int(lanes: Avx512) -> Self = Self(_mm512_cvtepi32_ps(lanes.0));
        fn truncate(self) -> Avx512 = Avx512(_mm512_cvttps_epi32(self.0));
        fn sqrt(self) -> Self = Self(_mm512_sqrt_ps(self.0));
    }
}

operators! { Double16, |a, b|
    Add::add => halves!(_mm512_add_pd, a, b),
    Mul::mul => halves!(_mm512_mul_pd, a, b),
    Div::div => halves!(_mm512_div_pd, a, b),
}

impl Estimate<Avx512> for Double16 {
    primitives! {
        fn splat(value: f64) -> Self = Self(_mm512_set1_pd(value), _mm512_set1_pd(value));
        fn from_int(lanes: Avx512) -> Self =
            Self(_mm512_cvtepi32_pd(lanes.lower()), _mm512_cvtepi32_pd(lanes.upper()));
        fn truncate(self) -> Avx512 = Avx512::join(_mm512_cvttpd_epi32(self.0), _mm512_cvttpd_epi32(self.1));
        fn sqrt(self) -> Self = halves!(_mm512_sqrt_pd, self);
    }
}

impl Double<Avx512> for Double16 {
    primitives! {
        fn min(self, other: Self) -> Self = halves!(_mm512_min_pd, self, other);
        fn max(self, other: Self) -> Self = halves!(_mm512_max_pd, self, other);
        fn le(self, other: Self) -> Mask16 = Mask16(_mm512_kunpackb(
            _mm512_cmple_pd_mask(self.1, other.1).into(),
            _mm512_cmple_pd_mask(self.0, other.0).into(),
        ));
    }
}
