//! Dates as people write them.

use super::fields::{fields, has_number_in_words, ungroup_year};
use super::{Date, DateError, Layout, Order, Refusal, names, time};
use crate::steps::Steps;
use crate::text::{fold, is_digits};

/// The three numbers of a date as someone wrote it. The calendar may not have that date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The day, the month and the year.
    pub date: [u32; 3],
    /// The form in which to answer.
    pub layout: Layout,
}

/// Like [`read_written`], for a date that must exist, and with the nearest [`DateError`].
pub fn read(
    text: &str,
    today: impl FnOnce() -> Result<Date, DateError>,
) -> Result<(Date, Order), DateError> {
    let Written { date: [day, month, year], layout } =
        read_written(text, today).map_err(Refusal::nearest)?;
    let order = if layout == Layout::DayFirst { Order::DayFirst } else { Order::YearFirst };
    Ok((Date::new(day, month, year)?, order))
}

/// Reads a date. `today` is asked only for words such as `hoy`, `ayer` and `tomorrow`.
///
/// In digits the day comes before the month, unless a four-digit year comes first. The month may
/// be a word in either language, or a Roman numeral. A weekday may lead, and a time may follow.
pub fn read_written(
    text: &str,
    today: impl FnOnce() -> Result<Date, DateError>,
) -> Result<Written, Refusal> {
    match usual(text) {
        Some(written) => Ok(written),
        None => unusual(&fold(text), today),
    }
}

#[cold]
fn unusual(
    text: &str,
    today: impl FnOnce() -> Result<Date, DateError>,
) -> Result<Written, Refusal> {
    general(text, today).map_err(|refusal| match refusal.nearest() {
        DateError::NotADate | DateError::UnknownMonth if has_number_in_words(text) => {
            Refusal::NumberInWords
        }
        _ => refusal,
    })
}

/// Nearly every date in a list has one of two shapes, which need no search and no allocation.
/// Anything else, and a month that may be a day, is left to the general reader.
fn usual(text: &str) -> Option<Written> {
    let (digits, layout) = match *text.as_bytes() {
        [d1, d2, b'/', m1, m2, b'/', y1, y2, y3, y4] => {
            ([d1, d2, m1, m2, y1, y2, y3, y4], Layout::DayFirst)
        }
        [y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] => {
            ([d1, d2, m1, m2, y1, y2, y3, y4], Layout::YearFirst)
        }
        _ => return None,
    };
    let digits = digits.map(|digit| u32::from(digit.wrapping_sub(b'0')));
    if digits.iter().any(|&digit| digit > 9) {
        return None;
    }
    let pair = |at: usize| 10 * digits[at] + digits[at + 1];
    (pair(2) <= 12).then(|| Written { date: [pair(0), pair(2), 100 * pair(4) + pair(6)], layout })
}

fn general(
    text: &str,
    today: impl FnOnce() -> Result<Date, DateError>,
) -> Result<Written, Refusal> {
    let text = time::without_time(text).ok_or(DateError::NotADate)?;
    let ungrouped = ungroup_year(text);
    let from_today = |days| {
        let date = today()?.jump(days, &mut Steps::off())?.parts().into();
        Ok(Written { date, layout: Layout::DayFirst })
    };
    let fields = match ungrouped.as_deref().and_then(fields) {
        // In `1 2.024` the point may be what separates the month from the year.
        Some(fields) if fields.len() >= 3 => Some(fields),
        _ => fields(text),
    };
    match fields.ok_or(DateError::NotADate)?[..] {
        [] if text.is_empty() => Err(DateError::Empty.into()),
        ["anteayer"] => from_today(-2),
        ["ayer" | "yesterday"] => from_today(-1),
        ["hoy" | "today"] => from_today(0),
        ["mañana" | "manana" | "tomorrow"] => from_today(1),
        ["pasado", "mañana" | "manana"] => from_today(2),
        [digits] if digits.len() == 8 && is_digits(digits) => compact(digits),
        [first, second, third] => Ok(from_fields([first, second, third])?),
        [weekday, first, second, third] => {
            let weekday = names::weekday(weekday).ok_or(DateError::NotADate)?;
            let written @ Written { date: [day, month, year], .. } =
                from_fields([first, second, third])?;
            match Date::new(day, month, year) {
                Ok(date) if date.weekday() != weekday => Err(DateError::WrongWeekday(date).into()),
                _ => Ok(written),
            }
        }
        _ => Err(DateError::NotADate.into()),
    }
}

