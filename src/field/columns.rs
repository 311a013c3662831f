//! The arrays of an element-wise call: their checks, and loading lanes from them.

#![allow(unsafe_code)]

use super::span::{Element, Extent, Mask, Source, Target};
use crate::Error;
use crate::lanes::{LaneMask, Lanes};
use core::marker::PhantomData;
use core::ptr::null_mut;

/// Loops prefetch this many elements ahead: a page. Callers walk many fields in page-sized blocks,
/// and a CPU's own prefetcher would start afresh in each.
pub const AHEAD: usize = 1024;

/// A [`Source`] of 32-bit elements, with their type forgotten.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Column<'a> {
    start: *mut i32,
    len: usize,
    borrow: PhantomData<&'a [i32]>,
}

impl<'a, T: Element> From<Source<'a, T>> for Column<'a> {
    #[inline(always)]
    fn from(source: Source<'a, T>) -> Self {
        Self { start: source.lanes(), len: source.len(), borrow: PhantomData }
    }
}

/// Likewise a [`Target`]. Nothing else converts to it, so its elements may be written.
#[derive(Clone, Copy)]
pub struct Output<'a>(Column<'a>);

impl<'a, T: Element> From<Target<'a, T>> for Output<'a> {
    #[inline(always)]
    fn from(target: Target<'a, T>) -> Self {
        Self(target.source().into())
    }
}

impl<'a> Output<'a> {
    #[inline(always)]
    pub(crate) fn column(self) -> Column<'a> {
        self.0
    }

    #[inline(always)]
    pub(crate) fn start(self) -> *mut i32 {
        self.0.start
    }
}

impl Column<'_> {
    pub(crate) const EMPTY: Self = Self { start: null_mut(), len: 0, borrow: PhantomData };

    #[inline(always)]
    pub(crate) fn start(self) -> *mut i32 {
        self.start
    }

    #[inline(always)]
    pub(crate) fn extent(self) -> Extent {
        Extent { address: self.start.addr(), len: self.len, size: 4, align: 4 }
    }
}

/// The checks of an element-wise call whose first `outputs` columns are written. An output may be
/// the very same array as an input.
#[cold]
#[inline(never)]
fn check<'a>(
    column: &dyn Fn(usize) -> Column<'a>,
    count: usize,
    outputs: usize,
) -> Result<(), Error> {
    for later in 0..count {
        let own = column(later);
        if column(0).len != own.len {
            return Err(Error::LengthMismatch);
        }
        own.extent().check()?;
        for output in (0..later.min(outputs)).map(column) {
            if later < outputs || output.start != own.start {
                output.extent().check_apart(own.extent())?;
            }
        }
    }
    Ok(())
}

/// The same for any number of arrays of `len` elements, and their mask. Its flags may be an output
/// only if that is the only one.
#[inline(always)]
pub(crate) fn check_all(
    starts: &[*mut i32],
    len: usize,
    outputs: usize,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (flags, outputs) = (mask.map(|mask| Column::from(mask.flags)), outputs.min(starts.len()));
    let mut screen = Screen::new(len);
    if let Some(flags) = flags {
        screen.admit(flags.start);
        screen.clash |= flags.len != len;
    }
    // Loops that can end early are not vectorized, which would cost more than it saves.
    let mut rest = starts;
    'outputs: for later_outputs in (0..outputs).rev() {
        let [output, later @ ..] = rest else { break };
        screen.admit(*output);
        if let Some(flags) = flags {
            screen.keep_apart(*output, flags.start, outputs == 1);
        }
        for (i, &other) in later.iter().enumerate() {
            screen.admit(other);
            screen.keep_apart(*output, other, i >= later_outputs);
            if screen.clash {
                break 'outputs;
            }
        }
        rest = later;
    }
    if outputs > 0 && screen.passes() {
        return Ok(());
    }
    check_all_closely(starts, len, outputs, flags)
}

#[inline(never)]
fn check_all_closely(
    starts: &[*mut i32],
    len: usize,
    outputs: usize,
    flags: Option<Column>,
) -> Result<(), Error> {
    let column = |i: usize| match starts.get(i) {
        Some(&start) => Column { start, len, borrow: PhantomData },
        None => flags.unwrap_or(Column::EMPTY),
    };
    check(&column, starts.len() + usize::from(flags.is_some()), outputs)?;
    let is_flags = |&start| flags.is_some_and(|flags| flags.start == start && flags.len > 0);
    let clash = outputs > 1 && starts.iter().take(outputs).any(is_flags);
    if clash { Err(Error::Overlap) } else { Ok(()) }
}

/// Passes only arrays that `check` would, and nearly all of those. It has no branches, which matters
/// to calls of a few elements.
struct Screen {
    /// From an array's first byte to its last.
    reach: usize,
    addresses: usize,
    sizes: usize,
    clash: bool,
}

