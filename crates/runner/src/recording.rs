//! All that one program has been seen to do: how it was built, and its reply to each line typed.

use std::collections::BTreeMap;

use aula_judge::{Crash, Draws, Next, Reply};
use serde::{Deserialize, Serialize};

use crate::obstacle::Obstacle;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub(crate) build: Option<Result<Traits, Obstacle>>,
    /// What the compiler warns of, once that has been asked.
    pub(crate) warning: Option<Vec<Crash>>,
    /// Runs that start alike share their first turns, so these are the roots of trees.
    openings: Vec<(Start, usize)>,
    turns: Vec<Turn>,
    /// Whether the same lines have had two replies. Such a program is run every time.
    #[serde(skip)]
    pub(crate) is_unrepeatable: bool,
    #[serde(skip)]
    pub(crate) has_grown: bool,
}

/// What the judge needs to know of a program that builds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Traits {
    pub(crate) can_be_seeded: bool,
    /// In how many ways its tool may have been set up, without and with an accent among its inputs.
    pub(crate) profiles: [usize; 2],
    pub(crate) has_unset_variables: bool,
}

/// How a run is started.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) profile: usize,
    pub(crate) draws: Draws,
}

/// A reply, with what it shows about this machine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) reply: Reply,
    pub(crate) obstacle: Option<Obstacle>,
    /// A file or a function that it asked for, and that only its student's machine had.
    pub(crate) lacks: Option<String>,
}

/// What comes next in a run: its opening, or the reply to a line that is typed after some turn.
#[derive(Clone, Copy)]
pub(crate) enum Cue<'a> {
    Start(Start),
    Line(usize, &'a str),
}

#[derive(Serialize, Deserialize)]
struct Turn {
    step: Step,
    /// The turn that each line has led to.
    after: BTreeMap<String, usize>,
    /// Only what an earlier run of aula recorded is played back. The games run one seed twice, to
    /// see whether it gives the same game.
    #[serde(skip)]
    is_new: bool,
}

impl Step {
    /// A time-out may come of a busy machine, and a missing library may have been installed since.
    fn may_change(&self) -> bool {
        matches!(self.reply.next, Next::Hangs(_) | Next::Forks | Next::Unknown)
    }
}

impl Recording {
    /// The turn that an earlier run had at this cue, and its step.
    pub(crate) fn recall(&self, cue: Cue) -> Option<(usize, &Step)> {
        let at = self.find(cue)?;
        let turn = self.turns.get(at).filter(|turn| !turn.is_new && !turn.step.may_change())?;
        Some((at, &turn.step))
    }

    /// Records a step, and gives its turn.
    pub(crate) fn add(&mut self, cue: Cue, step: &Step) -> usize {
        if let Some(at) = self.find(cue).filter(|&at| at < self.turns.len()) {
            let known = &mut self.turns[at].step;
            if known != step {
                self.is_unrepeatable |= !known.may_change() && !step.may_change();
                (*known, self.has_grown) = (step.clone(), true);
            }
            return at;
        }
        let at = self.turns.len();
        self.turns.push(Turn { step: step.clone(), after: BTreeMap::new(), is_new: true });
        match cue {
            Cue::Start(start) => self.openings.push((start, at)),
            Cue::Line(before, line) => _ = self.turns[before].after.insert(line.into(), at),
        }
        self.has_grown = true;
        at
    }

    pub(crate) fn has_earlier_turns(&self) -> bool {
        self.turns.iter().any(|turn| !turn.is_new)
    }

    pub(crate) fn forget_runs(&mut self) {
        (self.openings, self.turns) = Default::default();
    }

    fn find(&self, cue: Cue) -> Option<usize> {
        match cue {
            Cue::Start(start) => {
                self.openings.iter().find(|opening| opening.0 == start).map(|opening| opening.1)
            }
            Cue::Line(before, line) => self.turns[before].after.get(line).copied(),
        }
    }
}
