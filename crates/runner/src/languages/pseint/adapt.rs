//! Rewrites what PSeInt's editor converts, and what its interpreter took until 2025. No line moves.

use std::ops::Range;

use super::pieces::SUBPROGRAMS;
use crate::Language;
use crate::code::Code;

/// What the editor converts before it runs a program, and what a word processor has converted.
pub(super) const SIGNS: [(&str, &str); 11] = [
    ("←", "<-"),
    ("≠", "<>"),
    ("≤", "<="),
    ("≥", ">="),
    ("∧", "&"),
    ("∨", "|"),
    ("¬", "~"),
    ("↑", "^"),
    ("“”„‘’", "\""),
    ("–—−", "-"),
    ("\u{a0}", " "),
];

pub(super) fn adapted(text: &str) -> Code {
    let convert =
        |text: String, (signs, with): &(&str, &str)| text.replace(|c| signs.contains(c), with);
    let mut code = Code::new(&SIGNS.iter().fold(text.into(), convert), Language::Pseint);
    code.rename("dimensionar", "Dimension");
    let is_alone = |place: &Range<usize>| around(&code, place) == ("", "");
    code.replace(code.words("hacer").filter(is_alone).collect(), "Repetir");
    join_arrows(&mut code);
    move_sin_saltar(&mut code);
    separate_variables(&mut code);
    drop_empty_parameters(&mut code);
    // A call may follow the label of a `Segun` on its line.
    let colons = code.bare().match_indices(':').map(|(at, _)| at..at + 1);
    let has_more = |place: &Range<usize>| around(&code, place).1.starts_with(char::is_alphabetic);
    code.replace(colons.filter(has_more).collect(), ":;");
    // The clock would not follow our seed.
    let clocks = code.calls("horaactual").map(|(name, inside)| name.start..inside.end + 1);
    code.replace(clocks.collect(), "(azar(24) * 10000 + azar(60) * 100 + azar(60))");
    code
}

/// What a line has before a place, and after it.
fn around<'a>(code: &'a Code, place: &Range<usize>) -> (&'a str, &'a str) {
    let trim =
        |side: Option<&'a str>| side.unwrap_or_default().trim_matches([' ', '\t', '\r', ';']);
    (
        trim(code.before(place).rsplit('\n').next()),
        trim(code.bare()[place.end..].split('\n').next()),
    )
}

/// `a < - 1` is an assignment where it is no comparison.
fn join_arrows(code: &mut Code) {
    let is_assignment = |place: &Range<usize>| {
        let (start, _) = around(code, place);
        matches!(start.split_whitespace().collect::<Vec<_>>()[..], [_] | ["para", _])
            && !start.contains('(')
    };
    let arrows = code.bare().match_indices("< -").map(|(at, arrow)| at..at + arrow.len());
    code.replace(arrows.filter(is_assignment).collect(), "<-");
}

/// It may stand in the middle of an `Escribir`, after its semicolon, or in a `Leer`.
fn move_sin_saltar(code: &mut Code) {
    for place in code.words("sin saltar").collect::<Vec<_>>().into_iter().rev() {
        let (start, rest) = around(code, &place);
        let statement = start.rsplit(';').next().unwrap_or_default().trim();
        let spaces = code.text[..place.start].trim_end_matches([' ', '\t', ';']).len()..place.start;
        if statement.starts_with("leer ") || statement.contains("sin saltar") {
            code.replace(vec![place], "");
        } else if rest.is_empty() {
            code.replace(vec![spaces], " ");
        } else if start.ends_with(['"', ')', ']'])
            && rest.starts_with(|c: char| c.is_alphanumeric() || c == '"')
        {
            let end = place.end + code.bare()[place.end..].find(['\n', ';']).unwrap_or(0);
            let (rest, whole) = (code.text[place.end..end].split("//").next(), place.start..end);
            code.replace(vec![whole], &format!(", {} Sin Saltar", rest.unwrap_or_default()));
        }
    }
}

/// The variables of a `Leer` may have only spaces between them.
fn separate_variables(code: &mut Code) {
    let mut gaps = Vec::new();
    for keyword in code.words("leer") {
        let list = code.bare()[keyword.end..].split(['\n', ';']).next().unwrap_or_default();
        let follows_a_variable = |&at: &usize| {
            let before = list[..at].trim_end();
            before.ends_with(|c: char| c.is_alphanumeric() || "_)]".contains(c))
                && before.matches(['(', '[']).count() <= before.matches([')', ']']).count()
        };
        let spaces = list.match_indices([' ', '\t']).map(|(at, _)| at);
        let before_names = spaces.filter(|at| list[at + 1..].starts_with(char::is_alphabetic));
        let places = before_names.filter(follows_a_variable).map(|at| keyword.end + at);
        gaps.extend(places.map(|at| at..at + 1));
    }
    code.replace(gaps, ", ");
}

/// The heading of a subprogram may end in `()`, or in `,)`.
fn drop_empty_parameters(code: &mut Code) {
    let empty = |(close, _): (usize, &str)| {
        let before = code.before(&(close..close)).trim_end();
        let (heading, _) = around(code, &(close..close));
        let last = before.len().checked_sub(1)?;
        heading.split_whitespace().next().filter(|word| SUBPROGRAMS.contains(word))?;
        if before.ends_with('(') {
            Some(last..close + 1)
        } else {
            before.ends_with(',').then_some(last..close)
        }
    };
    code.replace(code.bare().match_indices(')').filter_map(empty).collect(), "");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_older_interpreter_took_is_put_in_todays_form() {
        for (older, today) in [
            ("Hacer\nn < - 1", "Repetir\nn <- 1"),
            ("SubProceso menu ( )\nmenu()", "SubProceso menu \nmenu()"),
            ("Funcion r <- f(a,)", "Funcion r <- f(a)"),
            ("1: menu()\nn := 2", "1:; menu()\nn := 2"),
            ("Escribir \"a\" Sin Saltar n\n", "Escribir \"a\" ,  n Sin Saltar\n"),
            ("Leer a  v[i mod n] b, c // y d", "Leer a , v[i mod n], b, c // y d"),
            ("Escribir n; Sin Saltar", "Escribir n Sin Saltar"),
            ("Escribir \"n: \"; Leer n Sin Saltar", "Escribir \"n: \"; Leer n "),
            ("Escribir \"Sin Saltar: f()\" Sin Saltar", "Escribir \"Sin Saltar: f()\" Sin Saltar"),
        ] {
            assert_eq!(adapted(older).text, today);
        }
    }
}
