//! Questions a student's program as a person would, and gives what it found as data.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! It is pure: a [`Program`] is anything that holds a [`Conversation`]. The README beside this
//! crate explains how a verdict is reached.

mod blame;
mod cause;
mod conversation;
mod datum;
mod decide;
mod examiner;
mod exercises;
mod finding;
mod hunt;
pub mod own;
mod reading;
mod script;
mod session;

pub use conversation::{
    Conversation, Crash, Draws, Next, PAUSE, Patience, Program, Reply, SourceLine,
};
pub use datum::{Datum, Number, Shape, Show};
pub use exercises::Rules;
pub use finding::{Check, Doubt, Fault, Finding, Id, Line, Mistake, Problem, Topic, WrongResult};
pub use reading::text::without_escapes;

use examiner::Examiner;

/// Runs the checks of one of the ten that have these `ids`, and gives them in that order.
pub fn examine(program: &dyn Program, rules: &Rules, ids: &[String]) -> Vec<Check> {
    let examiner = Examiner::new(program, ids);
    let examination = examiner.asks_for_input().and_then(|()| rules.examine(&examiner));
    examiner.finish(examination)
}
