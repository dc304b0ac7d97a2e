//! Questions on guessing a number.

use aula_console::pick;
use aula_core::guess::{Game, Hint, Settings};
use aula_core::random::Rng;
use aula_core::secret::Secret;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question};

const MISSES: usize = 4;

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("Búsqueda binaria", "Halving"), draw: halving },
        Kind { name: crate::quiz::question::desk_check(), draw: hints },
    ]
}

fn halving(rng: &mut Rng) -> Option<Question> {
    let (game, case) = play(rng, |game, _| game.midpoint())?;
    let (max, secret) = (*game.range().end(), game.secret());
    let text = pick(
        format!(
            "El número secreto, entre 1 y {max}, es el {secret}. Ana prueba siempre la mitad de lo que aún es posible: suma sus dos extremos, divide entre 2 y descarta los decimales. Cada pista descarta el número probado y todo un lado. ¿Qué número prueba en su cuarto intento?"
        ),
        format!(
            "The secret number, from 1 to {max}, is {secret}. Ana always tries the middle of what is still possible: she adds its two ends, divides by 2 and drops the decimals. Each hint rules out the number tried and every number on the wrong side of it. What number does she try on her fourth attempt?"
        ),
    );
    let fourth = case.typed[MISSES - 1].clone();
    case.ask(text, vec![fourth])
}

fn hints(rng: &mut Rng) -> Option<Question> {
    let (game, case) =
        play(rng, |game, rng| rng.between(*game.possible().start(), *game.possible().end()))?;
    let (max, secret, attempts) =
        (*game.range().end(), game.secret(), game.attempts_left() + game.attempts_made());
    let text = pick(
        format!(
            "Hay {attempts} intentos para adivinar un número entre 1 y {max}, que es el {secret}. Cada pista dice si el número probado es «Demasiado alto» o «Demasiado bajo». El intervalo va del menor al mayor número que aún puede ser, según las pistas."
        ),
        format!(
            "There are {attempts} attempts to guess a number from 1 to {max}, which is {secret}. Each hint says whether the guess is \"Too high\" or \"Too low\". What is still possible runs from the lowest to the highest number that the hints leave."
        ),
    );
    case.complete(text, &[0], 0)
}

/// The first misses of a game, which get both hints.
fn play(rng: &mut Rng, choose: fn(&Game, &mut Rng) -> i64) -> Option<(Game, Case)> {
    let (max, attempts) = (rng.between(80, 200), rng.between(6, 12) as u32);
    let settings = Settings::new(Secret::new(1, max, None).ok()?, attempts, attempts).ok()?;
    let (mut game, mut steps) = (Game::new(settings, rng), Steps::new(true));
    for _ in 0..MISSES {
        let turn = game.guess(choose(&game, rng));
        if turn.hint == Hint::Right {
            return None;
        }
        steps.record(|| turn);
    }
    let guesses: Vec<i64> = steps.kept().iter().map(|turn| turn.guess).collect();
    let has_both = steps.kept().iter().any(|turn| turn.hint != steps.kept()[0].hint);
    let command = format!("guess --max {max} --attempts {attempts} --secret {}", game.secret());
    has_both.then(|| (game, Case::new(command, &guesses, guess::teach::desk_check(&steps))))
}
