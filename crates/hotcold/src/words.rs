//! What the dialogue says. In Spanish it addresses the player as *tú*.

use aula_console::Lang::{En, Es};
use aula_console::{Choice, lang, pick};
use aula_core::hotcold::{Hint, Level, Rules, Trend, Turn};
use aula_core::secret::Secret;

pub fn title() -> &'static str {
    pick("*** Frío o caliente ***", "*** Hot or cold ***")
}

pub fn ask_level() -> &'static str {
    pick("Elige el nivel:", "Choose the level:")
}

pub fn levels() -> [Choice<Level>; 2] {
    [
        Choice {
            value: Level::Basic, label: pick("Básico", "Basic"), words: &["básico", "basic"]
        },
        Choice {
            value: Level::Expert,
            label: pick("Experto", "Expert"),
            words: &["experto", "expert"],
        },
    ]
}

pub fn opening(level: Level, rules: Rules, secret: Secret) -> String {
    let (min, max) = secret.range().into_inner();
    let attempts = match (lang(), rules.attempts) {
        (Es, Some(attempts)) => format!("tienes {attempts} intento(s)"),
        (En, Some(attempts)) => format!("you have {attempts} attempt(s)"),
        (Es, None) => "sin límite de intentos".to_string(),
        (En, None) => "with no limit on attempts".to_string(),
    };
    let [near, far] = [Hint::Near, Hint::Far].map(|kind| hint(level, kind).to_lowercase());
    let distance = rules.near;
    match lang() {
        Es => format!(
            "Encuentra un número entre {min} y {max}, {attempts}\n\
             Te diré «{near}» si quedas a {distance} o menos, y «{far}» si no"
        ),
        En => format!(
            "Find a number from {min} to {max}, {attempts}\n\
             I will say \"{near}\" if you are within {distance}, and \"{far}\" if not"
        ),
    }
}

pub fn hint(level: Level, hint: Hint) -> &'static str {
    match (level, hint) {
        (Level::Basic, Hint::Near) => pick("Caliente", "Hot"),
        (Level::Basic, Hint::Far) => pick("Frío", "Cold"),
        (Level::Expert, Hint::Near) => pick("Cerca", "Near"),
        (Level::Expert, Hint::Far) => pick("Lejos", "Far"),
        (_, Hint::Right) => pick("Acierto", "Right"),
    }
}

pub fn trend(trend: Trend) -> &'static str {
    match trend {
        Trend::Closer => pick("más cerca que antes", "closer than before"),
        Trend::Farther => pick("más lejos que antes", "farther than before"),
        Trend::AsFar => pick("a igual distancia que antes", "as far as before"),
    }
}

pub fn miss(level: Level, turn: &Turn) -> String {
    let trend = turn.trend.map_or(String::new(), |change| format!(" ({})", trend(change)));
    let left = turn.attempts_left.map_or(String::new(), |left| match lang() {
        Es => format!(", te quedan {left} intento(s)"),
        En => format!(", you have {left} attempt(s) left"),
    });
    format!("{}{trend}{left}", hint(level, turn.hint))
}

pub fn won(attempts: u64) -> String {
    match lang() {
        Es => format!("¡Ganaste! Lo lograste en {attempts} intento(s)"),
        En => format!("You won! You did it in {attempts} attempt(s)"),
    }
}

pub fn lost(attempts: u64, number: i64) -> String {
    match lang() {
        Es => format!("Has perdido tras {attempts} intento(s). El número era: {number}"),
        En => format!("You lost after {attempts} attempt(s). The number was: {number}"),
    }
}

pub fn quit(attempts: u64, number: i64) -> String {
    match lang() {
        Es => format!("Te retiras tras {attempts} intento(s). El número era: {number}"),
        En => format!("You leave after {attempts} attempt(s). The number was: {number}"),
    }
}
