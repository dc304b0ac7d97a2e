//! Comparing words the way people type them.
//!
//! ```
//! use aula_core::text::fold;
//!
//! assert_eq!(fold("BÁSICO"), fold("basico"));
//! ```

/// The word in lower case and without accents. `ñ` is a letter of its own, so it stays.
pub fn fold(word: &str) -> String {
    // Some systems store an accent as a separate character after its letter.
    let is_loose_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let lower = word.to_lowercase().replace("n\u{303}", "ñ");
    lower.chars().filter(|c| !is_loose_accent(c)).map(without_accent).collect()
}

fn without_accent(letter: char) -> char {
    match letter {
        'á' | 'à' | 'â' | 'ä' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'í' | 'ì' | 'î' | 'ï' => 'i',
        'ó' | 'ò' | 'ô' | 'ö' => 'o',
        'ú' | 'ù' | 'û' | 'ü' => 'u',
        other => other,
    }
}

/// Word processors turn `-` into the other two.
const MINUS: [char; 3] = ['-', '−', '–'];

pub(crate) fn is_sign(c: char) -> bool {
    c == '+' || MINUS.contains(&c)
}

/// Unicode keeps the newer currency signs, such as `€`, `₡` and `₲`, in one block.
pub(crate) fn is_currency(c: char) -> bool {
    matches!(c, '$' | '¢' | '£' | '¥' | '\u{20a0}'..='\u{20c0}')
}

/// Removes a leading sign, and tells whether it was a minus.
pub(crate) fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(MINUS) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Whether `text` is one or more decimal digits and nothing else.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_and_accents_but_not_the_tilde() {
        assert_eq!(fold("SÍ"), "si");
        assert_eq!(fold("si\u{301}"), "si");
        assert_eq!(fold("PEÑA"), "peña");
        assert_eq!(fold("PEN\u{303}A"), "peña");
    }
}
