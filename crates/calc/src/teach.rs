//! The desk check: each operation, in the order done.

use aula_console::{DeskCheck, pick};
use aula_core::calc::Step;
use aula_core::steps::Steps;

pub fn desk_check(steps: &Steps<Step>) -> DeskCheck {
    let headings = pick(["Paso", "Operación", "Resultado"], ["Step", "Operation", "Result"]);
    let mut number = 0;
    DeskCheck::new(steps, headings, |Step { operation, result, rounded }| {
        number += 1;
        let result =
            rounded.as_ref().map_or(result.clone(), |decimal| format!("≈ {decimal} ({result})"));
        [number.to_string(), operation.clone(), result]
    })
}
