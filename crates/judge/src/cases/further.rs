//! More cases, for a program that has passed those of the key. They are all declared inputs.

use std::collections::BTreeSet;

use aula_core::random::Rng;

use super::limits::{Ask, is_on_a_limit, near_limits};
use super::maker::{Maker, Point};
use crate::spec::inputs::{Read, Repeat};
use crate::spec::key::Spec;

/// With no more inputs than this, all are tried.
const SMALL_RANGE: i64 = 130;
/// So many cases are drawn in each of the ways of `drawn`.
const DRAWS: usize = 6;
/// So many of a whole number's lowest values are tried, one by one.
const LOW_VALUES: i64 = 32;
/// A program gets so many cases at most for the numbers in its source.
const MAX_OF_ITS_OWN: usize = 36;

/// One way to draw a whole number. With none, the value may be any.
type Draw<'a> = &'a dyn Fn(&mut Rng) -> Option<i64>;

/// The cases that do not depend on the program.
pub(super) fn for_every_program(spec: &Spec, constants: &[f64], ask: &mut Ask) -> Vec<Vec<String>> {
    let mut maker = Maker::new(&spec.reads, constants).with_seed(2028);
    let points = whole_range(&spec.reads).unwrap_or_else(|| {
        [drawn(&mut maker), low_values(&mut maker), near_limits(&mut maker, ask)].concat()
    });
    points.iter().filter_map(|point| maker.lines(point)).collect()
}

/// Each number of a program's source and its two neighbours, as each input in turn.
pub(super) fn at_its_numbers(
    spec: &Spec,
    constants: &[f64],
    numbers: &[f64],
    ask: &mut Ask,
) -> Vec<Vec<String>> {
    let mut maker = Maker::new(&spec.reads, constants).with_seed(2029);
    let (mut points, base) = (Vec::new(), maker.plain(3));
    let mut numbers: Vec<f64> =
        numbers.iter().copied().filter(|number| number.abs() < 1e12).collect();
    // Those that the model lacks are the likeliest to be a slip.
    numbers.sort_by(|a, b| constants.contains(a).cmp(&constants.contains(b)).then(b.total_cmp(a)));
    numbers.dedup();
    for number in numbers {
        for (at, unit) in maker.movable(&base) {
            let steps = (number * unit as f64).round() as i64;
            // A `float` that is compared with 24.9 is not equal to it, in any program.
            let is_safe = |value: &i64| *value != steps || unit == 1 || value % 25 == 0;
            for value in [steps - 1, steps, steps + 1].into_iter().filter(is_safe) {
                let mut point = base.clone();
                point[at][0] = value;
                points.extend(maker.lines(&point).map(|_| point));
            }
        }
    }
    points.truncate(MAX_OF_ITS_OWN);
    let is_alone = base.concat().len() == 1;
    points.retain(|point| is_alone || !is_on_a_limit(&maker, point, ask));
    points.iter().filter_map(|point| maker.lines(point)).collect()
}

/// Every point, if there are few.
fn whole_range(reads: &[Read]) -> Option<Vec<Point>> {
    let mut points = vec![Point::new()];
    for read in reads {
        let (min, max) = read.ends();
        let count = (max - min + 1).checked_mul(points.len() as i64);
        count.filter(|&count| count <= SMALL_RANGE && read.repeat == Repeat::ONCE)?;
        let longer =
            |point: Point| (min..=max).map(move |value| [&point[..], &[vec![value]]].concat());
        points = points.into_iter().flat_map(longer).collect();
    }
    Some(points)
}

/// From anywhere; near 0, with ties and both signs; none above 0; and near the model's numbers.
fn drawn(maker: &mut Maker) -> Vec<Point> {
    let constants: Vec<i64> = maker
        .constants
        .iter()
        .filter(|number| number.abs() < 1e9)
        .map(|&number| number as i64)
        .collect();
    let constant = |rng: &mut Rng| {
        *constants.get(rng.between(0, constants.len() as i64) as usize).unwrap_or(&1)
    };
    let ways: [Draw; 4] = [
        &|_| None,
        &|rng| Some(rng.between(-3, 3)),
        &|rng| Some(-rng.between(0, 3) * constant(rng).max(1)),
        &|rng| Some(constant(rng) * rng.between(-1, 2) + rng.between(-1, 1)),
    ];
    let (mut rng, mut points) = (Rng::new(2030), Vec::new());
    for way in ways.iter().flat_map(|way| [way; DRAWS]) {
        let mut point = maker.any();
        for (at, unit) in maker.movable(&point) {
            for value in &mut point[at] {
                let drawn = way(&mut rng).map(|whole| whole * unit);
                *value = drawn.filter(|&drawn| maker.reads[at].allows(drawn)).unwrap_or(*value);
            }
        }
        points.push(point);
    }
    points
}

/// Each low value of each whole number that is read once, such as every month, or 9, 25 and 49.
fn low_values(maker: &mut Maker) -> Vec<Point> {
    let base = maker.plain(3);
    let is_lone = |&(at, unit): &(usize, i64)| unit == 1 && maker.reads[at].repeat == Repeat::ONCE;
    let lone: Vec<usize> =
        maker.movable(&base).into_iter().filter(is_lone).map(|(at, _)| at).collect();
    let (count, mut points) =
        (if base.concat().len() == 1 { 2 * LOW_VALUES } else { LOW_VALUES }, BTreeSet::new());
    for nth in 0..count {
        // All move at once, each at a pace of its own, so that they do not stay equal.
        let mut point = maker.any();
        for (pace, &at) in (1..).step_by(6).zip(&lone) {
            let (min, max) = maker.reads[at].ends();
            let lowest = 0.clamp(min, max);
            point[at][0] = lowest + nth * pace % (max - lowest + 1).min(count);
        }
        points.extend((!lone.is_empty()).then_some(point));
    }
    points.into_iter().collect()
}
