//! guess: a number for each attempt.

mod attempts;
mod hints;

use std::ops::RangeInclusive;

use crate::examiner::Examiner;
use crate::finding::{Outcome, found, worst};
use crate::hunt::{self, Ending, Game, Table};
use crate::reading::text;
use crate::{Doubt, Fault, Id, Luck, Problem};
use hints::Hints;

const LOSSES: usize = 8;

/// Without replays, a hit on the last attempt takes this many games at worst.
const MAX_HUNTS: usize = 600;

/// A game that allows more attempts than this is not played to its end.
const MAX_ATTEMPTS: usize = 1000;

struct Match<'a> {
    table: Table<'a>,
    attempts: RangeInclusive<u32>,
    replays: bool,
    /// Games that were lost on purpose, or left when they would not end.
    losses: Vec<Game>,
}

pub(super) fn examine(
    examiner: &Examiner,
    range: RangeInclusive<i64>,
    attempts: RangeInclusive<u32>,
) -> Option<()> {
    let mut table = Table { examiner, range, level: None, near: None, reader: None };
    let hints = Hints::learn(&table, *attempts.end());
    // Any other finding is about the hints alone, and the rest can be judged without them.
    examiner.granted(match &hints {
        Err(it)
            if !matches!(
                it.problem,
                Problem::Fault(Fault::Omits(_)) | Problem::Doubt(Doubt::Unreadable(_))
            ) =>
        {
            Err(it.clone())
        }
        _ => Ok(()),
    })?;
    examiner.understood();
    table.reader = hints.clone().ok().map(Hints::into_reader);
    let mut it = Match { replays: table.is_repeatable(), table, attempts, losses: Vec::new() };
    examiner.granted(it.lose_some())?;
    let forced = it.forced_losses();
    let hunts = it.hunts();
    let mut games = it.losses.clone();
    for game in &mut games {
        let same_luck = hunts.iter().flatten().flatten().find(|other| other.luck == game.luck);
        game.secret = game.secret.or(same_luck.and_then(|other| other.secret));
    }
    games.extend(hunts.iter().flatten().flatten().cloned());

    let in_range = it.secret_is_in_range(&games, &forced);
    examiner.check(Id::Hints, || {
        let hints = hints.map_err(|finding| {
            if in_range.is_err() { crate::Finding::new(Doubt::Unreached, &[]) } else { finding }
        })?;
        hints.mean_what_they_say()?;
        hunt::hints_are_true(&it.table, &games, it.replays)
    });
    examiner.check(Id::Secret, || {
        in_range.clone()?;
        let slot = hunt::reveal(&it.losses);
        let mut revealed = it
            .losses
            .iter()
            .filter_map(|loss| text::slots(loss.last_reply()).get(slot.as_ref()?).copied());
        let another = || it.hunt(examiner.independent_luck());
        if !revealed.next().is_some_and(|first| revealed.any(|other| other != first)) {
            hunt::secret_varies(&it.table, &games, another)?;
        }
        hunt::secret_spreads(&it.table, &games, another)
    });
    examiner.check(Id::Attempts, || it.allows_its_attempts(&forced));
    examiner.check(Id::Win, || {
        let hunts = hunts.clone()?;
        hunt::counts_wins(&games).or_else(|finding| {
            match hunts.iter().flatten().find(|game| it.skips_the_secret(game)) {
                Some(game) if !finding.is_fault() => game.found(Fault::HintsDisagree),
                _ => Err(finding),
            }
        })?;
        let is_limited = it.losses.iter().any(|loss| loss.ending == Ending::Miss);
        if !is_limited || games.iter().any(|game| it.is_last_hit(game)) {
            Ok(())
        } else {
            found(Doubt::Unreached, &[])
        }
    });
    examiner.check(Id::Loss, || hunt::reveals(&games));
    examiner.check(Id::BadInput, || it.table.refuses_bad_input(|opening| it.allowed_in(opening)));
    Some(())
}

