//! Calls exports by name, with every argument and result flattened to `i64` words.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use tnx_fixed::ffi::{self, AxisAngle, RawMask, Raycast, RenderMatrix};
use tnx_fixed::motion::{Damped, DampedAngle, Key};
use tnx_fixed::shapes::*;
use tnx_fixed::*;

/// What one word of a call stands for. Floats travel as their bits, and pointers as addresses.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    I32,
    U32,
    I64,
    F32,
    F64,
    Len,
    Mask,
    In(Vec<Kind>),
    Out(Vec<Kind>),
}

trait Words: Sized {
    fn kinds() -> Vec<Kind>;
    fn take(words: &mut dyn Iterator<Item = i64>) -> Self;
    fn put(self) -> Vec<i64>;
}

macro_rules! one_word {
    ($([$($generics:tt)*] $type:ty: $kind:expr, |$word:ident| $take:expr, |$value:ident| $put:expr;)*) => {$(
        impl<$($generics)*> Words for $type {
            fn kinds() -> Vec<Kind> {
                vec![$kind]
            }
            fn take(words: &mut dyn Iterator<Item = i64>) -> Self {
                let $word = words.next().unwrap();
                $take
            }
            fn put(self) -> Vec<i64> {
                let $value = self;
                vec![$put]
            }
        }
    )*};
}

one_word! {
    [] i32: Kind::I32, |w| w as i32, |v| v.into();
    [] u32: Kind::U32, |w| w as u32, |v| v.into();
    [] i64: Kind::I64, |w| w, |v| v;
    [] u64: Kind::I64, |w| w as u64, |v| v as i64;
    [] bool: Kind::U32, |w| w != 0, |v| v.into();
    [] usize: Kind::Len, |w| w as usize, |v| v as i64;
    [] f32: Kind::F32, |w| f32::from_bits(w as u32), |v| v.to_bits().into();
    [] f64: Kind::F64, |w| f64::from_bits(w as u64), |v| v.to_bits() as i64;
    [] Fixed32: Kind::I32, |w| Self::from_bits(w as i32), |v| v.to_bits().into();
    [] FixedUnit: Kind::I32, |w| Self::from_bits(w as i32), |v| v.to_bits().into();
    [] Fixed64: Kind::I64, |w| Self::from_bits(w), |v| v.to_bits();
    [] FixedFine: Kind::I64, |w| Self::from_bits(w), |v| v.to_bits();
    [] Angle: Kind::U32, |w| Self::from_bits(w as u32), |v| v.to_bits().into();
    [] Spin: Kind::I64, |w| Self::from_bits(w), |v| v.to_bits();
    [] *const RawMask: Kind::Mask, |w| w as usize as _, |v| v as usize as i64;
    [T: Words] *const T: Kind::In(T::kinds()), |w| w as usize as _, |v| v as usize as i64;
    [T: Words] *mut T: Kind::Out(T::kinds()), |w| w as usize as _, |v| v as usize as i64;
}

macro_rules! many_words {
    ($([$($generics:tt)*] $type:ty { $($field:ident: $part:ty),* };)*) => {$(
        impl<$($generics)*> Words for $type {
            fn kinds() -> Vec<Kind> {
                [$(<$part>::kinds()),*].concat()
            }
            fn take(words: &mut dyn Iterator<Item = i64>) -> Self {
                Self { $($field: Words::take(words)),* }
            }
            fn put(self) -> Vec<i64> {
                [$(self.$field.put()),*].concat()
            }
        }
    )*};
}

many_words! {
    [T: Words] Vec2<T> { x: T, y: T };
    [T: Words] Vec3<T> { x: T, y: T, z: T };
    [] Quat { x: FixedUnit, y: FixedUnit, z: FixedUnit, w: FixedUnit };
    [] WideSquare { high: u64, low: u64 };
    [] WorldPos { origin: Vec3<i64>, offset: Vec3<Fixed32> };
    [] Random { state: [u64; 4] };
    [V: Words] Damped<V> { value: V, velocity: V };
    [] DampedAngle { value: Angle, velocity: Fixed32 };
    [V: Words] Key<V> { time: Fixed32, value: V };
    [] Mat3 { x: Direction, y: Direction, z: Direction };
    [] Transform { position: Point, rotation: Quat };
    [] AxisAngle { axis: Direction, angle: Angle };
    [] RenderMatrix { entries: [f32; 16] };
    [] Ray { origin: Point, direction: Direction };
    [] Plane { point: Point, normal: Direction };
    [] Sphere { center: Point, radius: Fixed32 };
    [] Aabb { min: Point, max: Point };
    [] Triangle { a: Point, b: Point, c: Point };
    [] Capsule { a: Point, b: Point, radius: Fixed32 };
    [] Segment { a: Point, b: Point };
    [] Hit { distance: Fixed32, point: Point, normal: Direction };
    [] Raycast { found: bool, hit: Hit };
}

