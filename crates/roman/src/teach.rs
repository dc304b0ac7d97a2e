//! The desk check, for either direction.

use aula_console::{Console, pick};
use aula_core::roman::Step;
use aula_core::steps::Steps;

pub(crate) fn desk_check(console: &mut Console, steps: &Steps<Step>, lower: bool) {
    let headings = match steps.kept().first() {
        None => return,
        Some(Step::Take { .. }) => pick(
            ["Queda", "Símbolo", "Valor", "Número romano"],
            ["Remaining", "Symbol", "Value", "Numeral so far"],
        ),
        Some(Step::Add { .. }) => pick(
            ["Suma anterior", "Símbolo", "Valor", "Suma"],
            ["Sum before", "Symbol", "Value", "Sum"],
        ),
    };
    console.desk_check(steps, headings, |step| {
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
    });
}
