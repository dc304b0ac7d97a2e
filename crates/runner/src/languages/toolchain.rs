//! What each language needs, behind one interface.

use std::ffi::OsString;
use std::path::Path;

use aula_judge::Crash;
use aula_judge::own::function::{Call, Signature};

use crate::environment::Chance;
use crate::files::Source;
use crate::marks::{self, Heard};
use crate::obstacle::Obstacle;
use crate::paths::ending;
use crate::project::Project;

/// How the programs of one language are found and built.
pub(crate) trait Toolchain {
    fn starts_a_program(&self, source: &Source) -> bool;

    /// Whether a program that has the `sources` needs the `other` too.
    fn uses(&self, sources: &[Source], other: &Source) -> bool;

    /// `main`, and then those of `all` the sources that it needs.
    fn used_by(&self, main: Source, all: &[Source]) -> Vec<Source> {
        // Each exercise's folder may have its own `util.h`, so the nearest comes first.
        let mut others: Vec<&Source> = all.iter().filter(|other| other.name != main.name).collect();
        let shared = |other: &Source| {
            other.name.split('/').zip(main.name.split('/')).take_while(|(a, b)| a == b).count()
        };
        others.sort_by_key(|other| std::cmp::Reverse(shared(other)));
        let mut sources = vec![main];
        while let Some(at) = others.iter().position(|other| self.uses(&sources, other)) {
            let used = others.remove(at);
            others.retain(|other| {
                other.stem() != used.stem() || ending(&other.name) != ending(&used.name)
            });
            sources.push(used.clone());
        }
        sources
    }

    /// The programs of a text that may hold several.
    fn pieces(&self, _text: &str) -> Vec<Piece> {
        Vec::new()
    }

    /// Every function of the sources but the main one.
    fn signatures(&self, sources: &[Source]) -> Vec<Signature>;

    /// The sources, with a main program that makes these calls in place of their own. Its lines
    /// follow those of the first source, and any file of its own comes last.
    fn with_calls(&self, sources: &[Source], calls: &[Call]) -> Vec<Source>;

    fn build(&self, project: &Project, folder: &Path) -> Result<Box<dyn Built>, Obstacle>;

    /// A program of ours that reads a number and prints its double.
    fn sample(&self) -> Source;
}

/// A program that is ready to start.
pub(crate) trait Built: Send {
    fn command(&self, chance: &Chance) -> Vec<OsString>;

    /// Whether all its random numbers come from the seed and the clock that we supply.
    fn can_be_seeded(&self) -> bool;

    fn launcher(&self) -> Launcher {
        Launcher::None
    }

    fn encode(&self, line: &str) -> Vec<u8> {
        line.into()
    }

    /// Reads the `output` that came after the line that was `typed`.
    fn read(&self, output: &str, typed: &str) -> Heard {
        marks::read(output, typed)
    }

    /// In how many ways the student's own tool may have been set up, as far as inputs with or
    /// without accents can tell.
    fn profiles(&self, _has_accents: bool) -> usize {
        1
    }

    /// Whether it has the profile [`JUNK`].
    fn has_unset_variables(&self) -> bool {
        false
    }

    fn choose_profile(&self, _profile: usize) {}

    /// What the compiler warns of, if that could explain a wrong result.
    fn warning(&self) -> Option<Crash> {
        None
    }
}

/// The profile in which every variable that is not set starts with junk in it.
pub(crate) const JUNK: usize = 100;

/// Whether a program is started by code of ours, which takes a line for each run and marks each read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Launcher {
    None,
    ForOneRun,
    ForAllRuns,
}

/// One byte for each letter, as on a Windows console.
pub(super) fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect()
}

/// A program that was cut out of a longer text.
pub(crate) struct Piece {
    pub(crate) label: String,
    pub(crate) text: String,
}
