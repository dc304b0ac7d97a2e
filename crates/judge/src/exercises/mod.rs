//! A module for each exercise, whose checks are those of its statement.

mod baseconv;
mod cafetera;
mod calc;
mod dice;
mod guess;
mod hotcold;
mod nextdate;
mod pin;
mod roman;
mod rpsls;

use std::ops::RangeInclusive;

use aula_core::hotcold::{Level, Rules as LevelRules};

use crate::Id::{self, *};
use crate::examiner::Examiner;

/// An exercise, with the rules of the variant that was handed out.
#[derive(Debug, Clone)]
#[allow(missing_docs, reason = "each field is a rule flag")]
pub enum Rules {
    Guess {
        range: RangeInclusive<i64>,
        attempts: RangeInclusive<u32>,
    },
    /// With a single level, it is not asked.
    Hotcold {
        range: RangeInclusive<i64>,
        levels: Vec<(Level, LevelRules)>,
    },
    Calc {
        order: aula_core::calc::Order,
    },
    Roman {
        max: u32,
    },
    Baseconv,
    Dice {
        bet: u64,
        money: Option<u64>,
    },
    Pin {
        pin: String,
        attempts: u32,
    },
    Rpsls {
        points: u32,
    },
    Nextdate,
    Cafetera {
        cup: u64,
        capacity: Option<u64>,
    },
}

impl Rules {
    /// The checks, but those to `skip`, each with whether it is required.
    pub fn checks(&self, skip: &[Id]) -> Vec<(Id, bool)> {
        let (required, extras): (&[Id], &[Id]) = match self {
            Rules::Guess { .. } => (&[Hints, Secret, Attempts, Win, Loss], &[BadInput]),
            Rules::Hotcold { levels, .. } => {
                match levels.iter().any(|it| it.1.attempts.is_some()) {
                    true => (&[Hints, Secret, Attempts, Win], &[Trend, Loss, BadInput]),
                    false => (&[Hints, Secret, Attempts, Win], &[Trend, BadInput]),
                }
            }
            Rules::Calc { .. } => (&[Operations, Chain, Zero], &[Precedence, BadInput]),
            Rules::Roman { .. } => (&[Numerals, Range, Again], &[BadInput]),
            Rules::Baseconv => (&[Binary, Octal, Decimal, Menu], &[Negative, Long, BadInput]),
            Rules::Dice { .. } => (&[Faces, Money, End], &[BadInput]),
            Rules::Pin { .. } => (&[Opens, Refuses, Locks], &[Text, Hidden]),
            Rules::Rpsls { .. } => (&[Rounds, Moves, Score, End], &[Relation, BadInput]),
            Rules::Nextdate => (&[Days, Leap, Invalid], &[BadInput]),
            Rules::Cafetera { .. } => (&[Start, Fill, Serve, Empty, Menu], &[BadInput]),
        };
        let required = [Runs].iter().chain(required).map(|&id| (id, true));
        let all = required.chain(extras.iter().map(|&id| (id, false)));
        all.filter(|(id, _)| !skip.contains(id)).collect()
    }

    pub(crate) fn examine(&self, examiner: &Examiner) {
        match self.clone() {
            Rules::Guess { range, attempts } => guess::examine(examiner, range, attempts),
            Rules::Hotcold { range, levels } => hotcold::examine(examiner, range, &levels),
            Rules::Calc { order } => calc::examine(examiner, order),
            Rules::Roman { max } => roman::examine(examiner, max),
            Rules::Baseconv => baseconv::examine(examiner),
            Rules::Dice { bet, money } => dice::examine(examiner, bet, money),
            Rules::Pin { pin, attempts } => pin::examine(examiner, &pin, attempts),
            Rules::Rpsls { points } => rpsls::examine(examiner, points),
            Rules::Nextdate => nextdate::examine(examiner),
            Rules::Cafetera { cup, capacity } => cafetera::examine(examiner, cup, capacity),
        };
    }
}
