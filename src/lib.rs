//! Deterministic fixed-point maths for game engines: every target computes the same bits.
//!
//! ```
//! use tnx_fixed::{Fixed32, Step, fixed32, saturations};
//!
//! let (mut height, mut speed) = (fixed32!(100), Fixed32::ZERO);
//! for tick in 0..512 {
//!     let dt = Step::new(512, tick);
//!     speed -= fixed32!(9.81) * dt;
//!     height += speed * dt;
//! }
//! assert_eq!(speed, fixed32!(-9.81));
//! assert_eq!(format!("{height:.1}"), "95.1");
//! assert_eq!(saturations(), 0);
//! ```
//!
//! Nothing wraps (except [`Angle`]), panics or is undefined. A result that is out of range becomes
//! `MIN` or `MAX`, an undefined one gets a documented stand-in, and both add one to this thread's
//! [`saturations`]. The `checked_*` forms report instead.

// Each module uses only those above it.
mod error;
mod saturation;

mod rounding;

mod lanes;

mod math;

mod number;

mod geometry;

pub mod motion;
pub mod shapes;

mod world;

#[macro_use]
pub mod field;

mod boundary;
mod lockstep;
#[cfg(feature = "bytemuck")]
mod pod;

#[doc(hidden)]
pub mod ffi;

pub mod conformance;

pub use boundary::{float_field, upload};
pub use conformance::{Handshake, NUMERICS_VERSION};
pub use error::Error;
pub use geometry::{Mat3, Quat, Transform, Vec2, Vec3, WideSquare};
pub use lanes::dispatch::Backend;
pub use lockstep::{
    Checksum, Comparable, Desync, ElementKind, FieldPair, Random, block_checksums, find_desync,
};
pub use number::{
    Angle, Fixed32, Fixed64, FixedFine, FixedUnit, Number, PerTick, Spin, Step, Stepped,
};
pub use saturation::{SaturationMark, reset_saturations, saturations, tnx_on_saturation};
pub use world::{CELL_SIZE, WorldPos};

#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct ManualExamples;
