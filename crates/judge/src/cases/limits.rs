//! Cases on both sides of each limit, at many points of it.
//!
//! A limit on a computed value, such as a body mass index of 25, runs across all the inputs. A
//! program that is silent between 24.9 and 25 shows that only in a case that falls very near it.

use std::collections::{BTreeMap, BTreeSet};

use super::boundaries::{Boundary, along, is_exact};
use super::maker::{Maker, Point};
use crate::spec::inputs::Values;
use crate::text;

/// Gives what the model says to some lines, or `None` if it does not take them.
pub(super) type Ask<'a> = dyn FnMut(&[String]) -> Option<String> + 'a;

/// The search ends when the model has been asked so many times.
const MAX_PROBES: usize = 2500;
/// It starts from so many points, and from as few as the first if they show no limit that moves.
const STARTS: usize = 48;
const FIRST_STARTS: usize = 4;
const MAX_CASES: usize = 48;
/// Shares of a decimal input. Within the first of a limit, rounding may decide the side, and a
/// program that rounds before it compares is as good as the model.
const DISTANCES: [f64; 4] = [0.0002, 0.0005, 0.001, 0.003];

pub(super) fn near_limits(maker: &mut Maker, ask: &mut Ask) -> Vec<Point> {
    let (mut boundaries, mut probes) = (Vec::<Boundary>::new(), 0);
    for start in 0..STARTS {
        let base = maker.any();
        let inputs = maker.movable(&base);
        let has_others = base.concat().len() > 1;
        if inputs.is_empty()
            || start > 0 && !has_others
            || start >= FIRST_STARTS && stay_put(&boundaries)
            || probes > MAX_PROBES
        {
            break;
        }
        let mut probe = |point: &Point| {
            probes += 1;
            ask(&maker.lines(point)?)
        };
        boundaries.extend(along(maker, &base, inputs[start % inputs.len()].0, &mut probe));
    }

    // Each side of each kind of limit gives its nearest point, then its next nearest, and so on.
    let mut by_side = BTreeMap::<_, Vec<(usize, Point)>>::new();
    for Boundary { input, kind, sides } in boundaries {
        for (side, point) in sides.into_iter().enumerate() {
            if let Some(distance) = distance(maker, &point, ask) {
                by_side.entry((kind.clone(), input, side)).or_default().push((distance, point));
            }
        }
    }
    let mut ranked = Vec::new();
    for mut points in by_side.into_values() {
        points.sort_by_key(|(distance, _)| *distance);
        points.dedup();
        ranked.extend(
            points.into_iter().enumerate().map(|(turn, (distance, point))| (turn, distance, point)),
        );
    }
    ranked.sort();
    ranked.into_iter().take(MAX_CASES).map(|(.., point)| point).collect()
}

/// Whether the same values come up again and again, as a pass mark does whatever the other inputs are.
fn stay_put(boundaries: &[Boundary]) -> bool {
    let value = |Boundary { input, sides, .. }: &Boundary| (*input, sides[0][*input][0]);
    boundaries.len() >= FIRST_STARTS * boundaries.iter().map(value).collect::<BTreeSet<_>>().len()
}

/// Whether rounding could decide on which side of a limit a point falls.
pub(super) fn is_on_a_limit(maker: &Maker, point: &Point, ask: &mut Ask) -> bool {
    !is_exact(maker, point) && changes_within(DISTANCES[0], maker, point, ask)
}

/// The place of the least of `DISTANCES` within which the model's words change, unless it is too near.
fn distance(maker: &Maker, point: &Point, ask: &mut Ask) -> Option<usize> {
    let far = DISTANCES.iter().rposition(|&share| !changes_within(share, maker, point, ask));
    far.or(is_exact(maker, point).then_some(0))
}

/// Whether the model says other words when a decimal input moves by this share. Only the model is
/// given these lines, which have more decimals than any case.
fn changes_within(share: f64, maker: &Maker, point: &Point, ask: &mut Ask) -> bool {
    let Some(lines) = maker.lines(point) else { return false };
    let decimal = maker.movable(point).into_iter().find(|&(_, unit)| unit > 1);
    let typed = decimal.map(|(at, _)| Values::decimal(point[at][0]));
    let Some(at) = lines.iter().position(|line| Some(line) == typed.as_ref()) else { return false };
    let mut words = |factor: f64| {
        let mut moved = lines.clone();
        moved[at] = format!("{:.8}", lines[at].parse::<f64>().unwrap_or(0.0) * factor);
        ask(&moved).map(|reply| text::shape(&reply))
    };
    words(1.0 - share) != words(1.0 + share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::inputs::{Read, Repeat};

    /// The points near the limit of a model of two inputs, and how many times it was run.
    fn search(passes: fn(i64, i64) -> bool) -> (Vec<Point>, usize) {
        let (values, repeat) = (Values::Whole(0, 1000), Repeat::ONCE);
        let reads = vec![Read { name: String::new(), values, repeat, is_typed: true }; 2];
        let mut runs = 0;
        let points = near_limits(&mut Maker::new(&reads, &[]), &mut |lines| {
            runs += 1;
            let passes = passes(lines[0].parse().ok()?, lines[1].parse().ok()?);
            Some(if passes { "aprobado" } else { "suspenso" }.into())
        });
        (points, runs)
    }

    #[test]
    fn a_limit_that_moves_is_met_at_many_points() {
        let (points, _) = search(|first, second| first + second >= 1400);
        let sums: BTreeSet<i64> = points.iter().map(|point| point.concat().iter().sum()).collect();
        assert_eq!((points.len(), sums), (MAX_CASES, [1399, 1400].into()));
    }

    #[test]
    fn a_limit_that_stays_costs_few_runs() {
        let (points, runs) = search(|first, _| first >= 600);
        let firsts: BTreeSet<i64> = points.iter().map(|point| point[0][0]).collect();
        assert_eq!(firsts, [599, 600].into());
        assert!(runs < 200, "{runs}");
    }
}
