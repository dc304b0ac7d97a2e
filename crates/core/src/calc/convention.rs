//! Finds an expression's decimal mark from all of its numbers together.

use std::ops::Range;

use super::tokens::{Token, next_token};
use super::{CalcError, Refusal, literal};
use crate::marks::{Clue, Doubt, Mark};

#[derive(Debug, Clone, Default)]
pub(super) struct Convention {
    certain: Option<Mark>,
    /// The first number like `1.500`: its mark and its place.
    doubtful: Option<(Mark, Range<usize>)>,
}

impl Convention {
    /// Takes in the numbers of `text` from byte `from` on. Other faults are left to the parser.
    pub(super) fn observe(&mut self, text: &str, mut from: usize) -> Result<(), Refusal> {
        if Mark::last_in(&text[from..]).is_none() {
            return Ok(());
        }
        let mut clash = None;
        while let Ok(Some((token, place))) = next_token(text, from) {
            from = place.end;
            if token != Token::Number {
                continue;
            }
            match literal::clue(&text[place.clone()]) {
                Some(Clue::Certain(mark)) if *self.certain.get_or_insert(mark) != mark => {
                    return Err(CalcError::MixedMarks.at(place));
                }
                Some(Clue::Doubtful(mark)) => {
                    let (first, _) = self.doubtful.get_or_insert((mark, place.clone()));
                    if *first != mark {
                        clash.get_or_insert(place);
                    }
                }
                _ => {}
            }
        }
        // `1.500 + 2,500` can be read only if some other number settles it.
        match clash {
            Some(place) if self.certain.is_none() => Err(CalcError::MixedMarks.at(place)),
            _ => Ok(()),
        }
    }

    /// With nothing else to go by, a doubtful mark is the decimal one.
    pub(super) fn decimal_mark(&self) -> Mark {
        self.certain.or(self.doubtful.as_ref().map(|(mark, _)| *mark)).unwrap_or_default()
    }

    pub(super) fn doubt(&self, text: &str) -> Option<Doubt> {
        let (mark, place) = self.doubtful.clone()?;
        Some(Doubt { typed: text[place].to_string(), read_as_decimal: mark == self.decimal_mark() })
    }
}
