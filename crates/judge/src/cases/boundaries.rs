//! Finds, by running the model, the points at which its answer changes or a number jumps.

use super::maker::{Maker, Point};
use crate::read::page::Row;

/// Each input is tried at so many points of its range.
const SWEEP: i64 = 12;
/// Where there are more boundaries, this is the size of the sample.
const MAX_BOUNDARIES: usize = 10;
const MAX_CONSTANTS: usize = 12;
/// Of the inputs of a longer case, only the first are moved.
const MAX_MOVED: usize = 4;

/// Gives what the model says to a point, or `None` if the point cannot be typed.
pub(super) type Probe<'a> = dyn FnMut(&Point) -> Option<String> + 'a;

/// A reply, as far as it can be compared without knowing where its results are.
struct Sample {
    at: i64,
    words: String,
    numbers: Vec<f64>,
}

/// One input moves, and the others stay.
struct Path<'a, 'b> {
    base: &'a Point,
    input: usize,
    probe: &'a mut Probe<'b>,
}

/// Two neighbouring values of an input, between which the reply changes.
pub(super) struct Boundary {
    pub(super) input: usize,
    /// The words of the reply on its two sides.
    pub(super) kind: String,
    pub(super) sides: [Point; 2],
}

/// Both sides of each boundary on the way from each of the `bases`, along each input.
pub(super) fn find(maker: &Maker, bases: &[Point], probe: &mut Probe) -> Vec<Point> {
    let mut found: Vec<(String, usize, [Point; 2])> = Vec::new();
    for base in bases {
        for (input, _) in maker.movable(base).into_iter().take(MAX_MOVED) {
            for Boundary { kind, mut sides, .. } in along(maker, base, input, probe) {
                // One side may be the boundary itself, where rounding would decide.
                if !sides.iter().any(|side| is_exact(maker, side)) {
                    sides[0][input][0] -= 1;
                    sides[1][input][0] += 1;
                }
                if found.iter().all(|(_, _, other)| *other != sides) {
                    let turn = found.iter().filter(|(other, ..)| *other == kind).count();
                    found.push((kind, turn, sides));
                }
            }
        }
    }
    // Every kind of boundary gets its turn before any gets a second.
    found.sort_by_key(|(_, turn, _)| *turn);
    found.into_iter().take(MAX_BOUNDARIES).flat_map(|(_, _, sides)| sides).collect()
}

/// The boundaries that one input crosses, while the others stay as in `base`.
pub(super) fn along(maker: &Maker, base: &Point, input: usize, probe: &mut Probe) -> Vec<Boundary> {
    let read = &maker.reads[input];
    let (min, max) = read.ends();
    let even = (0..=SWEEP)
        .map(|step| min + (max - min) / SWEEP * step + (max - min) % SWEEP * step / SWEEP);
    let named = constants(maker, read.unit().unwrap_or(1))
        .flat_map(|constant| [constant - 1, constant, constant + 1]);
    let mut stops: Vec<i64> = even.chain(named).filter(|&stop| read.allows(stop)).collect();
    stops.sort_unstable();
    stops.dedup();

    let (mut path, mut found) = (Path { base, input, probe }, Vec::new());
    let samples: Vec<Sample> = stops.into_iter().filter_map(|stop| path.sample(stop)).collect();
    for (at, pair) in samples.windows(2).enumerate() {
        let neighbours = [samples[..=at].last_chunk(), samples[at + 1..].first_chunk()];
        let slopes: Vec<Vec<f64>> =
            neighbours.into_iter().flatten().map(|[from, to]| slopes(from, to)).collect();
        if let Some((below, above)) = path.narrow(&pair[0], &pair[1], &slopes) {
            let kind = format!("{} {}", pair[0].words, pair[1].words);
            found.push(Boundary { input, kind, sides: [path.point(below), path.point(above)] });
        }
    }
    found
}

