//! Runs the model on the cases, and reads their results.

use std::sync::Arc;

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
use crate::spec::datum::{Datum, Shape};
use crate::spec::key::{Case, Key, Spec};
use crate::talk::run::{ENDS, Run, play};
use crate::talk::way::Way;
use crate::text::without_escapes;

/// A generator is run with so many seeds.
const GENERATED: u64 = 40;
/// The cases that a generator prints.
pub fn generate(generator: &dyn Program) -> Result<Vec<Vec<String>>, Refusal> {
    let mut cases: Vec<Vec<String>> = Vec::new();
    for seed in 1..=GENERATED {
        let run = play(generator, &[], &[], &Way::default(), seed);
        let text =
            without_escapes(run.dialogue.first().and_then(Line::printed).unwrap_or_default());
        let lines: Vec<String> = text.trim_end().lines().map(|line| line.trim().into()).collect();
        let flaw = run.breakdown().map(|next| Flaw::Breaks(Fault::of_a_stop(next)));
        if let Some(flaw) =
            flaw.or((run.ending != ENDS || lines.is_empty()).then_some(Flaw::MakesNoCase))
        {
            return Err(Refusal { flaw, dialogue: run.dialogue });
        }
        cases.extend((!cases.contains(&lines)).then_some(lines));
    }
    Ok(cases)
}

/// Makes the cases of an exercise, unless they were `generated`. `constants` are the numbers in the
/// model's source.
pub fn learn(
    spec: &Spec,
    program: &dyn Program,
    constants: &[f64],
    generated: &[Vec<String>],
) -> Result<Lesson, Refusal> {
    let mut runs = Runs::new(program, &spec.reads);
    let (cases, warnings) = choose_cases(spec, constants, generated, &mut runs);
    let runs = runs.of(spec, &cases)?;
    let (key, more) = read(spec, cases, &runs)
        .map_err(|(at, flaw)| Refusal { flaw, dialogue: runs[at].dialogue.clone() })?;
    Ok(Lesson { key, warnings: [warnings, more].concat(), runs })
}

/// What was learned from a model.
pub struct Lesson {
    /// Its cases, with their results.
    pub key: Key,
    /// What its author should know.
    pub warnings: Vec<Warning>,
    runs: Vec<Run>,
}

impl Lesson {
    /// Its key, which can ask this `model` about other cases.
    pub fn with_model(self, model: Arc<dyn Model>) -> Key {
        let oracle = AtHand { spec: self.key.spec.clone(), model, runs: self.runs };
        Key { oracle: Some(Arc::new(oracle)), ..self.key }
    }
}

/// A flaw, with the place of the case that shows it.
type Flawed = (usize, Flaw);

fn read(spec: &Spec, mut cases: Vec<Case>, runs: &[Run]) -> Result<(Key, Vec<Warning>), Flawed> {
    let (mut spec, pages) = (spec.clone(), pages(spec, runs));
    let found = results(&mut spec, &pages)?;
    let mut warnings = Vec::new();
    for (show, own) in spec.shows.iter().zip(&found) {
        let given: Vec<&Datum> = own.iter().flatten().flat_map(Datum::items).collect();
        if let Some(answer) = show.answer_not_among(&given).filter(|_| !spec.has_several_models) {
            return Err((0, Flaw::NeverAnswers { answer }));
        }
        let mut dues = own.iter().zip(&pages).filter_map(|(due, page)| Some((due.as_ref()?, page)));
        if dues.any(|(due, page)| model::is_shown_again(show, page, due)) {
            warnings.push(Warning::ShownAgain { name: show.name.clone() });
        }
    }
    for (at, case) in cases.iter_mut().enumerate() {
        case.results = found.iter().map(|own| own[at].clone()).collect();
    }
    let key = Key { spec, cases, example: runs[0].dialogue.clone(), oracle: None };
    let attempt = Attempt::read(&key, &key.cases, runs.to_vec(), &pages);
    let flawed = attempt
        .played
        .iter()
        .enumerate()
        .find_map(|(at, played)| Some((at, flaw_of(&key.spec, played)?)));
    flawed.map_or(Ok((key, warnings)), Err)
}

/// Each result on each page. If some come before the last input, the `spec` is told so.
fn results(spec: &mut Spec, pages: &[Page]) -> Result<Vec<Results>, Flawed> {
    if spec.shows.is_empty() {
        return Ok(Vec::new());
    }
    let is_never_shown = |own: &Results| {
        own.iter().flatten().all(|datum| datum.is_nothing() && datum.value().is_none())
    };
    let mut found = model::read(&spec.shows, pages)
        .map_err(|ShowsMore { page, values }| (page, Flaw::ShowsMore { values }))?;
    let Some(lacking) = found.iter().position(is_never_shown) else { return Ok(found) };
    let early = spec.early_shows();
    match model::read(&early, pages).ok().filter(|all| !all.iter().any(is_never_shown)) {
        Some(all) => (spec.shows, found) = (early, all),
        None if spec.has_several_models => found
            .iter_mut()
            .filter(|own| own.iter().flatten().all(|datum| datum.items().is_empty()))
            .for_each(|own| own.fill(None)),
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
