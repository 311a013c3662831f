//! Calls for the exports whose arguments have to fit together.
//!
//! In every `unsafe` block here, each pointer is to a live local of the stated length.

#![allow(clippy::disallowed_types)]

use super::arguments::{Argument, LEN, Sample, Trial};
use crate::ffi::*;
use crate::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Opcode};
use crate::{ElementKind, Fixed32, Fixed64, FixedUnit, Vec3, WorldPos};
use core::ffi::{c_char, c_void};
use core::ptr::null;

type MaskPointer = *const RawMask;

fn record_text(trial: &mut Trial, write: impl FnOnce(*mut c_char, usize, *mut usize) -> Status) {
    let (mut buffer, mut needed) = ([0u8; 128], 0);
    let status = write(buffer.as_mut_ptr().cast(), buffer.len(), &raw mut needed);
    trial.record([status, needed as i32]);
    trial.record_bytes(&buffer);
}

pub fn format<T: Sample>(
    trial: &mut Trial,
    export: unsafe extern "C" fn(T, *mut c_char, usize, *mut usize) -> Status,
) {
    let value = trial.draw();
    // SAFETY: see the module's comment.
    record_text(trial, |buffer, capacity, needed| unsafe {
        export(value, buffer, capacity, needed)
    });
}

pub fn format_decimals<T: Sample>(
    trial: &mut Trial,
    export: unsafe extern "C" fn(T, u32, *mut c_char, usize, *mut usize) -> Status,
) {
    let (value, decimals) = (trial.draw(), trial.bits() as u32 % 34);
    // SAFETY: see the module's comment.
    record_text(trial, |buffer, capacity, needed| unsafe {
        export(value, decimals, buffer, capacity, needed)
    });
}

pub fn parse<T: Sample>(
    trial: &mut Trial,
    export: unsafe extern "C" fn(*const c_char, usize, *mut T) -> Status,
) {
    let mut text: [u8; 32] = core::array::from_fn(|_| b'0' + (trial.bits() % 10) as u8);
    text[0] = b"-+ 0"[trial.bits() as usize % 4];
    text[1 + trial.bits() as usize % 8] = b'.';
    text[trial.bits() as usize % 32] = b"5555e,"[(trial.bits() % 6) as usize];
    let (len, mut value) = (1 + trial.bits() as usize % 32, trial.draw());
    // SAFETY: see the module's comment.
    trial.record(unsafe { export(text.as_ptr().cast(), len, &raw mut value) });
    trial.record(value);
}

pub fn checksums(trial: &mut Trial) {
    let (narrow, wide) = (trial.draw::<[i32; LEN]>(), trial.draw::<[i64; LEN]>());
    let (narrow, wide) = (narrow.as_ptr().cast::<c_void>(), wide.as_ptr().cast::<c_void>());
    let (bytes, mut mask) = (trial.bits().to_le_bytes(), MaskPointer::prepare(trial));
    let (mut sum, mut value, mut blocks) = (RawChecksum { tag: 0, state: [0; 63] }, 0, [[0; 5]; 2]);
    let mask = MaskPointer::pass(&mut mask);
    // SAFETY: see the module's comment.
    trial.record(unsafe {
        [
            tnx_checksum_add32(&raw mut sum, narrow, LEN, mask),
            tnx_checksum_add_bytes(&raw mut sum, bytes.as_ptr().cast(), 5),
            tnx_checksum_add64(&raw mut sum, wide, LEN, mask),
            tnx_checksum_value(&raw const sum, &raw mut value),
            tnx_checksum_blocks32(blocks[0].as_mut_ptr(), 5, narrow, 16, LEN, mask),
            tnx_checksum_blocks64(blocks[1].as_mut_ptr(), 5, wide, 16, LEN, mask),
        ]
    });
    trial.record(value);
    trial.record(blocks);
}

pub fn desync(trial: &mut Trial) {
    let (ours, mut mask) = (trial.draw::<[Fixed64; LEN]>(), MaskPointer::prepare(trial));
    let mut theirs = ours;
    for _ in 0..trial.bits() % 4 {
        theirs[(trial.bits() % LEN as u64) as usize] = trial.draw();
    }
    let pair = RawFieldPair {
        name: c"field".as_ptr(),
        kind: ElementKind::Fixed64 as u32,
        ours: ours.as_ptr().cast(),
        theirs: theirs.as_ptr().cast(),
        n: LEN,
        mask: MaskPointer::pass(&mut mask),
    };
    let mut found = RawDesync::default();
    // SAFETY: see the module's comment.
    unsafe {
        trial.record(tnx_desync_find(&raw const pair, 1, &raw mut found));
        record_text(trial, |buffer, capacity, needed| {
            tnx_desync_describe(&raw const pair, 1, buffer, capacity, needed)
        });
    }
    trial.record([
        found.differing as i64,
        found.field as i64,
        found.entity as i64,
        found.ours,
        found.theirs,
    ]);
}

