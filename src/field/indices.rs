//! How many elements a mask chooses, and which.

#![allow(unsafe_code)]

use super::columns::{Column, Inputs};
use super::{Mask, Target};
use crate::Error;
use crate::lanes::dispatch::{Job, dispatch};
use crate::lanes::{LaneMask, Lanes};
use core::cell::Cell;

/// How many elements take part.
pub fn count(mask: Mask) -> Result<usize, Error> {
    let inputs = Inputs::new([], [], Some(mask))?;
    Ok(dispatch(&Chosen::<false> { inputs, first: 0, out: &[] }))
}

/// Writes `first + i` for each element `i` that takes part, in order, and gives their number. It is
/// an error if `out` has no room for them all, or if the last element's index exceeds 32 bits.
pub fn indices<'a>(
    out: impl Into<Target<'a, u32>>,
    first: u32,
    mask: Mask,
) -> Result<usize, Error> {
    let (out, inputs) = (out.into(), Inputs::new([], [], Some(mask))?);
    let (cells, total) = (out.cells()?, count(mask)?);
    if !cells.is_empty() && inputs.len() != 0 {
        out.source().extent().check_apart(Column::from(mask.flags).extent())?;
    }
    if inputs.len() as u64 > (1 << 32) - u64::from(first) {
        return Err(Error::OutOfRange);
    }
    let out = cells.get(..total).ok_or(Error::BufferTooSmall)?;
    Ok(dispatch(&Chosen::<true> { inputs, first, out }))
}

/// For each pattern of four bits, the places of those that are set.
static PLACES: [[u32; 4]; 16] = {
    let (mut places, mut pattern) = ([[0; 4]; 16], 0);
    while pattern < 16 {
        let (mut rest, mut i) = (pattern as u32, 0);
        while rest != 0 {
            (places[pattern][i], rest, i) = (rest.trailing_zeros(), rest & (rest - 1), i + 1);
        }
        pattern += 1;
    }
    places
};

/// Counts the elements that take part, and with `LISTS` writes their indices to `out`.
struct Chosen<'a, const LISTS: bool> {
    inputs: Inputs<'a, 0>,
    first: u32,
    out: &'a [Cell<u32>],
}

impl<const LISTS: bool> Chosen<'_, LISTS> {
    /// Appends the lanes in `bits`, of a vector whose first index is `index`.
    #[inline(always)]
    fn append<L: Lanes>(&self, mut bits: u32, index: u32, mut total: usize) {
        // Four at a time without a branch, while whatever is written too far will be overwritten.
        let Some(room) = self.out.get(total..total + L::WIDTH.max(4)) else {
            while let Some(cell) = self.out.get(total).filter(|_| bits != 0) {
                cell.set(index + bits.trailing_zeros());
                (bits, total) = (bits & (bits - 1), total + 1);
            }
            return;
        };
        let mut to = room.as_ptr().cast::<u32>().cast_mut();
        for lane in (0..L::WIDTH as u32).step_by(4) {
            let pattern = bits >> lane & 15;
            let [a, b, c, d] = PLACES[pattern as usize];
            let at = index.wrapping_add(lane);
            // SAFETY: cells may be written, and at most `lane` of `room` are taken so far.
            unsafe {
                let four = [
                    at.wrapping_add(a),
                    at.wrapping_add(b),
                    at.wrapping_add(c),
                    at.wrapping_add(d),
                ];
                to.cast::<[u32; 4]>().write(four);
                to = to.add(pattern.count_ones() as usize);
            }
        }
    }
}

impl<const LISTS: bool> Job for Chosen<'_, LISTS> {
    type Output = usize;

    #[inline(always)]
    fn most_elements(&self) -> usize {
        self.inputs.len()
    }

    #[inline(always)]
    fn run<L: Lanes>(&self) -> usize {
        let (inputs, mut at, mut total) = (self.inputs, 0, 0);
        while at < inputs.len() {
            // SAFETY: the inputs have a mask, and the elements are within its length.
            let idle = unsafe {
                match inputs.len() - at {
                    left if left < L::WIDTH => inputs.idle::<L>(true, at, left),
                    _ => inputs.idle::<L>(true, at, L::WIDTH),
                }
            };
            let bits = (!idle).bits();
            if LISTS {
                self.append::<L>(bits, self.first.wrapping_add(at as u32), total);
            }
            (at, total) = (at + L::WIDTH, total + bits.count_ones() as usize);
        }
        total
    }
}
