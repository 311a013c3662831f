//! Moving fields between cells, one axis at a time.

use super::span::Selection;
use super::{Mask, Source, Target, kernels};
use crate::saturation::narrow_to_i64;
use crate::world::{CELL_SIZE, split};
use crate::{Error, Fixed32};

/// Turns offsets from the origin `from` into offsets from the origin `to`, saturated.
pub fn rebase<'a>(
    out: impl Into<Target<'a, Fixed32>>,
    offsets: impl Into<Source<'a, Fixed32>>,
    from: i64,
    to: i64,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let shift = from.wrapping_sub(to) as i32;
    // Flipping an offset's bits turns a shift down into the same test as a shift up.
    let flip = -i32::from(from < to);
    let last_fitting = i128::from(i32::MAX) - i128::from(from.abs_diff(to));
    let none_fits = last_fitting < i32::MIN.into();
    let last_fitting = last_fitting as i32;
    elementwise!(kernels::Rebase { shift, flip, last_fitting, none_fits }, [out] <- [offsets], mask)
}

/// Moves each entity whose offset has left its cell into the cell that it has entered, and returns
/// how many moved.
pub fn recenter<'a>(
    origins: impl Into<Target<'a, i64>>,
    offsets: impl Into<Target<'a, Fixed32>>,
    mask: Option<Mask>,
) -> Result<usize, Error> {
    let (origins, offsets) = (origins.into(), offsets.into());
    let extents = [origins.source().extent(), offsets.source().extent()];
    let (origins, offsets) = (origins.cells()?, offsets.cells()?);
    if origins.len() != offsets.len() {
        return Err(Error::LengthMismatch);
    }
    extents[0].check_apart(extents[1])?;
    let selection = Selection::new(mask, offsets.len(), &extents)?;
    let half = (CELL_SIZE / 2) as i32;
    let has_left = |offset: Fixed32| !(-half..half).contains(&offset.0);
    let mut moved = 0;
    // Few entities cross in a tick, so look at a block without branching before looking at each.
    const BLOCK: usize = 32;
    for (block, (origins, offsets)) in origins.chunks(BLOCK).zip(offsets.chunks(BLOCK)).enumerate()
    {
        if !offsets.iter().fold(false, |any, offset| any | has_left(offset.get())) {
            continue;
        }
        for (i, (origin, offset)) in origins.iter().zip(offsets).enumerate() {
            if has_left(offset.get()) && selection.contains(block * BLOCK + i) {
                let (centre, rest) =
                    split(narrow_to_i64(i128::from(origin.get()) + i128::from(offset.get().0)));
                origin.set(centre);
                offset.set(rest);
                moved += 1;
            }
        }
    }
    Ok(moved)
}
