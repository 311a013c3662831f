//! Every export that computes something. A test fails when one is missing.

use super::arguments::{Export, Trial};
use super::{Operation, scenarios};
use crate::ffi;
use core::ffi::CStr;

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

/// `scenario => exports`: the scenario is handed each export in turn.
macro_rules! handed {
    ($($scenario:ident => $($name:ident)*;)*) => {
        &[$($(operation(concat!(stringify!($name), "\0"), |trial| {
            scenarios::$scenario(trial, ffi::$name)
        }),)*)*]
    };
}

/// `scenario => exports`: the scenario calls these exports itself.
macro_rules! called {
    ($($scenario:ident => $($name:ident)*;)*) => {
        &[$($(operation(concat!(stringify!($name), "\0"), scenarios::$scenario),)*)*]
    };
}

pub fn with_integer_results() -> impl Iterator<Item = Operation> {
    static GROUPS: [&[Operation]; 3] = [
        crate::__plain_exports!(integer_results, plain),
        handed! {
            parse => tnx_fixed32_parse tnx_fixed_unit_parse tnx_fixed64_parse tnx_angle_parse;
            format => tnx_fixed32_format tnx_fixed_unit_format tnx_fixed64_format tnx_angle_format;
            format_decimals => tnx_fixed32_format_decimals tnx_fixed_unit_format_decimals
                tnx_fixed64_format_decimals tnx_angle_format_decimals;
        },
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
