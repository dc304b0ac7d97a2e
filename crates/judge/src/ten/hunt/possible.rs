//! The numbers that a secret may still be.

use std::ops::RangeInclusive;

/// What a hint says about the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clue {
    Above,
    Below,
    /// It is at this distance or less.
    Within(u64),
    Beyond(u64),
}

impl Clue {
    pub(crate) fn holds(self, guess: i64, secret: i64) -> bool {
        match self {
            Clue::Above => secret > guess,
            Clue::Below => secret < guess,
            Clue::Within(distance) => secret.abs_diff(guess) <= distance,
            Clue::Beyond(distance) => secret.abs_diff(guess) > distance,
        }
    }
}

/// Spans of numbers, in order. They reach past the statement's range, since a secret may too.
#[derive(Debug, Clone)]
pub(crate) struct Possible(Vec<(i128, i128)>);

const FAR: i128 = 1 << 70;

impl Possible {
    /// What is left after these misses.
    pub(crate) fn after(misses: impl IntoIterator<Item = (i64, Option<Clue>)>) -> Possible {
        let mut possible = Possible(vec![(-FAR, FAR)]);
        for (guess, clue) in misses {
            let guess = i128::from(guess);
            possible = match clue {
                None => possible,
                Some(Clue::Above) => possible.without(-FAR, guess),
                Some(Clue::Below) => possible.without(guess, FAR),
                Some(Clue::Within(distance)) => {
                    possible.between(guess - i128::from(distance), guess + i128::from(distance))
                }
                Some(Clue::Beyond(distance)) => {
                    possible.without(guess - i128::from(distance), guess + i128::from(distance))
                }
            }
            .without(guess, guess);
        }
        possible
    }

    pub(crate) fn within(&self, range: &RangeInclusive<i64>) -> Possible {
        self.between((*range.start()).into(), (*range.end()).into())
    }

    pub(crate) fn between(&self, low: i128, high: i128) -> Possible {
        let spans = self.0.iter().map(|&(start, end)| (start.max(low), end.min(high)));
        Possible(spans.filter(|(start, end)| start <= end).collect())
    }

    fn without(&self, low: i128, high: i128) -> Possible {
        Possible([self.between(-FAR, low - 1).0, self.between(high + 1, FAR).0].concat())
    }

    pub(crate) fn count(&self) -> i128 {
        self.0.iter().map(|(start, end)| end - start + 1).sum()
    }

    pub(crate) fn contains(&self, number: i64) -> bool {
        self.between(number.into(), number.into()).count() > 0
    }

    pub(crate) fn overlaps(&self, other: &Possible) -> bool {
        other.0.iter().any(|&(start, end)| self.between(start, end).count() > 0)
    }

    /// The number that has so many others below it.
    pub(crate) fn nth(&self, mut below: i128) -> Option<i64> {
        for &(start, end) in &self.0 {
            if below <= end - start {
                return i64::try_from(start + below).ok();
            }
            below -= end - start + 1;
        }
        None
    }
}
