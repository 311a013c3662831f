//! Rotations as 3×3 matrices.

use crate::math::UNIT_BITS;
use crate::math::quaternion::MATRIX_BITS;
use crate::number::Raw;
use crate::rounding::unscale_narrow;
use crate::saturation::Outcome;
use crate::{FixedUnit, Quat, Vec3};

/// A rotation matrix, by columns: where each axis points after the rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Mat3 {
    /// Where +X points.
    pub x: Vec3<FixedUnit>,
    /// Where +Y points.
    pub y: Vec3<FixedUnit>,
    /// Where +Z points.
    pub z: Vec3<FixedUnit>,
}

impl Mat3 {
    #[inline(always)]
    fn raw(self) -> [[i64; 3]; 3] {
        [self.x, self.y, self.z].map(|axis| axis.to_array().map(FixedUnit::raw))
    }
}

impl Quat {
    /// The matrix that [`Self::rotate`] applies, within 0.51 unit, and counted as that is.
    #[inline(always)]
    pub fn to_matrix(self) -> Mat3 {
        let [x, y, z] = self.matrix().counted();
        let entry = |fine: i32| {
            FixedUnit(unscale_narrow(fine.into(), 1 << (MATRIX_BITS - UNIT_BITS)) as i32)
        };
        let column = |i: usize| Vec3::new(entry(x[i]), entry(y[i]), entry(z[i]));
        Mat3 { x: column(0), y: column(1), z: column(2) }
    }

    /// The rotation of a matrix, with `w` not negative. It is within 1.5 units if the entries are
    /// rounded to nearest.
    ///
    /// A matrix that scales, shears or mirrors has no rotation. The result is then still of unit
    /// length, and counts if an entry of its own matrix is more than 1/256 off.
    pub fn from_matrix(matrix: Mat3) -> Self {
        let given = matrix.raw();
        let value = Self::from_axes(given, FixedUnit::ONE_RAW);
        let own = value.to_matrix().raw();
        let mut entries = given.as_flattened().iter().zip(own.as_flattened());
        let saturated = entries.any(|(given, own)| (given - own).abs() > FixedUnit::ONE_RAW / 256);
        Outcome { value, saturated }.counted()
    }

    /// From the columns of a matrix that is scaled by `one`, below 2^60.
    #[inline(always)]
    pub(super) fn from_axes([x, y, z]: [[i64; 3]; 3], one: i64) -> Self {
        // Each row is the quaternion times four times one of its components. The largest is the
        // most precise, and is never zero, as the diagonal adds up to `4·one`.
        let [xy, yz, zx] = [x[1] + y[0], y[2] + z[1], z[0] + x[2]];
        let [wx, wy, wz] = [y[2] - z[1], z[0] - x[2], x[1] - y[0]];
        let rows = [
            [one + x[0] - y[1] - z[2], xy, zx, wx],
            [xy, one - x[0] + y[1] - z[2], yz, wy],
            [zx, yz, one - x[0] - y[1] + z[2], wz],
            [wx, wy, wz, one + x[0] + y[1] + z[2]],
        ];
        let (mut largest, mut best) = (rows[3][3], rows[3]);
        for (i, row) in rows.into_iter().enumerate().take(3) {
            if row[i] > largest {
                (largest, best) = (row[i], row);
            }
        }
        Self::toward(best.map(|part| if best[3] < 0 { -part } else { part }))
    }
}
