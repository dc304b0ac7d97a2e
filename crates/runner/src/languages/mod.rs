//! What each language needs, behind one interface.

mod c;
mod java;
mod pseint;
mod python;
mod typed;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use aula_judge::Crash;
use aula_judge::own::Constants;
use aula_judge::own::function::{Call, Signature};
use serde::{Deserialize, Serialize};

use crate::environment::Chance;
use crate::files::ending;
use crate::marks::{self, Heard};
use crate::tools::Tool;
use crate::{Obstacle, Project, Source};

/// A language that can be built here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Pseint,
}

/// The version of an interpreter.
#[derive(Debug, Clone)]
pub struct Version {
    /// Such as `Python 3.11.2`.
    pub name: String,
    /// Whether students are likely to have a newer one.
    pub is_old: bool,
}

/// How the programs of one language are found and built.
pub(crate) trait Toolchain {
    fn tool(&self) -> Tool;

    /// The file to run, for one that was found under the tool's name.
    fn resolve(&self, found: PathBuf) -> Option<PathBuf> {
        Some(found)
    }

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
fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect()
}

/// A program that was cut out of a longer text.
pub(crate) struct Piece {
    pub(crate) label: String,
    pub(crate) text: String,
}

impl Language {
    /// The language of a file with this name.
    pub fn of(name: &str) -> Option<Language> {
        match ending(name).as_str() {
            "py" | "pyw" => Some(Language::Python),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "psc" => Some(Language::Pseint),
            _ => None,
        }
    }

    /// The variable that names its compiler or interpreter.
    pub fn variable(self) -> &'static str {
        self.toolchain().tool().variable
    }

    /// The numbers that are written in the code of a source, and those that something is compared with.
    pub(crate) fn numbers_in(self, text: &str) -> Constants {
        let (code, mut found) = (self.without_comments(text), Constants::default());
        let mut end = 0;
        for token in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"._".contains(c)) {
            let (before, start) = (code[..end].trim_end_matches([' ', '-']), end);
            end += token.len();
            let digits = token.trim_end_matches(|c: char| !c.is_ascii_digit());
            let number = digits.replace('_', "").parse::<f64>().ok();
            let Some(number) = number.filter(|_| token.starts_with(|c: char| c.is_ascii_digit()))
            else {
                continue;
            };
            let after = code[start + digits.len()..].trim_start();
            let is_shifted =
                before.ends_with("<<") || before.ends_with(">>") || after.starts_with("<<");
            let is_assigned = code[..start].trim_end().ends_with("<-");
            let is_compared = ["<", ">", "<=", ">="]
                .iter()
                .any(|sign| before.ends_with(sign) || after.starts_with(sign));
            found.all.push(number);
            found.compared.extend((is_compared && !is_shifted && !is_assigned).then_some(number));
        }
        found
    }

    /// A source with its comments and the insides of its strings blanked out.
    pub fn without_comments(self, text: &str) -> String {
        crate::code::Code::new(text, self).bare().into()
    }

    /// The version of Python or of Java that is here. In the others, a version crashes nothing.
    pub fn version(self) -> Option<Version> {
        let (name, usual) = match self {
            Language::Python => ("Python", vec![3, 11]),
            Language::Java => ("Java", vec![17]),
            _ => return None,
        };
        let mut words = self.tool_identity().split_whitespace();
        let number = words.find(|word| word.starts_with(char::is_numeric))?;
        let parts: Vec<u32> = number.split('.').map_while(|part| part.parse().ok()).collect();
        Some(Version { name: format!("{name} {number}"), is_old: parts < usual })
    }

    /// What its tool says that its version is, and then the tool's path, size and date.
    pub(crate) fn tool_identity(self) -> &'static str {
        static FOUND: [OnceLock<String>; 5] = [const { OnceLock::new() }; 5];
        let ask = || {
            let (tool, flag) =
                (self.tool().ok()?, if self == Language::Java { "-version" } else { "--version" });
            let output = std::process::Command::new(&tool).arg(flag).output().ok()?;
            let about = tool.metadata().ok().map(|about| (about.len(), about.modified().ok()));
            let version = aula_console::decode(&[output.stdout, output.stderr].concat());
            Some(format!("{version} {:?}", (tool, about)))
        };
        FOUND[self as usize].get_or_init(|| ask().unwrap_or_default())
    }

    pub(crate) fn toolchain(self) -> &'static dyn Toolchain {
        match self {
            Language::Python => &python::Python,
            Language::C => &c::Gcc(Language::C),
            Language::Cpp => &c::Gcc(Language::Cpp),
            Language::Java => &java::Java,
            Language::Pseint => &pseint::Pseint,
        }
    }

    /// The path of its compiler or interpreter.
    pub(crate) fn tool(self) -> Result<PathBuf, Obstacle> {
        static FOUND: [OnceLock<Option<PathBuf>>; 5] = [const { OnceLock::new() }; 5];
        let toolchain = self.toolchain();
        let search =
            || toolchain.tool().candidates().into_iter().find_map(|found| toolchain.resolve(found));
        FOUND[self as usize].get_or_init(search).clone().ok_or(Obstacle::MissingTool(self))
    }
}
