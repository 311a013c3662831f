//! Quantities that have been multiplied by a time step.
//!
//! A tick's share is a few units, so any rounding applied to it would lose much of it, on every tick.
//! These types keep the rate per second instead, and take the share once, when it is stored.

use super::{Angle, Fixed32, Fixed64, FixedFine, FixedUnit, Number, Spin, Step};
use crate::saturation::{Outcome, narrow_to_i64};
use core::cmp::Ordering;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// `rate * dt`. Products and quotients act on the rate, so `force * dt / mass` has the bits of
/// `force / mass * dt`. Adding it to a number takes the tick's share, and so does [`Self::share`].
///
/// ```
/// use tnx_fixed::{Fixed32, Step, fixed32};
///
/// let mut speed = Fixed32::ZERO;
/// for tick in 0..512 {
///     speed += fixed32!(10) * Step::new(512, tick) / fixed32!(250);
/// }
/// assert_eq!(speed, fixed32!(0.04));
/// ```
/// ```compile_fail
/// use tnx_fixed::{Step, fixed32};
/// let twice = fixed32!(9.81) * Step::new(512, 0) * Step::new(512, 0); // use two statements
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct PerTick<T> {
    /// The quantity per second.
    pub rate: T,
    /// The tick whose share it stands for.
    pub dt: Step,
}

impl<T: Number> PerTick<T> {
    /// The tick's share, in whole units. Scaling that afterwards is coarse.
    #[inline]
    pub fn share(self) -> T {
        match self.dt.share() {
            Ok(share) => T::saturating(share.of_wide(self.rate.raw())),
            Err(_) => self.rate / T::default(),
        }
    }

    /// The magnitude.
    #[inline]
    pub fn abs(self) -> Self {
        if self.rate < T::default() { -self } else { self }
    }

    /// The rate at which `dt` gives as much in a tick as this does.
    #[inline]
    pub(super) fn rate_at(self, dt: Step) -> T {
        if (dt.hz(), dt.ticks()) == (self.dt.hz(), self.dt.ticks()) {
            return self.rate;
        }
        let cross = |a: Step, b: Step| i64::from(a.hz()) * i64::from(b.ticks());
        let scaled = i128::from(self.rate.raw()) * i128::from(cross(dt, self.dt));
        T::from_raw_ratio(scaled, cross(self.dt, dt))
    }

    /// Its share, averaged over a second.
    #[inline]
    pub(crate) fn mean(self) -> T {
        match self.dt.ticks() {
            1 => self.rate.over(self.dt.hz().into()),
            _ => self.rate_at(Step::new(1, 0)),
        }
    }
}

/// `change / dt`.
#[inline]
fn per_second<T: Number + Mul<i64, Output = T>>(change: T, dt: Step) -> T {
    match dt.ticks() {
        1 => change * i64::from(dt.hz()),
        _ => PerTick { rate: change, dt: Step::new(1, 0) }.rate_at(dt),
    }
}

impl<T: Number> Neg for PerTick<T> {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self { rate: -self.rate, dt: self.dt }
    }
}

/// Implements an operator between two per-tick quantities, and one that stores the share.
macro_rules! sums {
    ($($trait:ident::$method:ident $assign:ident::$assign_method:ident),*) => {$(
        impl<T: Number> $trait for PerTick<T> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self { rate: self.rate.$method(other.rate_at(self.dt)), dt: self.dt }
            }
        }

        impl<T: Number> $assign for PerTick<T> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = (*self).$method(other);
            }
        }

        impl<T: Number> $trait<T> for PerTick<T> {
            type Output = T;
            #[inline]
            fn $method(self, number: T) -> T {
                self.share().$method(number)
            }
        }
    )*};
}

sums!(Add::add AddAssign::add_assign, Sub::sub SubAssign::sub_assign);

/// Implements an operator that acts on the rate, with whatever the rate takes on its right.
macro_rules! scalings {
    ($($trait:ident::$method:ident),*) => {$(
        impl<T: $trait<By, Output: Number>, By> $trait<By> for PerTick<T> {
            type Output = PerTick<T::Output>;
            #[inline]
            fn $method(self, by: By) -> Self::Output {
                PerTick { rate: self.rate.$method(by), dt: self.dt }
            }
        }
    )*};
}

scalings!(Mul::mul, Div::div);

/// A comparison sees the share.
impl<T: Number> PartialEq<T> for PerTick<T> {
    #[inline]
    fn eq(&self, number: &T) -> bool {
        self.share() == *number
    }
}

impl<T: Number> PartialOrd<T> for PerTick<T> {
    #[inline]
    fn partial_cmp(&self, number: &T) -> Option<Ordering> {
        Some(self.share().cmp(number))
    }
}

