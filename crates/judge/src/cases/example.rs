//! The model's run on the first case, with what is checked in each of its lines.

use crate::program::PAUSE;
use crate::read::sight::{ROW_START, Sight};
use crate::spec::datum::{Datum, Show};
use crate::talk::run::Run;
use crate::text::without_escapes;

/// One line of a screen, and the results that were taken from it, each with its name.
type MarkedLine = (String, Vec<(String, String)>);

/// Each line of a `run`, in which the results were `seen` so.
pub(super) fn marked(shows: &[Show], run: &Run, sights: &[Sight]) -> Vec<MarkedLine> {
    let mut screen: Vec<MarkedLine> = vec![MarkedLine::default()];
    // The turn that printed the end of each line, and what it printed there.
    let mut printed: Vec<(usize, usize, String)> = Vec::new();
    for (turn, line) in run.dialogue.iter().enumerate() {
        let text = without_escapes(line.text()).replace('\r', "").replace(PAUSE, "\n");
        let text = if line.typed().is_some() { format!("‹{text}›\n") } else { text };
        for (nth, part) in text.split('\n').enumerate() {
            screen.extend((nth > 0).then(MarkedLine::default));
            let last = screen.len() - 1;
            screen[last].0 += part;
            printed.push((turn, last, part.trim_end().chars().take(ROW_START).collect()));
        }
    }
    for (show, sight) in shows.iter().zip(sights) {
        let Sight::Right(seen) = sight else { continue };
        let items = seen.datum.items();
        for (nth, place) in seen.turns.iter().zip(&seen.rows).enumerate() {
            let value = match &seen.datum {
                Datum::Figure(rows) => rows.get(nth).cloned(),
                _ => items.get(nth).map(|item| item.to_string()),
            };
            let lines = printed.iter().filter(|(turn, _, start)| (turn, start) == place);
            let is_free = |line: &usize| screen[*line].1.iter().all(|(name, _)| *name != show.name);
            let lines: Vec<usize> = lines.map(|(_, line, _)| *line).collect();
            let line = lines.iter().copied().find(is_free).or(lines.last().copied());
            if let Some((line, value)) = line.zip(value) {
                match screen[line].1.last_mut().filter(|(name, _)| *name == show.name) {
                    Some((_, values)) => *values += &format!(" {value}"),
                    None => screen[line].1.push((show.name.clone(), value)),
                }
            }
        }
    }
    screen.retain(|(line, _)| !line.trim().is_empty());
    screen
}
