//! The project's chores, run as `cargo xtask CHORE`.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "chores talk to a developer")]

mod bench;
mod dist;
mod install;
mod lint;
mod verdicts;

use std::env;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use aula_testkit::REGENERATE;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cargo xtask CHORE

  ci                                  check format, lints, tests and docs
  transcripts                         rewrite every example with today's output
  install [--root DIR]                install the ten programs and aula
  dist [--target T [-- CARGO_FLAGS]]  write the archives to target/dist
  bench [WORD]                        compare with peers, in the rows that have WORD
  verdicts FOLDER                     judge labelled programs, and say what moved";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ci"] => ci(),
        ["transcripts"] => {
            run(cargo("test --workspace --test cli -- examples").env(REGENERATE, "1"))
        }
        ["install"] => install::install(None),
        ["install", "--root", folder] => install::install(Some(folder)),
        ["dist"] => dist::dist(None, &[]),
        ["dist", "--target", target] => dist::dist(Some(target), &[]),
        ["dist", "--target", target, "--", ref flags @ ..] => dist::dist(Some(target), flags),
        ["bench"] => bench::bench(""),
        ["bench", word] => bench::bench(word),
        ["verdicts", folder] => verdicts::verdicts(Path::new(folder)),
        ["-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}

fn ci() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    lint::other_languages()?;
    run(cargo("test --workspace").env_remove(REGENERATE))?;
    run(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))
}

/// Where cargo puts what it builds.
fn target_folder() -> Result<PathBuf> {
    let metadata = output(&mut cargo("metadata --no-deps --format-version 1"))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().ok_or("cargo names no target folder")?.into())
}

fn cargo(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args.split_whitespace());
    command
}

fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed: {status}").into()) }
}

/// What a command prints on stdout, if it succeeds.
fn output(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(
            format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Every file below a folder, in order.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}
