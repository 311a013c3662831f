// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// `a`, read as above -180 degrees and up to 180, times the Fixed64 nearest to `k`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_scaled(a: Angle, k: Fixed32) -> Angle {
    a.scaled(k)
}

/// Blends the shortest way round: `a` plus `b - a` scaled by `t`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_lerp(a: Angle, b: Angle, t: Fixed32) -> Angle {
    a.lerp(b, t)
}

/// `a` if it is on the arc from `low` up to `high`, else the nearer end, or `low` on a tie.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_clamp(a: Angle, low: Angle, high: Angle) -> Angle {
    a.clamp(low, high)
}

/// `a + b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_add(a: Spin, b: Spin) -> Spin {
    a + b
}

/// `a - b`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_sub(a: Spin, b: Spin) -> Spin {
    a - b
}

/// `a * n`.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_mul_int(a: Spin, n: i64) -> Spin {
    a * n
}

/// `a` times the Fixed64 nearest to `k`, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_spin_mul(a: Spin, k: Fixed32) -> Spin {
    a * k
}

/// Degrees from -180 to 180, to nearest. Half a turn is 180.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_signed_degrees_fixed32(a: Angle) -> Fixed32 {
    a.to_signed_degrees()
}

/// Degrees from -180 to 180, to nearest. Half a turn is 180.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_signed_degrees_fixed64(a: Angle) -> Fixed64 {
    a.to_signed_degrees()
}

/// Degrees from -180 to 180, to nearest. Half a turn is 180.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_angle_to_signed_degrees_fixed_fine(a: Angle) -> FixedFine {
    a.to_signed_degrees()
}
