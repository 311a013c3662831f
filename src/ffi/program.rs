//! Field programs.

use super::pointers::{RawMask, Status, masked, read, slice};
use crate::field::columns::check_all;
use crate::field::program::{Column, Instruction, Program};
use crate::{Error, Step};

mod watch;
pub use watch::*;

/// A whole field statement: instructions on arrays, constants and temporaries. Operands count the
/// arrays from 0, the constants from TNX_FIRST_CONSTANT and the temporaries from TNX_FIRST_TEMPORARY.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct RawProgram {
    /// The instructions, which run in order.
    pub code: *const Instruction,
    /// How many there are.
    pub length: usize,
    /// How many of the arrays, from the first, may be written.
    pub outputs: u32,
    /// How many arrays there are in all, at most TNX_MOST_ARRAYS.
    pub arrays: u32,
    /// How many constants there are, at most TNX_MOST_CONSTANTS.
    pub constants: u32,
    /// How many tables there are.
    pub tables: u32,
}

/// An array that TNX_OPCODE_GATHER reads.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Table {
    /// Its raw values.
    pub elements: *const i32,
    /// How many there are.
    pub length: usize,
}

/// What a program runs on. Each list has as many entries as the program says.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Operands {
    /// The outputs and then the inputs.
    pub arrays: *const *mut i32,
    /// Raw values.
    pub constants: *const i32,
    /// No output may overlap one of these.
    pub tables: *const Table,
    /// The rate of the step. It and the next two matter only if the program has a step.
    pub hz: u32,
    /// How many ticks the step lasts: 1, or several that are less than a second.
    pub ticks: u32,
    /// The first of those.
    pub tick: u64,
}

/// Runs a program on `n` elements of each array. It gives TNX_ERROR_MALFORMED_PROGRAM for an unknown
/// opcode, an operand that does not exist or is of the wrong kind, a temporary that is read before
/// it is written, or two results in one place. The outputs must not overlap the program or the lists
/// of its operands. A single output may be the mask's flags, if only the last instruction writes it.
/// A bad index is no reason to refuse: it leaves TNX_ERROR_BAD_INDEX for tnx_field_error_take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_run(
    program: *const RawProgram,
    operands: *const Operands,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let (raw, given) = (read(program)?, read(operands)?);
        let [outputs, count, numbers, tables] =
            [raw.outputs, raw.arrays, raw.constants, raw.tables].map(|n| n as usize);
        // A `Table` has the layout of a `Column`.
        let program = Program::new(slice(raw.code, raw.length)?, outputs, count, numbers)?
            .with_tables(slice(given.tables.cast::<Column>(), tables)?);
        let (arrays, constants) = (slice(given.arrays, count)?, slice(given.constants, numbers)?);
        let dt = Step::new(given.hz, given.tick).every(given.ticks);
        if program.run_on(arrays, n, constants, dt, mask)? {
            super::tnx_on_field_error(Error::BadIndex as Status);
        }
        Ok(())
    })
}

/// The status that a field call would give for these `count` arrays, of which it writes the first
/// `outputs`. It reads no element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_check(
    arrays: *const *mut i32,
    outputs: usize,
    count: usize,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| check_all(slice(arrays, count)?, n, outputs, mask))
}
