use super::floats::{from_float, nearest_float};
use super::*;

pub fn expect(e: &mut Expected, ty: Type, operation: &str, args: &[i64]) {
    let arg = |i: usize| args.get(i).copied().unwrap_or(0);
    let (a, b, c, one) = (big(arg(0)), big(arg(1)), big(arg(2)), ty.scale);
    let to_nearest = ty.bits == 64 || operation.ends_with("_nearest");
    let floor = |a: &BigInt| a - (a % one + one) % one;
    match operation {
        "from_int" => e.fit(ty, a * one),
        "from_ratio" => e.quotient(ty, a * one, b, true),
        "to_int" => e.fit(ty, a / one),
        "round_to_int" => e.fit(ty, nearest(a, one)),
        "to_fixed32" | "to_fixed_unit" | "to_fixed64" | "to_fixed_fine" => {
            let to = Type::named(operation);
            e.quotient(to, a * to.scale, one, true);
        }
        "add" => e.fit(ty, a + b),
        "sub" => e.fit(ty, a - b),
        "mul" | "mul_nearest" => e.quotient(ty, a * b, one, to_nearest),
        "div" | "div_nearest" => e.quotient(ty, a * one, b, to_nearest),
        "mul_unit" | "mul_unit_nearest" => e.quotient(ty, a * b, 1 << 20, to_nearest),
        "mul_unit_floor" => e.fit(ty, (a * b) >> 20),
        "add_int" => e.fit(ty, a + b * one),
        "sub_int" => e.fit(ty, a - b * one),
        "mul_int" => e.fit(ty, a * b),
        "div_int" => e.quotient(ty, a, b, to_nearest),
        "int_sub" => e.fit(ty, a * one - b),
        "int_div" => e.quotient(ty, a * one * one, b, to_nearest),
        "rem" | "rem_int" | "int_rem" if arg(1) == 0 => e.stand_in(0),
        "rem" => e.fit(ty, a % b),
        "rem_int" => e.fit(ty, a % (b * one)),
        "int_rem" => e.fit(ty, a * one % b),
        "neg" => e.fit(ty, -a),
        "abs" => e.fit(ty, abs(&a)),
        "signum" => e.fit(ty, sign(&a) * one),
        "floor" => e.fit(ty, floor(&a)),
        "ceil" => e.fit(ty, -floor(&-a)),
        "round" => e.fit(ty, nearest(a, one) * one),
        "trunc" => e.fit(ty, a / one * one),
        "copy_sign" => e.fit(ty, if args[1] < 0 { -abs(&a) } else { abs(&a) }),
        "min" => e.fit(ty, a.min(b)),
        "max" => e.fit(ty, a.max(b)),
        "clamp" => e.fit(ty, a.max(b).min(c)),
        "lerp" => e.quotient(ty, &a * one + (b - &a) * c, one, true),
        "step" if arg(1) == 0 => e.quotient(ty, a, 0, true),
        "step" => e.fit(ty, share(arg(0), arg(1), arg(2))),
        "step_every" if arg(1) == 0 || !(1..1 << 31).contains(&arg(3)) => {
            e.quotient(ty, a, 0, true)
        }
        "step_every" => e.fit(ty, shares(arg(0), arg(1), arg(2), arg(3))),
        "sqrt" | "rsqrt" if arg(0) < 0 => e.stand_in(0),
        "sqrt" => e.fit(ty, (a * one).sqrt()),
        "rsqrt" if arg(0) == 0 => e.stand_in(ty.max()),
        "rsqrt" => e.fit(ty, (big(one).pow(3) / a).sqrt()),
        "hypot" => e.fit(ty, nearest_root(&a * &a + &b * &b)),
        "sin" | "cos" | "sin_cos" => {
            angles::sin_cos(e, ty.direction(), operation, reference::phase(arg(0), one));
        }
        "atan2" => e.near(ty, (arg(0) as f64).atan2(arg(1) as f64) * one as f64, 1.0),
        "pow" => pow(e, ty, arg(0), arg(1)),
        "from_float" => from_float(e, ty, f32::from_bits(arg(0) as u32).into()),
        "from_double" => from_float(e, ty, f64::from_bits(arg(0) as u64)),
        "to_float" => e.exactly(nearest_float::<f32>(a, one).to_bits().into()),
        "to_double" => e.exactly(nearest_float::<f64>(a, one).to_bits() as i64),
        _ => {
            let value = reference::unary(operation, ty, arg(0), || reference::phase(arg(0), one));
            let value = value.unwrap_or_else(|| panic!("no model for {operation}"));
            e.near(ty, value, reference::tolerance(value));
        }
    }
}

fn pow(e: &mut Expected, ty: Type, base: i64, exponent: i64) {
    let one = ty.scale;
    match (base.signum(), exponent.signum()) {
        (_, 0) => e.exactly(one),
        (0, 1) => e.exactly(0),
        (0, _) => e.stand_in(ty.max()),
        (-1, _) if exponent % one != 0 => e.stand_in(0),
        _ => {
            // From the distance to 1, which a double holds exactly where a large exponent needs it.
            let excess = (i128::from(base).abs() - i128::from(one)) as f64 / one as f64;
            let magnitude = (excess.ln_1p() * (exponent as f64 / one as f64)).exp() * one as f64;
            let odd = base < 0 && exponent / one % 2 != 0;
            e.near(ty, if odd { -magnitude } else { magnitude }, reference::tolerance(magnitude));
        }
    }
}
