//! Finding the secret.

use super::game::{Game, Miss};
use super::play::Player;
use super::possible::Possible;
use crate::program::Draws;
use crate::prove::finding::Outcome;

/// Enough to try every number of the classic range.
const MAX_GUESSES: usize = 1100;

/// A game with few attempts is replayed at most so often to find its secret.
const MAX_REPLAYS: usize = 14;

/// A game with few attempts may go the same way twice by chance, but not this often.
const REPEATS: usize = 12;

impl Player<'_> {
    /// Whether the same seed gives the same game, so that what one run shows holds for the next.
    pub(crate) fn is_repeatable(&self) -> bool {
        let play = |draws| {
            let choose =
                |game: &Game| self.best_guess(&game.misses()).filter(|_| game.turns.len() < 25);
            self.play(draws, choose).ok().map(|game| game.dialogue)
        };
        let mut seeds = (0..REPEATS).map(|_| self.examiner.new_seed());
        self.examiner.can_be_seeded() && seeds.all(|seed| play(seed) == play(seed))
    }

    /// Hunts one secret, over several runs if the game can be replayed. `allowed_in` gives the
    /// attempts that an opening promises, and a `tip` is a number to try if the hints fail.
    pub(crate) fn hunt(
        &self,
        draws: Draws,
        replays: bool,
        allowed_in: &dyn Fn(&str) -> Option<usize>,
        tip: Option<i64>,
    ) -> Outcome<Vec<Game>> {
        let (mut games, mut known) = (Vec::<Game>::new(), Vec::<Miss>::new());
        let mut fallback: Option<Vec<i64>> = None;
        for _ in 0..if replays { MAX_REPLAYS } else { 1 } {
            let mut game = self.play(draws, |game| {
                let misses: Vec<Miss> = known.iter().copied().chain(game.misses()).collect();
                let left = allowed_in(&game.opening)
                    .map_or(MAX_GUESSES, |attempts| attempts.min(MAX_GUESSES))
                    .checked_sub(game.turns.len())?;
                // What comes of a last attempt is hard to read, and a replay has no need of it.
                if left == 0 || replays && left == 1 && !game.turns.is_empty() {
                    return None;
                }
                let possible = Possible::after(misses.clone()).within(&self.range);
                match possible.count() {
                    0 => fallback.get_or_insert_with(|| self.likeliest(&misses, tip)).pop(),
                    1 => self
                        .threshold_guess(possible.nth(0)?, &misses)
                        .filter(|_| replays || left > 2)
                        .or(possible.nth(0)),
                    _ if left == 1 => possible.nth(possible.count() / 2),
                    _ => self.best_guess(&misses),
                }
            })?;
            game.limit = allowed_in(&game.opening).or(self.near.map(|_| usize::MAX));
            known.extend(game.misses());
            let is_done = game.is_hit() || game.turns.is_empty() || game.turns.len() >= MAX_GUESSES;
            games.push(game);
            if is_done {
                break;
            }
        }
        let secret = games.last().and_then(Game::secret);
        games.retain(|game| !game.turns.is_empty());
        games.iter_mut().for_each(|game| game.known_secret = secret);
        Ok(games)
    }

    /// Replays a game whose secret is known: so many misses, the nearest first, and then a hit.
    pub(crate) fn hit_after(&self, draws: Draws, secret: i64, misses: usize) -> Outcome<Game> {
        let others = (1..=misses as i64)
            .flat_map(|step| [secret.saturating_add(step), secret.saturating_sub(step)]);
        let others: Vec<i64> =
            others.filter(|guess| self.range.contains(guess) && *guess != secret).collect();
        let mut guesses = others.into_iter().cycle().take(misses).chain([secret]);
        Ok(Game { known_secret: Some(secret), ..self.play(draws, |_| guesses.next())? })
    }

    /// The guess that comes closest to halving what is possible.
    pub(crate) fn best_guess(&self, misses: &[Miss]) -> Option<i64> {
        let possible = Possible::after(misses.iter().copied()).within(&self.range);
        let middle = possible.nth((possible.count() - 1).max(0) / 2)?;
        let Some(near) = self.near.map(i128::from) else { return Some(middle) };
        let (first, middle) = (i128::from(possible.nth(0)?), i128::from(middle));
        let guesses = [middle - near, middle + near + 1, first + near, middle].into_iter();
        let in_range = guesses
            .map(|guess| guess.clamp((*self.range.start()).into(), (*self.range.end()).into()));
        let imbalance = |guess: &i128| {
            (2 * possible.between(guess - near, guess + near).count() - possible.count()).abs()
        };
        let is_new = |guess: &i128| misses.iter().all(|miss| i128::from(miss.0) != *guess);
        let best = in_range
            .filter(is_new)
            .min_by_key(imbalance)
            .filter(|guess| imbalance(guess) < possible.count());
        Some(best.unwrap_or(middle) as i64)
    }

    /// A guess just within or just beyond the threshold, on a side that has not been tried.
    fn threshold_guess(&self, secret: i64, misses: &[Miss]) -> Option<i64> {
        let near = i128::from(self.near?);
        let guesses = [near, -near, near + 1, -near - 1]
            .into_iter()
            .filter_map(|offset| i64::try_from(i128::from(secret) + offset).ok());
        guesses
            .filter(|guess| self.range.contains(guess) && *guess != secret)
            .find(|guess| misses.iter().all(|miss| miss.0 != *guess))
    }

    /// The untried numbers for hints that fit none, with the least contradicted last.
    fn likeliest(&self, misses: &[Miss], tip: Option<i64>) -> Vec<i64> {
        // Halving leaves no doubt about a direction, so there the hints are simply false.
        if self.near.is_none() {
            return Vec::new();
        }
        let untried = self
            .range
            .clone()
            .take(MAX_GUESSES)
            .filter(|guess| misses.iter().all(|miss| miss.0 != *guess));
        let mut numbers: Vec<i64> = untried.collect();
        numbers.sort_by_cached_key(|&secret| {
            let agreeing = misses
                .iter()
                .filter(|(guess, clue)| clue.is_some_and(|clue| clue.holds(*guess, secret)));
            (Some(secret) == tip, agreeing.count())
        });
        numbers
    }
}
