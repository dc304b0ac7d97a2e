//! Takes a typed number apart: sign, prefix, digits, mark and period.

use std::borrow::Cow;

use super::{Base, BaseError, MAX_FRACTION_DIGITS, MAX_WHOLE_DIGITS};
use crate::marks::{self, Clue, Doubt, Mark};
use crate::text::split_sign;

/// A typed number whose three runs of digits hold nothing but digits of its base.
pub(super) struct Typed<'a> {
    pub(super) negative: bool,
    pub(super) base: Base,
    pub(super) whole: Cow<'a, str>,
    pub(super) fraction: String,
    pub(super) period: String,
    pub(super) mark: Mark,
    pub(super) doubt: Option<Doubt>,
}

pub(super) fn scan(text: &str, from: Option<Base>) -> Result<Typed<'_>, BaseError> {
    let (negative, unsigned) = split_sign(text);
    let (base, body) = split_prefix(unsigned, from);
    let mut typed = Typed {
        negative,
        base,
        whole: Cow::Borrowed(body),
        fraction: String::new(),
        period: String::new(),
        mark: Mark::default(),
        doubt: None,
    };
    // Most values are plain digits, and are used where they lie.
    if !body.bytes().all(|byte| char::from(byte).is_digit(base.radix())) {
        let symbols = without_separators(body, base, text)?;
        split_at_mark(&symbols, &mut typed).ok_or(BaseError::Malformed)?;
    }

    let places = typed.fraction.len() + typed.period.len();
    if body.is_empty() {
        Err(BaseError::NoDigits)
    } else if typed.whole.len() > MAX_WHOLE_DIGITS {
        Err(BaseError::WholeTooLong)
    } else if places > MAX_FRACTION_DIGITS {
        Err(BaseError::FractionTooLong)
    } else {
        Ok(typed)
    }
}

/// Where a base is given, only its own prefix is one: in base 16, `0b10` is four digits.
fn split_prefix(text: &str, from: Option<Base>) -> (Base, &str) {
    let announced = match text.as_bytes() {
        [b'0', b'b' | b'B', ..] => Some(Base::BINARY),
        [b'0', b'o' | b'O', ..] => Some(Base::OCTAL),
        [b'0', b'x' | b'X', ..] => Some(Base::HEXADECIMAL),
        _ => None,
    };
    match announced {
        Some(base) if from.is_none() || from == announced => (base, &text[2..]),
        _ => (from.unwrap_or(Base::DECIMAL), text),
    }
}

/// The digits, marks and parentheses of `body`, which is the end of `text`.
fn without_separators(body: &str, base: Base, text: &str) -> Result<String, BaseError> {
    let is_digit = |c: char| c.is_digit(base.radix());
    let mut symbols = String::new();
    let mut chars = body.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if is_digit(c) || matches!(c, '.' | ',' | '(' | ')') {
            symbols.push(c);
            continue;
        }
        let is_space = |c: char| c.is_whitespace() && !c.is_control();
        while is_space(c) && chars.next_if(|&(_, next)| is_space(next)).is_some() {}
        // A letter that is no digit of this base will be refused for itself.
        let is_between_digits = symbols.ends_with(is_digit)
            && chars.peek().is_some_and(|&(_, next)| next.is_alphanumeric());
        if !(is_between_digits && (c == '_' || is_space(c))) {
            let position = text[..text.len() - body.len() + at].chars().count() + 1;
            return Err(BaseError::BadDigit { digit: c, position, base });
        }
    }
    Ok(symbols)
}

fn split_at_mark(symbols: &str, typed: &mut Typed) -> Option<()> {
    let is_run = |run: &str| run.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let (number, period) = match symbols.split_once('(') {
        Some((number, rest)) => (number, rest.strip_suffix(')').filter(|run| !run.is_empty())?),
        None => (symbols, ""),
    };
    let last_mark = Mark::last_in(number);
    let mut mark = last_mark.unwrap_or_default();
    let mut number = Cow::Borrowed(number);

    // Only decimal numbers group their thousands with a mark.
    if typed.base == Base::DECIMAL && last_mark.is_some() {
        // A period continues the decimals, so for this purpose it counts as more of them.
        let decimals = if period.is_empty() { "" } else { "0000" };
        match marks::clue(&[&number, decimals].concat())? {
            Clue::Certain(decimal) => mark = decimal,
            Clue::Doubtful(_) => {
                typed.doubt = Some(Doubt { typed: number.to_string(), read_as_decimal: true });
            }
            Clue::Silent => {}
        }
        number = Cow::Owned(number.replace(mark.other().symbol(), ""));
    }

    let (whole, fraction) = match number.split_once(mark.symbol()) {
        Some((_, "")) if period.is_empty() => return None,
        None if !period.is_empty() => return None,
        parts => parts.unwrap_or((&number, "")),
    };
    typed.whole = Cow::Owned(whole.to_string());
    (typed.fraction, typed.period, typed.mark) = (fraction.to_string(), period.to_string(), mark);
    [whole, fraction, period].into_iter().all(is_run).then_some(())
}
