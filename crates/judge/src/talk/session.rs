//! One run, with what any person would do without thinking: pass a pause, give a name, say yes.

use super::clean::CUT;
use super::prompt;
use crate::program::{Conversation, Draws, Line, Next, PAUSE, Patience, Program, Unclean};
use crate::spec::datum::Datum;
use crate::text;

/// What the judge answers when a program asks who it is.
pub(crate) const NAME: &str = "Ximena";

/// No program has this many pauses in a row.
const MAX_PAUSES: usize = 8;

/// So many bytes are kept at each end of a long reply, unless its right results need more.
pub(crate) const ROOM: usize = 4096;

/// What kind of line is typed. A breakdown after an unasked one does not fail `runs`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Valid,
    /// The statement does not call it valid.
    Unasked,
    /// The program may not be asking for it.
    Guessed(Unclean),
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

/// A run that can take no more input.
pub(crate) struct Stop {
    pub(crate) next: Next,
    pub(crate) dialogue: Vec<Line>,
    /// Whether all its inputs were valid.
    pub(crate) is_valid: bool,
}

pub(crate) struct Talk<'a> {
    conversation: Box<dyn Conversation + 'a>,
    room: usize,
    /// How many inputs so far were not valid ones. Forced draws count as one.
    pub(crate) unasked: usize,
    dialogue: Vec<Line>,
    next: Next,
    /// All that it said before the statement's first input.
    pub(crate) opening: String,
    /// Its last reply. Like the opening, it has no colours, capitals or accents.
    pub(crate) reply: String,
}

impl<'a> Talk<'a> {
    /// Starts a run. `room` is how much is kept at each end of a reply.
    pub(crate) fn open(
        program: &'a dyn Program,
        draws: Draws,
        room: usize,
    ) -> Result<Talk<'a>, Stop> {
        // Forced draws can trap a right program that draws until two differ.
        let is_forced = !matches!(draws, Draws::Seed(_));
        let mut talk = Talk {
            conversation: program.start(draws),
            room,
            unasked: is_forced.into(),
            dialogue: Vec::new(),
            next: Next::Waits,
            opening: String::new(),
            reply: String::new(),
        };
        talk.opening = talk.exchange(None)?;
        Ok(talk)
    }

    /// Answers what a program may ask before the statement's first input.
    pub(crate) fn introduce(&mut self, input: Input) -> Result<(), Stop> {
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
            let reply = self.type_in(answer, input)?;
            self.opening = format!("{}\n{reply}", self.opening);
        }
        Ok(())
    }

    /// Types a line, and gives the reply. The program must still be there to take it.
    pub(crate) fn type_in(&mut self, line: &str, input: Input) -> Result<String, Stop> {
        if !self.waits() {
            return Err(self.stop(Next::Ended));
        }
        self.unasked += usize::from(input == Input::Unasked);
        self.exchange(Some(match input {
            Input::Guessed(why) => Line::Guessed(line.into(), why),
            Input::Valid | Input::Unasked => Line::Typed(line.into()),
        }))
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
            if !is_pause
                || !self.type_in("", Input::Unasked).is_ok_and(|reply| reply.trim().is_empty())
            {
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
        let is_back =
            |talk: &Self| talk.waits() && earlier.contains(&prompt::last_question(&talk.reply));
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
            Some(no) => self.type_in(no, Input::Unasked).is_ok() && self.press_keys_until_it_ends(),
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

    /// Whether it is asking what it asked at the end of this earlier reply.
    pub(crate) fn is_at(&self, earlier: &str) -> bool {
        self.waits() && prompt::last_question(&self.reply) == prompt::last_question(earlier)
    }

    pub(crate) fn dialogue(&self) -> &[Line] {
        &self.dialogue
    }

    fn exchange(&mut self, line: Option<Line>) -> Result<String, Stop> {
        let mut heard = self.hear(line)?;
        self.reply = heard.clone();
        for _ in 0..MAX_PAUSES {
            if !self.waits() || !prompt::is_pause(&heard) {
                break;
            }
            heard = self.hear(Some(Line::Typed(String::new())))?;
            self.reply = format!("{}{PAUSE}\n{heard}", self.reply);
        }
        Ok(self.reply.clone())
    }

    fn hear(&mut self, line: Option<Line>) -> Result<String, Stop> {
        let patience = if self.unasked == 0 { Patience::Full } else { Patience::Short };
        let reply = self.conversation.reply_to(line.as_ref().map(Line::text), patience);
        let printed = both_ends(reply.text, self.room);
        let heard = text::plain(&printed);
        self.dialogue.extend(line.into_iter().chain([Line::Printed(printed)]));
        self.next = reply.next;
        if self.waits() || self.has_ended() { Ok(heard) } else { Err(self.stop(self.next.clone())) }
    }

    fn stop(&self, next: Next) -> Stop {
        Stop { next, dialogue: self.dialogue.clone(), is_valid: self.unasked == 0 }
    }
}

/// The first and the last `room` bytes of a long text. A word or a number is kept whole or not at all.
pub(crate) fn both_ends(text: String, room: usize) -> String {
    if text.len() / 2 <= room {
        return text;
    }
    let is_a_gap = |at: &usize| b" ,\n".contains(&text.as_bytes()[*at]);
    let head = (0..room).rfind(is_a_gap).unwrap_or(0);
    let tail = (text.len() - room..text.len()).find(is_a_gap).unwrap_or(text.len());
    format!("{}{CUT}{}", &text[..head], &text[tail..])
}
