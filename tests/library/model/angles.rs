use super::floats::fraction;
use super::reference::{self, TAU};
use super::*;

/// 2^-24 turn.
pub const INVERSE_TOLERANCE: f64 = 256.0;

pub fn sin_cos(e: &mut Expected, result: Type, operation: &str, phase: u128) {
    let (sin, cos) = reference::sin_cos(phase);
    let values = match operation {
        "sin" => vec![sin],
        "cos" => vec![cos],
        _ => vec![cos, sin],
    };
    for value in values {
        e.near(result, value * result.scale as f64, if result == FIXED_UNIT { 0.75 } else { 0.55 });
    }
}

/// Times the `Fixed64` that is nearest to the `Fixed32` `k`.
fn times(raw: i64, k: i64) -> BigInt {
    nearest(nearest(big(k) << 16, FIXED32.scale) * raw, FIXED64.scale)
}

/// Above minus half a turn and up to half a turn.
pub fn signed(raw: i64) -> i64 {
    let raw = raw.rem_euclid(1 << 32);
    if raw > 1 << 31 { raw - (1 << 32) } else { raw }
}

pub fn expect(e: &mut Expected, name: &str, args: &[i64]) {
    let (a, float) = (args[0], f64::from_bits(args[0] as u64));
    let ty = || Type::named(name);
    let unit = (a as f64 / FIXED_UNIT.scale as f64).clamp(-1.0, 1.0);
    match name
        .trim_end_matches("_fixed32")
        .trim_end_matches("_fixed64")
        .trim_end_matches("_fixed_fine")
    {
        "angle_from_degrees" => e.angle(nearest(big(a) << 32, 360)),
        "angle_from_turn_ratio" if args[1] == 0 => e.stand_in(0),
        "angle_from_turn_ratio" => e.angle(nearest(big(a) << 32, args[1])),
        "angle_from_radians" => e.angle(nearest(big(a) << (32 + 256), &*TAU * ty().scale)),
        "angle_to_radians" => {
            e.fit(ty(), nearest(&*TAU * signed(a) * ty().scale, big(1) << (32 + 256)))
        }
        "angle_to_degrees" => e.quotient(ty(), big(a) * 360 * ty().scale, 1i64 << 32, true),
        "angle_to_signed_degrees" => {
            e.quotient(ty(), big(signed(a)) * 360 * ty().scale, 1i64 << 32, true)
        }
        "angle_scaled" => e.angle(times(signed(a), args[1])),
        "angle_lerp" => e.angle(times(signed(args[1] - a), args[2]) + a),
        "angle_clamp" => {
            let up = |from: i64, to: i64| (to - from).rem_euclid(1 << 32);
            let (low, high) = (args[1], args[2]);
            let nearer = if signed(high - a).abs() < signed(low - a).abs() { high } else { low };
            e.exactly(if up(low, a) + up(a, high) == up(low, high) { a } else { nearer });
        }
        "spin_add" => e.fit(FIXED64, big(a) + args[1]),
        "spin_sub" => e.fit(FIXED64, big(a) - args[1]),
        "spin_mul_int" => e.fit(FIXED64, big(a) * args[1]),
        "spin_mul" => e.fit(FIXED64, times(a, args[1])),
        "angle_atan2" => {
            let on_axis_or_diagonal =
                a == 0 || args[1] == 0 || a.unsigned_abs() == args[1].unsigned_abs();
            e.near_angle(
                (a as f64).atan2(args[1] as f64),
                if on_axis_or_diagonal { 0.01 } else { INVERSE_TOLERANCE },
            );
        }
        "angle_asin" => e.near_angle(unit.asin(), INVERSE_TOLERANCE),
        "angle_acos" => e.near_angle(unit.acos(), INVERSE_TOLERANCE),
        "angle_shortest_to" => e.exactly(signed(args[1] - a)),
        "angle_turn_toward" => e.angle(big(a + signed(args[1] - a).clamp(-args[2], args[2]))),
        "angle_sin" | "angle_cos" | "angle_sin_cos" => {
            let fine = name.strip_suffix("_fixed_fine");
            let result = if fine.is_some() { FIXED_FINE } else { FIXED64 };
            sin_cos(e, result, &fine.unwrap_or(name)[6..], (a as u128) << 96)
        }
        "angle_sin_unit" | "angle_cos_unit" | "angle_sin_cos_unit" => {
            sin_cos(e, FIXED_UNIT, &name[6..name.len() - 5], (a as u128) << 96)
        }
        "angle_from_degrees_double" if !float.is_finite() => e.stand_in(0),
        "angle_from_degrees_double" => {
            let (numerator, denominator) = fraction(float);
            e.angle(nearest(numerator << 32, denominator * 360));
        }
        "angle_from_radians_double" if !(-TURN / 2.0..TURN / 2.0).contains(&float) => e.stand_in(0),
        "angle_from_radians_double" => e.near_angle(float.sin().atan2(float.cos()), 1.0),
        "angle_to_degrees_double" => {
            e.exactly(nearest_float::<f64>(big(a) * 360, 1 << 32).to_bits() as i64)
        }
        "angle_to_radians_double" => {
            e.exactly((signed(a) as f64 / TURN * std::f64::consts::TAU).to_bits() as i64)
        }
        "spin_from_degrees" => e.quotient(FIXED64, big(a) << 32, 360 * ty().scale, true),
        "spin_from_radians" => e.quotient(FIXED64, big(a) << (32 + 256), &*TAU * ty().scale, true),
        "spin_step" if args[1] == 0 => e.stand_in(0),
        "spin_step" => e.angle(share(a, args[1], args[2])),
        _ => panic!("no model for {name}"),
    }
}
