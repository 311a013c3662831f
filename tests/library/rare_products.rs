//! Products and quotients that random inputs seldom reach: those on the edge of the range, and
//! those where a kernel's estimate is furthest off.

use crate::{counting, on_each_backend};
use tnx_fixed::{Error, Fixed32, Step, field};

type Kernel = fn(&mut [Fixed32], &[Fixed32], Fixed32) -> Result<(), Error>;

const MUL: Kernel = |out, a, b| field::mul(out, a, &vec![b; a.len()][..], None);
const DIV: Kernel = |out, a, b| field::div(out, a, &vec![b; a.len()][..], None);
const ADD_SCALED: Kernel = |out, a, b| {
    out.fill(b);
    field::add_scaled(out, a, Fixed32::from_bits(9_999), None)
};
const SCALE: Kernel = |out, a, b| field::scale(out, a, b, None);

/// Checks the values and the count of a whole field of `a` against `b`.
fn check(kernel: Kernel, a: i32, b: i32, exact: i64) {
    const LEN: usize = 32;
    let fitted = exact.clamp(i32::MIN.into(), i32::MAX.into());
    on_each_backend(|backend| {
        let mut out = [Fixed32::default(); LEN];
        let (status, count) =
            counting(|| kernel(&mut out, &[Fixed32::from_bits(a); LEN], Fixed32::from_bits(b)));
        assert_eq!(status, Ok(()));
        assert_eq!(out, [Fixed32::from_bits(fitted as i32); LEN], "{a}, {b} on {backend:?}");
        assert_eq!(count, if fitted == exact { 0 } else { LEN as u64 }, "{a}, {b} on {backend:?}");
    });
}

fn check_product(a: i32, b: i32) {
    for kernel in [MUL, SCALE] {
        check(kernel, a, b, i64::from(a) * i64::from(b) / 10_000);
    }
}

#[test]
fn only_results_beyond_the_range_are_counted() {
    for a in [-1, 0, 1].into_iter().flat_map(|step| [(1 << 30) + step, -(1 << 30) + step]) {
        for sign in [-1, 1] {
            check_product(a, sign * 20_000);
            check(DIV, a, sign * 5_000, i64::from(a) * i64::from(sign) * 2);
        }
    }
}

#[test]
fn the_largest_whole_products_are_exact() {
    (i32::MAX - 600..=i32::MAX).for_each(|a| check_product(a, 10_000));
}

#[test]
fn products_just_short_of_a_unit_are_not_rounded_up() {
    for place in [1, 10, 100, 1000] {
        for b in (place..10_000).step_by(if place == 1 { 14 } else { place as usize }) {
            let nearest_below = (0..10_000).max_by_key(|a| a * b % 10_000).unwrap();
            // Either side of 429,496 times the place, where scaling leaves its quick tier.
            for whole in [41, 43, 50, 84, 200] {
                check_product(whole * place * 10_000 + nearest_below, b);
            }
        }
    }
}

#[test]
fn products_are_exact_either_side_of_the_usual_tier() {
    // From 33 up, the other factor fits. A power of two lands on the limit itself.
    for b in (33..40_032).step_by(97).chain([625, 657, 10_000, 10_032, 1 << 18, (1 << 18) + 32]) {
        let last = ((1i64 << 36) / i64::from(b)) as i32;
        (last - 2..=last + 2).for_each(|a| check_product(-a, b));
    }
}

#[test]
fn quotients_are_exact_either_side_of_the_quick_tier() {
    for b in (0..24).flat_map(|bits| [-1, 0, 1].map(|step| (1 << bits) + step)).filter(|&b| b > 0) {
        for a in [-1, 0, 1].map(|step| (128 * i64::from(b) + step) as i32) {
            check(DIV, a, -b, i64::from(a) * 10_000 / i64::from(-b));
        }
    }
    for (a, b) in [(i32::MIN, i32::MAX), (i32::MAX, i32::MIN), (i32::MIN, i32::MIN), (9, i32::MIN)]
    {
        check(DIV, a, b, i64::from(a) * 10_000 / i64::from(b));
    }
}

#[test]
fn sums_saturate_wherever_the_usual_tier_ends() {
    const AT_1_HZ: Kernel = |out, rate, start| integrate(out, rate, start, 1);
    const AT_2_HZ: Kernel = |out, rate, start| integrate(out, rate, start, 2);
    fn integrate(
        out: &mut [Fixed32],
        rate: &[Fixed32],
        start: Fixed32,
        hz: u32,
    ) -> Result<(), Error> {
        out.fill(start);
        field::integrate(out, rate, Step::new(hz, 1), None)
    }
    for start in [i32::MIN, -(1 << 30) - 1, -(1 << 30), (1 << 30) - 1, 1 << 30, i32::MAX] {
        let (wide, second_half) = (i64::from(start), |rate: i64| rate - rate / 2);
        for rate in [i32::MIN, -400_000, 400_000, i32::MAX] {
            check(AT_1_HZ, rate, start, wide + i64::from(rate));
            check(AT_2_HZ, rate, start, wide + second_half(rate.into()));
            check(ADD_SCALED, rate, start, wide + i64::from(rate) * 9_999 / 10_000);
        }
    }
}

#[test]
fn shares_are_exact_on_both_sides_of_the_usual_tiers_limit() {
    for hz in [3u32, 5, 30, 60, 63, 65, 500, 1023, 100_000, u32::MAX] {
        let (rate, limit) = (u64::from(hz), 1 << 29 >> hz.ilog2());
        let whole = limit / i64::from(hz) * i64::from(hz);
        for tick in [0, 1, rate / 2 - 1, rate / 2, rate / 2 + 1, rate - 2, rate - 1] {
            let reached = |m: i64, k: u64| (m * (k << 31).div_ceil(rate) as i64) >> 31;
            let share = |v: i64| {
                (reached(v.abs(), tick % rate + 1) - reached(v.abs(), tick % rate)) * v.signum()
            };
            for top in [31, whole, limit, limit + 31, 4 * limit, 1 << 30] {
                for sign in [-1, 1] {
                    let raw: Vec<i64> = (0..64).map(|i| sign * (top - i).max(0)).collect();
                    let rates: Vec<_> = raw.iter().map(|&v| Fixed32::from_bits(v as i32)).collect();
                    on_each_backend(|backend| {
                        let mut out = [Fixed32::default(); 64];
                        field::integrate(&mut out, &rates[..], Step::new(hz, tick), None).unwrap();
                        let found = out.map(|moved| i64::from(moved.to_bits()));
                        let expected: Vec<_> = raw.iter().map(|&v| share(v)).collect();
                        assert_eq!(found[..], expected, "{top} at {tick}/{hz} on {backend:?}");
                    });
                }
            }
        }
    }
}
