//! One run, with what any person would do without thinking: pass a pause, give a name, say yes.

use crate::blame::{Trust, blame};
use crate::examiner::Examiner;
use crate::finding::{Outcome, fail_with};
use crate::reading::{prompt, text};
use crate::{Conversation, Datum, Doubt, Draws, Fault, Finding, Line, Next, Patience, Problem};

/// What the judge answers when a program asks who it is.
pub(crate) const NAME: &str = "Ximena";

/// What it types where a program should refuse text.
pub(crate) const TEXT: &str = "hola";

/// No program has this many pauses in a row.
const MAX_PAUSES: usize = 8;

/// Whether the statement calls an input valid. Only a breakdown on valid ones fails `runs`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Valid,
    Unasked,
}

impl Input {
    /// An input that has no result is one to be refused.
    pub(crate) fn for_result(due: Option<&Datum>) -> Input {
        if due.is_some() { Input::Valid } else { Input::Unasked }
    }
}

/// What a program does when nothing is left to type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leaving {
    /// It ends, perhaps after a pause or an offer to go again.
    Ends,
    /// It comes back to a question that it has asked before.
    GoesBack,
    /// It asks something new.
    AsksMore,
}

pub(crate) struct Session<'a> {
    examiner: &'a Examiner<'a>,
    conversation: Box<dyn Conversation + 'a>,
    trust: Trust,
    /// How many inputs so far were not valid ones. Forced draws count as one.
    unasked: usize,
    dialogue: Vec<Line>,
    next: Next,
    /// All that it said before the statement's first input.
    pub(crate) opening: String,
    /// Its last reply. Like the opening, it has no colours, capitals or accents.
    pub(crate) reply: String,
}

