//! Makes classes from the examples, and times `aula` on them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use aula_testkit::root;

use super::inputs::Input;
use super::measure::{Bench, Job, median};
use crate::{Result, output};

/// The seconds and the memory that a class takes. `files` gives each of a student's files its name
/// and the solution that it is a copy of.
pub(super) fn grade(
    bench: &Bench,
    exercise: &str,
    size: usize,
    files: impl Fn(usize) -> Vec<(String, PathBuf)>,
) -> Result<(f64, String)> {
    let [class, out] = ["class", "marks"].map(|name| bench.folder.join(name));
    [&class, &out].into_iter().filter(|folder| folder.exists()).try_for_each(fs::remove_dir_all)?;
    for student in 0..size {
        let folder = class.join(format!("student{student}"));
        fs::create_dir_all(&folder)?;
        for (name, solution) in files(student) {
            // Two equal programs would be run only once.
            let ending = solution.extension().unwrap_or_default();
            let comment =
                format!("\n{} student{student}\n", if ending == "py" { "#" } else { "//" });
            fs::write(
                folder.join(name).with_extension(ending),
                [fs::read(&solution)?, comment.into()].concat(),
            )?;
        }
    }
    let paths = [&class, &out].map(|path| path.to_string_lossy());
    let (command, started) =
        (["aula", "grade", exercise, &paths[0], "--out", &paths[1]], Instant::now());
    let memory = bench.peak_memory(Job::to_file(&command, Input::Nothing))?;
    let seconds = started.elapsed().as_secs_f64();
    match fs::read_to_string(bench.output(0))?.contains(&format!("({size} sin fallos")) {
        true => Ok((seconds, memory)),
        false => Err("a model solution did not pass".into()),
    }
}

/// A copy of an example's file, with one change.
pub(super) fn edited(bench: &Bench, name: &str, old: &str, new: &str) -> Result<PathBuf> {
    let (file, text) =
        (format!("{name}.toml"), fs::read_to_string(example(&format!("{name}.toml")))?);
    let model =
        text.lines().find_map(|line| line.strip_prefix("model = ")).filter(|_| text.contains(old));
    let model = model.ok_or("the example has changed")?.trim_matches('"');
    fs::copy(example(model), bench.folder.join(model))?;
    fs::write(bench.folder.join(&file), text.replacen(old, new, 1))?;
    Ok(bench.folder.join(file))
}

pub(super) fn example(name: &str) -> PathBuf {
    root().join("crates/aula/examples").join(name)
}

/// An example's solution, in each language by turns.
pub(super) fn solution(name: &str, turn: usize) -> PathBuf {
    example(&format!("{name}.{}", ["py", "c", "psc"][turn % 3]))
}

/// The median time of a command that must succeed.
pub(super) fn seconds(command: &mut Command, turns: usize) -> Result<f64> {
    let time = |_| {
        let started = Instant::now();
        output(command).map(|_| started.elapsed().as_secs_f64())
    };
    Ok(median((0..turns).map(time).collect::<Result<_>>()?))
}
