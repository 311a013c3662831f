//! Kernels that take a time step. A rate of 0 Hz is an error.

use super::{Mask, Number32, Source, Target};
use crate::math::basic::Signed;
use crate::math::mul::Factor;
use crate::math::step::{self, Share};
use crate::{Error, Fixed32, Step};

/// `out = per_second * dt`.
pub fn step<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    per_second: impl Into<Source<'a, T>>,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let dt = dt.share()?;
    elementwise!([out] <- [per_second], {dt: Share}, mask, LIGHT, usual: dt.is_usual(), |tier| [
        dt.of(Signed::of(per_second), tier)
    ])
}

/// `out += per_second * dt`.
pub fn integrate<'a, T: Number32>(
    out: impl Into<Target<'a, T>>,
    per_second: impl Into<Source<'a, T>>,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let dt = dt.share()?;
    elementwise!([out] <- [out, per_second], {dt: Share}, mask, LIGHT, in_place: true, usual: dt.is_usual(), |tier| [
        step::integrate(out, per_second, dt, tier)
    ])
}

/// `velocity -= velocity * k * dt`, with `k` per second.
pub fn damp<'a>(
    velocity: impl Into<Target<'a, Fixed32>>,
    k: Fixed32,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (k, dt) = (Factor::new(k.0), dt.share()?);
    elementwise!(
        [velocity] <- [velocity], {k: Factor, dt: Share}, mask, LIGHT, in_place: true,
        usual: k.is_proper_fraction() && dt.is_usual(),
        |tier| [step::damp(velocity, k, dt, tier)]
    )
}

/// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass.
pub fn advance<'a>(
    position: impl Into<Target<'a, Fixed32>>,
    velocity: impl Into<Target<'a, Fixed32>>,
    k: Fixed32,
    dt: Step,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (k, dt) = (Factor::new(k.0), dt.share()?);
    elementwise!(
        [position, velocity] <- [position, velocity], {k: Factor, dt: Share}, mask, MEDIUM, in_place: true,
        usual: k.is_proper_fraction() && dt.is_usual(),
        |tier| [step::integrate(position, velocity, dt, tier), step::damp(velocity, k, dt, tier)]
    )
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
    let (k, dt) = (Factor::new(k.0), dt.share()?);
    elementwise!(
        [position, velocity] <- [position, velocity], {k: Factor, dt: Share}, mask, MEDIUM, in_place: true,
        usual: k.is_proper_fraction() && dt.is_usual(),
        |tier| [step::integrate(position, velocity, dt, tier), k.times(Signed::of(velocity), tier).value()]
    )
}
