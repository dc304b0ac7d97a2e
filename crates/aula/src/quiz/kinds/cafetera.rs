//! Questions on a coffee maker.

use aula_console::pick;
use aula_core::cafetera::{empty, fill, serve};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, listed, one_of};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("El nivel final", "The final level"), draw: level },
        Kind { name: crate::quiz::question::desk_check(), draw: levels },
    ]
}

/// The last cup is refused.
fn level(rng: &mut Rng) -> Option<Question> {
    let cups = one_of(rng, &[2, 3]);
    let (rules, level, case) = play(rng, cups, &[3, 1, 3, 1, 3, 3, 3, 3])?;
    let text = format!(
        "{rules} {}",
        pick("¿Cuántos ml quedan al final?", "How many ml are left at the end?")
    );
    case.ask(text, ["", " ml", "ml"].map(|unit| format!("{level}{unit}")).into())
}

fn levels(rng: &mut Rng) -> Option<Question> {
    let options = one_of(rng, &[[1, 3, 3, 3, 1, 2], [3, 1, 3, 3, 3, 2], [1, 3, 2, 3, 1, 3]]);
    let (rules, _, case) = play(rng, 2, &options)?;
    case.complete(rules, &[], 0)
}

/// A pot that holds so many cups, and part of another.
fn play(rng: &mut Rng, cups: u64, options: &[u8]) -> Option<(String, u64, Case)> {
    let cup = 10 * rng.between(12, 25) as u64;
    let capacity = cups * cup + 5 * rng.between(2, 22) as u64;
    let (mut level, mut steps) = (0, Steps::new(true));
    for option in options {
        steps.record(|| match option {
            1 => fill(&mut level, capacity),
            2 => empty(&mut level),
            _ => serve(&mut level, cup),
        });
    }
    let typed = listed(options);
    let rules = pick(
        format!(
            "Una cafetera de {capacity} ml empieza vacía. La opción 1 la llena, la 2 la vacía y la 3 sirve un vaso de {cup} ml, o nada si no alcanza. Se eligen {typed}."
        ),
        format!(
            "A coffee maker of {capacity} ml starts empty. Option 1 fills it, 2 empties it, and 3 serves a cup of {cup} ml, or nothing if there is too little. The options chosen are {typed}."
        ),
    );
    let command = format!("cafetera --capacity {capacity} --cup {cup}");
    Some((rules, level, Case::new(command, options, cafetera::teach::desk_check(&steps))))
}
