//! Programs give the bits and the count of the scalar operations, and a malformed one gets a status.

use crate::exports::Kind;
use crate::inputs::Entropy;
use crate::on_each_backend;
use crate::scalar_program::Call;
use std::array::from_fn;
use tnx_fixed::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Opcode, Program};
use tnx_fixed::field::{Mask, Source, Target};
use tnx_fixed::{Error, FixedUnit, Quat, Step, field};

const OUTPUTS: u8 = 4;
const ARRAYS: u8 = 14;
const CONSTANTS: u8 = 6;

fn below(entropy: &mut Entropy, limit: u8) -> u8 {
    (entropy.next() % u64::from(limit)) as u8
}

/// Rounds take turns between values that keep each quick tier, and values that break it now and then.
fn call(entropy: &mut Entropy, round: usize, len: usize, code: Vec<Instruction>) -> Call {
    let value = |entropy: &mut Entropy| match round % 4 {
        0 => entropy.signed(17) as i32,
        1 => entropy.signed(23).abs() as i32 + 1,
        2 if !entropy.next().is_multiple_of(200) => entropy.signed(15) as i32,
        _ => entropy.word(&Kind::I32) as i32,
    };
    let constant = |entropy: &mut Entropy| match entropy.next() % 3 {
        0 => value(entropy),
        1 => entropy.signed(5) as i32 * 10_000,
        _ => entropy.signed(15) as i32 % 10_000,
    };
    let flag = |entropy: &mut Entropy, i| if i / 1024 == 1 { 0 } else { entropy.next() as u32 };
    Call {
        code,
        outputs: OUTPUTS.into(),
        arrays: (0..ARRAYS).map(|_| (0..len).map(|_| value(entropy)).collect()).collect(),
        constants: (0..CONSTANTS).map(|_| constant(entropy)).collect(),
        flags: (round % 3 == 1).then(|| (0..len).map(|i| flag(entropy, i)).collect()),
        hz: [512, 60, 1, 30, u32::MAX, 2, 0][round % 7],
        table: (0..round % 4 * 100).map(|_| value(entropy)).collect(),
        ticks: if round % 7 < 2 { [1, 8, 1, 59, 1][round / 7 % 5] } else { 1 },
        tick: entropy.next(),
    }
}

/// It reads arrays, constants and the first `written` temporaries.
fn instruction(entropy: &mut Entropy, opcode: Opcode, results: u8, written: u8) -> Instruction {
    let shape = opcode.shape();
    let operands: [u8; 15] = from_fn(|place| match (place as u8, entropy.next() % 6) {
        (place, _) if place < shape.results => results + place,
        (place, choice) if choice == 0 || place >= shape.results + shape.inputs => {
            FIRST_CONSTANT + below(entropy, CONSTANTS)
        }
        (_, 1..4) if written > 0 => FIRST_TEMPORARY + below(entropy, written),
        (_, 1..3) => 0,
        _ => below(entropy, ARRAYS),
    });
    Instruction::new(opcode, operands)
}

fn any_code(entropy: &mut Entropy, length: u8) -> Vec<Instruction> {
    let mut written = 0;
    let mut next = |is_last: bool| {
        let opcode = Opcode::ALL[entropy.next() as usize % Opcode::ALL.len()];
        let slot =
            if entropy.next().is_multiple_of(4) { below(entropy, written + 1) } else { written };
        let (slot, stores) = (slot.min(28), is_last || entropy.next().is_multiple_of(8));
        let made =
            instruction(entropy, opcode, if stores { 0 } else { FIRST_TEMPORARY + slot }, written);
        written = if stores { written } else { written.max(slot + opcode.shape().results) };
        made
    };
    (1..=length).map(|number| next(number == length)).collect()
}

fn check(calls: &[Call]) {
    let expected: Vec<_> = calls.iter().map(Call::expected).collect();
    on_each_backend(|backend| {
        for (call, expected) in calls.iter().zip(&expected) {
            let (found, len) = (call.found(), call.arrays[0].len());
            assert_eq!(
                (found.0, found.2),
                (expected.0, expected.2),
                "{:?} on {backend:?}",
                call.code
            );
            assert!(found.1 == expected.1, "{:?} on {len} elements with {backend:?}", call.code);
        }
    });
}

#[test]
fn each_opcode_is_its_scalar_operation() {
    let entropy = &mut Entropy(15);
    for &opcode in Opcode::ALL {
        let one = |round| {
            let code = vec![instruction(entropy, opcode, 0, 0)];
            call(entropy, round, [203, 8, 64, 5, 37][round % 5], code)
        };
        check(&(0..42).map(one).collect::<Vec<_>>());
    }
}

