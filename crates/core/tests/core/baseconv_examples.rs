use aula_core::baseconv::BaseError::{self, *};
use aula_core::baseconv::{self, Base, Format};
use aula_core::steps::Steps;

pub(crate) fn base(radix: u32) -> Base {
    Base::named(&radix.to_string()).unwrap()
}

/// A `from` of 0 leaves the base to the prefix.
pub(crate) fn convert(text: &str, from: u32, to: u32, format: Format) -> Result<String, BaseError> {
    let (mut digits, mut steps) = (String::new(), Steps::new(false));
    let number = baseconv::read(text, (from != 0).then(|| base(from)), &mut steps)?;
    number.write(base(to), format, &mut digits, &mut steps).map(|()| digits)
}

#[test]
fn numbers_as_people_type_them() {
    for (text, from, to, expected) in [
        ("-0XfF", 0, 10, "-255"),
        ("+0o17", 8, 10, "15"),
        ("0b11", 16, 10, "2833"),
        ("0x1", 36, 10, "1189"),
        ("0001_0000  0000", 2, 16, "100"),
        ("-0.0", 10, 2, "0"),
        ("1.234.567", 10, 10, "1234567"),
        ("1.024,5", 10, 16, "400,8"),
        ("1 024.500", 10, 16, "400.8"),
        ("1,250", 10, 2, "1,01"),
        (".8", 16, 10, "0.5"),
        ("0.1", 3, 10, "0.(3)"),
        ("0,1(6)", 10, 6, "0,1"),
        ("1.999(9)", 10, 2, "10"),
        ("-0.(1)", 2, 10, "-1"),
    ] {
        let result = convert(text, from, to, Format::Places(64));
        assert_eq!(result.as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_fraction_is_cut_only_if_it_does_not_close_in_time() {
    let binary = |text, places| convert(text, 10, 2, Format::Places(places)).unwrap();
    assert_eq!([binary("0.1", 5), binary("0.1", 4)], ["0.0(0011)", "0.0001…"]);
    assert_eq!([binary("0.125", 3), binary("0.125", 2)], ["0.001", "0.00…"]);
    assert_eq!([binary("2.5", 0), binary("2", 0)], ["10…", "10"]);
}

#[test]
fn refusals_name_their_cause() {
    let bad = |digit, position, radix| BadDigit { digit, position, base: base(radix) };
    for (text, from, cause) in [
        ("", 2, NoDigits),
        ("-0x", 0, NoDigits),
        ("−0b1021", 0, bad('2', 6, 2)),
        ("0x10", 10, bad('x', 2, 10)),
        ("10 a", 10, bad('a', 4, 10)),
        ("--1", 10, bad('-', 2, 10)),
        ("_1", 10, bad('_', 1, 10)),
        ("1_", 10, bad('_', 2, 10)),
        ("1\t2", 10, bad('\t', 2, 10)),
        ("0.01…", 2, bad('…', 5, 2)),
    ] {
        assert_eq!(convert(text, from, 2, Format::Places(64)), Err(cause), "{text}");
    }
    for text in [".", "1.", "1.1.1", "1,1.1", "1(1)", "0.()", "0.(1", "0.(1)1", "0.((1))", "(1)"] {
        for from in [2, 10] {
            assert_eq!(convert(text, from, 2, Format::Places(64)), Err(Malformed), "{text}");
        }
    }
}

#[test]
fn bit_patterns() {
    for (text, from, to, bits, expected) in [
        ("-128", 10, 2, 8, Ok("10000000")),
        ("255", 10, 10, 8, Ok("-1")),
        ("5,0", 10, 16, 12, Ok("005")),
        ("-1", 10, 8, 8, Ok("377")),
        ("0", 10, 3, 4, Ok("000")),
        ("101", 2, 10, 8, Ok("5")),
        ("1", 2, 10, 1, Ok("-1")),
        ("-129", 10, 2, 8, Err(Overflow(8))),
        ("100", 16, 2, 8, Err(Overflow(8))),
        ("2.5", 10, 2, 8, Err(FractionInBits)),
        ("-1", 2, 10, 8, Err(SignedPattern)),
    ] {
        let result = convert(text, from, to, Format::Bits(bits));
        assert_eq!(result, expected.map(String::from), "{text}");
    }
}

#[test]
fn each_limit_admits_its_last_value_and_refuses_the_next() {
    let hex = |text: String| convert(&text, 2, 16, Format::Places(2500));
    assert_eq!(hex("1".repeat(4_000_000)), Ok("F".repeat(1_000_000)));
    assert_eq!(hex("1".repeat(4_000_001)), Err(WholeTooLong));
    assert_eq!(hex(format!("0.{}", "1".repeat(10_000))), Ok(format!("0.{}", "F".repeat(2500))));
    assert_eq!(hex(format!("0.{}(1)", "1".repeat(10_000))), Err(FractionTooLong));
}
