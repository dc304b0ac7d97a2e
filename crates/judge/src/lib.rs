//! Questions a student's program as a person would, and gives what it found as data.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! It is pure: a [`Program`] is anything that holds a [`Conversation`], and right answers come from
//! core. A check fails only with a dialogue that contradicts the statement, passes only on what it
//! saw, and is otherwise unsure. The modules in `exercises` read like their statements, on the
//! few ways of reading in `reading`.

mod conversation;
mod examiner;
mod exercises;
mod finding;
mod hunt;
mod reading;
mod session;

pub use conversation::{Conversation, Crash, Luck, Next, PAUSE, Patience, Program, Reply};
pub use exercises::Rules;
pub use finding::{Check, Doubt, Fault, Finding, Id, Line, Problem, Slip, Topic};
pub use reading::text::without_escapes;

use examiner::Examiner;

/// Runs every check of an exercise but those to `skip`, in the order of its statement.
pub fn examine(program: &dyn Program, rules: &Rules, skip: &[Id]) -> Vec<Check> {
    let examiner = Examiner::new(program, rules.checks(skip));
    if examiner.starts() {
        rules.examine(&examiner);
    }
    examiner.finish()
}
