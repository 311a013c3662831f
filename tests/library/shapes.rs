//! Shape queries against exact fractions, and the promises that span several calls.

use crate::counting;
use crate::exports::Kind;
use crate::inputs::{Entropy, make_unit};
use crate::truth::shapes::{self as truth, Shape};
use crate::truth::{Near, accepts, saturating};
use std::array::from_fn;
use tnx_fixed::shapes::{Aabb, Capsule, Hit, Plane, Ray, Segment, Sphere, Triangle};
use tnx_fixed::{Fixed32, FixedUnit, Vec3};

const SCENES: u64 = 3000;
const METRE: i64 = 10_000;
const ONE: i64 = 1 << 20;

pub fn point(words: &[i64]) -> Vec3<Fixed32> {
    Vec3::from_array(from_fn(|i| Fixed32::from_bits(words[i].try_into().unwrap())))
}

pub fn direction(words: &[i64]) -> Vec3<FixedUnit> {
    Vec3::from_array(from_fn(|i| FixedUnit::from_bits(words[i].try_into().unwrap())))
}

pub fn point_words(point: Vec3<Fixed32>) -> Vec<i64> {
    point.to_array().map(|c| c.to_bits().into()).into()
}

pub fn direction_words(direction: Vec3<FixedUnit>) -> Vec<i64> {
    direction.to_array().map(|c| c.to_bits().into()).into()
}

fn hit_words(hit: Hit) -> Vec<i64> {
    [vec![hit.distance.to_bits().into()], point_words(hit.point), direction_words(hit.normal)]
        .concat()
}

fn sphere(words: &[i64]) -> Sphere {
    Sphere { center: point(words), radius: point(&words[1..]).z }
}

fn aabb(words: &[i64]) -> Aabb {
    Aabb { min: point(words), max: point(&words[3..]) }
}

fn capsule(words: &[i64]) -> Capsule {
    Capsule { a: point(words), b: point(&words[3..]), radius: point(&words[4..]).z }
}

fn segment(words: &[i64]) -> Segment {
    Segment { a: point(words), b: point(&words[3..]) }
}

fn triangle(words: &[i64]) -> Triangle {
    Triangle { a: point(words), b: point(&words[3..]), c: point(&words[6..]) }
}

fn plane(words: &[i64]) -> Plane {
    Plane { point: point(words), normal: direction(&words[3..]) }
}

fn raycast(shape: Shape, ray: &[i64]) -> Option<Vec<i64>> {
    let ray = Ray { origin: point(ray), direction: direction(&ray[3..]) };
    let hit = match shape {
        Shape::Plane(words) => plane(words).raycast(ray),
        Shape::Sphere(words) => sphere(words).raycast(ray),
        Shape::Aabb(words) => aabb(words).raycast(ray),
        Shape::Triangle(words) => triangle(words).raycast(ray),
        Shape::Capsule(words) => capsule(words).raycast(ray),
        Shape::Segment(_) => panic!("a segment takes no ray"),
    };
    hit.map(hit_words)
}

fn closest_point(shape: Shape, to: &[i64]) -> Vec<i64> {
    point_words(match shape {
        Shape::Plane(words) => plane(words).closest_point(point(to)),
        Shape::Sphere(words) => sphere(words).closest_point(point(to)),
        Shape::Aabb(words) => aabb(words).closest_point(point(to)),
        Shape::Triangle(words) => triangle(words).closest_point(point(to)),
        Shape::Capsule(words) => capsule(words).closest_point(point(to)),
        Shape::Segment(words) => segment(words).closest_point(point(to)),
    })
}

fn overlaps(a: Shape, b: Shape) -> bool {
    match (a, b) {
        (Shape::Sphere(a), Shape::Sphere(b)) => sphere(a).overlaps_sphere(sphere(b)),
        (Shape::Capsule(a), Shape::Sphere(b)) => capsule(a).overlaps_sphere(sphere(b)),
        (Shape::Capsule(a), Shape::Capsule(b)) => capsule(a).overlaps_capsule(capsule(b)),
        (Shape::Aabb(a), Shape::Sphere(b)) => aabb(a).overlaps_sphere(sphere(b)),
        (Shape::Aabb(a), Shape::Capsule(b)) => aabb(a).overlaps_capsule(capsule(b)),
        (Shape::Aabb(a), Shape::Aabb(b)) => aabb(a).overlaps_box(aabb(b)),
        _ => panic!("no overlap of {a:?} and {b:?}"),
    }
}

