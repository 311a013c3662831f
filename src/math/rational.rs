//! Tangents and powers of `Fixed32`, estimated in doubles as [`Guess::nearest`] needs.
//!
//! Each is a continued fraction cut short, which is a ratio of polynomials with whole coefficients.
//! The errors below are relative, and hold in any rounding mode: a rounding costs at most 2^-52,
//! and no sum cancels more than three bits unless it says so. Every value is zero or within 2^±300,
//! and no divisor is zero, so nothing traps or is flushed.

use super::SCALE;
use super::guess::{Guess, binary};
use super::precise::{LN_2_Q64, LOG2_E_Q63, TAU_Q61, TurnsPerUnit};
use crate::lanes::{Double, Estimate, LaneMask, Lanes};

/// Above this rate, a second's worth of ones does not fit a lane, and every lane is in doubt.
const MOST_HZ: u32 = (i32::MAX / SCALE) as u32;

/// The polynomial with these coefficients, the constant first, in two halves that run side by side.
#[inline(always)]
fn cubic<L: Lanes>(z: L::Double, [a, b, c, d]: [i64; 4]) -> L::Double {
    let lower = L::Double::whole(a) + L::Double::whole(b) * z;
    lower + (L::Double::whole(c) + L::Double::whole(d) * z) * (z * z)
}

/// An integer within 1/2 + 2^-33 of a value of less than 2^18 either way.
#[inline(always)]
fn nearby_integer<L: Lanes>(value: L::Double) -> L {
    const BIAS: i32 = 1 << 18;
    (value + binary::<L>(2 * i64::from(BIAS) + 1, 1)).truncate() - L::splat(BIAS)
}

/// `log2(e) · factor`.
#[inline(always)]
fn log2_e_times<L: Lanes>(factor: i64) -> L::Double {
    binary::<L>((LOG2_E_Q63 >> 11) as i64, 52) * L::Double::whole(factor)
}

/// `log2(|x|)`, and anything finite for zero. It is within 2^-39.75 of the scalar series.
///
/// Seven levels of the fraction for `atanh` leave 2^-42.25 absolutely, at the largest ratio. The
/// logarithm is at least 0.287 there, and nearer to 1 the error falls faster than the logarithm, so
/// that is 2^-40.44. The series is off by four units of 2^-56, on a logarithm that is exactly zero or
/// at least 2^-12.8: another 2^-41.2.
#[inline(always)]
fn log2_of_magnitude<L: Lanes>(x: L) -> L::Double {
    const ONE: i64 = (SCALE as i64) << 17;
    let magnitude = x.abs().max_u(L::splat(1));
    let zeros = magnitude.leading_zeros();
    // From 0.819 to 1.639 times `ONE`, so the ratio is below 0.242. Its two sums are exact.
    let mantissa = L::Double::from_int(magnitude.shl_each(zeros).shr(1));
    let ratio = (mantissa + L::Double::whole(-ONE)) / (mantissa + L::Double::whole(ONE));
    let square = ratio * ratio;
    let numerator = ratio * log2_e_times::<L>(2) * cubic::<L>(square, [15015, -19250, 5943, -256]);
    let denominator = cubic::<L>(square, [15015, -24255, 11025, -1225]);
    L::Double::from_int(L::splat(18) - zeros) + numerator / denominator
}

/// `scale · 2^exponent`, for a scale from 2^13 to 2^31 and an exponent within 2^-39.7 of the scalar
/// function's.
///
/// A result that fits and is not zero has an exponent within ±32, whose error it takes on 22.2
/// times: 2^-35.22. Four levels of the fraction for `e^r` leave 2^-38.35, and the scalar series
/// 2^-45. Together they stay below 2^-35.
#[inline(always)]
fn power_of_two<L: Lanes>(exponent: L::Double, scale: i32) -> Guess<L> {
    let exponent = exponent.max(L::Double::whole(-33)).min(L::Double::whole(33));
    let whole = nearby_integer::<L>(exponent);
    // This cancels, but is off by 2^-53 at most.
    let rest = exponent + L::Double::from_int(L::zero() - whole);
    let r = rest * binary::<L>((LN_2_Q64 >> 11) as i64, 53);
    let square = r * r;
    // `e^r` is the sum of an even and an odd polynomial over their difference.
    let even = (square + L::Double::whole(180)) * square + L::Double::whole(1680);
    let odd = square + L::Double::whole(42);
    let (above, below) = (r * L::Double::whole(20), r * L::Double::whole(-20));
    let power = (whole + L::splat(127)).shl(23).bits_to_double() * L::Double::whole(scale.into());
    Guess::nearest(power * (even + odd * above) / (even + odd * below))
}

