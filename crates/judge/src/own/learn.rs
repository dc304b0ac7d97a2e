//! Runs the model on the cases, and reads their results.

use std::collections::BTreeMap;

use super::cases::{Maker, Point};
use super::play::{Ending, Transcript, play};
use super::results::{self, Judged, words};
use super::{Case, Key, Shape, Spec, boundaries, order};
use crate::{Fault, Line, Problem, Program};

const HIDDEN_CASES: usize = 10;
/// So many more cases are tried for an answer that none has given.
const MAX_SEARCH: usize = 500;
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

/// What is wrong with a model.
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
    /// It shows these changing `values`, which are more than the file declares.
    ShowsMore { values: Vec<String> },
}

/// The model, which is run once for each case.
struct Model<'a> {
    program: &'a dyn Program,
    runs: BTreeMap<Vec<String>, Transcript>,
    refusal: Option<Refusal>,
}

/// Makes the cases of an exercise. `constants` are the numbers in the model's source.
pub fn learn(spec: &Spec, program: &dyn Program, constants: &[f64]) -> Result<Key, Refusal> {
    let mut model = Model { program, runs: BTreeMap::new(), refusal: None };
    let mut cases = choose_cases(spec, constants, &mut model);
    for case in &cases {
        model.reply(&case.lines, spec.cases.iter().any(|written| written.lines == case.lines));
    }
    model.refusal.map_or(Ok(()), Err)?;
    let transcripts: Vec<&Transcript> =
        cases.iter().filter_map(|case| model.runs.get(&case.lines)).collect();
    let refuse = |at: usize, flaw| Refusal { flaw, dialogue: transcripts[at].dialogue.clone() };
    for (at, case) in cases.iter().enumerate().take(REPEATED) {
        if play(program, &case.lines, false, 1).text(true) != transcripts[at].text(true) {
            return Err(refuse(at, Flaw::Unrepeatable));
        }
    }

    let (order, is_settled) = order::by_name(&spec.reads, &transcripts[0].prompts);
    if order::is_free(&spec.reads) && is_settled && !order.is_sorted() {
        return Err(refuse(0, Flaw::OtherOrder));
    }

    let mut spec = spec.clone();
    let read = |is_whole| results::read_model(&spec.shows, &cases, &transcripts, is_whole);
    let found = match read(false) {
        Err((at, flaw @ Flaw::NeverShows { .. })) => {
            let found = read(true).map_err(|_| refuse(at, flaw))?;
            spec.shows.iter_mut().for_each(|show| show.is_early = true);
            found
        }
        found => found.map_err(|(at, flaw)| refuse(at, flaw))?,
    };
    for (at, case) in cases.iter_mut().enumerate() {
        case.results = found.iter().map(|results| results[at].clone()).collect();
    }
    let runs: Vec<Transcript> = transcripts.iter().copied().cloned().collect();
    for (at, judged) in results::judge(&spec, &cases, &runs)
        .into_iter()
        .flat_map(|judged| judged.into_iter().enumerate())
    {
        if let Judged::Wrong(fault, _) = judged {
            return Err(refuse(at, Flaw::Fails(fault)));
        }
    }
    Ok(Key { spec, cases, example: transcripts[0].dialogue.clone() })
}

impl Model<'_> {
    /// What it says after these lines. A case that the file writes out `may_be_refused`.
    fn reply(&mut self, lines: &[String], may_be_refused: bool) -> Option<String> {
        if self.refusal.is_some() {
            return None;
        }
        let transcript =
            self.runs.entry(lines.to_vec()).or_insert_with(|| play(self.program, lines, false, 0));
        let flaw = match &transcript.ending {
            Ending::Breaks(finding) => Flaw::Breaks(finding.problem.clone()),
            Ending::EndsEarly => Flaw::ReadsFewer,
            Ending::AsksMore if !may_be_refused || lines.is_empty() => Flaw::ReadsMore,
            _ => return Some(transcript.text(false)),
        };
        self.refusal = Some(Refusal { flaw, dialogue: transcript.dialogue.clone() });
        None
    }
}

fn choose_cases(spec: &Spec, constants: &[f64], model: &mut Model) -> Vec<Case> {
    if spec.reads.is_empty() {
        let mut cases = spec.cases.clone();
        cases.extend(cases.is_empty().then(Case::default));
        return cases;
    }
    let mut maker = Maker::new(&spec.reads, constants);
    let mut points = maker.usual();
    let has_words = spec.shows.iter().any(|show| matches!(show.shape, Shape::Words(_)));
    let has_numbers = spec.shows.iter().any(|show| show.shape == Shape::Number);
    // With round numbers for the other inputs, a boundary falls on a value that can be typed.
    let mut bases = vec![rounded(&maker, &points[0])];
    let has_one_input = points[0].concat().len() == 1;
    bases.extend(
        points[1..4].iter().filter(|_| !has_one_input).take(if has_words { 3 } else { 1 }).cloned(),
    );
    let written = || spec.cases.iter().map(|case| &case.lines);
    let mut replies: Vec<String> = written().filter_map(|lines| model.reply(lines, true)).collect();
    let mut probe = |point: &Point| model.reply(&Maker::new(&spec.reads, &[]).lines(point)?, false);

    points.extend(boundaries::at_constants(&maker, &bases[0]));
    if has_words || has_numbers {
        points.extend(boundaries::find(&maker, &bases, &mut probe));
    }
    replies.extend(points.iter().filter_map(&mut probe));
    for show in &spec.shows {
        let Shape::Words(answers) = &show.shape else { continue };
        let mut lacking: Vec<usize> = (0..answers.len()).collect();
        lacking.retain(|&answer| !replies.iter().any(|reply| words::gives(reply, answers, answer)));
        for _ in 0..MAX_SEARCH {
            if lacking.is_empty() {
                break;
            }
            let (point, before) = (maker.any(), lacking.len());
            let reply = probe(&point).unwrap_or_default();
            lacking.retain(|&answer| !words::gives(&reply, answers, answer));
            points.extend((lacking.len() < before).then_some(point));
        }
    }

    let mut cases: Vec<Case> = Vec::new();
    let add = |cases: &mut Vec<Case>, lines: Option<Vec<String>>, is_hidden| {
        let is_new =
            |lines: &Vec<String>| cases.iter().chain(&spec.cases).all(|case| case.lines != *lines);
        let lines = lines.filter(is_new);
        cases.extend(lines.map(|lines| Case { lines, is_hidden, ..Case::default() }));
    };
    points.iter().for_each(|point| add(&mut cases, maker.lines(point), false));
    cases.extend(spec.cases.iter().cloned());
    let wanted = cases.len() + HIDDEN_CASES;
    for _ in 0..20 * HIDDEN_CASES {
        let point = maker.any();
        if cases.len() < wanted {
            add(&mut cases, maker.lines(&point), true);
        }
    }
    cases
}

fn rounded(maker: &Maker, point: &Point) -> Point {
    let round = |(at, values): (usize, &Vec<i64>)| {
        let read = &maker.reads[at];
        let unit = read.unit().filter(|_| !maker.is_a_count(at));
        let round = |&value: &i64| {
            let choices = [100, 10, 1]
                .into_iter()
                .filter_map(|size| Some(value / (size * unit?) * size * unit?));
            choices.into_iter().find(|&round| round != 0 && read.allows(round)).unwrap_or(value)
        };
        values.iter().map(round).collect()
    };
    point.iter().enumerate().map(round).collect()
}
