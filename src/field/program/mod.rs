//! Runs a whole statement in one call.
//!
//! A program is a list of instructions on arrays, constants and temporaries. It runs a *strip* of
//! up to 1,024 elements at a time: each instruction takes the whole strip before the next starts,
//! so choosing the operation costs little, and temporaries stay in the nearest cache. The mask
//! applies only to what is stored in an array and to the count.
//!
//! ```
//! use tnx_fixed::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Opcode, Program};
//! use tnx_fixed::field::{Source, Target};
//! use tnx_fixed::{Step, fixed32};
//!
//! // speed += Min(force, 8) * dt
//! let (speed, force, most, limited) = (0, 1, FIRST_CONSTANT, FIRST_TEMPORARY);
//! let code = [
//!     Instruction::new(Opcode::Min, [limited, force, most]),
//!     Instruction::new(Opcode::AddStep, [speed, speed, limited]),
//! ];
//! let program = Program::new(&code, 1, 2, 1)?;
//!
//! let (mut speeds, forces) = ([fixed32!(1); 2], [fixed32!(4), fixed32!(100)]);
//! let (outputs, inputs) = ([Target::from(&mut speeds).into()], [Source::from(&forces).into()]);
//! program.run(&outputs, &inputs, &[fixed32!(8).to_bits()], Step::new(4, 0), None)?;
//! assert_eq!(speeds, [fixed32!(2), fixed32!(3)]);
//! # Ok::<(), tnx_fixed::Error>(())
//! ```

#![allow(unsafe_code)]

mod execute;
mod generated;
mod opcode;
mod pass;
mod strip;

pub use super::columns::{Column, Output};
pub use opcode::{Opcode, Shape};

use super::Mask;
use super::columns::check_all;
use super::span::Extent;
use crate::math::step::Share;
use crate::{Error, Step};

/// Operands below this are arrays: first the outputs, then the inputs.
pub const FIRST_CONSTANT: u8 = 64;
/// Operands from [`FIRST_CONSTANT`] up to this are constants, and from here on temporaries.
pub const FIRST_TEMPORARY: u8 = 128;
/// How many temporaries a program may have.
pub const MOST_TEMPORARIES: u8 = 32;
const MOST_OPERANDS: usize = 15;

/// One operation of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Instruction {
    /// An opcode.
    pub opcode: u8,
    /// Its results and then its inputs. The rest are ignored.
    pub operands: [u8; 15],
}

impl Instruction {
    /// `operands` are the results and then the inputs.
    pub const fn new<const N: usize>(opcode: Opcode, operands: [u8; N]) -> Self {
        let (mut all, mut i) = ([0; MOST_OPERANDS], 0);
        const { assert!(N <= MOST_OPERANDS) };
        while i < N {
            all[i] = operands[i];
            i += 1;
        }
        Self { opcode: opcode as u8, operands: all }
    }

    /// Tests each operand for its place, and makes the temporaries that it writes readable.
    #[inline(always)]
    fn check(&self, shape: Shape, outputs: usize, readable: &mut [u64; 4]) -> Option<()> {
        let (results, rest) = self.operands.split_at_checked(shape.results.into())?;
        let (inputs, rest) = rest.split_at_checked(shape.inputs.into())?;
        for &input in inputs {
            (readable[usize::from(input / 64)] >> (input % 64) & 1 != 0).then_some(())?;
        }
        for &constant in rest.get(..shape.constants.into())? {
            (constant / 64 == 1 && readable[1] >> (constant % 64) & 1 != 0).then_some(())?;
        }
        for (i, &result) in results.iter().enumerate() {
            let temporary = result.wrapping_sub(FIRST_TEMPORARY);
            if temporary < MOST_TEMPORARIES {
                readable[2] |= 1 << temporary;
            } else if usize::from(result) >= outputs {
                return None;
            }
            results.iter().take(i).all(|&earlier| earlier != result).then_some(())?;
        }
        Some(())
    }
}

/// Instructions that have been checked.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    code: &'a [Instruction],
    outputs: usize,
    arrays: usize,
    constants: usize,
    temporaries: usize,
    uses_step: bool,
    /// An instruction other than the last writes an output, which must then not be the mask.
    stores_early: bool,
    tables: &'a [Column<'a>],
}

