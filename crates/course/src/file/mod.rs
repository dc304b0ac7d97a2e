//! Exercise files, assignments and students' copies: reading them, and writing them.
//!
//! They are stored by their users, so a key is never removed, and never changes its meaning.

mod assignment;
mod copy;
mod draft;
mod exercise;
mod field;
mod format;
mod functions;
mod inputs;
mod results;
mod text;

use std::path::Path;

use aula_core::text::fold;

pub use copy::students_copy;
pub use draft::{draft, gap};

use crate::Assignment;
use text::Text;

/// Whether a word names an exercise file or an assignment, and not one of the ten.
pub fn is_named_by(word: &str) -> bool {
    word.to_lowercase().ends_with(".toml")
}

/// Reads a file of any of the three kinds. A refusal has the file, the line and the cause.
pub fn open(path: &Path) -> Result<Assignment, String> {
    read(&Text::open(path)?)
}

/// The same, for a text that is not yet at its `path`.
pub fn of_text(path: &Path, text: &str) -> Result<Assignment, String> {
    read(&Text { path: path.into(), text: text.into() })
}

fn read(text: &Text) -> Result<Assignment, String> {
    text.read(|top| match top.has("exercise") {
        true => assignment::read(top),
        false => exercise::read(top, &text.path.to_string_lossy()).map(Assignment::from),
    })
}

/// The id of the check that has this name or title.
fn id_of(name: &str) -> String {
    let name = fold(name).replace('ñ', "n");
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}
