//! Many matches of random against random.

use super::odds::{Odds, TIE};
use super::{Game, Side, draw};
use crate::random::Rng;
use crate::simulation::{Bar, Figure, Lengths, Meter, SimulationError};

/// The results of a simulation.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// The share of matches that the user's side won.
    pub user_wins: Figure,
    /// The share of rounds that were ties.
    pub ties: Figure,
    /// The mean length of a match.
    pub rounds: Figure,
    /// The share of matches of each length.
    pub lengths: Vec<Bar>,
}

/// Plays `games` matches to so many points, drawing the user's move and then the computer's.
/// On a long run, `progress` is told the share that is done.
pub fn simulate(
    points: u32,
    games: u64,
    mut rng: Rng,
    progress: impl FnMut(f64),
) -> Result<Report, SimulationError> {
    let start = Game::new(points);
    let odds = Odds::new(start.points);

    let mut meter = Meter::new(games, odds.mean_rounds(), progress)?;
    let mut lengths = Lengths::new(start.points.into(), None, |rounds| odds.outlasts(rounds));
    let (mut user_wins, mut ties) = (0, 0);
    for _ in 0..games {
        let mut game = start;
        let rounds_before = meter.rounds;
        while game.winner().is_none() {
            ties += u64::from(game.play(draw(&mut rng), draw(&mut rng)).point.is_none());
            meter.count_round();
        }
        lengths.add(meter.rounds - rounds_before);
        user_wins += u64::from(game.winner() == Some(Side::User));
    }

    Ok(Report {
        user_wins: Figure::new(user_wins, games, 0.5),
        ties: Figure::new(ties, meter.rounds, TIE),
        rounds: Figure::new(meter.rounds, games, odds.mean_rounds()),
        lengths: lengths.bars(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simulations_fall_within_sampling_error() {
        let games = 20_000;
        for points in [1, 3, 20] {
            let report = simulate(points, games, Rng::new(1), |_| {}).unwrap();
            let shares = report.lengths.iter().map(|bar| bar.share);
            assert!((shares.clone().map(|share| share.exact).sum::<f64>() - 1.0).abs() < 1e-9);
            for share in shares.chain([report.user_wins]) {
                share.assert_within_sampling_error(games);
            }
            report.ties.assert_within_sampling_error(games * u64::from(points));
            // A length deviates by less than half its mean, so this is over five standard errors.
            assert!((report.rounds.observed.unwrap() / report.rounds.exact - 1.0).abs() < 0.018);
        }
    }

    #[test]
    fn a_long_run_reports_its_progress() {
        let mut shares = Vec::new();
        simulate(1_000_000, 2, Rng::new(1), |share| shares.push(share)).unwrap();
        assert!(matches!(shares[..], [share] if (0.83..0.85).contains(&share)), "{shares:?}");
    }
}
