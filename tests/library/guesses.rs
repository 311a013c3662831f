//! The kernels that round an estimate give the bits and the count of their scalar functions, above
//! all next to a half. By default a sample; the ignored test takes every input of the tangent, `exp2`
//! and `log2`, and a thousand times as many of the others:
//!
//! `cargo test --release --test library every_input_agrees -- --ignored`

use crate::exports::Kind;
use crate::inputs::Entropy;
use crate::{counting, on_each_backend};
use std::f64::consts::FRAC_PI_2;
use tnx_fixed::field::program::{Instruction, Opcode, Program};
use tnx_fixed::field::{Source, Target};
use tnx_fixed::{Fixed32, Step};

const ONE: i32 = 10_000;
const RATES: [u32; 8] = [60, 512, 1, 30, 1000, 214_748, 214_749, u32::MAX];

/// `scalar` is the opcode's function of two inputs, of which it may ignore the second.
fn check(
    opcode: Opcode,
    hz: u32,
    inputs: impl Iterator<Item = [i32; 2]>,
    scalar: impl Fn(Fixed32, Fixed32) -> Fixed32,
) {
    let code = [Instruction::new(opcode, [0, 1, 2])];
    let program = Program::new(&code, 1, 3, 0).unwrap();
    let mut inputs = inputs.map(|pair| pair.map(Fixed32::from_bits)).peekable();
    while inputs.peek().is_some() {
        let (a, b): (Vec<_>, Vec<_>) = inputs.by_ref().take(1 << 14).map(|[a, b]| (a, b)).unzip();
        let (expected, count) =
            counting(|| a.iter().zip(&b).map(|(&a, &b)| scalar(a, b)).collect::<Vec<_>>());
        on_each_backend(|backend| {
            let mut found = vec![Fixed32::default(); a.len()];
            let outputs = [Target::from(&mut found[..]).into()];
            let sources = [Source::from(&a[..]).into(), Source::from(&b[..]).into()];
            let (status, counted) =
                counting(|| program.run(&outputs, &sources, &[], Step::new(hz, 0), None));
            let wrong = (0..a.len()).find(|&i| found[i] != expected[i]).map(|i| (a[i], b[i]));
            assert_eq!(
                (status, wrong, counted),
                (Ok(()), None, count),
                "{opcode:?} at {hz} Hz on {backend:?}"
            );
        });
    }
}

fn check_unary(raws: impl Iterator<Item = i32> + Clone) {
    let inputs = raws.map(|raw| [raw, 0]);
    check(Opcode::Tan, 1, inputs.clone(), |a, _| a.tan());
    check(Opcode::Exp2, 1, inputs.clone(), |a, _| a.exp2());
    check(Opcode::Log2, 1, inputs, |a, _| a.log2());
}

/// Whether a raw result is so near a half that a slightly wrong estimate would round the other way.
fn is_near_half(raw: f64) -> bool {
    (raw.abs().fract() - 0.5).abs() < raw.abs() * 2f64.powi(-32)
}

fn ln(base: i32) -> f64 {
    (f64::from(base - ONE) / 1e4).ln_1p()
}

/// Powers at `hz` whose results lie anywhere in the range or just beyond it, also of bases next to
/// 1. After them come those of sixteen times as many that are near a half, and then any values.
fn powers(entropy: &mut Entropy, hz: u32, samples: usize) -> Vec<[i32; 2]> {
    let whole = 1e4 * f64::from(hz);
    let mut draw = || {
        let base = match entropy.next() % 3 {
            0 => ONE + entropy.signed(4) as i32,
            1 => 1 + (entropy.next() % 40_000) as i32,
            _ => (entropy.word(&Kind::I32) as i32).saturating_abs().max(1),
        };
        let natural = entropy.signed(24) as f64 / 700_000.0 + 10.5 - whole.ln();
        [base, (natural / ln(base) * whole) as i32]
    };
    let mut pairs: Vec<_> = (0..samples).map(|_| draw()).collect();
    let result =
        |[base, exponent]: [i32; 2]| (ln(base) * f64::from(exponent) / whole).exp() * whole;
    pairs.extend((0..16 * samples).map(|_| draw()).filter(|&pair| is_near_half(result(pair))));
    pairs.extend((0..samples).map(|_| [(); 2].map(|()| entropy.word(&Kind::I32) as i32)));
    pairs
}

fn check_powers(entropy: &mut Entropy, samples: usize) {
    check(Opcode::Pow, 1, powers(entropy, 1, 8 * samples).into_iter(), Fixed32::pow);
    for hz in RATES {
        let pairs = powers(entropy, hz, samples);
        check(Opcode::PowRate, hz, pairs.iter().copied(), |a, b| a.pow_rate(b, hz));
        let rate = |&[base, exponent]: &[i32; 2]| match base {
            1.. => [(ln(base) * f64::from(exponent)) as i32, 0],
            _ => [base, 0],
        };
        check(Opcode::ExpRate, hz, pairs.iter().map(rate), |a, _| a.exp_rate(hz));
    }
}

#[test]
fn unary_functions_agree_over_the_range_and_at_every_pole() {
    check_unary((i32::MIN..=i32::MAX).step_by(100_003).chain(-150_000..180_000).chain([i32::MAX]));
    let poles = (-136_713..=136_713).step_by(2).map(|odd| f64::from(odd) * FRAC_PI_2 * 1e4);
    check(Opcode::Tan, 1, poles.map(|pole| [pole.round() as i32, 0]), |a, _| a.tan());
}

#[test]
fn powers_and_rates_agree_next_to_halves() {
    check_powers(&mut Entropy(18), 4000);
}

/// Many of these are whole or exactly a half, as 0.5^5 is 312.5 units.
#[test]
fn exact_powers_agree_for_bases_of_either_sign_and_zero() {
    let bases = (-64..=64).map(|n| n * 625).chain((0..18).map(|bits| ONE << bits));
    let bases = bases.chain([i32::MIN, -i32::MAX, i32::MAX, 1, -1]);
    let pairs = bases.flat_map(|base| (-40..=40).map(move |halves| [base, halves * ONE / 2]));
    check(Opcode::Pow, 1, pairs.clone(), Fixed32::pow);
    for hz in [1, 2, 4] {
        check(Opcode::PowRate, hz, pairs.clone(), |a, b| a.pow_rate(b, hz));
    }
}

#[test]
#[ignore = "takes many minutes"]
fn every_input_agrees() {
    let entropy = &mut Entropy(19);
    (0..100).for_each(|_| check_powers(entropy, 40_000));
    check_unary(i32::MIN..=i32::MAX);
}
