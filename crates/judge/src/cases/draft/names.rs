//! Guesses what an input or a result is called, from the model's own words.

use crate::text;
use crate::text::vocabulary::everyday;

/// The first words of a prompt or a label that say what it is about.
pub(super) fn noun(line: &str) -> String {
    let is_empty = |word: &&str| {
        [everyday::ASK, everyday::QUESTION, everyday::SMALL_WORDS, everyday::IS]
            .iter()
            .any(|list| text::is_among(word, list))
    };
    let clause = line
        .split(['(', ',', '.'])
        .find(|clause| text::words(clause).any(|word| !is_empty(&word)))
        .unwrap_or_default();
    text::words(clause)
        .skip_while(is_empty)
        .take_while(|word| !is_empty(word))
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Plain words, with the accents that they have in a text.
pub(super) fn as_printed(words: &str, printed: &str) -> String {
    let spelled = |word: &str| {
        text::words(printed).find(|other| text::plain(other) == word).unwrap_or(word).to_lowercase()
    };
    text::words(words).map(spelled).collect::<Vec<_>>().join(" ")
}
