//! Questions on hot and cold hints.

use aula_console::pick;
use aula_core::hotcold::{Game, Hint, Level, Rules};
use aula_core::random::Rng;
use aula_core::secret::Secret;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, listed, one_of, shuffle};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("Contar las pistas", "Counting the hints"), draw: count },
        Kind { name: crate::quiz::question::desk_check(), draw: hints },
    ]
}

fn count(rng: &mut Rng) -> Option<Question> {
    let (rules, hot, case) = play(rng, 7)?;
    let guesses = listed(&case.typed);
    let text = pick(
        format!("{rules} Se prueban {guesses}. ¿Cuántas veces imprime «Caliente»?"),
        format!("{rules} The guesses are {guesses}. How many times does it print \"Hot\"?"),
    );
    case.ask(text, vec![hot.to_string()])
}

fn hints(rng: &mut Rng) -> Option<Question> {
    let (rules, _, case) = play(rng, 5)?;
    let trend = pick(
        "Desde el segundo intento, la tendencia dice si quedó más cerca o más lejos que antes.",
        "From the second attempt on, the trend says whether it is closer or farther than before.",
    );
    case.complete(format!("{rules} {trend}"), &[0], 0)
}

/// Misses that are all at different distances: one at the threshold, and one just past it.
fn play(rng: &mut Rng, misses: usize) -> Option<(String, usize, Case)> {
    let number = rng.between(250, 750);
    let secret = Secret::new(1, 1000, Some(number)).ok()?;
    let rules = Rules::of(Level::Basic, secret);
    let near = rules.near as i64;
    let mut distances = vec![near, near + 1];
    while distances.len() < misses {
        let distance = rng.between(10, 2 * near);
        distances.extend((!distances.contains(&distance)).then_some(distance));
    }
    shuffle(rng, &mut distances);
    let guesses: Vec<i64> =
        distances.iter().map(|distance| number + distance * one_of(rng, &[-1, 1])).collect();

    let (mut game, mut steps) = (Game::new(secret, rules, rng), Steps::new(true));
    guesses.iter().for_each(|&guess| steps.record(|| game.guess(guess)));
    let text = pick(
        format!(
            "El número secreto es {number}. Un programa imprime «Caliente» si el número probado queda a una distancia de {near} o menos, y «Frío» si no."
        ),
        format!(
            "The secret number is {number}. A program prints \"Hot\" if a guess is at a distance of {near} or less, and \"Cold\" if not."
        ),
    );
    let hot = steps.kept().iter().filter(|turn| turn.hint == Hint::Near).count();
    let command = format!("hotcold --level basic --secret {number}");
    Some((
        text,
        hot,
        Case::new(command, &guesses, hotcold::teach::desk_check(Level::Basic, &steps)),
    ))
}
