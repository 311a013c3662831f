//! Every kernel on every backend against the scalar loop, each step of which the model checks.

use crate::exports::{EXPORTS, Export, Kind};
use crate::inputs::{Entropy, make_unit};
use crate::{counting, on_each_backend};
use tnx_fixed::ffi::RawMask;
use tnx_fixed::field::{self, Mask, Target};
use tnx_fixed::{Error, Fixed32, Step};

/// One element of a field call as scalar calls.
#[derive(Default)]
struct Scalars {
    count: u64,
}

impl Scalars {
    fn all(&mut self, name: &str, words: &[i64]) -> Vec<i64> {
        let (results, count) = EXPORTS[name].verified(words);
        self.count += count;
        results
    }

    fn one(&mut self, operation: &str, words: &[i64]) -> i64 {
        self.all(&format!("fixed32_{operation}"), words)[0]
    }

    fn integrate(&mut self, value: i64, rate: i64, dt: &[i64]) -> i64 {
        let share = self.one("step", &[rate, dt[0], dt[1]]);
        self.one("add", &[value, share])
    }

    fn damp(&mut self, value: i64, k: i64, dt: &[i64]) -> i64 {
        let rate = self.one("mul", &[value, k]);
        let share = self.one("step", &[rate, dt[0], dt[1]]);
        self.one("sub", &[value, share])
    }

    /// The new outputs, from the old ones and from the inputs followed by the uniform arguments.
    fn element(&mut self, kernel: &str, old: &[i64], x: &[i64]) -> Vec<i64> {
        match kernel {
            "fill" | "copy" => vec![x[0]],
            "select" => vec![if x[0] != 0 { x[1] } else { x[2] }],
            "compare" => vec![
                [x[0] < x[1], x[0] == x[1], x[0] <= x[1], x[0] > x[1], x[0] != x[1], x[0] >= x[1]]
                    [x[2] as usize - 1]
                    .into(),
            ],
            "scale" => vec![self.one("mul", x)],
            "add_scaled" => {
                let product = self.one("mul", x);
                vec![self.one("add", &[old[0], product])]
            }
            "integrate" => vec![self.integrate(old[0], x[0], &x[1..])],
            "damp" => vec![self.damp(old[0], x[0], &x[1..])],
            "advance" => {
                vec![self.integrate(old[0], old[1], &x[1..]), self.damp(old[1], x[0], &x[1..])]
            }
            "advance_scaled" => {
                vec![self.integrate(old[0], old[1], &x[1..]), self.one("mul", &[old[1], x[0]])]
            }
            "unit_from_float" => self.all("fixed_unit_from_float", x),
            "div_unit" => self.all("fixed_unit_div", x),
            "to_unit" => self.all("fixed32_to_fixed_unit", x),
            "from_unit" => self.all("fixed_unit_to_fixed32", x),
            "sin_cos" => vec![self.one("sin", x), self.one("cos", x)],
            "angle_sin" | "angle_cos" => self.all(&format!("{kernel}_unit"), x),
            "angle_sin_cos" => {
                [self.all("angle_sin_unit", x), self.all("angle_cos_unit", x)].concat()
            }
            "dot" | "cross" | "length" | "distance" => {
                self.all(&format!("vec3_fixed32_{kernel}"), x)
            }
            "normalize" => {
                [self.all("vec3_fixed32_normalize", x), vec![0; 3]].concat()[1..4].to_vec()
            }
            "rotate" => self.all("quat_rotate_fixed32", &[&x[3..], &x[..3]].concat()),
            "rebase" => vec![self.all("world_rebase", &[x[1], 0, 0, x[0], 0, 0, x[2], 0, 0])[0]],
            _ => vec![self.one(kernel, x)],
        }
    }
}

fn kernels() -> impl Iterator<Item = &'static Export> {
    let is_elementwise = |name: &str| {
        !matches!(name, "sum" | "smallest" | "largest" | "recenter" | "count" | "indices")
    };
    EXPORTS
        .values()
        .filter(move |export| export.name.strip_prefix("field_").is_some_and(is_elementwise))
}

/// The arrays and uniform arguments of one call. Each array has a guard element at either end, and
/// starts at its own distance from a vector boundary.
#[derive(Clone)]
struct Call {
    kernel: &'static Export,
    n: usize,
    arrays: Vec<Vec<i32>>,
    /// For each output and then each input: its array and what it holds.
    columns: Vec<(usize, Kind)>,
    outputs: usize,
    uniforms: Vec<i64>,
    flags: Option<Vec<u32>>,
}

