//! The students' copy: the same file, with the model's recorded results in place of the model.

use aula_console::pick;
use aula_judge::Line;
use aula_judge::own::{Case, Key};
use toml::{Table, Value};

use super::field::{Field, Fields};
use super::text::MAX_SIZE;
use super::{FORMAT, inputs};
use crate::{Assignment, Own};

/// The table that holds what the model did.
pub(super) const KEY: &str = "recorded";
/// In the copy of an assignment, the table that holds the file that an exercise uses.
pub(super) const FILE: &str = "file";

/// The text of the copy, once every model has been run.
pub fn students_copy(assignment: &Assignment) -> Result<String, String> {
    let mut top = table([("format", FORMAT.into())]);
    if assignment.is_sheet {
        let entries = assignment.parts.iter().map(|part| {
            let mut entry = part.entry.clone();
            if let Some(own) = part.exercise.own() {
                // The instructor's folders are no business of the students.
                let name = part.exercise.name.rsplit(['/', '\\']).next().unwrap_or_default();
                entry.extend(table([("use", name.into()), (FILE, copy_of(own).into())]));
            }
            entry
        });
        top.extend(table([
            ("title", assignment.title.clone().into()),
            ("scale", assignment.scale.into()),
            ("exercise", entries.collect::<Vec<_>>().into()),
        ]));
    } else {
        top.extend(assignment.exercises().filter_map(|exercise| exercise.own()).flat_map(copy_of));
    }
    let comment = pick(
        "Copia para estudiantes. Para revisar su trabajo: aula check ESTE_ARCHIVO SU_PROGRAMA",
        "A copy for students. To check your work: aula check THIS_FILE YOUR_PROGRAM",
    );
    let text = format!("# {comment}\n{top}");
    let too_large = pick(
        "la copia superaría el límite de 1 MiB\nAcorte los casos, o reparta los ejercicios en dos tareas",
        "the copy would be over the limit of 1 MiB\nShorten the cases, or split the exercises into two assignments",
    );
    if text.len() as u64 > MAX_SIZE { Err(too_large.into()) } else { Ok(text) }
}

fn copy_of(own: &Own) -> Table {
    let Key { spec, cases, example } = &own.key;
    let turn = |line: &Line| match line {
        Line::Printed(text) => table([("printed", text.clone().into())]),
        Line::Typed(text) => table([("typed", text.clone().into())]),
    };
    let case = |case: &Case| {
        let results = spec
            .shows
            .iter()
            .zip(&case.results)
            .filter_map(|(show, result)| Some((show.id.clone(), Value::from(result.clone()?))));
        let mut entry = table([("lines", case.lines.clone().into())]);
        entry.extend(case.check.clone().map(|id| ("check".into(), id.into())));
        entry.insert("results".into(), results.collect::<Table>().into());
        entry
    };
    let early: Vec<&str> =
        spec.shows.iter().filter(|show| show.is_early).map(|show| &*show.id).collect();
    let recorded = table([
        ("early", early.into()),
        ("example", example.iter().map(turn).collect::<Vec<_>>().into()),
        ("case", cases.iter().filter(|case| !case.is_hidden).map(case).collect::<Vec<_>>().into()),
    ]);
    let mut copy: Table = own.table.clone().into_iter().filter(|(key, _)| key != "model").collect();
    copy.insert(KEY.into(), recorded.into());
    copy
}

fn table<const N: usize>(entries: [(&str, Value); N]) -> Table {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// Puts what a copy recorded into its `key`.
pub(super) fn read(recorded: Fields, key: &mut Key) -> Result<(), String> {
    recorded.allow("early example case", "")?;
    let text = |field: Field| field.raw_text().map(String::from).map_or_else(|| field.text(), Ok);
    for id in recorded.optional("early", |field| field.items("[]"))?.unwrap_or_default() {
        key.spec.shows.iter_mut().for_each(|show| show.is_early |= id.raw_text() == Some(&show.id));
    }
    for turn in recorded.each("example")? {
        turn.allow("printed typed", "")?;
        key.example.extend(turn.optional("printed", text)?.map(Line::Printed));
        key.example.extend(turn.optional("typed", text)?.map(Line::Typed));
    }
    let ids: Vec<&str> = key.spec.shows.iter().map(|show| &*show.id).collect();
    for case in recorded.each("case")? {
        case.allow("lines check results", "")?;
        let results = case.needed("results", "{}")?.table()?;
        results.allow(&ids.join(" "), "")?;
        key.cases.push(Case {
            lines: inputs::lines(case.needed("lines", "[7]")?)?,
            check: case.optional("check", Field::text)?,
            results: ids.iter().map(|id| results.optional(id, text)).collect::<Result<_, _>>()?,
            is_hidden: false,
        });
    }
    let is_recorded = |check: &Option<String>| key.cases.iter().any(|case| case.check == *check);
    match is_recorded(&None) && key.spec.cases.iter().all(|case| is_recorded(&case.check)) {
        true => Ok(()),
        false => Err(recorded.place.refuse(pick(
            "a esta copia le faltan casos\nDescárguela de nuevo",
            "this copy lacks some cases\nDownload it again",
        ))),
    }
}
