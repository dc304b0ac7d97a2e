//! Numbers as programs print them.

use std::ops::Range;

/// A number as it was printed, with any sign, marks and exponent.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Printed<'a> {
    pub(crate) before: &'a str,
    digits: &'a str,
    is_negative: bool,
    exponent: i32,
    end: usize,
}

/// A value that a printed number may stand for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Reading {
    pub(crate) value: f64,
    /// The place of its last digit: 2 for `1.50`, and -5 for `1.2e+06`.
    pub(crate) decimals: i32,
}

impl Printed<'_> {
    /// One spelling for each value: `007.50` is `7.5`, and `-0.0` is `0`. Marks that only group
    /// thousands go, and `1.500` is taken for that.
    pub(crate) fn canonical(&self) -> String {
        if self.may_be_grouped() {
            self.spell(&self.digits.replace(['.', ','], ""), "")
        } else {
            self.as_decimal()
        }
    }

    /// The same, with `1.500` taken for one and a half.
    pub(crate) fn as_decimal(&self) -> String {
        let (whole, decimals) = self.split();
        let spelled = self.spell(&whole.replace(['.', ','], ""), decimals);
        match format!("{spelled}e{}", self.exponent).parse::<f64>() {
            Ok(value) if self.exponent != 0 => value.to_string(),
            _ => spelled,
        }
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        self.canonical().parse().ok()
    }

    /// Whether it is this value in either reading.
    pub(crate) fn is(&self, value: i64) -> bool {
        self.whole() == Some(value) || self.as_decimal() == value.to_string()
    }

    /// All that it may stand for, the likeliest first.
    pub(crate) fn readings(&self) -> Vec<Reading> {
        let decimals = self.split().1.len() as i32 - self.exponent;
        let grouped = self.may_be_grouped().then(|| (self.canonical(), 0));
        let spellings = [(self.as_decimal(), decimals)].into_iter().chain(grouped);
        let mut readings: Vec<Reading> = spellings
            .filter_map(|(text, decimals)| Some(Reading { value: text.parse().ok()?, decimals }))
            .collect();
        // Java's `#.00` leaves out the 0 of 0.50.
        if let Some(mark) = self.bare_mark() {
            let decimals = self.digits.len() as i32;
            let fraction = readings.first().map(|whole| whole.value / 10_f64.powi(decimals));
            let at = if mark == '.' { 0 } else { readings.len() };
            readings.splice(at..at, fraction.map(|value| Reading { value, decimals }));
        }
        readings
    }

    /// Its bytes in the text, without its sign.
    pub(crate) fn span(&self) -> Range<usize> {
        self.before.len()..self.end
    }

    /// The decimal mark that it starts with, if it may start with one.
    fn bare_mark(&self) -> Option<char> {
        let is_whole = !self.digits.contains(['.', ',']);
        self.before.chars().next_back().filter(|_| is_whole && ends_in_bare_mark(self.before))
    }

    /// What stands before its decimal mark, and after it. `1.234.567` has none.
    fn split(&self) -> (&str, &str) {
        let repeats = |mark| self.digits.matches(mark).count() > 1;
        match self.digits.rfind(['.', ',']) {
            Some(at) if !(self.may_be_grouped() && repeats(&self.digits[at..=at])) => {
                (&self.digits[..at], &self.digits[at + 1..])
            }
            _ => (self.digits, ""),
        }
    }

    fn may_be_grouped(&self) -> bool {
        let groups: Vec<&str> = self.digits.split(['.', ',']).collect();
        let has_both_marks = self.digits.contains('.') && self.digits.contains(',');
        matches!(groups[..], [first, .., last] if first.len() <= 3 && !first.starts_with('0') && last.len() == 3)
            && !has_both_marks
            && self.exponent == 0
    }

    fn spell(&self, whole: &str, decimals: &str) -> String {
        let (whole, decimals) = (whole.trim_start_matches('0'), decimals.trim_end_matches('0'));
        let is_zero = whole.is_empty() && decimals.is_empty();
        let sign = if self.is_negative && !is_zero { "-" } else { "" };
        let whole = if whole.is_empty() { "0" } else { whole };
        let mark = if decimals.is_empty() { "" } else { "." };
        format!("{sign}{whole}{mark}{decimals}")
    }
}

