//! Cases that chance seldom makes, and those that differ from them in one input.

use super::maker::{Maker, Point, size_in};
use crate::spec::inputs::Repeat;

/// Changes the values of one series, or of a matrix that has so many columns.
type Pattern = fn(&mut [i64], usize);

/// Sorted, all alike, the same both ways; symmetric, antisymmetric, triangular, and the identity.
const PATTERNS: [Pattern; 8] = [
    |items, _| items.sort_unstable(),
    |items, _| items.sort_unstable_by_key(|item| std::cmp::Reverse(*item)),
    |items, _| items.fill(items[0]),
    |items, _| (0..items.len() / 2).for_each(|at| items[items.len() - 1 - at] = items[at]),
    |cells, width| {
        by_cell(cells, width, |row, column, cell, mirror| if row > column { mirror } else { cell })
    },
    |cells, width| {
        by_cell(
            cells,
            width,
            |row, column, cell, mirror| {
                if row > column { -mirror } else { cell * i64::from(row < column) }
            },
        )
    },
    |cells, width| by_cell(cells, width, |row, column, cell, _| cell * i64::from(row <= column)),
    |cells, width| by_cell(cells, width, |row, column, _, _| (row == column).into()),
];

fn by_cell(cells: &mut [i64], width: usize, new: fn(usize, usize, i64, i64) -> i64) {
    let old = cells.to_vec();
    for (at, cell) in cells.iter_mut().enumerate().filter(|_| width * width == old.len()) {
        let (row, column) = (at / width, at % width);
        *cell = new(row, column, old[at], old[column * width + row]);
    }
}

fn series(maker: &Maker) -> Vec<usize> {
    (0..maker.reads.len()).filter(|&at| maker.reads[at].repeat != Repeat::ONCE).collect()
}

/// Points in which a lone value is an item of a series, or two series are equal.
pub(super) fn coincidences(maker: &mut Maker) -> Vec<Point> {
    let mut points = Vec::new();
    for first in series(maker) {
        let is_alike = |at: &usize| {
            *at != first
                && !maker.is_a_count(*at)
                && maker.reads[*at].unit() == maker.reads[first].unit()
        };
        for other in (0..maker.reads.len()).filter(is_alike).collect::<Vec<_>>() {
            for place in 0..3 {
                let mut point = maker.plain(3 + place);
                let items = point[first].clone();
                if maker.reads[other].repeat == Repeat::ONCE && !items.is_empty() {
                    point[other] = vec![items[place * (items.len() - 1) / 2]];
                } else if point[other].len() == items.len() && other > first {
                    point[other] = items;
                } else {
                    continue;
                }
                points.push(point);
            }
        }
    }
    points
}

/// Points whose series and matrices have each of the patterns.
pub(super) fn patterned(maker: &mut Maker) -> Vec<Point> {
    let mut points = Vec::new();
    if series(maker).is_empty() {
        return points;
    }
    for (pattern, length) in
        PATTERNS.into_iter().flat_map(|pattern| [4, 3, 5].map(|length| (pattern, length)))
    {
        let mut point = maker.plain(length);
        for at in series(maker).into_iter().filter(|&at| !point[at].is_empty()).collect::<Vec<_>>()
        {
            let width = if let Repeat::Grid(_, columns) = maker.reads[at].repeat {
                size_in(&point, columns)
            } else {
                0
            };
            pattern(&mut point[at], width);
        }
        points.push(point);
    }
    points
}

/// The point with the first, a middle or the last item of one series changed, or with two swapped.
pub(super) fn neighbours(maker: &Maker, point: &Point) -> Vec<Point> {
    let mut points = Vec::new();
    for at in series(maker).into_iter().filter(|&at| point[at].len() > 1) {
        let (read, last) = (&maker.reads[at], point[at].len() - 1);
        let mut places = vec![0, 1, last / 2, last - 1, last];
        places.sort_unstable();
        places.dedup();
        for place in places {
            let step = read.unit().unwrap_or(1);
            let mut other = point.clone();
            other[at][place] += if read.allows(point[at][place] + step) { step } else { -step };
            points.push(other);
        }
        let mut swapped = point.clone();
        swapped[at].swap(0, last);
        points.push(swapped);
    }
    points
}
