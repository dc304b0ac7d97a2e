//! Questions on Roman numerals, written and read.

use aula_console::pick;
use aula_core::random::Rng;
use aula_core::roman::{MAX, read, to_roman};
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, one_of, shuffle, with_thousands};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("De decimal a romano", "Decimal to Roman"), draw: write },
        Kind { name: crate::quiz::question::desk_check(), draw: write_in_steps },
        Kind { name: pick("De romano a decimal", "Roman to decimal"), draw: add_up },
        Kind { name: crate::quiz::question::desk_check(), draw: add_up_in_steps },
    ]
}

const SYMBOLS: &str = "I = 1, V = 5, X = 10, L = 50, C = 100, D = 500, M = 1000";

fn write(rng: &mut Rng) -> Option<Question> {
    let (number, numeral, case) = writing(rng)?;
    let text = pick(
        format!("Escriba {number} en números romanos ({SYMBOLS})."),
        format!("Write {number} in Roman numerals ({SYMBOLS})."),
    );
    case.ask(text, vec![numeral])
}

fn write_in_steps(rng: &mut Rng) -> Option<Question> {
    let (number, _, case) = writing(rng)?;
    let text = pick(
        format!(
            "Para escribir {number} en romano ({SYMBOLS}), cada paso toma el mayor símbolo que cabe en lo que queda y lo añade al número romano. Una pareja que resta cuenta como un símbolo. Pueden sobrar filas."
        ),
        format!(
            "To write {number} in Roman numerals ({SYMBOLS}), each step takes the largest symbol that fits in what is left and adds it to the numeral. A subtracting pair counts as one symbol. Some rows may be spare."
        ),
    );
    case.complete(text, &[], 8)
}

fn add_up(rng: &mut Rng) -> Option<Question> {
    let (number, numeral, case) = reading(rng)?;
    let text = pick(
        format!("¿Qué número es {numeral}? ({SYMBOLS})"),
        format!("What number is {numeral}? ({SYMBOLS})"),
    );
    case.ask(text, with_thousands(number.into()))
}

fn add_up_in_steps(rng: &mut Rng) -> Option<Question> {
    let (_, numeral, case) = reading(rng).filter(|drawn| drawn.1.len() <= 8)?;
    let text = pick(
        format!(
            "Para leer {numeral} ({SYMBOLS}) se parte de 0. Cada símbolo suma su valor, o lo resta si le sigue uno mayor."
        ),
        format!(
            "To read {numeral} ({SYMBOLS}), start from 0. Each symbol adds its value, or subtracts it if a larger one follows."
        ),
    );
    case.complete(text, &[1], 0)
}

/// Four digits, of which exactly two need a subtractive pair.
fn writing(rng: &mut Rng) -> Option<(u32, String, Case)> {
    let mut digits = [one_of(rng, &[4, 9]), one_of(rng, &[4, 9]), one_of(rng, &[1, 2, 3, 5, 6, 7])];
    shuffle(rng, &mut digits);
    let number = digits.iter().fold(one_of(rng, &[1, 2, 3]), |number, digit| 10 * number + digit);
    let (mut numeral, mut steps) = (String::new(), Steps::new(true));
    to_roman(number, &mut numeral, &mut steps).ok()?;
    let case =
        Case::about(number, format!("roman {number}"), roman::teach::desk_check(&steps, false));
    Some((number, numeral, case))
}

fn reading(rng: &mut Rng) -> Option<(u32, String, Case)> {
    let ((number, numeral, _), mut steps) = (writing(rng)?, Steps::new(true));
    read(&numeral, MAX, &mut steps).ok()?;
    let case =
        Case::about(number, format!("roman {numeral}"), roman::teach::desk_check(&steps, false));
    Some((number, numeral, case))
}
