//! True values of the functions that have an error bound.

use super::{BigInt, Type, big};
use std::sync::LazyLock;

/// 2π · 2^256, by Machin's formula.
pub static TAU: LazyLock<BigInt> = LazyLock::new(|| {
    let arctan_of_inverse = |n: i64| {
        let terms = (0..120).map(|k| {
            (big(1) << 272) / (big(n).pow(2 * k + 1) * (2 * k + 1))
                * if k % 2 == 0 { 1 } else { -1 }
        });
        terms.sum::<BigInt>()
    };
    (arctan_of_inverse(5) * 32 - arctan_of_inverse(239) * 8) >> 16
});

/// `raw / scale` radians as a fraction of a turn, scaled by 2^128.
pub fn phase(raw: i64, scale: i64) -> u128 {
    let turns: BigInt = (big(raw) << (128 + 256)) / (&*TAU * scale);
    (turns & big(u128::MAX)).try_into().unwrap()
}

/// Reducing to an eighth of a turn in integers keeps a double's relative precision everywhere.
pub fn sin_cos(phase: u128) -> (f64, f64) {
    let quadrant = phase.wrapping_add(1 << 125) >> 126;
    let offset = phase.wrapping_sub(quadrant << 126) as i128;
    // In halves, since a 128-bit conversion is a slow library call.
    let (high, low) =
        ((offset.unsigned_abs() >> 63) as i64, offset.unsigned_abs() as i64 & i64::MAX);
    let turns = (high as f64 + low as f64 / 2f64.powi(63)) / 2f64.powi(65);
    let (sin, cos) = (turns * std::f64::consts::TAU * offset.signum() as i8 as f64).sin_cos();
    [(sin, cos), (cos, -sin), (-sin, -cos), (-cos, sin)][quadrant as usize]
}

/// The true raw result of a function of one argument, or `None` if there is no such function. The
/// phase of `raw` comes from the caller, who may know a quick way to it.
pub fn unary(function: &str, ty: Type, raw: i64, phase: impl FnOnce() -> u128) -> Option<f64> {
    let x = raw as f64 / ty.scale as f64;
    let result = match function {
        "tan" => {
            let (sin, cos) = sin_cos(phase());
            sin / cos
        }
        "asin" => x.clamp(-1.0, 1.0).asin(),
        "acos" => x.clamp(-1.0, 1.0).acos(),
        "atan" => x.atan(),
        "exp" => x.exp(),
        "exp2" => x.exp2(),
        "log" => x.max(0.0).ln(),
        "log10" => x.max(0.0).log10(),
        "log2" => x.max(0.0).log2(),
        _ => return None,
    };
    Some(result * ty.scale as f64)
}

/// One unit, or 2^-28 of the result where that is more.
pub fn tolerance(raw_result: f64) -> f64 {
    (raw_result.abs() / f64::from(1 << 28)).max(1.0)
}
