//! hotcold: a level, and then a number for each attempt.

mod hints;

use std::ops::RangeInclusive;

use aula_core::hotcold::{Level, Rules};

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::hunt::{self, Ending, Game, Table};
use crate::reading::text;
use crate::{Doubt, Fault, Id, Luck};
use hints::{WORDS, check_words, clue, tells_the_trend};

/// A level without a limit must allow more misses than this.
const UNLIMITED: usize = 30;

/// Without replays, a few attempts seldom fall on the threshold or on the secret.
const MAX_HUNTS: usize = 3000;

/// All that was played at one level.
struct Played<'a> {
    table: Table<'a>,
    rules: Rules,
    replays: bool,
    /// The game that shows how many attempts there are.
    longest: Game,
    hunts: Vec<Vec<Game>>,
}

pub(super) fn examine(
    examiner: &Examiner,
    range: RangeInclusive<i64>,
    levels: &[(Level, Rules)],
) -> Option<()> {
    let mut played: Vec<Outcome<Played>> = Vec::new();
    for &(level, rules) in levels {
        let asked = (levels.len() > 1).then_some(level as u8 + 1);
        let reader = Box::new(move |reply: &str| clue(reply, WORDS[level as usize], rules.near));
        let table = Table {
            examiner,
            range: range.clone(),
            level: asked,
            near: Some(rules.near),
            reader: Some(reader),
        };
        let tips = played
            .iter()
            .flatten()
            .flat_map(|it| it.games())
            .filter_map(|game| Some((game.luck, game.secret?)));
        let tips: Vec<_> = tips.collect();
        played.push(Played::at(table, level, rules, &tips));
    }
    let each = |test: &dyn Fn(&Played) -> Outcome| {
        worst(played.iter().map(|it| it.as_ref().map_err(Clone::clone).and_then(test)))
    };

    examiner.check(Id::Hints, || each(&|it| it.hints_are_true()));
    examiner.check(Id::Secret, || each(&|it| it.secret_is_fair()));
    examiner.check(Id::Attempts, || each(&|it| it.allows_its_attempts()));
    examiner.check(Id::Win, || each(&|it| hunt::counts_wins(&it.games())));
    examiner.check(Id::Trend, || each(&|it| it.games().iter().try_for_each(tells_the_trend)));
    examiner.check(Id::Loss, || {
        each(&|it| it.rules.attempts.map_or(Ok(()), |_| hunt::reveals(&it.games())))
    });
    examiner.check(Id::BadInput, || each(&|it| it.table.refuses_bad_input(|_| it.allowed())));
    Some(())
}

impl<'a> Played<'a> {
    fn at(
        table: Table<'a>,
        level: Level,
        rules: Rules,
        tips: &[(Luck, i64)],
    ) -> Outcome<Played<'a>> {
        check_words(&table, level)?;
        table.examiner.understood();
        let longest = longest_game(&table, rules)?;
        let replays = table.is_repeatable();
        let mut it = Played { table, rules, replays, longest, hunts: Vec::new() };