const ACTIVE: u32 = 0x8000_0004;

impl Call {
    /// `style` picks the values: small, small with a few wild ones, medium, or wild.
    fn draw(kernel: &'static Export, n: usize, style: usize, entropy: &mut Entropy) -> Self {
        let mut call = Self {
            kernel,
            n,
            arrays: vec![],
            columns: vec![],
            outputs: 0,
            uniforms: vec![],
            flags: None,
        };
        let mut value = |kind: &Kind| match style {
            _ if *kind != Kind::I32 => entropy.word(kind),
            1 if entropy.next().is_multiple_of(100) => entropy.word(kind),
            0 | 1 if entropy.next().is_multiple_of(2) => entropy.signed(15).abs(),
            0 | 1 => entropy.signed(19),
            2 => entropy.signed(23),
            _ => entropy.word(kind),
        };
        for parameter in &kernel.parameters {
            match parameter {
                Kind::Out(element) | Kind::In(element) => {
                    call.outputs += usize::from(matches!(parameter, Kind::Out(_)));
                    call.columns.push((call.arrays.len(), element[0].clone()));
                    call.arrays.push(
                        (0..n + call.arrays.len() + 2).map(|_| value(&element[0]) as i32).collect(),
                    );
                }
                Kind::Len | Kind::Mask => {}
                Kind::U32 if kernel.name == "field_compare" => {
                    call.uniforms.push(value(&Kind::U32) % 6 + 1)
                }
                Kind::U32 => call.uniforms.push(value(&Kind::U32).max(1)),
                kind => call.uniforms.push(value(kind)),
            }
        }
        if kernel.name == "field_rotate" && style < 3 {
            make_unit(&mut call.uniforms);
        }
        call
    }

    fn with_mask(mut self, one_in: u64, entropy: &mut Entropy) -> Self {
        let mut flag = || {
            entropy.next() as u32 & if entropy.next().is_multiple_of(one_in) { !0 } else { !ACTIVE }
        };
        self.flags = Some((0..self.n).map(|_| flag()).collect());
        self
    }

    /// Makes each output the very same array as an input, where there is one.
    fn in_place(mut self) -> Self {
        for output in 0..self.outputs.min(self.columns.len() - self.outputs) {
            self.columns[output].0 = self.columns.len() - 1 - output;
        }
        self
    }

    fn words(&mut self, mask: &RawMask) -> Vec<i64> {
        let mut words: Vec<i64> = self
            .columns
            .iter()
            .map(|(array, _)| {
                self.arrays[*array].as_mut_ptr().wrapping_add(array + 1) as usize as i64
            })
            .collect();
        words.extend(&self.uniforms);
        words.extend([
            self.n as i64,
            if self.flags.is_some() { &raw const *mask as usize as i64 } else { 0 },
        ]);
        words
    }

    /// Makes the call after `spoil` has had its way with the words.
    fn run(&self, spoil: impl FnOnce(&mut [i64])) -> (i64, Vec<Vec<i32>>, u64) {
        let mut call = self.clone();
        let mask =
            RawMask { flags: self.flags.as_deref().unwrap_or_default().as_ptr(), active: ACTIVE };
        let mut words = call.words(&mask);
        spoil(&mut words);
        // SAFETY: the addresses are of live arrays, or spoilt in ways that the library must refuse.
        let (status, count) = counting(|| unsafe { self.kernel.call_raw(&words) });
        (status[0], call.arrays, count)
    }

    fn expected(&self) -> (i64, Vec<Vec<i32>>, u64) {
        let (mut arrays, mut scalars) = (self.arrays.clone(), Scalars::default());
        for i in
            (0..self.n).filter(|&i| self.flags.as_ref().is_none_or(|flags| flags[i] & ACTIVE != 0))
        {
            let word = |(array, kind): &(usize, Kind)| {
                let bits = self.arrays[*array][array + 1 + i];
                if *kind == Kind::I32 { i64::from(bits) } else { i64::from(bits as u32) }
            };
            let words: Vec<i64> =
                self.columns.iter().map(word).chain(self.uniforms.clone()).collect();
            let (old, inputs) = words.split_at(self.outputs);
            for (result, (array, _)) in
                scalars.element(&self.kernel.name[6..], old, inputs).into_iter().zip(&self.columns)
            {
                arrays[*array][array + 1 + i] = result as i32;
            }
        }
        (0, arrays, scalars.count)
    }
}

