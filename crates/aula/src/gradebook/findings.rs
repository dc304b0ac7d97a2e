//! What a run of `grade` found, without its proofs. It is no stored format: each run writes it anew.

use std::path::PathBuf;

use aula_course::Assignment;
use aula_course::corrections::Correction;
use serde::{Deserialize, Serialize};

use crate::hash::short_hash;
use crate::report::{Outcome, Unrun};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) title: String,
    pub(crate) scale: f64,
    pub(crate) tasks: Vec<Task>,
    pub(crate) students: Vec<Entrant>,
}

/// An exercise of the assignment.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Task {
    /// Its file, or its name among the ten.
    pub(crate) file: String,
    /// The same in every language.
    pub(crate) title: String,
    pub(crate) heading: String,
    pub(crate) weight: f64,
    /// Its part of the scale, as the handout states it.
    pub(crate) points: f64,
    pub(crate) statement: String,
    /// What only reading the source can tell.
    pub(crate) by_hand: Option<String>,
    pub(crate) model: Option<PathBuf>,
}

/// A student or a team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) id: String,
    pub(crate) is_team: bool,
    pub(crate) label: String,
    /// Their report, from the output folder.
    pub(crate) page: String,
    /// Those of a team, each with their number in Moodle.
    pub(crate) members: Vec<(u64, String)>,
    /// A hash of the bytes of all that they handed in.
    pub(crate) work: String,
    /// Whether they handed in a text, a PDF or a picture.
    pub(crate) has_documents: bool,
    pub(crate) outcomes: Vec<Outcome>,
    /// The places of exercises, each with the program that the instructor had chosen for it.
    pub(crate) picks: Vec<(usize, String)>,
    /// Their rows of the corrections sheet.
    pub(crate) corrections: Vec<Correction>,
    /// A hash of what the instructor had decided for them, to tell a later run what has changed.
    pub(crate) decided: String,
}

impl Findings {
    /// Those of a class that has no student yet.
    pub(crate) fn of(assignment: &Assignment) -> Findings {
        let task = |(at, points): (usize, f64)| {
            let exercise = &assignment.parts[at].exercise;
            // An assignment names its files from its own folder, and a command line from any.
            let own_name = exercise.name.rsplit(['/', '\\']).next().unwrap_or_default();
            Task {
                file: if assignment.is_sheet { &exercise.name } else { own_name }.into(),
                title: assignment.lasting_name(Some(at)).into(),
                heading: assignment.heading(at),
                weight: assignment.parts[at].weight,
                points,
                statement: exercise.task().into(),
                by_hand: exercise.by_hand.clone(),
                model: exercise.own().and_then(|own| Some(own.models.first()?.0.clone())),
            }
        };
        Findings {
            title: assignment.title.clone(),
            scale: assignment.scale,
            tasks: assignment.stated_points().into_iter().enumerate().map(task).collect(),
            students: Vec::new(),
        }
    }

    /// What an exercise, or the whole, is marked out of.
    pub(crate) fn points(&self, exercise: Option<usize>) -> f64 {
        let points = exercise.map_or(self.scale, |at| self.tasks[at].points);
        if points > 0.0 { points } else { 1.0 }
    }

    /// Each exercise, and then the whole.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        (0..self.tasks.len()).map(Some).chain([None])
    }
}

impl Entrant {
    /// It names them in an address, and stays when others come and go.
    pub(crate) fn key(&self) -> String {
        short_hash(&format!("{} {} {}", self.name, self.id, self.is_team))
    }

    /// A hash of the files that an exercise's mark, or the whole one, is about.
    pub(crate) fn files(&self, exercise: Option<usize>) -> &str {
        exercise.and_then(|at| self.outcomes.get(at)).map_or(&self.work, |outcome| &outcome.files)
    }

    pub(crate) fn has_no_program(&self) -> bool {
        self.outcomes.iter().all(|outcome| outcome.unrun == Some(Unrun::NoProgram))
    }

    /// The marks and adjustments that the corrections sheet has for them.
    pub(crate) fn typed(&self) -> Vec<(Option<usize>, Option<f64>, f64)> {
        self.corrections
            .iter()
            .map(|correction| (correction.exercise, correction.mark, correction.adjustment))
            .collect()
    }

    /// Whether the corrections sheet gives this mark.
    pub(crate) fn has_typed(&self, exercise: Option<usize>) -> bool {
        self.corrections
            .iter()
            .any(|correction| correction.mark.is_some() && correction.exercise == exercise)
    }
}
