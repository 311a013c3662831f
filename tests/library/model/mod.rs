//! What every scalar export must give, from the definitions alone: big integers for exact results,
//! and doubles for those with an error bound. It shares no code with the library.

mod angles;
mod floats;
mod motion;
mod numbers;
mod per_tick;
mod quaternions;
pub mod reference;
mod rotations;
mod shapes;
pub mod text;
mod vectors;
mod world;

use crate::truth::Near;
pub use floats::nearest_float;
pub use num_bigint::BigInt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub scale: i64,
    pub bits: u32,
}

pub const FIXED32: Type = Type { scale: 10_000, bits: 32 };
pub const FIXED_UNIT: Type = Type { scale: 1 << 20, bits: 32 };
pub const FIXED64: Type = Type { scale: 1 << 16, bits: 64 };
pub const FIXED_FINE: Type = Type { scale: 1 << 32, bits: 64 };
pub const TYPES: [(&str, Type); 4] = [
    ("fixed32", FIXED32),
    ("fixed_unit", FIXED_UNIT),
    ("fixed64", FIXED64),
    ("fixed_fine", FIXED_FINE),
];
pub const TURN: f64 = 4_294_967_296.0;

impl Type {
    pub fn max(self) -> i64 {
        i64::MAX >> (64 - self.bits)
    }

    pub fn min(self) -> i64 {
        !self.max()
    }

    /// The type of its sines and directions.
    fn direction(self) -> Self {
        if self.bits == 64 { self } else { FIXED_UNIT }
    }

    fn named(name: &str) -> Self {
        TYPES
            .iter()
            .find(|(known, _)| name.ends_with(known))
            .unwrap_or_else(|| panic!("no type in {name}"))
            .1
    }

    /// Splits `fixed32_mul` into the type and `mul`.
    fn split(name: &str) -> Option<(Self, &str)> {
        TYPES
            .iter()
            .find_map(|(prefix, ty)| Some((*ty, name.strip_prefix(prefix)?.strip_prefix('_')?)))
    }
}

#[derive(Clone, Copy, Debug)]
enum Want {
    Exactly(i64),
    Near {
        value: f64,
        tolerance: f64,
    },
    NearAngle {
        value: f64,
        tolerance: f64,
    },
    /// The bits of an `f32`, which may be 0.51 of a last place further off.
    NearFloat {
        value: f64,
        tolerance: f64,
    },
}

/// The results that a call may give, and the saturations that it may count.
#[derive(Debug, Default)]
pub struct Expected {
    results: Vec<Want>,
    counted: u64,
    /// Results so close to the end of the range that their error bound allows either count.
    maybe_counted: u64,
    /// What is right too, for inputs on the border between two answers.
    otherwise: Option<Box<Expected>>,
}

impl Expected {
    pub fn accepts(&self, results: &[i64], count: u64) -> bool {
        let accepts = |(want, &result): (&Want, &i64)| match *want {
            Want::Exactly(value) => value == result,
            Want::Near { value, tolerance } => (result as f64 - value).abs() <= tolerance,
            Want::NearFloat { value, tolerance } => {
                let error = (f64::from(f32::from_bits(result as u32)) - value).abs();
                error <= tolerance + value.abs() * 0.51 * f64::from(f32::EPSILON)
            }
            Want::NearAngle { value, tolerance } => {
                ((result as f64 - value + TURN / 2.0).rem_euclid(TURN) - TURN / 2.0).abs()
                    <= tolerance
            }
        };
        results.len() == self.results.len()
            && self.results.iter().zip(results).all(accepts)
            && (self.counted..=self.counted + self.maybe_counted).contains(&count)
            || self.otherwise.as_ref().is_some_and(|other| other.accepts(results, count))
    }

    /// Starts a second answer, with the counts so far.
    fn or(&mut self) -> &mut Self {
        self.otherwise.insert(Box::new(Self { counted: self.counted, ..Self::default() }))
    }

    /// Results of either 32-bit type.
    fn all_near(&mut self, truth: &[Near]) {
        truth.iter().for_each(|near| self.near(FIXED32, near.value, near.tolerance));
    }

    fn exactly(&mut self, value: i64) {
        self.results.push(Want::Exactly(value));
    }

    fn stand_in(&mut self, value: i64) {
        self.exactly(value);
        self.counted += 1;
    }

