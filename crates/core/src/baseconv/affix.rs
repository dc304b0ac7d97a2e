//! The ways to write a number's base beside it: `0x1F`, `&H1F`, `1F₁₆`, `(1F)16`, `1F_16`, `1Fh`.

use super::{Base, BaseError, Note, Refusal};
use crate::marks::Mark;
use crate::text::{is_digits, split_sign};

/// A typed number without its sign and its base.
pub(super) struct Bare<'a> {
    pub(super) negative: bool,
    pub(super) base: Base,
    /// Whether the base was given or written, and not just assumed to be 10.
    pub(super) is_told: bool,
    pub(super) body: &'a str,
    /// The byte of the whole text at which the body starts.
    pub(super) start: usize,
    pub(super) note: Option<Note>,
}

pub(super) fn strip(text: &str, from: Option<Base>) -> Result<Bare<'_>, Refusal> {
    let (negative, unsigned) = split_sign(text);
    let (told, body) = split_prefix(unsigned, from);
    let (base, start) = (told.unwrap_or(Base::DECIMAL), text.len() - body.len());
    let bare = Bare { negative, base, is_told: told.is_some(), body, start, note: None };
    if body.is_empty() {
        return Err(BaseError::NoDigits.into());
    }
    let Some((value, written, ending)) = split_ending(body) else { return Ok(bare) };

    let suffix = &body[value.len()..];
    let could_be_digits = suffix.trim_start_matches(['_', ' ']).chars().all(|c| base.has_digit(c));
    let note = Some(Note::EndingIsNoBase(written));
    match ending {
        Ending::Parenthesis if Mark::last_in(value).is_some() => Ok(Bare {
            note: note.filter(|_| told == Some(written) && base != Base::DECIMAL),
            ..bare
        }),
        Ending::Underscore if told.is_some() && could_be_digits => Ok(Bare { note, ..bare }),
        Ending::Letter if told.is_some() && could_be_digits => Ok(bare),
        _ if told.is_some_and(|told| told != written) => {
            Err(Refusal::TwoBases { told: base, written })
        }
        _ => {
            let inner = value.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            let (negative, body) = match inner {
                Some(inner) if text == body => split_sign(inner),
                _ => (negative, inner.unwrap_or(value).trim_end()),
            };
            let start = start
                + inner.map_or(0, |inner| 1 + inner.trim_end().len().saturating_sub(body.len()));
            Ok(Bare { negative, base: written, is_told: true, body, start, note: None })
        }
    }
}

/// Where a base is given, only its own prefix is one: in base 16, `0b10` is four digits.
fn split_prefix(text: &str, from: Option<Base>) -> (Option<Base>, &str) {
    let announced = match text.as_bytes() {
        [b'0', b'b' | b'B', ..] => Some(Base::BINARY),
        [b'0', b'o' | b'O', ..] => Some(Base::OCTAL),
        [b'0', b'x' | b'X', ..] | [b'&', b'h' | b'H', ..] => Some(Base::HEXADECIMAL),
        _ => None,
    };
    match announced {
        Some(_) if from.is_none() || from == announced => (announced, &text[2..]),
        _ => (from, text),
    }
}

enum Ending {
    /// `₂`, or the `2` of `(1101)2`, which can be nothing but a base.
    Plain,
    /// `_2`, which may be more digits.
    Underscore,
    /// `b` or `h`, which may be a digit.
    Letter,
    /// `(2)`, which may be a period.
    Parenthesis,
}

/// The text before an ending that may name a base, that base, and the kind of ending.
fn split_ending(text: &str) -> Option<(&str, Base, Ending)> {
    let numbered = |digits: &str| {
        Base::named(digits).filter(|_| is_digits(digits) && !digits.starts_with('0'))
    };
    let (value, base, ending) = match text.chars().next_back()? {
        'b' | 'B' => (&text[..text.len() - 1], Base::BINARY, Ending::Letter),
        'h' | 'H' => (&text[..text.len() - 1], Base::HEXADECIMAL, Ending::Letter),
        ')' => {
            let (value, digits) = text[..text.len() - 1].rsplit_once('(')?;
            (value, numbered(digits)?, Ending::Parenthesis)
        }
        '₀'..='₉' => {
            let value = text.trim_end_matches(|c| ('₀'..='₉').contains(&c));
            let raise = |c: char| char::from_digit(c as u32 - '₀' as u32, 10);
            let digits: String = text[value.len()..].chars().filter_map(raise).collect();
            (value, numbered(&digits)?, Ending::Plain)
        }
        _ => {
            // A base has two digits at most, which saves going over a long number.
            let count = text.bytes().rev().take(2).take_while(u8::is_ascii_digit).count();
            let (rest, digits) = text.split_at(text.len() - count);
            let value = rest.strip_suffix('_').unwrap_or(rest);
            if text.starts_with('(') && value.ends_with(')') {
                (value, numbered(digits)?, Ending::Plain)
            } else if value.len() < rest.len() && matches!(digits, "2" | "8" | "16") {
                (value, numbered(digits)?, Ending::Underscore)
            } else {
                return None;
            }
        }
    };
    (!value.trim().is_empty()).then_some((value, base, ending))
}
