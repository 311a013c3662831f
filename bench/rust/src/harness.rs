//! The Rust side of `contender.h`. The harness promises that each column that an operation names
//! holds `count` elements of the format that its contender states.

use std::array::from_fn;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null;
use std::slice;
use tnx_fixed::ffi::RawMask;
use tnx_fixed::field::{Element, Mask, Target};

#[repr(C)]
pub struct Arrays {
    data: [*mut c_void; 9],
    count: usize,
    mask: *const RawMask,
    pub tick: u64,
    hz: u32,
    run: u32,
}

impl Arrays {
    /// Maps the first `I` columns to the next `O`.
    #[inline(always)]
    pub fn each<T: Copy, const I: usize, const O: usize>(
        &self,
        function: impl Fn([T; I]) -> [T; O],
    ) {
        let (data, count) = (self.data, self.count);
        for i in 0..count {
            // SAFETY: the harness's promise.
            unsafe {
                let outputs = function(from_fn(|column| data[column].cast::<T>().add(i).read()));
                for (column, value) in outputs.into_iter().enumerate() {
                    data[I + column].cast::<T>().add(i).write(value);
                }
            }
        }
    }

    /// Call it at most once for each column.
    pub fn field<T: Element>(&self, column: usize) -> Target<'_, T> {
        // SAFETY: the harness's promise.
        unsafe { slice::from_raw_parts_mut(self.data[column].cast::<T>(), self.count) }.into()
    }

    pub fn mask(&self) -> Option<Mask<'_>> {
        // SAFETY: the harness's promise, which covers the flags.
        unsafe {
            self.mask
                .as_ref()
                .map(|mask| Mask::new(slice::from_raw_parts(mask.flags, self.count), mask.active))
        }
    }
}

#[repr(C)]
pub struct Contender {
    operation: *const c_char,
    name: *const c_char,
    formats: *const c_char,
    run: Option<extern "C" fn(&Arrays)>,
    takes_mask: bool,
}

impl Contender {
    pub const END: Self =
        Self { operation: null(), name: null(), formats: null(), run: None, takes_mask: false };

    pub fn new<F: Fn(&Arrays)>(
        operation: &'static CStr,
        name: &'static CStr,
        formats: &'static CStr,
        takes_mask: bool,
        _run: F,
    ) -> Self {
        extern "C" fn run<F: Fn(&Arrays)>(arrays: &Arrays) {
            const { assert!(size_of::<F>() == 0) };
            // SAFETY: a closure that captures nothing has exactly one value, of no bytes.
            unsafe { std::ptr::dangling::<F>().as_ref().unwrap_unchecked()(arrays) }
        }
        Self {
            operation: operation.as_ptr(),
            name: name.as_ptr(),
            formats: formats.as_ptr(),
            run: Some(run::<F>),
            takes_mask,
        }
    }
}
