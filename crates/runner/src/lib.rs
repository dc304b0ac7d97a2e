//! Builds and runs a student's program, as a conversation for the judge.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! [`Student::prepare`] finds the program, copies it to a temporary folder and builds it. What is
//! in `shims` makes a program from a Windows lab run anywhere, with the luck that it is given.

mod conversation;
mod decode;
mod languages;
mod project;
mod rewrite;
mod student;
mod tools;

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod system;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use aula_judge::Crash;

pub use project::Language;
pub use project::{MAX_SOURCE, Source, is_clutter, is_generated, is_source};
pub use student::{Student, Target};
pub use system::launch_if_asked;
pub use tools::Tool;

/// Why a program cannot be questioned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    /// Its compiler refuses it, with this first error.
    DoesNotCompile(Crash),
    /// This machine lacks its compiler or interpreter.
    MissingTool(Tool),
    /// It needs this library, which this machine lacks.
    MissingLibrary(String),
    /// It opens a window, with this library.
    OpensWindow(&'static str),
    /// There is no program among these files, which may be none.
    NoProgram(Vec<String>),
    /// Any of these files could be the program.
    SeveralPrograms(Vec<String>),
    /// There is no such file, folder or command.
    NotFound(String),
    /// Something on this machine failed.
    System(String),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Obstacle {
        Obstacle::System(error.to_string())
    }
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every run soon, and lets no other start. Their checks come out unsure.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Whether [`interrupt`] has been called.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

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

/// Starts each message from a shim, which ends at the next `;`.
const MARK: &str = "\x01aula:";
