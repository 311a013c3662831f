//! Vectors and rotations.

mod components;
mod per_tick;
mod quat;
mod vector;

pub use components::WideSquare;
pub(crate) use components::length_of_gaps;
pub(crate) use quat::MATRIX_BITS;
pub use quat::Quat;
pub use vector::{Vec2, Vec3};
