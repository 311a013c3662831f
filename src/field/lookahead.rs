//! Runs the front half of a [cut](crate::math::cut) algorithm some vectors ahead of its back half,
//! and keeps the values that pass between them.
//!
//! Each half runs the whole algorithm, and the compiler drops what that half does not need. An
//! algorithm that breaks the rule of [`Cut`] gets wrong results, but reads no uninitialised value
//! and stays within its tables. For one that keeps the rule, those checks fold to nothing.

#![allow(unsafe_code)]

use super::kernel::Kernel;
use crate::lanes::Lanes;
use crate::math::cut::{Cut, MOST_CARRIED};
use crate::math::tier::Tier;
use core::mem::MaybeUninit;

/// The front half runs this many vectors ahead: a whole number of groups.
pub const LEAD: usize = 8;

type Slots<L> = [MaybeUninit<L>; MOST_CARRIED];

/// Room for the values of the vectors that are between the halves. It stands apart from
/// [`Lookahead`], so that the compiler can fold that away.
pub struct Ring<L>([Slots<L>; 2 * LEAD]);

impl<L: Lanes> Ring<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([[MaybeUninit::uninit(); MOST_CARRIED]; 2 * LEAD])
    }

    /// The slots of the vector that starts at element `at`.
    #[inline(always)]
    fn slots(&mut self, at: usize) -> &mut Slots<L> {
        &mut self.0[at / L::WIDTH % (2 * LEAD)]
    }
}

/// What a front half has left in each slot, in 16 bits: 0 for nothing, [`ANY_VALUE`], or the length
/// of the table that it holds indices for. The compiler folds an integer where it cannot an array.
#[derive(Clone, Copy, Default, PartialEq)]
struct Contents(u64);

const ANY_VALUE: u16 = u16::MAX;

impl Contents {
    #[inline(always)]
    fn of_table<const N: usize>() -> u16 {
        const { assert!(0 < N && N < ANY_VALUE as usize) };
        N as u16
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, content: u16) {
        const { assert!(MOST_CARRIED <= 4) };
        self.0 |= u64::from(content) << (16 * slot);
    }

    #[inline(always)]
    fn get(self, slot: usize) -> u16 {
        (self.0 >> (16 * slot)) as u16
    }
}

pub struct Lookahead<'a, L, const USUAL: bool> {
    ring: &'a mut Ring<L>,
    /// Holds for the slots of every vector that has been through `front`.
    contents: Contents,
}

impl<'a, L: Lanes, const USUAL: bool> Lookahead<'a, L, USUAL> {
    /// Learns which slots `kernel` uses from a trial run on zeros.
    #[inline(always)]
    pub fn new<K: Kernel<I, O>, const I: usize, const O: usize>(
        kernel: K,
        ring: &'a mut Ring<L>,
    ) -> Self {
        let mut contents = Contents::default();
        if K::CUT {
            contents = Front::<L, USUAL>::run(kernel, [L::zero(); I], ring.slots(0));
        }
        Self { ring, contents }
    }

    /// Runs the front half on the vector that starts at element `at`.
    #[inline(always)]
    pub fn front<const I: usize, const O: usize>(
        &mut self,
        kernel: impl Kernel<I, O>,
        at: usize,
        inputs: [L; I],
    ) {
        let slots = self.ring.slots(at);
        if Front::<L, USUAL>::run(kernel, inputs, slots) != self.contents {
            // Zero is a valid value, and a valid index for any table.
            *slots = [MaybeUninit::new(L::zero()); MOST_CARRIED];
        }
    }

    /// The tier for the back half of that vector. It has the right values until `front` runs on a
    /// vector that is `2 * LEAD` further on.
    ///
    /// # Safety
    /// `front` must have run with the same `at`.
    #[inline(always)]
    pub unsafe fn back<'b, T>(&'b mut self, at: usize, tier: &'b mut T) -> Back<'b, L, T> {
        Back { slots: self.ring.slots(at), contents: self.contents, next: 0, tier }
    }
}

/// Records what crosses the cut. The algorithm's results mean nothing.
struct Front<'a, L, const USUAL: bool> {
    slots: &'a mut Slots<L>,
    contents: Contents,
    next: usize,
}

impl<'a, L: Lanes, const USUAL: bool> Front<'a, L, USUAL> {
    #[inline(always)]
    fn run<const I: usize, const O: usize>(
        kernel: impl Kernel<I, O>,
        inputs: [L; I],
        slots: &'a mut Slots<L>,
    ) -> Contents {
        let mut front = Self { slots, contents: Contents::default(), next: 0 };
        kernel.apply(inputs, &mut front);
        front.contents
    }

    #[inline(always)]
    fn record(&mut self, value: L, content: u16) {
        if self.next < MOST_CARRIED {
            self.slots[self.next].write(value);
            self.contents.set(self.next, content);
            self.next += 1;
        }
    }
}

