//! Finds each exercise's program among a student's files, and judges it.

mod functions;
mod names;
mod pairing;
mod trials;
mod wording;

use std::time::Duration;

use aula_course::{Assignment, Exercise};
use aula_lms::{Unread, Work};
use aula_runner::{File, Obstacle, Project, Student, is_source, programs_among};

use crate::report::Outcome;
use crate::words;
use trials::Trials;

pub(crate) use wording::not_run;

/// No more programs of one submission are tried.
const MAX_PROGRAMS: usize = 200;

/// Endings of files that hold neither a program nor a picture of one.
const NEVER_PROGRAMS: [&str; 10] =
    [".toml", ".json", ".csv", ".xml", ".properties", ".ini", ".cfg", ".log", ".form", ".xlsx"];

/// What came of each exercise, from all that a student handed in.
pub(crate) fn work(assignment: &Assignment, work: &Work, timeout: Duration) -> Vec<Outcome> {
    let mut programs = programs_among(&work.files);
    programs.truncate(MAX_PROGRAMS);
    self::programs(assignment, programs.clone(), &unread(work, &programs), timeout)
}

/// The same, for these `programs`. What is `unread` could be a program too.
pub(crate) fn programs(
    assignment: &Assignment,
    programs: Vec<Project>,
    unread: &[Unread],
    timeout: Duration,
) -> Vec<Outcome> {
    if programs.is_empty() {
        return assignment
            .exercises()
            .map(|exercise| not_run(exercise, words::no_program(unread)))
            .collect();
    }
    pairing::settle(Trials::new(assignment, programs, timeout), unread)
}

/// What came of a command or an executable, which has no source.
pub(crate) fn built(exercise: &Exercise, student: &Result<Student, Obstacle>) -> Outcome {
    trials::judge(exercise, student, None, Duration::ZERO).outcome
}

/// The files that could not be read, and those in which no program was found.
fn unread(work: &Work, programs: &[Project]) -> Vec<Unread> {
    let is_used = |name: &str| {
        let name = name.strip_suffix(".txt").filter(|bare| is_source(bare)).unwrap_or(name);
        let built_from = name.strip_suffix(".exe").map(|stem| format!("{stem}."));
        let is_its_source = |source: &str| {
            source == name || built_from.as_ref().is_some_and(|start| source.starts_with(start))
        };
        NEVER_PROGRAMS.iter().any(|ending| name.to_lowercase().ends_with(ending))
            || programs.iter().any(|program| {
                program.sources.iter().any(|source| is_its_source(&source.name))
                    || program.data.iter().any(|file| file.name == name)
            })
    };
    // A document may hold more code than the programs that were cut out of it.
    let has_more = |file: &File| {
        let pieces = programs.iter().filter(|program| program.main().name == file.name);
        let taken: usize = pieces.map(|program| lines_of_code(&program.main().text)).sum();
        !is_source(&file.name)
            && taken > 0
            && file.as_source().is_some_and(|whole| lines_of_code(&whole.text) > taken)
    };
    let unused = work.files.iter().filter(|file| {
        (!is_used(&file.name) || has_more(file)) && !file.bytes.trim_ascii().is_empty()
    });
    let unused = unused.map(|file| Unread {
        name: file.name.clone(),
        cause: words::holds_no_program(file).into(),
    });
    work.unread
        .iter()
        .filter(|file| !(file.name.ends_with(".exe") && is_used(&file.name)))
        .cloned()
        .chain(unused)
        .collect()
}

/// Counts the lines that read or print, in any of the languages.
fn lines_of_code(text: &str) -> usize {
    let starts = ["leer ", "escribir ", "print(", "printf(", "cout", "system.out"];
    text.lines()
        .map(|line| line.trim_start().to_lowercase())
        .filter(|line| starts.iter().any(|start| line.starts_with(start)))
        .count()
}
