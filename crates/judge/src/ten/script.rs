//! A converter as a script: lines to type, and the result that core gives for each.

use super::examiner::Examiner;
use super::session::Session;
use crate::program::Line;
use crate::prove::decide::decide;
use crate::prove::fault::Mistake;
use crate::prove::finding::{Outcome, worst};
use crate::prove::trial::Trial;
use crate::read::page;
use crate::read::page::Page;
use crate::read::reader::read;
use crate::read::sight::{Sight, Wanted};
use crate::spec::datum::{Datum, Show};
use crate::talk::prompt;

/// Without a way to go again, only so many steps get a run each.
const MAX_RUNS: usize = 30;

/// One conversion.
#[derive(Clone)]
pub(crate) struct Step {
    /// What is converted, as a report names it.
    pub(crate) question: String,
    /// `None` for an input that must be refused.
    pub(crate) due: Option<Datum>,
}

/// How one of the converters is talked to.
pub(crate) trait Converter {
    fn show(&self) -> Show;

    /// Types a step, and gives the place in the dialogue at which its result is due.
    fn type_in(&self, session: &mut Session, step: &Step) -> Outcome<usize>;

    /// The numbers of a step that a reply may echo.
    fn inputs(&self, step: &Step) -> Vec<String> {
        vec![step.question.clone()]
    }

    /// Rewrites a plain row, where the exercise has its own way to spell a result.
    fn respell(&self, plain: &str) -> String {
        plain.into()
    }

    /// The classic mistake that would show this, or nothing, for a step.
    fn mistake(&self, step: &Step, shown: Option<&Datum>) -> Option<Mistake>;
}

/// A step that was typed.
#[derive(Clone)]
pub(crate) struct Played {
    step: Step,
    dialogue: std::rc::Rc<[Line]>,
    /// The part of the dialogue that is its reply.
    turns: std::ops::Range<usize>,
}

impl Played {
    fn reply(&self) -> impl Iterator<Item = &str> {
        self.dialogue[self.turns.clone()].iter().filter_map(Line::printed)
    }
}

/// A converter, with the easy steps that show where its program puts a result.
pub(crate) struct Script<'a, C> {
    pub(crate) examiner: &'a Examiner<'a>,
    pub(crate) converter: C,
    easy: Vec<Played>,
}

impl<'a, C: Converter> Script<'a, C> {
    /// Plays each easy step in a run from `start`. One of them at least must be taken.
    pub(crate) fn learn(
        examiner: &'a Examiner<'a>,
        converter: C,
        easy: &[Step],
        start: fn(&'a Examiner<'a>) -> Outcome<Session<'a>>,
    ) -> Outcome<Self> {
        let played: Vec<Outcome<Played>> =
            easy.iter().map(|step| play(&converter, &mut start(examiner)?, step)).collect();
        let easy: Vec<Played> = played.iter().flatten().cloned().collect();
        match played.into_iter().find_map(Result::err).filter(|_| easy.is_empty()) {
            Some(finding) => Err(finding),
            None => Ok(Script { examiner, converter, easy }),
        }
    }

    /// How the result of each easy step was read.
    pub(crate) fn easy_sights(&self) -> Vec<Sight> {
        self.sights(&self.easy.iter().collect::<Vec<_>>())
    }

    pub(crate) fn is_ever_right(&self) -> bool {
        self.easy_sights().iter().any(Sight::is_right)
    }

    /// Each step in a run of its own.
    pub(crate) fn alone(&self, steps: &[Step]) -> Outcome {
        let (mut played, mut breakdown) = (Vec::new(), Ok(()));
        for step in steps {
            match self
                .examiner
                .start()
                .and_then(|mut session| play(&self.converter, &mut session, step))
            {
                Ok(one) => played.push(one),
                Err(finding) => breakdown = Err(finding),
            }
            if breakdown.as_ref().is_err_and(|finding| finding.is_fault()) {
                break;
            }
        }
        worst(self.decide(&played, None).into_iter().chain([breakdown]))
    }

    /// One more step, in a run that is under way.
    pub(crate) fn next(&self, session: &mut Session, step: &Step) -> Outcome {
        worst(self.decide(&[play(&self.converter, session, step)?], None))
    }

