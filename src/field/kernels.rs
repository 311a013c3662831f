//! Every element-wise operation, defined once for the field calls and for programs.

use super::gather::Table;
use super::settle::{self, settle};
use crate::lanes::LaneMask;
use crate::math::basic::{self, Signed};
use crate::math::mul::{self, Factor};
use crate::math::step::{self, Share};
use crate::math::vector::{self, Products};
use crate::math::{SCALE, UNIT_BITS, atan, binary_log, div, exp_log, rational, root, trig};
use crate::math::{integer, quaternion, spin, steering};
use crate::number::uncounted;
use crate::saturation::Outcome;

const UNIT: i32 = 1 << UNIT_BITS;

/// A step as turns take it.
#[derive(Clone, Copy)]
pub(crate) struct Ticks {
    whole: crate::Step,
    /// The single tick whose share they take, at as many times their rate as the step has ticks.
    one: Share,
}

impl Ticks {
    #[inline]
    pub fn new(whole: crate::Step) -> Self {
        Self { whole, one: whole.as_one_tick().share().unwrap_or(Share::WHOLE_SECOND) }
    }
}

// Sums, signs and whole numbers.
kernels! {
    Add [a, b] -> 1, SLIGHT, |tier| [basic::add(a, b, tier)];
    Sub [a, b] -> 1, SLIGHT, |tier| [basic::sub(a, b, tier)];
    Neg [a] -> 1, LIGHT, |tier| [basic::neg(a, tier)];
    Abs [a] -> 1, LIGHT, |tier| [basic::abs(a, tier)];
    Opposite [a] -> 1, LIGHT, |_| [L::zero() - a.max(L::splat(-i32::MAX))];
    WrappingAdd [a, b] -> 1, LIGHT, |_| [a + b];
    WrappingSub [a, b] -> 1, LIGHT, |_| [a - b];
    WrappingMul [a, b] -> 1, LIGHT, |_| [a * b];
    Signum { one: i32 } [a] -> 1, LIGHT, |_| [basic::signum(a, one)];
    ToWhole { biases: [i32; 2] } [a] -> 1, MEDIUM, |tier| [basic::to_whole(a, biases, tier)];
    ToWholeUnit { biases: [i32; 2] } [a] -> 1, MEDIUM, |tier| [basic::to_whole_unit(a, biases, tier)];
}

// Products, quotients and conversions.
kernels! {
    Mul [a, b] -> 1, MEDIUM, usual: true, |tier| [mul::mul(a, b, tier)];
    Square [a] -> 1, MEDIUM, usual: true, |tier| [mul::square(a, tier)];
    MulUnit [a, unit] -> 1, LIGHT, |tier| [mul::mul_unit(a, unit, tier)];
    Div [a, b] -> 1, MEDIUM, |tier| [div::div(a, b, SCALE, tier)];
    DivUnit [a, b] -> 1, MEDIUM, |tier| [div::div(a, b, UNIT, tier)];
    Rem [a, b] -> 1, MEDIUM, |tier| [div::rem(a, b, tier)];
    Scale { k: Factor } [a] -> 1, LIGHT, usual: k.is_proper_fraction(), |tier| [
        k.times(Signed::of(a), tier).value()
    ];
    ScaleByWhole { k: Factor } [a] -> 1, LIGHT, |tier| [k.whole_times(a, tier)];
    AddScaled { k: Factor } [a, b] -> 1, LIGHT, in_place: true, usual: k.is_proper_fraction(), |tier| [
        basic::add_small(a, k.times(Signed::of(b), tier).value(), tier)
    ];
    SubScaled { k: Factor } [a, b] -> 1, LIGHT, usual: k.is_proper_fraction(), |tier| [
        basic::sub_small(a, k.times(Signed::of(b), tier).value(), tier)
    ];
    Lerp [a, b, t] -> 1, HEAVY, |tier| [
        Products::of(a, L::splat(SCALE)).plus(b, t).minus(a, t).div_scale_nearest(tier)
    ];
    LerpUnit [a, b, t] -> 1, HEAVY, |tier| [
        Products::of(a, L::splat(UNIT)).plus(b, t).minus(a, t).shift_nearest(UNIT_BITS, tier)
    ];
    ToUnit [a] -> 1, MEDIUM, |tier| [mul::to_unit(a, tier)];
    FromUnit [a] -> 1, LIGHT, |_| [mul::from_unit(a)];
}

