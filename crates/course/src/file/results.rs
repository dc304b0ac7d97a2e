//! Reads what an exercise file says is shown: its `[[shows]]`.

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_judge::{Shape, Show};

use super::field::{Field, Fields};

pub(super) const KEYS: &str = "name kind exact one_of decimals repeats any_order weight";

pub(super) fn show(fields: Fields, id: String, name: String) -> Result<Show, String> {
    let show = Show {
        id,
        name,
        shape: shape(fields)?,
        decimals: fields.optional("decimals", |field| field.whole(0..=10))?.unwrap_or(1) as u8,
        repeats: fields.is_true("repeats")?,
        any_order: fields.is_true("any_order")?,
        is_early: false,
    };
    let is_sequence = show.shape == Shape::List
        || show.repeats && !matches!(show.shape, Shape::Figure | Shape::Table);
    let rules = [
        ("exact", matches!(show.shape, Shape::Text { .. }), "kind = \"text\""),
        (
            "decimals",
            matches!(show.shape, Shape::Number | Shape::List | Shape::Table),
            pick("un número, una lista o una tabla", "a number, a list or a table"),
        ),
        (
            "any_order",
            is_sequence,
            pick(
                "kind = \"list\", o con repeats = true en un número, un texto o una respuesta",
                "kind = \"list\", or with repeats = true on a number, a text or an answer",
            ),
        ),
    ];
    for (key, _, with) in rules.into_iter().filter(|(_, fits, _)| !fits) {
        if let Some(field) = fields.get(key) {
            return Err(field
                .place
                .refuse(&format!("{key} {} {with}", pick("solo vale con", "only goes with"))));
        }
    }
    Ok(show)
}

fn shape(fields: Fields) -> Result<Shape, String> {
    match (fields.get("kind"), fields.get("one_of")) {
        (Some(kind), Some(_)) => Err(kind.place.refuse(pick(
            "kind y one_of no pueden ir juntas; para una respuesta en palabras, quite kind",
            "kind and one_of cannot go together; for an answer in words, remove kind",
        ))),
        (None, Some(answers)) => words(answers).map(Shape::Words),
        (None, None) => Ok(Shape::Number),
        (Some(kind), None) => match kind.raw_text() {
            Some("number") => Ok(Shape::Number),
            Some("list") => Ok(Shape::List),
            Some("text") => Ok(Shape::Text { is_exact: fields.is_true("exact")? }),
            Some("figure") => Ok(Shape::Figure),
            Some("table") => Ok(Shape::Table),
            _ => Err(kind.expected(&format!(
                "\"number\", \"list\", \"text\", \"figure\" {} \"table\"",
                pick("o", "or")
            ))),
        },
    }
}

fn words(field: Field) -> Result<Vec<Vec<String>>, String> {
    let example =
        pick("[\"par\", [\"impar\", \"no es par\"]]", "[\"even\", [\"odd\", \"not even\"]]");
    let mut answers: Vec<Vec<String>> = Vec::new();
    for answer in field.items(example)? {
        let spellings: Vec<String> = match answer.raw_text() {
            Some("") => vec![String::new()],
            _ => answer.one_or_many().into_iter().map(Field::name).collect::<Result<_, _>>()?,
        };
        let is_taken = |spelling: &&String| {
            answers.iter().flatten().any(|other| fold(other) == fold(spelling))
        };
        if let Some(spelling) = spellings.iter().find(is_taken) {
            return Err(answer.place.refuse(&format!(
                "{} {}",
                quote(spelling),
                pick("está en dos respuestas", "is in two answers")
            )));
        }
        answers.push(spellings);
    }
    match answers.len() > 1 && answers.iter().all(|spellings| !spellings.is_empty()) {
        true => Ok(answers),
        false => Err(field.expected(&format!(
            "{} {example}",
            pick("dos respuestas o más, como", "two answers or more, such as")
        ))),
    }
}
