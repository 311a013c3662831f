//! Hands values from the front half of a [cut](crate::math::cut) algorithm to its back half.
//!
//! Each half runs the whole algorithm, and the compiler drops what that half does not need.

#![allow(unsafe_code)]

use crate::lanes::Lanes;
use crate::math::cut::{Cut, MOST_CARRIED};
use crate::math::tier::Tier;
use core::mem::MaybeUninit;

/// The front half runs this many vectors ahead: a whole number of groups.
pub const LEAD: usize = 8;

type Slots<L> = [MaybeUninit<L>; MOST_CARRIED];

/// The values of the vectors that are between the halves.
pub struct Relay<L>([Slots<L>; 2 * LEAD]);

impl<L: Lanes> Relay<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([[MaybeUninit::uninit(); MOST_CARRIED]; 2 * LEAD])
    }

    /// For the vector that starts at element `at`.
    #[inline(always)]
    pub fn front<const USUAL: bool>(&mut self, at: usize) -> Front<'_, L, USUAL> {
        Front(self.0[at / L::WIDTH % (2 * LEAD)].iter_mut())
    }

    /// # Safety
    /// The same algorithm must have run with `front(at)`, and since then on no vector that is
    /// `2 * LEAD` or more further on.
    #[inline(always)]
    pub unsafe fn back<'a, T>(&'a self, at: usize, tier: &'a mut T) -> Back<'a, L, T> {
        Back(self.0[at / L::WIDTH % (2 * LEAD)].iter(), tier)
    }
}

/// Records what crosses the cut. The algorithm's results mean nothing.
pub struct Front<'a, L, const USUAL: bool>(core::slice::IterMut<'a, MaybeUninit<L>>);

impl<L: Lanes, const USUAL: bool> Cut<L> for Front<'_, L, USUAL> {
    #[inline(always)]
    fn carry(&mut self, value: L) -> L {
        if let Some(slot) = self.0.next() {
            slot.write(value);
        }
        value
    }

    #[inline(always)]
    fn lookup<const N: usize>(&mut self, index: L, _: &[[u32; 2]; N]) -> [L; 2] {
        self.carry(index.min_u(L::splat(N as i32 - 1)));
        [L::zero(); 2]
    }
}

impl<L: Lanes, const USUAL: bool> Tier<L> for Front<'_, L, USUAL> {
    const QUICK: bool = true;
    const USUAL: bool = USUAL;

    #[inline(always)]
    fn saturate(&mut self, _saturated: L, _stand_in: L, value: L) -> L {
        value
    }
}

/// Supplies what the front half recorded, and otherwise acts as the quick tier `T`.
pub struct Back<'a, L, T>(core::slice::Iter<'a, MaybeUninit<L>>, &'a mut T);

impl<L: Lanes, T> Cut<L> for Back<'_, L, T> {
    #[inline(always)]
    fn carry(&mut self, value: L) -> L {
        // SAFETY: the front half made the same call.
        self.0.next().map_or(value, |slot| unsafe { slot.assume_init() })
    }

    #[inline(always)]
    fn lookup<const N: usize>(&mut self, index: L, table: &[[u32; 2]; N]) -> [L; 2] {
        match self.0.next() {
            // SAFETY: the front half made the same call, and kept the indices within the table.
            Some(slot) => unsafe { L::gather(slot.as_ptr().cast(), table.as_ptr()) },
            None => index.lookup(table),
        }
    }
}

impl<L: Lanes, T: Tier<L>> Tier<L> for Back<'_, L, T> {
    const QUICK: bool = T::QUICK;
    const USUAL: bool = T::USUAL;

    #[inline(always)]
    fn active(&self) -> L {
        self.1.active()
    }

    #[inline(always)]
    fn saturate(&mut self, saturated: L, stand_in: L, value: L) -> L {
        self.1.saturate(saturated, stand_in, value)
    }

    #[inline(always)]
    fn assume_at_most(&mut self, magnitude: L, limit: u32) {
        self.1.assume_at_most(magnitude, limit);
    }

    #[inline(always)]
    fn assume_wide_below(&mut self, magnitude: L::Wide, bits: u32) {
        self.1.assume_wide_below(magnitude, bits);
    }
}
