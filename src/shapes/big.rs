//! The integer for queries that outgrow 128 bits.

use super::exact::{Int, Wide};
use core::array::from_fn;
use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Shl, Shr, Sub};

/// The largest value is a square in a ray's test against a capsule, below 2^394.
const WORDS: usize = 7;

/// Two's complement, least significant word first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Big([u64; WORDS]);

impl Big {
    /// All ones if it is negative, and else zero.
    fn sign(self) -> u64 {
        (self.0[WORDS - 1] as i64 >> 63) as u64
    }

    /// The 64 bits from this one up, with zeros below the value and its sign above.
    fn word_at(&self, bit: i32) -> u64 {
        let word = |index: i32| match usize::try_from(index) {
            Ok(index) => self.0.get(index).copied().unwrap_or(self.sign()),
            Err(_) => 0,
        };
        ((u128::from(word((bit >> 6) + 1)) << 64 | u128::from(word(bit >> 6))) >> (bit & 63)) as u64
    }

    fn sum(mut self, other: [u64; WORDS], mut carry: bool) -> Self {
        for (word, other) in self.0.iter_mut().zip(other) {
            (*word, carry) = word.carrying_add(other, carry);
        }
        self
    }
}

impl From<i128> for Big {
    fn from(value: i128) -> Self {
        Self(from_fn(|i| (value >> (64 * i).min(127)) as u64))
    }
}

impl From<i64> for Big {
    fn from(value: i64) -> Self {
        i128::from(value).into()
    }
}

impl Add for Big {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.sum(other.0, false)
    }
}

impl Sub for Big {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.sum(other.0.map(|word| !word), true)
    }
}

impl Neg for Big {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul for Big {
    type Output = Self;
    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        let mut product = [0; WORDS];
        for (place, factor) in self.0.into_iter().enumerate() {
            let mut carry = 0;
            for (word, other) in product.iter_mut().skip(place).zip(other.0) {
                (*word, carry) = factor.carrying_mul_add(other, *word, carry);
            }
        }
        Self(product)
    }
}

impl Shl<u32> for Big {
    type Output = Self;
    fn shl(self, bits: u32) -> Self {
        Self(from_fn(|i| self.word_at(64 * i as i32 - bits as i32)))
    }
}

impl Shr<u32> for Big {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self(from_fn(|i| self.word_at(64 * i as i32 + bits as i32)))
    }
}

impl Ord for Big {
    fn cmp(&self, other: &Self) -> Ordering {
        other.sign().cmp(&self.sign()).then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl PartialOrd for Big {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Int for Big {
    const ZERO: Self = Self([0; WORDS]);

    fn bits(self) -> u32 {
        let mut bits = 0;
        for (place, word) in self.0.iter().enumerate().filter(|(_, word)| **word != 0) {
            bits = 64 * (place as u32 + 1) - word.leading_zeros();
        }
        bits
    }

    fn low(self) -> i128 {
        i128::from(self.0[1]) << 64 | i128::from(self.0[0])
    }
}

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
