//! Points and commas in numbers: which one is the decimal mark, and which groups thousands.
//!
//! ```
//! use aula_core::{baseconv, steps::Steps};
//!
//! let number = baseconv::read("1.500", None, &mut Steps::new(false))?;
//! assert!(number.doubt().is_some_and(|doubt| doubt.read_as_decimal));
//! # Ok::<(), baseconv::BaseError>(())
//! ```

use crate::text::is_digits;

/// A number such as `1.500`, whose mark may start its decimals or group its thousands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    /// The number as it was typed.
    pub typed: String,
    /// Whether the mark was taken as the decimal one.
    pub read_as_decimal: bool,
}

/// A decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Mark {
    /// As in `2.5`.
    #[default]
    Point,
    /// As in `2,5`.
    Comma,
}

impl Mark {
    pub(crate) fn last_in(text: &str) -> Option<Mark> {
        text.bytes().rev().find_map(|byte| match byte {
            b'.' => Some(Mark::Point),
            b',' => Some(Mark::Comma),
            _ => None,
        })
    }

    /// The character.
    pub fn symbol(self) -> char {
        match self {
            Mark::Point => '.',
            Mark::Comma => ',',
        }
    }

    /// The mark that groups thousands where this one is decimal.
    pub fn other(self) -> Mark {
        match self {
            Mark::Point => Mark::Comma,
            Mark::Comma => Mark::Point,
        }
    }
}

/// What one number shows about its writer's decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clue {
    /// `1500` has no mark.
    Silent,
    /// `2,5` and `1.234.567` both show that the decimal mark is the comma.
    Certain(Mark),
    /// `1.500` has this mark, in either role.
    Doubtful(Mark),
}

/// The clue in an unsigned decimal number, or `None` if it is not one, like `4.5.6`.
pub(crate) fn clue(text: &str) -> Option<Clue> {
    let Some(mark) = Mark::last_in(text) else {
        return is_grouped(text, char::is_whitespace).then_some(Clue::Silent);
    };
    let (before, after) = text.rsplit_once(mark.symbol())?;
    let could_group = is_grouped(text, |c| c == mark.symbol());
    let could_be_decimal = is_digits(after)
        && (before.is_empty()
            || is_grouped(before, |c| c == mark.other().symbol())
            || is_grouped(before, char::is_whitespace));

    match (could_be_decimal, could_group) {
        (true, true) => Some(Clue::Doubtful(mark)),
        (true, false) => Some(Clue::Certain(mark)),
        (false, true) => Some(Clue::Certain(mark.other())),
        (false, false) => None,
    }
}

/// Whether `text` is plain digits, or digits in groups of three.
fn is_grouped(text: &str, separates: impl Fn(char) -> bool) -> bool {
    let mut groups = text.split(separates);
    let leads = |group: &str| is_digits(group) && group.len() <= 3 && !group.starts_with('0');
    is_digits(text)
        || groups.next().is_some_and(leads)
            && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// The digits before and after the decimal mark, in a number that [`clue`] accepted.
pub(crate) fn split(text: &str, decimal: Mark) -> (String, &str) {
    let (whole, fraction) = text.split_once(decimal.symbol()).unwrap_or((text, ""));
    (whole.chars().filter(char::is_ascii_digit).collect(), fraction)
}

#[cfg(test)]
mod tests {
    use super::Mark::{Comma, Point};
    use super::*;

    #[test]
    fn each_shape_gives_its_clue() {
        let shapes = [
            (Some(Clue::Silent), ["1500", "007", "1 000", "1\u{a0}000\u{202f}000"]),
            (Some(Clue::Certain(Comma)), ["2,5", "1.234,50", "1.234.567", "1 000,500"]),
            (Some(Clue::Certain(Point)), [".5", "0.125", "1234.567", "1,234.567"]),
            (Some(Clue::Doubtful(Point)), ["1.234", "12.000", "999.999", "100.500"]),
            (None, ["4.5.6", "1.23,4", "1,234.5,6", "1234.567.890"]),
            (None, ["", ".", "5.", "1 0"]),
        ];
        for (expected, texts) in shapes {
            for text in texts {
                assert_eq!(clue(text), expected, "{text}");
            }
        }
    }
}
