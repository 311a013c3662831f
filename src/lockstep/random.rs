use crate::field::span::Selection;
use crate::field::{Element, Mask, Target};
use crate::math::UNIT_BITS;
use crate::math::root::isqrt;
use crate::number::Raw;
use crate::{Angle, Error, FixedUnit, Number, Vec2, Vec3};
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// A xoshiro256++ generator, as plain words that a rollback copies. It is not for secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Random {
    /// The whole state. Any value is valid.
    pub state: [u64; 4],
}

impl Random {
    /// Each `stream` of a seed is an independent sequence: give one to each system or entity.
    pub fn new(seed: u64, stream: u64) -> Self {
        let key = SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(stream);
        // Mixed again, so that no two streams start from overlapping runs of the seeding sequence.
        Self::saved(&Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(key).next_u64()))
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.draw(Rng::next_u64)
    }

    /// An integer between `a` and `b`, both included and in either order, without bias.
    #[inline]
    pub fn int(&mut self, a: i64, b: i64) -> i64 {
        self.draw(|generator| between(generator, a, b))
    }

    /// A number between `a` and `b`, both included and in either order, without bias.
    #[inline]
    pub fn range<T: Number>(&mut self, a: T, b: T) -> T {
        T::saturating(self.int(a.raw(), b.raw()).into())
    }

    /// Any angle, without bias.
    #[inline]
    pub fn angle(&mut self) -> Angle {
        Angle((self.next_u64() >> 32) as u32)
    }

    /// A unit vector, uniform on the circle.
    pub fn unit_vec2(&mut self) -> Vec2<FixedUnit> {
        let (sin, cos) = self.angle().sin_cos();
        Vec2::new(cos, sin)
    }

    /// A unit vector, uniform on the sphere.
    pub fn unit_vec3(&mut self) -> Vec3<FixedUnit> {
        // Equal steps in height cut equal areas from a sphere.
        let z = self.range(-FixedUnit::ONE, FixedUnit::ONE);
        let radius_q40 =
            isqrt((((1 << (2 * UNIT_BITS)) - z.raw() * z.raw()) as u128) << (2 * UNIT_BITS));
        let [x, y] = self
            .unit_vec2()
            .to_array()
            .map(|c| FixedUnit::nearest(i128::from(c.0) * i128::from(radius_q40), 1 << 40));
        Vec3::new(x, y, z)
    }

    /// Sets each element that takes part, in order, to [`Self::range`].
    pub fn fill<'a, T: Number + Element>(
        &mut self,
        out: impl Into<Target<'a, T>>,
        a: T,
        b: T,
        mask: Option<Mask>,
    ) -> Result<(), Error> {
        let out = out.into();
        let (cells, written) = (out.cells()?, out.source().extent());
        let selection = Selection::new(mask, cells.len(), &[written])?;
        self.draw(|generator| {
            for (_, cell) in cells.iter().enumerate().filter(|&(i, _)| selection.contains(i)) {
                cell.set(T::saturating(between(generator, a.raw(), b.raw()).into()));
            }
        });
        Ok(())
    }

    #[inline(always)]
    fn draw<R>(&mut self, from: impl FnOnce(&mut Xoshiro256PlusPlus) -> R) -> R {
        let mut seed = [0; 32];
        for (bytes, word) in seed.as_chunks_mut().0.iter_mut().zip(self.state) {
            *bytes = word.to_le_bytes();
        }
        let mut generator = Xoshiro256PlusPlus::from_seed(seed);
        let result = from(&mut generator);
        *self = Self::saved(&generator);
        result
    }

    #[inline(always)]
    fn saved(generator: &Xoshiro256PlusPlus) -> Self {
        let mut state = [0; 4];
        for (word, bytes) in state.iter_mut().zip(generator.state().as_chunks().0) {
            *word = u64::from_le_bytes(*bytes);
        }
        Self { state }
    }
}

/// Lemire's method: the top of a 128-bit product, drawn again in the few cases that would bias it.
/// It is written here because its results are frozen, which `rand` does not promise for its own.
#[inline(always)]
fn between(generator: &mut Xoshiro256PlusPlus, a: i64, b: i64) -> i64 {
    let Some(count) = a.abs_diff(b).checked_add(1) else { return generator.next_u64() as i64 };
    loop {
        let product = u128::from(generator.next_u64()) * u128::from(count);
        if product as u64 >= count || product as u64 >= count.wrapping_neg() % count {
            return a.min(b).wrapping_add((product >> 64) as i64);
        }
    }
}
