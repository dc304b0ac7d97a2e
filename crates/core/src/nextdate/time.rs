//! The time of day that spreadsheets write after a date.

use crate::text::is_digits;

/// The folded text before its time, or all of it if there is none. A broken time gives `None`.
pub(super) fn without_time(text: &str) -> Option<&str> {
    let Some((before, after)) = text.split_once(':') else {
        return Some(text);
    };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let hour = &before[date.len()..];
    // ISO 8601 joins the two with a T.
    let date = date.strip_suffix(|c: char| c == 't' || c.is_whitespace())?;

    let is_clock = |c: char| c.is_ascii_digit() || c == ':';
    let (clock, rest) = after.split_at(after.find(|c| !is_clock(c)).unwrap_or(after.len()));
    let is_time = is_at_most(hour, 23)
        && clock.split(':').count() <= 2
        && clock.split(':').all(|part| part.len() == 2 && is_at_most(part, 59))
        && is_ending(rest);
    is_time.then(|| date.trim_end().trim_end_matches(','))
}

/// What may follow the clock: parts of a second, and then a half of the day or a time zone.
fn is_ending(text: &str) -> bool {
    let text = match text.strip_prefix(['.', ',']) {
        Some(decimals) => decimals.trim_start_matches(|c: char| c.is_ascii_digit()),
        None => text,
    };
    let ending = text.replace(|c: char| c == '.' || c == ':' || c.is_whitespace(), "");
    match ending.strip_prefix(['+', '-']) {
        Some(offset) => is_digits(offset) && matches!(offset.len(), 2 | 4),
        None => matches!(ending.as_str(), "" | "am" | "pm" | "h" | "hrs" | "z" | "utc"),
    }
}

fn is_at_most(digits: &str, max: u8) -> bool {
    digits.len() <= 2 && digits.parse().is_ok_and(|number: u8| number <= max)
}
