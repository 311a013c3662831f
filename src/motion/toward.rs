//! Moves at a constant speed.

use super::dither::Dither;
use crate::number::Raw;
use crate::saturation::Outcome;
use crate::{Fixed32, PerTick, Vec2, Vec3, WideSquare};

/// The tick's share, unless the speed is negative or the step has 0 Hz.
#[inline(always)]
fn reach_of(step: PerTick<Fixed32>) -> Option<Fixed32> {
    (step.rate >= Fixed32::ZERO && step.dt.hz() != 0).then(|| step.share())
}

impl Fixed32 {
    /// Moves to `to` by at most `max_step`, and stops on it. With a negative step it stays, counted.
    #[inline]
    pub fn move_toward(self, to: Self, max_step: Self) -> Self {
        if max_step < Self::ZERO {
            return Outcome::stand_in(self).counted();
        }
        Self(to.raw().max(self.raw() - max_step.raw()).min(self.raw() + max_step.raw()) as i32)
    }

    /// Likewise by one tick of a speed. At 0 Hz it stays, counted.
    #[inline]
    pub fn move_toward_step(self, to: Self, max_step: PerTick<Self>) -> Self {
        match reach_of(max_step) {
            Some(reach) => self.move_toward(to, reach),
            None => Outcome::stand_in(self).counted(),
        }
    }
}

macro_rules! vectors {
    ($($name:ident),*) => {$(
        impl $name<Fixed32> {
            /// Moves straight to `to` by `max_step`, and stops on it. With a negative step it stays,
            /// counted. `to - self` must fit.
            #[inline]
            pub fn move_toward(self, to: Self, max_step: Fixed32) -> Self {
                let reach = Some(max_step).filter(|reach| *reach >= Fixed32::ZERO);
                self.toward(to, reach, max_step, |part| part)
            }

            /// Likewise by one tick of a speed, however slow. At 0 Hz it stays, counted.
            #[inline]
            pub fn move_toward_step(self, to: Self, max_step: PerTick<Fixed32>) -> Self {
                if max_step.dt.hz() == 0 {
                    return Outcome::stand_in(self).counted();
                }
                let dither = Dither::new(max_step.dt);
                self.toward(to, reach_of(max_step), max_step.rate, |rate| dither.of(rate))
            }

            /// `share` takes a component of a vector of this `length` to that of the move.
            #[inline(always)]
            fn toward(self, to: Self, reach: Option<Fixed32>, length: Fixed32, share: impl Fn(Fixed32) -> Fixed32) -> Self {
                let gap = to - self;
                let Some(reach) = reach else { return Outcome::stand_in(self).counted() };
                if gap.length_squared_wide() <= WideSquare::of(reach) {
                    return to;
                }
                // To nearest, or a step of one unit would never leave on a diagonal.
                let direction = gap.normalize().unwrap_or_default().to_array();
                self + Self::from_array(direction.map(|part| share(length.mul_unit_nearest(part))))
            }
        }
    )*};
}

vectors!(Vec2, Vec3);