fn link(first: &[i64], second: &[i64]) -> Vec<i64> {
    let Segment { a, b } = segment(first).closest_points(segment(second));
    [point_words(a), point_words(b)].concat()
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Shapes of any size, anywhere.
    Plain,
    /// On a small grid, where ties, parallels and shapes without extent are common.
    Grid,
    /// Every offset at the end of its bits, to overflow whatever can.
    Full,
    /// Any bit patterns.
    Wild,
}

struct Scene {
    entropy: Entropy,
    style: Style,
    center: [i64; 3],
    /// The sizes of shapes, and of the gaps to what queries them.
    bits: [u32; 2],
}

impl Scene {
    fn new(seed: u64) -> Self {
        let mut entropy = Entropy(seed);
        let style =
            [Style::Plain, Style::Grid, Style::Plain, Style::Full, Style::Wild][seed as usize % 5];
        let center = from_fn(|_| entropy.signed(if style == Style::Full { 1 } else { 32 }));
        let size = 2 + entropy.next() as u32 % 30;
        let gap = if style == Style::Grid { size } else { size + entropy.next() as u32 % 12 };
        Self { entropy, style, center, bits: [size, gap.min(32)] }
    }

    fn offset(&mut self, bits: u32) -> i64 {
        match self.style {
            Style::Plain => self.entropy.signed(bits + 1),
            Style::Grid => ((self.entropy.next() % 5) as i64 - 2) << (bits - 2),
            Style::Full => {
                (self.entropy.signed(1) | 1) * ((1 << (bits - 1)) - 2) + self.entropy.signed(1)
            }
            Style::Wild => self.entropy.word(&Kind::I32),
        }
    }

    fn place(&mut self, bits: u32) -> Vec<i64> {
        let center = if self.style == Style::Wild { [0; 3] } else { self.center };
        center.map(|c| (c + self.offset(bits)).clamp(i32::MIN.into(), i32::MAX.into())).into()
    }

    fn corners(&mut self, count: usize) -> Vec<i64> {
        (0..count).flat_map(|_| self.place(self.bits[0])).collect()
    }

    fn afar(&mut self) -> Vec<i64> {
        self.place(self.bits[1])
    }

    /// A sphere for one corner, and a capsule for two.
    fn round(&mut self, corners: usize) -> Vec<i64> {
        let radius = self.offset(self.bits[0]);
        let radius =
            if self.style == Style::Wild { radius } else { radius.abs().min(i32::MAX.into()) };
        [self.corners(corners), vec![radius]].concat()
    }

    fn aabb(&mut self) -> Vec<i64> {
        let mut words = self.corners(2);
        for i in 0..3 {
            if words[i] > words[3 + i] && (self.style != Style::Wild || self.entropy.signed(3) != 0)
            {
                words.swap(i, 3 + i);
            }
        }
        words
    }

    fn direction(&mut self, from: &[i64], to: &[i64]) -> Vec<i64> {
        let bits =
            if self.entropy.signed(1) == 0 { 21 } else { 2 + self.entropy.next() as u32 % 29 };
        if self.style != Style::Plain {
            return (0..3).map(|_| self.offset(bits)).collect();
        }
        let mut way: Vec<_> = (0..3).map(|i| to[i] - from[i]).collect();
        make_unit(&mut way);
        way
    }

    fn ray(&mut self) -> Vec<i64> {
        let (origin, aim) = (self.afar(), self.place(self.bits[0].max(3) - 1));
        [origin.clone(), self.direction(&origin, &aim)].concat()
    }

    /// The words of a plane, a sphere, a box, a triangle, a capsule and a segment.
    fn shapes(&mut self) -> [Vec<i64>; 6] {
        let (on, above) = (self.corners(1), self.afar());
        let plane = [on.clone(), self.direction(&on, &above)].concat();
        [plane, self.round(1), self.aabb(), self.corners(3), self.round(2), self.corners(2)]
    }
}

fn named(words: &[Vec<i64>; 6]) -> [Shape<'_>; 6] {
    use Shape::*;
    let kinds = [Plane, Sphere, Aabb, Triangle, Capsule, Segment];
    from_fn(|i| kinds[i](&words[i]))
}

/// The pairings that have an overlap, as places in [`Scene::shapes`].
const PAIRS: [(usize, usize); 6] = [(1, 1), (4, 1), (4, 4), (2, 1), (2, 4), (2, 2)];

