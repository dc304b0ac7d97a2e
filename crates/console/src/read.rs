//! Core's number readers, with their refusals in words.
//!
//! The words are impersonal, so they suit a program that says *tú* and one that says *usted*.

use std::fmt::Display;
use std::ops::RangeInclusive;

use aula_core::marks::Mark;
use aula_core::number::{self, NumberError};

use crate::Lang::{En, Es};
use crate::{lang, pick, quote};

/// A whole number in `range`.
pub fn number_in<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i128> + PartialOrd + Display + Clone,
{
    number::whole(text, range.clone()).map_err(|error| refusal(text, error, range))
}

/// An amount of money, from 1 to `max`.
pub fn money(text: &str, max: u64) -> Result<u64, String> {
    let form = pick(
        "una cantidad sin centavos, como 2000 o $ 2.000",
        "an amount without cents, such as 2000 or $2,000",
    );
    number::money(text, 1..=max).map_err(|error| with_unit(text, error, max, form))
}

/// A capacity, from 1 ml to `max`.
pub fn millilitres(text: &str, max: u64) -> Result<u64, String> {
    let form = pick(
        "una capacidad en mililitros enteros, como 500, 500 ml o 1,5 L",
        "a capacity in whole millilitres, such as 500, 500 ml or 1.5 L",
    );
    number::millilitres(text, 1..=max).map_err(|error| with_unit(text, error, max, form))
}

/// Why `text` is not a whole number in `range`.
pub fn refusal<T: Display>(text: &str, error: NumberError, range: RangeInclusive<T>) -> String {
    let (min, max) = range.into_inner();
    let form = match lang() {
        Es => format!("un entero entre {min} y {max}"),
        En => format!("a whole number from {min} to {max}"),
    };
    expected(&cause(text, error), &form)
}

/// The cause and the right form, for a number that goes against `--decimal`.
pub fn wrong_mark(decimal: Mark) -> (String, String) {
    let (mark, other) = (decimal.symbol(), decimal.other().symbol());
    match lang() {
        Es => (
            format!("con este --decimal, «{other}» solo agrupa miles"),
            format!("un número como 2{mark}5 o 1{other}234{mark}5"),
        ),
        En => (
            format!("with this --decimal, \"{other}\" only groups thousands"),
            format!("a number such as 2{mark}5 or 1{other}234{mark}5"),
        ),
    }
}

/// Says that an answer or a value is blank.
pub fn nothing_typed() -> &'static str {
    pick("No se escribió nada", "Nothing was typed")
}

/// A refusal: its cause, and on a second line the form that would be right.
pub fn expected(cause: &str, form: &str) -> String {
    format!("{cause}\n{} {form}", pick("Se espera", "Expected"))
}

fn with_unit(text: &str, error: NumberError, max: u64, form: &str) -> String {
    match error {
        NumberError::TooHigh => refusal(text, error, 1..=max),
        NumberError::TooLow => {
            let cause = format!("{} {}", quote(text), pick("no es mayor que 0", "is not above 0"));
            expected(&cause, form)
        }
        _ => expected(&cause(text, error), form),
    }
}

fn cause(text: &str, error: NumberError) -> String {
    let cause = match error {
        NumberError::Empty => return nothing_typed().to_string(),
        NumberError::NotANumber => pick("no es un número", "is not a number"),
        NumberError::NotWhole => pick("no es un número entero", "is not a whole number"),
        NumberError::TooLow | NumberError::TooHigh => {
            pick("está fuera del rango", "is out of range")
        }
    };
    format!("{} {cause}", quote(text))
}
