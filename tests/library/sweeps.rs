//! The worst error of each function over its domain. By default a sample; the ignored test takes
//! every 32-bit input:
//!
//! `cargo test --release --test library every_input -- --ignored --nocapture`

use crate::exports::{EXPORTS, Kind};
use crate::inputs::Entropy;
use crate::model::{FIXED_FINE, FIXED32, FIXED64, TURN, Type, reference};
use crate::on_each_backend;
use std::collections::BTreeMap;
use std::f64::consts::TAU;
use tnx_fixed::{Angle, Error, Fixed32, Fixed64, FixedUnit, field, float_field};

/// For each function, its worst error and the bound on that.
#[derive(Default)]
struct Worst(BTreeMap<String, (f64, f64)>);

impl Worst {
    fn note(&mut self, function: &str, bound: f64, errors: impl Iterator<Item = f64>) {
        let worst = &mut self.0.entry(function.into()).or_insert((0.0, bound)).0;
        *worst = errors
            .fold(*worst, |worst, error| if error <= worst { worst } else { error.min(f64::MAX) });
    }

    fn report(self) {
        for (function, (worst, bound)) in &self.0 {
            println!("{function:28} {worst:.4} of at most {bound}");
        }
        assert!(self.0.values().all(|(worst, bound)| worst <= bound));
    }
}

/// The error as a share of one unit or 2^-28 of the true value.
fn share_of_bound(ty: Type, result: i64, exact: f64) -> f64 {
    let exact = exact.clamp(ty.min() as f64, ty.max() as f64);
    (result as f64 - exact).abs() / reference::tolerance(exact)
}

/// The scalar results, after checking that the kernel gives the same on every backend.
fn everywhere<I: Copy, O: Copy + Default + PartialEq>(
    inputs: &[I],
    scalar: impl Fn(I) -> O,
    kernel: impl Fn(&mut [O], &[I]) -> Result<(), Error>,
) -> Vec<O> {
    let results: Vec<O> = inputs.iter().map(|&input| scalar(input)).collect();
    on_each_backend(|backend| {
        let mut out = vec![O::default(); inputs.len()];
        kernel(&mut out, inputs).unwrap();
        assert!(out == results, "{backend:?} differs from the scalar call");
    });
    results
}

