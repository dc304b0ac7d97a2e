//! Takes a typed number apart: sign, base, digits, mark and period.

use std::borrow::Cow;

use super::affix::{self, Bare};
use super::{Base, BaseError, MAX_FRACTION_DIGITS, MAX_WHOLE_DIGITS, Note, Numeral, Refusal};
use crate::marks::{self, Clue, Doubt, Mark};
use crate::text::is_digits;

/// What is known about a number before it is read. The default is nothing.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Reader {
    /// Its base. Without one, the base is what the number itself says, or else 10.
    pub from: Option<Base>,
    /// Its decimal mark. The other mark can then only group the thousands of a decimal number.
    pub mark: Option<Mark>,
    /// Whether only a whole number makes sense, so that `32.000` is 32000.
    pub expects_whole: bool,
}

impl Reader {
    /// Reads a number, in any of the ways that a class writes one.
    pub fn read(self, text: &str) -> Result<Numeral<'_>, Refusal> {
        let bare = affix::strip(text, self.from)?;
        let mut numeral = Numeral::whole(bare.body, bare.base);
        (numeral.negative, numeral.note) = (bare.negative, bare.note);
        // Most values are plain digits, and are used where they lie.
        if !bare.body.bytes().all(|byte| bare.base.has_digit(byte.into())) {
            let symbols = without_separators(&bare, text)?;
            if bare.base == Base::DECIMAL && bare.body.contains(is_space) {
                numeral.note = check_spaces(bare.body)?.or(bare.note);
            }
            self.split_at_mark(&symbols, &mut numeral)?;
        }
        numeral.mark = self.mark.unwrap_or(numeral.mark);

        if bare.body.is_empty() {
            Err(BaseError::NoDigits.into())
        } else if numeral.whole.len() > MAX_WHOLE_DIGITS {
            Err(BaseError::WholeTooLong.into())
        } else if numeral.fraction.len() + numeral.period.len() > MAX_FRACTION_DIGITS {
            Err(BaseError::FractionTooLong.into())
        } else {
            Ok(numeral)
        }
    }

    fn split_at_mark(self, symbols: &str, numeral: &mut Numeral) -> Result<(), Refusal> {
        let malformed = Refusal::Basic(BaseError::Malformed);
        let (number, period) = match symbols.split_once('(') {
            Some((number, rest)) => {
                (number, rest.strip_suffix(')').filter(|run| !run.is_empty()).ok_or(malformed)?)
            }
            None => (symbols, ""),
        };
        let last_mark = Mark::last_in(number);
        let mut mark = last_mark.unwrap_or_default();
        let mut number = Cow::Borrowed(number);

        // Only decimal numbers group their thousands with a mark.
        if numeral.base == Base::DECIMAL && last_mark.is_some() {
            // A period continues the decimals, so for this purpose it counts as more of them.
            let decimals = if period.is_empty() { "" } else { "0000" };
            match (marks::clue(&[&number, decimals].concat()).ok_or(malformed)?, self.mark) {
                (Clue::Certain(decimal), _) | (Clue::Doubtful(_), Some(decimal)) => mark = decimal,
                (Clue::Doubtful(_), None) if self.expects_whole => mark = mark.other(),
                _ => {
                    numeral.doubt =
                        Some(Box::new(Doubt { typed: number.to_string(), read_as_decimal: true }))
                }
            }
            number = Cow::Owned(number.replace(mark.other().symbol(), ""));
        }
        if let Some(given) = self.mark.filter(|&given| last_mark.is_some() && given != mark) {
            return Err(Refusal::WrongMark(given));
        }

        let (whole, fraction) = match number.split_once(mark.symbol()) {
            Some((_, "")) if period.is_empty() => return Err(malformed),
            None if !period.is_empty() => return Err(malformed),
            parts => parts.unwrap_or((&number, "")),
        };
        numeral.whole = Cow::Owned(whole.to_string());
        (numeral.fraction, numeral.period, numeral.mark) = (fraction.into(), period.into(), mark);
        let is_run = |run: &str| run.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if [whole, fraction, period].into_iter().all(is_run) { Ok(()) } else { Err(malformed) }
    }
}

/// The digits, marks and parentheses of a number.
fn without_separators(bare: &Bare, text: &str) -> Result<String, Refusal> {
    let is_digit = |c: char| bare.base.has_digit(c);
    let mut symbols = String::new();
    let mut chars = bare.body.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if is_digit(c) || matches!(c, '.' | ',' | '(' | ')') {
            symbols.push(c);
            continue;
        }
        while is_space(c) && chars.next_if(|&(_, next)| is_space(next)).is_some() {}
        // A letter that is no digit of this base will be refused for itself.
        let is_between_digits = symbols.ends_with(is_digit)
            && chars.peek().is_some_and(|&(_, next)| next.is_alphanumeric());
        if !(is_between_digits && (c == '_' || is_space(c))) {
            let before = text.char_indices().take_while(|&(byte, _)| byte < bare.start + at);
            let position = before.count() + 1;
            return Err(bad_digit(
                bare,
                BaseError::BadDigit { digit: c, position, base: bare.base },
            ));
        }
    }
    Ok(symbols)
}

/// A bad digit, with what its writer probably meant.
fn bad_digit(bare: &Bare, error: BaseError) -> Refusal {
    let is_scientific = bare.body.split_once(['e', 'E']).is_some_and(|(number, exponent)| {
        let digits = exponent.trim_start_matches(['+', '-']);
        let could_be_hex = is_digits(number) && digits == exponent;
        marks::clue(number).is_some() && is_digits(digits) && !could_be_hex
    });
    let is_hex = |c: char| c.is_ascii_hexdigit() || matches!(c, '.' | ',' | '_' | ' ');
    let is_letter = matches!(error, BaseError::BadDigit { digit, .. } if digit.is_alphabetic());
    if is_scientific {
        Refusal::Scientific(error)
    } else if !bare.is_told && is_letter && bare.body.chars().all(is_hex) {
        Refusal::LooksHexadecimal(error)
    } else {
        error.into()
    }
}

/// In base 10 a space only separates groups of three digits, counted from the mark.
fn check_spaces(body: &str) -> Result<Option<Note>, Refusal> {
    let is_digit = |c: &char| c.is_ascii_digit();
    let pieces: Vec<&str> = body.split(is_space).filter(|piece| !piece.is_empty()).collect();
    let mut is_past_mark = false;
    for pair in pieces.windows(2) {
        is_past_mark |= Mark::last_in(pair[0]).is_some();
        let left = pair[0].chars().rev().take_while(is_digit).count();
        let right = pair[1].chars().take_while(is_digit).count();
        let (full, other) = if is_past_mark { (left, right) } else { (right, left) };
        if full != 3 || other > 3 || is_past_mark && Mark::last_in(pair[1]).is_some() {
            return Err(Refusal::SeveralValues);
        }
    }
    // Nobody lists `1 000`, or puts no-break spaces between values.
    let could_be_list =
        body.contains(' ') && !pieces[1..].iter().any(|piece| piece.starts_with('0'));
    Ok(could_be_list.then_some(Note::SpacesJoined))
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !c.is_control()
}