/// `(2^(exponent / hz) - 1) · hz`, for an exponent in raw units.
#[inline(always)]
fn growth<L: Lanes>(exponent: L::Double, hz: u32) -> Guess<L> {
    let served = hz.clamp(1, MOST_HZ);
    let whole = served as i32 * SCALE;
    let per_unit = L::Double::whole(1) / L::Double::whole(whole.into());
    let Guess { value, doubt } = power_of_two::<L>(exponent * per_unit, whole);
    Guess { value: value - L::splat(whole), doubt: doubt | L::Mask::every(served != hz) }
}

/// The number that a raw value stands for.
#[inline(always)]
fn unscaled<L: Lanes>(raw: L) -> L::Double {
    L::Double::from_int(raw) * (L::Double::whole(1) / L::Double::whole(SCALE.into()))
}

#[inline(always)]
pub fn exp2<L: Lanes>(x: L) -> Guess<L> {
    power_of_two(unscaled(x), SCALE)
}

#[inline(always)]
pub fn exp_rate<L: Lanes>(rate: L, hz: u32) -> Guess<L> {
    growth(L::Double::from_int(rate) * log2_e_times::<L>(1), hz)
}

#[inline(always)]
pub fn pow<L: Lanes>(base: L, exponent: L) -> Guess<L> {
    let times = unscaled(exponent);
    let Guess { value, doubt } = power_of_two::<L>(log2_of_magnitude(base) * times, SCALE);
    // Squares of negative numbers and powers of zero are too common to leave in doubt.
    let (whole, is_zero) = (nearby_integer::<L>(times), base.eq(L::zero()));
    let undefined = base.negative() & !(whole * L::splat(SCALE)).eq(exponent);
    let signed = value.with_sign(base & whole.shl(31) | L::splat(1));
    Guess {
        value: is_zero.select(L::zero(), signed),
        doubt: doubt & !is_zero | is_zero & exponent.lt(L::splat(1)) | undefined,
    }
}

#[inline(always)]
pub fn pow_rate<L: Lanes>(base: L, exponent: L, hz: u32) -> Guess<L> {
    let guess = growth::<L>(log2_of_magnitude(base) * L::Double::from_int(exponent), hz);
    Guess { doubt: guess.doubt | base.lt(L::splat(1)), ..guess }
}

/// The offset from the nearest quarter turn cancels, but is within 2^-56 of a quarter turn. Where
/// the result neither saturates nor is zero, the offset is at least 2^-18.4, so that is 2^-37.6.
/// Seven levels of the fraction leave 2^-42, and the scalar series 2^-40.
#[inline(always)]
pub fn tan<L: Lanes>(radians: L) -> Guess<L> {
    // The quarter turns in a raw unit, in Q88. Its upper 22 bits make an exact product.
    const PER_UNIT: u128 = TurnsPerUnit::new(SCALE as i64).phase(1) >> 38;
    let raw = L::Double::from_int(radians);
    let upper = raw * binary::<L>((PER_UNIT >> 53) as i64, 35);
    let lower = raw * (binary::<L>((PER_UNIT % (1 << 53)) as i64, 53) * binary::<L>(1, 35));
    let quarters = nearby_integer::<L>(upper + lower);
    let offset = upper + L::Double::from_int(L::zero() - quarters) + lower;
    let is_before = offset.le(L::Double::whole(0));
    // The least distance keeps zero out of the divisor.
    let distance = offset.max(offset * L::Double::whole(-1)).max(binary::<L>(1, 60));
    let r = distance * binary::<L>((TAU_Q61 >> 11) as i64, 52);
    let rise = r * cubic::<L>(r * r, [135_135, -17325, 378, -1]);
    let run = cubic::<L>(r * r, [135_135, -62370, 3150, -28]);
    // Odd quarters swap the two. The rise is the smaller, except where the result is 1 either way.
    let odd = quarters & L::splat(1);
    let numerator = rise.max(run * L::Double::from_int(odd));
    let denominator = rise.max(run * L::Double::from_int(odd ^ L::splat(1)));
    let guess = Guess::<L>::nearest(numerator * L::Double::whole(SCALE.into()) / denominator);
    let sign = (is_before.to_lanes() ^ quarters.shl(31)) | L::splat(1);
    Guess { value: guess.value.with_sign(sign), ..guess }
}
