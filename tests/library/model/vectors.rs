use super::*;

fn dot(a: &[i64], b: &[i64]) -> BigInt {
    a.iter().zip(b).map(|(&a, &b)| big(a) * b).sum()
}

fn cross(a: &[i64], b: &[i64]) -> Vec<BigInt> {
    let pairs: &[(usize, usize)] = if a.len() == 2 { &[(0, 1)] } else { &[(1, 2), (2, 0), (0, 1)] };
    pairs.iter().map(|&(i, j)| big(a[i]) * b[j] - big(a[j]) * b[i]).collect()
}

pub fn normalize(e: &mut Expected, result: Type, a: &[i64]) {
    let length = approximate(&dot(a, a)).sqrt();
    if length == 0.0 {
        return e.exactly(tnx_fixed::Error::ZeroVector as i64);
    }
    e.exactly(0);
    a.iter().for_each(|&c| e.near(result, c as f64 / length * result.scale as f64, 1.0));
}

pub fn expect(e: &mut Expected, n: usize, name: &str, args: &[i64]) {
    let (ty, operation) = Type::split(name).unwrap();
    let (a, b) = (&args[..n], &args[n..]);
    let direction = ty.direction();
    let (operation, by_unit) =
        operation.strip_suffix("_unit").map_or((operation, false), |plain| (plain, true));
    let scale_of_b = |own: Type| if by_unit { FIXED_UNIT.scale } else { own.scale };
    let mut componentwise = |arguments: &dyn Fn(usize) -> Vec<i64>| {
        (0..n).for_each(|i| numbers::expect(e, ty, operation, &arguments(i)))
    };
    match operation {
        "add" | "sub" => componentwise(&|i| vec![a[i], b[i]]),
        "neg" => componentwise(&|i| vec![a[i]]),
        "mul" | "div" => componentwise(&|i| vec![a[i], b[0]]),
        "lerp" => componentwise(&|i| vec![a[i], b[i], b[n]]),
        "dot" => e.quotient(ty, dot(a, b), scale_of_b(ty), true),
        "cross" => cross(a, b).into_iter().for_each(|c| e.quotient(ty, c, scale_of_b(ty), true)),
        "length" => e.fit(ty, nearest_root(dot(a, a))),
        "length_squared" => e.quotient(ty, dot(a, a), ty.scale, true),
        "length_squared_wide" => {
            let square = u128::try_from(dot(a, a)).unwrap();
            e.exactly((square >> 64) as i64);
            e.exactly(square as i64);
        }
        "distance" => e.fit(ty, nearest_root(dot(a, a) - dot(a, b) * 2 + dot(b, b))),
        "normalize" => normalize(e, direction, a),
        "project_onto" | "slide_along" | "reflect" => {
            let squared_scale = big(scale_of_b(direction)).pow(2);
            for i in 0..n {
                let (whole, along) = (&squared_scale * a[i], dot(a, b) * b[i]);
                let exact = match operation {
                    "project_onto" => along,
                    "slide_along" => whole - along,
                    _ => whole - along * 2,
                };
                e.quotient(ty, exact, squared_scale.clone(), true);
            }
        }
        "clamp_length" if b[0] < 0 => {
            a.iter().for_each(|_| e.exactly(0));
            e.counted = 1;
        }
        "clamp_length" if dot(a, a) <= dot(b, b) => a.iter().for_each(|&c| e.exactly(c)),
        "clamp_length" => {
            for &c in a {
                let exact = c as f64 * b[0] as f64 / approximate(&dot(a, a)).sqrt();
                e.results.push(Want::Near { value: exact, tolerance: 1.001 + exact.abs() * 1e-15 });
            }
        }
        "angle_between" => {
            let sin = approximate(&cross(a, b).iter().map(|c| c * c).sum()).sqrt();
            e.near_angle(sin.atan2(approximate(&dot(a, b))), angles::INVERSE_TOLERANCE);
        }
        "perpendicular" => {
            e.fit(ty, -big(a[1]));
            e.exactly(a[0]);
        }
        "rotate" if ty == FIXED_FINE => {
            let (sin, cos) = reference::sin_cos((b[0] as u128) << 96);
            let (x, y) = (a[0] as f64, a[1] as f64);
            for exact in [x * cos - y * sin, x * sin + y * cos] {
                e.near(ty, exact, 0.501 + x.hypot(y) / 2f64.powi(48));
            }
        }
        "rotate" => {
            // Defined over the library's own sine and cosine, which are checked on their own.
            let [cos, sin] = crate::exports::EXPORTS["angle_sin_cos_unit"].verified(b).0[..] else {
                unreachable!()
            };
            e.quotient(ty, dot(a, &[cos, -sin]), FIXED_UNIT.scale, true);
            e.quotient(ty, dot(a, &[sin, cos]), FIXED_UNIT.scale, true);
        }
        _ => panic!("no model for {operation}"),
    }
}
