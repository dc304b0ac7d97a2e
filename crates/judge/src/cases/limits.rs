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
/// It starts from so many points, unless so many in a row show no limit at a new value.
const STARTS: usize = 48;
const FRUITLESS_STARTS: usize = 4;
const MAX_CASES: usize = 48;
/// Shares of a decimal input. Within the first of a limit, rounding may decide the side, and a
/// program that rounds before it compares is as good as the model.
const DISTANCES: [f64; 4] = [0.0002, 0.0005, 0.001, 0.003];

pub(super) fn near_limits(maker: &mut Maker, ask: &mut Ask) -> Vec<Point> {
    let (mut boundaries, mut probes) = (Vec::<Boundary>::new(), 0);
    let (mut values, mut fruitless) = (BTreeSet::new(), 0);
    for start in 0..STARTS {
        let base = maker.any();
        let inputs = maker.movable(&base);
        let has_others = base.concat().len() > 1;
        if inputs.is_empty()
            || start > 0 && !has_others
            || fruitless == FRUITLESS_STARTS
            || probes > MAX_PROBES
        {
            break;
        }
        let mut probe = |point: &Point| {
            probes += 1;
            ask(&maker.lines(point)?)
        };
        let (input, known) = (inputs[start % inputs.len()].0, values.len());
        let found = along(maker, &base, input, &mut probe);
        values.extend(found.iter().map(|boundary| (input, boundary.sides[0][input][0])));
        fruitless = if values.len() > known { 0 } else { fruitless + 1 };
        boundaries.extend(found);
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