/// Checks a raycast, and tells whether it hits.
fn check_ray(shape: Shape, ray: &[i64]) -> bool {
    let ((hit, count), want) = (counting(|| raycast(shape, ray)), truth::raycast(shape, ray));
    let right = match (&hit, &want) {
        (Some(hit), Some(want)) => {
            accepts(want, hit) && saturating(&want[..4]).contains(&0) && count == 0
        }
        (None, Some(want)) => *saturating(&want[..4]).end() > 0 && count == 0,
        (None, None) => count == u64::from(truth::raycast_is_undefined(shape, ray)),
        _ => false,
    };
    assert!(right, "{shape:?}, {ray:?}: {hit:?}, counted {count}, is not {want:?}");
    hit.is_some()
}

#[test]
fn rays_match_exact_fractions() {
    let mut hits = [0; 5];
    for mut scene in (0..SCENES).map(Scene::new) {
        let (words, ray) = (scene.shapes(), scene.ray());
        for (hits, shape) in hits.iter_mut().zip(named(&words)) {
            *hits += u64::from(check_ray(shape, &ray));
        }
    }
    assert!(hits.iter().all(|hits| (SCENES / 25..SCENES * 9 / 10).contains(hits)), "{hits:?}");
}

/// Bisects a ray's origin down to the two neighbours between which a hit becomes a miss.
#[test]
fn grazing_rays_are_right_on_both_sides_of_the_rim() {
    let mut rims = 0;
    for mut scene in (0..SCENES).map(Scene::new) {
        let (words, ray, axis) = (scene.shapes(), scene.ray(), scene.entropy.next() as usize % 3);
        let from = |at: i64| from_fn::<_, 6, _>(|i| if i == axis { at } else { ray[i] });
        for &shape in &named(&words)[1..5] {
            let (mut hit, mut miss) = (ray[axis], i64::from(i32::MAX));
            if raycast(shape, &from(hit)).is_none() || raycast(shape, &from(miss)).is_some() {
                continue;
            }
            while miss - hit > 1 {
                let middle = hit.midpoint(miss);
                *(if raycast(shape, &from(middle)).is_some() { &mut hit } else { &mut miss }) =
                    middle;
            }
            assert!(check_ray(shape, &from(hit)) && !check_ray(shape, &from(miss)));
            rims += 1;
        }
    }
    assert!(rims > SCENES / 2, "{rims}");
}

#[test]
fn rays_almost_along_a_capsule_match_exact_fractions() {
    let (mut entropy, mut hits) = (Entropy(1), 0);
    for _ in 0..SCENES / 4 {
        let bits = 7 + entropy.next() as u32 % 18;
        let (length, radius) = (entropy.signed(bits).abs(), entropy.signed(bits).abs());
        let words = [0, 0, 0, entropy.signed(2), entropy.signed(2), length, radius];
        let origin = [radius + entropy.signed(2), entropy.signed(3), entropy.signed(bits)];
        let ray = [origin, [entropy.signed(bits.min(10) - 5), entropy.signed(2), ONE]].concat();
        hits += u64::from(check_ray(Shape::Capsule(&words), &ray));
    }
    assert!((SCENES / 40..SCENES / 5).contains(&hits), "{hits}");
}

#[test]
fn closest_points_match_exact_fractions() {
    for mut scene in (0..SCENES).map(Scene::new) {
        let words = scene.shapes();
        let to = if scene.entropy.signed(1) == 0 { scene.afar() } else { scene.corners(1) };
        for shape in named(&words) {
            let (found, count) = counting(|| closest_point(shape, &to));
            let want = truth::closest_point(shape, &to);
            assert!(accepts(&want, &found), "{shape:?}, {to:?}: {found:?} is not {want:?}");
            assert!(if shape.is_empty() { count == 1 } else { saturating(&want).contains(&count) });
        }
    }
}

/// Four corners of a cube span the largest volume, which chance seldom finds.
#[test]
fn a_point_over_a_face_is_right_at_every_size() {
    for half in (1..32).map(|bits| (1 << bits) - 1) {
        let (face, to) = ([1, 1, 1, 1, -1, -1, -1, 1, -1].map(|c| c * half), [-half, -half, half]);
        let shape = Shape::Triangle(&face);
        assert!(accepts(&truth::closest_point(shape, &to), &closest_point(shape, &to)), "{half}");
    }
}

