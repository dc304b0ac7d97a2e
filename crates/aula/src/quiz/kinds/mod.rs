//! The kinds of question, with a module for each exercise. Every answer comes from core, and every
//! question states the rules that it needs. An exercise's first kind holds its telling case.

pub(crate) mod baseconv;
pub(crate) mod cafetera;
pub(crate) mod calc;
pub(crate) mod dice;
pub(crate) mod guess;
pub(crate) mod hotcold;
pub(crate) mod nextdate;
pub(crate) mod pin;
pub(crate) mod roman;
pub(crate) mod rpsls;

use super::question::Kind;
use crate::exercise::Exercise;

/// The kind of each question, with its exercise. The exercises take turns, and so do their kinds.
pub(super) fn in_turn(exercises: &[&'static str], count: usize) -> Vec<(&'static str, Kind)> {
    let mut kinds: Vec<(&str, Kind)> = Vec::new();
    for &exercise in exercises.iter().cycle().take(count) {
        let asked = kinds.iter().filter(|it| it.0 == exercise).count();
        kinds.extend(
            Exercise::question_kinds(exercise)
                .into_iter()
                .cycle()
                .nth(asked)
                .map(|kind| (exercise, kind)),
        );
    }
    kinds
}

fn desk_check() -> &'static str {
    aula_console::pick("Prueba de escritorio", "Desk check")
}
