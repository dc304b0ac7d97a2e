//! Finds, builds and runs a student's program, as a conversation for the judge.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! [`programs_among`] lists what could be a program among a student's files, and
//! [`Student::build`] builds one in a temporary folder. What is in `shims` makes a program from a
//! Windows lab run anywhere, with the random seed and the clock that it is given.

mod code;
mod compiler;
mod conversation;
mod environment;
mod files;
mod languages;
mod marks;
mod pasted;
mod project;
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

pub use files::{File, MAX_FILE, Source, is_executable, is_source, is_wanted, with_neighbours};
pub use languages::{Language, Version};
pub use project::{Project, Role, programs_among};
pub use student::Student;
pub use system::launch_if_asked;

/// Why a program cannot be questioned. Only the first is the student's fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    /// Any compiler would refuse it, with these errors.
    DoesNotCompile(Vec<Crash>),
    /// It does not build, or it crashes, in a way that it might not on the student's machine.
    MayWorkElsewhere(Crash),
    /// It was cut out of a longer file, and this error may come of the cut.
    BadCut(Crash),
    /// It has a fault, after asking for this file or function, which only its machine had.
    Lacks(String),
    /// This machine lacks the compiler or the interpreter of this language.
    MissingTool(Language),
    /// That tool is here, and fails on a program of ours too.
    BrokenTool(Language),
    /// It needs this library, which this machine lacks.
    MissingLibrary(String),
    /// It opens a window, with this library.
    OpensWindow(&'static str),
    /// There is no such command.
    NotFound(String),
    /// Files cannot be written in this temporary folder, or programs cannot be run from it.
    BadTemporaryFolder(String),
    /// Something else on this machine failed.
    System(String),
}

impl Obstacle {
    /// Whether it is for whoever runs aula to mend.
    pub fn is_of_this_machine(&self) -> bool {
        use Obstacle::{BadTemporaryFolder, BrokenTool, MissingTool, NotFound, System};
        matches!(
            self,
            MissingTool(_) | BrokenTool(_) | NotFound(_) | BadTemporaryFolder(_) | System(_)
        )
    }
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

/// Lets runs start again, where Ctrl-C only ends a part of the work.
pub fn resume() {
    IS_INTERRUPTED.store(false, Ordering::Relaxed);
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