/// C++ drops such an opcode when nothing uses its results.
#[test]
fn the_opcodes_that_never_count_are_those_marked_so() {
    // 15,708 is next to a pole of the tangent.
    const EDGES: [i32; 6] = [i32::MIN, -1, 0, 1, 15_708, i32::MAX];
    let entropy = &mut Entropy(18);
    for &opcode in Opcode::ALL {
        let counts = |round| {
            let code = vec![instruction(entropy, opcode, 0, 0)];
            let mut call = call(entropy, round, 64, code);
            for value in call.arrays.iter_mut().flat_map(|array| &mut array[..32]) {
                *value = EDGES[usize::from(below(entropy, 6))];
            }
            call.found().2 != 0
        };
        assert_eq!(opcode.never_counts(), !(0..100).any(counts), "{opcode:?}");
    }
}

#[test]
fn whole_programs_are_their_scalar_operations_across_strips() {
    let entropy = &mut Entropy(16);
    let one = |round: usize| {
        let code = any_code(entropy, [2, 5, 12, 40][round / 3 % 4]);
        call(entropy, round, [2100, 0, 1, 130, 300][round % 5], code)
    };
    let calls: Vec<_> = (0..100).map(one).collect();
    assert!(calls.iter().all(|call| call.hz == 0 || call.found().0 == 0));
    check(&calls);
}

#[test]
fn a_malformed_program_gets_a_status_and_writes_nothing() {
    let entropy = &mut Entropy(17);
    let one = |round: usize| {
        let mut code = any_code(entropy, 3);
        let (spoilt, byte) = (&mut code[round % 3], entropy.next() as u8 >> below(entropy, 2));
        *spoilt
            .operands
            .get_mut(usize::from(below(entropy, 5)).wrapping_sub(1))
            .unwrap_or(&mut spoilt.opcode) = byte;
        call(entropy, round, 9, code)
    };
    let calls: Vec<_> = (0..3000).map(one).collect();
    let refused =
        calls.iter().filter(|call| call.found().0 == Error::MalformedProgram as i32).count();
    assert!((1000..2900).contains(&refused), "{refused}");
    check(&calls);
}

#[test]
fn arrays_that_do_not_go_together_are_refused() {
    let code = [Instruction::new(Opcode::Copy, [0, 1])];
    let (program, dt) = (Program::new(&code, 1, 2, 0).unwrap(), Step::new(0, 0));
    let mut elements = [1u32; 8];
    let target = Target::from(&mut elements);
    let run =
        |input: Source<u32>, mask| program.run(&[target.into()], &[input.into()], &[], dt, mask);
    assert_eq!(run((&[2; 7]).into(), None), Err(Error::LengthMismatch));
    assert_eq!(run((&[2; 8]).into(), Some(Mask::new(&[1; 7], 1))), Err(Error::LengthMismatch));
    let twice = [code[0]; 2];
    let early = Program::new(&twice, 1, 2, 0).unwrap();
    let (outputs, inputs) = ([target.into()], [Source::from(&[2u32; 8]).into()]);
    assert_eq!(
        early.run(&outputs, &inputs, &[], dt, Some(Mask::new(target, 1))),
        Err(Error::Overlap)
    );
    let tables = [Source::from(target).into()];
    assert_eq!(
        program.with_tables(&tables).run(&outputs, &inputs, &[], dt, None),
        Err(Error::Overlap)
    );
    assert_eq!(program.run(&[target.into()], &[], &[], dt, None), Err(Error::LengthMismatch));
    assert_eq!(Program::new(&code, 3, 2, 0).err(), Some(Error::MalformedProgram));
    assert_eq!(Program::new(&code, 1, 65, 0).err(), Some(Error::MalformedProgram));
    assert_eq!(elements, [1; 8]);
}

#[test]
fn a_step_of_a_second_or_more_is_refused_unless_it_is_one_tick() {
    let entropy = &mut Entropy(19);
    let step = |(hz, ticks)| {
        let code = vec![instruction(entropy, Opcode::AddStep, 0, 0)];
        Call { hz, ticks, ..call(entropy, 0, 40, code) }
    };
    let calls = [(60, 59), (1, 1), (60, 60), (1, 2), (60, 0)].map(step);
    let (long, zero) = (Error::StepTooLong as i32, Error::ZeroRate as i32);
    assert_eq!(calls.each_ref().map(|call| call.found().0), [0, 0, long, long, zero]);
    check(&calls);
}

#[test]
fn the_last_instruction_may_write_its_own_mask() {
    let code = [Instruction::new(Opcode::Xor, [0, 0, FIRST_CONSTANT])];
    on_each_backend(|_| {
        let mut flags: Vec<u32> = (0..77).collect();
        let target = Target::from(&mut flags);
        let (program, mask) = (Program::new(&code, 1, 1, 1).unwrap(), Some(Mask::new(target, 1)));
        program.run(&[target.into()], &[], &[129], Step::new(0, 0), mask).unwrap();
        assert!(flags.into_iter().eq((0..77).map(|i| if i % 2 == 1 { i + 127 } else { i })));
    });
}

