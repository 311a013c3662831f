//! The loops that take one tier over a part of a call's arrays, with its mask and its tail.
//!
//! Each is a function of its own, so that none pays to set up the constants of another.

#![allow(unsafe_code)]

use super::columns::{AHEAD, Inputs, load};
use super::kernel::{Kernel, MOST_VECTORS, SLIGHT};
use super::relay::{LEAD, Relay};
use crate::lanes::Lanes;
use crate::lanes::dispatch::Job;
use crate::math::tier::{Exact, Quick, Tier};
use core::ops::Range;

/// A kernel and its arrays, which `Inputs::new` has checked together.
#[derive(Clone, Copy)]
pub struct Call<K, const I: usize, const O: usize> {
    pub kernel: K,
    pub inputs: Inputs<I>,
    pub outputs: [*mut i32; O],
}

/// Tries the quick tier on an unmasked call of up to two vectors, and says whether that finished it.
pub struct ShortPass<'a, K, const I: usize, const O: usize>(pub &'a Call<K, I, O>);

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for ShortPass<'_, K, I, O> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(&self) -> bool {
        let (call, len, mut tier) = (self.0, self.0.inputs.len, Quick::<L>::new());
        if L::WIDTH == 1 || len == 0 || len > 2 * L::WIDTH {
            return false;
        }
        // SAFETY: the first vector ends within the run, and the last, if any, at its end. They may
        // overlap, but both are computed before either is stored.
        unsafe {
            let count = len.min(L::WIDTH);
            let first = call.evaluate(0, count, &mut tier);
            if len > L::WIDTH {
                let last = call.evaluate(len - L::WIDTH, L::WIDTH, &mut tier);
                if !tier.held() {
                    return false;
                }
                call.store::<L, false>(len - L::WIDTH, L::WIDTH, last, L::zero());
            } else if !tier.held() {
                return false;
            }
            call.store::<L, false>(0, count, first, L::zero());
        }
        true
    }
}

/// Runs whole groups of a range within the call while a quick tier holds, and gives where it
/// stopped.
pub struct QuickPass<'a, K, const I: usize, const O: usize, const USUAL: bool>(
    pub &'a Call<K, I, O>,
    pub Range<usize>,
);

impl<K: Kernel<I, O>, const I: usize, const O: usize, const USUAL: bool> Job
    for QuickPass<'_, K, I, O, USUAL>
{
    type Output = usize;

    #[inline(always)]
    fn run<L: Lanes>(&self) -> usize {
        // A local copy, so that the compiler knows that stores to the outputs leave it alone.
        let (call, Range { start, end }) = (*self.0, self.1.clone());
        if call.inputs.is_masked() {
            call.quick_groups::<L, true, USUAL>(start, end)
        } else {
            call.quick_groups::<L, false, USUAL>(start, end)
        }
    }
}

/// Runs all of a range within the call, and gives the number of saturations.
pub struct ExactPass<'a, K, const I: usize, const O: usize>(
    pub &'a Call<K, I, O>,
    pub Range<usize>,
);

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for ExactPass<'_, K, I, O> {
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(&self) -> u32 {
        let (call, Range { start, end }) = (*self.0, self.1.clone());
        if call.inputs.is_masked() {
            call.exact_vectors::<L, true>(start, end)
        } else {
            call.exact_vectors::<L, false>(start, end)
        }
    }
}

impl<K: Kernel<I, O>, const I: usize, const O: usize> Call<K, I, O> {
    /// For `at <= end <= len`.
    #[inline(always)]
    fn exact_vectors<L: Lanes, const MASKED: bool>(&self, mut at: usize, end: usize) -> u32 {
        let mut tier = Exact::<L>::new();
        // The usual arguments spare this loop its branches on them, which makes unrolling pay.
        let unrolled = (self.kernel.is_usual() || K::GROUP == SLIGHT) && L::WIDTH > 1 && !MASKED;
        while unrolled && end - at >= 2 * L::WIDTH {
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
        }
        tier.count
    }

    /// For `at <= end <= len`.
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
                        tier.active = idle[i] ^ L::splat(-1);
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
        for output in self.outputs.into_iter().filter(|_| !K::IN_PLACE) {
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
            // SAFETY: the caller's promise, within a writable array that has been checked.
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
