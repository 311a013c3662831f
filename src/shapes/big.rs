//! The integer for queries that outgrow 128 bits: `ruint`'s, read as two's complement.

use super::exact::{Int, Wide};
use core::array::from_fn;
use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Shl, Shr, Sub};
use ruint::Uint;
use ruint::aliases::U256;

/// The largest value is a square in a ray's test against a capsule, below 2^394.
const WORDS: usize = 7;

/// Its operations wrap, so none can panic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Big(Uint<{ 64 * WORDS }, WORDS>);

impl Big {
    /// Far less work than widening both first.
    #[inline]
    pub fn product(a: i128, b: i128) -> Self {
        let words = |factor: i128| {
            let magnitude = factor.unsigned_abs();
            U256::from_limbs([magnitude as u64, (magnitude >> 64) as u64, 0, 0])
        };
        let [w0, w1, w2, w3] = words(a).wrapping_mul(words(b)).into_limbs();
        Self(Uint::from_limbs([w0, w1, w2, w3, 0, 0, 0])).negated_if((a < 0) != (b < 0))
    }
}

impl From<i128> for Big {
    #[inline]
    fn from(value: i128) -> Self {
        Self(Uint::from_limbs(from_fn(|i| (value >> (64 * i).min(127)) as u64)))
    }
}

impl From<i64> for Big {
    #[inline]
    fn from(value: i64) -> Self {
        i128::from(value).into()
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident($a:ident $(, $b:ident: $type:ty)?) => $value:expr;)*) => {$(
        impl $trait$(<$type>)? for Big {
            type Output = Self;
            fn $method(self $(, $b: $type)?) -> Self {
                let $a = self.0;
                Self($value)
            }
        }
    )*};
}

operators! {
    Add::add(a, b: Big) => a.wrapping_add(b.0);
    Sub::sub(a, b: Big) => a.wrapping_sub(b.0);
    Mul::mul(a, b: Big) => a.wrapping_mul(b.0);
    Neg::neg(a) => a.wrapping_neg();
    Shl::shl(a, bits: u32) => a.wrapping_shl(bits as usize);
    Shr::shr(a, bits: u32) => a.arithmetic_shr(bits as usize);
}

impl Ord for Big {
    fn cmp(&self, other: &Self) -> Ordering {
        let is_negative = |value: &Self| value.0.bit(64 * WORDS - 1);
        is_negative(other).cmp(&is_negative(self)).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Big {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Int for Big {
    const ZERO: Self = Self(Uint::ZERO);

    fn bits(self) -> u32 {
        self.0.bit_len() as u32
    }

    fn low(self) -> i128 {
        let [low, high, ..] = self.0.into_limbs();
        i128::from(high) << 64 | i128::from(low)
    }
}

// `ruint`'s own division has paths that panic.
impl Wide for Big {
    #[inline(never)]
    fn over(mut self, divisor: Self) -> i128 {
        // Dividing the leading bits, with the divisor's rounded up, never takes too much. Each round
        // gains 60 bits or so.
        let cut = divisor.bits().saturating_sub(63);
        let leading = (divisor >> cut).low() + i128::from(cut > 0);
        let mut quotient = 0;
        while self >= divisor && leading > 0 {
            let spare = self.bits().saturating_sub(cut + 126);
            let part = ((self >> (cut + spare)).low().over(leading) << spare).max(1);
            (self, quotient) = (self - divisor * part.into(), quotient + part);
        }
        quotient
    }
}
