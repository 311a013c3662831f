//! The one loop that runs every kernel: masks, tails, tiers and counts.

#![allow(unsafe_code)]

use super::kernel::{Kernel, LIGHT};
use super::span::{Element, Extent, Mask, Source, check_elementwise};
use crate::Error;
use crate::lanes::Lanes;
use crate::lanes::dispatch::{Job, dispatch};
use crate::math::tier::{Exact, Quick, Tier};
use crate::saturation::tnx_on_saturation;

/// After the quick tier fails, this many elements take the exact one. Dirty data then costs one
/// mispredicted branch a stretch, not one a saturation.
const EXACT_STRETCH: usize = 1024;

/// An array of 32-bit elements, with its type forgotten.
#[derive(Clone, Copy)]
pub struct Column {
    start: *mut i32,
    pub extent: Extent,
}

impl<T: Element> From<Source<'_, T>> for Column {
    #[inline(always)]
    fn from(source: Source<'_, T>) -> Self {
        Self { start: source.lanes(), extent: source.extent() }
    }
}

/// Checked inputs and their mask.
#[derive(Clone, Copy)]
pub struct Inputs<const I: usize> {
    columns: [*mut i32; I],
    /// Null without a mask.
    flags: *const i32,
    active: u32,
    pub len: usize,
}

impl<const I: usize> Inputs<I> {
    /// Checks the inputs and the mask of an element-wise call, and its `outputs` against them.
    #[inline(always)]
    pub fn new(
        len: usize,
        outputs: &[Extent],
        columns: [Column; I],
        mask: Option<Mask>,
    ) -> Result<Self, Error> {
        check_elementwise(len, outputs, &columns.map(|column| column.extent))?;
        let (mut flags, mut active) = (core::ptr::null(), 0);
        if let Some(mask) = mask {
            check_elementwise(len, outputs, &[mask.flags.extent()])?;
            (flags, active) = (mask.flags.lanes().cast_const(), mask.active);
        }
        Ok(Self { columns: columns.map(|column| column.start), flags, active, len })
    }

    #[inline(always)]
    pub fn is_masked(&self) -> bool {
        !self.flags.is_null()
    }

    /// # Safety
    /// `at + count <= len` and `count <= L::WIDTH`.
    #[inline(always)]
    pub unsafe fn load<L: Lanes>(&self, at: usize, count: usize) -> [L; I] {
        let mut lanes = [L::zero(); I];
        for (lane, column) in lanes.iter_mut().zip(self.columns) {
            // SAFETY: the caller's promise, within an array that `new` checked.
            *lane = unsafe { load(column.add(at), count) };
        }
        lanes
    }

    /// All ones in the lanes that do not take part, those from `count` on included.
    ///
    /// # Safety
    /// As for [`Self::load`], and `masked` must be `is_masked()`.
    #[inline(always)]
    pub unsafe fn idle<L: Lanes>(&self, masked: bool, at: usize, count: usize) -> L {
        if masked {
            // SAFETY: as in `load`. Lanes from `count` on load as zero, which is idle.
            (unsafe { load::<L>(self.flags.add(at), count) } & L::splat_u(self.active))
                .eq(L::zero())
        } else {
            L::first_lanes(count) ^ L::splat(-1)
        }
    }
}

/// # Safety
/// `count <= L::WIDTH` elements at `from` must be readable.
#[inline(always)]
unsafe fn load<L: Lanes>(from: *const i32, count: usize) -> L {
    // SAFETY: the caller's promise.
    unsafe { if count == L::WIDTH { L::load(from) } else { L::load_first(from, count) } }
}

/// Checks the arrays, then runs `kernel` over them. `outputs` must come from `Target`s.
#[inline(always)]
pub fn run<K: Kernel<I, O>, const I: usize, const O: usize>(
    kernel: K,
    outputs: [Column; O],
    inputs: [Column; I],
    mask: Option<Mask>,
) -> Result<(), Error> {
    let extents = outputs.map(|column| column.extent);
    let inputs = Inputs::new(extents[0].len, &extents, inputs, mask)?;
    for later in 1..O {
        for earlier in 0..later {
            extents[later].check_apart(extents[earlier])?;
        }
    }
    dispatch(&Sweep { kernel, inputs, outputs: outputs.map(|column| column.start) });
    Ok(())
}

#[derive(Clone, Copy)]
struct Sweep<K, const I: usize, const O: usize> {
    kernel: K,
    inputs: Inputs<I>,
    outputs: [*mut i32; O],
}

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for Sweep<K, I, O> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(&self) {
        // A local copy, so that the compiler knows that stores to the outputs leave it alone.
        let sweep = *self;
        let count =
            if sweep.inputs.is_masked() { sweep.all::<L, true>() } else { sweep.all::<L, false>() };
        if count != 0 {
            tnx_on_saturation(count);
        }
    }
}

