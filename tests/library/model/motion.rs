//! Moves, springs and easing, from their formulas in doubles and fractions.

use super::*;

const ONE: f64 = FIXED32.scale as f64;
/// Raw angle in a unit of degrees.
const DEGREE: f64 = TURN / 360.0 / ONE;

pub fn covers(name: &str) -> bool {
    ["move_toward", "smooth_", "inverse_lerp", "between_keys"]
        .iter()
        .any(|part| name.contains(part))
}

/// A step on the way is out of range, so these results may be anything.
fn saturates(e: &mut Expected, results: usize) {
    (0..results).for_each(|_| e.results.push(Want::Near { value: 0.0, tolerance: TURN }));
    e.maybe_counted += 12;
}

fn stays(e: &mut Expected, values: &[i64]) {
    values.iter().for_each(|&value| e.exactly(value));
    e.counted += 1;
}

fn move_toward(e: &mut Expected, axes: usize, args: &[i64]) {
    let (from, to, speed) = (&args[..axes], &args[axes..2 * axes], args[2 * axes]);
    let (hz, tick) = if let [hz, tick] = args[2 * axes + 1..] { (hz, tick) } else { (1, 0) };
    if hz == 0 {
        return stays(e, from);
    }
    let mut gap: Vec<_> = (0..axes).map(|i| to[i] - from[i]).collect();
    for part in gap.iter_mut().filter(|part| axes > 1 && i32::try_from(**part).is_err()) {
        (*part, e.counted) = (FIXED32.max().min(*part).max(FIXED32.min()), e.counted + 1);
    }
    if speed < 0 {
        return stays(e, from);
    }
    let (reach, square) = (share(speed, hz, tick), gap.iter().map(|&c| big(c) * c).sum::<BigInt>());
    if square <= &reach * &reach {
        return to.iter().for_each(|&c| e.exactly(c));
    } else if axes == 1 {
        return e.fit(FIXED32, reach * gap[0].signum() + from[0]);
    }
    // Up to a unit a tick is added to each rate, to round it.
    e.maybe_counted += u64::from(speed + hz.min(1 << 20) > FIXED32.max());
    let (step, length) = (speed as f64 / hz as f64, approximate(&square).sqrt());
    let tolerance =
        step / 1_048_576.0 + if hz == 1 { 0.5 } else { 2.5 + speed as f64 / 1_048_576.0 };
    (0..axes)
        .for_each(|i| e.near(FIXED32, from[i] as f64 + gap[i] as f64 / length * step, tolerance));
}

/// The gap and the velocity after the exact step, unless something is near the end of the range.
fn spring(gap: f64, velocity: f64, smooth_time: i64, hz: f64) -> Option<[Near; 2]> {
    let hz = hz.min(1_048_576.0);
    let lag = ((smooth_time / 2) as f64 / ONE).clamp(1e-4, 2000.0);
    let u = if smooth_time < 2 { 100.0 } else { (1.0 / hz / lag).min(100.0) };
    let (pull, part) = (velocity + gap / lag, u.min(1.0));
    let speeds = velocity.abs() + gap.abs() / lag;
    let rate = if hz > 10_000.0 { speeds / lag } else { 0.0 };
    // The step is known to 2^-20 s, and so are the factors to about that.
    let error = part * (0.015 + hz / 1e6).min(1.0) + 4e-6;
    let left = Near {
        value: (gap + pull * u * lag) * (-u).exp(),
        tolerance: error * (gap.abs() * part + velocity.abs() * lag) + gap.abs() * 4e-6 + 5.0,
    };
    let slowed = Near {
        value: (velocity - pull * u) * (-u).exp(),
        tolerance: error * speeds + 5.0 + 6.0 / lag,
    };
    (gap.abs().max(speeds).max(rate) < 1e9).then_some([left, slowed])
}

fn smooth_damp(e: &mut Expected, axes: usize, args: &[i64]) {
    let (time, hz) = (args[3 * axes], args[3 * axes + 1]);
    if hz == 0 {
        return stays(e, &args[..2 * axes]);
    }
    let step = |i: usize| {
        let (target, velocity) = (args[2 * axes + i] as f64, args[axes + i] as f64);
        let [left, slowed] = spring(args[i] as f64 - target, velocity, time, hz as f64)?;
        let value = left.value + target;
        (value.abs() + left.tolerance < 2e9).then_some([Near { value, ..left }, slowed])
    };
    match (0..axes).map(step).collect::<Option<Vec<_>>>() {
        Some(steps) => (0..2).for_each(|j| steps.iter().for_each(|step| e.all_near(&step[j..=j]))),
        None => (0..axes).for_each(|_| saturates(e, 2)),
    }
}

fn damp_angle(e: &mut Expected, args: &[i64]) {
    if args[4] == 0 {
        return stays(e, &args[..2]);
    }
    // From half a turn away it turns up.
    let gap = -angles::signed(args[2] - args[0]) as f64 / DEGREE;
    let Some([left, slowed]) = spring(gap, args[1] as f64, args[3], args[4] as f64) else {
        return saturates(e, 2);
    };
    e.results.push(Want::NearAngle {
        value: args[2] as f64 + left.value * DEGREE,
        tolerance: left.tolerance * DEGREE,
    });
    e.all_near(&[slowed]);
}

fn inverse_lerp(e: &mut Expected, [a, b, x]: [i64; 3]) {
    let (t, is_far) = ((x - a) as f64 / (b - a) as f64, (b - a).abs() > 1_000_000_003);
    if a == b {
        e.stand_in(0);
    } else if !is_far && i32::try_from(x - a).is_err() {
        saturates(e, 1);
    } else {
        e.near(FIXED32, t * ONE, if x == a || x == b { 0.0 } else { 1.001 });
    }
}

fn smooth_step(e: &mut Expected, [a, b, x]: [i64; 3]) {
    let t =
        if a == b { f64::from(x >= a) } else { ((x - a) as f64 / (b - a) as f64).clamp(0.0, 1.0) };
    e.near(FIXED32, t * t * (3.0 - 2.0 * t) * ONE, if t % 1.0 == 0.0 { 0.0 } else { 2.1 });
}

fn between_keys(e: &mut Expected, name: &str, [start, a, end, b, time]: [i64; 5]) {
    if time >= end || time <= start {
        return e.exactly(if time >= end { b } else { a });
    }
    let is_angle = name.starts_with("angle");
    let gap = if is_angle { angles::signed(b - a) } else { b - a };
    let t = (time - start) as f64 / (end - start) as f64;
    let (way, tolerance) = match name.contains("ease") {
        true => (gap as f64 * t * t * (3.0 - 2.0 * t), 0.51),
        false => (approximate(&nearest(big(gap) * (time - start), end - start)), 0.0),
    };
    let value = a as f64 + way;
    e.results.push(if is_angle {
        Want::NearAngle { value, tolerance }
    } else {
        Want::Near { value, tolerance }
    });
}

pub fn expect(e: &mut Expected, name: &str, args: &[i64]) {
    let axes = name.strip_prefix("vec").map_or(1, |rest| rest[..1].parse().unwrap());
    match name {
        "angle_smooth_damp" => damp_angle(e, args),
        "fixed32_inverse_lerp" => inverse_lerp(e, args.try_into().unwrap()),
        "fixed32_smooth_step" => smooth_step(e, args.try_into().unwrap()),
        _ if name.ends_with("keys") => between_keys(e, name, args.try_into().unwrap()),
        _ if name.ends_with("damp") => smooth_damp(e, axes, args),
        _ => move_toward(e, axes, args),
    }
}
