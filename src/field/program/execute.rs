//! Picks the kernel for an instruction: the one in `operations/programs.toml`, or a cheaper one
//! where its operands allow.

use super::generated::arms::with_plain_arms;
use super::pass::Input;
use super::strip::Strip;
use super::{Instruction, Opcode};
use crate::field::kernels::*;
use crate::math::basic::{CEILING, FLOOR, NEAREST};
use crate::math::mul::Factor;
use crate::math::{SCALE, spin};
use crate::{FixedUnit, Quat};

/// Runs an instruction on a strip, and gives the number of saturations.
///
/// # Safety
/// It must be the next one of the checked program that the strip belongs to.
#[inline(never)]
pub unsafe fn execute(instruction: &Instruction, strip: &Strip) -> u32 {
    let Some(opcode) = Opcode::from_byte(instruction.opcode) else { return 0 };
    let (dt, ticks) = (strip.share, || Ticks::new(strip.step));
    let constant = |place: usize| strip.constant(instruction.operands[place]);
    let raw = |place: usize| constant(place).unwrap_or(0);
    // SAFETY: each arm reads and writes only operands that its opcode's shape has.
    unsafe {
        let input = |place: usize| strip.input(instruction.operands[place]);
        let share_of = |rate: i32| Input::constant(dt.of_wide(rate.into()) as i32);
        macro_rules! run {
            ($kernel:expr) => {
                strip.apply($kernel, instruction)
            };
            ($kernel:expr, $inputs:expr) => {
                strip.apply_to($kernel, instruction, $inputs)
            };
        }
        with_plain_arms!(
            run,
            raw,
            dt,
            match opcode {
                Opcode::Gather => run!(Gather { table: strip.table(raw(2)) }),
                Opcode::TurnTowardStep => run!(TurnTowardStep { dt: ticks() }),
                Opcode::RotateStep => run!(RotateStep { dt: ticks() }),
                Opcode::Integrate => run!(Integrate { dt: ticks() }),
                Opcode::NlerpStep | Opcode::SlerpStep =>
                    run!(Approach { is_spherical: opcode == Opcode::SlerpStep, dt: ticks() }),
                Opcode::Mul if input(1) == input(2) => run!(Square {}),
                Opcode::Scale if raw(2) % SCALE == 0 =>
                    run!(ScaleByWhole { k: Factor::new(raw(2)) }),
                Opcode::AddStep if constant(2).is_some() =>
                    run!(Add {}, [input(1), share_of(raw(2))]),
                Opcode::SubStep if constant(2).is_some() =>
                    run!(Sub {}, [input(1), share_of(raw(2))]),
                Opcode::AddScaledStep | Opcode::SubScaledStep => {
                    // A factor above -1 cannot saturate, so its sign may move into the sum.
                    let flips = (1 - SCALE..0).contains(&raw(3));
                    let k = Factor::new(if flips { -raw(3) } else { raw(3) });
                    if (opcode == Opcode::AddScaledStep) != flips {
                        run!(AddScaledStep { k, dt })
                    } else if input(1) == input(2) {
                        run!(Damp { k, dt })
                    } else {
                        run!(SubScaledStep { k, dt })
                    }
                }
            }
        )
    }
}
