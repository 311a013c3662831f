//! Settles the lanes that a [guess](crate::math::estimate) leaves in doubt, by the scalar functions.
//! Those count their own saturations.

use crate::lanes::{LaneMask, Lanes, MAX_WIDTH};
use crate::math::estimate::Guesses;
use crate::math::tier::Tier;
use crate::{Angle, Fixed32, Fixed64, FixedUnit, Number, Quat, Spin, Step, Vec2, Vec3};
use core::array::from_fn;

type Function<'a, const I: usize, const O: usize> = &'a dyn Fn([i32; I]) -> [i32; O];

/// Takes the lanes in doubt from `function` of their `inputs`. So does a single lane, for which a
/// guess saves nothing. It is for the exact tier alone, since a quick one would count twice.
#[inline(always)]
pub fn settle<L: Lanes, const I: usize, const O: usize>(
    guesses: Guesses<L, O>,
    function: Function<I, O>,
    inputs: [L; I],
    tier: &mut impl Tier<L>,
) -> [L; O] {
    let (mut values, marks) = match L::WIDTH {
        1 => ([L::zero(); O], tier.active().bits()),
        _ => (guesses.values, (guesses.doubt & tier.active()).bits()),
    };
    if marks != 0 {
        let (mut arguments, mut results) = ([[0; MAX_WIDTH]; I], [[0; MAX_WIDTH]; O]);
        for i in 0..I {
            arguments[i] = inputs[i].to_array();
        }
        for o in 0..O {
            results[o] = values[o].to_array();
        }
        redo(function, &arguments, marks, &mut results);
        for o in 0..O {
            values[o] = L::from_array(results[o]);
        }
    }
    values
}

#[inline(never)]
fn redo<const I: usize, const O: usize>(
    function: Function<I, O>,
    arguments: &[[i32; MAX_WIDTH]; I],
    mut marks: u32,
    results: &mut [[i32; MAX_WIDTH]; O],
) {
    while marks != 0 {
        let lane = marks.trailing_zeros() as usize % MAX_WIDTH;
        for (result, value) in results.iter_mut().zip(function(from_fn(|i| arguments[i][lane]))) {
            result[lane] = value;
        }
        marks &= marks - 1;
    }
}

fn vector(raw: [i32; 3]) -> Vec3<Fixed32> {
    Vec3::from_array(raw.map(Fixed32))
}

fn of_vector(v: Vec3<Fixed32>) -> [i32; 3] {
    v.to_array().map(Fixed32::to_bits)
}

fn quat(raw: [i32; 4]) -> Quat {
    Quat::from_array(raw.map(FixedUnit))
}

fn of_quat(q: Quat) -> [i32; 4] {
    q.to_array().map(FixedUnit::to_bits)
}

fn spin(low: i32, high: i32) -> Spin {
    Spin(i64::from(high) << 32 | i64::from(low as u32))
}

fn words(raw: i64) -> [i32; 2] {
    [raw as i32, (raw >> 32) as i32]
}

pub fn spin_mul([low, high, k]: [i32; 3], by_unit: bool) -> [i32; 2] {
    let factor: Fixed64 = if by_unit { FixedUnit(k).convert() } else { Fixed32(k).convert() };
    words((Fixed64::from_bits(spin(low, high).0) * factor).to_bits())
}

pub fn clamp_length([v @ .., limit]: [i32; 4]) -> [i32; 3] {
    of_vector(vector(v).clamp_length(Fixed32(limit)))
}

pub fn projection([x, y, z, normal @ ..]: [i32; 6], along: i32) -> [i32; 3] {
    let (v, normal) = (vector([x, y, z]), Vec3::from_array(normal.map(FixedUnit)));
    of_vector(match along {
        1 => v.project_onto(normal),
        -1 => v.slide_along(normal),
        _ => v.reflect(normal),
    })
}

pub fn angle_between([x, y, z, b @ ..]: [i32; 6]) -> [i32; 1] {
    [vector([x, y, z]).angle_between(vector(b)).0 as i32]
}

pub fn rotate_step([x, y, low, high]: [i32; 4], dt: Step) -> [i32; 2] {
    let turned = Vec2::new(Fixed32(x), Fixed32(y)).rotate_step(spin(low, high) * dt);
    turned.to_array().map(Fixed32::to_bits)
}

pub fn quat_mul([x, y, z, w, b @ ..]: [i32; 8]) -> [i32; 4] {
    of_quat(quat([x, y, z, w]) * quat(b))
}

pub fn quat_normalize(q: [i32; 4]) -> [i32; 4] {
    quat(q).normalize().map_or(q, of_quat)
}

pub fn from_axis_angle([axis @ .., angle]: [i32; 4]) -> [i32; 4] {
    of_quat(Quat::from_axis_angle(vector(axis), Angle(angle as u32)))
}

pub fn from_euler(angles: [i32; 3]) -> [i32; 4] {
    let [x, y, z] = angles.map(|raw| Angle(raw as u32));
    of_quat(Quat::from_euler(x, y, z))
}

pub fn integrate([x, y, z, w, velocity @ ..]: [i32; 7], dt: Step) -> [i32; 4] {
    of_quat(quat([x, y, z, w]).integrate(vector(velocity), dt))
}

pub fn blend([x, y, z, w, to @ .., t]: [i32; 9], is_spherical: bool) -> [i32; 4] {
    let blend = if is_spherical { Quat::slerp } else { Quat::nlerp };
    of_quat(blend(quat([x, y, z, w]), quat(to), FixedUnit(t)))
}

/// Goes by the rate from whichever end the base is at.
pub fn approach(raw: [i32; 10], is_spherical: bool, dt: Step) -> [i32; 4] {
    let [x, y, z, w, p, q, r, s, base, rate] = raw;
    let (a, b, base, rate) = (quat([x, y, z, w]), quat([p, q, r, s]), Fixed32(base), Fixed32(rate));
    let approach = if is_spherical { Quat::slerp_step } else { Quat::nlerp_step };
    match base {
        Fixed32::ZERO => of_quat(approach(a, b, rate * dt)),
        Fixed32::ONE => of_quat(approach(b, a, -rate * dt)),
        _ => {
            let t: FixedUnit = (base + rate * dt).convert();
            blend([x, y, z, w, p, q, r, s, t.0], is_spherical)
        }
    }
}