pub fn upload(trial: &mut Trial) {
    let (offsets, mut mask) = (trial.draw::<[[Fixed32; LEN]; 6]>(), MaskPointer::prepare(trial));
    let positions = |origin: Vec3<i64>, first: usize| {
        let [x, y, z] = [0, 1, 2].map(|axis| offsets[first + axis].as_ptr());
        RawPositions { origin, x, y, z }
    };
    let (current, previous) = (positions(trial.draw(), 0), positions(trial.draw(), 3));
    let frame = RawFrame {
        current,
        camera: trial.draw::<WorldPos>(),
        previous: if trial.draw() { &raw const previous } else { null() },
        alpha: FixedUnit((trial.bits() >> 44) as i32),
    };
    let (mut planar, mut strided, mask) =
        ([[0f32; LEN]; 3], [[0f32; 4]; LEN], MaskPointer::pass(&mut mask));
    let [x, y, z] = planar.each_mut().map(|axis| axis.as_mut_ptr());
    // SAFETY: see the module's comment.
    trial.record(unsafe {
        [
            tnx_upload_planar(x, y, z, &raw const frame, LEN, mask),
            tnx_upload_strided(strided.as_mut_ptr().cast(), 16, &raw const frame, LEN, mask),
        ]
    });
    trial.record(planar);
    trial.record(strided);
}

/// Through floats and back, for values so small that no rounding mode can move them.
pub fn float_round_trip(trial: &mut Trial) {
    let mut values = trial.draw::<[i32; LEN]>().map(|raw| Fixed32(raw % 1_000_000));
    let mut floats = [0f32; LEN];
    // SAFETY: see the module's comment.
    trial.record(unsafe {
        [
            tnx_field_to_float(floats.as_mut_ptr(), values.as_ptr(), LEN, null()),
            tnx_field_from_float(values.as_mut_ptr(), floats.as_ptr(), LEN, null()),
        ]
    });
    trial.record(values);
    trial.record(tnx_fixed32_from_double(tnx_fixed32_to_double(values[0])));
    trial.record(tnx_fixed32_from_float(tnx_fixed32_to_float(values[1])));
}

const MOST_OPERANDS: usize = 15;

/// Runs `code` on drawn arrays and constants, and records the outputs.
fn run_program(trial: &mut Trial, code: &[Instruction], outputs: u8, arrays: u8, constants: u8) {
    let program = RawProgram {
        code: code.as_ptr(),
        length: code.len(),
        outputs: outputs.into(),
        arrays: arrays.into(),
        constants: constants.into(),
        tables: 1,
    };
    let (mut elements, mut numbers) = ([[0; LEN]; MOST_OPERANDS], [0; MOST_OPERANDS]);
    elements.iter_mut().take(arrays.into()).for_each(|array| *array = trial.draw());
    numbers.iter_mut().take(constants.into()).for_each(|number| *number = trial.draw());
    let mut table = [0; LEN];
    if code.iter().any(|instruction| instruction.opcode == Opcode::Gather as u8) {
        // The first table, and indices that are mostly good.
        (table, numbers[1], elements[1]) = (trial.draw(), 0, elements[1].map(|index| index % 90));
    }
    let (hz, tick, mut mask) = (trial.draw(), trial.draw(), MaskPointer::prepare(trial));
    let starts = elements.each_mut().map(|array| array.as_mut_ptr());
    let operands = Operands {
        arrays: starts.as_ptr(),
        constants: numbers.as_ptr(),
        tables: &Table { elements: table.as_ptr(), length: LEN },
        hz,
        ticks: [1, 1, 1, 7][trial.bits() as usize % 4],
        tick,
    };
    let (mask, waiting) = (MaskPointer::pass(&mut mask), tnx_field_error_take());
    // SAFETY: see the module's comment.
    trial.record(unsafe { tnx_field_run(&raw const program, &raw const operands, LEN, mask) });
    trial.record(tnx_field_error_take());
    tnx_on_field_error(waiting);
    elements.into_iter().take(outputs.into()).for_each(|array| trial.record(array));
}

/// A statement of several instructions, which pass values through temporaries and an output.
pub fn program(trial: &mut Trial) {
    let (position, velocity, goal) = (0, 1, 2);
    let (stiffness, limit, force) = (FIRST_CONSTANT, FIRST_CONSTANT + 1, FIRST_TEMPORARY);
    let code = [
        Instruction::new(Opcode::Sub, [force, goal, position]),
        Instruction::new(Opcode::Scale, [force, force, stiffness]),
        Instruction::new(Opcode::Min, [force + 1, force, limit]),
        Instruction::new(Opcode::AddStep, [velocity, velocity, force + 1]),
        Instruction::new(Opcode::AddStep, [position, position, velocity]),
    ];
    run_program(trial, &code, 2, 3, 2);
}

/// One instruction as a program. Now and then an input is a constant or the first input's array,
/// for which there may be another kernel.
pub fn opcode(trial: &mut Trial, opcode: Opcode) {
    let shape = opcode.shape();
    let arrays = shape.results + shape.inputs;
    let operands: [u8; MOST_OPERANDS] =
        core::array::from_fn(|place| match (place as u8, trial.bits() % 8) {
            (result, _) if result < shape.results => result,
            (input, 1) if input < arrays => shape.results,
            (input, 2..) if input < arrays => input,
            (constant, _) => FIRST_CONSTANT + constant - shape.results,
        });
    // Programs spell it by its number, so the digest pins that too.
    trial.record(opcode as u32);
    let code = [Instruction::new(opcode, operands)];
    run_program(trial, &code, shape.results, arrays, shape.inputs + shape.constants);
}
