use crate::field::span::{Checked, Selection};
use crate::field::{Element, Mask, Source};
use crate::number::text::Text;
use crate::{Angle, Error, Fixed32, Fixed64, FixedFine, FixedUnit};
use core::fmt;

/// What a field holds, which sets its width and how a report writes its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum ElementKind {
    /// `Fixed32`.
    Fixed32 = 0,
    /// `FixedUnit`.
    FixedUnit = 1,
    /// `Fixed64`.
    Fixed64 = 2,
    /// `Angle`.
    Angle = 3,
    /// Signed 32-bit integers.
    Int32 = 4,
    /// Unsigned 32-bit integers, such as flags.
    Uint32 = 5,
    /// Signed 64-bit integers, such as cell origins.
    Int64 = 6,
    /// `FixedFine`.
    FixedFine = 7,
}

impl ElementKind {
    fn text(self, raw: i64) -> Text {
        match self {
            Self::Fixed32 => Fixed32(raw as i32).to_text(None),
            Self::FixedUnit => FixedUnit(raw as i32).to_text(None),
            Self::Fixed64 => Fixed64(raw).to_text(None),
            Self::FixedFine => FixedFine(raw).to_text(None),
            Self::Angle => Angle(raw as u32).to_text(None),
            Self::Int32 | Self::Uint32 | Self::Int64 => Text::integer(raw),
        }
    }
}

/// An element that [`find_desync`] can compare.
pub trait Comparable: Element {
    /// Its kind.
    const KIND: ElementKind;
    /// Its raw value.
    fn to_raw(self) -> i64;
}

macro_rules! comparable {
    ($($type:ty => $kind:ident $(.$raw:tt)?),*) => {$(
        impl Comparable for $type {
            const KIND: ElementKind = ElementKind::$kind;
            #[inline(always)]
            fn to_raw(self) -> i64 {
                self$(.$raw)?.into()
            }
        }
    )*};
}

comparable!(Fixed32 => Fixed32.0, FixedUnit => FixedUnit.0, Fixed64 => Fixed64.0, FixedFine => FixedFine.0, Angle => Angle.0, i32 => Int32, u32 => Uint32, i64 => Int64);

/// The first element that differs between two copies of the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desync<'a> {
    /// The position of its field in the list.
    pub field: usize,
    /// That field's name.
    pub name: &'a [u8],
    /// What that field holds.
    pub kind: ElementKind,
    /// Its index in the field.
    pub entity: usize,
    /// Our raw value.
    pub ours: i64,
    /// Their raw value.
    pub theirs: i64,
    /// How many elements differ in all the fields.
    pub differing: u64,
}

/// The outcome of comparing two copies of one named field.
#[derive(Clone, Copy, Debug)]
pub struct FieldPair<'a>(Result<Option<Desync<'a>>, Error>);

impl<'a> FieldPair<'a> {
    /// Compares the elements that take part.
    pub fn new<'b, T: Comparable>(
        name: &'a (impl AsRef<[u8]> + ?Sized),
        ours: impl Into<Source<'b, T>>,
        theirs: impl Into<Source<'b, T>>,
        mask: Option<Mask>,
    ) -> Self {
        Self(compare(name.as_ref(), ours.into(), theirs.into(), mask))
    }

    pub(crate) fn refused(error: Error) -> Self {
        Self(Err(error))
    }
}

fn compare<'a, T: Comparable>(
    name: &'a [u8],
    ours: Source<T>,
    theirs: Source<T>,
    mask: Option<Mask>,
) -> Result<Option<Desync<'a>>, Error> {
    let len = ours.len();
    if theirs.len() != len {
        return Err(Error::LengthMismatch);
    }
    let (ours, theirs, selection) =
        (Checked::new(ours)?, Checked::new(theirs)?, Selection::new(mask, len, &[])?);
    let mut differences = (0..len).filter_map(|entity| {
        let (ours, theirs) = (ours.get(entity)?.to_raw(), theirs.get(entity)?.to_raw());
        (ours != theirs && selection.contains(entity)).then_some((entity, ours, theirs))
    });
    let Some((entity, ours, theirs)) = differences.next() else { return Ok(None) };
    Ok(Some(Desync {
        field: 0,
        name,
        kind: T::KIND,
        entity,
        ours,
        theirs,
        differing: 1 + differences.count() as u64,
    }))
}

/// The first difference, by field and then by entity, or `None` if the copies agree.
pub fn find_desync<'a>(
    fields: impl IntoIterator<Item = FieldPair<'a>>,
) -> Result<Option<Desync<'a>>, Error> {
    let mut first: Option<Desync> = None;
    for (field, pair) in fields.into_iter().enumerate() {
        match (&mut first, pair.0?) {
            (Some(first), Some(later)) => first.differing += later.differing,
            (None, Some(found)) => first = Some(Desync { field, ..found }),
            (_, None) => {}
        }
    }
    Ok(first)
}

impl Desync<'_> {
    /// Lends `read` the pieces of a line such as `vel_x[17]: ours 1.5, theirs 1.5001; 3 differ in all`.
    pub(crate) fn with_pieces<R>(&self, read: impl FnOnce(&[&[u8]]) -> R) -> R {
        let (entity, differing) =
            (Text::integer(self.entity as i64), Text::integer(self.differing as i64));
        let (ours, theirs) = (self.kind.text(self.ours), self.kind.text(self.theirs));
        let verb: &[u8] = if self.differing == 1 { b" differs in all" } else { b" differ in all" };
        read(&[
            self.name,
            b"[",
            entity.as_bytes(),
            b"]: ours ",
            ours.as_bytes(),
            b", theirs ",
            theirs.as_bytes(),
            b"; ",
            differing.as_bytes(),
            verb,
        ])
    }
}

impl fmt::Display for Desync<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_pieces(|pieces| f.write_str(&String::from_utf8_lossy(&pieces.concat())))
    }
}
