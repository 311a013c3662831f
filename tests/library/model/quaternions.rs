use super::*;
use std::array::from_fn;
use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

type Quaternion = [f64; 4];
const ONE: f64 = 1_048_576.0;
const IDENTITY: Quaternion = [0.0, 0.0, 0.0, 1.0];

fn read(words: &[i64]) -> Quaternion {
    from_fn(|i| words[i] as f64 / ONE)
}

fn floats(words: &[i64]) -> Vec<f64> {
    words.iter().map(|&word| word as f64).collect()
}

fn length(v: &[f64]) -> f64 {
    v.iter().map(|c| c * c).sum::<f64>().sqrt()
}

pub fn product<T: Clone + Add<Output = T> + Sub<Output = T> + Mul<Output = T>>(
    a: [T; 4],
    b: [T; 4],
) -> [T; 4] {
    let p = |i: usize, j: usize| a[i].clone() * b[j].clone();
    let vector = |i, j, k| p(3, i) + p(i, 3) + p(j, k) - p(k, j);
    [vector(0, 1, 2), vector(1, 2, 0), vector(2, 0, 1), p(3, 3) - p(0, 0) - p(1, 1) - p(2, 2)]
}

/// Scaled to unit length. Zero has no direction, and gives the identity.
fn normalized(q: Quaternion) -> Quaternion {
    if q == [0.0; 4] { IDENTITY } else { q.map(|c| c / length(&q)) }
}

fn distance(a: Quaternion, b: Quaternion) -> f64 {
    length(&from_fn::<_, 4, _>(|i| a[i] - b[i]))
}

/// How many units the length is from 1.
fn drift(q: Quaternion) -> f64 {
    (length(&q) - 1.0).abs() * ONE
}

fn about(axis: &[f64], radians: f64) -> Quaternion {
    let (sin, cos) = (radians / 2.0).sin_cos();
    from_fn(|i| axis.get(i).map_or(cos, |c| c * sin / length(axis).max(1e-30)))
}

fn radians(angle: i64) -> f64 {
    angles::signed(angle) as f64 / TURN * TAU
}

fn near(e: &mut Expected, q: Quaternion, tolerance: f64) {
    q.iter().for_each(|c| e.near(FIXED_UNIT, c * ONE, tolerance));
}

/// The exact product, rounded once, and normalized if that is 2 to 1,024 units from unit length.
fn mul(e: &mut Expected, args: &[i64]) {
    let rounded = product(from_fn(|i| big(args[i])), from_fn(|i| big(args[4 + i])))
        .map(|c| nearest(c, FIXED_UNIT.scale));
    let square: BigInt = rounded.iter().map(|c| c * c).sum();
    // Each unit of length adds 2^21 to a square of 2^40.
    if (big(2)..big(1024)).contains(&(abs(&(square - (1i64 << 40))) >> 21)) {
        near(e, normalized(rounded.map(|c| approximate(&c))), 0.501);
    } else {
        rounded.into_iter().for_each(|c| e.fit(FIXED_UNIT, c));
    }
}

