//! Draws arguments of every type that the C ABI uses, and records results. Changing how anything
//! is drawn changes the digests and the fingerprint.

#![allow(clippy::disallowed_types)]

use crate::ffi::{AxisAngle, RawMask, Raycast, RenderMatrix};
use crate::motion::{Damped, DampedAngle, Key};
use crate::shapes::{Aabb, Capsule, Hit, Plane, Ray, Segment, Sphere, Triangle};
use crate::{
    Angle, Checksum, Fixed32, Fixed64, FixedFine, FixedUnit, Mat3, Quat, Random, Spin, Transform,
    Vec2, Vec3, WideSquare, WorldPos,
};
use core::array::from_fn;

/// The length of every array: two groups of the quick tier, a whole vector and a tail.
pub const LEN: usize = 75;

/// The stream of arguments and the digest of results for one operation.
pub struct Trial {
    random: Random,
    results: Checksum,
    round: u32,
}

impl Trial {
    pub fn new() -> Self {
        Self { random: Random::new(1, 0), results: Checksum::new(), round: 0 }
    }

    pub fn start_round(&mut self, round: u32) {
        self.round = round;
    }

    pub fn record(&mut self, result: impl Sample) {
        result.record_in(self);
    }

    pub fn record_bytes(&mut self, bytes: &[u8]) {
        self.results.add_bytes(bytes);
    }

    pub fn digest(&self) -> u64 {
        self.results.value()
    }

    pub fn draw<T: Sample>(&mut self) -> T {
        T::draw(self)
    }

    #[inline(never)]
    pub fn bits(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Rounds take turns between small values, which keep kernels on their quick tier, and values of
    /// any size, among them the edges of the range.
    #[inline(never)]
    fn integer(&mut self, width: u32) -> i64 {
        let (value, choice) = (self.bits() as i64, self.bits() as u32);
        match (self.round % 4, choice % 8) {
            (0, _) => value >> (64 - 18),
            (1, _) => value >> (64 - 24 + choice / 8 % 12),
            (_, 0) => {
                let max = i64::MAX >> (64 - width);
                [0, 1, -1, max, -max, !max, 10_000, 1 << 16][choice as usize / 8 % 8]
            }
            _ => value >> (64 - width + choice / 8 % width),
        }
    }

    /// The bits of a float from 2^-24 to 2^56, or of an infinity or a quiet NaN.
    fn float(&mut self, fraction_bits: u32, exponent_bits: u32) -> u64 {
        let (bits, choice, top) = (self.bits(), self.bits(), (1 << exponent_bits) - 1);
        let spread = if self.round % 4 < 2 { 36 } else { 80 };
        let magnitude = match (self.round % 4, choice % 16) {
            (3, 0) => top << fraction_bits | (bits & 1) << (fraction_bits - 1),
            _ => {
                (top / 2 - 24 + choice / 16 % spread) << fraction_bits
                    | bits >> (64 - fraction_bits)
            }
        };
        magnitude | (choice >> 63) << (fraction_bits + exponent_bits)
    }
}

/// A value that can be drawn and recorded.
pub trait Sample: Copy {
    fn draw(trial: &mut Trial) -> Self;
    fn record_in(self, trial: &mut Trial);
}

macro_rules! words {
    ($($type:ty: |$trial:ident| $draw:expr, |$value:ident| $word:expr;)*) => {$(
        impl Sample for $type {
            fn draw($trial: &mut Trial) -> Self {
                $draw
            }

            fn record_in(self, trial: &mut Trial) {
                let $value = self;
                trial.record_bytes(&$word.to_le_bytes());
            }
        }
    )*};
}

words! {
    i32: |trial| trial.integer(32) as i32, |value| value;
    i64: |trial| trial.integer(64), |value| value;
    u64: |trial| trial.bits(), |value| value;
    // Rates, comparisons, conditions and counts of decimals.
    u32: |trial| [trial.bits() as u32, trial.bits() as u32 % 8, 512, 60][trial.bits() as usize % 4], |value| value;
    usize: |_trial| LEN, |value| value as u64;
    bool: |trial| trial.bits() & 1 == 0, |value| u8::from(value);
    f32: |trial| f32::from_bits(trial.float(23, 8) as u32), |value| value.to_bits();
    f64: |trial| f64::from_bits(trial.float(52, 11)), |value| value.to_bits();
    Fixed32: |trial| Self(trial.draw()), |value| value.0;
    FixedUnit: |trial| Self(trial.draw()), |value| value.0;
    Fixed64: |trial| Self(trial.draw()), |value| value.0;
    // Shifted in the rounds of small values, which would otherwise all be far below 1.
    FixedFine: |trial| Self(trial.draw::<i64>() << if trial.round % 4 < 2 { 16 } else { 0 }), |value| value.0;
    Spin: |trial| Self(trial.draw()), |value| value.0;
    Angle: |trial| Self(trial.draw::<i32>() as u32 ^ (trial.bits() as u32) << 29), |value| value.0;
}

impl<T: Sample, const N: usize> Sample for [T; N] {
    #[inline(never)]
    fn draw(trial: &mut Trial) -> Self {
        from_fn(|_| trial.draw())
    }

