//! The kinds of question, with a module for each exercise. Every answer comes from core, and every
//! question states the rules that it needs. An exercise's first kind holds its telling case.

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

use super::question::Kind;

/// The kind of each question, with its exercise. The exercises take turns, and so do their kinds.
pub(super) fn in_turn(exercises: &[&'static str], count: usize) -> Vec<(&'static str, Kind)> {
    let mut kinds: Vec<(&str, Kind)> = Vec::new();
    for &exercise in exercises.iter().cycle().take(count) {
        let asked = kinds.iter().filter(|kind| kind.0 == exercise).count();
        kinds
            .extend(kinds_of(exercise).into_iter().cycle().nth(asked).map(|kind| (exercise, kind)));
    }
    kinds
}

fn kinds_of(exercise: &str) -> Vec<Kind> {
    match exercise {
        "guess" => guess::kinds(),
        "hotcold" => hotcold::kinds(),
        "calc" => calc::kinds(),
        "roman" => roman::kinds(),
        "baseconv" => baseconv::kinds(),
        "dice" => dice::kinds(),
        "pin" => pin::kinds(),
        "rpsls" => rpsls::kinds(),
        "nextdate" => nextdate::kinds(),
        "cafetera" => cafetera::kinds(),
        _ => Vec::new(),
    }
}
