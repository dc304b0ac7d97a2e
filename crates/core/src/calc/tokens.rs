//! Stage 1: cuts the text into numbers, operators and brackets.

use std::ops::Range;

use super::notation::{self, Slash, is_digit, is_superscript};
use super::{CalcError, Mistake};
use crate::text::is_currency;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Number,
    Operator(Operator),
    /// The `/` of a fraction that is divided by, as in `9 : 1/3`.
    Bar,
    /// An exponent, as in `5²`.
    Superscript,
    Open(char),
    Close(char),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

/// The first token from byte `from` on, with its place, or `None` at the end of the text.
#[inline(always)] // So that a token reaches the parser without being copied.
pub(super) fn next_token(
    text: &str,
    from: usize,
) -> Result<Option<(Token, Range<usize>)>, Mistake> {
    let rest = skip_blanks(text, from);
    let start = text.len() - rest.len();
    let Some(first) = rest.chars().next() else {
        return Ok(None);
    };
    let symbol = |token| (Ok(token), first.len_utf8());
    let operator = |operator| symbol(Token::Operator(operator));

    let (token, length) = match first {
        '0' if has_base_prefix(rest) => {
            (Err(CalcError::OtherBase), run(rest, char::is_alphanumeric))
        }
        '0'..='9' | '.' | ',' => (Ok(Token::Number), number_length(rest)),
        '+' => operator(Operator::Add),
        '-' | '−' | '–' => operator(Operator::Subtract),
        '*' if rest.starts_with("**") => (Ok(Token::Operator(Operator::Power)), 2),
        '*' | '×' | '·' | '⋅' => operator(Operator::Multiply),
        '/' if notation::slash(&text[..start], &rest[1..]) == Some(Slash::Bar) => {
            symbol(Token::Bar)
        }
        '/' | '÷' | ':' => operator(Operator::Divide),
        '%' if notation::is_percentage(&text[..start], &rest[1..]) => {
            (Err(CalcError::Percentage), 1)
        }
        '%' => operator(Operator::Remainder),
        '^' => operator(Operator::Power),
        '(' | '[' | '{' => symbol(Token::Open(first)),
        ')' | ']' | '}' => symbol(Token::Close(first)),
        '=' => (Err(CalcError::EarlyEquals), 1),
        _ if is_superscript(first) => (Ok(Token::Superscript), run(rest, is_superscript)),
        _ => word(&rest[..run(rest, char::is_alphabetic).max(first.len_utf8())]),
    };
    let place = start..start + length;
    match token {
        Ok(token) => Ok(Some((token, place))),
        Err(cause) => Err(cause.at(place)),
    }
}

/// The bracket that closes this one.
pub(super) fn closing(open: char) -> char {
    match open {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

/// The text from byte `from` on, without its first spaces, or a currency sign beside a number.
#[inline(always)]
fn skip_blanks(text: &str, from: usize) -> &str {
    // Most tokens start at once, with a digit or an operator.
    if let None | Some(b'('..=b'9') = text.as_bytes().get(from) {
        return &text[from..];
    }
    let rest = text[from..].trim_start();
    match rest.strip_prefix(is_currency) {
        Some(after) if notation::is_beside_number(&text[..from], after) => after.trim_start(),
        _ => rest,
    }
}

fn word(word: &str) -> (Result<Token, CalcError>, usize) {
    let operator = match word {
        "x" | "X" => Ok(Operator::Multiply),
        _ if word.eq_ignore_ascii_case("mod") => Ok(Operator::Remainder),
        _ => Err(CalcError::Unknown),
    };
    (operator.map(Token::Operator), word.len())
}

/// How many bytes the number at the start of `text` takes, with its marks and its exponent.
fn number_length(text: &str) -> usize {
    let mut length = text.bytes().take_while(u8::is_ascii_digit).count();
    // Most numbers are plain digits before an operator or the end.
    if let None | Some(b' ' | b'+' | b'-' | b'*' | b'/' | b')') = text.as_bytes().get(length) {
        return length;
    }
    loop {
        length +=
            text[length..].bytes().take_while(|b| matches!(b, b'0'..=b'9' | b'.' | b',')).count();
        // A plain space ends a number, but these exist to group its thousands.
        match text[length..].strip_prefix(['\u{a0}', '\u{202f}', '\u{2009}']) {
            Some(group) if run(group, is_digit) == 3 => length = text.len() - group.len(),
            _ => break,
        }
    }
    if let Some(signed) = text[length..].strip_prefix(['e', 'E']) {
        let exponent = signed.strip_prefix(['+', '-', '−']).unwrap_or(signed);
        if exponent.starts_with(is_digit) {
            length = text.len() - exponent.len() + run(exponent, is_digit);
        }
    }
    length
}

fn has_base_prefix(text: &str) -> bool {
    match text.as_bytes() {
        [b'0', b'x' | b'X', digit, ..] => digit.is_ascii_hexdigit(),
        [b'0', b'b' | b'B' | b'o' | b'O', digit, ..] => digit.is_ascii_digit(),
        _ => false,
    }
}

/// How many bytes at the start of `text` are characters that `belong`.
pub(super) fn run(text: &str, belong: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belong(c)).unwrap_or(text.len())
}
