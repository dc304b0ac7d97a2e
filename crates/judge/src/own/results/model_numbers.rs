//! Which of the numbers that the model prints are its results: those that are neither fixed nor an echo.

use std::collections::{BTreeMap, BTreeSet};

use super::{Case, Flaw, carries};
use crate::reading::frame::{Column, Columns};
use crate::reading::text;
use crate::reading::values::{Kind, Place, Value, values};
use crate::reading::vocabulary::everyday;

/// How likely a value is to be a result, the likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Changes,
    /// It repeats in the replies that have its wording, but other wordings have another there.
    RepeatsInItsBranch,
    Repeats,
}

/// Whether a column always holds the same number, or always the same one of the inputs.
pub(super) fn is_repetition(column: &Column, inputs: &[Vec<f64>]) -> bool {
    let is = |value: &Value, input: Option<&f64>| {
        value.readings.iter().any(|reading| Some(&reading.value) == input)
    };
    let echoes = |nth: usize| {
        column.iter().all(|(at, value)| is(value, inputs[*at].get(nth)))
            || column.iter().all(|(at, value)| is(value, inputs[*at].iter().nth_back(nth)))
    };
    let is_fixed =
        column.len() > 1 && column.iter().all(|(_, value)| value.text == column[0].1.text);
    is_fixed || (0..inputs[column[0].0].len()).any(echoes)
}

/// For each of the results with these `names`, its number in each reply.
pub(super) fn read(
    plain: &[String],
    cases: &[Case],
    names: &[&str],
) -> Result<Vec<Vec<Option<String>>>, (usize, Flaw)> {
    let replies: Vec<Vec<Value>> =
        plain.iter().map(|reply| values(reply, Kind::Decimals)).collect();
    let ranks = ranks(plain, &replies, cases);
    let mut chosen: Vec<Vec<&Value>> = Vec::new();
    for (at, reply) in replies.iter().enumerate() {
        let of_rank = |rank| {
            reply
                .iter()
                .zip(&ranks[at])
                .filter(move |(_, own)| **own == rank)
                .map(|(value, _)| value)
        };
        let mut taken: Vec<&Value> =
            of_rank(Rank::Changes).filter(|value| !value.readings.is_empty()).collect();
        let is_named =
            |value: &&Value| names.iter().any(|name| carries(label(&plain[at], value), name));
        // With one case nothing changes, so the names choose, or else the last numbers are taken.
        if cases.len() == 1 {
            taken.sort_by_key(is_named);
            taken.drain(..taken.len().saturating_sub(names.len()));
        } else if taken.len() > names.len() {
            return Err((
                at,
                Flaw::ShowsMore { values: taken.iter().map(|value| value.text.clone()).collect() },
            ));
        }
        let mut spare: Vec<&Value> = of_rank(Rank::RepeatsInItsBranch).rev().collect();
        spare.extend(
            of_rank(Rank::Repeats)
                .rev()
                .filter(|value| is_named(value) && is_announced(&plain[at], value)),
        );
        taken.extend(spare.into_iter().take(names.len() - taken.len()));
        taken.sort_by_key(|value| value.span.start);
        chosen.push(taken);
    }

    // Where some are left out, the others are known by where they stand when none is.
    let whole = || chosen.iter().filter(|taken| taken.len() == names.len());
    let places: Vec<BTreeSet<&Place>> = (0..names.len())
        .map(|nth| {
            whole().flat_map(|taken| &taken[nth].places).filter(|place| place.is_worded()).collect()
        })
        .collect();
    let mut results = vec![vec![None; replies.len()]; names.len()];
    for (at, taken) in chosen.iter().enumerate() {
        let mut next = 0;
        for (nth, value) in taken.iter().enumerate() {
            let likeness = |&result: &usize| {
                (
                    value.places.iter().filter(|place| places[result].contains(place)).count(),
                    carries(label(&plain[at], value), names[result]),
                )
            };
            let result = (next..=names.len() - (taken.len() - nth))
                .rev()
                .max_by_key(likeness)
                .unwrap_or(next);
            results[result][at] = Some(spelled(value));
            next = result + 1;
        }
    }
    Ok(results)
}