// Choices. A condition is true where it is negative.
kernels! {
    Fill { raw: i32 } [] -> 1, LIGHT, |_| [L::splat(raw)];
    Same [a] -> 1, LIGHT, |_| [a];
    Min [a, b] -> 1, LIGHT, |_| [a.min(b)];
    Max [a, b] -> 1, LIGHT, |_| [a.max(b)];
    Clamp { low: i32, high: i32 } [a] -> 1, LIGHT, |_| [a.max(L::splat(low)).min(L::splat(high))];
    MinOfMax [high, a, low] -> 1, LIGHT, |_| [a.max(low).min(high)];
    Less [a, b] -> 1, LIGHT, |_| [a.lt(b).to_lanes()];
    Equal [a, b] -> 1, LIGHT, |_| [a.eq(b).to_lanes()];
    Not [a] -> 1, LIGHT, |_| [a ^ L::splat(-1)];
    And [a, b] -> 1, LIGHT, |_| [a & b];
    Or [a, b] -> 1, LIGHT, |_| [a | b];
    Select [yes, no, condition] -> 1, LIGHT, |_| [condition.negative().select(yes, no)];
    SelectLess [yes, no, a, b] -> 1, LIGHT, |_| [a.lt(b).select(yes, no)];
    Compare { less: i32, equal: i32, greater: i32 } [a, b] -> 1, LIGHT, |_| [
        a.lt(b).select(L::splat(less), a.eq(b).select(L::splat(equal), L::splat(greater)))
    ];
    SelectByFlag [flag, yes, no] -> 1, LIGHT, |_| [flag.eq(L::zero()).select(no, yes)];
}

// Time steps.
kernels! {
    Step { dt: Share } [rate] -> 1, LIGHT, usual: dt.usual(), |tier| [dt.of(rate, tier)];
    LeftOut { dt: Share } [rate] -> 1, LIGHT, |tier| [
        rate * L::splat_u(dt.ticks()) - dt.of(rate, tier) * L::splat_u(dt.hz())
    ];
    AddStep { dt: Share } [a, rate] -> 1, LIGHT, in_place: true, usual: dt.usual(), |tier| [
        step::integrate(a, rate, dt, tier)
    ];
    SubStep { dt: Share } [a, rate] -> 1, LIGHT, usual: dt.usual(), |tier| [
        basic::sub_small(a, dt.of(rate, tier), tier)
    ];
    AddScaledStep { k: Factor, dt: Share } [a, b] -> 1, LIGHT,
        usual: dt.usual_with(k),
        |tier| [basic::add_small(a, dt.of_signed(k.times(Signed::of(b), tier), tier), tier)];
    SubScaledStep { k: Factor, dt: Share } [a, b] -> 1, LIGHT,
        usual: dt.usual_with(k),
        |tier| [basic::sub_small(a, dt.of_signed(k.times(Signed::of(b), tier), tier), tier)];
    Damp { k: Factor, dt: Share } [velocity] -> 1, LIGHT, in_place: true,
        usual: dt.usual_with(k),
        |tier| [step::damp(velocity, k, dt, tier)];
    Advance { k: Factor, dt: Share } [position, velocity] -> 2, MEDIUM, in_place: true,
        usual: dt.usual_with(k),
        |tier| [step::integrate(position, velocity, dt, tier), step::damp(velocity, k, dt, tier)];
    AdvanceScaled { k: Factor, dt: Share } [position, velocity] -> 2, MEDIUM, in_place: true,
        usual: dt.usual_with(k),
        |tier| [step::integrate(position, velocity, dt, tier), k.times(Signed::of(velocity), tier).value()];
}

