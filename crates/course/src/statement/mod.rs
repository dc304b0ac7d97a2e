//! An exercise's statement, as Markdown. It says all that is marked.

mod functions;
mod markdown;
mod numbers;
mod terms;

use aula_console::{harmless, pick};
use aula_judge::own::{Case, Key};
use aula_judge::{Datum, Id, Line, PAUSE, without_escapes};

use crate::{Exercise, Kind, Mark, Own, written};
pub use markdown::as_typed;
use markdown::{block, drawn, heading, plain, table};
use numbers::rounded;

/// So many of the cases that aula made are shown, besides one for each answer.
const SAMPLES: usize = 3;

impl Exercise {
    /// The statement, which starts with its title.
    pub fn statement(&self) -> String {
        match &self.kind {
            Kind::BuiltIn { statement, .. } => format!("{statement}\n\n{}", self.shares()),
            Kind::Own(own) => self.own_statement(own).join("\n\n"),
        }
    }

    fn own_statement(&self, own: &Own) -> Vec<String> {
        let mut parts = vec![format!("# {}", plain(&self.title)), as_typed(&own.task)];
        let by_hand = match own.is_by_hand() {
            true => {
                pick("Se califica a mano. Se comprobará", "It is marked by hand. That will check")
            }
            false => {
                pick("Al leer el código, también se comprobará", "Reading the code will also check")
            }
        };
        parts.extend(self.by_hand.iter().map(|demand| format!("{by_hand} {}.", plain(demand))));
        let Some(key) = own.keys.first() else { return parts };
        parts.extend([heading(pick("Datos", "Inputs")), terms::inputs(key)]);
        parts.extend([heading(pick("Resultados", "Results")), terms::results(&own.keys)]);
        if !key.spec.functions.is_empty() {
            parts.extend([heading(pick("Funciones", "Functions")), functions::stated(&key.spec)]);
        }
        if !key.spec.is_only_functions {
            parts.extend([
                heading(pick("Ejemplo", "Example")),
                block(rounded(&screen(&key.example), decimals(key)).trim_end()),
            ]);
        }
        parts.extend(key.spec.has_own_data().then(|| pick(
            "En este ejemplo se escriben todos los datos, también los que el programa debe generar.",
            "In this example every input is typed, also those that the program is to make.",
        ).into()));
        for (nth, key) in own
            .keys
            .iter()
            .enumerate()
            .filter(|(_, key)| key.cases.iter().any(|case| !case.lines.is_empty()))
        {
            let title = if nth == 0 {
                pick("Algunos casos", "Some cases")
            } else {
                pick("También vale así", "This will do too")
            };
            parts.extend([heading(title), self.cases(key)]);
        }
        // One result is the whole mark, which needs no table.
        let has_shares = self.checks.iter().filter(|check| check.weight > 0.0).count() > 1
            || !self.skipped.is_empty();
        parts.extend(has_shares.then(|| self.shares()));
        parts
    }

    fn cases(&self, key: &Key) -> String {
        let text = |result: &Datum| rounded(&result.to_string(), decimals(key));
        let row = |case: &Case| {
            let check = self.checks.iter().find(|check| Some(&check.id) == case.check.as_ref());
            let inputs = match &key.spec.in_rows(&case.lines)[..] {
                [only] => plain(&only.join(" ⏎ ")),
                rows => drawn(&in_columns(rows)),
            } + &check
                .map_or(String::new(), |check| format!(" (*{}*)", plain(&check.title)));
            let results = case.results.iter().map(|result| match result {
                None => pick("*no se muestra*", "*not shown*").into(),
                Some(rows @ Datum::Figure(_)) => drawn(&rows.to_string()),
                Some(Datum::Table(rows)) => {
                    let row = |row: &Vec<Datum>| row.iter().map(text).collect();
                    drawn(&in_columns(&rows.iter().map(row).collect::<Vec<_>>()))
                }
                Some(result) if result.to_string().is_empty() => pick("*nada*", "*nothing*").into(),
                Some(result) => plain(&text(result)),
            });
            [inputs].into_iter().chain(results).collect()
        };
        let first = if key.spec.shows.is_empty() {
            pick("Con estos datos, termina", "It ends after these inputs")
        } else {
            pick("Datos", "Inputs")
        };
        let headings =
            [first.into()].into_iter().chain(key.spec.shows.iter().map(|show| plain(&show.name)));
        table(headings.collect(), samples(key).into_iter().map(row))
    }

