//! The transcendental functions that `Fixed32`, `Fixed64` and `FixedFine` share.

use super::angle::{arc_cosine, arc_sine, turns_per_unit};
use super::{Angle, Fixed32, Fixed64, FixedFine, Number, Raw, fine, to_lanes};
use crate::math::cut::Uncut;
use crate::math::precise::{self, LN_2_Q64, LOG_BITS, LOG2_E_Q63, TAU_Q61};
use crate::math::{atan, root};
use crate::rounding::{div_floor, div_nearest, shift_nearest, signed, unscale};
use crate::saturation::Outcome;

/// Beyond 2^±80 every result is zero or saturated.
const EXPONENT_LIMIT: i64 = 80;

const LOG10_2_Q63: u64 = 2_776_511_644_261_678_566;

/// `±2^exponent`, for an exponent with `LOG_BITS` fraction bits.
#[inline(always)]
fn power_of_two<T: Raw>(exponent: i64, negative: bool) -> Outcome<T> {
    let (mantissa, shift) = precise::exp2(exponent);
    from_parts(mantissa, shift, negative)
}

/// The number nearest to `±mantissa · 2^exponent`.
#[inline(always)]
fn from_parts<T: Raw>(mantissa: u64, exponent: i32, negative: bool) -> Outcome<T> {
    let magnitude = precise::to_integer(u128::from(mantissa) * T::ONE_RAW as u128, exponent);
    T::outcome(signed(magnitude as u128, negative))
}

/// `2^(x · factor)`, for a factor in Q63.
#[inline(always)]
fn exponential<T: Raw>(x: T, factor_q63: u64) -> Outcome<T> {
    let per_unit_q96 = (i128::from(factor_q63) << 33) / i128::from(T::ONE_RAW);
    let raw = x.raw().clamp(-EXPONENT_LIMIT * T::ONE_RAW, EXPONENT_LIMIT * T::ONE_RAW);
    power_of_two(shift_nearest(i128::from(raw) * per_unit_q96, 96 - LOG_BITS) as i64, false)
}

/// `log2(|x|)` with `LOG_BITS` fraction bits, for `x != 0`.
#[inline(always)]
fn log2_of_magnitude<T: Raw>(x: T) -> i64 {
    precise::log2(x.raw().unsigned_abs()) - const { precise::log2(T::ONE_RAW as u64) }
}

/// `log2(x) · factor`, for a factor in Q63.
#[inline(always)]
fn logarithm<T: Raw>(x: T, factor_q63: u64) -> Outcome<T> {
    if x.raw() <= 0 {
        return T::outcome(i128::MIN);
    }
    // As many fraction bits as leave the raw value of one doubling inside an `i64`.
    let bits = if T::IS_FINE { 24 } else { 40 };
    let per_bit = ((u128::from(factor_q63) * T::ONE_RAW as u128) >> (63 - bits)) as i64;
    T::outcome(shift_nearest(
        i128::from(log2_of_magnitude(x)) * i128::from(per_bit),
        LOG_BITS + bits,
    ))
}

/// The sine and cosine of radians, for the types that are their own direction type.
#[inline(always)]
pub fn sin_cos<T: Number>(radians: T) -> (T, T) {
    if !T::IS_FINE {
        return Angle::from_radians(radians).sin_cos();
    }
    let phase = turns_per_unit::<T>().phase(radians.raw().unsigned_abs());
    let [sin, cos] = fine::sin_cos((phase >> 64) as u64);
    (T::saturating(if radians.raw() < 0 { -sin } else { sin }), T::saturating(cos))
}

#[inline(always)]
pub fn exp<T: Raw>(x: T) -> T {
    exponential(x, LOG2_E_Q63).counted()
}

#[inline(always)]
pub fn log<T: Raw>(x: T) -> T {
    logarithm(x, LN_2_Q64 >> 1).counted()
}

