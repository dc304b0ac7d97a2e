//! An exercise's statement, as Markdown. It says all that is marked.

use aula_console::{harmless, pick};
use aula_judge::own::{Case, Key, Read, Repeat, Shape, Show, Values};
use aula_judge::{Line, PAUSE, without_escapes};

use crate::{Exercise, Kind, Own, written};

/// So many of the cases that aula made are shown.
const SAMPLES: usize = 3;

impl Exercise {
    /// The statement, which starts with its title.
    pub fn statement(&self) -> String {
        let has_own_weights =
            self.checks.iter().any(|check| check.weight != 1.0) || !self.skipped.is_empty();
        match &self.kind {
            Kind::BuiltIn { statement, .. } if has_own_weights => {
                format!("{statement}\n\n{}", self.shares())
            }
            Kind::BuiltIn { statement, .. } => statement.clone(),
            Kind::Own(own) => self.own_statement(own).join("\n\n"),
        }
    }

    fn own_statement(&self, Own { task, key, .. }: &Own) -> Vec<String> {
        let mut parts = vec![format!("# {}", plain(&self.title)), task.clone()];
        parts.extend(self.by_hand.iter().map(|demand| {
            format!(
                "{} {}.",
                pick(
                    "Al leer el código, también se comprobará",
                    "Reading the code will also check"
                ),
                plain(demand)
            )
        }));
        parts.push(heading(pick("Datos", "Inputs")));
        parts.push(match (&key.spec.reads[..], &key.spec.cases[..]) {
            ([], []) => {
                pick("El programa no pide ningún dato.", "The program asks for no input.").into()
            }
            ([], _) => pick(
                "Cada dato va en su propia línea, como en los casos de abajo.",
                "Each input goes on a line of its own, as in the cases below.",
            )
            .into(),
            (reads, _) => {
                let list: String = (1..)
                    .zip(reads)
                    .map(|(number, read)| format!("\n{number}. {}", input(read, reads)))
                    .collect();
                format!(
                    "{}\n{list}",
                    pick(
                        "Se piden en este orden, cada uno en su propia línea:",
                        "They are asked for in this order, each on a line of its own:"
                    )
                )
            }
        });
        parts.push(heading(pick("Resultados", "Results")));
        parts
            .push(key.spec.shows.iter().map(|show| format!("- {}\n", result(show, key))).collect());
        parts.push(pick(
            "El texto de las preguntas y de los rótulos, y el orden de los resultados, son de libre elección.",
            "The wording of prompts and labels, and the order of the results, are up to you.",
        ).into());
        parts.extend([heading(pick("Ejemplo", "Example")), block(&screen(&key.example))]);
        parts.extend(self.cases(key));
        // One result is the whole mark, which needs no table.
        let has_shares = self.checks.iter().filter(|check| check.weight > 0.0).count() > 1
            || !self.skipped.is_empty();
        parts.extend(has_shares.then(|| self.shares()));
        parts
    }

