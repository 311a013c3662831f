//! 64-bit scalar series, good to 2^-45 or better. They fill the lane algorithms' tables at compile
//! time and serve the functions that need more than 32 bits. `Qn` means scaled by 2^n.

use super::table;
use crate::rounding::mul_high;

/// 2π in Q61, which is also π/4 in Q64.
pub const TAU_Q61: u64 = 0xC90F_DAA2_2168_C235;
pub const LN_2_Q64: u64 = 0xB172_17F7_D1CF_79AC;
pub const LOG2_E_Q63: u64 = 0xB8AA_3B29_5C17_F0BC;
/// The scale of logarithms and exponents here: it leaves room for ±127.
pub const LOG_BITS: u32 = 56;

/// `2^192 / (2π·scale)`, most significant word first: the turns in one raw unit of radians.
#[derive(Clone, Copy)]
pub struct TurnsPerUnit(pub [u64; 3]);

impl TurnsPerUnit {
    pub const fn new(scale: i64) -> Self {
        let mut words = [0x28BE_60DB_9391_054A, 0x7F09_D5F4_7D4D_3770, 0x36D8_A566_4F10_E410];
        let (mut i, mut remainder) = (0, 0);
        while i < 3 {
            let dividend = remainder << 64 | words[i] as u128;
            (words[i], remainder) = ((dividend / scale as u128) as u64, dividend % scale as u128);
            i += 1;
        }
        Self(words)
    }

    /// The fraction of a turn in Q128, within two units for any magnitude.
    #[inline(always)]
    pub const fn phase(self, magnitude: u64) -> u128 {
        let top = (self.0[0] as u128) << 64 | self.0[1] as u128;
        top.wrapping_mul(magnitude as u128).wrapping_add(mul_high(self.0[2], magnitude) as u128)
    }
}

/// `1/n!` in Q63.
const INVERSE_FACTORIAL: [u64; 21] = {
    let (mut terms, mut n) = ([1 << 63; 21], 1);
    while n < terms.len() {
        terms[n] = terms[n - 1] / n as u64;
        n += 1;
    }
    terms
};

/// `sin(r)/r` and `cos(r)` in Q63, from the square in Q64 of `r <= π/4`.
#[inline(always)]
pub const fn sinc_cos(square: u64) -> (u64, u64) {
    let (mut sinc, mut cos, mut n) = (INVERSE_FACTORIAL[15], INVERSE_FACTORIAL[14], 14);
    while n > 0 {
        n -= 2;
        sinc = INVERSE_FACTORIAL[n + 1] - mul_high(sinc, square);
        cos = INVERSE_FACTORIAL[n] - mul_high(cos, square);
    }
    (sinc, cos)
}

