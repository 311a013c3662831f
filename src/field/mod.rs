//! Operations on whole arrays, on the fastest [`Backend`](crate::Backend) that the CPU has.
//!
//! A call gives the bits and the saturation count of the scalar loop over the elements that take
//! part. The others keep their value and never count. No call allocates or locks, and one that
//! returns an error has written nothing.
//!
//! Inputs are slices and outputs are mutable slices, all of one length. To use an array on both
//! sides, borrow it once as a [`Target`], which can be copied:
//!
//! ```
//! use tnx_fixed::field::{self, Mask, Target};
//! use tnx_fixed::{Step, fixed32};
//!
//! let mut position = [fixed32!(0); 3];
//! let mut velocity = [fixed32!(4); 3];
//! let alive = Some(Mask::new(&[1, 0, 1], 1));
//!
//! let both = Target::from(&mut velocity);
//! field::scale(both, both, fixed32!(0.5), alive)?;
//! field::integrate(&mut position, &velocity, Step::new(2, 0), alive)?;
//! assert_eq!(position, [fixed32!(1), fixed32!(0), fixed32!(1)]);
//! # Ok::<(), tnx_fixed::Error>(())
//! ```

#[macro_use]
pub(crate) mod kernel;

mod arithmetic;
mod cells;
mod choice;
pub(crate) mod columns;
mod functions;
mod gather;
mod indices;
mod kernels;
mod lookahead;
mod motion;
mod passes;
pub mod program;
mod reduce;
mod settle;
pub(crate) mod span;
pub(crate) mod sweep;
mod vectors;

pub use arithmetic::*;
pub use cells::*;
pub use choice::*;
pub use functions::*;
pub use indices::{count, indices};
pub use motion::*;
pub use reduce::*;
pub use span::{Element, Mask, Source, Target};
pub use vectors::*;

/// [`Fixed32`](crate::Fixed32) or [`FixedUnit`](crate::FixedUnit).
pub trait Number32: crate::Number + Element {}
impl Number32 for crate::Fixed32 {}
impl Number32 for crate::FixedUnit {}
