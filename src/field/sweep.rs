//! Runs a kernel over its arrays: which tier takes which elements.

use super::Mask;
use super::columns::{Column, Inputs};
use super::kernel::Kernel;
use super::passes::{Call, ExactPass, QuickPass, ShortPass};
use crate::Error;
use crate::lanes::MAX_WIDTH;
use crate::lanes::dispatch::dispatch;
use crate::saturation::tnx_on_saturation;

/// After the first tier fails, this many elements take the later ones, and more while it keeps
/// failing. Dirty data then costs a mispredicted branch or two a stretch, not one a saturation.
const STRETCH: usize = 1024;
const LONGEST_STRETCH: usize = 8 * STRETCH;

/// Checks the arrays, then runs `kernel` over them. `outputs` must come from `Target`s.
#[inline(always)]
pub fn run<K: Kernel<I, O>, const I: usize, const O: usize>(
    kernel: K,
    outputs: [Column; O],
    inputs: [Column; I],
    mask: Option<Mask>,
) -> Result<(), Error> {
    let inputs = Inputs::new(outputs, inputs, mask)?;
    let call = Call { kernel, inputs, outputs: outputs.map(|column| column.start) };
    if inputs.len > 2 * MAX_WIDTH || inputs.is_masked() || !dispatch(&ShortPass(&call)) {
        let stopped = first_tier(&call, 0);
        if stopped < inputs.len {
            finish(&call, stopped);
        }
    }
    Ok(())
}

/// Runs from `at` for as long as it can, and returns where it stopped.
#[inline(always)]
fn first_tier<K: Kernel<I, O>, const I: usize, const O: usize>(
    call: &Call<K, I, O>,
    at: usize,
) -> usize {
    if call.kernel.is_usual() {
        dispatch(&QuickPass::<K, I, O, true>(call, at..call.inputs.len))
    } else {
        dispatch(&QuickPass::<K, I, O, false>(call, at..call.inputs.len))
    }
}

/// Goes on from where the first tier stopped, at a doubtful value or at the tail.
#[inline(never)]
fn finish<K: Kernel<I, O>, const I: usize, const O: usize>(call: &Call<K, I, O>, mut at: usize) {
    let (len, mut stretch, mut saturations) = (call.inputs.len, STRETCH, 0);
    while at < len {
        let end = len.min(at + stretch);
        // A mere tail is shorter than a group, and goes straight to the exact tier.
        if call.kernel.is_usual() && end - at >= 4 * MAX_WIDTH {
            at = dispatch(&QuickPass::<K, I, O, false>(call, at..end));
        }
        if at < end {
            saturations += u64::from(dispatch(&ExactPass(call, at..end)));
        }
        at = if end < len { first_tier(call, end) } else { len };
        stretch = if at - end < STRETCH { LONGEST_STRETCH.min(2 * stretch) } else { STRETCH };
    }
    if saturations != 0 {
        tnx_on_saturation(saturations);
    }
}