fn sweep_kernels(worst: &mut Worst, x: &[Fixed32], phases: &[u128]) {
    let raws = || x.iter().map(|x| i64::from(x.to_bits()));
    let is_floor_root = |root: Fixed32, numerator: i64, denominator: i64| {
        let [low, high] =
            [0, 1].map(|step| (i128::from(root.to_bits()) + step).pow(2) * i128::from(denominator));
        (low..high).contains(&numerator.into())
    };
    let roots = everywhere(x, Fixed32::sqrt, |out, x| field::sqrt(out, x, None));
    worst.note(
        "fixed32 sqrt: wrong",
        0.0,
        raws().zip(roots).map(|(a, root)| (!is_floor_root(root, a.max(0) * 10_000, 1)).into()),
    );
    let roots = everywhere(x, Fixed32::rsqrt, |out, x| field::rsqrt(out, x, None));
    worst.note(
        "fixed32 rsqrt: wrong",
        0.0,
        raws()
            .zip(roots)
            .map(|(a, root)| (a > 0 && !is_floor_root(root, 1_000_000_000_000, a)).into()),
    );

    let error = |result: FixedUnit, exact: f64| {
        if result.abs() > 1 { f64::MAX } else { (result.to_f64() - exact).abs() * 1_048_576.0 }
    };
    let sin = everywhere(x, Fixed32::sin, |out, x| field::sin(out, x, None));
    let cos = everywhere(x, Fixed32::cos, |out, x| field::cos(out, x, None));
    let exact: Vec<_> = phases.iter().map(|&phase| reference::sin_cos(phase)).collect();
    worst.note(
        "fixed32 sin: units",
        0.75,
        sin.iter().zip(&exact).map(|(&sin, exact)| error(sin, exact.0)),
    );
    worst.note(
        "fixed32 cos: units",
        0.75,
        cos.iter().zip(&exact).map(|(&cos, exact)| error(cos, exact.1)),
    );
    let mirrors = |i: usize| x[i] == Fixed32::MIN || (-x[i]).sin_cos() == (-sin[i], cos[i]);
    worst.note("fixed32 sin, cos: asymmetric", 0.0, (0..x.len()).map(|i| (!mirrors(i)).into()));

    let angles: Vec<_> = raws().map(|raw| Angle::from_bits(raw as u32)).collect();
    let sin = everywhere(&angles, Angle::sin, |out, angles| field::angle_sin(out, angles, None));
    let cos = everywhere(&angles, Angle::cos, |out, angles| field::angle_cos(out, angles, None));
    let exact: Vec<_> = raws().map(|raw| reference::sin_cos((raw as u128) << 96)).collect();
    worst.note(
        "angle sin, cos: FixedUnit",
        0.75,
        (0..x.len()).map(|i| error(sin[i], exact[i].0).max(error(cos[i], exact[i].1))),
    );
    let wide_error = |(sin, cos): (Fixed64, Fixed64), exact: (f64, f64)| {
        (sin.to_f64() - exact.0).abs().max((cos.to_f64() - exact.1).abs()) * 65_536.0
    };
    worst.note(
        "angle sin, cos: Fixed64",
        0.55,
        (0..x.len()).map(|i| wide_error(angles[i].sin_cos(), exact[i])),
    );

    everywhere(x, Fixed32::exp, |out, x| field::exp(out, x, None));
    everywhere(x, Fixed32::log, |out, x| field::log(out, x, None));
    let floats = everywhere(x, Fixed32::to_f32, |out, x| float_field::to_f32(out, x, None));
    // A float's product with 10000 is exact in a double, and so are these distances.
    let miss = |raw: i64, float: f32| (f64::from(float) * 1e4 - raw as f64).abs();
    let is_nearest = |raw, float: f32| {
        miss(raw, float) <= miss(raw, float.next_up()).min(miss(raw, float.next_down()))
    };
    worst.note(
        "fixed32 to_float: wrong",
        0.0,
        raws().zip(floats).map(|(raw, float)| (!is_nearest(raw, float)).into()),
    );
    let floats: Vec<_> = raws().map(|bits| f32::from_bits(bits as u32)).collect();
    let converted = everywhere(&floats, Fixed32::from_f32, |out, floats| {
        float_field::from_f32(out, floats, None)
    });
    let is_right = |(float, fixed): (&f32, Fixed32)| {
        (f64::from(*float) * 1e4).round() as i32 == fixed.to_bits()
    };
    worst.note(
        "fixed32 from_float: wrong",
        0.0,
        floats.iter().zip(converted).map(|pair| (!is_right(pair)).into()),
    );
}

fn sweep_functions(worst: &mut Worst, x: &[Fixed32], phases: &[u128]) {
    macro_rules! sweep {
        ($($function:ident)*) => {$(
            worst.note(concat!("fixed32 ", stringify!($function), ": of bound"), 1.0, x.iter().zip(phases).map(|(x, &phase)| {
                let exact = reference::unary(stringify!($function), FIXED32, x.to_bits().into(), || phase).unwrap();
                share_of_bound(FIXED32, x.$function().to_bits().into(), exact)
            }));
        )*};
    }
    sweep!(tan asin acos atan exp exp2 log log2);
}

fn sweep_32_bit_inputs(stride: usize) {
    // The phase of one unit, to 2^-128 turn, stays good to 2^-97 over the whole range.
    let per_unit = reference::phase(1, FIXED32.scale);
    let mut worst = Worst::default();
    let mut raws =
        (i32::MIN..=i32::MAX).step_by(stride).chain(-130_000..130_000).chain([i32::MAX]).peekable();
    while raws.peek().is_some() {
        let x: Vec<_> = raws.by_ref().take(1 << 14).map(Fixed32::from_bits).collect();
        let phases: Vec<_> = x.iter().map(|x| per_unit.wrapping_mul(x.to_bits() as u128)).collect();
        sweep_kernels(&mut worst, &x, &phases);
        sweep_functions(&mut worst, &x, &phases);
    }
    worst.report();
}

