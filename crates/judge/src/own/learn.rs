//! Runs the model on the cases, and reads their results.

use std::collections::BTreeMap;

use super::attempt::{Attempt, Played};
use super::habits::{Habits, by_name};
use super::play::{ENDS, Ending, Run, pages, play};
use super::selection::choose_cases;
use super::{Case, Key, Oracle, Read, Spec};
use crate::reading::model::{self, Results, ShowsMore};
use crate::reading::page::Page;
use crate::session::Leaving;
use crate::{Datum, Doubt, Fault, Line, Problem, Program, Shape, without_escapes};

/// A generator is run with so many seeds.
const GENERATED: u64 = 40;
/// So many cases are run a second time.
const REPEATED: usize = 4;

/// Why an exercise cannot be marked from its model.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    /// What is wrong.
    pub flaw: Flaw,
    /// The run of the model that shows it.
    pub dialogue: Vec<Line>,
}

/// What is wrong with a model, or with a generator.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Flaw {
    /// It crashes, hangs or floods.
    Breaks(Problem),
    /// It ends before it has read the declared inputs.
    ReadsFewer,
    /// It asks for more than them.
    ReadsMore,
    /// It says something else on a second run.
    Unrepeatable,
    /// It never gives this `answer`.
    NeverAnswers { answer: String },
    /// It never shows the result of this `name`.
    NeverShows { name: String },
    /// Its prompts name the inputs in another order than the file's.
    OtherOrder,
    /// It would fail its own exercise, and so would every right program.
    Fails(Fault),
    /// It shows each of two results under the other's name.
    SwappedLabels,
    /// It shows these changing `values`, which are more than the file declares.
    ShowsMore { values: Vec<String> },
    /// A generator asks for input, or prints no case.
    MakesNoCase,
}

/// What an instructor should know of an exercise that can be marked.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Warning {
    /// The model shows the result of this `name` again and again, and only the last is checked.
    ShownAgain { name: String },
    /// Data that are drawn by chance seldom call for this `answer`.
    SeldomDue { answer: String },
}

/// The model's runs, one for each case that has been tried.
pub(super) struct Runs<'a> {
    program: &'a dyn Program,
    reads: &'a [Read],
    pub(super) done: BTreeMap<Vec<String>, Run>,
    refusal: Option<Refusal>,
}

/// The cases that a generator prints.
pub fn generate(generator: &dyn Program) -> Result<Vec<Vec<String>>, Refusal> {
    let mut cases: Vec<Vec<String>> = Vec::new();
    for seed in 1..=GENERATED {
        let run = play(generator, &[], &[], &Habits::default(), seed);
        let text =
            without_escapes(run.dialogue.first().and_then(Line::printed).unwrap_or_default());
        let lines: Vec<String> = text.trim_end().lines().map(|line| line.trim().into()).collect();
        let flaw = run.breakdown().map(|finding| Flaw::Breaks(finding.problem.clone()));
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
) -> Result<(Key, Vec<Warning>), Refusal> {
    let mut runs = Runs { program, reads: &spec.reads, done: BTreeMap::new(), refusal: None };
    let (cases, warnings) = choose_cases(spec, constants, generated, &mut runs);
    let runs = runs.of(spec, &cases)?;
    let (key, more) = read(spec, cases, &runs)
        .map_err(|(at, flaw)| Refusal { flaw, dialogue: runs[at].dialogue.clone() })?;
    let oracle = spec.has_own_data().then(|| Oracle { model: None, runs: runs.into() });
    Ok((Key { oracle, ..key }, [warnings, more].concat()))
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
    let flawed =
        attempt.played.iter().enumerate().find_map(|(at, played)| Some((at, flaw_of(played)?)));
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
fn flaw_of(played: &Played) -> Option<Flaw> {
    let problems =
        || played.results.iter().filter_map(|(_, outcome)| Some(&outcome.as_ref().err()?.problem));
    if problems()
        .filter(|problem| matches!(problem, Problem::Doubt(Doubt::Mislabelled { .. })))
        .count()
        > 1
    {
        return Some(Flaw::SwappedLabels);
    }
    problems().find_map(|problem| match problem {
        Problem::Fault(fault) => Some(Flaw::Fails(fault.clone())),
        Problem::Doubt(_) => None,
    })
}

impl Runs<'_> {
    /// What it says after these lines. A case that the file writes out `may_be_refused`.
    pub(super) fn reply(&mut self, lines: &[String], may_be_refused: bool) -> Option<String> {
        if self.refusal.is_some() {
            return None;
        }
        let run = self.done.entry(lines.to_vec()).or_insert_with(|| {
            play(self.program, self.reads, lines, &Habits::declared(self.reads), 0)
        });
        let flaw = match &run.ending {
            Ending::Breaks(finding) => Flaw::Breaks(finding.problem.clone()),
            Ending::Early => Flaw::ReadsFewer,
            Ending::Takes(Leaving::AsksMore) if !may_be_refused || lines.is_empty() => {
                Flaw::ReadsMore
            }
            Ending::Takes(_) => return Some(run.reply()),
        };
        self.refusal = Some(Refusal { flaw, dialogue: run.dialogue.clone() });
        None
    }

    /// The run of each case, if the model takes them all, in their order, and always alike.
    fn of(mut self, spec: &Spec, cases: &[Case]) -> Result<Vec<Run>, Refusal> {
        for case in cases {
            self.reply(&case.lines, spec.cases.iter().any(|written| written.lines == case.lines));
        }
        self.refusal.map_or(Ok(()), Err)?;
        let runs: Vec<Run> = cases.iter().map(|case| self.done[&case.lines].clone()).collect();
        let habits = Habits::declared(self.reads);
        let differs = |run: &&Run| {
            play(self.program, self.reads, &run.lines, &habits, 1).dialogue != run.dialogue
        };
        let (order, is_plain) = by_name(self.reads, &habits.order, &runs[0]);
        // Where only the stopping counts, or in a generated case, a model that asks on has not ended.
        let asks_on = |run: &&Run| {
            run.ending != ENDS
                && !spec.cases.iter().any(|case| case.lines == run.lines && !spec.shows.is_empty())
                && (spec.shows.is_empty() || spec.reads.is_empty())
        };
        let flawed = runs
            .iter()
            .take(REPEATED)
            .find(differs)
            .map(|run| (run, Flaw::Unrepeatable))
            .or(runs.iter().find(asks_on).map(|run| (run, Flaw::ReadsMore)))
            .or((is_plain && order != habits.order).then_some((&runs[0], Flaw::OtherOrder)));
        match flawed {
            Some((run, flaw)) => Err(Refusal { flaw, dialogue: run.dialogue.clone() }),
            None => Ok(runs),
        }
    }
}
