//! guess: a number for each attempt.

mod attempts;
mod hints;

use std::ops::RangeInclusive;

use super::claim::{Trust, fail_with};
use super::examiner::Examiner;
use super::hunt;
use super::hunt::game::{Ending, Game};
use super::hunt::play::Player;
use crate::program::Draws;
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::read::kinds::number::whole_at;
use hints::Hints;

const LOSSES: usize = 8;

/// Without replays, a hit on the last attempt takes this many games at worst.
const MAX_HUNTS: usize = 600;

/// A game that allows more attempts than this is not played to its end.
const MAX_ATTEMPTS: usize = 1000;

/// Games that were lost on purpose, or left when they would not end. They show the attempts that a
/// game allows, and where a loss reveals the secret.
struct Losses<'a> {
    player: Player<'a>,
    attempts: RangeInclusive<u32>,
    replays: bool,
    games: Vec<Game>,
}

pub(super) fn examine(
    examiner: &Examiner,
    range: RangeInclusive<i64>,
    attempts: RangeInclusive<u32>,
) -> Outcome {
    let trust = Trust::Probing;
    let player = Player { examiner, trust, range, level: None, near: None, reader: None };
    let hints = Hints::learn(&player, *attempts.end());
    // If only the hints are in question, the rest can be judged without them.
    match hints.as_ref().map_err(|finding| (finding.problem.fault(), finding.problem.doubt())) {
        Err((Some(Fault::Omits(_)), _) | (_, Some(Doubt::Unreadable(_)))) => {}
        _ => drop(hints.clone()?),
    }
    let reader = hints.clone().ok().map(Hints::into_reader);
    let losses = Losses::play(Player { trust: Trust::Established, reader, ..player }, attempts)?;
    let (player, forced, wins) = (&losses.player, losses.forced(), losses.wins());
    let mut games = losses.games.clone();
    for game in &mut games {
        let mut same_seed = wins.iter().flatten().filter(|win| win.draws == game.draws);
        game.known_secret = same_seed.find_map(Game::secret);
    }
    games.extend(wins.iter().flatten().cloned());

    examiner.note_that_it_works(games.iter().any(Game::is_hit));
    let are_hints_false =
        hints.as_ref().is_ok_and(|hints| hints.mean_what_they_say(&games).is_err());
    let in_range = losses.secret_is_in_range(&games, &forced, are_hints_false);
    examiner.check(Id::Hints, || {
        // A secret outside the range makes both its ends get the same hint.
        let hints = hints.or_else(|finding| in_range.clone().and(Err(finding)))?;
        hints.mean_what_they_say(&games)?;
        hunt::hints_are_true(player, &games, losses.replays)
    });
    examiner.check(Id::Secret, || {
        in_range.clone()?;
        let mut revealed = losses.games.iter().filter_map(|loss| losses.revealed_by(loss));
        let another = || losses.hunt(examiner.independent_seed());
        if !revealed.next().is_some_and(|first| revealed.any(|other| other != first)) {
            hunt::secret_varies(player, &games, another)?;
        }
        hunt::secret_spreads(player, &games, another)
    });
    examiner.check(Id::Attempts, || losses.allows_its_attempts(&forced));
    examiner.check(Id::Win, || {
        // Hints may close in on a number and then pass over it, so that no game can be won.
        let wins = wins.clone()?;
        let skips_secret = |game: &&Game| game.secret().is_none() && game.possible().count() == 0;
        if let Some(game) =
            wins.iter().find(skips_secret).filter(|_| !games.iter().any(Game::is_hit))
        {
            return game.fail_with(Fault::HintsDisagree);
        }
        hunt::counts_wins(&games)?;
        let is_seen = losses.are_endless() || games.iter().any(|game| losses.is_last_hit(game));
        if is_seen { Ok(()) } else { fail_with(Doubt::Unreached, &[]) }
    });
    examiner.check(Id::Loss, || hunt::reveals(&games));
    examiner.check(Id::BadInput, || player.refuses_bad_input(|opening| losses.allowed_in(opening)));
    Ok(())
}

