//! The level gauge and the desk check.

use aula_console::{DeskCheck, gauge, pick};
use aula_core::cafetera::{Action, Change};
use aula_core::steps::Steps;

pub fn level_gauge(current: u64, maximum: u64) -> String {
    let (current, maximum) = (u128::from(current), u128::from(maximum));
    let percent = 100 * current / maximum;
    format!("{} {percent} %", gauge(0..current, maximum))
}

pub fn desk_check(steps: &Steps<Change>) -> DeskCheck {
    let headings = pick(
        ["Acción", "Nivel antes (ml)", "Nivel después (ml)"],
        ["Action", "Level before (ml)", "Level after (ml)"],
    );
    DeskCheck::new(steps, headings, |change| {
        let action = match change.action {
            Action::Filled => pick("Llenar", "Fill"),
            Action::Emptied => pick("Vaciar", "Empty"),
            Action::Served => pick("Servir", "Serve"),
            Action::TooLittleToServe => pick("Servir (no alcanza)", "Serve (too little)"),
        };
        [action.to_string(), change.before.to_string(), change.after.to_string()]
    })
}
