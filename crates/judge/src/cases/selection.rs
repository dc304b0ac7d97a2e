//! Chooses an exercise's cases, by running its model on those that may tell most.

use std::collections::BTreeSet;

use super::maker::{Maker, Point};
use super::refusal::Warning;
use super::runs::Runs;
use super::{boundaries, near_misses};
use crate::spec::datum::Shape;
use crate::spec::key::{Case, Spec};
use crate::text::spelling::Spellings;

const HIDDEN_CASES: usize = 10;
/// An answer that fewer cases give is rare, and so many more points are tried for it.
const ENOUGH_CASES: usize = 3;
const MAX_SEARCH: usize = 300;
/// A series with so many different values is as telling as a longer one.
const ENOUGH_VALUES: usize = 5;
/// Chance seldom gives an answer that comes less than once in so many draws.
const SELDOM: usize = 20;

pub(super) fn choose_cases(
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
    let mut probe = |point: &Point| {
        let lines = Maker::new(&spec.reads, &[]).lines(point)?;
        runs.reply(&lines, false)?;
        Some(runs.done[&lines].results_text(spec))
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
        let mut searcher = Maker::new(maker.reads, &[]);
        let drawn: Vec<Point> = (0..MAX_SEARCH).map(|_| searcher.any()).collect();
        let search = [near_misses::patterned(maker), drawn.clone()].concat();
        let mut of_each = Vec::new();
        for (answer, words) in answers.iter().enumerate() {
            let is_unspoken = words[0].is_empty() || answers.len() == 2 && answer == 1;
            let mut gives = |point: &Point| {
                let given = probe(point).map(|reply| given(&spellings, &reply));
                given
                    .is_some_and(|given| given.contains(&answer) || given.is_empty() && is_unspoken)
            };
            of_each.push(cases_of_an_answer(&mut points, &search, &mut gives));
            let by_chance = drawn.iter().take(ENOUGH_CASES * SELDOM).filter(|point| gives(point));
            if spec.has_own_data() && by_chance.count() < ENOUGH_CASES {
                warnings.push(Warning::SeldomDue { answer: words[0].clone() });
            }
        }
        // The neighbours of the commonest answer's cases give that answer again.
        of_each.sort_by_key(BTreeSet::len);
        for own in of_each.iter().rev().skip(1).filter(|_| !show.repeats) {
            let fullest = own.iter().max_by_key(|point| variety(point));
            points.extend(
                fullest.into_iter().flat_map(|point| near_misses::neighbours(maker, point)),
            );
        }
    }
    (points, warnings)
}

fn given(spellings: &Spellings, reply: &str) -> Vec<usize> {
    let mentions = reply.lines().flat_map(|row| spellings.mentions(row));
    mentions.filter(|one| !one.is_denied).map(|one| one.answer).collect()
}

/// The `points` that give an answer. Where they are few, more are added from the `search`.
fn cases_of_an_answer(
    points: &mut Vec<Point>,
    search: &[Point],
    gives: &mut dyn FnMut(&Point) -> bool,
) -> BTreeSet<Point> {
    let mut own: BTreeSet<Point> = points.iter().filter(|point| gives(point)).cloned().collect();
    // A series of one has few neighbours, so it is not enough.
    let has_a_series = |point: &Point| point.iter().any(|values| values.len() != 1);
    let is_telling = |point: &&Point| {
        points[0].concat().len() == 1 || has_a_series(point) == has_a_series(&points[0])
    };
    let lacking = ENOUGH_CASES.saturating_sub(own.iter().filter(is_telling).count());
    let more =
        search.iter().filter(|point| is_telling(point) && !own.contains(*point) && gives(point));
    let more: Vec<Point> = more.take(lacking).cloned().collect();
    own.extend(more.iter().cloned());
    points.extend(more);
    own
}

/// How many different values a point has.
fn variety(point: &Point) -> usize {
    point.iter().map(|values| values.iter().collect::<BTreeSet<_>>().len().min(ENOUGH_VALUES)).sum()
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