impl Match<'_> {
    /// Halves the range so many times, and then wastes every attempt.
    fn lose(&self, luck: Luck, first: Option<i64>, halvings: usize) -> Outcome<Game> {
        let cap = (*self.attempts.end() as usize + 15).min(MAX_ATTEMPTS);
        self.table.play(luck, |game| match game.turns.len() {
            0 if first.is_some() => first,
            made if made >= cap => None,
            made if made < halvings => self
                .table
                .best_guess(&game.misses().collect::<Vec<_>>())
                .or(self.table.wasted_guess(game)),
            _ => self.table.wasted_guess(game),
        })
    }

    fn lose_some(&mut self) -> Outcome {
        let mut halvings = if self.table.reader.is_some() { 3 } else { 1 };
        for _ in 0..10 * LOSSES {
            let mut game = self.lose(self.table.examiner.new_luck(), None, halvings)?;
            // With so few attempts, the last one must not be a guess that could hit.
            if game.ending == Ending::Unclear {
                halvings = (game.turns.len() - 1).max(1);
            }
            if game.ending == Ending::Unclear
                && game.turns.len() == 1
                && hunt::laments(game.last_reply())
            {
                game.ending = Ending::Miss;
            }
            if matches!(game.ending, Ending::Miss | Ending::Left) {
                self.losses.push(game);
            }
            if self.losses.len() == LOSSES {
                break;
            }
        }
        Ok(())
    }

    /// Games at the ends of both draws, which chance would take thousands of games to reach.
    fn forced_losses(&self) -> Vec<Game> {
        let (min, max) = self.table.range.clone().into_inner();
        let numbers = Luck::Highest { count: max.abs_diff(min).saturating_add(1) };
        let attempts = Luck::Highest { count: self.attempts.clone().count() as u64 };
        let games = [
            (Luck::Lowest, min),
            (Luck::Lowest, max),
            (numbers, max),
            (numbers, min),
            (attempts, min),
        ];
        let games = games.into_iter().filter(|_| self.table.examiner.takes_luck());
        games.filter_map(|(luck, first)| self.lose(luck, Some(first), 0).ok()).collect()
    }

    fn is_last_hit(&self, game: &Game) -> bool {
        game.ending == Ending::Hit
            && self.allowed_with(game.luck, &game.opening) == Some(game.turns.len())
    }

    fn hunt(&self, luck: Luck) -> Outcome<Vec<Game>> {
        let is_endless = self.losses.iter().all(|loss| loss.ending == Ending::Left);
        let allowed =
            |opening: &str| self.allowed_with(luck, opening).or(is_endless.then_some(MAX_ATTEMPTS));
        self.table.hunt(luck, self.replays, &allowed, None)
    }

    /// Wins on early attempts, and on the last.
    fn hunts(&self) -> Outcome<Vec<Vec<Game>>> {
        let mut hunts = Vec::new();
        if self.replays {
            let slot = hunt::reveal(&self.losses);
            for loss in self.losses.iter().take(3) {
                let mut games =
                    if self.table.reader.is_some() { self.hunt(loss.luck)? } else { Vec::new() };
                let revealed = slot
                    .as_ref()
                    .and_then(|slot| text::slots(loss.last_reply()).get(slot).copied());
                if let Some(secret) = games
                    .first()
                    .and_then(|game| game.secret)
                    .or(revealed)
                    .filter(|it| self.table.range.contains(it))
                {
                    let last = if loss.ending == Ending::Miss { loss.turns.len() - 1 } else { 4 };
                    for misses in [hunts.len().min(last), last] {
                        games.push(self.table.hit_after(loss.luck, secret, misses)?);
                    }
                }
                hunts.push(games);
            }
        } else if self.table.reader.is_some() {
            let is_endless = self.losses.iter().all(|loss| loss.ending == Ending::Left);
            let hits = |hunts: &[Vec<Game>], is_last| {
                hunts
                    .iter()
                    .flatten()
                    .filter(|it| it.ending == Ending::Hit && self.is_last_hit(it) == is_last)
                    .count()
            };
            while hunts.len() < MAX_HUNTS
                && (hits(&hunts, false) < 3 || hits(&hunts, true) == 0 && !is_endless)
            {
                let is_repeat = matches!(&hunts[..], [.., a, b] if a.iter().zip(b).all(|(a, b): (&Game, &Game)| a.last_reply() == b.last_reply() && a.opening == b.opening));
                let luck = if is_repeat && hunts.len() < 40 {
                    self.table.examiner.independent_luck()
                } else {
                    self.table.examiner.new_luck()
                };
                hunts.push(if hits(&hunts, false) < 3 {
                    self.hunt(luck)?
                } else {
                    vec![self.hit_last(luck)?]
                });
            }
        }
        Ok(hunts)
    }

    /// Corners the secret without hitting it, if it can, and saves it for the last attempt.
    fn hit_last(&self, luck: Luck) -> Outcome<Game> {
        let mut game = self.table.play(luck, |game| {
            let left = self
                .allowed_in(&game.opening)?
                .checked_sub(game.turns.len())
                .filter(|&left| left > 0)?;
            match game.possible().within(&self.table.range).count() {
                1 if left > 1 => self.table.wasted_guess(game),
                _ => self.table.best_guess(&game.misses().collect::<Vec<_>>()),
            }
        })?;
        if game.ending == Ending::Unclear && game.possible().count() == 1 {
            (game.ending, game.secret) = (Ending::Hit, game.turns.last().map(|turn| turn.guess));
        }
        Ok(game)
    }

    /// Whether the hints closed in on a number, and then passed over it.
    fn skips_the_secret(&self, game: &Game) -> bool {
        game.possible().count() == 0 && game.secret.is_none()
    }

    fn secret_is_in_range(&self, games: &[Game], forced: &[Game]) -> Outcome {
        let (min, max) = self.table.range.clone().into_inner();
        let slot = hunt::reveal(&self.losses);
        for game in games.iter().chain(forced) {
            let revealed = slot
                .as_ref()
                .filter(|_| game.ending == Ending::Miss)
                .and_then(|it| text::slots(game.last_reply()).get(it).copied());
            if revealed
                .is_some_and(|it| !self.table.range.contains(&it) && game.possible().contains(it))
            {
                return game.found(Fault::SecretOutside { min, max });
            }
        }
        // Hints that send a hit one way would put a secret at that end outside.
        let is_trusted = games.iter().any(|game| game.ending == Ending::Hit);
        let single = |game: &Game| hunt::stays_in_range(&self.table, std::slice::from_ref(game));
        worst(games.iter().chain(forced).filter(|_| is_trusted).map(single))
    }
}
