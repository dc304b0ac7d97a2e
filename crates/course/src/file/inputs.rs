//! Reads what an exercise file says is typed: its `[[reads]]` and its cases.

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_judge::own::{Case, Read, Repeat, Values};

use super::field::{Field, Fields};

pub(super) const MAX_CASES: usize = 1000;
const MAX_LINES: i64 = 10_000;
/// Beyond this, a number is no longer exact in every language's arithmetic.
const MAX_NUMBER: i64 = 1_000_000_000_000_000;
/// The longest series that an ending value closes, with that value.
const MAX_SERIES: i64 = 9;

pub(super) fn reads(top: Fields, top_keys: &str) -> Result<Vec<Read>, String> {
    let (mut reads, mut lines) = (Vec::new(), 0);
    for fields in top.each("reads")? {
        fields.allow("name whole decimal one_of times until", top_keys)?;
        let name = fields.needed("name", pick("\"radio\"", "\"radius\""))?.name()?;
        let values = values(fields)?;
        let (repeat, most) = repeat(fields, &values, &reads)?;
        reads.push(Read { name, values, repeat });
        lines += most;
        if lines > MAX_LINES {
            return Err(fields.place.refuse(too_many_lines()));
        }
    }
    Ok(reads)
}

/// The cases of a `cases` key, which belong to this `check` if it stands under one.
pub(super) fn cases(field: Field, check: Option<&str>) -> Result<Vec<Case>, String> {
    let case = |case: Field| {
        Ok(Case { lines: lines(case)?, check: check.map(String::from), ..Case::default() })
    };
    field.items(CASES)?.into_iter().map(case).collect()
}

const CASES: &str = "[[3, 4, 5], [1, 1, 9]]";

pub(super) fn lines(case: Field) -> Result<Vec<String>, String> {
    let lines = case.items(CASES)?;
    if lines.len() as i64 > MAX_LINES {
        return Err(case.place.refuse(too_many_lines()));
    }
    lines.into_iter().map(Field::line).collect()
}

fn too_many_lines() -> &'static str {
    pick("un caso supera el límite de 10000 líneas", "a case is over the limit of 10000 lines")
}

fn values(fields: Fields) -> Result<Values, String> {
    let given: Vec<Field> =
        ["whole", "decimal", "one_of"].iter().filter_map(|key| fields.get(key)).collect();
    let [field] = given[..] else {
        return Err(fields.place.refuse(pick(
            "cada [[reads]] lleva una, y solo una, de las claves whole, decimal y one_of\nPor ejemplo: whole = [1, 100]",
            "each [[reads]] has one, and only one, of the keys whole, decimal and one_of\nFor example: whole = [1, 100]",
        )));
    };
    match field.key {
        "whole" => range(field, |end| end.whole(-MAX_NUMBER..=MAX_NUMBER))
            .map(|(min, max)| Values::Whole(min, max)),
        "decimal" => range(field, hundredths).map(|(min, max)| Values::Decimal(min, max)),
        _ => {
            let example = pick("[\"sol\", \"luna\"]", "[\"sun\", \"moon\"]");
            let options: Vec<String> =
                field.items(example)?.into_iter().map(Field::line).collect::<Result<_, _>>()?;
            match options.len() {
                1..=MAX_CASES => Ok(Values::OneOf(options)),
                0 => Err(field.expected_list(example)),
                _ => Err(field.expected(pick("1000 valores como mucho", "1000 values at most"))),
            }
        }
    }
}

fn range(field: Field, read: impl Fn(Field) -> Result<i64, String>) -> Result<(i64, i64), String> {
    let ends = field.items("[1, 100]")?;
    let form = match ends[..] {
        [min, max] if read(min)? <= read(max)? => return Ok((read(min)?, read(max)?)),
        [_, _] => pick(
            "primero el mínimo y después el máximo, como [1, 100]",
            "the lowest first and then the highest, such as [1, 100]",
        ),
        _ => pick(
            "dos números, con punto y no con coma decimal, como [0.5, 100]",
            "two numbers, with a point and no decimal comma, such as [0.5, 100]",
        ),
    };
    Err(field.expected(form))
}

fn hundredths(field: Field) -> Result<i64, String> {
    let hundredths = 100.0 * field.number(-1e9..=1e9)?;
    match (hundredths - hundredths.round()).abs() < 1e-4 {
        true => Ok(hundredths.round() as i64),
        false => Err(field.expected(pick(
            "un número con dos decimales como mucho",
            "a number with two decimals at most",
        ))),
    }
}

/// How often an input is read, and the most lines that this may take.
fn repeat(fields: Fields, values: &Values, earlier: &[Read]) -> Result<(Repeat, i64), String> {
    match (fields.get("times"), fields.get("until")) {
        (None, None) => Ok((Repeat::Times(1), 1)),
        (Some(_), Some(until)) => Err(until.place.refuse(pick(
            "times y until no pueden ir juntas",
            "times and until cannot go together",
        ))),
        (None, Some(until)) => {
            let end = until.line()?;
            let is_all = match values {
                Values::Whole(min, max) => min == max && min.to_string() == end,
                Values::Decimal(min, max) => min == max && Values::decimal(*min) == end,
                Values::OneOf(options) => options.iter().all(|option| *option == end),
            };
            match is_all {
                true => Err(until.expected(pick(
                    "un valor que deje otros para la serie",
                    "a value that leaves others for the series",
                ))),
                false => Ok((Repeat::Until(end), MAX_SERIES)),
            }
        }
        (Some(times), None) => match times.raw_text() {
            None => times.whole(1..=MAX_LINES).map(|count| (Repeat::Times(count as usize), count)),
            Some(name) => as_many_as(name, earlier).map_err(|cause| times.place.refuse(&cause)),
        },
    }
}

fn as_many_as(name: &str, earlier: &[Read]) -> Result<(Repeat, i64), String> {
    let place = earlier.iter().rposition(|read| fold(&read.name) == fold(name.trim()));
    let cause = match place.map(|at| (at, &earlier[at])) {
        Some((at, Read { values: Values::Whole(0.., max), repeat: Repeat::Times(1), .. })) => {
            return Ok((Repeat::AsManyAs(at), *max));
        }
        Some(_) => pick(
            "debe leerse una sola vez, y ser un entero sin negativos, como whole = [1, 8]",
            "must be read just once, and be a whole number with no negatives, such as whole = [1, 8]",
        ),
        None => pick(
            "no es el nombre de un dato anterior; una cantidad fija va sin comillas, como times = 5",
            "is not the name of an earlier input; a fixed count has no quotes, as in times = 5",
        ),
    };
    Err(format!("times: {} {cause}", quote(name)))
}
