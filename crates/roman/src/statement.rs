//! The handout.

use aula_console::pick;

use crate::flags::RuleFlags;

pub fn statement(_: &RuleFlags) -> Result<String, String> {
    Ok(pick(include_str!("../statement/es.md"), include_str!("../statement/en.md")).into())
}