#[test]
fn segments_match_exact_fractions() {
    for mut scene in (0..SCENES).map(Scene::new) {
        let first = scene.corners(2);
        let mut second = scene.corners(2);
        let way = scene.afar();
        if scene.entropy.signed(1) == 0 {
            // Moved away, and every other time almost parallel too.
            let base = if scene.entropy.signed(1) == 0 { &first } else { &second.clone() };
            for i in 0..6 {
                let moved = base[i] + way[i % 3] - first[i % 3] + scene.entropy.signed(1);
                second[i] = moved.clamp(i32::MIN.into(), i32::MAX.into());
            }
        }
        let (distance, count) = counting(|| segment(&first).distance(segment(&second)));
        let want = [truth::distance(Shape::Segment(&first), Shape::Segment(&second))];
        assert!(accepts(&want, &[distance.to_bits().into()]), "{first:?}, {second:?}: {distance}");
        assert!(saturating(&want).contains(&count));
        let (found, want) = (link(&first, &second), truth::closest_points(&first, &second));
        assert!(accepts(&want, &found), "{first:?}, {second:?}: {found:?} is not {want:?}");
    }
}

#[test]
fn overlaps_are_exact_to_the_last_unit_of_radius() {
    let check = |a: Shape, b: Shape| {
        assert_eq!(counting(|| overlaps(a, b)), (truth::overlaps(a, b), 0), "{a:?}, {b:?}");
    };
    for mut scene in (0..SCENES / 4).map(Scene::new) {
        let (mut first, mut second) = (scene.shapes(), scene.shapes());
        for (i, j) in PAIRS {
            check(named(&first)[i], named(&second)[j]);
        }
        (first[1][3], first[4][6]) = (first[1][3] / 8, first[4][6] / 8);
        for (i, j) in PAIRS.into_iter().filter(|&(i, j)| j != 2 && !named(&first)[i].is_empty()) {
            let Near { value, .. } = truth::distance(named(&first)[i], named(&second)[j]);
            let touching = value.ceil() as i64 - if i == 2 { 0 } else { *first[i].last().unwrap() };
            for radius in [touching - 1, touching] {
                *second[j].last_mut().unwrap() = radius.min(i32::MAX.into());
                check(named(&first)[i], named(&second)[j]);
            }
        }
    }
}

#[test]
fn mirrored_inputs_give_mirrored_results() {
    for mut scene in (0..SCENES).map(Scene::new) {
        let (words, ray, axis) = (scene.shapes(), scene.ray(), scene.entropy.next() as usize % 3);
        // A radius is the word that is left over.
        let mirror = |words: &[i64]| -> Vec<i64> {
            let flips = |i: usize| i % 3 == axis && i < words.len() / 3 * 3;
            words.iter().enumerate().map(|(i, &word)| if flips(i) { -word } else { word }).collect()
        };
        if words.iter().chain([&ray]).flatten().any(|&word| word == i64::from(i32::MIN)) {
            continue;
        }
        let mut images = words.each_ref().map(|words| mirror(words));
        images[2].swap(axis, 3 + axis);
        for (shape, image) in named(&words).into_iter().zip(named(&images)) {
            if let (found, 0) = counting(|| closest_point(shape, &ray)) {
                let fits = !found.contains(&i32::MIN.into());
                assert!(
                    !fits || mirror(&found) == closest_point(image, &mirror(&ray)),
                    "{shape:?}"
                );
            }
        }
        for (shape, image) in named(&words).into_iter().zip(named(&images)).take(5) {
            if let (hit, 0) = counting(|| raycast(shape, &ray)) {
                let hit = hit.map(|hit| [&hit[..1], &mirror(&hit[1..])].concat());
                assert_eq!(hit, raycast(image, &mirror(&ray)), "{shape:?}, {ray:?}");
            }
        }
        assert_eq!(mirror(&link(&words[4], &words[5])), link(&images[4], &images[5]));
    }
}

