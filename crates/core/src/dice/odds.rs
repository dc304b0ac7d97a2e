//! The exact length of a game of dice.
//!
//! This is the problem known as the gambler's ruin. Count the first player's gain in bets: each
//! round it goes up by one (15 of the 36 rolls), down by one (15), or stays (6). The game ends when
//! it reaches `bets` or `-bets`, where `bets` is how many bets a player can lose.
//!
//! The chances could be followed round by round, as the tests do, but for rich players that takes
//! billions of steps. Instead, the starting position is written as a sum of cosine waves over the
//! possible gains. A round does nothing to such a wave but shrink it by a fixed share, so the
//! chance that the game is still on after any number of rounds is a short sum of powers.

use std::f64::consts::PI;

/// Any further wave has faded to nothing by the time that a bankruptcy is likely enough to count.
const MAX_WAVES: u64 = 100;

/// The chance that a round is not a tie.
const DECISIVE: f64 = 5.0 / 6.0;

/// The chance that nobody is bankrupt after `rounds`, when each player can lose `bets` bets.
pub(super) fn no_bankruptcy(bets: u64, rounds: u64) -> f64 {
    if is_too_soon(bets, rounds) {
        return 1.0;
    }
    waves(bets).map(|wave| wave.after(rounds)).sum::<f64>().clamp(0.0, 1.0)
}

/// The mean length of a game.
pub(super) fn mean_rounds(bets: u64, max_rounds: Option<u64>) -> f64 {
    // A game needs bets² decisive rounds on average. A limit cuts off those that come after it.
    let unlimited = (bets as f64).powi(2) / DECISIVE;
    match max_rounds {
        None => unlimited,
        Some(max) if is_too_soon(bets, max) => max as f64,
        Some(max) => unlimited - waves(bets).map(|wave| wave.after(max) / wave.fading).sum::<f64>(),
    }
}

/// Whether a bankruptcy by then is impossible, or has a chance below 10⁻²⁰.
fn is_too_soon(bets: u64, rounds: u64) -> bool {
    // A gain strays about √rounds from zero, and hardly ever ten times as far.
    rounds < bets || (rounds as f64) < (bets as f64).powi(2) / 100.0
}

struct Wave {
    /// What it adds to the chance before the first round.
    height: f64,
    /// The share of its height that it loses each round.
    fading: f64,
}

/// The waves that are zero at both ends of the game, from the longest and slowest to fade.
fn waves(bets: u64) -> impl Iterator<Item = Wave> {
    (0..bets.min(MAX_WAVES)).map(move |index| {
        let angle = (2 * index + 1) as f64 * PI / (4.0 * bets as f64);
        let sign = if index % 2 == 0 { 1.0 } else { -1.0 };
        let height = sign / (bets as f64 * angle.tan());
        Wave { height, fading: 2.0 * DECISIVE * angle.sin().powi(2) }
    })
}

impl Wave {
    fn after(&self, rounds: u64) -> f64 {
        // `1.0 - fading` would round a tiny fading away, and `ln_1p` does not.
        if self.fading < 0.5 {
            self.height * (rounds as f64 * (-self.fading).ln_1p()).exp()
        } else {
            self.height * (1.0 - self.fading).powf(rounds as f64)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::dice::Game;

    #[test]
    fn the_closed_form_agrees_with_playing_all_36_rolls_every_round() {
        for (bets, rounds) in [(1, 30), (2, 30), (4, 80), (7, 80), (25, 80)] {
            let mut going = BTreeMap::from([(0, (Game::new(bets, 1, None).unwrap(), 1.0))]);
            let mut mean = 0.0;
            for round in 1..=rounds {
                let mut next = BTreeMap::new();
                for (game, chance) in going.into_values() {
                    mean += chance;
                    for rolls in 0..36 {
                        let mut game = game;
                        let balance = game.play([rolls / 6 + 1, rolls % 6 + 1]).balances[0];
                        if !game.is_over() {
                            next.entry(balance).or_insert((game, 0.0)).1 += chance / 36.0;
                        }
                    }
                }
                going = next;
                let alive: f64 = going.values().map(|(_, chance)| chance).sum();
                assert!((no_bankruptcy(bets, round) - alive).abs() < 1e-9, "{bets}, {round}");
                assert!((mean_rounds(bets, Some(round)) - mean).abs() < 1e-7, "{bets}, {round}");
            }
        }
    }

    #[test]
    fn dropping_the_fast_waves_loses_nothing() {
        let bets = 150;
        let mut chances = vec![0.0; 2 * bets + 1];
        chances[bets] = 1.0;
        for round in 1..=5000 {
            let before = chances.clone();
            for at in 1..2 * bets {
                chances[at] = before[at] / 6.0 + (before[at - 1] + before[at + 1]) * 5.0 / 12.0;
            }
            let alive: f64 = chances.iter().sum();
            assert!((no_bankruptcy(bets as u64, round) - alive).abs() < 1e-9, "{round}");
        }
    }
}
