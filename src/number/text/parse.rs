//! Decimal text to a raw value. These are `const fn`s, so literals share them.

use super::Grid;
use crate::Error;
use crate::rounding::{div_floor, signed};

/// The whole part of any text must stay below this. It is beyond every type's range, and bounds the
/// turns that an angle may wrap.
const WHOLE_LIMIT: u64 = 1_000_000_000_000_000_000;

/// The raw value nearest to `text`, ties away from zero.
#[inline(always)]
pub const fn parse(text: &[u8], grid: Grid) -> Result<i128, Error> {
    let decimal = match scan(text, grid.span != 1) {
        Ok(decimal) => decimal,
        Err(error) => return Err(error),
    };
    let Some(whole) = decimal.whole_part() else { return Err(Error::OutOfRange) };
    // Rounding needs only the number of whole half-units.
    let halves =
        whole as u128 * (2 * grid.steps) as u128 + decimal.fraction_times(2 * grid.steps) as u128;
    Ok(signed(div_floor(halves, grid.span).div_ceil(2), decimal.negative))
}

/// Whether valid text is exactly zero.
pub const fn is_zero(text: &[u8]) -> bool {
    let Ok(Decimal { mut mantissa, .. }) = scan(text, true) else { return false };
    while let [b'0' | b'.', rest @ ..] = mantissa {
        mantissa = rest;
    }
    mantissa.is_empty()
}

struct Decimal<'a> {
    negative: bool,
    /// The digits, with the point if one was written.
    mantissa: &'a [u8],
    digit_count: i64,
    /// How many digits stand before the point once the exponent has moved it.
    point: i64,
}

impl Decimal<'_> {
    #[inline]
    const fn whole_part(&self) -> Option<u64> {
        let (mut whole, mut rest, mut taken) = (0, self.mantissa, 0);
        // Past the digits come zeros, which change nothing or soon pass the limit.
        while taken < self.point && (whole != 0 || !rest.is_empty()) {
            let digit = match rest {
                [b'.', tail @ ..] => {
                    rest = tail;
                    continue;
                }
                [digit, tail @ ..] => {
                    rest = tail;
                    *digit - b'0'
                }
                [] => 0,
            };
            (whole, taken) = (whole * 10 + digit as u64, taken + 1);
            if whole >= WHOLE_LIMIT {
                return None;
            }
        }
        Some(whole)
    }

    /// `floor(fraction · factor)`: long multiplication from the last digit, keeping only the carry.
    #[inline]
    const fn fraction_times(&self, factor: u64) -> u64 {
        let (mut carry, mut rest, mut left) = (0, self.mantissa, self.digit_count);
        while left > self.point
            && let [head @ .., last] = rest
        {
            rest = head;
            if *last != b'.' {
                (carry, left) = (((*last - b'0') as u64 * factor + carry) / 10, left - 1);
            }
        }
        while left > self.point && carry != 0 {
            (carry, left) = (carry / 10, left - 1);
        }
        carry
    }
}

const fn scan(text: &[u8], in_degrees: bool) -> Result<Decimal<'_>, Error> {
    let (negative, unsigned) = take_sign(skip_blanks(text));
    let (whole_digits, mut rest) = take_digits(unsigned);
    let mut digit_count = whole_digits;
    if let [b'.', fraction @ ..] = rest {
        let (fraction_digits, tail) = take_digits(fraction);
        (digit_count, rest) = (digit_count + fraction_digits, tail);
    }
    if digit_count == 0 {
        return Err(why_no_digits(unsigned));
    }
    let Some((mantissa, _)) = unsigned.split_at_checked(unsigned.len() - rest.len()) else {
        return Err(Error::TextNoDigits);
    };
    if is_grouping(rest) {
        return Err(Error::TextGrouping);
    }
    let mut point = whole_digits;
    if let [b'e' | b'E', tail @ ..] = rest {
        let Some((exponent, tail)) = take_exponent(tail) else { return Err(Error::TextExponent) };
        (point, rest) = (point.saturating_add(exponent), tail);
    }
    if in_degrees && let [0xC2, 0xB0, tail @ ..] = skip_blanks(rest) {
        rest = tail; // °
    }
    match skip_blanks(rest) {
        [] => Ok(Decimal { negative, mantissa, digit_count, point }),
        [b',', ..] => Err(Error::TextComma),
        _ => Err(Error::TextTrailing),
    }
}

/// Skips one blank: ASCII, or in UTF-8 a no-break, thin or narrow space or a byte-order mark.
pub(super) const fn skip_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b' ' | b'\t'..=b'\r', rest @ ..]
        | [0xC2, 0xA0, rest @ ..]
        | [0xE2, 0x80, 0x89 | 0xAF, rest @ ..]
        | [0xEF, 0xBB, 0xBF, rest @ ..] => Some(rest),
        _ => None,
    }
}

pub(super) const fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = skip_blank(text) {
        text = rest;
    }
    text
}

/// Takes `+`, `-`, or the minus sign U+2212 that documents put in its place.
const fn take_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] | [0xE2, 0x88, 0x92, rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, text),
    }
}

const fn take_digits(text: &[u8]) -> (i64, &[u8]) {
    let mut rest = text;
    while let [b'0'..=b'9', tail @ ..] = rest {
        rest = tail;
    }
    ((text.len() - rest.len()) as i64, rest)
}

const fn take_exponent(text: &[u8]) -> Option<(i64, &[u8])> {
    let (negative, digits) = take_sign(text);
    let (mut exponent, mut rest) = (0i64, digits);
    while let [digit @ b'0'..=b'9', tail @ ..] = rest {
        (exponent, rest) =
            (exponent.saturating_mul(10).saturating_add((*digit - b'0') as i64), tail);
    }
    if rest.len() == digits.len() {
        None
    } else {
        Some((if negative { -exponent } else { exponent }, rest))
    }
}

/// Whether what follows the digits is a separator and more digits, as in `1 500` or `1.500.000`.
const fn is_grouping(rest: &[u8]) -> bool {
    let after = match rest {
        [b'_' | b'\'' | b'.', after @ ..] | [0xE2, 0x80, 0x99, after @ ..] => Some(after),
        _ => skip_blank(rest),
    };
    matches!(after, Some([b'0'..=b'9', ..]))
}

const fn why_no_digits(text: &[u8]) -> Error {
    match text {
        [b'n' | b'N', b'a' | b'A', b'n' | b'N', ..]
        | [b'i' | b'I', b'n' | b'N', b'f' | b'F', ..] => Error::TextNotFinite,
        [b',', b'0'..=b'9', ..] => Error::TextComma,
        _ => Error::TextNoDigits,
    }
}
