//! Statuses, the saturation count and the backend.

use super::pointers::{Status, check, give, status};
use crate::{Backend, Error, SaturationMark};
use core::cell::Cell;
use core::ffi::{CStr, c_char};

/// A sentence that explains any status. It is never null, and stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_status_message(status: Status) -> *const c_char {
    let unlisted = if status == 0 { c"no error" } else { c"unknown status" };
    Error::from_code(status).map_or(unlisted, Error::message).as_ptr()
}

/// How many results have saturated on this thread since the last reset.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_saturations() -> u64 {
    crate::saturations()
}

/// Sets this thread's saturation count to zero.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_saturations_reset() {
    crate::reset_saturations();
}

/// Forgets what this thread has counted since tnx_saturations() gave `count`. The C++ headers use
/// it where float mode borrows a function of the library.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_saturations_rewind(count: u64) {
    crate::saturation::rewind(count);
}

/// A point from which to count this thread's saturations, whatever resets come after it.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_saturations_mark() -> SaturationMark {
    SaturationMark::new()
}

/// How many results have saturated since `mark`, or TNX_ERROR_THREAD_CHANGED on another thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_saturations_since(mark: SaturationMark, out: *mut u64) -> Status {
    give(out, || mark.saturations_since())
}

/// The backend that field calls use: "scalar", "avx2", "avx512", "neon" or "simd128".
#[unsafe(no_mangle)]
pub extern "C" fn tnx_backend() -> *const c_char {
    Backend::active().name().as_ptr()
}

/// Makes all threads use the named backend, unless this CPU cannot run it. No result changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_set_backend(name: *const c_char) -> Status {
    status(|| {
        let name = check(name, 1).map(|_| CStr::from_ptr(name))?;
        Backend::ALL
            .into_iter()
            .find(|backend| backend.name() == name)
            .ok_or(Error::UnknownBackend)?
            .activate()
    })
}

thread_local! {
    // Here and not in a header, so that all the modules of a program share it.
    static FIELD_ERROR: Cell<Status> = const { Cell::new(0) };
}

/// Keeps `status` for tnx_field_error_take, unless an earlier error is waiting on this thread. C++
/// FieldProxy's operators, which cannot return a status, report through here.
#[cold]
#[unsafe(no_mangle)]
pub extern "C" fn tnx_on_field_error(status: Status) {
    if FIELD_ERROR.get() == 0 {
        FIELD_ERROR.set(status);
    }
}

/// The first error that FieldProxy has met on this thread since the last call, or TNX_OK.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_field_error_take() -> Status {
    FIELD_ERROR.take()
}
