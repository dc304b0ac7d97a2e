//! A number is right where it stands in a place that holds the right number in every reply.

use super::amount::{Comparison, Precision, parse};
use super::{Judged, Runs, carries, unreadable};
use crate::reading::frame::{Column, Columns};
use crate::reading::numbers::Reading;
use crate::reading::text;
use crate::reading::values::{Kind, Value, values};
use crate::reading::vocabulary::everyday;

/// One place of the replies, held against the right numbers.
struct Candidate<'a> {
    is_worded: bool,
    /// For each case, the value there, and whether it is right.
    entries: Vec<Option<(&'a Value, bool)>>,
    /// Whether it is right wherever a result is due.
    is_sound: bool,
    /// Whether it could be the result, and in how many cases it is right.
    score: (bool, usize),
}

pub(super) fn judge(runs: &Runs) -> Vec<Judged> {
    let plain = runs.plain();
    let wrongs =
        |judged: &Vec<Judged>| judged.iter().filter(|one| matches!(one, Judged::Wrong(..))).count();
    let judged = judge_as(runs, &plain, Kind::Decimals);
    // The comma of `9,2` may stand between two results.
    if wrongs(&judged) == 0 {
        judged
    } else {
        std::cmp::min_by_key(judged, judge_as(runs, &plain, Kind::CommaSeparated), |judged| {
            wrongs(judged) > 0
        })
    }
}

fn judge_as(runs: &Runs, plain: &[String], kind: Kind) -> Vec<Judged> {
    let replies: Vec<Vec<Value>> = plain.iter().map(|reply| values(reply, kind)).collect();
    let comparison = Comparison::new(runs);
    let expected = expected(runs);
    let candidates = candidates(runs, &replies, &comparison);
    let best = candidates.iter().map(|candidate| candidate.score).max().unwrap_or_default();
    let main: Vec<&Candidate> =
        candidates.iter().filter(|candidate| candidate.score == best).collect();
    let covers_all = |candidate: &Candidate| {
        candidate.is_sound
            && expected
                .iter()
                .zip(&candidate.entries)
                .all(|(due, entry)| due.is_none() || entry.is_some())
    };
    let is_settled = candidates.iter().any(covers_all);
    // A model that never says 0 of a count has words for it.
    let absent_is_zero =
        comparison.is_whole && expected.iter().flatten().all(|number| number.value != 0.0);

    let judge_case = |at: usize| {
        let in_its_words = main
            .iter()
            .filter(|candidate| candidate.is_worded)
            .find_map(|candidate| candidate.entries[at]);
        let Some(due) = expected[at] else {
            let no_number = replies[at].iter().find(|value| value.readings.is_empty());
            let shown = in_its_words
                .map(|(value, _)| value)
                .filter(|value| best.1 > 0 && !(absent_is_zero && value.text == "0"));
            return no_number
                .or(shown)
                .map_or(Judged::RightlyAbsent, |value| runs.wrong(at, Some(value.text.clone())));
        };
        let is_right_in =
            |candidate: &Candidate| candidate.entries[at].is_some_and(|(_, is_right)| is_right);
        let is_covered =
            candidates.iter().any(|candidate| candidate.is_sound && is_right_in(candidate));
        let is_a_word = everyday::NUMBERS.get(due.value as usize).is_some_and(|list| {
            due.value >= 1.0 && comparison.is_whole && text::mentions(&plain[at], list)
        });
        match in_its_words {
            _ if is_settled || main.iter().any(|candidate| is_right_in(candidate)) && best.0 => {
                Judged::Right
            }
            Some(_) if is_covered => unreadable(),
            Some((value, _)) if best.0 => runs.wrong(at, Some(value.text.clone())),
            _ if is_covered => Judged::Right,
            _ if due.value == 0.0 || is_a_word && best.1 > 0 => Judged::RightlyAbsent,
            _ => runs.wrong(
                at,
                main.iter()
                    .find_map(|candidate| candidate.entries[at])
                    .filter(|_| best.0)
                    .map(|(value, _)| value.text.clone()),
            ),
        }
    };
    let mut judged: Vec<Judged> = (0..replies.len()).map(judge_case).collect();

    // The right number, where it cannot be an echo, is no proof of a fault even if it moves about.
    let has_it = |at: usize| {
        expected[at].is_some_and(|due| {
            let is_it = |value: &Value| {
                comparison.accepts(value, Precision::of_values([value].into_iter()), due, at)
            };
            !runs.cases[at].numbers().contains(&due.value)
                && due.value.abs() > 12.0
                && replies[at].iter().any(is_it)
        })
    };
    let wrong: Vec<usize> =
        (0..judged.len()).filter(|&at| matches!(judged[at], Judged::Wrong(..))).collect();
    if wrong.iter().all(|&at| has_it(at)) {
        wrong.into_iter().for_each(|at| judged[at] = unreadable());
    }
    judged
}

