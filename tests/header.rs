//! The committed C header is what cbindgen writes, the generated files are what the table gives, and
//! the conformance suite covers all of it.

#![cfg(not(target_family = "wasm"))]

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use tnx_fixed::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, MOST_TEMPORARIES};
use tnx_fixed::{CELL_SIZE, Fixed32, Fixed64, FixedFine, FixedUnit, NUMERICS_VERSION, conformance};

const HEADER: &str = include_str!("../include/tnx/tnx_fixed.h");

#[test]
fn generated_files_are_not_stale() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/generate.py");
    let checked = Command::new("python3").arg(script).arg("--check").output().unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
}

#[test]
fn header_is_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap();
    if std::env::var_os("TNX_BLESS").is_some() {
        bindings.write_to_file(root.join("include/tnx/tnx_fixed.h"));
        return;
    }
    let mut fresh = Vec::new();
    bindings.write(&mut fresh);
    assert!(fresh == HEADER.as_bytes(), "the header is stale: run `python3 scripts/generate.py`");
}

#[test]
fn header_is_ascii() {
    // MSVC warns about anything else under some code pages.
    assert_eq!(HEADER.lines().find(|line| !line.is_ascii()), None);
}

#[test]
fn macros_match_the_crate() {
    for (name, value) in [
        ("VERSION_MAJOR", env!("CARGO_PKG_VERSION_MAJOR").to_string()),
        ("VERSION_MINOR", env!("CARGO_PKG_VERSION_MINOR").to_string()),
        ("VERSION_PATCH", env!("CARGO_PKG_VERSION_PATCH").to_string()),
        ("NUMERICS_VERSION", NUMERICS_VERSION.to_string()),
        ("FIXED32_ONE", Fixed32::SCALE.to_string()),
        ("FIXED_UNIT_ONE", FixedUnit::SCALE.to_string()),
        ("FIXED64_ONE", Fixed64::SCALE.to_string()),
        ("FIXED_FINE_ONE", format!("INT64_C({})", FixedFine::SCALE)),
        ("MOST_ARRAYS", FIRST_CONSTANT.to_string()),
        ("FIRST_CONSTANT", FIRST_CONSTANT.to_string()),
        ("MOST_CONSTANTS", (FIRST_TEMPORARY - FIRST_CONSTANT).to_string()),
        ("FIRST_TEMPORARY", FIRST_TEMPORARY.to_string()),
        ("MOST_TEMPORARIES", MOST_TEMPORARIES.to_string()),
        ("CELL_SIZE", CELL_SIZE.to_string()),
    ] {
        assert!(
            HEADER.contains(&format!("#define TNX_{name} {value}\n")),
            "TNX_{name} should be {value}"
        );
    }
}

#[test]
fn every_export_and_opcode_has_a_digest() {
    const COMPUTE_NOTHING: &str = "tnx_backend tnx_set_backend tnx_status_message tnx_saturations \
        tnx_saturations_reset tnx_on_saturation tnx_version tnx_numerics_version tnx_check_headers \
        tnx_saturations_mark tnx_saturations_since tnx_field_check tnx_on_field_error tnx_field_error_take \
        tnx_saturations_rewind tnx_field_watch tnx_field_watch_store tnx_field_watch_gather \
        tnx_handshake_new tnx_handshake_check tnx_conformance_name tnx_conformance_digest";
    let declarations = HEADER.lines().filter(|line| !line.starts_with("//"));
    let functions = declarations.filter_map(|line| line.get(line.find("tnx_")?..line.find('(')?));
    let opcodes = HEADER.split_whitespace().filter(|word| word.starts_with("TNX_OPCODE_"));
    let exported: BTreeSet<&str> = functions.chain(opcodes).collect();
    let digested = conformance::operations().map(|operation| operation.name().to_str().unwrap());
    let covered: BTreeSet<&str> = digested.chain(COMPUTE_NOTHING.split_whitespace()).collect();
    assert_eq!(exported.symmetric_difference(&covered).collect::<Vec<_>>(), Vec::<&&str>::new());
}

/// The same figures stand in cpp_tests/conformance/from_c.c.
#[test]
#[cfg(target_pointer_width = "64")]
fn layouts_are_those_that_c_sees() {
    use tnx_fixed::ffi::*;
    use tnx_fixed::*;
    macro_rules! layouts {
        ($($type:ty, $member:ident, $offset:literal, $size:literal;)*) => {$(
            assert_eq!((std::mem::offset_of!($type, $member), size_of::<$type>()), ($offset, $size), stringify!($type));
        )*};
    }
    layouts! {
        Vec2<Fixed32>, y, 4, 8;
        Vec3<Fixed32>, z, 8, 12;
        Vec3<Fixed64>, z, 16, 24;
        Quat, w, 12, 16;
        WideSquare, low, 8, 16;
        Random, state, 0, 32;
        Handshake, deterministic, 16, 24;
        RawChecksum, state, 8, 512;
        RawMask, active, 8, 16;
        WorldPos, offset, 24, 40;
        RawPositions, z, 40, 48;
        RawFrame, alpha, 96, 104;
        RawFieldPair, mask, 40, 48;
        RawDesync, theirs, 32, 40;
    }
}
