//! Tries a student's programs on the exercises, each pair once.

use std::collections::BTreeMap;

use aula_course::Assignment;
use aula_runner::{Obstacle, Project, Role, Setting, Student};

use super::names;
use super::trial::{Fit, Trial, could_pass, is_only_functions, judge};

/// Each built program may keep a process waiting, so only so many are kept.
const MAX_BUILT: usize = 12;

pub(super) struct Candidate {
    pub(super) project: Project,
    /// For each exercise, how much its name says that it is that one.
    pub(super) guesses: Vec<usize>,
    /// For a piece, the place of the whole file, if that is a program too.
    pub(super) whole: Option<usize>,
}

pub(super) struct Trials<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) programs: Vec<Candidate>,
    /// By the places of the program and of the exercise.
    pub(super) done: BTreeMap<(usize, usize), Trial>,
    built: BTreeMap<usize, Result<Student, Obstacle>>,
    setting: &'a Setting,
}

impl Candidate {
    pub(super) fn is_named(&self) -> bool {
        self.guesses.iter().any(|&guess| guess > 0)
    }
}

impl<'a> Trials<'a> {
    /// A program that was handed in twice is one program, with both names.
    pub(super) fn new(
        assignment: &'a Assignment,
        setting: &'a Setting,
        projects: Vec<Project>,
    ) -> Trials<'a> {
        let mut programs: Vec<Candidate> = Vec::new();
        let texts = |project: &Project| {
            project.sources.iter().map(|source| source.text.trim().to_string()).collect::<Vec<_>>()
        };
        for project in projects {
            let name = &project.main().name;
            let whole = programs.iter().position(|other| {
                other.project.main().name == *name
                    && !matches!(other.project.role, Role::Piece { .. })
            });
            let mut guesses = names::guesses(assignment, name);
            if let Role::Piece { label } = &project.role {
                let own =
                    names::guesses(assignment, &label.rsplit('/').collect::<Vec<_>>().join("/"));
                // In a file that is named for one exercise, numbered comments are its steps.
                if whole.is_some_and(|whole| programs[whole].is_named()) {
                    guesses.fill(0);
                } else if own.iter().any(|&guess| guess > 0) {
                    guesses = own;
                }
            }
            match programs.iter_mut().find(|other| texts(&other.project) == texts(&project)) {
                Some(twin) => {
                    twin.guesses.iter_mut().zip(guesses).for_each(|(old, new)| *old = new.max(*old))
                }
                None => programs.push(Candidate { project, guesses, whole }),
            }
        }
        Trials { assignment, programs, done: BTreeMap::new(), built: BTreeMap::new(), setting }
    }

    /// Judges a program as an exercise's.
    pub(super) fn hold(&mut self, program: usize, exercise: usize) -> &Trial {
        if !self.done.contains_key(&(program, exercise)) {
            let trial = self.run(program, exercise);
            self.done.insert((program, exercise), trial);
        }
        &self.done[&(program, exercise)]
    }

    /// Whether a program passes an exercise. A case or two rule most wrong pairs out.
    pub(super) fn passes(&mut self, program: usize, exercise: usize) -> bool {
        let own = &self.assignment.parts[exercise].exercise;
        let is_likely = self.programs[program].guesses[exercise] > 0 || self.programs.len() == 1;
        if !is_likely && !is_only_functions(own) && !self.done.contains_key(&(program, exercise)) {
            let Ok(student) = self.build(program) else { return false };
            let could =
                student.examined(|program| could_pass(own, program), |&could| usize::from(!could));
            if could != Ok(true) {
                return false;
            }
        }
        self.hold(program, exercise).fit == Fit::Right
    }

    fn run(&mut self, program: usize, exercise: usize) -> Trial {
        let (own, setting) = (&self.assignment.parts[exercise].exercise, self.setting);
        let project = self.programs[program].project.clone();
        let source = Some((&project, setting));
        match is_only_functions(own) {
            true => judge(own, &Student::build(&project.with_calls(&[]), setting), source),
            false => judge(own, self.build(program), source),
        }
    }

    fn build(&mut self, program: usize) -> &Result<Student, Obstacle> {
        if self.built.len() == MAX_BUILT && !self.built.contains_key(&program) {
            self.built.pop_first();
        }
        self.built
            .entry(program)
            .or_insert_with(|| Student::build(&self.programs[program].project, self.setting))
    }
}
