//! A value that a function gave, and the result that it stands for.

use std::fmt::{self, Display};

use crate::spec::datum::{Datum, Shape, Show};
use crate::text;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Value {
    Nothing,
    Unknown,
    One(String),
    List(Vec<Value>),
    Set(Vec<Value>),
}

impl Value {
    /// Its items, if it is a collection.
    fn items(&self) -> Option<&[Value]> {
        if let Value::List(items) | Value::Set(items) = self { Some(items) } else { None }
    }

    /// The single values in it, however deep.
    fn leaves(&self) -> Vec<&Value> {
        self.items().map_or(vec![self], |items| items.iter().flat_map(Value::leaves).collect())
    }

    /// Whether some of its items have no order.
    pub(super) fn has_a_set(&self) -> bool {
        matches!(self, Value::Set(items) if items.len() > 1)
            || self.items().is_some_and(|items| items.iter().any(Value::has_a_set))
    }
}

/// The values up to the end of a list.
pub(super) fn read<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Vec<Value> {
    let mut values = Vec::new();
    while let Some(line) = lines.next().filter(|line| !line.starts_with(']')) {
        values.push(match line.split_at_checked(1) {
            Some(("=", value)) => Value::One(value.into()),
            Some(("[", _)) => Value::List(read(lines)),
            Some(("{", _)) => Value::Set(read(lines)),
            Some(("-", _)) => Value::Nothing,
            _ => Value::Unknown,
        });
    }
    values
}

/// A value as a result of the kind that is `due`, if it is of that kind.
pub(super) fn datum(value: &Value, due: &Datum, show: &Show, is_inverted: bool) -> Option<Datum> {
    let list = |value: &Value, due: Option<&Datum>| -> Option<Vec<Datum>> {
        value.items()?;
        value
            .leaves()
            .into_iter()
            .map(|item| datum(item, due.unwrap_or(&Datum::of("0")), show, is_inverted))
            .collect()
    };
    let first = due.items().first().copied();
    match (due, value, &show.shape) {
        (Datum::List(_), ..) => list(value, first).map(Datum::List),
        (Datum::Table(_), Value::List(rows) | Value::Set(rows), _) => {
            rows.iter().map(|row| list(row, first)).collect::<Option<_>>().map(Datum::Table)
        }
        (Datum::Answer(_), Value::Nothing, _) => Some(Datum::Answer(String::new())),
        (Datum::Answer(_), Value::One(said), Shape::Words(answers)) => {
            let said = text::plain(said);
            let at = match (answers.len(), said.trim()) {
                (2, "true" | "verdadero" | "1") => usize::from(is_inverted),
                (2, "false" | "falso" | "0") => usize::from(!is_inverted),
                (2, _) => return None,
                (_, said) => answers
                    .iter()
                    .position(|spellings| spellings.iter().any(|one| text::plain(one) == said))?,
            };
            Some(Datum::Answer(answers[at][0].clone()))
        }
        // A value that was rounded to 3.0 comes back as 3.
        (Datum::Number(_), Value::One(number), _) => match number.trim().parse::<f64>().ok()? {
            value if number.contains(['e', 'E']) => Some(Datum::of(&value.to_string())),
            value => {
                let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
                Some(Datum::of(&format!("{value:.*}", decimals.max(show.decimals.into()))))
            }
        },
        (Datum::Text(_), Value::One(text), _) => Some(Datum::Text(vec![text.clone()])),
        (Datum::Figure(_), Value::One(text), _) => Some(Datum::Figure(
            text.lines().filter(|row| !row.trim().is_empty()).map(Into::into).collect(),
        )),
        _ => None,
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Nothing => f.write_str("None"),
            Value::Unknown => f.write_str("…"),
            Value::One(text) => f.write_str(text),
            Value::List(items) => write!(f, "[{}]", joined(items)),
            Value::Set(items) => write!(f, "{{{}}}", joined(items)),
        }
    }
}

fn joined(items: &[Value]) -> String {
    items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}
