//! Types one case into a program, and records what it says.

use super::choice::{Menu, menu};
use super::habits::{Habits, Spelling};
use super::{Read, Repeat, Spec, Values, inputs};
use crate::blame::Trust;
use crate::examiner::Examiner;
use crate::finding::Outcome;
use crate::reading::page::{self, Page};
use crate::reading::prompt;
use crate::reading::text;
use crate::reading::vocabulary::everyday;
use crate::session::{Input, Leaving, Session};
use crate::{Draws, Finding, Line, Problem, Program, without_escapes};

#[derive(Clone)]
pub(super) struct Run {
    /// The case, as the model reads it.
    pub(super) lines: Vec<String>,
    pub(super) dialogue: Vec<Line>,
    /// The place in the dialogue of the reply that each line answered, and that line's input.
    pub(super) prompts: Vec<(usize, Option<usize>)>,
    pub(super) ending: Ending,
    /// The place in the dialogue just after the last line of the case.
    pub(super) answered: usize,
    /// Whether the judge had to guess what to type.
    pub(super) has_guessed: bool,
    /// A choice that has several spellings, and that the program did not list.
    pub(super) unlisted: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Ending {
    /// It took every line, and then did this.
    Takes(Leaving),
    Early,
    /// It crashed, hung or flooded, or could not be followed.
    Breaks(Finding),
}

pub(super) const ENDS: Ending = Ending::Takes(Leaving::Ends);

pub(super) fn play(
    program: &dyn Program,
    reads: &[Read],
    lines: &[String],
    habits: &Habits,
    seed: u64,
) -> Run {
    let mut run = Run {
        lines: lines.into(),
        dialogue: Vec::new(),
        prompts: Vec::new(),
        ending: ENDS,
        answered: 0,
        has_guessed: false,
        unlisted: None,
    };
    let examiner = Examiner::new(program, &[]);
    let talk = examiner.start_with(Draws::Seed(seed), Trust::Established).and_then(|session| {
        let mut session = if habits.is_introduced { session.introduced()? } else { session };
        let ending = match run.type_in(&mut session, reads, habits)? {
            true => Ending::Takes(run.leave(&mut session, reads, habits)?),
            false => Ending::Early,
        };
        Ok((ending, session.dialogue().into()))
    });
    (run.ending, run.dialogue) =
        talk.unwrap_or_else(|finding| (Ending::Breaks(finding.clone()), finding.dialogue));
    run
}

impl Run {
    /// Tells whether the program took every line.
    fn type_in(&mut self, session: &mut Session, reads: &[Read], habits: &Habits) -> Outcome<bool> {
        let script: Vec<(Option<usize>, String)> =
            match inputs::split(reads, &self.lines).filter(|_| !reads.is_empty()) {
                Some(own) => inputs::join(reads, &own, &habits.order)
                    .into_iter()
                    .map(|(at, line)| (Some(at), line))
                    .collect(),
                None => self.lines.iter().map(|line| (None, line.clone())).collect(),
            };
        for (input, line) in script {
            let is_an_answer = text::is_among(&text::plain(&line), everyday::YES_OR_NO);
            let may_ask = habits.asks_between && !is_an_answer && session.waits();
            if let Some((yes, _)) = prompt::yes_and_no(&session.reply).filter(|_| may_ask) {
                self.has_guessed = true;
                session.say(yes)?;
            }
            if !session.waits() {
                return Ok(false);
            }
            let line = self.spelled(session, input.map(|at| &reads[at]), &line, habits);
            self.prompts.push((session.dialogue().len() - 1, input));
            self.answered = session.dialogue().len() + 1;
            session.ask(line, Input::Valid)?;
        }
        Ok(true)
    }

