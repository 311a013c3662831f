//! The Rust contenders, as a module for the harness: tnx-fixed's Rust API and its Rust peers.

mod harness;

use fixed::types::{I16F16, I32F32, I48F16};
use harness::{Arrays, Contender};
use renew_fixed as renew;
use std::ffi::c_char;
use tnx_fixed::field::{self, Target};
use tnx_fixed::{Angle, Fixed32, Fixed64, FixedFine, Step, Vec2, Vec3, fixed32};

/// `"operation" => |[inputs]| [outputs]`, over values that `$from` and `$to` make of raw words.
macro_rules! scalars {
    ($list:ident, $name:literal, $formats:literal, $raw:ty, $from:expr, $to:expr; $($operation:literal => |$inputs:pat_param| $outputs:expr,)*) => {$(
        $list.push(Contender::new($operation, $name, $formats, false, |arrays| {
            arrays.each::<$raw, _, _>(|words| {
                let $inputs = words.map($from);
                $outputs.map($to)
            })
        }));
    )*};
}

/// The operations that renew-fixed has, for it and for our types, which share its names.
macro_rules! vector_library {
    ($list:ident, $name:literal, $formats:literal, $raw:ty, $number:ty, $vec2:ty, $vec3:ty) => {
        scalars! { $list, $name, $formats, $raw, <$number>::from_bits, <$number>::to_bits;
            c"add" => |[a, b]| [a + b],
            c"mul" => |[a, b]| [a * b],
            c"div" => |[a, b]| [a / b],
            c"sqrt" => |[a]| [a.sqrt()],
            c"dot" => |[a, b, c, x, y, z]| [<$vec3>::new(a, b, c).dot(<$vec3>::new(x, y, z))],
            c"cross" => |[a, b, c, x, y, z]| [<$vec3>::new(a, b, c).cross(<$vec3>::new(x, y, z))].map(|v| [v.x, v.y, v.z])[0],
            c"length" => |[x, y, z]| [<$vec3>::new(x, y, z).length()],
            c"distance" => |[a, b, c, x, y, z]| [<$vec3>::new(a, b, c).distance(<$vec3>::new(x, y, z))],
            c"slide2" => |[a, b, x, y]| [<$vec2>::new(a, b).slide_along(<$vec2>::new(x, y))].map(|v| [v.x, v.y])[0],
            c"lerp" => |[a, b, t]| [<$vec2>::new(a, a).lerp(<$vec2>::new(b, b), t).x],
        }
    };
}

macro_rules! functions {
    ($list:ident, $name:literal, $formats:literal, $raw:ty, $number:ty) => {
        scalars! { $list, $name, $formats, $raw, <$number>::from_bits, <$number>::to_bits;
            c"tan" => |[a]| [a.tan()],
            c"asin" => |[a]| [a.asin()],
            c"acos" => |[a]| [a.acos()],
            c"atan" => |[a]| [a.atan()],
            c"atan2" => |[y, x]| [y.atan2(x)],
            c"hypot" => |[a, b]| [a.hypot(b)],
            c"exp" => |[a]| [a.exp()],
            c"exp2" => |[a]| [a.exp2()],
            c"log" => |[a]| [a.log()],
            c"log2" => |[a]| [a.log2()],
            c"pow" => |[a, b]| [a.pow(b)],
        }
    };
}

/// Contenders for operations with an angle, which arrives as radians in Q47.16.
macro_rules! with_angles {
    ($list:ident, $name:literal, $number:ty, $angle:ty, $vec2:ty, $vec3:ty) => {
        fn angle(radians: $number) -> $angle {
            <$angle>::from_bits(((radians.to_bits() * 683_565_276) >> 16) as u32)
        }
        scalars! { $list, $name, c"ww", i64, <$number>::from_bits, <$number>::to_bits;
            c"angle_sincos" => |[a]| <[$number; 2]>::from(angle(a).sin_cos()),
            c"rotate2" => |[x, y, a]| [<$vec2>::new(x, y).rotate(angle(a))].map(|v| [v.x, v.y])[0],
            c"normalize" => |[x, y, z]| <$vec3>::new(x, y, z).normalize().map_or([x; 3], |v| [v.x, v.y, v.z]),
        }
    };
}

fn ours(list: &mut Vec<Contender>) {
    vector_library!(list, c"Rust Fixed32*", c"dd", i32, Fixed32, Vec2<Fixed32>, Vec3<Fixed32>);
    vector_library!(list, c"Rust Fixed64*", c"ww", i64, Fixed64, Vec2<Fixed64>, Vec3<Fixed64>);
    functions!(list, c"Rust Fixed32*", c"dd", i32, Fixed32);
    functions!(list, c"Rust Fixed64*", c"ww", i64, Fixed64);
    with_angles!(list, c"Rust Fixed64*", Fixed64, Angle, Vec2<Fixed64>, Vec3<Fixed64>);
    scalars! { list, c"Rust Fixed32*", c"du", i32, Fixed32::from_bits, tnx_fixed::FixedUnit::to_bits;
        c"sin" => |[a]| [a.sin()],
        c"cos" => |[a]| [a.cos()],
    }
    scalars! { list, c"Rust Fixed64*", c"ww", i64, Fixed64::from_bits, Fixed64::to_bits;
        c"sin" => |[a]| [a.sin()],
        c"cos" => |[a]| [a.cos()],
    }
    scalars! { list, c"Rust FixedFine*", c"xx", i64, FixedFine::from_bits, FixedFine::to_bits;
        c"mul" => |[a, b]| [a * b],
        c"div" => |[a, b]| [a / b],
        c"sqrt" => |[a]| [a.sqrt()],
    }
}

