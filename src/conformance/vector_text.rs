//! The scenario for the exports that read a vector.

use super::arguments::{Sample, Trial};
use crate::ffi::Status;
use core::ffi::c_char;

/// Two or three numbers in one of the usual layouts, now and then with a wrong byte.
pub fn parse_vector<T: Sample>(
    trial: &mut Trial,
    export: unsafe extern "C" fn(*const c_char, usize, *mut T) -> Status,
) {
    const LAYOUTS: [&[u8; 24]; 8] = [
        b"(#.###, -##.#)          ",
        b"(#.###, -##.#, #e-#)    ",
        b"###,-.#####             ",
        b"#,#.##########,-###     ",
        b"[ #e# ; #.# ]           ",
        b"{x: #, y: #.##, z: -#}  ",
        b"X=#.#### Y=-##          ",
        b" ####.# -# ##.##        ",
    ];
    let mut text = *LAYOUTS[trial.bits() as usize % 8];
    for byte in text.iter_mut().filter(|byte| **byte == b'#') {
        *byte = b'0' + (trial.bits() % 10) as u8;
    }
    if let Some(byte) = text.get_mut(trial.bits() as usize % 64) {
        *byte = b",; )5.e("[trial.bits() as usize % 8];
    }
    let mut value = trial.draw();
    // SAFETY: both pointers are to live locals, and the text has that length.
    trial.record(unsafe { export(text.as_ptr().cast(), text.len(), &raw mut value) });
    trial.record(value);
}
