//! Promises about long runs and round trips.

use crate::counting;
use crate::inputs::Entropy;
use tnx_fixed::*;

fn units_from_unit_length(q: Quat) -> f64 {
    (q.to_array().iter().map(|c| c.to_f64().powi(2)).sum::<f64>().sqrt() - 1.0).abs() * 1_048_576.0
}

#[test]
fn a_quaternion_far_from_unit_length_saturates_and_counts_once() {
    let quat = |z: i32| Quat::from_array([0, 0, z, 0].map(FixedUnit::from_bits));
    let v = Vec3::new(fixed32!(8), fixed32!(0), fixed32!(3));
    // x becomes (1 - 2·1.25²)·x.
    let turned = Vec3::new(fixed32!(-17), fixed32!(0), fixed32!(3));
    assert_eq!(counting(|| quat(5 << 18).rotate(v)), (turned, 0));
    for z in [(5 << 18) + 1, i32::MAX, i32::MIN] {
        assert_eq!(counting(|| quat(z).rotate(v)), (turned, 1));
    }
}

#[test]
fn a_step_follows_its_angle_either_side_of_the_series() {
    for raw in [1, 999, 2_559_999, 2_560_000, 2_560_001, 9_000_000] {
        let speed = Fixed32::from_bits(raw);
        let q = Quat::IDENTITY.integrate(Vec3::new(speed, -speed, speed), Step::new(512, 7));
        let (sin, cos) = (speed.to_f64() * 3f64.sqrt() / 1024.0).sin_cos();
        let exact = [sin / 3f64.sqrt(), -sin / 3f64.sqrt(), sin / 3f64.sqrt(), cos];
        for (component, exact) in q.to_array().into_iter().zip(exact) {
            assert!((component.to_f64() - exact).abs() * 1_048_576.0 <= 1.01, "{raw}: {q:?}");
        }
    }
}

#[test]
fn a_million_small_rotations_keep_unit_length() {
    let velocity = Vec3::new(fixed32!(0.3), fixed32!(-1.1), fixed32!(0.7));
    let nudge = Quat::from_axis_angle(velocity, degrees!(0.1));
    let (mut multiplied, mut integrated, mut worst) = (Quat::IDENTITY, Quat::IDENTITY, 0f64);
    for tick in 0..1_000_000 {
        multiplied *= nudge;
        integrated = integrated.integrate(velocity, Step::new(512, tick));
        worst =
            worst.max(units_from_unit_length(multiplied)).max(units_from_unit_length(integrated));
    }
    assert!(worst <= 4.0, "{worst}");
}

#[test]
fn slow_and_fast_angular_velocities_integrate_to_their_angle() {
    for (speed, hz) in
        [(fixed32!(0.0002), 512), (fixed32!(0.01), 512), (fixed32!(1), 60), (fixed32!(30), 64)]
    {
        let velocity = Vec3::new(Fixed32::ZERO, Fixed32::ZERO, speed);
        let end = (0..10 * u64::from(hz))
            .fold(Quat::IDENTITY, |q, tick| q.integrate(velocity, Step::new(hz, tick)));
        let (sin, cos) = (speed.to_f64() * 5.0).sin_cos();
        let error = (end.z.to_f64() - sin).hypot(end.w.to_f64() - cos);
        assert!(error < 1e-4f64.min(speed.to_f64() * 0.05), "{speed} rad/s is {error} off");
    }
}

#[test]
fn positions_within_1024_m_survive_a_float() {
    let limit = 10_240_000;
    let survives = |raw| Fixed32::from_f32(Fixed32::from_bits(raw).to_f32()).to_bits() == raw;
    assert_eq!(
        (-limit..=limit).step_by(7).chain(limit - 100_000..=limit).find(|&raw| !survives(raw)),
        None
    );
}

#[test]
fn points_within_2_to_the_39_m_survive_a_double() {
    let (entropy, limit) = (&mut Entropy(7), 10_000i64 << 39);
    for _ in 0..50_000 {
        let point = WorldPos::from_units([
            entropy.signed(64) % limit,
            limit - entropy.signed(20).abs(),
            entropy.signed(40),
        ]);
        assert_eq!(counting(|| WorldPos::from_meters(point.to_meters())), (point, 0));
    }
}

#[test]
fn damping_per_second_follows_float() {
    for start in [fixed32!(0.1), fixed32!(-3), fixed32!(100)] {
        let (k, mut speed, mut exact) = (fixed32!(0.05), [start], start.to_f64());
        for tick in 0..512 {
            field::damp(&mut speed, k, Step::new(512, tick), None).unwrap();
            exact -= exact * k.to_f64() / 512.0;
        }
        assert!((speed[0].to_f64() / exact - 1.0).abs() < 0.003, "{} against {exact}", speed[0]);
    }
}
