//! A wrong result, beside the right one.

use aula_console::{harmless, pick, quote, shorten};
use aula_judge::{Datum, WrongResult};

use super::parts::given;

/// Of a taller figure or table, only the first rows are shown.
const MAX_ROWS: usize = 40;
/// Two lists that start with more equal items are shown from a few before they differ.
const MAX_ALIKE: usize = 15;
const LEAD_IN: usize = 3;

pub(super) fn wrong(wrong: &WrongResult, is_proven: bool) -> String {
    let WrongResult { name, inputs, expected, shown, is_beside_right, .. } = wrong;
    let (given, name) = (
        given(inputs),
        if name.is_empty() { pick("el resultado", "the result").into() } else { quote(name) },
    );
    let alike = match (expected, shown) {
        (Some(Datum::List(due)), Some((Datum::List(seen), _))) => {
            due.iter().zip(seen).take_while(|(due, seen)| due.is_like(seen)).count()
        }
        _ => 0,
    };
    let value = |text: &str| value(text, alike);
    let shows = match shown {
        Some((Datum::Figure(_) | Datum::Table(_), _)) => String::new(),
        Some((_, text)) if *is_beside_right => {
            format!("{} {}", pick(", y muestra además", ", and it also shows"), value(text))
        }
        Some((_, text)) => format!("{} {}", pick(", y muestra", ", and it shows"), value(text)),
        None if is_proven => pick(", y no lo muestra", ", and it does not show that").into(),
        None => String::new(),
    };
    match expected {
        Some(due @ (Datum::Figure(_) | Datum::Table(_))) => {
            let what = match (shown, is_beside_right) {
                (None, _) if !is_proven => pick("debería ser como sigue", "should be as follows"),
                (Some(_), false) if !is_proven => {
                    pick("no coincide con lo esperado", "does not match what is due")
                }
                (None, _) => pick("no se muestra", "is not shown"),
                (_, true) => pick(
                    "se muestra bien, y además de otra forma",
                    "is shown rightly, and also in another way",
                ),
                (_, false) => pick("no es lo que debería", "is not what it should be"),
            };
            format!(
                "{given}{name} {what}.{}",
                side_by_side(due, shown.as_ref().map(|(datum, _)| datum))
            )
        }
        Some(due) if !due.to_string().is_empty() || matches!(due, Datum::List(_)) => {
            format!(
                "{given}{name} {} {}{shows}.",
                pick("debería ser", "should be"),
                value(&due.to_string())
            )
        }
        _ => {
            format!("{given}{name} {}{shows}.", pick("no debería mostrarse", "should not be shown"))
        }
    }
}

pub(super) fn answer(answer: &str) -> String {
    if answer.is_empty() { pick("nada", "nothing").into() } else { quote(answer) }
}

/// That of a list with no items is empty. Of a long one, the first `alike` items tell nothing.
fn value(text: &str, alike: usize) -> String {
    let are_numbers = text.split([' ', ',']).all(|item| item.parse::<f64>().is_ok());
    match text {
        "" => pick("una lista vacía", "an empty list").into(),
        _ if are_numbers && alike > MAX_ALIKE => {
            let rest: Vec<&str> = text.split(' ').skip(alike - LEAD_IN).collect();
            format!("… {}", shorten(&rest.join(" "), 120))
        }
        _ if are_numbers => shorten(text, 120),
        _ => pick(format!("«{}»", shorten(text, 120)), format!("\"{}\"", shorten(text, 120))),
    }
}

/// The right rows on the left, and the program's on the right.
fn side_by_side(due: &Datum, shown: Option<&Datum>) -> String {
    let column = |title: &str, own: &Datum, other: Option<&Datum>| -> Vec<String> {
        [title.to_string()]
            .into_iter()
            .chain(rows(own, other).iter().take(MAX_ROWS).map(|row| harmless(row)))
            .collect()
    };
    let left = column(pick("Debería ser:", "It should be:"), due, shown);
    let right =
        shown.map_or(Vec::new(), |shown| column(pick("Muestra:", "It shows:"), shown, Some(due)));
    let width = left.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let row = |at: usize| {
        let [left, right] = [&left, &right].map(|rows| rows.get(at).map_or("", String::as_str));
        format!("\n{left:width$}    {right}").trim_end_matches(' ').to_string()
    };
    (0..left.len().max(right.len())).map(row).collect()
}

/// In two tables of one shape, the cells that differ stand between ‹ and ›.
fn rows(own: &Datum, other: Option<&Datum>) -> Vec<String> {
    let (Datum::Table(rows), Some(Datum::Table(theirs))) = (own, other) else {
        return own.to_string().lines().map(String::from).collect();
    };
    let is_alike = rows.iter().map(Vec::len).eq(theirs.iter().map(Vec::len));
    let width =
        own.items().iter().map(|cell| cell.to_string().chars().count()).max().unwrap_or(0) + 2;
    let cell = |row: usize, column: usize| {
        let (own, theirs) = (&rows[row][column], theirs.get(row).and_then(|row| row.get(column)));
        let text = if is_alike && theirs.is_some_and(|theirs| !own.is_like(theirs)) {
            format!("‹{own}›")
        } else {
            format!("{own} ")
        };
        format!("{text:>width$}")
    };
    (0..rows.len())
        .map(|row| (0..rows[row].len()).map(|column| cell(row, column)).collect())
        .collect()
}
