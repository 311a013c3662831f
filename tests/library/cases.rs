//! Faults that other fixed-point libraries have had, and values that the manual promises.

use crate::counting;
use tnx_fixed::*;

/// Asserts a result and its saturation count.
macro_rules! gives {
    ($call:expr, $result:expr) => {
        gives!($call, $result, counted 0)
    };
    ($call:expr, $result:expr, counted $count:expr) => {
        assert_eq!(counting(|| $call), ($result, $count), "{}", stringify!($call))
    };
}

macro_rules! for_each_type {
    ($t:ident in [$($type:ty),*] $body:block) => {$({
        type $t = $type;
        $body
    })*};
}

#[test]
fn rounding_to_an_integer_never_overflows() {
    gives!((Fixed32::MAX.round_to_int(), Fixed32::MIN.round_to_int()), (214_748, -214_748));
    gives!((Fixed32::MAX.round(), Fixed32::MIN.round()), (fixed32!(214748), fixed32!(-214748)));
    gives!((FixedUnit::MAX.round_to_int(), Fixed64::MAX.round_to_int()), (2048, 1 << 47));
}

#[test]
fn the_lowest_value_is_a_value_but_has_no_negation() {
    for_each_type!(T in [Fixed32, FixedUnit, Fixed64, FixedFine] {
        gives!(T::ZERO + T::MIN, T::MIN);
        gives!(T::MIN * T::ONE, T::MIN);
        gives!(T::MIN % -T::EPSILON, T::ZERO);
        gives!(-T::MIN, T::MAX, counted 1);
        gives!(T::MIN.abs(), T::MAX, counted 1);
        gives!(T::MIN / -T::ONE, T::MAX, counted 1);
        gives!(T::MIN.checked_neg(), None);
    });
}

#[test]
fn ties_round_away_from_zero() {
    gives!(fixed32!(0.0005).mul_nearest(fixed32!(0.5)), fixed32!(0.0003));
    gives!(fixed32!(-0.0005).mul_nearest(fixed32!(0.5)), fixed32!(-0.0003));
}

#[test]
fn intermediates_may_overflow_when_the_answer_fits() {
    gives!(fixed32!(107374.1824).sqrt(), fixed32!(327.68));
    gives!(Vec2::new(fixed32!(3000), fixed32!(4000)).length(), fixed32!(5000));
    gives!(fixed64!(3e13).hypot(fixed64!(4e13)), fixed64!(5e13));
    gives!(fixed32!(200000) / 1_000_000, fixed32!(0.2));
    gives!(fixed32!(-200000) + 400_000, fixed32!(200000));
    let far = Vec3::new(Fixed64::MIN, Fixed64::MIN, Fixed64::MIN);
    gives!(far.dot(far), Fixed64::MAX, counted 1);
    assert!(far.length_squared_wide() > WideSquare::of(Fixed64::MIN));
}

#[test]
fn no_float_hides_in_a_product() {
    gives!(fixed32!(1999.5) * fixed32!(1.1), fixed32!(2199.45));
    gives!(Fixed32::from_f32(0.39), fixed32!(0.39));
}

#[test]
fn functions_are_exact_at_their_landmarks() {
    for_each_type!(T in [Fixed32, Fixed64, FixedFine] {
        let n = |n| T::from_int(n).unwrap();
        gives!((T::ZERO.atan2(T::ZERO), T::ZERO.hypot(T::ZERO)), (T::ZERO, T::ZERO));
        gives!([n(0).exp(), n(1).log(), n(8).log2(), n(2).pow(n(10)), n(10).exp2()], [1, 0, 3, 1024, 1024].map(n));
        gives!([n(10).pow(n(5)), n(-3).pow(n(3)), n(0).pow(n(0)), n(0).tan(), n(1).acos()], [100_000, -27, 1, 0, 0].map(n));
        gives!(T::MAX.pow(T::ONE), T::MAX);
        gives!(n(-2).acos(), T::PI);
        gives!(n(0).log(), T::MIN, counted 1);
    });
    assert_eq!((Fixed32::PI.to_bits(), Fixed64::PI.to_bits()), (31_416, 205_887));
    gives!(Fixed32::ZERO.sin_cos(), (FixedUnit::ZERO, FixedUnit::ONE));
}

