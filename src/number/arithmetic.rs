//! The arithmetic that all fixed-point types share.
//!
//! Each operation is one `const fn` that gives an `Outcome`. The operator counts it and the checked
//! form reports it.

/// Implements `Op<$rhs>` and `OpAssign<$rhs>` for `$type`.
macro_rules! operator {
    ($type:ty, $trait:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident: $rhs:ty| $body:expr) => {
        impl core::ops::$trait<$rhs> for $type {
            type Output = Self;
            #[inline]
            fn $method(self, $b: $rhs) -> Self {
                let $a = self;
                $body
            }
        }

        impl core::ops::$assign<$rhs> for $type {
            #[inline]
            fn $assign_method(&mut self, other: $rhs) {
                *self = core::ops::$trait::$method(*self, other);
            }
        }
    };
}

/// Implements `$lhs * $rhs` as `$rhs * $lhs`.
macro_rules! commuted_product {
    ($lhs:ty, $rhs:ty) => {
        impl core::ops::Mul<$rhs> for $lhs {
            type Output = $rhs;
            #[inline]
            fn mul(self, other: $rhs) -> $rhs {
                other * self
            }
        }
    };
}

/// Defines the checked form of operations from their outcomes.
macro_rules! checked_forms {
    ($($checked:ident = $outcome:ident($($argument:ident: $type:ty)?), $what:literal;)*) => {$(
        #[doc = concat!($what, ", or `None` where that would saturate. Counts nothing.")]
        #[inline]
        pub const fn $checked(self $(, $argument: $type)?) -> Option<Self> {
            self.$outcome($($argument)?).checked()
        }
    )*};
}

