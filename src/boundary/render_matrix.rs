//! A transform as a renderer takes it.

use crate::geometry::Transform;
use crate::math::quaternion::MATRIX_BITS;
use crate::{Fixed32, Vec3, WorldPos};

impl Transform {
    /// The four columns of a matrix from the body's frame to metres from `camera`, along the world's
    /// axes. The position is an offset from `origin`, which is zero in a world without cells.
    ///
    /// The camera is subtracted exactly, so each entry is within 0.51 of a float's last place anywhere
    /// in the world, plus 2^-29 for those of the rotation. It counts as
    /// [`Quat::rotate`](crate::Quat::rotate) does.
    pub fn to_render_matrix(self, origin: Vec3<i64>, camera: WorldPos) -> [[f32; 4]; 4] {
        let rows = self.rotation.matrix().counted();
        let column = |i: usize| {
            let [x, y, z] = rows.map(|row| row[i] as f32 / (1 << MATRIX_BITS) as f32);
            [x, y, z, 0.0]
        };
        let gap = WorldPos { origin, offset: self.position }.minus(camera);
        let [x, y, z] = gap.map(|units| (units as f64 / f64::from(Fixed32::SCALE)) as f32);
        [column(0), column(1), column(2), [x, y, z, 1.0]]
    }
}
