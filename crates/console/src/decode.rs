//! Text as people's editors and shells save it.

use std::str;

/// A whole file's text, without its byte order mark or a final Ctrl-Z.
pub fn decode_file(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(&mut rest.into(), u16::from_le_bytes, &mut utf8),
        [0xfe, 0xff, rest @ ..] => utf16(&mut rest.into(), u16::from_be_bytes, &mut utf8),
        _ => utf8 = bytes.into(),
    }
    let mut decoded = String::new();
    lines(&utf8, &mut decoded);
    decoded.trim_start_matches('\u{feff}').trim_end_matches('\x1a').into()
}

/// Replaces `decoded` with these whole lines, each of which may have its own encoding.
pub(crate) fn lines(bytes: &[u8], decoded: &mut String) {
    decoded.clear();
    match str::from_utf8(bytes) {
        Ok(all) => decoded.push_str(all),
        Err(_) => decoded.extend(bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(text)),
    }
}

/// The text in these bytes: UTF-8 if they are that, and otherwise Windows-1252.
pub(crate) fn text(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_string();
    }
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).iter().map(windows_1252).collect()
}

fn windows_1252(&byte: &u8) -> char {
    // Every other byte has the same number in Unicode.
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(128).and_then(|index| FROM_128.chars().nth(index.into()));
    special.unwrap_or(char::from(byte))
}

/// Moves the whole UTF-16 characters of `raw` into `utf8`, and leaves a cut one for later.
pub(crate) fn utf16(raw: &mut Vec<u8>, unit: fn([u8; 2]) -> u16, utf8: &mut Vec<u8>) {
    let mut units: Vec<u16> = raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    let is_half_a_pair = |unit: &u16| (0xd800..0xdc00).contains(unit);
    if units.last().is_some_and(is_half_a_pair) {
        units.pop();
    }
    raw.drain(..2 * units.len());
    utf8.extend(String::from_utf16_lossy(&units).bytes());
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
