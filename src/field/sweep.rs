//! The one loop that runs every kernel: masks, tails, tiers and counts.

#![allow(unsafe_code)]

use super::Mask;
use super::columns::{AHEAD, Column, Inputs, load};
use super::kernel::{Kernel, MOST_VECTORS, SLIGHT};
use super::relay::{LEAD, Relay};
use crate::Error;
use crate::lanes::dispatch::{Job, dispatch};
use crate::lanes::{Lanes, MAX_WIDTH};
use crate::math::tier::{Exact, Quick, Tier};
use crate::saturation::tnx_on_saturation;

/// After a tier fails, this many elements take the next one. Dirty data then costs a mispredicted
/// branch or two a stretch, not one a saturation.
const STRETCH: usize = 1024;
const LONGEST_STRETCH: usize = 8 * STRETCH;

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
        let (usual, mut stretch) = (self.kernel.is_usual::<L>(), STRETCH);
        loop {
            let (start, mut end) = (at, len);
            if usual {
                at = self.quick_groups::<L, MASKED, true>(at, len);
                end = len.min(at + STRETCH);
            }
            at = self.quick_groups::<L, MASKED, false>(at, end);
            if at == len {
                return saturations;
            } else if at == end {
                continue;
            }
            stretch = if at - start < STRETCH { LONGEST_STRETCH.min(2 * stretch) } else { STRETCH };
            let end = len.min(at + stretch);
            let mut tier = Exact::<L>::new();
            while (usual || K::GROUP == SLIGHT)
                && L::WIDTH > 1
                && !MASKED
                && end - at >= 2 * L::WIDTH
            {
                // SAFETY: `at + 2 * WIDTH <= end <= len`.
                unsafe {
                    self.prefetch::<L>(at);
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
            saturations += u64::from(tier.count);
        }
    }

    /// Runs whole groups from `at` to `end <= len` while the quick tier holds, and returns where it stopped.
    #[inline(always)]
    fn quick_groups<L: Lanes, const MASKED: bool, const USUAL: bool>(
        &self,
        mut at: usize,
        end: usize,
    ) -> usize {
        let (vectors, mut relay) = (K::GROUP.vectors::<L>(), Relay::<L>::new());
        let (group, lead, cut) = (vectors * L::WIDTH, LEAD * L::WIDTH, K::CUT && L::WIDTH > 1);
        // SAFETY: every group ends by `end <= len`. Its back half runs `LEAD` vectors after its
        // front half, and both skip it by the same flags, since no store has reached it yet.
        unsafe {
            let mut ahead = at;
            while cut && ahead + group <= end.min(at + lead) {
                self.front_half::<L, MASKED, USUAL>(ahead, &mut relay);
                ahead += group;
            }
            while at + group <= end {
                if cut && at + lead + group <= end {
                    self.front_half::<L, MASKED, USUAL>(at + lead, &mut relay);
                }
                if let Some(idle) = self.idle_in_group::<L, MASKED>(at) {
                    for line in (0..group).step_by(16) {
                        self.prefetch::<L>(at + line);
                    }
                    // Idle lanes can fail a quick tier too, which costs time but changes no result.
                    let (mut tier, mut results) =
                        (Quick::<L, USUAL>::new(), [[L::zero(); O]; MOST_VECTORS]);
                    for (i, result) in results.iter_mut().enumerate().take(vectors) {
                        let at = at + i * L::WIDTH;
                        *result = if cut {
                            self.evaluate(at, L::WIDTH, &mut relay.back(at, &mut tier))
                        } else {
                            self.evaluate(at, L::WIDTH, &mut tier)
                        };
                    }
                    if !tier.held() {
                        break;
                    }
                    for i in 0..vectors {
                        self.store::<L, MASKED>(at + i * L::WIDTH, L::WIDTH, results[i], idle[i]);
                    }
                }
                at += group;
            }
        }
        at
    }

    /// The idle lanes of each vector, unless that is all of them.
    ///
    /// # Safety
    /// The group at `at` must end by `len`.
    #[inline(always)]
    unsafe fn idle_in_group<L: Lanes, const MASKED: bool>(
        &self,
        at: usize,
    ) -> Option<[L; MOST_VECTORS]> {
        let (mut idle, mut all_idle) = ([L::zero(); MOST_VECTORS], L::splat(-1));
        for (i, idle) in idle.iter_mut().enumerate().take(K::GROUP.vectors::<L>()) {
            // SAFETY: the caller's promise.
            *idle = unsafe { self.inputs.idle(MASKED, at + i * L::WIDTH, L::WIDTH) };
            all_idle = all_idle & *idle;
        }
        (!MASKED || (all_idle ^ L::splat(-1)).any()).then_some(idle)
    }

    /// # Safety
    /// The group at `at` must end by `len`.
    #[inline(always)]
    unsafe fn front_half<L: Lanes, const MASKED: bool, const USUAL: bool>(
        &self,
        at: usize,
        relay: &mut Relay<L>,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            if self.idle_in_group::<L, MASKED>(at).is_some() {
                for i in 0..K::GROUP.vectors::<L>() {
                    let at = at + i * L::WIDTH;
                    self.evaluate(at, L::WIDTH, &mut relay.front::<USUAL>(at));
                }
            }
        }
    }

    #[inline(always)]
    fn prefetch<L: Lanes>(&self, at: usize) {
        self.inputs.prefetch::<L>(at);
        for output in self.outputs {
            L::prefetch(output.wrapping_add(at + AHEAD));
        }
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
