//! The loops that take one instruction over a strip, a [tier](crate::math::tier) at a time.
//!
//! A program can reach every kernel, so these are much smaller than a field call's loops: one copy
//! serves arrays and constants, with and without a mask.

use crate::field::columns::AHEAD;
use crate::field::kernel::{Kernel, MOST_VECTORS};
use crate::field::lookahead::{LEAD, Lookahead, Ring};
use crate::lanes::Lanes;
use crate::lanes::dispatch::{Job, dispatch};
use crate::math::tier::{Exact, Quick, Usual};
use core::mem::MaybeUninit;

/// No group has more elements, and shorter strips go straight to the exact tier.
const GROUP: usize = 32;

/// A strip's elements, or one value for them all.
#[derive(Clone, Copy, PartialEq)]
pub struct Input {
    /// Null for a constant.
    start: *const i32,
    value: i32,
}

impl Input {
    #[inline(always)]
    pub fn constant(value: i32) -> Self {
        Self { start: core::ptr::null(), value }
    }

    #[inline(always)]
    pub fn elements(start: *const i32) -> Self {
        Self { start, value: 0 }
    }
}

/// A strip's length, and which of its elements take part.
#[derive(Clone, Copy)]
pub struct Selection {
    /// Null if all do.
    pub flags: *const i32,
    pub active: u32,
    pub len: usize,
}

impl Selection {
    /// # Safety
    /// There must be `len` flags.
    #[inline(always)]
    pub unsafe fn any_active(self) -> bool {
        // SAFETY: the caller's promise.
        let flags = unsafe { core::slice::from_raw_parts(self.flags.cast::<u32>(), self.len) };
        let any = |flags: &[u32]| flags.iter().fold(0, |all, flags| all | flags) & self.active != 0;
        any(&flags[..flags.len().min(4)]) || flags.chunks(64).any(any)
    }
}

#[repr(align(64))]
struct Repeated(MaybeUninit<[i32; GROUP]>);

/// Reads a strip, or reads a group of copies of a constant again and again.
#[derive(Clone, Copy)]
struct Reader {
    start: *const i32,
    /// All ones for a strip, and zero for a constant.
    moves: usize,
}

impl Reader {
    #[inline(always)]
    fn new<L: Lanes>(input: Input, copies: &mut Repeated) -> Self {
        if !input.start.is_null() {
            return Self { start: input.start, moves: usize::MAX };
        }
        let start = copies.0.as_mut_ptr().cast::<i32>();
        for at in (0..if L::WIDTH == 1 { 1 } else { GROUP }).step_by(L::WIDTH) {
            // SAFETY: within `GROUP`, which is a multiple of every width.
            unsafe { L::splat(input.value).store(start.add(at)) };
        }
        Self { start, moves: 0 }
    }

    /// The group that starts at element `at`.
    #[inline(always)]
    fn group(self, at: usize) -> *const i32 {
        self.start.wrapping_add(at & self.moves)
    }
}

#[derive(Clone, Copy)]
struct Operands<K, const I: usize, const O: usize> {
    kernel: K,
    inputs: [Input; I],
    outputs: [*mut i32; O],
    keeps_idle: [bool; O],
    selection: Selection,
}

/// Runs `kernel` over a strip, and gives the number of saturations.
///
/// # Safety
/// The inputs and the flags must have `selection.len` readable elements, and the outputs as many
/// writable ones. An output that keeps its idle elements must be readable too.
#[inline(always)]
pub unsafe fn run<K: Kernel<I, O>, const I: usize, const O: usize>(
    kernel: K,
    inputs: [Input; I],
    outputs: [*mut i32; O],
    keeps_idle: [bool; O],
    selection: Selection,
) -> u32 {
    dispatch(&Operands { kernel, inputs, outputs, keeps_idle, selection })
}

impl<K: Kernel<I, O>, const I: usize, const O: usize> Job for Operands<K, I, O> {
    type Output = u32;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.selection.len
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> u32 {
        // A local copy, so that the compiler knows that stores to the outputs leave it alone.
        let (own, mut copies, mut at) = (*self, Readers::room(), 0);
        let readers = Readers::new::<L>(own.inputs, own.selection, &mut copies);
        let has_groups = |at| K::QUICK && L::WIDTH > 1 && own.selection.len - at >= GROUP;
        if has_groups(at) {
            at = match own.kernel.usual() {
                Usual::Yes => own.quick::<L, true, false>(&readers, at),
                Usual::AtAnyRate => own.quick::<L, true, true>(&readers, at),
                Usual::No => at,
            };
        }
        if has_groups(at) {
            at = own.quick::<L, false, false>(&readers, at);
        }
        if at < own.selection.len { own.exact::<L>(&readers, at) } else { 0 }
    }
}

/// The readers of one loop.
struct Readers<const I: usize> {
    inputs: [Reader; I],
    flags: Reader,
    active: u32,
}

