//! The desk check, for either direction.

use aula_console::{DeskCheck, pick};
use aula_core::roman::Step;
use aula_core::steps::Steps;

pub fn desk_check(steps: &Steps<Step>, lower: bool) -> DeskCheck {
    let headings = match steps.kept().first() {
        None => return DeskCheck::of_tables(steps, Vec::new()),
        Some(Step::Take { .. }) => pick(
            ["Queda", "Símbolo", "Valor", "Número romano"],
            ["Remaining", "Symbol", "Value", "Numeral so far"],
        ),
        Some(Step::Add { .. }) => pick(
            ["Suma anterior", "Símbolo", "Valor", "Suma"],
            ["Sum before", "Symbol", "Value", "Sum"],
        ),
    };
    DeskCheck::new(steps, headings, |step| {
        let row = match step {
            Step::Take { remaining, symbol, value, so_far } => {
                [remaining.to_string(), symbol.to_string(), value.to_string(), so_far.clone()]
            }
            Step::Add { symbol, value, total } => {
                let before = total - value;
                [before.to_string(), symbol.to_string(), format!("{value:+}"), total.to_string()]
            }
        };
        if lower { row.map(|cell| cell.to_lowercase()) } else { row }
    })
}
