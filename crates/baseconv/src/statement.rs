//! The handout.

use aula_console::{Sample, Statement};

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(_: &RuleFlags) -> Result<String, String> {
    let mut sample = Sample::default();
    sample.say(words::title());
    for (option, typed, result) in [(1, "25", "11001"), (3, "1010", "10")] {
        let (from, to) = words::menu()[option - 1].value;
        sample.choose_or_exit(&words::menu(), option);
        sample.say(words::ask_number(from));
        sample.answer(typed);
        sample.say(words::result(typed, to, result));
        sample.say("");
    }
    sample.choose_or_exit(&words::menu(), 4);
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .with_sample(sample))
}
