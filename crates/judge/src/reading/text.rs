//! Words and numbers in a program's output.

use std::collections::{BTreeMap, BTreeSet};

use aula_core::text::fold;

use crate::PAUSE;

/// The text without the sequences that colour a terminal or move its cursor.
pub fn without_escapes(text: &str) -> String {
    let mut kept = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if c != '\x1b' {
            kept.push(c);
            continue;
        }
        let last = match chars.next() {
            Some('[') => chars.find(|c| ('@'..='~').contains(c)),
            Some(']') => chars.find(|c| matches!(c, '\x07' | '\\')),
            _ => None,
        };
        // What is written after a jump is no part of the word before it.
        if matches!(last, Some('H' | 'f' | 'J')) && !kept.ends_with('\n') && !kept.is_empty() {
            kept.push('\n');
        }
    }
    kept
}

/// The text as the judge reads it: no colours, capitals or accents, and `intento(s)` as one word.
pub(crate) fn plain(text: &str) -> String {
    let text =
        fold(&without_escapes(text)).replace("\r\n", "\n").replace('\r', "\n").replace('−', "-");
    let mut parts = text.split("(s)");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |start, part| {
        let joint = if start.ends_with(char::is_alphabetic) { "s" } else { "(s)" };
        start + joint + part
    })
}

pub(crate) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', PAUSE]).map(str::trim).filter(|line| !line.is_empty())
}

pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether a word is one of those in `list`. There, `gan*` stands for any word that starts so.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|entry| match entry.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == entry,
    })
}

pub(crate) fn mentions(text: &str, list: &str) -> bool {
    words(text).any(|word| is_among(word, list))
}

/// The words of `text` that none of the `others` has.
pub(crate) fn new_words<'a>(text: &'a str, others: &[&str]) -> Vec<&'a str> {
    let known: BTreeSet<&str> = others.iter().flat_map(|other| words(other)).collect();
    words(text).filter(|word| !known.contains(word)).collect()
}

/// A line without its numbers and symbols, which is what stays the same from run to run.
pub(crate) fn shape(line: &str) -> String {
    words(line).collect::<Vec<_>>().join(" ")
}

/// The lines of `text` whose shape none of the `others` has.
pub(crate) fn new_lines(text: &str, others: &[&str]) -> String {
    let known: BTreeSet<String> = others.iter().flat_map(|other| lines(other)).map(shape).collect();
    lines(text).filter(|line| !known.contains(&shape(line))).collect::<Vec<_>>().join("\n")
}

/// A number as it was printed, with any sign and marks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Number<'a> {
    pub(crate) before: &'a str,
    digits: &'a str,
    is_negative: bool,
    pub(crate) after: &'a str,
}

impl Number<'_> {
    /// One spelling for each value: `007.50` is `7.5`, and `-0.0` is `0`. Marks that only group
    /// thousands go, and `1.500` is taken for that.
    pub(crate) fn canonical(&self) -> String {
        let mut groups: Vec<&str> = self.digits.split(['.', ',']).collect();
        let is_grouped = |group: &&str| group.len() == 3 && groups[0].len() <= 3;
        let is_last_decimal = groups.len() > 1
            && (!groups.last().is_some_and(is_grouped) || groups[0].starts_with('0'));
        let decimals = if is_last_decimal { groups.pop().unwrap_or_default() } else { "" };
        spell(self.is_negative, &groups.concat(), decimals)
    }

    /// The same, with `1.500` taken for one and a half.
    pub(crate) fn as_decimal(&self) -> String {
        let (whole, decimals) = self.digits.rsplit_once(['.', ',']).unwrap_or((self.digits, ""));
        spell(self.is_negative, &whole.replace(['.', ','], ""), decimals)
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        self.canonical().parse().ok()
    }

    /// Whether it is this value in either reading.
    pub(crate) fn is(&self, value: i64) -> bool {
        self.whole() == Some(value) || self.as_decimal() == value.to_string()
    }
}

fn spell(is_negative: bool, whole: &str, decimals: &str) -> String {
    let (whole, decimals) = (whole.trim_start_matches('0'), decimals.trim_end_matches('0'));
    let sign = if is_negative && !(whole.is_empty() && decimals.is_empty()) { "-" } else { "" };
    let whole = if whole.is_empty() { "0" } else { whole };
    if decimals.is_empty() { format!("{sign}{whole}") } else { format!("{sign}{whole}.{decimals}") }
}

pub(crate) fn numbers(text: &str) -> Vec<Number<'_>> {
    let (bytes, mut numbers, mut end) = (text.as_bytes(), Vec::new(), 0);
    while let Some(start) = (end..bytes.len()).find(|&at| bytes[at].is_ascii_digit()) {
        let continues = |at: usize| {
            bytes[at].is_ascii_digit()
                || matches!(bytes[at], b'.' | b',')
                    && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
        };
        end = (start..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len());
        // The dash of `7-3` or of `---4` is no sign. That of `-$500` and of `-0b110` is.
        let before = text[..start].trim_end_matches('$');
        let before = ["0b", "0o"].iter().find_map(|it| before.strip_suffix(it)).unwrap_or(before);
        let is_negative = before
            .strip_suffix('-')
            .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
        let is_prefix =
            &text[start..end] == "0" && matches!(bytes[end..], [b'b' | b'o', b'0'..=b'9', ..]);
        if !is_prefix {
            let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
            numbers.push(Number { before, digits, is_negative, after });
        }
    }
    numbers
}

pub(crate) fn shows(text: &str, value: i64) -> bool {
    numbers(text).iter().any(|number| number.is(value))
}

/// Where a number stands: after which word of its line, and how many numbers after it.
pub(crate) type Slot = (String, usize);

/// The whole numbers of a text by their slots. Where a slot comes twice, the last one counts.
pub(crate) fn slots(text: &str) -> BTreeMap<Slot, i64> {
    let mut slots = BTreeMap::new();
    for line in lines(text) {
        for number in numbers(line) {
            let word = words(number.before).next_back().unwrap_or_default();
            let since = number.before.rfind(char::is_alphabetic).unwrap_or(0);
            let slot =
                (word.trim_end_matches('s').to_string(), numbers(&number.before[since..]).len());
            slots.extend(number.whole().map(|value| (slot, value)));
        }
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_has_one_spelling() {
        let text = "007.50, -0.0, 7-3 ---4 (-2) -$500 1,234.50 2.500 0,125 -0b110 fin 9.";
        let spelled: Vec<_> = numbers(text).iter().map(Number::canonical).collect();
        assert_eq!(spelled.join(" "), "7.5 0 7 3 4 -2 -500 1234.5 2500 0.125 -110 9");
    }

    #[test]
    fn colours_accents_and_plurals_do_not_matter() {
        assert_eq!(
            plain("\x1b[1;31mFRÍO\x1b[0m, 2 intento(s)\x1b[2JSí (s)"),
            "frio, 2 intentos\nsi (s)"
        );
    }

    #[test]
    fn a_slot_is_a_word_and_a_place_after_it() {
        let slots = slots("cafe: 9\ncafe: 350/500 ml\n1 - 0");
        let at = |word: &str, place| slots[&(word.to_string(), place)];
        assert_eq!([at("cafe", 0), at("cafe", 1), at("", 0), at("", 1)], [350, 500, 1, 0]);
    }
}
