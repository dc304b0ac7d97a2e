//! Guesses an exercise's inputs and results from a few runs of its model.

use super::play::{Ending, Transcript, play};
use super::results::changing;
use super::{Case, Flaw, Read, Refusal, Repeat, Shape, Values};
use crate::reading::text;
use crate::reading::values::{Kind, wording};
use crate::reading::vocabulary::everyday;
use crate::{Line, Program};

/// What is typed where the instructor gave no inputs.
const SPARE_INPUTS: [&str; 8] = ["4", "12", "7", "25", "9", "31", "6", "0"];
/// More changing numbers than this are a list.
const MAX_NUMBERS: usize = 6;

/// What a model seems to read and to show.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    /// Its inputs. A name is empty where the model has no word for it.
    pub reads: Vec<Read>,
    /// The name and the kind of each result.
    pub shows: Vec<(String, Shape)>,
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
pub fn draft(model: &dyn Program, inputs: &[String]) -> Result<Draft, Refusal> {
    let mut lines = inputs.to_vec();
    let mut first = play(model, &lines, false, 0);
    for spare in SPARE_INPUTS.iter().filter(|_| inputs.is_empty()) {
        if matches!(first.ending, Ending::AsksMore | Ending::Lingers) {
            lines.push(spare.to_string());
            first = play(model, &lines, false, 0);
        }
    }
    let flaw = match &first.ending {
        Ending::Breaks(finding) => Some(Flaw::Breaks(finding.problem.clone())),
        Ending::EndsEarly => Some(Flaw::ReadsFewer),
        Ending::AsksMore => Some(Flaw::ReadsMore),
        Ending::Ends | Ending::Lingers => None,
    };
    flaw.map_or(Ok(()), |flaw| Err(Refusal { flaw, dialogue: first.dialogue.clone() }))?;

    let reads = reads(model, &lines, &first);
    let mut gaps: Vec<Gap> = reads
        .iter()
        .any(|read| matches!(read.values, Values::OneOf(_)))
        .then_some(Gap::Options)
        .into_iter()
        .collect();
    let mut maker = super::cases::Maker::new(&reads, &[]);
    let others: Vec<Vec<String>> =
        maker.usual().iter().filter_map(|point| maker.lines(point)).collect();
    let runs = others
        .into_iter()
        .map(|lines| (play(model, &lines, false, 0), lines))
        .filter(|(run, _)| run.ending == first.ending);
    let (mut replies, mut cases) =
        (vec![first.text(false)], vec![Case { lines, ..Case::default() }]);
    for (run, lines) in runs {
        if cases.iter().all(|case| case.lines != lines) {
            replies.push(run.text(false));
            cases.push(Case { lines, ..Case::default() });
        }
    }
    let shows = shows(&replies, &cases, &mut gaps);
    Ok(Draft { reads, shows, gaps })
}

/// The same question, asked several times in a row, is a series.
fn reads(model: &dyn Program, lines: &[String], run: &Transcript) -> Vec<Read> {
    let printed = run.dialogue.iter().filter_map(Line::printed).collect::<String>();
    let (mut reads, mut firsts, mut start) = (Vec::<Read>::new(), Vec::<&String>::new(), 0);
    while start < lines.len() {
        let is_alike = |at: &usize| {
            let [own, first, last] = [*at, start, *at - 1].map(|at| noun(&run.prompts[at]));
            own == first && !own.is_empty()
                || own == last && *at > start + 1
                || own.is_empty() && !first.is_empty()
        };
        let end = (start + 1..lines.len()).find(|at| !is_alike(at)).unwrap_or(lines.len());
        let mut typed = &lines[start..end];
        let without_its_end = [&lines[..end - 1], &lines[start..=start], &lines[end..]].concat();
        let repeat = if let Some(count) =
            firsts.iter().position(|first| typed.len() > 1 && **first == typed.len().to_string())
        {
            reads[count].values = Values::Whole(1, 10);
            Repeat::AsManyAs(count)
        } else if typed.len() > 1 && play(model, &without_its_end, false, 0).ending != run.ending {
            typed = &typed[..typed.len() - 1];
            Repeat::Until(lines[end - 1].clone())
        } else {
            Repeat::Times(typed.len())
        };
        reads.push(Read {
            name: as_printed(&noun(&run.prompts[start]), &printed),
            values: values(typed),
            repeat,
        });
        firsts.push(&lines[start]);
        start = end;
    }
    reads
}

/// A range that has the examples in it, and no 0 unless they need it.
fn values(typed: &[String]) -> Values {
    let numbers: Option<Vec<f64>> = typed
        .iter()
        .map(|line| line.parse().ok().filter(|number: &f64| number.abs() < 1e12))
        .collect();
    let Some(numbers) = numbers else { return Values::OneOf(typed.to_vec()) };
    let size = numbers
        .iter()
        .fold(100.0, |size: f64, number| size.max(10_f64.powf(number.abs().log10().ceil())))
        as i64;
    let min = if numbers.iter().any(|number| *number < 0.0) {
        -size
    } else {
        i64::from(numbers.iter().all(|number| *number >= 1.0))
    };
    match typed.iter().any(|line| line.contains('.')) {
        true => Values::Decimal(100 * min, 100 * size),
        false => Values::Whole(min, size),
    }
}

fn shows(replies: &[String], cases: &[Case], gaps: &mut Vec<Gap>) -> Vec<(String, Shape)> {
    let plain: Vec<String> = replies.iter().map(|reply| text::plain(reply)).collect();
    let labels = changing(&plain, cases);
    let name = |label: &str| as_printed(&noun(label), &replies[0]);
    let count = |reply: &String| crate::reading::numbers::numbers_apart(reply).len();
    let counts = || plain.iter().map(count);
    let is_drawn = |line: &str| !line.contains(char::is_alphanumeric);
    let first_line = text::lines(&plain[0]).next().unwrap_or_default();

    let mut shows: Vec<(String, Shape)> = Vec::new();
    if text::lines(&plain[0]).filter(|line| is_drawn(line)).count() > 1 && labels.is_empty() {
        shows.push((String::new(), Shape::Figure));
    } else if labels.len() > MAX_NUMBERS || counts().max() > counts().min().map(|least| least + 2) {
        shows.push((
            name(first_line.split(char::is_numeric).next().unwrap_or_default()),
            Shape::List,
        ));
    } else {
        shows.extend(labels.iter().map(|label| (name(label), Shape::Number)));
        let mut sayings: Vec<String> = Vec::new();
        for (reply, raw) in plain.iter().zip(replies) {
            let is_in_all = |line: &str| {
                plain.iter().all(|other| {
                    text::lines(other).any(|theirs| {
                        wording(theirs, Kind::Decimals) == wording(line, Kind::Decimals)
                    })
                })
            };
            let own = text::lines(reply)
                .filter(|line| !is_in_all(line))
                .map(|line| as_printed(&text::shape(line), raw));
            sayings.extend(
                own.filter(|saying| !sayings.contains(saying) && !saying.is_empty())
                    .collect::<Vec<_>>(),
            );
        }
        if !sayings.is_empty() {
            gaps.push(Gap::Answers);
            shows.push((
                String::new(),
                Shape::Words(sayings.into_iter().map(|saying| vec![saying]).collect()),
            ));
        } else if shows.is_empty() {
            shows.push((
                name(first_line.split_once(':').unwrap_or_default().0),
                Shape::Text { is_exact: false },
            ));
        }
    }
    gaps.extend(
        shows
            .iter()
            .any(|(_, shape)| !matches!(shape, Shape::Number | Shape::Words(_)))
            .then_some(Gap::Kind),
    );
    shows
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