fn compact(digits: &str) -> Result<Written, Refusal> {
    let part = |start: usize, length: usize| number(&digits[start..start + length]);
    let date @ [_, month, _] = [part(6, 2), part(4, 2), part(0, 4)];
    match Date::new(part(0, 2), part(2, 2), part(4, 4)) {
        Ok(day_first) if month > 12 => Err(Refusal::RunTogether(day_first)),
        _ => Ok(Written { date, layout: Layout::Compact }),
    }
}

fn from_fields(fields: [&str; 3]) -> Result<Written, DateError> {
    let ([day, month, year], may_be_roman) = match (fields, fields.map(is_digits)) {
        (_, [true, true, true]) => return from_digits(fields),
        ([year, month, day], [true, false, true]) if year.len() == 4 => ([day, month, year], true),
        ([day, month, year], [true, false, true]) => ([day, month, year], true),
        ([month, day, year], [false, true, true]) => ([day, month, year], false),
        _ => return Err(DateError::NotADate),
    };
    let roman = || names::roman_month(month).filter(|_| may_be_roman);
    let month = names::month(month).or_else(roman).ok_or(DateError::UnknownMonth)?;
    Ok(Written { date: [number(day), month, full_year(year)?], layout: Layout::DayFirst })
}

fn from_digits([first, month, last]: [&str; 3]) -> Result<Written, DateError> {
    let month = number(month);
    if first.len() >= 4 && last.len() <= 2 {
        return Ok(Written {
            date: [number(last), month, number(first)],
            layout: Layout::YearFirst,
        });
    }
    let (day, year) = (number(first), full_year(last)?);
    match Date::new(month, day, year) {
        Ok(swapped) if month > 12 => Err(DateError::MonthFirst(swapped)),
        _ => Ok(Written { date: [day, month, year], layout: Layout::DayFirst }),
    }
}

fn full_year(digits: &str) -> Result<u32, DateError> {
    if digits.len() <= 2 { Err(DateError::ShortYear) } else { Ok(number(digits)) }
}

