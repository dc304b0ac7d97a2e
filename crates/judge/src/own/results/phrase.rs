//! A text is right where the same words stand around it from reply to reply.

use std::collections::{BTreeMap, BTreeSet};

use super::{Case, Judged, Runs, unreadable};
use crate::reading::text;

/// So many characters on each side of a text tell its place.
const CONTEXT: usize = 3;

pub(super) fn judge(runs: &Runs, is_exact: bool) -> Vec<Judged> {
    let has_signs = runs
        .expected
        .iter()
        .flatten()
        .any(|text| text.contains(|c: char| !c.is_alphanumeric() && c != ' '));
    let tight = |text: &str| match is_exact {
        true => text::lines(text).collect::<Vec<_>>().join("\n"),
        false => text::plain(text)
            .replace('ñ', "n")
            .chars()
            .filter(|c| c.is_alphanumeric() || has_signs && !c.is_whitespace())
            .collect(),
    };
    let expected: Vec<String> =
        runs.expected.iter().map(|text| tight(text.unwrap_or_default())).collect();
    let replies: Vec<String> = runs.replies.iter().map(|reply| tight(reply)).collect();
    let places = |at: usize| -> BTreeSet<[String; 2]> {
        let side = |text: &str| {
            let echoes =
                runs.cases[at].lines.iter().map(|line| tight(line)).filter(|line| !line.is_empty());
            let mut marked: Vec<char> = echoes
                .fold(text.to_string(), |text, echo| text.replace(&echo, "_"))
                .replace(|c: char| c.is_ascii_digit(), "#")
                .chars()
                .collect();
            marked.dedup_by(|a, b| a == b && *a == '#');
            marked
        };
        let place = |(start, found): (usize, &str)| {
            let before = side(&replies[at][..start])
                .into_iter()
                .rev()
                .take_while(|&c| c != '\n')
                .take(CONTEXT)
                .collect();
            [
                before,
                side(&replies[at][start + found.len()..])
                    .into_iter()
                    .take_while(|&c| c != '\n')
                    .take(CONTEXT)
                    .collect(),
            ]
        };
        replies[at].match_indices(&expected[at]).take(50).map(place).collect()
    };
    let all: Vec<BTreeSet<[String; 2]>> = (0..replies.len())
        .map(|at| if expected[at].is_empty() { BTreeSet::new() } else { places(at) })
        .collect();
    let mut held = BTreeMap::<&[String; 2], BTreeSet<&str>>::new();
    for (places, text) in all.iter().zip(&expected) {
        for place in places {
            held.entry(place).or_default().insert(text);
        }
    }
    let needed =
        expected.iter().filter(|text| !text.is_empty()).collect::<BTreeSet<_>>().len().min(2);
    let usual = held
        .iter()
        .filter(|(_, texts)| texts.len() >= needed)
        .max_by_key(|(_, texts)| texts.len())
        .map(|(place, _)| *place);

    let could_be_echo =
        |at: usize| runs.cases[at].lines.iter().any(|line| tight(line).contains(&expected[at]));
    let judge_case = |at: usize| {
        // A reply with a wording of its own may have it alone after a colon.
        let stands_alone = || {
            text::lines(&runs.replies[at])
                .any(|line| tight(line.rsplit(':').next().unwrap_or(line)) == expected[at])
        };
        let is_echo = could_be_echo(at);
        if expected[at].is_empty() {
            Judged::RightlyAbsent
        } else if all[at]
            .iter()
            .any(|place| held[place].len() >= needed && (!is_echo || Some(place) == usual))
            || stands_alone() && !is_echo
        {
            Judged::Right
        } else if all[at].is_empty() || is_echo && usual.is_some() {
            runs.wrong(at, None)
        } else {
            unreadable()
        }
    };
    let mut judged: Vec<Judged> = (0..replies.len()).map(judge_case).collect();
    // Where the result is part of the input, its place is hard to tell. The other cases vouch for it.
    let (echoes, others): (Vec<usize>, Vec<usize>) =
        (0..replies.len()).partition(|&at| could_be_echo(at));
    if !others.is_empty() && others.iter().all(|&at| judged[at] == Judged::Right) {
        echoes
            .into_iter()
            .filter(|&at| !all[at].is_empty())
            .for_each(|at| judged[at] = Judged::Right);
    }
    judged
}

/// The `count` texts of the model: what changes in each line that changes. They are blanked out.
pub(super) fn take_from_model(
    replies: &mut [String],
    cases: &[Case],
    count: usize,
    has_other_results: bool,
) -> Vec<Vec<Option<String>>> {
    let mut texts = Vec::new();
    let height = replies.iter().map(|reply| text::lines(reply).count()).max().unwrap_or(0);
    let mut columns: Vec<Vec<String>> = (0..height)
        .map(|nth| {
            replies
                .iter()
                .map(|reply| text::lines(reply).nth(nth).unwrap_or_default().into())
                .collect()
        })
        .collect();
    let variety = |lines: &Vec<String>| {
        lines
            .iter()
            .map(|line| if has_other_results { text::shape(line) } else { line.clone() })
            .collect::<BTreeSet<_>>()
            .len()
    };
    for column in &mut columns {
        for nth in 0..cases.iter().map(|case| case.lines.len()).min().unwrap_or(0) {
            let without = |(line, case): (&String, &Case)| {
                text::find_whole(line, &case.lines[nth]).map(|start| {
                    format!("{}_{}", &line[..start], &line[start + case.lines[nth].len()..])
                })
            };
            // An echo is taken out, unless it is part of the result, as in a greeting.
            let rest: Option<Vec<String>> = column.iter().zip(cases).map(without).collect();
            if let Some(rest) = rest.filter(|rest| variety(rest) > 1 || height > count) {
                *column = rest;
            }
        }
    }
    let mut places: Vec<usize> = (0..height).collect();
    places.sort_by_key(|&nth| std::cmp::Reverse((variety(&columns[nth]), nth)));
    places.truncate(count);
    places.sort_unstable();
    for nth in places {
        let results = changing_part(&columns[nth]);
        for (reply, result) in replies.iter_mut().zip(&results) {
            if let Some(start) = reply.rfind(result.as_str()) {
                reply.replace_range(start..start + result.len(), "_");
            }
        }
        texts.push(results.into_iter().map(Some).collect());
    }
    texts.resize(count, vec![None; replies.len()]);
    texts
}

/// Each line without the words that all of them start and end with.
fn changing_part(lines: &[String]) -> Vec<String> {
    let first = &lines[0];
    if lines.iter().all(|line| line == first) {
        return vec![first.rsplit(": ").next().unwrap_or(first).into(); lines.len()];
    }
    let edges = || first.char_indices().filter(|(_, c)| !c.is_alphanumeric());
    let start = edges()
        .map(|(at, c)| at + c.len_utf8())
        .rfind(|&end| {
            lines.iter().all(|line| {
                line.is_empty()
                    || line.starts_with(&first[..end])
                    || line == first[..end].trim_end()
            })
        })
        .unwrap_or(0);
    let rests: Vec<&str> = lines.iter().map(|line| line.get(start..).unwrap_or_default()).collect();
    let ending = edges()
        .map(|(at, _)| &first[at..])
        .find(|ending| rests.iter().all(|rest| rest.is_empty() || rest.ends_with(ending)))
        .unwrap_or_default();
    rests.iter().map(|rest| rest.strip_suffix(ending).unwrap_or(rest).trim().into()).collect()
}