    fn shares(&self) -> String {
        let total: f64 =
            self.checks.iter().filter(|check| check.is_required).map(|check| check.weight).sum();
        let listed = self.checks.iter().filter(|check| self.own().is_none() || check.weight > 0.0);
        let rows = listed.map(|check| match check.is_required {
            true => vec![
                plain(&check.title),
                written(check.weight),
                format!("{} %", (100.0 * check.weight / total).round()),
            ],
            false => vec![
                plain(&check.title),
                pick("ampliación", "extra").into(),
                pick("no cuenta", "does not count").into(),
            ],
        });
        let headings = pick(
            ["Requisito", "Peso", "Parte de la nota"],
            ["Requirement", "Weight", "Share of the mark"],
        );
        let mut text = format!(
            "{}\n\n{}",
            heading(pick("Calificación", "Marking")),
            table(headings.map(String::from).into(), rows)
        );
        let is_main = |check: &&crate::Check| Id::MAIN_JOBS.iter().any(|id| id.name() == check.id);
        let main: Vec<String> =
            self.checks.iter().filter(is_main).map(|check| plain(&check.title)).collect();
        if !main.is_empty() && !self.has_weights && self.own().is_none() {
            let (main, most) = (main.join(", "), 100.0 * Mark::WITHOUT_ITS_MAIN_JOB);
            text += &pick(
                format!(
                    "\n\nSi lo principal ({main}) no funciona nunca, la nota no pasa del {most} %."
                ),
                format!("\n\nIf the main job ({main}) never works, the mark is {most} % at most."),
            );
        }
        if self.is_strict {
            text += pick("\n\nLas ampliaciones también cuentan.", "\n\nThe extras count too.");
        }
        if !self.skipped.is_empty() {
            text += &format!(
                "\n\n{}: {}.",
                pick("No se califica", "Not marked"),
                plain(&self.skipped.join(", "))
            );
        }
        text
    }
}

/// The most that any result demands.
fn decimals(key: &Key) -> usize {
    key.spec.shows.iter().map(|show| show.decimals as usize).max().unwrap_or(0)
}

fn in_columns(rows: &[Vec<String>]) -> String {
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A few of aula's cases, with each answer and with a result left out, and then all those that the
/// file writes out, since they may leave the ranges.
fn samples(key: &Key) -> Vec<&Case> {
    let is_written =
        |case: &&Case| key.spec.cases.iter().any(|written| written.lines == case.lines);
    let mut made: Vec<&Case> =
        key.cases.iter().skip(1).filter(|case| !is_written(case) && !case.is_hidden).collect();
    // A figure of one row shows no shape, and a large one fills the page.
    made.sort_by_key(|case| {
        let height =
            |result: &Datum| if let Datum::Figure(rows) = result { Some(rows.len()) } else { None };
        case.results.iter().flatten().find_map(height).map(|height| (height < 2, height))
    });
    let kinds = |case: &Case| -> Vec<(usize, Option<String>)> {
        let kind = |(at, result): (usize, &Option<Datum>)| match result {
            None => Some((at, None)),
            Some(result) => (matches!(result, Datum::Answer(_)) || result.items().is_empty())
                .then(|| (at, Some(result.to_string()))),
        };
        case.results.iter().enumerate().filter_map(kind).collect()
    };
    let written: Vec<&Case> = key.cases.iter().filter(is_written).collect();
    let mut chosen: Vec<&Case> = Vec::new();
    for case in made.into_iter().chain(key.cases.first().filter(|case| !is_written(case))) {
        let is_new = |kind| chosen.iter().chain(&written).all(|other| !kinds(other).contains(kind));
        if chosen.len() < SAMPLES || kinds(case).iter().any(is_new) {
            chosen.push(case);
        }
    }
    [chosen, written].concat()
}

/// A run as a screen would show it.
fn screen(dialogue: &[Line]) -> String {
    let turn = |line: &Line| match line {
        Line::Printed(text) => without_escapes(text).replace(PAUSE, "\n").replace('\t', "    "),
        Line::Typed(text) | Line::Guessed(text, _) => format!("{text}\n"),
    };
    let text: String = dialogue.iter().map(turn).collect();
    text.trim_end()
        .trim_start_matches('\n')
        .lines()
        .map(|line| harmless(line.trim_end()) + "\n")
        .collect()
}
