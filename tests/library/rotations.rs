//! Rotations and transforms against doubles, and turns that must arrive.

use crate::counting;
use crate::exports::Kind;
use crate::inputs::{Entropy, make_unit};
use crate::shapes::{direction, direction_words, point, point_words};
use crate::truth::{Near, accepts, rotations as truth, saturating};
use std::array::from_fn;
use tnx_fixed::{
    Angle, Fixed32, Fixed64, FixedUnit, Mat3, Quat, Spin, Step, Transform, Vec3, WorldPos, fixed32,
};

const CASES: u64 = 20_000;
const ONE: i64 = 1 << 20;
const TURN: f64 = 4_294_967_296.0;

fn quat(words: &[i64]) -> Quat {
    Quat::from_array(from_fn(|i| FixedUnit::from_bits(words[i] as i32)))
}

fn words(q: Quat) -> [i64; 4] {
    q.to_array().map(|c| c.to_bits().into())
}

fn wild<const N: usize>(entropy: &mut Entropy) -> [i64; N] {
    from_fn(|_| entropy.word(&Kind::I32))
}

fn unit(entropy: &mut Entropy) -> [i64; 4] {
    let mut q = from_fn(|_| entropy.signed(24));
    make_unit(&mut q);
    q
}

/// Mostly unit length, and then often near an axis.
fn any_quat(entropy: &mut Entropy) -> [i64; 4] {
    let mut q = wild(entropy);
    match entropy.next() % 4 {
        0 => {}
        1 => make_unit(&mut q),
        _ => q = unit(entropy),
    }
    q
}

/// Half of the pairs are parallel or opposite, or within a unit of that.
fn two_vectors(entropy: &mut Entropy) -> [[i64; 3]; 2] {
    let (first, sign, noise) = (wild(entropy), entropy.signed(1) | 1, entropy.signed(1));
    let near = first.map(|c| (c * sign + noise * entropy.signed(1)).clamp(-1 << 31, (1 << 31) - 1));
    [first, if entropy.signed(1) == 0 { near } else { wild(entropy) }]
}

fn is_angle(want: Near, angle: Angle) -> bool {
    let error = f64::from(angle.to_bits()) - want.value;
    ((error + TURN / 2.0).rem_euclid(TURN) - TURN / 2.0).abs() <= want.tolerance
}

/// With `w` at zero, either sign will do.
fn is_rotation(want: &[Near], q: Quat) -> bool {
    accepts(want, &words(q)) || words(q)[3] <= 1 && accepts(want, &words(q).map(|c| -c))
}

#[test]
fn rotations_from_directions_match_doubles() {
    let mut entropy = Entropy(1);
    for _ in 0..CASES {
        let [a, b] = two_vectors(&mut entropy);
        let (q, count) = counting(|| Quat::from_to(point(&a), direction(&b)));
        assert!(accepts(&truth::from_to(&a, &b), &words(q)), "{a:?} to {b:?}: {q:?}");
        assert_eq!(count, u64::from(a == [0; 3] || b == [0; 3]));
        let (look, count) = counting(|| Quat::look_rotation(point(&a), direction(&b)));
        assert!(is_rotation(&truth::look_rotation(&a, &b), look), "{a:?}, up {b:?}: {look:?}");
        assert_eq!(count, u64::from(a == [0; 3]));
        // A mirror in z turns the other way about x and y. Half a turn is its own reverse.
        if ![a[2], b[2]].contains(&i32::MIN.into()) {
            let [a, b] = [a, b].map(|[x, y, z]| point(&[x, y, -z]));
            let [x, y, z, w] = words(q);
            let image = words(Quat::from_to(a, b));
            assert!(image == [-x, -y, z, w] || w == 0 && image == [x, y, -z, 0]);
        }
    }
}

#[test]
fn opposite_parallel_and_straight_up_are_ordinary() {
    let [ahead, behind, up] = [[0, 0, ONE], [0, 0, -ONE], [0, ONE, 0]].map(|v| direction(&v));
    let pitch = |degrees| Quat::from_axis_angle(point(&[1, 0, 0]), Angle::from_degrees(degrees));
    let far = Vec3::new(Fixed64::ZERO, Fixed64::ZERO, Fixed64::MIN);
    let results = counting(|| {
        [
            Quat::from_to(ahead, ahead),
            Quat::from_to(ahead, behind),
            Quat::from_to(ahead, far),
            Quat::look_rotation(behind, up),
            Quat::look_rotation(up, up),
            Quat::look_rotation(-up, up),
        ]
    });
    let about_face = quat(&[0, ONE, 0, 0]);
    let want = [Quat::IDENTITY, about_face, about_face, about_face, pitch(-90), pitch(90)];
    assert_eq!(results, (want, 0));
}

