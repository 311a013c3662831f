use super::*;
use std::array::from_fn;

type Quaternion = [f64; 4];
const ONE: f64 = 1_048_576.0;

fn read(words: &[i64]) -> Quaternion {
    from_fn(|i| words[i] as f64 / ONE)
}

fn length(v: &[f64]) -> f64 {
    v.iter().map(|c| c * c).sum::<f64>().sqrt()
}

fn product(a: Quaternion, b: Quaternion) -> Quaternion {
    let vector =
        |i: usize, j: usize, k: usize| a[3] * b[i] + b[3] * a[i] + a[j] * b[k] - a[k] * b[j];
    [
        vector(0, 1, 2),
        vector(1, 2, 0),
        vector(2, 0, 1),
        a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
    ]
}

fn about(axis: &[f64], radians: f64) -> Quaternion {
    let (sin, cos) = (radians / 2.0).sin_cos();
    from_fn(|i| axis.get(i).map_or(cos, |c| c * sin / length(axis).max(1e-30)))
}

fn radians(angle: i64) -> f64 {
    angles::signed(angle) as f64 / TURN * std::f64::consts::TAU
}

fn near(e: &mut Expected, q: Quaternion, tolerance: f64) {
    q.iter().for_each(|c| e.near(FIXED_UNIT, c * ONE, tolerance));
}

fn blend(e: &mut Expected, spherical: bool, a: Quaternion, b: Quaternion, t: f64) {
    let dot: f64 = (0..4).map(|i| a[i] * b[i]).sum();
    let b = b.map(|c| if dot < 0.0 { -c } else { c });
    let angle = 2.0 * (length(&from_fn::<_, 4, _>(|i| a[i] - b[i])) / 2.0).asin();
    let weight = |t: f64| if spherical && angle > 0.0 { (t * angle).sin() } else { t };
    let sum: Quaternion = from_fn(|i| a[i] * weight(1.0 - t) + b[i] * weight(t));
    // The inputs are up to a unit from unit length, which extrapolating doubles.
    let spherical_tolerance = if t < 0.0 { 5.0 } else { 2.5 };
    near(e, sum.map(|c| c / length(&sum)), if spherical { spherical_tolerance } else { 0.501 });
    e.unspecified |= t.abs() > 1.0;
}

pub fn expect(e: &mut Expected, operation: &str, args: &[i64]) {
    let floats = |words: &[i64]| words.iter().map(|&word| word as f64).collect::<Vec<_>>();
    let is_wild = |words: &[i64]| (length(&read(words)) - 1.0).abs() * ONE > 1.0;
    match operation {
        "from_axis_angle" if args[..3] == [0; 3] => {
            near(e, [0.0, 0.0, 0.0, 1.0], 0.0);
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
        "mul" => {
            let exact = product(read(args), read(&args[4..]));
            let drift = (length(&exact) - 1.0).abs() * ONE;
            e.unspecified = (4.0..1100.0).contains(&drift) || drift > 1e9;
            near(e, exact, if (1.0..4.0).contains(&drift) { 1.5 + drift } else { 0.501 });
        }
        "nlerp" | "slerp" => {
            e.unspecified = is_wild(args) || is_wild(&args[4..]);
            blend(e, operation == "slerp", read(args), read(&args[4..]), args[8] as f64 / ONE);
        }
        "integrate" if args[7] == 0 => {
            near(e, read(args), 0.0);
            (e.counted, e.maybe_counted) = (1, 0);
        }
        "integrate" => {
            let velocity = floats(&args[4..7]);
            // The share of a tick is 1/hz to within 2^-31 of the rate.
            let tolerance = 4.0 + (length(&velocity) / 1e4).min(args[7] as f64 * 4.0) / 4096.0;
            e.unspecified = is_wild(args);
            near(
                e,
                product(about(&velocity, length(&velocity) / 1e4 / args[7] as f64), read(args)),
                tolerance,
            );
        }
        _ => {
            let (q, v) = (read(args), floats(&args[4..]));
            let sandwich =
                product(product(q, [v[0], v[1], v[2], 0.0]), [-q[0], -q[1], -q[2], q[3]]);
            e.unspecified = is_wild(args);
            for i in 0..3 {
                // The sandwich product scales by |q|², where the matrix form leaves `v` itself alone.
                let exact = sandwich[i] + v[i] * (1.0 - length(&q).powi(2));
                e.near(Type::named(operation), exact, 0.501 + length(&v) / f64::from(1 << 28));
            }
        }
    }
}
