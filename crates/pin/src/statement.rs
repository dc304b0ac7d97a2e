//! The handout.

use aula_console::{Sample, Statement};

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let mut sample = Sample::default();
    sample.say(words::title());
    sample.say(words::ask_pin(rules.attempts));
    if rules.attempts > 1 {
        sample.answer("*****");
        sample.say(words::try_again(rules.attempts - 1));
    }
    sample.answer("*****");
    sample.say(words::right());

    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("several", rules.attempts > 1)
        .set("pin", rules.stated_pin())
        .set("attempts", rules.attempts)
        .set("s", if rules.attempts == 1 { "" } else { "s" })
        .with_sample(sample))
}
