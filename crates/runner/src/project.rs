//! A program, as the files that make it.

use aula_judge::SourceLine;
use aula_judge::own::Constants;

use crate::files::{File, Source};
use crate::language::Language;
use crate::paths::base_name;

/// One program, with the files that it uses.
#[derive(Debug, Clone, Hash)]
pub struct Project {
    /// Its language.
    pub language: Language,
    /// The file that starts it comes first.
    pub sources: Vec<Source>,
    /// The other files that its sources name.
    pub data: Vec<File>,
    /// What it is among the student's files.
    pub role: Role,
}

/// What a program is among a student's files.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Role {
    /// A file that is a program.
    Whole,
    /// One that is probably not the work: a scratch file, or a module of another.
    Aside,
    /// A part of a longer file.
    Piece {
        /// The heading above it, and its own name.
        label: String,
    },
}

impl Project {
    /// The numbers that are written in its sources.
    pub fn constants(&self) -> Constants {
        self.language.numbers_in(
            &self.sources.iter().map(|source| format!("{}\n", source.text)).collect::<String>(),
        )
    }

    /// The file that starts it.
    pub fn main(&self) -> &Source {
        &self.sources[0]
    }

    /// Whether a line is one that [`Project::with_calls`] added.
    pub fn is_added(&self, (file, line): &SourceLine) -> bool {
        let is_module = |source: &Source| base_name(&source.name) == file;
        file.starts_with("aula_call")
            || *line as usize > self.main().text.lines().count()
                && !self.sources[1..].iter().any(is_module)
    }
}
