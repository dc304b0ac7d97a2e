//! Whether a value that was found is the right one. Nothing here knows where it was found.

use super::sight::Wanted;
use crate::spec::datum::{Datum, Number, Shape, Show};
use crate::text;
use crate::text::numbers::Reading;

/// The relative error of C's `float`.
const FLOAT_NOISE: f64 = 1e-6;
/// That of a `double`.
const DOUBLE_NOISE: f64 = 1e-15;
/// C++ prints this many digits unless it is told otherwise, wherever the point falls.
const ENOUGH_DIGITS: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Same,
    /// The difference may be one of layout, of encoding or of rounding.
    Unclear,
    Differs,
}

/// The most that a program ever shows of a result. Where it shows less, it has only dropped zeros.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Precision {
    decimals: i32,
    digits: i32,
}

/// How far a value may be from the right one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Margin {
    tolerance: f64,
    /// The fewest decimals that a rounded number must show.
    decimals: i32,
    /// Whether the result is a whole number in every case.
    pub(crate) is_whole: bool,
    /// Whether every digit, or every capital, accent and space, counts.
    is_exact: bool,
    pub(crate) any_order: bool,
    /// The signs that the right texts have. No other counts.
    pub(crate) signs: String,
    model: Precision,
    pub(crate) program: Precision,
    /// A difference of two floats has the noise of the larger.
    largest_input: f64,
}

impl Precision {
    pub(crate) fn of<'a>(data: impl IntoIterator<Item = &'a Datum>) -> Precision {
        let of_item = |item: &Datum| {
            let Datum::Number(number) = item else { return None };
            let &Reading { value, decimals } =
                number.readings.iter().min_by_key(|reading| reading.decimals)?;
            Some(Precision { decimals, digits: whole_digits(value) + decimals })
        };
        data.into_iter()
            .flat_map(Datum::items)
            .filter_map(of_item)
            .fold(Precision::default(), Precision::max)
    }

    pub(crate) fn max(self, other: Precision) -> Precision {
        Precision {
            decimals: self.decimals.max(other.decimals),
            digits: self.digits.max(other.digits),
        }
    }

    /// The place of the last digit that the program would have shown of this number.
    fn last_place(self, reading: Reading) -> i32 {
        reading.decimals.max(self.decimals.min(self.digits - whole_digits(reading.value)))
    }
}

/// The digits before the point. Those of 0.05 are -1.
fn whole_digits(value: f64) -> i32 {
    // A number of hundreds of digits is infinite as a float.
    if value == 0.0 { 1 } else { value.abs().min(f64::MAX).log10().floor() as i32 + 1 }
}

impl Margin {
    pub(crate) fn new(Wanted { show, dues, tolerance, .. }: &Wanted) -> Margin {
        let items = || dues.iter().flatten().flat_map(|due| due.items());
        let texts = items().filter_map(|item| {
            if let Datum::Text(parts) = item { Some(parts.concat()) } else { None }
        });
        let mut signs: Vec<char> = texts
            .collect::<String>()
            .chars()
            .filter(|c| !c.is_alphanumeric() && !c.is_whitespace())
            .collect();
        signs.sort_unstable();
        signs.dedup();
        Margin {
            tolerance: tolerance.unwrap_or(0.0),
            decimals: show.decimals.into(),
            is_whole: items().filter_map(Datum::value).all(|value| value.fract() == 0.0),
            is_exact: matches!(show.shape, Shape::Text { is_exact: true } | Shape::Digits),
            any_order: show.any_order,
            signs: signs.into_iter().collect(),
            model: Precision::of(items()),
            ..Margin::default()
        }
    }

    /// For one value alone, and what a program showed in its place.
    pub(crate) fn of_one(show: &Show, due: &Datum, seen: &Datum) -> Margin {
        let wanted = Wanted { show, dues: vec![Some(due)], tolerance: None };
        Margin { program: Precision::of([seen]), ..Margin::new(&wanted) }
    }

