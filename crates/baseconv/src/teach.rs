//! The desk check: one table for each method that a conversion used.

use aula_console::{DeskCheck, Table, pick, shorten};
use aula_core::baseconv::Step;
use aula_core::steps::Steps;

pub fn desk_check(steps: &Steps<Step>) -> DeskCheck {
    let table = |method: &[Step]| Table::new(headings(&method[0]), method.iter().map(row));
    DeskCheck::of_tables(steps, steps.kept().chunk_by(is_same_method).map(table).collect())
}

fn is_same_method(step: &Step, next: &Step) -> bool {
    match (step, next) {
        (Step::Place { .. }, Step::Place { .. }) => true,
        (Step::Division { base, .. }, Step::Division { base: other, .. })
        | (Step::Multiplication { base, .. }, Step::Multiplication { base: other, .. }) => {
            base == other
        }
        _ => false,
    }
}

fn headings(step: &Step) -> [&'static str; 5] {
    match step {
        Step::Place { .. } => pick(
            ["Dígito", "Valor", "Peso", "Producto", "Suma"],
            ["Digit", "Value", "Place value", "Product", "Sum"],
        ),
        Step::Division { .. } => pick(
            ["Dividendo", "Base", "Cociente", "Resto", "Dígito ↑"],
            ["Dividend", "Base", "Quotient", "Remainder", "Digit ↑"],
        ),
        Step::Multiplication { .. } => pick(
            ["Fracción", "Base", "Producto", "Queda", "Dígito ↓"],
            ["Fraction", "Base", "Product", "Rest", "Digit ↓"],
        ),
        Step::Complement { .. } => pick(
            ["Paso", "Bits", "Antes", "Ajuste", "Después"],
            ["Step", "Bits", "Before", "Change", "After"],
        ),
    }
}

fn row(step: &Step) -> [String; 5] {
    match step.clone() {
        Step::Place { digit, value, place_value, product, sum } => {
            [shorten(&digit, 20), value, place_value, product, sum]
        }
        Step::Division { dividend, base, quotient, remainder, digit } => {
            [dividend, base.to_string(), quotient, remainder.to_string(), digit.to_string()]
        }
        Step::Multiplication { fraction, base, product, digit, rest } => {
            [fraction, base.to_string(), product, rest, digit.to_string()]
        }
        Step::Complement { bits, before, change, after } => {
            let name = pick("Complemento a dos", "Two's complement");
            [name.to_string(), bits.to_string(), before, change, after]
        }
    }
}