fn check_all(calls: Vec<Call>) {
    let expected: Vec<_> = calls.iter().map(Call::expected).collect();
    on_each_backend(|backend| {
        for (call, expected) in calls.iter().zip(&expected) {
            let about = format_args!(
                "{} on {backend:?}: {:?} {:?} {:?}",
                call.kernel.name, call.uniforms, call.arrays, call.flags
            );
            assert_eq!(&call.run(|_| {}), expected, "{about}");
        }
    });
}

#[test]
fn every_kernel_matches_at_every_length_with_masks_odd_addresses_and_in_place() {
    let entropy = &mut Entropy(1);
    for kernel in kernels() {
        let mut calls = vec![];
        // The longer ones end around where sixteen lanes fill their look-ahead.
        for n in (0..=70).chain([95, 127, 128, 129, 144, 159, 160, 161, 290]) {
            calls.push(Call::draw(kernel, n, n % 4, entropy));
            calls.push(Call::draw(kernel, n, (n + 1) % 4, entropy).in_place());
            calls.push(Call::draw(kernel, n, (n + 2) % 4, entropy).with_mask(2, entropy));
            calls.push(
                Call::draw(kernel, n, (n + 3) % 4, entropy)
                    .with_mask(1 + n as u64 % 9, entropy)
                    .in_place(),
            );
        }
        check_all(calls);
    }
}

#[test]
fn long_runs_pass_between_the_tiers() {
    let entropy = &mut Entropy(2);
    for kernel in kernels() {
        let mut draw = |style| Call::draw(kernel, 2100 + style, style, entropy);
        let calls = [draw(0), draw(1).in_place(), draw(3), draw(1), draw(2)];
        let [a, b, c, d, e] = calls;
        let mut calls = vec![a, b, c, d.with_mask(2, entropy), e.with_mask(60, entropy)];
        // Small values between large ones, so that each tier hands back to the first.
        let mut patchy = Call::draw(kernel, 6000, 0, entropy).in_place();
        for array in &mut patchy.arrays {
            array.iter_mut().for_each(|value| *value = *value % 9_000 + 10_000);
            array[300..303].fill(50_000_000);
            array[2700..2703].fill(i32::MAX);
        }
        calls.extend([patchy.clone().with_mask(3, entropy), patchy]);
        check_all(calls);
    }
}

/// The quick tier only ever sees whole groups of tame values, so give it groups of one value each.
#[test]
fn the_quick_tier_holds_at_its_limits() {
    let entropy = &mut Entropy(3);
    for kernel in kernels() {
        let mut calls = vec![];
        for round in 0..600 {
            let mut call = Call::draw(kernel, 32, 3, entropy);
            let lone = (round % 2 == 0).then(|| entropy.next() as usize % 32);
            for (index, array) in call.arrays.iter_mut().enumerate() {
                let value = array[0];
                array.fill(if lone.is_some() { 1000 } else { value });
                array[index + 1 + lone.unwrap_or(0)] = value;
            }
            call.flags =
                lone.map(|lone| (0..32).map(|i| if i == lone { ACTIVE } else { 0 }).collect());
            calls.push(call);
        }
        check_all(calls);
    }
}

#[test]
fn bad_arguments_give_a_status_and_change_nothing() {
    let entropy = &mut Entropy(4);
    for kernel in kernels() {
        let call = Call::draw(kernel, 40, 3, entropy).with_mask(2, entropy);
        let (columns, len) = (call.columns.len(), call.columns.len() + call.uniforms.len());
        let refused = |error: Error, spoil: &dyn Fn(&mut [i64])| {
            assert_eq!(
                call.run(spoil),
                (error as i64, call.arrays.clone(), 0),
                "{}: {error}",
                kernel.name
            );
        };
        for column in 0..columns {
            refused(Error::NullPointer, &|words| words[column] = 0);
            refused(Error::Misaligned, &|words| words[column] += 2);
            for output in (0..call.outputs).filter(|&output| output != column) {
                for distance in
                    [-39, -1, 1, 39].into_iter().chain((column < call.outputs).then_some(0))
                {
                    refused(Error::Overlap, &|words| words[column] = words[output] + 4 * distance);
                }
            }
        }
        for n in [usize::MAX, usize::MAX / 4 + 1, isize::MAX as usize / 4 + 1] {
            refused(Error::TooLong, &|words| words[len] = n as i64);
        }
        let no_flags = RawMask { flags: std::ptr::null(), active: 1 };
        refused(Error::NullPointer, &|words| words[len + 1] = &raw const no_flags as usize as i64);
        match &kernel.parameters[columns..len] {
            [.., Kind::U32, Kind::I64] => refused(Error::ZeroRate, &|words| words[len - 2] = 0),
            [Kind::U32] => [0, 7]
                .into_iter()
                .for_each(|bad| refused(Error::InvalidArgument, &|words| words[len - 1] = bad)),
            _ => {}
        }
        let empty = call.run(|words| {
            words[..columns].fill(0);
            words[len..].copy_from_slice(&[0, &raw const no_flags as usize as i64]);
        });
        assert_eq!(empty.0, 0, "{} with null and no elements", kernel.name);
    }
}

