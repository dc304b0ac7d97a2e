//! What the dialogue and the refusals say. In Spanish they address the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{Choice, lang, pick, quote, read};
use aula_core::baseconv::{Base, BaseError, MAX_FRACTION_DIGITS, MAX_WHOLE_DIGITS};

pub fn title() -> &'static str {
    pick("*** Conversión de bases ***", "*** Base conversion ***")
}

pub fn menu() -> [Choice<(Base, Base)>; 3] {
    [
        Choice {
            value: (Base::DECIMAL, Base::BINARY),
            label: pick("Convertir de Decimal a Binario", "Convert from Decimal to Binary"),
            words: &["binario", "decimal a binario", "decimal to binary", "binary"],
        },
        Choice {
            value: (Base::DECIMAL, Base::OCTAL),
            label: pick("Convertir de Decimal a Octal", "Convert from Decimal to Octal"),
            words: &["octal", "decimal a octal", "decimal to octal"],
        },
        Choice {
            value: (Base::BINARY, Base::DECIMAL),
            label: pick("Convertir de Binario a Decimal", "Convert from Binary to Decimal"),
            words: &["decimal", "binario a decimal", "binary to decimal"],
        },
    ]
}

pub fn bases_unused() -> &'static str {
    pick(
        "nota: el menú elige las bases; --from y --to no se usan",
        "note: the menu chooses the bases; --from and --to are not used",
    )
}

pub fn name(base: Base) -> String {
    match base {
        Base::BINARY => pick("binario", "binary").into(),
        Base::OCTAL => "octal".into(),
        Base::DECIMAL => "decimal".into(),
        Base::HEXADECIMAL => "hexadecimal".into(),
        other => format!("base {other}"),
    }
}

pub fn ask_number(from: Base) -> String {
    match lang() {
        Es => format!("Escriba un número {}", name(from)),
        En => format!("Type a {} number", name(from)),
    }
}

pub fn result(typed: &str, to: Base, digits: &str) -> String {
    match lang() {
        Es => format!("{typed} en {} es {digits}", name(to)),
        En => format!("{typed} in {} is {digits}", name(to)),
    }
}

pub fn refusal(text: &str, error: BaseError) -> String {
    let (cause, form) = match lang() {
        Es => spanish_refusal(error),
        En => english_refusal(error),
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
