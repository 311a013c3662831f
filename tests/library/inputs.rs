//! Test inputs that favour what breaks fixed-point code: range ends, ties and powers of two.

use crate::exports::{Export, Kind};

/// A seeded stream of entropy: SplitMix64.
pub struct Entropy(pub u64);

impl Entropy {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// A signed value of at most this many bits.
    pub fn signed(&mut self, bits: u32) -> i64 {
        self.next() as i64 >> (64 - bits)
    }

    pub fn word(&mut self, kind: &Kind) -> i64 {
        word(kind, self.next(), self.next())
    }

    pub fn arguments(&mut self, export: &Export) -> Vec<i64> {
        let words = export.inputs().iter().map(|kind| self.word(kind)).collect();
        suit(export, words)
    }
}

fn integer(width: u32, choice: u64, bits: u64) -> i64 {
    let (max, nudge) = (i64::MAX >> (64 - width), (bits % 3) as i64 - 1);
    let (shift, sign) =
        ((choice / 8 % u64::from(width)) as u32, if bits >> 63 == 0 { 1 } else { -1 });
    let any = bits as i64 >> (64 - width);
    match choice % 8 {
        0 => [0, 1, -1, max, !max, -max, max - 1, 2][(bits % 8) as usize],
        1 => sign * ((max >> shift) + nudge.min(0)) + nudge.max(0) * i64::from(shift > 0),
        2 => {
            [5000, 1 << 15, 1 << 19, 5_000_000][shift as usize % 4] * (bits as i64 >> 59)
                + nudge * (choice >> 63) as i64
        }
        3 => any,
        4 => bits as i64 >> (64 - 21),
        _ => any >> shift,
    }
}

fn float(choice: u64, bits: u64) -> f64 {
    const EDGES: [f64; 12] = [
        0.0,
        0.5,
        180.0,
        0.39,
        214_748.364_75,
        214_748.37,
        2048.0,
        1e30,
        1e300,
        1e-320,
        f64::INFINITY,
        f64::NAN,
    ];
    let sign = if choice >> 63 == 0 { 1.0 } else { -1.0 };
    sign * match choice % 4 {
        0 => EDGES[(bits % 12) as usize],
        1 => (bits >> 44) as f64 / (1u64 << (choice / 4 % 24)) as f64,
        _ => f64::from_bits((1023 - 25 + choice / 4 % 85) << 52 | bits >> 12),
    }
}

pub fn word(kind: &Kind, choice: u64, bits: u64) -> i64 {
    match kind {
        Kind::I32 => integer(32, choice, bits),
        Kind::I64 => integer(64, choice, bits),
        Kind::U32 if choice >> 62 == 0 => [512, 60, 64, 1, 3, 1000][(bits % 6) as usize],
        Kind::U32 => (integer(32, choice, bits) as u32).into(),
        Kind::F32 => (float(choice, bits) as f32).to_bits().into(),
        Kind::F64 => float(choice, bits).to_bits() as i64,
        _ => panic!("{kind:?} is not a value"),
    }
}

/// Makes quaternions unit length, as their functions expect, except for some that stay wild.
pub fn suit(export: &Export, mut words: Vec<i64>) -> Vec<i64> {
    let quaternions = match export.name {
        "quat_mul" | "quat_nlerp" | "quat_slerp" => 2,
        "quat_nlerp_step" | "quat_slerp_step" => 2,
        "quat_angle_between" | "quat_turn_toward" | "quat_turn_toward_step" => 2,
        "quat_turn_step" | "quat_to_euler" | "quat_to_axis_angle" | "quat_to_matrix" => 1,
        name if name.starts_with("quat_rotate") || name == "quat_integrate" => 1,
        _ => 0,
    };
    // The ties and the everyday values above are for 16 fraction bits.
    if export.name.contains("fixed_fine") && words[0] % 3 == 0 {
        let wide = words.iter_mut().zip(export.inputs()).filter(|(_, kind)| **kind == Kind::I64);
        wide.for_each(|(word, _)| *word = word.checked_mul(1 << 16).unwrap_or(*word));
    }
    if words[0] % 8 != 7 {
        words[..4 * quaternions].chunks_mut(4).for_each(make_unit);
        if export.name.ends_with("lerp") && quaternions > 0 {
            words[8] %= 1 << 20;
        }
        suit_geometry(export.name, &mut words);
        suit_motion(export.name, &mut words);
    }
    words
}

/// Gives transforms and matrices true rotations, and aims rays at shapes that are not empty.
fn suit_geometry(name: &str, words: &mut [i64]) {
    if name == "quat_from_matrix" {
        words.copy_from_slice(&crate::truth::rotations::from_matrix_of(words).0);
    } else if name.starts_with("transform_") {
        make_unit(&mut words[3..7]);
        if name == "transform_mul" {
            make_unit(&mut words[10..]);
        }
    } else if let Some(shape) = name.strip_suffix("_raycast") {
        let [.., radius, max_distance] = words else { unreachable!() };
        *max_distance = if *max_distance < 0 { i32::MAX.into() } else { *max_distance };
        *radius ^= if matches!(shape, "sphere" | "capsule") { *radius >> 63 } else { 0 };
        let corners = match shape {
            "triangle" => 3,
            "box" | "capsule" => 2,
            _ => 1,
        };
        for i in 0..3 {
            if shape == "box" && words[6 + i] > words[9 + i] {
                words.swap(6 + i, 9 + i);
            }
            words[3 + i] = (0..corners).map(|n| words[6 + 3 * n + i] - words[i]).sum();
        }
        make_unit(&mut words[3..6]);
    }
}

pub fn make_unit(q: &mut [i64]) {
    let length = q.iter().map(|&c| c as f64 * c as f64).sum::<f64>().sqrt().max(1.0);
    q.iter_mut().for_each(|c| *c = (*c as f64 / length * 1_048_576.0).round() as i64);
}

/// Gives springs everyday numbers, and curves a time between their keys.
fn suit_motion(name: &str, words: &mut [i64]) {
    if name.ends_with("smooth_damp") {
        let [values @ .., time, hz, _] = words else { unreachable!() };
        values.iter_mut().for_each(|value| *value %= 3_000_001);
        (*time, *hz) = (time.abs() % 30_011, [30, 60, 512, 4][*hz as usize % 4]);
    } else if name.ends_with("between_keys") || name.ends_with("smooth_step") {
        let places = if words.len() == 5 { [0, 4, 2] } else { [0, 2, 1] };
        let mut times = places.map(|place| words[place]);
        times.sort();
        (0..3).for_each(|i| words[places[i]] = times[i]);
    }
}
