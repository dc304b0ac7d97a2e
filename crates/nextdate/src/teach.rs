//! The desk check: the two functions' calls, their tests, and each carry.

use aula_console::Lang::{En, Es};
use aula_console::{DeskCheck, Table, lang, pick};
use aula_core::nextdate::{Change, Layout, Row, Step};
use aula_core::steps::Steps;

use crate::words::{in_digits, month_name};

pub fn desk_check(rows: &Steps<Row>, layout: Layout) -> DeskCheck {
    let headings = pick(["Función", "Paso", "Resultado"], ["Function", "Step", "Result"]);
    let cells = rows.kept().iter().flat_map(|&row| cells(row, layout));
    DeskCheck::of_tables(rows, vec![Table::new(headings, cells)])
}

fn cells(row: Row, layout: Layout) -> Vec<[String; 3]> {
    let [advance, is_valid] = pick(["avanzar", "es válida"], ["advance", "is valid"]);
    let test = |question: &str, yes| {
        [is_valid, question, if yes { pick("sí", "yes") } else { "no" }].map(String::from)
    };
    let call = |function: &str, date| {
        [function.into(), pick("Recibe", "Is given").into(), in_digits(date, layout)]
    };
    let cells = match row {
        Row::Advance(date) => call(advance, date),
        Row::Check(date) => call(is_valid, date),
        Row::YearExists(yes) => {
            test(pick("¿El año va de 1 a 9999?", "Is the year from 1 to 9999?"), yes)
        }
        Row::MonthExists(yes) => {
            test(pick("¿El mes va de 1 a 12?", "Is the month from 1 to 12?"), yes)
        }
        Row::DayExists(yes) => {
            test(pick("¿El mes tiene ese día?", "Does the month have that day?"), yes)
        }
        Row::IsValid(_, yes) => test(pick("¿Existe esa fecha?", "Does that date exist?"), yes),
        Row::Step(Step::LeapTest { year, by_4, by_100, by_400, leap }) => {
            let is = |what: &str, yes| match lang() {
                Es => test(&format!("¿Es {year} {what}?"), yes),
                En => test(&format!("Is {year} {what}?"), yes),
            };
            let by = |divisor| format!("{} {divisor}", pick("divisible por", "divisible by"));
            let verdict = is(pick("bisiesto", "a leap year"), leap);
            return vec![is(&by(4), by_4), is(&by(100), by_100), is(&by(400), by_400), verdict];
        }
        Row::Step(Step::MonthLength { month, days }) => {
            let label = format!("{} {}", pick("Días de", "Days in"), month_name(month));
            [is_valid.into(), label, days.to_string()]
        }
        Row::Step(Step::Change { change, date }) => {
            [advance.into(), describe(change), in_digits(date, layout)]
        }
        _ => return Vec::new(),
    };
    vec![cells]
}

fn describe(change: Change) -> String {
    match (lang(), change) {
        (Es, Change::AddDays(days)) => format!("Sumar {days} día(s)"),
        (En, Change::AddDays(days)) => format!("Add {days} day(s)"),
        (Es, Change::NextMonth) => "Pasar al mes siguiente".into(),
        (En, Change::NextMonth) => "Carry into the next month".into(),
        (Es, Change::NextYear) => "Pasar al año siguiente".into(),
        (En, Change::NextYear) => "Carry into the next year".into(),
    }
}
