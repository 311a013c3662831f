//! Gameplay lines in Rust, in the orders that people write them, beside the answer in real numbers.

use crate::counting;
use tnx_fixed::*;

type Point = Vec2<Fixed32>;
type Form<'a, S> = &'a dyn Fn(&mut S, Step);

/// Runs `tick` for some seconds at three rates, and checks `measure` to 2% or 5 mm.
fn ends_at<S: Copy>(
    expected: f64,
    seconds: u64,
    start: S,
    tick: impl Fn(&mut S, Step),
    measure: impl Fn(S) -> f64,
) {
    for hz in [30, 60, 512] {
        let (mut state, ticks) = (start, seconds * u64::from(hz));
        let ((), count) = counting(|| (0..ticks).for_each(|n| tick(&mut state, Step::new(hz, n))));
        let (found, tolerance) = (measure(state), (expected.abs() * 0.02).max(0.005));
        assert!((found - expected).abs() <= tolerance, "{found}, not {expected}, at {hz} Hz");
        assert_eq!(count, 0);
    }
}

fn real(number: Fixed32) -> f64 {
    f64::from(number.to_bits()) / 1e4
}

#[test]
fn damping_has_one_result_however_it_is_written() {
    let k = fixed32!(0.1);
    let forms: [Form<Fixed32>; 7] = [
        &|v, dt| *v -= k * dt * *v,
        &|v, dt| *v -= *v * (dt * k),
        &|v, dt| *v *= 1 - k * dt,
        &|v, dt| *v *= (-k * dt).exp(),
        &|v, dt| *v /= 1 + k * dt,
        &|v, dt| *v *= fixed32!(0.9048).pow_step(dt * 1),
        &|v, dt| *v = v.lerp_step(Fixed32::ZERO, 1 - (-k * dt).exp()),
    ];
    for form in forms {
        ends_at(0.5 * (-1f64).exp(), 10, fixed32!(0.5), form, real);
    }
}

#[test]
fn slow_motion_is_not_lost() {
    let zero = Fixed32::ZERO;
    ends_at(0.4, 10, zero, |v, dt| *v += fixed32!(10) * dt / fixed32!(250), real);
    ends_at(0.45, 10, zero, |x, dt| *x += fixed32!(0.09) * (dt / 2), real);
    ends_at(1.0, 30, zero, |t, dt| *t += dt / fixed32!(30), real);
    let braked =
        |v: &mut Fixed32, dt| *v *= (Stepped::from(*v) - fixed32!(0.3) * dt).max(zero) / *v;
    ends_at(27.0, 10, fixed32!(30), braked, real);
}

#[test]
fn a_direction_keeps_its_minor_axis() {
    let (speed, origin) = (fixed32!(1), Point::default());
    let direction = Vec2::new(fixed32!(1), fixed32!(0.04)).normalize().unwrap();
    let forms: [Form<Point>; 4] = [
        &|p, dt| *p += direction * (speed * dt),
        &|p, dt| *p += direction * dt * speed,
        &|p, dt| *p += direction * (speed * dt).min(fixed32!(500)),
        &|p, dt| *p += (Vec2::new(fixed32!(200), fixed32!(8)) - *p).clamp_length_step(speed * dt),
    ];
    for form in forms {
        ends_at(3.9968, 100, origin, form, |p| real(p.y));
    }
}

#[test]
fn slow_turns_are_not_lost() {
    let (slow, up) = (Spin::from_degrees(fixed32!(1)), Vec3::new(0, 0, 1).to_array());
    let up = Vec3::from_array(up.map(Fixed32::saturating_from_int));
    let east = Vec2::new(Fixed32::ONE, Fixed32::ZERO);
    ends_at(0.5, 30, east, |v, dt| *v = v.rotate_step(slow * dt), |v| real(v.y));
    let degrees = |q: Quat| 2.0 * f64::from(q.z.to_bits()).atan2(q.w.to_bits().into()).to_degrees();
    ends_at(30.0, 30, Quat::IDENTITY, |q, dt| *q = q.turn_step(up, slow * dt), degrees);
    let goal = Quat::from_axis_angle(up, degrees!(90));
    let approach = |q: &mut Quat, dt| *q = q.slerp_step(goal, dt * 1);
    ends_at(0.0, 60, Quat::IDENTITY, approach, |q| degrees(q) - 90.0);
}

#[test]
fn the_order_of_factors_changes_no_bit() {
    let entropy = &mut crate::inputs::Entropy(13);
    for tick in 0..20_000 {
        let [a, k, x] = [21, 16, 24].map(|bits| Fixed32::from_bits(entropy.signed(bits) as i32));
        let dt = Step::new([30, 60, 512][tick as usize % 3], tick);
        let share = (a * k * dt).share();
        assert_eq!([a * dt * k, k * (a * dt), a * (dt * k)].map(PerTick::share), [share; 3]);
        assert_eq!(a * (1 - k * dt), a - share);
        assert_eq!(x.lerp_step(a, k * dt), x + (a - x) * k * dt);
        assert_eq!((a * dt / x).share(), (a / x * dt).share());
    }
}

#[test]
fn steps_of_different_rates_add_up() {
    let sum = fixed32!(8) * Step::new(4, 0) + fixed32!(8) * Step::new(16, 0);
    assert_eq!(sum.share(), fixed32!(2.5));
}

#[test]
fn a_mark_counts_across_resets_and_not_across_threads() {
    let mark = SaturationMark::new();
    for _ in 0..3 {
        let _ = Fixed32::MAX + Fixed32::ONE;
        reset_saturations();
    }
    assert_eq!(mark.saturations_since(), Ok(3));
    let elsewhere = || std::thread::spawn(move || mark.saturations_since()).join().unwrap();
    assert!(cfg!(target_family = "wasm") || elsewhere() == Err(Error::ThreadChanged));
}
