//! Text as people's editors and shells save it.

use std::str;

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The workspace's one way from bytes to text: what a byte order mark says, or UTF-8, or else
/// Windows-1252.
pub fn text(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    encoding.decode(bytes).0.into_owned()
}

/// Replaces `decoded` with these whole lines, each of which may have its own encoding.
pub(crate) fn lines(bytes: &[u8], decoded: &mut String) {
    decoded.clear();
    match str::from_utf8(bytes) {
        Ok(all) => decoded.push_str(all),
        Err(_) => {
            for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
                // A byte order mark reads as a blank, so that the line ends around it stay apart.
                let rest = line.strip_prefix("\u{feff}".as_bytes());
                decoded.extend([rest.map_or("", |_| "\u{feff}"), &text(rest.unwrap_or(line))]);
            }
        }
    }
}

/// The text without outer spaces, byte order marks, a final Ctrl-Z, or the quotes and the empty
/// columns of a spreadsheet's row.
#[inline]
pub(crate) fn clean(text: &str) -> &str {
    // Most lines of a long list are clean already.
    if let [b'0'..=b'9', .., b'0'..=b'9'] = text.as_bytes() {
        return text;
    }
    trimmed(text)
}

fn trimmed(text: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
    let is_trailing = |c: char| is_blank(c) || matches!(c, ';' | ',' | '\x1a');
    let mut text = text.trim_start_matches(is_blank).trim_end_matches(is_trailing);
    while let Some(row) = text.strip_suffix("\"\"").filter(|row| row.ends_with([';', ',', '\t'])) {
        text = row.trim_end_matches(is_trailing);
    }
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(cell) => cell.trim_matches(is_blank),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_utf8_is_windows_1252() {
        assert_eq!(text("Begoña €".as_bytes()), "Begoña €");
        assert_eq!(text(b"Bego\xf1a \x80 \x96 \x9f\xa0"), "Begoña € – Ÿ\u{a0}");
    }

    #[test]
    fn cleaning_drops_only_what_surrounds_a_value() {
        assert_eq!(clean("\u{feff} \" 1 000\u{a0}\"\t"), "1 000");
        assert_eq!([clean("\"\""), clean("\""), clean("5\"")], ["", "\"", "5\""]);
        for row in ["1,5;;", "1,5\t\t", "\"1,5\",,", "\"1,5\";\"\";\"\"", "1,5\x1a"] {
            assert_eq!(clean(row), "1,5", "{row:?}");
        }
        assert_eq!([clean(";;"), clean("1;5"), clean(";5")], ["", "1;5", ";5"]);
    }
}
