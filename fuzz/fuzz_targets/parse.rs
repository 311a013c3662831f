//! Any bytes must parse as the exact model says, for every type, and print as it says.
//!
//! `cargo fuzz run --sanitizer none parse -- -max_len=96`

#![no_main]

#[path = "../../tests/library/model/text.rs"]
mod model;

use num_bigint::BigInt;
use tnx_fixed::{Angle, Fixed32, Fixed64, FixedFine, FixedUnit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    macro_rules! check {
        ($type:ty, $steps:expr, $span:expr, $wrap:expr) => {
            let exact =
                str::from_utf8(bytes).ok().and_then(|text| model::parse(text, $steps, $span));
            let expected =
                exact.map($wrap).and_then(|raw| raw.try_into().ok()).map(<$type>::from_bits);
            assert_eq!(<$type>::parse(bytes).ok(), expected);
            if let Some(value) = expected {
                assert_eq!(
                    value.to_string(),
                    model::shortest(value.to_bits().into(), $steps, $span)
                );
            }
        };
    }
    check!(Fixed32, 10_000, 1, |raw| raw);
    check!(FixedUnit, 1 << 20, 1, |raw| raw);
    check!(Fixed64, 1 << 16, 1, |raw| raw);
    check!(FixedFine, 1 << 32, 1, |raw| raw);
    check!(Angle, 1 << 32, 360, |raw| raw & BigInt::from(u32::MAX));
});
