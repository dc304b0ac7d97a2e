//! Questions on expressions.

use aula_console::pick;
use aula_core::calc::{Calculator, Format, Order};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, one_of};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("Orden de las operaciones", "Order of operations"), draw: in_order },
        Kind { name: crate::quiz::question::desk_check(), draw: in_steps },
        Kind { name: pick("De izquierda a derecha", "From left to right"), draw: in_a_chain },
    ]
}

/// The division leaves a half, which whole numbers would lose.
fn in_order(rng: &mut Rng) -> Option<Question> {
    let [a, b, c] = [rng.between(11, 40), rng.between(3, 9), rng.between(3, 9)];
    let expression = format!("{a} + {b} * {c} - {} / 2", 2 * rng.between(2, 9) + 1);
    let text = pick(
        format!(
            "Una calculadora multiplica y divide antes de sumar y restar, y no pierde los decimales. ¿Qué imprime para {expression}?"
        ),
        format!(
            "A calculator multiplies and divides before it adds and subtracts, and keeps its decimals. What does it print for {expression}?"
        ),
    );
    let (result, case) = work_out(&expression, Order::Usual)?;
    let [usual, other] = pick([",", "."], [".", ","]).map(|mark| result.replace('.', mark));
    case.ask(text, vec![usual.clone(), other.clone(), usual + "0", other + "0"])
}

fn in_a_chain(rng: &mut Rng) -> Option<Question> {
    let [a, b, c, d] =
        [rng.between(11, 20), rng.between(2, 9), rng.between(3, 6), rng.between(2, 9)];
    let expression = format!("{a} {} {b} * {c} - {d}", one_of(rng, &['+', '-']));
    let text = pick(
        format!(
            "Una calculadora de bolsillo opera de izquierda a derecha, sin dar prioridad a ningún operador. ¿Qué imprime para {expression}?"
        ),
        format!(
            "A pocket calculator works from left to right, whatever the operators are. What does it print for {expression}?"
        ),
    );
    let (result, case) = work_out(&expression, Order::Chain)?;
    let with_decimals = [",0", ".0"].map(|zero| format!("{result}{zero}"));
    case.ask(text, [&[result], &with_decimals[..]].concat())
}

/// Each step needs the one before, so they have only one order.
fn in_steps(rng: &mut Rng) -> Option<Question> {
    let [a, b, c, d, e] =
        [(10, 40), (2, 9), (2, 9), (3, 9), (2, 6)].map(|(low, high)| rng.between(low, high));
    if (b + c) * d % e != 0 || d % e == 0 {
        return None;
    }
    let expression = format!("{a} - ({b} + {c}) * {d} / {e}");
    let text = pick(
        format!(
            "Para calcular {expression} se hace una operación en cada paso: primero los paréntesis; luego * y /, de izquierda a derecha; y al final + y -."
        ),
        format!(
            "To work out {expression}, each step does one operation: brackets first; then * and /, from left to right; and last + and -."
        ),
    );
    work_out(&expression, Order::Usual)?.1.complete(text, &[0], 0)
}

fn work_out(expression: &str, order: Order) -> Option<(String, Case)> {
    let (mut result, mut steps) = (String::new(), Steps::new(true));
    Calculator::new(order)
        .work_out(expression, &mut steps)
        .ok()?
        .write(Format::Decimal, &mut result);
    let command =
        format!("calc \"{expression}\"{}", if order == Order::Chain { " --chain" } else { "" });
    Some((result, Case::about(expression, command, calc::teach::desk_check(&steps))))
}
