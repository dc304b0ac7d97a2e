//! The desk check. It never shows what was typed.

use aula_console::{Console, pick};
use aula_core::pin::{Attempt, State};
use aula_core::steps::Steps;

pub(crate) fn desk_check(console: &mut Console, steps: &Steps<Attempt>) {
    let headings = pick(
        ["Intento", "Resultado", "Intentos restantes"],
        ["Attempt", "Outcome", "Attempts left"],
    );
    console.desk_check(steps, headings, |attempt| {
        let outcome = match attempt.state {
            State::Open => pick("Acierto", "Right"),
            State::Waiting => pick("Fallo", "Wrong"),
            State::Blocked => pick("Fallo y bloqueo", "Wrong, and blocked"),
        };
        [attempt.number.to_string(), outcome.to_string(), attempt.attempts_left.to_string()]
    });
}
