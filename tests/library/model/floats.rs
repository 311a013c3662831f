use super::{BigInt, Expected, Type, abs, big, nearest, sign};

/// A finite double as an exact fraction.
pub fn fraction(mut value: f64) -> (BigInt, BigInt) {
    let mut denominator = big(1);
    while value.fract() != 0.0 {
        value *= 256.0;
        denominator <<= 8;
    }
    (format!("{value:.0}").parse().unwrap(), denominator)
}

pub fn from_float(e: &mut Expected, ty: Type, value: f64) {
    if value.is_nan() {
        return e.stand_in(0);
    }
    let (numerator, denominator) = fraction(value.clamp(-1e40, 1e40));
    e.fit(ty, nearest(numerator * ty.scale, denominator));
}

/// The float nearest to `numerator / denominator`, for a denominator that divides 10^40: the
/// standard library rounds the exact decimal.
pub fn nearest_float<F: std::str::FromStr<Err: std::fmt::Debug>>(
    numerator: BigInt,
    denominator: i64,
) -> F {
    let minus = if sign(&numerator) < 0 { "-" } else { "" };
    format!("{minus}{}e-40", abs(&numerator) * big(10).pow(40) / denominator).parse().unwrap()
}