impl<'a> Session<'a> {
    pub(crate) fn open(
        examiner: &'a Examiner<'a>,
        conversation: Box<dyn Conversation + 'a>,
        draws: Draws,
        trust: Trust,
    ) -> Outcome<Session<'a>> {
        // Forced draws can trap a right program that draws until two differ.
        let is_forced = !matches!(draws, Draws::Seed(_));
        let mut session = Session {
            examiner,
            conversation,
            trust,
            unasked: is_forced.into(),
            dialogue: Vec::new(),
            next: Next::Waits,
            opening: String::new(),
            reply: String::new(),
        };
        session.opening = session.exchange(None)?;
        Ok(session)
    }

    /// Answers what a program may ask before the statement's first input.
    pub(crate) fn introduced(mut self) -> Outcome<Session<'a>> {
        for _ in 0..3 {
            let answer = match &self.reply {
                _ if !self.waits() => break,
                reply if prompt::asks_name(reply) => NAME,
                reply if prompt::offers_to_start(reply) => "1",
                reply => match prompt::yes_and_no(reply) {
                    Some((yes, _)) => yes,
                    None => break,
                },
            };
            let reply = self.say(answer)?;
            self.opening = format!("{}\n{reply}", self.opening);
        }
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
        let start = self.dialogue.len() + 1;
        self.type_in(line, input).map(|_| start)
    }

    pub(crate) fn type_in(&mut self, line: impl ToString, input: Input) -> Outcome<String> {
        if !self.waits() {
            return self.fail_with(blame(&Next::Ended, &self.dialogue, self.trust));
        }
        self.unasked += usize::from(input == Input::Unasked);
        self.exchange(Some(&line.to_string()))
    }

    pub(crate) fn waits(&self) -> bool {
        matches!(self.next, Next::Waits | Next::WaitsUnseen)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.next == Next::Ended
    }

    pub(crate) fn hides_typing(&self) -> bool {
        self.next == Next::WaitsUnseen
    }

    /// Lets a last, silent pause through, and tells whether the program has then ended.
    pub(crate) fn press_keys_until_it_ends(&mut self) -> bool {
        // C's `getchar(); getchar();` is two keys, and neither is announced.
        for _ in 0..3 {
            let is_pause = self.waits()
                && (!self.is_at(&self.opening) || prompt::last_line(&self.opening).is_empty());
            if !is_pause || !self.try_saying("").is_ok_and(|reply| reply.trim().is_empty()) {
                break;
            }
        }
        self.has_ended()
    }

    /// Declines an offer to go again, and passes a last pause. What does not end the program is
    /// left out of the dialogue.
    pub(crate) fn leave(&mut self) -> Leaving {
        if !self.waits() {
            return Leaving::Ends;
        }
        let here = self.dialogue.len();
        let earlier = self.dialogue[..here - 1].iter().filter_map(Line::printed);
        let earlier: Vec<String> =
            earlier.map(|reply| prompt::last_question(&text::plain(reply))).collect();
        let is_back = |session: &Self| {
            session.waits() && earlier.contains(&prompt::last_question(&session.reply))
        };
        let (question, offer) =
            (prompt::last_line(&self.reply).to_string(), prompt::no_to_going_again(&self.reply));
        if is_back(self) && !question.is_empty() {
            return Leaving::GoesBack;
        }
        let is_last = self
            .reply
            .trim_end_matches(['>', ' ', '\n'])
            .ends_with(question.trim_end_matches(['>', ' ']));
        let is_question = is_last && prompt::is_a_question(question.trim_end_matches(['>', ' ']));
        let has_ended = match offer {
            Some(no) => self.try_saying(no).is_ok() && self.press_keys_until_it_ends(),
            None => !is_question && self.press_keys_until_it_ends(),
        };
        if has_ended {
            return Leaving::Ends;
        }
        let leaving = if offer.is_some() {
            Leaving::Ends
        } else if is_back(self) {
            Leaving::GoesBack
        } else {
            Leaving::AsksMore
        };
        self.dialogue.truncate(here);
        leaving
    }

    /// The program must end here. A new question may be anything, such as a request for an opinion.
    pub(crate) fn must_end(&mut self) -> Outcome {
        match self.leave() {
            Leaving::Ends => Ok(()),
            Leaving::GoesBack => self.fail_with(Fault::GoesOn),
            Leaving::AsksMore => self.fail_with(Doubt::OtherInputs),
        }
    }

    /// Whether it is asking what it asked at the end of this earlier reply.
    pub(crate) fn is_at(&self, earlier: &str) -> bool {
        self.waits() && prompt::last_question(&self.reply) == prompt::last_question(earlier)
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

    pub(crate) fn dialogue(&self) -> &[Line] {
        &self.dialogue
    }

    /// Ends a check with this problem, and the run so far to show it.
    pub(crate) fn fail_with<T>(&self, problem: impl Into<Problem>) -> Outcome<T> {
        fail_with(problem, &self.dialogue)
    }

    fn exchange(&mut self, line: Option<&str>) -> Outcome<String> {
        let mut heard = self.hear(line)?;
        self.reply = heard.clone();
        for _ in 0..MAX_PAUSES {
            if !self.waits() || !prompt::is_pause(&heard) {
                break;
            }
            heard = self.hear(Some(""))?;
            self.reply = format!("{}{}\n{heard}", self.reply, crate::PAUSE);
        }
        Ok(self.reply.clone())
    }

    fn hear(&mut self, line: Option<&str>) -> Outcome<String> {
        let is_valid = self.unasked == 0;
        let patience = if is_valid { Patience::Full } else { Patience::Short };
        let reply = self.conversation.reply_to(line, patience);
        let heard = text::plain(&reply.text);
        self.dialogue.extend(line.map(|line| Line::Typed(line.to_string())));
        self.dialogue.push(Line::Printed(reply.text));
        self.next = reply.next;
        if self.waits() || self.next == Next::Ended {
            return Ok(heard);
        }
        let finding = Finding::new(blame(&self.next, &self.dialogue, self.trust), &self.dialogue);
        if is_valid && finding.is_fault() {
            self.examiner.note_breakdown(&finding);
        }
        Err(finding)
    }
}
