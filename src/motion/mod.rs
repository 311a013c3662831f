//! Moving toward a goal, and easing. Each of these arrives exactly, at any tick rate and speed.
//!
//! ```
//! use tnx_fixed::motion::Damped;
//! use tnx_fixed::{Fixed32, Step, fixed32};
//!
//! let (mut door, mut zoom) = (Fixed32::ZERO, Damped::<Fixed32>::default());
//! for tick in 0..5 * 512 {
//!     let dt = Step::new(512, tick);
//!     door = door.move_toward_step(fixed32!(0.04), fixed32!(0.01) * dt);
//!     zoom = zoom.toward(fixed32!(3), fixed32!(0.25), dt);
//! }
//! assert_eq!((door, zoom.value), (fixed32!(0.04), fixed32!(3)));
//! ```

// C++ has twins of these four, which field statements trace. So they use only
// operations that have an opcode, and the conformance vectors tie the two together.
mod dither;
mod easing;
mod spring;
mod toward;

mod curve;

pub use curve::{Blend, Curve, Ease, Key};
pub use spring::{Damped, DampedAngle};
