//! Cuts a folded date into its day, month and year, as text.

use crate::text::is_digits;

/// Words that may stand around the parts of a date, and the endings of ordinals.
const FILLERS: [&str; 17] = [
    "el", "dia", "de", "del", "mes", "año", "ano", "the", "of", "º", "o", "ro", "ero", "st", "nd",
    "rd", "th",
];

/// The runs of digits and of letters, without filler words. Stray symbols give `None`.
pub(super) fn fields(mut text: &str) -> Option<Vec<&str>> {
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
            _ if FILLERS.contains(&field) => {}
            "primero" | "uno" | "first" => fields.push("1"),
            _ => fields.push(field),
        }
        text = rest;
    }
    Some(fields)
}

/// The text without the mark in a final year such as `2.024`, where the month is a word.
pub(super) fn ungroup_year(text: &str) -> Option<String> {
    let text = text.trim_end_matches('.');
    let (start, hundreds) = text.rsplit_once(['.', ','])?;
    let before = start.strip_suffix(|c: char| c.is_ascii_digit())?;
    let is_year = hundreds.len() == 3 && is_digits(hundreds) && before.ends_with([' ', '/', '-']);
    is_year.then(|| [start, hundreds].concat())
}

/// Whether any word is a number, other than the `uno` or `primero` of a month's first day.
pub(super) fn has_number_in_words(text: &str) -> bool {
    const WORDS: &str = "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce \
        quince treinta mil two three four five six seven eight nine ten eleven twelve thirty \
        thousand second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirtieth";
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        WORDS.split(' ').any(|number| number == word)
            || ["dieci", "veint", "twent"].iter().any(|stem| word.starts_with(stem))
            || word.contains("teen")
    })
}
