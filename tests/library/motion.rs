//! Moves, springs and curves over many steps, and the forms that only Rust has.

use crate::counting;
use tnx_fixed::motion::{Curve, Damped, Ease, Key};
use tnx_fixed::{Angle, Fixed32, Spin, Step, Vec2, Vec3, fixed32};

#[test]
fn moves_and_springs_arrive_on_time_at_every_rate() {
    let goal = Vec3::new(fixed32!(0.03), fixed32!(-0.04), fixed32!(0.12));
    for (hz, every) in [(30, 1), (60, 1), (512, 1), (512, 8), (60, 7)] {
        let (mut mover, mut spring) = (Vec3::<Fixed32>::default(), Damped::<Vec3<_>>::default());
        for tick in (0..12 * hz).step_by(every as usize) {
            let dt = Step::new(hz, tick.into()).every(every);
            mover = mover.move_toward_step(goal, fixed32!(0.013) * dt);
            spring = spring.toward(goal, fixed32!(0.5), dt);
            let t = f64::from(tick + every) / f64::from(hz);
            let closed = 1.0 - (1.0 + 4.0 * t) * (-4.0 * t).exp();
            assert!((mover.z.to_f64() / 0.12 - (t / 10.0).min(1.0)).abs() < 0.02, "{hz} Hz, {t} s");
            assert!((spring.value.z.to_f64() / 0.12 - closed).abs() < 0.02, "{hz} Hz, {t} s");
        }
        assert_eq!((mover, spring), (goal, Damped { value: goal, velocity: Vec3::default() }));
    }
}

#[test]
fn a_curve_sorts_its_keys_and_stays_level_outside_them() {
    let whole = |n| Fixed32::from_int(n).unwrap();
    let point = |n| Vec2::new(whole(n), whole(-n));
    let keys = [(60, 20), (0, 100), (20, 100), (60, 5)];
    let keys = keys.map(|(time, value)| Key { time: whole(time), value: point(value) });
    let at = |ease| [-1, 20, 30, 60, 99].map(|time| Curve::new(keys, ease).at(whole(time)));
    assert_eq!(at(Ease::Linear), [100, 100, 80, 5, 5].map(point));
    assert_eq!(at(Ease::Smooth)[2].x, fixed32!(87.5));
    assert_eq!(counting(|| Curve::<Angle>::default().at(whole(1))), (Angle::ZERO, 1));
}

#[test]
fn vectors_work_by_component_and_spins_scale() {
    let v = |x, y| Vec2::new(Fixed32::ONE * x, Fixed32::ONE * y);
    let (a, b) = (v(1i64, -5i64), v(2, -6));
    assert_eq!(
        [a.min(b), a.max(b), a.abs(), a.mul_each(b)],
        [v(1, -6), v(2, -5), v(1, 5), v(2, 30)]
    );
    assert_eq!(a.clamp(v(2, -9), v(3, -7)), v(2, -7));
    let spin = |degrees: i64| Spin::from_degrees(Fixed32::ONE * degrees);
    assert_eq!(-(2 * spin(90) + fixed32!(0.5) * spin(360)) / 8, spin(-45));
}
