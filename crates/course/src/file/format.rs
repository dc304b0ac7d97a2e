//! Which format a file needs. A file says one only to be refused rightly by an older aula.

use aula_console::pick;
use toml::{Table, Value};

use super::field::Fields;

/// The latest format that this release reads.
const LATEST: i64 = 3;

/// Refuses a later format, which may have any keys, and format 1 beside a key that it lacks.
pub(super) fn check(top: Fields) -> Result<(), String> {
    let Some(field) = top.get("format") else { return Ok(()) };
    let cause = match field.whole(1..=i64::MAX).map_err(|_| field.expected("format = 2"))? {
        1 => match key_of_format_2(&top.to_table()?) {
            None => return Ok(()),
            Some(key) => pick(
                format!("{key} es del formato 2\nEscriba format = 2, o quite esta línea"),
                format!("{key} belongs to format 2\nWrite format = 2, or remove this line"),
            ),
        },
        ..=LATEST => return Ok(()),
        format => pick(
            format!(
                "el archivo tiene el formato {format}, y este aula solo lee hasta el {LATEST}\nHay que actualizar aula"
            ),
            format!(
                "the file has format {format}, and this aula only reads up to {LATEST}\naula must be updated"
            ),
        ),
    };
    Err(field.place.refuse(&cause))
}

/// The earliest format that has all the keys of a file.
pub(super) fn needed_by(file: &Table) -> i64 {
    if needs_format_3(file) { 3 } else { 1 + i64::from(key_of_format_2(file).is_some()) }
}

/// An input that is only named, or a copy that records a list of words or a function that takes sets.
fn needs_format_3(file: &Table) -> bool {
    let is_only_named =
        |read: &Table| ["whole", "decimal", "one_of"].iter().all(|key| !read.contains_key(*key));
    let lists: Vec<String> = each(file, "shows")
        .filter(|show| show.get("kind").and_then(Value::as_str) == Some("list"))
        .filter_map(|show| Some(super::id_of(show.get("name")?.as_str()?)))
        .collect();
    let has_words = |case: &Table| {
        lists
            .iter()
            .any(|id| case.get("results").and_then(|all| all.get(id)).is_some_and(Value::is_array))
    };
    let recorded = file.get("recorded").and_then(Value::as_table);
    each(file, "exercise").filter_map(|entry| entry.get("file")?.as_table()).any(needs_format_3)
        || each(file, "reads").any(is_only_named)
        || recorded.is_some_and(|recorded| {
            recorded.contains_key("sets") || each(recorded, "case").any(has_words)
        })
}

fn key_of_format_2(file: &Table) -> Option<&'static str> {
    let first = |table: &Table, keys: &[&'static str]| {
        keys.iter().copied().find(|key| table.contains_key(*key))
    };
    if file.contains_key("exercise") {
        let copies = each(file, "exercise").filter_map(|entry| entry.get("file")?.as_table());
        return first(file, &["task"]).or(copies.into_iter().find_map(key_of_format_2));
    }
    let options =
        |table: &Table| table.get("one_of").and_then(Value::as_array).cloned().unwrap_or_default();
    let of_read = |read: &Table| {
        first(read, &["rows", "columns", "with", "typed"])
            .or(options(read).iter().any(Value::is_array).then_some("one_of = [[…]]"))
    };
    let of_show = |show: &Table| {
        let is_table = show.get("kind").and_then(Value::as_str) == Some("table");
        let is_silent = options(show).iter().any(|answer| answer.as_str() == Some(""));
        first(show, &["repeats", "any_order"])
            .or(is_table.then_some("kind = \"table\""))
            .or(is_silent.then_some("one_of = [\"\"]"))
    };
    let recorded = file.get("recorded").and_then(Value::as_table);
    let has_parts = |case: &Table| {
        case.get("results")
            .and_then(Value::as_table)
            .is_some_and(|results| results.values().any(Value::is_array))
    };
    let has_only_checks = file.contains_key("check") && first(file, &["reads", "cases"]).is_none();
    let is_newer_copy = |recorded: &Table| {
        recorded.contains_key("other") || has_only_checks || each(recorded, "case").any(has_parts)
    };
    let has_no_model =
        first(file, &["model", "recorded"]).is_none() && file.contains_key("by_hand");
    first(file, &["generator", "function", "program"])
        .or(file.get("model").is_some_and(Value::is_array).then_some("model = […]"))
        .or(each(file, "reads").find_map(of_read))
        .or(each(file, "shows").find_map(of_show))
        .or(has_no_model.then_some(pick("by_hand sin model", "by_hand with no model")))
        .or((!file.contains_key("shows"))
            .then_some(pick("un ejercicio sin [[shows]]", "an exercise with no [[shows]]")))
        .or(recorded.is_some_and(is_newer_copy).then_some("recorded"))
}

fn each<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Table> + use<'a> {
    table.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_table)
}
