//! Why a call was refused.

use core::ffi::CStr;
use core::fmt;

/// Why a call was refused. A refused call has written nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i32)]
#[non_exhaustive]
pub enum Error {
    /// A required pointer is null.
    NullPointer = 1,
    /// A pointer or a stride is not a multiple of its element's alignment.
    Misaligned = 2,
    /// An output overlaps another output, or part of an input.
    Overlap = 3,
    /// A length is too large to describe an array.
    TooLong = 4,
    /// Fields that are used together differ in length.
    LengthMismatch = 5,
    /// A time step has a rate of 0 Hz.
    ZeroRate = 6,
    /// No backend has this name.
    UnknownBackend = 7,
    /// This CPU or this build cannot run the backend.
    UnsupportedBackend = 8,
    /// An argument is outside the values that the function documents.
    InvalidArgument = 9,
    /// The result is undefined or does not fit its type.
    OutOfRange = 10,
    /// The zero vector has no direction.
    ZeroVector = 11,
    /// No element takes part, so there is no smallest or largest.
    EmptyField = 12,
    /// The caller's buffer is too small.
    BufferTooSmall = 13,
    /// The text holds no digits where a number should start.
    TextNoDigits = 14,
    /// The text holds a comma, which may be a decimal point or a thousands separator.
    TextComma = 15,
    /// The text groups its digits with blanks, underscores, apostrophes or further points.
    TextGrouping = 16,
    /// The text is NaN or infinity.
    TextNotFinite = 17,
    /// The text has an exponent without digits.
    TextExponent = 18,
    /// Something other than blanks follows the number.
    TextTrailing = 19,
    /// The peers' libraries have different numerics versions.
    NumericsMismatch = 20,
    /// A peer was built without `TNX_DETERMINISM`.
    NotDeterministic = 21,
    /// The peers computed different fingerprints.
    FingerprintMismatch = 22,
    /// The headers come from another version than the loaded library.
    HeaderMismatch = 23,
    /// C++ `FieldProxy`: the run is longer than a `Local` value's tile.
    RunTooLong = 24,
    /// C++ `FieldProxy`: fields in one expression have different masks.
    MaskMismatch = 25,
    /// The caller has moved to another thread, as a fiber can, and saturations are counted per thread.
    ThreadChanged = 26,
    /// A field program has an opcode or an operand that it cannot have.
    MalformedProgram = 27,
    /// A field call has a step of several ticks that lasts a second or more.
    StepTooLong = 28,
    /// An index is past the end of the field that it reads from.
    BadIndex = 29,
    /// C++ `FieldProxy`: a proxy has not been bound to a field.
    Unbound = 30,
    /// C++ `FieldProxy`: an update gathers from a field that it also writes.
    GathersWritten = 31,
    /// C++ `FieldProxy`: a block or a `Local` stands where a whole field must.
    NotWhole = 32,
    /// The text ends before the vector's last component.
    TextTooFewComponents = 33,
    /// The text goes on after the vector's last component.
    TextTooManyComponents = 34,
    /// The brackets in a vector's text are not one pair around all of it.
    TextBrackets = 35,
}

macro_rules! messages {
    ($($variant:ident => $text:literal,)*) => {
        impl Error {
            /// The error whose C status is `code`.
            pub(crate) fn from_code(code: i32) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|&error| error as i32 == code)
            }

            /// One sentence that names the cause.
            pub const fn message(self) -> &'static CStr {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

messages! {
    NullPointer => c"a required pointer is null",
    Misaligned => c"a pointer or stride is not aligned for its element type",
    Overlap => c"an output overlaps another output, or part of an input",
    TooLong => c"the length is too large to be an array",
    LengthMismatch => c"the fields differ in length",
    ZeroRate => c"the time step's rate is 0 Hz",
    UnknownBackend => c"unknown backend; the names are scalar, avx2, avx512, neon and simd128",
    UnsupportedBackend => c"this CPU or build cannot run that backend",
    InvalidArgument => c"an argument is outside its documented range",
    OutOfRange => c"the value is undefined or out of the type's range",
    ZeroVector => c"the zero vector has no direction",
    EmptyField => c"no element takes part",
    BufferTooSmall => c"the buffer is too small",
    TextNoDigits => c"expected a decimal number but found no digits",
    TextComma => c"a comma is ambiguous; use a point for decimals and no thousands separator",
    TextGrouping => c"digits are split by a separator; write them together, with at most one point",
    TextNotFinite => c"NaN and infinity have no fixed-point value",
    TextExponent => c"the exponent has no digits",
    TextTrailing => c"unexpected characters follow the number",
    NumericsMismatch => c"the peers' libraries have different numerics versions",
    NotDeterministic => c"a peer was built without TNX_DETERMINISM",
    FingerprintMismatch => c"the peers compute different results for the same inputs",
    HeaderMismatch => c"the headers do not match the loaded library's version",
    RunTooLong => c"the run is longer than a Local holds; walk it with ForEachBlock",
    MaskMismatch => c"fields in one expression have different masks",
    ThreadChanged => c"the update moved to another thread, so its saturations could not all be counted",
    MalformedProgram => c"the field program has an unknown opcode, or an operand that is missing, unwritten or of the wrong kind",
    StepTooLong => c"a field call takes a step of several ticks only if it is shorter than a second",
    BadIndex => c"an index is outside the field that it gathers from",
    Unbound => c"a FieldProxy has not been bound to a field; call Bind first",
    GathersWritten => c"an update gathers from a field that it also writes; write it in another ForEachBlock, or gather from a copy",
    NotWhole => c"Gather and block take a whole field, not a block of one or a Local",
    TextTooFewComponents => c"the text has too few components for this vector",
    TextTooManyComponents => c"the text has too many components for this vector; a decimal needs a point, not a comma",
    TextBrackets => c"a vector takes no brackets, or one matching pair around all of its text",
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}