        let mut lucks: Vec<Luck> = tips.iter().map(|tip| tip.0).collect();
        lucks.dedup();
        let max_hunts = if replays || it.allowed().is_none() { 8 } else { MAX_HUNTS };
        while it.hunts.len() < max_hunts && !it.has_seen_enough() {
            let luck = lucks
                .get(it.hunts.len())
                .copied()
                .filter(|_| replays)
                .unwrap_or_else(|| it.table.examiner.new_luck());
            let mut games =
                it.hunt(luck, tips.iter().find(|tip| tip.0 == luck).map(|tip| tip.1))?;
            if let (Some(secret), true) = (games.first().and_then(|game| game.secret), replays) {
                let last = it.allowed().map_or(6, |allowed| allowed - 1);
                for misses in [it.hunts.len().min(last), last]
                    .into_iter()
                    .take(if it.hunts.is_empty() { 2 } else { 1 })
                {
                    games.push(it.table.hit_after(luck, secret, misses)?);
                }
            }
            let is_disproved = games.iter().all(|game| game.secret.is_none())
                && !it.hunts.is_empty()
                && max_hunts < MAX_HUNTS;
            it.hunts.push(games);
            it.learn_from_losses()?;
            if is_disproved {
                break;
            }
        }
        Ok(it)
    }

    /// The attempts that the program really allows, if it has a limit.
    fn allowed(&self) -> Option<usize> {
        (self.longest.ending != Ending::Left).then_some(self.longest.turns.len())
    }

    fn hunt(&self, luck: Luck, tip: Option<i64>) -> Outcome<Vec<Game>> {
        self.table.hunt(luck, self.replays, &|_| self.allowed(), tip)
    }

    fn games(&self) -> Vec<Game> {
        self.hunts.iter().flatten().chain([&self.longest]).cloned().collect()
    }

    /// Loses a replayed game too, or without replays, reads the secrets that losses reveal.
    fn learn_from_losses(&mut self) -> Outcome {
        let Some(allowed) = self.allowed() else { return Ok(()) };
        if self.replays {
            let Some(games) = self.hunts.last_mut() else { return Ok(()) };
            if let Some(&Game { luck, secret: Some(secret), .. }) = games.first() {
                let mut others = self
                    .table
                    .range
                    .clone()
                    .filter(|&it| it != secret)
                    .take(allowed)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .cycle()
                    .take(allowed);
                let mut loss = self.table.play(luck, |_| others.next())?;
                loss.secret = Some(secret);
                loss.ending = if loss.ending == Ending::Left { Ending::Left } else { Ending::Miss };
                games.push(loss);
            }
        } else if self.hunts.len() % 20 == 0 {
            let is_loss =
                |game: &&mut Game| game.ending != Ending::Hit && game.turns.len() == allowed;
            self.hunts
                .iter_mut()
                .flatten()
                .filter(is_loss)
                .filter(|it| hunt::laments(it.last_reply()))
                .for_each(|it| it.ending = Ending::Miss);
            let recent: Vec<Game> = self.hunts.iter().rev().take(20).flatten().cloned().collect();
            if let Some(slot) = hunt::reveal(&recent) {
                for loss in self
                    .hunts
                    .iter_mut()
                    .rev()
                    .take(20)
                    .flatten()
                    .filter(|it| it.ending == Ending::Miss)
                {
                    loss.secret = text::slots(loss.last_reply()).get(&slot).copied();
                }
            }
        }
        Ok(())
    }

    /// Whether a hint has been seen at the threshold and just beyond, where the range has room.
    fn has_seen_threshold(&self) -> bool {
        let width = self.table.range.end().abs_diff(*self.table.range.start());
        let is_seen = |distance: u64| {
            let has_it = |game: &Game| {
                game.misses().any(|(guess, clue)| {
                    clue.is_some() && game.secret.is_some_and(|it| it.abs_diff(guess) == distance)
                })
            };
            distance == 0 || distance > width / 2 || self.hunts.iter().flatten().any(has_it)
        };
        is_seen(self.rules.near) && is_seen(self.rules.near.saturating_add(1))
    }

    fn has_seen_enough(&self) -> bool {
        let wins = self
            .hunts
            .iter()
            .filter(|games| games.iter().any(|game| game.ending == Ending::Hit))
            .count();
        wins >= 2 && self.has_seen_threshold()
    }

    fn hints_are_true(&self) -> Outcome {
        hunt::hints_are_true(&self.table, &self.games(), self.replays)?;
        // Over its replays, a hunt may have ruled out every number.
        let is_fruitless = |games: &&Vec<Game>| {
            games.iter().all(|game| game.secret.is_none())
                && hunt::Possible::after(games.iter().flat_map(Game::misses)).count() == 0
        };
        match self.hunts.iter().find(is_fruitless).and_then(|games| games.last()) {
            Some(game) => game.found(Fault::HintsDisagree),
            None if self.has_seen_threshold() => Ok(()),
            None => found(Doubt::Unreached, &[]),
        }
    }

    fn secret_is_fair(&self) -> Outcome {
        let (examiner, (min, max)) = (self.table.examiner, self.table.range.clone().into_inner());
        // Hints place a secret outside only if they have been true of those inside.
        if self.replays && self.hints_are_true().is_ok() {
            for luck in [Luck::Lowest, Luck::Highest { count: max.abs_diff(min).saturating_add(1) }]
            {
                let ends = |game: &Game| {
                    self.edge_guess(game, if luck == Luck::Lowest { min } else { max })
                };
                let Ok(first) = self.table.play(luck, ends) else { continue };
                if first.ending == Ending::Left {
                    hunt::stays_in_range(&self.table, &[first])?;
                }
            }
        }
        let is_trusted = self.hints_are_true().is_ok() || self.allowed().is_none();
        worst(
            self.hunts
                .iter()
                .filter(|games| is_trusted && !games.is_empty())
                .map(|games| hunt::stays_in_range(&self.table, games)),
        )?;
        let another = || self.hunt(examiner.independent_luck(), None);
        let games = self.games();
        hunt::secret_varies(&self.table, &games, another)?;
        hunt::secret_spreads(&self.table, &games, another)
    }

    /// Two guesses prove that a secret lies just past an `end`: it is near that end, and far from
    /// where the end would still be near. One far past it takes a search of the whole range.
    fn edge_guess(&self, game: &Game, end: i64) -> Option<i64> {
        let inward = if end == *self.table.range.start() { 1 } else { -1 };
        let threshold = i64::try_from(i128::from(end) + inward * i128::from(self.rules.near)).ok();
        let guess = match game.turns.len() {
            made if made + 1 >= self.allowed().unwrap_or(20) => None,
            0 => Some(end),
            1 => threshold,
            _ => self.table.best_guess(&game.misses().collect::<Vec<_>>()),
        };
        guess.filter(|it| self.table.range.contains(it))
    }

    fn allows_its_attempts(&self) -> Outcome {
        let allowed = self.allowed().map(|it| it as u64);
        match self.rules.attempts {
            expected if expected == allowed => Ok(()),
            Some(limit) if allowed.is_none() && limit >= self.longest.turns.len() as u64 => {
                self.longest.found(Doubt::Unreached)
            }
            expected => self.longest.found(Fault::AttemptsOutside {
                allowed,
                min: expected.unwrap_or(UNLIMITED as u64 + 1),
                max: expected,
            }),
        }
    }
}

