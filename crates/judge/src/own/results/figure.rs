//! A figure is right if its symbols stand in the same places, whatever its margin and its gaps.

use std::ops::Range;

use super::{Judged, Runs};
use crate::Fault;

/// A row that every reply has, and that is this long or has other symbols, is no part of a figure.
const RULE: usize = 8;

pub(super) fn judge(runs: &Runs) -> Vec<Judged> {
    let varies = runs.expected.iter().any(|figure| *figure != runs.expected[0]);
    let is_rule = |row: &String| {
        let is_foreign = !runs
            .expected
            .iter()
            .flatten()
            .any(|figure| figure.contains(|c| c != ' ' && row.contains(c)));
        (is_foreign || varies && row.trim().len() >= RULE)
            && runs.replies.iter().all(|reply| reply.contains(row.trim()))
    };
    let judge_case = |at: usize| {
        let Some(figure) = runs.expected[at] else { return Judged::RightlyAbsent };
        let (due, lines): (Vec<String>, _) =
            (figure.lines().map(String::from).collect(), lines(&runs.replies[at]));
        let blocks = blocks(&lines);
        let mut drawn: Vec<Vec<String>> =
            blocks.iter().map(|block| lines[block.clone()].to_vec()).collect();
        // Every row may have a blank line under it, and the first may follow its heading.
        drawn.extend(
            lines
                .split(|line| line.contains(char::is_alphabetic))
                .map(|rows| rows.iter().filter(|row| !row.is_empty()).cloned().collect()),
        );
        for block in blocks.iter().filter(|block| block.start > 0) {
            let first =
                lines[block.start - 1].rsplit_once(':').map(|(_, row)| row.trim().to_string());
            drawn.extend(first.map(|first| [&[first], &lines[block.clone()]].concat()));
        }
        let without_rules = |rows: &[String]| {
            let start = rows.iter().take_while(|row| is_rule(row)).count();
            rows[start
                ..rows.len() - rows[start..].iter().rev().take_while(|row| is_rule(row)).count()]
                .to_vec()
        };
        match drawn.iter().any(|rows| is_same(rows, &due) || is_same(&without_rules(rows), &due)) {
            true => Judged::Right,
            false => Judged::Wrong(
                Fault::WrongFigure {
                    inputs: runs.cases[at].lines.clone(),
                    expected: figure.into(),
                },
                None,
            ),
        }
    };
    (0..runs.replies.len()).map(judge_case).collect()
}

/// The figure of each of the model's replies: its first block that is not in all. It is blanked out.
pub(super) fn take_from_model(replies: &mut [String]) -> Vec<Option<String>> {
    let all: Vec<Vec<String>> = replies.iter().map(|reply| lines(reply)).collect();
    let is_banner = |rows: &[String]| {
        all.iter().all(|other| blocks(other).into_iter().any(|block| other[block] == *rows))
    };
    let take = |(reply, lines): (&mut String, &Vec<String>)| {
        let block = blocks(lines).into_iter().rev().max_by_key(|block| {
            let rows = &lines[block.clone()];
            if is_banner(rows) { (false, rows.len()) } else { (true, 0) }
        })?;
        *reply = [&lines[..block.start], &lines[block.end..]].concat().join("\n");
        let margin = lines[block.clone()].iter().map(|row| indent(row)).min()?;
        Some(lines[block].iter().map(|row| &row[margin..]).collect::<Vec<_>>().join("\n"))
    };
    replies.iter_mut().zip(&all).map(take).collect()
}

/// The lines as a screen shows them.
fn lines(reply: &str) -> Vec<String> {
    let shown = |line: &str| {
        let mut parts = line.split('\t');
        let start = parts.next().unwrap_or_default().to_string();
        let line = parts.fold(start, |start, part| {
            format!("{start}{}{part}", " ".repeat(8 - start.chars().count() % 8))
        });
        line.trim_end().to_string()
    };
    reply.lines().map(shown).collect()
}

/// Each stretch of lines that have symbols or digits, and no letters.
fn blocks(lines: &[String]) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len())
        .filter(|&at| !lines[at].is_empty() && !lines[at].contains(char::is_alphabetic))
    {
        match blocks.last_mut().filter(|block| block.end == at) {
            Some(block) => block.end += 1,
            None => blocks.push(at..at + 1),
        }
    }
    blocks
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
}

fn is_same(drawn: &[String], due: &[String]) -> bool {
    let cells = |rows: &[String]| -> Vec<(usize, char, i64)> {
        let row = |(at, row): (usize, &String)| {
            (0..)
                .zip(row.chars())
                .filter(|(_, c)| *c != ' ')
                .map(|(column, c)| (at, c, column))
                .collect::<Vec<_>>()
        };
        rows.iter().enumerate().flat_map(row).collect()
    };
    let (theirs, ours) = (cells(drawn), cells(due));
    if !theirs.iter().map(|cell| (cell.0, cell.1)).eq(ours.iter().map(|cell| (cell.0, cell.1))) {
        return false;
    }
    // With another margin and another gap, the columns of the two still lie on one straight line.
    let columns: Vec<(i64, i64)> =
        ours.iter().zip(&theirs).map(|(ours, theirs)| (ours.2, theirs.2)).collect();
    let (Some(left), Some(right)) = (columns.iter().min(), columns.iter().max()) else {
        return false;
    };
    let is_in_line = |(ours, theirs): &(i64, i64)| {
        (ours - left.0) * (right.1 - left.1) == (theirs - left.1) * (right.0 - left.0)
    };
    let is_straight = columns.iter().all(is_in_line)
        && (right.0 - left.0).signum() == (right.1 - left.1).signum();
    // Numbers of several digits have no columns, so only the way in which the rows lean counts.
    let leaning = |rows: &[String]| {
        rows.windows(2).map(|pair| indent(&pair[0]).cmp(&indent(&pair[1]))).collect::<Vec<_>>()
    };
    let is_upright =
        |rows: &[String]| rows.iter().all(|row| indent(row).abs_diff(indent(&rows[0])) < 2);
    is_straight
        || ours.iter().any(|cell| cell.1.is_ascii_digit())
            && (leaning(drawn) == leaning(due) || is_upright(drawn) && is_upright(due))
}
