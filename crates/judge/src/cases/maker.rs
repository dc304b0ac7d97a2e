//! Makes cases from the declared inputs: plain ones, and those at which programs usually go wrong.

use std::collections::BTreeSet;

use aula_core::random::Rng;

use crate::spec::inputs;
use crate::spec::inputs::{Count, Read, Repeat, Values};

const PLAIN: usize = 6;
const MAX_SERIES: usize = 8;
/// A new value avoids only so many of those before it.
const MAX_AVOIDED: usize = 64;
/// Of a longer `one_of`, only so many options get a case of their own.
const MAX_OPTIONS: i64 = 40;

/// The values of each input. A decimal is in hundredths, and an option is its place in its list.
pub(super) type Point = Vec<Vec<i64>>;

pub(super) struct Maker<'a> {
    pub(super) reads: &'a [Read],
    /// The numbers in the model's source, which a plain case avoids.
    pub(super) constants: &'a [f64],
    rng: Rng,
}

pub(super) fn size_in(point: &Point, count: Count) -> usize {
    match count {
        Count::Fixed(count) => count,
        Count::Input(at) => point[at][0] as usize,
    }
}

impl<'a> Maker<'a> {
    pub(super) fn new(reads: &'a [Read], constants: &'a [f64]) -> Maker<'a> {
        Maker { reads, constants, rng: Rng::new(2027) }
    }

    pub(super) fn with_seed(self, seed: u64) -> Maker<'a> {
        Maker { rng: Rng::new(seed), ..self }
    }

    /// The inputs of a point that are numbers and no sizes, each with how many of its steps make 1.
    pub(super) fn movable(&self, point: &Point) -> Vec<(usize, i64)> {
        let inputs =
            (0..self.reads.len()).filter(|&at| !self.is_a_count(at) && !point[at].is_empty());
        inputs.filter_map(|at| Some((at, self.reads[at].unit()?))).collect()
    }

    /// The lines of a point, unless it has a value that is not declared.
    pub(super) fn lines(&self, point: &Point) -> Option<Vec<String>> {
        let of_input = |(read, values): (&Read, &Vec<i64>)| {
            values.iter().map(|&value| read.allows(value).then(|| read.line(value))).collect()
        };
        let own: inputs::Inputs =
            self.reads.iter().zip(point).map(of_input).collect::<Option<_>>()?;
        Some(inputs::lines(self.reads, &own))
    }

    pub(super) fn is_a_count(&self, at: usize) -> bool {
        inputs::is_a_size(self.reads, at)
    }

    /// A point from anywhere in the ranges.
    pub(super) fn any(&mut self) -> Point {
        let length = self.rng.between(1, MAX_SERIES as i64) as usize;
        self.point(length, |_, ends| ends)
    }

    /// A point of modest, positive numbers, where the ranges have them.
    pub(super) fn plain(&mut self, length: usize) -> Point {
        self.point(length, |read, (min, max)| {
            let unit = read.unit().unwrap_or(0);
            let least = if unit > 0 && max >= 8 * unit { min.max(3 * unit) } else { min };
            (least, max.min(least.saturating_mul(10).max(least.saturating_add(1000 * unit.max(1)))))
        })
    }

    /// Its values differ from each other and from the model's own numbers, as far as they can.
    fn point(&mut self, length: usize, within: impl Fn(&Read, (i64, i64)) -> (i64, i64)) -> Point {
        let (mut point, mut taken) = (Point::new(), Vec::new());
        for (at, read) in self.reads.iter().enumerate() {
            let count = match read.repeat {
                Repeat::Times(count) => size_in(&point, count),
                Repeat::Grid(rows, columns) => size_in(&point, rows) * size_in(&point, columns),
                Repeat::With(first) => point[first].len(),
                Repeat::Until(_) => length.clamp(1, MAX_SERIES),
            };
            let (min, max) = within(read, read.ends());
            let size = |value: i64| read.unit().map_or(f64::NAN, |unit| value as f64 / unit as f64);
            let mut values = Vec::new();
            for _ in 0..count {
                let draws = (0..20)
                    .map(|_| self.rng.between(min, max))
                    .map(|value| value - value % read.grain());
                let draws: Vec<i64> =
                    draws.chain([min, max]).filter(|&value| read.allows(value)).collect();
                let value = draws
                    .iter()
                    .find(|&&value| {
                        !self.constants.contains(&size(value))
                            && !taken[taken.len().saturating_sub(MAX_AVOIDED)..]
                                .contains(&size(value))
                    })
                    .or(draws.first());
                let (least, most) = read.ends();
                values.push(if self.is_a_count(at) {
                    // A matrix is no square unless it must be.
                    let earlier = (0..at).filter(|&other| self.is_a_count(other)).count();
                    let size = (length as i64).clamp(least, most);
                    let is_repeated =
                        earlier > 0 && length % 4 != 0 && point[..at].last() == Some(&vec![size]);
                    if is_repeated && size > least {
                        size - 1
                    } else {
                        (size + i64::from(is_repeated)).min(most)
                    }
                } else {
                    *value.unwrap_or(&min)
                });
                taken.extend(values.last().map(|&value| size(value)));
            }
            point.push(values);
        }
        point
    }

    /// The plain points, and then the ends of the ranges, and the orders and ties of the values.
    pub(super) fn usual(&mut self) -> Vec<Point> {
        let mut points: Vec<Point> = (0..PLAIN).map(|nth| self.plain(3 + nth % 3)).collect();
        points.extend((0..4).map(|_| self.any()));
        points.extend(
            [1, 2, MAX_SERIES]
                .map(|length| self.plain(length))
                .into_iter()
                .filter(|_| self.has_series()),
        );
        for (at, read) in self.reads.iter().enumerate() {
            let (min, max) = read.ends();
            let values = match read.unit() {
                Some(unit) => vec![min, max, 0, -7 * unit, min + unit],
                None => (0..=max.min(MAX_OPTIONS)).collect(),
            };
            for (nth, value) in
                values.into_iter().enumerate().filter(|(_, value)| read.allows(*value))
            {
                let mut point =
                    if self.is_a_count(at) { self.with_size(at, value) } else { self.plain(3) };
                let length = point[at].len().max(1);
                point[at].iter_mut().skip(nth % length).take(1).for_each(|slot| *slot = value);
                points.push(point);
            }
        }
        points.extend(self.alike());
        points.extend(self.orders());
        points
    }

    /// A plain point in which the size at a place has this value.
    fn with_size(&mut self, at: usize, value: i64) -> Point {
        let mut reads = self.reads.to_vec();
        reads[at].values = Values::Whole(value, value);
        let mut maker = Maker { reads: &reads, constants: self.constants, rng: self.rng.clone() };
        let point = maker.plain(3);
        self.rng = maker.rng;
        point
    }

    fn has_series(&self) -> bool {
        self.reads.iter().any(|read| {
            matches!(read.repeat, Repeat::Until(_))
                || read.repeat.counts().iter().any(|count| matches!(count, Count::Input(_)))
        })
    }

    /// Each place of a point that holds a number, and is no count.
    fn slots(&self, point: &Point) -> Vec<(usize, usize, i64)> {
        let numeric = self.reads.iter().enumerate().filter(|(at, _)| !self.is_a_count(*at));
        let numeric = numeric.filter_map(|(at, read)| Some((at, read.unit()?)));
        numeric
            .flat_map(|(at, unit)| (0..point[at].len()).map(move |nth| (at, nth, unit)))
            .collect()
    }

    /// Every number the lowest, the highest, zero, or negative.
    fn alike(&mut self) -> Vec<Point> {
        type Change = fn((i64, i64), i64) -> i64;
        let changes: [Change; 4] = [
            |(min, _), _| min,
            |(_, max), _| max,
            |_, _| 0,
            |(min, _), value| (-value).max(min.min(-1)),
        ];
        let with = |change: Change| {
            let mut point = self.plain(3);
            for (at, nth, _) in self.slots(&point) {
                point[at][nth] = change(self.reads[at].ends(), point[at][nth]);
            }
            point
        };
        changes.map(with).into()
    }

    /// Beginners compare four like numbers with a branch for each order, so each order is tried, and
    /// each tie for the smallest or the largest.
    fn orders_of_four(&mut self) -> Vec<Point> {
        let mut point = Maker::new(self.reads, self.constants).plain(3);
        let slots = self.slots(&point);
        if slots.len() != 4
            || self.has_series()
            || slots.iter().any(|&(at, ..)| self.reads[at].values != self.reads[slots[0].0].values)
        {
            return Vec::new();
        }
        let is_telling = |ranks: &[usize; 4]| {
            let used: BTreeSet<usize> = (*ranks).into();
            used.len() == 4 || used.iter().eq(&[0, 3])
        };
        let all = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let arranged = |ranks: [usize; 4]| {
            point = self.plain(3);
            let mut sizes: Vec<i64> = slots.iter().map(|&(at, nth, _)| point[at][nth]).collect();
            sizes.sort_unstable();
            slots.iter().zip(ranks).for_each(|(&(at, nth, _), rank)| point[at][nth] = sizes[rank]);
            point.clone()
        };
        all.filter(is_telling).chain([[1; 4]]).map(arranged).collect()
    }

    /// The largest and the smallest first, in the middle and last, alone and tied.
    fn orders(&mut self) -> Vec<Point> {
        const RANKS: [[usize; 3]; 13] = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
            [1, 1, 1],
            [2, 2, 0],
            [2, 0, 2],
            [0, 2, 2],
            [1, 1, 2],
            [1, 2, 1],
            [2, 1, 1],
        ];
        let mut points = self.orders_of_four();
        if !points.is_empty() {
            return points;
        }
        for (turn, ranks) in RANKS.iter().enumerate() {
            let mut point = self.plain(3);
            let slots = self.slots(&point);
            let mut sizes: Vec<i64> = slots
                .iter()
                .map(|&(at, nth, unit)| point[at][nth].saturating_mul(100 / unit))
                .collect();
            sizes.sort_unstable();
            let last = sizes.len().saturating_sub(1);
            // Two numbers have only three orders.
            if last == 0 || last == 1 && ![0, 5, 6].contains(&turn) {
                continue;
            }
            for (place, &(at, nth, unit)) in slots.iter().enumerate() {
                let third = [0, last / 2, last].iter().position(|&third| third == place);
                let rank = third.map_or(1 + place % (last - 1).max(1), |third| {
                    [0, last / 2, last][ranks[third]]
                });
                point[at][nth] = sizes[rank.min(last)] / (100 / unit);
            }
            points.push(point);
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_declared_inputs_are_made_and_the_ends_are_among_them() {
        let read = |values, repeat| Read { name: String::new(), values, repeat, is_typed: true };
        let reads = [
            read(Values::Whole(1, 12), Repeat::ONCE),
            read(Values::Decimal(-500, 950), Repeat::Times(Count::Input(0))),
            read(Values::Whole(0, 9), Repeat::Until("0".into())),
        ];
        let mut maker = Maker::new(&reads, &[]);
        let cases: Vec<Vec<String>> =
            maker.usual().iter().filter_map(|point| maker.lines(point)).collect();
        for lines in &cases {
            let series = &lines[1 + lines[0].parse::<usize>().unwrap()..];
            assert_eq!(
                series.iter().position(|line| line == "0"),
                Some(series.len() - 1),
                "{lines:?}"
            );
            assert!((2..=9).contains(&series.len()), "{lines:?}");
        }
        for end in ["12", "-5", "9.5"] {
            assert!(cases.iter().flatten().any(|line| line == end), "{end}");
        }
    }
}
