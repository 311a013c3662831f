//! Positions in a world far larger than `Fixed32` reaches.

use crate::geometry::length_of_gaps;
use crate::number::Raw;
use crate::saturation::narrow_to_i64;
use crate::{Fixed32, Vec3};
use core::array::from_fn;
use core::hash::{Hash, Hasher};

/// The side of a cell in units of 0.1 mm: 1 km.
pub const CELL_SIZE: i64 = 10_000_000;

/// A point: an origin in units of 0.1 mm, plus an offset from it.
///
/// Cells are centred on multiples of 10,000,000 units and own the offsets from -500 m up to but not
/// including 500 m. Any origin and offset spell a valid point, and spellings of one point are equal.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct WorldPos {
    /// Usually the centre of a cell.
    pub origin: Vec3<i64>,
    /// From the origin to the point.
    pub offset: Vec3<Fixed32>,
}

/// The centre of the cell that owns a coordinate, and the offset from it. The outermost centres lie
/// less than half a cell from the ends of an `i64`, so they fit.
#[inline]
pub(crate) fn split(units: i64) -> (i64, Fixed32) {
    let above = units.rem_euclid(CELL_SIZE);
    let offset = if above < CELL_SIZE / 2 { above } else { above - CELL_SIZE };
    (units - offset, Fixed32(offset as i32))
}

impl WorldPos {
    /// The point at these units from the world's origin, in the cell that owns it.
    pub fn from_units(units: [i64; 3]) -> Self {
        let parts = units.map(split);
        Self {
            origin: Vec3::from_array(parts.map(|part| part.0)),
            offset: Vec3::from_array(parts.map(|part| part.1)),
        }
    }

    /// The same point in the cell that owns it. One beyond an `i64` of units saturates.
    pub fn recenter(self) -> Self {
        Self::from_units(self.exact_units().map(narrow_to_i64))
    }

    /// The point's offset from another origin, saturated.
    pub fn rebase(self, origin: Vec3<i64>) -> Vec3<Fixed32> {
        Vec3::from_array(
            self.minus(Self { origin, offset: Vec3::default() }).map(Fixed32::saturating),
        )
    }

    /// `self - other` in units, saturated.
    pub fn difference(self, other: Self) -> Vec3<i64> {
        Vec3::from_array(self.minus(other).map(narrow_to_i64))
    }

    /// The distance in units, to nearest, saturated.
    pub fn distance(self, other: Self) -> i64 {
        narrow_to_i64(length_of_gaps(
            self.minus(other).map(|axis| axis.unsigned_abs().try_into().unwrap_or(u64::MAX)),
        ))
    }

    pub(crate) fn exact_units(self) -> [i128; 3] {
        let (origin, offset) = (self.origin.to_array(), self.offset.to_array());
        from_fn(|i| i128::from(origin[i]) + i128::from(offset[i].0))
    }

    pub(crate) fn minus(self, other: Self) -> [i128; 3] {
        let (own, other) = (self.exact_units(), other.exact_units());
        from_fn(|i| own[i] - other[i])
    }
}

impl PartialEq for WorldPos {
    fn eq(&self, other: &Self) -> bool {
        self.exact_units() == other.exact_units()
    }
}

impl Eq for WorldPos {}

impl Hash for WorldPos {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.exact_units().hash(state);
    }
}