/// Digits too many for a `u32` give the greatest one, which no day, month or year can be.
fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::DateError::*;
    use super::*;

    fn date(day: u32, month: u32, year: u32) -> Date {
        Date::new(day, month, year).unwrap()
    }

    fn read(text: &str) -> Result<(Date, Order), DateError> {
        super::read(text, || Date::new(28, 2, 2024))
    }

    #[test]
    fn every_way_to_write_one_date() {
        let day_first = "28/02/2024|28-2-2024|28.02.2024|28 2 2024|28 / 2 / 2024|28. 2. 2024.|\
            28 de febrero de 2024|28 DE FEBRERO DEL 2024|28-feb-2024|28-feb.-2024|28feb2024|\
            February 28, 2024|Feb. 28th, 2024|28th of February 2024|2024-Feb-28|Hoy|today|\
            miércoles, 28 de febrero de 2024|Wed 28/02/2024|28/02/2024 0:00|28/2/2024, 23:59:59|\
            28/02/2024 12:00:00 a.\u{a0}m.|28/02/2024 1:05 PM|el 28 de febrero del año 2.024|28/II/2024|\
            día 28 de feb. de 2.024.|28-ii-2024|28/02/2024 a las 18:05|28/02/2024 - 9:00 hs|\
            28-02-2024-18:05|28/02/2024, a la 1 de la tarde|the 28th of February 2024 at 6 pm|\
            28/02/2024 18h|28/02/2024 a las 18.05|28/02/2024 (18:05)|28/02/2024 6 p. m.|28/2/2.024";
        for text in day_first.split('|') {
            assert_eq!(read(text), Ok((date(28, 2, 2024), Order::DayFirst)), "{text}");
        }
        let year_first = "2024-02-28|2024-2-28|2024/02/28|2024-02-28 00:00:00|\
            2024-02-28T10:30:00.000Z|2024-02-28T10:30:00-03:00|20240228|20240228T103000Z";
        for text in year_first.split('|') {
            assert_eq!(read(text), Ok((date(28, 2, 2024), Order::YearFirst)), "{text}");
        }
        for text in [
            "1º de setiembre de 987",
            "1.° sept. 0987",
            "primero de set de 987",
            "el 1ero de sep de 987",
            "uno de IX de 987",
        ] {
            assert_eq!(read(text), Ok((date(1, 9, 987), Order::DayFirst)), "{text}");
        }
    }

    #[test]
    fn every_name_and_its_abbreviation_is_its_own_month() {
        for (month, name) in (1..).zip(names::MONTHS) {
            for word in [name.spanish, name.english, &name.spanish[..3], &name.english[..3]] {
                assert_eq!(read(&format!("5 {word} 2024")).unwrap().0, date(5, month, 2024));
            }
        }
    }

    #[test]
    fn each_impossible_date_gets_its_reason() {
        for (text, reason) in [
            ("", Empty),
            ("29/02/1900", NotALeapYear(1900)),
            ("30/02/2024", NoSuchDay { month: 2, year: 2024, days: 29 }),
            ("00/04/2025", NoSuchDay { month: 4, year: 2025, days: 30 }),
            ("4294967297/4/2025", NoSuchDay { month: 4, year: 2025, days: 30 }),
            ("13/13/2025", NoSuchMonth),
            ("2025-25-07", NoSuchMonth),
            ("07/25/2025", MonthFirst(date(25, 7, 2025))),
            ("1/1/0000", NoSuchYear),
            ("1/1/10000", NoSuchYear),
            ("31/12/24", ShortYear),
            ("28-feb-24", ShortYear),
            ("3 de brumario de 2024", UnknownMonth),
            ("lunes 28/02/2024", WrongWeekday(date(28, 2, 2024))),
        ] {
            assert_eq!(read(text), Err(reason), "{text}");
        }
    }

    #[test]
    fn the_days_around_today_have_names() {
        for (text, day) in [("Ayer", 27), ("yesterday", 27), ("MAÑANA", 29), ("tomorrow", 29)] {
            assert_eq!(read(text), Ok((date(day, 2, 2024), Order::DayFirst)), "{text}");
        }
    }

    #[test]
    fn a_refusal_tells_what_was_probably_meant() {
        let refusal = |text| read_written(text, || Date::new(1, 1, 2000)).unwrap_err();
        for text in ["nueve de julio de 2025", "9 de julio de dos mil", "July fourteenth, 1789"] {
            assert_eq!(refusal(text), Refusal::NumberInWords, "{text}");
        }
        assert_eq!(refusal("28022024"), Refusal::RunTogether(date(28, 2, 2024)));
    }

    #[test]
    fn nothing_is_guessed() {
        let texts = "28022024|28/02|1/2/3/2024|-1/2/2024|1/2/-2024|1 2 -2024|1//2/2024|1/2/2024/|\
            1/2/2024 x|1/2/2024 25:00|1/2/2024 10:00 3/4/2025|1/2/202410:00|é2/é/é24|de|1/²/2024";
        for text in texts.split('|') {
            assert_eq!(read(text), Err(NotADate), "{text}");
        }
    }
}
