//! What the tests of `aula` share.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aula_testkit::root;
use serde_json::Value;

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) code: i32,
}

/// `aula` with these words. The arguments that may hold a space are added afterwards.
pub(crate) fn aula(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_aula"));
    command.args(words.split_whitespace()).env_remove("AULA_LANG").stdin(Stdio::null());
    command
}

pub(crate) fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { stdout, stderr, code: output.status.code().unwrap() }
}

/// The JSON report on a program. `words` are the exercise and its flags.
pub(crate) fn report(words: &str, program: &Path) -> Value {
    let run = run(aula(&format!("check {words} --format json")).arg(program));
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(report["verdict"], ["pass", "fail", "", "unsure"][run.code as usize]);
    report
}

/// The ids of the checks that have this verdict.
pub(crate) fn with_verdict<'a>(report: &'a Value, verdict: &str) -> Vec<&'a str> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks.filter(|it| it["verdict"] == verdict).map(|it| it["id"].as_str().unwrap()).collect()
}

/// Whether a tool is here. A test that lacks one says so, and under CI it fails.
pub(crate) fn has(tool: &str) -> bool {
    let is_here = Command::new(tool).arg("--version").stdin(Stdio::null()).output().is_ok();
    if !is_here {
        // PSeInt is in no package repository, so CI cannot install it.
        assert!(std::env::var_os("CI").is_none() || tool == "pseint", "CI lacks {tool}");
        // The test runner would hide `eprintln!`.
        writeln!(std::io::stderr(), "skipped: a test that needs {tool}").ok();
    }
    is_here
}

/// An exercise's model solution with this ending.
pub(crate) fn solution(exercise: &str, ending: &str) -> PathBuf {
    let files = fs::read_dir(root().join("crates").join(exercise).join("solutions")).unwrap();
    files.map(|it| it.unwrap().path()).find(|it| it.extension() == Some(ending.as_ref())).unwrap()
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

pub(crate) fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// One of the ten. A test of the whole workspace has built them, and one of `aula` alone has not.
pub(crate) fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_BIN_EXE_aula")).with_file_name(file);
    assert!(path.exists(), "run `cargo build --workspace` first");
    path
}
