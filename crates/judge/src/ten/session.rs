//! A run of one of the ten. What stops it comes back as a finding.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::claim::{Claim, Trust, blame, fail_with};
use crate::program::{Next, Unclean};
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::{Finding, Outcome};
use crate::talk::prompt;
use crate::talk::session::Stop;
use crate::talk::session::{Input, Leaving, Talk};

/// What the judge types where a program should refuse text.
pub(crate) const TEXT: &str = "hola";

pub(crate) struct Session<'a> {
    pub(super) talk: Talk<'a>,
    pub(super) witness: Witness<'a>,
}

/// Turns the end of a run into a finding.
#[derive(Clone, Copy)]
pub(super) struct Witness<'a> {
    pub(super) trust: Trust,
    /// The shortest run that crashed, flooded or hung on valid input.
    pub(super) breakdown: &'a RefCell<Option<Finding>>,
}

impl Witness<'_> {
    pub(super) fn finding(self, stop: Stop) -> Finding {
        let finding = blame(&stop, self.trust);
        let mut shortest = self.breakdown.borrow_mut();
        let is_shorter =
            shortest.as_ref().is_none_or(|other| finding.dialogue.len() < other.dialogue.len());
        if is_shorter && stop.is_valid && stop.next != Next::Ended && finding.is_fault() {
            *shortest = Some(finding.clone());
        }
        finding
    }
}

impl<'a> Deref for Session<'a> {
    type Target = Talk<'a>;

    fn deref(&self) -> &Talk<'a> {
        &self.talk
    }
}

impl DerefMut for Session<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.talk
    }
}

impl<'a> Session<'a> {
    /// Answers what a program may ask before the statement's first input.
    pub(crate) fn introduced(mut self) -> Outcome<Session<'a>> {
        self.talk.introduce(Input::Valid).map_err(|stop| self.witness.finding(stop))?;
        Ok(self)
    }

    /// Types a valid input, and gives the reply. The program must still be there to take it.
    pub(crate) fn say(&mut self, line: impl ToString) -> Outcome<String> {
        self.type_in(line, Input::Valid)
    }

    /// Like [`Self::say`], for something that the statement does not call valid.
    pub(crate) fn try_saying(&mut self, line: impl ToString) -> Outcome<String> {
        self.type_in(line, Input::Unasked)
    }

    /// Types a line, and gives the place in the dialogue at which its reply starts.
    pub(crate) fn ask(&mut self, line: impl ToString, input: Input) -> Outcome<usize> {
        let start = self.dialogue().len() + 1;
        self.type_in(line, input).map(|_| start)
    }

    pub(crate) fn type_in(&mut self, line: impl ToString, input: Input) -> Outcome<String> {
        let line = line.to_string();
        let is_astray =
            input == Input::Valid && prompt::wants_yes_or_no_instead(&self.reply, &line);
        let input = if is_astray { Input::Guessed(Unclean::GoOn) } else { input };
        self.talk.type_in(&line, input).map_err(|stop| self.witness.finding(stop))
    }

    /// The program must end here. A new question may be anything, such as a request for an opinion.
    pub(crate) fn must_end(&mut self) -> Outcome {
        match self.leave() {
            Leaving::Ends => Ok(()),
            Leaving::GoesBack => self.fail_with(Fault::GoesOn),
            Leaving::AsksMore => self.fail_with(Doubt::OtherInputs),
        }
    }

    /// Gets back to the question at the end of `earlier`, past an offer to go on or a silent pause.
    /// What it says on the way is added to the reply.
    pub(crate) fn return_to(&mut self, earlier: &str) -> Outcome {
        let mut replies = self.reply.clone();
        for _ in 0..2 {
            if !self.waits() || self.is_at(earlier) {
                break;
            }
            let answer = prompt::yes_and_no(&self.reply).map_or("", |(yes, _)| yes);
            let reply = self.try_saying(answer).or_else(|_| self.fail_with(Doubt::OtherInputs))?;
            // The program took it, so the run is as valid as it was.
            self.unasked -= 1;
            replies = format!("{replies}\n{reply}");
        }
        self.reply = replies;
        match self.waits() {
            true if self.is_at(earlier) => Ok(()),
            true => self.fail_with(Doubt::OtherInputs),
            false => self.fail_with(Fault::EndsEarly),
        }
    }

    /// An option must end the program, which may first ask whether that is meant.
    pub(crate) fn quit_with(&mut self, option: &str, menu: &str) -> Outcome {
        self.say(option)?;
        let is_confirming = self.waits() && !self.is_at(menu);
        if let Some((yes, no)) = prompt::yes_and_no(&self.reply).filter(|_| is_confirming) {
            self.say(if prompt::mentions_leaving(&self.reply) { yes } else { no })?;
        }
        self.must_end()
    }

    /// Ends a check with this claim, and the run so far to show it.
    pub(crate) fn fail_with<T>(&self, claim: impl Into<Claim>) -> Outcome<T> {
        fail_with(claim, self.dialogue())
    }
}
