//! The handout.

use aula_console::{Sample, Statement};

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(_: &RuleFlags) -> Result<String, String> {
    let mut sample = Sample::default();
    sample.say(words::title());
    sample.say(words::ask_date());
    sample.answer("28/02/2024");
    sample.say(words::result(1, "29/02/2024"));
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .with_sample(sample))
}
