//! The desk check.

use aula_console::{Console, pick};
use aula_core::hotcold::{Level, Turn};
use aula_core::steps::Steps;

use crate::words;

pub(crate) fn desk_check(console: &mut Console, level: Level, steps: &Steps<Turn>) {
    let headings =
        pick(["Número", "Distancia", "Pista", "Tendencia"], ["Guess", "Distance", "Hint", "Trend"]);
    console.desk_check(steps, headings, |turn| {
        let (hint, trend) = (words::hint(level, turn.hint), turn.trend.map_or("-", words::trend));
        [turn.guess.to_string(), turn.distance.to_string(), hint.to_string(), trend.to_string()]
    });
}
