//! The primitives that a backend supplies. Every algorithm is written once over these traits.
//!
//! A *lane* is one element of a vector. A *mask* holds one truth value for each lane, in whatever
//! form suits the backend.
//!
//! Generic code over lanes must be `#[inline(always)]` and free of closures: it gets its CPU
//! features only by being inlined into the dispatcher.

#![allow(unsafe_code, clippy::disallowed_types, clippy::float_arithmetic)]

use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Sub};

#[macro_use]
mod macros;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(feature = "__test_lanes")]
mod portable16;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub mod dispatch;

pub use scalar::Scalar;

/// The most lanes that any backend has.
pub const MAX_WIDTH: usize = 16;

/// A vector of 32-bit integers. Its operators wrap.
///
/// # Safety
/// Unsafe code relies on these promises of an implementation:
///
/// - The type is `WIDTH` plain `i32`s in lane order, and `WIDTH` is at most [`MAX_WIDTH`]. The
///   sizes are checked at compile time.
/// - A load or a store touches only the elements that its own contract names, not even under a mask
///   unless the CPU's manual rules out a fault.
/// - `min_u`, the comparisons and the masks are right, since they keep indices and stores in bounds.
/// - Safe methods may use instructions that some CPUs lack. Such a type is therefore private to this
///   module, and only [`dispatch`] hands it to generic code, after it has found those instructions.
pub unsafe trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const WIDTH: usize;
    /// Loading or storing the first lanes needs no branch, and costs what a whole vector does. The
    /// field loops then keep fewer copies of each kernel.
    const CHEAP_TAILS: bool = false;
    type Mask: LaneMask<Self>;
    type Wide: Wide<Self>;
    type Single: Estimate<Self>;
    type Double: Double<Self>;

    /// # Safety
    /// `WIDTH` elements at `from` must be readable.
    #[inline(always)]
    unsafe fn load(from: *const i32) -> Self {
        const { assert!(size_of::<Self>() == 4 * Self::WIDTH && Self::WIDTH <= MAX_WIDTH) };
        // SAFETY: the caller's promise, for a type that is `WIDTH` plain integers.
        unsafe { from.cast::<Self>().read_unaligned() }
    }

    /// # Safety
    /// `WIDTH` elements at `to` must be writable.
    #[inline(always)]
    unsafe fn store(self, to: *mut i32) {
        const { assert!(size_of::<Self>() == 4 * Self::WIDTH && Self::WIDTH <= MAX_WIDTH) };
        // SAFETY: as for `load`.
        unsafe { to.cast::<Self>().write_unaligned(self) }
    }

    /// Loads the first `count` lanes. Each of the rest is zero or a copy of one of those.
    ///
    /// # Safety
    /// `count` must be in `1..=WIDTH`, and that many elements at `from` readable.
    #[inline(always)]
    unsafe fn load_first(from: *const i32, count: usize) -> Self {
        if count == Self::WIDTH {
            // SAFETY: the caller's promise.
            return unsafe { Self::load(from) };
        }
        let mut lanes = [0; MAX_WIDTH];
        for (i, lane) in lanes.iter_mut().enumerate().take(Self::WIDTH - 1) {
            if i < count {
                // SAFETY: the caller's promise.
                *lane = unsafe { from.add(i).read() };
            }
        }
        Self::from_array(lanes)
    }

    /// Stores the first `count` lanes.
    ///
    /// # Safety
    /// `count` must be in `1..=WIDTH`, and that many elements at `to` writable.
    #[inline(always)]
    unsafe fn store_first(self, to: *mut i32, count: usize) {
        if count == Self::WIDTH {
            // SAFETY: the caller's promise.
            return unsafe { self.store(to) };
        }
        for (i, lane) in self.to_array().into_iter().enumerate().take(Self::WIDTH - 1) {
            if i < count {
                // SAFETY: the caller's promise.
                unsafe { to.add(i).write(lane) };
            }
        }
    }

    /// As `store_first`, but the elements in `kept` keep their value, which may be written back.
    ///
    /// # Safety
    /// As for both `load_first` and `store_first`.
    #[inline(always)]
    unsafe fn store_first_except(self, kept: Self::Mask, to: *mut i32, count: usize) {
        // SAFETY: the caller's promise. If the optimiser saw where the old value came from, it would
        // use AVX2's masked store, which is far slower on some CPUs.
        unsafe { kept.select(Self::load_first(to, count).opaque(), self).store_first(to, count) }
    }

    /// Stores each lane's three values side by side, the next lane's `stride` elements further on.
    ///
    /// # Safety
    /// All `WIDTH` triples must be writable.
    #[inline(always)]
    unsafe fn store_triples([x, y, z]: [Self; 3], to: *mut i32, stride: usize) {
        let (x, y, z) = (x.to_array(), y.to_array(), z.to_array());
        for i in 0..Self::WIDTH {
            // SAFETY: the caller's promise.
            unsafe { to.add(i * stride).cast::<[i32; 3]>().write([x[i], y[i], z[i]]) };
        }
    }

    #[inline(always)]
    fn from_array(lanes: [i32; MAX_WIDTH]) -> Self {
        // SAFETY: `WIDTH <= MAX_WIDTH`, which that call asserts.
        unsafe { Self::load(lanes.as_ptr()) }
    }

    /// The lanes, followed by zeros.
    #[inline(always)]
    fn to_array(self) -> [i32; MAX_WIDTH] {
        let mut lanes = [0; MAX_WIDTH];
        // SAFETY: `WIDTH <= MAX_WIDTH`, which that call asserts.
        unsafe { self.store(lanes.as_mut_ptr()) };
        lanes
    }

    #[inline(always)]
    fn first(self) -> i32 {
        self.to_array()[0]
    }

    /// Each lane's own number.
    #[inline(always)]
    fn indices() -> Self {
        Self::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }

    /// The mask of the first `count <= WIDTH` lanes.
    #[inline(always)]
    fn first_lanes(count: usize) -> Self::Mask {
        Self::indices().lt(Self::splat(count as i32))
    }

    /// Both words of each lane's table entry. An index past the end reads the last entry.
    #[inline(always)]
    fn lookup<const N: usize>(self, table: &[[u32; 2]; N]) -> [Self; 2] {
        const { assert!(N > 0) };
        let indices = self.min_u(Self::splat(N as i32 - 1)).to_array();
        // SAFETY: every index is below `N`.
        unsafe { Self::gather(indices.as_ptr().cast(), table.as_ptr()) }
    }

    /// # Safety
    /// `WIDTH` indices must be readable, and so must the entries that they name.
    #[inline(always)]
    unsafe fn gather(indices: *const u32, table: *const [u32; 2]) -> [Self; 2] {
        let (mut first, mut second) = ([0; MAX_WIDTH], [0; MAX_WIDTH]);
        for i in 0..Self::WIDTH {
            // SAFETY: the caller's promise.
            let entry = unsafe { table.add(indices.add(i).read() as usize).read() };
            (first[i], second[i]) = (entry[0] as i32, entry[1] as i32);
        }
        [Self::from_array(first), Self::from_array(second)]
    }

    /// `self · factor / 2^32`, rounded down and wrapped.
    #[inline(always)]
    fn mul_q32(self, factor: u64) -> Self {
        let whole = Self::splat((factor.wrapping_add(1 << 31) >> 32) as i32);
        self * whole + self.wide_mul(Self::splat(factor as i32)).high()
    }

    /// The signed upper 16 bits times `factor / 2^16`, rounded down, above 16 zero bits.
    #[inline(always)]
    fn scale_upper(self, factor: i16) -> Self {
        (self.sar(16) * Self::splat(factor.into())) & Self::splat(-1 << 16)
    }

    /// The product of the signed upper 16 bits of each. The lower 16 of `other` must be zero.
    #[inline(always)]
    fn mul_upper(self, other: Self) -> Self {
        self.sar(16) * other.sar(16)
    }

    /// For values below 2^52, which fill the mantissa of 2^52. A conversion instruction is missing
    /// from AVX2, and on one lane it waits for whatever last wrote its register.
    #[inline(always)]
    fn wide_to_double(value: Self::Wide) -> Self::Double {
        let offset = (1u64 << 52) as f64;
        Self::wide_bits_to_double(value | Self::Wide::splat(offset.to_bits()))
            + Self::Double::splat(-offset)
    }

    /// Negates the lanes where `sign` is negative. Where `sign` is zero, `self` must be zero.
    #[inline(always)]
    fn with_sign(self, sign: Self) -> Self {
        let negative = sign.sar(31);
        (self ^ negative) - negative
    }

    /// As `with_sign`, by the sign of the product of `a` and `b`.
    #[inline(always)]
    fn with_signs(self, a: Self, b: Self) -> Self {
        self.with_sign(a ^ b)
    }

    /// Adds one in the lanes of `mask`.
    #[inline(always)]
    fn increment(self, mask: Self::Mask) -> Self {
        self - mask.to_lanes()
    }

    /// Negative in the lanes where `self + other` overflows.
    #[inline(always)]
    fn sum_overflow(self, other: Self) -> Self {
        (self + other).lt(self).to_lanes() ^ other
    }

    /// Negative in the lanes where `self - other` overflows.
    #[inline(always)]
    fn difference_overflow(self, other: Self) -> Self {
        self.lt(self - other).to_lanes() ^ other
    }

    /// Where `self > limit`, unsigned.
    #[inline(always)]
    fn above(self, limit: Self) -> Self::Mask {
        (limit ^ Self::splat(i32::MIN)).lt(self ^ Self::splat(i32::MIN))
    }

    /// The same value, with its origin hidden from the optimiser.
    #[inline(always)]
    fn opaque(self) -> Self {
        self
    }

    /// Hints that the cache line at `address`, which need not be valid, will be read soon.
    #[inline(always)]
    fn prefetch(_address: *const i32) {}

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn splat_u(value: u32) -> Self {
        Self::splat(value as i32)
    }

    fn splat(value: i32) -> Self;
    /// Shifts take a count below 32.
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn sar(self, bits: u32) -> Self;
    fn shl_each(self, bits: Self) -> Self;
    /// Of lanes that are not zero.
    fn leading_zeros(self) -> Self;
    /// The magnitude, to be read as unsigned: that of `i32::MIN` is 2^31.
    fn abs(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min_u(self, other: Self) -> Self;
    fn max_u(self, other: Self) -> Self;
    fn eq(self, other: Self) -> Self::Mask;
    fn lt(self, other: Self) -> Self::Mask;
    /// Where `self < 0`. It costs nothing where masks are sign bits.
    fn negative(self) -> Self::Mask;
    fn wide_mul_u(self, other: Self) -> Self::Wide;
    fn wide_mul(self, other: Self) -> Self::Wide;
    /// Reads the lanes as `f64` bits.
    fn wide_bits_to_double(bits: Self::Wide) -> Self::Double;
    /// Reads the lanes as `f32` bits.
    fn bits_to_double(self) -> Self::Double;
    /// Rounds to `f32` and gives its bits.
    fn double_to_bits(value: Self::Double) -> Self;
}

