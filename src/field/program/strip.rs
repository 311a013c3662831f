//! Cuts a run into strips, and finds each operand's elements in the current one.

use super::pass::{self, Input, Selection};
use super::{Column, FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Mask, Program, execute};
use crate::field::kernel::Kernel;
use crate::math::step::Share;
use crate::saturation::tnx_on_saturation;
use core::array::from_fn;
use core::mem::MaybeUninit;

const LONGEST_STRIP: usize = 1024;
/// The temporaries share this many elements of stack, so strips shrink when there are many.
const ROOM: usize = 4 * LONGEST_STRIP;

#[repr(align(64))]
struct Room([MaybeUninit<i32>; ROOM]);

/// What an instruction needs to run on the current strip.
pub struct Strip<'a> {
    /// The first element of each array's part, as far as the program has arrays.
    arrays: &'a [MaybeUninit<*mut i32>; FIRST_CONSTANT as usize],
    constants: &'a [i32],
    temporaries: *mut i32,
    /// From one temporary to the next.
    pitch: usize,
    selection: Selection,
    keeps_idle: bool,
    pub share: Share,
}

/// # Safety
/// The program's arrays and the mask must have been checked together, and have `len` elements.
#[inline(always)]
pub unsafe fn run<'a>(
    program: &Program,
    column: &impl Fn(usize) -> Column<'a>,
    constants: &[i32],
    share: Option<Share>,
    len: usize,
    mask: Option<Mask>,
) {
    let mut room = Room([MaybeUninit::uninit(); ROOM]);
    let mut arrays = [MaybeUninit::uninit(); FIRST_CONSTANT as usize];
    let pitch = LONGEST_STRIP.min(ROOM >> program.temporaries.next_power_of_two().trailing_zeros());
    let (flags, active) =
        mask.map_or((core::ptr::null_mut(), 0), |mask| (mask.flags.lanes(), mask.active));
    let keeps_idle = mask.is_some() && !program.overwrites_idle;
    let (mut at, mut saturations) = (0, 0);
    while at < len {
        let count = pitch.min(len - at);
        let flags = if flags.is_null() { flags } else { flags.wrapping_add(at) };
        let selection = Selection { flags, active, len: count };
        // SAFETY: the flags have `len` elements.
        if !keeps_idle || unsafe { selection.any_active() } {
            for (i, array) in arrays.iter_mut().enumerate().take(program.arrays) {
                array.write(column(i).start().wrapping_add(at));
            }
            let strip = Strip {
                arrays: &arrays,
                constants,
                temporaries: room.0.as_mut_ptr().cast(),
                pitch,
                selection,
                keeps_idle,
                share: share.unwrap_or(Share::WHOLE_SECOND),
            };
            for instruction in program.code {
                // SAFETY: it is one of the checked program's, and those before it have run.
                saturations += u64::from(unsafe { execute::execute(instruction, &strip) });
            }
        }
        at += count;
    }
    if saturations != 0 {
        tnx_on_saturation(saturations);
    }
}

impl Strip<'_> {
    /// The value of an operand that is a constant.
    #[inline(always)]
    pub fn constant(&self, operand: u8) -> Option<i32> {
        self.constants.get(usize::from(operand.wrapping_sub(FIRST_CONSTANT))).copied()
    }

    /// # Safety
    /// `operand` must be one of the program's arrays or temporaries.
    #[inline(always)]
    unsafe fn elements(&self, operand: u8) -> *mut i32 {
        match self.arrays.get(usize::from(operand)) {
            // SAFETY: the caller's promise.
            Some(array) => unsafe { array.assume_init() },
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
            // SAFETY: the caller's promise.
            None => Input::elements(unsafe { self.elements(operand) }),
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
        // SAFETY: the caller's promise.
        unsafe {
            self.apply_to(kernel, instruction, from_fn(|i| self.input(instruction.operands[O + i])))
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
        let results: [u8; O] = from_fn(|i| instruction.operands[i]);
        let keeps_idle = results.map(|result| self.keeps_idle && result < FIRST_CONSTANT);
        // SAFETY: each input and result has `selection.len` elements. Every element of a temporary
        // is written before it is read, and only an array's old values are kept.
        unsafe {
            let outputs = results.map(|result| self.elements(result));
            pass::run(kernel, inputs, outputs, keeps_idle, self.selection)
        }
    }
}
