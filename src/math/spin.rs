//! Angles, and rates of turning as their low and high words.

use super::basic::{self, Signed};
use super::estimate::{Guesses, any_reaches};
use super::mul::div_scale_floor;
use super::precise::TurnsPerUnit;
use super::step::Share;
use super::tier::{Exact, Tier};
use super::{SCALE, UNIT_BITS};
use crate::lanes::{LaneMask, Lanes, Wide};

/// The turns in one raw `Fixed32` of degrees, in Q128.
pub const PER_DEGREE: u128 = u128::MAX / (360 * SCALE as u128);
/// Likewise of radians.
pub const PER_RADIAN: u128 = {
    let [high, low, _] = TurnsPerUnit::new(SCALE as i64).0;
    (high as u128) << 64 | low as u128
};

/// Negates a 64-bit value where `sign` is negative.
#[inline(always)]
fn with_sign<L: Lanes>([low, high]: [L; 2], sign: L) -> [L; 2] {
    let negative = sign.sar(31);
    let carry = low.eq(L::zero()) & sign.negative();
    [(low ^ negative) - negative, (high ^ negative).increment(carry)]
}

/// The rate for a `Fixed32`, given [`PER_DEGREE`] or [`PER_RADIAN`]. For radians this is the scalar
/// function's own sum. Degrees give a fraction over 28,125, which is never near a half.
#[inline(always)]
pub fn from_number<L: Lanes>(per_second: L, turns: u128) -> [L; 2] {
    let (magnitude, mut rate) = (per_second.abs(), L::Wide::splat(0));
    for word in 0..4 {
        let half = L::Wide::splat(if word == 2 { 1 << 31 } else { 0 });
        rate =
            rate.shr(32) + magnitude.wide_mul_u(L::splat_u((turns >> (32 * word)) as u32)) + half;
    }
    with_sign([rate.low(), rate.high()], per_second)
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
