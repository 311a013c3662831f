//! The per-thread count of results that did not fit.

use crate::Error;
use core::cell::Cell;

thread_local! {
    // Constant and without a destructor, so it never allocates and never pins a shared library.
    static COUNT: Cell<u64> = const { Cell::new(0) };
    /// What resets have taken off `COUNT`. It wraps.
    static CLEARED: Cell<u64> = const { Cell::new(0) };
}

/// How many results have saturated on this thread since the last reset.
#[inline]
pub fn saturations() -> u64 {
    COUNT.get()
}

/// Sets this thread's saturation count to zero.
#[inline]
pub fn reset_saturations() {
    CLEARED.set(CLEARED.get().wrapping_add(COUNT.take()));
}

/// Lowers this thread's count to `count`, as if the saturations since had not happened.
#[inline]
pub(crate) fn rewind(count: u64) {
    COUNT.set(COUNT.get().min(count));
}

/// A point in one thread's run from which to count saturations, whatever resets come after it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct SaturationMark {
    /// Tells threads apart, and means nothing else.
    pub thread: usize,
    /// All that the thread has ever counted.
    pub total: u64,
}

impl SaturationMark {
    /// Here and now.
    #[inline]
    pub fn new() -> Self {
        let thread = COUNT.with(|count| count.as_ptr().addr());
        Self { thread, total: CLEARED.get().wrapping_add(COUNT.get()) }
    }

    /// How many results have saturated since, unless this is another thread.
    #[inline]
    pub fn saturations_since(self) -> Result<u64, Error> {
        let now = Self::new();
        let since = now.total.wrapping_sub(self.total);
        if now.thread == self.thread { Ok(since) } else { Err(Error::ThreadChanged) }
    }
}

impl Default for SaturationMark {
    fn default() -> Self {
        Self::new()
    }
}

/// Adds `count` to this thread's saturation count. Every saturation passes through here, a field
/// call's all at once, so a breakpoint on this function stops at the first.
#[cold]
#[inline(never)]
#[allow(unsafe_code)] // The unmangled name is what a debugger breaks on.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_on_saturation(count: u64) {
    COUNT.set(COUNT.get().saturating_add(count));
}

/// A result that has not been counted yet. The counting and the checked form of an operation both
/// start from it.
#[derive(Clone, Copy)]
#[must_use]
pub struct Outcome<T> {
    /// The result, or its stand-in if `saturated`.
    pub value: T,
    /// The true result is undefined or out of range.
    pub saturated: bool,
}

impl<T: Copy> Outcome<T> {
    #[inline(always)]
    pub const fn fits(value: T) -> Self {
        Self { value, saturated: false }
    }

    #[inline(always)]
    pub const fn stand_in(value: T) -> Self {
        Self { value, saturated: true }
    }

    #[inline(always)]
    pub fn counted(self) -> T {
        if self.saturated { count_one(self.value) } else { self.value }
    }

    #[inline(always)]
    pub const fn checked(self) -> Option<T> {
        if self.saturated { None } else { Some(self.value) }
    }
}

/// Passes `value` through, so that the hot caller can jump here and needs no stack frame.
#[cold]
#[inline(never)]
fn count_one<T>(value: T) -> T {
    tnx_on_saturation(1);
    core::hint::black_box(value)
}

/// `value` saturated and counted.
#[inline]
pub(crate) fn narrow_to_i64(value: i128) -> i64 {
    let clamped = value.clamp(i64::MIN.into(), i64::MAX.into());
    Outcome { value: clamped as i64, saturated: clamped != value }.counted()
}

/// Runs `work` and returns what it counted, leaving this thread's count as it was.
pub(crate) fn isolated(work: impl FnOnce()) -> u64 {
    let outer = COUNT.replace(0);
    work();
    COUNT.replace(outer)
}