    fn leave(
        &mut self,
        session: &mut Session,
        reads: &[Read],
        habits: &Habits,
    ) -> Outcome<Leaving> {
        let may_ask = habits.wants_a_last_yes && session.waits();
        if let Some((yes, _)) = prompt::yes_and_no(&session.reply).filter(|_| may_ask) {
            session.try_saying(yes)?;
        }
        // A menu of its own that has a way out is an offer to go again, unless leaving is the exercise.
        let has_a_way_out = text::mentions(&session.reply, everyday::EXIT)
            && !reads.is_empty()
            && !reads.iter().any(|read| matches!(read.repeat, Repeat::Until(_)));
        let here = session.dialogue().len();
        let leaving = session.leave();
        // What it works out after a bare Enter may rest on an input that it never got.
        let has_numbers = |pair: &[Line]| {
            let reply = without_escapes(pair[1].printed().unwrap_or_default());
            pair[0].typed() == Some("") && reply.contains(char::is_numeric)
        };
        self.has_guessed |= session.dialogue()[here..].windows(2).any(has_numbers);
        Ok(if leaving == Leaving::GoesBack && has_a_way_out { Leaving::Ends } else { leaving })
    }

    /// A line as this program wants it.
    fn spelled(
        &mut self,
        session: &Session,
        read: Option<&Read>,
        line: &str,
        habits: &Habits,
    ) -> String {
        let Some(Values::OneOf(options)) = read.map(|read| &read.values) else {
            let has_comma = habits.has_decimal_comma && line.parse::<f64>().is_ok();
            return if has_comma { line.replace('.', ",") } else { line.into() };
        };
        let Some(option) = options.iter().position(|option| option[0] == line) else {
            return line.into();
        };
        let screen = |turn: &Line| without_escapes(turn.printed().unwrap_or_default());
        let dialogue = session.dialogue();
        // A menu may be shown once, at the start.
        let listed = match menu(&screen(&dialogue[dialogue.len() - 1]), options) {
            Menu::None => Some(menu(&screen(&dialogue[0]), options))
                .filter(|menu| *menu != Menu::Unknown)
                .unwrap_or(Menu::None),
            listed => listed,
        };
        let spellings = &options[option];
        let is_a_choice = listed != Menu::None || options.iter().any(|option| option.len() > 1);
        self.has_guessed |= listed == Menu::Unknown;
        if is_a_choice && listed == Menu::None {
            self.unlisted = Some(line.into());
        }
        if let Some(spelling) =
            habits.respelled.iter().rfind(|spelling| spellings.contains(spelling))
        {
            return spelling.clone();
        }
        match (habits.spelling, listed) {
            (Spelling::AsListed, Menu::Lists(mut keys)) => keys.swap_remove(option),
            (Spelling::Nth(nth), _) => spellings[nth.min(spellings.len() - 1)].clone(),
            (Spelling::Lower, Menu::Lists(keys)) => keys[option].to_lowercase(),
            (Spelling::Lower, _) if is_a_choice => line.to_lowercase(),
            (Spelling::Upper, _) if is_a_choice => line.to_uppercase(),
            (Spelling::Capital, _) if is_a_choice => line
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(line.chars().skip(1))
                .collect(),
            (Spelling::Numbered, Menu::Unknown) => (option + 1).to_string(),
            _ => line.into(),
        }
    }

    pub(super) fn page(&self, reads: &[Read]) -> Page {
        let numbers = |(_, lines): (&Read, Vec<String>)| {
            lines.iter().filter_map(|line| line.parse().ok()).collect()
        };
        let series = reads
            .iter()
            .zip(inputs::split(reads, &self.lines).unwrap_or_default())
            .filter(|(read, _)| read.repeat != Repeat::ONCE);
        let mut page =
            Page::new(&self.dialogue, 0..self.dialogue.len(), self.answered, &self.lines);
        page.series = series.map(numbers).collect();
        page
    }

    /// What it printed after the last line of the case, as the judge reads it.
    pub(super) fn reply(&self) -> String {
        text::plain(
            &self
                .dialogue
                .iter()
                .skip(self.answered)
                .filter_map(Line::printed)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    pub(super) fn breakdown(&self) -> Option<&Finding> {
        if let Ending::Breaks(finding) = &self.ending { Some(finding) } else { None }
    }

    /// A problem whose proof is the reply to the last line that it took.
    pub(super) fn finding(&self, problem: impl Into<Problem>) -> Finding {
        Finding::new(problem, &self.dialogue).marking_from(self.answered)
    }
}

/// The pages of one program's runs.
pub(super) fn pages<'a>(spec: &Spec, runs: impl IntoIterator<Item = &'a Run>) -> Vec<Page> {
    let mut pages: Vec<Page> = runs.into_iter().map(|run| run.page(&spec.reads)).collect();
    page::compare(&mut pages, &spec.shows);
    pages
}
