//! Settles which program is which exercise's. No program counts for two.
//!
//! A program that passes an exercise is that exercise's. The other pairs are chosen once, from the
//! strongest [`Claim`] down.

use aula_runner::Role;

use super::trial::Fit;
use super::trials::Trials;

/// Why a program may be an exercise's, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Its name says so. With one exercise, any program may be meant.
    Named,
    PartlyRight,
    NamedAndPartlyRight,
}

/// Its fields are the order of evidence: each decides only where those above it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// It is in the folder of the programs that pass, and not in another sheet's.
    is_at_home: bool,
    evidence: Evidence,
    /// Between equals, the one that does the student most good.
    highest_mark: u32,
    fit: Fit,
    lowest_mark: u32,
    /// A sheet is taken in pieces, and one exercise whole.
    has_the_usual_extent: bool,
}

/// What stands for an exercise.
pub(super) enum Choice {
    Program(usize),
    /// None was recognised, and it could be any of these.
    Among(Vec<usize>),
}

struct Pairing<'a, 'b> {
    trials: &'a mut Trials<'b>,
    /// For each exercise, its program.
    chosen: Vec<Option<usize>>,
}

/// `chosen` has the programs that the instructor has chosen already.
pub(super) fn settle(trials: &mut Trials, chosen: Vec<Option<usize>>) -> Vec<Choice> {
    let mut pairing = Pairing { trials, chosen };
    pairing.take_right_ones(true);
    pairing.take_right_ones(false);
    pairing.take_the_strongest_claims();
    (0..pairing.chosen.len()).map(|exercise| pairing.choice(exercise)).collect()
}

impl Pairing<'_, '_> {
    /// Those `by_name` are tried first, which spares most runs.
    fn take_right_ones(&mut self, by_name: bool) {
        for program in self.programs() {
            for exercise in self.open() {
                if self.is_free(program)
                    && self.is_named(program, exercise) == by_name
                    && self.trials.passes(program, exercise)
                {
                    // A sheet may pass its first exercise, and still hold the others.
                    let mut pieces = self.pieces(program);
                    pieces.retain(|&piece| {
                        self.trials.assignment.is_sheet && self.trials.passes(piece, exercise)
                    });
                    self.chosen[exercise] = pieces.first().copied().or(Some(program));
                }
            }
        }
    }

    fn take_the_strongest_claims(&mut self) {
        let (home, mut pairs) = (self.home(), Vec::new());
        for program in self.programs().filter(|&program| self.is_a_candidate(program)) {
            pairs.extend(self.open().into_iter().map(|exercise| (program, exercise)));
        }
        pairs.iter().for_each(|&(program, exercise)| _ = self.trials.hold(program, exercise));
        let mut claims: Vec<_> = pairs
            .into_iter()
            .filter_map(|(program, exercise)| {
                Some((self.claim(program, exercise, &home)?, program, exercise))
            })
            .collect();
        claims.sort_by(|a, b| b.0.cmp(&a.0));
        for (_, program, exercise) in claims {
            if self.chosen[exercise].is_none() && self.is_free(program) {
                self.chosen[exercise] = Some(program);
            }
        }
    }

    fn claim(&self, program: usize, exercise: usize, home: &str) -> Option<Claim> {
        let (candidate, trial) =
            (&self.trials.programs[program], &self.trials.done[&(program, exercise)]);
        let is_at_home = candidate.project.main().name.starts_with(home);
        let has_a_namesake = self
            .programs()
            .any(|other| self.is_a_candidate(other) && self.is_named(other, exercise));
        let is_meant = match has_a_namesake {
            _ if candidate.whole.is_some_and(|whole| {
                self.is_one_program(whole) || self.is_named(whole, exercise)
            }) =>
            {
                false
            }
            // One with no name that could not be judged stands beside a named one, since it may be the right one.
            true => self.is_named(program, exercise) || !candidate.is_named() && trial.is_unjudged,
            false => !self.trials.assignment.is_sheet,
        };
        let evidence = match trial.fit >= Fit::PartlyRight {
            true if self.is_named(program, exercise) => Evidence::NamedAndPartlyRight,
            true => Evidence::PartlyRight,
            false if is_meant && is_at_home => Evidence::Named,
            false => return None,
        };
        let [lowest_mark, highest_mark] = trial.marks;
        let has_the_usual_extent = candidate.whole.is_some() == self.trials.assignment.is_sheet;
        Some(Claim {
            is_at_home,
            evidence,
            highest_mark,
            fit: trial.fit,
            lowest_mark,
            has_the_usual_extent,
        })
    }

    /// The folder that holds all the programs that pass, where two or more do.
    fn home(&self) -> String {
        let names: Vec<&str> = self
            .chosen
            .iter()
            .flatten()
            .map(|&program| &*self.trials.programs[program].project.main().name)
            .collect();
        let [first, _, ..] = names[..] else { return String::new() };
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        folders
            .find(|folder| names.iter().all(|name| name.starts_with(folder)))
            .unwrap_or_default()
            .into()
    }

    /// Whether a file's numbered comments are the steps of one program, which need each other.
    fn is_one_program(&self, whole: usize) -> bool {
        let trials = |program: usize| {
            self.trials.done.range((program, 0)..(program + 1, 0)).map(|(_, trial)| trial)
        };
        let broken = self
            .pieces(whole)
            .into_iter()
            .filter(|&piece| trials(piece).any(|trial| trial.is_bad_cut));
        self.is_free(whole)
            && (broken.count() > 1 || trials(whole).any(|trial| trial.fit > Fit::Nothing))
    }

    fn choice(&mut self, exercise: usize) -> Choice {
        match self.chosen[exercise] {
            Some(program) => Choice::Program(program),
            None => Choice::Among(
                self.programs().filter(|&program| self.could_still_be(program, exercise)).collect(),
            ),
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
            self.trials.hold(program, own).may_hold_more || self.trials.passes(program, exercise)
        } else if let Some((whole, own)) =
            candidate.whole.and_then(|whole| Some((whole, place(whole)?)))
        {
            self.fit(whole, own) < Fit::Right && self.fit(program, exercise) > Fit::Nothing
        } else if !self.is_free(program) {
            false
        } else if self.chosen.iter().flatten().any(uses_it) {
            self.is_named(program, exercise)
        } else if !candidate.project.main().name.starts_with(&self.home()) {
            // Another sheet's folder has its own exercises.
            self.is_named(program, exercise) || self.fit(program, exercise) >= Fit::PartlyRight
        } else {
            // Another version of an exercise is no leftover.
            !(0..self.chosen.len()).any(|other| {
                other != exercise
                    && self.is_named(program, other)
                    && self.fit(program, other) >= Fit::PartlyRight
            })
        }
    }

    fn programs(&self) -> std::ops::Range<usize> {
        0..self.trials.programs.len()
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

    fn is_a_candidate(&self, program: usize) -> bool {
        self.is_free(program) && self.trials.programs[program].project.role != Role::Aside
    }

    fn pieces(&self, whole: usize) -> Vec<usize> {
        self.programs()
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