/// Implements `factor * per_tick`.
macro_rules! factors {
    ($($factor:ty),*) => {$(
        impl<T: Number> Mul<PerTick<T>> for $factor
        where
            T: Mul<$factor, Output: Number>,
        {
            type Output = PerTick<<T as Mul<$factor>>::Output>;
            #[inline]
            fn mul(self, per_tick: PerTick<T>) -> Self::Output {
                per_tick * self
            }
        }
    )*};
}

factors!(Fixed32, FixedUnit, Fixed64, FixedFine, i64);

macro_rules! per_tick_operands {
    ($($name:ident),*) => {$(
        operator!($name, Add::add, AddAssign::add_assign, |a, change: PerTick<Self>| a + change.share());
        operator!($name, Sub::sub, SubAssign::sub_assign, |a, change: PerTick<Self>| a - change.share());
        operator!($name, Add::add, AddAssign::add_assign, |timer, dt: Step| timer + Self::ONE * dt);
        operator!($name, Sub::sub, SubAssign::sub_assign, |timer, dt: Step| timer - Self::ONE * dt);
        operator!($name, Div::div, DivAssign::div_assign, |change, dt: Step| per_second(change, dt));

        impl Mul<Step> for $name {
            type Output = PerTick<Self>;
            #[inline]
            fn mul(self, dt: Step) -> PerTick<Self> {
                PerTick { rate: self, dt }
            }
        }

        impl Mul<$name> for Step {
            type Output = PerTick<$name>;
            #[inline]
            fn mul(self, rate: $name) -> PerTick<$name> {
                rate * self
            }
        }

        /// `1 / duration * dt`.
        impl Div<$name> for Step {
            type Output = PerTick<$name>;
            #[inline]
            fn div(self, duration: $name) -> PerTick<$name> {
                1 / duration * self
            }
        }

        impl From<PerTick<$name>> for $name {
            #[inline]
            fn from(per_tick: PerTick<Self>) -> Self {
                per_tick.share()
            }
        }

        impl PartialEq<PerTick<$name>> for $name {
            #[inline]
            fn eq(&self, per_tick: &PerTick<Self>) -> bool {
                *self == per_tick.share()
            }
        }

        impl PartialOrd<PerTick<$name>> for $name {
            #[inline]
            fn partial_cmp(&self, per_tick: &PerTick<Self>) -> Option<Ordering> {
                Some(self.cmp(&per_tick.share()))
            }
        }
    )*};
}

per_tick_operands!(Fixed32, FixedUnit, Fixed64, FixedFine);

impl Mul<i64> for Step {
    type Output = PerTick<Fixed32>;
    #[inline]
    fn mul(self, n: i64) -> PerTick<Fixed32> {
        Fixed32::saturating_from_int(n) * self
    }
}

impl Div<i64> for Step {
    type Output = PerTick<Fixed32>;
    #[inline]
    fn div(self, n: i64) -> PerTick<Fixed32> {
        Fixed32::ONE / n * self
    }
}

impl Mul<Step> for Spin {
    type Output = PerTick<Self>;
    #[inline]
    fn mul(self, dt: Step) -> PerTick<Self> {
        PerTick { rate: self, dt }
    }
}

impl PerTick<Spin> {
    /// The tick's turn, less any whole turns. At 0 Hz it is 0, counted.
    #[inline]
    pub fn angle(self) -> Angle {
        match self.dt.share() {
            Ok(share) => Angle(narrow_to_i64(share.of_wide(self.rate.0)) as u32),
            Err(_) => Outcome::stand_in(Angle::ZERO).counted(),
        }
    }

    /// As much in a single tick.
    #[inline]
    pub(crate) fn as_one_tick(self) -> Self {
        let rate = narrow_to_i64(i128::from(self.rate.0) * i128::from(self.dt.ticks()));
        Spin(rate) * self.dt.as_one_tick()
    }
}

operator!(Angle, Add::add, AddAssign::add_assign, |a, turn: PerTick<Spin>| a + turn.angle());
operator!(Angle, Sub::sub, SubAssign::sub_assign, |a, turn: PerTick<Spin>| a - turn.angle());

impl Angle {
    /// [`Self::turn_toward`] by at most one tick of a rate, which may be a turn a tick or more. At a
    /// negative rate or 0 Hz it stays, counted.
    #[inline]
    pub fn turn_toward_step(self, target: Self, max_turn: PerTick<Spin>) -> Self {
        let max_turn = max_turn.as_one_tick();
        match max_turn.dt.share() {
            Ok(share) if max_turn.rate.0 >= 0 => {
                let limit = share.of_wide(max_turn.rate.0).min(Self::HALF_TURN.0.into());
                self.turn_toward(target, Self(limit as u32))
            }
            _ => Outcome::stand_in(self).counted(),
        }
    }
}
