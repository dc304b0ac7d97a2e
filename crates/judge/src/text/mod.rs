//! Lines, words and numbers in a program's output.

pub(crate) mod numbers;
pub(crate) mod spelling;
pub(crate) mod vocabulary;

use std::collections::BTreeSet;

use aula_core::text::fold;

use crate::program::PAUSE;

/// Stands for a letter that was printed in another code page. It matches any letter.
const LOST_LETTER: char = 'ª';

/// The text without the sequences that colour a terminal or move its cursor.
pub fn without_escapes(text: &str) -> String {
    struct Screen(String);

    impl vte::Perform for Screen {
        fn print(&mut self, letter: char) {
            self.0.push(letter);
        }

        fn execute(&mut self, control: u8) {
            self.0.push(control.into());
        }

        fn csi_dispatch(&mut self, _: &vte::Params, _: &[u8], _: bool, action: char) {
            // What is written after a jump is no part of the word before it.
            if "HfJ".contains(action) && !self.0.is_empty() && !self.0.ends_with('\n') {
                self.0.push('\n');
            }
        }
    }

    let mut screen = Screen(String::new());
    vte::Parser::new().advance(&mut screen, text.as_bytes());
    screen.0
}

/// The text as the judge reads it: no colours, capitals or accents, and `intento(s)` as one word.
pub(crate) fn plain(text: &str) -> String {
    let text = fold(&mark_lost_letters(&without_escapes(text)));
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('−', "-");
    let mut parts = text.split("(s)");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |start, part| {
        let joint = if start.ends_with(char::is_alphabetic) { "s" } else { "(s)" };
        start + joint + part
    })
}

/// A letter of another code page shows as a sign inside its word: `Fr¡o`, `FrÃ­o`, `Fr?o`.
fn mark_lost_letters(text: &str) -> String {
    let is_foreign = |sign: char| {
        let is_legacy = ('\u{80}'..='\u{ff}').contains(&sign) || "?‚\u{fffd}".contains(sign);
        is_legacy && !"áéíóúüñÁÉÍÓÚÜÑ".contains(sign)
    };
    let (mut marked, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_foreign) {
        let after = rest[start..].trim_start_matches(is_foreign);
        let is_inside_word =
            rest[..start].ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
        marked += &rest[..start];
        match is_inside_word {
            true => marked.push(LOST_LETTER),
            false => marked += &rest[start..rest.len() - after.len()],
        }
        rest = after;
    }
    marked + rest
}

pub(crate) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', PAUSE]).map(str::trim).filter(|line| !line.is_empty())
}

/// The parts of a text between its punctuation marks.
pub(crate) fn clauses(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', PAUSE, ',', '.', ':', ';', '!', '¡', '?', '¿'])
}

pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether a printed word is the `known` one.
pub(crate) fn is_word(printed: &str, known: &str) -> bool {
    starts_as(printed, known) && printed.chars().count() == known.chars().count()
}

/// Whether it is that word, or a long one with another ending or with one wrong letter.
pub(crate) fn is_like(printed: &str, known: &str) -> bool {
    const LONG: usize = 5;
    let shared = printed.chars().zip(known.chars()).take_while(|(a, b)| a == b).count();
    let [own, theirs] = [printed, known].map(|word| word.chars().count() - shared);
    let has_other_ending = shared >= LONG && own <= 4 && theirs <= 3;
    is_word(printed, known)
        || shared + theirs >= LONG
            && (has_other_ending || strsim::osa_distance(printed, known) == 1)
}

/// Where a phrase first stands in a text, other than inside a word.
pub(crate) fn find_whole(text: &str, phrase: &str) -> Option<usize> {
    let is_whole = |&start: &usize| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + phrase.len()..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(phrase).map(|(start, _)| start).find(is_whole)
}

fn starts_as(printed: &str, stem: &str) -> bool {
    let mut letters = printed.chars();
    stem.chars().all(|known| letters.next().is_some_and(|c| c == known || c == LOST_LETTER))
}

/// Whether a word is in a list of the vocabulary.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|entry| match entry.strip_suffix('*') {
        Some(stem) => starts_as(word, stem),
        None => is_word(word, entry),
    })
}

pub(crate) fn mentions(text: &str, list: &str) -> bool {
    words(text).any(|word| is_among(word, list))
}

/// Whether two words are one, or everyday names of one thing.
pub(crate) fn are_synonyms(printed: &str, known: &str) -> bool {
    let has_both = |list: &&str| is_among(known, list) && is_among(printed, list);
    is_word(printed, known) || vocabulary::everyday::SYNONYMS.iter().any(has_both)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_accents_and_plurals_do_not_matter() {
        assert_eq!(
            plain("\x1b[1;31mFRÍO\x1b[0m, 2 intento(s)\x1b[2JSí (s)"),
            "frio, 2 intentos\nsi (s)"
        );
    }

    #[test]
    fn a_letter_from_another_code_page_costs_nothing() {
        for printed in ["¡Frío!", "Fr¡o", "FRÖO", "FrÃ\u{ad}o", "Fr?o"] {
            assert!(mentions(&plain(printed), "frio"), "{printed}");
        }
        assert!(!mentions(&plain("Frito"), "frio"));
    }
}
