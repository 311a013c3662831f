//! The render upload.

#![allow(clippy::disallowed_types)]

use super::pointers::{RawMask, Status, masked, read, read_optional, source, target};
use crate::upload::{self, Frame, Positions, floats_spanned};
use crate::{Error, Fixed32, FixedUnit, Vec3, WorldPos};

/// The positions of entities that share an origin.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawPositions {
    /// In units of 0.1 mm.
    pub origin: Vec3<i64>,
    /// The offsets along x.
    pub x: *const Fixed32,
    /// The offsets along y.
    pub y: *const Fixed32,
    /// The offsets along z.
    pub z: *const Fixed32,
}

/// What to draw, and from where.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawFrame {
    /// The latest tick.
    pub current: RawPositions,
    /// The point that becomes (0, 0, 0).
    pub camera: WorldPos,
    /// The tick before, to interpolate from; or null.
    pub previous: *const RawPositions,
    /// How far to go from `previous` toward `current`, from 0 to 1.
    pub alpha: FixedUnit,
}

unsafe fn read_frame<'a>(frame: *const RawFrame, n: usize) -> Result<Frame<'a>, Error> {
    let positions = |raw: RawPositions| Positions {
        origin: raw.origin,
        offsets: [raw.x, raw.y, raw.z].map(|axis| source(axis, n)),
    };
    let frame = read(frame)?;
    let previous =
        read_optional(frame.previous)?.map(|previous| (positions(previous), frame.alpha));
    Ok(Frame { current: positions(frame.current), previous, camera: frame.camera })
}

/// Writes camera-relative metres to an array for each axis. The camera is subtracted exactly and
/// the result rounded once: within 1 km of the camera the error is at most 0.031 mm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_upload_planar(
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    frame: *const RawFrame,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        upload::planar([target(x, n), target(y, n), target(z, n)], &read_frame(frame, n)?, mask)
    })
}

/// As tnx_upload_planar, into a vertex or instance buffer: each entity's x, y and z go side by side,
/// `stride_bytes` after the last one's. The stride is a multiple of 4 and at least 12. The buffer is
/// never read, and the bytes between stay untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_upload_strided(
    out: *mut f32,
    stride_bytes: usize,
    frame: *const RawFrame,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        if !stride_bytes.is_multiple_of(size_of::<f32>()) {
            return Err(Error::Misaligned);
        }
        let stride = stride_bytes / size_of::<f32>();
        upload::strided(
            target(out, floats_spanned(n, stride)?),
            stride,
            &read_frame(frame, n)?,
            mask,
        )
    })
}