    pub(crate) fn for_inputs(self, lines: &[String]) -> Margin {
        let inputs = lines.iter().filter_map(|line| line.parse::<f64>().ok());
        Margin { largest_input: inputs.fold(0.0, |most, input| input.abs().max(most)), ..self }
    }

    /// What counts of a letter or a sign in a text.
    pub(crate) fn counted(&self, sign: char) -> Option<char> {
        match self.is_exact {
            true => Some(sign),
            false if sign.is_ascii_alphanumeric() => Some(sign.to_ascii_lowercase()),
            false if sign.is_alphanumeric() => {
                text::plain(&sign.to_string()).replace('ñ', "n").chars().next()
            }
            false => self.signs.contains(sign).then_some(sign),
        }
    }

    fn tight(&self, text: &str) -> String {
        text.trim().chars().filter_map(|sign| self.counted(sign)).collect()
    }

    fn allowed(&self, due: Reading, seen: Reading) -> f64 {
        let (unit, size) = (|place: i32| 10_f64.powi(-place), due.value.abs());
        if self.is_whole {
            let in_exponent_form =
                [seen.decimals, due.decimals].into_iter().filter(|place| *place < 0);
            let noise = if seen.decimals > 2 { FLOAT_NOISE } else { DOUBLE_NOISE };
            return self.tolerance * size + in_exponent_form.map(unit).fold(noise * size, f64::max);
        }
        let noise = FLOAT_NOISE * (size + self.largest_input / 10.0);
        let place = self.program.last_place(seen);
        let shows_enough = place >= self.decimals
            || place + whole_digits(seen.value) >= ENOUGH_DIGITS && self.program.decimals > 0
            || place < 0;
        // Two right programs round a half cent differently.
        let rounding =
            unit(self.model.last_place(due)).max(if shows_enough { unit(place) } else { 0.0 });
        self.tolerance * size + noise + rounding
    }
}

impl Datum {
    /// Whether two values are the same, to the digits that both show.
    pub fn is_like(&self, other: &Datum) -> bool {
        let show = Show { decimals: 1, ..Show::default() };
        same(self, other, &Margin::of_one(&show, self, other)) == Likeness::Same
    }
}

pub(crate) fn same(due: &Datum, seen: &Datum, margin: &Margin) -> Likeness {
    let is_same = match (due, seen) {
        (Datum::Number(due), Datum::Number(seen)) if is_same_number(due, seen, margin) => true,
        (Datum::Number(_), Datum::Number(_)) if rounds_to(due, seen, margin) => {
            return if margin.decimals == 0 { Likeness::Same } else { Likeness::Unclear };
        }
        (Datum::Text(due), _) => return same_text(due, &seen.to_string(), margin),
        (Datum::Figure(due), Datum::Figure(seen)) => is_same_figure(due, seen),
        (Datum::List(due), Datum::List(seen)) if due.len() == seen.len() => {
            let [due, seen] = [due, seen].map(|items| arranged(items, margin));
            return due
                .iter()
                .zip(seen)
                .map(|(due, seen)| same(due, seen, margin))
                .max()
                .unwrap_or(Likeness::Same);
        }
        (Datum::Table(due), Datum::Table(seen)) => return same_table(due, seen, margin),
        _ => due == seen,
    };
    if is_same { Likeness::Same } else { Likeness::Differs }
}

/// Whether the keys and values that were `seen` are paired as those that are `due`.
pub(crate) fn are_same_pairs([due, seen]: [[&Datum; 2]; 2], margins: &[Margin; 2]) -> bool {
    let [due, mut seen] = [due, seen]
        .map(|[keys, values]| keys.items().into_iter().zip(values.items()).collect::<Vec<_>>());
    let is_same = |due, seen, nth: usize| same(due, seen, &margins[nth]) == Likeness::Same;
    due.into_iter().all(|due| {
        let at =
            seen.iter().position(|seen| is_same(due.0, seen.0, 0) && is_same(due.1, seen.1, 1));
        at.map(|at| seen.swap_remove(at)).is_some()
    })
}

