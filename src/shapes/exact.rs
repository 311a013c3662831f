//! Integer arithmetic that never overflows. A query is written once, over [`Narrow`]. It runs in 64
//! and 128 bits where its inputs are small enough, and else in 128 bits and [`Big`], with the same
//! result.

use super::Point;
use super::big::Big;
use crate::number::Raw;
use crate::rounding::signed;
use crate::{Fixed32, Vec3};
use core::ops::{Add, Mul, Neg, Shl, Shr, Sub};

/// Calls a function that is generic over [`Narrow`]: with `i64` if `small`, and else with `i128`.
macro_rules! exactly {
    ($small:expr, $function:ident($($argument:expr),*)) => {
        if $small {
            $function::<i64>($($argument),*)
        } else {
            super::exact::rarely(move || $function::<i128>($($argument),*))
        }
    };
}

#[cold]
#[inline(never)]
pub fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub trait Int:
    Copy
    + Ord
    + From<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;

    /// The bits in a value that is not negative.
    fn bits(self) -> u32;
    /// The value, if it fits.
    fn low(self) -> i128;

    #[inline(always)]
    fn negated_if(self, negate: bool) -> Self {
        if negate { -self } else { self }
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        self.negated_if(self < Self::ZERO)
    }
}

/// Holds a dot or cross product of two inputs, and as `i128` a product of any three.
pub trait Narrow: Int {
    type Wide: Wide + From<Self>;

    /// The same value, if it fits.
    fn from_low(value: i128) -> Self;

    #[inline(always)]
    fn wide(self) -> Self::Wide {
        self.into()
    }

    fn times(self, other: Self) -> Self::Wide;
}

/// Holds the products of those.
pub trait Wide: Int + From<i128> + Into<Big> {
    /// The quotient of values that are not negative, rounded down, if it fits. Over zero it is 0.
    fn over(self, divisor: Self) -> i128;

    /// The quotient by a positive divisor, to nearest, ties away from zero.
    #[inline(always)]
    fn over_nearest(self, divisor: Self) -> i128 {
        signed((self.magnitude() + (divisor >> 1)).over(divisor) as u128, self < Self::ZERO)
    }
}

macro_rules! primitive {
    ($int:ty, $wide:ty, $product:expr) => {
        impl Int for $int {
            const ZERO: Self = 0;

            #[inline(always)]
            fn bits(self) -> u32 {
                Self::BITS - self.leading_zeros()
            }

            #[inline(always)]
            fn low(self) -> i128 {
                self.into()
            }
        }

        impl Narrow for $int {
            type Wide = $wide;

            #[inline(always)]
            fn from_low(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn times(self, other: Self) -> $wide {
                $product(i128::from(self), i128::from(other))
            }
        }
    };
}

primitive!(i64, i128, i128::mul);
primitive!(i128, Big, Big::product);

impl Wide for i128 {
    #[inline(always)]
    fn over(self, divisor: Self) -> i128 {
        if (self | divisor) >> 64 == 0 {
            (self as u64).checked_div(divisor as u64).unwrap_or(0).into()
        } else {
            (self as u128).checked_div(divisor as u128).unwrap_or(0) as i128
        }
    }
}

/// A vector of raw integers.
#[derive(Clone, Copy, PartialEq)]
pub struct Ints<T>(pub [T; 3]);

impl<T: Copy> Ints<T> {
    #[inline(always)]
    pub fn map<U>(self, mut each: impl FnMut(T) -> U) -> Ints<U> {
        let [x, y, z] = self.0;
        Ints([each(x), each(y), each(z)])
    }

    #[inline(always)]
    pub fn zip<U, V>(self, other: Ints<U>, each: impl Fn(T, U) -> V) -> Ints<V> {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        Ints([each(x, u), each(y, v), each(z, w)])
    }

    #[inline(always)]
    pub fn to<U: From<T>>(self) -> Ints<U> {
        self.map(U::from)
    }
}

impl<T: Int> Ints<T> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> T {
        let [x, y, z] = self.zip(other, T::mul).0;
        x + y + z
    }

    #[inline(always)]
    pub fn square(self) -> T {
        self.dot(self)
    }

    /// The same direction in 64 bits, of which the largest component keeps 63.
    #[inline(always)]
    pub fn shortened(self) -> Ints<i64> {
        let Ints([x, y, z]) = self.map(T::magnitude);
        let excess = x.max(y).max(z).bits().saturating_sub(63);
        self.map(|part| ((part.magnitude() >> excess).low() as i64).negated_if(part < T::ZERO))
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        Self([y * w - z * v, z * u - x * w, x * v - y * u])
    }
}

impl<N: Narrow> Ints<N> {
    #[inline(always)]
    pub fn wide(self) -> Ints<N::Wide> {
        self.to()
    }

    #[inline(always)]
    pub fn wide_dot(self, other: Self) -> N::Wide {
        let [x, y, z] = self.zip(other, N::times).0;
        x + y + z
    }
}

impl<W: Wide> Ints<W> {
    #[inline(always)]
    pub fn over_nearest(self, divisor: W) -> Ints<i128> {
        let [x, y, z] = self.0;
        Ints([x.over_nearest(divisor), y.over_nearest(divisor), z.over_nearest(divisor)])
    }
}

impl<T: Int> Add for Ints<T> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}

impl<T: Int> Sub for Ints<T> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, T::sub)
    }
}

impl<T: Int> Neg for Ints<T> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self.map(T::neg)
    }
}

impl<T: Int> Mul<T> for Ints<T> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        self.map(|component| component * factor)
    }
}

#[inline(always)]
pub fn raw<T: Raw>(v: Vec3<T>) -> Ints<i64> {
    Ints(v.to_array()).map(T::raw)
}

/// Each component is below 2^32.
#[inline(always)]
pub fn offset(from: Point, to: Point) -> Ints<i64> {
    raw(to) - raw(from)
}

/// `point + by`, saturated and counted.
#[inline(always)]
pub fn moved<T: Int>(point: Point, by: Ints<T>) -> Point {
    Vec3::from_array((raw(point).to() + by).map(|sum| Fixed32::saturating(sum.low())).0)
}

/// The least `n` above 0 for which every component, and `length`, lie within ±2^n. Vectors are then
/// no longer than 2^(n + 0.8).
#[inline(always)]
pub fn size<const N: usize>(vectors: [Ints<i64>; N], length: i64) -> u32 {
    let mut all = length | 1;
    for Ints([x, y, z]) in vectors {
        all |= (x ^ x << 1 | y ^ y << 1 | z ^ z << 1) >> 1;
    }
    i64::BITS - all.leading_zeros()
}

/// `point`, counted if the shape is empty. Only the count goes out of line, so it stays in registers.
#[inline(always)]
pub fn unmoved(point: Point, is_empty: bool) -> Point {
    if is_empty {
        crate::tnx_on_saturation(1);
    }
    point
}
