//! Reads an assignment, and every file that it uses.

use aula_console::{pick, quote, read};
use clap::error::{ContextKind, ErrorKind};

use super::field::{Field, Fields};
use super::text::Text;
use super::{copy, exercise, format};
use crate::assignment::DEFAULT_SCALE;
use crate::{Assignment, Exercise, MAX_SCALE, Part, ten};

const TOP_KEYS: &str = "format title task scale exercise";
const MAX_EXERCISES: usize = 50;

pub(super) fn read(top: Fields) -> Result<Assignment, String> {
    format::check(top)?;
    top.allow(TOP_KEYS, "")?;
    let title = top.needed("title", pick("\"Trabajo práctico 1\"", "\"Assignment 1\""))?.name()?;
    let scale =
        top.optional("scale", |field| field.number(0.01..=MAX_SCALE))?.unwrap_or(DEFAULT_SCALE);
    let entries = top.each("exercise")?;
    if let Some(extra) = entries.get(MAX_EXERCISES) {
        return Err(extra.place.refuse(pick(
            "se supera el límite de 50 ejercicios",
            "it is over the limit of 50 exercises",
        )));
    }
    let parts: Vec<Part> = entries.into_iter().map(part).collect::<Result<_, _>>()?;
    if parts.iter().all(|part| part.weight == 0.0) {
        return Err(top.place.refuse(pick(
            "ningún [[exercise]] tiene peso, y no queda nada que calificar",
            "no [[exercise]] has any weight, and nothing is left to mark",
        )));
    }
    Ok(Assignment {
        name: top.place.path.to_string_lossy().into(),
        title,
        task: top.optional("task", Field::lines)?,
        scale,
        parts,
        is_sheet: true,
    })
}

fn part(fields: Fields) -> Result<Part, String> {
    let inner = fields.optional(copy::FILE, Field::table)?;
    let keys = "use weight weights skip";
    fields.allow(
        &if inner.is_some() { format!("{keys} {}", copy::FILE) } else { keys.into() },
        TOP_KEYS,
    )?;
    let used = fields.needed("use", "\"circulo.toml\"")?;
    let name = used.text()?;
    let mut exercise = match inner {
        Some(inner) => exercise::read(inner, &name)?,
        None if super::is_named_by(&name) => from_file(used, &name)?,
        None => one_of_the_ten(&name).map_err(|cause| used.place.refuse(&cause))?,
    };
    if let Some(field) = fields.get("weights") {
        let weight = |field: Field| Ok((field.key.to_string(), field.weight()?));
        let weights: Vec<(String, f64)> =
            field.table()?.all().map(weight).collect::<Result<_, String>>()?;
        exercise.adjust(&weights, &[]).map_err(|cause| field.place.refuse(&cause))?;
    }
    if let Some(field) = fields.get("skip") {
        let skip: Vec<String> =
            field.items("[\"again\"]")?.into_iter().map(Field::text).collect::<Result<_, _>>()?;
        exercise.adjust(&[], &skip).map_err(|cause| field.place.refuse(&cause))?;
    }
    Ok(Part {
        exercise,
        weight: fields.optional("weight", Field::weight)?.unwrap_or(1.0),
        entry: fields.to_table()?,
    })
}

fn from_file(used: Field, name: &str) -> Result<Exercise, String> {
    let text = Text::open(&exercise::path(used)?).map_err(|cause| used.place.refuse(&cause))?;
    text.read(|top| match top.has("exercise") {
        true => Err(used.place.refuse(&format!(
            "{} {}",
            quote(name),
            pick(
                "es otra tarea, y aquí va un ejercicio",
                "is another assignment, and an exercise goes here"
            )
        ))),
        false => exercise::read(top, name),
    })
}

/// An exercise as a command line names it, such as `roman --max 3999`.
fn one_of_the_ten(line: &str) -> Result<Exercise, String> {
    let words: Vec<&str> =
        line.split_whitespace().map(|word| word.trim_matches(['"', '\''])).collect();
    let Some(mut command) =
        ten::commands().into_iter().find(|command| command.get_name() == words[0])
    else {
        let cause =
            format!("{} {}", quote(words[0]), pick("no es un ejercicio", "is not an exercise"));
        return Err(read::expected(
            &cause,
            &format!(
                "{}\n{}",
                pick("un archivo .toml, o uno de estos:", "a .toml file, or one of these:"),
                ten::NAMES.join(" ")
            ),
        ));
    };
    let flags: Vec<String> = command
        .get_arguments()
        .filter_map(|flag| Some(format!("--{}", flag.get_long()?)))
        .collect();
    let matches = command.try_get_matches_from_mut(&words).map_err(|error| {
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        match std::error::Error::source(&error) {
            Some(cause) if error.kind() == ErrorKind::ValueValidation => format!("{flag}: {cause}"),
            _ => {
                let flags = if flags.is_empty() {
                    pick("ninguna", "none").into()
                } else {
                    flags.join(", ")
                };
                format!(
                    "{} {}\n{} {}: {flags}",
                    quote(&flag),
                    pick("no sirve así", "will not do like this"),
                    pick("Opciones de", "Flags of"),
                    words[0]
                )
            }
        }
    })?;
    ten::exercise(words[0], &matches)
}
