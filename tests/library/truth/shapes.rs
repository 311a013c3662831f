//! Shape queries in exact fractions. Each tries every feature of a shape, and takes the best.

use super::Near;
use super::ratio::{Ratio, Vector, vector, whole};
use std::array::from_fn;

const ONE: i64 = 1 << 20;
/// Half a unit, and what a double loses of a 32-bit value.
const NEAREST: f64 = 0.500_001;

/// A shape's raw fields, in their order.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Plane(&'a [i64]),
    Sphere(&'a [i64]),
    Aabb(&'a [i64]),
    Triangle(&'a [i64]),
    Capsule(&'a [i64]),
    Segment(&'a [i64]),
}

use Shape::*;

type Ends = [Vector; 2];

fn corners<const N: usize>(words: &[i64]) -> [Vector; N] {
    from_fn(|i| vector(&words[3 * i..]))
}

impl Shape<'_> {
    /// Such a shape has no closest point, and asking for one counts.
    pub fn is_empty(self) -> bool {
        match self {
            Plane(words) => words[3..6] == [0; 3],
            Aabb(words) => (0..3).any(|i| words[i] > words[3 + i]),
            _ => self.radius() < 0,
        }
    }

    fn radius(self) -> i64 {
        match self {
            Sphere(words) => words[3],
            Capsule(words) => words[6],
            _ => 0,
        }
    }

    fn axis(self) -> Ends {
        match self {
            Sphere(words) => [vector(words), vector(words)],
            Capsule(words) | Segment(words) => corners(words),
            _ => panic!("{self:?} has no axis"),
        }
    }

    /// The closest point of the shape without its radius.
    fn core_point(self, point: &Vector) -> Vector {
        match self {
            Plane(words) => {
                let [on, normal] = corners(words);
                on.along(&point.minus(&on).across(&normal), &whole(1))
            }
            Aabb(words) => {
                Vector(from_fn(|i| point.0[i].clone().clamp(whole(words[i]), whole(words[3 + i]))))
            }
            Triangle(words) => {
                let (a, normal) = (vector(words), face_normal(words));
                let face = (!normal.is_zero() && is_over_face(words, point))
                    .then(|| a.along(&point.minus(&a).across(&normal), &whole(1)));
                let edges = triangle_edges(words).map(|edge| on_segment(&edge, point));
                edges.into_iter().chain(face).min_by_key(|on| on.minus(point).square()).unwrap()
            }
            _ => on_segment(&self.axis(), point),
        }
    }
}

fn triangle_edges(words: &[i64]) -> [Ends; 3] {
    from_fn(|i| [vector(&words[3 * i..]), vector(&words[3 * ((i + 1) % 3)..])])
}

fn face_normal(words: &[i64]) -> Vector {
    let [a, b, c] = corners(words);
    b.minus(&a).cross(&c.minus(&a))
}

fn is_over_face(words: &[i64], point: &Vector) -> bool {
    let normal = face_normal(words);
    let inward =
        |[from, to]: &Ends| to.minus(from).cross(&point.minus(from)).dot(&normal).sign() >= 0;
    triangle_edges(words).iter().all(inward)
}

fn on_segment([a, b]: &Ends, point: &Vector) -> Vector {
    let edge = b.minus(a);
    if edge.is_zero() {
        return a.clone();
    }
    a.along(&edge, &point.minus(a).dot(&edge).over(&edge.square()).clamp(whole(0), whole(1)))
}

fn square([a, b]: &Ends) -> Ratio {
    a.minus(b).square()
}

/// Of equally short links, the one that starts nearest to the first segment's start.
fn shortest_link(first: &Ends, second: &Ends) -> Ends {
    let mut links = Vec::new();
    links.extend(first.iter().map(|end| [end.clone(), on_segment(second, end)]));
    links.extend(second.iter().map(|end| [on_segment(first, end), end.clone()]));
    let (u, v) = (first[1].minus(&first[0]), second[1].minus(&second[0]));
    let (normal, gap) = (u.cross(&v), second[0].minus(&first[0]));
    if !normal.is_zero() {
        let [s, t] = [&v, &u].map(|other| gap.cross(other).dot(&normal).over(&normal.square()));
        if s.is_from_0_to_1() && t.is_from_0_to_1() {
            links.push([first[0].along(&u, &s), second[0].along(&v, &t)]);
        }
    }
    links.into_iter().min_by_key(|link| (square(link), link[0].minus(&first[0]).square())).unwrap()
}

/// The times at which a line meets the faces of a box that it enters, with their normals.
fn face_entries(words: &[i64], origin: &Vector, heading: &Vector) -> Vec<(Ratio, Vector)> {
    let entry = |axis: usize| {
        let sign = heading.0[axis].sign();
        let face = whole(words[if sign > 0 { axis } else { 3 + axis }]);
        let time = face.minus(&origin.0[axis]).over(&heading.0[axis]);
        let point = origin.along(heading, &time);
        let normal = Vector(from_fn(|i| whole(if i == axis { -sign } else { 0 })));
        Aabb(words).core_point(&point).minus(&point).is_zero().then_some((time, normal))
    };
    (0..3).filter(|&axis| heading.0[axis].sign() != 0).filter_map(entry).collect()
}

/// When `start + heading·time` first has the length `radius`, and its value then.
fn round_entry(start: &Vector, heading: &Vector, radius: i64) -> Option<(Ratio, Vector)> {
    if heading.is_zero() {
        return None;
    }
    let nearest = start.dot(heading).over(&heading.square()).negated();
    let depth = whole(radius * radius).minus(&start.along(heading, &nearest).square());
    (depth.sign() >= 0).then(|| {
        let time = nearest.minus(&depth.over(&heading.square()).root());
        (time.clone(), start.along(heading, &time))
    })
}

/// The time at which a ray's line enters the shape, and a normal there of any length.
fn entry(shape: Shape, origin: &Vector, heading: &Vector) -> Option<(Ratio, Vector)> {
    let flat = |on: Vector, normal: Vector| {
        let speed = heading.dot(&normal);
        (speed.sign() != 0).then(|| {
            (on.minus(origin).dot(&normal).over(&speed), normal.times(&whole(-speed.sign())))
        })
    };
    match shape {
        Plane(words) => flat(vector(words), vector(&words[3..])),
        Triangle(words) => flat(vector(words), face_normal(words))
            .filter(|(time, _)| is_over_face(words, &origin.along(heading, time))),
        Aabb(words) => face_entries(words, origin, heading).into_iter().next(),
        _ => {
            let ([a, b], radius) = (shape.axis(), shape.radius());
            let (axis, start) = (b.minus(&a), origin.minus(&a));
            let side = (!axis.is_zero())
                .then(|| round_entry(&start.across(&axis), &heading.across(&axis), radius))
                .flatten()
                .filter(|(time, _)| {
                    start.along(heading, time).dot(&axis).over(&axis.square()).is_from_0_to_1()
                });
            let ends = [a, b].map(|end| round_entry(&origin.minus(&end), heading, radius));
            ends.into_iter().chain([side]).flatten().min_by(|a, b| a.0.cmp(&b.0))
        }
    }
}

fn contains(shape: Shape, point: &Vector) -> bool {
    shape.core_point(point).minus(point).square() <= whole(shape.radius().pow(2))
}

fn length(v: [f64; 3]) -> f64 {
    v.iter().map(|c| c * c).sum::<f64>().sqrt()
}

/// Whether a raycast counts for a direction or a plane's normal that is zero.
pub fn raycast_is_undefined(shape: Shape, ray: &[i64]) -> bool {
    ray[3..6] == [0; 3] || matches!(shape, Plane(_)) && shape.is_empty()
}

/// The distance, the point and the normal, for a ray's origin and direction.
pub fn raycast(shape: Shape, ray: &[i64]) -> Option<Vec<Near>> {
    let [origin, heading] = corners(ray);
    if heading.is_zero() || shape.is_empty() {
        return None;
    }
    // How much of the way the library's time may leave out.
    let early = length(heading.approximate()) / ONE as f64 / 256.0;
    let (solid, back) = (!matches!(shape, Plane(_) | Triangle(_)), heading.times(&whole(-1)));
    let (time, normal, turn) = match entry(shape, &origin, &heading) {
        Some((time, normal)) if time.sign() >= 0 => match shape.radius() {
            _ if normal.is_zero() => (time, back, 0.0),
            0 => (time, normal, 0.0),
            radius => (time, normal, early / radius as f64 * ONE as f64),
        },
        _ if solid && contains(shape, &origin) => (whole(0), back, 0.0),
        _ => return None,
    };
    let normal = normal.approximate();
    // What is already of unit length may come back as it was given.
    let kept = if (length(normal) - ONE as f64).abs() < 2.0 { 1.5 } else { 0.0 };
    let distance = Near::all([time.times(&whole(ONE)).approximate()], NEAREST);
    let point = Near::all(origin.along(&heading, &time).approximate(), NEAREST + early);
    let normal = Near::all(normal.map(|c| c / length(normal) * ONE as f64), 0.51 + kept + turn);
    Some([distance, point, normal].concat())
}

pub fn closest_point(shape: Shape, point: &[i64]) -> Vec<Near> {
    let point = vector(point);
    if shape.is_empty() || contains(shape, &point) {
        return Near::all(point.approximate(), 0.0);
    }
    let core = shape.core_point(&point);
    let way = point.minus(&core);
    let surface = core.along(&way, &whole(shape.radius()).over(&way.square().root()));
    let round = matches!(shape, Sphere(_) | Capsule(_));
    Near::all(surface.approximate(), if round { 0.51 } else { NEAREST })
}

/// The least squared distance between two spheres, boxes or capsules, without their radii.
fn square_between(a: Shape, b: Shape) -> Ratio {
    match (a, b) {
        (Aabb(a), Aabb(b)) => {
            Vector(from_fn(|i| whole((a[i] - b[3 + i]).max(b[i] - a[3 + i]).max(0)))).square()
        }
        (_, Aabb(_)) => square_between(b, a),
        (Aabb(words), _) => {
            let axis = b.axis();
            let entries = face_entries(words, &axis[0], &axis[1].minus(&axis[0]));
            if entries.iter().any(|(time, _)| time.is_from_0_to_1()) {
                return whole(0);
            }
            // Each bit of a corner's number chooses a face.
            let corner = |n: usize| Vector(from_fn(|i| whole(words[i + 3 * (n >> i & 1)])));
            let edges =
                (0..8).flat_map(|n| [1, 2, 4].map(|bit| (n, n | bit))).filter(|(m, n)| m != n);
            let edges = edges.map(|(m, n)| square(&shortest_link(&axis, &[corner(m), corner(n)])));
            edges.chain(axis.iter().map(|end| a.core_point(end).minus(end).square())).min().unwrap()
        }
        _ => square(&shortest_link(&a.axis(), &b.axis())),
    }
}

pub fn overlaps(a: Shape, b: Shape) -> bool {
    let reach = whole(a.radius() + b.radius());
    !a.is_empty() && !b.is_empty() && square_between(a, b) <= reach.times(&reach)
}

/// Between the cores of two shapes, as in [`overlaps`]. For two segments it is their distance.
pub fn distance(a: Shape, b: Shape) -> Near {
    Near { value: square_between(a, b).root().approximate(), tolerance: NEAREST }
}

/// A point on each of two segments.
pub fn closest_points(first: &[i64], second: &[i64]) -> Vec<Near> {
    let link = shortest_link(&corners(first), &corners(second));
    Near::all(link.iter().flat_map(Vector::approximate), NEAREST)
}
