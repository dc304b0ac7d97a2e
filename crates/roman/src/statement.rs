//! The handout.

use aula_console::{Sample, Statement, Table, pick};
use aula_core::roman::Value;

use crate::flags::RuleFlags;
use crate::words::{self, numeral};

/// Each subtraction, zeros in the middle, and the longest numerals.
const WORTH_TRYING: [u32; 9] = [4, 9, 14, 49, 444, 999, 2005, 3888, 4000];

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let max = rules.max;
    let mut cases: Vec<u32> = [1].into_iter().chain(WORTH_TRYING).filter(|&n| n < max).collect();
    cases.push(max);
    let rows = cases.iter().map(|&number| [number.to_string(), numeral(number)]);
    let cases = Table::new(pick(["Número", "En romano"], ["Number", "Numeral"]), rows);

    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("thousands", max >= 4000)
        .set("max", max)
        .set("above", max + 1)
        .set("cases", cases.markdown())
        .with_sample(sample(max)))
}

fn sample(max: u32) -> Sample {
    let mut sample = Sample::default();
    sample.say(words::title());
    for (number, again) in [(max.min(1994), pick("s", "y")), (max.min(9), "n")] {
        sample.say(words::ask_value(max));
        sample.answer(number);
        sample.say(words::result("", Value::Number(number), &numeral(number)));
        sample.say(words::ask_again());
        sample.answer(again);
    }
    sample
}