fn our_fields(list: &mut Vec<Contender>) {
    fn x(arrays: &Arrays, column: usize) -> Target<'_, Fixed32> {
        arrays.field(column)
    }
    fn dt(arrays: &Arrays) -> Step {
        Step::new(512, arrays.tick)
    }
    macro_rules! fields {
        ($a:ident; $($operation:literal, $formats:literal => $call:expr;)*) => {$(
            list.push(Contender::new($operation, c"Rust field", $formats, true, |$a| $call.unwrap()));
        )*};
    }
    fields! { a;
        c"add", c"dd" => field::add(x(a, 2), x(a, 0), x(a, 1), a.mask());
        c"mul", c"dd" => field::mul(x(a, 2), x(a, 0), x(a, 1), a.mask());
        c"div", c"dd" => field::div(x(a, 2), x(a, 0), x(a, 1), a.mask());
        c"add_scaled", c"dd" => field::add_scaled(x(a, 0), x(a, 1), fixed32!(0.0123), a.mask());
        c"integrate", c"dd" => field::integrate(x(a, 0), x(a, 1), dt(a), a.mask());
        c"sqrt", c"dd" => field::sqrt(x(a, 1), x(a, 0), a.mask());
        c"sin", c"du" => field::sin(a.field(1), x(a, 0), a.mask());
        c"atan2", c"dd" => field::atan2(x(a, 2), x(a, 0), x(a, 1), a.mask());
        c"exp", c"dd" => field::exp(x(a, 1), x(a, 0), a.mask());
        c"log", c"dd" => field::log(x(a, 1), x(a, 0), a.mask());
        c"tick", c"dd" => (0..3).try_for_each(|i| field::advance_scaled(x(a, i), x(a, i + 3), fixed32!(0.999), dt(a), a.mask()));
        c"tick_damped", c"dd" => (0..3).try_for_each(|i| field::advance(x(a, i), x(a, i + 3), fixed32!(0.5), dt(a), a.mask()));
    }
}

fn peers(list: &mut Vec<Contender>) {
    vector_library!(list, c"renew-fixed*", c"ww", i64, renew::Fixed, renew::Vec2, renew::Vec3);
    with_angles!(list, c"renew-fixed*", renew::Fixed, renew::Angle, renew::Vec2, renew::Vec3);
    // The saturating forms, which are the ones that do the same job.
    macro_rules! fixed_crate {
        ($name:literal, $cordic:literal, $formats:literal, $raw:ty, $number:ty) => {
            scalars! { list, $name, $formats, $raw, <$number>::from_bits, <$number>::to_bits;
                c"add" => |[a, b]| [a.saturating_add(b)],
                c"mul" => |[a, b]| [a.saturating_mul(b)],
                c"div" => |[a, b]| [a.saturating_div(b)],
                c"sqrt" => |[a]| [a.sqrt()],
                c"hypot" => |[a, b]| [a.saturating_hypot(b)],
                c"lerp" => |[a, b, t]| [t.saturating_lerp(a, b)],
            }
            scalars! { list, $cordic, $formats, $raw, <$number>::from_bits, <$number>::to_bits;
                c"sqrt" => |[a]| [cordic::sqrt(a)],
                c"sin" => |[a]| [cordic::sin(a)],
                c"cos" => |[a]| [cordic::cos(a)],
                c"tan" => |[a]| [cordic::tan(a)],
                c"atan" => |[a]| [cordic::atan(a)],
                c"atan2" => |[y, x]| [cordic::atan2(y, x)],
                c"exp" => |[a]| [cordic::exp(a)],
            }
        };
    }
    fixed_crate!(c"fixed I16F16*", c"cordic I16F16*", c"qq", i32, I16F16);
    fixed_crate!(c"fixed I48F16*", c"cordic I48F16*", c"ww", i64, I48F16);
    scalars! { list, c"fixed I32F32*", c"xx", i64, I32F32::from_bits, I32F32::to_bits;
        c"mul" => |[a, b]| [a.saturating_mul(b)],
        c"div" => |[a, b]| [a.saturating_div(b)],
        c"sqrt" => |[a]| [a.sqrt()],
    }
}

/// Chooses the backend of this module's copy of the library, and says whether the CPU has it.
///
/// # Safety
/// `name` must be a terminated string.
#[unsafe(no_mangle)]
unsafe extern "C" fn use_backend(name: *const c_char) -> bool {
    // SAFETY: the caller's promise.
    unsafe { tnx_fixed::ffi::tnx_set_backend(name) == 0 }
}

/// The list that the harness asks for, up to a null operation.
#[unsafe(no_mangle)]
extern "C" fn contenders() -> *const Contender {
    let mut list = Vec::new();
    ours(&mut list);
    our_fields(&mut list);
    peers(&mut list);
    list.push(Contender::END);
    list.leak().as_ptr()
}
