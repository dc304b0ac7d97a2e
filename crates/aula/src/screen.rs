//! A dialogue as a screen would show it, with its long middle folded away.

use aula_console::{pick, shorten, wrap};
use aula_judge::{Line, PAUSE, without_escapes};

use crate::report::Turn;

/// So many lines stay in sight at the start, and before and after a proof.
const CONTEXT: (usize, usize, usize) = (4, 5, 1);
/// Fewer lines than this are not worth folding.
const MIN_FOLD: usize = 4;
/// Of a longer reply, such as endless output, only the first and the last lines are kept.
const MAX_REPLY: (usize, usize) = (60, 10);

/// A harmless line, in parts that were typed or printed.
#[derive(Default)]
pub(crate) struct ScreenLine {
    pub(crate) parts: Vec<(bool, String)>,
    pub(crate) is_proof: bool,
}

/// Lines that are all in sight, or all folded.
pub(crate) struct Stretch {
    pub(crate) lines: Vec<ScreenLine>,
    pub(crate) is_folded: bool,
}

/// The judge's dialogue, in which the replies at the places in `marks` are the proof.
pub(crate) fn turns(dialogue: &[Line], marks: &[usize]) -> Vec<Turn> {
    let turn = |(at, line): (usize, &Line)| {
        let text = line.text().to_string();
        Turn {
            is_typed: line.typed().is_some(),
            text,
            is_proof: marks.contains(&at),
            proof_rows: None,
        }
    };
    dialogue.iter().enumerate().map(turn).collect()
}

/// No proof is ever folded.
pub(crate) fn stretches(dialogue: &[Turn]) -> Vec<Stretch> {
    let (lines, (first, before, after)) = (lines(dialogue), CONTEXT);
    let is_near_proof = |at: usize| {
        lines[at.saturating_sub(after)..lines.len().min(at + before + 1)]
            .iter()
            .any(|line| line.is_proof)
    };
    let is_far: Vec<bool> = (0..lines.len())
        .map(|at| at >= first && at + 2 < lines.len() && !is_near_proof(at))
        .collect();
    let mut lines = lines.into_iter();
    let stretch = |run: &[bool]| Stretch {
        lines: lines.by_ref().take(run.len()).collect(),
        is_folded: run[0] && run.len() >= MIN_FOLD,
    };
    is_far.chunk_by(|a, b| a == b).map(stretch).collect()
}

/// For a terminal. What was typed stands between ‹ and ›, and a proof has a sign before it.
pub(crate) fn as_text(dialogue: &[Turn], width: usize) -> Vec<String> {
    let mut text = Vec::new();
    for Stretch { lines, is_folded } in stretches(dialogue) {
        if is_folded {
            text.push(format!("│ {}", left_out(lines.len())));
            continue;
        }
        for ScreenLine { parts, is_proof } in lines {
            let line: String = parts
                .into_iter()
                .map(|(is_typed, text)| if is_typed { format!("‹{text}›") } else { text })
                .collect();
            // A long line is broken and not cut, since what was typed stands at its end.
            text.extend(
                wrap(line.trim_end(), width - 2)
                    .into_iter()
                    .map(|row| format!("{} {row}", if is_proof { '>' } else { '│' })),
            );
        }
    }
    text
}

pub(crate) fn left_out(count: usize) -> String {
    format!("… {count} {}", pick("líneas más", "more lines"))
}

fn lines(dialogue: &[Turn]) -> Vec<ScreenLine> {
    let mut lines = vec![ScreenLine::default()];
    for turn in dialogue {
        let rows = rows(turn);
        // Where a reply is empty, the proof is what was typed before it.
        if turn.is_proof
            && turn.proof_rows.is_none()
            && rows.iter().all(|row| row.trim().is_empty())
        {
            lines
                .iter_mut()
                .rfind(|line| !line.parts.is_empty())
                .into_iter()
                .for_each(|line| line.is_proof = true);
        }
        for (index, row) in rows.into_iter().enumerate() {
            lines.extend((index > 0).then(ScreenLine::default));
            if let Some(line) = lines.last_mut().filter(|_| !row.trim().is_empty()) {
                line.parts.push((turn.is_typed, row));
                line.is_proof |= turn.is_proof
                    && turn.proof_rows.as_ref().is_none_or(|rows| rows.contains(&index));
            }
        }
    }
    lines.retain(|line| !line.parts.is_empty());
    lines
}

/// A turn's lines, without the middle of a very long one.
pub(crate) fn rows(turn: &Turn) -> Vec<String> {
    let text = match turn.is_typed {
        true => format!("{}\n", if turn.text.is_empty() { "Enter" } else { &turn.text }),
        false => {
            without_escapes(&turn.text).replace(PAUSE, "\n").replace('\r', "").replace('\t', "    ")
        }
    };
    let (mut rows, (first, last)) =
        (text.split('\n').map(|row| shorten(row, 400)).collect::<Vec<_>>(), MAX_REPLY);
    if let Some(extra) = rows.len().checked_sub(first + last).filter(|&extra| extra >= MIN_FOLD) {
        rows.splice(first..first + extra, [left_out(extra)]);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_in_the_middle_of_a_long_dialogue_stays_in_sight() {
        let dialogue: Vec<Line> =
            (0..60).map(|number| Line::Printed(format!("{number}\n"))).collect();
        let text = as_text(&turns(&dialogue, &[30]), 80).concat();
        assert_eq!(
            text,
            "│ 0│ 1│ 2│ 3│ … 21 líneas más│ 25│ 26│ 27│ 28│ 29> 30│ 31│ … 26 líneas más│ 58│ 59"
        );
    }
}
