//! Keyframe curves.

use crate::number::Raw;
use crate::rounding::{div_floor, div_nearest, shift_nearest};
use crate::{Angle, Fixed32, Vec2, Vec3};

/// A value that a curve passes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Key<V> {
    /// When: or a distance, or whatever else the curve runs over.
    pub time: Fixed32,
    /// The value then.
    pub value: V,
}

/// How a curve gets from one key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ease {
    /// Along a straight line, to nearest.
    #[default]
    Linear,
    /// Level at each key, within 0.51 unit.
    Smooth,
}

/// What a curve can hold: `Fixed32`, its vectors, or an angle, which goes the shortest way round.
pub trait Blend: Copy {
    /// Moves each component by `part` of its raw gap to that of `to`.
    #[doc(hidden)]
    fn blend(self, to: Self, part: impl Fn(i64) -> i64 + Copy) -> Self;
}

impl Blend for Fixed32 {
    #[inline(always)]
    fn blend(self, to: Self, part: impl Fn(i64) -> i64 + Copy) -> Self {
        Self((self.raw() + part(to.raw() - self.raw())) as i32)
    }
}

impl Blend for Angle {
    #[inline(always)]
    fn blend(self, to: Self, part: impl Fn(i64) -> i64 + Copy) -> Self {
        self + Self(part(self.shortest_to(to)) as u32)
    }
}

impl Blend for Vec2<Fixed32> {
    #[inline(always)]
    fn blend(self, to: Self, part: impl Fn(i64) -> i64 + Copy) -> Self {
        Self::new(self.x.blend(to.x, part), self.y.blend(to.y, part))
    }
}

impl Blend for Vec3<Fixed32> {
    #[inline(always)]
    fn blend(self, to: Self, part: impl Fn(i64) -> i64 + Copy) -> Self {
        Self::new(self.x.blend(to.x, part), self.y.blend(to.y, part), self.z.blend(to.z, part))
    }
}

impl<V: Blend> Key<V> {
    /// The value on the way to `next`. From that one's time on it is its value, and else up to this
    /// one's time this one's.
    #[inline]
    pub fn between(self, next: Self, time: Fixed32, ease: Ease) -> V {
        const BITS: u32 = 40;
        if time >= next.time {
            return next.value;
        } else if time <= self.time {
            return self.value;
        }
        let [gone, span] = [time, next.time].map(|later| later.raw() - self.time.raw());
        if ease == Ease::Linear {
            let part = |gap| div_nearest(i128::from(gap) * i128::from(gone), span) as i64;
            return self.value.blend(next.value, part);
        }
        let t = div_floor((gone as u128) << BITS, span as u64) as i128;
        let weight = (t * t * ((3 << BITS) - 2 * t)) >> (2 * BITS);
        self.value.blend(next.value, |gap| shift_nearest(i128::from(gap) * weight, BITS) as i64)
    }
}

/// A value over time, through keys. Before the first and after the last it stays level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve<V> {
    keys: Vec<Key<V>>,
    ease: Ease,
}

impl<V: Blend + Default> Curve<V> {
    /// The keys may come in any order. Two with one time make a jump to the later of them.
    pub fn new(keys: impl IntoIterator<Item = Key<V>>, ease: Ease) -> Self {
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|key| key.time);
        Self { keys, ease }
    }

    /// Its value at that time. Without keys it is zero, counted.
    pub fn at(&self, time: Fixed32) -> V {
        let (past, future) = self.keys.split_at(self.keys.partition_point(|key| key.time <= time));
        match (past.last(), future.first()) {
            (Some(last), Some(&next)) => last.between(next, time, self.ease),
            (Some(only), None) | (None, Some(only)) => only.value,
            (None, None) => crate::saturation::Outcome::stand_in(V::default()).counted(),
        }
    }
}
