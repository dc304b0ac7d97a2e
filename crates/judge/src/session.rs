//! One run, with what any person would do without thinking: pass a pause, give a name, say yes.

use crate::examiner::Examiner;
use crate::finding::{Outcome, found};
use crate::reading::{prompt, text};
use crate::{Conversation, Doubt, Fault, Finding, Line, Luck, Next, Patience, Problem};

/// What the judge answers when a program asks who it is.
pub(crate) const NAME: &str = "Ximena";

/// What it types where a program should refuse text.
pub(crate) const TEXT: &str = "hola";

/// No program has this many pauses in a row.
const MAX_PAUSES: usize = 8;

pub(crate) struct Session<'a> {
    examiner: &'a Examiner<'a>,
    conversation: Box<dyn Conversation + 'a>,
    dialogue: Vec<Line>,
    next: Next,
    /// Whether the run has left the statement's valid inputs, so that `runs` is not at stake.
    is_off_script: bool,
    /// All that it said before the statement's first input.
    pub(crate) opening: String,
    /// Its last reply. Like the opening, it has no colours, capitals or accents.
    pub(crate) reply: String,
}

impl<'a> Session<'a> {
    pub(crate) fn open(
        examiner: &'a Examiner<'a>,
        conversation: Box<dyn Conversation + 'a>,
        luck: Luck,
    ) -> Outcome<Session<'a>> {
        let mut session = Session {
            examiner,
            conversation,
            dialogue: Vec::new(),
            next: Next::Waits,
            // Forced draws can trap a right program that draws until two differ.
            is_off_script: !matches!(luck, Luck::Seed(_)),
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
        if !self.waits() {
            let problem: Problem = match self.examiner.is_understood() {
                true => Fault::EndsEarly.into(),
                false => Doubt::OtherInputs.into(),
            };
            return self.found(problem);
        }
        self.exchange(Some(&line.to_string()))
    }

    /// Like [`Self::say`], for something that the statement does not call valid.
    pub(crate) fn try_saying(&mut self, line: impl ToString) -> Outcome<String> {
        self.is_off_script = true;
        self.say(line)
    }

    pub(crate) fn waits(&self) -> bool {
        matches!(self.next, Next::Waits | Next::WaitsUnseen)
    }

    pub(crate) fn hides_typing(&self) -> bool {
        self.next == Next::WaitsUnseen
    }

    /// Whether it has ended, or only waits for a last key. One that asks its first question
    /// again has not.
    pub(crate) fn ends(&mut self) -> bool {
        let said = self.dialogue.len();
        if self.waits() && !self.is_at(&self.opening) {
            // C's `getchar(); getchar();` is two keys, and neither is announced.
            for _ in 0..3 {
                if !self.try_saying("").is_ok_and(|reply| reply.trim().is_empty()) || !self.waits()
                {
                    break;
                }
            }
        }
        self.dialogue.truncate(said);
        self.next == Next::Ended
    }

    /// Whether it is asking what it asked at the end of this earlier reply.
    pub(crate) fn is_at(&self, earlier: &str) -> bool {
        self.waits() && prompt::last_question(&self.reply) == prompt::last_question(earlier)
    }

    /// Gets back to the question at the end of `earlier`, past an offer to go on or a silent pause.
    /// What it says on the way is added to the reply.
    pub(crate) fn returns_to(&mut self, earlier: &str) -> bool {
        let mut replies = self.reply.clone();
        for _ in 0..2 {
            if !self.waits() || self.is_at(earlier) {
                break;
            }
            let was_off_script = self.is_off_script;
            let Ok(reply) = self.try_saying(prompt::yes_and_no(&self.reply).map_or("", |it| it.0))
            else {
                return false;
            };
            self.is_off_script = was_off_script;
            replies = format!("{replies}\n{reply}");
        }
        self.reply = replies;
        self.is_at(earlier)
    }

    /// Checks that an option ends the program, which may first ask whether that is meant. Gives
    /// the reply to the option.
    pub(crate) fn quits_with(&mut self, option: &str, menu: &str) -> Outcome<String> {
        let reply = self.say(option)?;
        if let Some((yes, no)) = prompt::yes_and_no(&self.reply).filter(|_| !self.is_at(menu)) {
            if self.waits() {
                self.say(if prompt::mentions_leaving(&self.reply) { yes } else { no })?;
            }
        }
        if !self.is_at(menu) && self.ends() { Ok(reply) } else { self.found(Fault::GoesOn) }
    }

    pub(crate) fn dialogue(&self) -> &[Line] {
        &self.dialogue
    }

    /// Ends a check with this problem, and the run so far to show it.
    pub(crate) fn found<T>(&self, problem: impl Into<Problem>) -> Outcome<T> {
        found(problem, &self.dialogue)
    }

    fn exchange(&mut self, line: Option<&str>) -> Outcome<String> {
        let mut said = self.hear(line)?;
        self.reply = said.clone();
        for _ in 0..MAX_PAUSES {
            if !self.waits() || !prompt::is_pause(&said) {
                break;
            }
            said = self.hear(Some(""))?;
            self.reply = format!("{}{}\n{said}", self.reply, crate::PAUSE);
        }
        Ok(self.reply.clone())
    }

    fn hear(&mut self, line: Option<&str>) -> Outcome<String> {
        let patience = if self.is_off_script { Patience::Short } else { Patience::Full };
        let reply = self.conversation.reply_to(line, patience);
        let said = text::plain(&reply.text);
        self.dialogue.extend(line.map(|line| Line::Typed(line.to_string())));
        self.dialogue.push(Line::Printed(reply.text));
        self.next = reply.next;

        let fault = match &self.next {
            Next::Waits | Next::WaitsUnseen | Next::Ended => return Ok(said),
            Next::Unknown => return self.found(Doubt::CannotFollow),
            Next::Crashed(crash) => Fault::Crashed(crash.clone()),
            Next::Hangs => Fault::Hangs,
            Next::Floods => Fault::Floods,
            Next::Forks => Fault::Forks,
        };
        if self.may_have_wanted_other_input(&fault) {
            return self.found(Doubt::OtherInputs);
        }
        let finding = Finding::new(fault, &self.dialogue);
        if !self.is_off_script {
            self.examiner.note_breakdown(&finding);
        }
        Err(finding)
    }

    /// A right program that expects a number chokes on `+`, on a name, or on a bare Enter.
    fn may_have_wanted_other_input(&self, fault: &Fault) -> bool {
        let mut typed = self.dialogue.iter().rev().filter_map(|line| match line {
            Line::Typed(typed) => Some(typed),
            Line::Printed(_) => None,
        });
        let is_risky = |typed: &String| {
            typed.is_empty() || !self.examiner.is_understood() && typed.parse::<i64>().is_err()
        };
        match fault {
            Fault::Crashed(crash) => {
                crash.is_about_input
                    && typed
                        .next()
                        .is_some_and(|last| last.is_empty() || !self.examiner.is_understood())
            }
            // C's `scanf` leaves what it cannot read, and trips over it for ever after.
            Fault::Hangs | Fault::Floods => typed.filter(|it| !it.is_empty()).any(is_risky),
            _ => false,
        }
    }
}
