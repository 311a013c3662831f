//! The functions of a per-tick quantity: what the same function gives for `rate / hz`, in doubles.

use super::*;
use std::array::from_fn;

const ONE: f64 = FIXED_UNIT.scale as f64;

pub fn covers(name: &str) -> bool {
    let endings = ["_rate", "length_step", "toward_step", "rotate_step", "turn_step", "lerp_step"];
    endings.iter().any(|ending| name.ends_with(ending))
}

pub fn expect(e: &mut Expected, name: &str, args: &[i64]) {
    if let Some((ty, operation)) = Type::split(name) {
        return rate(e, ty, operation, args);
    }
    let [inputs @ .., rate, hz, tick] = args else { unreachable!() };
    let (family, operation) = name.split_once('_').unwrap();
    match (family, Type::split(operation)) {
        ("angle", _) if *rate < 0 || *hz == 0 => e.stand_in(inputs[0]),
        ("angle", _) => {
            let (limit, way) = (share(*rate, *hz, *tick), angles::signed(inputs[1] - inputs[0]));
            e.angle(big(way).clamp(-&limit, limit) + inputs[0]);
        }
        (_, Some((ty, "clamp_length_step"))) => clamp_length(e, ty, inputs, *rate, *hz, *tick),
        ("vec2", Some((ty, _))) => rotate(e, ty, inputs, &[0, 0, 1], *rate, *hz),
        ("vec3", Some((ty, _))) => rotate(e, ty, &inputs[..3], &inputs[3..], *rate, *hz),
        _ if operation == "turn_step" => turn(e, &inputs[..4], &inputs[4..], *rate, *hz),
        _ => blend(e, operation == "slerp_step", &inputs[..4], &inputs[4..], *rate, *hz),
    }
}

fn rate(e: &mut Expected, ty: Type, operation: &str, args: &[i64]) {
    let [inputs @ .., exponent, hz] = args else { unreachable!() };
    let (whole, one) = (i128::from(*hz) * i128::from(ty.scale), ty.scale);
    let log = match inputs {
        _ if *hz == 0 => return e.stand_in(0),
        _ if *exponent == 0 => return e.exactly(0),
        [base] if *base <= 0 => {
            e.fit(ty, if *exponent < 0 { big(1) << 64 } else { big(-whole) });
            return e.counted = e.counted.max((*base < 0).into());
        }
        [base] => ((base - one) as f64 / one as f64).ln_1p(),
        _ => 1.0,
    };
    assert!(operation == "exp_rate" || !inputs.is_empty());
    let value = (log * *exponent as f64 / whole as f64).exp_m1() * whole as f64;
    let of_the_power = if ty == FIXED_FINE { 0.0 } else { whole as f64 / 2f64.powi(46) };
    e.near(ty, value, reference::tolerance(value) + of_the_power);
}

fn clamp_length(e: &mut Expected, ty: Type, v: &[i64], speed: i64, hz: i64, tick: i64) {
    if speed < 0 {
        return stays(e, &vec![0; v.len()]);
    }
    let step = |rate: i64| if hz == 0 { big(rate.signum()) << 64 } else { share(rate, hz, tick) };
    let reach = step(speed).min(ty.max().into());
    e.counted += u64::from(hz == 0);
    if v.iter().map(|&c| big(c) * c).sum::<BigInt>() <= &reach * &reach {
        return v.iter().for_each(|&c| e.exactly(c));
    }
    // Defined over the library's own direction and product, which are checked on their own.
    let (name, product) = match ty {
        FIXED64 => ("fixed64", "mul"),
        FIXED_FINE => ("fixed_fine", "mul"),
        _ => ("fixed32", "mul_unit"),
    };
    let call = |name: String, inputs: &[i64]| crate::exports::EXPORTS[&*name].verified(inputs).0;
    for &part in &call(format!("vec{}_{name}_normalize", v.len()), v)[1..] {
        let rate = call(format!("{name}_{product}"), &[speed, part])[0];
        e.fit(ty, step(rate));
        e.counted += u64::from(hz == 0 && rate == 0);
    }
}

fn stays(e: &mut Expected, values: &[i64]) {
    values.iter().for_each(|&value| e.exactly(value));
    e.counted = 1;
}

fn floats<const N: usize>(words: &[i64]) -> [f64; N] {
    from_fn(|i| words.get(i).map_or(0.0, |&word| word as f64))
}

fn length(v: &[f64]) -> f64 {
    v.iter().map(|c| c * c).sum::<f64>().sqrt()
}

