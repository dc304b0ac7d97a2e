//! Many games played by halving, and the exact chances of that player.

use super::{Game, Settings};
use crate::random::Rng;
use crate::secret::State;
use crate::simulation::{Bar, Figure, Meter, SimulationError, Spans};

/// Halving finds any `i64` within this many attempts.
const ALWAYS_ENOUGH: u64 = 65;

/// The results of a simulation.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// The share of all games that were won.
    pub wins: Figure,
    /// The share won among the games that allowed so many attempts.
    pub wins_by_attempts: Vec<Bar>,
}

/// Plays `games` games by halving, each with a secret drawn afresh, even if one was forced.
/// On a long run, `progress` is told the share that is done.
pub fn simulate(
    settings: Settings,
    games: u64,
    mut rng: Rng,
    progress: impl FnMut(f64),
) -> Result<Report, SimulationError> {
    let settings = Settings { secret: settings.secret.unforced(), ..settings };
    let numbers = settings.secret.count();
    let (min, max) = (u64::from(settings.min_attempts), u64::from(settings.max_attempts));
    let win_chance = |from, to| mean(from, to, |attempts| found_within(attempts, numbers));
    let mean_guesses = mean(min, max, |attempts| expected_guesses(attempts, numbers));

    let mut meter = Meter::new(games, mean_guesses, progress)?;
    // Once every game is won there is nothing more to chart, so the last bar takes the rest.
    let enough = u64::from(numbers.ilog2()) + 1;
    let spans = Spans::new(min, Some(max), min, max.min(enough.max(min)));
    let (mut played, mut won) = (spans.zeroes(), spans.zeroes());
    for _ in 0..games {
        let mut game = Game::new(settings, &mut rng);
        let span = spans.index_of(game.attempts_left().into());
        while game.state() == State::Playing {
            game.guess(game.midpoint());
            meter.count_round();
        }
        played[span] += 1;
        won[span] += u64::from(game.state() == State::Won);
    }

    Ok(Report {
        wins: Figure::new(won.iter().sum(), games, win_chance(min, max)),
        wins_by_attempts: spans.bars(|span, from, to| {
            Figure::new(won[span], played[span], win_chance(from, to.unwrap_or(max)))
        }),
    })
}

/// Each attempt can find twice as many secrets as the one before: 1 + 2 + 4 + …
fn found_within(attempts: u64, numbers: u128) -> f64 {
    ((1 << attempts) - 1).min(numbers) as f64 / numbers as f64
}

/// A guess is made whenever all those before it missed.
fn expected_guesses(attempts: u64, numbers: u128) -> f64 {
    (0..attempts).map(|before| 1.0 - found_within(before, numbers)).sum()
}

/// The mean of `figure` over the attempts from `from` to `to`, which may be billions.
fn mean(from: u64, to: u64, figure: impl Fn(u64) -> f64) -> f64 {
    let few: f64 = (from..=to.min(ALWAYS_ENOUGH)).map(&figure).sum();
    let spare = to.saturating_sub(ALWAYS_ENOUGH.max(from - 1));
    (few + spare as f64 * figure(ALWAYS_ENOUGH)) / (to - from + 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::tests::game;
    use crate::secret::Secret;

    fn report(max: i64, attempts: (u32, u32), games: u64) -> Result<Report, SimulationError> {
        let settings = Settings::new(Secret::new(1, max, None).unwrap(), attempts.0, attempts.1);
        simulate(settings.unwrap(), games, Rng::new(1), |_| {})
    }

    #[test]
    fn exact_figures_agree_with_playing_every_secret() {
        for numbers in 1..=70 {
            for attempts in 1..=8 {
                let (mut wins, mut guesses) = (0.0, 0.0);
                for secret in 1..=numbers {
                    let mut game = game(1, numbers, secret, attempts);
                    while game.state() == State::Playing {
                        game.guess(game.midpoint());
                        guesses += 1.0;
                    }
                    wins += f64::from(game.state() == State::Won);
                }
                let exact = report(numbers, (attempts, attempts), 0).unwrap().wins.exact;
                assert!((exact - wins / numbers as f64).abs() < 1e-12);
                let expected = expected_guesses(attempts.into(), numbers as u128);
                assert!((expected - guesses / numbers as f64).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn the_classic_game_falls_within_sampling_error() {
        let report = report(1000, (5, 20), 64_000).unwrap();
        assert!((report.wins.exact - 11_987.0 / 16_000.0).abs() < 1e-12);
        report.wins.assert_within_sampling_error(64_000);
        assert_eq!(report.wins_by_attempts.len(), 6);
        for bar in report.wins_by_attempts {
            bar.share.assert_within_sampling_error(64_000 / 16);
        }
    }

    #[test]
    fn billions_of_attempts_still_make_a_short_chart() {
        for (min, bars) in [(1, 16), (u32::MAX, 1)] {
            let report = report(i64::MAX, (min, u32::MAX), 10).unwrap();
            assert_eq!(report.wins_by_attempts.len(), bars);
            assert!((0.999..=1.0).contains(&report.wins.exact));
        }
    }

    #[test]
    fn too_many_rounds_are_refused_before_playing() {
        let refusal = SimulationError::TooManyRounds { max_games: 10_000_000_000 };
        assert_eq!(report(1000, (1, 1), 10_000_000_001), Err(refusal));
    }
}
