//! Vectors and rotations that change by a per-tick quantity. Each works out the change as a rate per
//! second, and takes the tick's share of that last.

use super::quat::{FINE_BITS, about, hamilton, unit_length};
use super::{Quat, Vec2, Vec3, WideSquare};
use crate::math::precise::sin_cos;
use crate::math::{SCALE, UNIT_BITS};
use crate::number::Raw;
use crate::rounding::{div_nearest, shift_nearest};
use crate::saturation::{Outcome, narrow_to_i64};
use crate::{Fixed32, Number, PerTick, Spin, Stepped};
use core::array::from_fn;
use core::ops::Mul;

macro_rules! per_tick_vector {
    ($name:ident) => {
        impl<T: Number> $name<PerTick<T>> {
            /// The tick's share of each component.
            #[inline]
            pub fn share(self) -> $name<T> {
                $name::from_array(self.to_array().map(PerTick::share))
            }

            /// The vector per second. Take its length, or slide or rotate it, and then multiply by
            /// the step again.
            #[inline]
            pub fn rate(self) -> $name<T> {
                $name::from_array(self.to_array().map(|component| component.rate))
            }
        }

        impl<T: Number> $name<T> {
            /// [`Self::lerp`] by a per-tick `t`, such as `k * dt`.
            #[inline]
            pub fn lerp_step(self, to: Self, t: impl Into<Stepped<T>>) -> Self {
                let (from, to, t) = (self.to_array(), to.to_array(), t.into());
                Self::from_array(from_fn(|i| t.blend(from[i], to[i])))
            }

            /// Itself if it is within reach, else its direction times `reach`. A negative rate gives
            /// the zero vector, counted.
            #[inline]
            pub fn clamp_length_step(self, reach: PerTick<T>) -> Self
            where
                T: Mul<T::Direction, Output = T>,
            {
                if reach.rate < T::default() {
                    return self.clamp_length(reach.rate);
                }
                let within = self.length_squared_wide() <= WideSquare::of(reach.share());
                match self.normalize() {
                    Some(direction) if !within => {
                        Self::from_array(direction.to_array().map(|part| (reach * part).share()))
                    }
                    _ => self,
                }
            }
        }
    };
}

per_tick_vector!(Vec2);
per_tick_vector!(Vec3);

/// One tick's rotation as a fine quaternion, unless the axis or the rate of ticks is zero.
fn one_tick(axis: [i64; 3], turn: PerTick<Spin>) -> Option<[i64; 4]> {
    let (axis, hz) = (unit_length(axis.map(i128::from), FINE_BITS)?, turn.dt.share().ok()?.hz());
    Some(about(axis, div_nearest(i128::from(turn.rate.to_bits()) << 31, hz.into()) as u64))
}

fn rotated<T: Number>(v: [T; 3], axis: [i64; 3], turn: PerTick<Spin>) -> [T; 3] {
    /// Entries of the matrix are at most 2, so three products with 64-bit components fit.
    const MATRIX_BITS: u32 = 60;
    const RATE_BITS: u32 = 32;
    let turn = turn.as_one_tick();
    let (Some(rotation), Ok(share)) = (one_tick(axis, turn), turn.dt.share()) else {
        return Outcome::stand_in(v).counted();
    };
    // The rotation's matrix less the identity.
    let [x, y, z, w] = rotation.map(i128::from);
    let rows = [
        [-y * y - z * z, x * y - w * z, x * z + w * y],
        [x * y + w * z, -x * x - z * z, y * z - w * x],
        [x * z - w * y, y * z + w * x, -x * x - y * y],
    ];
    let mut turned = v;
    for (component, row) in turned.iter_mut().zip(rows) {
        let term = |i: usize| {
            shift_nearest(row[i], 2 * FINE_BITS - 1 - MATRIX_BITS) * i128::from(v[i].raw())
        };
        let change = shift_nearest(term(0) + term(1) + term(2), MATRIX_BITS - RATE_BITS);
        let rate = change.saturating_mul(share.hz().into()).clamp(-1 << 126, 1 << 126);
        let step = share.of_wide(narrow_to_i64(shift_nearest(rate, RATE_BITS)));
        *component = T::saturating(i128::from(component.raw()) + step);
    }
    turned
}

