//! What the dialogue says. In Spanish it addresses the player as *tú*.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick};
use aula_core::guess::{Game, Hint, Turn};

pub fn title() -> &'static str {
    pick("*** Juego de adivinar número ***", "*** Guess the number ***")
}

pub fn opening(game: &Game) -> String {
    let (min, max) = game.range().into_inner();
    let attempts = game.attempts_left();
    let s = if attempts == 1 { "" } else { "s" };
    match lang() {
        Es => {
            format!("Intenta adivinar un número entre {min} y {max}, tienes {attempts} intento{s}")
        }
        En => format!("Try to guess a number from {min} to {max}, you have {attempts} attempt{s}"),
    }
}

pub fn hint(hint: Hint) -> &'static str {
    match hint {
        Hint::TooHigh => pick("Demasiado alto", "Too high"),
        Hint::TooLow => pick("Demasiado bajo", "Too low"),
        Hint::Right => pick("Acierto", "Right"),
    }
}

pub fn miss(turn: &Turn) -> String {
    let (hint, left) = (hint(turn.hint), turn.attempts_left);
    match lang() {
        Es => format!("{hint}, te quedan {left} intento(s)"),
        En => format!("{hint}, you have {left} attempt(s) left"),
    }
}

pub fn won(game: &Game) -> String {
    let (secret, made) = (game.secret(), game.attempts_made());
    match lang() {
        Es => format!("¡Felicidades! ¡Has adivinado el número ({secret}) en {made} intento(s)!"),
        En => format!("Congratulations! You guessed the number ({secret}) in {made} attempt(s)!"),
    }
}

pub fn lost(game: &Game) -> String {
    match lang() {
        Es => format!("Suerte para la próxima. El número era: {}", game.secret()),
        En => format!("Better luck next time. The number was: {}", game.secret()),
    }
}

pub fn quit(game: &Game) -> String {
    match lang() {
        Es => format!("Hasta pronto. El número era: {}", game.secret()),
        En => format!("See you soon. The number was: {}", game.secret()),
    }
}

/// Each attempt can find twice as many numbers as the one before: 1 + 2 + 4 + …
pub fn reach_of_halving(attempts: u32) -> String {
    let numbers = (1_u128 << attempts.min(64)) - 1;
    match lang() {
        Es => format!(
            "nota: con {attempts} intento(s), la búsqueda binaria cubre {numbers} número(s)"
        ),
        En => format!("note: with {attempts} attempt(s), halving covers {numbers} number(s)"),
    }
}
