//! The exact length of a match between two random players.
//!
//! One round in five is a tie. The others are decisive, and each is a toss of a fair coin.

pub(super) const TIE: f64 = 0.2;

/// Chances below this share of the greatest cannot show in two decimals.
const NEGLIGIBLE: f64 = 1e-18;

pub(super) struct Odds {
    /// The most decisive rounds that a match can take.
    longest: u64,
    /// At each index, the chance that a match takes at least `longest - index` decisive rounds.
    at_least: Vec<f64>,
}

impl Odds {
    pub(super) fn new(points: u32) -> Odds {
        let points = u64::from(points);
        let longest = 2 * points - 1;
        // Each chance follows from the one for a match a round longer, which avoids factorials.
        let (mut weight, mut total) = (1.0, 1.0);
        let mut at_least = vec![total];
        for longer in (points + 1..=longest).rev() {
            weight *= 2.0 * (longer - points) as f64 / (longer - 1) as f64;
            if weight < NEGLIGIBLE {
                break;
            }
            total += weight;
            at_least.push(total);
        }
        Odds { longest, at_least: at_least.iter().map(|sum| sum / total).collect() }
    }

    /// The mean length of a match, ties included.
    pub(super) fn mean_rounds(&self) -> f64 {
        let certain = self.longest - self.at_least.len() as u64;
        (certain as f64 + self.at_least.iter().sum::<f64>()) / (1.0 - TIE)
    }

    /// The chance that a match goes on after `rounds`, however many of them were ties.
    pub(super) fn outlasts(&self, rounds: u64) -> f64 {
        let (mut going_on, mut total) = (0.0, 0.0);
        for (ties, weight) in tie_weights(rounds) {
            total += weight;
            if let Some(index) = self.longest.checked_sub(rounds - ties + 1) {
                going_on += weight * self.at_least.get(index as usize).unwrap_or(&1.0);
            }
        }
        going_on / total
    }
}

/// How likely each number of ties is in `rounds`, relative to the likeliest.
fn tie_weights(rounds: u64) -> Vec<(u64, f64)> {
    let one_more = |ties: u64| (rounds - ties) as f64 / (ties + 1) as f64 * TIE / (1.0 - TIE);
    let likeliest = (rounds as f64 * TIE) as u64;
    let mut weights = vec![(likeliest, 1.0)];

    let (mut ties, mut weight) = (likeliest, 1.0);
    while ties < rounds && weight > NEGLIGIBLE {
        (ties, weight) = (ties + 1, weight * one_more(ties));
        weights.push((ties, weight));
    }
    (ties, weight) = (likeliest, 1.0);
    while ties > 0 && weight > NEGLIGIBLE {
        (ties, weight) = (ties - 1, weight / one_more(ties - 1));
        weights.push((ties, weight));
    }
    weights
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rpsls::{Element, Game, MAX_POINTS};

    #[test]
    fn the_odds_agree_with_playing_all_25_pairs_every_round() {
        for points in [1, 2, 3, 4, 9] {
            let odds = Odds::new(points);
            let mut going = BTreeMap::from([([0, 0], (Game::new(points), 1.0))]);
            let mut mean = 0.0;
            for round in 1..=60 {
                let mut next = BTreeMap::new();
                for (game, chance) in going.into_values() {
                    mean += chance;
                    for pair in 0..25 {
                        let mut game = game;
                        let score = game.play(Element::ALL[pair / 5], Element::ALL[pair % 5]).score;
                        if game.winner().is_none() {
                            next.entry(score).or_insert((game, 0.0)).1 += chance / 25.0;
                        }
                    }
                }
                going = next;
                let alive: f64 = going.values().map(|(_, chance)| chance).sum();
                assert!((odds.outlasts(round) - alive).abs() < 1e-9, "{points}, {round}");
            }
            assert!((odds.mean_rounds() - mean).abs() < 1e-9, "{points}");
        }
    }

    #[test]
    fn the_longest_match_agrees_with_stirlings_formula() {
        let points = f64::from(MAX_POINTS);
        let expected = 2.5 * (points - (points / std::f64::consts::PI).sqrt());
        assert!((Odds::new(MAX_POINTS).mean_rounds() - expected).abs() < 0.001);
    }
}
