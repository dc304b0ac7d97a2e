use aula_core::baseconv::{BaseError, Format, Note, Reader, Refusal, Row};
use aula_core::marks::Mark;
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::baseconv_examples::{base, convert};
use crate::{pick, random_digits};

/// A `from` of 0 leaves the base to the number.
fn reader(from: u32) -> Reader {
    let mut reader = Reader::default();
    reader.from = (from != 0).then(|| base(from));
    reader
}

fn in_decimal(reader: Reader, text: &str) -> Result<(String, Option<Note>), Refusal> {
    let (numeral, mut digits) = (reader.read(text)?, String::new());
    numeral.convert(base(10), Format::Places(64), &mut digits, &mut Steps::new(false))?;
    Ok((digits, numeral.note()))
}

#[test]
fn a_base_may_be_written_after_the_value() {
    for (text, from, expected) in [
        ("-110₂", 0, "-6"),
        ("(-110)₂", 0, "-6"),
        ("(ff)16", 0, "255"),
        ("(12)_3", 0, "5"),
        ("Z₃₆", 0, "35"),
        ("17_8", 0, "15"),
        ("10.1B", 0, "2.5"),
        ("1B H", 0, "27"),
        ("21(5)", 0, "11"),
        ("110_2", 2, "6"),
        ("0xFFh", 0, "255"),
        ("FF(16)", 16, "255"),
        ("1_000", 0, "1000"),
        ("1.1(2)", 0, "1.1(2)"),
        ("0b", 16, "11"),
        ("1h", 20, "37"),
    ] {
        assert_eq!(in_decimal(reader(from), text), Ok((expected.into(), None)), "{text}");
    }
    let note = Some(Note::EndingIsNoBase(base(16)));
    assert_eq!(in_decimal(reader(16), "1_16"), Ok(("278".into(), note)));
    assert_eq!(in_decimal(reader(0), "0x0.(16)").unwrap().1, note);
    let clash = Refusal::TwoBases { told: base(8), written: base(2) };
    assert_eq!(in_decimal(reader(8), "11₂"), Err(clash));
    for text in ["0b", "0x", "()2"] {
        assert_eq!(in_decimal(reader(0), text), Err(BaseError::NoDigits.into()), "{text}");
    }
    let bad_digit = BaseError::BadDigit { digit: '2', position: 4, base: base(2) };
    assert_eq!(in_decimal(reader(0), "(-12)2"), Err(bad_digit.into()));
}

#[test]
fn in_base_ten_spaces_only_separate_groups_of_three() {
    assert_eq!(in_decimal(reader(0), "640 480"), Ok(("640480".into(), Some(Note::SpacesJoined))));
    assert_eq!(in_decimal(reader(0), "1 000,5"), Ok(("1000,5".into(), None)));
    assert_eq!(in_decimal(reader(0), "0.141 592 6").unwrap().0, "0.1415926");
    for text in ["10 20", "1024 768", "1 2345", "1,5 200", "1.125 2.5"] {
        assert_eq!(in_decimal(reader(0), text), Err(Refusal::SeveralValues), "{text}");
    }
}

#[test]
fn a_doubtful_mark_follows_what_is_known() {
    let with = |mark, expects_whole| {
        let mut reader = reader(0);
        (reader.mark, reader.expects_whole) = (mark, expects_whole);
        reader
    };
    assert_eq!(in_decimal(with(None, true), "16,384").unwrap().0, "16384");
    assert_eq!(in_decimal(with(Some(Mark::Comma), false), "16.384").unwrap().0, "16384");
    assert_eq!(in_decimal(with(Some(Mark::Comma), false), "16,384").unwrap().0, "16,384");
    for text in ["2.5", "0b1.1"] {
        assert_eq!(
            in_decimal(with(Some(Mark::Comma), false), text),
            Err(Refusal::WrongMark(Mark::Comma))
        );
    }
}

#[test]
fn a_bad_digit_comes_with_the_likely_intent() {
    assert!(matches!(reader(0).read("1E5"), Err(Refusal::LooksHexadecimal(_))));
    assert!(matches!(reader(0).read("1.5e9"), Err(Refusal::Scientific(_))));
    assert!(matches!(reader(8).read("FF"), Err(Refusal::Basic(_))));
}

#[test]
fn every_classroom_method_agrees_with_the_general_one() {
    let mut rng = Rng::new(1);
    let (mut grouped, mut complemented) = (0, 0);
    for _ in 0..6000 {
        let [from, to] = [(); 2].map(|()| pick(&mut rng, &[2, 8, 10, 16, 7]));
        let [whole, places] = [rng.between(1, 6), rng.between(-3, 4)];
        let mut text =
            pick(&mut rng, &["", "", "-"]).to_string() + &random_digits(&mut rng, whole, from);
        if places > 0 {
            text = format!("{text}.{}", random_digits(&mut rng, places, from));
        }
        let size = rng.between(0, 20) as usize;
        let format = pick(&mut rng, &[Format::Places(size), Format::Bits(size + 1)]);

        let (mut digits, mut rows) = (String::new(), Steps::new(true));
        let converted =
            reader(from).read(&text).unwrap().convert(base(to), format, &mut digits, &mut rows);
        assert_eq!(
            converted.map(|()| digits),
            convert(&text, from, to, format),
            "{text} {from} {to} {format:?}"
        );
        grouped += u32::from(matches!(rows.kept(), [Row::Group { .. }, ..]));
        complemented +=
            u32::from(rows.kept().iter().any(|row| matches!(row, Row::Complement { .. })));
    }
    assert!(grouped > 500 && complemented > 30, "{grouped}, {complemented}");
}
