//! Rotations in doubles. Angles are in 2^-32 turns, and may differ from a result by whole turns.

use super::Near;
use std::array::from_fn;
use std::f64::consts::{PI, TAU};

type Quaternion = [f64; 4];
type Vector = [f64; 3];

const ONE: f64 = 1_048_576.0;
const TURN: f64 = 4_294_967_296.0;
const IDENTITY: Quaternion = [0.0, 0.0, 0.0, 1.0];

fn floats<const N: usize>(words: &[i64]) -> [f64; N] {
    from_fn(|i| words[i] as f64)
}

fn length<const N: usize>(v: [f64; N]) -> f64 {
    v.iter().map(|c| c * c).sum::<f64>().sqrt()
}

fn unit<const N: usize>(v: [f64; N]) -> [f64; N] {
    v.map(|c| c / length(v))
}

/// Zero stands for the identity.
fn read(words: &[i64]) -> Quaternion {
    if words[..4] == [0; 4] { IDENTITY } else { floats(words) }
}

/// In integers, since it cancels for vectors that are nearly parallel.
fn cross(a: &[i64], b: &[i64]) -> Vector {
    let term = |i: usize, j: usize| i128::from(a[i % 3]) * i128::from(b[j % 3]);
    from_fn(|i| (term(i + 1, i + 2) - term(i + 2, i + 1)) as f64)
}

fn product(a: Quaternion, b: Quaternion) -> Quaternion {
    let p = |i: usize, j: usize| a[i] * b[j];
    let vector = |i, j, k| (p(3, i) + p(i, 3)) + (p(j, k) - p(k, j));
    [vector(0, 1, 2), vector(1, 2, 0), vector(2, 0, 1), p(3, 3) - p(0, 0) - p(1, 1) - p(2, 2)]
}

fn conjugate([x, y, z, w]: Quaternion) -> Quaternion {
    [-x, -y, -z, w]
}

/// Scaled by the square of the quaternion's length.
fn sandwich(q: Quaternion, [x, y, z]: Vector) -> Vector {
    let turned = product(product(q, [x, y, z, 0.0]), conjugate(q));
    from_fn(|i| turned[i])
}

fn about(axis: Vector, radians: f64) -> Quaternion {
    let (sin, cos) = (radians / 2.0).sin_cos();
    from_fn(|i| unit(axis).get(i).map_or(cos, |c| c * sin))
}

fn axis_and_radians([x, y, z, w]: Quaternion) -> (Vector, f64) {
    ([x, y, z].map(|c| if w < 0.0 { -c } else { c }), 2.0 * length([x, y, z]).atan2(w.abs()))
}

fn components<const N: usize>(v: [f64; N], tolerance: f64) -> Vec<Near> {
    Near::all(v.map(|c| c * ONE), tolerance)
}

fn angle(radians: f64) -> Near {
    Near { value: radians / TAU * TURN, tolerance: 512.0 }
}

fn shortest(from: &[i64], to: &[i64]) -> Quaternion {
    let (axis, dot) = (cross(from, to), (0..3).map(|i| from[i] as f64 * to[i] as f64).sum::<f64>());
    let [x, y, z] = floats(from);
    if axis != [0.0; 3] {
        about(axis, length(axis).atan2(dot))
    } else if dot >= 0.0 {
        IDENTITY
    } else if [x, z] == [0.0; 2] {
        about([1.0, 0.0, 0.0], PI)
    } else {
        // +Y, tilted until it is square to the vectors.
        let (sin, cos) = y.atan2(x.hypot(z)).sin_cos();
        about([-sin * x / x.hypot(z), cos, -sin * z / x.hypot(z)], PI)
    }
}

pub fn from_to(from: &[i64], to: &[i64]) -> Vec<Near> {
    components(shortest(from, to), 0.51)
}

