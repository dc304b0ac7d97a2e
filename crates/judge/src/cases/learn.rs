//! Runs the model on the cases, and reads their results.

use std::sync::Arc;

use super::example::marked;
use super::oracle::{AtHand, Model};
use super::refusal::{Flaw, Refusal, Warning};
use super::runs::Runs;
use super::selection::choose_cases;
use crate::program::{Line, Program};
use crate::prove::attempt::{Attempt, Played};
use crate::prove::decide::wrong_result;
use crate::prove::fault::Fault;
use crate::read::model;
use crate::read::model::candidates::{Results, ShowsMore};
use crate::read::page::{Page, pages};
use crate::read::sight::{Sight, Unread};
use crate::spec::datum::{Datum, Shape, Show};
use crate::spec::key::{Case, Key, Spec};
use crate::talk::run::{ENDS, Run, play};
use crate::talk::way::Way;
use crate::text::numbers::numbers;
use crate::text::without_escapes;

/// A generator is run with so many seeds, and with as many more for further cases.
const GENERATED: u64 = 40;
/// The cases that a generator printed.
#[derive(Default)]
pub struct Generated {
    first: Vec<Vec<String>>,
    /// For programs that pass the first.
    further: Vec<Vec<String>>,
}

/// Runs a generator with many seeds.
pub fn generate(generator: &dyn Program) -> Result<Generated, Refusal> {
    let mut all = Generated::default();
    for seed in 1..=2 * GENERATED {
        let run = play(generator, &[], &[], &Way::default(), seed);
        let text =
            without_escapes(run.dialogue.first().and_then(Line::printed).unwrap_or_default());
        let lines: Vec<String> = text.trim_end().lines().map(|line| line.trim().into()).collect();
        let flaw = run.breakdown().map(|next| Flaw::Breaks(Fault::of_a_stop(next)));
        match flaw.or((run.ending != ENDS || lines.is_empty()).then_some(Flaw::MakesNoCase)) {
            Some(flaw) if seed <= GENERATED => {
                return Err(Refusal { flaw, dialogue: run.dialogue });
            }
            None if seed > GENERATED => all.further.push(lines),
            None if !all.first.contains(&lines) => all.first.push(lines),
            _ => {}
        }
    }
    Ok(all)
}

/// The numbers that are written in a model's source.
#[derive(Debug, Clone, Default)]
pub struct Constants {
    /// All of them, near which its results may change.
    pub all: Vec<f64>,
    /// Those that it compares something with.
    pub compared: Vec<f64>,
}

/// Makes the cases of an exercise, unless they were `generated`.
pub fn learn(
    spec: &Spec,
    program: &dyn Program,
    constants: &Constants,
    generated: &Generated,
) -> Result<Lesson, Refusal> {
    let mut runs = Runs::new(program, &spec.reads);
    let (cases, warnings) = choose_cases(spec, &constants.all, &generated.first, &mut runs);
    let runs = runs.of(spec, &cases)?;
    let (key, more) = read(spec, cases, &runs)
        .map_err(|(at, flaw)| Refusal { flaw, dialogue: runs[at].dialogue.clone() })?;
    let has_generator = !generated.first.is_empty();
    let unmet = never_met(&constants.compared, &runs).filter(|_| has_generator);
    Ok(Lesson {
        key,
        warnings: [warnings, more, Vec::from_iter(unmet)].concat(),
        runs,
        constants: constants.all.clone(),
        generated: (has_generator || spec.reads.is_empty()).then(|| generated.further.clone()),
    })
}

/// The numbers that the model compares with, and that no run of it reads or shows.
fn never_met(compared: &[f64], runs: &[Run]) -> Option<Warning> {
    let everywhere = |line: &str| {
        runs.iter().all(|run| run.dialogue.iter().any(|turn| turn.text().contains(line)))
    };
    let mut met = Vec::new();
    for turn in runs.iter().flat_map(|run| &run.dialogue) {
        // The 5 of a menu's "5. Salir" is no value.
        let lines = turn.text().lines().filter(|line| turn.typed().is_some() || !everywhere(line));
        met.extend(
            lines
                .flat_map(numbers)
                .flat_map(|number| number.readings())
                .map(|reading| reading.value.abs()),
        );
    }
    let mut numbers: Vec<f64> =
        compared.iter().copied().filter(|number| !met.contains(number)).collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    (!numbers.is_empty()).then_some(Warning::NeverMet { numbers })
}

/// What was learned from a model.
pub struct Lesson {
    /// Its cases, with their results.
    pub key: Key,
    /// What its author should know.
    pub warnings: Vec<Warning>,
    runs: Vec<Run>,
    constants: Vec<f64>,
    generated: Option<Vec<Vec<String>>>,
}