// Roots, trigonometry, exponentials and logarithms.
kernels! {
    Sqrt [a] -> 1, MEDIUM, |tier| [root::sqrt(a, tier)];
    SqrtUnit [a] -> 1, MEDIUM, |tier| [root::sqrt_by_double(a, UNIT, tier)];
    Rsqrt [a] -> 1, MEDIUM, cut: true, |tier| [root::rsqrt(a, tier)];
    Sin [radians] -> 1, MEDIUM, cut: true, |cut| [trig::of_radians(radians, cut)[0]];
    Cos [radians] -> 1, MEDIUM, cut: true, |cut| [trig::of_radians(radians, cut)[1]];
    SinCos [radians] -> 2, MEDIUM, cut: true, |cut| trig::of_radians(radians, cut);
    AngleSin [angle] -> 1, MEDIUM, cut: true, |cut| [trig::sin_cos(angle, UNIT_BITS, cut)[0]];
    AngleCos [angle] -> 1, MEDIUM, cut: true, |cut| [trig::sin_cos(angle, UNIT_BITS, cut)[1]];
    AngleSinCos [angle] -> 2, MEDIUM, cut: true, |cut| trig::sin_cos(angle, UNIT_BITS, cut);
    Atan2 [y, x] -> 1, MEDIUM, cut: true, |cut| [atan::to_radians(atan::atan2(y, x, cut), SCALE.into())];
    AngleAtan2 [y, x] -> 1, MEDIUM, cut: true, |cut| [atan::atan2(y, x, cut).value()];
    Asin [a] -> 1, HEAVY, |cut| [atan::to_radians(atan::asin(a, SCALE, cut), SCALE.into())];
    Acos [a] -> 1, HEAVY, |cut| [atan::to_radians(atan::acos(a, SCALE, cut), SCALE.into())];
    Exp [a] -> 1, MEDIUM, cut: true, |tier| [exp_log::exp(a, tier)];
    Log [a] -> 1, MEDIUM, cut: true, |tier| [exp_log::log(a, tier)];
    Tan [radians] -> 1, HEAVY, |tier| [rational::tan(radians).settle(uncounted::tan, [radians], tier)];
    Exp2 [a] -> 1, HEAVY, |tier| [rational::exp2(a).settle(uncounted::exp2, [a], tier)];
    Log2 [a] -> 1, HEAVY, cut: true, |tier| [
        binary_log::log2(a, tier).settle(uncounted::log2, [a], tier)
    ];
    Pow [a, b] -> 1, HEAVY, |tier| [rational::pow(a, b).settle(uncounted::pow, [a, b], tier)];
    ExpRate { hz: u32 } [rate] -> 1, HEAVY, |tier| [
        rational::exp_rate(rate, hz).settle(uncounted::exp_rate, [rate, L::splat_u(hz)], tier)
    ];
    PowRate { hz: u32 } [a, b] -> 1, HEAVY, |tier| [
        rational::pow_rate(a, b, hz).settle(uncounted::pow_rate, [a, b, L::splat_u(hz)], tier)
    ];
}

