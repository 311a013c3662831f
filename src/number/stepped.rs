//! A number plus a per-tick quantity, kept apart so that the sum can still be scaled.

use super::{Fixed32, Fixed64, FixedFine, FixedUnit, Number, PerTick, functions};
use core::ops::{Add, Div, Mul, Sub};

/// `base + rate * dt`: a factor such as `1 - k * dt` or `(-k * dt).exp()`, or a step that may be cut
/// short, such as `(speed * dt).min(distance)`.
///
/// A number times or over it is a number, with the share taken last. `x + rate * dt` is stored at
/// once; to scale such a sum, start it from `Stepped::from(x)`.
///
/// ```
/// use tnx_fixed::{Step, Stepped, fixed32};
///
/// let (mut damped, mut braked) = (fixed32!(0.5), fixed32!(30));
/// for tick in 0..5120 {
///     let dt = Step::new(512, tick);
///     damped *= 1 - fixed32!(0.1) * dt;
///     braked *= (Stepped::from(braked) - fixed32!(0.3) * dt).max(fixed32!(0)) / braked;
/// }
/// assert_eq!(format!("{damped:.2} {braked:.1}"), "0.18 27.0");
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stepped<T> {
    base: T,
    /// `None` for a plain number, which has no step.
    change: Option<PerTick<T>>,
}

impl<T: Number> From<T> for Stepped<T> {
    #[inline]
    fn from(base: T) -> Self {
        Self { base, change: None }
    }
}

impl<T: Number> From<PerTick<T>> for Stepped<T> {
    #[inline]
    fn from(change: PerTick<T>) -> Self {
        Self { base: T::default(), change: Some(change) }
    }
}

impl<T: Number> Stepped<T> {
    /// The value as it would be stored.
    #[inline]
    pub fn value(self) -> T {
        self.change.map_or(self.base, |change| self.base + change.share())
    }

    /// The smaller, with its rate.
    #[inline]
    pub fn min(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        if other.rank() < self.rank() { other } else { self }
    }

    /// The larger, with its rate.
    #[inline]
    pub fn max(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        if self.rank() < other.rank() { other } else { self }
    }

    /// `self.max(low).min(high)`.
    #[inline]
    pub fn clamp(self, low: impl Into<Self>, high: impl Into<Self>) -> Self {
        self.max(low).min(high)
    }

    /// Orders by the stored value, and then by what the share leaves out. Without that, a slow rate
    /// would tie with zero on most ticks.
    #[inline]
    pub(crate) fn rank(self) -> (T, i64) {
        let left_out = self.change.and_then(|PerTick { rate, dt }| {
            let taken = dt.share().ok()?.of_wide(rate.raw()) as i64;
            let due = rate.raw().wrapping_mul(dt.ticks().into());
            Some(due.wrapping_sub(taken.wrapping_mul(dt.hz().into())))
        });
        (self.value(), left_out.unwrap_or(0))
    }

    /// Applies a linear function to the base and to the rate.
    #[inline(always)]
    fn map<U>(self, linear: impl Fn(T) -> U) -> Stepped<U> {
        let change = self.change.map(|PerTick { rate, dt }| PerTick { rate: linear(rate), dt });
        Stepped { base: linear(self.base), change }
    }

    /// `numerator / self`.
    #[inline]
    fn reciprocal_times(self, numerator: T) -> Self {
        let Some(PerTick { rate, dt }) = self.change else {
            return (numerator / self.base).into();
        };
        // With the mean share in the divisor, the rate does not waver from tick to tick.
        let mean = PerTick { rate, dt }.mean();
        let magnitude = |number: T| number.raw().unsigned_abs();
        if magnitude(mean) > magnitude(self.base.over(2)) {
            return (numerator / self.value()).into();
        }
        let base = numerator / self.base;
        // Dividing by `base + mean` at once would cost a whole unit.
        let first = -(base * rate) / self.base;
        let rate = first - first * (mean / (self.base + mean));
        Self { base, change: Some(PerTick { rate, dt }) }
    }

    /// `from + (to - from) * self`.
    #[inline]
    pub(crate) fn blend(self, from: T, to: T) -> T {
        let change = self.change.map(|change| change * (to - from));
        Self { base: super::lerp(from, to, self.base), change }.value()
    }
}

impl<T: Number> Add<PerTick<T>> for Stepped<T> {
    type Output = Self;
    #[inline]
    fn add(self, more: PerTick<T>) -> Self {
        Self { base: self.base, change: Some(self.change.map_or(more, |change| change + more)) }
    }
}

impl<T: Number> Sub<PerTick<T>> for Stepped<T> {
    type Output = Self;
    #[inline]
    fn sub(self, less: PerTick<T>) -> Self {
        self + -less
    }
}

