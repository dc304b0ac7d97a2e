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

use crate::examiner::Examiner;
use crate::finding::Outcome;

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
    /// An error is a premise that does not hold, which all the checks still to run then share.
    pub(crate) fn examine(&self, examiner: &Examiner) -> Outcome {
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
        }
    }
}
