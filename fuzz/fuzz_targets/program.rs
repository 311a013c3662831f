//! Any bytes as a program: it gets the status, the bits and the count of the scalar operations.

#![no_main]

#[path = "../../tests/library/scalar_program.rs"]
mod scalar_program;

use tnx_fixed::field::program::Instruction;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[len, hz, arrays, outputs], rest)) = data.split_first_chunk() else { return };
    let Some((seeds, code)) = rest.split_first_chunk::<32>() else { return };
    let word = |i: usize| i32::from_le_bytes(seeds.as_chunks().0[i % 8]) >> (i * i % 29);
    let (len, arrays) = (usize::from(len), usize::from(arrays % 8) + 1);
    let instruction = |&[opcode, operands @ ..]: &[u8; 16]| Instruction { opcode, operands };
    let call = scalar_program::Call {
        code: code.as_chunks().0.iter().map(instruction).collect(),
        outputs: usize::from(outputs) % (arrays + 1),
        arrays: (0..arrays).map(|array| (0..len).map(|i| word(array + 3 * i)).collect()).collect(),
        constants: (0..8).map(word).collect(),
        flags: (hz % 2 == 1).then(|| (0..len).map(|i| word(i) as u32).collect()),
        hz: u32::from(hz / 2),
        table: (0..len / 2).map(word).collect(),
        ticks: 1 + u32::from(outputs / 128) * u32::from(seeds[0]),
        tick: word(0) as u64,
    };
    assert!(call.found() == call.expected(), "{call:?}");
});