#[inline]
fn pow<T: Raw>(base: T, exponent: T) -> Outcome<T> {
    let (x, y, one) = (base.raw(), exponent.raw(), T::ONE_RAW);
    if y == 0 || y == one {
        return T::outcome(if y == 0 { one } else { x }.into());
    }
    if x == 0 {
        return T::outcome(if y < 0 { i128::MAX } else { 0 });
    }
    if x < 0 && y % one != 0 {
        return Outcome::stand_in(T::outcome(0).value);
    }
    let limit = i128::from(EXPONENT_LIMIT << LOG_BITS);
    let log2 = if T::IS_FINE {
        fine::log2_of_power(x.unsigned_abs(), y)
    } else {
        unscale(i128::from(log2_of_magnitude(base)) * i128::from(y), one)
    };
    power_of_two(log2.clamp(-limit, limit) as i64, x < 0 && (y / one) % 2 != 0)
}

/// `(2^exponent - 1) · hz`, for an exponent with `LOG_BITS` fraction bits and `hz > 0`.
#[inline(always)]
fn growth<T: Raw>(exponent: i128, hz: u32) -> Outcome<T> {
    let limit = i128::from(EXPONENT_LIMIT << LOG_BITS);
    let (mantissa, shift) = precise::exp2(exponent.clamp(-limit, limit) as i64);
    let whole = T::ONE_RAW as u128 * u128::from(hz);
    T::outcome(precise::to_integer(u128::from(mantissa) * whole, shift) - whole as i128)
}

/// [`growth`] by `rate / hz` for the fine type, in which `hz` times 1.0 may not fit 64 bits.
#[inline]
fn fine_growth<T: Raw>(rate: i128, hz: u32) -> Outcome<T> {
    fine::slow_growth(rate, hz).map_or_else(|| growth(div_nearest(rate, hz.into()), hz), T::outcome)
}

#[inline]
fn uncounted_exp_rate<T: Raw>(rate: T, hz: u32) -> Outcome<T> {
    if hz == 0 {
        return Outcome::stand_in(T::outcome(0).value);
    }
    if T::IS_FINE {
        let log2 = i128::from(rate.raw()) * i128::from(LOG2_E_Q63);
        return fine_growth(shift_nearest(log2, fine::BITS + 63 - LOG_BITS), hz);
    }
    let whole = T::ONE_RAW * i64::from(hz);
    let per_unit_q96 = div_floor(u128::from(LOG2_E_Q63) << 33, whole as u64) as i128;
    let raw = rate.raw().max(-EXPONENT_LIMIT * whole).min(EXPONENT_LIMIT * whole);
    growth(shift_nearest(i128::from(raw) * per_unit_q96, 96 - LOG_BITS), hz)
}

#[inline]
fn uncounted_pow_rate<T: Raw>(base: T, exponent: T, hz: u32) -> Outcome<T> {
    let (x, y, whole) = (base.raw(), exponent.raw(), i128::from(T::ONE_RAW) * i128::from(hz));
    if hz == 0 || y == 0 {
        return Outcome { saturated: hz == 0, ..T::outcome(0) };
    }
    if x <= 0 {
        let rate = T::outcome(if y < 0 { i128::MAX } else { -whole });
        return Outcome { saturated: rate.saturated || x < 0, ..rate };
    }
    if T::IS_FINE {
        return fine_growth(fine::log2_of_power(x as u64, y), hz);
    }
    growth(div_nearest(i128::from(log2_of_magnitude(base)) * i128::from(y), whole as i64), hz)
}

#[inline]
pub fn exp_rate<T: Raw>(rate: T, hz: u32) -> T {
    uncounted_exp_rate(rate, hz).counted()
}

#[inline]
pub fn pow_rate<T: Raw>(base: T, exponent: T, hz: u32) -> T {
    uncounted_pow_rate(base, exponent, hz).counted()
}

#[inline]
fn tan<T: Raw>(radians: T) -> Outcome<T> {
    let (mantissa, exponent, negative) =
        precise::tan(turns_per_unit::<T>().phase(radians.raw().unsigned_abs()));
    from_parts(mantissa, exponent, negative != (radians.raw() < 0))
}