impl<const I: usize> Readers<I> {
    #[inline(always)]
    fn new<L: Lanes>(
        inputs: [Input; I],
        selection: Selection,
        copies: &mut ([Repeated; I], Repeated),
    ) -> Self {
        let flags = Reader::new::<L>(Input { start: selection.flags, value: -1 }, &mut copies.1);
        let mut readers = [flags; I];
        for i in 0..I {
            readers[i] = Reader::new::<L>(inputs[i], &mut copies.0[i]);
        }
        let active = if selection.flags.is_null() { u32::MAX } else { selection.active };
        Self { inputs: readers, flags, active }
    }

    #[inline(always)]
    fn room() -> ([Repeated; I], Repeated) {
        ([const { Repeated(MaybeUninit::uninit()) }; I], Repeated(MaybeUninit::uninit()))
    }

    /// # Safety
    /// `offset + count` must be within a group, `count` in `1..=WIDTH`, and
    /// `at + offset + count` within the strip.
    #[inline(always)]
    unsafe fn load<L: Lanes>(&self, at: usize, offset: usize, count: usize) -> [L; I] {
        let mut lanes = [L::zero(); I];
        for (lane, input) in lanes.iter_mut().zip(self.inputs) {
            // SAFETY: the caller's promise.
            *lane = unsafe { L::load_first(input.group(at).add(offset), count) };
        }
        lanes
    }

    /// # Safety
    /// As for [`Self::load`].
    #[inline(always)]
    unsafe fn idle<L: Lanes>(&self, at: usize, offset: usize, count: usize) -> L::Mask {
        // SAFETY: the caller's promise.
        let flags = unsafe { L::load_first(self.flags.group(at).add(offset), count) };
        (flags & L::splat_u(self.active)).eq(L::zero())
    }
}

impl<K: Kernel<I, O>, const I: usize, const O: usize> Operands<K, I, O> {
    /// Runs whole groups from an element on while a quick tier holds, and gives where it stopped.
    #[inline(always)]
    fn quick<L: Lanes, const USUAL: bool, const ANY_RATE: bool>(
        self,
        readers: &Readers<I>,
        mut at: usize,
    ) -> usize {
        let Self { kernel, outputs, keeps_idle, selection, .. } = self;
        let (vectors, mut ring) = (K::GROUP.vectors::<L>(), Ring::<L>::new());
        let (group, lead, end) = (vectors * L::WIDTH, LEAD * L::WIDTH, selection.len);
        let mut lookahead = Lookahead::<L, USUAL>::new(kernel, &mut ring);
        let mut ahead = at;
        // SAFETY: every group ends within the strip, and its front half has run before its back half.
        unsafe {
            while at + group <= end {
                while K::CUT && ahead <= at + lead && ahead + group <= end {
                    for offset in (0..group).step_by(L::WIDTH) {
                        lookahead.front(
                            kernel,
                            ahead + offset,
                            readers.load(ahead, offset, L::WIDTH),
                        );
                    }
                    ahead += group;
                }
                for line in (0..group).step_by(16) {
                    for input in readers.inputs {
                        L::prefetch(input.group(at).wrapping_add(AHEAD + line));
                    }
                }
                let (mut tier, mut results) =
                    (Quick::<L, USUAL, ANY_RATE>::new(), [[L::zero(); O]; MOST_VECTORS]);
                for (i, result) in results.iter_mut().enumerate().take(vectors) {
                    let offset = i * L::WIDTH;
                    let lanes = readers.load(at, offset, L::WIDTH);
                    tier.active = !readers.idle::<L>(at, offset, L::WIDTH);
                    *result = if K::CUT {
                        kernel.apply(lanes, &mut lookahead.back(at + offset, &mut tier))
                    } else {
                        kernel.apply(lanes, &mut tier)
                    };
                }
                if !tier.held() {
                    break;
                }
                for o in 0..O {
                    let to = outputs[o].add(at);
                    if keeps_idle[o] {
                        for (i, result) in results.iter().enumerate().take(vectors) {
                            let idle = readers.idle::<L>(at, i * L::WIDTH, L::WIDTH);
                            result[o].store_first_except(idle, to.add(i * L::WIDTH), L::WIDTH);
                        }
                    } else {
                        for (i, result) in results.iter().enumerate().take(vectors) {
                            result[o].store(to.add(i * L::WIDTH));
                        }
                    }
                }
                at += group;
            }
        }
        at
    }

    /// Runs the rest of the strip from an element on, and gives the number of saturations.
    #[inline(always)]
    fn exact<L: Lanes>(self, readers: &Readers<I>, mut at: usize) -> u32 {
        let Self { kernel, outputs, keeps_idle, selection, .. } = self;
        let mut tier = Exact::<L>::new();
        while at < selection.len {
            let count = L::WIDTH.min(selection.len - at);
            // SAFETY: `count` elements from `at` on are within the strip.
            unsafe {
                let idle = readers.idle::<L>(at, 0, count);
                tier.active = !idle & L::first_lanes(count);
                let results = kernel.apply(readers.load(at, 0, count), &mut tier);
                for o in 0..O {
                    if keeps_idle[o] {
                        results[o].store_first_except(idle, outputs[o].add(at), count);
                    } else {
                        results[o].store_first(outputs[o].add(at), count);
                    }
                }
            }
            at += count;
        }
        tier.count
    }
}
