//! Shows that this build computes the same bits as any other.
//!
//! Every exported operation runs on a seeded stream of arguments, on the active backend, and its
//! results and saturation counts go into a digest. The handshake's fingerprint is a short run of the
//! same.

#![allow(unsafe_code)]

mod arguments;
mod exports;
mod generated;
mod handshake;
mod operations;
mod scenarios;
mod vector_text;

pub use exports::*;
pub use handshake::{Handshake, NUMERICS_VERSION};

use crate::saturation::isolated;
use arguments::Trial;
use core::ffi::CStr;

/// An exported function or an opcode, and a way to call it on drawn arguments.
#[derive(Clone, Copy)]
pub struct Operation {
    name: &'static CStr,
    call: fn(&mut Trial),
}

/// Every operation that has a digest. Those whose results are floats come last.
pub fn operations() -> impl Iterator<Item = Operation> {
    operations::with_integer_results().chain(operations::with_float_results())
}

impl Operation {
    /// Its name in the C header.
    pub fn name(self) -> &'static CStr {
        self.name
    }

    /// The digest that the numerics version pins. This thread's saturation count stays as it is.
    pub fn digest(self) -> u64 {
        self.digest_of(256)
    }

    fn digest_of(self, rounds: u32) -> u64 {
        let mut trial = Trial::new();
        for round in 0..rounds {
            trial.start_round(round);
            let saturations = isolated(|| (self.call)(&mut trial));
            trial.record(saturations);
        }
        trial.digest()
    }
}
