//! Runs the model on the cases, and reads their results.

use std::collections::{BTreeMap, BTreeSet};

use super::attempt::Attempt;
use super::cases::{Maker, Point};
use super::habits::{Habits, by_name};
use super::play::{ENDS, Ending, Run, pages, play};
use super::{Case, Key, Oracle, Read, Spec, boundaries, near_misses};
use crate::finding::Outcome;
use crate::reading::model::{self, ShowsMore};
use crate::reading::spelling::Spellings;
use crate::reading::text;
use crate::session::Leaving;
use crate::{Datum, Doubt, Fault, Line, Problem, Program, Shape, without_escapes};

const HIDDEN_CASES: usize = 10;
/// A generator is run with so many seeds.
const GENERATED: u64 = 40;
/// An answer that fewer cases give is rare, and so many more points are tried for it.
const ENOUGH_CASES: usize = 3;
const MAX_SEARCH: usize = 300;
/// Chance seldom gives an answer that comes less than once in so many draws.
const SELDOM: usize = 20;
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
struct Runs<'a> {
    program: &'a dyn Program,
    reads: &'a [Read],
    done: BTreeMap<Vec<String>, Run>,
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
    let (key, more) = read(spec, cases, &runs)?;
    let oracle = spec.has_own_data().then(|| Oracle { model: None, runs: runs.into() });
    Ok((Key { oracle, ..key }, [warnings, more].concat()))
}

fn read(spec: &Spec, mut cases: Vec<Case>, runs: &[Run]) -> Result<(Key, Vec<Warning>), Refusal> {
    let refuse = |at: usize, flaw| Refusal { flaw, dialogue: runs[at].dialogue.clone() };
    let (mut spec, pages) = (spec.clone(), pages(spec, runs));
    let read = |spec: &Spec| {
        model::read(&spec.shows, &pages)
            .map_err(|ShowsMore { page, values }| refuse(page, Flaw::ShowsMore { values }))
    };
    let never_shown = |found: &[model::Results]| {
        found.iter().position(|own| {
            own.iter().flatten().all(Datum::is_nothing)
                && own.iter().flatten().all(|datum| datum.value().is_none())
        })
    };
    let mut found = if spec.shows.is_empty() { Vec::new() } else { read(&spec)? };
    if let Some(lacking) = never_shown(&found) {
        let mut early = spec.clone();
        early.shows.iter_mut().for_each(|show| show.is_early = true);
        match read(&early).ok().filter(|found| never_shown(found).is_none()) {
            Some(all) => (spec, found) = (early, all),
            None if spec.has_several_models => found
                .iter_mut()
                .filter(|own| own.iter().flatten().all(|datum| datum.items().is_empty()))
                .for_each(|own| own.fill(None)),
            // Where an answer is lacking, the check below names it.
            None if matches!(spec.shows[lacking].shape, Shape::Words(_)) => {}
            None => {
                return Err(refuse(0, Flaw::NeverShows { name: spec.shows[lacking].name.clone() }));
            }
        }
    }
    for (show, own) in spec.shows.iter().zip(&found).filter(|_| !spec.has_several_models) {
        let Shape::Words(answers) = &show.shape else { continue };
        let given: Vec<&Datum> = own.iter().flatten().flat_map(Datum::items).collect();
        let is_lacking = |answer: &&String| {
            !(given.contains(&&Datum::Answer(answer.to_string()))
                || show.repeats && answer.is_empty())
        };
        if let Some(answer) = answers.iter().map(|answer| &answer[0]).find(is_lacking) {
            return Err(refuse(0, Flaw::NeverAnswers { answer: answer.clone() }));
        }
    }
    for (at, case) in cases.iter_mut().enumerate() {
        case.results = found.iter().map(|own| own[at].clone()).collect();
    }
    let key = Key { spec, cases, example: runs[0].dialogue.clone(), oracle: None };
    for (at, played) in
        Attempt::read(&key, &key.cases, runs.to_vec(), &pages).played.into_iter().enumerate()
    {
        let is_mislabelled = |(_, outcome): &&(_, Outcome)| {
            outcome
                .as_ref()
                .is_err_and(|own| matches!(own.problem, Problem::Doubt(Doubt::Mislabelled { .. })))
        };
        if played.results.iter().filter(is_mislabelled).count() > 1 {
            return Err(refuse(at, Flaw::SwappedLabels));
        }
        if let Some(Problem::Fault(fault)) = played
            .results
            .into_iter()
            .filter_map(|(_, outcome)| outcome.err())
            .find(|finding| finding.is_fault())
            .map(|finding| finding.problem)
        {
            return Err(refuse(at, Flaw::Fails(fault)));
        }
    }
    let is_shown_again = |(show, own): &(&crate::Show, &model::Results)| {
        own.iter().zip(&pages).any(|(due, page)| {
            due.as_ref().is_some_and(|due| model::is_shown_again(show, page, due))
        })
    };
    let warnings = key
        .spec
        .shows
        .iter()
        .zip(&found)
        .filter(is_shown_again)
        .map(|(show, _)| Warning::ShownAgain { name: show.name.clone() })
        .collect();
    Ok((key, warnings))
}

