//! Conversions of single values.

use crate::math::precise::TurnsPerUnit;
use crate::rounding::{div_floor, signed};
use crate::saturation::{Outcome, narrow_to_i64};
use crate::{Angle, Fixed32, Fixed64, FixedFine, FixedUnit, WorldPos};

/// A float that is not NaN, taken apart with integer operations: `±mantissa · 2^exponent`.
/// Infinity comes out as a number just past the format's largest.
#[derive(Clone, Copy)]
struct Parts {
    negative: bool,
    mantissa: u64,
    exponent: i32,
    infinite: bool,
}

impl Parts {
    #[inline(always)]
    const fn new(bits: u64, fraction_bits: u32, exponent_bits: u32) -> Option<Self> {
        let (fraction, top) = (bits & ((1 << fraction_bits) - 1), (1 << exponent_bits) - 1);
        let biased = (bits >> fraction_bits) as i32 & top;
        if biased == top && fraction != 0 {
            return None;
        }
        // A subnormal gets a leading one that it lacks, and still rounds to zero.
        Some(Self {
            negative: bits >> (fraction_bits + exponent_bits) != 0,
            mantissa: fraction | 1 << fraction_bits,
            exponent: biased - top / 2 - fraction_bits as i32,
            infinite: biased == top,
        })
    }

    #[inline(always)]
    const fn of_f32(value: f32) -> Option<Self> {
        Self::new(value.to_bits() as u64, 23, 8)
    }

    #[inline(always)]
    const fn of_f64(value: f64) -> Option<Self> {
        Self::new(value.to_bits(), 52, 11)
    }

    /// The value times `scale <= 2^32` to nearest, or at least 2^64 in magnitude if it is more.
    #[inline(always)]
    const fn times(self, scale: u64) -> i128 {
        let product = self.mantissa as u128 * scale as u128;
        let magnitude = match self.exponent {
            ..-100 => 0,
            -100..0 => (product >> (-self.exponent - 1)).div_ceil(2),
            0..40 => product << self.exponent,
            40.. => product << 40,
        };
        signed(magnitude, self.negative)
    }
}

/// `raw / 10000`, correctly rounded.
fn metres(raw: i128) -> f64 {
    let scale = Fixed32::SCALE as u64;
    if raw.unsigned_abs() <= 1 << 53 {
        return raw as i64 as f64 / scale as f64;
    }
    // A quotient of 59 bits or more whose last bit marks any remainder rounds like the exact one.
    let shifted = raw.unsigned_abs() << 20;
    let quotient = div_floor(shifted, scale);
    let inexact = quotient * u128::from(scale) != shifted;
    signed(quotient | u128::from(inexact), raw < 0) as f64 / f64::from(1 << 20)
}

macro_rules! float_conversions {
    ($name:ident, |$value:ident| $to_f32:expr) => {
        impl $name {
            #[inline(always)]
            const fn from_parts(parts: Option<Parts>) -> Outcome<Self> {
                match parts {
                    Some(parts) => Self::fit(parts.times(Self::SCALE as u64)),
                    None => Outcome::stand_in(Self::ZERO),
                }
            }

            /// The nearest value, ties away from zero. NaN gives 0, counted.
            #[inline]
            pub fn from_f32(value: f32) -> Self {
                Self::from_parts(Parts::of_f32(value)).counted()
            }

            /// The nearest value, ties away from zero. NaN gives 0, counted.
            #[inline]
            pub fn from_f64(value: f64) -> Self {
                Self::from_parts(Parts::of_f64(value)).counted()
            }

            /// [`Self::from_f64`], or `None` where that would count.
            #[inline]
            pub const fn checked_from_f64(value: f64) -> Option<Self> {
                Self::from_parts(Parts::of_f64(value)).checked()
            }

            /// The nearest `f32`.
            #[inline]
            pub const fn to_f32(self) -> f32 {
                let $value = self;
                $to_f32
            }

            /// The nearest `f64`.
            #[inline]
            pub const fn to_f64(self) -> f64 {
                self.0 as f64 / Self::SCALE as f64
            }
        }
    };
}

/// Multiplying by this and rounding to `f32` gives the correctly rounded quotient for raw values
/// below 2^33: none lies on or within 2^-35 of a tie, and the product errs by less than 2^-52.
pub const METRES_PER_UNIT: f64 = 1e-4;

float_conversions!(Fixed32, |value| (value.0 as f64 * METRES_PER_UNIT) as f32);
float_conversions!(FixedUnit, |value| value.0 as f32 / Self::SCALE as f32);
float_conversions!(Fixed64, |value| value.0 as f32 / Self::SCALE as f32);
float_conversions!(FixedFine, |value| value.0 as f32 / Self::SCALE as f32);

impl Angle {
    /// Degrees of any size, to nearest. NaN and infinity give 0, counted.
    pub fn from_degrees_f64(degrees: f64) -> Self {
        let Some(mut parts @ Parts { infinite: false, .. }) = Parts::of_f64(degrees) else {
            return Outcome::stand_in(Self::ZERO).counted();
        };
        // Modulo 360, powers of two repeat every 12 from 2^3 on.
        if parts.exponent > 14 {
            parts.exponent = 3 + (parts.exponent - 3) % 12;
        }
        let half_units_times_360 = match parts.exponent + 33 {
            shift @ 0.. => u128::from(parts.mantissa) << shift,
            shift => u128::from(parts.mantissa) >> (-shift).min(64),
        };
        Self(signed(div_floor(half_units_times_360, 360).div_ceil(2), parts.negative) as u32)
    }

    /// Radians within ±2^31, within 1 unit. Anything else gives 0, counted.
    pub fn from_radians_f64(radians: f64) -> Self {
        match Parts::of_f64(radians).and_then(|parts| i64::try_from(parts.times(1 << 32)).ok()) {
            Some(raw) => Self::from_scaled_radians(raw, const { TurnsPerUnit::new(1 << 32) }),
            None => Outcome::stand_in(Self::ZERO).counted(),
        }
    }

    /// Degrees from 0 up to 360, exactly.
    pub const fn to_degrees_f64(self) -> f64 {
        self.0 as f64 * (360.0 / (1u64 << 32) as f64)
    }

    /// Radians above -π and up to π.
    pub const fn to_radians_f64(self) -> f64 {
        Self::ZERO.shortest_to(self) as f64 * (core::f64::consts::TAU / (1u64 << 32) as f64)
    }
}

impl WorldPos {
    /// The point nearest to these metres, in the cell that owns it. NaN gives 0, counted.
    pub fn from_meters(metres: [f64; 3]) -> Self {
        Self::from_units(metres.map(|axis| match Parts::of_f64(axis) {
            Some(parts) => narrow_to_i64(parts.times(Fixed32::SCALE as u64)),
            None => Outcome::stand_in(0).counted(),
        }))
    }

    /// Metres, correctly rounded. Within 2^39 m they convert back to the same point.
    pub fn to_meters(self) -> [f64; 3] {
        self.exact_units().map(metres)
    }
}
