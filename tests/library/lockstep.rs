//! Checksums, desync reports, random numbers and the handshake.

use crate::inputs::Entropy;
use crate::{counting, on_each_backend};
use tnx_fixed::field::Mask;
use tnx_fixed::*;
use xxhash_rust::xxh3::xxh3_64;

#[test]
fn a_checksum_is_xxh3_of_little_endian_bytes_however_it_is_split() {
    let entropy = &mut Entropy(11);
    for n in (0..70).chain([511, 512, 513, 3000]) {
        let wide: Vec<i64> = (0..n).map(|_| entropy.signed(64)).collect();
        let narrow: Vec<u32> = (0..n).map(|_| entropy.next() as u32).collect();
        for active in [None, Some(1), Some(!0), Some(0)] {
            let mask = |range: std::ops::Range<usize>| {
                active.map(|active| Mask::new(&narrow[range], active))
            };
            let chosen = || (0..n).filter(|&i| active.is_none_or(|active| narrow[i] & active != 0));
            let bytes: Vec<u8> = chosen()
                .flat_map(|i| narrow[i].to_le_bytes())
                .chain(chosen().flat_map(|i| wide[i].to_le_bytes()))
                .collect();
            let (cut, mut sum) = (entropy.next() as usize % (n + 1), Checksum::default());
            sum.add(&narrow[..cut], mask(0..cut)).unwrap();
            sum.add(&narrow[cut..], mask(cut..n)).unwrap();
            sum.add(&wide, mask(0..n)).unwrap();
            assert_eq!(sum.value(), xxh3_64(&bytes), "{n} elements");

            let mut blocks = vec![0; n.div_ceil(16)];
            block_checksums(&mut blocks, &wide, 16, mask(0..n)).unwrap();
            for (block, sum) in blocks.into_iter().enumerate() {
                let bytes: Vec<u8> = chosen()
                    .filter(|i| i / 16 == block)
                    .flat_map(|i| wide[i].to_le_bytes())
                    .collect();
                assert_eq!(sum, xxh3_64(&bytes));
            }
        }
    }
    assert_eq!(block_checksums(&mut [0; 1], &[0; 17], 16, None), Err(Error::BufferTooSmall));
    assert_eq!(block_checksums(&mut [0; 1], &[0; 17], 0, None), Err(Error::InvalidArgument));
}

#[test]
fn a_desync_names_the_first_difference_and_counts_all() {
    let (same, ours, flags) = ([Angle::ZERO; 3], [fixed32!(1.5); 4], [0, 1, 1, 1]);
    let theirs = [fixed32!(9), fixed32!(1.5), fixed32!(1.5001), fixed32!(2)];
    let fields = [
        FieldPair::new("heading", &same, &same, None),
        FieldPair::new("100% {speed}", &ours, &theirs, Some(Mask::new(&flags, 1))),
        FieldPair::new("cell", &[i64::MIN], &[0i64], None),
    ];
    let found = find_desync(fields).unwrap().unwrap();
    assert_eq!(
        (found.field, found.entity, found.ours, found.theirs, found.differing),
        (1, 2, 15_000, 15_001, 3)
    );
    assert_eq!(found.to_string(), "100% {speed}[2]: ours 1.5, theirs 1.5001; 3 differ in all");
    assert_eq!(
        find_desync([fields[2]]).unwrap().unwrap().to_string(),
        "cell[0]: ours -9223372036854775808, theirs 0; 1 differs in all"
    );
    assert_eq!(find_desync([fields[0]]), Ok(None));
    assert_eq!(
        find_desync([FieldPair::new("x", &ours, &theirs[1..], None)]),
        Err(Error::LengthMismatch)
    );
}

/// xoshiro256++ from its definition.
fn next(s: &mut [u64; 4]) -> u64 {
    let result = s[0].wrapping_add(s[3]).rotate_left(23).wrapping_add(s[0]);
    *s = [
        s[0] ^ s[3] ^ s[1],
        s[1] ^ s[2] ^ s[0],
        s[2] ^ s[0] ^ (s[1] << 17),
        (s[3] ^ s[1]).rotate_left(45),
    ];
    result
}