#[test]
fn a_gather_reads_good_indices_and_counts_bad_ones() {
    let entropy = &mut Entropy(20);
    let one = |round: usize| {
        let code = vec![Instruction::new(Opcode::Gather, [0, 5, FIRST_CONSTANT])];
        let mut call = call(entropy, round, 150, code);
        let spread = call.table.len() as u64 + [0, 0, 3][round % 3];
        call.arrays[5]
            .fill_with(|| (entropy.next() % spread.max(1)) as i32 - i32::from(round % 3 == 2));
        call.constants[0] = 0;
        call
    };
    check(&(0..24).map(one).collect::<Vec<_>>());
}

#[test]
fn a_mask_gives_its_count_and_its_indices_in_order() {
    let entropy = &mut Entropy(21);
    on_each_backend(|_| {
        for round in 0..400 {
            let (len, rarity) = (round % 100, [1, 2, 10, 1000][round / 100]);
            let flags: Vec<_> = (0..len)
                .map(|_| 2 * u32::from(entropy.next().is_multiple_of(rarity)) + 1)
                .collect();
            let first = if round % 2 == 0 { 7 } else { 0u32.wrapping_sub(len as u32) };
            let chosen = (0..len).filter(|&i| flags[i] == 3).map(|i| first + i as u32);
            let (mut expected, mask): (Vec<_>, _) = (chosen.collect(), Mask::new(&flags, 2));
            let (count, mut out) = (expected.len(), vec![9; len + 1]);
            expected.resize(len + 1, 9);
            if count > 0 {
                assert_eq!(
                    field::indices(&mut out[..count - 1], first, mask),
                    Err(Error::BufferTooSmall)
                );
                assert_eq!(
                    field::indices(&mut out, u32::MAX, Mask::new(&[1, 1], 1)),
                    Err(Error::OutOfRange)
                );
            }
            assert_eq!(
                (field::count(mask), field::indices(&mut out, first, mask)),
                (Ok(count), Ok(count))
            );
            assert_eq!(out, expected);
        }
    });
}

/// Random operands are nearly always in doubt. These are what a game has, so the guesses stand.
#[test]
fn guesses_for_vectors_and_rotations_are_the_scalar_results() {
    use Opcode::*;
    fn rotation(entropy: &mut Entropy, near: [i32; 4], bits: u32) -> [i32; 4] {
        let any = near.map(|raw| FixedUnit::from_bits(raw + entropy.signed(bits) as i32));
        let unit = Quat::from_array(any).normalize().unwrap_or_default().to_array();
        unit.map(|component| component.to_bits() + entropy.signed(2) as i32)
    }
    let inputs = |entropy: &mut Entropy, opcode| -> Vec<i32> {
        let bits = 2 + u32::from(below(entropy, 27));
        let a = rotation(entropy, [0; 4], 20);
        let b = rotation(entropy, a, bits.min(24));
        let mut number =
            |bits: u32| entropy.signed(bits) as i32 * i32::from(!entropy.next().is_multiple_of(8));
        let v = [number(bits), number(bits), number(bits)];
        let rate = number(32);
        let spin = [rate, if bits % 2 == 0 { rate >> 31 } else { number(4) }];
        match opcode {
            ClampLength | Longer => [&v[..], &[number(bits).abs()]].concat(),
            ProjectOnto | SlideAlong | Reflect | RotateEach => [&v[..], &a].concat(),
            AngleBetween => [v, v.map(|c| c + number(bits.min(22)))].concat(),
            Integrate => [&a[..], &v.map(|c| c % 400_000)].concat(),
            QuatMul | QuatNormalize | Nlerp | Slerp => [&a[..], &b, &[number(21).abs()]].concat(),
            NlerpStep | SlerpStep => {
                let is_back = bits % 3 == 0;
                let amount =
                    [10_000 * i32::from(is_back), number(18).abs() * (1 - 2 * i32::from(is_back))];
                [&a[..], &b, &amount].concat()
            }
            RotateStep | TurnTowardStep => [[v[0], v[1]], spin].concat(),
            SpinMul | SpinMulUnit | SpinStep => [&spin[..], &v].concat(),
            FromAxisAngle => [&v[..], &[rate]].concat(),
            _ => vec![v[0], rate, number(32)],
        }
    };
    let length = if std::env::var_os("TNX_LONG_TESTS").is_some() { 400_000 } else { 3000 };
    let entropy = &mut Entropy(22);
    for &opcode in &Opcode::ALL[RotateEach as usize..=RotateStep as usize] {
        let one = |(hz, ticks)| {
            let shape = opcode.shape();
            let operands: [u8; 15] = from_fn(|place| place as u8);
            let mut call = call(entropy, 0, length, vec![Instruction::new(opcode, operands)]);
            for i in 0..length {
                let columns = call.arrays.iter_mut().skip(shape.results.into());
                columns.zip(inputs(entropy, opcode)).for_each(|(column, value)| column[i] = value);
            }
            Call { hz, ticks, ..call }
        };
        check(&[(60, 1), (512, 1), (30, 7)].map(one));
    }
}
