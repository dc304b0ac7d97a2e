//! The one way to find a result: cut the values out of a reply, and note where each stands.
//!
//! A result is then the value whose place agrees with the right answer from run to run.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use aula_core::nextdate::MONTHS;

use super::numbers::{Reading, numbers, numbers_apart};
use super::text::{self, words};
use super::vocabulary::fixed;
use crate::PAUSE;

/// What counts as a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Numbers, with `1.500` spelled as a whole one.
    Numbers,
    /// Numbers, with `1.500` spelled as one and a half. `inf` and `nan` count too.
    Decimals,
    /// The same, with each comma between two of them: `{1,7}`.
    CommaSeparated,
    /// Roman numerals.
    Numerals,
    /// Runs of digits, and the names of months as their numbers.
    DateParts,
}

#[derive(Debug, Clone)]
pub(crate) struct Value {
    /// Its one spelling.
    pub(crate) text: String,
    /// Each number that it may stand for.
    pub(crate) readings: Vec<Reading>,
    /// Its bytes in the reply.
    pub(crate) span: Range<usize>,
    pub(crate) line: usize,
    /// The words of its line, without the values.
    pub(crate) wording: String,
    pub(crate) places: Vec<Place>,
}

/// Where a value stands. It has several places, since a reply may vary in several ways.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    /// The `nth` value of the last line, counting so many lines from the bottom.
    FromBottom { lines: usize, nth: usize },
    /// The `nth` value after the last mention of a word.
    AfterWord { word: String, nth: usize },
    /// The last value that follows just these words.
    AfterClause(String),
    /// The `nth` value of the line with this wording that has so many like it before.
    FromStart { wording: String, lines: usize, nth: usize },
    /// The same, with both counted backwards.
    FromEnd { wording: String, lines: usize, nth: usize },
}

impl Place {
    /// Whether the words around it are enough to tell what a value there is.
    pub(crate) fn is_worded(&self) -> bool {
        !matches!(self, Place::FromBottom { .. } | Place::AfterWord { .. })
    }
}

/// The values of a reply, in order.
pub(crate) fn values(reply: &str, kind: Kind) -> Vec<Value> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in reply.split(['\n', PAUSE]) {
        if !line.trim().is_empty() {
            lines.push((start, line, wording(line, kind)));
        }
        start += line.len() + 1;
    }
    let mut in_all = BTreeMap::<&str, usize>::new();
    lines.iter().for_each(|(_, _, wording)| *in_all.entry(wording).or_default() += 1);

    let (mut found, mut so_far) = (Vec::new(), BTreeMap::<&str, usize>::new());
    for (at, (start, line, wording)) in lines.iter().enumerate() {
        let above = so_far.insert(wording, so_far.get(&**wording).map_or(1, |count| count + 1));
        let above = above.unwrap_or(0);
        let cut = cut(line, kind);
        let (count, mut end, mut word, mut since_word) = (cut.len(), 0, "", 0);
        for (nth, (span, text, readings)) in cut.into_iter().enumerate() {
            let gap = &line[end.min(span.start)..span.start];
            if let Some(last) = words(gap).next_back() {
                (word, since_word) = (last.trim_end_matches('s'), 0);
            }
            let below = in_all[&**wording] - above - 1;
            let mut places = vec![
                Place::FromBottom { lines: lines.len() - at - 1, nth },
                Place::AfterWord { word: word.into(), nth: since_word },
                Place::FromStart { wording: wording.clone(), lines: above, nth },
                Place::FromEnd { wording: wording.clone(), lines: below, nth: count - nth - 1 },
            ];
            let clause = text::clauses(gap).map(text::shape).rfind(|clause| !clause.is_empty());
            places.extend(clause.map(Place::AfterClause));
            (end, since_word) = (span.end, since_word + 1);
            let span = start + span.start..start + span.end;
            found.push(Value { text, readings, span, line: at, wording: wording.clone(), places });
        }
    }
    // Where a place comes twice, the last one counts.
    let mut taken = BTreeSet::new();
    for value in found.iter_mut().rev() {
        value.places.retain(|place| taken.insert(place.clone()));
    }
    found
}

