//! Runs a built program as its users do. Every check panics when it fails.
//!
//! **This crate is internal.** It exists for aula's tests, and may change in any release.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod flags;
mod shell;
mod statement;
mod streams;
#[cfg(unix)]
mod terminal;
mod transcript;
mod workspace;

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
pub use terminal::Terminal;
pub use workspace::{REGENERATE, exercises, programs, root};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// One of the binaries, under test.
pub struct Program {
    path: &'static str,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only the tests on a terminal need it"))]
    unfinished_code: i32,
}

#[derive(Debug, PartialEq, Eq)]
struct Run {
    stdout: String,
    stderr: String,
    code: Option<i32>,
}

impl Program {
    /// The program at `path`, which cargo gives a test as `CARGO_BIN_EXE_name`.
    pub const fn at(path: &'static str) -> Program {
        Program { path, unfinished_code: 0 }
    }

    /// The same program, which exits with this code when it is left before its end.
    pub const fn unfinished_exits(self, code: i32) -> Program {
        Program { unfinished_code: code, ..self }
    }

    /// What the program prints on stdout, in a run that must succeed.
    pub fn output(&self, args: &[&str], input: &str) -> String {
        let run = self.run(args, input.as_bytes());
        assert_eq!(run.code, Some(0), "{args:?}: {run:?}");
        run.stdout
    }

    /// What a run prints before its desk check, and the cells of the last row in that.
    pub fn explained(&self, args: &[&str], input: &str) -> (String, Vec<String>) {
        let output = self.run(&[args, &["--explain"]].concat(), input.as_bytes()).stdout;
        let (dialogue, table) = output.split_once("\n\n|").unwrap();
        let plain = self.run(args, input.as_bytes()).stdout;
        assert_eq!(dialogue.trim_end(), plain.trim_end());
        let row = table.lines().last().unwrap().trim_matches('|');
        (plain, row.split('|').map(|cell| cell.trim().to_string()).collect())
    }

    fn name(&self) -> &str {
        Path::new(self.path).file_stem().unwrap().to_str().unwrap()
    }

    fn folder(&self) -> PathBuf {
        crate::root().join("crates").join(self.name())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.path);
        command.env_remove("AULA_LANG").env_remove("AULA_PIN").env_remove("NO_COLOR");
        command.env("TERM", "xterm").current_dir(crate::root());
        command
    }

    fn run(&self, args: &[&str], input: &[u8]) -> Run {
        let (stdout, stderr) = (file_with(b""), file_with(b""));
        let code = run_to_files(self.command().args(args), input, &stdout, &stderr);
        Run { stdout: contents(stdout), stderr: contents(stderr), code }
    }
}

/// Files rather than pipes, so that no amount of output can block the program or the test.
fn run_to_files(command: &mut Command, input: &[u8], stdout: &File, stderr: &File) -> Option<i32> {
    command.stdout(stdout.try_clone().unwrap()).stderr(stderr.try_clone().unwrap());
    wait(&mut command.stdin(file_with(input)).spawn().unwrap()).code()
}

fn wait(child: &mut Child) -> ExitStatus {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    panic!("the program hangs");
}

fn file_with(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    file
}

fn contents(mut file: File) -> String {
    let mut text = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut text).unwrap();
    text
}
