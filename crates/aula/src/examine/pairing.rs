//! Settles which program is which exercise's. A name is a first guess, and behaviour decides.

use aula_lms::Unread;
use aula_runner::Role;

use super::trials::{Fit, Trials};
use super::wording;
use crate::report::Outcome;
use crate::words;

struct Pairing<'a> {
    trials: Trials<'a>,
    /// For each exercise, its program.
    chosen: Vec<Option<usize>>,
}

/// What came of each exercise. No program counts for two.
pub(super) fn settle(trials: Trials, unread: &[Unread]) -> Vec<Outcome> {
    let count = trials.assignment.parts.len();
    let mut pairing = Pairing { trials, chosen: vec![None; count] };
    pairing.take_right_ones(true);
    pairing.take_right_ones(false);
    pairing.take_best(|pairing, program, exercise| {
        pairing.is_named(program, exercise) && pairing.fit(program, exercise) >= Fit::PartlyRight
    });
    pairing
        .take_best(|pairing, program, exercise| pairing.fit(program, exercise) >= Fit::PartlyRight);
    pairing.take_best(Pairing::may_be_meant);
    (0..count).map(|exercise| pairing.outcome(exercise, unread)).collect()
}

impl Pairing<'_> {
    /// A program that passes an exercise is that exercise's. Those `by_name` are tried first.
    fn take_right_ones(&mut self, by_name: bool) {
        for program in 0..self.trials.programs.len() {
            for exercise in self.open() {
                if self.is_free(program)
                    && self.is_named(program, exercise) == by_name
                    && self.trials.passes(program, exercise)
                {
                    // A sheet may pass its first exercise, and still hold the others.
                    let pieces = if self.trials.assignment.is_sheet {
                        self.pieces(program)
                    } else {
                        Vec::new()
                    };
                    self.chosen[exercise] = pieces
                        .into_iter()
                        .find(|&piece| self.trials.passes(piece, exercise))
                        .or(Some(program));
                }
            }
        }
    }

    /// Gives each open exercise, of the programs that `qualify`, the one that does the student most good.
    fn take_best(&mut self, qualifies: impl Fn(&mut Self, usize, usize) -> bool) {
        for exercise in self.open() {
            let free: Vec<usize> = (0..self.trials.programs.len())
                .filter(|&program| {
                    self.is_free(program)
                        && self.trials.programs[program].project.role != Role::Aside
                })
                .collect();
            let qualified: Vec<usize> =
                free.into_iter().filter(|&program| qualifies(self, program, exercise)).collect();
            let is_sheet = self.trials.assignment.is_sheet;
            self.chosen[exercise] = qualified.into_iter().rev().max_by_key(|&program| {
                let is_piece = self.trials.programs[program].whole.is_some();
                let trial = self.trials.hold(program, exercise);
                let [lowest, highest] = trial.outcome.mark().range(1000.0).map(|mark| mark as u32);
                (highest, trial.fit, lowest, is_piece == is_sheet)
            });
        }
    }

    /// For a program that gets nothing right, only its name is left to go by. One with no name that
    /// could not be judged stands beside it, since it might be the right one.
    fn may_be_meant(&mut self, program: usize, exercise: usize) -> bool {
        let (candidate, programs) = (&self.trials.programs[program], 0..self.trials.programs.len());
        let (whole, has_a_name) = (candidate.whole, candidate.is_named());
        if whole.is_some_and(|whole| self.is_one_program(whole) || self.is_named(whole, exercise)) {
            false
        } else if self.is_named(program, exercise) {
            true
        } else if programs.into_iter().any(|other| {
            self.is_free(other)
                && self.is_named(other, exercise)
                && self.trials.programs[other].project.role != Role::Aside
        }) {
            let trial = self.trials.hold(program, exercise);
            !has_a_name
                && !trial.outcome.mark().is_decided()
                && (trial.fit > Fit::Nothing || trial.outcome.reason.is_some())
        } else {
            !self.trials.assignment.is_sheet
        }
    }

    /// Whether a file's numbered comments are the steps of one program, which need each other.
    fn is_one_program(&self, whole: usize) -> bool {
        let trials = |program: usize| {
            self.trials.done.range((program, 0)..(program + 1, 0)).map(|(_, trial)| trial)
        };
        let broken = self
            .pieces(whole)
            .into_iter()
            .filter(|&piece| trials(piece).any(|trial| trial.is_bad_cut))
            .count();
        self.is_free(whole) && (broken > 1 || trials(whole).any(|trial| trial.fit > Fit::Nothing))
    }

    fn outcome(&mut self, exercise: usize, unread: &[Unread]) -> Outcome {
        if let Some(program) = self.chosen[exercise] {
            return self.trials.hold(program, exercise).outcome.clone();
        }
        let left: Vec<usize> = (0..self.trials.programs.len())
            .filter(|&program| self.could_still_be(program, exercise))
            .collect();
        let programs =
            left.into_iter().map(|program| &self.trials.programs[program].project.main().name);
        let mut names: Vec<String> =
            programs.chain(unread.iter().map(|file| &file.name)).cloned().collect();
        names.dedup();
        let exercise = &self.trials.assignment.parts[exercise].exercise;
        if names.is_empty() {
            wording::not_handed_in(exercise)
        } else {
            wording::not_run(exercise, words::left_over(&names))
        }
    }

    /// "Not handed in" is a 0, so it takes the same proof as any failure.
    fn could_still_be(&mut self, program: usize, exercise: usize) -> bool {
        let place = |program: usize| self.chosen.iter().position(|&chosen| chosen == Some(program));
        let candidate = &self.trials.programs[program];
        let uses_it = |&other: &usize| {
            self.trials.programs[other].project.sources[1..].contains(candidate.project.main())
        };
        if let Some(own) = place(program) {
            let trial = self.trials.hold(program, own);
            trial.fit == Fit::Nothing && !trial.outcome.mark().is_decided()
                || self.trials.passes(program, exercise)
        } else if let Some((whole, own)) =
            candidate.whole.and_then(|whole| Some((whole, place(whole)?)))
        {
            self.fit(whole, own) < Fit::Right && self.fit(program, exercise) > Fit::Nothing
        } else if !self.is_free(program) || self.chosen.iter().flatten().any(uses_it) {
            false
        } else {
            // Another version of an exercise is no leftover.
            !(0..self.chosen.len()).any(|other| {
                other != exercise
                    && self.is_named(program, other)
                    && self.fit(program, other) >= Fit::PartlyRight
            })
        }
    }

    /// The exercises that have no program yet. The instructor's own are quicker to rule out.
    fn open(&self) -> Vec<usize> {
        let mut open: Vec<usize> =
            (0..self.chosen.len()).filter(|&exercise| self.chosen[exercise].is_none()).collect();
        open.sort_by_key(|&exercise| {
            self.trials.assignment.parts[exercise].exercise.own().is_none()
        });
        open
    }

    /// A file counts either whole or in pieces.
    fn is_free(&self, program: usize) -> bool {
        let whole = |program: usize| self.trials.programs[program].whole;
        self.chosen.iter().flatten().all(|&taken| {
            taken != program && whole(taken) != Some(program) && whole(program) != Some(taken)
        })
    }

    fn pieces(&self, whole: usize) -> Vec<usize> {
        (0..self.trials.programs.len())
            .filter(|&program| self.trials.programs[program].whole == Some(whole))
            .collect()
    }

    fn is_named(&self, program: usize, exercise: usize) -> bool {
        self.trials.programs[program].guesses[exercise] > 0
    }

    fn fit(&mut self, program: usize, exercise: usize) -> Fit {
        self.trials.hold(program, exercise).fit
    }
}
