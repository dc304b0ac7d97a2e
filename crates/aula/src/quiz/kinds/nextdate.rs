//! Questions on the day after a date.

use aula_console::pick;
use aula_core::nextdate::{Layout, Row, Step, advance, is_valid_date};
use aula_core::random::Rng;
use aula_core::steps::Steps;
use nextdate::teach::desk_check;
use nextdate::words::{in_digits, month_name};

use crate::quiz::question::{Case, Kind, Question, one_of};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("Años que terminan en 00", "Years that end in 00"), draw: century },
        Kind { name: crate::quiz::question::desk_check(), draw: leap_test },
        Kind { name: pick("Fin de mes", "The end of a month"), draw: month_end },
    ]
}

fn leap_rule() -> &'static str {
    pick(
        "Un año es bisiesto si es divisible por 4 pero no por 100, o si lo es por 400. Febrero tiene 28 días, y uno más en los bisiestos.",
        "A year is a leap year in two cases: if 4 divides it and 100 does not, or if 400 divides it. February has 28 days, and one more in a leap year.",
    )
}

/// Half of these are leap years, so that neither answer is the safe guess.
fn century(rng: &mut Rng) -> Option<Question> {
    let year = 400 * rng.between(4, 14) as u32 + one_of(rng, &[0, 0, 0, 100, 200, 300]);
    day_after([28, 2, year], leap_rule())
}

fn month_end(rng: &mut Rng) -> Option<Question> {
    let [day, month, year] =
        [(30, 31), (3, 12), (1951, 2099)].map(|(low, high)| rng.between(low, high) as u32);
    let rule = pick(
        "Abril, junio, septiembre y noviembre tienen 30 días; los demás meses, salvo febrero, 31.",
        "April, June, September and November have 30 days; the other months, except February, have 31.",
    );
    day_after([day, month, year], rule).filter(|_| is_valid_date(day, month, year))
}

/// Only the rows about February, since the later ones would tell whether a carry was needed.
fn leap_test(rng: &mut Rng) -> Option<Question> {
    let multiple = one_of(rng, &[2, 4, 100]);
    let year = rng.between(1700, 2900) as u32 / multiple * multiple;
    let (_, mut case, rows) = advanced([28, 2, year])?;
    let mut february = Steps::new(true);
    for &row in rows.kept() {
        if matches!(row, Row::Step(Step::LeapTest { .. } | Step::MonthLength { .. })) {
            february.record(|| row);
        }
    }
    case.desk_check = desk_check(&february, Layout::DayFirst);
    // The first column names the function, which is always the same here.
    for table in &mut case.desk_check.tables {
        table.rows.iter_mut().chain([&mut table.headings]).for_each(|cells| drop(cells.remove(0)));
    }
    let text = format!(
        "{} {} 28/02/{year}.",
        leap_rule(),
        pick("Se valida la fecha", "The date to validate is")
    );
    case.complete(text, &[0], 0)
}

fn day_after(date: [u32; 3], rule: &str) -> Option<Question> {
    let ([day, month, year], case, _) = advanced(date)?;
    let date = in_digits(date, Layout::DayFirst);
    let text = pick(
        format!("{rule} ¿Qué fecha sigue al {date}? Escríbala como día/mes/año."),
        format!("{rule} What date follows {date}? Write it as day/month/year."),
    );
    let mut answers = Vec::new();
    for mark in ['/', '-', '.'] {
        for (days, months) in [(2, 2), (1, 1), (1, 2), (2, 1)] {
            answers.push(format!("{day:0days$}{mark}{month:0months$}{mark}{year}"));
        }
    }
    let month = month_name(month);
    answers.push(pick(format!("{day} de {month} de {year}"), format!("{day} {month} {year}")));
    case.ask(text, answers)
}

fn advanced(date: [u32; 3]) -> Option<([u32; 3], Case, Steps<Row>)> {
    let ([mut day, mut month, mut year], mut rows) = (date, Steps::new(true));
    advance(&mut day, &mut month, &mut year, &mut rows).ok()?;
    let command = format!("nextdate {}", in_digits(date, Layout::DayFirst));
    let case = Case::about(date[2], command, desk_check(&rows, Layout::DayFirst));
    Some(([day, month, year], case, rows))
}
