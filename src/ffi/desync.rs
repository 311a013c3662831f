//! Finding a desync.

use super::pointers::{RawMask, Status, check, give, read_mask, slice, source, status, write_text};
use crate::{
    Angle, Comparable, Desync, ElementKind, Error, FieldPair, Fixed32, Fixed64, FixedFine,
    FixedUnit, find_desync,
};
use core::ffi::{CStr, c_char, c_void};

/// Two copies of one named field.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawFieldPair {
    /// A terminated string.
    pub name: *const c_char,
    /// A TnxElementKind.
    pub kind: u32,
    /// Our `n` elements.
    pub ours: *const c_void,
    /// Their `n` elements.
    pub theirs: *const c_void,
    /// The length of both.
    pub n: usize,
    /// The elements to compare, or null for all.
    pub mask: *const RawMask,
}

/// The first element that differs, by field and then by entity. All zeros if the copies agree.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct RawDesync {
    /// How many elements differ in all the fields.
    pub differing: u64,
    /// The position of its field in the list.
    pub field: usize,
    /// Its index in that field.
    pub entity: usize,
    /// Our raw value.
    pub ours: i64,
    /// Their raw value.
    pub theirs: i64,
}

unsafe fn compare<'a, T: Comparable>(pair: &RawFieldPair) -> Result<FieldPair<'a>, Error> {
    let name = check(pair.name, 1).map(|_| CStr::from_ptr(pair.name).to_bytes())?;
    let (ours, theirs) =
        (source::<T>(pair.ours.cast(), pair.n), source::<T>(pair.theirs.cast(), pair.n));
    Ok(FieldPair::new(name, ours, theirs, read_mask(pair.mask, pair.n)?))
}

unsafe fn find<'a>(fields: *const RawFieldPair, count: usize) -> Result<Option<Desync<'a>>, Error> {
    let compared = |pair: &RawFieldPair| match pair.kind {
        kind if kind == ElementKind::Fixed32 as u32 => compare::<Fixed32>(pair),
        kind if kind == ElementKind::FixedUnit as u32 => compare::<FixedUnit>(pair),
        kind if kind == ElementKind::Fixed64 as u32 => compare::<Fixed64>(pair),
        kind if kind == ElementKind::FixedFine as u32 => compare::<FixedFine>(pair),
        kind if kind == ElementKind::Angle as u32 => compare::<Angle>(pair),
        kind if kind == ElementKind::Int32 as u32 => compare::<i32>(pair),
        kind if kind == ElementKind::Uint32 as u32 => compare::<u32>(pair),
        kind if kind == ElementKind::Int64 as u32 => compare::<i64>(pair),
        _ => Err(Error::InvalidArgument),
    };
    find_desync(
        slice(fields, count)?.iter().map(|pair| compared(pair).unwrap_or_else(FieldPair::refused)),
    )
}

/// Compares two copies of `count` fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_desync_find(
    fields: *const RawFieldPair,
    count: usize,
    out: *mut RawDesync,
) -> Status {
    give(out, || {
        let raw = |Desync { differing, field, entity, ours, theirs, .. }| RawDesync {
            differing,
            field,
            entity,
            ours,
            theirs,
        };
        Ok(find(fields, count)?.map(raw).unwrap_or_default())
    })
}

/// As tnx_desync_find, as a line such as `vel_x[17]: ours 1.5, theirs 1.5001; 3 differ in all`.
/// The line is empty if the copies agree.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_desync_describe(
    fields: *const RawFieldPair,
    count: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    let write = |pieces: &[&[u8]]| write_text(pieces, buffer, capacity, needed);
    status(|| find(fields, count)?.map_or_else(|| write(&[]), |desync| desync.with_pieces(write)))
}
