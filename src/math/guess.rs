//! Rounds an estimate in lanes to the very integer that a scalar function gives.
//!
//! The scalar functions round a 64-bit series. Where an estimate is further from every half than
//! it can be from that series, the two round alike. The few other lanes are in *doubt*, and the
//! scalar function settles them.

use super::tier::Tier;
use crate::lanes::{Double, Estimate, LaneMask, Lanes, MAX_WIDTH};
use crate::saturation::Outcome;

/// A scalar function of raw values that does not count.
type Function<const N: usize> = fn([i32; N]) -> Outcome<i32>;

/// The scalar function's result, which fits, in every lane that is not in doubt.
#[derive(Clone, Copy)]
pub struct Guess<L: Lanes> {
    pub value: L,
    pub doubt: L::Mask,
}

impl<L: Lanes> Guess<L> {
    /// Rounds an estimate that is not negative, and is off by less than 2^-35 of its size. The two
    /// limits differ, which puts whatever may saturate in doubt.
    #[inline(always)]
    pub fn nearest(estimate: L::Double) -> Self {
        const PARTS: i64 = 1 << 35;
        let (half, most) = (binary::<L>(1, 1), i64::from(i32::MAX));
        let low = (estimate * binary::<L>(PARTS - 1, 35) + half).min(L::Double::whole(most - 1));
        let high = (estimate * binary::<L>(PARTS + 1, 35) + half).min(L::Double::whole(most));
        let value = low.truncate();
        Self { value, doubt: (value - high.truncate()).negative() }
    }

    /// Takes the lanes in doubt from `function` of their `inputs`. So does a single lane, for which
    /// an estimate saves nothing.
    #[inline(always)]
    pub fn settle<T: Tier<L>, const N: usize>(
        self,
        function: Function<N>,
        inputs: [L; N],
        tier: &mut T,
    ) -> L {
        if L::WIDTH == 1 {
            let Outcome { value, saturated } = function(inputs.map(L::first));
            return tier.saturate(L::Mask::every(saturated), L::splat(value), L::splat(value));
        }
        let (value, doubt) = (self.value, self.doubt & tier.active());
        tier.assume_not(doubt);
        if T::QUICK || !doubt.any() {
            return value;
        }
        let (mut values, mut marks) = (value.to_array(), doubt.to_lanes().to_array());
        let mut arrays = [[0; MAX_WIDTH]; N];
        for (array, input) in arrays.iter_mut().zip(inputs) {
            *array = input.to_array();
        }
        redo_marked(function, &arrays, L::WIDTH, &mut values, &mut marks);
        let settled = L::from_array(values);
        tier.saturate_if_negative(L::from_array(marks), settled, settled)
    }
}

/// Replaces each marked value among the first `width`, and keeps its mark only if it saturated.
#[cold]
#[inline(never)]
fn redo_marked<const N: usize>(
    function: Function<N>,
    inputs: &[[i32; MAX_WIDTH]; N],
    width: usize,
    values: &mut [i32; MAX_WIDTH],
    marks: &mut [i32; MAX_WIDTH],
) {
    for lane in 0..width.min(MAX_WIDTH) {
        if marks[lane] != 0 {
            let outcome = function(core::array::from_fn(|input| inputs[input][lane]));
            (values[lane], marks[lane]) = (outcome.value, -i32::from(outcome.saturated));
        }
    }
}

/// The constant `numerator / 2^bits`, for `bits` below 63.
#[inline(always)]
pub fn binary<L: Lanes>(numerator: i64, bits: u32) -> L::Double {
    L::Double::whole(numerator) / L::Double::whole(1 << bits)
}