fn arranged<'a>(items: &'a [Datum], margin: &Margin) -> Vec<&'a Datum> {
    let mut items: Vec<&Datum> = items.iter().collect();
    if margin.any_order {
        items.sort_by(|a, b| match a.value().zip(b.value()) {
            Some((a, b)) => a.total_cmp(&b),
            None => margin.tight(&a.to_string()).cmp(&margin.tight(&b.to_string())),
        });
    }
    items
}

/// A model that shows 13 for 12.6 does not say whether its statement asks for that rounding.
fn rounds_to(due: &Datum, seen: &Datum, margin: &Margin) -> bool {
    let values = due.value().zip(seen.value()).filter(|_| margin.is_whole && !margin.is_exact);
    values.is_some_and(|(due, seen)| (due - seen).abs() <= 0.5)
}

fn is_same_number(due: &Number, seen: &Number, margin: &Margin) -> bool {
    let is_close = |&due: &Reading| {
        let is_close = |&seen: &Reading| {
            (seen.value - due.value).abs() <= margin.allowed(due, seen) * (1.0 + 1e-9)
        };
        seen.readings.iter().any(is_close)
    };
    // A long binary number has more digits than a float.
    let is_too_long = margin.is_exact && due.digits.len() > f64::DIGITS as usize;
    if is_too_long { due.digits == seen.digits } else { due.readings.iter().take(1).any(is_close) }
}

/// Whether a text has each of these parts whole, with any words around them.
pub(crate) fn has_in_order(parts: &[String], seen: &str, margin: &Margin) -> bool {
    let fold = |text: &str| {
        if margin.is_exact { text.into() } else { text::plain(text).replace('ñ', "n") }
    };
    let folded = fold(seen);
    let mut rest = &*folded;
    parts.iter().all(|part| {
        let part = fold(part);
        text::find_whole(rest, &part).map(|start| rest = &rest[start + part.len()..]).is_some()
    })
}

fn same_text(parts: &[String], seen: &str, margin: &Margin) -> Likeness {
    let due = parts.concat();
    let legible = |text: &str| margin.tight(&text.replace(|c: char| !c.is_ascii() || c == '?', ""));
    let is_lost = |c: char| c == '?' || !c.is_ascii() && !"áéíóúüñÁÉÍÓÚÜÑ¡¿".contains(c);
    if margin.tight(&due) == margin.tight(seen)
        || parts.len() > 1 && has_in_order(parts, seen, margin)
    {
        Likeness::Same
    } else if !due.is_ascii() && seen.contains(is_lost) && legible(&due) == legible(seen) {
        Likeness::Unclear
    } else {
        Likeness::Differs
    }
}

fn same_table(due: &[Vec<Datum>], seen: &[Vec<Datum>], margin: &Margin) -> Likeness {
    let is_same_row = |(due, seen): (&Vec<Datum>, &Vec<Datum>)| {
        due.len() == seen.len()
            && due.iter().zip(seen).all(|(due, seen)| same(due, seen, margin) == Likeness::Same)
    };
    let run_together = |row: &Vec<Datum>| {
        let text = margin.tight(&row.iter().map(Datum::to_string).collect::<String>());
        text.trim_start_matches('0').to_string()
    };
    let has_no_gaps = seen.iter().all(|row| row.len() <= 1)
        || seen.iter().flatten().any(|cell| cell.to_string().len() > 2);
    if due.len() == seen.len() && due.iter().zip(seen).all(is_same_row) {
        Likeness::Same
    } else if !has_no_gaps || !due.iter().map(run_together).eq(seen.iter().map(run_together)) {
        Likeness::Differs
    } else if due.iter().flatten().all(|cell| cell.to_string().chars().count() == 1) {
        Likeness::Same
    } else {
        Likeness::Unclear
    }
}

