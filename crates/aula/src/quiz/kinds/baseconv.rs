//! Questions on conversions between bases.

use aula_console::pick;
use aula_core::baseconv::{Base, Format, Reader};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("De decimal a binario", "Decimal to binary"), draw: to_binary },
        Kind { name: crate::quiz::question::desk_check(), draw: by_places },
        Kind { name: pick("De decimal a octal", "Decimal to octal"), draw: to_octal },
        Kind { name: crate::quiz::question::desk_check(), draw: by_divisions },
        Kind { name: pick("De binario a decimal", "Binary to decimal"), draw: to_decimal },
    ]
}

fn to_binary(rng: &mut Rng) -> Option<Question> {
    let (number, bits, case) = byte(rng)?;
    let text = pick(
        format!("Convierta {number} de decimal a binario."),
        format!("Convert {number} from decimal to binary."),
    );
    let in_halves = format!("{} {}", &bits[..4], &bits[4..]);
    case.ask(text, vec![bits, in_halves])
}

fn to_octal(rng: &mut Rng) -> Option<Question> {
    let number = rng.between(260, 511);
    let (digits, case) = convert(number, &number.to_string(), (Base::DECIMAL, Base::OCTAL))?;
    let text = pick(
        format!("Convierta {number} de decimal a octal."),
        format!("Convert {number} from decimal to octal."),
    );
    let is_telling = digits.chars().next() != digits.chars().next_back();
    case.ask(text, vec![digits]).filter(|_| is_telling)
}

fn to_decimal(rng: &mut Rng) -> Option<Question> {
    let (number, bits, _) = byte(rng)?;
    let (digits, case) = convert(number, &bits, (Base::BINARY, Base::DECIMAL))?;
    let text = pick(
        format!("Convierta {bits} de binario a decimal."),
        format!("Convert {bits} from binary to decimal."),
    );
    case.ask(text, vec![digits])
}

fn by_divisions(rng: &mut Rng) -> Option<Question> {
    let (number, _, case) = byte(rng)?;
    let text = pick(
        format!(
            "{number} se pasa a binario dividiéndolo entre 2, y después cada cociente, hasta llegar a 0. Cada resto es un dígito, y se leen de abajo arriba."
        ),
        format!(
            "{number} is turned into binary by dividing it by 2, and then each quotient, down to 0. Each remainder is a digit, and they are read upwards."
        ),
    );
    case.complete(text, &[1], 0)
}

fn by_places(rng: &mut Rng) -> Option<Question> {
    let (number, bits, _) = byte(rng)?;
    let (_, case) = convert(number, &bits, (Base::BINARY, Base::DECIMAL))?;
    let text = pick(
        format!(
            "El binario {bits} se pasa a decimal de derecha a izquierda: cada dígito se multiplica por su peso, que es el valor de su potencia, y se añade a la suma."
        ),
        format!(
            "The binary {bits} is turned into decimal from right to left: each digit is multiplied by its weight, which is the value of its power, and added to the sum."
        ),
    );
    case.complete(text, &[1], 0)
}

/// Eight bits, three to six of them ones, that would be wrong if read backwards.
fn byte(rng: &mut Rng) -> Option<(i64, String, Case)> {
    let number = rng.between(128, 255);
    let (bits, case) = convert(number, &number.to_string(), (Base::DECIMAL, Base::BINARY))?;
    let is_telling = (3..=6).contains(&number.count_ones()) && bits.chars().rev().ne(bits.chars());
    is_telling.then_some((number, bits, case))
}

fn convert(number: i64, written: &str, (from, to): (Base, Base)) -> Option<(String, Case)> {
    let (mut reader, mut digits, mut rows) = (Reader::default(), String::new(), Steps::new(true));
    reader.from = Some(from);
    reader.read(written).ok()?.convert(to, Format::Places(0), &mut digits, &mut rows).ok()?;
    let command = format!("baseconv {written} --from {from} --to {to}");
    Some((digits, Case::about(number, command, baseconv::teach::desk_check(&rows))))
}