// Vectors, with an input for each component.
kernels! {
    Hypot [x, y] -> 1, HEAVY, cut: true, |tier| [vector::length([x.abs(), y.abs()], tier)];
    Length [x, y, z] -> 1, HEAVY, cut: true, |tier| [vector::length([x.abs(), y.abs(), z.abs()], tier)];
    Distance [ax, ay, az, bx, by, bz] -> 1, HEAVY, cut: true, |tier| [
        vector::length([vector::gap(ax, bx), vector::gap(ay, by), vector::gap(az, bz)], tier)
    ];
    Dot [ax, ay, az, bx, by, bz] -> 1, HEAVY, |tier| [
        Products::dot([ax, ay, az], [bx, by, bz]).div_scale_nearest(tier)
    ];
    DotUnit [ax, ay, az, bx, by, bz] -> 1, HEAVY, |tier| [
        Products::dot([ax, ay, az], [bx, by, bz]).shift_nearest(UNIT_BITS, tier)
    ];
    Cross [ax, ay, az, bx, by, bz] -> 3, HEAVY, |tier| {
        let [x, y, z] = Products::cross([ax, ay, az], [bx, by, bz]);
        [x.div_scale_nearest(tier), y.div_scale_nearest(tier), z.div_scale_nearest(tier)]
    };
    CrossUnit [ax, ay, az, bx, by, bz] -> 3, HEAVY, |tier| {
        let [x, y, z] = Products::cross([ax, ay, az], [bx, by, bz]);
        [x.shift_nearest(UNIT_BITS, tier), y.shift_nearest(UNIT_BITS, tier), z.shift_nearest(UNIT_BITS, tier)]
    };
    Normalize [x, y, z] -> 3, HEAVY, cut: true, |cut| vector::normalize([x, y, z], UNIT_BITS, cut).0;
    Rotate { matrix: Outcome<[[i32; 3]; 3]> } [x, y, z] -> 3, HEAVY, |tier| {
        let mut rows = [[x; 3]; 3];
        for (row, [a, b, c]) in rows.iter_mut().zip(matrix.value) {
            *row = [L::splat(a), L::splat(b), L::splat(c)];
        }
        quaternion::rotate([x, y, z], (rows, L::Mask::every(matrix.saturated)), tier)
    };
    RotateEach [x, y, z, qx, qy, qz, qw] -> 3, HEAVY, |tier| {
        quaternion::rotate([x, y, z], quaternion::matrix([qx, qy, qz, qw]), tier)
    };
    Determinant [ax, ay, bx, by] -> 1, HEAVY, |tier| [
        Products::of(ax, by).minus(ay, bx).div_scale_nearest(tier)
    ];
    DeterminantUnit [ax, ay, bx, by] -> 1, HEAVY, |tier| [
        Products::of(ax, by).minus(ay, bx).shift_nearest(UNIT_BITS, tier)
    ];
    Longer [x, y, z, limit] -> 1, MEDIUM, |_| [steering::is_longer([x, y, z], limit).to_lanes()];
}

// Whole numbers and flags.
kernels! {
    MulWhole [a, b] -> 1, LIGHT, |tier| [integer::narrow(a.wide_mul(b), tier)];
    DivWhole [a, b] -> 1, MEDIUM, |tier| [div::div(a, b, 1, tier)];
    DivUnsigned [a, b] -> 2, HEAVY, quick: false, |tier| integer::div_rem_unsigned(a, b, tier);
    Weighted { p: i32, q: i32 } [a, b] -> 1, MEDIUM, |tier| [
        integer::narrow(a.wide_mul(L::splat(p)) + b.wide_mul(L::splat(q)), tier)
    ];
    CompareWhole [a, n] -> 1, MEDIUM, |_| [integer::compare(a, n)];
    WholePart { bias: i32 } [a] -> 1, LIGHT, |_| [integer::whole_part(a, bias)];
    NotNegative [a, stand_in] -> 1, LIGHT, |tier| [tier.saturate_if_negative(a, stand_in, a)];
    LessUnsigned [a, b] -> 1, LIGHT, |_| [b.above(a).to_lanes()];
    Xor [a, b] -> 1, LIGHT, |_| [a ^ b];
    ShiftLeft [a, bits] -> 1, LIGHT, |_| [integer::shift_left(a, bits)];
    ShiftRight { fill: i32 } [a, bits] -> 1, MEDIUM, |_| [integer::shift_right(a, bits, fill)];
    Gather { table: Table } [index] -> 1, LIGHT, |tier| [table.read(index, tier)];
}

// Angles and rates of turning.
kernels! {
    TurnToward [angle, target, limit] -> 1, LIGHT, |_| [spin::turn_toward(angle, target, limit)];
    SpinFromNumber { turns: u128 } [a] -> 2, MEDIUM, |_| spin::from_number(a, turns);
    SpinStep { dt: Share } [low, high] -> 1, MEDIUM, |_| [spin::turn([low, high], dt)];
    TurnTowardStep { dt: Ticks } [angle, target, low, high] -> 1, MEDIUM, |tier| [
        spin::turn_toward_step([angle, target], [low, high], dt.whole.ticks(), dt.one, tier)
    ];
}