fn blend(e: &mut Expected, spherical: bool, args: &[i64]) {
    let dot: BigInt = (0..4).map(|i| big(args[i]) * args[4 + i]).sum();
    let to: [i64; 4] = from_fn(|i| if dot < BigInt::ZERO { -args[4 + i] } else { args[4 + i] });
    let (a, b, t) = (read(args), read(&to), args[8] as f64 / ONE);
    if !spherical || a == b {
        let weight = |i: usize| big(args[i]) * (FIXED_UNIT.scale - args[8]) + big(to[i]) * args[8];
        let sum = from_fn(|i| approximate(&weight(i)));
        e.counted += u64::from(sum == [0.0; 4]);
        return near(e, normalized(sum), 0.501);
    }
    // For unit quaternions this is the angle between them.
    let chords = [distance(a, b), distance(a, b.map(|c| -c))];
    let angle = 2.0 * chords[0].atan2(chords[1]);
    let sum = |angle: f64| from_fn(|i| a[i] * ((1.0 - t) * angle).sin() + b[i] * (t * angle).sin());
    let result = normalized(sum(angle));
    e.counted += u64::from(sum(angle) == [0.0; 4]);
    if drift(a) <= 1.0 && drift(b) <= 1.0 && t.abs() <= 1.0 {
        // The inputs are up to a unit from unit length, which extrapolating doubles.
        return near(e, result, if t < 0.0 { 5.0 } else { 2.5 });
    }
    // Otherwise, allow for what the angle's error does to the result. Half the angle is within 2^-24
    // turn of that of the chords, which are within 2^-15 unit.
    let error = 2.0 * (TAU / f64::from(1 << 24) + 1.5 / f64::from(1 << 15) / ONE / length(&chords));
    let moved = |angle: f64| distance(normalized(sum(angle)), result);
    let spread = moved(angle + error).max(moved((angle - error).max(1e-20)));
    // A blend that turns so sharply may pass through zero.
    e.maybe_counted += u64::from(spread > 1.0);
    near(e, result, 0.501 + spread * ONE);
}

fn integrate(e: &mut Expected, args: &[i64]) {
    let (q, velocity, hz) = (read(args), floats(&args[4..7]), args[7] as f64);
    let speed = length(&velocity) / 1e4;
    if hz == 0.0 || speed == 0.0 {
        e.counted += u64::from(hz == 0.0);
        return args[..4].iter().for_each(|&c| e.exactly(c));
    }
    let turned = product(about(&velocity, speed / hz), q);
    // The share of a tick is 1/hz to within 2^-31 of the rate.
    let tolerance = (4.0 + speed.min(hz * 4.0) / 4096.0) * length(&q).max(1.0);
    // As in `mul`, a length within 1,024 units of 1 is pulled back. Near that limit it may or may not be.
    match drift(q) {
        drift if drift <= 1.0 || drift > 1025.0 + 2.0 * tolerance => near(e, turned, tolerance),
        drift if drift < 1023.0 - 2.0 * tolerance => near(e, normalized(turned), tolerance + 2.0),
        drift => near(e, turned, tolerance + drift),
    }
}

fn rotate(e: &mut Expected, ty: Type, args: &[i64]) {
    let (q, v) = (read(args).map(|c| c.clamp(-1.25, 1.25)), floats(&args[4..]));
    e.counted += u64::from(q != read(args));
    let sandwich = product(product(q, [v[0], v[1], v[2], 0.0]), [-q[0], -q[1], -q[2], q[3]]);
    for i in 0..3 {
        // The sandwich product scales by |q|², where the matrix form leaves `v` itself alone.
        let exact = sandwich[i] + v[i] * (1.0 - length(&q).powi(2));
        e.near(ty, exact, 0.501 + length(&v) / f64::from(1 << 28));
    }
}

pub fn expect(e: &mut Expected, operation: &str, args: &[i64]) {
    match operation {
        "from_axis_angle" if args[..3] == [0; 3] => {
            near(e, IDENTITY, 0.0);
            e.counted = 1;
        }
        "from_axis_angle" => near(e, about(&floats(&args[..3]), radians(args[3])), 0.501),
        "from_euler" => {
            let [x, y, z] = from_fn(|axis| {
                about(&from_fn::<_, 3, _>(|i| f64::from(i == axis)), radians(args[axis]))
            });
            near(e, product(z, product(y, x)), 0.501);
        }
        "conjugate" => {
            (0..4).for_each(|i| e.fit(FIXED_UNIT, if i < 3 { -args[i] } else { args[i] }))
        }
        "normalize" => vectors::normalize(e, FIXED_UNIT, args),
        "mul" => mul(e, args),
        "nlerp" | "slerp" => blend(e, operation == "slerp", args),
        "integrate" => integrate(e, args),
        _ => rotate(e, Type::named(operation), args),
    }
}