impl<L: Lanes, const USUAL: bool> Cut<L> for Front<'_, L, USUAL> {
    #[inline(always)]
    fn carry(&mut self, value: L) -> L {
        self.record(value, ANY_VALUE);
        value
    }

    #[inline(always)]
    fn lookup<const N: usize>(&mut self, index: L, _: &[[u32; 2]; N]) -> [L; 2] {
        self.record(index.min_u(L::splat(N as i32 - 1)), Contents::of_table::<N>());
        [L::zero(); 2]
    }
}

impl<L: Lanes, const USUAL: bool> Tier<L> for Front<'_, L, USUAL> {
    const QUICK: bool = true;
    const USUAL: bool = USUAL;

    #[inline(always)]
    fn saturate(&mut self, _saturated: L::Mask, _stand_in: L, value: L) -> L {
        value
    }
}

/// Supplies what the front half recorded, and otherwise acts as the quick tier `T`.
pub struct Back<'a, L, T> {
    slots: &'a Slots<L>,
    contents: Contents,
    next: usize,
    tier: &'a mut T,
}

impl<'a, L: Lanes, T> Back<'a, L, T> {
    /// The next slot's value, if it holds `content`, which is not 0.
    #[inline(always)]
    fn take(&mut self, content: u16) -> Option<&'a L> {
        let slot = self.next;
        self.next += 1;
        // SAFETY: a slot whose content is not 0 has been written.
        unsafe {
            if slot < MOST_CARRIED && self.contents.get(slot) == content {
                Some(self.slots[slot].assume_init_ref())
            } else {
                None
            }
        }
    }
}

impl<L: Lanes, T> Cut<L> for Back<'_, L, T> {
    #[inline(always)]
    fn carry(&mut self, value: L) -> L {
        self.take(ANY_VALUE).copied().unwrap_or(value)
    }

    #[inline(always)]
    fn lookup<const N: usize>(&mut self, index: L, table: &[[u32; 2]; N]) -> [L; 2] {
        match self.take(Contents::of_table::<N>()) {
            // SAFETY: `WIDTH` indices, each of which is below `N`.
            Some(indices) => unsafe { L::gather((&raw const *indices).cast(), table.as_ptr()) },
            None => index.lookup(table),
        }
    }
}

impl<L: Lanes, T: Tier<L>> Tier<L> for Back<'_, L, T> {
    const QUICK: bool = T::QUICK;
    const USUAL: bool = T::USUAL;

    #[inline(always)]
    fn active(&self) -> L::Mask {
        self.tier.active()
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L::Mask, stand_in: L, value: L) -> L {
        self.tier.saturate(saturated, stand_in, value)
    }

    #[inline(always)]
    fn saturate_if_negative(&mut self, test: L, stand_in: L, value: L) -> L {
        self.tier.saturate_if_negative(test, stand_in, value)
    }

    #[inline(always)]
    fn assume_at_most(&mut self, magnitude: L, limit: u32) {
        self.tier.assume_at_most(magnitude, limit);
    }

    #[inline(always)]
    fn assume_wide_below(&mut self, magnitude: L::Wide, bits: u32) {
        self.tier.assume_wide_below(magnitude, bits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::field::kernel::{Group, HEAVY};
    use crate::lanes::Scalar;
    use crate::math::tier::Quick;

    /// Breaks the rule of `Cut`: its input decides which calls it makes.
    #[derive(Clone, Copy)]
    struct Erratic;

    impl Kernel<1, 1> for Erratic {
        const GROUP: Group = HEAVY;
        const CUT: bool = true;

        fn apply<L: Lanes, T: Tier<L>>(self, [x]: [L; 1], tier: &mut T) -> [L; 1] {
            [match x.first() {
                ..0 => x,
                0..100 => tier.lookup(x, &[[10, 0], [11, 0]])[0],
                100..200 => tier.lookup(x, &[[12, 0]; 200])[0],
                200.. => tier.carry(x) + tier.carry(x),
            }]
        }
    }

    fn halves(front: i32, back: i32) -> i32 {
        let mut ring = Ring([[MaybeUninit::new(Scalar(1 << 28)); MOST_CARRIED]; 2 * LEAD]);
        let mut lookahead = Lookahead::<_, false>::new(Erratic, &mut ring);
        lookahead.front(Erratic, 1, [Scalar(front)]);
        let mut tier = Quick::<Scalar>::new();
        // SAFETY: `front` has run with the same `at`.
        Erratic.apply([Scalar(back)], &mut unsafe { lookahead.back(1, &mut tier) })[0].0
    }

    #[test]
    fn the_back_half_takes_its_index_from_the_front_half() {
        assert_eq!([halves(0, 1), halves(1, 0), halves(99, 0)], [10, 11, 11]);
    }

    #[test]
    fn halves_that_disagree_read_no_stale_slot_and_stay_within_their_tables() {
        assert_eq!([halves(-1, 1), halves(150, 1), halves(1 << 28, 1)], [10; 3]);
        assert_eq!([halves(1, 150), halves(1, 300)], [12, 600]);
    }
}
