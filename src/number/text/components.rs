//! Splits the text of a vector into its components.

use super::parse::{skip_blank, skip_blanks};
use crate::Error;
use crate::number::Number;

const BRACKETS: [[u8; 2]; 4] = [*b"()", *b"[]", *b"{}", *b"<>"];

/// Reads `N <= 3` numbers.
#[inline]
pub fn parse<T: Number, const N: usize>(text: &[u8]) -> Result<[T; N], Error> {
    let (mut pieces, mut numbers) = ([&[][..]; N], [T::default(); N]);
    split(text, &mut pieces)?;
    for (number, piece) in numbers.iter_mut().zip(pieces) {
        *number = T::from_text(piece)?;
    }
    Ok(numbers)
}

#[inline(never)]
fn split<'a>(text: &'a [u8], pieces: &mut [&'a [u8]]) -> Result<(), Error> {
    let mut rest = inside_brackets(text)?;
    // Where there are semicolons, a comma is part of a number, which then refuses it.
    let separator = [b';', b','].into_iter().find(|separator| rest.contains(separator));
    if separator == Some(b',') && has_commas_of_two_kinds(rest) {
        return Err(Error::TextComma);
    }
    let ends_piece = |text: &[u8]| match separator {
        Some(separator) => text.first() == Some(&separator),
        None => skip_blank(text).is_some(),
    };
    for (piece, axis) in pieces.iter_mut().zip(*b"xyz") {
        let start = without_label(skip_blanks(rest), axis);
        if start.is_empty() {
            return Err(Error::TextTooFewComponents);
        }
        (*piece, rest) = cut(start, ends_piece);
        rest = rest.get(usize::from(separator.is_some())..).unwrap_or_default();
    }
    if skip_blanks(rest).is_empty() { Ok(()) } else { Err(Error::TextTooManyComponents) }
}

/// Splits before the first remainder that `is_end` accepts, or else at the end.
fn cut(text: &[u8], is_end: impl Fn(&[u8]) -> bool) -> (&[u8], &[u8]) {
    let mut splits = (0..text.len()).filter_map(|at| text.split_at_checked(at));
    splits.find(|(_, rest)| is_end(rest)).unwrap_or((text, &[]))
}

fn inside_brackets(text: &[u8]) -> Result<&[u8], Error> {
    let is_bracket =
        |text: &[u8]| text.first().is_some_and(|byte| BRACKETS.as_flattened().contains(byte));
    let (before, rest) = cut(skip_blanks(text), is_bracket);
    let [open, rest @ ..] = rest else { return Ok(before) };
    match cut(rest, is_bracket) {
        (inside, [close, after @ ..])
            if before.is_empty() && BRACKETS.contains(&[*open, *close]) =>
        {
            if skip_blanks(after).is_empty() { Ok(inside) } else { Err(Error::TextTrailing) }
        }
        _ => Err(Error::TextBrackets),
    }
}

/// In `1,500, 2` the first comma may be a decimal point or a thousands separator.
fn has_commas_of_two_kinds(text: &[u8]) -> bool {
    let occurs = |wanted: fn(&[u8]) -> bool| !cut(text, wanted).1.is_empty();
    occurs(|text| matches!(text, [b'0'..=b'9', b',', b'0'..=b'9', ..]))
        && occurs(
            |text| matches!(text, [b',', rest @ ..] if skip_blank(rest).is_some() && !skip_blanks(rest).is_empty()),
        )
}

/// Skips a label such as `x=` or `X:`, if it names this axis.
fn without_label(text: &[u8], axis: u8) -> &[u8] {
    match text {
        [letter, rest @ ..] if letter.eq_ignore_ascii_case(&axis) => match skip_blanks(rest) {
            [b'=' | b':', number @ ..] => skip_blanks(number),
            [] => &[],
            _ => text,
        },
        _ => text,
    }
}
