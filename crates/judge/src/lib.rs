//! Questions a student's program as a person would, and gives what it found as data.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! It is pure: a [`Program`] is anything that holds a [`Conversation`]. The README beside this
//! crate explains how a verdict is reached.

// Each module imports only from those above it.
mod program;

mod text;

mod spec;

mod talk;

mod read;

mod prove;

mod cases;

mod ten;

pub use program::{
    Conversation, Crash, Draws, Line, Next, PAUSE, Patience, Program, Reply, SourceLine, Unclean,
};
pub use prove::cause::Cause;
pub use prove::doubt::Doubt;
pub use prove::fault::{Fault, Mistake, Topic, WrongResult};
pub use prove::finding::{Check, Comparison, Finding, Problem};
pub use prove::id::Id;
pub use prove::proof::{Ground, Proof};
pub use prove::verdict::{Asked, shortcomings};
pub use read::sight::Unread;
pub use spec::datum::{Datum, Number, Shape, Show};
pub use ten::rules::{Rules, examine};
pub use text::without_escapes;

/// An instructor's own exercise, whose right answers come from runs of their model.
///
/// [`learn`](own::learn) turns a `Spec` and its model into a `Key`: cases with their results.
/// [`examine`](own::examine) types those into a student's program, and finds the results.
pub mod own {
    pub use crate::cases::draft::{Draft, Gap, draft};
    pub use crate::cases::learn::{Constants, Generated, Lesson, generate, learn};
    pub use crate::cases::oracle::Model;
    pub use crate::cases::refusal::{Flaw, Refusal, Warning};
    pub use crate::prove::search::could_be;
    pub use crate::prove::verdict::examine;
    pub use crate::spec::inputs::{Count, Read, Repeat, Values};
    pub use crate::spec::key::{Case, Key, Oracle, Spec};

    /// The functions that such an exercise demands.
    pub mod function {
        pub use crate::prove::fault::Lapse;
        pub use crate::prove::function::call::Call;
        pub use crate::prove::function::plan::plan;
        pub use crate::prove::function::reply::Caller;
        pub use crate::prove::function::verdict::{Source, examine, loads};
        pub use crate::spec::function::{Function, Hindrance, Kind, Parameter, Signature};
    }
}
