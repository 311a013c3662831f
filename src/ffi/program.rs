//! Field programs.

use super::pointers::{RawMask, Status, masked, read, slice};
use crate::Step;
use crate::field::columns::check_all;
use crate::field::program::{Instruction, Program};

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
    /// Unless it is 0, idle elements of the outputs may take any value, which is quicker.
    pub overwrites_idle: u32,
}

/// Runs a program on `n` elements of each array, with raw `constants`. `hz` and `tick` matter only if
/// it has a step. It gives TNX_ERROR_MALFORMED_PROGRAM for an unknown opcode, an operand that does
/// not exist or is of the wrong kind, a temporary that is read before it is written, or two results
/// in one place. The outputs must not overlap the program, the constants or `arrays` itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tnx_field_run(
    program: *const RawProgram,
    arrays: *const *mut i32,
    constants: *const i32,
    hz: u32,
    tick: u64,
    n: usize,
    mask: *const RawMask,
) -> Status {
    masked(mask, n, |mask| {
        let raw = read(program)?;
        let [outputs, count, numbers] =
            [raw.outputs, raw.arrays, raw.constants].map(|n| n as usize);
        let program = Program::new(slice(raw.code, raw.length)?, outputs, count, numbers)?;
        let (arrays, constants) = (slice(arrays, count)?, slice(constants, numbers)?);
        program.overwriting_idle(raw.overwrites_idle != 0).run_on(
            arrays,
            n,
            constants,
            Step::new(hz, tick),
            mask,
        )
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
