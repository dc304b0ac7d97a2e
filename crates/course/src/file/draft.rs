//! Writes the draft of an exercise file, with comments for the instructor.

use aula_console::pick;
use aula_judge::own::{Count, Draft, Gap, Read, Repeat, Values};
use aula_judge::{Shape, Show};
use toml::Value;

use super::id_of;

/// The text of the file for a `model` of this name, which lies beside it.
pub fn draft(draft: &Draft, model: &str, uses_pi: bool) -> String {
    let stem = model.split('.').next().unwrap_or(model).replace(['_', '-'], " ");
    let mut letters = stem.trim().chars();
    let title: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let inputs = named(draft.reads.iter().map(|read| &read.name), pick("dato", "input"));
    let results = named(draft.shows.iter().map(|show| &show.name), pick("resultado", "result"));
    let (asked, shown) = (inputs.join(", "), results.join(", "));
    let task = match inputs.is_empty() {
        true => pick(format!("Muestre: {shown}."), format!("Show: {shown}.")),
        false => pick(
            format!("Pida: {asked}. Muestre: {shown}."),
            format!("Ask for: {asked}. Show: {shown}."),
        ),
    };
    let mut lines = vec![
        format!("title = {}", quoted(if title.is_empty() { model } else { &title })),
        pick(
            "# Escriba aquí el enunciado, tal como lo leerá la clase.",
            "# Write the task here, as the class will read it.",
        )
        .into(),
        // Between these quotes a backslash stays as it is typed.
        format!("task = '''\n{}\n'''", task.replace("'''", "'")),
        format!("model = {}", quoted(model)),
    ];
    if uses_pi {
        lines.push(format!(
            "tolerance = 0.001   # {}",
            pick("para que 3.14 valga por pi", "so that 3.14 will do for pi")
        ));
    } else if draft.shows.iter().any(|show| show.shape == Shape::Number) {
        lines.push(
            pick(
                "# tolerance = 0.001   # sin el primer #, admite un error del 0,1 %",
                "# tolerance = 0.001   # without the first #, it allows an error of 0.1 %",
            )
            .into(),
        );
    }
    for (at, read) in draft.reads.iter().enumerate() {
        let comment = pick(
            "# Los datos, en orden. Solo se prueban valores de estos rangos: ajústelos.",
            "# The inputs, in order. Only values in these ranges are tried: adjust them.",
        );
        lines.push(String::new());
        lines.extend((at == 0).then(|| comment.into()));
        lines.extend(["[[reads]]".into(), format!("name = {}", quoted(&inputs[at]))]);
        lines.extend(input(read, &inputs));
    }
    for (at, show) in draft.shows.iter().enumerate() {
        let comment = pick(
            "# Los resultados, en el orden del modelo. Cada uno es una parte de la nota.",
            "# The results, in the model's order. Each is a part of the mark.",
        );
        lines.push(String::new());
        lines.extend((at == 0).then(|| comment.into()));
        lines.extend(["[[shows]]".into(), format!("name = {}", quoted(&results[at]))]);
        lines.extend(result(show));
        lines.extend(show.repeats.then(|| "repeats = true".into()));
    }
    lines.join("\n") + "\n"
}

/// What the instructor is left to do about a gap.
pub fn gap(gap: Gap) -> &'static str {
    match gap {
        Gap::Options => {
            pick("añada a one_of más textos con los que probar", "add more texts to try to one_of")
        }
        Gap::Answers => pick(
            "deje en one_of todas las respuestas posibles, y solo sus palabras clave",
            "leave every possible answer in one_of, and only its key words",
        ),
        Gap::Kind => pick(
            "compruebe que kind es el tipo del resultado: number, list, text, figure o table",
            "see that kind is the kind of the result: number, list, text, figure or table",
        ),
    }
}

/// Names that are neither empty nor repeated.
fn named<'a>(names: impl Iterator<Item = &'a String>, spare: &str) -> Vec<String> {
    let names: Vec<&str> = names
        .map(|name| if ["", "runs"].contains(&&*id_of(name)) { spare } else { name })
        .collect();
    let alike = |names: &[&str], name: &str| {
        names.iter().filter(|other| id_of(other) == id_of(name)).count()
    };
    let unique = |(at, &name): (usize, &&str)| match alike(&names, name) {
        1 => name.to_string(),
        _ => format!("{name} {}", alike(&names[..=at], name)),
    };
    names.iter().enumerate().map(unique).collect()
}

fn input(read: &Read, names: &[String]) -> Vec<String> {
    let values = match &read.values {
        Values::Whole(min, max) => format!("whole = [{min}, {max}]"),
        Values::Decimal(min, max) => {
            format!("decimal = [{}, {}]", Values::decimal(*min), Values::decimal(*max))
        }
        Values::Any => String::new(),
        Values::OneOf(options) => {
            format!("one_of = {}   # {}", Value::from(options.concat()), gap(Gap::Options))
        }
    };
    let size = |count: &Count| match *count {
        Count::Fixed(count) => count.to_string(),
        Count::Input(at) => quoted(&names[at]),
    };
    let repeat = match &read.repeat {
        &Repeat::ONCE => None,
        Repeat::Times(count) => Some(format!("times = {}", size(count))),
        Repeat::Grid(rows, columns) => {
            Some(format!("rows = {}\ncolumns = {}", size(rows), size(columns)))
        }
        Repeat::With(at) => Some(format!("with = {}", quoted(&names[*at]))),
        Repeat::Until(end) => Some(format!(
            "until = {}",
            end.parse::<i64>().map_or(quoted(end), |end| end.to_string())
        )),
    };
    [values].into_iter().chain(repeat).collect()
}

fn result(show: &Show) -> Option<String> {
    let kind = match &show.shape {
        Shape::Number | Shape::Digits | Shape::Numeral | Shape::Date => return None,
        Shape::Table => "table",
        Shape::List => "list",
        Shape::Text { .. } => "text",
        Shape::Figure => "figure",
        Shape::Words(answers) => {
            return Some(format!(
                "one_of = {}   # {}",
                Value::from(answers.concat()),
                gap(Gap::Answers)
            ));
        }
    };
    Some(format!("kind = \"{kind}\"   # {}", gap(Gap::Kind)))
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
