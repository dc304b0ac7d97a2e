//! School notation whose meaning depends on what is written around it.
//!
//! Each function is given the text on either side of a sign.

use crate::text::{is_currency, is_sign};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";

/// What a `/` is, between two numbers that come after `÷` or `:`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slash {
    /// The writing shows that they are one fraction, as in `9 : 1/3` or `3/4÷5/8`.
    Bar,
    /// It shows nothing, as in `8÷4/2`.
    Unclear,
}

/// How a `/` reads, if it stands unspaced between two numbers that follow `÷` or `:`.
pub(super) fn slash(before: &str, after: &str) -> Option<Slash> {
    let before_numerator = without_number(before)?;
    let gap_start = before_numerator.trim_end();
    let before_sign = gap_start.strip_suffix(['÷', ':'])?;
    if !starts_number(after.strip_prefix(is_sign).unwrap_or(after)) {
        return None;
    }
    let is_spaced =
        gap_start.len() < before_numerator.len() && before_sign.ends_with(char::is_whitespace);
    let follows_fraction = without_number(before_sign.trim_end())
        .and_then(|rest| without_number(rest.strip_suffix('/')?))
        .is_some();
    Some(if is_spaced || follows_fraction { Slash::Bar } else { Slash::Unclear })
}

/// Whether a `%` is a percentage, as in `80 + 25%`, and not the remainder of `7%3` or `17 % -5`.
pub(super) fn is_percentage(before: &str, after: &str) -> bool {
    let is_apart = before.ends_with(char::is_whitespace) || before.is_empty();
    let next = after.trim_start();
    match next.strip_prefix(is_sign) {
        Some(signed) => !is_apart || signed.starts_with(char::is_whitespace),
        // A dialogue's next line may still bring the number.
        None if next.is_empty() => !is_apart,
        None => !starts_number(next) && !next.starts_with(['(', '[', '{']),
    }
}

/// Whether a currency sign has a number on either side.
pub(super) fn is_beside_number(before: &str, after: &str) -> bool {
    let after = after.trim_start();
    before.trim_end().ends_with(is_digit)
        || after.strip_prefix(is_sign).unwrap_or(after).starts_with(is_part_of_number)
}

/// Whether a number has a currency sign on either side.
pub(super) fn is_money(before: &str, after: &str) -> bool {
    before.strip_suffix(is_sign).unwrap_or(before).trim_end().ends_with(is_currency)
        || after.trim_start().starts_with(is_currency)
}

pub(super) fn is_superscript(c: char) -> bool {
    SUPERSCRIPTS.contains(c)
}

/// Superscripts as ordinary text: `⁻¹` is `-1`.
pub(super) fn lowered(superscripts: &str) -> String {
    let lower = |c| SUPERSCRIPTS.chars().zip("0123456789+-".chars()).find(|pair| pair.0 == c);
    superscripts.chars().filter_map(lower).map(|pair| pair.1).collect()
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub(super) fn is_part_of_number(c: char) -> bool {
    is_digit(c) || c == '.' || c == ','
}

fn starts_number(text: &str) -> bool {
    text.starts_with(|c| is_part_of_number(c) || is_currency(c))
}

/// The text before the number that it ends in, and before that number's sign.
fn without_number(text: &str) -> Option<&str> {
    let rest = text.trim_end_matches(is_part_of_number);
    (rest.len() < text.len()).then(|| rest.strip_suffix(is_sign).unwrap_or(rest))
}
