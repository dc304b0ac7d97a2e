//! Types one case into a program, and records what it says.

use super::choice::{Menu, menu, numbered_options};
use super::prompt;
use super::session::{Input, Leaving, Stop, Talk};
use super::way::{Spelling, Way};
use crate::program::{Draws, Line, Next, Program, Unclean};
use crate::spec::inputs;
use crate::spec::inputs::{Read, Repeat, Values};
use crate::spec::key::Spec;
use crate::text;
use crate::text::vocabulary::everyday;
use crate::text::without_escapes;

#[derive(Clone)]
pub(crate) struct Run {
    /// The case, as the model reads it.
    pub(crate) lines: Vec<String>,
    pub(crate) dialogue: Vec<Line>,
    /// The place in the dialogue of the reply that each line answered, and that line's input.
    pub(crate) prompts: Vec<(usize, Option<usize>)>,
    pub(crate) ending: Ending,
    /// The place in the dialogue just after the last line of the case.
    pub(crate) answered: usize,
    /// Why it cannot convict, beyond what its dialogue shows.
    pub(crate) unclean: Option<Unclean>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Ending {
    /// It took every line, and then did this.
    Takes(Leaving),
    Early,
    /// It crashed, hung or flooded, or could not be followed.
    Breaks(Next),
}

pub(crate) const ENDS: Ending = Ending::Takes(Leaving::Ends);

pub(crate) fn play(
    program: &dyn Program,
    reads: &[Read],
    lines: &[String],
    way: &Way,
    seed: u64,
) -> Run {
    let mut run = Run {
        lines: lines.into(),
        dialogue: Vec::new(),
        prompts: Vec::new(),
        ending: ENDS,
        answered: 0,
        unclean: None,
    };
    let talk = Talk::open(program, Draws::Seed(seed), way.room);
    if let Err(stop) = talk.and_then(|talk| run.go_through(talk, reads, way)) {
        (run.ending, run.dialogue) = (Ending::Breaks(stop.next), stop.dialogue);
    }
    run
}

const MADE_UP: Input = Input::Guessed(Unclean::MadeUp);

impl Run {
    fn go_through(&mut self, mut talk: Talk, reads: &[Read], way: &Way) -> Result<(), Stop> {
        if way.is_introduced {
            // A name or a yes cannot be taken for a number.
            let takes_text = self.lines.iter().any(|line| line.parse::<f64>().is_err());
            talk.introduce(if takes_text { MADE_UP } else { Input::Valid })?;
        }
        for (input, line) in script(reads, &self.lines, way) {
            if way.asks_between && !prompt::is_yes_or_no(&line) {
                say_yes_if_asked(&mut talk)?;
            }
            if !talk.waits() {
                (self.ending, self.dialogue) = (Ending::Early, talk.dialogue().into());
                return Ok(());
            }
            let (line, kind) = as_it_wants(&talk, input.map(|at| &reads[at]), line, way);
            self.prompts.push((talk.dialogue().len() - 1, input));
            self.answered = talk.dialogue().len() + 1;
            talk.type_in(&line, kind)?;
        }
        if way.wants_a_last_yes {
            say_yes_if_asked(&mut talk)?;
        }
        self.leave(talk, reads);
        Ok(())
    }

    fn leave(&mut self, mut talk: Talk, reads: &[Read]) {
        // A menu of its own that has a way out is an offer to go again, unless leaving is the exercise.
        let has_a_way_out = text::mentions(&talk.reply, everyday::EXIT)
            && !reads.is_empty()
            && !reads.iter().any(|read| matches!(read.repeat, Repeat::Until(_)));
        let here = talk.dialogue().len();
        self.ending = match talk.leave() {
            Leaving::GoesBack if has_a_way_out => ENDS,
            leaving => Ending::Takes(leaving),
        };
        self.dialogue = talk.dialogue().into();
        // What it shows after a no or a bare Enter may rest on an input that it never got.
        for line in self.dialogue[here..].iter_mut().filter(|line| line.typed().is_some()) {
            *line = Line::Guessed(line.text().into(), Unclean::MadeUp);
        }
    }

