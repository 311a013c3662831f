//! The one loop that runs every kernel: masks, tails, tiers and counts.

#![allow(unsafe_code)]

use super::Mask;
use super::columns::{AHEAD, Column, Inputs, load};
use super::kernel::{Kernel, LIGHT};
use crate::Error;
use crate::lanes::dispatch::{Job, dispatch};
use crate::lanes::{Lanes, MAX_WIDTH};
use crate::math::tier::{Exact, Quick, Tier};
use crate::saturation::tnx_on_saturation;

/// After the quick tier fails, this many elements take the exact one. Dirty data then costs one
/// mispredicted branch a stretch, not one a saturation.
const EXACT_STRETCH: usize = 1024;

/// Checks the arrays, then runs `kernel` over them. `outputs` must come from `Target`s.
#[inline(always)]
pub fn run<K: Kernel<I, O>, const I: usize, const O: usize>(
    kernel: K,
    outputs: [Column; O],
    inputs: [Column; I],
    mask: Option<Mask>,
) -> Result<(), Error> {
    let inputs = Inputs::new(outputs, inputs, mask)?;
    let sweep = Sweep { kernel, inputs, outputs: outputs.map(|column| column.start) };
    if inputs.len > 2 * MAX_WIDTH || inputs.is_masked() || !dispatch(&Short(&sweep)) {
        dispatch(&sweep);
    }
    Ok(())
}

/// Tries the quick tier on an unmasked run of up to two vectors, and says whether that finished it.
/// It is a function of its own, since setting up the full loop would take longer than the work.
struct Short<'a, K, const I: usize, const O: usize>(&'a Sweep<K, I, O>);

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for Short<'_, K, I, O> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(&self) -> bool {
        let (sweep, len, mut tier) = (self.0, self.0.inputs.len, Quick::<L>::new());
        if L::WIDTH == 1 || len == 0 || len > 2 * L::WIDTH {
            return false;
        }
        // SAFETY: the first vector ends within the run, and the last, if any, at its end. They may
        // overlap, but both are computed before either is stored.
        unsafe {
            let count = len.min(L::WIDTH);
            let first = sweep.evaluate(0, count, &mut tier);
            if len > L::WIDTH {
                let last = sweep.evaluate(len - L::WIDTH, L::WIDTH, &mut tier);
                if !tier.held() {
                    return false;
                }
                sweep.store::<L, false>(len - L::WIDTH, L::WIDTH, last, L::zero());
            } else if !tier.held() {
                return false;
            }
            sweep.store::<L, false>(0, count, first, L::zero());
        }
        true
    }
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
            at = if self.kernel.is_usual() {
                self.quick_groups::<L, MASKED, true>(at)
            } else {
                self.quick_groups::<L, MASKED, false>(at)
            };
            if at == len {
                return saturations;
            }
            let end = len.min(at + EXACT_STRETCH);
            let mut tier = Exact::<L>::new();
            while K::GROUP == LIGHT && !MASKED && end - at >= 2 * L::WIDTH {
                // SAFETY: `at + 2 * WIDTH <= end <= len`.
                unsafe {
                    self.exact::<L, MASKED>(at, L::WIDTH, &mut tier);
                    self.exact::<L, MASKED>(at + L::WIDTH, L::WIDTH, &mut tier);
                }
                at += 2 * L::WIDTH;
            }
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
    fn quick_groups<L: Lanes, const MASKED: bool, const USUAL: bool>(
        &self,
        mut at: usize,
    ) -> usize {
        // One-lane groups are longer, so that the compiler can use the vectors of any CPU on them.
        let vectors = if L::WIDTH == 1 { 2 * K::GROUP } else { K::GROUP };
        let group = vectors * L::WIDTH;
        while at + group <= self.inputs.len {
            let (mut idle, mut all_idle) = ([L::zero(); 2 * LIGHT], L::splat(-1));
            for (i, idle) in idle.iter_mut().enumerate().take(vectors) {
                // SAFETY: within the group, which the loop's condition keeps within `len`.
                *idle = unsafe { self.inputs.idle(MASKED, at + i * L::WIDTH, L::WIDTH) };
                all_idle = all_idle & *idle;
            }
            if !MASKED || (all_idle ^ L::splat(-1)).any() {
                for line in (0..group).step_by(16) {
                    self.inputs.prefetch::<L>(at + line);
                    for output in self.outputs {
                        L::prefetch(output.wrapping_add(at + line + AHEAD));
                    }
                }
                // Idle lanes can fail the quick tier too, which costs time but changes no result.
                let (mut tier, mut results) =
                    (Quick::<L, USUAL>::new(), [[L::zero(); O]; 2 * LIGHT]);
                for (i, result) in results.iter_mut().enumerate().take(vectors) {
                    // SAFETY: as above.
                    *result = unsafe { self.evaluate(at + i * L::WIDTH, L::WIDTH, &mut tier) };
                }
                if !tier.held() {
                    break;
                }
                for i in 0..vectors {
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

    /// Idle lanes get their own value back: a masked store is far slower on some CPUs, and the
    /// optimiser would make one of this if it saw where that value came from.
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
                let result = if MASKED {
                    idle.select(load::<L>(to, count).opaque(), result)
                } else {
                    result
                };
                if count == L::WIDTH { result.store(to) } else { result.store_first(to, count) }
            }
        }
    }
}
