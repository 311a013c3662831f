//! Rotations from directions and matrices, and transforms, from their truth in doubles.

use super::*;
use crate::truth::rotations as truth;
use std::array::from_fn;

const ONE: i64 = FIXED_UNIT.scale;

pub fn covers(name: &str) -> bool {
    let starts = [
        "transform_",
        "quat_to_",
        "quat_from_to",
        "quat_from_matrix",
        "quat_look",
        "quat_angle",
        "quat_turn_toward",
    ];
    starts.iter().any(|start| name.starts_with(start))
}

fn angle(e: &mut Expected, Near { value, tolerance }: Near) {
    e.results.push(Want::NearAngle { value, tolerance });
}

/// With `w` at about zero, either sign will do.
fn rotation(e: &mut Expected, q: &[Near]) {
    e.all_near(q);
    if q[3].value <= q[3].tolerance {
        e.or().all_near(&from_fn::<_, 4, _>(|i| Near { value: -q[i].value, ..q[i] }));
    }
}

/// All zeros stand for the identity, counted.
fn read(e: &mut Expected, q: &[i64]) -> [i64; 4] {
    e.counted += u64::from(q[..4] == [0; 4]);
    if q[..4] == [0; 4] { [0, 0, 0, ONE] } else { from_fn(|i| q[i]) }
}

/// A matrix is made of components up to 1.25, and counts if it had to cut any.
fn count_cuts(e: &mut Expected, q: &[i64]) {
    e.counted += u64::from(q[..4].iter().any(|c| c.abs() > ONE * 5 / 4));
}

fn from_matrix(e: &mut Expected, matrix: &[i64]) {
    let look = truth::look_rotation(&matrix[6..], &matrix[3..]);
    let own = truth::to_matrix(&from_fn::<_, 4, _>(|i| look[i].value.round() as i64));
    let error = own.iter().zip(matrix).map(|(own, &given)| (own.value - given as f64).abs());
    let error = error.fold(0.0, f64::max);
    if error < 4.0 {
        // Its two columns pin the reference to within a unit too.
        return rotation(e, &from_fn::<_, 4, _>(|i| Near { tolerance: 2.0, ..look[i] }));
    }
    // It is no rotation, so any unit quaternion will do.
    e.all_near(&[Near { value: 0.0, tolerance: ONE as f64 }; 4]);
    *(if error > ONE as f64 / 32.0 { &mut e.counted } else { &mut e.maybe_counted }) = 1;
}

/// Gives `to` if it is no more than `reach` away, and else what `turn` says.
fn toward(e: &mut Expected, [from, to]: [[i64; 4]; 2], reach: f64, turn: impl Fn(&mut Expected)) {
    let way = truth::angle_between(&from, &to);
    if way.value - way.tolerance > reach {
        return turn(e);
    }
    to.iter().for_each(|&c| e.exactly(c));
    if way.value + way.tolerance > reach {
        turn(e.or());
    }
}

fn toward_step(e: &mut Expected, args: &[i64]) {
    let (rate, hz, tick) = (args[8], args[9], args[10]);
    if rate <= 0 || hz == 0 {
        e.counted = u64::from(rate < 0 || hz == 0);
        return args[..4].iter().for_each(|&c| e.exactly(c));
    }
    let (from, to) = (read(e, args), read(e, &args[4..]));
    let way = quaternions::product(
        to.map(i128::from),
        [-from[0], -from[1], -from[2], from[3]].map(i128::from),
    );
    let cut = if way.iter().any(|c| c.abs() >> 62 != 0) { 8 } else { 1 };
    let axis: [i64; 3] = from_fn(|i| (way[i] / if way[3] < 0 { -cut } else { cut }) as i64);
    // The last two units of a component are one step.
    let reach = approximate(&share(rate, hz, tick)) + 2608.0;
    toward(e, [from, to], reach, |e| per_tick::turn(e, &from, &axis, rate, hz));
}

fn render_matrix(e: &mut Expected, args: &[i64]) {
    let mut float = |value: f64, tolerance| e.results.push(Want::NearFloat { value, tolerance });
    for column in truth::to_matrix(&args[3..]).chunks(3) {
        column.iter().for_each(|entry| float(entry.value / ONE as f64, 2f64.powi(-29)));
        float(0.0, 0.0);
    }
    for i in 0..3 {
        float(approximate(&(big(args[i]) + args[7 + i] - args[10 + i] - args[13 + i])) / 1e4, 0.0);
    }
    float(1.0, 0.0);
}

fn transform(e: &mut Expected, operation: &str, args: &[i64]) {
    count_cuts(e, &args[3..]);
    if operation.starts_with("inverse") {
        e.counted += args[3..6].iter().filter(|&&c| c == FIXED_UNIT.min()).count() as u64;
    }
    match operation {
        "point" => e.all_near(&truth::transform_point(args, &args[7..])),
        "inverse_point" => e.all_near(&truth::inverse_transform_point(args, &args[7..])),
        "inverse" => {
            e.all_near(&truth::inverse_transform_point(args, &[0; 3]));
            args[3..6].iter().for_each(|c| e.exactly((-c).min(FIXED_UNIT.max())));
            e.exactly(args[6]);
        }
        "mul" => {
            e.all_near(&truth::transform_point(args, &args[7..]));
            quaternions::expect(e, "mul", &[&args[3..7], &args[10..]].concat());
        }
        _ => render_matrix(e, args),
    }
}

pub fn expect(e: &mut Expected, name: &str, args: &[i64]) {
    match name.split_once('_').unwrap() {
        ("transform", operation) => transform(e, operation, args),
        (_, "from_to") => {
            e.counted = u64::from(args[..3] == [0; 3] || args[3..] == [0; 3]);
            e.all_near(&truth::from_to(args, &args[3..]));
        }
        (_, "look_rotation") => {
            e.counted = u64::from(args[..3] == [0; 3]);
            rotation(e, &truth::look_rotation(args, &args[3..]));
        }
        (_, "to_euler") => truth::to_euler(&read(e, args)).into_iter().for_each(|a| angle(e, a)),
        (_, "to_axis_angle") => {
            let (axis, turn) = truth::to_axis_angle(&read(e, args));
            e.all_near(&axis);
            angle(e, turn);
        }
        (_, "angle_between") => {
            let between = truth::angle_between(&read(e, args), &read(e, &args[4..]));
            angle(e, between);
        }
        (_, "turn_toward") => {
            let (from, to, turn) = (read(e, args), read(e, &args[4..]), args[8] as f64);
            toward(e, [from, to], turn, |e| match args[8] {
                0 => from.iter().for_each(|&c| e.exactly(c)),
                _ => e.all_near(&truth::turned_toward(&from, &to, turn)),
            });
        }
        (_, "turn_toward_step") => toward_step(e, args),
        (_, "to_matrix") => {
            count_cuts(e, args);
            e.all_near(&truth::to_matrix(args));
        }
        _ => from_matrix(e, args),
    }
}