#[test]
fn results_move_with_their_inputs() {
    for mut scene in (0..SCENES).map(Scene::new) {
        let (words, ray, center) = (scene.shapes(), scene.ray(), scene.center);
        if matches!(scene.style, Style::Wild | Style::Full) || scene.bits[1] > 28 {
            continue;
        }
        // Takes this many points, from the word `first` on, to the middle of the range.
        let home = |mut words: Vec<i64>, first: usize, points: usize| {
            (0..3 * points).for_each(|i| words[first + i] -= center[i % 3]);
            words
        };
        let mut moved = from_fn(|i| home(words[i].clone(), 0, [1, 1, 2, 3, 2, 2][i]));
        // Nor does the order of a triangle's corners matter.
        moved[3].rotate_left(3);
        (0..3).for_each(|i| moved[3].swap(i, 3 + i));
        let moved_ray = home(ray.clone(), 0, 1);
        for (shape, moved) in named(&words).into_iter().zip(named(&moved)).skip(1).take(4) {
            assert_eq!(home(closest_point(shape, &ray), 0, 1), closest_point(moved, &moved_ray));
            assert_eq!(raycast(shape, &ray).map(|hit| home(hit, 1, 1)), raycast(moved, &moved_ray));
        }
    }
}

/// Four triangles round a hub, and rays aimed at the hub and at the spokes between them.
#[test]
fn no_ray_slips_between_triangles() {
    let mut entropy = Entropy(2);
    for _ in 0..SCENES {
        let bits = 8 + entropy.next() as u32 % 20;
        let hub: [i64; 3] = from_fn(|_| entropy.signed(31));
        let rim = [[2, 0, 0], [0, 0, 2], [-2, 0, 0], [0, 0, -2]]
            .map(|way| from_fn::<_, 3, _>(|i| hub[i] + (way[i] << bits) + entropy.signed(bits)));
        let (spoke, part) = (rim[entropy.next() as usize % 4], entropy.next() as i64 & 3);
        let mut way = [entropy.signed(bits), -1 << bits, entropy.signed(bits)];
        let origin = from_fn(|i| hub[i] + (spoke[i] - hub[i]) * part / 4 - way[i]);
        make_unit(&mut way);
        let hits = |i: usize| {
            raycast(
                Shape::Triangle(&[hub, rim[i], rim[(i + 1) % 4]].concat()),
                &[origin, way].concat(),
            )
        };
        assert!((0..4).any(|i| hits(i).is_some()), "{hub:?}, {rim:?}, {origin:?}, {way:?}");
    }
}

#[test]
fn a_small_sphere_at_30_metres_is_always_hit() {
    let mut entropy = Entropy(3);
    for _ in 0..SCENES {
        let mut way: [i64; 3] = from_fn(|_| entropy.signed(20));
        make_unit(&mut way);
        let center = way.map(|c| c * 30 * METRE / ONE + entropy.signed(10));
        let hit = raycast(Shape::Sphere(&[&center[..], &[1500]].concat()), &[[0; 3], way].concat());
        assert!((297_500..300_000).contains(&hit.unwrap()[0]));
    }
}

#[test]
fn a_triangle_of_200_metres_ends_at_its_edge() {
    let ground = [0, 0, 0, 200 * METRE, 0, 0, 0, 0, 200 * METRE];
    for x in (0..200).map(|metres| metres * METRE) {
        let from = |z: i64, side: i64| {
            raycast(Shape::Triangle(&ground), &[x, side * METRE, z, 0, -side * ONE, 0])
        };
        for (z, side) in [1, -1].map(|side| (200 * METRE - x, side)) {
            assert_eq!(from(z, side), Some(vec![METRE, x, 0, z, 0, side * ONE, 0]));
            assert_eq!(from(z + 1, side), None);
        }
    }
}

#[test]
fn segments_of_10_centimetres_are_5_millimetres_apart() {
    let (first, second) = ([-400, 0, 0, 600, 0, 0], [-300, 50, -400, 300, 50, 400]);
    assert_eq!(segment(&first).distance(segment(&second)).to_bits(), 50);
    assert_eq!(link(&first, &second), [0, 0, 0, 0, 50, 0]);
}

#[test]
fn a_ray_from_inside_hits_at_once() {
    let solids = [
        Shape::Sphere(&[0, 0, 0, 100]),
        Shape::Aabb(&[-100, -100, -100, 100, 100, 100]),
        Shape::Capsule(&[0, -500, 0, 0, 500, 0, 100]),
    ];
    for shape in solids {
        assert_eq!(raycast(shape, &[1, 2, 3, 0, 0, ONE]), Some(vec![0, 1, 2, 3, 0, 0, -ONE]));
        assert_eq!(raycast(shape, &[0, 0, 100, 0, 0, ONE]), Some(vec![0, 0, 0, 100, 0, 0, -ONE]));
        assert_eq!(raycast(shape, &[0, 0, 101, 0, 0, ONE]), None);
    }
}
