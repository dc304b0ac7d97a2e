//! The values of a parsed file, each of which knows its line.

use std::ops::RangeInclusive;
use std::path::Path;

use aula_console::{ending, pick, quote, read};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

/// A point in a file.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) path: &'a Path,
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

/// A table: the top of a file, or what stands under one heading.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    table: &'a DeTable<'a>,
    pub(super) place: Place<'a>,
}

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) key: &'a str,
    value: &'a DeValue<'a>,
    pub(super) place: Place<'a>,
}

impl Place<'_> {
    pub(super) fn line(self) -> usize {
        let before = &self.text.as_bytes()[..self.offset.min(self.text.trim_end().len())];
        1 + before.iter().filter(|&&byte| byte == b'\n').count()
    }

    pub(super) fn name(self) -> String {
        format!(
            "{}, {} {}",
            ending(&self.path.to_string_lossy(), 100),
            pick("línea", "line"),
            self.line()
        )
    }

    pub(super) fn refuse(self, cause: &str) -> String {
        format!("{}: {cause}", self.name())
    }
}

impl<'a> Fields<'a> {
    pub(super) fn new(table: &'a DeTable<'a>, place: Place<'a>) -> Fields<'a> {
        Fields { table, place }
    }

    pub(super) fn all(self) -> impl Iterator<Item = Field<'a>> {
        self.table.iter().map(move |(key, value)| Field {
            key: key.get_ref(),
            value: value.get_ref(),
            place: Place { offset: key.span().start, ..self.place },
        })
    }

    pub(super) fn get(self, key: &str) -> Option<Field<'a>> {
        self.all().find(|field| field.key == key)
    }

    pub(super) fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// What `read` makes of a key that may be left out.
    pub(super) fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.get(key).map(read).transpose()
    }

    /// Whether a key that is false by default is set.
    pub(super) fn is_true(self, key: &str) -> Result<bool, String> {
        Ok(self.optional(key, Field::flag)? == Some(true))
    }

    /// A key that must be there, as in this `example`.
    pub(super) fn needed(self, key: &str, example: &str) -> Result<Field<'a>, String> {
        let cause = pick(format!("falta la clave {key}"), format!("the key {key} is missing"));
        self.get(key).ok_or_else(|| {
            self.place.refuse(&read::expected(
                &cause,
                &format!("{} {key} = {example}", pick("algo como", "something like")),
            ))
        })
    }

    /// The tables under each `[[key]]`.
    pub(super) fn each(self, key: &str) -> Result<Vec<Fields<'a>>, String> {
        let Some(field) = self.get(key) else { return Ok(Vec::new()) };
        let wrong = |_| {
            field.expected(&pick(
                format!("el encabezado [[{key}]], con dos pares de corchetes"),
                format!("the heading [[{key}]], with two pairs of brackets"),
            ))
        };
        field
            .items("")
            .and_then(|items| items.into_iter().map(Field::table).collect())
            .map_err(wrong)
    }

    /// Refuses any but these `keys`. Those of the file's `top` are often written too low.
    pub(super) fn allow(self, keys: &str, top: &str) -> Result<(), String> {
        let is_in = |list: &str, key: &str| list.split(' ').any(|known| known == key);
        let Some(field) = self.all().find(|field| !is_in(keys, field.key)) else { return Ok(()) };
        let key = quote(field.key);
        if is_in(top, field.key) {
            let cause = pick(
                "va al principio del archivo, antes del primer [[…]]",
                "goes at the top of the file, before the first [[…]]",
            );
            return Err(field.place.refuse(&format!("{key} {cause}")));
        }
        let typed = field.key.to_lowercase();
        let likeness = |known: &&str| (1000.0 * strsim::jaro_winkler(known, &typed)) as u32;
        let (nearest, keys) =
            (keys.split(' ').max_by_key(likeness).unwrap_or_default(), keys.replace(' ', ", "));
        Err(field.place.refuse(&pick(
            format!("no existe la clave {key}; la más parecida es «{nearest}»\nAquí valen: {keys}"),
            format!(
                "there is no key {key}; the nearest is \"{nearest}\"\nThese may stand here: {keys}"
            ),
        )))
    }

    /// The table by itself, to be written again.
    pub(super) fn to_table(self) -> Result<toml::Table, String> {
        let table =
            toml::Table::deserialize(Deserializer::from(Spanned::new(0..0, self.table.clone())));
        let place = |error: &toml::de::Error| Place {
            offset: error.span().map_or(0, |span| span.start),
            ..self.place
        };
        table.map_err(|error| {
            place(&error).refuse(pick(
                "un número es demasiado grande; escríbalo entre comillas",
                "a number is too large; write it in quotes",
            ))
        })
    }
}

