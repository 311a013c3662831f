//! From cell-local positions to camera-relative `f32` metres for rendering.
//!
//! The camera is subtracted exactly and the result rounded once, so within 1 km of the camera the
//! error is at most 0.031 mm anywhere in the world. Results are correctly rounded out to 4e8 km from
//! the camera, or 200 km when interpolating, and within 0.51 of a float's last place beyond.

#![allow(unsafe_code)]

use super::scalars::METRES_PER_UNIT;
use crate::field::columns::{AHEAD, Column, Inputs, Output};
use crate::field::kernel::{Group, HEAVY, Kernel, MEDIUM};
use crate::field::span::Extent;
use crate::field::sweep;
use crate::field::{Mask, Source, Target};
use crate::lanes::dispatch::{Job, dispatch};
use crate::lanes::{Estimate, LaneMask, Lanes};
use crate::math::tier::{Quick, Tier, Usual};
use crate::{Error, Fixed32, FixedUnit, Vec3, WorldPos};
use core::array::from_fn;

/// The positions of entities that share an origin.
#[derive(Clone, Copy, Debug)]
pub struct Positions<'a> {
    /// In units of 0.1 mm.
    pub origin: Vec3<i64>,
    /// The offsets along x, y and z.
    pub offsets: [Source<'a, Fixed32>; 3],
}

/// What to draw, and from where.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The latest tick.
    pub current: Positions<'a>,
    /// To interpolate: the tick before, and how far to go from it toward `current`, from 0 to 1.
    pub previous: Option<(Positions<'a>, FixedUnit)>,
    /// The point that becomes (0, 0, 0).
    pub camera: WorldPos,
}

/// Writes x, y and z to an array each.
pub fn planar<'a>(
    out: [impl Into<Target<'a, f32>>; 3],
    frame: &Frame,
    mask: Option<Mask>,
) -> Result<(), Error> {
    frame.write(Planar(out.map(|axis| Output::from(axis.into()))), mask)
}

/// Writes entity `i`'s x, y and z from `out[i * stride]` on, and leaves the floats between alone.
/// The stride is at least 3.
pub fn strided<'a>(
    out: impl Into<Target<'a, f32>>,
    stride: usize,
    frame: &Frame,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let out = out.into().source();
    if out.len() < floats_spanned(frame.current.offsets[0].len(), stride)? {
        return Err(Error::BufferTooSmall);
    }
    frame.write(Strided { start: out.lanes(), extent: out.extent().check()?, stride }, mask)
}

/// How many floats lie from the first entity's x to the last one's z.
pub(crate) fn floats_spanned(entities: usize, stride: usize) -> Result<usize, Error> {
    match entities.checked_sub(1) {
        _ if stride < 3 => Err(Error::InvalidArgument),
        None => Ok(0),
        Some(gaps) => {
            gaps.checked_mul(stride).and_then(|floats| floats.checked_add(3)).ok_or(Error::TooLong)
        }
    }
}

impl Frame<'_> {
    #[inline(always)]
    fn write(&self, layout: impl Layout, mask: Option<Mask>) -> Result<(), Error> {
        let to_origin = |positions: Positions| {
            WorldPos { origin: positions.origin, offset: Vec3::default() }.minus(self.camera)
        };
        let (shift, [x, y, z]) = (to_origin(self.current), self.current.offsets.map(Column::from));
        let Some((previous, FixedUnit(alpha))) = self.previous else {
            let near = shift.iter().all(|axis| axis.unsigned_abs() < 1 << 32);
            return layout.write(
                Latest { shift: shift.map(|axis| axis as f64), near },
                [x, y, z],
                mask,
            );
        };
        if !(0..=FixedUnit::SCALE).contains(&alpha) {
            return Err(Error::InvalidArgument);
        }
        let (weights, earlier) = ([FixedUnit::SCALE - alpha, alpha], to_origin(previous));
        let shift = from_fn(|i| {
            (earlier[i] * i128::from(weights[0]) + shift[i] * i128::from(weights[1])) as f64
        });
        let [px, py, pz] = previous.offsets.map(Column::from);
        layout.write(Between { shift, weights }, [px, py, pz, x, y, z], mask)
    }
}

/// Integers below 2^53 add exactly as doubles.
#[derive(Clone, Copy)]
struct Latest {
    shift: [f64; 3],
    /// Within the range where multiplying rounds like dividing.
    near: bool,
}

impl Kernel<3, 3> for Latest {
    const GROUP: Group = MEDIUM;

