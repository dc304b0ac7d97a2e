//! Finds the compilers and interpreters.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::language::Language;
use crate::obstacle::Obstacle;

/// The version of an interpreter.
#[derive(Debug, Clone)]
pub struct Version {
    /// Such as `Python 3.11.2`.
    pub name: String,
    /// Whether students are likely to have a newer one.
    pub is_old: bool,
}

/// Where one is looked for.
struct Tool {
    /// The variable that may name it.
    variable: &'static str,
    names: &'static [&'static str],
    /// Where installers put it, without adding it to the PATH. `%NAME%` is a variable.
    folders: &'static [&'static str],
}

impl Language {
    /// The variable that names its compiler or interpreter.
    pub fn variable(self) -> &'static str {
        self.tool_to_find().variable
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
            let output = Command::new(&tool).arg(flag).output().ok()?;
            let about = tool.metadata().ok().map(|about| (about.len(), about.modified().ok()));
            let version = aula_console::decode(&[output.stdout, output.stderr].concat());
            Some(format!("{version} {:?}", (tool, about)))
        };
        FOUND[self as usize].get_or_init(|| ask().unwrap_or_default())
    }

    /// The path of its compiler or interpreter.
    pub(crate) fn tool(self) -> Result<PathBuf, Obstacle> {
        static FOUND: [OnceLock<Option<PathBuf>>; 5] = [const { OnceLock::new() }; 5];
        let resolve = match self {
            Language::Python => real_python,
            Language::Java => real_java,
            Language::Pseint => real_pseint,
            Language::C | Language::Cpp => Some,
        };
        let search = || self.tool_to_find().candidates().into_iter().find_map(resolve);
        FOUND[self as usize].get_or_init(search).clone().ok_or(Obstacle::MissingTool(self))
    }

    fn tool_to_find(self) -> Tool {
        match self {
            Language::Python => {
                Tool { variable: "AULA_PYTHON", names: &["python3", "python", "py"], folders: &[] }
            }
            Language::Java => {
                Tool { variable: "AULA_JAVA", names: &["javac"], folders: &["%JAVA_HOME%/bin"] }
            }
            Language::Pseint => {
                let folders = &[
                    "%ProgramFiles%/PSeInt",
                    "/opt/pseint",
                    "/pseint",
                    "/pseint/bin",
                    "%HOME%/pseint",
                    "/Applications/pseint.app/Contents/Resources",
                ];
                Tool { variable: "AULA_PSEINT", names: &["pseint", "bin/pseint"], folders }
            }
            Language::C | Language::Cpp => {
                let folders = &[
                    "%ProgramFiles%/Dev-Cpp/MinGW64/bin",
                    "%ProgramFiles%/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
                    "%ProgramFiles%/CodeBlocks/MinGW/bin",
                    "%ProgramFiles%/ZinjaI/MinGW/bin",
                    "%ProgramFiles%/ZinjaI/mingw32-gcc6/bin",
                    "%SystemDrive%//Dev-Cpp/bin",
                    "%SystemDrive%//msys64/ucrt64/bin",
                    "%SystemDrive%//MinGW/bin",
                ];
                match self {
                    Language::Cpp => {
                        Tool { variable: "AULA_CXX", names: &["g++", "c++", "clang++"], folders }
                    }
                    _ => Tool { variable: "AULA_CC", names: &["gcc", "cc", "clang"], folders },
                }
            }
        }
    }
}

/// `java` and `javac` must be of one installation, and either may be the one named.
fn real_java(found: PathBuf) -> Option<PathBuf> {
    let real = if cfg!(windows) { found } else { found.canonicalize().ok()? };
    which::which(real.with_file_name("javac")).ok()
}

/// On Linux, the `pseint` above `bin` opens the editor.
fn real_pseint(found: PathBuf) -> Option<PathBuf> {
    let real = if cfg!(windows) { found } else { found.canonicalize().ok()? };
    Some(which::which(real.with_file_name("bin").join("pseint")).unwrap_or(real))
}

/// It may be a version manager's slow script, or Windows's link to its store.
fn real_python(found: PathBuf) -> Option<PathBuf> {
    let script = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";
    let output =
        Command::new(found).args(["-S", "-c", script]).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.into()).filter(|_| output.status.success())
}

impl Tool {
    /// Each file that could be it, the likeliest first.
    fn candidates(&self) -> Vec<PathBuf> {
        if let Some(name) = env::var_os(self.variable).filter(|name| !name.is_empty()) {
            return which::which(name).into_iter().collect();
        }
        let folders: Vec<PathBuf> =
            self.folders.iter().flat_map(|folder| expanded(folder)).collect();
        let installed = folders
            .iter()
            .flat_map(|folder| self.names.iter().map(|name| folder.join(name).into()));
        let names = self.names.iter().map(OsString::from).chain(installed);
        names.filter_map(|name| which::which(name).ok()).collect()
    }
}

fn expanded(folder: &str) -> Vec<PathBuf> {
    let Some((variable, rest)) = folder.strip_prefix('%').and_then(|rest| rest.split_once("%/"))
    else {
        return vec![folder.into()];
    };
    let variables = if variable == "ProgramFiles" {
        vec![variable, "ProgramFiles(x86)"]
    } else {
        vec![variable]
    };
    variables
        .into_iter()
        .filter_map(env::var_os)
        .map(|start| PathBuf::from(start).join(rest))
        .collect()
}