/// The sine and cosine in Q62 of a fraction of a turn in Q64.
#[inline]
pub const fn sin_cos(phase: u64) -> (i64, i64) {
    let quadrant = phase.wrapping_add(1 << 61) >> 62;
    let offset = phase.wrapping_sub(quadrant << 62) as i64;
    let r = ((offset.unsigned_abs() as u128 * TAU_Q61 as u128) >> 61) as u64;
    let (sinc, cos) = sinc_cos(mul_high(r, r));
    let (sin, cos) = ((mul_high(sinc, r) >> 1) as i64 * offset.signum(), (cos >> 1) as i64);
    match quadrant {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// The tangent of a fraction of a turn in Q128, as `magnitude · 2^exponent` and whether it is
/// negative. Its relative error is below 2^-40, even next to a pole.
#[inline]
pub fn tan(phase: u128) -> (u64, i32, bool) {
    let quadrant = phase.wrapping_add(1 << 125) >> 126;
    let offset = phase.wrapping_sub(quadrant << 126) as i128;
    // Keep the small angle as a mantissa and an exponent: near a pole all of it matters.
    let zeros = offset.unsigned_abs().leading_zeros().min(127);
    let mantissa = mul_high(((offset.unsigned_abs() << zeros) >> 64) as u64, TAU_Q61);
    let r = (((mantissa as u128) << 1) >> (zeros - 2)) as u64;
    let (sinc, cos) = sinc_cos(mul_high(r, r));
    // In Q(60 + zeros) and in Q63. The sine is at least 2^61 unless it is zero.
    let sin = mul_high(mantissa, sinc);
    let ratio = |n: u64, d: u64| crate::rounding::div_floor(u128::from(n) << 60, d) as u64;
    if quadrant.is_multiple_of(2) {
        (ratio(sin, cos), -57 - zeros as i32, offset < 0)
    } else {
        (ratio(cos, sin), zeros as i32 - 63, offset > 0)
    }
}

/// `e^r` in Q63 from the first `terms` of its series, for `r < ln 2` in Q64.
#[inline(always)]
const fn exp_series(r: u64, terms: usize) -> u64 {
    let (mut sum, mut n) = (INVERSE_FACTORIAL[terms - 1], terms - 1);
    while n > 0 {
        n -= 1;
        sum = INVERSE_FACTORIAL[n] + mul_high(sum, r);
    }
    sum
}

/// `2^(i/256)` in Q63.
static POWERS: [u64; 256] = {
    let (mut powers, mut i) = ([0; 256], 0);
    while i < powers.len() {
        powers[i] = exp_series(mul_high((i as u64) << 56, LN_2_Q64), INVERSE_FACTORIAL.len());
        i += 1;
    }
    powers
};

/// `2^x` as `mantissa · 2^exponent`, with the mantissa in [2^62, 2^63]. Exact for a whole `x`.
#[inline(always)]
pub const fn exp2(x: i64) -> (u64, i32) {
    let fraction = (x as u64) << (64 - LOG_BITS);
    // The rest is below 2^-8.5, so five terms leave 2^-49.
    let rest = exp_series(mul_high(fraction & ((1 << 56) - 1), LN_2_Q64), 5);
    (mul_high(POWERS[(fraction >> 56) as usize], rest), (x >> LOG_BITS) as i32 - 62)
}

/// For mantissas from `1 + i/256`: a reciprocal of that in Q63, rounded up, and minus its
/// logarithm in Q64.
static RECIPROCALS: [[u64; 2]; 256] = table!(256, |i| {
    let reciprocal = (1u128 << 71).div_ceil(256 + i as u128);
    // Squaring doubles a logarithm, which moves its next bit in front of the point.
    let (mut mantissa, mut log, mut bit) = ((1 << 126) / reciprocal, 0, 0);
    while bit < 64 {
        mantissa = (mantissa * mantissa) >> 63;
        let carry = mantissa >> 64;
        (mantissa, log, bit) = (mantissa >> carry, log << 1 | carry as u64, bit + 1);
    }
    [reciprocal as u64, log]
});

/// `log2(n)` within two units, for `n > 0`. Doubling `n` adds exactly one.
#[inline(always)]
pub const fn log2(n: u64) -> i64 {
    let zeros = (n | 1).leading_zeros();
    let mantissa = n << zeros;
    let [reciprocal, log] = RECIPROCALS[(mantissa >> 55) as usize & 255];
    // mantissa · reciprocal = 1 + u, with u <= 2^-8 in Q64. Six terms of ln(1 + u) leave 2^-58.
    let u = ((mantissa as u128 * reciprocal as u128) >> 62) as u64;
    let (mut series, mut k) = (0, 6);
    while k > 1 {
        series = mul_high(u64::MAX / k - series, u);
        k -= 1;
    }
    let rest = mul_high(u - mul_high(series, u), LOG2_E_Q63);
    ((63 - zeros as i64) << LOG_BITS) + (((log >> 1) + rest) >> (63 - LOG_BITS)) as i64
}

/// `magnitude · 2^exponent` to nearest, or 2^126 if it is beyond 2^64, for a magnitude that is zero
/// or in [2^64, 2^126).
#[inline(always)]
pub const fn to_integer(magnitude: u128, exponent: i32) -> i128 {
    if exponent <= -127 || magnitude == 0 {
        0
    } else if exponent >= 0 {
        1 << 126
    } else {
        (((magnitude >> (-exponent - 1)) + 1) >> 1) as i128
    }
}
