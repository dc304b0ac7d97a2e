//! Where a program or a compiler is kept, and how far this system can keep it there.

use std::path::PathBuf;

/// What a process may read, besides the system's own files and the home in which it may write.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines a process"))]
pub(crate) struct Sandbox {
    /// The folder that it may read.
    pub(crate) readable: PathBuf,
    /// Its compiler or interpreter.
    pub(crate) tool: Option<PathBuf>,
    pub(crate) is_compiler: bool,
}

/// How far this system keeps a student's program from the instructor's files and processes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Containment {
    /// It reads and writes only its own files, and has no network and no signals.
    Whole,
    /// The same, but it can signal the instructor's other processes.
    AllButSignals,
    /// It can read all that the instructor can.
    None,
}