impl<T: Number> Vec2<T> {
    /// Counter-clockwise by one tick of a rate, however slow. At 0 Hz it stays, counted.
    pub fn rotate_step(self, turn: PerTick<Spin>) -> Self {
        let [x, y, _] = rotated([self.x, self.y, T::default()], [0, 0, 1], turn);
        Self { x, y }
    }
}

impl<T: Number> Vec3<T> {
    /// Right-handed about `axis` by one tick of a rate, however slow. With a zero axis or at 0 Hz it
    /// stays, counted.
    pub fn rotate_step<A: Number>(self, axis: Vec3<A>, turn: PerTick<Spin>) -> Self {
        Self::from_array(rotated(self.to_array(), axis.to_array().map(A::raw), turn))
    }
}

impl Quat {
    /// This rotation, and then one tick of a rate about `axis`, which may have any length. With a
    /// zero axis or at 0 Hz it stays, counted.
    pub fn turn_step<A: Number>(self, axis: Vec3<A>, turn: PerTick<Spin>) -> Self {
        let turn = turn.as_one_tick();
        let rotation = one_tick(axis.to_array().map(A::raw), turn);
        let (Some([x, y, z, w]), Ok(share)) = (rotation, turn.dt.share()) else {
            return Outcome::stand_in(self).counted();
        };
        let change = hamilton([x, y, z, w - (1 << FINE_BITS)], self.raw());
        self.changed(change.map(|part| part * i128::from(share.hz())), share)
    }

    /// [`Self::nlerp`] by a per-tick `t`, which arrives however slow it is. At 0 Hz it stays, counted.
    pub fn nlerp_step(self, to: Self, t: PerTick<Fixed32>) -> Self {
        self.approach(self.nearer_sign_of(to), t, |part| part)
    }

    /// [`Self::slerp`], likewise.
    pub fn slerp_step(self, to: Self, t: PerTick<Fixed32>) -> Self {
        let near = self.nearer_sign_of(to);
        match i128::from(self.arc_to(near)) {
            0 => self.nlerp_step(to, t),
            arc => self.approach(near, t, |part| {
                sin_cos(shift_nearest(arc * i128::from(part), FINE_BITS - 32) as u64).0
            }),
        }
    }

    /// `weight` maps a fine part of the way to the weight of the end that it leads to.
    fn approach(self, to: [i64; 4], t: PerTick<Fixed32>, weight: impl Fn(i64) -> i64) -> Self {
        let t = t.rate * i64::from(t.dt.ticks()) * t.dt.as_one_tick();
        let Ok(share) = t.dt.share() else { return Outcome::stand_in(self).counted() };
        let (from, hz) = (self.raw(), i64::from(share.hz()));
        let part = div_nearest(i128::from(t.rate.raw()) << FINE_BITS, hz * i64::from(SCALE)) as i64;
        let [own, other] = [(1 << FINE_BITS) - part, part].map(|part| i128::from(weight(part)));
        let blend = from_fn(|i| i128::from(from[i]) * own + i128::from(to[i]) * other);
        // Between directions, so that the rounding of its own length does not count as a change.
        let ends = unit_length(from.map(i128::from), FINE_BITS).zip(unit_length(blend, FINE_BITS));
        let Some((start, end)): Option<([i64; 4], [i64; 4])> = ends else {
            return Outcome::stand_in(Self::IDENTITY).counted();
        };
        let rate = |i: usize| (i128::from(end[i] - start[i]) * i128::from(hz)) << UNIT_BITS;
        self.changed(from_fn(rate), share)
    }
}
