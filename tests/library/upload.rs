//! The render upload against exact fractions.

use crate::inputs::Entropy;
use crate::model::{big, nearest_float};
use crate::on_each_backend;
use std::array::from_fn;
use tnx_fixed::field::Mask;
use tnx_fixed::upload::{self, Frame, Positions};
use tnx_fixed::{Error, Fixed32, FixedUnit, Vec3, WorldPos};

const UNTOUCHED: f32 = -7.5;

fn positions(origin: [i64; 3], offsets: &[Vec<Fixed32>; 3]) -> Positions<'_> {
    Positions { origin: Vec3::from_array(origin), offsets: offsets.each_ref().map(Into::into) }
}

#[test]
fn both_layouts_round_the_exact_difference_once() {
    let entropy = &mut Entropy(10);
    for round in 0..420 {
        let (n, stride, interpolated) = (round % 71, 3 + round % 4, round % 3 == 0);
        let mut draw = |bits| from_fn::<_, 3, _>(|_| entropy.signed(bits));
        let (camera, camera_offset) =
            (draw(62), draw(24).map(|raw| Fixed32::from_bits(raw as i32)));
        let reach = if interpolated { 30 } else { [24, 33, 36, 51][round / 3 % 4] };
        let origins = [draw(reach), draw(reach)].map(|apart| from_fn(|i| camera[i] + apart[i]));
        let mut axis = |_| {
            (0..n)
                .map(|_| Fixed32::from_bits(entropy.signed(32 - round as u32 % 9) as i32))
                .collect()
        };
        let offsets: [[Vec<Fixed32>; 3]; 2] = from_fn(|_| from_fn(&mut axis));
        let alpha = if interpolated {
            [0, 1 << 20, entropy.signed(21).abs()][round / 3 % 3]
        } else {
            1 << 20
        };
        let frame = Frame {
            current: positions(origins[1], &offsets[1]),
            previous: interpolated
                .then(|| (positions(origins[0], &offsets[0]), FixedUnit::from_bits(alpha as i32))),
            camera: WorldPos {
                origin: Vec3::from_array(camera),
                offset: Vec3::from_array(camera_offset),
            },
        };
        let flags: Vec<u32> = (0..n).map(|_| entropy.next() as u32).collect();
        let mask = (round % 2 == 0).then(|| Mask::new(&flags, 1));
        let exact = |axis: usize, i: usize| {
            let from_camera = |tick: usize| {
                big(origins[tick][axis]) + offsets[tick][axis][i].to_bits()
                    - camera[axis]
                    - camera_offset[axis].to_bits()
            };
            nearest_float::<f32>(
                from_camera(0) * ((1 << 20) - alpha) + from_camera(1) * alpha,
                10_000 << 20,
            )
        };
        let expected = |axis, i: usize| {
            if axis < 3 && i < n && (mask.is_none() || flags[i] & 1 != 0) {
                exact(axis, i)
            } else {
                UNTOUCHED
            }
        };
        let planar: [Vec<f32>; 3] = from_fn(|axis| (0..n).map(|i| expected(axis, i)).collect());
        let strided: Vec<f32> =
            (0..(n + 1) * stride).map(|at| expected(at % stride, at / stride)).collect();
        on_each_backend(|backend| {
            let mut out = (from_fn(|_| vec![UNTOUCHED; n]), vec![UNTOUCHED; strided.len()]);
            upload::planar(out.0.each_mut(), &frame, mask).unwrap();
            upload::strided(&mut out.1, stride, &frame, mask).unwrap();
            assert_eq!((&out.0, &out.1), (&planar, &strided), "round {round} on {backend:?}");
        });
    }
}

#[test]
fn the_error_within_1_km_is_at_most_31_micrometres() {
    let origin = [i64::MAX - 20_000_000; 3];
    let offsets = from_fn(|axis| {
        (9_900_000..10_000_000).map(|raw| Fixed32::from_bits(raw >> axis)).collect()
    });
    let frame = Frame {
        current: positions(origin, &offsets),
        previous: None,
        camera: WorldPos::from_units(origin),
    };
    let mut out = from_fn(|_| vec![0.0; 100_000]);
    upload::planar(out.each_mut(), &frame, None).unwrap();
    let errors = out
        .iter()
        .flatten()
        .zip(offsets.iter().flatten())
        .map(|(float, fixed)| (f64::from(*float) - fixed.to_f64()).abs());
    assert!(errors.fold(0.0, f64::max) <= 0.000_031);
}

#[test]
fn bad_layouts_and_weights_are_refused() {
    let offsets = from_fn(|_| vec![Fixed32::ONE; 4]);
    let current = positions([0; 3], &offsets);
    let frame = |previous| Frame { current, previous, camera: WorldPos::default() };
    let mut out = [UNTOUCHED; 15];
    assert_eq!(upload::strided(&mut out, 2, &frame(None), None), Err(Error::InvalidArgument));
    assert_eq!(upload::strided(&mut out[..14], 4, &frame(None), None), Err(Error::BufferTooSmall));
    assert_eq!(upload::strided(&mut out, usize::MAX, &frame(None), None), Err(Error::TooLong));
    for alpha in [-FixedUnit::EPSILON, FixedUnit::ONE + FixedUnit::EPSILON] {
        assert_eq!(
            upload::strided(&mut out, 4, &frame(Some((current, alpha))), None),
            Err(Error::InvalidArgument)
        );
    }
    assert_eq!(out, [UNTOUCHED; 15]);
    assert_eq!(upload::strided(&mut out, 4, &frame(None), None), Ok(()));
}
