//! Dates as people write them.

use super::{Date, DateError, Order, names, time};
use crate::text::{fold, is_digits};

/// Reads a date, and tells the order it was written in. `today` is asked only for `hoy` or `today`.
///
/// In digits the day comes before the month, unless a four-digit year comes first. The month may
/// be a word in either language. A weekday may lead, and a time of day may follow.
pub fn read(
    text: &str,
    today: impl FnOnce() -> Result<Date, DateError>,
) -> Result<(Date, Order), DateError> {
    if let Some(found) = usual(text) {
        return Ok(found);
    }
    let text = fold(text);
    let text = time::without_time(&text).ok_or(DateError::NotADate)?;
    match fields(text).ok_or(DateError::NotADate)?[..] {
        [] if text.is_empty() => Err(DateError::Empty),
        ["hoy" | "today"] => Ok((today()?, Order::DayFirst)),
        [first, second, third] => from_fields([first, second, third]),
        [weekday, first, second, third] => {
            let weekday = names::weekday(weekday).ok_or(DateError::NotADate)?;
            let (date, order) = from_fields([first, second, third])?;
            if date.weekday() != weekday {
                return Err(DateError::WrongWeekday(date));
            }
            Ok((date, order))
        }
        _ => Err(DateError::NotADate),
    }
}

/// Nearly every date in a list has one of two shapes, which need no search and no allocation.
/// Anything else, and any impossible date, is left to the general reader.
fn usual(text: &str) -> Option<(Date, Order)> {
    let (digits, order) = match *text.as_bytes() {
        [d1, d2, b'/', m1, m2, b'/', y1, y2, y3, y4] => {
            ([d1, d2, m1, m2, y1, y2, y3, y4], Order::DayFirst)
        }
        [y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] => {
            ([d1, d2, m1, m2, y1, y2, y3, y4], Order::YearFirst)
        }
        _ => return None,
    };
    if !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let pair = |at: usize| u32::from(10 * (digits[at] - b'0') + (digits[at + 1] - b'0'));
    Some((Date::new(pair(0), pair(2), 100 * pair(4) + pair(6)).ok()?, order))
}

/// The runs of digits and of letters, without filler words. Stray symbols give `None`.
fn fields(mut text: &str) -> Option<Vec<&str>> {
    let mut fields = Vec::new();
    while !text.is_empty() {
        let is_number = text.starts_with(|c: char| c.is_ascii_digit());
        let belongs = |c: char| if is_number { c.is_ascii_digit() } else { c.is_alphabetic() };
        let (field, rest) = text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()));
        // After a word, a point marks an abbreviation, as in `28-feb.-2024`.
        let rest = if is_number { rest } else { rest.strip_prefix('.').unwrap_or(rest) };
        let (gap, rest) = rest.split_at(rest.find(char::is_alphanumeric).unwrap_or(rest.len()));

        let separates = match gap.trim() {
            "" | "." | "°" | ".°" => true,
            "/" | "," => !rest.is_empty(),
            // In `1 2 -2024` the dash is a minus sign.
            "-" | "–" => !rest.is_empty() && (gap == gap.trim() || gap != gap.trim_end()),
            _ => false,
        };
        if field.is_empty() || !separates || fields.len() > 4 {
            return None;
        }
        match field {
            "de" | "del" | "of" | "º" | "ro" | "st" | "nd" | "rd" | "th" => {}
            "primero" => fields.push("1"),
            _ => fields.push(field),
        }
        text = rest;
    }
    Some(fields)
}

fn from_fields(fields: [&str; 3]) -> Result<(Date, Order), DateError> {
    let [day, month, year] = match (fields, fields.map(is_digits)) {
        (_, [true, true, true]) => return from_digits(fields),
        ([year, month, day], [true, false, true]) if year.len() == 4 => [day, month, year],
        ([day, month, year], [true, false, true]) => [day, month, year],
        ([month, day, year], [false, true, true]) => [day, month, year],
        _ => return Err(DateError::NotADate),
    };
    let month = names::month(month).ok_or(DateError::UnknownMonth)?;
    Ok((Date::new(number(day), month, full_year(year)?)?, Order::DayFirst))
}

fn from_digits([first, month, last]: [&str; 3]) -> Result<(Date, Order), DateError> {
    let month = number(month);
    if first.len() >= 4 && last.len() <= 2 {
        return Ok((Date::new(number(last), month, number(first))?, Order::YearFirst));
    }
    let (day, year) = (number(first), full_year(last)?);
    match Date::new(day, month, year) {
        Ok(date) => Ok((date, Order::DayFirst)),
        Err(reason) => Err(Date::new(month, day, year).map_or(reason, DateError::MonthFirst)),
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
            28/02/2024 12:00:00 a.\u{a0}m.|28/02/2024 1:05 PM";
        for text in day_first.split('|') {
            assert_eq!(read(text), Ok((date(28, 2, 2024), Order::DayFirst)), "{text}");
        }
        let year_first = "2024-02-28|2024-2-28|2024/02/28|2024-02-28 00:00:00|\
            2024-02-28T10:30:00.000Z|2024-02-28T10:30:00-03:00";
        for text in year_first.split('|') {
            assert_eq!(read(text), Ok((date(28, 2, 2024), Order::YearFirst)), "{text}");
        }
        for text in ["1º de setiembre de 987", "1.° sept. 0987", "primero de set de 987"] {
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
    fn nothing_is_guessed() {
        let texts = "28022024|28/02|1/2/3/2024|-1/2/2024|1/2/-2024|1 2 -2024|1//2/2024|1/2/2024/|\
            1/2/2024 x|1/2/2024 25:00|1/2/2024 10:00 3/4/2025|1/2/202410:00|é2/é/é24|de|1/²/2024";
        for text in texts.split('|') {
            assert_eq!(read(text), Err(NotADate), "{text}");
        }
    }
}
