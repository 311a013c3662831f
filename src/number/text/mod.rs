//! Exact decimal text. It never goes through a float and ignores the locale.

pub mod components;
mod parse;
mod print;

use super::{Angle, Fixed32, Fixed64, FixedFine, FixedUnit};
use crate::Error;
use core::fmt;
pub use print::{MAX_DECIMALS, Text};

/// How raw values map to written numbers: `steps` raw units make `span`.
#[derive(Clone, Copy)]
struct Grid {
    steps: u64,
    span: u64,
}

const DEGREES: Grid = Grid { steps: 1 << 32, span: 360 };

macro_rules! text {
    ($name:ident, $grid:expr, |$raw:ident| $from_raw:expr) => {
        impl $name {
            /// Reads decimal text to nearest, ties away from zero, in time linear in its length.
            /// It takes a sign, an exponent and surrounding blanks.
            pub const fn parse(text: &[u8]) -> Result<Self, Error> {
                match parse::parse(text, $grid) {
                    Ok($raw) => $from_raw,
                    Err(error) => Err(error),
                }
            }

            /// For the literal macros: as `parse`, but panics on what the type would distort.
            #[doc(hidden)]
            #[inline]
            pub const fn __literal(text: &str) -> Self {
                match Self::parse(text.as_bytes()) {
                    Ok(value) => {
                        refuse_distortion(text.as_bytes(), $grid);
                        value
                    }
                    Err(error) => match error.message().to_str() {
                        Ok(message) => panic!("{}", message),
                        Err(_) => unreachable!(),
                    },
                }
            }

            pub(crate) fn to_text(self, decimals: Option<usize>) -> Text {
                Text::new(self.0.into(), $grid, decimals)
            }
        }

        impl core::str::FromStr for $name {
            type Err = Error;
            fn from_str(text: &str) -> Result<Self, Error> {
                Self::parse(text.as_bytes())
            }
        }

        /// The shortest decimal that reads back as the same value, unless a precision is given.
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let text = self.to_text(f.precision());
                let text = str::from_utf8(text.as_bytes()).map_err(|_| fmt::Error)?;
                let digits = text.trim_start_matches('-');
                f.pad_integral(digits.len() == text.len(), "", digits)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
    ($($name:ident),*) => {$(
        text!($name, Grid { steps: $name::SCALE as u64, span: 1 }, |raw| match Self::fit(raw).checked() {
            Some(value) => Ok(value),
            None => Err(Error::OutOfRange),
        });
    )*};
}

text!(Fixed32, FixedUnit, Fixed64, FixedFine);
text!(Angle, DEGREES, |raw| Ok(Self(raw as u32)));

/// Panics if rounding would move a literal by more than 1%, or to 1 from anything else.
#[inline]
const fn refuse_distortion(text: &[u8], grid: Grid) {
    const FINER: u64 = 1 << 24;
    let fine = Grid { steps: grid.steps * FINER, span: grid.span };
    let (Ok(rounded), Ok(exact)) = (parse::parse(text, grid), parse::parse(text, fine)) else {
        return;
    };
    let moved = (rounded * FINER as i128).abs_diff(exact);
    assert!(
        moved * 100 <= exact.unsigned_abs() && (rounded != 0 || parse::is_zero(text)),
        "rounding would move this literal by more than 1%: for a time step use Step, and for a tiny \
         constant FixedFine or a smaller unit"
    );
    assert!(
        moved == 0 || grid.span != 1 || rounded.unsigned_abs() != grid.steps as u128,
        "this literal would round to 1: for damping use a rate per second and Step"
    );
}

/// An exact [`Fixed32`] constant from a decimal literal. One that does not fit fails the build,
/// and so does one that rounding would move by more than 1%, or to 1.
///
/// ```
/// assert_eq!(tnx_fixed::fixed32!(-9.81).to_bits(), -98_100);
/// ```
/// ```compile_fail
/// let too_far = tnx_fixed::fixed32!(214748.3648);
/// ```
/// ```compile_fail
/// let lost = tnx_fixed::fixed32!(6.674e-11);
/// ```
/// ```compile_fail
/// let time_step = tnx_fixed::fixed32!(0.001953125);
/// ```
/// ```compile_fail
/// let damping = tnx_fixed::fixed32!(0.99996);
/// ```
#[macro_export]
macro_rules! fixed32 {
    ($value:literal) => {
        const { $crate::Fixed32::__literal(stringify!($value)) }
    };
}

/// A [`FixedUnit`] constant from a decimal literal, as [`fixed32!`].
#[macro_export]
macro_rules! fixed_unit {
    ($value:literal) => {
        const { $crate::FixedUnit::__literal(stringify!($value)) }
    };
}

/// A [`Fixed64`] constant from a decimal literal, as [`fixed32!`].
#[macro_export]
macro_rules! fixed64 {
    ($value:literal) => {
        const { $crate::Fixed64::__literal(stringify!($value)) }
    };
}

/// A [`FixedFine`] constant from a decimal literal, as [`fixed32!`].
///
/// ```
/// assert_eq!(tnx_fixed::fixed_fine!(1e-6).to_bits(), 4295);
/// ```
#[macro_export]
macro_rules! fixed_fine {
    ($value:literal) => {
        const { $crate::FixedFine::__literal(stringify!($value)) }
    };
}

/// An [`Angle`] constant from a decimal literal in degrees, as [`fixed32!`].
#[macro_export]
macro_rules! degrees {
    ($value:literal) => {
        const { $crate::Angle::__literal(stringify!($value)) }
    };
}