impl<'a> Field<'a> {
    pub(super) fn expected(self, form: &str) -> String {
        let cause = pick(
            format!("el valor de {} no sirve", self.key),
            format!("the value of {} will not do", self.key),
        );
        self.place.refuse(&read::expected(&cause, form))
    }

    /// Any text, as it stands.
    pub(super) fn raw_text(self) -> Option<&'a str> {
        self.value.as_str()
    }

    /// A text that is not blank.
    pub(super) fn text(self) -> Result<String, String> {
        let text = self.raw_text().map(str::trim).filter(|text| !text.is_empty());
        text.map(String::from)
            .ok_or_else(|| self.expected(pick("un texto entre comillas", "a text in quotes")))
    }

    /// The same, with the indentation of its first line.
    pub(super) fn lines(self) -> Result<String, String> {
        self.text()
            .map(|_| self.raw_text().unwrap_or_default().trim_start_matches('\n').trim_end().into())
    }

    /// A text that fits on one short line.
    pub(super) fn name(self) -> Result<String, String> {
        let name =
            aula_console::harmless(&self.text()?.split_whitespace().collect::<Vec<_>>().join(" "));
        Some(name).filter(|name| name.chars().count() <= 200).ok_or_else(|| {
            self.expected(pick(
                "un texto de 200 letras como mucho",
                "a text of 200 letters at most",
            ))
        })
    }

    /// A number or a text, as a line to type.
    pub(super) fn line(self) -> Result<String, String> {
        match self.value {
            DeValue::Integer(number) if number.radix() == 10 => {
                Ok(number.as_str().trim_start_matches('+').into())
            }
            DeValue::Float(number) => Ok(number.as_str().trim_start_matches('+').into()),
            DeValue::String(text) if !text.contains(char::is_control) && text.len() <= 1000 => {
                Ok(text.to_string())
            }
            _ => Err(self.expected(pick(
                "un número, o un texto de una línea entre comillas",
                "a number, or one line of text in quotes",
            ))),
        }
    }

    pub(super) fn flag(self) -> Result<bool, String> {
        self.value.as_bool().ok_or_else(|| {
            self.expected(pick("true o false, sin comillas", "true or false, with no quotes"))
        })
    }

    pub(super) fn whole(self, range: RangeInclusive<i64>) -> Result<i64, String> {
        let number = self
            .value
            .as_integer()
            .and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok());
        let (min, max) = (range.start(), range.end());
        let form = pick(
            format!("un número entero entre {min} y {max}, sin comillas"),
            format!("a whole number from {min} to {max}, with no quotes"),
        );
        number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(&form))
    }

    pub(super) fn number(self, range: RangeInclusive<f64>) -> Result<f64, String> {
        let number = self
            .line()
            .ok()
            .filter(|_| self.raw_text().is_none())
            .and_then(|line| line.parse().ok());
        let (min, max) = (range.start(), range.end());
        let form = pick(
            format!("un número entre {min} y {max}, con punto decimal y sin comillas"),
            format!("a number from {min} to {max}, with no quotes"),
        );
        number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(&form))
    }

    pub(super) fn weight(self) -> Result<f64, String> {
        self.number(0.0..=crate::MAX_SCALE)
    }

    /// The items of a list like this `example`.
    pub(super) fn items(self, example: &str) -> Result<Vec<Field<'a>>, String> {
        let items = self.value.as_array().ok_or_else(|| self.expected_list(example))?;
        let field = |item: &'a Spanned<DeValue<'a>>| Field {
            value: item.get_ref(),
            place: Place { offset: item.span().start, ..self.place },
            ..self
        };
        Ok(items.iter().map(field).collect())
    }

    /// The items of a list, or else the value itself.
    pub(super) fn one_or_many(self) -> Vec<Field<'a>> {
        self.items("").unwrap_or(vec![self])
    }

    pub(super) fn expected_list(self, example: &str) -> String {
        self.expected(&format!(
            "{} {} = {example}",
            pick("una lista como", "a list such as"),
            self.key
        ))
    }

    pub(super) fn table(self) -> Result<Fields<'a>, String> {
        let table = self.value.as_table().ok_or_else(|| {
            self.expected(pick("algo como { nombre = 2 }", "something like { name = 2 }"))
        })?;
        Ok(Fields::new(table, self.place))
    }
}
