//! No text makes a parser panic, and whatever one accepts is sound.

use aula_core::baseconv::Format;
use aula_core::calc::{self, Answer, Calculator, Dialogue, Order};
use aula_core::nextdate::{self, Date};
use aula_core::number;
use aula_core::random::Rng;
use aula_core::roman::{self, Value};
use aula_core::steps::Steps;

use crate::baseconv_examples::convert;
use crate::pick;

/// Texts made of the pieces that the parsers care about, and of arbitrary characters.
fn noise(seed: u64) -> impl Iterator<Item = String> {
    let pieces: Vec<&str> = "0|1|2|12|000|2024|.|,|/|/|-|−|+|*|^|%|(|)|=|:| |\u{a0}|_|e|x|0x|$|L|\
        I|X|Ⅻ|feb|de|t|é|\u{301}|\0"
        .split('|')
        .collect();
    let mut rng = Rng::new(seed);
    (0..30_000).map(move |_| {
        let mut text = String::new();
        for _ in 0..rng.between(0, 7) {
            match rng.between(0, 30) {
                0 => text.extend(char::from_u32(rng.between(0, 0x1_ffff) as u32)),
                _ => text.push_str(pick(&mut rng, &pieces)),
            }
        }
        text
    })
}

/// The texts that `is_read` accepts must be many, and far from all, or the test proves nothing.
fn some_are_read(seed: u64, at_least: usize, mut is_read: impl FnMut(&str) -> bool) {
    let count = noise(seed).filter(|text| is_read(text)).count();
    assert!((at_least..15_000).contains(&count), "{count} texts were read");
}

#[test]
fn numbers_stay_in_range_and_plain_ones_are_themselves() {
    for read in [number::whole, number::money, number::millilitres] {
        some_are_read(1, 200, |text| {
            let number = read(text, 1..=2000).ok();
            if let Ok(plain @ 1..=2000) = text.parse() {
                assert_eq!(number, Some(plain), "{text:?}");
            }
            number.inspect(|number| assert!((1..=2000).contains(number), "{text:?}")).is_some()
        });
    }
}

#[test]
fn numerals_stay_in_range_and_read_back() {
    some_are_read(1, 400, |text| {
        let read = |text| roman::read(text, 100, &mut Steps::new(true));
        let Ok(Value::Number(value) | Value::Numeral(value)) = read(text) else { return false };
        let mut numeral = String::new();
        roman::to_roman(value, &mut numeral, &mut Steps::new(false)).unwrap();
        assert_eq!(read(&numeral), Ok(Value::Numeral(value)), "{text:?}");
        true
    });
}

#[test]
fn a_date_keeps_its_meaning_or_is_refused_whatever_follows_it() {
    let read = |text: &str| nextdate::read(text, || Date::new(1, 1, 2000));
    some_are_read(1, 3000, |text| {
        read(text).ok();
        let date = read(&format!("28 feb 2024 {text}")).ok();
        date.inspect(|(date, _)| assert_eq!(date.parts(), (28, 2, 2024), "{text:?}")).is_some()
    });
}

#[test]
fn what_baseconv_prints_it_reads_back() {
    some_are_read(2, 500, |text| {
        let digits = convert(text, 0, 2, Format::Places(64)).ok().filter(|d| d.is_ascii());
        let Some(digits) = digits else { return false };
        assert_eq!(convert(&digits, 2, 2, Format::Places(64)), Ok(digits), "{text:?}");
        true
    });
}

#[test]
fn calc_points_at_what_it_refuses_and_its_dialogue_agrees_on_the_rest() {
    let mut long_dialogue = Dialogue::new(Order::Usual);
    let written = |answer: Answer| {
        let mut text = String::new();
        answer.write(calc::Format::Fraction, &mut text);
        text
    };
    some_are_read(3, 500, |text| {
        let mut steps = Steps::new(true);
        match long_dialogue.enter(text, &mut steps) {
            Err(refusal) => assert!(long_dialogue.typed().get(refusal.place).is_some(), "{text:?}"),
            Ok(_) if text.len() % 3 == 0 => long_dialogue = Dialogue::new(Order::Usual),
            Ok(_) => {}
        }
        match Calculator::new(Order::Usual).calculate(text, &mut steps) {
            Err(refusal) => {
                assert!(text.get(refusal.place).is_some(), "{text:?}");
                false
            }
            Ok(answer) => {
                let line = format!("{}=", text.trim_end().trim_end_matches('='));
                let entered = Dialogue::new(Order::Usual).enter(&line, &mut Steps::new(false));
                assert_eq!(entered.unwrap().map(written), Some(written(answer)), "{text:?}");
                true
            }
        }
    });
}