/// The words of a line that are no values. `1 vocal` and `2 vocales` have the same.
pub(crate) fn wording(line: &str, kind: Kind) -> String {
    let mut rest = line.to_string();
    for (span, ..) in cut(line, kind).into_iter().rev() {
        rest.replace_range(span, " ");
    }
    let singular = |word| str::trim_end_matches(word, 's').trim_end_matches('e');
    words(&rest).map(singular).collect::<Vec<_>>().join(" ")
}

/// The whole numbers of a reply, each by the word that it follows.
pub(crate) fn by_word(reply: &str) -> BTreeMap<Place, i64> {
    let mut all = by_place(reply);
    all.retain(|place, _| matches!(place, Place::AfterWord { .. }));
    all
}

/// The whole numbers of a reply, each in all its places.
pub(crate) fn by_place(reply: &str) -> BTreeMap<Place, i64> {
    let places = |value: Value| {
        let whole = value.text.parse().ok();
        value.places.into_iter().filter_map(move |place| Some((place, whole?)))
    };
    values(reply, Kind::Numbers).into_iter().flat_map(places).collect()
}

/// The whole number in one place of a reply.
pub(crate) fn whole_at(reply: &str, place: &Place) -> Option<i64> {
    by_place(reply).get(place).copied()
}

fn cut(line: &str, kind: Kind) -> Vec<(Range<usize>, String, Vec<Reading>)> {
    let span_of = |part: &str| {
        let start = part.as_ptr() as usize - line.as_ptr() as usize;
        start..start + part.len()
    };
    let word = |word: &str, text: String| (span_of(word), text, Vec::new());
    let mut found: Vec<_> = match kind {
        Kind::Numbers => {
            return numbers(line).iter().map(|n| (n.span(), n.canonical(), n.readings())).collect();
        }
        Kind::Numerals => {
            let is_numeral = |word: &&str| word.chars().all(|c| "ivxlcdm".contains(c));
            return words(line).filter(is_numeral).map(|w| word(w, w.into())).collect();
        }
        Kind::DateParts => {
            let digits = line.split(|c: char| !c.is_ascii_digit());
            let digits = digits.filter_map(|part| Some((part, part.parse::<u32>().ok()?)));
            let month = |name| {
                let at = MONTHS.iter().position(|month| {
                    name == month.spanish || name == month.english.to_lowercase()
                });
                Some((name, at? as u32 + 1))
            };
            let parts = digits.chain(words(line).filter_map(month));
            parts.map(|(part, number)| word(part, number.to_string())).collect()
        }
        Kind::Decimals | Kind::CommaSeparated => {
            let all = if kind == Kind::Decimals { numbers(line) } else { numbers_apart(line) };
            let others = words(line).filter(|word| text::is_among(word, fixed::NOT_A_NUMBER));
            let all =
                all.iter().map(|number| (number.span(), number.as_decimal(), number.readings()));
            all.chain(others.map(|w| word(w, w.into()))).collect()
        }
    };
    found.sort_by_key(|(span, ..)| span.start);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_found_by_its_word_and_its_place_after_it() {
        let found = by_word("cafe: 9\ncafe: 350/500 ml\n1 - 0");
        let at = |word: &str, nth| found[&Place::AfterWord { word: word.into(), nth }];
        assert_eq!([at("cafe", 0), at("cafe", 1), at("", 0), at("", 1)], [350, 500, 1, 0]);
    }

    #[test]
    fn a_result_keeps_a_place_however_many_values_come_before_it() {
        let [short, long] = ["la suma de 4 es 4", "la suma de 1, 2, 3 es 6"].map(by_place);
        let is_shared = |(place, value): (&Place, &i64)| *value == 4 && long.get(place) == Some(&6);
        assert_eq!(short.iter().filter(|&entry| is_shared(entry)).count(), 3);
    }

    #[test]
    fn each_kind_has_its_own_values() {
        for (kind, line, expected) in [
            (Kind::Numbers, "$1.500 y 2,5", "1500 2.5"),
            (Kind::Decimals, "1.500, 1.2e+06, inf", "1.5 1200000 inf"),
            (Kind::CommaSeparated, "{1,7,2.5}", "1 7 2.5"),
            (Kind::Numerals, "14 es xiv", "xiv"),
            (Kind::DateParts, "01 de marzo/2024", "1 3 2024"),
        ] {
            let texts: Vec<String> = values(line, kind).into_iter().map(|v| v.text).collect();
            assert_eq!(texts.join(" "), expected);
        }
    }
}
