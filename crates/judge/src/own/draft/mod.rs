//! Guesses an exercise's inputs and results from a few runs of its model.

mod reads;
mod shows;

use std::collections::BTreeSet;

use super::cases::Maker;
use super::habits::Habits;
use super::play::{Ending, Run, pages, play};
use super::{Flaw, Read, Refusal, Spec, Values, near_misses};
use crate::reading::text;
use crate::reading::vocabulary::everyday;
use crate::session::Leaving;
use crate::{Program, Shape, Show};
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
    let run = |lines: &[String]| play(model, &[], lines, &Habits::default(), 0);
    let mut first = run(inputs);
    for spare in SPARE_INPUTS.iter().filter(|_| inputs.is_empty()) {
        if matches!(first.ending, Ending::Takes(Leaving::AsksMore | Leaving::GoesBack)) {
            first = run(&[&first.lines[..], &[spare.to_string()]].concat());
        }
    }
    let flaw = match &first.ending {
        Ending::Breaks(finding) => Some(Flaw::Breaks(finding.problem.clone())),
        Ending::Early => Some(Flaw::ReadsFewer),
        Ending::Takes(leaving) => (*leaving == Leaving::AsksMore).then_some(Flaw::ReadsMore),
    };
    flaw.map_or(Ok(()), |flaw| Err(Refusal { flaw, dialogue: first.dialogue.clone() }))?;

    let mut reads = reads(&first, &|lines| run(lines).ending == first.ending);
    let mut maker = Maker::new(&reads, constants);
    let mut points = maker.usual();
    points.extend(super::boundaries::at_constants(&maker, &points[0]));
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

/// The first words of a prompt or a label that say what it is about.
fn noun(line: &str) -> String {
    let is_empty = |word: &&str| {
        [everyday::ASK, everyday::QUESTION, everyday::SMALL_WORDS, everyday::IS]
            .iter()
            .any(|list| text::is_among(word, list))
    };
    let clause = line
        .split(['(', ',', '.'])
        .find(|clause| text::words(clause).any(|word| !is_empty(&word)))
        .unwrap_or_default();
    text::words(clause)
        .skip_while(is_empty)
        .take_while(|word| !is_empty(word))
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Plain words, with the accents that they have in a text.
fn as_printed(words: &str, printed: &str) -> String {
    let spelled = |word: &str| {
        text::words(printed).find(|own| text::plain(own) == word).unwrap_or(word).to_lowercase()
    };
    text::words(words).map(spelled).collect::<Vec<_>>().join(" ")
}