impl<'a> Losses<'a> {
    fn play(player: Player<'a>, attempts: RangeInclusive<u32>) -> Outcome<Losses<'a>> {
        let mut halvings = if player.reader.is_some() { 3 } else { 1 };
        let mut losses =
            Losses { replays: player.is_repeatable(), player, attempts, games: Vec::new() };
        for _ in 0..10 * LOSSES {
            let game = losses.lose(losses.player.examiner.new_seed(), None, halvings)?;
            match game.ending() {
                // With so few attempts, the last one must not be a guess that could hit.
                Ending::Unclear => halvings = (game.turns.len() - 1).max(1),
                Ending::Miss | Ending::Left => losses.games.push(game),
                Ending::Hit => {}
            }
            if losses.games.len() == LOSSES {
                break;
            }
        }
        Ok(losses)
    }

    /// Halves the range so many times, and then wastes every attempt.
    fn lose(&self, draws: Draws, first: Option<i64>, halvings: usize) -> Outcome<Game> {
        let cap = (*self.attempts.end() as usize + 15).min(MAX_ATTEMPTS);
        self.player.play(draws, |game| match game.turns.len() {
            0 if first.is_some() => first,
            made if made >= cap => None,
            made if made < halvings => {
                self.player.best_guess(&game.misses()).or(self.player.wasted_guess(game))
            }
            _ => self.player.wasted_guess(game),
        })
    }

    /// Games at the ends of both draws, which chance would take thousands of games to reach.
    fn forced(&self) -> Vec<Game> {
        let (min, max) = self.player.range.clone().into_inner();
        let numbers = Draws::Highest { count: max.abs_diff(min).saturating_add(1) };
        let attempts = Draws::Highest { count: self.attempts.clone().count() as u64 };
        let games = [
            (Draws::Lowest, min),
            (Draws::Lowest, max),
            (numbers, max),
            (numbers, min),
            (attempts, min),
        ];
        let games = games.into_iter().filter(|_| self.player.examiner.can_be_seeded());
        games.filter_map(|(draws, first)| self.lose(draws, Some(first), 0).ok()).collect()
    }

    fn are_endless(&self) -> bool {
        self.games.iter().all(Game::is_left)
    }

    fn is_last_hit(&self, game: &Game) -> bool {
        game.is_hit() && self.allowed_with(game.draws, &game.opening) == Some(game.turns.len())
    }

    fn revealed_by(&self, game: &Game) -> Option<i64> {
        whole_at(game.last_reply(), &hunt::place_of_secret(&self.games)?).filter(|_| game.is_lost())
    }

    fn hunt(&self, draws: Draws) -> Outcome<Vec<Game>> {
        let endless = self.are_endless().then_some(MAX_ATTEMPTS);
        self.player.hunt(
            draws,
            self.replays,
            &|opening| self.allowed_with(draws, opening).or(endless),
            None,
        )
    }

    /// Games that are won on early attempts and on the last, and those that led to them.
    fn wins(&self) -> Outcome<Vec<Game>> {
        let (mut games, has_hints) = (Vec::<Game>::new(), self.player.reader.is_some());
        for (early, loss) in self.games.iter().take(if self.replays { 3 } else { 0 }).enumerate() {
            let hunt = if has_hints { self.hunt(loss.draws)? } else { Vec::new() };
            let secret = hunt.first().and_then(Game::secret).or(self.revealed_by(loss));
            games.extend(hunt);
            if let Some(secret) = secret.filter(|secret| self.player.range.contains(secret)) {
                let last = if loss.is_lost() { loss.turns.len() - 1 } else { 4 };
                for misses in [early.min(last), last] {
                    games.push(self.player.hit_after(loss.draws, secret, misses)?);
                }
            }
        }
        let (mut early_hits, mut has_last_hit) = (0, self.are_endless());
        while !self.replays
            && has_hints
            && games.len() < MAX_HUNTS
            && (early_hits < 3 || !has_last_hit)
        {
            let is_repeat = games.len() < 40
                && matches!(&games[..], [.., a, b] if a.last_reply() == b.last_reply() && a.opening == b.opening);
            let examiner = self.player.examiner;
            let draws = if is_repeat { examiner.independent_seed() } else { examiner.new_seed() };
            let game =
                if early_hits < 3 { self.hunt(draws)?.pop() } else { Some(self.hit_last(draws)?) };
            let Some(game) = game else { break };
            has_last_hit |= self.is_last_hit(&game);
            early_hits += usize::from(game.is_hit() && !self.is_last_hit(&game));
            games.push(game);
        }
        Ok(games)
    }

    /// Corners the secret without hitting it, if it can, and saves it for the last attempt.
    fn hit_last(&self, draws: Draws) -> Outcome<Game> {
        let game = self.player.play(draws, |game| {
            let left = self.allowed_in(&game.opening)?.checked_sub(game.turns.len())?;
            match game.possible().within(&self.player.range).count() {
                _ if left == 0 => None,
                1 if left > 1 => self.player.wasted_guess(game),
                _ => self.player.best_guess(&game.misses()),
            }
        })?;
        Ok(Game { limit: self.allowed_in(&game.opening), ..game })
    }

    fn secret_is_in_range(
        &self,
        games: &[Game],
        forced: &[Game],
        are_hints_false: bool,
    ) -> Outcome {
        let (min, max) = self.player.range.clone().into_inner();
        let place = hunt::place_of_secret(&self.games);
        for game in games.iter().chain(forced).filter(|game| game.is_lost()) {
            let revealed = place.as_ref().and_then(|place| whole_at(game.last_reply(), place));
            if revealed.is_some_and(|n| !(min..=max).contains(&n) && game.possible().contains(n)) {
                return game.fail_with(Fault::SecretOutside { min, max });
            }
        }
        // Hints that send a hit one way would put a secret at that end outside.
        let is_trusted = games.iter().any(Game::is_hit) && !are_hints_false;
        let single = |game: &Game| hunt::stays_in_range(&self.player, std::slice::from_ref(game));
        worst(games.iter().chain(forced).filter(|_| is_trusted).map(single))
    }
}
