//! Reads what an exercise file says is typed: its `[[reads]]` and its cases.

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_judge::own::{Case, Count, Read, Repeat, Values};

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
        fields.allow("name whole decimal one_of times until rows columns with typed", top_keys)?;
        let name = fields.needed("name", pick("\"radio\"", "\"radius\""))?.name()?;
        let values = values(fields, top.has("generator") || top.has("recorded"))?;
        let (repeat, most) = repeat(fields, &values, &reads)?;
        let is_typed = fields.optional("typed", Field::flag)? != Some(false);
        let read = Read { name, values, repeat, is_typed };
        if let Some(typed) = fields.get("typed").filter(|_| !is_typed && !can_be_made(&read)) {
            return Err(typed.place.refuse(pick(
                "typed = false vale para un número, un vector con times, una matriz con rows y columns, o una sola palabra",
                "typed = false goes with a number, a vector with times, a matrix with rows and columns, or a single word",
            )));
        }
        reads.push(read);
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

/// Where a generator makes the cases, an input `may_be_only_named`.
fn values(fields: Fields, may_be_only_named: bool) -> Result<Values, String> {
    let given: Vec<Field> =
        ["whole", "decimal", "one_of"].iter().filter_map(|key| fields.get(key)).collect();
    if given.is_empty() && may_be_only_named {
        return Ok(Values::Any);
    }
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
            let spellings = |option: Field| match &option.one_or_many()[..] {
                [] => Err(field.expected_list(example)),
                all => all.iter().map(|spelling| spelling.line()).collect(),
            };
            let options: Vec<Vec<String>> =
                field.items(example)?.into_iter().map(spellings).collect::<Result<_, _>>()?;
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

fn can_be_made(read: &Read) -> bool {
    match (&read.values, &read.repeat) {
        (Values::Any, _) => false,
        (Values::OneOf(_), repeat) => *repeat == Repeat::ONCE,
        (_, repeat) => !matches!(repeat, Repeat::Until(_) | Repeat::With(_)),
    }
}

/// How often an input is read, and the most lines that this may take.
fn repeat(fields: Fields, values: &Values, earlier: &[Read]) -> Result<(Repeat, i64), String> {
    let given: Vec<Field> =
        ["times", "until", "rows", "with"].iter().filter_map(|key| fields.get(key)).collect();
    let repeat = match given[..] {
        [first, second, ..] => {
            let cause = pick(
                format!("{} y {} no pueden ir juntas", first.key, second.key),
                format!("{} and {} cannot go together", first.key, second.key),
            );
            return Err(second.place.refuse(&cause));
        }
        _ if fields.has("rows") || fields.has("columns") => {
            let [rows, columns] =
                ["rows", "columns"].map(|key| count(fields.needed(key, "3")?, earlier));
            Repeat::Grid(rows?, columns?)
        }
        [] => Repeat::ONCE,
        [field] if field.key == "times" => Repeat::Times(count(field, earlier)?),
        [field] if field.key == "until" => until(field, values)?,
        [field] => with(field, earlier)?,
    };
    let most = most_lines(&repeat, earlier);
    Ok((repeat, most))
}

fn most_lines(repeat: &Repeat, earlier: &[Read]) -> i64 {
    let most = |count: &Count| match *count {
        Count::Fixed(count) => count as i64,
        Count::Input(at) => {
            if let Values::Whole(_, max) = earlier[at].values {
                max.min(MAX_LINES + 1)
            } else {
                0
            }
        }
    };
    match repeat {
        Repeat::Until(_) => MAX_SERIES,
        Repeat::With(first) => most_lines(&earlier[*first].repeat, earlier),
        _ => repeat.counts().iter().map(most).product(),
    }
}

fn until(field: Field, values: &Values) -> Result<Repeat, String> {
    let end = field.line()?;
    let is_all = match values {
        Values::Whole(min, max) => min == max && min.to_string() == end,
        Values::Decimal(min, max) => min == max && Values::decimal(*min) == end,
        Values::OneOf(options) => options.iter().all(|option| option[0] == end),
        Values::Any => false,
    };
    match is_all {
        true => Err(field.expected(pick(
            "un valor que deje otros para la serie",
            "a value that leaves others for the series",
        ))),
        false => Ok(Repeat::Until(end)),
    }
}

fn with(field: Field, earlier: &[Read]) -> Result<Repeat, String> {
    let at = named(
        field,
        earlier,
        pick("escriba el del dato que se repite", "give that of the input which repeats"),
    )?;
    let first = if let Repeat::With(first) = earlier[at].repeat { first } else { at };
    let is_next = earlier[first + 1..].iter().all(|read| read.repeat == Repeat::With(first));
    match earlier[first].repeat != Repeat::ONCE && earlier[first].is_typed && is_next {
        true => Ok(Repeat::With(first)),
        false => Err(refuse(
            field,
            pick(
                "debe ir justo antes, y pedirse varias veces, con times o until",
                "must come just before, and be asked for several times, with times or until",
            ),
        )),
    }
}

/// A number, or the name of the earlier input that gives it.
fn count(field: Field, earlier: &[Read]) -> Result<Count, String> {
    if field.raw_text().is_none() {
        return field.whole(1..=MAX_LINES).map(|count| Count::Fixed(count as usize));
    }
    let fixed =
        pick("una cantidad fija va sin comillas, como", "a fixed count has no quotes, as in");
    let at = named(field, earlier, &format!("{fixed} {} = 5", field.key))?;
    match &earlier[at] {
        Read { values: Values::Whole(0.., _) | Values::Any, repeat: Repeat::ONCE, .. } => {
            Ok(Count::Input(at))
        }
        _ => Err(refuse(
            field,
            pick(
                "debe leerse una sola vez, y ser un entero sin negativos, como whole = [1, 8]",
                "must be read just once, and be a whole number with no negatives, such as whole = [1, 8]",
            ),
        )),
    }
}

/// The place of the earlier input that a key names.
fn named(field: Field, earlier: &[Read], advice: &str) -> Result<usize, String> {
    let (name, names) =
        (field.text()?, earlier.iter().map(|read| &*read.name).collect::<Vec<_>>().join(", "));
    let cause = pick("no es el nombre de un dato anterior", "is not the name of an earlier input");
    let place = earlier.iter().rposition(|read| fold(&read.name) == fold(&name));
    place.ok_or_else(|| refuse(field, &format!("{cause} ({names}); {advice}").replace(" ()", "")))
}

fn refuse(field: Field, cause: &str) -> String {
    field.place.refuse(&format!(
        "{}: {} {cause}",
        field.key,
        quote(field.raw_text().unwrap_or_default())
    ))
}
