//! The desk check: the leap-year test, the month's length, and each carry.

use aula_console::Lang::{En, Es};
use aula_console::{DeskCheck, Table, lang, pick};
use aula_core::nextdate::{Change, Order, Step};
use aula_core::steps::Steps;

use crate::words;

pub fn desk_check(steps: &Steps<Step>, order: Order) -> DeskCheck {
    let rows = steps.kept().iter().flat_map(|&step| rows(step, order));
    DeskCheck::of_tables(
        steps,
        vec![Table::new(pick(["Paso", "Resultado"], ["Step", "Result"]), rows)],
    )
}

fn rows(step: Step, order: Order) -> Vec<[String; 2]> {
    let answer = |yes| if yes { pick("sí", "yes") } else { "no" }.to_string();
    match step {
        Step::LeapTest { year, by_4, by_100, by_400, leap } => {
            let is = |what: &str, yes| match lang() {
                Es => [format!("¿Es {year} {what}?"), answer(yes)],
                En => [format!("Is {year} {what}?"), answer(yes)],
            };
            let by = |divisor| format!("{} {divisor}", pick("divisible por", "divisible by"));
            let verdict = is(pick("bisiesto", "a leap year"), leap);
            vec![is(&by(4), by_4), is(&by(100), by_100), is(&by(400), by_400), verdict]
        }
        Step::MonthLength { month, days } => {
            let label = format!("{} {}", pick("Días de", "Days in"), words::month_name(month));
            vec![[label, days.to_string()]]
        }
        Step::Change { change, date } => vec![[describe(change), words::in_digits(date, order)]],
    }
}

fn describe(change: Change) -> String {
    match (lang(), change) {
        (Es, Change::AddDays(days)) => format!("Sumar {days} día(s)"),
        (En, Change::AddDays(days)) => format!("Add {days} day(s)"),
        (Es, Change::NextMonth) => "Ese día no existe: pasar al mes siguiente".into(),
        (En, Change::NextMonth) => "No such day: carry into the next month".into(),
        (Es, Change::NextYear) => "Ese mes no existe: pasar al año siguiente".into(),
        (En, Change::NextYear) => "No such month: carry into the next year".into(),
    }
}
