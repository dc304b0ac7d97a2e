//! The time of day that people and spreadsheets write after a date.

use crate::text::is_digits;

const INTRODUCTIONS: [&str; 3] = [" a las", " a la", " at"];

/// The folded text before its time, or all of it if there is none. A broken time gives `None`.
pub(super) fn without_time(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (date, time) = if let Some((before, _)) = text.split_once(':') {
        let (date, time) = text.split_at(before.trim_end_matches(is_digit).len());
        // ISO 8601 joins the two with a T.
        (date.strip_suffix(|c: char| "t-–,@(".contains(c) || c.is_whitespace())?, time)
    } else if let Some(parts) = INTRODUCTIONS.iter().find_map(|words| text.split_once(words)) {
        parts
    } else if let Some(parts) =
        text.split_once('t').filter(|(date, _)| is_digits(date) && date.len() == 8)
    {
        parts
    } else {
        // With no colon and no introduction, only its ending tells `18h` or `6 pm` from a number.
        let mut spaces = text.rmatch_indices(' ').take(5).map(|(at, _)| text.split_at(at));
        let is_clear = |time: &str| {
            is_time(time.trim())
                && time.contains(['h', 'm'])
                && time.trim().bytes().take_while(u8::is_ascii_digit).count() <= 2
        };
        match spaces.find(|(_, time)| is_clear(time)) {
            Some(parts) => parts,
            None => return Some(text),
        }
    };
    let is_joint = |c: char| ",-–—@(".contains(c) || c.is_whitespace();
    let date = date.trim_end_matches(is_joint);
    let date = INTRODUCTIONS.iter().find_map(|words| date.strip_suffix(words)).unwrap_or(date);
    is_time(time.trim().trim_end_matches(')')).then(|| date.trim_end_matches(is_joint))
}

fn is_time(text: &str) -> bool {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (hour, mut rest) = text.split_at(digits(text).min(2));
    // Minutes, and then seconds. ISO 8601 may leave out the colons.
    for separators in [&[':', '.', 'h'][..], &[':']] {
        let part = rest.strip_prefix(separators).unwrap_or(rest);
        match part.split_at_checked(2) {
            Some((part, after)) if is_digits(part) && is_at_most(part, 59) => rest = after,
            _ => break,
        }
    }
    is_at_most(hour, 23) && !rest.starts_with(':') && is_ending(rest)
}

/// What may follow the clock: parts of a second, and then a part of the day or a time zone.
fn is_ending(text: &str) -> bool {
    const WORDS: [&str; 13] = [
        "",
        "am",
        "pm",
        "h",
        "hs",
        "hrs",
        "horas",
        "z",
        "utc",
        "delamañana",
        "delatarde",
        "delanoche",
        "delamadrugada",
    ];
    let text = match text.strip_prefix(['.', ',']) {
        Some(decimals) => decimals.trim_start_matches(|c: char| c.is_ascii_digit()),
        None => text,
    };
    let ending = text.replace(|c: char| c == '.' || c == ':' || c.is_whitespace(), "");
    match ending.strip_prefix(['+', '-']) {
        Some(offset) => is_digits(offset) && matches!(offset.len(), 2 | 4),
        None => WORDS.contains(&ending.as_str()),
    }
}

fn is_at_most(digits: &str, max: u8) -> bool {
    digits.len() <= 2 && digits.parse().is_ok_and(|number: u8| number <= max)
}