/// Misses until the game ends or has plainly no limit. A hit cuts a game short, so the longest
/// of several counts.
fn longest_game(table: &Table, rules: Rules) -> Outcome<Game> {
    let wanted =
        rules.attempts.map_or(UNLIMITED + 5, |limit| (limit as usize).saturating_add(10).min(1000));
    let count = table.range.end().abs_diff(*table.range.start()) as f64 + 1.0;
    let mut longest: Option<Game> = None;
    for round in 0..=trials_to_rule_out(2.0 / count.max(4.0)) {
        let luck =
            if round == 0 { table.examiner.new_luck() } else { table.examiner.independent_luck() };
        let ends = [*table.range.start(), *table.range.end()];
        let game = table.play(luck, |game| match game.turns.len() {
            made if made >= wanted => None,
            made @ (0 | 1) => Some(ends[made]),
            _ => table.wasted_guess(game),
        })?;
        let is_settled = game.ending == Ending::Left || game.ending == Ending::Miss;
        if game.ending != Ending::Hit
            && longest.as_ref().is_none_or(|it| it.turns.len() < game.turns.len())
        {
            longest = Some(game);
            if is_settled {
                break;
            }
        }
    }
    longest.map_or_else(|| found(Doubt::Unreached, &[]), Ok)
}
