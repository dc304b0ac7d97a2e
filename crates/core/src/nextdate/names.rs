//! The names of months and weekdays, for reading them and for writing them.

use crate::roman::{self, Value};
use crate::steps::Steps;
use crate::text::fold;

/// A name in both languages.
#[derive(Debug, Clone, Copy)]
pub struct Name {
    /// As it is written inside a Spanish sentence.
    pub spanish: &'static str,
    /// As it is written inside an English sentence.
    pub english: &'static str,
}

/// The months. January is at index 0.
pub const MONTHS: [Name; 12] = [
    Name { spanish: "enero", english: "January" },
    Name { spanish: "febrero", english: "February" },
    Name { spanish: "marzo", english: "March" },
    Name { spanish: "abril", english: "April" },
    Name { spanish: "mayo", english: "May" },
    Name { spanish: "junio", english: "June" },
    Name { spanish: "julio", english: "July" },
    Name { spanish: "agosto", english: "August" },
    Name { spanish: "septiembre", english: "September" },
    Name { spanish: "octubre", english: "October" },
    Name { spanish: "noviembre", english: "November" },
    Name { spanish: "diciembre", english: "December" },
];

/// The days of the week. Monday is at index 0.
pub const WEEKDAYS: [Name; 7] = [
    Name { spanish: "lunes", english: "Monday" },
    Name { spanish: "martes", english: "Tuesday" },
    Name { spanish: "miércoles", english: "Wednesday" },
    Name { spanish: "jueves", english: "Thursday" },
    Name { spanish: "viernes", english: "Friday" },
    Name { spanish: "sábado", english: "Saturday" },
    Name { spanish: "domingo", english: "Sunday" },
];

/// The month, from 1, that a word names or abbreviates, in Spanish or in English.
pub fn month_named(word: &str) -> Option<u32> {
    month(&fold(word))
}

/// The month, from 1, that a folded word names.
pub(super) fn month(word: &str) -> Option<u32> {
    if abbreviates(word, "setiembre") {
        return Some(9);
    }
    find(word, &MONTHS).map(|index| index as u32 + 1)
}

/// The month that a word such as `vii` numbers.
pub(super) fn roman_month(word: &str) -> Option<u32> {
    match roman::read(word, 12, &mut Steps::off()) {
        Ok(Value::Numeral(month)) => Some(month),
        _ => None,
    }
}

/// The weekday, from 0, that a folded word names.
pub(super) fn weekday(word: &str) -> Option<usize> {
    find(word, &WEEKDAYS)
}

fn find(word: &str, names: &[Name]) -> Option<usize> {
    names.iter().position(|name| abbreviates(word, name.spanish) || abbreviates(word, name.english))
}

/// Three letters are enough to tell the names apart, even across the two languages.
fn abbreviates(word: &str, name: &str) -> bool {
    word.len() >= 3 && fold(name).starts_with(word)
}
