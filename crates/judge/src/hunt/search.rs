//! Finding the secret, and holding the hints to it.

use super::{Clue, Ending, Game, Possible, Table};
use crate::finding::{Outcome, found};
use crate::{Fault, Luck};

/// Enough to try every number of the classic range.
const MAX_GUESSES: usize = 1100;

/// A game with few attempts is replayed at most so often to find its secret.
const MAX_REPLAYS: usize = 14;

type Miss = (i64, Option<Clue>);

impl Table<'_> {
    /// Whether the same luck gives the same game, so that what one run shows holds for the next.
    pub(crate) fn is_repeatable(&self) -> bool {
        let luck = self.examiner.new_luck();
        let play = || {
            let game = self.play(luck, |game| {
                self.best_guess(&game.misses().collect::<Vec<_>>())
                    .filter(|_| game.turns.len() < 25)
            });
            game.ok().map(|game| {
                (game.opening, game.turns.into_iter().map(|turn| turn.reply).collect::<Vec<_>>())
            })
        };
        self.examiner.takes_luck() && play() == play()
    }

    /// Hunts one secret, over several runs if the game can be replayed. `allowed_in` gives the
    /// attempts that an opening promises, and a `tip` is a number to try if the hints fail.
    pub(crate) fn hunt(
        &self,
        luck: Luck,
        replays: bool,
        allowed_in: &dyn Fn(&str) -> Option<usize>,
        tip: Option<i64>,
    ) -> Outcome<Vec<Game>> {
        let (mut games, mut known) = (Vec::<Game>::new(), Vec::<Miss>::new());
        let mut fallback: Option<Vec<i64>> = None;
        for _ in 0..if replays { MAX_REPLAYS } else { 1 } {
            let mut game = self.play(luck, |game| {
                let misses: Vec<Miss> = known.iter().copied().chain(game.misses()).collect();
                let left = allowed_in(&game.opening)
                    .map_or(MAX_GUESSES, |it| it.min(MAX_GUESSES))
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
            let is_early =
                allowed_in(&game.opening).is_some_and(|allowed| game.turns.len() < allowed);
            let is_unlimited = self.near.is_some() && allowed_in(&game.opening).is_none();
            if game.ending != Ending::Left && (is_early || is_unlimited) {
                (game.ending, game.secret) =
                    (Ending::Hit, game.turns.last().map(|turn| turn.guess));
            }
            known.extend(game.misses());
            let is_done = game.ending == Ending::Hit
                || game.turns.is_empty()
                || game.turns.len() >= MAX_GUESSES;
            games.push(game);
            if is_done {
                break;
            }
        }
        let secret = games.last().and_then(|game| game.secret);
        games.retain(|game| !game.turns.is_empty());
        games.iter_mut().for_each(|game| game.secret = secret);
        Ok(games)
    }

    /// Replays a game whose secret is known: so many misses, the nearest first, and then a hit.
    pub(crate) fn hit_after(&self, luck: Luck, secret: i64, misses: usize) -> Outcome<Game> {
        let others = (1..=misses as i64)
            .flat_map(|step| [secret.saturating_add(step), secret.saturating_sub(step)]);
        let others: Vec<i64> =
            others.filter(|it| self.range.contains(it) && *it != secret).collect();
        let mut guesses = others.into_iter().cycle().take(misses).chain([secret]);
        let mut game = self.play(luck, |_| guesses.next())?;
        game.secret = Some(secret);
        if game.turns.last().is_some_and(|turn| turn.guess == secret) && game.ending != Ending::Left
        {
            game.ending = Ending::Hit;
        }
        Ok(game)
    }

    /// The guess that comes closest to halving what is possible.
    pub(crate) fn best_guess(&self, misses: &[Miss]) -> Option<i64> {
        let possible = Possible::after(misses.iter().copied()).within(&self.range);
        let middle = possible.nth((possible.count() - 1).max(0) / 2)?;
        let Some(near) = self.near.map(i128::from) else { return Some(middle) };
        let (first, middle) = (i128::from(possible.nth(0)?), i128::from(middle));
        let guesses = [middle - near, middle + near + 1, first + near, middle].into_iter();
        let in_range =
            guesses.map(|it| it.clamp((*self.range.start()).into(), (*self.range.end()).into()));
        let imbalance = |guess: &i128| {
            (2 * possible.between(guess - near, guess + near).count() - possible.count()).abs()
        };
        let is_new = |guess: &i128| misses.iter().all(|miss| i128::from(miss.0) != *guess);
        let best = in_range
            .filter(is_new)
            .min_by_key(imbalance)
            .filter(|it| imbalance(it) < possible.count());
        Some(best.unwrap_or(middle) as i64)
    }

    /// A guess just within or just beyond the threshold, on a side that has not been tried.
    fn threshold_guess(&self, secret: i64, misses: &[Miss]) -> Option<i64> {
        let near = i128::from(self.near?);
        let guesses = [near, -near, near + 1, -near - 1]
            .into_iter()
            .filter_map(|it| i64::try_from(i128::from(secret) + it).ok());
        guesses
            .filter(|it| self.range.contains(it) && *it != secret)
            .find(|it| misses.iter().all(|miss| miss.0 != *it))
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
            .filter(|it| misses.iter().all(|miss| miss.0 != *it));
        let mut numbers: Vec<i64> = untried.collect();
        numbers.sort_by_cached_key(|&secret| {
            let agreeing = misses
                .iter()
                .filter(|(guess, clue)| clue.is_some_and(|it| it.holds(*guess, secret)));
            (Some(secret) == tip, agreeing.count())
        });
        numbers
    }
}

/// No hint of these games may contradict the secret, or the other hints.
pub(crate) fn hints_are_true(table: &Table, games: &[Game], replays: bool) -> Outcome {
    for game in games {
        let is_false = |&(guess, clue): &Miss| {
            clue.zip(game.secret)
                .is_some_and(|(clue, secret)| guess != secret && !clue.holds(guess, secret))
        };
        if let (Some((guess, _)), Some(secret)) = (game.misses().find(is_false), game.secret) {
            // The shortest proof is that guess, and then the hit.
            let short =
                table.play(game.luck, |it| [guess, secret].get(it.turns.len()).copied()).ok();
            let short = short.filter(|it| {
                replays && it.ending != Ending::Left && it.misses().any(|miss| is_false(&miss))
            });
            if game.ending == Ending::Hit && short.is_none() && game.possible().count() == 0 {
                break;
            }
            return short.as_ref().unwrap_or(game).found(Fault::FalseHint { guess, secret });
        }
    }
    for game in games {
        let misses: Vec<Miss> = game.misses().collect();
        if game.possible().count() == 0 {
            let count = (1..=misses.len())
                .find(|&count| Possible::after(misses[..count].to_vec()).count() == 0);
            return game.found_after(count.unwrap_or(misses.len()), Fault::HintsDisagree);
        }
        if let Some(at) = game.turns.iter().rev().skip(1).rposition(|turn| turn.clue.is_none()) {
            return game.found_after(
                game.turns.len() - 1 - at,
                crate::Doubt::Unreadable(crate::Topic::Hint),
            );
        }
    }
    Ok(())
}

/// The hints of the runs of one hunt must leave room for a secret in the range.
pub(crate) fn stays_in_range(table: &Table, hunt: &[Game]) -> Outcome {
    let possible = Possible::after(hunt.iter().flat_map(Game::misses));
    let is_outside = possible.count() > 0 && possible.within(&table.range).count() == 0;
    match hunt.first() {
        Some(game) if is_outside && game.secret.is_none() => {
            let (min, max) = table.range.clone().into_inner();
            let proves_it = |count: &usize| {
                Possible::after(game.misses().take(*count)).within(&table.range).count() == 0
            };
            let count = (1..=game.turns.len()).find(proves_it).unwrap_or(game.turns.len());
            game.found_after(count, Fault::SecretOutside { min, max })
        }
        Some(_) => Ok(()),
        None => found(crate::Doubt::Unreached, &[]),
    }
}