impl<'a> Program<'a> {
    /// Checks `code` for this many arrays, of which the first `outputs` may be written, and
    /// constants. Every opcode must exist, every operand be of a kind that its place takes, a
    /// temporary be written before it is read, and an instruction's results differ.
    #[inline]
    pub fn new(
        code: &'a [Instruction],
        outputs: usize,
        arrays: usize,
        constants: usize,
    ) -> Result<Self, Error> {
        let most = usize::from(FIRST_CONSTANT);
        if outputs > arrays || arrays > most || constants > most {
            return Err(Error::MalformedProgram);
        }
        // A bit for each operand that may be read, in a word for each kind.
        let first = |count: usize| u64::MAX.checked_shr(64 - count as u32).unwrap_or(0);
        let mut readable = [first(arrays), first(constants), 0, 0];
        let (mut uses_step, mut stores, mut stores_early) = (false, false, false);
        for instruction in code {
            let shape =
                Opcode::from_byte(instruction.opcode).ok_or(Error::MalformedProgram)?.shape();
            instruction.check(shape, outputs, &mut readable).ok_or(Error::MalformedProgram)?;
            uses_step |= shape.uses_step;
            stores_early |= stores;
            stores = instruction
                .operands
                .iter()
                .take(shape.results.into())
                .any(|&result| result < FIRST_CONSTANT);
        }
        let temporaries = (u64::BITS - readable[2].leading_zeros()) as usize;
        Ok(Self {
            code,
            outputs,
            arrays,
            constants,
            temporaries,
            uses_step,
            stores_early,
            tables: &[],
        })
    }

    /// Gives it the arrays, of any lengths, that [`Opcode::Gather`] reads. No output may overlap one.
    #[inline]
    pub fn with_tables(self, tables: &'a [Column<'a>]) -> Self {
        Self { tables, ..self }
    }

    /// Runs it on the elements that take part. `constants` are raw values. An output may be the very
    /// same array as an input, and an instruction then sees what earlier ones have stored. A single
    /// output may be the mask's flags, if only the last instruction writes it.
    pub fn run(
        self,
        outputs: &[Output],
        inputs: &[Column],
        constants: &[i32],
        dt: Step,
        mask: Option<Mask>,
    ) -> Result<(), Error> {
        if outputs.len() != self.outputs || outputs.len() + inputs.len() != self.arrays {
            return Err(Error::LengthMismatch);
        }
        let columns = outputs.iter().map(|output| output.column()).chain(inputs.iter().copied());
        let len = columns.clone().next().map_or(0, |column| column.extent().len);
        let mut starts = [core::ptr::null_mut(); FIRST_CONSTANT as usize];
        for (start, column) in starts.iter_mut().zip(columns) {
            if column.extent().len != len {
                return Err(Error::LengthMismatch);
            }
            *start = column.start();
        }
        // SAFETY: there is a column of that length for each array, and the outputs are `Output`s.
        unsafe { self.run_on(&starts[..self.arrays.min(starts.len())], len, constants, dt, mask) }
            .map(drop)
    }

    /// Gives whether it met a bad index.
    ///
    /// # Safety
    /// There must be a start for each array. One that passes the checks must have `len` elements,
    /// and an output's must be writable.
    #[inline(always)]
    pub(crate) unsafe fn run_on(
        self,
        starts: &[*mut i32],
        len: usize,
        constants: &[i32],
        dt: Step,
        mask: Option<Mask>,
    ) -> Result<bool, Error> {
        if constants.len() != self.constants {
            return Err(Error::LengthMismatch);
        }
        let share = if self.uses_step { dt.lane_share()? } else { Share::WHOLE_SECOND };
        check_all(starts, len, self.outputs, mask)?;
        let flags = mask.filter(|_| self.stores_early && len > 0).map(|mask| mask.flags.lanes());
        if flags.is_some() && flags.as_ref() == starts.first().filter(|_| self.outputs > 0) {
            return Err(Error::Overlap);
        }
        for table in self.tables {
            let table = table.extent().check()?;
            for start in starts.iter().take(self.outputs).filter(|_| len > 0 && table.len > 0) {
                Extent { address: start.addr(), len, ..table }.check_apart(table)?;
            }
        }
        // SAFETY: the arrays have been checked together, and the code against their number.
        Ok(unsafe { strip::run(&self, starts, constants, (dt, share), len, mask) })
    }
}
