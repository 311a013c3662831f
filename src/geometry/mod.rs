//! Vectors and rotations.

mod components;
mod direction;
mod matrix;
mod per_tick;
mod quat;
mod rotation;
mod transform;
mod vector;

pub use components::WideSquare;
pub(crate) use components::length_of_gaps;
pub(crate) use direction::unit_along;
pub use matrix::Mat3;
pub use quat::Quat;
pub use transform::Transform;
pub use vector::{Vec2, Vec3};
