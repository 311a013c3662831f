#![allow(unsafe_code)]

use crate::Error;
use crate::field::span::{Checked, Selection};
use crate::field::{Element, Mask, Source, Target};
use core::hash::Hasher;
use core::ops::Range;
use twox_hash::xxhash3_64::{DEFAULT_SECRET_LENGTH, RawHasher, SecretBuffer};

/// A streaming checksum of simulation state: XXH3-64 with seed 0 over the elements that take part,
/// each in little-endian byte order. It does not depend on how the data is split into calls.
///
/// It finds accidents, and does not resist a peer who forges one.
#[derive(Clone)]
pub struct Checksum(RawHasher<&'static [u8; DEFAULT_SECRET_LENGTH]>);

impl Checksum {
    /// The checksum of nothing.
    pub fn new() -> Self {
        Self(RawHasher::new(SecretBuffer::default()))
    }

    /// Appends a field. A mask leaves no trace of the slots that it skips, so append its flags too.
    pub fn add<'a, T: Element>(
        &mut self,
        field: impl Into<Source<'a, T>>,
        mask: Option<Mask>,
    ) -> Result<(), Error> {
        let field = field.into();
        let (elements, selection) = (Checked::new(field)?, Selection::new(mask, field.len(), &[])?);
        self.add_range(elements, selection, 0..field.len());
        Ok(())
    }

    /// Appends bytes as they are.
    #[inline(never)]
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    /// The checksum so far. More can be appended afterwards.
    #[inline(never)]
    pub fn value(&self) -> u64 {
        self.0.finish()
    }

    fn add_range<T: Element>(
        &mut self,
        elements: Checked<T>,
        selection: Selection,
        range: Range<usize>,
    ) {
        if selection.is_everything() && cfg!(target_endian = "little") {
            // SAFETY: hashing writes to no field.
            return unsafe { elements.with_bytes(range, |bytes| self.add_bytes(bytes)) };
        }
        const CAPACITY: usize = 2048;
        let (mut packed, mut filled) = ([0; CAPACITY], 0);
        for index in range {
            if let Some(slot) = packed.get_mut(filled..filled + size_of::<T>()) {
                // SAFETY: copying writes to no field.
                unsafe {
                    elements.with_bytes(index..index + 1, |bytes| {
                        slot.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from)
                    })
                };
                if cfg!(target_endian = "big") {
                    slot.reverse();
                }
            }
            // An element that does not take part is overwritten by the next, without a branch.
            filled += size_of::<T>() * usize::from(selection.contains(index));
            if filled == CAPACITY {
                self.add_bytes(&packed);
                filled = 0;
            }
        }
        self.add_bytes(packed.get(..filled).unwrap_or_default());
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self::new()
    }
}

/// Writes the [`Checksum`] of each `block_len` elements to `out`, which needs room for them all.
/// Peers that exchange these find the block that differs without sending the state.
pub fn block_checksums<'a, T: Element>(
    out: impl Into<Target<'a, u64>>,
    field: impl Into<Source<'a, T>>,
    block_len: usize,
    mask: Option<Mask>,
) -> Result<(), Error> {
    let (out, field) = (out.into(), field.into());
    let (written, sums, elements) = (out.source().extent(), out.cells()?, Checked::new(field)?);
    let selection = Selection::new(mask, field.len(), &[written])?;
    written.check_apart(field.extent())?;
    if block_len == 0 {
        return Err(Error::InvalidArgument);
    }
    let Some(sums) = sums.get(..field.len().div_ceil(block_len)) else {
        return Err(Error::BufferTooSmall);
    };
    for (block, sum) in sums.iter().enumerate() {
        let (start, mut checksum) = (block * block_len, Checksum::new());
        checksum.add_range(elements, selection, start..start + block_len.min(field.len() - start));
        sum.set(checksum.value());
    }
    Ok(())
}
