//! The loops that take one tier over a part of a call's arrays, with its mask and its tail.
//!
//! Each is a function of its own, so that none pays to set up the constants of another.

#![allow(unsafe_code)]

use super::Mask;
use super::columns::{AHEAD, Column, Inputs, Output};
use super::kernel::{Kernel, MOST_VECTORS, SLIGHT};
use super::lookahead::{LEAD, Lookahead, Ring};
use crate::Error;
use crate::lanes::dispatch::Job;
use crate::lanes::{LaneMask, Lanes};
use crate::math::tier::{Exact, Quick, Tier, Usual};
use core::ops::Range;

/// A kernel and its arrays, which have been checked together.
#[derive(Clone, Copy)]
pub struct Call<'a, K, const I: usize, const O: usize> {
    kernel: K,
    inputs: Inputs<'a, I>,
    /// From `Output`s that are borrowed for `'a`.
    outputs: [*mut i32; O],
}

/// The longest call that is worth a [`ShortPass`].
pub const SHORT_CALL: usize = 16;

/// Tries the quick tier on an unmasked call of up to two vectors, and says whether that finished it.
pub struct ShortPass<'a, K, const I: usize, const O: usize>(pub &'a Call<'a, K, I, O>);

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for ShortPass<'_, K, I, O> {
    type Output = bool;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        SHORT_CALL
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> bool {
        let (call, len, mut tier) = (self.0, self.0.len(), Quick::<L>::new());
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
                call.store(len - L::WIDTH, L::WIDTH, last, None);
            } else if !tier.held() {
                return false;
            }
            call.store(0, count, first, None);
        }
        true
    }
}

/// Runs whole groups of a range while a quick tier holds, and gives where it stopped.
pub struct QuickPass<
    'a,
    K,
    const I: usize,
    const O: usize,
    const USUAL: bool,
    const ANY_RATE: bool = false,
>(pub &'a Call<'a, K, I, O>, pub Range<usize>);

impl<K: Kernel<I, O>, const I: usize, const O: usize, const USUAL: bool, const ANY_RATE: bool> Job
    for QuickPass<'_, K, I, O, USUAL, ANY_RATE>
{
    type Output = usize;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> usize {
        // A local copy, so that the compiler knows that stores to the outputs leave it alone.
        let (call, Range { start, end }) = (*self.0, self.0.within(&self.1));
        // SAFETY: `start <= end <= len`.
        unsafe {
            if call.is_masked() {
                call.quick_groups::<L, true, USUAL, ANY_RATE>(start, end)
            } else {
                call.quick_groups::<L, false, USUAL, ANY_RATE>(start, end)
            }
        }
    }
}

/// Runs all of a range, and gives the number of saturations.
pub struct ExactPass<'a, K, const I: usize, const O: usize>(
    pub &'a Call<'a, K, I, O>,
    pub Range<usize>,
);

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for ExactPass<'_, K, I, O> {
    type Output = u32;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> u32 {
        let (call, Range { start, end }) = (*self.0, self.0.within(&self.1));
        let (masked, mut tier) = (call.is_masked(), Exact::new());
        // SAFETY: `start <= end <= len`, and each step ends by `end`.
        unsafe {
            if L::CHEAP_TAILS {
                // One copy of the kernel serves the mask and the tail, which saves space.
                let mut at = if masked {
                    start
                } else {
                    call.exact_vectors::<L, false>(start, end, &mut tier)
                };
                while at < end {
                    call.exact(masked, at, (end - at).min(L::WIDTH), &mut tier);
                    at += L::WIDTH;
                }
            } else {
                let at = if masked {
                    call.exact_vectors::<L, true>(start, end, &mut tier)
                } else {
                    call.exact_vectors::<L, false>(start, end, &mut tier)
                };
                if at < end {
                    call.exact_tail(at, (end - at) % L::WIDTH, &mut tier);
                }
            }
        }
        tier.count
    }
}

