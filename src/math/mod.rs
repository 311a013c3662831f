//! The algorithms, on raw integers. Those that a field kernel needs are generic over lanes, and
//! scalar calls run the same code on one lane.

pub mod atan;
pub mod basic;
pub mod binary_log;
pub mod cut;
pub mod div;
pub mod estimate;
pub mod exp_log;
pub mod guess;
pub mod integer;
pub mod mul;
pub mod precise;
pub mod quaternion;
pub mod rational;
pub mod root;
pub mod spin;
pub mod steering;
pub mod step;
pub mod tier;
pub mod trig;
pub mod vector;

/// The raw value of 1.0 in `Fixed32`.
pub const SCALE: i32 = 10_000;
/// `ceil(2^45 / 10000)`. For every `u32`, a product with it over 2^45 is the exact quotient by
/// 10000, and over 2^41 that by 625.
const RECIPROCAL_Q45: u32 = (1u64 << 45).div_ceil(SCALE as u64) as u32;
/// 1.0 in `FixedUnit` is `1 << UNIT_BITS`.
pub const UNIT_BITS: u32 = 20;
/// 1.0 in `Fixed64` is `1 << FIXED64_BITS`.
pub const FIXED64_BITS: u32 = 16;

/// Builds a table at compile time from an expression of the index.
macro_rules! table {
    ($len:expr, |$index:ident| $entry:expr) => {{
        let mut table = [[0; 2]; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
use table;
