//! guess: a number for each attempt.

mod hints;

use std::ops::RangeInclusive;

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::hunt::{self, Ending, Game, Table};
use crate::reading::text::{self, Slot};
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
        match revealed.next() {
            Some(first) if revealed.any(|other| other != first) => Ok(()),
            _ => hunt::secret_varies(&it.table, &games, || it.hunt(examiner.independent_luck())),
        }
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

    /// Where the opening announces the attempts, if it does.
    fn announcement(&self) -> Option<Slot> {
        let losses = || self.losses.iter().filter(|loss| loss.ending == Ending::Miss);
        let announces = |slot: &Slot| {
            losses().all(|loss| {
                text::slots(&loss.opening).get(slot) == Some(&(loss.turns.len() as i64))
            })
        };
        text::slots(&losses().next()?.opening).into_keys().find(announces)
    }

    /// The attempts that a game with this opening allows, where that can be known beforehand.
    fn allowed_in(&self, opening: &str) -> Option<usize> {
        let counts = || {
            self.losses
                .iter()
                .filter(|loss| loss.ending == Ending::Miss)
                .map(|loss| loss.turns.len())
        };
        let announced =
            self.announcement().and_then(|slot| text::slots(opening).get(&slot).copied());
        let fixed = counts().next().filter(|&first| counts().all(|count| count == first));
        announced.and_then(|it| usize::try_from(it).ok()).or(fixed)
    }

    fn allowed_with(&self, luck: Luck, opening: &str) -> Option<usize> {
        let replayed =
            self.losses.iter().find(|loss| loss.luck == luck && loss.ending == Ending::Miss);
        replayed
            .filter(|_| self.replays)
            .map(|loss| loss.turns.len())
            .or_else(|| self.allowed_in(opening))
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

    fn allows_its_attempts(&self, forced: &[Game]) -> Outcome {
        let (fewest, most) = (u64::from(*self.attempts.start()), u64::from(*self.attempts.end()));
        let outside = |allowed| Fault::AttemptsOutside { allowed, min: fewest, max: Some(most) };
        let mut losses: Vec<&Game> = self
            .losses
            .iter()
            .chain(forced.iter().filter(|it| it.ending == Ending::Miss))
            .collect();
        losses.sort_by_key(|loss| loss.turns.len());
        for loss in &losses {
            let allowed = loss.turns.len() as u64;
            match (loss.ending, self.announced(loss)) {
                (Ending::Left, _) if allowed <= most => return loss.found(Doubt::Unreached),
                (Ending::Left, _) => return loss.found(outside(None)),
                (_, Some(announced)) => {
                    return loss.found(Fault::NotAsAnnounced { announced, allowed });
                }
                _ if !(fewest..=most).contains(&allowed) => {
                    return loss.found(outside(Some(allowed)));
                }
                _ => {}
            }
        }

        let Some(first) = self.losses.first() else { return found(Doubt::Unreached, &[]) };
        let differs =
            |loss: &Game| loss.ending == Ending::Miss && loss.turns.len() != first.turns.len();
        if fewest == most || self.losses.iter().any(differs) {
            return Ok(());
        }
        for _ in 0..=trials_to_rule_out(1.0 / (most - fewest + 1) as f64) {
            if differs(&self.lose(self.table.examiner.independent_luck(), None, 1)?) {
                return Ok(());
            }
        }
        first.found(Fault::AlwaysTheSame)
    }

    /// The attempts that this game announced, if those are not the ones that it allowed.
    fn announced(&self, loss: &Game) -> Option<u64> {
        let is_varying = |slot: &Slot| {
            let value = |game: &Game| text::slots(&game.opening).get(slot).copied();
            let is_close = |game: &Game| {
                value(game).is_some_and(|it| it.abs_diff(game.turns.len() as i64) <= 2)
            };
            self.losses.iter().all(is_close)
                && self.losses.iter().any(|game| value(game) != value(loss))
        };
        let varying = text::slots(&loss.opening)
            .into_iter()
            .find(|(slot, _)| is_varying(slot))
            .map(|it| it.1);
        // "Entre 5 y 20 intentos" and "hasta 20 intentos" announce no number.
        let is_count = |it: &text::Number| {
            let (before, after) =
                (text::words(it.before).next_back(), text::words(it.after).next());
            it.after.trim_start_matches(' ').starts_with(char::is_alphabetic)
                && after.is_some_and(|word| {
                    text::is_among(word, "intentos oportunidades vidas attempts tries chances")
                })
                && before.is_some_and(|word| {
                    text::is_among(
                        word,
                        "tienes tiene tendras tendra dispones dispone quedan con have",
                    )
                })
        };
        let worded = text::numbers(&loss.opening)
            .iter()
            .find(|it| is_count(it))
            .and_then(text::Number::whole);
        let announced = u64::try_from(worded.or(varying)?).ok()?;
        (announced != loss.turns.len() as u64
            && (worded.is_some() || self.announcement().is_none()))
        .then_some(announced)
    }
}