/// The label of each number that changes from reply to reply, in the first reply.
pub(in crate::own) fn changing(plain: &[String], cases: &[Case]) -> Vec<String> {
    let replies: Vec<Vec<Value>> =
        plain.iter().map(|reply| values(reply, Kind::Decimals)).collect();
    let ranks = ranks(plain, &replies, cases);
    let changing = replies[0].iter().zip(&ranks[0]).filter(|(_, rank)| **rank != Rank::Repeats);
    changing.map(|(value, _)| label(&plain[0], value).to_string()).collect()
}

/// It keeps the zeros at its end, which tell how many decimals the model shows.
pub(super) fn spelled(value: &Value) -> String {
    match value.readings.first() {
        Some(reading) if reading.decimals > 0 && reading.decimals < 30 => {
            format!("{:.*}", reading.decimals as usize, reading.value + 0.0)
        }
        Some(reading) if reading.decimals < 0 => format!(
            "{:.*e}",
            value
                .text
                .trim_start_matches('-')
                .len()
                .saturating_sub(1 + reading.decimals.unsigned_abs() as usize),
            reading.value
        ),
        _ => value.text.clone(),
    }
}

fn ranks(plain: &[String], replies: &[Vec<Value>], cases: &[Case]) -> Vec<Vec<Rank>> {
    let inputs: Vec<Vec<f64>> = cases.iter().map(Case::numbers).collect();
    let columns = Columns::of(replies);
    let facts: BTreeMap<&Place, (bool, usize)> = columns
        .all()
        .map(|(place, column)| (place, (is_repetition(column, &inputs), column.len())))
        .collect();
    let rank = |at: usize, value: &Value| {
        let of_line = || {
            value
                .places
                .iter()
                .filter(|place| matches!(place, Place::FromStart { .. } | Place::FromEnd { .. }))
                .map(|place| facts[place])
        };
        let seen = of_line().map(|(_, count)| count).max().unwrap_or(0);
        // A place that few replies have repeats by chance, in a line that many have.
        let repeats = of_line().any(|(repeats, count)| repeats && (count > 2 || count == seen));
        let is_in_a_branch = seen < replies.len();
        let changes_elsewhere = value.places.iter().any(|place| {
            !matches!(place, Place::FromBottom { .. }) && !facts[place].0 && facts[place].1 > seen
        });
        let line = plain[at][..value.span.start].rsplit('\n').next().unwrap_or_default();
        let is_refusal = text::mentions(
            label(&plain[at], value).rsplit(['.', ',', ';']).next().unwrap_or_default(),
            everyday::NOT,
        ) || text::mentions(line, everyday::ERROR);
        match (repeats, is_in_a_branch) {
            (_, true) if is_refusal && (repeats || seen == 1) => Rank::Repeats,
            (false, _) => Rank::Changes,
            (true, true) if changes_elsewhere || is_announced(&plain[at], value) => {
                Rank::RepeatsInItsBranch
            }
            (true, _) => Rank::Repeats,
        }
    };
    replies
        .iter()
        .enumerate()
        .map(|(at, reply)| reply.iter().map(|value| rank(at, value)).collect())
        .collect()
}

/// What stands before a value in its line, since the last one.
fn label<'a>(reply: &'a str, value: &Value) -> &'a str {
    reply[..value.span.start]
        .rsplit(|c: char| c == '\n' || c.is_ascii_digit())
        .next()
        .unwrap_or_default()
}

/// Whether it comes as a result does: after a colon or a verb, or alone on its line.
fn is_announced(reply: &str, value: &Value) -> bool {
    let label = label(reply, value).trim_end_matches([' ', '-']);
    let last_word = text::words(label).next_back();
    label.ends_with([':', '=', '$'])
        || last_word.is_none_or(|word| text::is_among(word, everyday::IS))
}
