//! Which of the ten is examined, and by which rules.

use std::ops::RangeInclusive;

use aula_core::hotcold::{Level, Rules as LevelRules};

use super::examiner::Examiner;
use super::{baseconv, cafetera, calc, dice, guess, hotcold, nextdate, pin, roman, rpsls};
use crate::program::Program;
use crate::prove::finding::{Check, Outcome};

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

/// Runs the checks of one of the ten that have these `ids`, and gives them in that order.
pub fn examine(program: &dyn Program, rules: &Rules, ids: &[String]) -> Vec<Check> {
    let examiner = Examiner::new(program, ids);
    let examination = examiner.asks_for_input().and_then(|()| rules.examine(&examiner));
    examiner.finish(examination)
}

impl Rules {
    /// An error is a premise that does not hold, which all the checks still to run then share.
    fn examine(&self, examiner: &Examiner) -> Outcome {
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
