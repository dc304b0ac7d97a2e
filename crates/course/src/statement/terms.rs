//! An exercise file's inputs and results, in a statement's words.

use aula_console::pick;
use aula_judge::own::{Count, Key, Read, Repeat, Values};
use aula_judge::{Datum, Shape};

use super::markdown::plain;

pub(super) fn inputs(key: &Key) -> String {
    let reads = &key.spec.reads;
    if key.cases.iter().all(|case| case.lines.is_empty()) {
        return pick("El programa no pide ningún dato.", "The program asks for no input.").into();
    } else if reads.is_empty() {
        return pick(
            "Cada dato va en su propia línea, como en los casos de abajo.",
            "Each input goes on a line of its own, as in the cases below.",
        )
        .into();
    }
    let start = match key.spec.has_own_data() {
        true => pick(
            "Van en este orden. Cada uno de los que se piden va en su propia línea:",
            "They come in this order. Each that is asked for goes on a line of its own:",
        ),
        false => pick(
            "Se piden en este orden, cada uno en su propia línea:",
            "They are asked for in this order, each on a line of its own:",
        ),
    };
    let list: String = reads
        .iter()
        .enumerate()
        .map(|(at, _)| format!("\n{}. {}", at + 1, input(reads, at)))
        .collect();
    format!("{start}\n{list}")
}

