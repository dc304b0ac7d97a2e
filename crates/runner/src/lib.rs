//! Finds, builds and runs a student's program, as a conversation for the judge.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! [`programs_among`] lists what could be a program among a student's files, and
//! [`Student::build`] builds one in a temporary folder. What is in `shims` makes a program from a
//! Windows lab run anywhere, with the random seed and the clock that it is given. A [`Store`] keeps
//! what each program replied, so that it need not be run again.

mod attempts;
mod build;
mod code;
mod compiler;
mod constants;
mod conversation;
mod environment;
mod files;
mod interruption;
mod language;
mod languages;
mod live;
mod marks;
mod notebook;
mod obstacle;
mod pasted;
mod paths;
mod programs;
mod project;
mod recording;
mod sandbox;
mod store;
mod student;
mod tools;

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod system;

pub use attempts::{has_code, lines_of_code};
pub use files::{File, MAX_FILE, Source, is_executable, is_source, is_wanted, with_neighbours};
pub use interruption::{interrupt, is_interrupted, resume};
pub use language::Language;
pub use obstacle::Obstacle;
pub use programs::programs_among;
pub use project::{Project, Role};
pub use sandbox::Containment;
pub use store::Store;
pub use student::{Setting, Student};
pub use system::{containment, launch_if_asked};
pub use tools::Version;

/// How a process stands once it has nothing more to print.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Reads {
        is_echoed: bool,
    },
    /// It ended, by this signal or exception if it crashed.
    Ended(Option<&'static str>),
    Hangs,
    Floods,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux counts processes"))]
    Forks,
    Unknown,
}

/// More output than this in one reply is a flood.
const MAX_REPLY: usize = 256 << 10;
