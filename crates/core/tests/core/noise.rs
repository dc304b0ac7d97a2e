//! No text makes a parser panic, and whatever one accepts is sound.

use aula_core::baseconv::Format;
use aula_core::calc::{Calculator, Dialogue, Order};
use aula_core::nextdate::{self, Date};
use aula_core::random::Rng;
use aula_core::steps::Steps;
use aula_core::{number, roman};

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

#[test]
fn numbers_numerals_and_dates_stay_in_range() {
    for text in noise(1) {
        for read in [number::whole, number::money, number::millilitres] {
            assert!((1..=2000).contains(&read(&text, 1..=2000).unwrap_or(1)), "{text:?}");
        }
        if let Ok(roman::Value::Number(value) | roman::Value::Numeral(value)) =
            roman::read(&text, 100, &mut Steps::new(true))
        {
            assert!((1..=100).contains(&value), "{text:?}");
        }
        if let Ok((date, _)) = nextdate::read(&text, || Date::new(1, 1, 2000)) {
            let (day, month, year) = date.parts();
            assert!(nextdate::is_valid_date(day, month, year), "{text:?}");
        }
    }
}

#[test]
fn what_baseconv_prints_it_reads_back() {
    for text in noise(2) {
        if let Some(digits) = convert(&text, 0, 2, Format::Places(64)).ok().filter(|d| d.is_ascii())
        {
            assert_eq!(convert(&digits, 2, 2, Format::Places(64)), Ok(digits), "{text:?}");
        }
    }
}

#[test]
fn what_calc_refuses_it_can_point_at() {
    let mut dialogue = Dialogue::new(Order::Usual);
    for (index, text) in noise(3).enumerate() {
        let mut steps = Steps::new(true);
        if let Err(refusal) = Calculator::new(Order::Usual).calculate(&text, &mut steps) {
            assert!(text.get(refusal.place).is_some(), "{text:?}");
        }
        if let Err(refusal) = dialogue.enter(&text, &mut steps) {
            assert!(dialogue.typed().get(refusal.place).is_some(), "{text:?}");
        }
        if index % 4 == 0 {
            dialogue = Dialogue::new(Order::Usual);
        }
    }
}