    /// A few of aula's cases, and all those that the file writes out, since they may leave the ranges.
    fn cases(&self, key: &Key) -> Vec<String> {
        let is_written =
            |case: &&Case| key.spec.cases.iter().any(|written| written.lines == case.lines);
        let made = key
            .cases
            .iter()
            .filter(|case| !is_written(case) && !case.lines.is_empty())
            .skip(1)
            .take(SAMPLES);
        let cases: Vec<&Case> = made.chain(key.cases.iter().filter(is_written)).collect();
        let title = |case: &Case| {
            self.checks
                .iter()
                .find(|check| Some(&check.id) == case.check.as_ref())
                .map(|check| &check.title)
        };
        let row = |case: &&Case| {
            let inputs = plain(&case.lines.join(" ⏎ "))
                + &title(case).map_or(String::new(), |title| format!(" (*{}*)", plain(title)));
            let results = key.spec.shows.iter().zip(&case.results).map(|(show, result)| {
                match (result, &show.shape) {
                    (None, _) => pick("*no se muestra*", "*not shown*").into(),
                    (Some(figure), Shape::Figure) => figure
                        .lines()
                        .map(|row| {
                            format!(
                                "`` {} ``",
                                harmless(row).replace(' ', "\u{a0}").replace('|', "\\|")
                            )
                        })
                        .collect::<Vec<_>>()
                        .join("<br>"),
                    (Some(result), _) => plain(result),
                }
            });
            [inputs].into_iter().chain(results).collect()
        };
        let headings = [pick("Datos", "Inputs").into()]
            .into_iter()
            .chain(key.spec.shows.iter().map(|show| plain(&show.name)));
        match cases.is_empty() {
            true => Vec::new(),
            false => vec![
                heading(pick("Algunos casos", "Some cases")),
                table(headings.collect(), cases.iter().map(row)),
            ],
        }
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

fn input(read: &Read, all: &[Read]) -> String {
    let values = match &read.values {
        Values::Whole(min, max) => pick(
            format!("un número entero de {min} a {max}"),
            format!("a whole number from {min} to {max}"),
        ),
        Values::Decimal(min, max) => {
            let [min, max] = [*min, *max].map(Values::decimal);
            pick(
                format!("un número de {min} a {max}, con punto y hasta dos decimales"),
                format!("a number from {min} to {max}, with up to two decimals"),
            )
        }
        Values::OneOf(options) => {
            format!("{} {}", pick("uno de estos:", "one of these:"), listed(options, ", "))
        }
    };
    let repeat = match &read.repeat {
        Repeat::Times(1) => String::new(),
        Repeat::Times(count) => {
            pick(format!(" Se pide {count} veces."), format!(" It is asked for {count} times."))
        }
        Repeat::AsManyAs(at) => format!(
            " {} **{}**.",
            pick(
                "Se pide tantas veces como indique",
                "It is asked for as many times as is given by"
            ),
            plain(&all[*at].name)
        ),
        Repeat::Until(end) => {
            let end = listed(std::slice::from_ref(end), "");
            pick(
                format!(" Se pide una o más veces, hasta recibir {end}, que no cuenta."),
                format!(
                    " It is asked for one or more times, until {end} comes, which does not count."
                ),
            )
        }
    };
    format!("**{}**: {values}.{repeat}", plain(&read.name))
}

fn result(show: &Show, key: &Key) -> String {
    let at = key.spec.shows.iter().position(|other| other.id == show.id).unwrap_or(0);
    let has_decimals =
        key.cases.iter().filter_map(|case| case.results.get(at)?.as_ref()).any(|result| {
            result
                .split(' ')
                .any(|number| number.parse().is_ok_and(|number: f64| number.fract() != 0.0))
        });
    let mut precision = match (has_decimals, show.decimals) {
        (false, _) => String::new(),
        (true, 0) => {
            pick(" Se puede redondear a un entero.", " It may be rounded to a whole number.").into()
        }
        (true, 1) => pick(
            " Si se redondea, debe conservar al menos un decimal.",
            " If it is rounded, it must keep at least one decimal.",
        )
        .into(),
        (true, count) => pick(
            format!(" Si se redondea, debe conservar al menos {count} decimales."),
            format!(" If it is rounded, it must keep at least {count} decimals."),
        ),
    };
    if let Some(tolerance) = key.spec.tolerance.filter(|tolerance| *tolerance > 0.0) {
        let percent = ((1e10 * tolerance).round() / 1e8).to_string().replace('.', pick(",", "."));
        precision += &pick(
            format!(" Se admite un error del {percent} %."),
            format!(" An error of {percent} % is allowed."),
        );
    }
    let what = match &show.shape {
        Shape::Number => format!("{}{precision}", pick("un número.", "a number.")),
        Shape::List => format!(
            "{}{precision}",
            pick(
                "una lista de números, en orden, en una línea o en varias.",
                "a list of numbers, in order, on one line or on many."
            )
        ),
        Shape::Text { is_exact: true } => pick(
            "un texto, con sus mayúsculas, tildes y espacios exactos.",
            "a text, with its exact capitals, accents and spaces.",
        )
        .into(),
        Shape::Text { is_exact: false } => pick(
            "un texto. No importan las mayúsculas, las tildes ni los espacios.",
            "a text. Capitals, accents and spaces do not matter.",
        )
        .into(),
        Shape::Figure => pick(
            "una figura, con las mismas filas y los mismos símbolos que el ejemplo.",
            "a figure, with the same rows and symbols as the example.",
        )
        .into(),
        Shape::Words(answers) => {
            let answers: Vec<String> =
                answers.iter().map(|spellings| listed(spellings, pick(" o ", " or "))).collect();
            format!(
                "{} {}.",
                pick("una de estas respuestas:", "one of these answers:"),
                answers.join("; ")
            )
        }
    };
    format!("**{}**: {what}", plain(&show.name))
}

/// A run as a screen would show it.
fn screen(dialogue: &[Line]) -> String {
    let turn = |line: &Line| match line {
        Line::Printed(text) => without_escapes(text).replace(PAUSE, "\n").replace('\t', "    "),
        Line::Typed(text) => format!("{text}\n"),
    };
    let text: String = dialogue.iter().map(turn).collect();
    text.trim_end()
        .trim_start_matches('\n')
        .lines()
        .map(|line| harmless(line.trim_end()) + "\n")
        .collect()
}

fn heading(text: &str) -> String {
    format!("## {text}")
}

/// The fence is longer than any that the text could close it with.
fn block(text: &str) -> String {
    let fence = "`".repeat(3 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0));
    format!("{fence}text\n{text}{fence}")
}

fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".to_string(); headings.len()];
    let lines: Vec<String> = [headings, rule]
        .into_iter()
        .chain(rows)
        .map(|cells| format!("| {} |", cells.join(" | ")))
        .collect();
    lines.join("\n")
}

fn listed(texts: &[String], separator: &str) -> String {
    let one = |text: &String| match text.parse::<f64>() {
        Ok(_) => plain(text),
        Err(_) => pick(format!("«{}»", plain(text)), format!("“{}”", plain(text))),
    };
    texts.iter().map(one).collect::<Vec<_>>().join(separator)
}

/// Text that Markdown leaves as it is.
fn plain(text: &str) -> String {
    harmless(text)
        .chars()
        .flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]))
        .collect()
}
