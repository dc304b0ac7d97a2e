//! Narrows the proof of a wrong list, table or figure to the rows that differ.

use aula_judge::{Datum, WrongResult};

use crate::report::Turn;
use crate::screen;

/// It leaves the whole reply marked unless the result's rows are found in it, one after another.
pub(super) fn mark(dialogue: &mut [Turn], wrong: &WrongResult) {
    let (Some(due), Some((shown, _))) = (&wrong.expected, &wrong.shown) else { return };
    let (due, shown) = (rows(due), rows(shown));
    let is_alike = |at: usize| {
        let cells = due.get(at).filter(|cells| cells.len() == shown[at].len());
        cells.is_some_and(|cells| {
            cells.iter().zip(&shown[at]).all(|(due, shown)| due.is_like(shown))
        })
    };
    // After a missing or a further row, all the others differ too.
    let most = if due.len() == shown.len() { usize::MAX } else { 1 };
    let differing: Vec<usize> = (0..shown.len()).filter(|&at| !is_alike(at)).take(most).collect();

    let proofs = dialogue.iter().enumerate().filter(|(_, turn)| turn.is_proof && !turn.is_typed);
    let lines: Vec<(usize, usize, String)> = proofs
        .flat_map(|(at, turn)| {
            screen::rows(turn).into_iter().enumerate().map(move |(row, text)| (at, row, text))
        })
        .filter(|(.., text)| !text.trim().is_empty())
        .collect();
    let has_the_rows = |window: &&[(usize, usize, String)]| {
        let has = |text: &str, cell: &Datum| text.contains(cell.to_string().trim());
        window
            .iter()
            .zip(&shown)
            .all(|((.., text), cells)| cells.iter().all(|cell| has(text, cell)))
    };
    let Some(window) =
        lines.windows(shown.len().max(1)).rfind(has_the_rows).filter(|_| !differing.is_empty())
    else {
        return;
    };
    for (at, turn) in dialogue.iter_mut().enumerate().filter(|(_, turn)| turn.is_proof) {
        let own = differing.iter().map(|&row| &window[row]).filter(|(turn, ..)| *turn == at);
        turn.proof_rows = Some(own.map(|(_, row, _)| *row).collect());
    }
}

fn rows(result: &Datum) -> Vec<Vec<Datum>> {
    match result {
        Datum::Table(rows) => rows.clone(),
        Datum::List(items) => items.iter().map(|item| vec![item.clone()]).collect(),
        Datum::Figure(rows) => {
            rows.iter().map(|row| vec![Datum::Figure(vec![row.clone()])]).collect()
        }
        _ => Vec::new(),
    }
}
