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
mod opcode;
mod pass;
mod strip;

pub use super::columns::{Column, Output};
pub use opcode::{Opcode, Shape};

use super::Mask;
use super::columns::check_all;
use crate::{Error, Step};

/// Operands below this are arrays: first the outputs, then the inputs.
pub const FIRST_CONSTANT: u8 = 64;
/// Operands from [`FIRST_CONSTANT`] up to this are constants, and from here on temporaries.
pub const FIRST_TEMPORARY: u8 = 128;
/// How many temporaries a program may have.
pub const MOST_TEMPORARIES: u8 = 32;

/// One operation of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Instruction {
    /// An opcode.
    pub opcode: u8,
    /// Its results and then its inputs. The rest are ignored.
    pub operands: [u8; 11],
}

impl Instruction {
    /// `operands` are the results and then the inputs.
    pub const fn new<const N: usize>(opcode: Opcode, operands: [u8; N]) -> Self {
        let (mut all, mut i) = ([0; 11], 0);
        const { assert!(N <= 11) };
        while i < N {
            all[i] = operands[i];
            i += 1;
        }
        Self { opcode: opcode as u8, operands: all }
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
    overwrites_idle: bool,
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
        let writable = [first(outputs), 0, first(MOST_TEMPORARIES.into()), 0];
        let has =
            |set: &[u64; 4], operand: u8| set[usize::from(operand / 64)] >> (operand % 64) & 1;
        let (mut valid, mut uses_step) = (1, false);
        for instruction in code {
            let shape =
                Opcode::from_byte(instruction.opcode).ok_or(Error::MalformedProgram)?.shape();
            let mut operands = instruction.operands.into_iter();
            let results = operands.clone().take(shape.results.into());
            for input in operands
                .by_ref()
                .take(usize::from(shape.results + shape.inputs))
                .skip(shape.results.into())
            {
                valid &= has(&readable, input);
            }
            for constant in operands.take(shape.constants.into()) {
                valid &= has(&[0, readable[1], 0, 0], constant);
            }
            let mut written = [0; 4];
            for result in results {
                valid &= has(&writable, result) & !has(&written, result);
                written[usize::from(result / 64)] |= 1 << (result % 64);
            }
            readable[2] |= written[2];
            uses_step |= shape.uses_step;
        }
        if valid == 0 {
            return Err(Error::MalformedProgram);
        }
        let temporaries = (u64::BITS - readable[2].leading_zeros()) as usize;
        Ok(Self {
            code,
            outputs,
            arrays,
            constants,
            temporaries,
            uses_step,
            overwrites_idle: false,
        })
    }

    /// Lets the outputs' idle elements take any value, which spares a masked run its blend.
    #[inline]
    pub fn overwriting_idle(self, overwrites_idle: bool) -> Self {
        Self { overwrites_idle, ..self }
    }

    /// Runs it on the elements that take part. `constants` are raw values. An output may be the very
    /// same array as an input, and an instruction then sees what earlier ones have stored.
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
        let column = |i: usize| match outputs.get(i) {
            Some(output) => output.column(),
            None => inputs.get(i - outputs.len()).copied().unwrap_or(Column::EMPTY),
        };
        // SAFETY: the first `outputs` columns come from `Output`s.
        unsafe { self.run_on(column, constants, dt, mask) }
    }

    /// # Safety
    /// `column` must give the same array for each number every time, and the outputs among them must
    /// be writable.
    #[inline(always)]
    pub(crate) unsafe fn run_on<'b>(
        self,
        column: impl Fn(usize) -> Column<'b>,
        constants: &[i32],
        dt: Step,
        mask: Option<Mask<'b>>,
    ) -> Result<(), Error> {
        if constants.len() != self.constants {
            return Err(Error::LengthMismatch);
        }
        let share = if self.uses_step { Some(dt.share()?) } else { None };
        let len = check_all(&column, self.arrays, self.outputs, mask)?;
        // SAFETY: the arrays have been checked together, and the code against their number.
        unsafe { strip::run(&self, &column, constants, share, len, mask) };
        Ok(())
    }
}
