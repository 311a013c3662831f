//! The C ABI: pointer checks and forwarding, no mathematics. cbindgen turns it into
//! `include/tnx/tnx_fixed.h`, whose preamble states the conventions. Exports that only forward
//! are rows of `operations/`.
//!
//! # Safety
//!
//! Every `unsafe` function here has one contract: a pointer that is not null or misaligned refers
//! to as many elements as the call says, which no other thread writes meanwhile. Their only unsafe
//! operations are the helpers in `pointers`, which need exactly that, and accesses through a pointer
//! that such a helper has just checked.

#![allow(unsafe_code, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

mod conversions;
pub(crate) mod pointers;
mod results;

// In the order of the C header.
mod runtime;

mod generated;

mod program;

mod upload;

mod checksum;

mod desync;

pub use pointers::{RawMask, Status};
pub use {checksum::*, desync::*, generated::*, program::*, results::*, runtime::*, upload::*};
