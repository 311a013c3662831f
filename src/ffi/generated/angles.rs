// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// Whole degrees, to nearest. Multiples of 45 are exact.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_degrees(degrees: i32) -> Angle {
    Angle::from_degrees(degrees)
}

/// `numerator / denominator` turns, to nearest. A zero denominator gives 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_turn_ratio(numerator: i64, denominator: i64) -> Angle {
    Angle::saturating_from_turn_ratio(numerator, denominator)
}

/// The shortest signed way from `a` to `target`, in raw units. Half a turn is positive.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_shortest_to(a: Angle, target: Angle) -> i64 {
    a.shortest_to(target)
}

/// Turns `a` the shortest way to `target` by at most `max_turn`, and stops on it.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_turn_toward(a: Angle, target: Angle, max_turn: Angle) -> Angle {
    a.turn_toward(target, max_turn)
}

/// The sine, within 0.55 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin(a: Angle) -> Fixed64 {
    a.sin()
}

/// The cosine, within 0.55 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_cos(a: Angle) -> Fixed64 {
    a.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin_cos(a: Angle) -> Vec2<Fixed64> {
    on_circle(a.sin_cos())
}

/// The sine, within 0.75 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin_unit(a: Angle) -> FixedUnit {
    a.sin()
}

/// The cosine, within 0.75 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_cos_unit(a: Angle) -> FixedUnit {
    a.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin_cos_unit(a: Angle) -> Vec2<FixedUnit> {
    on_circle(a.sin_cos())
}

/// The arc sine, within 2^-24 turn. Clamps its input to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_asin(sine: FixedUnit) -> Angle {
    Angle::asin(sine)
}

/// The arc cosine, within 2^-24 turn. Clamps its input to -1..1 without counting.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_acos(cosine: FixedUnit) -> Angle {
    Angle::acos(cosine)
}

/// This tick's share of a rate of turning. At 0 Hz it is 0, counted.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_step(rate: Spin, hz: u32, tick: u64) -> Angle {
    (rate * Step::new(hz, tick)).angle()
}

/// Radians of any size, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_radians_fixed32(radians: Fixed32) -> Angle {
    Angle::from_radians(radians)
}

/// Radians above -pi and up to pi, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_radians_fixed32(a: Angle) -> Fixed32 {
    a.to_radians()
}

/// Degrees from 0 to 360, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_degrees_fixed32(a: Angle) -> Fixed32 {
    a.to_degrees()
}

/// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
/// the origin is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_atan2_fixed32(y: Fixed32, x: Fixed32) -> Angle {
    Angle::atan2(y, x)
}

/// A rate of turning from degrees a second, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_degrees_fixed32(per_second: Fixed32) -> Spin {
    Spin::from_degrees(per_second)
}

/// A rate of turning from radians a second, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_radians_fixed32(per_second: Fixed32) -> Spin {
    Spin::from_radians(per_second)
}

/// Radians of any size, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_radians_fixed64(radians: Fixed64) -> Angle {
    Angle::from_radians(radians)
}

/// Radians above -pi and up to pi, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_radians_fixed64(a: Angle) -> Fixed64 {
    a.to_radians()
}

/// Degrees from 0 to 360, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_degrees_fixed64(a: Angle) -> Fixed64 {
    a.to_degrees()
}

/// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
/// the origin is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_atan2_fixed64(y: Fixed64, x: Fixed64) -> Angle {
    Angle::atan2(y, x)
}

/// A rate of turning from degrees a second, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_degrees_fixed64(per_second: Fixed64) -> Spin {
    Spin::from_degrees(per_second)
}

/// A rate of turning from radians a second, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_radians_fixed64(per_second: Fixed64) -> Spin {
    Spin::from_radians(per_second)
}

/// Radians of any size, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_from_radians_fixed_fine(radians: FixedFine) -> Angle {
    Angle::from_radians(radians)
}

/// Radians above -pi and up to pi, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_radians_fixed_fine(a: Angle) -> FixedFine {
    a.to_radians()
}

/// Degrees from 0 to 360, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_degrees_fixed_fine(a: Angle) -> FixedFine {
    a.to_degrees()
}

/// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
/// the origin is 0.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_atan2_fixed_fine(y: FixedFine, x: FixedFine) -> Angle {
    Angle::atan2(y, x)
}

/// The sine, within 0.55 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin_fixed_fine(a: Angle) -> FixedFine {
    a.sin()
}

/// The cosine, within 0.55 unit and exact at the four quarters.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_cos_fixed_fine(a: Angle) -> FixedFine {
    a.cos()
}

/// The cosine as `x` and the sine as `y`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_sin_cos_fixed_fine(a: Angle) -> Vec2<FixedFine> {
    on_circle(a.sin_cos())
}

/// A rate of turning from degrees a second, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_degrees_fixed_fine(per_second: FixedFine) -> Spin {
    Spin::from_degrees(per_second)
}

/// A rate of turning from radians a second, within 1 unit.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_from_radians_fixed_fine(per_second: FixedFine) -> Spin {
    Spin::from_radians(per_second)
}
