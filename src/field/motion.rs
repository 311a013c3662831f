//! Kernels that take a time step. A rate of 0 Hz is an error.

use super::{Mask, Number32, Source, Target, kernels};
use crate::math::mul::Factor;
use crate::{Error, Fixed32, Step};

/// `out = per_second * dt`.
pub fn step<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    per_second: impl Into<Source<'a, T>>,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let dt = dt.lane_share()?;
    elementwise!(kernels::Step { dt }, [out] <- [per_second], mask)
}

/// `out += per_second * dt`.
pub fn integrate<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    per_second: impl Into<Source<'a, T>>,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let dt = dt.lane_share()?;
    elementwise!(kernels::AddStep { dt }, [out] <- [out, per_second], mask)
}

/// `velocity -= velocity * k * dt`, with `k` per second.
pub fn damp<'a>(
    velocity: impl Into<Target<'a, Fixed32>>,
    k: Fixed32,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (k, dt) = (Factor::new(k.0), dt.lane_share()?);
    elementwise!(kernels::Damp { k, dt }, [velocity] <- [velocity], mask)
}

/// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass.
pub fn advance<'a>(
    position: impl Into<Target<'a, Fixed32>>,
    velocity: impl Into<Target<'a, Fixed32>>,
    k: Fixed32,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (k, dt) = (Factor::new(k.0), dt.lane_share()?);
    elementwise!(kernels::Advance { k, dt }, [position, velocity] <- [position, velocity], mask)
}

/// `position += velocity * dt; velocity *= k`, in one pass. A per-tick factor takes at least one unit
/// every tick, which stops slow bodies early: prefer [`advance`].
pub fn advance_scaled<'a>(
    position: impl Into<Target<'a, Fixed32>>,
    velocity: impl Into<Target<'a, Fixed32>>,
    k: Fixed32,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (k, dt) = (Factor::new(k.0), dt.lane_share()?);
    elementwise!(kernels::AdvanceScaled { k, dt }, [position, velocity] <- [position, velocity], mask)
}
