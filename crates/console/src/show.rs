//! Users' text, shown so that it stays text and stays short.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::pick;

/// The text with every character that could steer a terminal spelled out, as `\u{1b}`.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        // Besides the controls, there are characters that break a line or turn it around.
        let steers = matches!(u32::from(c), 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069);
        if c.is_control() || steers {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A value as a refusal shows it: harmless, shortened, and between quotation marks.
pub fn quote(text: &str) -> String {
    let (open, close) = pick(('«', '»'), ('"', '"'));
    format!("{open}{}{close}", shorten(text, 28))
}

/// The harmless start of a text, in at most so many columns.
pub fn shorten(text: &str, columns: usize) -> String {
    let shown = harmless(&text.chars().take(2 * columns).collect::<String>());
    fit(shown.chars(), columns).collect()
}

/// The harmless end of a text, in at most so many columns.
pub fn ending(text: &str, columns: usize) -> String {
    let start = text.char_indices().rev().take(2 * columns).last().map_or(0, |(at, _)| at);
    fit(harmless(&text[start..]).chars().rev(), columns).rev().collect()
}

/// The characters that fit, and `…` if there were more. Callers pass up to twice the columns.
fn fit(chars: impl Iterator<Item = char>, columns: usize) -> std::vec::IntoIter<char> {
    let mut chars: Vec<char> = chars.collect();
    let width = |chars: &[char]| chars.iter().filter_map(|c| c.width()).sum::<usize>();
    if width(&chars) > columns || chars.len() >= 2 * columns {
        chars.pop();
        while width(&chars) >= columns {
            chars.pop();
        }
        chars.push('…');
    }
    chars.into_iter()
}

/// The text as lines of at most so many columns, broken between words where it can be.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0;
    for (index, word) in text.split(' ').enumerate() {
        let separator = if index == 0 {
            ""
        } else if used + 1 + word.width() <= columns {
            " "
        } else {
            "\n"
        };
        for c in separator.chars().chain(word.chars()) {
            let width = c.width().unwrap_or(0);
            if c == '\n' || used + width > columns {
                lines.push(String::new());
                used = 0;
            }
            if let Some(line) = lines.last_mut().filter(|_| c != '\n') {
                line.push(c);
                used += width;
            }
        }
    }
    lines
}

/// A text for a terminal of so many columns, whose own wrapping would break words. A word that is
/// wider stays whole, to be copied, and so does a line that the next one points at.
pub(crate) fn fit_to(text: &str, columns: usize) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let mut fitted = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_pointed_at =
            lines.get(at + 1).is_some_and(|next| next.trim_start().starts_with('^'));
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let (mut row, mut used) = (indent.to_string(), indent.len());
        for (index, word) in line[indent.len()..].split(' ').enumerate() {
            if index > 0 && used + 1 + word.width() > columns && !is_pointed_at {
                fitted.push(std::mem::replace(&mut row, indent.into()));
                used = indent.len();
            } else if index > 0 {
                row.push(' ');
                used += 1;
            }
            row += word;
            used += word.width();
        }
        fitted.push(row);
    }
    fitted.join("\n")
}

/// A value as it must be typed, so that a shell leaves it whole.
pub fn for_shell(value: &str) -> String {
    let is_plain = value.chars().all(|c| c.is_alphanumeric() || "-_./:=,".contains(c));
    let shown = harmless(value);
    if is_plain {
        shown
    } else if value.contains(['$', '"', '`', '!']) {
        format!("'{}'", shown.replace('\'', r"'\''"))
    } else {
        format!("\"{shown}\"")
    }
}

/// Two lines: the text around the bytes at `place`, and a row of `^` under those.
pub fn point_at(text: &str, place: Range<usize>) -> String {
    let at_fault = text[place.clone()].trim_start();
    let before = ending(&text[..place.end - at_fault.len()], 30);
    let (at_fault, after) = (shorten(at_fault, 24), shorten(&text[place.end..], 20));
    let (indent, carets) = (" ".repeat(before.width()), "^".repeat(at_fault.width().max(1)));
    format!("{before}{at_fault}{}\n{indent}{carets}", after.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_terminal_gets_whole_words() {
        assert_eq!(
            fit_to("uno dos tres\n  cuatro cinco\n123456789012", 9),
            "uno dos\ntres\n  cuatro\n  cinco\n123456789012"
        );
        assert_eq!(fit_to("1 + 2 + 3 + x\n            ^", 9), "1 + 2 + 3 + x\n            ^");
    }

    #[test]
    fn nothing_steers_the_terminal() {
        assert_eq!(harmless("Ana\x1b[2J\t\u{9b}\u{202e}ñ"), r"Ana\u{1b}[2J\t\u{9b}\u{202e}ñ");
    }

    #[test]
    fn shortening_counts_columns() {
        assert_eq!([shorten("ñandú", 5), shorten("ñandúes", 5)], ["ñandú", "ñand…"]);
        assert_eq!([shorten("日本語です", 6), ending("日本語です", 6)], ["日本…", "…です"]);
        assert_eq!(shorten(&"\u{301}".repeat(1000), 2), "\u{301}\u{301}\u{301}…");
    }

    #[test]
    fn the_carets_stand_under_their_place() {
        assert_eq!(point_at("日 ÷ 0.0 + 1", 6..10), "日 ÷ 0.0 + 1\n     ^^^");
        assert_eq!(point_at("1 +", 3..3), "1 +\n   ^");
    }
}
