//! Picks the kernel for an instruction, and a cheaper one where its operands allow.

use super::pass::Input;
use super::strip::Strip;
use super::{Instruction, Opcode};
use crate::field::kernels::*;
use crate::math::SCALE;
use crate::math::basic::{CEILING, FLOOR, NEAREST};
use crate::math::mul::Factor;
use crate::{Fixed32, FixedUnit, Quat};

/// Runs an instruction on a strip, and gives the number of saturations.
///
/// # Safety
/// It must be the next one of the checked program that the strip belongs to.
#[inline(never)]
pub unsafe fn execute(instruction: &Instruction, strip: &Strip) -> u32 {
    let Some(opcode) = Opcode::from_byte(instruction.opcode) else { return 0 };
    let (dt, unit) = (strip.share, FixedUnit::SCALE);
    let constant = |place: usize| strip.constant(instruction.operands[place]);
    let raw = |place: usize| constant(place).unwrap_or(0);
    let factor = |place: usize| Factor::new(raw(place));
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
        let each_lane = |function, b| run!(EachLane { function, hz: dt.hz() }, [input(1), b]);
        let none = Input::constant(0);
        match opcode {
            Opcode::Copy => run!(Same {}),
            Opcode::Add => run!(Add {}),
            Opcode::Sub => run!(Sub {}),
            Opcode::Abs => run!(Abs {}),
            Opcode::Opposite => run!(Opposite {}),
            Opcode::WrappingAdd => run!(WrappingAdd {}),
            Opcode::WrappingSub => run!(WrappingSub {}),
            Opcode::WrappingMul => run!(WrappingMul {}),
            Opcode::Min => run!(Min {}),
            Opcode::Max => run!(Max {}),
            Opcode::MinOfMax => run!(MinOfMax {}),
            Opcode::Less => run!(Less {}),
            Opcode::Equal => run!(Equal {}),
            Opcode::Not => run!(Not {}),
            Opcode::And => run!(And {}),
            Opcode::Or => run!(Or {}),
            Opcode::Select => run!(Select {}),
            Opcode::SelectLess => run!(SelectLess {}),
            Opcode::Mul if input(1) == input(2) => run!(Square {}),
            Opcode::Mul => run!(Mul {}),
            Opcode::MulUnit => run!(MulUnit {}),
            Opcode::Scale if raw(2) % SCALE == 0 => run!(ScaleByWhole { k: factor(2) }),
            Opcode::Scale => run!(Scale { k: factor(2) }),
            Opcode::AddScaled => run!(AddScaled { k: factor(3) }),
            Opcode::SubScaled => run!(SubScaled { k: factor(3) }),
            Opcode::Div => run!(Div {}),
            Opcode::DivUnit => run!(DivUnit {}),
            Opcode::Rem => run!(Rem {}),
            Opcode::ToUnit => run!(ToUnit {}),
            Opcode::FromUnit => run!(FromUnit {}),
            Opcode::Sign => run!(Signum { one: SCALE }),
            Opcode::SignUnit => run!(Signum { one: unit }),
            Opcode::Floor => run!(ToWhole { biases: FLOOR.biases(SCALE) }),
            Opcode::FloorUnit => run!(ToWholeUnit { biases: FLOOR.biases(unit) }),
            Opcode::Ceil => run!(ToWhole { biases: CEILING.biases(SCALE) }),
            Opcode::CeilUnit => run!(ToWholeUnit { biases: CEILING.biases(unit) }),
            Opcode::Round => run!(ToWhole { biases: NEAREST.biases(SCALE) }),
            Opcode::RoundUnit => run!(ToWholeUnit { biases: NEAREST.biases(unit) }),
            Opcode::Sqrt => run!(Sqrt {}),
            Opcode::SqrtUnit => run!(SqrtUnit {}),
            Opcode::Lerp => run!(Lerp {}),
            Opcode::LerpUnit => run!(LerpUnit {}),
            Opcode::Step => run!(Step { dt }),
            Opcode::LeftOut => run!(LeftOut { dt }),
            Opcode::AddStep => match constant(2) {
                Some(rate) => run!(Add {}, [input(1), share_of(rate)]),
                None => run!(AddStep { dt }),
            },
            Opcode::SubStep => match constant(2) {
                Some(rate) => run!(Sub {}, [input(1), share_of(rate)]),
                None => run!(SubStep { dt }),
            },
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
            Opcode::Advance => run!(Advance { k: factor(4), dt }),
            Opcode::AdvanceScaled => run!(AdvanceScaled { k: factor(4), dt }),
            Opcode::ExpRate => each_lane(|a, _, hz| Fixed32(a).exp_rate(hz).0, none),
            Opcode::PowRate => {
                each_lane(|a, b, hz| Fixed32(a).pow_rate(Fixed32(b), hz).0, input(2))
            }
            Opcode::Rsqrt => run!(Rsqrt {}),
            Opcode::Exp => run!(Exp {}),
            Opcode::Exp2 => each_lane(|a, _, _| Fixed32(a).exp2().0, none),
            Opcode::Log => run!(Log {}),
            Opcode::Log2 => each_lane(|a, _, _| Fixed32(a).log2().0, none),
            Opcode::Pow => each_lane(|a, b, _| Fixed32(a).pow(Fixed32(b)).0, input(2)),
            Opcode::Sin => run!(Sin {}),
            Opcode::Cos => run!(Cos {}),
            Opcode::SinCos => run!(SinCos {}),
            Opcode::Tan => each_lane(|a, _, _| Fixed32(a).tan().0, none),
            Opcode::Asin => run!(Asin {}),
            Opcode::Acos => run!(Acos {}),
            Opcode::Atan2 => run!(Atan2 {}),
            Opcode::Hypot => run!(Hypot {}),
            Opcode::AngleSin => run!(AngleSin {}),
            Opcode::AngleCos => run!(AngleCos {}),
            Opcode::AngleSinCos => run!(AngleSinCos {}),
            Opcode::AngleAtan2 => run!(AngleAtan2 {}),
            Opcode::Length => run!(Length {}),
            Opcode::Distance => run!(Distance {}),
            Opcode::Dot => run!(Dot {}),
            Opcode::DotUnit => run!(DotUnit {}),
            Opcode::Cross => run!(Cross {}),
            Opcode::CrossUnit => run!(CrossUnit {}),
            Opcode::Normalize => run!(Normalize {}),
            Opcode::Rotate => {
                let rotation = Quat::from_array([6, 7, 8, 9].map(|place| FixedUnit(raw(place))));
                run!(Rotate { matrix: rotation.matrix() })
            }
        }
    }
}