/// The model's own numbers with either sign, and a multiple of each: 1900 and 2000 for a leap year.
pub(super) fn at_constants(maker: &Maker, base: &Point) -> Vec<Point> {
    let mut points = Vec::new();
    for (input, read) in maker
        .reads
        .iter()
        .enumerate()
        .filter(|(at, _)| !maker.is_a_count(*at) && !base[*at].is_empty())
    {
        let Some(unit) = read.unit() else { continue };
        for constant in constants(maker, unit).filter(|constant| *constant > unit) {
            let multiple = base[input][0] / constant * constant;
            let is_allowed = |value: &i64| read.allows(*value);
            let positive = [constant, multiple, multiple + constant].into_iter().filter(is_allowed);
            for value in positive.take(2).chain(Some(-constant).filter(is_allowed)) {
                let mut point = base.clone();
                point[input][0] = value;
                points.extend(is_exact(maker, &point).then_some(point));
            }
        }
    }
    points.truncate(MAX_CONSTANTS);
    points
}

fn constants<'a>(maker: &'a Maker, unit: i64) -> impl Iterator<Item = i64> + 'a {
    let usable =
        maker.constants.iter().filter(|constant| constant.abs() < 1e12).take(2 * MAX_CONSTANTS);
    usable.map(move |constant| (constant * unit as f64).round() as i64)
}

/// Binary arithmetic is exact on quarters.
pub(super) fn is_exact(maker: &Maker, point: &Point) -> bool {
    let mut inputs = maker.reads.iter().zip(point);
    inputs.all(|(read, values)| {
        read.unit() != Some(100) || values.iter().all(|value| value % 25 == 0)
    })
}

impl Path<'_, '_> {
    fn point(&self, value: i64) -> Point {
        let mut point = self.base.clone();
        point[self.input][0] = value;
        point
    }

    fn sample(&mut self, at: i64) -> Option<Sample> {
        let point = self.point(at);
        let reply = Row::new(String::new(), (self.probe)(&point)?);
        let numbers =
            reply.values.iter().filter_map(|value| Some(value.number.readings.first()?.value));
        Some(Sample { at, words: reply.wording.to_string(), numbers: numbers.collect() })
    }

    /// Halves a stretch until its two ends are neighbours, if the words change in it or a number jumps.
    fn narrow(&mut self, from: &Sample, to: &Sample, around: &[Vec<f64>]) -> Option<(i64, i64)> {
        let changes_words = from.words != to.words;
        let is_across = |from: &Sample, to: &Sample| match changes_words {
            true => f64::from(u8::from(from.words != to.words)),
            false => jump(from, to, around),
        };
        if is_across(from, to) == 0.0 {
            return None;
        } else if to.at - from.at <= 1 {
            return Some((from.at, to.at));
        }
        let middle =
            self.sample(from.at + (to.at - from.at) / 2).or_else(|| self.sample(from.at + 1))?;
        match is_across(from, &middle) >= is_across(&middle, to) {
            true => self.narrow(from, &middle, around),
            false => self.narrow(&middle, to, around),
        }
    }
}

fn slopes(from: &Sample, to: &Sample) -> Vec<f64> {
    let slope = |(start, end): (&f64, &f64)| (end - start) / (to.at - from.at) as f64;
    let is_comparable = from.numbers.len() == to.numbers.len();
    from.numbers.iter().zip(&to.numbers).filter(|_| is_comparable).map(slope).collect()
}

/// How far a number moves beyond what its slopes on both sides explain. A smooth curve gives 0.
fn jump(from: &Sample, to: &Sample, around: &[Vec<f64>]) -> f64 {
    let excess = |(nth, slope): (usize, f64)| {
        let others: Vec<f64> =
            around.iter().filter_map(|slopes| slopes.get(nth).copied()).collect();
        let [low, high] =
            [f64::min, f64::max].map(|pick| others.iter().copied().reduce(pick).unwrap_or(slope));
        let beyond = (low - slope).max(slope - high) * (to.at - from.at) as f64;
        // Rounding to cents is no jump, and nor is a curve that grows steeper at the end of its range.
        let is_noise = beyond < 0.021
            || others.len() < 2 && beyond < 3.0 * high.abs() * (to.at - from.at) as f64;
        if is_noise { 0.0 } else { beyond }
    };
    slopes(from, to).into_iter().enumerate().map(excess).fold(0.0, f64::max)
}
