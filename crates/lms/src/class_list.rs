//! The students of a class list: a name a line, or a table with or without headings.

use std::path::Path;

use aula_console::{harmless, pick, quote};
use aula_core::text::fold;

use crate::{Error, Rows, table};

const MAX_NAME: usize = 120;

/// A title may take this many rows above the headings.
const MAX_TITLE: usize = 20;

/// What a column holds, in the order in which the parts are put together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Whole,
    Given,
    Surname,
}

/// The names in a file, which may have so many at most.
pub fn class_list(path: &Path, limit: usize) -> Result<Vec<String>, Error> {
    let names = names(&table::tables(path)?)?;
    let cause = match names.len() {
        0 => pick("no tiene ningún nombre", "it has no name").into(),
        count if count > limit => pick(
            format!("tiene {count} nombres, y el límite es de {limit}"),
            format!("it has {count} names, and the limit is {limit}"),
        ),
        _ => return Ok(names),
    };
    Err(cause.into())
}

fn names(readings: &[Rows]) -> Result<Vec<String>, String> {
    let headed = readings.iter().rev().flat_map(|rows| {
        let tops = rows.iter().enumerate().take(MAX_TITLE).rev();
        tops.map(move |(at, headings)| (name_columns(headings), headings, &rows[at + 1..]))
    });
    let best = headed
        .filter(|(columns, ..)| !columns.is_empty())
        .max_by_key(|(columns, headings, _)| (columns.len(), filled(headings).count()));
    let (columns, headings, rows) = match best {
        Some((columns, headings, rows)) => (columns, Some(headings), rows),
        None => {
            let rows = unheaded(readings);
            (text_columns(rows)?, None, &rows[..])
        }
    };

    let mut names = Vec::new();
    // A printed list repeats its headings on each page.
    for row in rows.iter().filter(|row| Some(*row) != headings && filled(row).next().is_some()) {
        let cells: Vec<&str> =
            columns.iter().filter_map(|&at| row.get(at)).map(|cell| cell.trim()).collect();
        let name =
            cells.iter().flat_map(|cell| cell.split_whitespace()).collect::<Vec<_>>().join(" ");
        // A spreadsheet's last row, and the fence of a list pasted from a chat.
        if fold(&name).split([' ', ':']).next() == Some("total") || name.starts_with("```") {
            continue;
        }
        if is_canvas_own(&name, row) {
            continue;
        }
        let cause = if name.is_empty() {
            pick("una fila no tiene nombre", "a row has no name")
        } else if cells.iter().any(|cell| cell.contains(['\n', '\r'])) {
            pick(
                "un nombre ocupa varias líneas, o abre unas comillas que no cierra",
                "a name takes several lines, or opens a quotation mark and does not close it",
            )
        } else if name.chars().count() > MAX_NAME {
            pick(
                "una línea es demasiado larga para ser un nombre",
                "a line is too long to be a name",
            )
        } else {
            names.push(harmless(name.trim_start_matches('\u{feff}')));
            continue;
        };
        return Err(format!("{cause}: {}", quote(&filled(row).collect::<Vec<_>>().join(" "))));
    }
    Ok(names)
}

/// Canvas's gradebook has two rows about its columns, and a student for the instructor to try.
fn is_canvas_own(name: &str, row: &[String]) -> bool {
    let is_in = |list: &str, cell: &str| list.split('|').any(|known| known == fold(cell));
    let names = "points possible|puntos posibles|student, test|test student|estudiante de prueba|prueba, estudiante de";
    let notes = "manual posting|publicacion manual|muted|silenciado";
    is_in(names, name) || name.is_empty() && filled(row).all(|cell| is_in(notes, cell))
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
}

/// The columns that make a name, by their headings.
fn name_columns(headings: &[String]) -> Vec<usize> {
    let mut parts: Vec<(Part, usize)> = headings
        .iter()
        .enumerate()
        .filter_map(|(at, heading)| Some((part(heading)?, at)))
        .collect();
    parts.sort();
    let has = |wanted| parts.iter().any(|column| column.0 == wanted);
    // "Estudiante" may head a number, where the name has columns of its own.
    if has(Part::Given) && has(Part::Surname) {
        parts.retain(|column| column.0 != Part::Whole);
    } else if has(Part::Whole) && !has(Part::Surname) {
        parts.truncate(1);
    }
    parts.into_iter().map(|column| column.1).collect()
}

