//! Writing that has a meaning here, though its writer may have had another in mind.

use super::notation::{self, Slash, is_digit};
use crate::text::{is_digits, is_sign};

/// Something worth telling about an expression, whether or not it has a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// `8÷4/2` was read from left to right, and not as 8 over a fraction.
    DividedTwice,
    /// `30% 70` was read as a remainder, and not as a percentage.
    Remainder,
    /// `9:15 - 8:40` was read as two divisions, and not as clock times.
    ClockTimes,
}

/// The notes that an expression deserves.
pub fn notes(text: &str) -> Vec<Note> {
    // Nearly every line of a long list has none of these bytes. The last one ends `÷`.
    if !text.bytes().any(|byte| matches!(byte, b'%' | b':' | 0xb7)) {
        return Vec::new();
    }
    let around = |sign| text.match_indices(sign).map(|(at, _)| (&text[..at], &text[at + 1..]));
    let is_unclear = |(before, after)| notation::slash(before, after) == Some(Slash::Unclear);
    let looks_like_percentage = |(before, after): (&str, &str)| {
        before.ends_with(is_digit)
            && after.starts_with(char::is_whitespace)
            && !notation::is_percentage(before, after)
    };
    let found = [
        (around('/').any(is_unclear), Note::DividedTwice),
        (around('%').any(looks_like_percentage), Note::Remainder),
        (has_sum_of_times(text), Note::ClockTimes),
    ];
    found.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
}

fn has_sum_of_times(text: &str) -> bool {
    // Brackets, and words such as `h` or `p. m.`, may stand around a time.
    let is_filler = |c: char| c.is_alphabetic() || c.is_whitespace() || "().=".contains(c);
    text.split(is_sign).filter(|term| is_time(term.trim_matches(is_filler))).count() >= 2
}

fn is_time(term: &str) -> bool {
    let Some((hours, rest)) = term.split_once(':') else { return false };
    let is_below_sixty = |part: &str| part.len() == 2 && is_digits(part) && part < "60";
    is_digits(hours) && hours.len() <= 2 && rest.split(':').all(is_below_sixty)
}