/// Inputs too wide to exhaust are drawn from every magnitude, and from next to the tangent's poles.
fn sweep_wider_inputs(samples: usize) {
    let (entropy, mut worst) = (&mut Entropy(8), Worst::default());
    for _ in 0..samples {
        for (name, ty) in [("fixed64", FIXED64), ("fixed_fine", FIXED_FINE)] {
            let bits = ty.scale.ilog2();
            let odd = entropy.signed(60 - bits) >> (entropy.next() % u64::from(60 - bits)) | 1;
            let near_pole = (&*reference::TAU * odd * ty.scale) >> 258;
            for raw in [
                entropy.word(&Kind::I64),
                entropy.signed(bits + 1),
                entropy.signed(bits + 7),
                i64::try_from(near_pole).unwrap(),
            ] {
                for function in ["tan", "asin", "acos", "atan", "exp", "exp2", "log", "log2"] {
                    let exact =
                        reference::unary(function, ty, raw, || reference::phase(raw, ty.scale))
                            .unwrap();
                    let result = EXPORTS[&*format!("{name}_{function}")].call(&[raw]).0[0];
                    worst.note(
                        &format!("{name} {function}: of bound"),
                        1.0,
                        [share_of_bound(ty, result, exact)].into_iter(),
                    );
                }
            }
        }
        for (name, ty, kind) in [
            ("fixed32", FIXED32, Kind::I32),
            ("fixed64", FIXED64, Kind::I64),
            ("fixed_fine", FIXED_FINE, Kind::I64),
        ] {
            let (a, b, one) = (entropy.word(&kind), entropy.word(&kind), ty.scale as f64);
            let call = |function: String, words: [i64; 2]| EXPORTS[&*function].call(&words).0[0];
            let radians = (a as f64).atan2(b as f64);
            let error = share_of_bound(ty, call(format!("{name}_atan2"), [a, b]), radians * one);
            worst.note(&format!("{name} atan2: of bound"), 1.0, [error].into_iter());
            let miss = (call(format!("angle_atan2_{name}"), [a, b]) as f64 / TURN - radians / TAU
                + 0.5)
                .rem_euclid(1.0)
                - 0.5;
            worst.note("angle atan2: 2^-24 turn", 1.0, [miss.abs() * 16_777_216.0].into_iter());
            // An exponent that puts the result anywhere in the range, also for bases next to 1.
            let base = if b % 2 == 0 {
                a.saturating_abs().clamp(2, ty.max())
            } else {
                ty.scale
                    + 1
                    + (a.rem_euclid(9) << (b.unsigned_abs() / 2 % u64::from(ty.scale.ilog2() - 8)))
            };
            let log = ((base - ty.scale) as f64 / one).ln_1p();
            let exponent = ((entropy.signed(20) as f64 / 16_000.0 / log * one) as i64)
                .clamp(ty.min(), ty.max());
            let error = share_of_bound(
                ty,
                call(format!("{name}_pow"), [base, exponent]),
                (log * exponent as f64 / one).exp() * one,
            );
            worst.note(&format!("{name} pow: of bound"), 1.0, [error].into_iter());
        }
    }
    for sine in
        (-(1 << 20)..=1 << 20).step_by((1_000_000 / samples).max(1)).map(FixedUnit::from_bits)
    {
        let miss = |angle: Angle, radians: f64| {
            (angle.to_radians_f64() - radians).abs() / TAU * 16_777_216.0
        };
        let misses = [
            miss(Angle::asin(sine), sine.to_f64().asin()),
            miss(Angle::acos(sine), sine.to_f64().acos()),
        ];
        worst.note("angle asin, acos: 2^-24 turn", 1.0, misses.into_iter());
    }
    worst.report();
}

#[test]
fn a_sample_of_inputs_keeps_the_bounds() {
    sweep_32_bit_inputs(10_007);
    sweep_wider_inputs(3000);
}

#[test]
#[ignore = "takes about twenty minutes"]
fn every_input_keeps_the_bounds() {
    sweep_wider_inputs(2_000_000);
    sweep_32_bit_inputs(1);
}