fn part(heading: &str) -> Option<Part> {
    const GIVEN: &str = "nombre nombres name names firstname";
    const SURNAME: &str = "apellido apellidos surname surnames lastname last family";
    const STUDENT: &str =
        "estudiante estudiantes alumno alumna alumnos alumnas alumnado student students fullname";
    const OTHERS: &str = "y and de del la a as s o er completo completos full first given middle primer segundo paterno materno";
    let heading = fold(heading);
    // "Apellidos, Nombre" is one heading, but "Nombre,Apellidos" was cut at the wrong separator.
    if heading.replace(", ", " ").contains([',', ';', '\t', '|']) {
        return None;
    }
    let words: Vec<&str> =
        heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known =
        |word: &&str| [GIVEN, SURNAME, STUDENT, OTHERS].iter().any(|list| is_in(list, word));
    match (has(GIVEN), has(SURNAME)) {
        _ if !words.iter().all(is_known) => None,
        (true, true) if !has("last family") => Some(Part::Whole),
        (_, true) => Some(Part::Surname),
        (true, _) if has("completo completos full") => Some(Part::Whole),
        (true, _) => Some(Part::Given),
        // "Alumno 1" is somebody's name on a list for trying things out.
        _ => (has(STUDENT) && !heading.contains(char::is_numeric)).then_some(Part::Whole),
    }
}

/// The reading that cuts every row into cells, or else the one that cuts none.
fn unheaded(readings: &[Rows]) -> &Rows {
    let is_table = |rows: &&Rows| {
        let mut rows = rows.iter().filter(|row| filled(row).next().is_some());
        // The comma of "Pérez, Ana" is part of a name.
        rows.all(|row| row.len() > 2 || row.len() == 2 && !row[1].starts_with(' '))
    };
    readings.iter().find(is_table).unwrap_or(&readings[0])
}

/// The one or two columns that are neither numbers nor addresses.
fn text_columns(rows: &Rows) -> Result<Vec<usize>, String> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_name = |cell: &String| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let is_text =
        |&at: &usize| width == 1 || rows.iter().any(|row| row.get(at).is_some_and(is_name));
    let columns: Vec<usize> = (0..width).filter(is_text).collect();
    let has_headings = width > 1
        && rows.len() > 1
        && (0..width).any(|at| {
            let mut cells = rows.iter().filter_map(|row| row.get(at));
            cells.next().is_some_and(is_name) && !cells.any(is_name)
        });
    if columns.len() > 2 || has_headings {
        return Err(pick(
            "no se sabe qué columna tiene los nombres\nTitúlela «Nombre», y «Apellidos» la de los apellidos si van aparte",
            "there is no telling which column has the names\nHead it \"Name\", and the surnames' \"Surname\" if they stand apart",
        ).into());
    }
    Ok(columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Result<Vec<String>, String> {
        super::names(&table::readings(text))
    }

    #[test]
    fn the_rows_that_canvas_adds_are_no_students() {
        let text = "Student,ID,Quiz (7)\n,,Manual Posting\n  Points Possible,,5\n\"Gil, Luis\",4,\n\"Student, Test\",9,";
        assert_eq!(names(text).unwrap(), ["Gil, Luis"]);
    }

    #[test]
    fn a_list_gives_the_same_students_however_it_is_laid_out() {
        for text in [
            "Ana Pérez\n\n  Luis  Gil \n",
            "Ana Pérez;;\r\n;;\r\n\"Luis Gil\";;",
            "Nombre\rAna Pérez\rLuis Gil\rTotal: 2",
            "1,Ana,Pérez,ana@example.org\n2,Luis,Gil,luis@example.org",
            "Nombre,Apellido(s),\"Dirección de correo\"\nAna,Pérez,a@example.org\nLuis,Gil,",
            "sep=;\nAlumnos;;\nCurso 1, grupo B;;\nN.º;Apellidos;Nombres\n1;Pérez;Ana\n2;Gil;Luis",
            "Nombre de usuario\tNombre completo\nap\tAna Pérez\nlg\tLuis Gil",
            "Last name|First name\nPérez|Ana\nLast name|First name\nGil|Luis",
        ] {
            assert_eq!(names(text).unwrap(), ["Ana Pérez", "Luis Gil"], "{text}");
        }
        for text in ["Pérez, Ana\nGil, Luis", "Estudiante,ID\n\"Pérez, Ana\",1\n\"Gil, Luis\",2"]
        {
            assert_eq!(names(text).unwrap(), ["Pérez, Ana", "Gil, Luis"], "{text}");
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for (text, cause) in [
            ("Ana;Pérez;B\nLuis;Gil;A", "qué columna"),
            ("Quién,Edad\nAna,19\nLuis,20", "qué columna"),
            ("\"Ana\nLuis", "comillas"),
            ("Nombre,Correo\n,a@example.org", "no tiene nombre"),
        ] {
            assert!(names(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