macro_rules! functions {
    ($($name:ident),*) => {$(
        impl $name {
            /// π, to nearest.
            pub const PI: Self = Self(shift_nearest(TAU_Q61 as i128 * Self::SCALE as i128, 62) as _);

            /// The tangent of radians, within 1 unit or 2^-28 of the result.
            #[inline]
            pub fn tan(self) -> Self {
                tan(self).counted()
            }

            /// The arc sine in radians, within 1 unit. Clamps its input to ±1 without counting.
            #[inline]
            pub fn asin(self) -> Self {
                if Self::IS_FINE {
                    let [sin, cos] = fine::legs(self.raw());
                    return Self::saturating(fine::atan2(sin, cos));
                }
                Self(atan::to_radians(arc_sine(self), Self::ONE_RAW).0.into())
            }

            /// The arc cosine in radians, within 1 unit. Clamps its input to ±1 without counting.
            #[inline]
            pub fn acos(self) -> Self {
                if Self::IS_FINE {
                    let [cos, sin] = fine::legs(self.raw());
                    return Self::saturating(fine::atan2(sin, cos));
                }
                Self(atan::to_radians(arc_cosine(self), Self::ONE_RAW).0.into())
            }

            /// The arc tangent in radians, within 1 unit.
            #[inline]
            pub fn atan(self) -> Self {
                self.atan2(Self::ONE)
            }

            /// The angle of the point `(x, self)` in radians, from -π to π, within 1 unit. That of
            /// the origin is 0.
            #[inline]
            pub fn atan2(self, x: Self) -> Self {
                if Self::IS_FINE {
                    return Self::saturating(fine::atan2(self.raw(), x.raw()));
                }
                let [y, x] = to_lanes([self.raw(), x.raw()]);
                Self(atan::to_radians(atan::atan2(y, x, &mut Uncut), Self::ONE_RAW).0.into())
            }

            /// `sqrt(self² + other²)` to nearest, however large the squares.
            #[inline]
            pub fn hypot(self, other: Self) -> Self {
                let [a, b] = [self, other].map(|side| u128::from(side.0.unsigned_abs()));
                Self::saturating(root::isqrt_nearest(a * a + b * b) as i128)
            }

            /// `2^self`, within 1 unit or 2^-28 of the result.
            #[inline]
            pub fn exp2(self) -> Self {
                exponential(self, 1 << 63).counted()
            }

            /// The base-2 logarithm, within 1 unit. That of 0 or less is `MIN`, counted.
            #[inline]
            pub fn log2(self) -> Self {
                logarithm(self, 1 << 63).counted()
            }

            /// The base-10 logarithm, likewise.
            #[inline]
            pub fn log10(self) -> Self {
                logarithm(self, LOG10_2_Q63).counted()
            }

            /// `self^exponent`, within 1 unit or 2^-28 of the result. Any `x^0` is 1. A negative
            /// base with a fractional exponent gives 0 and `0^negative` gives `MAX`, both counted.
            #[inline]
            pub fn pow(self, exponent: Self) -> Self {
                pow(self, exponent).counted()
            }
        }
    )*};
}

functions!(Fixed32, Fixed64, FixedFine);

/// `Fixed32`'s functions on raw values and not yet counted, for the lanes that a kernel leaves in
/// [doubt](crate::math::guess). A rate's `hz` is its last input.
pub mod uncounted {
    use super::{Fixed32, Outcome};

    #[inline(always)]
    fn raw(Outcome { value, saturated }: Outcome<Fixed32>) -> Outcome<i32> {
        Outcome { value: value.0, saturated }
    }

    #[inline(never)]
    pub fn tan([radians]: [i32; 1]) -> Outcome<i32> {
        raw(super::tan(Fixed32(radians)))
    }

    #[inline(never)]
    pub fn exp2([x]: [i32; 1]) -> Outcome<i32> {
        raw(super::exponential(Fixed32(x), 1 << 63))
    }

    #[inline(never)]
    pub fn log2([x]: [i32; 1]) -> Outcome<i32> {
        raw(super::logarithm(Fixed32(x), 1 << 63))
    }

    #[inline(never)]
    pub fn pow([base, exponent]: [i32; 2]) -> Outcome<i32> {
        raw(super::pow(Fixed32(base), Fixed32(exponent)))
    }

    #[inline(never)]
    pub fn exp_rate([rate, hz]: [i32; 2]) -> Outcome<i32> {
        raw(super::uncounted_exp_rate(Fixed32(rate), hz as u32))
    }

    #[inline(never)]
    pub fn pow_rate([base, exponent, hz]: [i32; 3]) -> Outcome<i32> {
        raw(super::uncounted_pow_rate(Fixed32(base), Fixed32(exponent), hz as u32))
    }
}