/// A truth value for each lane of `L`: a mask register on AVX-512, and elsewhere the sign bits of a
/// vector.
pub trait LaneMask<L>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn every(holds: bool) -> Self;
    /// -1 where it holds, else 0.
    fn to_lanes(self) -> L;
    /// `yes` where it holds, else `no`.
    fn select(self, yes: L, no: L) -> L;
    /// Whether it holds in any lane.
    fn any(self) -> bool;
    /// In how many lanes it holds.
    fn count(self) -> u32;
    /// A bit for each lane where it holds, the first lane's lowest.
    fn bits(self) -> u32;
}

/// A 64-bit integer for each lane of `L`. Its operators wrap.
pub trait Wide<L: Lanes>:
    Copy + Add<Output = Self> + Sub<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    fn splat(value: u64) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn abs(self) -> Self;
    fn low(self) -> L;
    fn high(self) -> L;
    /// The low words, unsigned, times `factor`.
    fn mul_low(self, factor: u32) -> Self;
    /// The smaller of each pair of 32-bit words, unsigned.
    fn min_words(self, other: Self) -> Self;

    /// The difference of the high words, with no borrow from the low ones.
    #[inline(always)]
    fn high_minus_high(self, other: Self) -> L {
        self.high() - other.high()
    }

    /// Lowers each high word to at most `limit`, unsigned.
    #[inline(always)]
    fn cap_high(self, limit: u32) -> Self {
        self.min_words(Self::splat(u64::from(limit) << 32 | u64::from(u32::MAX)))
    }

    /// Whether any lane is 2^`bits` or more, unsigned, for `bits` in 33..64.
    #[inline(always)]
    fn any_reaches(self, bits: u32) -> bool {
        (L::zero() - self.high().shr(bits - 32)).negative().any()
    }
}

/// An IEEE 754 float for each lane of `L`. Callers keep NaN, infinity, negative roots and zero
/// divisors out, so that no operation raises an exception other than "inexact".
pub trait Estimate<L>: Copy + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self> {
    fn splat(value: f64) -> Self;
    fn from_int(lanes: L) -> Self;
    /// Toward zero. The result must fit an `i32`.
    fn truncate(self) -> L;
    fn sqrt(self) -> Self;

    /// For constants that the format holds exactly.
    #[inline(always)]
    fn whole(value: i64) -> Self {
        Self::splat(value as f64)
    }
}

/// An `f64` for each lane of `L`.
pub trait Double<L: Lanes>: Estimate<L> {
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn le(self, other: Self) -> L::Mask;
}
