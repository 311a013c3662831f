//! What peers need besides arithmetic: checksums, finding a desync, and random numbers.

mod checksum;
mod desync;
mod random;

pub use checksum::{Checksum, block_checksums};
pub use desync::{Comparable, Desync, ElementKind, FieldPair, find_desync};
pub use random::Random;