    /// What it printed after the last line of the case, as the judge reads it.
    pub(crate) fn reply(&self) -> String {
        let printed = self.dialogue.iter().skip(self.answered).filter_map(Line::printed);
        text::plain(&printed.collect::<Vec<_>>().join("\n"))
    }

    /// The same, or all that it printed if some result comes again and again.
    pub(crate) fn results_text(&self, spec: &Spec) -> String {
        let printed = || self.dialogue.iter().filter_map(Line::printed).collect::<Vec<_>>();
        match spec.shows.iter().any(|show| show.repeats) {
            true => text::plain(&printed().join("\n")),
            false => self.reply(),
        }
    }

    pub(crate) fn breakdown(&self) -> Option<&Next> {
        if let Ending::Breaks(next) = &self.ending { Some(next) } else { None }
    }
}

/// The lines of a case in the program's order, each with the place of its input if that is known.
fn script(reads: &[Read], lines: &[String], way: &Way) -> Vec<(Option<usize>, String)> {
    match inputs::split(reads, lines).filter(|_| !reads.is_empty()) {
        Some(split) => {
            let joined = inputs::join(reads, &split, &way.order).into_iter();
            joined.map(|(at, line)| (Some(at), line)).collect()
        }
        None => lines.iter().map(|line| (None, line.clone())).collect(),
    }
}

fn say_yes_if_asked(talk: &mut Talk) -> Result<(), Stop> {
    match prompt::yes_and_no(&talk.reply).filter(|_| talk.waits()) {
        Some((yes, _)) => talk.type_in(yes, MADE_UP).map(drop),
        None => Ok(()),
    }
}

/// A line as this program wants it, and whether its prompt is known to ask for that.
fn as_it_wants(talk: &Talk, read: Option<&Read>, line: String, way: &Way) -> (String, Input) {
    if let Some(Values::OneOf(options)) = read.map(|read| &read.values) {
        let listed = menu_at(talk.dialogue(), options);
        let is_a_choice = listed != Menu::None || options.iter().any(|option| option.len() > 1);
        if let Some(at) =
            options.iter().position(|option| option[0] == line).filter(|_| is_a_choice)
        {
            return choice(&options[at], at, &listed, way);
        }
    }
    let screen = talk.dialogue().last().map_or(String::new(), |last| without_escapes(last.text()));
    let offered = numbered_options(&screen);
    let input = if prompt::asks_to_go_on(&talk.reply, &line) {
        Input::Guessed(Unclean::GoOn)
    } else if read.is_some() && offered.len() > 1 && !offered.contains(&line) {
        Input::Guessed(Unclean::NotOffered)
    } else {
        Input::Valid
    };
    let has_comma = way.has_decimal_comma && line.parse::<f64>().is_ok();
    (if has_comma { line.replace('.', ",") } else { line }, input)
}

/// The menu of the last reply. One may also be shown just once, at the start.
fn menu_at(dialogue: &[Line], options: &[Vec<String>]) -> Menu {
    let of = |line: &Line| menu(&without_escapes(line.text()), options);
    match (of(&dialogue[dialogue.len() - 1]), of(&dialogue[0])) {
        (Menu::None, first @ Menu::Lists(_)) => first,
        (last, _) => last,
    }
}

/// The `nth` choice, which has these `spellings`.
fn choice(spellings: &[String], nth: usize, listed: &Menu, way: &Way) -> (String, Input) {
    let key = if let Menu::Lists(keys) = listed { Some(&keys[nth]) } else { None };
    let first = &spellings[0];
    let respelled = way.respelled.iter().rfind(|spelling| spellings.contains(spelling)).cloned();
    let line = respelled.unwrap_or_else(|| match way.spelling {
        Spelling::AsListed => key.unwrap_or(first).clone(),
        Spelling::Nth(place) => spellings[place.min(spellings.len() - 1)].clone(),
        Spelling::Lower => key.unwrap_or(first).to_lowercase(),
        Spelling::Upper => first.to_uppercase(),
        Spelling::Capital => first
            .chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(first.chars().skip(1))
            .collect(),
    });
    let input = if key == Some(&line) { Input::Valid } else { Input::Guessed(Unclean::NotOffered) };
    (line, input)
}
