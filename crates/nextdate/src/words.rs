//! What the dialogue and the refusals say. In Spanish they address the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick, quote, read};
use aula_core::nextdate::{Date, DateError, Layout, MONTHS, Refusal, WEEKDAYS};

pub fn title() -> &'static str {
    pick("*** La fecha siguiente ***", "*** The next date ***")
}

pub fn ask_date() -> &'static str {
    pick("Escriba una fecha como día/mes/año", "Type a date as day/month/year")
}

pub fn result(days: i64, date: &str) -> String {
    match (lang(), days) {
        (Es, 1) => format!("La fecha siguiente es {date}"),
        (En, 1) => format!("The next date is {date}"),
        (Es, _) => format!("Al sumar {days} día(s), la fecha es {date}"),
        (En, _) => format!("Adding {days} day(s), the date is {date}"),
    }
}

pub fn long([day, month, year]: [u32; 3]) -> String {
    let (weekday, month) = (Date::new(day, month, year).map_or("", weekday), month_name(month));
    match lang() {
        Es => format!("{weekday}, {day} de {month} de {year:04}"),
        En => format!("{weekday}, {month} {day}, {year:04}"),
    }
}

/// Three numbers written as a date, even if they are not one, like `32/12/1999` before its carry.
pub fn in_digits(date: [u32; 3], layout: Layout) -> String {
    let mut text = String::new();
    layout.write(date, &mut text);
    text
}

pub fn month_name(month: u32) -> &'static str {
    let name = MONTHS[month as usize - 1];
    pick(name.spanish, name.english)
}

fn weekday(date: Date) -> &'static str {
    let name = WEEKDAYS[date.weekday()];
    pick(name.spanish, name.english)
}

pub fn refusal(text: &str, refusal: Refusal) -> String {
    let error = refusal.nearest();
    let cause = match (lang(), refusal) {
        (Es, Refusal::NumberInWords) => "el día y el año deben ir en cifras".into(),
        (En, Refusal::NumberInWords) => "the day and the year must be in digits".into(),
        (Es, Refusal::RunTogether(_)) => "sin separadores, el año va primero".into(),
        (En, Refusal::RunTogether(_)) => "with no separators, the year comes first".into(),
        (Es, _) => spanish_cause(error),
        (En, _) => english_cause(error),
    };
    let form = match refusal {
        Refusal::RunTogether(date) => in_digits(date.parts().into(), Layout::DayFirst),
        _ => right_form(error),
    };
    let cause = if text.is_empty() { cause } else { format!("{}: {cause}", quote(text)) };
    read::expected(&cause, &form)
}

fn right_form(error: DateError) -> String {
    let month_ending = |last: [u32; 3]| {
        let form = pick("un día de ese mes, que termina el", "a day of that month, which ends on");
        format!("{form} {}", in_digits(last, Layout::DayFirst))
    };
    match error {
        DateError::MonthFirst(date) => {
            let date = in_digits(date.parts().into(), Layout::DayFirst);
            format!("{}: {date}", pick("primero el día", "the day first"))
        }
        DateError::WrongWeekday(date) => long(date.parts().into()),
        DateError::NotALeapYear(year) => month_ending([28, 2, year]),
        DateError::NoSuchDay { month, year, days } => month_ending([days, month, year]),
        DateError::ResultOutOfRange => String::from(pick(
            "un resultado entre 01/01/0001 y 31/12/9999",
            "a result from 01/01/0001 to 31/12/9999",
        )),
        _ => String::from(pick(
            "una fecha como 28/02/2024, 28 de febrero de 2024 o 2024-02-28",
            "a date such as 28/02/2024, February 28, 2024 or 2024-02-28",
        )),
    }
}

fn spanish_cause(error: DateError) -> String {
    match error {
        DateError::Empty => read::nothing_typed().into(),
        DateError::NotADate => "no se reconoce como fecha".into(),
        DateError::UnknownMonth => "no se reconoce el nombre del mes".into(),
        DateError::ShortYear => "el año debe tener cuatro dígitos".into(),
        DateError::MonthFirst(_) => "parece escrita como mes/día".into(),
        DateError::WrongWeekday(date) => format!("esa fecha cae en {}", weekday(date)),
        DateError::NoSuchYear => "el año debe estar entre 1 y 9999".into(),
        DateError::NoSuchMonth => "el mes debe estar entre 1 y 12".into(),
        DateError::NoSuchDay { month, year, days } => {
            format!("los días de {} de {year} van del 1 al {days}", month_name(month))
        }
        DateError::NotALeapYear(year) if year % 4 == 0 => {
            format!("{year} no es bisiesto\nEs divisible por 100, pero no por 400")
        }
        DateError::NotALeapYear(year) => format!("{year} no es bisiesto\nNo es divisible por 4"),
        DateError::ResultOutOfRange => "el resultado queda fuera de los años 1 a 9999".into(),
    }
}

fn english_cause(error: DateError) -> String {
    match error {
        DateError::Empty => read::nothing_typed().into(),
        DateError::NotADate => "not recognised as a date".into(),
        DateError::UnknownMonth => "the month's name is not recognised".into(),
        DateError::ShortYear => "the year needs four digits".into(),
        DateError::MonthFirst(_) => "it looks like month/day".into(),
        DateError::WrongWeekday(date) => format!("that date is a {}", weekday(date)),
        DateError::NoSuchYear => "the year must be from 1 to 9999".into(),
        DateError::NoSuchMonth => "the month must be from 1 to 12".into(),
        DateError::NoSuchDay { month, year, days } => {
            format!("the days of {} {year} run from 1 to {days}", month_name(month))
        }
        DateError::NotALeapYear(year) if year % 4 == 0 => {
            format!("{year} is not a leap year\nIt is divisible by 100, but not by 400")
        }
        DateError::NotALeapYear(year) => {
            format!("{year} is not a leap year\nIt is not divisible by 4")
        }
        DateError::ResultOutOfRange => "the result is outside the years 1 to 9999".into(),
    }
}
