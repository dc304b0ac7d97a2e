//! Types one case into a program, and records what it says.

use crate::blame::Footing;
use crate::examiner::Examiner;
use crate::finding::Outcome;
use crate::reading::vocabulary::everyday;
use crate::reading::{prompt, text};
use crate::session::Session;
use crate::{Draws, Finding, Line, PAUSE, Program, without_escapes};

#[derive(Clone)]
pub(super) struct Transcript {
    pub(super) dialogue: Vec<Line>,
    /// The question that each line answered.
    pub(super) prompts: Vec<String>,
    pub(super) ending: Ending,
    /// The place in the dialogue just after the last line of the case.
    answered_at: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Ending {
    /// It took every line, and ended.
    Ends,
    /// It took every line, and waits at a question that it has asked before, or at none.
    Lingers,
    /// It took every line, and asks something new.
    AsksMore,
    EndsEarly,
    /// It crashed, hung or flooded, or could not be followed.
    Breaks(Finding),
}

/// Types the `lines`. If the program `is_introduced`, it first gets a name or a yes that it asks for.
pub(super) fn play(
    program: &dyn Program,
    lines: &[String],
    is_introduced: bool,
    seed: u64,
) -> Transcript {
    let examiner = Examiner::new(program, &[]);
    let mut transcript = Transcript {
        dialogue: Vec::new(),
        prompts: Vec::new(),
        ending: Ending::Ends,
        answered_at: usize::MAX,
    };
    let run = |transcript: &mut Transcript| -> Outcome<Ending> {
        let session = examiner.start_with(Draws::Seed(seed), Footing::Established)?;
        let mut session = if is_introduced { session.introduced()? } else { session };
        for line in lines {
            transcript.dialogue = session.dialogue().to_vec();
            if !session.waits() {
                return Ok(Ending::EndsEarly);
            }
            transcript.prompts.push(prompt::last_line(&session.reply).into());
            transcript.answered_at = session.dialogue().len() + 1;
            session.say(line)?;
        }
        Ok(leave(session, transcript))
    };
    transcript.ending = run(&mut transcript).unwrap_or_else(|finding| {
        transcript.dialogue.clone_from(&finding.dialogue);
        Ending::Breaks(finding)
    });
    if transcript.prompts.len() < lines.len() {
        transcript.answered_at = transcript.dialogue.len();
    } else if lines.is_empty() {
        transcript.answered_at = 0;
    }
    transcript
}

/// Declines an offer to go again, and passes a last pause. What does not end the program is left
/// out of the record.
fn leave(mut session: Session, transcript: &mut Transcript) -> Ending {
    transcript.dialogue = session.dialogue().to_vec();
    let reply = session.reply.clone();
    let question = prompt::last_line(&reply);
    let is_back = !question.is_empty()
        && transcript.prompts.iter().any(|earlier| text::shape(earlier) == text::shape(question));
    let offers_another = prompt::yes_and_no(&reply).map(|(_, no)| no);
    let is_question = question.ends_with([':', '?']) || text::mentions(question, everyday::ASK);
    let is_pause = !is_back && offers_another.is_none() && !is_question;
    let is_offer =
        !is_back && question.contains('?') && text::mentions(question, everyday::GO_AGAIN);
    let answer = offers_another.or(is_offer.then_some("n")).or(is_pause.then_some(""));

    // C's `getchar(); getchar();` is two keys, and neither is announced.
    for answer in answer.into_iter().flat_map(|answer| [answer, "", ""]) {
        if session.waits() && session.try_saying(answer).is_err() {
            break;
        }
    }
    if session.has_ended() {
        transcript.dialogue = session.dialogue().to_vec();
        Ending::Ends
    } else if is_back
        || offers_another.is_some()
        || is_offer
        || is_pause && reply.contains(char::is_alphanumeric)
    {
        Ending::Lingers
    } else {
        Ending::AsksMore
    }
}

impl Transcript {
    /// What it printed after the last line of the case, or else all that it printed.
    pub(super) fn text(&self, is_whole: bool) -> String {
        let start = if is_whole { 0 } else { self.answered_at };
        let printed = self.dialogue.iter().skip(start).filter_map(Line::printed);
        let text = without_escapes(&printed.collect::<Vec<_>>().join("\n"));
        text.replace("\r\n", "\n").replace(['\r', PAUSE], "\n")
    }

    /// A problem whose proof is the reply to the last line of the case.
    pub(super) fn finding(&self, problem: impl Into<crate::Problem>) -> Finding {
        let replies = self
            .dialogue
            .iter()
            .enumerate()
            .skip(self.answered_at.min(self.dialogue.len().saturating_sub(1)));
        let marks = replies.filter(|(_, line)| line.printed().is_some()).map(|(at, _)| at + 1);
        Finding::new(problem, &self.dialogue).marking(marks)
    }
}