/// The operations of a type over `$raw`, with intermediates in `$wide`. The type itself supplies
/// `product` and `quotient`, which set how its operators round.
macro_rules! fixed_point {
    ($name:ident, $raw:ty, $wide:ty, $scale:expr, $direction:ty) => {
        impl $name {
            /// The raw value of 1.0.
            pub const SCALE: $raw = $scale;
            /// 0.
            pub const ZERO: Self = Self(0);
            /// 1.
            pub const ONE: Self = Self(Self::SCALE);
            /// The smallest positive value: one raw unit.
            pub const EPSILON: Self = Self(1);
            /// The most negative value.
            pub const MIN: Self = Self(<$raw>::MIN);
            /// The largest value.
            pub const MAX: Self = Self(<$raw>::MAX);

            /// The number with this raw value.
            #[inline]
            pub const fn from_bits(raw: $raw) -> Self {
                Self(raw)
            }

            /// The raw value.
            #[inline]
            pub const fn to_bits(self) -> $raw {
                self.0
            }

            /// The whole number `n`, if it fits. Unwrapped in a constant, a misfit fails the build.
            #[inline]
            pub const fn from_int(n: i64) -> Option<Self> {
                Self::from_ratio(n, 1)
            }

            /// `numerator / denominator` to nearest, if that is defined and fits.
            #[inline]
            pub const fn from_ratio(numerator: i64, denominator: i64) -> Option<Self> {
                Self::ratio(numerator as i128 * Self::SCALE as i128, denominator).checked()
            }

            /// The whole number `n`, saturated and counted.
            #[inline]
            pub fn saturating_from_int(n: i64) -> Self {
                Self::saturating_from_ratio(n, 1)
            }

            /// `numerator / denominator` to nearest, saturated and counted.
            #[inline]
            pub fn saturating_from_ratio(numerator: i64, denominator: i64) -> Self {
                Self::ratio(numerator as i128 * Self::SCALE as i128, denominator).counted()
            }

            /// The whole part: toward zero.
            #[inline]
            pub const fn to_int(self) -> $raw {
                self.0 / Self::SCALE
            }

            /// The nearest whole number, ties away from zero. It always fits.
            #[inline]
            pub const fn round_to_int(self) -> $raw {
                $crate::rounding::unscale(self.0 as i128, Self::SCALE as i64) as $raw
            }

            /// The magnitude. That of `MIN` saturates.
            #[inline]
            pub fn abs(self) -> Self {
                self.magnitude().counted()
            }

            /// -1, 0 or 1.
            #[inline]
            pub const fn signum(self) -> Self {
                Self(self.0.signum() * Self::SCALE)
            }

            /// `min(max(self, low), high)`. Unlike `Ord::clamp`, it never panics.
            #[inline]
            pub fn clamp(self, low: Self, high: Self) -> Self {
                self.max(low).min(high)
            }

            /// The largest whole number that is not above it.
            #[inline]
            pub fn floor(self) -> Self {
                Self::whole(self.0.div_euclid(Self::SCALE))
            }

            /// The smallest whole number that is not below it.
            #[inline]
            pub fn ceil(self) -> Self {
                Self::whole(self.to_int() + <$raw>::from(self.0 % Self::SCALE > 0))
            }

            /// The nearest whole number, ties away from zero.
            #[inline]
            pub fn round(self) -> Self {
                Self::whole(self.round_to_int())
            }

            /// The whole part: toward zero.
            #[inline]
            pub const fn trunc(self) -> Self {
                Self(self.0 - self.0 % Self::SCALE)
            }

            /// The magnitude, negated if `sign` is negative.
            #[inline]
            pub fn copy_sign(self, sign: Self) -> Self {
                if (self.0 < 0) == (sign.0 < 0) { self } else { -self }
            }

            /// `self * other` to nearest, ties away from zero.
            #[inline]
            pub fn mul_nearest(self, other: Self) -> Self {
                self.product_nearest(other).counted()
            }

            /// `self / other` to nearest, ties away from zero.
            #[inline]
            pub fn div_nearest(self, other: Self) -> Self {
                self.quotient_nearest(other).counted()
            }

            /// `self + (to - self)·t`, rounded once to nearest. `t` may lie outside 0 to 1.
            #[inline]
            pub fn lerp(self, to: Self, t: Self) -> Self {
                $crate::number::lerp(self, to, t)
            }

            checked_forms! {
                checked_add = sum(other: Self), "`self + other`";
                checked_sub = difference(other: Self), "`self - other`";
                checked_mul = product(other: Self), "`self * other`";
                checked_div = quotient(other: Self), "`self / other`";
                checked_rem = remainder(other: Self), "`self % other`";
                checked_mul_nearest = product_nearest(other: Self), "[`Self::mul_nearest`]";
                checked_div_nearest = quotient_nearest(other: Self), "[`Self::div_nearest`]";
                checked_neg = negation(), "`-self`";
                checked_abs = magnitude(), "[`Self::abs`]";
            }

            /// The square root, rounded down, or `None` for a negative. Counts nothing. It runs
            /// integer Newton-Raphson, so that constants can use it.
            pub const fn checked_sqrt(self) -> Option<Self> {
                if self.0 < 0 {
                    return None;
                }
                Some(Self(
                    $crate::math::root::isqrt_const(self.0 as u128 * Self::SCALE as u128) as $raw
                ))
            }

            /// The end of the range on the side of `sign`, for a result that passed it.
            #[inline(always)]
            const fn beyond(negative: bool) -> Outcome<Self> {
                Outcome::stand_in(if negative { Self::MIN } else { Self::MAX })
            }

            #[inline(always)]
            pub(crate) const fn fit(raw: i128) -> Outcome<Self> {
                if raw == raw as $raw as i128 {
                    Outcome::fits(Self(raw as $raw))
                } else {
                    Self::beyond(raw < 0)
                }
            }

            /// The stand-in for `numerator / 0`.
            #[inline(always)]
            const fn over_zero(numerator: i128) -> Outcome<Self> {
                if numerator == 0 {
                    Outcome::stand_in(Self::ZERO)
                } else {
                    Self::beyond(numerator < 0)
                }
            }

            /// The raw value `numerator / denominator` to nearest.
            #[inline(always)]
            pub(crate) const fn ratio(numerator: i128, denominator: i64) -> Outcome<Self> {
                match denominator {
                    0 => Self::over_zero(numerator),
                    _ => Self::fit($crate::rounding::div_nearest(numerator, denominator)),
                }
            }

            #[inline(always)]
            fn whole(n: $raw) -> Self {
                Self::fit((<$wide>::from(n) * <$wide>::from(Self::SCALE)).into()).counted()
            }

            #[inline(always)]
            const fn sum(self, other: Self) -> Outcome<Self> {
                match self.0.checked_add(other.0) {
                    Some(raw) => Outcome::fits(Self(raw)),
                    None => Self::beyond(other.0 < 0),
                }
            }

            #[inline(always)]
            const fn difference(self, other: Self) -> Outcome<Self> {
                match self.0.checked_sub(other.0) {
                    Some(raw) => Outcome::fits(Self(raw)),
                    None => Self::beyond(other.0 > 0),
                }
            }

            #[inline(always)]
            const fn negation(self) -> Outcome<Self> {
                Self::ZERO.difference(self)
            }

            #[inline(always)]
            const fn magnitude(self) -> Outcome<Self> {
                Self::fit(self.0.unsigned_abs() as i128)
            }

            #[inline(always)]
            const fn remainder(self, other: Self) -> Outcome<Self> {
                match other.0 {
                    0 => Outcome::stand_in(Self::ZERO),
                    divisor => Outcome::fits(Self(self.0.wrapping_rem(divisor))),
                }
            }

            #[inline(always)]
            const fn product_nearest(self, other: Self) -> Outcome<Self> {
                Self::fit($crate::rounding::unscale(
                    (self.0 as $wide * other.0 as $wide) as i128,
                    Self::SCALE as i64,
                ))
            }

            #[inline(always)]
            const fn quotient_nearest(self, other: Self) -> Outcome<Self> {
                Self::ratio((self.0 as $wide * Self::SCALE as $wide) as i128, other.0 as i64)
            }
        }

        operator!($name, Add::add, AddAssign::add_assign, |a, b: Self| a.sum(b).counted());
        operator!($name, Sub::sub, SubAssign::sub_assign, |a, b: Self| a.difference(b).counted());
        operator!($name, Mul::mul, MulAssign::mul_assign, |a, b: Self| a.product(b).counted());
        operator!($name, Div::div, DivAssign::div_assign, |a, b: Self| a.quotient(b).counted());
        operator!($name, Rem::rem, RemAssign::rem_assign, |a, b: Self| a.remainder(b).counted());

        impl core::ops::Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                self.negation().counted()
            }
        }

        impl $crate::number::Number for $name {
            type Direction = $direction;
        }

        impl $crate::number::Raw for $name {
            const ONE_RAW: i64 = Self::SCALE as i64;

            #[inline(always)]
            fn raw(self) -> i64 {
                self.0.into()
            }

            #[inline(always)]
            fn outcome(raw: i128) -> Outcome<Self> {
                Self::fit(raw)
            }

            #[inline(always)]
            fn from_raw_ratio(numerator: i128, denominator: i64) -> Self {
                Self::ratio(numerator, denominator).counted()
            }

            #[inline(always)]
            fn over(self, n: i64) -> Self {
                self / n
            }

            #[inline(never)]
            fn from_text(text: &[u8]) -> Result<Self, $crate::Error> {
                Self::parse(text)
            }
        }
    };
}

