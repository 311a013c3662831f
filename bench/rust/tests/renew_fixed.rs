//! Fixed64 gives the same bits as renew-fixed, another Q47.16, wherever the result is in range.

use renew_fixed::Fixed;
use tnx_fixed::{Fixed64, Random};

#[test]
fn in_range_results_are_identical() {
    let (mut random, mut compared) = (Random::new(1, 0), 0);
    for _ in 0..1_000_000 {
        let [a, b] = [(); 2].map(|()| random.next_u64() as i64 >> random.int(0, 63));
        let (ours, theirs) = ([a, b].map(Fixed64::from_bits), [a, b].map(Fixed::from_bits));
        let root = (a >= 0).then(|| ours[0].sqrt());
        for (name, ours, theirs) in [
            ("add", ours[0].checked_add(ours[1]), theirs[0].checked_add(theirs[1])),
            ("sub", ours[0].checked_sub(ours[1]), theirs[0].checked_sub(theirs[1])),
            ("mul", ours[0].checked_mul(ours[1]), theirs[0].checked_mul(theirs[1])),
            ("div", ours[0].checked_div(ours[1]), theirs[0].checked_div(theirs[1])),
            ("sqrt", root, theirs[0].checked_sqrt()),
        ] {
            assert_eq!(
                ours.map(Fixed64::to_bits),
                theirs.map(Fixed::to_bits),
                "{name} of {a} and {b}"
            );
            compared += u32::from(ours.is_some());
        }
    }
    assert!(compared > 3_000_000);
}
