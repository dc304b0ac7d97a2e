//! What the instructor gives. It is stored, so its fields and their names never change.

use serde::{Deserialize, Serialize};

use super::findings::{Entrant, Task};

/// All that has been decided in a folder of results, the oldest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Decisions {
    /// The highest number that a decision has ever had, so that none is used again.
    pub(crate) last: u32,
    pub(crate) all: Vec<Decision>,
}

/// One thing given to one student.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Decision {
    /// Those that came in one form have the same, and are undone together.
    pub(crate) number: u32,
    pub(crate) student: String,
    pub(crate) id: String,
    /// A team may have the same number as some student.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) team: bool,
    /// The Moodle number of the one member of a team that it is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) member: Option<u64>,
    /// None for the whole mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) exercise: Option<ExerciseName>,
    /// Hashes of all that was handed in, and of the exercise's own files.
    pub(crate) work: String,
    pub(crate) files: String,
    pub(crate) ruling: Ruling,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExerciseName {
    pub(crate) file: String,
    pub(crate) title: String,
    pub(crate) number: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ruling {
    /// The checks that have these causes hold.
    Right(Vec<String>),
    /// They do not.
    Wrong(Vec<String>),
    /// The instructor has looked at what has these causes, and leaves it as it is.
    Seen(Vec<String>),
    /// So many points, of so many.
    Points(f64, f64),
    /// The mark is aula's again.
    NoPoints,
    /// So many points more, of so many.
    Adjustment(f64, f64),
    Comment(String),
    /// This program is the exercise's.
    File(String),
}

impl Ruling {
    pub(crate) fn is_in_range(&self) -> bool {
        match *self {
            Ruling::Points(points, of) => of > 0.0 && (0.0..=of).contains(&points),
            Ruling::Adjustment(points, of) => of > 0.0 && points.abs() <= of,
            _ => true,
        }
    }

    /// Whether it makes the mark from the student's files, and so must be asked again for others.
    pub(super) fn is_about_the_files(&self) -> bool {
        !matches!(self, Ruling::Seen(_) | Ruling::Adjustment(..) | Ruling::Comment(_))
    }

    /// Whether this later one takes the place of an `earlier` one.
    pub(super) fn replaces(&self, earlier: &Ruling) -> bool {
        use Ruling::*;
        match (self, earlier) {
            (Points(..) | NoPoints, Points(..) | NoPoints)
            | (Adjustment(..), Adjustment(..))
            | (Comment(_), Comment(_))
            | (File(_), File(_)) => true,
            (Right(new) | Wrong(new), Right(old) | Wrong(old)) => {
                old.iter().all(|cause| new.contains(cause))
            }
            _ => false,
        }
    }

    /// Whether anything is lost if it is dropped.
    pub(crate) fn gives_something(&self) -> bool {
        match self {
            Ruling::Seen(_) | Ruling::NoPoints => false,
            Ruling::Adjustment(points, _) => *points != 0.0,
            Ruling::Comment(text) => !text.is_empty(),
            _ => true,
        }
    }
}

impl Decision {
    /// It gets its number when it is added to the others.
    pub(crate) fn new(
        student: &Entrant,
        tasks: &[Task],
        exercise: Option<usize>,
        member: Option<u64>,
        ruling: Ruling,
    ) -> Decision {
        Decision {
            number: 0,
            student: student.name.clone(),
            id: student.id.clone(),
            team: student.is_team,
            member,
            exercise: exercise.map(|at| ExerciseName {
                file: tasks[at].file.clone(),
                title: tasks[at].title.clone(),
                number: at + 1,
            }),
            work: student.work.clone(),
            files: student.files(exercise).into(),
            ruling,
        }
    }
}

impl Decisions {
    /// These and the `new` ones, which all get the next number.
    pub(crate) fn with(&self, new: Vec<Decision>) -> Decisions {
        let last = self.last + 1;
        let new = new.into_iter().map(|decision| Decision { number: last, ..decision });
        Decisions { last, all: self.all.iter().cloned().chain(new).collect() }
    }

    pub(crate) fn without(&self, is_undone: impl Fn(&Decision) -> bool) -> Decisions {
        let all = self.all.iter().filter(|decision| !is_undone(decision)).cloned().collect();
        Decisions { last: self.last, all }
    }
}