    #[inline(never)]
    fn record_in(self, trial: &mut Trial) {
        self.into_iter().for_each(|element| trial.record(element));
    }
}

macro_rules! records {
    ($([$($generics:tt)*] $type:ty { $($field:ident),* };)*) => {$(
        impl<$($generics)*> Sample for $type {
            fn draw(trial: &mut Trial) -> Self {
                Self { $($field: trial.draw()),* }
            }

            fn record_in(self, trial: &mut Trial) {
                $(trial.record(self.$field);)*
            }
        }
    )*};
}

records! {
    [T: Sample] Vec2<T> { x, y };
    [T: Sample] Vec3<T> { x, y, z };
    [] WideSquare { high, low };
    [] WorldPos { origin, offset };
    [] Random { state };
    [V: Sample] Damped<V> { value, velocity };
    [] DampedAngle { value, velocity };
    [V: Sample] Key<V> { time, value };
    [] Mat3 { x, y, z };
    [] Transform { position, rotation };
    [] AxisAngle { axis, angle };
    [] RenderMatrix { entries };
    [] Plane { point, normal };
    [] Sphere { center, radius };
    [] Triangle { a, b, c };
    [] Capsule { a, b, radius };
    [] Segment { a, b };
    [] Hit { distance, point, normal };
    [] Raycast { found, hit };
}

/// Most rays aim at the origin, around which the shapes lie, so that many hit.
impl Sample for Ray {
    fn draw(trial: &mut Trial) -> Self {
        let (origin, any): (Vec3<Fixed32>, _) = (trial.draw(), trial.draw());
        let aimed = origin.normalize().filter(|_| trial.round % 4 != 3);
        Self { origin, direction: aimed.map_or(any, |away| -away) }
    }

    fn record_in(self, trial: &mut Trial) {
        trial.record(self.origin);
        trial.record(self.direction);
    }
}

/// Most boxes are not empty.
impl Sample for Aabb {
    fn draw(trial: &mut Trial) -> Self {
        let [a, b]: [Vec3<Fixed32>; 2] = trial.draw();
        if trial.round % 8 == 7 {
            Self { min: a, max: b }
        } else {
            Self { min: a.min(b), max: a.max(b) }
        }
    }

    fn record_in(self, trial: &mut Trial) {
        trial.record([self.min, self.max]);
    }
}

impl Sample for Quat {
    fn draw(trial: &mut Trial) -> Self {
        let any = Self::from_array(trial.draw());
        if trial.round % 4 == 3 { any } else { any.normalize().unwrap_or(any) }
    }

    fn record_in(self, trial: &mut Trial) {
        trial.record(self.to_array());
    }
}

/// A parameter of an exported function. A pointer gets an array of `LEN` elements behind it.
pub trait Argument {
    type Storage;
    fn prepare(trial: &mut Trial) -> Self::Storage;
    fn pass(storage: &mut Self::Storage) -> Self;
    fn record(_storage: &Self::Storage, _trial: &mut Trial) {}
}

impl<T: Sample> Argument for T {
    type Storage = T;

    fn prepare(trial: &mut Trial) -> T {
        trial.draw()
    }

    fn pass(value: &mut T) -> T {
        *value
    }
}

impl<T: Sample> Argument for *const T {
    type Storage = [T; LEN];

    fn prepare(trial: &mut Trial) -> [T; LEN] {
        trial.draw()
    }

    fn pass(array: &mut [T; LEN]) -> Self {
        array.as_ptr()
    }
}

impl<T: Sample> Argument for *mut T {
    type Storage = [T; LEN];

    fn prepare(trial: &mut Trial) -> [T; LEN] {
        trial.draw()
    }

    fn pass(array: &mut [T; LEN]) -> Self {
        array.as_mut_ptr()
    }

    fn record(array: &[T; LEN], trial: &mut Trial) {
        trial.record(*array);
    }
}

/// Every other four rounds have a mask.
impl Argument for *const RawMask {
    type Storage = Option<([u32; LEN], RawMask)>;

    fn prepare(trial: &mut Trial) -> Self::Storage {
        (trial.round / 4 % 2 == 1)
            .then(|| (trial.draw(), RawMask { flags: core::ptr::null(), active: 0b101 }))
    }

    fn pass(storage: &mut Self::Storage) -> Self {
        let Some((flags, mask)) = storage else { return core::ptr::null() };
        mask.flags = flags.as_ptr();
        mask
    }
}

/// An exported function whose arguments can all be drawn.
pub trait Export {
    fn call(self, trial: &mut Trial);
}

macro_rules! exports {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<R: Sample, $first: Argument, $($rest: Argument),*> Export for unsafe extern "C" fn($first, $($rest),*) -> R {
            #[inline(never)]
            #[allow(non_snake_case)]
            fn call(self, trial: &mut Trial) {
                let (mut $first, $(mut $rest),*) = ($first::prepare(trial), $($rest::prepare(trial)),*);
                // SAFETY: each pointer has `LEN` elements behind it, and each length is `LEN`.
                let result = unsafe { self($first::pass(&mut $first), $($rest::pass(&mut $rest)),*) };
                trial.record(result);
                <$first as Argument>::record(&$first, trial);
                $(<$rest as Argument>::record(&$rest, trial);)*
            }
        }
        exports!($($rest)*);
    };
}

exports!(A B C D E F G H I J K);
