//! Steps of a rate that changes on every step.
//!
//! The shares of a steady rate add up exactly, but those of a changing one round at random, and a
//! slow move would wander by the root of its number of ticks. This rounds up or down by a threshold
//! that does not depend on the rate, and that the golden ratio spreads evenly over any run of steps.

use crate::{Fixed32, FixedUnit, Step};

#[derive(Clone, Copy)]
pub struct Dither {
    /// The length of the step.
    pub seconds: FixedUnit,
    /// A rate that gives less than a unit in that time.
    offset: Fixed32,
}

impl Dither {
    /// For a step that does not have 0 Hz.
    #[inline]
    pub fn new(dt: Step) -> Self {
        let seconds = (FixedUnit::ONE * dt).mean().max(FixedUnit::EPSILON);
        let offsets = (FixedUnit::SCALE as u32 - 1).checked_div(seconds.0 as u32).unwrap_or(0) + 1;
        let phase = (dt.round() as u32).wrapping_mul(0x9E37_79B9);
        Self { seconds, offset: Fixed32(((u64::from(phase) * u64::from(offsets)) >> 32) as i32) }
    }

    /// This step's part of `rate`.
    #[inline]
    pub fn of(self, rate: Fixed32) -> Fixed32 {
        (rate + self.offset.copy_sign(rate)) * self.seconds
    }
}