/// `product` and `quotient` toward zero, for the 32-bit types.
macro_rules! rounds_toward_zero {
    ($name:ident) => {
        impl $name {
            #[inline(always)]
            const fn product(self, other: Self) -> Outcome<Self> {
                Self::fit((self.0 as i64 * other.0 as i64 / Self::SCALE as i64) as i128)
            }

            #[inline(always)]
            const fn quotient(self, other: Self) -> Outcome<Self> {
                match other.0 {
                    0 => Self::over_zero(self.0 as i128),
                    divisor => {
                        Self::fit((self.0 as i64 * Self::SCALE as i64 / divisor as i64) as i128)
                    }
                }
            }

            /// The raw value `numerator / denominator`, rounded as `/` rounds.
            #[inline(always)]
            pub(super) const fn divide(numerator: i128, denominator: i64) -> Outcome<Self> {
                if denominator == 0 {
                    return Self::over_zero(numerator);
                }
                let magnitude = $crate::rounding::div_floor(
                    numerator.unsigned_abs(),
                    denominator.unsigned_abs(),
                );
                Self::fit($crate::rounding::signed(magnitude, (numerator < 0) != (denominator < 0)))
            }
        }
    };
}

/// `sqrt` by the wide integer root, for the types that have no root kernel.
macro_rules! wide_sqrt {
    ($name:ident) => {
        impl $name {
            /// The square root, rounded down. That of a negative is 0, counted.
            #[inline]
            pub fn sqrt(self) -> Self {
                if self.0 < 0 {
                    return Outcome::stand_in(Self::ZERO).counted();
                }
                Self($crate::math::root::isqrt(self.0 as u128 * Self::SCALE as u128) as _)
            }
        }
    };
}

/// A type with `$bits` fraction bits in an `i64`. It rounds to nearest, and is its own direction type.
macro_rules! wide_fixed_point {
    ($name:ident, $bits:expr) => {
        fixed_point!($name, i64, i128, 1 << $bits, $name);
        wide_sqrt!($name);

        impl $name {
            /// The sine and cosine of radians, each within 0.55 unit for every input.
            #[inline]
            pub fn sin_cos(self) -> (Self, Self) {
                super::functions::sin_cos(self)
            }

            /// The sine of radians, within 0.55 unit.
            #[inline]
            pub fn sin(self) -> Self {
                self.sin_cos().0
            }

            /// The cosine of radians, within 0.55 unit.
            #[inline]
            pub fn cos(self) -> Self {
                self.sin_cos().1
            }

            /// `e^self`, within 1 unit or 2^-28 of the result.
            #[inline]
            pub fn exp(self) -> Self {
                super::functions::exp(self)
            }

            /// The natural logarithm, within 1 unit. That of 0 or less is `MIN`, counted.
            #[inline]
            pub fn log(self) -> Self {
                super::functions::log(self)
            }

            #[inline(always)]
            const fn product(self, other: Self) -> Outcome<Self> {
                self.product_nearest(other)
            }

            #[inline(always)]
            const fn quotient(self, other: Self) -> Outcome<Self> {
                self.quotient_nearest(other)
            }

            /// The raw value `numerator / denominator`, rounded as `/` rounds.
            #[inline(always)]
            pub(super) const fn divide(numerator: i128, denominator: i64) -> Outcome<Self> {
                Self::ratio(numerator, denominator)
            }
        }

        operator!($name, Mul::mul, MulAssign::mul_assign, |a, unit: super::FixedUnit| {
            super::Raw::nearest(super::product(a, unit), super::FixedUnit::SCALE.into())
        });
        commuted_product!(super::FixedUnit, $name);
    };
}
