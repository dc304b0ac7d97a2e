//! Rewrites a refused expression as its writer plainly meant it, for a refusal to show.

use std::ops::Range;

use super::notation::{self, is_digit, is_part_of_number, is_superscript};
use super::{CalcError, Cause, Mistake, tokens};
use crate::text::{is_digits, is_sign};

/// The text with this one mistake put right, if there is only one way to do that.
pub(super) fn mend(text: &str, Mistake { cause, place }: &Mistake) -> Option<String> {
    let (before, at_fault, after) =
        (&text[..place.start], &text[place.clone()], &text[place.end..]);
    let middle = match *cause {
        Cause::Mismatched { opened } => tokens::closing(opened).to_string(),
        Cause::WrongMark(_) | Cause::Basic(CalcError::MixedMarks) => swap_marks(at_fault),
        Cause::Basic(CalcError::BadNumber) => at_fault.strip_suffix(['.', ','])?.to_string(),
        Cause::Basic(CalcError::EarlyEquals) => {
            let is_result = |c: char| is_part_of_number(c) || is_sign(c) || c == '?' || c == ' ';
            return after.chars().all(is_result).then(|| before.trim_end().to_string());
        }
        Cause::Basic(CalcError::Unknown) => spelled_out(at_fault, before)?,
        Cause::Basic(CalcError::MissingOperator) => return join(before, &text[place.start..]),
        Cause::Basic(CalcError::Percentage) => return percentage(text, place.clone()),
        Cause::Basic(_) => return None,
    };
    Some([before, &middle, after].concat())
}

fn swap_marks(number: &str) -> String {
    number
        .chars()
        .map(|c| {
            if c == '.' {
                ','
            } else if c == ',' {
                '.'
            } else {
                c
            }
        })
        .collect()
}

/// A word or a symbol that has an operator or a fraction of its own.
fn spelled_out(word: &str, before: &str) -> Option<String> {
    let meaning = match crate::text::fold(word).as_str() {
        "mas" | "plus" => "+",
        "menos" | "minus" => "-",
        "por" | "times" => "*",
        "entre" => "/",
        // After a number it would be a mixed number, which is a sum.
        _ if before.trim_end().ends_with(is_digit) => return None,
        "½" => "(1/2)",
        "¼" => "(1/4)",
        "¾" => "(3/4)",
        _ => return None,
    };
    Some(meaning.to_string())
}

/// Two values with no operator between them.
fn join(before: &str, rest: &str) -> Option<String> {
    let left = before.trim_end();
    let digits = &rest[..tokens::run(rest, is_digit)];
    let raised = left.trim_end_matches(is_superscript);
    let stem = left.trim_end_matches(is_digit);
    let last_digits = &left[stem.len()..];

    if rest.starts_with(['(', '[', '{']) || left.ends_with([')', ']', '}']) {
        Some(if left == before { format!("{left}*{rest}") } else { format!("{left} * {rest}") })
    } else if raised != left && left == before {
        // On a Spanish keyboard, `^` and then a digit types a superscript.
        Some(format!("{raised}^{}{rest}", notation::lowered(&left[raised.len()..])))
    } else if !is_digits(last_digits) || stem.ends_with(['.', ',']) {
        None
    } else if let Some(denominator) =
        rest[digits.len()..].strip_prefix('/').filter(|_| digits.len() < 3)
    {
        let (denominator, after) = denominator.split_at(tokens::run(denominator, is_digit));
        Some(format!("{stem}({last_digits} + {digits}/{denominator}){after}"))
    } else if digits.len() == 3 && last_digits.len() <= 3 {
        let mut joined = left.to_string();
        let mut rest = rest;
        while tokens::run(rest.trim_start(), is_digit) == 3 {
            let (group, after) = rest.trim_start().split_at(3);
            joined.push_str(group);
            rest = after;
        }
        Some(joined + rest)
    } else {
        None
    }
}

/// `80 + 25%` adds a quarter of 80. In `25% de 80` and `80 * 25%` it is just `25/100`.
fn percentage(text: &str, sign: Range<usize>) -> Option<String> {
    let (before, after) = (text[..sign.start].trim_end(), &text[sign.end..]);
    let stem = before.trim_end_matches(is_part_of_number);
    let (rate, operator) = (&before[stem.len()..], stem.trim_end());
    let next = after.trim_start();
    let of = ["del ", "de ", "of "].iter().find_map(|word| next.strip_prefix(word));
    match (operator.strip_suffix(is_sign).map(str::trim), of) {
        _ if rate.is_empty() => None,
        (_, Some(whole)) => Some(format!("{before}/100 * {whole}")),
        (Some(amount), _) if !next.starts_with(['*', '×', 'x', '·']) => {
            let sign = operator.chars().next_back()?;
            let is_one_number = !amount.is_empty() && !amount.contains(is_sign);
            is_one_number.then(|| format!("{amount} * (1 {sign} {rate}/100){after}"))
        }
        _ if operator.ends_with(['/', '÷', ':', '^']) => {
            Some(format!("{stem}({rate}/100){after}"))
        }
        _ => Some(format!("{before}/100{after}")),
    }
}
