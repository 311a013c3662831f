//! Eight lanes on x86-64 with AVX2.

use super::{Double, Estimate, Lanes, Wide};
use core::arch::asm;
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Avx2(pub(super) __m256i);

/// The even lanes and the odd lanes, as the widening multiply produces them.
#[derive(Clone, Copy)]
pub struct Wide8(__m256i, __m256i);

#[derive(Clone, Copy)]
pub struct Single8(__m256);

/// Lanes 0 to 3 and lanes 4 to 7.
#[derive(Clone, Copy)]
pub struct Double8(__m256d, __m256d);

operators! { Avx2, |a, b|
    Add::add => Self(intrinsics!(_mm256_add_epi32(a.0, b.0))),
    Sub::sub => Self(intrinsics!(_mm256_sub_epi32(a.0, b.0))),
    Mul::mul => Self(intrinsics!(_mm256_mullo_epi32(a.0, b.0))),
    BitAnd::bitand => Self(intrinsics!(_mm256_and_si256(a.0, b.0))),
    BitOr::bitor => Self(intrinsics!(_mm256_or_si256(a.0, b.0))),
    BitXor::bitxor => Self(intrinsics!(_mm256_xor_si256(a.0, b.0))),
}

/// The unsigned widening multiply of the even lanes. Through the intrinsic, LLVM loses track of a
/// factor that it has hoisted out of a loop, and spends two or three multiplies on it.
#[inline]
#[target_feature(enable = "avx2")]
fn mul_even(a: __m256i, b: __m256i) -> __m256i {
    let product;
    // SAFETY: one AVX2 instruction on registers.
    unsafe {
        asm!("vpmuludq {}, {}, {}", lateout(ymm_reg) product, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    product
}

#[inline]
#[target_feature(enable = "avx2")]
fn hide(mut value: __m256i) -> __m256i {
    // SAFETY: no instruction at all.
    unsafe {
        asm!("/* {} */", inout(ymm_reg) value, options(pure, nomem, nostack, preserves_flags))
    };
    value
}

/// Four copies of the table entry that `indices[LANE]` names. Left to itself, LLVM extracts the
/// indices from a vector, or loads them all first and runs out of registers.
///
/// # Safety
/// That index and that entry must be readable.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn entry<const LANE: usize>(indices: *const u32, table: *const [u32; 2]) -> __m256 {
    let copies;
    // SAFETY: the caller's promise.
    unsafe {
        asm!(
            "mov {index:e}, dword ptr [{indices} + {offset}]",
            "vbroadcastsd {copies}, qword ptr [{table} + 8 * {index}]",
            indices = in(reg) indices, offset = const 4 * LANE, table = in(reg) table,
            index = out(reg) _, copies = lateout(ymm_reg) copies,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    copies
}

impl Avx2 {
    primitives! {
        fn as_floats(self) -> __m256 = _mm256_castsi256_ps(self.0);
        fn from_floats(floats: __m256) -> Self = Self(_mm256_castps_si256(floats));
        fn to_float_bits(self) -> Self = Self::from_floats(_mm256_cvtepi32_ps(self.0));
        fn odd_lanes(self) -> __m256i = _mm256_shuffle_epi32::<0b11_11_01_01>(self.0);
    }
}

// SAFETY: it is eight plain integers, and only the dispatcher names it.
unsafe impl Lanes for Avx2 {
    const WIDTH: usize = 8;
    type Mask = Self;
    type Wide = Wide8;
    type Single = Single8;
    type Double = Double8;

    /// Plain loads that overlap. AMD's manual lets a masked load or store fault on a lane that it
    /// leaves out, which here may lie past the end of the array.
    #[inline(always)]
    unsafe fn load_first(from: *const i32, count: usize) -> Self {
        // SAFETY: every load lies within the first `count` elements.
        unsafe {
            if count == Self::WIDTH {
                return Self::load(from);
            } else if count < 4 {
                let [a, b, c] = [*from, *from.add(count / 2), *from.add(count - 1)];
                return Self(_mm256_zextsi128_si256(_mm_setr_epi32(a, b, c, 0)));
            }
            let (first, last) = (from.cast(), from.add(count - 4).cast());
            // The index wraps at four, which turns element 4 to the front.
            let order = _mm256_castsi256_si128((Self::indices() - Self::splat(count as i32)).0);
            let rest = _mm_castps_si128(_mm_permutevar_ps(_mm_loadu_ps(last), order));
            Self(_mm256_set_m128i(rest, _mm_loadu_si128(first)))
        }
    }

    /// Plain stores that overlap, as in `load_first`.
    #[inline(always)]
    unsafe fn store_first(self, to: *mut i32, count: usize) {
        // SAFETY: every store lies within the first `count` elements.
        unsafe {
            if count == Self::WIDTH {
                return self.store(to);
            } else if count < 4 {
                // Backwards, so that a lane from `count` on is overwritten by the right one.
                let [a, b, c, ..] = self.to_array();
                to.add(count - 1).write(c);
                to.add(count / 2).write(b);
                return to.write(a);
            }
            let order = Self::indices() + Self::splat(count as i32 - 4);
            let last = _mm256_permutevar8x32_epi32(self.0, order.0);
            _mm_storeu_si128(to.add(count - 4).cast(), _mm256_castsi256_si128(last));
            _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(self.0));
        }
    }

    /// Eight plain loads: the gather instruction is several times slower on many CPUs.
    #[inline(always)]
    unsafe fn gather(indices: *const u32, table: *const [u32; 2]) -> [Self; 2] {
        // SAFETY: the caller's promise.
        unsafe {
            let [e0, e1] = [entry::<0>(indices, table), entry::<1>(indices, table)];
            let [e2, e3] = [entry::<2>(indices, table), entry::<3>(indices, table)];
            let [e4, e5] = [entry::<4>(indices, table), entry::<5>(indices, table)];
            let [e6, e7] = [entry::<6>(indices, table), entry::<7>(indices, table)];
            let front = _mm256_blend_ps::<0xF0>(
                _mm256_blend_ps::<0xCC>(e0, e1),
                _mm256_blend_ps::<0xCC>(e4, e5),
            );
            let back = _mm256_blend_ps::<0xF0>(
                _mm256_blend_ps::<0xCC>(e2, e3),
                _mm256_blend_ps::<0xCC>(e6, e7),
            );
            [
                Self::from_floats(_mm256_shuffle_ps::<0b10_00_10_00>(front, back)),
                Self::from_floats(_mm256_shuffle_ps::<0b11_01_11_01>(front, back)),
            ]
        }
    }

    primitives! {
        fn prefetch(address: *const i32) -> () = _mm_prefetch::<_MM_HINT_T0>(address.cast());
        fn opaque(self) -> Self = Self(hide(self.0));
        fn splat(value: i32) -> Self = Self(_mm256_set1_epi32(value));
        fn shl(self, bits: u32) -> Self = self.shl_each(Self::splat_u(bits));
        fn shr(self, bits: u32) -> Self = Self(_mm256_srlv_epi32(self.0, Self::splat_u(bits).0));
        fn sar(self, bits: u32) -> Self = Self(_mm256_srav_epi32(self.0, Self::splat_u(bits).0));
        fn shl_each(self, bits: Self) -> Self = Self(_mm256_sllv_epi32(self.0, bits.0));
        fn leading_zeros(self) -> Self = leading_zeros_by_float!(self, Self::to_float_bits);
        fn abs(self) -> Self = Self(_mm256_abs_epi32(self.0));
        fn with_sign(self, sign: Self) -> Self = Self(_mm256_sign_epi32(self.0, sign.0));
        fn with_signs(self, a: Self, b: Self) -> Self = self.with_sign(a).with_sign(b);
        fn scale_upper(self, factor: i16) -> Self =
            Self(_mm256_mulhi_epi16(self.0, Self::splat(i32::from(factor) << 16).0));
        fn mul_upper(self, other: Self) -> Self = Self(_mm256_madd_epi16(self.0, other.0));
        fn min(self, other: Self) -> Self = Self(_mm256_min_epi32(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_epi32(self.0, other.0));
        fn min_u(self, other: Self) -> Self = Self(_mm256_min_epu32(self.0, other.0));
        fn max_u(self, other: Self) -> Self = Self(_mm256_max_epu32(self.0, other.0));
        fn eq(self, other: Self) -> Self = Self(_mm256_cmpeq_epi32(self.0, other.0));
        fn lt(self, other: Self) -> Self = Self(_mm256_cmpgt_epi32(other.0, self.0));
        fn negative(self) -> Self = self;
        fn wide_mul_u(self, other: Self) -> Wide8 = Wide8(
            mul_even(self.0, other.0),
            mul_even(self.odd_lanes(), other.odd_lanes()),
        );
        fn wide_mul(self, other: Self) -> Wide8 = Wide8(
            _mm256_mul_epi32(self.0, other.0),
            _mm256_mul_epi32(self.odd_lanes(), other.odd_lanes()),
        );
        fn wide_bits_to_double(bits: Wide8) -> Double8 = {
            let (even, odd) = (_mm256_castsi256_pd(bits.0), _mm256_castsi256_pd(bits.1));
            let (front, back) = (_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd));
            Double8(_mm256_permute2f128_pd::<0x20>(front, back), _mm256_permute2f128_pd::<0x31>(front, back))
        };
        fn bits_to_double(self) -> Double8 = Double8(
            _mm256_cvtps_pd(_mm256_castps256_ps128(self.as_floats())),
            _mm256_cvtps_pd(_mm256_extractf128_ps::<1>(self.as_floats())),
        );
        fn double_to_bits(value: Double8) -> Self =
            Self::from_floats(_mm256_set_m128(_mm256_cvtpd_ps(value.1), _mm256_cvtpd_ps(value.0)));
    }
}

sign_bit_mask! { Avx2 {
    fn select(self, yes: Self, no: Self) -> Self =
        Self::from_floats(_mm256_blendv_ps(no.as_floats(), yes.as_floats(), self.as_floats()));
    fn any(self) -> bool = _mm256_movemask_ps(self.as_floats()) != 0;
    fn count(self) -> u32 = self.bits().count_ones();
    fn bits(self) -> u32 = _mm256_movemask_ps(self.as_floats()) as u32;
} }

operators! { Wide8, |a, b|
    Add::add => halves!(_mm256_add_epi64, a, b),
    Sub::sub => halves!(_mm256_sub_epi64, a, b),
    BitAnd::bitand => halves!(_mm256_and_si256, a, b),
    BitOr::bitor => halves!(_mm256_or_si256, a, b),
}

impl Wide<Avx2> for Wide8 {
    primitives! {
        fn splat(value: u64) -> Self =
            Self(_mm256_set1_epi64x(value as i64), _mm256_set1_epi64x(value as i64));
        fn shr(self, bits: u32) -> Self = halves!(_mm256_srlv_epi64, self, Self::splat(bits.into()));
        fn abs(self) -> Self = {
            let negative = halves!(_mm256_cmpgt_epi64, Self::splat(0), self);
            halves!(_mm256_xor_si256, self, negative) - negative
        };
        fn low(self) -> Avx2 =
            Avx2(_mm256_blend_epi32::<0xAA>(self.0, _mm256_shuffle_epi32::<0b10_10_00_00>(self.1)));
        fn high(self) -> Avx2 = Avx2(_mm256_blend_epi32::<0xAA>(Avx2(self.0).odd_lanes(), self.1));
        fn high_minus_high(self, other: Self) -> Avx2 = halves!(_mm256_sub_epi32, self, other).high();
        fn min_words(self, other: Self) -> Self = halves!(_mm256_min_epu32, self, other);
        fn mul_low(self, factor: u32) -> Self = halves!(mul_even, self, Self::splat(factor.into()));
        fn any_reaches(self, bits: u32) -> bool =
            _mm256_testz_si256(_mm256_or_si256(self.0, self.1), Self::splat(u64::MAX << bits).0) == 0;
    }
}

operators! { Single8, |a, b|
    Add::add => Self(intrinsics!(_mm256_add_ps(a.0, b.0))),
    Mul::mul => Self(intrinsics!(_mm256_mul_ps(a.0, b.0))),
    Div::div => Self(intrinsics!(_mm256_div_ps(a.0, b.0))),
}

impl Estimate<Avx2> for Single8 {
    primitives! {
        fn splat(value: f64) -> Self = Self(_mm256_set1_ps(value as f32));
        fn from_int(lanes: Avx2) -> Self = Self(_mm256_cvtepi32_ps(lanes.0));
        fn truncate(self) -> Avx2 = Avx2(_mm256_cvttps_epi32(self.0));
        fn sqrt(self) -> Self = Self(_mm256_sqrt_ps(self.0));
    }
}

operators! { Double8, |a, b|
    Add::add => halves!(_mm256_add_pd, a, b),
    Mul::mul => halves!(_mm256_mul_pd, a, b),
    Div::div => halves!(_mm256_div_pd, a, b),
}

impl Estimate<Avx2> for Double8 {
    primitives! {
        fn splat(value: f64) -> Self = Self(_mm256_set1_pd(value), _mm256_set1_pd(value));
        fn from_int(lanes: Avx2) -> Self = Self(
            _mm256_cvtepi32_pd(_mm256_castsi256_si128(lanes.0)),
            _mm256_cvtepi32_pd(_mm256_extracti128_si256::<1>(lanes.0)),
        );
        fn truncate(self) -> Avx2 =
            Avx2(_mm256_set_m128i(_mm256_cvttpd_epi32(self.1), _mm256_cvttpd_epi32(self.0)));
        fn sqrt(self) -> Self = halves!(_mm256_sqrt_pd, self);
    }
}

impl Double<Avx2> for Double8 {
    primitives! {
        fn min(self, other: Self) -> Self = halves!(_mm256_min_pd, self, other);
        fn max(self, other: Self) -> Self = halves!(_mm256_max_pd, self, other);
        fn le(self, other: Self) -> Avx2 = {
            let holds = halves!(_mm256_cmp_pd::<_CMP_LE_OQ>, self, other);
            let packed = _mm256_shuffle_ps::<0b10_00_10_00>(_mm256_castpd_ps(holds.0), _mm256_castpd_ps(holds.1));
            Avx2(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_castps_si256(packed)))
        };
    }
}
