use crate::Error;
use crate::math::step::Share;
use core::num::NonZeroU32;

/// A time step: one tick of a simulation that runs at a fixed rate.
///
/// `per_second * step` is a [`PerTick`](super::PerTick), which stands for that tick's share. The shares
/// of any `hz` consecutive ticks add up to exactly `per_second`. No remainder is stored, so a rollback
/// has nothing more to save. At 0 Hz a share is `x / 0`, and a field call is an error.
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
pub struct Step {
    share: Option<Share>,
    tick: u64,
}

impl Step {
    /// Tick number `tick` at `hz` ticks a second.
    #[inline]
    pub const fn new(hz: u32, tick: u64) -> Self {
        let share = match NonZeroU32::new(hz) {
            Some(hz) => Some(Share::new(hz, tick)),
            None => None,
        };
        Self { share, tick }
    }

    /// The step of a system that runs on every `n`th tick. Its share is the sum of those of `n`
    /// ticks from this one on. No ticks, or 2^31 and more in all, give 0 Hz. A field call refuses it
    /// if that is a second or more.
    #[inline]
    pub const fn every(self, n: u32) -> Self {
        let share = match (self.share, NonZeroU32::new(self.ticks().saturating_mul(n))) {
            (Some(share), Some(ticks)) if ticks.get() < 1 << 31 => Some(share.lasting(ticks)),
            _ => None,
        };
        Self { share, ..self }
    }

    /// Ticks a second.
    #[inline]
    pub const fn hz(self) -> u32 {
        match self.share {
            Some(share) => share.hz(),
            None => 0,
        }
    }

    /// How many ticks it lasts: 1, unless it comes from [`Self::every`].
    #[inline]
    pub const fn ticks(self) -> u32 {
        match self.share {
            Some(share) => share.ticks(),
            None => 1,
        }
    }

    /// How many such steps came before.
    #[inline]
    pub(crate) fn round(self) -> u64 {
        self.tick.checked_div(self.ticks().into()).unwrap_or(0)
    }

    /// A single tick that counts these steps. Turns take it at `ticks` times their rate.
    #[inline]
    pub(crate) fn as_one_tick(self) -> Self {
        match self.ticks() {
            0 | 1 => self,
            ticks => Self::new(self.hz(), self.tick / u64::from(ticks)),
        }
    }

    #[inline(always)]
    pub(crate) fn share(self) -> Result<Share, Error> {
        self.share.ok_or(Error::ZeroRate)
    }

    /// The share for a field call.
    #[inline(always)]
    pub(crate) fn lane_share(self) -> Result<Share, Error> {
        Some(self.share()?).filter(|share| share.suits_lanes()).ok_or(Error::StepTooLong)
    }
}
