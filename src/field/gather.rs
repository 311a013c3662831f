//! Reading other entities by their indices.

#![allow(unsafe_code)]

use super::columns::Column;
use crate::lanes::{LaneMask, Lanes, MAX_WIDTH};
use crate::math::tier::Tier;

/// An array to gather from. At least one element at `start` is readable, even if `len` is 0.
#[derive(Clone, Copy)]
pub struct Table {
    start: *const i32,
    /// At most 2^31, so that a negative index is bad too.
    len: u32,
}

impl Table {
    /// # Safety
    /// The column must have passed its checks, and must outlive every use of the table.
    #[inline(always)]
    pub unsafe fn new(column: Option<Column>) -> Self {
        match column.filter(|column| column.extent().len != 0) {
            Some(column) => {
                Self { start: column.start(), len: column.extent().len.min(1 << 31) as u32 }
            }
            None => Self { start: &0, len: 0 },
        }
    }

    /// The element that each index names. A bad index gives 0, counted.
    #[inline(always)]
    pub fn read<L: Lanes>(self, index: L, tier: &mut impl Tier<L>) -> L {
        let within = index.min_u(L::splat_u(self.len.saturating_sub(1)));
        let is_bad = !within.eq(index) | L::Mask::every(self.len == 0);
        let (indices, mut elements) = (within.to_array(), [0; MAX_WIDTH]);
        for i in 0..L::WIDTH {
            // SAFETY: each index is below `len`, or else 0.
            elements[i] = unsafe { self.start.add(indices[i] as u32 as usize).read() };
        }
        tier.saturate(is_bad & tier.active(), L::zero(), L::from_array(elements))
    }
}
