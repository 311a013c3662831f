//! The C ABI of this layer, under the contract that `ffi` states.

#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

use super::handshake::VERSION;
use super::{Handshake, NUMERICS_VERSION, operations};
use crate::Error;
use crate::ffi::pointers::{Status, give, status};
use core::ffi::c_char;

/// The loaded library's version, in the form of TNX_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_version() -> u32 {
    VERSION
}

/// The loaded library's numerics version, which names the bits of every result.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_numerics_version() -> u32 {
    NUMERICS_VERSION
}

/// Pass TNX_VERSION and TNX_NUMERICS_VERSION: gives TNX_ERROR_HEADER_MISMATCH unless the loaded
/// library has the same major, minor and numerics versions.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_check_headers(version: u32, numerics_version: u32) -> Status {
    let matches = version >> 8 == VERSION >> 8 && numerics_version == NUMERICS_VERSION;
    status(|| if matches { Ok(()) } else { Err(Error::HeaderMismatch) })
}

/// This peer's handshake. It takes a few milliseconds and leaves the saturation count as it is.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_handshake_new(deterministic: bool) -> Handshake {
    Handshake::new(deterministic)
}

/// TNX_OK if the two peers will compute the same bits; otherwise the status says why not.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_handshake_check(ours: Handshake, theirs: Handshake) -> Status {
    status(|| ours.check(theirs))
}

/// The name of the conformance suite's operation number `index`, or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_conformance_name(index: u32) -> *const c_char {
    operations()
        .nth(index as usize)
        .map_or(core::ptr::null(), |operation| operation.name().as_ptr())
}

/// Runs that operation on a seeded stream of arguments and gives the digest of its results, which
/// the numerics version pins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_conformance_digest(index: u32, out: *mut u64) -> Status {
    give(out, || {
        operations()
            .nth(index as usize)
            .map(|operation| operation.digest())
            .ok_or(Error::InvalidArgument)
    })
}
