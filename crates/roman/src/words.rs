//! What the dialogue and the refusals say. In Spanish they address the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick, quote, read};
use aula_core::number::NumberError;
use aula_core::roman::{self, RomanError, Rule, Value};
use aula_core::steps::Steps;

pub fn title() -> &'static str {
    pick("*** Números romanos ***", "*** Roman numerals ***")
}

pub fn ask_value(max: u32) -> String {
    match lang() {
        Es => format!("Escriba un entero entre 1 y {max}, o un número romano"),
        En => format!("Type a whole number from 1 to {max}, or a Roman numeral"),
    }
}

pub fn ask_again() -> &'static str {
    pick("¿Desea hacer otra conversión? (s/n)", "Would you like another conversion? (y/n)")
}

pub fn result(typed: &str, value: Value, result: &str) -> String {
    match (lang(), value) {
        (Es, Value::Number(number)) => format!("{number} en romano es {result}"),
        (En, Value::Number(number)) => format!("{number} in Roman numerals is {result}"),
        (Es, Value::Numeral(_)) => format!("{} en decimal es {result}", typed.to_uppercase()),
        (En, Value::Numeral(_)) => format!("{} in decimal is {result}", typed.to_uppercase()),
    }
}

pub fn refusal(text: &str, error: RomanError, max: u32) -> String {
    let as_number = |error| read::refusal(text, error, 1..=max);
    match error {
        RomanError::Empty => as_number(NumberError::Empty),
        RomanError::NotANumber => as_number(NumberError::NotANumber),
        RomanError::NotWhole => as_number(NumberError::NotWhole),
        RomanError::OutOfRange => as_number(NumberError::TooHigh),
        RomanError::NotASymbol('\u{304}' | '\u{305}' | '¯' | '‾') => {
            let cause = pick(
                "la raya que multiplica por mil no se admite",
                "the overline that multiplies by a thousand is not read",
            );
            let form =
                pick("un número romano sin rayas, de hasta", "a numeral with no overline, up to");
            read::expected(
                &format!("{}: {cause}", quote(text)),
                &format!("{form} {}", numeral(max)),
            )
        }
        RomanError::NotASymbol(symbol) => {
            let cause = pick("no es un símbolo romano", "is not a Roman symbol");
            let form = pick(
                "un entero, o un número escrito con I, V, X, L, C, D y M",
                "a whole number, or a numeral made of I, V, X, L, C, D and M",
            );
            read::expected(
                &format!("{}: {} {cause}", quote(text), quote(&symbol.to_string())),
                form,
            )
        }
        RomanError::Misspelled { rule, meant } => {
            format!("{}: {}\n{}", quote(text), broken(rule), spelling(meant))
        }
    }
}

fn broken(rule: Rule) -> String {
    match (lang(), rule) {
        (Es, Rule::NeverRepeats(symbol)) => format!("{symbol} nunca se repite"),
        (En, Rule::NeverRepeats(symbol)) => format!("{symbol} never repeats"),
        (Es, Rule::AtMostThree(symbol)) => {
            format!("{symbol} no se repite más de tres veces seguidas")
        }
        (En, Rule::AtMostThree(symbol)) => format!("{symbol} repeats at most three times in a row"),
        (Es, Rule::NeverSubtracts(symbol)) => format!("{symbol} nunca se resta"),
        (En, Rule::NeverSubtracts(symbol)) => format!("{symbol} is never subtracted"),
        (Es, Rule::SubtractsOnlyFrom { symbol, allowed: [five, ten] }) => {
            format!("{symbol} solo se resta de {five} y de {ten}")
        }
        (En, Rule::SubtractsOnlyFrom { symbol, allowed: [five, ten] }) => {
            format!("{symbol} is subtracted only from {five} and {ten}")
        }
        (Es, Rule::SubtractsOnce) => "solo se resta un símbolo a la vez".into(),
        (En, Rule::SubtractsOnce) => "only one symbol is subtracted at a time".into(),
        (Es, Rule::InOrder) => {
            "cada cifra se escribe una vez, de los millares a las unidades".into()
        }
        (En, Rule::InOrder) => "each digit is written once, from thousands down to units".into(),
    }
}

fn spelling(meant: Option<u32>) -> String {
    match meant {
        Some(number) => {
            format!("{number} {} {}", pick("se escribe", "is written"), numeral(number))
        }
        None => {
            format!("{} 1994 = M + CM + XC + IV = MCMXCIV", pick("Por ejemplo,", "For example,"))
        }
    }
}

/// The numeral of a number that is known to have one.
pub fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    roman::to_roman(number, &mut numeral, &mut Steps::new(false)).ok();
    numeral
}