#[test]
fn neighbouring_arrays_do_not_overlap_but_flags_inside_an_output_do() {
    let mut both = [Fixed32::ONE; 16];
    let (front, back) = both.split_at_mut(8);
    assert_eq!(field::neg(&mut *front, &*back, None), Ok(()));
    assert_eq!(field::neg(&mut *back, &*front, None), Ok(()));
    let start = both.as_mut_ptr();
    let mask = RawMask { flags: start.wrapping_add(1).cast(), active: 1 };
    // SAFETY: both arrays lie within `both`.
    let status = unsafe { tnx_fixed::ffi::tnx_field_fill(start, Fixed32::ZERO, 8, &mask) };
    assert_eq!(status, Error::Overlap as i32);
}

#[test]
fn slices_of_different_lengths_are_refused() {
    let (mut out, short) = ([Fixed32::ONE; 9], [Fixed32::ONE; 8]);
    assert_eq!(
        field::integrate(&mut out, &short, Step::new(1, 0), None),
        Err(Error::LengthMismatch)
    );
    let both = Target::from(&mut out);
    assert_eq!(field::neg(both, both, Some(Mask::new(&[1; 8], 1))), Err(Error::LengthMismatch));
    assert_eq!(field::recenter(&mut [0; 8], both, None), Err(Error::LengthMismatch));
    assert_eq!(out, [Fixed32::ONE; 9]);
}

#[test]
fn sums_and_extremes_are_exact() {
    let entropy = &mut Entropy(5);
    on_each_backend(|_| {
        for n in (0..=70).chain([200_000]) {
            let raws: Vec<i64> = (0..n)
                .map(|_| if n > 70 { i32::MAX.into() } else { entropy.word(&Kind::I32) })
                .collect();
            let values: Vec<_> = raws.iter().map(|&raw| Fixed32::from_bits(raw as i32)).collect();
            let flags: Vec<u32> = (0..n).map(|_| entropy.next() as u32).collect();
            for active in [None, Some(1), Some(0)] {
                let mask = active.map(|active| Mask::new(&flags, active));
                let chosen =
                    || (0..n).filter(|&i| active.is_none_or(|active| flags[i] & active != 0));
                assert_eq!(field::sum(&values, mask), Ok(chosen().map(|i| raws[i]).sum()));
                let extremes =
                    chosen().map(|i| values[i]).min().zip(chosen().map(|i| values[i]).max());
                assert_eq!(field::min_max(&values, mask), extremes.ok_or(Error::EmptyField));
            }
        }
    });
}

#[test]
fn recenter_moves_the_active_entities_that_have_left() {
    let entropy = &mut Entropy(6);
    let old: Vec<_> = (0..3000)
        .map(|i| {
            (entropy.word(&Kind::I64), if i / 100 % 2 == 0 { entropy.word(&Kind::I32) } else { 7 })
        })
        .collect();
    let flags: Vec<u32> = old.iter().map(|_| entropy.next() as u32).collect();
    let (mut scalars, mut moved, mut expected) = (Scalars::default(), 0, old.clone());
    for (i, (origin, offset)) in expected.iter_mut().enumerate() {
        if flags[i] & 1 != 0 && !(-5_000_000..5_000_000).contains(offset) {
            let point = scalars.all("world_recenter", &[*origin, 0, 0, *offset, 0, 0]);
            (*origin, *offset, moved) = (point[0], point[3], moved + 1);
        }
    }
    let (mut origins, mut offsets): (Vec<_>, Vec<_>) =
        old.iter().map(|&(origin, offset)| (origin, Fixed32::from_bits(offset as i32))).unzip();
    assert_eq!(
        counting(|| field::recenter(&mut origins, &mut offsets, Some(Mask::new(&flags, 1)))),
        (Ok(moved), scalars.count)
    );
    assert!(
        origins.into_iter().zip(offsets.iter().map(|offset| offset.to_bits().into())).eq(expected)
    );
}
