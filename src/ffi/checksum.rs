//! State checksums.

use super::pointers::{RawMask, Status, check, give, masked, slice, source, status, target};
use crate::{Checksum, Error, block_checksums};
use core::ffi::c_void;

/// A streaming checksum: XXH3-64 with seed 0 over the elements that take part, each in
/// little-endian byte order. It does not depend on how the data is split into calls.
///
/// All zeros is the checksum of nothing, so start with `TnxChecksum sum = {0};`. It can be copied
/// within a process; store or send only its value.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawChecksum {
    /// Private.
    pub tag: u64,
    /// Private.
    pub state: [u64; 63],
}

/// The tag of a state that holds a `Checksum`. Any other but zero was never initialised.
const STARTED: u64 = u64::from_be_bytes(*b"tnx xxh3");

const _: () = assert!(
    size_of::<Checksum>() <= size_of::<[u64; 63]>() && align_of::<Checksum>() <= align_of::<u64>()
);

/// The checksum in `raw`, if it has been started.
unsafe fn started(raw: *const RawChecksum) -> Result<Option<*mut Checksum>, Error> {
    match check(raw, 1).map(|_| (*raw).tag)? {
        0 => Ok(None),
        STARTED => Ok(Some((&raw const (*raw).state).cast_mut().cast())),
        _ => Err(Error::InvalidArgument),
    }
}

unsafe fn append(
    raw: *mut RawChecksum,
    add: impl FnOnce(&mut Checksum) -> Result<(), Error>,
) -> Result<(), Error> {
    if let Some(checksum) = started(raw)? {
        return add(&mut *checksum);
    }
    let mut checksum = Checksum::new();
    add(&mut checksum)?;
    (*raw).tag = STARTED;
    (&raw mut (*raw).state).cast::<Checksum>().write(checksum);
    Ok(())
}

/// Appends `n` 32-bit elements of any type. A mask leaves no trace of the slots that it skips, so
/// append its flags too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_add32(
    sum: *mut RawChecksum,
    field: *const c_void,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| append(sum, |sum| sum.add(source::<u32>(field.cast(), n), mask)))
}

/// Appends `n` 64-bit elements of any type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_add64(
    sum: *mut RawChecksum,
    field: *const c_void,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| append(sum, |sum| sum.add(source::<u64>(field.cast(), n), mask)))
}

/// Appends `n` bytes as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_add_bytes(
    sum: *mut RawChecksum,
    bytes: *const c_void,
    n: usize,
) -> Status {
    status(|| append(sum, |sum| slice(bytes.cast(), n).map(|bytes| sum.add_bytes(bytes))))
}

/// The checksum so far. More can be appended afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_value(sum: *const RawChecksum, out: *mut u64) -> Status {
    give(out, || Ok(started(sum)?.map_or_else(|| Checksum::new().value(), |sum| (*sum).value())))
}

/// Writes the checksum of each `block_len` 32-bit elements to `out`, which holds `capacity` of them.
/// Peers that exchange these find the block that differs without sending the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_blocks32(
    out: *mut u64,
    capacity: usize,
    field: *const c_void,
    block_len: usize,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        block_checksums(target(out, capacity), source::<u32>(field.cast(), n), block_len, mask)
    })
}

/// As tnx_checksum_blocks32, for 64-bit elements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_checksum_blocks64(
    out: *mut u64,
    capacity: usize,
    field: *const c_void,
    block_len: usize,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        block_checksums(target(out, capacity), source::<u64>(field.cast(), n), block_len, mask)
    })
}
