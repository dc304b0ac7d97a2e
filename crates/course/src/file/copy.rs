//! The students' copy: the same file, with the model's recorded results in place of the model.

use aula_console::pick;
use aula_judge::own::{Case, Key, Spec};
use aula_judge::{Datum, Line, Shape, Show};
use toml::{Table, Value};

use super::field::{Field, Fields};
use super::text::MAX_SIZE;
use super::{format, inputs};
use crate::{Assignment, Own};

/// The table that holds what the model did.
pub(super) const KEY: &str = "recorded";
/// In the copy of an assignment, the table that holds the file that an exercise uses.
pub(super) const FILE: &str = "file";

/// The text of the copy, once every model has been run.
pub fn students_copy(assignment: &Assignment) -> Result<String, String> {
    let mut top = table([("format", 1.into())]);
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
        top.extend(assignment.task.clone().map(|task| ("task".into(), task.into())));
    } else {
        top.extend(assignment.exercises().filter_map(|exercise| exercise.own()).flat_map(copy_of));
    }
    top["format"] = format::needed_by(&top).into();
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
    let is_for_students = |(key, _): &(String, Value)| key != "model" && key != "generator";
    let mut copy: Table = own.table.clone().into_iter().filter(is_for_students).collect();
    if let [first, others @ ..] = &own.keys[..] {
        let mut all = recorded(first);
        all.extend(
            (!others.is_empty())
                .then(|| ("other".into(), others.iter().map(recorded).collect::<Vec<_>>().into())),
        );
        copy.insert(KEY.into(), all.into());
    }
    if copy.contains_key("format") {
        copy["format"] = format::needed_by(&copy).into();
    }
    copy
}

fn recorded(Key { spec, cases, example, .. }: &Key) -> Table {
    let turn = |line: &Line| match line {
        Line::Printed(text) => table([("printed", text.clone().into())]),
        Line::Typed(text) | Line::Guessed(text, _) => table([("typed", text.clone().into())]),
    };
    let case = |case: &Case| {
        let results = spec.shows.iter().zip(&case.results);
        let results = results
            .filter_map(|(show, result)| Some((show.id.clone(), stored(show, result.as_ref()?))));
        let mut entry = table([("lines", case.lines.clone().into())]);
        entry.extend(case.check.clone().map(|id| ("check".into(), id.into())));
        entry.insert("results".into(), results.collect::<Table>().into());
        entry
    };
    let early: Vec<&str> =
        spec.shows.iter().filter(|show| show.is_early).map(|show| &*show.id).collect();
    let sets: Vec<&str> =
        spec.functions.iter().filter(|one| one.takes_sets).map(|one| &*one.id).collect();
    let mut recorded = table([
        ("early", early.into()),
        ("example", example.iter().map(turn).collect::<Vec<_>>().into()),
        ("case", cases.iter().filter(|case| !case.is_hidden).map(case).collect::<Vec<_>>().into()),
    ]);
    recorded.extend((!sets.is_empty()).then(|| ("sets".into(), sets.into())));
    recorded
}

/// A result is a text, as in format 1, unless it has parts that a text would not keep apart.
fn stored(show: &Show, result: &Datum) -> Value {
    let texts = |items: &Vec<Datum>| items.iter().map(Datum::to_string).collect::<Vec<_>>();
    match result {
        Datum::Text(parts) if parts.len() > 1 => parts.clone().into(),
        Datum::List(items)
            if !show.is_list() || items.iter().any(|item| item.value().is_none()) =>
        {
            texts(items).into()
        }
        Datum::Table(rows) => rows.iter().map(texts).collect::<Vec<_>>().into(),
        _ => result.to_string().into(),
    }
}

fn read_result(show: &Show, field: Field) -> Result<Datum, String> {
    let texts =
        |field: Field| field.one_or_many().into_iter().map(any_text).collect::<Result<Vec<_>, _>>();
    let item = |text: String| {
        if matches!(show.shape, Shape::Words(_)) {
            Datum::Answer(text)
        } else {
            Datum::Text(vec![text])
        }
    };
    Ok(match show.shape {
        Shape::List if field.raw_text().is_none() && field.text().is_err() => {
            Datum::List(texts(field)?.iter().map(|item| Datum::of(item)).collect())
        }
        _ if show.is_list() => {
            Datum::List(any_text(field)?.split_whitespace().map(Datum::of).collect())
        }
        Shape::Figure => Datum::Figure(any_text(field)?.lines().map(String::from).collect()),
        Shape::Table => {
            let row = |row| Ok(texts(row)?.iter().map(|cell| Datum::of(cell)).collect());
            Datum::Table(
                field.items("[[1, 2]]")?.into_iter().map(row).collect::<Result<_, String>>()?,
            )
        }
        _ if show.repeats => Datum::List(texts(field)?.into_iter().map(item).collect()),
        Shape::Words(_) => item(any_text(field)?),
        Shape::Text { .. } => Datum::Text(texts(field)?),
        _ => Datum::of(&any_text(field)?),
    })
}

fn any_text(field: Field) -> Result<String, String> {
    field.raw_text().map(String::from).map_or_else(|| field.text(), Ok)
}

fn table<const N: usize>(entries: [(&str, Value); N]) -> Table {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// What a copy recorded of each model.
pub(super) fn read(recorded: Fields, spec: &Spec) -> Result<Vec<Key>, String> {
    [recorded].into_iter().chain(recorded.each("other")?).map(|one| read_key(one, spec)).collect()
}

fn read_key(recorded: Fields, spec: &Spec) -> Result<Key, String> {
    recorded.allow("early sets example case other", "")?;
    let mut key = Key {
        spec: spec.clone(),
        cases: Vec::new(),
        example: Vec::new(),
        marked: Vec::new(),
        oracle: None,
    };
    for id in recorded.optional("early", |field| field.items("[]"))?.unwrap_or_default() {
        key.spec.shows.iter_mut().for_each(|show| show.is_early |= id.raw_text() == Some(&show.id));
    }
    for id in recorded.optional("sets", |field| field.items("[]"))?.unwrap_or_default() {
        key.spec
            .functions
            .iter_mut()
            .for_each(|one| one.takes_sets |= id.raw_text() == Some(&one.id));
    }
    for turn in recorded.each("example")? {
        turn.allow("printed typed", "")?;
        key.example.extend(turn.optional("printed", any_text)?.map(Line::Printed));
        key.example.extend(turn.optional("typed", any_text)?.map(Line::Typed));
    }
    let ids: Vec<&str> = spec.shows.iter().map(|show| &*show.id).collect();
    for case in recorded.each("case")? {
        case.allow("lines check results", "")?;
        let results = case.needed("results", "{}")?.table()?;
        results.allow(&ids.join(" "), "")?;
        let result = |show: &Show| results.optional(&show.id, |field| read_result(show, field));
        key.cases.push(Case {
            lines: inputs::lines(case.needed("lines", "[7]")?)?,
            check: case.optional("check", Field::text)?,
            results: spec.shows.iter().map(result).collect::<Result<_, _>>()?,
            is_hidden: false,
        });
    }
    let is_recorded = |check: &Option<String>| key.cases.iter().any(|case| case.check == *check);
    match is_recorded(&None) && key.spec.cases.iter().all(|case| is_recorded(&case.check)) {
        true => Ok(key),
        false => Err(recorded.place.refuse(pick(
            "a esta copia le faltan casos\nDescárguela de nuevo",
            "this copy lacks some cases\nDownload it again",
        ))),
    }
}