/// With `w` not negative. Where that is about zero, the negation is as good.
pub fn look_rotation(forward: &[i64], up: &[i64]) -> Vec<Near> {
    let (aim, side) = (shortest(&[0, 0, 1], forward), cross(up, forward));
    // Aim first, and roll about +Z until +X is square to `up`.
    let [x, y, _] = sandwich(conjugate(aim), side);
    let roll = if side == [0.0; 3] { 0.0 } else { y.atan2(x) };
    let q = product(aim, about([0.0, 0.0, 1.0], roll));
    components(q.map(|c| if q[3] < 0.0 { -c } else { c }), 0.53)
}

pub fn to_euler(q: &[i64]) -> [Near; 3] {
    let excess = q[..4].iter().map(|c| (c.abs() | 1).ilog2().saturating_sub(28)).max().unwrap();
    let q = &from_fn::<_, 4, _>(|i| q[i] / (1 << excess));
    let column = |axis: usize| sandwich(unit(read(q)), from_fn(|i| f64::from(i == axis)));
    let [x, y, z] = from_fn(column);
    let cos = x[0].hypot(x[1]);
    if cos <= 2f64.powi(-18) {
        return [(-z[1]).atan2(y[1]), -x[2].signum() * PI / 2.0, 0.0].map(angle);
    }
    [y[2].atan2(z[2]), (-x[2]).atan2(cos), x[1].atan2(x[0])].map(angle)
}

pub fn to_axis_angle(q: &[i64]) -> (Vec<Near>, Near) {
    let (axis, radians) = axis_and_radians(read(q));
    (components(if axis == [0.0; 3] { [1.0, 0.0, 0.0] } else { unit(axis) }, 1.01), angle(radians))
}

pub fn angle_between(from: &[i64], to: &[i64]) -> Near {
    angle(axis_and_radians(product(read(to), conjugate(read(from)))).1)
}

/// The rotation after this turn toward `to`, even past it. A caller who finds that
/// [`angle_between`] is no more than the turn expects `to` instead.
pub fn turned_toward(from: &[i64], to: &[i64], turn: f64) -> Vec<Near> {
    let (axis, _) = axis_and_radians(product(read(to), conjugate(read(from))));
    components(product(about(axis, turn / TURN * TAU), unit(read(from))), 0.52)
}

/// What `rotate` does: it leaves alone the part of `v` that a length other than 1 would scale.
fn rotated(q: &[i64], v: Vector) -> Vector {
    let q = floats(q).map(|c: f64| (c / ONE).clamp(-1.25, 1.25));
    from_fn(|i| sandwich(q, v)[i] + v[i] * (1.0 - length(q).powi(2)))
}

/// By columns.
pub fn to_matrix(q: &[i64]) -> Vec<Near> {
    (0..3)
        .flat_map(|axis| components(rotated(q, from_fn(|i| f64::from(i == axis))), 0.51))
        .collect()
}

/// The rounded matrix of a rotation of any length, and what `from_matrix` must make of it, with the
/// sign of [`look_rotation`].
pub fn from_matrix_of(q: &[i64]) -> (Vec<i64>, Vec<Near>) {
    let q = unit(read(q));
    let columns = (0..3).flat_map(|axis| sandwich(q, from_fn(|i| f64::from(i == axis))));
    let matrix = columns.map(|entry| (entry * ONE).round() as i64).collect();
    (matrix, components(q.map(|c| if q[3] < 0.0 { -c } else { c }), 1.5))
}

fn placed(position: Vector, q: &[i64], v: Vector) -> Vec<Near> {
    let moved = (0..3).map(|i| position[i] + rotated(q, v)[i]);
    Near::all(moved, 0.501 + length(v) / f64::from(1 << 28))
}

/// A transform is a position and a quaternion.
pub fn transform_point(transform: &[i64], point: &[i64]) -> Vec<Near> {
    placed(floats(transform), &transform[3..], floats(point))
}

/// That of the origin is the position of the inverse.
pub fn inverse_transform_point(transform: &[i64], point: &[i64]) -> Vec<Near> {
    let back = [-transform[3], -transform[4], -transform[5], transform[6]];
    placed([0.0; 3], &back, from_fn(|i| (point[i] - transform[i]) as f64))
}