impl Lesson {
    /// Its key, which can ask this `model` about other cases.
    pub fn with_model(self, model: Arc<dyn Model>) -> Key {
        let Lesson { key, runs, constants, generated, .. } = self;
        let (shared, known) = Default::default();
        let oracle = AtHand { key: key.clone(), model, runs, constants, generated, shared, known };
        Key { oracle: Some(Arc::new(oracle)), ..key }
    }
}

/// A flaw, with the place of the case that shows it.
type Flawed = (usize, Flaw);

fn read(spec: &Spec, mut cases: Vec<Case>, runs: &[Run]) -> Result<(Key, Vec<Warning>), Flawed> {
    let (mut spec, pages) = (spec.clone(), pages(spec, runs));
    let found = results(&mut spec, &pages)?;
    let mut warnings = Vec::new();
    for (show, results) in spec.shows.iter().zip(&found) {
        let given: Vec<&Datum> = results.iter().flatten().flat_map(Datum::items).collect();
        if let Some(answer) = show.answer_not_among(&given).filter(|_| !spec.has_several_models) {
            return Err((0, Flaw::NeverAnswers { answer }));
        }
        if let Some(at) = unchecked_figure(show, results, &pages) {
            return Err((at, Flaw::NeverShows { name: show.name.clone() }));
        }
        let mut dues =
            results.iter().zip(&pages).filter_map(|(due, page)| Some((due.as_ref()?, page)));
        if dues.any(|(due, page)| model::is_shown_again(show, page, due)) {
            warnings.push(Warning::ShownAgain { name: show.name.clone() });
        }
    }
    for (at, case) in cases.iter_mut().enumerate() {
        case.results = found.iter().map(|results| results[at].clone()).collect();
    }
    let example = runs[0].dialogue.clone();
    let mut key = Key { spec, cases, example, marked: Vec::new(), oracle: None };
    let attempt = Attempt::read(&key, &key.cases, runs.to_vec(), &pages);
    key.marked = marked(&key.spec.shows, &runs[0], &attempt.played[0].sights);
    let flawed = attempt
        .played
        .iter()
        .enumerate()
        .find_map(|(at, played)| Some((at, flaw_of(&key.spec, played)?)));
    flawed.map_or(Ok((key, warnings)), Err)
}

/// A page that has no figure, though it has rows that look like one: several, and no other page's.
fn unchecked_figure(show: &Show, results: &Results, pages: &[Page]) -> Option<usize> {
    let rows = |at: usize| {
        let rows = pages[at].rows[pages[at].reply..].iter().filter(|row| !row.is_constant);
        rows.map(|row| &row.wording).collect::<Vec<_>>()
    };
    let mut lacking = (0..pages.len()).filter(|&at| results[at].is_none() && rows(at).len() > 1);
    let first = lacking.next().filter(|_| show.shape == Shape::Figure)?;
    lacking.find(|&other| rows(other).len() != rows(first).len())
}

/// Each result on each page. If some come before the last input, the `spec` is told so.
fn results(spec: &mut Spec, pages: &[Page]) -> Result<Vec<Results>, Flawed> {
    if spec.shows.is_empty() {
        return Ok(Vec::new());
    }
    let is_never_shown = |results: &Results| {
        results.iter().flatten().all(|datum| datum.is_nothing() && datum.value().is_none())
    };
    let mut found = model::read(&spec.shows, pages)
        .map_err(|ShowsMore { page, values }| (page, Flaw::ShowsMore { values }))?;
    let Some(lacking) = found.iter().position(is_never_shown) else { return Ok(found) };
    let early = spec.early_shows();
    match model::read(&early, pages).ok().filter(|all| !all.iter().any(is_never_shown)) {
        Some(all) => (spec.shows, found) = (early, all),
        None if spec.has_several_models => found
            .iter_mut()
            .filter(|results| results.iter().flatten().all(|datum| datum.items().is_empty()))
            .for_each(|results| results.fill(None)),
        // The caller names the answer that is lacking.
        None if matches!(spec.shows[lacking].shape, Shape::Words(_)) => {}
        None => return Err((0, Flaw::NeverShows { name: spec.shows[lacking].name.clone() })),
    }
    Ok(found)
}

/// What is wrong with the model's own run, read as a student's.
fn flaw_of(spec: &Spec, Played { case, sights, .. }: &Played) -> Option<Flaw> {
    if sights.iter().filter(|sight| **sight == Sight::Unread(Unread::Mislabelled)).count() > 1 {
        return Some(Flaw::SwappedLabels);
    }
    let at = sights.iter().position(|sight| sight.miss().is_some())?;
    Some(Flaw::Fails(wrong_result(
        &spec.shows[at],
        &case.lines,
        case.results[at].as_ref(),
        &sights[at],
        None,
    )))
}
