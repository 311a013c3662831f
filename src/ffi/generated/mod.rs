// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::{conversions::*, pointers::*, results::*};
use crate::{motion::*, shapes::*, *};
use core::ffi::c_char;

mod numbers;
pub use numbers::*;

mod angles;
pub use angles::*;

mod boundary;
pub use boundary::*;

mod text;
pub use text::*;

mod random;
pub use random::*;

mod fields;
pub use fields::*;

mod rotations;
pub use rotations::*;

mod transforms;
pub use transforms::*;

mod shapes;
pub use shapes::*;

mod approach;
pub use approach::*;

mod turns;
pub use turns::*;

mod vectors;
pub use vectors::*;

mod quaternions;
pub use quaternions::*;

mod per_tick;
pub use per_tick::*;

mod world;
pub use world::*;