impl<K: Kernel<I, O>, const I: usize, const O: usize> Sweep<K, I, O> {
    /// Returns the number of saturations.
    #[inline(always)]
    fn all<L: Lanes, const MASKED: bool>(&self) -> u64 {
        let (len, mut at, mut saturations) = (self.inputs.len, 0, 0);
        loop {
            #[allow(clippy::if_same_then_else)] // See `Kernel::is_usual`.
            if self.kernel.is_usual() {
                at = self.quick_groups::<L, MASKED>(at);
            } else {
                at = self.quick_groups::<L, MASKED>(at);
            }
            if at == len {
                return saturations;
            }
            let end = len.min(at + EXACT_STRETCH);
            let mut tier = Exact::<L>::new();
            while end - at >= L::WIDTH {
                // SAFETY: `at + WIDTH <= end <= len`.
                unsafe { self.exact::<L, MASKED>(at, L::WIDTH, &mut tier) };
                at += L::WIDTH;
            }
            if at < end {
                // SAFETY: the elements up to `end <= len`, which are fewer than `WIDTH`.
                unsafe { self.exact::<L, MASKED>(at, (end - at) % L::WIDTH, &mut tier) };
                at = end;
            }
            saturations += tier.count();
        }
    }

    /// Runs whole groups from `at <= len` while the quick tier holds, and returns where it stopped.
    #[inline(always)]
    fn quick_groups<L: Lanes, const MASKED: bool>(&self, mut at: usize) -> usize {
        let group = K::GROUP * L::WIDTH;
        while at + group <= self.inputs.len {
            let (mut idle, mut all_idle) = ([L::zero(); LIGHT], L::splat(-1));
            for (i, idle) in idle.iter_mut().enumerate().take(K::GROUP) {
                // SAFETY: within the group, which the loop's condition keeps within `len`.
                *idle = unsafe { self.inputs.idle(MASKED, at + i * L::WIDTH, L::WIDTH) };
                all_idle = all_idle & *idle;
            }
            if !MASKED || (all_idle ^ L::splat(-1)).any() {
                // Idle lanes can fail the quick tier too, which costs time but changes no result.
                let (mut tier, mut results) = (Quick::new(), [[L::zero(); O]; LIGHT]);
                for (i, result) in results.iter_mut().enumerate().take(K::GROUP) {
                    // SAFETY: as above.
                    *result = unsafe { self.evaluate(at + i * L::WIDTH, L::WIDTH, &mut tier) };
                }
                if !tier.held() {
                    break;
                }
                for i in 0..K::GROUP {
                    // SAFETY: as above.
                    unsafe {
                        self.store::<L, MASKED>(at + i * L::WIDTH, L::WIDTH, results[i], idle[i])
                    };
                }
            }
            at += group;
        }
        at
    }

    /// # Safety
    /// As for [`Inputs::load`].
    #[inline(always)]
    unsafe fn exact<L: Lanes, const MASKED: bool>(
        &self,
        at: usize,
        count: usize,
        tier: &mut Exact<L>,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            let idle = self.inputs.idle::<L>(MASKED, at, count);
            tier.active = idle ^ L::splat(-1);
            if !MASKED || tier.active.any() {
                self.store::<L, MASKED>(at, count, self.evaluate(at, count, tier), idle);
            }
        }
    }

    /// # Safety
    /// As for [`Inputs::load`].
    #[inline(always)]
    unsafe fn evaluate<L: Lanes>(
        &self,
        at: usize,
        count: usize,
        tier: &mut impl Tier<L>,
    ) -> [L; O] {
        // SAFETY: the caller's promise.
        self.kernel.apply(unsafe { self.inputs.load(at, count) }, tier)
    }

    /// Idle lanes get their own value back: a masked store is far slower on some CPUs.
    ///
    /// # Safety
    /// As for [`Inputs::load`].
    #[inline(always)]
    unsafe fn store<L: Lanes, const MASKED: bool>(
        &self,
        at: usize,
        count: usize,
        results: [L; O],
        idle: L,
    ) {
        for (result, output) in results.into_iter().zip(self.outputs) {
            // SAFETY: the caller's promise, within a writable array that `run` checked.
            unsafe {
                let to = output.add(at);
                let result = if MASKED { idle.select(load(to, count), result) } else { result };
                if count == L::WIDTH { result.store(to) } else { result.store_first(to, count) }
            }
        }
    }
}