pub(crate) fn numbers(text: &str) -> Vec<Printed<'_>> {
    scan(text, b".,")
}

/// The numbers of a text in which a comma is never part of one.
pub(crate) fn numbers_apart(text: &str) -> Vec<Printed<'_>> {
    scan(text, b".")
}

pub(crate) fn shows(text: &str, value: i64) -> bool {
    numbers(text).iter().any(|number| number.is(value))
}

fn scan<'a>(text: &'a str, marks: &[u8]) -> Vec<Printed<'a>> {
    let (bytes, mut numbers, mut end) = (text.as_bytes(), Vec::new(), 0);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    // Up to this place, this mark stands between numbers and not in one.
    let mut separator = (0, 0);
    while let Some(start) = (end..bytes.len()).find(|&at| is_digit(at)) {
        let end_without = |separator: u8| {
            let is_mark = |at: usize| marks.contains(&bytes[at]) && bytes[at] != separator;
            let continues = |at: usize| is_digit(at) || is_mark(at) && is_digit(at + 1);
            (start..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
        };
        if start >= separator.0 {
            separator = (end_without(0), separator_in(&text[start..end_without(0)]));
        }
        end = end_without(separator.1);
        let (before, digits) = (&text[..start], &text[start..end]);
        let is_prefix = digits == "0" && matches!(bytes[end..], [b'b' | b'o', b'0'..=b'9', ..]);
        let (exponent, length) = exponent(&text[end..]).unwrap_or_default();
        end += length;
        if !is_prefix {
            let is_negative = ends_in_a_minus(before);
            numbers.push(Printed { before, digits, is_negative, exponent, end });
        }
    }
    numbers
}

/// The mark that parts several numbers, as in `1,2,3` or the clock `1.05.30`, or else 0.
fn separator_in(run: &str) -> u8 {
    let groups: Vec<&str> = run.split(['.', ',']).collect();
    let has_both_marks = run.contains('.') && run.contains(',');
    let thousands = groups.get(1..groups.len() - usize::from(has_both_marks)).unwrap_or_default();
    match groups.len() < 3 || thousands.iter().all(|group| group.len() == 3) {
        true => 0,
        false if run.contains(',') => b',',
        false => b'.',
    }
}

fn ends_in_bare_mark(before: &str) -> bool {
    let rest = before.strip_suffix(['.', ',']);
    rest.is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '\t', '-', '$', ':', '=']))
}

/// The dashes of `7-3` and `---4` are no signs. Those of `es-5`, `-$500` and `-0b110` are.
fn ends_in_a_minus(before: &str) -> bool {
    let before = &before[..before.len() - usize::from(ends_in_bare_mark(before))];
    let before = before.trim_end_matches('$');
    let before = before.strip_suffix("0b").or(before.strip_suffix("0o")).unwrap_or(before);
    before
        .strip_suffix('-')
        .is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_digit() || c == '-'))
}

/// The power of ten that a text starts with, as in `e+06`, and its length.
fn exponent(text: &str) -> Option<(i32, usize)> {
    let signed = text.strip_prefix('e')?;
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let length = signed.len() - digits.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let power: i32 = signed[..length].parse().ok()?;
    (power.unsigned_abs() <= 308).then_some((power, length + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_has_one_spelling() {
        let text = "007.50, -0.0, 7-3 ---4 (-2) -$500 1,234.50 2.500 0,125 -0b110 fin 9.";
        let spelled: Vec<_> = numbers(text).iter().map(Printed::canonical).collect();
        assert_eq!(spelled.join(" "), "7.5 0 7 3 4 -2 -500 1234.5 2500 0.125 -110 9");
    }

    #[test]
    fn a_doubtful_number_has_every_reading() {
        for (text, expected) in [
            ("5,040", &[(5.04, 3), (5040.0, 0)][..]),
            ("47,70", &[(47.7, 2)]),
            ("1.2e+06", &[(1.2e6, -5)]),
            ("-.50", &[(-0.5, 2), (-50.0, 0)]),
            ("1.05.30", &[(1.0, 0)]),
            ("es-5", &[(-5.0, 0)]),
        ] {
            let readings = numbers(text)[0].readings();
            let pairs: Vec<_> = readings.iter().map(|r| (r.value, r.decimals)).collect();
            assert_eq!(pairs, expected, "{text}");
        }
    }
}
