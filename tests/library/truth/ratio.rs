//! Exact fractions, and vectors of them.

use num_bigint::BigInt;
use std::array::from_fn;
use std::cmp::Ordering;

/// A numerator and a positive denominator, not reduced.
#[derive(Clone, Debug)]
pub struct Ratio(BigInt, BigInt);

pub fn whole(value: i64) -> Ratio {
    Ratio(value.into(), 1.into())
}

impl Ratio {
    pub fn plus(&self, other: &Self) -> Self {
        if self.1 == other.1 {
            return Self(&self.0 + &other.0, self.1.clone());
        }
        Self(&self.0 * &other.1 + &other.0 * &self.1, &self.1 * &other.1)
    }

    pub fn negated(&self) -> Self {
        Self(-&self.0, self.1.clone())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&other.negated())
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0, &self.1 * &other.1)
    }

    pub fn over(&self, other: &Self) -> Self {
        assert_ne!(other.sign(), 0);
        Self(&self.0 * &other.1 * other.sign(), &self.1 * &other.0 * other.sign())
    }

    pub fn sign(&self) -> i64 {
        self.0.cmp(&BigInt::ZERO) as i64
    }

    pub fn is_from_0_to_1(&self) -> bool {
        self.sign() >= 0 && self.0 <= self.1
    }

    /// Exact if it is rational, and else within 2^-256.
    pub fn root(&self) -> Self {
        Self(((&self.0 * &self.1) << 512u32).sqrt(), &self.1 << 256)
    }

    /// Within 2^-40, and then rounded to a double.
    pub fn approximate(&self) -> f64 {
        ((&self.0 << 40u32) / &self.1).to_string().parse::<f64>().unwrap() / 2f64.powi(40)
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.0 * &other.1).cmp(&(&other.0 * &self.1))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ratio {}

#[derive(Clone, Debug)]
pub struct Vector(pub [Ratio; 3]);

/// From the first three words.
pub fn vector(words: &[i64]) -> Vector {
    Vector(from_fn(|i| whole(words[i])))
}

impl Vector {
    pub fn minus(&self, other: &Self) -> Self {
        Self(from_fn(|i| self.0[i].minus(&other.0[i])))
    }

    pub fn times(&self, factor: &Ratio) -> Self {
        Self(from_fn(|i| self.0[i].times(factor)))
    }

    /// `self + way·part`.
    pub fn along(&self, way: &Self, part: &Ratio) -> Self {
        Self(from_fn(|i| self.0[i].plus(&way.0[i].times(part))))
    }

    pub fn dot(&self, other: &Self) -> Ratio {
        (0..3).fold(whole(0), |sum, i| sum.plus(&self.0[i].times(&other.0[i])))
    }

    pub fn square(&self) -> Ratio {
        self.dot(self)
    }

    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|component| component.sign() == 0)
    }

    pub fn cross(&self, other: &Self) -> Self {
        let term = |i: usize, j: usize| self.0[i % 3].times(&other.0[j % 3]);
        Self(from_fn(|i| term(i + 1, i + 2).minus(&term(i + 2, i + 1))))
    }

    /// What is left without the part along `axis`.
    pub fn across(&self, axis: &Self) -> Self {
        self.along(axis, &self.dot(axis).over(&axis.square()).negated())
    }

    pub fn approximate(&self) -> [f64; 3] {
        from_fn(|i| self.0[i].approximate())
    }
}