impl<'a, K: Kernel<I, O>, const I: usize, const O: usize> Call<'a, K, I, O> {
    #[inline(always)]
    pub fn new(
        kernel: K,
        outputs: [Output<'a>; O],
        inputs: [Column<'a>; I],
        mask: Option<Mask<'a>>,
    ) -> Result<Self, Error> {
        let inputs = Inputs::new(outputs, inputs, mask)?;
        Ok(Self { kernel, inputs, outputs: outputs.map(Output::start) })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    #[inline(always)]
    pub fn is_masked(&self) -> bool {
        self.inputs.is_masked()
    }

    #[inline(always)]
    pub fn usual(&self) -> Usual {
        self.kernel.usual()
    }

    /// The part of `range` that lies within the arrays, with `start <= end <= len`.
    #[inline(always)]
    fn within(&self, range: &Range<usize>) -> Range<usize> {
        let end = range.end.min(self.len());
        range.start.min(end)..end
    }

    /// Runs the whole vectors from `at` to `end`, and gives where the tail starts.
    ///
    /// # Safety
    /// `at <= end <= len`, and `MASKED` must be `is_masked()`.
    #[inline(always)]
    unsafe fn exact_vectors<L: Lanes, const MASKED: bool>(
        &self,
        mut at: usize,
        end: usize,
        tier: &mut Exact<L>,
    ) -> usize {
        // With common arguments the kernel has no branches left, so unrolling pays.
        let branchless = !MASKED && (self.usual() == Usual::Yes || K::GROUP == SLIGHT);
        let unrolled = branchless && L::WIDTH > 1 && !L::CHEAP_TAILS;
        while unrolled && end - at >= 2 * L::WIDTH {
            // SAFETY: `at + 2 * WIDTH <= end <= len`.
            unsafe {
                self.prefetch::<L>(at);
                self.exact(MASKED, at, L::WIDTH, tier);
                self.exact(MASKED, at + L::WIDTH, L::WIDTH, tier);
            }
            at += 2 * L::WIDTH;
        }
        while end - at >= L::WIDTH {
            if L::CHEAP_TAILS {
                self.prefetch::<L>(at);
            }
            // SAFETY: `at + WIDTH <= end <= len`.
            unsafe { self.exact(MASKED, at, L::WIDTH, tier) };
            at += L::WIDTH;
        }
        at
    }

    /// As `exact`, but it loads the inputs before it asks whether there is a mask. Otherwise the
    /// compiler repeats those loads, which are long for a tail, on both sides of that branch.
    ///
    /// # Safety
    /// As for [`Inputs::load`].
    #[inline(always)]
    unsafe fn exact_tail<L: Lanes>(&self, at: usize, count: usize, tier: &mut Exact<L>) {
        // SAFETY: the caller's promise.
        unsafe {
            let inputs = self.inputs.load(at, count);
            let idle = self.inputs.idle::<L>(self.is_masked(), at, count);
            tier.active = !idle;
            self.store(
                at,
                count,
                self.kernel.apply(inputs, tier),
                self.is_masked().then_some(idle),
            );
        }
    }

    /// # Safety
    /// As for [`Self::exact_vectors`].
    #[inline(always)]
    unsafe fn quick_groups<
        L: Lanes,
        const MASKED: bool,
        const USUAL: bool,
        const ANY_RATE: bool,
    >(
        &self,
        mut at: usize,
        end: usize,
    ) -> usize {
        const { assert!(L::WIDTH == 1 || LEAD.is_multiple_of(K::GROUP.vectors::<L>())) };
        let (vectors, mut ring) = (K::GROUP.vectors::<L>(), Ring::<L>::new());
        let mut lookahead = Lookahead::<L, USUAL>::new(self.kernel, &mut ring);
        let (group, lead, cut) = (vectors * L::WIDTH, LEAD * L::WIDTH, K::CUT && L::WIDTH > 1);
        // SAFETY: every group ends by `end <= len`. Its back half runs `LEAD` vectors after its
        // front half, and both skip it by the same flags, since no store has reached it yet.
        unsafe {
            let mut ahead = at;
            while cut && ahead + group <= end.min(at + lead) {
                self.front_half::<L, MASKED, USUAL>(ahead, &mut lookahead);
                ahead += group;
            }
            while at + group <= end {
                if cut && at + lead + group <= end {
                    self.front_half::<L, MASKED, USUAL>(at + lead, &mut lookahead);
                }
                if let Some(idle) = self.idle_in_group::<L, MASKED>(at) {
                    for line in (0..group).step_by(16) {
                        self.prefetch::<L>(at + line);
                    }
                    // Idle lanes can fail a quick tier too, which costs time but changes no result.
                    let (mut tier, mut results) =
                        (Quick::<L, USUAL, ANY_RATE>::new(), [[L::zero(); O]; MOST_VECTORS]);
                    for (i, result) in results.iter_mut().enumerate().take(vectors) {
                        let at = at + i * L::WIDTH;
                        tier.active = !idle[i];
                        *result = if cut {
                            self.evaluate(at, L::WIDTH, &mut lookahead.back(at, &mut tier))
                        } else {
                            self.evaluate(at, L::WIDTH, &mut tier)
                        };
                    }
                    if !tier.held() {
                        break;
                    }
                    for i in 0..vectors {
                        self.store(
                            at + i * L::WIDTH,
                            L::WIDTH,
                            results[i],
                            MASKED.then_some(idle[i]),
                        );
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
    ) -> Option<[L::Mask; MOST_VECTORS]> {
        let (mut idle, mut all_idle) =
            ([L::Mask::every(false); MOST_VECTORS], L::Mask::every(true));
        for (i, idle) in idle.iter_mut().enumerate().take(K::GROUP.vectors::<L>()) {
            // SAFETY: the caller's promise.
            *idle = unsafe { self.inputs.idle::<L>(MASKED, at + i * L::WIDTH, L::WIDTH) };
            all_idle = all_idle & *idle;
        }
        (!MASKED || (!all_idle).any()).then_some(idle)
    }

    /// # Safety
    /// The group at `at` must end by `len`.
    #[inline(always)]
    unsafe fn front_half<L: Lanes, const MASKED: bool, const USUAL: bool>(
        &self,
        at: usize,
        lookahead: &mut Lookahead<L, USUAL>,
    ) {
        // SAFETY: the caller's promise.
        unsafe {
            if self.idle_in_group::<L, MASKED>(at).is_some() {
                for i in 0..K::GROUP.vectors::<L>() {
                    let at = at + i * L::WIDTH;
                    lookahead.front(self.kernel, at, self.inputs.load(at, L::WIDTH));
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
    /// As for [`Inputs::idle`].
    #[inline(always)]
    unsafe fn exact<L: Lanes>(&self, masked: bool, at: usize, count: usize, tier: &mut Exact<L>) {
        // SAFETY: the caller's promise.
        unsafe {
            let idle = self.inputs.idle::<L>(masked, at, count);
            tier.active = !idle;
            if !masked || tier.active.any() {
                self.store(at, count, self.evaluate(at, count, tier), masked.then_some(idle));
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

    /// Stores the first `count` lanes. Those in `idle` keep their value.
    ///
    /// # Safety
    /// As for [`Inputs::load`].
    #[inline(always)]
    unsafe fn store<L: Lanes>(
        &self,
        at: usize,
        count: usize,
        results: [L; O],
        idle: Option<L::Mask>,
    ) {
        for (result, output) in results.into_iter().zip(self.outputs) {
            // SAFETY: the caller's promise, within a writable array that has been checked.
            unsafe {
                match idle {
                    Some(idle) => result.store_first_except(idle, output.add(at), count),
                    None => result.store_first(output.add(at), count),
                }
            }
        }
    }
}