fn input(reads: &[Read], at: usize) -> String {
    let (read, name) = (&reads[at], |at: usize| format!("**{}**", plain(&reads[at].name)));
    let values = match &read.values {
        Values::Whole(min, max) => pick(
            format!("un número entero de {min} a {max}."),
            format!("a whole number from {min} to {max}."),
        ),
        Values::Decimal(min, max) => {
            let [min, max] = [*min, *max].map(Values::decimal);
            pick(
                format!("un número de {min} a {max}, con punto y hasta dos decimales."),
                format!("a number from {min} to {max}, with up to two decimals."),
            )
        }
        Values::Any => pick("como en los casos de abajo.", "as in the cases below.").into(),
        Values::OneOf(options) if options.iter().all(|option| option.len() == 1) => {
            format!(
                "{} {}.",
                pick("uno de estos:", "one of these:"),
                listed(&options.concat(), ", ")
            )
        }
        Values::OneOf(options) => format!(
            "{} {}. {}",
            pick("uno de estos:", "one of these:"),
            alternatives(options),
            pick(
                "También se puede elegir de un menú con números o letras.",
                "It may also be chosen from a menu of numbers or letters."
            )
        ),
    };
    let size = |count: Count| match count {
        Count::Fixed(count) => count.to_string(),
        Count::Input(at) => name(at),
    };
    let repeat = match &read.repeat {
        &Repeat::ONCE => String::new(),
        Repeat::Times(Count::Fixed(count)) => {
            pick(format!(" Son {count} valores."), format!(" There are {count} values."))
        }
        Repeat::Times(count) => format!(
            " {} {}.",
            pick("Son tantos valores como indique", "There are as many values as is given by"),
            size(*count)
        ),
        Repeat::Grid(rows, columns) => {
            let [rows, columns] = [*rows, *columns].map(size);
            pick(
                format!(" Es una matriz de {rows} por {columns}, fila por fila."),
                format!(" It is a matrix of {rows} by {columns}, row by row."),
            )
        }
        Repeat::With(first) => format!(
            " {} {}.",
            pick("Se pide después de cada", "It is asked for after each"),
            name(*first)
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
    let made = match (
        read.is_typed,
        reads.iter().any(|other| other.repeat.counts().contains(&Count::Input(at))),
    ) {
        (true, _) => "",
        (false, true) => pick(
            " El programa puede elegirlo o pedirlo.",
            " The program may choose it, or ask for it.",
        ),
        (false, false) => pick(
            " Lo genera el programa, y **debe mostrarlo** antes de los resultados.",
            " The program makes it, and **must show it** before the results.",
        ),
    };
    format!("{}: {values}{repeat}{made}", name(at))
}

/// `keys` has one for each model.
pub(super) fn results(keys: &[Key]) -> String {
    if keys[0].spec.shows.is_empty() {
        return pick(
            "Solo cuenta cuándo termina: debe pedir datos mientras haga falta, y ni uno más. Los mensajes son de libre elección.",
            "Only when it stops counts: it must ask for as long as it needs to, and no longer. The messages are up to you.",
        ).into();
    }
    let list: String =
        (0..keys[0].spec.shows.len()).map(|at| format!("- {}\n", result(keys, at))).collect();
    let wording = pick(
        "El texto de las preguntas y de los rótulos, y el orden de los resultados, son de libre elección.",
        "The wording of prompts and labels, and the order of the results, are up to you.",
    );
    let several = pick(
        " Hay más de una solución válida: siga la misma en todos los casos.",
        " There is more than one right solution: follow the same one in every case.",
    );
    format!("{list}\n{wording}{}", if keys.len() > 1 { several } else { "" })
}

fn result(keys: &[Key], at: usize) -> String {
    let (key, show) = (&keys[0], &keys[0].spec.shows[at]);
    let values = |key: &Key| {
        key.cases
            .iter()
            .flat_map(|case| &case.results[at])
            .flat_map(Datum::items)
            .filter_map(Datum::value)
            .collect::<Vec<_>>()
    };
    let has_decimals = keys.iter().all(|key| values(key).iter().any(|value| value.fract() != 0.0));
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
    let has_words = key
        .cases
        .iter()
        .flat_map(|case| &case.results[at])
        .flat_map(Datum::items)
        .any(|item| item.value().is_none());
    let what = match &show.shape {
        Shape::List if has_words => pick(
            "una lista de palabras o letras, en una línea o una en cada línea.",
            "a list of words or letters, on one line or one on each.",
        )
        .into(),
        Shape::List if show.any_order => pick(
            "una lista de números, en una línea o en varias.",
            "a list of numbers, on one line or on many.",
        )
        .into(),
        Shape::List => pick(
            "una lista de números, en orden, en una línea o en varias.",
            "a list of numbers, in order, on one line or on many.",
        )
        .into(),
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
        Shape::Table => pick(
            "una tabla, con una fila en cada línea y sus valores separados.",
            "a table, with a row on each line and its values apart.",
        )
        .into(),
        Shape::Words(answers) => format!(
            "{} {}.",
            pick("una de estas respuestas:", "one of these answers:"),
            alternatives(answers)
        ),
        Shape::Number | Shape::Digits | Shape::Numeral | Shape::Date => {
            pick("un número.", "a number.").to_string()
        }
    };
    let is_numeric = matches!(show.shape, Shape::Number | Shape::List | Shape::Table);
    let repeats = pick(
        " Se muestra cada vez que corresponda: tras cada dato, o todo al final.",
        " It is shown each time that it is due: after each input, or all at the end.",
    );
    let notes = [
        (is_numeric, &*precision),
        (show.repeats, repeats),
        (show.any_order, pick(" El orden no importa.", " The order does not matter.")),
    ];
    let notes: String =
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
    format!("**{}**: {what}{notes}", plain(&show.name))
}

fn alternatives(all: &[Vec<String>]) -> String {
    all.iter()
        .map(|spellings| listed(spellings, pick(" o ", " or ")))
        .collect::<Vec<_>>()
        .join("; ")
}

fn listed(texts: &[String], separator: &str) -> String {
    let one = |text: &String| match text.parse::<f64>() {
        _ if text.is_empty() => pick("nada", "nothing").into(),
        Ok(_) => plain(text),
        Err(_) => pick(format!("«{}»", plain(text)), format!("“{}”", plain(text))),
    };
    texts.iter().map(one).collect::<Vec<_>>().join(separator)
}
