//! What the instructor is asked after a class is marked, and what their answers make of its marks.
//!
//! All here but `file.rs` is pure. `grade` applies the decisions, and `review` takes them.

pub(crate) mod file;
mod questions;
mod settle;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use crate::hash::short_hash;
use crate::report::Outcome;

pub(crate) use questions::{Kind, Member, Question, questions};
pub(crate) use settle::{Given, Settlement, settle};

/// What a run of `grade` found, without its proofs.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// Where it was run, and the words of its command.
    pub(crate) folder: PathBuf,
    pub(crate) words: Vec<String>,
    /// The files and folders that it read.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) title: String,
    pub(crate) scale: f64,
    pub(crate) tasks: Vec<Task>,
    pub(crate) students: Vec<Entrant>,
}

/// An exercise of the assignment.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Task {
    /// The same in every language, and wherever it stands in the assignment.
    pub(crate) name: String,
    pub(crate) heading: String,
    /// Its part of the scale.
    pub(crate) points: f64,
    /// What only reading the source can tell.
    pub(crate) by_hand: Option<String>,
}

/// A student or a team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) id: String,
    pub(crate) label: String,
    /// Their report, from the output folder.
    pub(crate) page: String,
    /// Those of a team, each with their number in Moodle.
    pub(crate) members: Vec<(u64, String)>,
    pub(crate) fingerprint: String,
    /// Whether they handed in a text, a PDF or a picture.
    pub(crate) has_documents: bool,
    pub(crate) outcomes: Vec<Outcome>,
    /// For each exercise, a hash of what aula saw.
    pub(crate) seen: Vec<String>,
    /// The exercises that have a mark in the corrections sheet. `None` is the total.
    pub(crate) typed: Vec<Option<usize>>,
    /// Hashes of their rows in that sheet and of their decisions, to tell why a mark changed.
    pub(crate) inputs: [String; 2],
}

/// One answer of the instructor's, for one student. It is stored, so its fields never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Decision {
    /// Those that were taken together have the same, and are undone together.
    pub(crate) step: u32,
    pub(crate) student: String,
    pub(crate) id: String,
    /// The Moodle number of the one member of a team that it is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) member: Option<u64>,
    /// The exercise's number and name, unless it is for the whole mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) exercise: Option<(usize, String)>,
    /// The question that it answers.
    pub(crate) cause: String,
    /// What aula had seen when it was taken.
    pub(crate) seen: String,
    pub(crate) ruling: Ruling,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) comment: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ruling {
    /// The checks that the question is about hold.
    Right,
    /// They do not.
    Wrong,
    /// So many points, of so many.
    Points(f64, f64),
    /// So many points more, on a scale of so many.
    Adjustment(f64, f64),
    /// This program is the exercise's.
    File(String),
    /// Nothing changes, though there may be a comment.
    #[default]
    Leave,
}

impl Decision {
    pub(crate) fn is_for(&self, name: &str, id: &str) -> bool {
        // A later worksheet may bring a student's number, or another spelling of their name.
        match self.id.is_empty() || id.is_empty() {
            true => self.student == name,
            false => self.id == id && aula_console::is_same_person(&self.student, name),
        }
    }

    /// The place of its exercise today, or `Some(None)` for the whole mark.
    pub(crate) fn place(&self, tasks: &[Task]) -> Option<Option<usize>> {
        let Some((number, name)) = &self.exercise else { return Some(None) };
        let namesakes = (0..tasks.len()).filter(|&at| tasks[at].name == *name);
        namesakes.min_by_key(|at| (at + 1).abs_diff(*number)).map(Some)
    }
}

impl Entrant {
    /// What a decision on an exercise, or on the whole mark, belongs to.
    pub(crate) fn seen(&self, exercise: Option<usize>) -> String {
        let mut all = self.seen.clone();
        all.sort();
        exercise.map_or_else(
            || short_hash(&format!("{} {all:?}", self.fingerprint)),
            |at| self.seen[at].clone(),
        )
    }
}

/// Decisions store it, so it must stay the same in every release and in every language.
pub(crate) fn seen(outcome: &Outcome, fingerprint: &str) -> String {
    // A piece has more blank lines when another exercise of its file grows.
    let lines = outcome.sources.iter().flat_map(|source| source.text.split_inclusive('\n'));
    let sources: String = lines.filter(|line| outcome.piece.is_none() || *line != "\n").collect();
    let checks = outcome.required().map(|check| {
        format!(
            "{} {} {}\n",
            check.id,
            check.verdict as u8,
            check.cause.as_deref().unwrap_or_default()
        )
    });
    short_hash(&format!(
        "{}\n{}",
        if sources.is_empty() { fingerprint } else { &sources },
        checks.collect::<String>()
    ))
}

/// The programs that the instructor has chosen for a student's exercises.
pub(crate) fn picks(
    decisions: &[&Decision],
    tasks: &[Task],
    fingerprint: &str,
) -> Vec<(usize, String)> {
    let pick = |own: &&Decision| match &own.ruling {
        Ruling::File(title) if own.seen == fingerprint => Some((own.place(tasks)??, title.clone())),
        _ => None,
    };
    decisions.iter().rev().filter_map(pick).collect()
}
