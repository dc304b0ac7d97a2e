//! Finds each exercise's program among a student's files, and judges it.

mod functions;
mod leftovers;
mod names;
mod pairing;
mod trial;
mod trials;
mod wording;
mod wrong_rows;

use aula_course::{Assignment, Exercise};
use aula_lms::{Unread, Work};
use aula_runner::{Obstacle, Project, Role, Setting, Student, programs_among};

use crate::hash::hash_of_files;
use crate::report::Outcome;
use pairing::Choice;
use trials::Trials;

pub(crate) use functions::of_the_model;
pub(crate) use wording::absent;

/// No more programs of one submission are tried.
const MAX_PROGRAMS: usize = 200;

/// How a class's work is examined.
#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) setting: &'a Setting,
}

impl Examiner<'_> {
    /// What came of each exercise, from all that a student handed in. `picks` has the places of
    /// exercises, each with the title of the program that the instructor has chosen for it.
    pub(crate) fn work(self, work: &Work, picks: &[(usize, String)]) -> Vec<Outcome> {
        let mut programs = programs_among(&work.files);
        programs.truncate(MAX_PROGRAMS);
        let unread = leftovers::unread(work, &programs);
        let mut outcomes = self.programs(programs, &unread, picks);
        for at in 0..outcomes.len() {
            if outcomes[at].unrun.is_some() || outcomes[at].file.is_none() {
                let rest = work.hashes.iter().filter(|(name, _)| !is_anothers(name, &outcomes, at));
                let own = outcomes[at].files.clone();
                outcomes[at].files = hash_of_files(rest.map(|(_, hash)| hash.clone()).chain([own]));
            }
        }
        outcomes
    }

    /// The same, for these `programs`. What is `unread` could be a program too.
    pub(crate) fn programs(
        self,
        mut programs: Vec<Project>,
        unread: &[Unread],
        picks: &[(usize, String)],
    ) -> Vec<Outcome> {
        let exercises = || self.assignment.exercises();
        if programs.is_empty() {
            return exercises().map(|exercise| wording::no_program(exercise, unread)).collect();
        } else if self.assignment.is_sheet && programs.iter().any(Project::is_an_attempt) {
            programs.retain(Project::is_an_attempt);
        }
        let commented = programs.iter().filter(|program| program.has_commented_code());
        let mut files: Vec<String> = commented.map(|program| program.main().name.clone()).collect();
        files.extend(unread.iter().map(|file| file.name.clone()));

        let mut trials = Trials::new(self.assignment, self.setting, programs);
        let picked = |exercise: usize| {
            let (_, wanted) = picks.iter().find(|(at, _)| *at == exercise)?;
            trials.programs.iter().position(|program| title(&program.project) == *wanted)
        };
        let chosen = (0..exercises().count()).map(picked).collect();
        let choices = pairing::settle(&mut trials, chosen);
        let outcome = |(at, (exercise, choice)): (usize, (&Exercise, Choice))| match choice {
            Choice::Program(program) => trials.hold(program, at).outcome.clone(),
            Choice::Among(left) => {
                let left: Vec<&Project> =
                    left.into_iter().map(|place| &trials.programs[place].project).collect();
                let mut names: Vec<String> = left
                    .iter()
                    .map(|program| program.main().name.clone())
                    .chain(files.clone())
                    .collect();
                names.sort();
                names.dedup();
                let candidates = left.iter().map(|program| crate::report::Listing {
                    name: title(program),
                    text: program.main().text.clone(),
                });
                match names.is_empty() {
                    true => wording::not_handed_in(exercise),
                    false => Outcome {
                        candidates: candidates.collect(),
                        ..wording::left_over(exercise, &names)
                    },
                }
            }
        };
        exercises().zip(choices).enumerate().map(outcome).collect()
    }
}

/// Whether a file was run whole for an exercise that is not the one `at` this place.
pub(crate) fn is_anothers(file: &str, outcomes: &[Outcome], at: usize) -> bool {
    let has_it = |outcome: &Outcome| outcome.sources.iter().any(|source| source.name == file);
    let is_run_whole = |outcome: &&Outcome| outcome.unrun.is_none() && outcome.piece.is_none();
    !has_it(&outcomes[at]) && outcomes.iter().filter(is_run_whole).any(has_it)
}

/// A program's file, and its heading if it is a part of that.
pub(crate) fn title(project: &Project) -> String {
    match &project.role {
        Role::Piece { label } => format!("{} {label}", project.main().name),
        _ => project.main().name.clone(),
    }
}

/// What came of a command or an executable, which has no source.
pub(crate) fn built(exercise: &Exercise, student: &Result<Student, Obstacle>) -> Outcome {
    trial::judge(exercise, student, None).outcome
}
