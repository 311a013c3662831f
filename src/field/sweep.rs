//! Runs a kernel over its arrays: which [tier](crate::math::tier) takes which elements.

use super::Mask;
use super::columns::{Column, Output};
use super::kernel::Kernel;
use super::passes::{Call, ExactPass, QuickPass, SHORT_CALL, ShortPass};
use crate::Error;
use crate::lanes::dispatch::dispatch;
use crate::math::tier::Usual;
use crate::saturation::tnx_on_saturation;

/// Fewer elements than this are taken for a tail, which goes straight to the exact tier.
const TAIL: usize = 32;
/// After the first tier fails, the later ones take this many elements, and more while it keeps
/// failing. Data that saturates often then costs one or two mispredicted branches per 1,024 elements.
const FALLBACK: usize = 1024;
const LONGEST_FALLBACK: usize = 8 * FALLBACK;

/// Checks the arrays, then runs `kernel` over them.
#[inline(always)]
pub fn run<K: Kernel<I, O>, const I: usize, const O: usize>(
    kernel: K,
    outputs: [Output; O],
    inputs: [Column; I],
    mask: Option<Mask>,
) -> Result<(), Error> {
    let call = Call::new(kernel, outputs, inputs, mask)?;
    if call.len() > SHORT_CALL || call.is_masked() || !dispatch(&ShortPass(&call)) {
        let stopped = first_tier(&call, 0);
        if stopped < call.len() {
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
    match call.usual() {
        Usual::Yes => dispatch(&QuickPass::<K, I, O, true>(call, at..call.len())),
        Usual::AtAnyRate => dispatch(&QuickPass::<K, I, O, true, true>(call, at..call.len())),
        Usual::No => dispatch(&QuickPass::<K, I, O, false>(call, at..call.len())),
    }
}

/// Goes on from where the first tier stopped: at a value outside its assumptions, or at the tail.
#[inline(never)]
fn finish<K: Kernel<I, O>, const I: usize, const O: usize>(call: &Call<K, I, O>, mut at: usize) {
    let (len, mut fallback, mut saturations) = (call.len(), FALLBACK, 0);
    while at < len {
        let end = len.min(at + fallback);
        if call.usual() != Usual::No && end - at >= TAIL {
            at = dispatch(&QuickPass::<K, I, O, false>(call, at..end));
        }
        if at < end {
            saturations += u64::from(dispatch(&ExactPass(call, at..end)));
        }
        at = if end < len { first_tier(call, end) } else { len };
        fallback = if at - end < FALLBACK { LONGEST_FALLBACK.min(2 * fallback) } else { FALLBACK };
    }
    if saturations != 0 {
        tnx_on_saturation(saturations);
    }
}