impl Runs<'_> {
    /// What it says after these lines. A case that the file writes out `may_be_refused`.
    fn reply(&mut self, lines: &[String], may_be_refused: bool) -> Option<String> {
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

fn choose_cases(
    spec: &Spec,
    constants: &[f64],
    generated: &[Vec<String>],
    runs: &mut Runs,
) -> (Vec<Case>, Vec<Warning>) {
    let mut maker = Maker::new(&spec.reads, constants);
    let (shown, hidden, warnings) = if !generated.is_empty() || spec.reads.is_empty() {
        let (shown, hidden) =
            generated.split_at(generated.len() - HIDDEN_CASES.min(generated.len() / 3));
        (shown.to_vec(), hidden.to_vec(), Vec::new())
    } else {
        let (points, warnings) = telling_points(spec, &mut maker, runs);
        let shown = points.iter().filter_map(|point| maker.lines(point)).collect();
        (shown, Vec::new(), warnings)
    };
    let mut seen: BTreeSet<Vec<String>> =
        spec.cases.iter().map(|case| case.lines.clone()).collect();
    let mut new = |lines: Vec<String>, is_hidden| {
        seen.insert(lines.clone()).then(|| Case { lines, is_hidden, ..Case::default() })
    };
    let mut cases: Vec<Case> = shown.into_iter().filter_map(|lines| new(lines, false)).collect();
    cases.extend(spec.cases.iter().cloned());
    let draws = if generated.is_empty() && !spec.reads.is_empty() { 20 * HIDDEN_CASES } else { 0 };
    let drawn = (0..draws).filter_map(|_| {
        let point = maker.any();
        maker.lines(&point)
    });
    cases.extend(
        hidden.into_iter().chain(drawn).filter_map(|lines| new(lines, true)).take(HIDDEN_CASES),
    );
    cases.extend(cases.is_empty().then(Case::default));
    (cases, warnings)
}

/// The usual points, those at the model's boundaries, and those that tell near misses apart.
fn telling_points(spec: &Spec, maker: &mut Maker, runs: &mut Runs) -> (Vec<Point>, Vec<Warning>) {
    let mut points = maker.usual();
    let has_words = spec.shows.iter().any(|show| matches!(show.shape, Shape::Words(_)));
    let has_numbers = spec.shows.iter().any(|show| show.shape == Shape::Number);
    // With round numbers for the other inputs, a boundary falls on a value that can be typed.
    let mut bases = vec![rounded(maker, &points[0])];
    let has_one_input = points[0].concat().len() == 1;
    bases.extend(
        points[1..4].iter().filter(|_| !has_one_input).take(if has_words { 3 } else { 1 }).cloned(),
    );
    let repeats = spec.shows.iter().any(|show| show.repeats);
    let mut probe = |point: &Point| {
        let lines = Maker::new(&spec.reads, &[]).lines(point)?;
        let reply = runs.reply(&lines, false)?;
        let whole = || {
            text::plain(
                &runs.done[&lines]
                    .dialogue
                    .iter()
                    .filter_map(Line::printed)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        };
        Some(if repeats { whole() } else { reply })
    };
    points.extend(boundaries::at_constants(maker, &bases[0]));
    if has_words || has_numbers {
        points.extend(boundaries::find(maker, &bases, &mut probe));
    }
    points.extend(near_misses::coincidences(maker));

    let mut warnings = Vec::new();
    for show in &spec.shows {
        let Shape::Words(answers) = &show.shape else { continue };
        let spellings = Spellings::new(answers);
        let mut gives = |point: &Point, answer: usize| {
            let reply = probe(point).map(|reply| {
                reply
                    .lines()
                    .flat_map(|row| spellings.mentions(row))
                    .filter(|one| !one.is_denied)
                    .map(|one| one.answer)
                    .collect::<Vec<_>>()
            });
            reply.is_some_and(|given| {
                given.contains(&answer)
                    || given.is_empty()
                        && (answers[answer][0].is_empty() || answers.len() == 2 && answer == 1)
            })
        };
        let mut search = near_misses::patterned(maker);
        let mut searcher = Maker::new(maker.reads, &[]);
        let drawn: Vec<Point> = (0..MAX_SEARCH).map(|_| searcher.any()).collect();
        search.extend(drawn.iter().cloned());
        let mut of_each: Vec<Vec<Point>> = Vec::new();
        for (answer, words) in answers.iter().enumerate() {
            let mut own: BTreeSet<Point> =
                points.iter().filter(|point| gives(point, answer)).cloned().collect();
            // A series of one has few neighbours, so it is not enough.
            let is_telling = |point: &&Point| {
                has_one_input
                    || point.iter().all(|values| values.len() == 1)
                        == points[0].iter().all(|values| values.len() == 1)
            };
            let lacking = ENOUGH_CASES.saturating_sub(own.iter().filter(is_telling).count());
            let more: Vec<Point> = search
                .iter()
                .filter(|point| is_telling(point) && !own.contains(*point) && gives(point, answer))
                .take(lacking)
                .cloned()
                .collect();
            own.extend(more.iter().cloned());
            points.extend(more);
            of_each.push(own.into_iter().collect());
            if spec.has_own_data()
                && drawn.iter().take(3 * SELDOM).filter(|point| gives(point, answer)).count() < 3
            {
                warnings.push(Warning::SeldomDue { answer: words[0].clone() });
            }
        }
        // The neighbours of the commonest answer's cases give that answer again.
        of_each.sort_by_key(Vec::len);
        for own in of_each.iter().rev().skip(1).filter(|_| !show.repeats) {
            let fullest = own.iter().max_by_key(|point| {
                point
                    .iter()
                    .map(|values| values.iter().collect::<BTreeSet<_>>().len().min(5))
                    .sum::<usize>()
            });
            points.extend(
                fullest.into_iter().flat_map(|point| near_misses::neighbours(maker, point)),
            );
        }
    }
    (points, warnings)
}

fn rounded(maker: &Maker, point: &Point) -> Point {
    let round = |(at, values): (usize, &Vec<i64>)| {
        let read = &maker.reads[at];
        let unit = read.unit().filter(|_| !maker.is_a_count(at));
        let round = |&value: &i64| {
            let mut choices = [100, 10, 1]
                .into_iter()
                .filter_map(|size| Some(value / (size * unit?) * size * unit?));
            choices.find(|&round| round != 0 && read.allows(round)).unwrap_or(value)
        };
        values.iter().map(round).collect()
    };
    point.iter().enumerate().map(round).collect()
}