#[test]
fn the_generator_is_xoshiro_seeded_by_splitmix() {
    for (seed, stream) in [(0, 0), (1, 0), (0, 1), (u64::MAX, u64::MAX)] {
        let mut seeding = Entropy(Entropy(Entropy(seed).next().wrapping_add(stream)).next());
        let (mut random, mut state) =
            (Random::new(seed, stream), std::array::from_fn(|_| seeding.next()));
        for _ in 0..100 {
            assert_eq!(random.next_u64(), next(&mut state));
            assert_eq!(random.angle().to_bits(), (next(&mut state) >> 32) as u32);
            assert_eq!(random.int(i64::MAX, i64::MIN), next(&mut state) as i64);
            assert_eq!(random.int(2, -3), -3 + ((u128::from(next(&mut state)) * 6) >> 64) as i64);
        }
        assert_eq!(random.state, state);
    }
    assert_ne!(Random { state: [0; 4] }.next_u64(), 0, "all zeros must not get stuck");
}

/// Asserts that 30,000 draws fall evenly into three bins, within five standard deviations.
fn assert_even(mut bin: impl FnMut(&mut Random) -> usize) {
    let (mut random, mut counts) = (Random::new(5, 0), [0; 3]);
    (0..30_000).for_each(|_| counts[bin(&mut random)] += 1);
    assert!(counts.iter().all(|count| (9590..10_410).contains(count)), "{counts:?}");
}

#[test]
fn draws_are_unbiased() {
    // Without rejection, a range of 3·2^62 gives one residue twice as often as the others.
    assert_even(|random| random.int(i64::MIN, (1 << 62) - 1).rem_euclid(3) as usize);
    assert_even(|random| {
        (random.range(-Fixed32::EPSILON, Fixed32::EPSILON).to_bits() + 1) as usize
    });
    assert_even(|random| {
        let v = random.unit_vec2();
        (Angle::atan2(v.y, v.x).to_degrees_f64() / 120.0) as usize
    });
    for axis in 0..3 {
        assert_even(|random| {
            let v = random.unit_vec3();
            assert!((v.length() - FixedUnit::ONE).abs().to_bits() <= 2);
            ((v.to_array()[axis].to_f64() + 1.0) * 1.499_99) as usize
        });
    }
    let mut other = Random::new(5, 1);
    assert_even(|random| (random.int(0, 2) - other.int(0, 2)).rem_euclid(3) as usize);
}

#[test]
fn filling_a_field_equals_the_loop() {
    let (flags, low, high) = ([1, 0, 1, 1, 0], fixed32!(-3), fixed32!(8));
    let (mut bulk, mut single, mut out) = (Random::new(1, 2), Random::new(1, 2), [Fixed32::MAX; 5]);
    bulk.fill(&mut out, low, high, Some(Mask::new(&flags, 1))).unwrap();
    assert_eq!(
        out,
        flags.map(|flag| if flag == 1 { single.range(low, high) } else { Fixed32::MAX })
    );
    assert_eq!(bulk, single);
}

#[test]
fn the_handshake_refuses_peers_that_would_disagree() {
    let (ours, count) = counting(|| Handshake::new(true));
    assert_eq!(count, 0);
    on_each_backend(|_| assert_eq!(ours.check(Handshake::new(true)), Ok(())));
    assert_eq!(ours.check(Handshake { version: ours.version + 1, ..ours }), Ok(()));
    assert_eq!(ours.check(Handshake::new(false)), Err(Error::NotDeterministic));
    assert_eq!(Handshake::new(false).check(ours), Err(Error::NotDeterministic));
    // What release 0.1 sends. Its C++ expressions round per-tick values differently.
    let released = Handshake { fingerprint: 0x07c1_dede_7735_5c02, version: 0x100, ..ours };
    assert_eq!(
        ours.check(Handshake { numerics_version: 1, ..released }),
        Err(Error::NumericsMismatch)
    );
    assert_eq!(
        ours.check(Handshake { fingerprint: !ours.fingerprint, ..ours }),
        Err(Error::FingerprintMismatch)
    );
}