fn expected(runs: &Runs) -> Vec<Option<Reading>> {
    runs.expected.iter().map(|result| parse((*result)?).first().copied()).collect()
}

fn candidates<'a>(
    runs: &Runs,
    replies: &'a [Vec<Value>],
    comparison: &Comparison,
) -> Vec<Candidate<'a>> {
    let expected = expected(runs);
    let inputs: Vec<Vec<f64>> = runs.cases.iter().map(|case| case.numbers()).collect();
    let candidate = |is_worded, column: &Column<'a>| {
        let precision = Precision::of_values(column.iter().map(|(_, value)| *value));
        let mut entries = vec![None; replies.len()];
        for &(at, value) in column {
            entries[at] = Some((
                value,
                expected[at].is_some_and(|due| comparison.accepts(value, precision, due, at)),
            ));
        }
        let right = entries.iter().flatten().filter(|(_, is_right)| *is_right).count();
        let is_sound = column.iter().filter(|(at, _)| expected[*at].is_some()).count() == right;
        // An echo or a fixed number is right now and then, by chance.
        let is_alone = replies.iter().all(|reply| reply.len() <= 1);
        let could_be_it =
            is_sound || is_alone || !super::model_numbers::is_repetition(column, &inputs);
        Candidate { is_worded, entries, is_sound, score: (could_be_it, right) }
    };
    Columns::of(replies).all().map(|(place, column)| candidate(place.is_worded(), column)).collect()
}

/// A case that shows two right results, which carry each other's names in every case.
pub(super) fn swapped_labels(one: &Runs, other: &Runs) -> Option<usize> {
    let plain = one.plain();
    let replies: Vec<Vec<Value>> =
        plain.iter().map(|reply| values(reply, Kind::Decimals)).collect();
    let differing: Vec<usize> = (0..plain.len())
        .filter(|&at| one.expected[at].zip(other.expected[at]).is_some_and(|(a, b)| a != b))
        .collect();
    let is_mislabelled = |own: &Runs, theirs: &Runs| {
        let all = candidates(own, &replies, &Comparison::new(own));
        let most = all
            .iter()
            .filter(|candidate| candidate.is_sound)
            .map(|candidate| candidate.score.1)
            .max();
        let mut entries = all
            .iter()
            .filter(|candidate| candidate.is_sound && Some(candidate.score.1) == most)
            .flat_map(|candidate| {
                differing.iter().filter_map(|&at| Some((at, candidate.entries[at]?.0)))
            })
            .peekable();
        entries.peek().is_some()
            && entries.all(|(at, value)| {
                let (before, after) =
                    (&plain[at][..value.span.start], &plain[at][value.span.end..]);
                let ends_label = |c: char| c == '\n' || c.is_ascii_digit();
                let sides = [before.rsplit(ends_label).next(), after.split(ends_label).next()];
                let named = sides
                    .into_iter()
                    .flatten()
                    .map(|label| [own, theirs].map(|runs| carries(label, &runs.show.name)));
                named.into_iter().find(|names| names.contains(&true)) == Some([false, true])
            })
    };
    let case = differing.iter().find(|&&at| one.cases[at].check.is_none());
    case.copied()
        .filter(|_| differing.len() > 2 && is_mislabelled(one, other) && is_mislabelled(other, one))
}
