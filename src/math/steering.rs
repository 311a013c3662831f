//! [Guesses](super::estimate) for the functions that shorten, turn and compare vectors.

use super::UNIT_BITS;
use super::estimate::{Guesses, Real, angle_of_point, any_reaches};
use super::step::Share;
use super::tier::Tier;
use crate::lanes::{LaneMask, Lanes, Wide};

/// Where the vector is longer than the magnitude of `limit`, exactly.
#[inline(always)]
pub fn is_longer<L: Lanes>([x, y, z]: [L; 3], limit: L) -> L::Mask {
    let square = x.wide_mul(x) + y.wide_mul(y) + z.wide_mul(z);
    // A square of 2^63 or more would wrap the difference.
    ((limit.wide_mul(limit) - square) | square).high().negative()
}

/// Shortens the vector to `limit`, with each component cut toward zero.
#[inline(always)]
pub fn clamp_length<L: Lanes>(v: [L; 3], limit: L) -> Guesses<L, 3> {
    let (is_long, doubt) = (is_longer(v, limit), limit.negative());
    if !is_long.any() {
        return Guesses { values: v, doubt };
    }
    let (mut parts, most, half) = (Real::of_each(v), Real::of(limit), Real::binary(1, 1));
    let factor = most / Real::dot(parts, parts).max(Real::whole(1)).sqrt();
    // Only zeros and a vector along an axis often give whole numbers. Both are kept out of doubt.
    for part in &mut parts {
        *part = (part.abs() * factor).min(most - half).max(half) - half;
    }
    let mut guesses = Guesses::nearest(parts, Real::binary(1, 18));
    for i in 0..3 {
        let is_axis = (v[(i + 1) % 3] | v[(i + 2) % 3]).eq(L::zero());
        guesses.values[i] = is_axis.select(limit, guesses.values[i]).with_sign(v[i]);
    }
    guesses.except(!is_long, v).doubting(doubt)
}

/// `kept·v + along·n·dot(v, n)`, for a `FixedUnit` normal. Below 2 in each component, the terms
/// stay below 2^36, and so their errors below 2^-14.
#[inline(always)]
pub fn mix_with_projection<L: Lanes>(v: [L; 3], n: [L; 3], kept: i32, along: i32) -> Guesses<L, 3> {
    let (mut mixed, normal) = (Real::of_each(v), Real::of_each(n));
    let part = Real::dot(mixed, normal) * Real::binary(along.into(), 2 * UNIT_BITS);
    for i in 0..3 {
        mixed[i] = mixed[i] * Real::whole(kept.into()) + normal[i] * part;
    }
    Guesses::nearest(mixed, Real::binary(1, 13)).doubting(any_reaches(n, UNIT_BITS + 1))
}

/// The angle between two vectors. Below 2^26, their cross product is exact, and so is a dot
/// product that is small beside it.
#[inline(always)]
pub fn angle_between<L: Lanes>(a: [L; 3], b: [L; 3]) -> Guesses<L, 1> {
    let (p, q) = (Real::of_each(a), Real::of_each(b));
    let cross = [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
    let dot = Real::dot(p, q);
    angle_of_point(Real::dot(cross, cross).sqrt(), dot.abs(), !Real::whole(0).le(dot))
        .doubting(any_reaches(a, 26) | any_reaches(b, 26))
}

/// Turns a vector in the plane by one tick of `times` a rate of turning, up to half a turn. The
/// scalar function's matrix is good to 2^-38.
#[inline(always)]
pub fn rotate_step<L: Lanes>(
    v: [L; 2],
    [low, high]: [L; 2],
    times: u32,
    dt: Share,
    tier: &mut impl Tier<L>,
) -> Guesses<L, 2> {
    let (hz, [x, y]) = (Real::whole(dt.hz().into()), Real::of_each(v));
    let rate = Real::of(high) * Real::whole(1 << 32) + Real::of_unsigned(low);
    let turn = rate * (Real::whole(times.into()) / hz);
    let is_far = Real::whole(1 << 31).le(turn.abs());
    let within = turn.min(Real::whole(1 << 31)).max(Real::whole(-1 << 31));
    let half_angle = within * (Real::radians_per_unit() * Real::binary(1, 1));
    let (sin, cos) = (half_angle.sin(), half_angle.cos());
    let twice = sin * (hz + hz);
    let margin = (x.abs() + y.abs()) * (hz * Real::binary(1, 37)) + Real::binary(1, 19);
    let rates = [Real::whole(0) - twice * (sin * x + cos * y), twice * (cos * x - sin * y)];
    let mut turned = Guesses::nearest(rates, margin).doubting(is_far | any_reaches(v, 30));
    for (value, component) in turned.values.iter_mut().zip(v) {
        *value = component + dt.of(*value, tier);
    }
    turned
}
