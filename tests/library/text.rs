//! Printing and parsing against the big-integer model.

use crate::counting;
use crate::exports::Kind;
use crate::inputs::Entropy;
use crate::model::{BigInt, text as model};
use tnx_fixed::*;

macro_rules! against_the_model {
    ($($test:ident: $type:ty, $kind:ident, $steps:expr, $span:expr;)*) => {$(
        #[test]
        fn $test() {
            let entropy = &mut Entropy(9);
            for _ in 0..4000 {
                let raw = entropy.word(&Kind::$kind);
                let value = <$type>::from_bits(raw as _);
                assert_eq!(value.to_string(), model::shortest(raw, $steps, $span));
                assert_eq!(value.to_string().parse(), Ok(value));
                let decimals = entropy.next() as usize % 33;
                assert_eq!(format!("{value:.decimals$}"), model::print(raw, $steps, $span, decimals));

                // The exact tie above the value, then just beyond it, then cut short or moved.
                let tie = model::print((raw / 2) | 1, 2 * $steps, $span, 34);
                let cut = &tie[..1 + entropy.next() as usize % tie.len()];
                for text in [&tie, &format!("{tie}0001"), cut, &format!("{cut}e{}", entropy.signed(6))] {
                    let expected = model::parse(text, $steps, $span).and_then(|raw| match $span {
                        360 => u32::try_from(raw & BigInt::from(u32::MAX)).ok().map(|raw| raw as _),
                        _ => raw.try_into().ok(),
                    });
                    assert_eq!(counting(|| text.parse::<$type>().ok()), (expected.map(<$type>::from_bits), 0), "{text}");
                }
            }
        }
    )*};
}

against_the_model! {
    fixed32_matches_the_model: Fixed32, I32, 10_000, 1;
    fixed_unit_matches_the_model: FixedUnit, I32, 1 << 20, 1;
    fixed64_matches_the_model: Fixed64, I64, 1 << 16, 1;
    fixed_fine_matches_the_model: FixedFine, I64, 1 << 32, 1;
    angle_matches_the_model: Angle, U32, 1 << 32, 360;
}

#[test]
fn numbers_read_as_people_type_them() {
    for (text, raw) in [
        (".5", 5000),
        ("3.", 30_000),
        ("+1.5", 15_000),
        (" \t-1.5\r\n", -15_000),
        ("\u{FEFF}\u{2212}1.5\u{A0}", -15_000),
        ("15E-1", 15_000),
        ("0.00015e+4", 15_000),
        ("000000000000000000000000001", 10_000),
        ("-0", 0),
        ("0e999999999", 0),
        ("1e-999999999999999999999999", 0),
        ("-214748.3648", i32::MIN),
        ("214748.36474999999999999999", i32::MAX),
    ] {
        assert_eq!(text.parse(), Ok(Fixed32::from_bits(raw)), "{text:?}");
    }
    assert_eq!("-90 °".parse(), Ok(Angle::from_degrees(270)));
}

#[test]
fn errors_name_their_cause() {
    for (error, texts) in [
        (Error::TextComma, &["1,500", "1,5", ",5", "1.500,25", "1, 2"][..]),
        (
            Error::TextGrouping,
            &["1 500", "1_500", "1'500", "1\u{2019}500", "1\u{202F}500", "1.500.000"],
        ),
        (Error::TextNotFinite, &["nan", "NaN", "-inf", "Infinity"]),
        (Error::TextNoDigits, &["", " ", ".", "-", "--1", "e5", "$5", "(5)"]),
        (Error::TextExponent, &["1e", "1e+", "1ex"]),
        (Error::TextTrailing, &["1.5f", "5 m", "0x10", "5%", "1/2", "1\0", "90°", "1e2.5"]),
        (
            Error::OutOfRange,
            &["214748.36475", "-214748.36485", "1e999999999", "1e99999999999999999999999"],
        ),
    ] {
        texts.iter().for_each(|text| assert_eq!(text.parse::<Fixed32>(), Err(error), "{text:?}"));
    }
    assert_eq!("1e18".parse::<Angle>(), Err(Error::OutOfRange));
    assert!(Error::TextComma.to_string().contains("comma"));
}

#[test]
fn megabytes_of_digits_parse_exactly() {
    let zeros = "0".repeat(2_000_000);
    assert_eq!(format!("0.{zeros}15e2000001").parse(), Ok(fixed32!(1.5)));
    assert_eq!(format!("15{zeros}e-2000001").parse(), Ok(fixed32!(1.5)));
    assert_eq!(format!("0.00004{}", zeros.replace('0', "9")).parse(), Ok(Fixed32::ZERO));
}

#[test]
fn display_follows_format_options() {
    assert_eq!(Fixed32::MIN.to_string(), "-214748.3648");
    let g = fixed32!(9.81);
    assert_eq!(format!("{g:>6}|{g:+}|{:07.1}|{g:<5}|{g:?}", -g), "  9.81|+9.81|-0009.8|9.81 |9.81");
}

#[cfg(all(feature = "serde", not(target_family = "wasm")))]
#[test]
fn serde_stores_raw_values() {
    let state = (
        Vec2::new(fixed32!(9.81), Fixed32::MIN),
        Fixed64::MAX,
        Angle::HALF_TURN,
        Random { state: [1, 2, 3, 4] },
    );
    let json =
        r#"[{"x":98100,"y":-2147483648},9223372036854775807,2147483648,{"state":[1,2,3,4]}]"#;
    assert_eq!(serde_json::to_string(&state).unwrap(), json);
    assert_eq!(state, serde_json::from_str(json).unwrap());
}

#[cfg(feature = "bytemuck")]
#[test]
fn bytemuck_casts_to_raw_values() {
    assert_eq!(
        bytemuck::cast::<_, [i32; 2]>(Vec2::new(fixed32!(1), fixed32!(-2))),
        [10_000, -20_000]
    );
    assert_eq!(bytemuck::cast::<_, Quat>([0, 0, 0, 1 << 20]), Quat::IDENTITY);
}

#[test]
fn vectors_read_back_as_they_print() {
    let v = Vec3::new(FixedFine::MIN, FixedFine::EPSILON, fixed_fine!(2.5));
    assert_eq!(v.to_string(), "(-2147483648, 0.0000000002, 2.5)");
    assert_eq!(v.to_string().parse(), Ok(v));
    assert_eq!(format!("{:.1}", Vec2::new(fixed32!(1), fixed32!(-0.25))), "(1.0, -0.3)");
    assert_eq!("1 2 3".parse::<Vec2<Fixed32>>(), Err(Error::TextTooManyComponents));
}