type Point = Vec3<Fixed32>;
type Direction = Vec3<FixedUnit>;

impl<T: Words, const N: usize> Words for [T; N] {
    fn kinds() -> Vec<Kind> {
        vec![T::kinds(); N].concat()
    }
    fn take(words: &mut dyn Iterator<Item = i64>) -> Self {
        std::array::from_fn(|_| Words::take(words))
    }
    fn put(self) -> Vec<i64> {
        self.into_iter().flat_map(T::put).collect()
    }
}

type Caller = Box<dyn Fn(&[i64]) -> Vec<i64> + Send + Sync>;

pub struct Export {
    /// Without the `tnx_`.
    pub name: &'static str,
    pub parameters: Vec<Kind>,
    caller: Caller,
}

trait Function {
    fn export(self, name: &'static str) -> Export;
}

macro_rules! functions {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<R: Words + 'static, $first: Words + 'static, $($rest: Words + 'static),*> Function
            for unsafe extern "C" fn($first, $($rest),*) -> R
        {
            fn export(self, name: &'static str) -> Export {
                let caller = move |words: &[i64]| {
                    let words = &mut words.iter().copied();
                    // SAFETY: the promise of `Export::call_raw`'s caller.
                    unsafe { self($first::take(words), $($rest::take(words)),*) }.put()
                };
                let parameters = [$first::kinds(), $($rest::kinds()),*].concat();
                Export { name: &name[4..], parameters, caller: Box::new(caller) }
            }
        }
        functions!($($rest)*);
    };
}

functions!(A B C D E F G H I J K);

macro_rules! list {
    ($($parameters:tt: $($name:ident)*;)*) => {
        vec![$($((ffi::$name as unsafe extern "C" fn $parameters -> _).export(stringify!($name)),)*)*]
    };
}

pub static EXPORTS: LazyLock<BTreeMap<&str, Export>> = LazyLock::new(|| {
    let all = [__plain_exports!(integer_results, list), __plain_exports!(float_results, list)];
    all.into_iter().flatten().map(|export| (export.name, export)).collect()
});

/// The exports that take values and give a value, or a status and a value.
pub fn scalar_exports() -> impl Iterator<Item = &'static Export> {
    EXPORTS
        .values()
        .filter(|export| !export.name.starts_with("field_") && !export.name.starts_with("random_"))
}

impl Export {
    /// # Safety
    /// Every address among the words must be valid for the call.
    pub unsafe fn call_raw(&self, words: &[i64]) -> Vec<i64> {
        (self.caller)(words)
    }

    /// The parameters that a caller chooses: all but a trailing output.
    pub fn inputs(&self) -> &[Kind] {
        match &self.parameters[..] {
            [inputs @ .., Kind::Out(_)] => inputs,
            inputs => inputs,
        }
    }

    /// The results of a scalar export, and its saturations. An output follows a status of zero.
    pub fn call(&self, inputs: &[i64]) -> (Vec<i64>, u64) {
        const UNTOUCHED: [i64; 4] = [0x5A5A_5A5A_5A5A_5A5A; 4];
        let mut out = UNTOUCHED;
        let words = [inputs, &[out.as_mut_ptr() as usize as i64]].concat();
        // SAFETY: the only pointer is the output, and none is larger than four words.
        let (mut results, count) = crate::counting(|| unsafe { self.call_raw(&words) });
        match self.parameters.last() {
            Some(Kind::Out(kinds)) if results == [0] => {
                // SAFETY: any bits are valid integers.
                let narrow = unsafe { std::mem::transmute::<[i64; 4], [i32; 8]>(out) };
                let word = |(i, kind): (usize, &Kind)| {
                    if *kind == Kind::I64 { out[i] } else { narrow[i].into() }
                };
                results.extend(kinds.iter().enumerate().map(word));
            }
            _ => assert_eq!(out, UNTOUCHED, "{} wrote to its output on failure", self.name),
        }
        (results, count)
    }

    /// As `call`, after checking the results and the count against the model.
    pub fn verified(&self, inputs: &[i64]) -> (Vec<i64>, u64) {
        let (results, count) = self.call(inputs);
        let expected = crate::model::expect(self.name, inputs);
        assert!(
            expected.accepts(&results, count),
            "tnx_{}{inputs:?} gave {results:?} and counted {count}; expected {expected:?}",
            self.name
        );
        (results, count)
    }
}
