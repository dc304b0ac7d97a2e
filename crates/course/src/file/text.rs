//! A file's text, and what is said of it when it is not TOML.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aula_console::{decode, describe, ending, pick, shorten};
use toml::de::DeTable;

use super::field::{Fields, Place};

pub(super) const MAX_SIZE: u64 = 1 << 20;

pub(super) struct Text {
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Text {
    pub(super) fn open(path: &Path) -> Result<Text, String> {
        let (mut bytes, name) = (Vec::new(), ending(&path.to_string_lossy(), 100));
        let read =
            File::open(path).and_then(|file| file.take(MAX_SIZE + 1).read_to_end(&mut bytes));
        let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let cause = match read.map_err(|error| error.kind()) {
            Err(io::ErrorKind::NotFound) if path.with_extension("toml.txt").exists() => pick(
                "no existe, pero sí el mismo nombre con .txt al final, que añade el Bloc de notas\nQuítele el .txt",
                "there is no such file, but there is one that ends in .txt, which Notepad adds\nTake the .txt off",
            ),
            Err(io::ErrorKind::NotFound) => {
                return Err(format!("{} {name}", pick("no existe", "there is no")));
            }
            Err(kind) => describe(kind),
            Ok(size) if size as u64 > MAX_SIZE => {
                pick("supera el límite de 1 MiB", "it is over the limit of 1 MiB")
            }
            Ok(_) if text.contains('\0') || text.starts_with("{\\rtf") => pick(
                "no es un archivo de texto\nEscríbalo con un editor como el Bloc de notas",
                "it is not a text file\nWrite it with an editor such as Notepad",
            ),
            // Text that is pasted from a web page has spaces that do not break.
            Ok(_) => {
                return Ok(Text {
                    path: path.into(),
                    text: text.replace('\u{a0}', " ").trim_end_matches('\x1a').into(),
                });
            }
        };
        Err(format!("{name}: {cause}"))
    }

    /// Parses the text, and hands its top table to `read`.
    pub(super) fn read<T>(
        &self,
        read: impl FnOnce(Fields) -> Result<T, String>,
    ) -> Result<T, String> {
        let start = Place { path: &self.path, text: &self.text, offset: 0 };
        let table = DeTable::parse(&self.text).map_err(|error| {
            let place = Place { offset: error.span().map_or(0, |span| span.start), ..start };
            let line = self.text.lines().nth(place.line() - 1).unwrap_or_default();
            place.refuse(&format!(
                "{}\n    {}",
                cause(line, error.message()),
                shorten(line.trim(), 70)
            ))
        })?;
        read(Fields::new(table.get_ref(), start))
    }
}

/// The parser's own message is in English and for programmers, so the line itself is looked at.
fn cause(line: &str, message: &str) -> &'static str {
    let value =
        line.split_once('=').map(|(_, value)| value.split('#').next().unwrap_or(value).trim());
    let is_quoted = value.is_some_and(|value| value.starts_with(['"', '\'']));
    let has_decimal_comma =
        value.is_some_and(|value| value.contains(',') && crate::read_number(value).is_some());
    if message.contains("duplicate") {
        pick(
            "esta clave o este [encabezado] ya aparece antes; cada dato lleva su propio [[reads]], y cada resultado su [[shows]]",
            "this key or [heading] comes twice; each input has its own [[reads]], and each result its own [[shows]]",
        )
    } else if line.contains(['“', '”', '‘', '’', '«', '»'])
        && !(is_quoted && line.matches('"').count() % 2 == 0)
    {
        pick(
            "tiene comillas curvas; use las rectas, como en title = \"Suma\"",
            "it has curly quotes; use straight ones, as in title = \"Sum\"",
        )
    } else if value.is_some_and(|value| value.starts_with('"') && !value.starts_with("\"\"\""))
        && line.matches('"').count() > 2
    {
        pick(
            "tiene comillas dentro de las comillas; use «así» las de dentro, o ponga el texto entre ''' y '''",
            "it has quotes inside its quotes; use 'these' inside, or put the text between ''' and '''",
        )
    } else if has_decimal_comma {
        pick(
            "tiene una coma decimal; use un punto, como en 0.001",
            "it has a decimal comma; use a point, as in 0.001",
        )
    } else if message.contains("escape") || message.contains("unicode") {
        pick(
            "entre comillas dobles, una \\ se escribe \\\\; en una ruta, use /",
            "between double quotes, a \\ is written \\\\; in a path, use /",
        )
    } else if message.contains("string") && (is_quoted || value.is_none()) {
        pick(
            "falta cerrar unas comillas; un texto de varias líneas va entre ''' y '''",
            "a quotation mark is not closed; a text of several lines goes between ''' and '''",
        )
    } else if message.contains("array") || message.contains("table") {
        pick(
            "falta un corchete o una coma, aquí o justo antes; una lista se escribe [1, 100]",
            "a bracket or a comma is missing, here or just before; a list is written [1, 100]",
        )
    } else if value.is_none() || message.contains("key") {
        pick(
            "se espera clave = valor, con la clave en inglés; un comentario empieza por #",
            "expected key = value; a comment starts with #",
        )
    } else {
        pick(
            "el valor no se entiende; un texto va entre comillas, como \"radio\", y lo demás se escribe 2.5, true o [1, 100]",
            "the value cannot be read; a text goes in quotes, as \"radius\", and the rest is written 2.5, true or [1, 100]",
        )
    }
}
