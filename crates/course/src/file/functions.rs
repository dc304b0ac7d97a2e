//! Reads the functions that an exercise file demands: its `[[function]]` tables.

use aula_console::pick;
use aula_judge::own::Spec;
use aula_judge::own::function::Function;

use super::field::{Field, Fields};
use crate::Check;

pub(super) const KEYS: &str = "name exact takes gives returns weight";

/// The next function of a `spec`, and its check.
pub(super) fn function(fields: Fields, spec: &Spec) -> Result<(Function, Check), String> {
    let name = fields.optional("name", Field::name)?;
    if let Some(exact) = fields.get("exact").filter(|_| name.is_none()) {
        return Err(exact
            .place
            .refuse(pick("exact solo vale con name", "exact only goes with name")));
    } else if spec.shows.is_empty() || spec.reads.is_empty() && !spec.cases.is_empty() {
        return Err(fields.place.refuse(pick(
            "una función necesita [[reads]] para sus parámetros y [[shows]] para lo que devuelve",
            "a function needs [[reads]] for its parameters and [[shows]] for what it returns",
        )));
    }
    let id = match spec.functions.len() {
        0 => "function".into(),
        earlier => format!("function-{}", earlier + 1),
    };
    let check = Check {
        title: format!("{} {}", pick("Función", "Function"), name.as_deref().unwrap_or_default())
            .trim_end()
            .into(),
        weight: fields.optional("weight", Field::weight)?.unwrap_or(1.0),
        ..Check::required(&id, "")
    };
    let function = Function {
        is_exact: fields.is_true("exact")?,
        takes: places(fields, "takes", spec.reads.iter().map(|read| &*read.name).collect())?,
        gives: places(fields, "gives", spec.shows.iter().map(|show| &*show.name).collect())?,
        must_return: fields.optional("returns", Field::flag)?.unwrap_or(true),
        takes_sets: false,
        id,
        name,
    };
    match fields.get("gives").filter(|_| function.gives.is_empty()) {
        Some(gives) => Err(gives.expected(&spec.shows[0].name)),
        None => Ok((function, check)),
    }
}

/// The places of the names that a key lists, or else of all.
fn places(fields: Fields, key: &str, names: Vec<&str>) -> Result<Vec<usize>, String> {
    let Some(field) = fields.get(key) else { return Ok((0..names.len()).collect()) };
    let mut places = Vec::new();
    for one in field.one_or_many() {
        let name = one.name()?;
        let place =
            names.iter().position(|own| *own == name).filter(|place| !places.contains(place));
        let form = format!(
            "{} {}",
            pick("uno de estos nombres, sin repetirlo:", "one of these names, once:"),
            names.join(", ")
        );
        places.push(place.ok_or_else(|| one.expected(&form))?);
    }
    Ok(places)
}
