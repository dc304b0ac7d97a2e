//! Why a command stopped short, and the exit code that says so.

use std::io;
use std::path::Path;

use aula_console::{describe, ending, pick};

pub(crate) enum Failure {
    /// The command line is wrong. Exit code 2.
    Usage(String),
    /// A file was refused, or could not be read or written. Exit code 1.
    Refused(String),
}

impl From<String> for Failure {
    fn from(cause: String) -> Failure {
        Failure::Usage(cause)
    }
}

impl Failure {
    pub(crate) fn cause(self) -> String {
        let (Failure::Usage(cause) | Failure::Refused(cause)) = self;
        cause
    }

    /// After Ctrl-C every run comes out unsure, so nothing may be made of them.
    pub(crate) fn unless_interrupted() -> Result<(), Failure> {
        if aula_runner::is_interrupted() { Err(Failure::Refused(String::new())) } else { Ok(()) }
    }

    pub(crate) fn of_file(path: &Path, error: impl Into<aula_lms::Error>) -> Failure {
        match error.into() {
            aula_lms::Error::Unreadable(error) => Failure::reading(path, &error),
            aula_lms::Error::Refused(cause) => {
                Failure::Refused(format!("{}: {cause}", shown(path)))
            }
        }
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Failure {
        if error.kind() == io::ErrorKind::NotFound {
            return Failure::Usage(format!("{} {}", pick("no existe", "there is no"), shown(path)));
        }
        let what = pick("no se pudo leer", "could not read");
        Failure::Refused(format!("{what} {}: {}", shown(path), describe(error.kind())))
    }

    pub(crate) fn writing(path: &Path, error: &io::Error) -> Failure {
        let what = pick("no se pudo escribir", "could not write");
        Failure::Refused(format!("{what} {}: {}", shown(path), describe(error.kind())))
    }
}

/// A path as a message shows it.
pub(crate) fn shown(path: &Path) -> String {
    ending(&path.to_string_lossy(), 100)
}
