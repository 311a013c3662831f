//! Angles, and rates of turning as their low and high words.

use super::basic::{self, Signed};
use super::estimate::{Guesses, Real, any_reaches};
use super::mul::div_scale_floor;
use super::precise::TurnsPerUnit;
use super::step::Share;
use super::tier::{Exact, Tier};
use super::{SCALE, UNIT_BITS};
use crate::lanes::{LaneMask, Lanes, Wide};

/// The raw `Spin` of one raw `Fixed32` of degrees a second, in Q44.
pub const PER_DEGREE: i64 = ((1i128 << 76) / (360 * SCALE as i128)) as i64;
/// Likewise of radians.
pub const PER_RADIAN: i64 = {
    let [high, low, _] = TurnsPerUnit::new(SCALE as i64).0;
    (high << 12 | low >> 52) as i64
};

/// Negates a 64-bit value where `sign` is negative.
#[inline(always)]
fn with_sign<L: Lanes>([low, high]: [L; 2], sign: L) -> [L; 2] {
    let negative = sign.sar(31);
    let carry = low.eq(L::zero()) & sign.negative();
    [(low ^ negative) - negative, (high ^ negative).increment(carry)]
}

/// Guesses the rate for a `Fixed32`, given [`PER_DEGREE`] or [`PER_RADIAN`].
#[inline(always)]
pub fn from_number<L: Lanes>(per_second: L, factor_q44: i64) -> Guesses<L, 2> {
    let magnitude = Real::of(per_second).abs() * Real::binary(factor_q44, 44);
    let upper = (magnitude * Real::binary(1, 20)).truncate();
    let margin = magnitude * Real::binary(1, 49) + Real::binary(1, 20);
    let rest = Guesses::nearest([magnitude - Real::of(upper) * Real::whole(1 << 20)], margin);
    let rate = upper.wide_mul_u(L::splat(1 << 20)) + rest.values[0].wide_mul_u(L::splat(1));
    Guesses { values: with_sign([rate.low(), rate.high()], per_second), doubt: rest.doubt }
}

/// The rate times `k` as a `Fixed64`. It is in doubt only from 32,768 turns a second, or a raw
/// factor of 2^27.
#[inline(always)]
pub fn scaled<L: Lanes>([low, high]: [L; 2], k: L, is_unit: bool) -> Guesses<L, 2> {
    let factor = if is_unit {
        (k.abs() + L::splat(1 << (UNIT_BITS - 17))).shr(UNIT_BITS - 16)
    } else {
        let raised = k.abs().wide_mul_u(L::splat(1 << 16)) + L::Wide::splat(SCALE as u64 / 2);
        div_scale_floor(raised, raised.low(), &mut Exact::new())
    };
    let [lower, upper] = with_sign([low, high], high);
    let product = (lower.wide_mul_u(factor) + L::Wide::splat(1 << 15)).shr(16)
        + upper.shl(16).wide_mul_u(factor);
    Guesses {
        values: with_sign([product.low(), product.high()], high ^ k),
        doubt: any_reaches([upper], 15) | any_reaches([k], 27),
    }
}

/// The step's turn, less any whole turns.
#[inline(always)]
pub fn turn<L: Lanes>([low, high]: [L; 2], dt: Share) -> L {
    let magnitude = dt.of_words(with_sign([low, high], high)).low();
    Signed { magnitude, sign: high | L::splat(1) }.value()
}

/// Turns the shortest way to `target` by at most `limit`, unsigned. Half a turn is positive.
#[inline(always)]
pub fn turn_toward<L: Lanes>(angle: L, target: L, limit: L) -> L {
    let way = target - angle;
    angle + way.abs().min_u(limit).with_sign((way - L::splat(1)) | L::splat(1))
}

/// The same by one tick of `times` a rate. At a negative one it stays, counted.
#[inline(always)]
pub fn turn_toward_step<L: Lanes>(
    [angle, target]: [L; 2],
    [mut low, mut high]: [L; 2],
    times: u32,
    dt: Share,
    tier: &mut impl Tier<L>,
) -> L {
    if times > 1 {
        let lower = low.wide_mul_u(L::splat_u(times));
        let upper = high.wide_mul(L::splat_u(times)) + lower.shr(32);
        let fits = upper.high().eq(upper.low().sar(31));
        high = tier.saturate(!fits, basic::limit(high), upper.low());
        low = fits.select(lower.low(), (!high.negative()).to_lanes());
    }
    let share = dt.of_words([low, high]);
    let limit = share.low() | (!share.high().eq(L::zero())).to_lanes();
    tier.saturate_if_negative(high, angle, turn_toward(angle, target, limit))
}
