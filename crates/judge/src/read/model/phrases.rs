//! Lines up the model's phrase from every case, to find the parts of it that change.

use std::ops::Range;

use crate::read::page::Page;
use crate::text;

/// One case's phrase.
struct Phrase<'a> {
    text: &'a str,
    tokens: Vec<Range<usize>>,
    /// The places of the tokens that have not been cut off yet.
    rest: Range<usize>,
    inputs: &'a [String],
}

/// Cuts the texts at the words and signs that all of them have. Gives each part on each page.
pub(crate) fn changing_parts(texts: &[String], pages: &[Page], is_exact: bool) -> Vec<Vec<String>> {
    let mut phrases: Vec<Phrase> =
        texts.iter().zip(pages).map(|(text, page)| Phrase::new(text, page)).collect();
    let filled: Vec<&Phrase> = phrases.iter().filter(|phrase| !phrase.is_empty()).collect();
    let Some(shortest) = filled.iter().min_by_key(|phrase| phrase.tokens.len()) else {
        return Vec::new();
    };
    let (start, end) = common_ends(&filled, shortest, is_exact);
    for phrase in phrases.iter_mut().filter(|phrase| !phrase.is_empty()) {
        phrase.rest = start..phrase.tokens.len() - end;
    }
    let mut columns = Vec::new();
    for joint in joints(&phrases, is_exact) {
        let places: Option<Vec<usize>> = phrases.iter().map(|phrase| phrase.find(&joint)).collect();
        if let Some(places) = places {
            columns.push(
                phrases
                    .iter_mut()
                    .zip(places)
                    .map(|(phrase, at)| phrase.cut(at, joint.len()))
                    .collect(),
            );
        }
    }
    columns.push(phrases.iter_mut().map(|phrase| phrase.cut(phrase.rest.end, 0)).collect());
    columns
}

/// How many tokens all the phrases start with, and how many they end with.
fn common_ends(all: &[&Phrase], shortest: &Phrase, is_exact: bool) -> (usize, usize) {
    let length = shortest.tokens.len();
    let mut start = (0..length)
        .take_while(|&nth| all.iter().all(|phrase| phrase.word(nth) == shortest.word(nth)))
        .count();
    let mut end = (0..length - start)
        .take_while(|&nth| {
            all.iter().all(|phrase| phrase.word_from_end(nth) == shortest.word_from_end(nth))
        })
        .count();
    // With `exact`, a sign that touches what changes is a part of it.
    while is_exact && start > 0 && shortest.is_stuck_to(start - 1, start) {
        start -= 1;
    }
    while is_exact
        && end > 0
        && length > end
        && shortest.is_stuck_to(length - end, length - end - 1)
    {
        end -= 1;
    }
    (start, end)
}

/// The stretches of words and signs that every phrase has between its ends.
fn joints<'a>(phrases: &[Phrase<'a>], is_exact: bool) -> Vec<Vec<&'a str>> {
    let filled = || phrases.iter().filter(|phrase| !phrase.is_empty());
    let Some(shortest) = filled().min_by_key(|phrase| phrase.tokens.len()) else {
        return Vec::new();
    };
    let is_fixed = |&nth: &usize| {
        let token = shortest.word(nth);
        let has_it = |phrase: &Phrase| match token.contains(char::is_alphanumeric) {
            true => phrase.times(token) > 0,
            false => phrase.times(token) == shortest.times(token),
        };
        // A sign with no space on either side is inside the text, as the colon of `3:9` is.
        let stuck_sides = [nth + 1, nth.wrapping_sub(1)]
            .iter()
            .filter(|&&next| shortest.is_stuck_to(nth, next))
            .count();
        filled().all(has_it)
            && !filled().all(|phrase| phrase.was_typed(token))
            && (token == "\n" || stuck_sides < if is_exact { 1 } else { 2 })
    };
    let fixed: Vec<usize> = shortest.rest.clone().filter(is_fixed).collect();
    let words = |joint: &[usize]| joint.iter().map(|&nth| shortest.word(nth)).collect();
    fixed.chunk_by(|a, b| a + 1 == *b).map(words).collect()
}

impl<'a> Phrase<'a> {
    fn new(text: &'a str, page: &'a Page) -> Phrase<'a> {
        Phrase { text, tokens: tokens(text), rest: 0..0, inputs: &page.inputs }
    }

    fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    fn word(&self, nth: usize) -> &'a str {
        &self.text[self.tokens[nth].clone()]
    }

    fn word_from_end(&self, nth: usize) -> &'a str {
        self.word(self.tokens.len() - 1 - nth)
    }

    fn times(&self, token: &str) -> usize {
        self.rest.clone().filter(|&nth| self.word(nth) == token).count()
    }

    fn was_typed(&self, token: &str) -> bool {
        self.inputs.iter().any(|input| text::plain(input).contains(&text::plain(token)))
    }

    /// Whether a token is a sign with no space between it and the `other`.
    fn is_stuck_to(&self, nth: usize, other: usize) -> bool {
        let own = &self.tokens[nth];
        !self.word(nth).contains(char::is_alphanumeric)
            && self
                .tokens
                .get(other)
                .is_some_and(|other| own.end == other.start || other.end == own.start)
    }

    fn find(&self, joint: &[&str]) -> Option<usize> {
        let is_there = |&at: &usize| {
            (at..self.rest.end)
                .map(|nth| self.word(nth))
                .take(joint.len())
                .eq(joint.iter().copied())
        };
        if self.is_empty() { Some(0) } else { self.rest.clone().find(is_there) }
    }

    /// Takes off all that stands before a place, and then so many tokens more.
    fn cut(&mut self, at: usize, more: usize) -> String {
        let part = &self.tokens[self.rest.start..at];
        self.rest.start = (at + more).min(self.rest.end);
        let span =
            part.first().zip(part.last()).map_or(0..0, |(first, last)| first.start..last.end);
        self.text[span].trim().into()
    }
}

/// Each word, number, sign and line break.
pub(crate) fn tokens(phrase: &str) -> Vec<Range<usize>> {
    let mut tokens: Vec<Range<usize>> = Vec::new();
    for (at, sign) in
        phrase.char_indices().filter(|(_, sign)| *sign == '\n' || !sign.is_whitespace())
    {
        let is_decimal = sign == '.'
            && phrase[..at].ends_with(char::is_numeric)
            && phrase[at + 1..].starts_with(char::is_numeric);
        let goes_on = |last: &&mut Range<usize>| {
            last.end == at
                && phrase[last.start..].starts_with(char::is_alphanumeric)
                && (sign.is_alphanumeric() || is_decimal)
        };
        match tokens.last_mut().filter(goes_on) {
            Some(last) => last.end = at + sign.len_utf8(),
            None => tokens.push(at..at + sign.len_utf8()),
        }
    }
    tokens
}
