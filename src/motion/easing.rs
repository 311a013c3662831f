//! Where a value lies between two ends.

use crate::saturation::Outcome;
use crate::{Fixed32, FixedUnit, Number};

impl Fixed32 {
    /// `(self - a) / (b - a)`, within 1 unit and not clamped. With equal ends it is 0, counted.
    /// Unless the ends are over 100 km apart, `self - a` must fit.
    #[inline]
    pub fn inverse_lerp(self, a: Self, b: Self) -> Self {
        if a == b {
            return Outcome::stand_in(Self::ZERO).counted();
        }
        // The differences of halves always fit.
        let halves @ [half_a, half_b, _] = [a, b, self].map(|whole| Self(whole.0 / 2));
        let [a, b, x] = if (half_b - half_a).abs() > 50_000 { halves } else { [a, b, self] };
        (x - a) / (b - a)
    }

    /// Eases from 0 at `a` to 1 at `b`, within 2.1 units. With equal ends it is 1 from there on, and
    /// 0 below.
    #[inline]
    pub fn smooth_step(self, a: Self, b: Self) -> Self {
        if a == b {
            return if self < a { Self::ZERO } else { Self::ONE };
        }
        let t: FixedUnit = self.clamp(a.min(b), a.max(b)).inverse_lerp(a, b).convert();
        (t * (FixedUnit::ONE * 3 - t - t) * t).convert()
    }
}
