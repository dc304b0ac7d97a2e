//! The desk check. It never shows what was typed.

use aula_console::{DeskCheck, pick};
use aula_core::pin::{Attempt, State};
use aula_core::steps::Steps;

pub fn desk_check(steps: &Steps<Attempt>) -> DeskCheck {
    let headings = pick(
        ["Intento", "Resultado", "Intentos restantes"],
        ["Attempt", "Outcome", "Attempts left"],
    );
    DeskCheck::new(steps, headings, |attempt| {
        let outcome = match attempt.state {
            State::Open => pick("Acierto", "Right"),
            State::Waiting => pick("Fallo", "Wrong"),
            State::Blocked => pick("Fallo y bloqueo", "Wrong, and blocked"),
        };
        [attempt.number.to_string(), outcome.to_string(), attempt.attempts_left.to_string()]
    })
}
