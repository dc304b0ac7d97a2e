//! What a refusal says.

use aula_console::Lang::{En, Es};
use aula_console::{ending, harmless, lang, pick, point_at, quote, read};
use aula_core::calc::{CalcError, Calculator, Cause, Dialogue, Mistake};
use aula_core::calc::{MAX_FRACTION_DIGITS, MAX_NESTING, MAX_WHOLE_DIGITS};

pub fn mistake(expression: &Dialogue, why: Mistake, mut calculator: Calculator) -> String {
    let refusal = refusal(expression.typed(), why, calculator.mended(expression.typed()));
    match (lang(), ending(expression.kept(), 50)) {
        (_, kept) if kept.is_empty() => refusal,
        (Es, kept) => format!("{refusal}\nContinúe a partir de: {kept}"),
        (En, kept) => format!("{refusal}\nCarry on from: {kept}"),
    }
}

pub fn star_hint(has_file_names: bool) -> &'static str {
    let hint = pick(
        "\nSi un * se convirtió en nombres de archivo, use comillas: calc \"2 * 3\"",
        "\nIf a * turned into file names, put it in quotes: calc \"2 * 3\"",
    );
    if has_file_names { hint } else { "" }
}

/// The cause, the expression with the place marked, and a way to put it right.
pub fn refusal(
    text: &str,
    Mistake { cause, place, .. }: Mistake,
    mended: Option<String>,
) -> String {
    let at_fault = quote(text[place.clone()].trim_start());
    let (what, advice) = match (lang(), cause) {
        (Es, Cause::Mismatched { opened }) => (
            format!(
                "{at_fault} no cierra el paréntesis, corchete o llave {}",
                quote(&opened.to_string())
            ),
            "Cierre cada uno con su pareja: ( ), [ ] o { }".into(),
        ),
        (En, Cause::Mismatched { opened }) => (
            format!("{at_fault} does not close the bracket {}", quote(&opened.to_string())),
            "Close each with its own kind: ( ), [ ] or { }".into(),
        ),
        (_, Cause::WrongMark(mark)) => {
            let (cause, form) = read::wrong_mark(mark);
            (format!("{at_fault}: {cause}"), format!("{} {form}", pick("Se espera", "Expected")))
        }
        (Es, _) => spanish_refusal(cause.nearest(), &at_fault),
        (En, _) => english_refusal(cause.nearest(), &at_fault),
    };
    let advice = match mended {
        Some(mended) => {
            format!("{} {}", pick("Quizá quiso escribir:", "Perhaps you meant:"), harmless(&mended))
        }
        None if cause == CalcError::OtherBase.into() => {
            advice + &as_a_product(&text[place.clone()])
        }
        None => advice,
    };
    if cause == CalcError::Empty.into() {
        return format!("{what}\n{advice}");
    }
    let pointer = point_at(text, place).replace('\n', "\n  ");
    format!("{what}\n  {pointer}\n{advice}")
}

/// `0x7` may also be meant as 0 times 7.
fn as_a_product(number: &str) -> String {
    let factor = number.trim().split_once(['x', 'X']).map(|(_, factor)| factor);
    let factor = factor.filter(|factor| factor.parse::<u32>().is_ok());
    let advice = pick("; para multiplicar, escriba", "; to multiply, write");
    factor.map_or(String::new(), |factor| format!("{advice} 0 * {factor}"))
}

