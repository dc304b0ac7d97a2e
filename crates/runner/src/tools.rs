//! Finds the compilers and interpreters.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::Obstacle;

/// A compiler or an interpreter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Tool {
    Python,
    C,
    Cpp,
    Java,
    Pseint,
}

/// Where the installers of Dev-C++ and PSeInt put them, without adding them to the PATH.
const USUAL_FOLDERS: [&str; 10] = [
    r"C:\Program Files (x86)\Dev-Cpp\MinGW64\bin",
    r"C:\Program Files (x86)\Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"C:\Dev-Cpp\bin",
    r"C:\Program Files (x86)\PSeInt",
    r"C:\Program Files (x86)\PSeInt\bin",
    r"C:\Program Files\PSeInt",
    r"C:\Program Files\PSeInt\bin",
    "/opt/pseint",
    "/opt/pseint/bin",
    "/Applications/pseint.app/Contents/Resources",
];

impl Tool {
    /// The variable that names it.
    pub fn variable(self) -> &'static str {
        ["AULA_PYTHON", "AULA_CC", "AULA_CXX", "AULA_JAVA", "AULA_PSEINT"][self as usize]
    }

    pub(crate) fn find(self) -> Result<PathBuf, Obstacle> {
        static FOUND: [OnceLock<Option<PathBuf>>; 5] = [const { OnceLock::new() }; 5];
        FOUND[self as usize]
            .get_or_init(|| self.search())
            .clone()
            .ok_or(Obstacle::MissingTool(self))
    }

    fn search(self) -> Option<PathBuf> {
        let usual: &[&str] = match self {
            Tool::Python => &["python3", "python", "py"],
            Tool::C => &["gcc", "cc", "clang"],
            Tool::Cpp => &["g++", "c++", "clang++"],
            Tool::Java => &["javac"],
            Tool::Pseint => &["pseint"],
        };
        let names = match env::var_os(self.variable()).filter(|name| !name.is_empty()) {
            Some(name) => vec![name],
            None => usual.iter().map(Into::into).collect(),
        };
        let in_usual_folders = |name| {
            USUAL_FOLDERS
                .iter()
                .find_map(|folder| which::which(PathBuf::from(folder).join(name)).ok())
        };
        let mut paths = names
            .iter()
            .filter_map(|name| which::which(name).ok().or_else(|| in_usual_folders(name)));
        paths.find_map(|path| self.resolve(path))
    }

    fn resolve(self, path: PathBuf) -> Option<PathBuf> {
        match self {
            // It may be a version manager's slow script, or Windows's link to its store.
            Tool::Python => {
                let script = "import sys; assert sys.version_info >= (3, 7); sys.stdout.buffer.write(sys.executable.encode())";
                let output =
                    Command::new(path).args(["-c", script]).stdin(Stdio::null()).output().ok()?;
                Some(String::from_utf8(output.stdout).ok()?.into())
                    .filter(|_| output.status.success())
            }
            // `java` and `javac` must be of one installation, and either may be the one named.
            Tool::Java => {
                let real = if cfg!(windows) { path } else { path.canonicalize().ok()? };
                which::which(real.with_file_name("javac")).ok()
            }
            _ => Some(path),
        }
    }
}
