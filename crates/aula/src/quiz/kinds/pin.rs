//! Questions on attempts at a PIN.

use aula_console::pick;
use aula_core::pin::{Lock, Pin, State};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, listed, shuffle};

const ENTRIES: usize = 5;

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("Contar los avisos", "Counting the warnings"), draw: count },
        Kind { name: crate::quiz::question::desk_check(), draw: attempts },
    ]
}

fn count(rng: &mut Rng) -> Option<Question> {
    let (rules, retries, case) = play(rng)?;
    let text = pick(
        format!(
            "{rules} Tras un fallo imprime «Intente nuevamente» solo si queda algún intento. ¿Cuántas veces lo imprime?"
        ),
        format!(
            "{rules} After a failure it prints \"Try again\" only if an attempt is left. How many times does it print that?"
        ),
    );
    case.ask(text, vec![retries.to_string()])
}

fn attempts(rng: &mut Rng) -> Option<Question> {
    let (rules, _, case) = play(rng)?;
    let how = pick(
        "Cada intento, sea «Acierto» o «Fallo», gasta uno. Pueden sobrar filas.",
        "Each attempt, right or wrong, uses one up. Some rows may be spare.",
    );
    case.complete(format!("{rules} {how}"), &[], ENTRIES)
}

/// The PIN starts with a zero, and is first typed without it. The right one may come too late.
fn play(rng: &mut Rng) -> Option<(String, usize, Case)> {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    shuffle(rng, &mut digits);
    let [a, b, c, d, e, ..] = digits;
    let (pin, allowed) = (format!("0{a}{b}{c}{d}"), rng.between(3, 5) as u32);
    let mut entries: [String; ENTRIES] = [
        pin[1..].into(),
        format!("0{a}{c}{b}{d}"),
        format!("0{a}{b}{c}{e}"),
        format!("{a}{b}{c}{d}0"),
        pin.clone(),
    ];
    shuffle(rng, &mut entries[1..]);

    let (mut lock, mut steps) = (Lock::new(Pin::new(&pin).ok()?, allowed), Steps::new(true));
    for entry in &entries {
        if lock.state() == State::Waiting {
            steps.record(|| lock.enter(entry));
        }
    }
    let typed = listed(&entries);
    let rules = pick(
        format!(
            "La clave de un cajero es {pin}, y se compara como texto. El programa termina al acertarla o al fallar {allowed} veces. Alguien piensa escribir, en este orden, {typed}."
        ),
        format!(
            "A cash machine's PIN is {pin}, and is compared as text. The program ends at the right PIN, or after {allowed} failures. Someone means to type, in this order, {typed}."
        ),
    );
    let retries = steps.kept().iter().filter(|attempt| attempt.state == State::Waiting).count();
    let command = format!("pin --pin {pin} --attempts {allowed}");
    Some((
        rules,
        retries,
        Case::new(command, &entries[..steps.kept().len()], pin::teach::desk_check(&steps)),
    ))
}
