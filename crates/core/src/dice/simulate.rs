//! Many games played to their end.

use super::{Game, Player, odds, roll};
use crate::random::Rng;
use crate::simulation::{Bar, Figure, Lengths, Meter, SimulationError};

/// The results of a simulation.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// The share of games in which each player left the other bankrupt.
    pub wins: [Figure; 2],
    /// The share that reached the limit of rounds with nobody bankrupt.
    pub unfinished: Figure,
    /// The mean length of a game.
    pub rounds: Figure,
    /// The share of games of each length.
    pub lengths: Vec<Bar>,
}

/// Plays `games` new games with the money, the bet and the limit of rounds of `model`.
/// On a long run, `progress` is told the share that is done.
pub fn simulate(
    model: &Game,
    games: u64,
    mut rng: Rng,
    progress: impl FnMut(f64),
) -> Result<Report, SimulationError> {
    let start = Game { rounds: 0, gain: 0, ..*model };
    let (bets, max_rounds) = (start.money / start.bet, start.max_rounds);
    let mean_rounds = odds::mean_rounds(bets, max_rounds);
    let outlasts = |rounds| match max_rounds {
        Some(max) if rounds >= max => 0.0,
        _ => odds::no_bankruptcy(bets, rounds),
    };

    let mut meter = Meter::new(games, mean_rounds, progress)?;
    let mut lengths = Lengths::new(bets.min(max_rounds.unwrap_or(bets)), max_rounds, outlasts);
    let mut wins = [0, 0];
    for _ in 0..games {
        let mut game = start;
        while !game.is_over() {
            game.play([roll(&mut rng), roll(&mut rng)]);
            meter.count_round();
        }
        lengths.add(game.rounds);
        wins[0] += u64::from(game.bankrupt() == Some(Player::Second));
        wins[1] += u64::from(game.bankrupt() == Some(Player::First));
    }

    let unfinished = max_rounds.map_or(0.0, |max| odds::no_bankruptcy(bets, max));
    Ok(Report {
        wins: wins.map(|count| Figure::new(count, games, (1.0 - unfinished) / 2.0)),
        unfinished: Figure::new(games - wins[0] - wins[1], games, unfinished),
        rounds: Figure::new(meter.rounds, games, mean_rounds),
        lengths: lengths.bars(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::MAX_MONEY;

    fn report(money: u64, max_rounds: Option<u64>, games: u64) -> Result<Report, SimulationError> {
        simulate(&Game::new(money, 500, max_rounds).unwrap(), games, Rng::new(1), |_| {})
    }

    #[test]
    fn simulations_fall_within_sampling_error() {
        let games = 20_000;
        for (money, max_rounds) in [(2000, None), (700, None), (3200, Some(20)), (9000, Some(3))] {
            let report = report(money, max_rounds, games).unwrap();
            let shares = report.lengths.iter().map(|bar| bar.share);
            assert!((shares.clone().map(|share| share.exact).sum::<f64>() - 1.0).abs() < 1e-9);
            for share in shares.chain(report.wins).chain([report.unfinished]) {
                share.assert_within_sampling_error(games);
            }
            // A length deviates by less than its mean, so this is over five standard errors.
            assert!((report.rounds.observed.unwrap() / report.rounds.exact - 1.0).abs() < 0.036);
        }
    }

    #[test]
    fn the_limit_counts_rounds_rather_than_games() {
        let refusal = |max_games| Err(SimulationError::TooManyRounds { max_games });
        assert_eq!(report(2000, None, 600_000_000), refusal(520_833_333));
        assert_eq!(report(MAX_MONEY, None, 1), refusal(0));
        assert_eq!(report(MAX_MONEY, None, 0), refusal(0));
        assert_eq!(report(MAX_MONEY, Some(7), 1).unwrap().rounds.exact, 7.0);
    }
}
