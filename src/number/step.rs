use super::{Angle, Fixed32, Fixed64, FixedUnit, Raw, Spin};
use crate::Error;
use crate::math::step::Share;
use crate::saturation::Outcome;
use core::num::NonZeroU32;
use core::ops::Mul;

/// A time step: one tick of a simulation that runs at a fixed rate.
///
/// `per_second * step` is that tick's share, and the shares of any `hz` consecutive ticks add up to
/// exactly `per_second`. No remainder is stored, so a rollback has nothing more to save. At 0 Hz a
/// share is `x / 0`, and a field call is an error.
///
/// ```
/// use tnx_fixed::{Fixed32, Step, fixed32};
///
/// let mut position = Fixed32::ZERO;
/// for tick in 0..512 {
///     position += fixed32!(0.01) * Step::new(512, tick);
/// }
/// assert_eq!(position, fixed32!(0.01));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(Option<Share>);

impl Step {
    /// Tick number `tick` at `hz` ticks a second.
    #[inline]
    pub const fn new(hz: u32, tick: u64) -> Self {
        Self(match NonZeroU32::new(hz) {
            Some(hz) => Some(Share::new(hz, tick)),
            None => None,
        })
    }

    /// Ticks a second.
    #[inline]
    pub const fn hz(self) -> u32 {
        match self.0 {
            Some(share) => share.hz(),
            None => 0,
        }
    }

    #[inline(always)]
    pub(crate) fn share(self) -> Result<Share, Error> {
        self.0.ok_or(Error::ZeroRate)
    }
}

macro_rules! stepped {
    ($($name:ident),*) => {$(
        operator!($name, Mul::mul, MulAssign::mul_assign, |per_second, dt: Step| match dt.0 {
            Some(share) => Self(share.of_wide(per_second.raw()) as _),
            None => per_second / Self::ZERO,
        });
        commuted_product!(Step, $name);
        operator!($name, Div::div, DivAssign::div_assign, |change, dt: Step| change * i64::from(dt.hz()));
        operator!($name, Add::add, AddAssign::add_assign, |timer, dt: Step| timer + Self::ONE * dt);
        operator!($name, Sub::sub, SubAssign::sub_assign, |timer, dt: Step| timer - Self::ONE * dt);
    )*};
}

stepped!(Fixed32, FixedUnit, Fixed64);

/// At 0 Hz the angle is 0, counted.
impl Mul<Step> for Spin {
    type Output = Angle;
    #[inline]
    fn mul(self, dt: Step) -> Angle {
        match dt.0 {
            Some(share) => Angle(share.of_wide(self.0) as u32),
            None => Outcome::stand_in(Angle::ZERO).counted(),
        }
    }
}
