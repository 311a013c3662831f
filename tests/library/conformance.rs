//! The committed vectors and digests, which define numerics version 1. The C and C++ tests read the
//! same files.
//!
//! With `TNX_BLESS=1`, which `scripts/generate.py` sets, these tests add lines for new operations.
//! They never change an existing one.

use crate::exports::{EXPORTS, scalar_exports};
use crate::inputs::Entropy;
use crate::on_each_backend;
use std::env::consts::{ARCH, OS};
use std::io::Write;
use tnx_fixed::{Handshake, conformance};

const VECTORS: &str = include_str!("../data/vectors.txt");
const DIGESTS: &str = include_str!("../data/digests.txt");

fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap())
}

/// Fails unless `file` already has rows for `name`; when blessing, appends them instead.
fn require(file: &str, path: &str, name: &str, new_rows: impl FnOnce() -> Vec<String>) {
    if rows(file).all(|(known, _)| known != name) {
        assert!(
            std::env::var_os("TNX_BLESS").is_some(),
            "{path} has no line for {name}: run `python3 scripts/generate.py`"
        );
        let mut file = std::fs::OpenOptions::new().append(true).open(path).unwrap();
        new_rows().iter().for_each(|row| writeln!(file, "{name} {row}").unwrap());
    }
}

#[test]
fn vectors_match_the_library_and_the_model() {
    let words = |text: &str| {
        text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<i64>>()
    };
    for (name, row) in rows(VECTORS) {
        let (inputs, outcome) = row.split_once(" = ").unwrap();
        let (results, count) = outcome.split_once(" ! ").unwrap();
        let expected = (words(results), count.parse().unwrap());
        assert_eq!(
            EXPORTS[&name[4..]].verified(&words(inputs)),
            expected,
            "{name}({inputs}) on {ARCH} {OS}"
        );
    }
}

#[test]
fn every_scalar_export_has_vectors() {
    use crate::exports::Kind::{I32, I64, U32};
    let text = |words: &[i64]| words.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    for export in scalar_exports() {
        require(VECTORS, "tests/data/vectors.txt", &format!("tnx_{}", export.name), || {
            let entropy = &mut Entropy(export.name.bytes().map(u64::from).sum());
            // The lowest value, the largest and zero in every place; then the lowest with -1; then drawn.
            let mut edge = |pick: &dyn Fn(usize, i64) -> i64| -> Vec<i64> {
                let word = |(i, kind): (usize, _)| match kind {
                    &I32 => pick(i, i32::MAX.into()),
                    &I64 => pick(i, i64::MAX),
                    &U32 => (pick(i, i32::MAX.into()) as u32).into(),
                    float => entropy.word(float),
                };
                export.inputs().iter().enumerate().map(word).collect()
            };
            let mut cases = vec![
                edge(&|_, max| !max),
                edge(&|_, max| max),
                edge(&|_, _| 0),
                edge(&|i, max| if i == 0 { !max } else { -1 }),
            ];
            cases.extend((0..6).map(|_| entropy.arguments(export)));
            cases.sort();
            cases.dedup();
            let row = |inputs: &Vec<i64>| {
                let (results, count) = export.verified(inputs);
                format!("{} = {} ! {count}", text(inputs), text(&results))
            };
            cases.iter().map(row).collect()
        });
    }
}

#[test]
fn digests_match_on_every_backend() {
    let pinned = |name: &str, digest: u64, backend| {
        let digest = format!("{digest:016x}");
        require(DIGESTS, "tests/data/digests.txt", name, || vec![digest.clone()]);
        if let Some((_, expected)) = rows(DIGESTS).find(|(known, _)| *known == name) {
            assert_eq!(digest, expected, "{name} on {ARCH} {OS} with {backend:?}");
        }
    };
    on_each_backend(|backend| {
        if std::env::var_os("TNX_BLESS").is_none() || backend == tnx_fixed::Backend::Scalar {
            conformance::operations().for_each(|operation| {
                pinned(operation.name().to_str().unwrap(), operation.digest(), backend)
            });
            pinned("fingerprint", Handshake::new(true).fingerprint, backend);
        }
    });
}
