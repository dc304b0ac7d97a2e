//! The desk check: one table for each method that a conversion used.

use aula_console::Lang::{En, Es};
use aula_console::{DeskCheck, Table, lang, pick, shorten};
use aula_core::baseconv::{Base, Row, Step};
use aula_core::steps::Steps;

use crate::words::name;

pub fn desk_check(rows: &Steps<Row>) -> DeskCheck {
    let mut tables: Vec<Table> = Vec::new();
    for method in rows.kept().chunk_by(|row, next| title(row) == title(next)) {
        let mut table = Table::new([], []).titled(title(&method[0]));
        table.headings = headings(&method[0]).into_iter().map(String::from).collect();
        table.rows = method.iter().flat_map(cells).collect();
        // On the way to several bases, a number may pass through binary more than once.
        if !tables.contains(&table) {
            tables.push(table);
        }
    }
    DeskCheck::of_tables(rows, tables)
}

fn title(row: &Row) -> String {
    let (from, to, method) = match *row {
        Row::Place { base, .. } => {
            (base, Base::DECIMAL, pick("por valores de posición", "by place values"))
        }
        Row::Step(Step::Division { base, .. }) => {
            (Base::DECIMAL, base, pick("por divisiones sucesivas", "by repeated division"))
        }
        Row::Step(Step::Multiplication { base, .. }) => (
            Base::DECIMAL,
            base,
            pick("la fracción, multiplicando", "the fraction, by multiplying"),
        ),
        Row::Group { from, to, after_mark: false, .. } => {
            (from, to, pick("por grupos de bits", "by groups of bits"))
        }
        Row::Group { from, to, .. } => {
            (from, to, pick("la fracción, por grupos", "the fraction, by groups"))
        }
        _ => {
            return pick(
                "Cambio de signo, en complemento a dos",
                "Changing the sign, in two's complement",
            )
            .into();
        }
    };
    match lang() {
        Es => format!("De {} a {}, {method}", name(from), name(to)),
        En => format!("From {} to {}, {method}", name(from), name(to)),
    }
}

fn headings(row: &Row) -> Vec<&'static str> {
    match row {
        Row::Place { .. } => pick(
            vec!["Dígito", "Potencia", "Peso", "Producto", "Suma"],
            vec!["Digit", "Power", "Place value", "Product", "Sum"],
        ),
        Row::Step(Step::Division { .. }) => pick(
            vec!["Dividendo", "Base", "Cociente", "Resto", "Dígito ↑"],
            vec!["Dividend", "Base", "Quotient", "Remainder", "Digit ↑"],
        ),
        Row::Step(_) => pick(
            vec!["Fracción", "Base", "Producto", "Queda", "Dígito ↓"],
            vec!["Fraction", "Base", "Product", "Rest", "Digit ↓"],
        ),
        Row::Group { from: Base::BINARY, .. } => vec!["Bits", pick("Dígito ↓", "Digit ↓")],
        Row::Group { .. } => vec![pick("Dígito", "Digit"), "Bits ↓"],
        _ => vec![pick("Paso", "Step"), "Bits"],
    }
}

fn cells(row: &Row) -> Vec<Vec<String>> {
    let cells = match row.clone() {
        Row::Place {
            base,
            power,
            step: Step::Place { digit, value, place_value, product, sum },
        } => {
            let digit =
                if digit == value { digit } else { format!("{} = {value}", shorten(&digit, 20)) };
            let power =
                power.map_or(pick("período", "period").into(), |power| format!("{base}^{power}"));
            vec![digit, power, place_value, product, sum]
        }
        Row::Step(Step::Division { dividend, base, quotient, remainder, digit }) => {
            vec![dividend, base.to_string(), quotient, remainder.to_string(), digit.into()]
        }
        Row::Step(Step::Multiplication { fraction, base, product, digit, rest }) => {
            vec![fraction, base.to_string(), product, rest, digit.into()]
        }
        Row::Group { from: Base::BINARY, bits, digit, .. } => vec![bits, digit.into()],
        Row::Group { bits, digit, .. } => vec![digit.into(), bits],
        Row::Complement { bits, inverted, result } => {
            let steps = pick(
                ["Partir de", "Invertir cada bit", "Sumar uno"],
                ["Start from", "Invert each bit", "Add one"],
            );
            let rows = steps.into_iter().zip([bits, inverted, result]);
            return rows
                .map(|(step, bits)| vec![step.into(), aula_console::ending(&bits, 72)])
                .collect();
        }
        _ => return Vec::new(),
    };
    vec![cells]
}
