//! The files that Moodle, Canvas and their like give and take.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! A [`Class`] tells whose each file of a download is, and reads one student's [`Work`] into
//! memory. No name in an archive is ever used as a path.

mod archive;
mod class;
mod class_list;
mod document;
mod feedback;
mod owners;
mod table;
mod work;
mod worksheet;
mod wrappers;

use std::io;

pub use class::{Class, Submission};
pub use class_list::class_list;
pub use feedback::Feedback;
pub use table::{Rows, tables};
pub use work::{Unread, Work};
pub use worksheet::{Change, Participant, Worksheet};

/// Why a file cannot be used. Whoever named the file says which it is.
#[derive(Debug)]
pub enum Error {
    /// It could not be read.
    Unreadable(io::Error),
    /// It is refused, for this cause.
    Refused(String),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Unreadable(error)
    }
}

impl From<String> for Error {
    fn from(cause: String) -> Error {
        Error::Refused(cause)
    }
}

impl From<&str> for Error {
    fn from(cause: &str) -> Error {
        Error::Refused(cause.into())
    }
}
