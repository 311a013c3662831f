//! Borrowed arrays that may alias each other, and the checks that every field call makes on them.

#![allow(unsafe_code)]

use crate::{Angle, Error, Fixed32, Fixed64, FixedFine, FixedUnit};
use core::marker::PhantomData;

mod sealed {
    /// Only for 4- and 8-byte types without padding, in which every bit pattern is valid.
    pub trait Plain: Copy + 'static {}
}

/// A type that fields can hold.
pub trait Element: sealed::Plain {}

macro_rules! elements {
    ($($type:ty),*) => {$(
        #[allow(clippy::disallowed_types)]
        impl sealed::Plain for $type {}
        #[allow(clippy::disallowed_types)]
        impl Element for $type {}
    )*};
}

elements!(Fixed32, FixedUnit, Fixed64, FixedFine, Angle, i32, u32, i64, u64, f32);

/// An array that a field call reads. Slices, arrays, vectors and [`Target`]s convert to it.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a, T> {
    // If `extent()` passes its checks, then `len` elements here are readable for `'a`.
    start: *const T,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

/// An array that a field call writes. It can be copied, so one array can also be an input.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a, T>(Source<'a, T>, PhantomData<&'a mut [T]>);

/// Chooses the elements that take part: those where `flags[i] & active` is not zero.
#[derive(Clone, Copy, Debug)]
pub struct Mask<'a> {
    pub(crate) flags: Source<'a, u32>,
    pub(crate) active: u32,
}

impl<'a> Mask<'a> {
    /// A mask over one word of flags for each element.
    #[inline]
    pub fn new(flags: impl Into<Source<'a, u32>>, active: u32) -> Self {
        Self { flags: flags.into(), active }
    }
}

impl<'a, T: Element, S: AsRef<[T]> + ?Sized> From<&'a S> for Source<'a, T> {
    #[inline]
    fn from(elements: &'a S) -> Self {
        let slice = elements.as_ref();
        Self { start: slice.as_ptr(), len: slice.len(), borrow: PhantomData }
    }
}

impl<'a, T: Element, S: AsMut<[T]> + ?Sized> From<&'a mut S> for Target<'a, T> {
    #[inline]
    fn from(elements: &'a mut S) -> Self {
        let slice = elements.as_mut();
        Self(
            Source { start: slice.as_mut_ptr(), len: slice.len(), borrow: PhantomData },
            PhantomData,
        )
    }
}

impl<'a, T> From<Target<'a, T>> for Source<'a, T> {
    #[inline]
    fn from(target: Target<'a, T>) -> Self {
        target.0
    }
}

impl<T: Element> Source<'_, T> {
    /// # Safety
    /// Unless `start` is null or misaligned or `len` is impossible, which calls refuse, the elements
    /// must stay readable while this value is in use, and no other thread may write them.
    #[inline(always)]
    pub(crate) unsafe fn from_raw(start: *const T, len: usize) -> Self {
        Self { start, len, borrow: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn extent(self) -> Extent {
        Extent {
            address: self.start.addr(),
            len: self.len,
            size: size_of::<T>(),
            align: align_of::<T>(),
        }
    }

    /// The start, for the lane loops.
    #[inline(always)]
    pub(crate) fn lanes(self) -> *mut i32 {
        const { assert!(size_of::<T>() == 4) };
        self.start.cast_mut().cast()
    }
}

impl<'a, T: Element> Target<'a, T> {
    /// # Safety
    /// As for [`Source::from_raw`]; the elements must also be writable, and no other thread may
    /// read them.
    #[inline(always)]
    pub(crate) unsafe fn from_raw(start: *mut T, len: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { Source::from_raw(start, len) }, PhantomData)
    }

    #[inline(always)]
    pub(crate) fn source(self) -> Source<'a, T> {
        self.0
    }

    /// The elements, for loops that go one at a time.
    #[inline(always)]
    pub(crate) fn cells(self) -> Result<&'a [core::cell::Cell<T>], Error> {
        if self.0.extent().check()?.len == 0 {
            return Ok(&[]);
        }
        // SAFETY: checked above, and borrowed for writing on this thread alone.
        Ok(unsafe { core::slice::from_raw_parts(self.0.start.cast(), self.0.len) })
    }
}

/// A [`Source`] that has passed its checks, for loops that go one at a time.
#[derive(Clone, Copy)]
pub(crate) struct Checked<'a, T>(Source<'a, T>);

impl<'a, T: Element> Checked<'a, T> {
    #[inline(always)]
    pub fn new(source: Source<'a, T>) -> Result<Self, Error> {
        source.extent().check().map(|_| Self(source))
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Option<T> {
        // SAFETY: checked in `new`, and within the length.
        (index < self.0.len).then(|| unsafe { self.0.start.add(index).read() })
    }

    /// Lends the bytes of the elements in `range` to `read`.
    ///
    /// # Safety
    /// `read` must not write to the array through a [`Target`].
    #[inline(always)]
    pub unsafe fn with_bytes(self, range: core::ops::Range<usize>, read: impl FnOnce(&[u8])) {
        let len = range.end.min(self.0.len).saturating_sub(range.start);
        if len > 0 {
            // SAFETY: checked in `new`, within the length, without padding, and not written meanwhile.
            read(unsafe {
                core::slice::from_raw_parts(
                    self.0.start.add(range.start).cast(),
                    len * size_of::<T>(),
                )
            });
        }
    }
}

/// An optional [`Mask`] that has passed its checks, for loops that go one at a time.
#[derive(Clone, Copy)]
pub(crate) struct Selection<'a>(Option<(Checked<'a, u32>, u32)>);

impl<'a> Selection<'a> {
    /// For a loop over `len` elements that writes to `outputs`.
    #[inline(always)]
    pub fn new(mask: Option<Mask<'a>>, len: usize, outputs: &[Extent]) -> Result<Self, Error> {
        let Some(mask) = mask else { return Ok(Self(None)) };
        if mask.flags.len != len {
            return Err(Error::LengthMismatch);
        }
        let flags = Checked::new(mask.flags)?;
        outputs.iter().try_for_each(|output| output.check_apart(mask.flags.extent()))?;
        Ok(Self(Some((flags, mask.active))))
    }

    #[inline(always)]
    pub fn is_everything(self) -> bool {
        self.0.is_none()
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0
            .is_none_or(|(flags, active)| flags.get(index).is_some_and(|flags| flags & active != 0))
    }
}

/// Where an array claims to lie.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub address: usize,
    pub len: usize,
    pub size: usize,
    pub align: usize,
}

impl Extent {
    /// Whether it can be an array at all. An empty one may lie anywhere.
    #[inline(always)]
    pub fn check(self) -> Result<Self, Error> {
        if self.len == 0 {
            Ok(self)
        } else if self.address == 0 {
            Err(Error::NullPointer)
        } else if self.address & (self.align - 1) != 0 {
            Err(Error::Misaligned)
        } else if self.len > isize::MAX as usize / self.size
            || self.address.checked_add(self.bytes()).is_none()
        {
            Err(Error::TooLong)
        } else {
            Ok(self)
        }
    }

    /// Refuses any shared byte. Both must have passed [`Self::check`].
    #[inline(always)]
    pub fn check_apart(self, other: Self) -> Result<(), Error> {
        let overlap = other.address.wrapping_sub(self.address) < self.bytes()
            || self.address.wrapping_sub(other.address) < other.bytes();
        if overlap { Err(Error::Overlap) } else { Ok(()) }
    }

    #[inline(always)]
    fn bytes(self) -> usize {
        self.len * self.size
    }
}