#[test]
fn angles_of_rotations_match_doubles() {
    let mut entropy = Entropy(2);
    for _ in 0..CASES {
        let (q, other) = (any_quat(&mut entropy), any_quat(&mut entropy));
        let zero = u64::from(q == [0; 4]);
        let ((axis, angle), count) = counting(|| quat(&q).to_axis_angle());
        let want = truth::to_axis_angle(&q);
        assert!(accepts(&want.0, &direction_words(axis)) && is_angle(want.1, angle), "{q:?}");
        assert_eq!(count, zero);
        let (euler, count) = counting(|| quat(&q).to_euler().to_array());
        assert!((0..3).all(|i| is_angle(truth::to_euler(&q)[i], euler[i])), "{q:?}: {euler:?}");
        assert_eq!(count, zero);
        let (between, count) = counting(|| quat(&q).angle_between(quat(&other)));
        assert!(is_angle(truth::angle_between(&q, &other), between), "{q:?}, {other:?}");
        assert_eq!(count, zero + u64::from(other == [0; 4]));
        assert_eq!(quat(&q).angle_between(quat(&q)), Angle::ZERO);
    }
}

#[test]
fn euler_angles_give_the_rotation_back_even_in_gimbal_lock() {
    let mut entropy = Entropy(3);
    for case in 0..CASES {
        let [x, z] = from_fn(|_| Angle::from_bits(entropy.next() as u32));
        let off_the_pole = if case % 32 == 0 { 0 } else { entropy.signed(case as u32 % 32).abs() };
        let y = Angle::from_bits(((1 << 30) - off_the_pole) as u32) * (entropy.signed(1) | 1);
        let q = Quat::from_euler(x, y, z);
        let angles = q.to_euler();
        let back = Quat::from_euler(angles.x, angles.y, angles.z);
        // 2^32 / 360 / 2000 is 0.0005°.
        assert!(truth::angle_between(&words(q), &words(back)).value < 5965.0, "{q:?}: {back:?}");
        assert!(off_the_pole > 0 || (angles.y, angles.z) == (y, Angle::ZERO));
    }
}

#[test]
fn matrices_match_doubles() {
    let mut entropy = Entropy(4);
    let matrix = |m: &[i64]| Mat3 { x: direction(m), y: direction(&m[3..]), z: direction(&m[6..]) };
    for _ in 0..CASES {
        let q = any_quat(&mut entropy);
        let Mat3 { x, y, z } = quat(&q).to_matrix();
        assert!(accepts(&truth::to_matrix(&q), &[x, y, z].map(direction_words).concat()), "{q:?}");
        let (entries, want) = truth::from_matrix_of(&q);
        let (back, count) = counting(|| Quat::from_matrix(matrix(&entries)));
        assert!(is_rotation(&want, back) && count == 0, "{q:?}: {back:?}");
        // Mirrored, scaled, and anything at all.
        let scaled = |by: i64| from_fn(|i| entries[i] * by / 100);
        for entries in [scaled(-100), scaled(102), wild::<9>(&mut entropy)] {
            let (q, count) = counting(|| Quat::from_matrix(matrix(&entries)));
            let square: i64 = words(q).iter().map(|c| c * c).sum();
            assert!(count == 1 && (square.isqrt() - ONE).abs() <= 1, "{entries:?}");
        }
    }
}

#[test]
fn a_turn_toward_a_rotation_matches_doubles() {
    let mut entropy = Entropy(5);
    for _ in 0..CASES {
        let (from, to) = (any_quat(&mut entropy), any_quat(&mut entropy));
        let turn = entropy.word(&Kind::U32).max(1);
        let q = quat(&from).turn_toward(quat(&to), Angle::from_bits(turn as u32));
        let between = truth::angle_between(&from, &to);
        let (spare, target) =
            (turn as f64 - between.value, if to == [0; 4] { [0, 0, 0, ONE] } else { to });
        let arrives = spare >= -between.tolerance && words(q) == target;
        let turns = spare <= between.tolerance
            && accepts(&truth::turned_toward(&from, &to, turn as f64), &words(q));
        assert!(arrives || turns, "{from:?} to {to:?} by {turn}: {q:?}");
        // Any rate is defined too.
        let dt = Step::new(entropy.word(&Kind::U32) as u32, entropy.next());
        let rate = entropy.word(&Kind::I64);
        let (q, count) =
            counting(|| quat(&from).turn_toward_step(quat(&to), Spin::from_bits(rate) * dt));
        if rate <= 0 || dt.hz() == 0 {
            assert_eq!((words(q), count), (from, u64::from(rate < 0 || dt.hz() == 0)));
        }
    }
}