    /// Many steps in one run, and the shortest proof if one of them is wrong.
    pub(crate) fn in_a_row(
        &self,
        steps: &[Step],
        go_again: &dyn Fn(&mut Session) -> Outcome,
    ) -> Outcome {
        let (mut session, mut turns, mut breakdown) = (self.examiner.start()?, Vec::new(), None);
        for step in steps {
            match self.converter.type_in(&mut session, step) {
                Ok(start) => turns.push(start..session.dialogue().len()),
                Err(finding) => breakdown = Some(Err(finding)),
            }
            if breakdown.is_some() {
                break;
            } else if go_again(&mut session).is_err() {
                let last = &steps[turns.len() - 1..turns.len()];
                return self.alone(&[&steps[..steps.len().min(MAX_RUNS)], last].concat());
            }
        }
        let dialogue: std::rc::Rc<[Line]> = session.dialogue().into();
        drop(session);
        let played = |(step, turns): (&Step, _)| Played {
            step: step.clone(),
            dialogue: dialogue.clone(),
            turns,
        };
        let played: Vec<Played> = steps.iter().zip(turns).map(played).collect();
        let mut outcomes = self.decide(&played, None);
        outcomes.extend(breakdown);
        let is_fault =
            |outcome: &Outcome| outcome.as_ref().is_err_and(|finding| finding.is_fault());
        let Some(at) =
            outcomes.iter().position(is_fault).or(outcomes.iter().position(Result::is_err))
        else {
            return Ok(());
        };
        let after_one = || {
            let mut session = self.examiner.start()?;
            self.next(&mut session, &steps[at.saturating_sub(1)])?;
            go_again(&mut session)?;
            let again = play(&self.converter, &mut session, &steps[at])?;
            worst(self.decide(&[again], Some(Mistake::NotReset)))
        };
        // The proof may be that a later step gets the same reply.
        let twin = played
            .iter()
            .skip(at + 1)
            .find(|other| other.step.due != steps[at].due && other.reply().eq(played[at].reply()));
        let few: Vec<Step> =
            [&steps[at]].into_iter().chain(twin.map(|twin| &twin.step)).cloned().collect();
        worst([self.alone(&few).and_then(|()| after_one()), outcomes.swap_remove(at)])
    }

    fn sights(&self, all: &[&Played]) -> Vec<Sight> {
        let show = self.converter.show();
        let page = |played: &&Played| {
            let inputs = self.converter.inputs(&played.step);
            let mut page =
                Page::new(&played.dialogue, played.turns.clone(), played.turns.start, &inputs);
            page.rows.iter_mut().for_each(|row| {
                *row = row.with_text(row.raw.clone(), self.converter.respell(&row.plain))
            });
            page
        };
        let mut pages: Vec<Page> = all.iter().map(page).collect();
        page::compare(&mut pages, &[]);
        let dues = all.iter().map(|played| played.step.due.as_ref()).collect();
        read(&[Wanted { show: &show, dues, tolerance: None }], &pages).concat()
    }

    /// How each came out, up to the first fault. A wrong one comes of the `known` mistake, if any.
    fn decide(&self, played: &[Played], known: Option<Mistake>) -> Vec<Outcome> {
        let all: Vec<&Played> = self.easy.iter().chain(played).collect();
        let (show, sights) = (self.converter.show(), self.sights(&all));
        let trials = all.iter().zip(&sights).map(|(played, sight)| Trial {
            inputs: std::slice::from_ref(&played.step.question),
            due: played.step.due.as_ref(),
            sight,
            dialogue: &played.dialogue[..played.turns.end],
            turns: played.turns.clone(),
            answered: played.turns.start,
            has_ended: true,
            unclean: None,
            may_suit_another_model: false,
        });
        let trials: Vec<Trial> = trials.collect();
        let mut right = trials.iter().filter(|trial| trial.sight.is_right()).map(|trial| trial.due);
        self.examiner
            .note_that_it_works(right.next().is_some_and(|first| right.any(|due| due != first)));
        let mut outcomes = Vec::new();
        for (at, played) in all.iter().enumerate().skip(self.easy.len()) {
            // A refusal is not the silence of a result that got lost.
            let is_refused = || prompt::asks_again(trials[at].dialogue);
            let miss = sights[at].miss().filter(|seen| seen.is_some() || !is_refused());
            let mistake = miss.and_then(|seen| {
                self.converter.mistake(&played.step, seen.map(|seen| &seen.datum))
            });
            outcomes.push(decide(&show, &trials, at, known.or(mistake)));
            if outcomes
                .last()
                .is_some_and(|last| last.as_ref().is_err_and(|finding| finding.is_fault()))
            {
                break;
            }
        }
        outcomes
    }
}

fn play(converter: &impl Converter, session: &mut Session, step: &Step) -> Outcome<Played> {
    let start = converter.type_in(session, step)?;
    Ok(Played {
        step: step.clone(),
        dialogue: session.dialogue().into(),
        turns: start..session.dialogue().len(),
    })
}
