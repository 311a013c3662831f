// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use super::*;

/// The point at these units of 0.1 mm from the world's origin, in the cell that owns it.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_from_units(units: Vec3<i64>) -> WorldPos {
    WorldPos::from_units(units.to_array())
}

/// The same point in the cell that owns it.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_recenter(a: WorldPos) -> WorldPos {
    a.recenter()
}

/// The point's offset from another origin.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_rebase(a: WorldPos, origin: Vec3<i64>) -> Vec3<Fixed32> {
    a.rebase(origin)
}

/// `a - b` in units of 0.1 mm.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_difference(a: WorldPos, b: WorldPos) -> Vec3<i64> {
    a.difference(b)
}

/// The distance in units of 0.1 mm, to nearest.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_distance(a: WorldPos, b: WorldPos) -> i64 {
    a.distance(b)
}

/// Whether both spell the same point.
#[unsafe(no_mangle)]
pub extern "C" fn tnx_world_equal(a: WorldPos, b: WorldPos) -> bool {
    a == b
}

/// Turns offsets along one axis from the origin `from` into offsets from the origin `to`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_rebase(
    out: *mut Fixed32,
    offsets: *const Fixed32,
    from: i64,
    to: i64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let out = target(out, n);
        let offsets = source(offsets, n);
        field::rebase(out, offsets, from, to, mask)
    })
}

/// Moves each entity whose offset along one axis has left its cell into the cell that it has
/// entered. `moved` receives how many did, unless it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_recenter(
    origins: *mut i64,
    offsets: *mut Fixed32,
    n: usize,
    mask: *const RawMask,
    moved: *mut u64,
) -> Status {
    give_if_wanted(moved, || {
        Ok(field::recenter(target(origins, n), target(offsets, n), read_mask(mask, n)?)? as u64)
    })
}
