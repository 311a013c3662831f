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
