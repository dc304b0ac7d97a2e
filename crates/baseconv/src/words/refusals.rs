//! What a refusal says.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick, quote, read, shorten};
use aula_core::baseconv::{BaseError, MAX_FRACTION_DIGITS, MAX_WHOLE_DIGITS, Refusal};

pub fn refusal(text: &str, refusal: Refusal) -> String {
    let (cause, form) = match lang() {
        Es => spanish_refusal(refusal.nearest()),
        En => english_refusal(refusal.nearest()),
    };
    let as_hexadecimal = |digits| {
        let condition =
            pick("que, si es hexadecimal, se indique", "its base, if it is hexadecimal");
        format!("{condition}: --from 16 {}", shorten(digits, 20))
    };
    // Pascal writes `$2A`. It is not read, since `$20` may as well be money.
    let after_dollar = text
        .strip_prefix('$')
        .filter(|rest| !rest.is_empty() && rest.chars().all(|c| c.is_ascii_hexdigit()));
    let (cause, form) = match (lang(), refusal) {
        _ if after_dollar.is_some() => (cause, as_hexadecimal(&text[1..])),
        (_, Refusal::LooksHexadecimal(_)) => (cause, as_hexadecimal(text)),
        (Es, Refusal::Scientific(_)) => (
            "parece la notación científica de una hoja de cálculo".into(),
            "el número con todas sus cifras; dé a la celda formato de número".into(),
        ),
        (En, Refusal::Scientific(_)) => (
            "it looks like a spreadsheet's scientific notation".into(),
            "the number with all its digits; format the cell as a number".into(),
        ),
        (Es, Refusal::SeveralValues) => {
            ("parecen varios valores".into(), "un valor por línea, o por argumento".into())
        }
        (En, Refusal::SeveralValues) => {
            ("these look like several values".into(), "one value a line, or an argument".into())
        }
        (Es, Refusal::TwoBases { told, written }) => (
            format!("se indicó la base {told}, pero termina en la {written}"),
            "una sola base".into(),
        ),
        (En, Refusal::TwoBases { told, written }) => (
            format!("its base was given as {told}, but it ends in {written}"),
            "a single base".into(),
        ),
        (_, Refusal::WrongMark(mark)) => read::wrong_mark(mark),
        _ => (cause, form),
    };
    if text.is_empty() {
        return read::expected(read::nothing_typed(), &form);
    }
    read::expected(&format!("{}: {cause}", quote(text)), &form)
}

fn spanish_refusal(error: BaseError) -> (String, String) {
    match error {
        BaseError::NoDigits => ("faltan los dígitos".into(), "un número, como 101".into()),
        BaseError::BadDigit { digit, position, base } => (
            format!(
                "{} (posición {position}) no es un dígito en base {base}",
                quote(&digit.to_string())
            ),
            format!("un número con dígitos de 0 a {}", base.last_digit()),
        ),
        BaseError::Malformed => (
            "hay puntos, comas o paréntesis fuera de lugar".into(),
            "un número como 10,01 o, si es periódico, 0,1(01)".into(),
        ),
        BaseError::WholeTooLong => (
            "supera el límite".into(),
            format!("un máximo de {MAX_WHOLE_DIGITS} dígitos en la parte entera"),
        ),
        BaseError::FractionTooLong => (
            "supera el límite".into(),
            format!("un máximo de {MAX_FRACTION_DIGITS} dígitos en la parte fraccionaria"),
        ),
        BaseError::Overflow(bits) => {
            let (min, max) = bounds(bits);
            (format!("no cabe en {bits} bit(s)"), format!("un valor entre {min} y {max}"))
        }
        BaseError::FractionInBits => ("--bits no admite fracciones".into(), "un entero".into()),
        BaseError::SignedPattern => (
            "un patrón de bits no lleva signo".into(),
            "el patrón sin signo, o el número negativo en decimal".into(),
        ),
    }
}

fn english_refusal(error: BaseError) -> (String, String) {
    match error {
        BaseError::NoDigits => ("the digits are missing".into(), "a number, such as 101".into()),
        BaseError::BadDigit { digit, position, base } => (
            format!(
                "{} (position {position}) is not a digit in base {base}",
                quote(&digit.to_string())
            ),
            format!("a number with digits from 0 to {}", base.last_digit()),
        ),
        BaseError::Malformed => (
            "points, commas or parentheses are out of place".into(),
            "a number such as 10.01 or, if it repeats, 0.1(01)".into(),
        ),
        BaseError::WholeTooLong => {
            ("over the limit".into(), format!("at most {MAX_WHOLE_DIGITS} digits before the mark"))
        }
        BaseError::FractionTooLong => (
            "over the limit".into(),
            format!("at most {MAX_FRACTION_DIGITS} digits after the mark"),
        ),
        BaseError::Overflow(bits) => {
            let (min, max) = bounds(bits);
            (format!("does not fit in {bits} bit(s)"), format!("a value from {min} to {max}"))
        }
        BaseError::FractionInBits => ("--bits takes no fractions".into(), "a whole number".into()),
        BaseError::SignedPattern => (
            "a bit pattern has no sign".into(),
            "the pattern without a sign, or the negative number in decimal".into(),
        ),
    }
}

/// The least and the greatest value of so many bits, as powers where the digits would be many.
fn bounds(bits: usize) -> (String, String) {
    match bits {
        1..=64 => (format!("-{}", 1_u128 << (bits - 1)), ((1_u128 << bits) - 1).to_string()),
        _ => (format!("-2^{}", bits - 1), format!("2^{bits} - 1")),
    }
}
