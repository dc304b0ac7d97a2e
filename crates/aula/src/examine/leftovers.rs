//! What else in a submission could be an exercise.

use aula_lms::{Unread, Work};
use aula_runner::{File, Project, has_code, is_source, lines_of_code};

use crate::words;

/// Endings of files that hold neither a program nor a picture of one.
const NEVER_PROGRAMS: [&str; 10] =
    [".toml", ".json", ".csv", ".xml", ".properties", ".ini", ".cfg", ".log", ".form", ".xlsx"];

/// The files that could not be read, and those in which no program was found.
pub(super) fn unread(work: &Work, programs: &[Project]) -> Vec<Unread> {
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
    // A README or a source that has no code is no attempt, unless it is all that there is.
    let is_blank = |file: &File| {
        let name = file.name.rsplit('/').next().unwrap_or_default().to_lowercase();
        let may_be_blank =
            is_source(&name) || name.starts_with("readme") || name.starts_with("leeme");
        file.bytes.trim_ascii().is_empty()
            || may_be_blank
                && !programs.is_empty()
                && file.as_source().is_some_and(|source| !has_code(&source.text))
    };
    let unused = work
        .files
        .iter()
        .filter(|file| (!is_used(&file.name) || has_more(file)) && !is_blank(file));
    let unused = unused.map(|file| Unread {
        name: file.name.clone(),
        cause: words::holds_no_program(file).into(),
    });
    let unread =
        work.unread.iter().filter(|file| !(file.name.ends_with(".exe") && is_used(&file.name)));
    unread.cloned().chain(unused).collect()
}