/// A figure is right if its symbols stand in the same places, whatever its margin and its gaps.
fn is_same_figure(due: &[String], seen: &[String]) -> bool {
    // The number of a bar may be set off by a sign, as in `3: ***`.
    let has_digits = due.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()));
    let is_a_gap =
        |c: char| has_digits && ":=->|.)".contains(c) && due.iter().all(|row| !row.contains(c));
    let seen: &[String] = &seen.iter().map(|row| row.replace(is_a_gap, " ")).collect::<Vec<_>>();
    let symbols = |row: &String| row.replace(' ', "");
    if !due.iter().map(symbols).eq(seen.iter().map(symbols)) {
        return false;
    }
    let columns = |rows: &[String]| -> Vec<i64> {
        let signs = rows.iter().flat_map(|row| (0..).zip(row.chars()));
        signs.filter(|(_, sign)| *sign != ' ').map(|(column, _)| column).collect()
    };
    // With another margin and another gap, the columns of the two still lie on one straight line.
    let points: Vec<(i64, i64)> = columns(due).into_iter().zip(columns(seen)).collect();
    let (Some(left), Some(right)) = (points.iter().min(), points.iter().max()) else { return true };
    let is_in_line = |(x, y): &(i64, i64)| {
        (x - left.0) * (right.1 - left.1) == (y - left.1) * (right.0 - left.0)
    };
    let is_straight =
        points.iter().all(is_in_line) && (right.0 - left.0).signum() == (right.1 - left.1).signum();

    // Numbers of several digits have no columns, so only the way in which the rows lean counts.
    let indent = |row: &String| row.len() - row.trim_start().len();
    let leaning = |rows: &[String]| {
        rows.windows(2).map(|pair| indent(&pair[0]).cmp(&indent(&pair[1]))).collect::<Vec<_>>()
    };
    let is_upright =
        |rows: &[String]| rows.iter().all(|row| indent(row).abs_diff(indent(&rows[0])) < 2);
    is_straight
        || has_digits && (leaning(seen) == leaning(due) || is_upright(seen) && is_upright(due))
}

#[cfg(test)]
mod tests {
    use super::Likeness::{Differs, Same, Unclear};
    use super::*;

    #[test]
    fn each_kind_is_compared_by_its_own_rule() {
        let (one, list) =
            (Datum::of, |text: &str| Datum::List(text.split(' ').map(Datum::of).collect()));
        let row = |row: &str| row.split(' ').map(Datum::of).collect();
        let table = |text: &str| Datum::Table(text.split('/').map(row).collect());
        let figure = |text: &str| Datum::Figure(text.split('/').map(String::from).collect());
        let parts = Datum::Text(vec!["Ana".into(), "20".into()]);
        for (due, seen, expected) in [
            (one("98.6"), one("98.60"), Same),
            (one("98.6"), one("98"), Differs),
            (one("2.345"), one("2.35"), Same),
            (one("120"), one("121"), Differs),
            (one("1234567"), one("1.23457e+06"), Same),
            (one("Sí, ya"), one("si , YA."), Same),
            (one("sol!"), one("sol"), Differs),
            (one("año"), one("a?o"), Unclear),
            (parts.clone(), one("ana tiene 20"), Same),
            (parts, one("Ana tiene 200"), Differs),
            (list("1 2"), list("2 1"), Differs),
            (table("1 2/3 4"), table("12/34"), Same),
            (table("1 22/3 4"), table("122/34"), Unclear),
            (table("1 2/3 4"), table("1/2/3/4"), Differs),
            (figure("*/**"), figure("  */  * *"), Same),
            (figure("*/**"), figure(" */**"), Differs),
            (figure("1 */2 **"), figure("1: */2: **"), Same),
        ] {
            let show = Show { decimals: 1, ..Show::default() };
            let margin = Margin::of_one(&show, &due, &seen);
            assert_eq!(same(&due, &seen, &margin), expected, "{due} and {seen}");
        }
    }
}
