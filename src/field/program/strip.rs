//! Cuts a run into strips, and finds each operand's elements in the current one.

use super::pass::{self, Input, Selection};
use super::{Column, FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Mask, Opcode, Program, execute};
use crate::Step;
use crate::field::gather::Table;
use crate::field::kernel::Kernel;
use crate::math::step::Share;
use crate::saturation::tnx_on_saturation;
use core::mem::MaybeUninit;

const LONGEST_STRIP: usize = 1024;
/// The temporaries share this many elements of stack, so strips shrink when there are many.
const ROOM: usize = 4 * LONGEST_STRIP;

#[repr(align(64))]
struct Room([MaybeUninit<i32>; ROOM]);

/// What an instruction needs to run on the current strip.
pub struct Strip<'a> {
    arrays: &'a [*mut i32],
    /// The strip's first element in each array.
    at: usize,
    constants: &'a [i32],
    temporaries: *mut i32,
    /// From one temporary to the next.
    pitch: usize,
    selection: Selection,
    tables: &'a [Column<'a>],
    pub step: Step,
    pub share: Share,
}

/// Gives whether it met a bad index.
///
/// # Safety
/// The program's arrays, its tables and the mask must have been checked together. The arrays and the
/// flags must have `len` elements.
#[inline(always)]
pub unsafe fn run(
    program: &Program,
    arrays: &[*mut i32],
    constants: &[i32],
    (step, share): (Step, Share),
    len: usize,
    mask: Option<Mask>,
) -> bool {
    let mut room = Room([MaybeUninit::uninit(); ROOM]);
    let (flags, active) =
        mask.map_or((core::ptr::null_mut(), 0), |mask| (mask.flags.lanes(), mask.active));
    let mut strip = Strip {
        arrays,
        at: 0,
        constants,
        temporaries: room.0.as_mut_ptr().cast(),
        pitch: LONGEST_STRIP.min(ROOM >> program.temporaries.next_power_of_two().trailing_zeros()),
        selection: Selection { flags, active, len: 0 },
        tables: program.tables,
        step,
        share,
    };
    let (mut saturations, mut met_bad_index) = (0, false);
    while strip.at < len {
        strip.selection.len = strip.pitch.min(len - strip.at);
        strip.selection.flags = if flags.is_null() { flags } else { flags.wrapping_add(strip.at) };
        // SAFETY: the flags have `len` elements.
        if flags.is_null() || unsafe { strip.selection.any_active() } {
            for instruction in program.code {
                // SAFETY: it is one of the checked program's, and those before it have run.
                let count = unsafe { execute::execute(instruction, &strip) };
                saturations += u64::from(count);
                met_bad_index |= count != 0 && instruction.opcode == Opcode::Gather as u8;
            }
        }
        strip.at += strip.selection.len;
    }
    if saturations != 0 {
        tnx_on_saturation(saturations);
    }
    met_bad_index
}

impl Strip<'_> {
    /// The value of an operand that is a constant.
    #[inline(always)]
    pub fn constant(&self, operand: u8) -> Option<i32> {
        self.constants.get(usize::from(operand.wrapping_sub(FIRST_CONSTANT))).copied()
    }

    /// The table with this number, or an empty one.
    #[inline(always)]
    pub fn table(&self, number: i32) -> Table {
        // SAFETY: the tables have been checked, and kernels end with their instruction.
        unsafe { Table::new(self.tables.get(number as usize).copied()) }
    }

    /// The elements of an operand that is an array or a temporary.
    #[inline(always)]
    fn elements(&self, operand: u8) -> *mut i32 {
        match self.arrays.get(usize::from(operand)) {
            Some(array) => array.wrapping_add(self.at),
            None => {
                self.temporaries.wrapping_add(usize::from(operand % FIRST_TEMPORARY) * self.pitch)
            }
        }
    }

    /// # Safety
    /// `operand` must be one that the program may read.
    #[inline(always)]
    pub unsafe fn input(&self, operand: u8) -> Input {
        match self.constant(operand) {
            Some(value) => Input::constant(value),
            None => Input::elements(self.elements(operand)),
        }
    }

    /// Runs `kernel` on an instruction's results and first `I` inputs, and gives the count.
    ///
    /// # Safety
    /// The instruction must be the program's next, and have `O` results and at least `I` inputs.
    #[inline(always)]
    pub unsafe fn apply<K: Kernel<I, O>, const I: usize, const O: usize>(
        &self,
        kernel: K,
        instruction: &Instruction,
    ) -> u32 {
        let mut inputs = [Input::constant(0); I];
        // SAFETY: the caller's promise.
        unsafe {
            for (input, &operand) in inputs.iter_mut().zip(&instruction.operands[O..]) {
                *input = self.input(operand);
            }
            self.apply_to(kernel, instruction, inputs)
        }
    }

    /// Likewise on other inputs.
    ///
    /// # Safety
    /// As for [`Self::apply`], with constants or inputs from [`Self::input`].
    #[inline(always)]
    pub unsafe fn apply_to<K: Kernel<I, O>, const I: usize, const O: usize>(
        &self,
        kernel: K,
        instruction: &Instruction,
        inputs: [Input; I],
    ) -> u32 {
        let (mut outputs, mut keeps_idle) = ([core::ptr::null_mut(); O], [false; O]);
        for i in 0..O {
            outputs[i] = self.elements(instruction.operands[i]);
            keeps_idle[i] =
                !self.selection.flags.is_null() && instruction.operands[i] < FIRST_CONSTANT;
        }
        // SAFETY: each input and result has `selection.len` elements. Every element of a temporary
        // is written before it is read, and only an array's old values are kept.
        unsafe { pass::run(kernel, inputs, outputs, keeps_idle, self.selection) }
    }
}