impl Screen {
    #[inline(always)]
    fn new(len: usize) -> Self {
        let reach = len.wrapping_mul(4).wrapping_sub(1);
        Self { reach, addresses: 0, sizes: len.saturating_mul(4), clash: false }
    }

    #[inline(always)]
    fn admit(&mut self, start: *mut i32) {
        self.addresses |= start.addr();
        self.sizes |= start.addr().wrapping_sub(1);
    }

    #[inline(always)]
    fn keep_apart(&mut self, output: *mut i32, other: *mut i32, may_be_same: bool) {
        let gap = other.addr().wrapping_sub(output.addr());
        self.clash |= (gap.wrapping_add(self.reach) <= self.reach.wrapping_mul(2))
            & (!may_be_same || gap != 0);
    }

    /// Arrays that start in the lower half of memory and are no longer than that cannot wrap.
    #[inline(always)]
    fn passes(&self) -> bool {
        !self.clash & self.addresses.is_multiple_of(4) & (self.sizes <= isize::MAX as usize)
    }
}

#[inline(always)]
fn check_array<const N: usize>(
    all: [Column; N],
    count: usize,
    outputs: usize,
) -> Result<(), Error> {
    let mut screen = Screen::new(all[0].len);
    for later in 0..count {
        screen.admit(all[later].start);
        screen.clash |= all[later].len != all[0].len;
        for output in 0..later.min(outputs) {
            screen.keep_apart(all[output].start, all[later].start, later >= outputs);
        }
    }
    if screen.passes() {
        return Ok(());
    }
    // A copy, so that only this path needs the columns in memory.
    check(&move |i| all.get(i).copied().unwrap_or(Column::EMPTY), count, outputs)
}

/// Checked inputs and their mask.
#[derive(Clone, Copy)]
pub struct Inputs<'a, const I: usize> {
    columns: [*mut i32; I],
    /// Null without a mask.
    flags: *const i32,
    active: u32,
    len: usize,
    borrow: PhantomData<&'a [i32]>,
}

impl<'a, const I: usize> Inputs<'a, I> {
    /// Checks all the arrays of an element-wise call.
    #[inline(always)]
    pub fn new<const O: usize>(
        outputs: [Output; O],
        inputs: [Column<'a>; I],
        mask: Option<Mask<'a>>,
    ) -> Result<Self, Error> {
        const MOST: usize = 10;
        let mut all = [Column::EMPTY; MOST];
        all[..O].copy_from_slice(&outputs.map(|output| output.0));
        all[O..O + I].copy_from_slice(&inputs);
        let (mut flags, mut active) = (null_mut(), 0);
        if let Some(mask) = mask {
            all[O + I] = mask.flags.into();
            (flags, active) = (mask.flags.lanes(), mask.active);
            check_array(all, O + I + 1, O)?;
        } else {
            check_array(all, O + I, O)?;
        }
        Ok(Self {
            columns: inputs.map(|column| column.start),
            flags,
            active,
            len: all[0].len,
            borrow: PhantomData,
        })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_masked(&self) -> bool {
        !self.flags.is_null()
    }

    #[inline(always)]
    pub fn prefetch<L: Lanes>(&self, at: usize) {
        for column in self.columns {
            L::prefetch(column.wrapping_add(at + AHEAD));
        }
    }

    /// # Safety
    /// `at + count <= len`, and `count` must be in `1..=L::WIDTH`.
    #[inline(always)]
    pub unsafe fn load<L: Lanes>(&self, at: usize, count: usize) -> [L; I] {
        let mut lanes = [L::zero(); I];
        for (lane, column) in lanes.iter_mut().zip(self.columns) {
            // SAFETY: the caller's promise, within an array that `new` checked.
            *lane = unsafe { L::load_first(column.add(at), count) };
        }
        lanes
    }

    /// The lanes that do not take part, those from `count` on included.
    ///
    /// # Safety
    /// As for [`Self::load`], and `masked` must be `is_masked()`.
    #[inline(always)]
    pub unsafe fn idle<L: Lanes>(&self, masked: bool, at: usize, count: usize) -> L::Mask {
        let mut idle = !L::first_lanes(count);
        if count < L::WIDTH && !L::CHEAP_TAILS {
            // Otherwise LLVM packs the mask into 16-bit lanes, and unpacks it for each use.
            idle = idle.to_lanes().opaque().negative();
        }
        if masked {
            // SAFETY: as in `load`.
            let flags = unsafe { L::load_first(self.flags.add(at), count) };
            idle = idle | (flags & L::splat_u(self.active)).eq(L::zero());
        }
        idle
    }
}
