//! A raw value to decimal text.

use super::Grid;

/// The most decimals that can be asked for. Every value of every type is exact by then.
pub const MAX_DECIMALS: usize = 32;

/// Room for a sign and 20 whole digits comes before the point.
const POINT: usize = 24;
const CAPACITY: usize = 64;

/// A number written out in ASCII, on the stack.
pub struct Text {
    bytes: [u8; CAPACITY],
    start: usize,
    end: usize,
}

impl Text {
    /// With `decimals`, rounds to that many, ties away from zero. Without, gives the shortest text
    /// that parses back to `raw`, and the closest of those.
    #[inline(always)]
    pub(super) fn new(raw: i64, grid: Grid, decimals: Option<usize>) -> Self {
        let mut text = Self { bytes: [b'.'; CAPACITY], start: POINT, end: POINT + 1 };
        let scaled = raw.unsigned_abs() * grid.span;
        // `rest / steps` of the last digit is still unwritten, and one raw unit is `unit / steps`.
        let (mut whole, mut rest, mut unit) = (scaled / grid.steps, scaled % grid.steps, grid.span);
        while match decimals {
            Some(decimals) => text.end <= POINT + decimals.min(MAX_DECIMALS),
            None => 2 * rest.min(grid.steps - rest) >= unit,
        } {
            (rest, unit) = (rest * 10, unit.saturating_mul(10));
            *text.at(text.end) = b'0' + (rest / grid.steps) as u8;
            (rest, text.end) = (rest % grid.steps, text.end + 1);
        }
        if 2 * rest >= grid.steps && text.round_fraction_up() {
            whole += 1;
        }
        if text.end == POINT + 1 {
            text.end = POINT;
        }
        while whole != 0 || text.start == POINT {
            text.prepend(b'0' + (whole % 10) as u8);
            whole /= 10;
        }
        if raw < 0 {
            text.prepend(b'-');
        }
        text
    }

    pub fn integer(value: i64) -> Self {
        Self::new(value, Grid { steps: 1, span: 1 }, None)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(self.start..self.end).unwrap_or_default()
    }

    /// The index never wraps; the modulus spares a bounds check that could panic.
    fn at(&mut self, index: usize) -> &mut u8 {
        &mut self.bytes[index % CAPACITY]
    }

    fn prepend(&mut self, byte: u8) {
        self.start -= 1;
        *self.at(self.start) = byte;
    }

    /// Adds one to the last decimal, and says whether that carries into the whole part.
    fn round_fraction_up(&mut self) -> bool {
        for index in (POINT + 1..self.end).rev() {
            let digit = self.at(index);
            if *digit != b'9' {
                *digit += 1;
                return false;
            }
            *digit = b'0';
        }
        true
    }
}