    fn fit(&mut self, ty: Type, value: impl Into<BigInt>) {
        let value = value.into();
        let clamped = value.clone().clamp(ty.min().into(), ty.max().into());
        self.counted += u64::from(clamped != value);
        self.exactly(clamped.try_into().unwrap());
    }

    fn quotient(
        &mut self,
        ty: Type,
        numerator: BigInt,
        denominator: impl Into<BigInt>,
        to_nearest: bool,
    ) {
        let denominator = denominator.into();
        if denominator == BigInt::ZERO {
            return self.stand_in([ty.min(), 0, ty.max()][(sign(&numerator) + 1) as usize]);
        }
        self.fit(
            ty,
            if to_nearest { nearest(numerator, denominator) } else { numerator / denominator },
        );
    }

    fn near(&mut self, ty: Type, value: f64, tolerance: f64) {
        let excess = value.abs() - ty.max() as f64;
        if excess > tolerance + 1.0 || value.is_infinite() {
            return self.stand_in(if value < 0.0 { ty.min() } else { ty.max() });
        }
        self.maybe_counted += u64::from(excess > -tolerance);
        self.results.push(Want::Near { value, tolerance: tolerance + excess.max(0.0) });
    }

    fn angle(&mut self, raw: BigInt) {
        self.exactly((raw & big(u32::MAX)).try_into().unwrap());
    }

    fn near_angle(&mut self, radians: f64, tolerance: f64) {
        self.results
            .push(Want::NearAngle { value: radians / std::f64::consts::TAU * TURN, tolerance });
    }
}

pub fn big(value: impl Into<BigInt>) -> BigInt {
    value.into()
}

fn sign(value: &BigInt) -> i64 {
    value.cmp(&BigInt::ZERO) as i64
}

pub fn abs(value: &BigInt) -> BigInt {
    value * sign(value)
}

fn approximate(value: &BigInt) -> f64 {
    value.to_string().parse().unwrap()
}

/// To nearest, ties away from zero.
pub fn nearest(numerator: BigInt, denominator: impl Into<BigInt>) -> BigInt {
    let denominator = denominator.into();
    let (quotient, remainder) = (&numerator / &denominator, &numerator % &denominator);
    if abs(&remainder) * 2 >= abs(&denominator) {
        quotient + sign(&numerator) * sign(&denominator)
    } else {
        quotient
    }
}

fn nearest_root(square: BigInt) -> BigInt {
    ((square * 4u8).sqrt() + 1) / 2
}

/// One tick's share of `rate`, for `hz > 0`.
fn share(rate: i64, hz: i64, tick: i64) -> BigInt {
    shares(rate, hz, tick, 1)
}

/// The sum of the shares of `ticks` ticks.
fn shares(rate: i64, hz: i64, tick: i64, ticks: i64) -> BigInt {
    let k = tick as u64 % hz as u64;
    let reached = |k: u64| (abs(&big(rate)) * (((big(k) << 31) + hz - 1) / hz)) >> 31;
    (reached(k + ticks as u64) - reached(k)) * rate.signum()
}

/// What the export `name`, without its `tnx_`, must give for these words.
pub fn expect(name: &str, args: &[i64]) -> Expected {
    let mut e = Expected::default();
    if let Some((ty, operation)) = name.split_once("_checked_") {
        let plain = expect(&format!("{ty}_{operation}"), args);
        e.exactly(if plain.counted == 0 { 0 } else { tnx_fixed::Error::OutOfRange as i64 });
        e.results.extend(plain.results.iter().filter(|_| plain.counted == 0));
    } else if motion::covers(name) {
        motion::expect(&mut e, name, args);
    } else if rotations::covers(name) {
        rotations::expect(&mut e, name, args);
    } else if per_tick::covers(name) {
        per_tick::expect(&mut e, name, args);
    } else if let Some((ty, operation)) = Type::split(name) {
        numbers::expect(&mut e, ty, operation, args);
    } else {
        match name.split_once('_').unwrap() {
            ("angle" | "spin", _) => angles::expect(&mut e, name, args),
            ("vec2", rest) => vectors::expect(&mut e, 2, rest, args),
            ("vec3", rest) => vectors::expect(&mut e, 3, rest, args),
            ("quat", operation) => quaternions::expect(&mut e, operation, args),
            ("world", operation) => world::expect(&mut e, operation, args),
            (kind @ ("plane" | "sphere" | "box" | "triangle" | "capsule" | "segment"), query) => {
                shapes::expect(&mut e, kind, query, args)
            }
            _ => panic!("no model for {name}"),
        }
    }
    e
}