fn cross(a: &[f64], b: &[f64]) -> [f64; 3] {
    from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

/// The axis times the sine of half a tick's angle, and the cosine of that.
fn one_tick(axis: &[i64], spin: i64, hz: i64) -> ([f64; 3], f64) {
    let turns = (i128::from(spin) % (i128::from(hz) << 33)) as f64 / hz as f64 / TURN;
    let (axis, (sin, cos)) = (floats::<3>(axis), (turns * std::f64::consts::PI).sin_cos());
    (axis.map(|c| c / length(&axis) * sin), cos)
}

/// `from` plus a share of `change` a tick. A share is within a unit and 2^-31 of its rate.
fn changed(e: &mut Expected, ty: Type, from: f64, change: f64, hz: i64, tolerance: f64) {
    let (rate, limit) = (change * hz as f64, i64::MAX as f64);
    e.maybe_counted += u64::from(rate.abs() + tolerance * hz as f64 > limit);
    let rate = rate.clamp(-limit, limit);
    e.near(ty, from + rate / hz as f64, 1.51 + rate.abs() / 2f64.powi(31) + tolerance);
}

fn rotate(e: &mut Expected, ty: Type, v: &[i64], axis: &[i64], spin: i64, hz: i64) {
    if hz == 0 || axis == [0; 3] {
        return stays(e, v);
    }
    let ((u, w), from) = (one_tick(axis, spin, hz), floats::<3>(v));
    let (across, tolerance) = (cross(&u, &from), length(&from) / 2f64.powi(36));
    for i in 0..v.len() {
        changed(e, ty, from[i], 2.0 * (w * across[i] + cross(&u, &across)[i]), hz, tolerance);
    }
}

/// A result whose length is from 2 to 1,024 units off is normalized.
fn quaternion(e: &mut Expected, from: [f64; 4], change: [f64; 4], hz: i64, tolerance: f64) {
    let drift = (length(&from_fn::<_, 4, _>(|i| from[i] + change[i])) - ONE).abs();
    // That spreads the error of each share over the other components.
    let shares = 3.0 + length(&change) * hz as f64 / 2f64.powi(31);
    let tolerance = tolerance + if drift < 1024.0 + shares { drift + shares } else { 0.0 };
    (0..4).for_each(|i| changed(e, FIXED_UNIT, from[i], change[i], hz, tolerance));
}

pub fn turn(e: &mut Expected, q: &[i64], axis: &[i64], spin: i64, hz: i64) {
    if hz == 0 || axis == [0; 3] {
        return stays(e, q);
    }
    let ((u, w), q) = (one_tick(axis, spin, hz), floats::<4>(q));
    let change = from_fn(|i| match i {
        3 => (w - 1.0) * q[3] - u[0] * q[0] - u[1] * q[1] - u[2] * q[2],
        _ => (w - 1.0) * q[i] + q[3] * u[i] + cross(&u, &q)[i],
    });
    quaternion(e, q, change, hz, 0.02);
}

fn blend(e: &mut Expected, spherical: bool, a: &[i64], b: &[i64], rate: i64, hz: i64) {
    if hz == 0 {
        return stays(e, a);
    }
    let side = if a.iter().zip(b).map(|(&a, &b)| big(a) * b).sum::<BigInt>() < big(0) {
        -1.0
    } else {
        1.0
    };
    let (a, b, t) =
        (floats::<4>(a), floats::<4>(b).map(|c| c * side), rate as f64 / 1e4 / hz as f64);
    let mix = |own: f64, other: f64| from_fn::<_, 4, _>(|i| a[i] * own + b[i] * other);
    let arc = 2.0 * length(&mix(1.0, -1.0)).atan2(length(&mix(1.0, 1.0)));
    let curved = spherical && arc > 0.0;
    let weight = |part: f64| if curved { (part * arc).sin() } else { part };
    let sum = mix(weight(1.0 - t), weight(t));
    if length(&a) == 0.0 || length(&sum) == 0.0 {
        return stays(e, &[0, 0, 0, FIXED_UNIT.scale]);
    }
    // The library's arc is within 2^-23 turn, and its weights within 2^-40.
    let arc_error = if curved { 7.5e-7 * (1.0 + 2.0 * t.abs()) } else { 0.0 };
    let sideways = length(&mix(1.0, -1.0)) / length(&sum);
    let tolerance = ONE * (arc_error * (1.0 + sideways) + 1e-12 * sideways);
    let change = from_fn(|i| (sum[i] / length(&sum) - a[i] / length(&a)) * ONE);
    quaternion(e, a, change, hz, tolerance);
}
