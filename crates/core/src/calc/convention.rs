//! Finds an expression's decimal mark from all of its numbers together.

use std::ops::Range;

use super::tokens::{Token, next_token};
use super::{CalcError, Cause, Mistake, literal, notation};
use crate::marks::{Clue, Doubt, Mark};

#[derive(Debug, Clone)]
pub(super) struct Convention {
    /// The mark that the user named, which leaves nothing to find out.
    given: Option<Mark>,
    certain: Option<Mark>,
    /// The first number like `1.500`: its mark and its place.
    doubtful: Option<(Mark, Range<usize>)>,
}

impl Convention {
    pub(super) fn new(given: Option<Mark>) -> Convention {
        Convention { given, certain: given, doubtful: None }
    }

    /// Takes in the numbers of `text` from byte `from` on. Other faults are left to the parser.
    pub(super) fn observe(&mut self, text: &str, mut from: usize) -> Result<(), Mistake> {
        if Mark::last_in(&text[from..]).is_none() {
            return Ok(());
        }
        let mut clash = None;
        while let Ok(Some((token, place))) = next_token(text, from) {
            from = place.end;
            if token != Token::Number {
                continue;
            }
            let clue = match literal::clue(&text[place.clone()]) {
                Some(Clue::Doubtful(_)) if self.given.is_some() => None,
                // Prices do not have three decimals.
                Some(Clue::Doubtful(mark))
                    if notation::is_money(&text[..place.start], &text[place.end..]) =>
                {
                    Some(Clue::Certain(mark.other()))
                }
                clue => clue,
            };
            match clue {
                Some(Clue::Certain(mark)) if *self.certain.get_or_insert(mark) != mark => {
                    let cause = self.given.map_or(CalcError::MixedMarks.into(), Cause::WrongMark);
                    return Err(Mistake { cause, place });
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
