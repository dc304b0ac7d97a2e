//! The handout.

use aula_console::{Sample, Statement};
use aula_core::calc::{Calculator, Format, Order};
use aula_core::steps::Steps;

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let value = |expression: &str| {
        let mut text = String::new();
        let answer = Calculator::new(rules.order()).calculate(expression, &mut Steps::new(false));
        answer.map_err(|refusal| refusal.to_string())?.write(Format::Decimal, &mut text);
        Ok::<_, String>(text)
    };
    let expression = "7 / 2 - 10 =";
    let mut sample = Sample::default();
    sample.say(words::title());
    sample.say(words::ask_expression());
    expression.split(' ').for_each(|input| sample.answer(input));
    sample.say(words::result(&value(expression)?));

    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("chain", rules.order() == Order::Chain)
        .set("2 + 3 * 4", value("2 + 3 * 4")?)
        .set("10 - 6 / 2", value("10 - 6 / 2")?)
        .with_sample(sample))
}
