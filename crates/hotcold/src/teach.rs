//! The desk check.

use aula_console::{DeskCheck, pick};
use aula_core::hotcold::{Level, Turn};
use aula_core::steps::Steps;

use crate::words;

pub fn desk_check(level: Level, steps: &Steps<Turn>) -> DeskCheck {
    let headings =
        pick(["Número", "Distancia", "Pista", "Tendencia"], ["Guess", "Distance", "Hint", "Trend"]);
    DeskCheck::new(steps, headings, |turn| {
        let (hint, trend) = (words::hint(level, turn.hint), turn.trend.map_or("-", words::trend));
        [turn.guess.to_string(), turn.distance.to_string(), hint.to_string(), trend.to_string()]
    })
}
