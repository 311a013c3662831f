//! From C's pointers to checked Rust values, and from results to a status.

use crate::Error;
use crate::field::span::Extent;
use crate::field::{Element, Mask, Source, Target};
use core::ffi::c_char;

/// TNX_OK, or a TnxError.
pub type Status = i32;

/// Chooses the elements of a field call that take part: those where `(flags[i] & active) != 0`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawMask {
    /// One word of flags for each element.
    pub flags: *const u32,
    /// The bits that make an element take part.
    pub active: u32,
}

#[inline(always)]
pub fn status(call: impl FnOnce() -> Result<(), Error>) -> Status {
    call().map_or_else(|error| error as Status, |()| 0)
}

#[inline(always)]
pub fn check<T>(pointer: *const T, len: usize) -> Result<Extent, Error> {
    Extent { address: pointer.addr(), len, size: size_of::<T>(), align: align_of::<T>() }.check()
}

#[inline(always)]
pub unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, Error> {
    check(pointer, 1).map(|_| pointer.read())
}

#[inline(always)]
pub unsafe fn read_optional<T: Copy>(pointer: *const T) -> Result<Option<T>, Error> {
    if pointer.is_null() { Ok(None) } else { read(pointer).map(Some) }
}

#[inline(always)]
pub unsafe fn slice<'a, T>(start: *const T, len: usize) -> Result<&'a [T], Error> {
    check(start, len).map(|_| if len == 0 { &[] } else { core::slice::from_raw_parts(start, len) })
}

/// Checks `out` before it computes, so that a refused call changes nothing.
#[inline(always)]
pub unsafe fn give<T>(out: *mut T, compute: impl FnOnce() -> Result<T, Error>) -> Status {
    status(|| check(out, 1).and_then(|_| compute()).map(|value| out.write(value)))
}

/// As [`give`], but `out` may be null.
#[inline(always)]
pub unsafe fn give_if_wanted<T: Default>(
    out: *mut T,
    compute: impl FnOnce() -> Result<T, Error>,
) -> Status {
    let mut unwanted = T::default();
    give(if out.is_null() { &raw mut unwanted } else { out }, compute)
}

/// Changes a copy of `state`, and stores that unless the change fails.
#[inline(always)]
pub unsafe fn update<S: Copy, T>(
    state: *mut S,
    change: impl FnOnce(&mut S) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut copy = read(state)?;
    let value = change(&mut copy)?;
    state.write(copy);
    Ok(value)
}

/// Gives a generator's next value.
#[inline(always)]
pub unsafe fn draw<S: Copy, T>(
    state: *mut S,
    out: *mut T,
    next: impl FnOnce(&mut S) -> T,
) -> Status {
    give(out, || update(state, |state| Ok(next(state))))
}

#[inline(always)]
pub unsafe fn source<'a, T: Element>(start: *const T, len: usize) -> Source<'a, T> {
    Source::from_raw(start, len)
}

#[inline(always)]
pub unsafe fn target<'a, T: Element>(start: *mut T, len: usize) -> Target<'a, T> {
    Target::from_raw(start, len)
}

#[inline(always)]
pub unsafe fn read_mask<'a>(mask: *const RawMask, len: usize) -> Result<Option<Mask<'a>>, Error> {
    Ok(read_optional(mask)?.map(|mask| Mask::new(source(mask.flags, len), mask.active)))
}

#[inline(always)]
pub unsafe fn masked(
    mask: *const RawMask,
    len: usize,
    call: impl FnOnce(Option<Mask>) -> Result<(), Error>,
) -> Status {
    status(|| call(read_mask(mask, len)?))
}

/// Writes `pieces` and a terminator if they fit, and their size to `needed` either way.
pub unsafe fn write_text(
    pieces: &[&[u8]],
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Result<(), Error> {
    check(buffer, capacity)?;
    let size = pieces.iter().map(|piece| piece.len()).sum::<usize>() + 1;
    if !needed.is_null() {
        check(needed, 1)?;
        needed.write(size);
    }
    if size > capacity {
        return Err(Error::BufferTooSmall);
    }
    let mut end = buffer.cast::<u8>();
    for piece in pieces {
        end.copy_from(piece.as_ptr(), piece.len());
        end = end.add(piece.len());
    }
    end.write(0);
    Ok(())
}
