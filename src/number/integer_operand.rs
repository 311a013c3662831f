//! Operators with an `i64` on one side. The integer acts exactly and is never converted first, so
//! `x / 1_000_000` and `x < 1_000_000` are right although a million is no `Fixed32`.

use super::{Fixed32, Fixed64, FixedFine, FixedUnit, Raw};
use crate::rounding::{div_floor, signed};
use crate::saturation::Outcome;
use core::cmp::Ordering;
use core::ops::{Add, Div, Rem, Sub};

/// The raw value that `n` would have, whether or not it fits.
#[inline(always)]
fn scaled<T: Raw>(n: i64) -> i128 {
    i128::from(n) * i128::from(T::ONE_RAW)
}

/// The dividend of `n / x`. Only the fine type reaches -2^127, which has no negation. Any quotient
/// of that saturates, so its neighbour serves.
#[inline(always)]
fn twice_scaled<T: Raw>(n: i64) -> i128 {
    let dividend = scaled::<T>(n) * i128::from(T::ONE_RAW);
    if T::IS_FINE { dividend.max(-i128::MAX) } else { dividend }
}

/// The remainder of two raw values, at least one of which fits `T`, and so does the remainder.
#[inline]
fn remainder<T: Raw>(dividend: i128, divisor: i128) -> T {
    let magnitude = dividend.unsigned_abs();
    let rest = match u64::try_from(divisor.unsigned_abs()) {
        Ok(0) => return Outcome::stand_in(T::saturating(0)).counted(),
        Ok(divisor) => magnitude - div_floor(magnitude, divisor) * u128::from(divisor),
        Err(_) => magnitude,
    };
    T::saturating(signed(rest, dividend < 0))
}

macro_rules! integer_on_the_left {
    ($name:ident, |$n:ident, $x:ident| $($trait:ident::$method:ident => $body:expr,)*) => {$(
        impl $trait<$name> for i64 {
            type Output = $name;
            #[inline]
            fn $method(self, $x: $name) -> $name {
                let $n = self;
                $body
            }
        }
    )*};
}

macro_rules! integer_operand {
    ($($name:ident),*) => {$(
        operator!($name, Add::add, AddAssign::add_assign, |x, n: i64| Self::saturating(i128::from(x.0) + scaled::<Self>(n)));
        operator!($name, Sub::sub, SubAssign::sub_assign, |x, n: i64| Self::saturating(i128::from(x.0) - scaled::<Self>(n)));
        operator!($name, Mul::mul, MulAssign::mul_assign, |x, n: i64| Self::saturating(i128::from(x.0) * i128::from(n)));
        operator!($name, Div::div, DivAssign::div_assign, |x, n: i64| Self::divide(x.0.into(), n).counted());
        operator!($name, Rem::rem, RemAssign::rem_assign, |x, n: i64| remainder(x.0.into(), scaled::<Self>(n)));
        commuted_product!(i64, $name);

        integer_on_the_left! { $name, |n, x|
            Add::add => x + n,
            Sub::sub => $name::saturating(scaled::<$name>(n) - i128::from(x.0)),
            Div::div => $name::divide(twice_scaled::<$name>(n), x.raw()).counted(),
            Rem::rem => remainder(scaled::<$name>(n), x.0.into()),
        }

        impl PartialEq<i64> for $name {
            #[inline]
            fn eq(&self, n: &i64) -> bool {
                i128::from(self.0) == scaled::<Self>(*n)
            }
        }

        impl PartialOrd<i64> for $name {
            #[inline]
            fn partial_cmp(&self, n: &i64) -> Option<Ordering> {
                Some(i128::from(self.0).cmp(&scaled::<Self>(*n)))
            }
        }
    )*};
}

integer_operand!(Fixed32, FixedUnit, Fixed64, FixedFine);
