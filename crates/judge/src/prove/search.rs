//! Finds the way of talking that suits a program best, and its attempt in that way.

use super::attempt::{Attempt, Played};
use super::data;
use super::finding::Outcome;
use crate::program::{Program, Unclean};
use crate::spec::inputs::{Read, declared_order};
use crate::spec::key::{Case, Key};
use crate::talk::run::{Ending, play};
use crate::talk::way::Way;

/// So many cases are enough to rule a program, or a way of talking to it, out.
const FEW_CASES: usize = 3;

/// One that passes gets further cases, some of them from the `numbers` in its source.
pub(crate) fn best_attempt(program: &dyn Program, key: &Key, numbers: &[f64]) -> Outcome<Attempt> {
    let (way, named) = Way::of(program, key);
    match way.order.len() < declared_order(&key.spec.reads).len() {
        true => on_its_own_data(program, key, &way),
        false => {
            let (attempt, way) = on_typed_data(program, key, way, named);
            let passes = attempt
                .played
                .iter()
                .all(|played| played.misses() == 0 || !key.spec.counts(&played.case));
            let further = if passes { key.further_cases(numbers) } else { Vec::new() };
            Ok(if further.is_empty() {
                attempt
            } else {
                attempt.with(program, key, &further, &way)
            })
        }
    }
}

/// Whether a program has no wrong result in the first few cases, which is quick to find out.
pub fn could_be(program: &dyn Program, key: &Key) -> bool {
    let is_spelled_freely = key.spec.reads.iter().any(Read::is_spelled_freely);
    let holds = |way: &Way, count: usize| {
        let attempt = Attempt::play(program, key, &key.cases[..count.min(key.cases.len())], way);
        attempt.played.iter().all(|played| {
            matches!(played.run.ending, Ending::Takes(_))
                && played.sights.iter().all(|sight| sight.miss().is_none())
        })
    };
    let (way, named) = Way::of(program, key);
    key.spec.has_own_data()
        || is_spelled_freely
        || [way].into_iter().chain(named).any(|way| holds(&way, 1) && holds(&way, FEW_CASES))
}

/// `named` is a way with the order that some of its prompts point to.
fn on_typed_data(
    program: &dyn Program,
    key: &Key,
    mut way: Way,
    mut named: Option<Way>,
) -> (Attempt, Way) {
    let misses = |way: &Way, cases: &[Case]| Attempt::play(program, key, cases, way).misses();
    let mut best = Attempt::play(program, key, &key.cases, &way);
    while let Some(Played { case, run, .. }) = telling_miss(&best) {
        let others = key.cases.iter().filter(|other| other.lines != case.lines).take(FEW_CASES - 1);
        let few: Vec<Case> = others.chain([case]).cloned().collect();
        let respelled =
            [&way].into_iter().chain(&named).flat_map(|base| base.other_ways(&key.spec.reads, run));
        let ways: Vec<Way> = named.iter().cloned().chain(respelled).collect();
        let so_far = if ways.is_empty() { 0 } else { misses(&way, &few) };
        let better = (ways.into_iter().filter(|other| misses(other, &few) < so_far))
            .map(|other| (Attempt::play(program, key, &key.cases, &other), other))
            .find(|(attempt, _)| attempt.misses() < best.misses());
        if let Some(better) = better {
            ((best, way), named) = (better, None);
            continue;
        }
        // Only its prompts can tell that a program wants another order, so that never passes.
        let is_right = |other: &Way| {
            misses(other, &few[few.len() - 1..]) == 0 && misses(other, &key.cases) == 0
        };
        if way.other_orders(&key.spec.reads).iter().any(is_right) {
            best.played
                .iter_mut()
                .for_each(|played| played.run.unclean = Some(Unclean::OtherOrder));
        }
        break;
    }
    (best, way)
}

/// The case to try other ways on. A decimal comma matters only in one that has decimals.
fn telling_miss(attempt: &Attempt) -> Option<&Played> {
    let wrong = attempt.played.iter().rev().filter(|played| played.misses() > 0);
    wrong.max_by_key(|played| played.case.lines.concat().contains('.'))
}

fn on_its_own_data(program: &dyn Program, key: &Key, way: &Way) -> Outcome<Attempt> {
    let misses = |attempt: &Outcome<Attempt>| attempt.as_ref().map_or(usize::MAX, Attempt::misses);
    let first = data::attempt(program, key, way);
    if misses(&first) == 0 {
        return first;
    }
    let run = play(program, &key.spec.reads, &key.cases[0].lines, way, 0);
    let ways = way.other_ways(&key.spec.reads, &run);
    let others = ways.iter().map(|other| data::attempt(program, key, other));
    others.fold(first, |best, other| std::cmp::min_by_key(best, other, misses))
}
