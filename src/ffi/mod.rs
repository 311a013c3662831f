//! The C ABI: pointer checks and forwarding, no mathematics. cbindgen turns it into
//! `include/tnx/tnx_fixed.h`, whose preamble states the conventions.
//!
//! # Safety
//!
//! Every `unsafe` function here has one contract: a pointer that is not null or misaligned refers
//! to as many elements as the call says, which no other thread writes meanwhile. Their only unsafe
//! operations are the helpers in `pointers`, which need exactly that, and accesses through a pointer
//! that such a helper has just checked.

#![allow(unsafe_code, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

pub(crate) mod pointers;

mod runtime;

mod fixed32;

mod fixed_unit;

mod fixed64;

mod angle;

mod boundary;

mod text;

mod vec2;

mod vec3;

mod quat;

mod per_tick;

mod field;

mod program;

mod world;

mod upload;

mod checksum;

mod desync;

mod random;

pub use pointers::{RawMask, Status};
pub use {
    angle::*, boundary::*, checksum::*, desync::*, field::*, fixed_unit::*, fixed32::*, fixed64::*,
};
pub use {per_tick::*, program::*};
pub use {quat::*, random::*, runtime::*, text::*, upload::*, vec2::*, vec3::*, world::*};
