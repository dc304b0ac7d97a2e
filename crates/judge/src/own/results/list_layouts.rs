//! The ways in which a list may be laid out in a reply.

use std::collections::{BTreeMap, BTreeSet};

use crate::reading::text;
use crate::reading::values::Value;
use crate::reading::vocabulary::everyday;

/// The loosest recipe, which takes any other result for an item too.
pub(super) const LAST_OF_EACH_LINE: &str = "last of each line";

/// Some values of a reply that could be a list.
#[derive(Clone)]
pub(super) struct Run<'a> {
    /// How they were put together, and where they start. It is the same from reply to reply.
    pub(super) recipe: String,
    pub(super) items: Vec<&'a Value>,
}

/// What stands before a value in its line.
pub(super) fn gap_before<'a>(reply: &'a str, value: &Value) -> &'a str {
    reply[..value.span.start].rsplit('\n').next().unwrap_or_default()
}

pub(super) fn runs_in<'a>(reply: &str, values: &'a [Value]) -> Vec<Run<'a>> {
    let nth_in_line = |at: usize| {
        values[..at].iter().rev().take_while(|other| other.line == values[at].line).count()
    };
    let gap = |at: usize| {
        &reply[at.checked_sub(1).map_or(0, |last| values[last].span.end.min(values[at].span.start))
            ..values[at].span.start]
    };
    let separates = |gap: &str| {
        !gap.contains([':', '=', '>', '[', '{'])
            && text::words(gap).all(|word| text::is_among(word, everyday::AND))
    };

    // Along a line.
    let mut rows: Vec<Run> = Vec::new();
    for (at, value) in values.iter().enumerate() {
        match rows.last_mut().filter(|_| {
            nth_in_line(at) > 0
                && (separates(gap(at))
                    || gap(at).contains([']', '}']) && !gap(at).contains(char::is_alphabetic))
        }) {
            Some(row) => row.items.push(value),
            None => rows.push(Run {
                recipe: format!("row {} {}", nth_in_line(at), value.wording),
                items: vec![value],
            }),
        }
    }
    // Over several lines. A row under words may be their number, or the start of the list.
    let mut runs: Vec<Run> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let first = row.items[0];
        let last = at.checked_sub(1).and_then(|before| rows[before].items.last());
        let is_bare = first.wording.is_empty();
        let goes_on = last.is_some_and(|last| {
            is_bare
                && first.line == last.line + 1
                && separates(&reply[last.span.end..first.span.start])
        });
        if !goes_on {
            open.clear();
        }
        open.iter().for_each(|&run| runs[run].items.extend(&row.items));
        if !goes_on || last.is_some_and(|last| !last.wording.is_empty()) {
            let is_heading = !is_bare
                && row.items.len() == 1
                && !gap_before(reply, first).trim_end().ends_with([':', '=']);
            // The number of a line such as `Total: 6` stands apart from the rows under it too.
            runs.extend((!is_bare && row.items.len() == 1).then(|| row.clone()));
            if !is_heading {
                open.push(runs.len());
                runs.push(row.clone());
            }
        }
    }
    // One in each line of a wording, or one beside each mention of a word.
    let mut groups = BTreeMap::<String, Vec<&Value>>::new();
    for (at, value) in values.iter().enumerate() {
        let after = reply[value.span.end..]
            .split(|c: char| c == '\n' || c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        let before = text::words(gap(at).rsplit('\n').next().unwrap_or_default()).next_back();
        let is_alone_and_bare = value.wording.is_empty() && nth_in_line(at) == 0;
        let recipes = [
            (!is_alone_and_bare).then(|| format!("column {} {}", nth_in_line(at), value.wording)),
            before.map(|word| format!("after {word}")),
            text::words(after).next().map(|word| format!("before {word}")),
        ];
        recipes
            .into_iter()
            .flatten()
            .for_each(|recipe| groups.entry(recipe).or_default().push(value));
    }
    // Each item under a label of its own. A closing sentence does not lengthen lines that are alike.
    let lines = || values.chunk_by(|a, b| a.line == b.line);
    let lasts: Vec<&Value> = lines().filter_map(<[Value]>::last).collect();
    let labels: BTreeSet<_> = lasts.iter().map(|value| &value.wording).collect();
    if !lasts.is_empty() && labels.len() == lasts.len() {
        groups.insert(LAST_OF_EACH_LINE.into(), lasts);
    }
    // All in a chain such as `1 <= 2 <= 3`.
    for line in lines() {
        let links: BTreeSet<&str> = line
            .windows(2)
            .map(|pair| {
                reply[pair[0].span.end.min(pair[1].span.start)..pair[1].span.start]
                    .trim_end_matches('-')
                    .trim()
            })
            .collect();
        if links.len() == 1 && links.iter().all(|link| ["<=", ">=", ">", "->", "=>"].contains(link))
        {
            runs.push(Run {
                recipe: format!("chain {}", line[0].wording),
                items: line.iter().collect(),
            });
        }
    }
    runs.extend(groups.into_iter().map(|(recipe, items)| Run { recipe, items }));
    runs
}