impl<T: Number> Mul<T> for Stepped<T> {
    type Output = Self;
    #[inline]
    fn mul(self, factor: T) -> Self {
        self.map(|part| part * factor)
    }
}

impl<T: Number> Div<T> for Stepped<T> {
    type Output = Self;
    #[inline]
    fn div(self, divisor: T) -> Self {
        self.map(|part| part / divisor)
    }
}

impl<T: Number> PerTick<T> {
    /// The smaller, with its rate.
    #[inline]
    pub fn min(self, other: impl Into<Stepped<T>>) -> Stepped<T> {
        Stepped::from(self).min(other)
    }

    /// The larger, with its rate.
    #[inline]
    pub fn max(self, other: impl Into<Stepped<T>>) -> Stepped<T> {
        Stepped::from(self).max(other)
    }

    /// `self.max(low).min(high)`.
    #[inline]
    pub fn clamp(self, low: impl Into<Stepped<T>>, high: impl Into<Stepped<T>>) -> Stepped<T> {
        self.max(low).min(high)
    }
}

/// Implements `n op right` for an integer `n`.
macro_rules! after_integer {
    ($name:ident, $($trait:ident::$method:ident |$n:ident, $right:ident: $type:ident| $body:expr;)*) => {$(
        impl $trait<$type<$name>> for i64 {
            type Output = Stepped<$name>;
            #[inline]
            fn $method(self, $right: $type<$name>) -> Stepped<$name> {
                let $n = $name::saturating_from_int(self);
                $body
            }
        }
    )*};
}

macro_rules! stepped_operands {
    ($($name:ident),*) => {$(
        operator!($name, Add::add, AddAssign::add_assign, |a, b: Stepped<Self>| Stepped { base: a + b.base, ..b }.value());
        operator!($name, Sub::sub, SubAssign::sub_assign, |a, b: Stepped<Self>| (a - b.base) - Stepped { base: Self::ZERO, ..b }.value());
        operator!($name, Mul::mul, MulAssign::mul_assign, |a, b: Stepped<Self>| (b * a).value());
        operator!($name, Div::div, DivAssign::div_assign, |a, b: Stepped<Self>| b.reciprocal_times(a).value());

        after_integer! { $name,
            Add::add |n, change: PerTick| Stepped::from(n) + change;
            Sub::sub |n, change: PerTick| Stepped::from(n) - change;
            Sub::sub |n, other: Stepped| Stepped { base: n - other.base, change: other.change.map(|change| -change) };
            Div::div |n, divisor: Stepped| divisor.reciprocal_times(n);
        }

        impl $name {
            /// [`Self::lerp`] by a per-tick `t`, such as `k * dt` or `1 - (-k * dt).exp()`.
            #[inline]
            pub fn lerp_step(self, to: Self, t: impl Into<Stepped<Self>>) -> Self {
                t.into().blend(self, to)
            }
        }
    )*};
}

stepped_operands!(Fixed32, FixedUnit, Fixed64, FixedFine);

macro_rules! scalar_operands {
    ($($name:ident),*) => {$(
        /// Part of a direction times a distance.
        impl Mul<Stepped<$name>> for FixedUnit {
            type Output = $name;
            #[inline]
            fn mul(self, distance: Stepped<$name>) -> $name {
                distance.map(|part| part * self).value()
            }
        }

        impl PerTick<$name> {
            /// `e^self`, as 1 plus a per-tick quantity.
            #[inline]
            pub fn exp(self) -> Stepped<$name> {
                let ticks = i64::from(self.dt.ticks());
                1 + (self.rate * ticks).exp_rate(self.dt.hz()) / ticks * self.dt
            }
        }

        impl $name {
            /// `self^exponent`, as 1 plus a per-tick quantity.
            #[inline]
            pub fn pow_step(self, exponent: PerTick<Self>) -> Stepped<Self> {
                let PerTick { rate, dt } = exponent;
                let ticks = i64::from(dt.ticks());
                1 + self.pow_rate(rate * ticks, dt.hz()) / ticks * dt
            }

            /// `(e^(self / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(self * dt)`.
            /// It is within 1 unit, or 2^-28 of the result. At 0 Hz it is 0, counted.
            #[inline]
            pub fn exp_rate(self, hz: u32) -> Self {
                functions::exp_rate(self, hz)
            }

            /// `(self^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
            #[inline]
            pub fn pow_rate(self, exponent: Self, hz: u32) -> Self {
                functions::pow_rate(self, exponent, hz)
            }
        }
    )*};
}

scalar_operands!(Fixed32, Fixed64, FixedFine);
