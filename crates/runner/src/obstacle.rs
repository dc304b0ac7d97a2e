//! What keeps a program from being questioned.

use std::io;

use aula_judge::Crash;
use serde::{Deserialize, Serialize};

use crate::Language;

/// Why a program cannot be questioned. Only the first is the student's fault.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    OpensWindow(String),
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

    /// Whether installing or mending something here could change it.
    pub(crate) fn may_change(&self) -> bool {
        self.is_of_this_machine()
            || matches!(self, Obstacle::MissingLibrary(_) | Obstacle::MayWorkElsewhere(_))
    }
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Obstacle {
        Obstacle::System(error.to_string())
    }
}
