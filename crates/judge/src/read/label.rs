//! The words that say what a number is.

use super::page::{Page, Row};
use super::sighting::Spot;
use crate::text;
use crate::text::vocabulary::everyday;

/// How far a label names a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Naming {
    None,
    /// With an everyday word for it, as "máximo" is for "mayor".
    Everyday,
    /// With other words, as in "saldo inicial".
    Qualified,
    Plain,
}

/// The words of a result's name that a label must have.
pub(crate) struct Name(Vec<String>);

impl Name {
    pub(crate) fn new(name: &str) -> Name {
        let name = text::plain(name);
        Name(text::words(&name).filter(|word| !is_filler(word)).map(String::from).collect())
    }
}

/// How the label of the number at a spot names a result. In a row, labels stand on one side: the
/// one on which more of all the results' `names` stand.
pub(crate) fn naming(page: &Page, (at, nth): Spot, name: &Name, names: &[&Name]) -> Naming {
    let row = &page.rows[at];
    if nth >= row.values.len() && !row.wording.is_empty() {
        // A text or a word has its label before a colon.
        return names_it(row.plain.split_once(':').unwrap_or_default().0, name);
    } else if row.wording.is_empty() {
        let above = page.rows[..at].last().filter(|above| above.turn == row.turn && nth == 0);
        // A row that has a result of its own labels that one.
        let label = above.map(|above| before(above, above.values.len())).unwrap_or_default();
        let naming = names_it(&label, name);
        // Of several numbers in a bare row, the label does not say which it is for.
        return if row.values.len() == 1 { naming } else { naming.min(Naming::Everyday) };
    }
    let named = |label: &dyn Fn(usize) -> String| {
        let is_named =
            |label: &String| names.iter().any(|name| names_it(label, name) == Naming::Plain);
        (0..row.values.len().min(2 * names.len() + 2)).map(label).filter(is_named).count()
    };
    let (on_left, on_right) = (named(&|nth| before(row, nth)), named(&|nth| after(row, nth)));
    let is_announced = row.gap(nth).trim_end_matches([' ', '-', '$']).ends_with([':', '=']);
    match on_right > on_left || on_right == on_left && on_right > 0 && !is_announced {
        true => names_it(&after(row, nth), name),
        false if on_left > 0 => names_it(&before(row, nth), name),
        false => names_it(&before(row, nth), name).max(names_it(&after(row, nth), name)),
    }
}

/// The words before the number at a spot, or else above it.
pub(crate) fn of(page: &Page, (at, nth): Spot) -> String {
    let row = &page.rows[at];
    let above =
        page.rows[..at].last().filter(|above| above.turn == row.turn && row.wording.is_empty());
    let label = above.map_or_else(|| before(row, nth), |above| before(above, above.values.len()));
    if text::words(&label).all(is_filler) { after(row, nth) } else { label }
}

/// Whether a number comes as a result does: after a colon or a verb, or alone in its row.
pub(crate) fn is_announced(row: &Row, nth: usize) -> bool {
    let label = row.gap(nth).trim_end_matches([' ', '-']);
    label.ends_with([':', '=', '$'])
        || text::words(label).next_back().is_none_or(|word| text::is_among(word, everyday::IS))
}

/// The last clause before a value. In "el doble de 5 es 10", it is the 10 that "doble" labels.
fn before(row: &Row, nth: usize) -> String {
    let has_words = |clause: &&str| clause.contains(char::is_alphabetic);
    let clause =
        |nth: usize| row.gap(nth).split([',', ';', '.', '(']).rfind(has_words).unwrap_or_default();
    let leads_on = |nth: usize| {
        let last = text::words(clause(nth)).next_back();
        !clause(nth).contains([':', '='])
            && last.is_some_and(|word| text::is_among(word, everyday::SMALL_WORDS))
    };
    let is_empty = |nth: usize| text::words(clause(nth)).all(is_filler);
    if leads_on(nth) {
        return String::new();
    }
    let start = (0..=nth).rev().take(6).find(|&earlier| !is_empty(earlier));
    start.filter(|&start| start == nth || leads_on(start)).map_or("", clause).into()
}

fn after(row: &Row, nth: usize) -> String {
    let clause = row.gap(nth + 1).split([',', ';', '.', ':', '=']).next().unwrap_or_default();
    // "7 es el mayor" is labelled by all that follows the verb.
    let follows_a_verb = text::words(clause).take(1).any(|word| text::is_among(word, everyday::IS))
        && nth + 1 == row.values.len();
    text::words(clause)
        .take_while(|word| follows_a_verb || !is_filler(word))
        .collect::<Vec<_>>()
        .join(" ")
}

fn names_it(label: &str, Name(wanted): &Name) -> Naming {
    let own: Vec<&str> = text::words(label).filter(|word| !is_filler(word)).collect();
    let is_in = |word: &String| own.iter().any(|printed| text::is_word(printed, word));
    let has_a_synonym = |word: &String| own.iter().any(|printed| text::are_synonyms(printed, word));
    match !wanted.is_empty() && wanted.iter().all(is_in) {
        true if own.len() == wanted.len() => Naming::Plain,
        true => Naming::Qualified,
        false if !wanted.is_empty() && wanted.iter().all(has_a_synonym) => Naming::Everyday,
        false => Naming::None,
    }
}

fn is_filler(word: &str) -> bool {
    text::is_among(word, everyday::SMALL_WORDS) || text::is_among(word, everyday::IS)
}