    #[inline(always)]
    fn apply<L: Lanes, T: Tier<L>>(self, mut axes: [L; 3], _: &mut T) -> [L; 3] {
        for (axis, shift) in axes.iter_mut().zip(self.shift) {
            let units = L::Double::from_int(*axis) + L::Double::splat(shift);
            *axis = L::double_to_bits(if T::USUAL || self.near {
                units * L::Double::splat(METRES_PER_UNIT)
            } else {
                units / L::Double::whole(Fixed32::SCALE.into())
            });
        }
        axes
    }

    #[inline(always)]
    fn usual(self) -> Usual {
        Usual::from(self.near)
    }
}

/// Works in 2^-20 units, so that the weighted sum is still an integer.
#[derive(Clone, Copy)]
struct Between {
    shift: [f64; 3],
    weights: [i32; 2],
}

impl Kernel<6, 3> for Between {
    const GROUP: Group = HEAVY;

    #[inline(always)]
    fn apply<L: Lanes, T: Tier<L>>(self, axes: [L; 6], _: &mut T) -> [L; 3] {
        let per_metre = L::Double::whole(i64::from(Fixed32::SCALE) * i64::from(FixedUnit::SCALE));
        let mut metres = [L::zero(); 3];
        for i in 0..3 {
            let previous = L::Double::from_int(axes[i]) * L::Double::whole(self.weights[0].into());
            let current =
                L::Double::from_int(axes[i + 3]) * L::Double::whole(self.weights[1].into());
            metres[i] = L::double_to_bits(
                (previous + current + L::Double::splat(self.shift[i])) / per_metre,
            );
        }
        metres
    }
}

trait Layout {
    fn write<K: Kernel<I, 3>, const I: usize>(
        self,
        kernel: K,
        inputs: [Column; I],
        mask: Option<Mask>,
    ) -> Result<(), Error>;
}

struct Planar<'a>([Output<'a>; 3]);

impl Layout for Planar<'_> {
    #[inline(always)]
    fn write<K: Kernel<I, 3>, const I: usize>(
        self,
        kernel: K,
        inputs: [Column; I],
        mask: Option<Mask>,
    ) -> Result<(), Error> {
        sweep::run(kernel, self.0, inputs, mask)
    }
}

/// A checked array that spans every entity.
#[derive(Clone, Copy)]
struct Strided {
    start: *mut i32,
    extent: Extent,
    stride: usize,
}

impl Layout for Strided {
    #[inline(always)]
    fn write<K: Kernel<I, 3>, const I: usize>(
        self,
        kernel: K,
        columns: [Column; I],
        mask: Option<Mask>,
    ) -> Result<(), Error> {
        let inputs = Inputs::new([], columns, mask)?;
        for read in
            columns.iter().map(|column| column.extent()).chain(mask.map(|mask| mask.flags.extent()))
        {
            self.extent.check_apart(read)?;
        }
        dispatch(&Scatter { kernel, inputs, out: self });
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Scatter<'a, K, const I: usize> {
    kernel: K,
    inputs: Inputs<'a, I>,
    out: Strided,
}

impl<K: Kernel<I, 3>, const I: usize> Job for Scatter<'_, K, I> {
    type Output = ();

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.inputs.len()
    }

    /// Never reads the output, which may be write-combined memory on a graphics card.
    #[inline(always)]
    fn run<L: Lanes>(&self) {
        let Self { kernel, inputs, out } = *self;
        let mut at = 0;
        while !inputs.is_masked() && at + L::WIDTH <= inputs.len() {
            // SAFETY: `at + WIDTH <= len`, and the output spans every entity.
            unsafe {
                let metres = kernel.apply(inputs.load::<L>(at, L::WIDTH), &mut Quick::<L>::new());
                inputs.prefetch::<L>(at);
                L::prefetch(out.start.wrapping_add(at * out.stride + AHEAD));
                L::store_triples(metres, out.start.add(at * out.stride), out.stride);
            }
            at += L::WIDTH;
        }
        while at < inputs.len() {
            let count = (inputs.len() - at).min(L::WIDTH);
            // SAFETY: `at + count <= len`, and the lanes from `count` on are idle.
            unsafe {
                let idle = inputs.idle::<L>(inputs.is_masked(), at, count).to_lanes().to_array();
                let [x, y, z] = kernel.apply(inputs.load::<L>(at, count), &mut Quick::<L>::new());
                let (x, y, z) = (x.to_array(), y.to_array(), z.to_array());
                // Idle entities go to a spare triple, which spares a branch on every flag.
                let mut spare = [0; 3];
                for i in 0..L::WIDTH {
                    let slot = out
                        .start
                        .wrapping_add((at + i).wrapping_mul(out.stride))
                        .cast::<[i32; 3]>();
                    core::hint::select_unpredictable(idle[i] == 0, slot, &raw mut spare)
                        .write([x[i], y[i], z[i]]);
                }
            }
            at += count;
        }
    }
}