// Guesses, whose few lanes in doubt the scalar function settles.
kernels! {
    SpinMul { by_unit: bool } [low, high, k] -> 2, HEAVY, quick: false, |tier| settle(
        spin::scaled([low, high], k, by_unit),
        &|raw| settle::spin_mul(raw, by_unit), [low, high, k], tier,
    );
    ClampLength [x, y, z, limit] -> 3, HEAVY, quick: false, |tier| settle(
        steering::clamp_length([x, y, z], limit), &settle::clamp_length, [x, y, z, limit], tier,
    );
    Projection { kept: i32, along: i32 } [x, y, z, nx, ny, nz] -> 3, HEAVY, quick: false, |tier| settle(
        steering::mix_with_projection([x, y, z], [nx, ny, nz], kept, along),
        &|raw| settle::projection(raw, along), [x, y, z, nx, ny, nz], tier,
    );
    AngleBetween [ax, ay, az, bx, by, bz] -> 1, HEAVY, quick: false, |tier| settle(
        steering::angle_between([ax, ay, az], [bx, by, bz]),
        &settle::angle_between, [ax, ay, az, bx, by, bz], tier,
    );
    RotateStep { dt: Ticks } [x, y, low, high] -> 2, HEAVY, quick: false, |tier| settle(
        steering::rotate_step([x, y], [low, high], dt.whole.ticks(), dt.one, tier),
        &|raw| settle::rotate_step(raw, dt.whole), [x, y, low, high], tier,
    );
    QuatMul [ax, ay, az, aw, bx, by, bz, bw] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::mul([ax, ay, az, aw], [bx, by, bz, bw]),
        &settle::quat_mul, [ax, ay, az, aw, bx, by, bz, bw], tier,
    );
    QuatNormalize [x, y, z, w] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::normalize([x, y, z, w]), &settle::quat_normalize, [x, y, z, w], tier,
    );
    FromAxisAngle [x, y, z, angle] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::from_axis_angle([x, y, z], angle), &settle::from_axis_angle, [x, y, z, angle], tier,
    );
    FromEuler [x, y, z] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::from_euler([x, y, z]), &settle::from_euler, [x, y, z], tier,
    );
    Integrate { dt: Ticks } [qx, qy, qz, qw, x, y, z] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::integrate([qx, qy, qz, qw], [x, y, z], dt.whole.ticks(), dt.one, tier),
        &|raw| settle::integrate(raw, dt.whole), [qx, qy, qz, qw, x, y, z], tier,
    );
    Blend { is_spherical: bool } [ax, ay, az, aw, bx, by, bz, bw, t] -> 4, HEAVY, quick: false, |tier| settle(
        quaternion::blend([ax, ay, az, aw], [bx, by, bz, bw], t, is_spherical),
        &|raw| settle::blend(raw, is_spherical), [ax, ay, az, aw, bx, by, bz, bw, t], tier,
    );
    Approach { is_spherical: bool, dt: Ticks } [ax, ay, az, aw, bx, by, bz, bw, base, rate] -> 4, HEAVY,
        quick: false, |tier| {
        let (mut from, mut to, is_back) = ([ax, ay, az, aw], [bx, by, bz, bw], base.eq(L::splat(SCALE)));
        for i in 0..4 {
            (from[i], to[i]) = (is_back.select(to[i], from[i]), is_back.select(from[i], to[i]));
        }
        let onward = is_back.select(L::zero() - rate, rate);
        let guess = quaternion::approach([from, to], onward, is_spherical, dt.whole.ticks(), dt.one, tier);
        settle(
            guess.doubting(!(is_back | base.eq(L::zero()))),
            &|raw| settle::approach(raw, is_spherical, dt.whole),
            [ax, ay, az, aw, bx, by, bz, bw, base, rate], tier,
        )
    };
}

// Cells.
kernels! {
    Rebase { shift: i32, flip: i32, last_fitting: i32, none_fits: bool } [offsets] -> 1, LIGHT, |tier| {
        let beyond = L::splat(last_fitting).lt(offsets ^ L::splat(flip)) | L::Mask::every(none_fits);
        [tier.saturate(beyond, L::splat(i32::MAX ^ flip), offsets + L::splat(shift))]
    };
}