#[test]
fn angles_are_exact_at_the_ends_of_domains_and_quadrants() {
    let one = FixedUnit::ONE;
    gives!(
        [Angle::asin(one), Angle::acos(one), Angle::acos(-one)].map(Angle::to_bits),
        [0x4000_0000, 0, 0x8000_0000]
    );
    let sin = |raw| Angle::from_bits(raw).sin::<FixedUnit>().to_bits();
    gives!([0x7F00_0000, 0x8000_0000, 0x8100_0000].map(sin), [25_733, 0, -25_733]);
    let almost_unit = Vec2::new(FixedUnit::from_bits(629_146), FixedUnit::from_bits(838_861));
    gives!(almost_unit.angle_between(-almost_unit), Angle::HALF_TURN);
    gives!([180.0, -180.0].map(Angle::from_degrees_f64), [Angle::HALF_TURN; 2]);
    for (quarter, (sin, cos)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
        let angle = Angle::QUARTER_TURN * quarter as i64;
        for_each_type!(T in [Fixed32, FixedUnit, Fixed64, FixedFine] { gives!(angle.sin_cos::<T>(), (T::ONE * sin, T::ONE * cos)) });
    }
    gives!(degrees!(350) + degrees!(100) - degrees!(350), -degrees!(-100));
}

#[test]
fn constants_are_checked_at_compile_time() {
    const GRAVITY: Fixed32 = Fixed32::from_ratio(981, 100).unwrap();
    const ROOT: Fixed32 = fixed32!(2).checked_sqrt().unwrap();
    assert_eq!((GRAVITY.to_bits(), ROOT.to_bits()), (98_100, 14_142));
    assert_eq!((Fixed32::from_int(214_749), Fixed32::from_ratio(1, 0)), (None, None));
}

#[test]
fn steps_divide_and_time() {
    let dt = Step::new(512, 3);
    gives!(fixed32!(0.25) / dt, fixed32!(128));
    gives!(Fixed32::ONE - dt, fixed32!(0.998));
    gives!((Fixed32::ONE * Step::new(0, 3)).share(), Fixed32::MAX, counted 1);
}

#[test]
fn each_thread_has_its_own_count() {
    if cfg!(target_family = "wasm") {
        return;
    }
    let in_worker =
        || std::thread::spawn(|| counting(|| Fixed32::MAX + Fixed32::ONE).1).join().unwrap();
    gives!(in_worker(), 1, counted 0);
}

#[test]
fn the_far_world_is_exact() {
    let at = |origin: i64, offset| WorldPos {
        origin: Vec3::new(origin, -origin, 0),
        offset: Vec3::new(offset, -offset, Fixed32::ZERO),
    };
    let far = 45_000_000 * CELL_SIZE;
    assert_eq!(at(far, fixed32!(500)), at(far + CELL_SIZE, fixed32!(-500)));
    // A face belongs to the cell above it, on negative axes too.
    assert_eq!(at(far, fixed32!(500)).recenter().origin, Vec3::new(far + CELL_SIZE, -far, 0));
    gives!(
        at(far, Fixed32::EPSILON).difference(at(-far, Fixed32::ZERO)),
        Vec3::new(2 * far + 1, -2 * far - 1, 0)
    );
    let hash = |point: WorldPos| {
        std::hash::BuildHasher::hash_one(
            &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
            point,
        )
    };
    assert_eq!(hash(at(far, fixed32!(1000))), hash(at(far + CELL_SIZE, Fixed32::ZERO)));
    assert_ne!(hash(at(far, Fixed32::ONE)), hash(at(far, Fixed32::ZERO)));
}
