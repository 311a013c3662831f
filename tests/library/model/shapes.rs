//! The shape queries, from their truth in exact fractions.

use super::*;
use crate::truth::saturating;
use crate::truth::shapes::{self as truth, Shape};

/// The shape at the start of these words, and the words after it.
fn read<'a>(kind: &str, words: &'a [i64]) -> (Shape<'a>, &'a [i64]) {
    match kind {
        "plane" => (Shape::Plane(words), &words[6..]),
        "sphere" => (Shape::Sphere(words), &words[4..]),
        "box" => (Shape::Aabb(words), &words[6..]),
        "triangle" => (Shape::Triangle(words), &words[9..]),
        "capsule" => (Shape::Capsule(words), &words[7..]),
        _ => (Shape::Segment(words), &words[6..]),
    }
}

fn raycast(e: &mut Expected, shape: Shape, ray: &[i64], max_distance: f64) {
    let miss = |e: &mut Expected| (0..8).for_each(|_| e.exactly(0));
    e.counted = truth::raycast_is_undefined(shape, ray).into();
    let Some(hit) = truth::raycast(shape, ray) else { return miss(e) };
    let (beyond, excess) = (saturating(&hit[..4]), hit[0].value - max_distance - 0.5);
    if *beyond.start() > 0 || excess > 1e-6 {
        return miss(e);
    } else if *beyond.end() > 0 || excess > -1e-6 {
        miss(e.or());
    }
    e.exactly(1);
    e.all_near(&hit);
    e.maybe_counted = 0;
}

pub fn expect(e: &mut Expected, kind: &str, query: &str, args: &[i64]) {
    let (shape, rest) = read(kind, if query == "raycast" { &args[6..] } else { args });
    match query {
        "raycast" => raycast(e, shape, args, rest[0] as f64),
        "closest_point" => {
            e.counted = shape.is_empty().into();
            e.all_near(&truth::closest_point(shape, rest));
        }
        "closest_points" => e.all_near(&truth::closest_points(args, rest)),
        "distance" => e.all_near(&[truth::distance(shape, Shape::Segment(rest))]),
        _ => e.exactly(truth::overlaps(shape, read(&query["overlaps_".len()..], rest).0).into()),
    }
}
