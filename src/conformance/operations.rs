//! Every export that computes something, and every opcode. A test fails when one is missing.

use super::Operation;
use super::arguments::{Export, Trial};
use super::generated::{named_opcodes, scenario_exports};
use crate::ffi;
use crate::field::program::Opcode;
use core::ffi::CStr;

mod scenarios {
    pub use crate::conformance::{scenarios::*, vector_text::*};
}

const fn operation(terminated_name: &'static str, call: fn(&mut Trial)) -> Operation {
    match CStr::from_bytes_with_nul(terminated_name.as_bytes()) {
        Ok(name) => Operation { name, call },
        Err(_) => panic!("the macros terminate each name"),
    }
}

macro_rules! plain {
    ($($parameters:tt: $($name:ident)*;)*) => {
        &[$($(operation(concat!(stringify!($name), "\0"), |trial| {
            (ffi::$name as unsafe extern "C" fn $parameters -> _).call(trial)
        }),)*)*]
    };
}

/// `scenario => export`: the scenario is handed the export.
macro_rules! handed {
    ($($scenario:ident => $name:ident;)*) => {
        &[$(operation(concat!(stringify!($name), "\0"), |trial| {
            scenarios::$scenario(trial, ffi::$name)
        }),)*]
    };
}

macro_rules! opcodes {
    ($($opcode:ident => $name:ident;)*) => {
        &[$(operation(concat!(stringify!($name), "\0"), |trial| {
            scenarios::opcode(trial, Opcode::$opcode)
        }),)*]
    };
}

/// `scenario => exports`: the scenario calls these exports itself.
macro_rules! called {
    ($($scenario:ident => $($name:ident)*;)*) => {
        &[$($(operation(concat!(stringify!($name), "\0"), scenarios::$scenario),)*)*]
    };
}

pub fn with_integer_results() -> impl Iterator<Item = Operation> {
    static GROUPS: [&[Operation]; 4] = [
        crate::__plain_exports!(integer_results, plain),
        scenario_exports!(handed),
        named_opcodes!(opcodes),
        called! {
            checksums => tnx_checksum_add32 tnx_checksum_add64 tnx_checksum_add_bytes
                tnx_checksum_value tnx_checksum_blocks32 tnx_checksum_blocks64;
            program => tnx_field_run;
            desync => tnx_desync_find tnx_desync_describe;
        },
    ];
    GROUPS.iter().copied().flatten().copied()
}

pub fn with_float_results() -> impl Iterator<Item = Operation> {
    static GROUPS: [&[Operation]; 2] = [
        crate::__plain_exports!(float_results, plain),
        called! { upload => tnx_upload_planar tnx_upload_strided; },
    ];
    GROUPS.iter().copied().flatten().copied()
}
