//! What the tests of `aula` share.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aula_testkit::root;
use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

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
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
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
    checks
        .filter(|check| check["verdict"] == verdict)
        .map(|check| check["id"].as_str().unwrap())
        .collect()
}

/// Makes a test of a function for each of these endings. One that lacks its tool is reported as ignored.
macro_rules! in_each_language {
    (@one $test:ident py) => { in_each_language!(@with $test py has_python); };
    (@one $test:ident c) => { in_each_language!(@with $test c has_gcc); };
    (@one $test:ident cpp) => { in_each_language!(@with $test cpp has_gxx); };
    (@one $test:ident java) => { in_each_language!(@with $test java has_java); };
    (@one $test:ident psc) => { in_each_language!(@with $test psc has_pseint); };
    (@with $test:ident $ending:ident $tool:ident) => {
        #[test]
        #[cfg_attr(not(all(has_python, $tool)), ignore = "needs Python, and its language's tool")]
        fn $ending() {
            super::$test(stringify!($ending));
        }
    };
    ($test:ident: $($ending:ident)*) => {
        mod $test {
            use crate::support::in_each_language;
            $(in_each_language!(@one $test $ending);)*
        }
    };
}
pub(crate) use in_each_language;

pub(crate) fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name)
}

/// The text of one of the examples' files.
pub(crate) fn example_text(name: &str) -> String {
    aula_console::decode(&fs::read(example(name)).unwrap())
}

/// A new folder with the example exercises and their solutions in it.
pub(crate) fn folder_of_examples() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_examples(folder.path());
    folder
}

pub(crate) fn copy_examples(folder: &Path) {
    for file in fs::read_dir(example("")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
}

/// `aula`, run in a folder.
pub(crate) fn run_in(folder: &impl AsRef<Path>, words: &str) -> Run {
    run(aula(words).current_dir(folder))
}

/// The students of a `grades.json`.
pub(crate) fn students(out: &Path) -> Vec<Value> {
    let grades: Value =
        serde_json::from_slice(&fs::read(out.join("grades.json")).unwrap()).unwrap();
    grades["students"].as_array().unwrap().clone()
}

pub(crate) fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each file of a zip, as text.
pub(crate) fn unzip(path: &Path) -> BTreeMap<String, String> {
    let mut zip = ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let places = 0..zip.len();
    let read = |at| {
        let file = zip.by_index(at).unwrap();
        (file.name().to_string(), io::read_to_string(file).unwrap())
    };
    places.map(read).collect()
}

/// An exercise's model solution with this ending.
pub(crate) fn solution(exercise: &str, ending: &str) -> PathBuf {
    let files = fs::read_dir(root().join("crates").join(exercise).join("solutions")).unwrap();
    files
        .map(|file| file.unwrap().path())
        .find(|file| file.extension() == Some(ending.as_ref()))
        .unwrap()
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

pub(crate) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}