fn spanish_refusal(cause: CalcError, at_fault: &str) -> (String, String) {
    let plain = |what: &str, advice: &str| (what.to_string(), advice.to_string());
    let quoting = |what: &str, advice: &str| (format!("{at_fault} {what}"), advice.to_string());
    match cause {
        CalcError::Empty => plain("No hay nada que calcular", "Escriba una operación, como 2 + 3"),
        CalcError::Unknown => quoting(
            "no es un número ni un operador",
            "Los operadores son + - * / ^ mod y los paréntesis",
        ),
        CalcError::BadNumber => quoting("no es un número válido", "Escríbalo como 1234,5 o 1234.5"),
        CalcError::OtherBase => quoting("parece estar en otra base", "Use base 10"),
        CalcError::MixedMarks => plain(
            "Se mezclan la coma y el punto decimales",
            "Use solo uno de los dos, como en 1,5 + 2,5",
        ),
        CalcError::Percentage => plain(
            "Aquí % es el resto de una división, no un porcentaje",
            "Para el 25 % de 80, escriba 80 * 25 / 100",
        ),
        CalcError::MissingOperator => {
            plain("Falta un operador", "Escriba uno entre cada dos valores, como en 2 * (3 + 4)")
        }
        CalcError::MissingNumber => {
            plain("Falta un número", "Escriba uno a cada lado del operador, como en 2 + 3")
        }
        CalcError::Unclosed => plain("Este paréntesis no se cierra", "Añada el cierre que falta"),
        CalcError::Unopened => {
            plain("Este paréntesis no se abrió", "Quítelo, o añada la apertura que falta")
        }
        CalcError::EarlyEquals => {
            plain("El signo = solo va al final", "Escriba una sola operación, como 2 + 3 =")
        }
        CalcError::DivisionByZero => {
            plain("No se puede dividir entre cero", "Use un divisor distinto de 0")
        }
        CalcError::FractionalExponent => plain(
            "El exponente debe ser entero",
            "Las raíces no son exactas; use potencias como 2^3 o 2^-1",
        ),
        CalcError::WholeTooLarge => (
            "El número es demasiado grande".into(),
            format!("El límite es de {MAX_WHOLE_DIGITS} dígitos"),
        ),
        CalcError::FractionTooLarge => (
            "La fracción es demasiado larga".into(),
            format!(
                "El límite es de {MAX_FRACTION_DIGITS} dígitos en el numerador y en el denominador"
            ),
        ),
        CalcError::TooDeep => (
            "Hay demasiados paréntesis o potencias anidados".into(),
            format!("El límite es de {MAX_NESTING} niveles"),
        ),
        CalcError::TooMuchWork => plain(
            "El cálculo supera el límite de trabajo",
            "Use menos operaciones, o números con menos dígitos",
        ),
    }
}

fn english_refusal(cause: CalcError, at_fault: &str) -> (String, String) {
    let plain = |what: &str, advice: &str| (what.to_string(), advice.to_string());
    let quoting = |what: &str, advice: &str| (format!("{at_fault} {what}"), advice.to_string());
    match cause {
        CalcError::Empty => {
            plain("There is nothing to work out", "Type an operation, such as 2 + 3")
        }
        CalcError::Unknown => quoting(
            "is neither a number nor an operator",
            "The operators are + - * / ^ mod and parentheses",
        ),
        CalcError::BadNumber => quoting("is not a valid number", "Write it as 1234.5 or 1234,5"),
        CalcError::OtherBase => quoting("looks like another base", "Use base 10"),
        CalcError::MixedMarks => plain(
            "Decimal points and decimal commas are mixed",
            "Use only one of the two, as in 1.5 + 2.5",
        ),
        CalcError::Percentage => {
            plain("Here % means remainder, not percentage", "For 25% of 80, write 80 * 25 / 100")
        }
        CalcError::MissingOperator => {
            plain("An operator is missing", "Put one between every two values, as in 2 * (3 + 4)")
        }
        CalcError::MissingNumber => {
            plain("A number is missing", "Put one on each side of the operator, as in 2 + 3")
        }
        CalcError::Unclosed => plain("This parenthesis is never closed", "Add its closing one"),
        CalcError::Unopened => {
            plain("This parenthesis was never opened", "Remove it, or add its opening one")
        }
        CalcError::EarlyEquals => {
            plain("The = sign goes only at the end", "Type a single operation, such as 2 + 3 =")
        }
        CalcError::DivisionByZero => plain("Cannot divide by zero", "Use a divisor other than 0"),
        CalcError::FractionalExponent => plain(
            "The exponent must be a whole number",
            "Roots are not exact; use powers such as 2^3 or 2^-1",
        ),
        CalcError::WholeTooLarge => {
            ("The number is too large".into(), format!("The limit is {MAX_WHOLE_DIGITS} digits"))
        }
        CalcError::FractionTooLarge => (
            "The fraction is too long".into(),
            format!(
                "The limit is {MAX_FRACTION_DIGITS} digits in the numerator and in the denominator"
            ),
        ),
        CalcError::TooDeep => (
            "Parentheses or powers are nested too deeply".into(),
            format!("The limit is {MAX_NESTING} levels"),
        ),
        CalcError::TooMuchWork => plain(
            "The calculation is over the work limit",
            "Use fewer operations, or numbers with fewer digits",
        ),
    }
}
