//! Seeded properties of the scalar operations.

use crate::exports::{EXPORTS, Export, scalar_exports};
use crate::inputs;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tnx_fixed::{Fixed32, Fixed64, Spin, Step};

fn config() -> Config {
    let cases = Config::default().cases * 4;
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

fn for_arguments(export: &'static Export, test: impl Fn(Vec<i64>)) {
    let words: Vec<_> = export
        .inputs()
        .iter()
        .map(|kind| any::<(u64, u64)>().prop_map(|(choice, bits)| inputs::word(kind, choice, bits)))
        .collect();
    let outcome = TestRunner::new(config()).run(
        &words.prop_map(|words| inputs::suit(export, words)),
        |words| {
            test(words);
            Ok(())
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn every_scalar_export_matches_the_model_in_value_and_count() {
    for export in scalar_exports() {
        for_arguments(export, |words| drop(export.verified(&words)));
    }
}

/// Whether negating the first input negates the result. Saturated results and MIN are exempt.
fn mirrors(function: impl Fn(&[i64]) -> (Vec<i64>, u64), words: &[i64]) -> bool {
    if words[0] == i64::MIN || words[0] == i64::from(i32::MIN) {
        return true;
    }
    let (result, mirrored) = (function(words), function(&[&[-words[0]], &words[1..]].concat()));
    result.1 + mirrored.1 > 0 || result.0[0] == -mirrored.0[0]
}

#[test]
fn products_quotients_conversions_and_odd_functions_mirror() {
    const ODD: &str = "mul div rem mul_nearest div_nearest mul_unit mul_unit_nearest mul_int div_int int_div from_ratio \
        to_int round round_to_int to_fixed32 to_fixed_unit to_fixed64 to_fixed_fine step sin tan asin atan";
    for ty in ["fixed32", "fixed_unit", "fixed64", "fixed_fine"] {
        for export in ODD
            .split_whitespace()
            .filter_map(|operation| EXPORTS.get(&*format!("{ty}_{operation}")))
        {
            for_arguments(export, |words| {
                assert!(mirrors(|words| export.call(words), &words), "{} {words:?}", export.name)
            });
        }
    }
}

#[test]
fn the_mirror_property_catches_a_plain_shift() {
    let shifted = |words: &[i64]| (vec![(words[0] * words[1]) >> 16], 0);
    let rounded_up_at_ties = |words: &[i64]| (vec![(words[0] * words[1] + (1 << 15)) >> 16], 0);
    let tie = [3, 1 << 15];
    assert!(!mirrors(shifted, &tie));
    assert!(!mirrors(rounded_up_at_ties, &tie));
    assert!(mirrors(|words| EXPORTS["fixed64_mul"].call(words), &tie));
}

#[test]
fn clamp_length_never_exceeds_its_limit() {
    for name in
        ["vec3_fixed32_clamp_length", "vec3_fixed64_clamp_length", "vec3_fixed_fine_clamp_length"]
    {
        for_arguments(&EXPORTS[name], |words| {
            let square: u128 = EXPORTS[name]
                .call(&words)
                .0
                .iter()
                .map(|c| u128::from(c.unsigned_abs()).pow(2))
                .sum();
            assert!(square <= (words[3].max(0) as u128).pow(2), "{words:?}");
        });
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_second_of_shares_adds_up_to_the_rate(rate: i64, hz in 1u32..600, first in 0u64..1 << 62) {
        let steps = || (first..first + u64::from(hz)).map(|tick| Step::new(hz, tick));
        let (narrow, wide) = (Fixed32::from_bits(rate as i32), Fixed64::from_bits(rate));
        prop_assert_eq!(steps().fold(Fixed32::ZERO, |sum, dt| sum + narrow * dt), narrow);
        prop_assert_eq!(steps().fold(Fixed64::ZERO, |sum, dt| sum + dt * wide), wide);
        prop_assert_eq!(steps().fold(Fixed32::ZERO, |timer, dt| timer + dt), Fixed32::ONE);
        prop_assert_eq!(steps().fold(0u32, |sum, dt| sum.wrapping_add((Spin::from_bits(rate) * dt).angle().to_bits())), rate as u32);
    }

    #[test]
    fn comparisons_with_integers_are_exact(raw: i32, n: i64, shift in 0u32..64) {
        let n = n >> shift;
        prop_assert_eq!(Fixed32::from_bits(raw).partial_cmp(&n), Some(i128::from(raw).cmp(&(i128::from(n) * 10_000))));
    }
}
