//! Guesses an exercise's inputs and results from a few runs of its model.

mod names;
mod reads;
mod shows;

use std::collections::BTreeSet;

use super::maker::Maker;
use super::refusal::{Flaw, Refusal};
use super::{boundaries, near_misses};
use crate::program::Program;
use crate::prove::fault::Fault;
use crate::read::page::pages;
use crate::spec::datum::{Shape, Show};
use crate::spec::inputs::{Read, Values};
use crate::spec::key::Spec;
use crate::talk::choice::numbered_options;
use crate::talk::run::{Ending, Run, play};
use crate::talk::session::Leaving;
use crate::talk::way::Way;
use crate::text::without_escapes;
use reads::reads;
use shows::shows;

/// What is typed where the instructor gave no inputs.
const SPARE_INPUTS: [&str; 8] = ["4", "12", "7", "25", "9", "31", "6", "0"];
/// The largest size of a figure.
const MAX_FIGURE: i64 = 9;

/// What a model seems to read and to show.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    /// Its inputs. A name is empty where the model has no word for it.
    pub reads: Vec<Read>,
    /// Its results. A name is empty where the model has no word for it.
    pub shows: Vec<Show>,
    /// What only the instructor can fill in.
    pub gaps: Vec<Gap>,
}

/// Something that a draft could not guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// The other values of an input that is text.
    Options,
    /// The answers of a result in words.
    Answers,
    /// Whether a result is of the kind that was guessed.
    Kind,
}

/// Runs a model on these `inputs`, or on some of ours if there are none.
pub fn draft(model: &dyn Program, constants: &[f64], inputs: &[String]) -> Result<Draft, Refusal> {
    let run = |lines: &[String]| play(model, &[], lines, &Way::default(), 0);
    let mut first = run(inputs);
    for spare in SPARE_INPUTS.iter().filter(|_| inputs.is_empty()) {
        if matches!(first.ending, Ending::Takes(Leaving::AsksMore | Leaving::GoesBack)) {
            first = run(&[&first.lines[..], &[spare.to_string()]].concat());
        }
    }
    let flaw = match &first.ending {
        _ if is_a_menu(&first, &run) => Some(Flaw::IsAMenu),
        Ending::Breaks(next) => Some(Flaw::Breaks(Fault::of_a_stop(next))),
        Ending::Early => Some(Flaw::ReadsFewer),
        Ending::Takes(leaving) => (*leaving == Leaving::AsksMore).then_some(Flaw::ReadsMore),
    };
    flaw.map_or(Ok(()), |flaw| Err(Refusal { flaw, dialogue: first.dialogue.clone() }))?;

    let mut reads = reads(&first, &|lines| run(lines).ending == first.ending);
    let mut maker = Maker::new(&reads, constants);
    let mut points = maker.usual();
    points.extend(boundaries::at_constants(&maker, &points[0]));
    points.extend(
        [near_misses::coincidences(&mut maker), near_misses::patterned(&mut maker)].concat(),
    );
    let others: BTreeSet<Vec<String>> = points
        .iter()
        .filter_map(|point| maker.lines(point))
        .filter(|lines| *lines != first.lines)
        .collect();
    let others = others.iter().map(|lines| run(lines)).filter(|other| other.ending == first.ending);
    let runs: Vec<Run> = [first.clone()].into_iter().chain(others).collect();
    let shows = shows(&pages(&Spec { reads: reads.clone(), ..Spec::default() }, &runs));

    for read in reads.iter_mut().filter(|_| shows.iter().any(|show| show.shape == Shape::Figure)) {
        if let Values::Whole(min, max) = &mut read.values {
            (*min, *max) = ((*min).max(2), MAX_FIGURE.min(*max));
        }
    }
    let gaps = [
        (Gap::Options, reads.iter().any(|read| matches!(read.values, Values::OneOf(_)))),
        (Gap::Answers, shows.iter().any(|show| matches!(show.shape, Shape::Words(_)))),
        (
            Gap::Kind,
            shows.iter().any(|show| !matches!(show.shape, Shape::Number | Shape::Words(_))),
        ),
    ];
    Ok(Draft {
        reads,
        shows,
        gaps: gaps.into_iter().filter_map(|(gap, is_open)| is_open.then_some(gap)).collect(),
    })
}

/// Whether a run comes to a numbered menu whose options read different numbers of inputs.
fn is_a_menu(first: &Run, run: &dyn Fn(&[String]) -> Run) -> bool {
    let options_at =
        |run: &Run, turn: usize| numbered_options(&without_escapes(run.dialogue[turn].text()));
    let Some(at) = first.prompts.iter().position(|&(turn, _)| options_at(first, turn).len() > 1)
    else {
        return false;
    };
    let options = options_at(first, first.prompts[at].0);
    // How many inputs an option reads, and whether the menu then comes again.
    let inputs_of = |option: &String| {
        let lines =
            first.lines[..at].iter().map(String::as_str).chain([&**option]).chain(SPARE_INPUTS);
        let tried = run(&lines.map(String::from).collect::<Vec<_>>());
        let later = &tried.prompts[tried.prompts.len().min(at + 1)..];
        let back = later.iter().position(|&(turn, _)| options_at(&tried, turn) == options);
        (back.unwrap_or(later.len()), back.is_some())
    };
    let mut counts: BTreeSet<(usize, bool)> = options.iter().map(inputs_of).collect();
    // The way out of a menu that repeats is the value that ends a series.
    if counts.iter().any(|(_, comes_again)| *comes_again) {
        counts.remove(&(0, false));
    }
    counts.len() > 1
}
