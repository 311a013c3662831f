//! Splitting a long algorithm in two, at a place called its *cut*.
//!
//! A table lookup ends one chain of dependent instructions and starts another, and together they
//! are more than a CPU can overlap. So an algorithm marks the values that cross its middle, and the
//! field loop runs the front half several vectors ahead of the back half.

use crate::lanes::Lanes;

/// The most values, indices included, that may cross a cut.
pub const MOST_CARRIED: usize = 4;

/// An algorithm gets right results only if it makes the same calls in the same order whatever its
/// inputs are. Anything that it does not pass through here is computed by whichever half needs it.
pub trait Cut<L: Lanes> {
    /// `value`, which must not depend on a lookup, from the front half.
    #[inline(always)]
    fn carry(&mut self, value: L) -> L {
        value
    }

    /// Both words of each lane's entry, for an index from the front half. An index past the end
    /// reads the last entry.
    #[inline(always)]
    fn lookup<const N: usize>(&mut self, index: L, table: &[[u32; 2]; N]) -> [L; 2] {
        index.lookup(table)
    }
}

/// Runs an algorithm in one piece.
pub struct Uncut;

impl<L: Lanes> Cut<L> for Uncut {}
