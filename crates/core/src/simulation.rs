//! What the three simulations share: observed figures beside exact ones, and the bars of a chart.
//!
//! ```
//! use aula_core::{random::Rng, rpsls};
//!
//! let report = rpsls::simulate(3, 10_000, Rng::new(1), |_| {})?;
//! assert_eq!(format!("{:.2}", report.rounds.exact), "5.16");
//! assert_eq!(report.lengths[0].from, 3);
//! # Ok::<(), aula_core::simulation::SimulationError>(())
//! ```

/// The most rounds that a simulation may be expected to play.
pub const MAX_ROUNDS: u64 = 10_000_000_000;

/// About how many bars fit on a projector beside the rest of a report.
const BARS: u64 = 16;

/// A figure as it came out, beside its exact value. Shares run from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figure {
    /// What the games gave, if any game bears on it.
    pub observed: Option<f64>,
    /// What probability gives.
    pub exact: f64,
}

/// One bar of a chart: the share that belongs to a span of attempts or rounds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bar {
    /// The first count in the span.
    pub from: u64,
    /// The last count, if there is one.
    pub to: Option<u64>,
    /// The length of the bar.
    pub share: Figure,
}

/// Why a simulation was not run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    /// The games are expected to take more than [`MAX_ROUNDS`].
    #[error("too many rounds; at most {max_games} games fit")]
    TooManyRounds {
        /// How many games of this kind fit within the limit.
        max_games: u64,
    },
}

impl Figure {
    pub(crate) fn new(count: u64, out_of: u64, exact: f64) -> Figure {
        Figure { observed: (out_of > 0).then(|| count as f64 / out_of as f64), exact }
    }
}

/// Counts the rounds of a run, and now and then reports the share of it that is done.
pub(crate) struct Meter<F> {
    pub(crate) rounds: u64,
    expected: f64,
    progress: F,
}

impl<F: FnMut(f64)> Meter<F> {
    pub(crate) fn new(games: u64, mean_rounds: f64, progress: F) -> Result<Self, SimulationError> {
        let max_games = (MAX_ROUNDS as f64 / mean_rounds) as u64;
        if games.max(1) > max_games {
            return Err(SimulationError::TooManyRounds { max_games });
        }
        Ok(Meter { rounds: 0, expected: games as f64 * mean_rounds, progress })
    }

    pub(crate) fn count_round(&mut self) {
        self.rounds += 1;
        if self.rounds % (1 << 22) == 0 {
            self.report();
        }
    }

    #[cold]
    fn report(&mut self) {
        (self.progress)((self.rounds as f64 / self.expected).min(1.0));
    }
}

/// Splits the counts from `min` to `max` into a few spans of one width. The first and the last
/// span also take in whatever lies beyond the usual counts.
pub(crate) struct Spans {
    min: u64,
    max: Option<u64>,
    first_usual: u64,
    width: u64,
    count: u64,
}

impl Spans {
    pub(crate) fn new(min: u64, max: Option<u64>, first_usual: u64, last_usual: u64) -> Spans {
        let usual = last_usual - first_usual + 1;
        let width = usual.div_ceil(BARS);
        Spans { min, max, first_usual, width, count: usual.div_ceil(width) }
    }

    pub(crate) fn zeroes(&self) -> Vec<u64> {
        vec![0; self.count as usize]
    }

    pub(crate) fn index_of(&self, value: u64) -> usize {
        (value.saturating_sub(self.first_usual) / self.width).min(self.count - 1) as usize
    }

    /// A bar for each span, whose share comes from `share(index, from, to)`.
    pub(crate) fn bars(&self, share: impl Fn(usize, u64, Option<u64>) -> Figure) -> Vec<Bar> {
        let bar = |index: u64| {
            let start = self.first_usual + index * self.width;
            let from = if index == 0 { self.min } else { start };
            let to = if index + 1 == self.count { self.max } else { Some(start + self.width - 1) };
            Bar { from, to, share: share(index as usize, from, to) }
        };
        (0..self.count).map(bar).collect()
    }
}

/// A tally of game lengths. `outlasts(n)` is the exact chance that a game goes past `n` rounds.
pub(crate) struct Lengths<F> {
    spans: Spans,
    counts: Vec<u64>,
    outlasts: F,
}

impl<F: Fn(u64) -> f64> Lengths<F> {
    /// A tally for games of at least `min` rounds, which is 1 or more, and at most `max`.
    pub(crate) fn new(min: u64, max: Option<u64>, outlasts: F) -> Self {
        let first_usual = first_below(0.999, min, &outlasts);
        let last_usual = first_below(0.01, first_usual, &outlasts);
        let spans = Spans::new(min, max, first_usual, last_usual);
        Lengths { counts: spans.zeroes(), spans, outlasts }
    }

    pub(crate) fn add(&mut self, rounds: u64) {
        self.counts[self.spans.index_of(rounds)] += 1;
    }

    pub(crate) fn bars(&self) -> Vec<Bar> {
        let games = self.counts.iter().sum();
        self.spans.bars(|index, from, to| {
            let exact = (self.outlasts)(from - 1) - to.map_or(0.0, &self.outlasts);
            Figure::new(self.counts[index], games, exact.max(0.0))
        })
    }
}

/// The first count from `start` at which a falling chance drops below `level`.
fn first_below(level: f64, start: u64, chance: impl Fn(u64) -> f64) -> u64 {
    let (mut low, mut high) = (start, start);
    while chance(high) >= level {
        high *= 2;
    }
    while low < high {
        let middle = low.midpoint(high);
        if chance(middle) < level {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

#[cfg(test)]
impl Figure {
    /// Checks that a share observed over `trials` lies within five standard errors.
    pub(crate) fn assert_within_sampling_error(&self, trials: u64) {
        let error = (self.exact * (1.0 - self.exact) / trials as f64).max(0.0).sqrt();
        assert!((self.observed.unwrap() - self.exact).abs() <= 5.0 * error + 1e-9, "{self:?}");
    }
}
