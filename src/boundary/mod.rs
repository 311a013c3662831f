//! The only code that takes or gives floats.
//!
//! A conversion from a float rounds its exact value to nearest, ties away from zero, whatever the
//! rounding mode, and raises no trap. NaN gives 0 and infinity saturates, both counted. A conversion
//! to a float is correctly rounded in the default rounding mode.

#![allow(clippy::disallowed_types, clippy::float_arithmetic)]

pub mod float_field;
mod render_matrix;
mod scalars;
pub mod upload;