#[test]
fn a_turn_at_a_rate_arrives_exactly_and_on_time() {
    let mut entropy = Entropy(6);
    for (hz, degrees_a_second, seconds) in [
        (512, 90.0, 1.9),
        (60, 90.0, 1.9),
        (512, 1.0, 20.0),
        (512, 0.01, 10.0),
        (60, 0.001, 60.0),
        (512, 0.001, 30.0),
    ] {
        for _ in 0..8 {
            let (start, gap) = (unit(&mut entropy), degrees_a_second * seconds / 360.0 * TURN);
            let target = truth::turned_toward(&start, &unit(&mut entropy), gap);
            let target = quat(&target.iter().map(|c| c.value.round() as i64).collect::<Vec<_>>());
            let rate = Spin::from_bits((degrees_a_second / 360.0 * TURN) as i64);
            let (mut q, due) = (quat(&start), seconds * f64::from(hz));
            let (arrival, count) = counting(|| {
                (0..3 * due as u64).position(|tick| {
                    q = q.turn_toward_step(target, rate * Step::new(hz, tick));
                    q == target
                })
            });
            let late = arrival.unwrap() as f64 + 1.0 - due;
            assert!(
                late.abs() <= 1.0 + 0.01 / degrees_a_second * f64::from(hz) && count == 0,
                "{degrees_a_second}: {late} of {due}"
            );
            assert_eq!(q.turn_toward_step(target, rate * Step::new(hz, 0)), target);
        }
    }
    let (far, fast) =
        (quat(&[0, ONE, 0, 0]), Spin::from_degrees(fixed32!(3600)) * Step::new(10, 0));
    assert_eq!(Quat::IDENTITY.turn_toward_step(far, fast), far);
}

#[test]
fn transforms_match_doubles() {
    let mut entropy = Entropy(7);
    for _ in 0..CASES {
        let (position, q, p) =
            (wild::<3>(&mut entropy), any_quat(&mut entropy), wild::<3>(&mut entropy));
        let (all, transform) = (
            [&position[..], &q].concat(),
            Transform { position: point(&position), rotation: quat(&q) },
        );
        let child = Transform { position: point(&p), rotation: Quat::IDENTITY };
        let is_wild = q.iter().any(|c| c.abs() > ONE * 5 / 4);
        for ((found, count), want) in [
            (counting(|| transform.transform_point(point(&p))), truth::transform_point(&all, &p)),
            (counting(|| (transform * child).position), truth::transform_point(&all, &p)),
            (
                counting(|| transform.inverse_transform_point(point(&p))),
                truth::inverse_transform_point(&all, &p),
            ),
            (
                counting(|| transform.inverse().position),
                truth::inverse_transform_point(&all, &[0; 3]),
            ),
        ] {
            assert!(accepts(&want, &point_words(found)), "{transform:?}, {p:?}: {found:?}");
            assert!(is_wild || saturating(&want).contains(&count));
        }
    }
}

#[test]
fn transforms_compose_in_order_and_undo_each_other() {
    let quarter = |axis: [i64; 3]| Quat::from_axis_angle(point(&axis), Angle::QUARTER_TURN);
    let hull = Transform { position: point(&[1000, 0, 0]), rotation: quarter([0, 1, 0]) };
    let turret = Transform { position: point(&[0, 200, 30]), rotation: quarter([1, 0, 0]) };
    let (gun, muzzle, aim) = (hull * turret, point(&[0, 50, 0]), point(&[0, 1000, 0]));
    assert_eq!(gun.transform_point(muzzle), point(&[1080, 200, 0]));
    assert_eq!(gun.inverse().transform_point(point(&[1080, 200, 0])), muzzle);
    assert_eq!(gun.transform_direction(aim), point(&[1000, 0, 0]));
    assert_eq!(gun.inverse_transform_direction(point(&[1000, 0, 0])), aim);
    assert_eq!(Transform::default(), Transform::IDENTITY);
}

#[test]
fn a_render_matrix_is_precise_anywhere_in_the_world() {
    let mut entropy = Entropy(8);
    for _ in 0..CASES / 10 {
        let (q, offset) = (unit(&mut entropy), wild::<3>(&mut entropy));
        let (origin, gap): ([i64; 3], [i64; 3]) =
            (from_fn(|_| entropy.signed(62)), wild(&mut entropy));
        let camera = WorldPos::from_units(from_fn(|i| origin[i] + offset[i] - gap[i]));
        let transform = Transform { position: point(&offset), rotation: quat(&q) };
        let matrix = transform.to_render_matrix(Vec3::from_array(origin), camera);
        assert_eq!(matrix.map(|column| column[3]), [0.0, 0.0, 0.0, 1.0]);
        assert_eq!(matrix[3][..3], gap.map(|units| Fixed32::from_bits(units as i32).to_f32()));
        for (i, want) in truth::to_matrix(&q).into_iter().enumerate() {
            let (entry, want) = (f64::from(matrix[i / 3][i % 3]), want.value / ONE as f64);
            assert!(
                (entry - want).abs() <= want.abs() * 1.02 / 2f64.powi(24) + 2f64.powi(-29) * 1.001
            );
        }
    }
}
