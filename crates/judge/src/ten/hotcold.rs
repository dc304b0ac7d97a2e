//! hotcold: a level, and then a number for each attempt.

mod hints;

use std::ops::RangeInclusive;

use aula_core::hotcold::{Level, Rules};

use super::claim::{Trust, fail_with};
use super::examiner::{Examiner, trials_to_rule_out};
use super::hunt;
use super::hunt::game::{Ending, Game};
use super::hunt::play::Player;
use super::hunt::possible::Possible;
use crate::program::Draws;
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::read::kinds::number::whole_at;
use hints::{check_words, clue, tells_the_trend};

/// A level without a limit must allow more misses than this.
const UNLIMITED: usize = 30;

/// Without replays, a few attempts seldom fall on the threshold or on the secret.
const MAX_HUNTS: usize = 3000;

/// All that was played at one level.
struct Played<'a> {
    player: Player<'a>,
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
) -> Outcome {
    let mut played: Vec<Outcome<Played>> = Vec::new();
    for &(level, rules) in levels {
        let player = Player {
            examiner,
            trust: Trust::Probing,
            range: range.clone(),
            level: (levels.len() > 1).then_some(level as u8 + 1),
            near: Some(rules.near),
            reader: Some(Box::new(move |reply| clue(reply, level, rules.near))),
        };
        // The secrets of one level are worth trying at the next, with the same seeds.
        let earlier = played.iter().flatten().flat_map(Played::games);
        let mut tips: Vec<_> =
            earlier.filter_map(|game| Some((game.draws, game.secret()?))).collect();
        tips.dedup();
        let player =
            check_words(&player, level).map(|()| Player { trust: Trust::Established, ..player });
        played.push(player.and_then(|player| Played::at(player, rules, &tips)));
    }
    let each = |test: &dyn Fn(&Played) -> Outcome| {
        worst(played.iter().map(|level| test(level.as_ref().map_err(Clone::clone)?)))
    };
    if played.iter().all(Result::is_err) {
        return each(&|_| Ok(()));
    }

    examiner.note_that_it_works(
        played.iter().flatten().flat_map(Played::games).any(|game| game.is_hit()),
    );
    examiner.check(Id::Hints, || each(&|level| level.hints_are_true()));
    examiner.check(Id::Secret, || each(&|level| level.secret_is_fair()));
    examiner.check(Id::Attempts, || each(&|level| level.allows_its_attempts()));
    examiner.check(Id::Win, || each(&|level| hunt::counts_wins(&level.games())));
    examiner.check(Id::Trend, || each(&|level| tells_the_trend(&level.games())));
    examiner.check(Id::Loss, || {
        each(&|level| level.rules.attempts.map_or(Ok(()), |_| hunt::reveals(&level.games())))
    });
    examiner
        .check(Id::BadInput, || each(&|level| level.player.refuses_bad_input(|_| level.allowed())));
    Ok(())
}

impl<'a> Played<'a> {
    fn at(player: Player<'a>, rules: Rules, tips: &[(Draws, i64)]) -> Outcome<Played<'a>> {
        let (longest, replays) = (longest_game(&player, rules)?, player.is_repeatable());
        let mut level = Played { player, rules, replays, longest, hunts: Vec::new() };
        let max_hunts = if replays || level.allowed().is_none() { 8 } else { MAX_HUNTS };
        while level.hunts.len() < max_hunts && !level.has_seen_enough() {
            let tip = tips.get(level.hunts.len()).filter(|_| replays);
            let draws = tip.map_or_else(|| level.player.examiner.new_seed(), |&(draws, _)| draws);
            let mut games = level.hunt(draws, tip.map(|&(_, secret)| secret))?;
            let secret = games.first().and_then(Game::secret);
            if let Some(secret) = secret.filter(|_| replays) {
                games.extend(level.replay(draws, secret)?);
            }
            level.hunts.push(games);
            if !replays && level.hunts.len() % 20 == 0 {
                level.read_revealed_secrets();
            }
            if secret.is_none() && level.hunts.len() > 1 && max_hunts < MAX_HUNTS {
                break;
            }
        }
        Ok(level)
    }

    /// The attempts that the program really allows, if it has a limit.
    fn allowed(&self) -> Option<usize> {
        (!self.longest.is_left()).then_some(self.longest.turns.len())
    }

    fn hunt(&self, draws: Draws, tip: Option<i64>) -> Outcome<Vec<Game>> {
        self.player.hunt(draws, self.replays, &|_| self.allowed(), tip)
    }

    fn games(&self) -> Vec<Game> {
        self.hunts.iter().flatten().chain([&self.longest]).cloned().collect()
    }

    /// With the secret known: an early hit, a late one, and a loss if there is a limit.
    fn replay(&self, draws: Draws, secret: i64) -> Outcome<Vec<Game>> {
        let last = self.allowed().map_or(6, |allowed| allowed - 1);
        let late = self.hunts.is_empty().then_some(last);
        let misses = [self.hunts.len().min(last)].into_iter().chain(late).chain(self.allowed());
        misses.map(|misses| self.player.hit_after(draws, secret, misses)).collect()
    }

    /// Without replays, most secrets are known only from the losses that reveal them.
    fn read_revealed_secrets(&mut self) {
        let recent: Vec<Game> = self.hunts.iter().rev().take(20).flatten().cloned().collect();
        let Some(place) = hunt::place_of_secret(&recent) else { return };
        for loss in self.hunts.iter_mut().rev().take(20).flatten().filter(|game| game.is_lost()) {
            loss.known_secret = whole_at(loss.last_reply(), &place);
        }
    }

    /// Whether a hint has been seen at the threshold and just beyond, where the range has room.
    fn has_seen_threshold(&self) -> bool {
        let width = self.player.range.end().abs_diff(*self.player.range.start());
        [self.rules.near, self.rules.near.saturating_add(1)].into_iter().all(|distance| {
            let has_it = |game: &Game| {
                let is_there = |guess| game.secret().is_some_and(|n| n.abs_diff(guess) == distance);
                game.misses().into_iter().any(|(guess, clue)| clue.is_some() && is_there(guess))
            };
            distance == 0 || distance > width / 2 || self.hunts.iter().flatten().any(has_it)
        })
    }

    fn has_seen_enough(&self) -> bool {
        let wins = self.hunts.iter().filter(|games| games.iter().any(Game::is_hit));
        wins.count() >= 2 && self.has_seen_threshold()
    }

    fn hints_are_true(&self) -> Outcome {
        hunt::hints_are_true(&self.player, &self.games(), self.replays)?;
        // Over its replays, a hunt may have ruled out every number.
        let is_fruitless = |games: &&Vec<Game>| {
            games.iter().all(|game| game.secret().is_none())
                && Possible::after(games.iter().flat_map(Game::misses)).count() == 0
        };
        match self.hunts.iter().find(is_fruitless).map(Vec::as_slice) {
            Some([first, .., last]) => first
                .fail_with(Fault::ReplaysDisagree)
                .map_err(|proof| proof.beside(&last.dialogue)),
            _ if self.has_seen_threshold() => Ok(()),
            _ => fail_with(Doubt::Unreached, &[]),
        }
    }

    fn secret_is_fair(&self) -> Outcome {
        let (player, (min, max)) = (&self.player, self.player.range.clone().into_inner());
        // Hints place a secret outside only if they have been true of those inside.
        let hints_are_true = self.hints_are_true().is_ok();
        let highest = Draws::Highest { count: max.abs_diff(min).saturating_add(1) };
        for (draws, end) in [(Draws::Lowest, min), (highest, max)] {
            let forced = (self.replays && hints_are_true)
                .then(|| player.play(draws, |game| self.edge_guess(game, end)));
            if let Some(game) = forced.and_then(Result::ok).filter(Game::is_left) {
                hunt::stays_in_range(player, &[game])?;
            }
        }
        let trusted = self.hunts.iter().filter(|games| hints_are_true && !games.is_empty());
        worst(trusted.map(|games| hunt::stays_in_range(player, games)))?;
        let another = || self.hunt(player.examiner.independent_seed(), None);
        hunt::secret_varies(player, &self.games(), another)?;
        hunt::secret_spreads(player, &self.games(), another)
    }

    /// Two guesses prove that a secret lies just past an `end`: it is near that end, and far from
    /// where the end would still be near. One far past it takes a search of the whole range.
    fn edge_guess(&self, game: &Game, end: i64) -> Option<i64> {
        let inward = if end == *self.player.range.start() { 1 } else { -1 };
        let guess = match game.turns.len() {
            made if made + 1 >= self.allowed().unwrap_or(20) => None,
            0 => Some(end),
            1 => i64::try_from(i128::from(end) + inward * i128::from(self.rules.near)).ok(),
            _ => self.player.best_guess(&game.misses()),
        };
        guess.filter(|guess| self.player.range.contains(guess))
    }

    fn allows_its_attempts(&self) -> Outcome {
        let allowed = self.allowed().map(|count| count as u64);
        match self.rules.attempts {
            expected if expected == allowed => Ok(()),
            Some(limit) if allowed.is_none() && limit >= self.longest.turns.len() as u64 => {
                self.longest.fail_with(Doubt::Unreached)
            }
            max => {
                let min = max.unwrap_or(UNLIMITED as u64 + 1);
                self.longest.fail_with(Fault::AttemptsOutside { allowed, min, max })
            }
        }
    }
}

/// Misses until the game ends or has plainly no limit. A hit cuts a game short, so the longest
/// of several counts.
fn longest_game(player: &Player, rules: Rules) -> Outcome<Game> {
    let wanted = rules.attempts.map_or(UNLIMITED + 5, |limit| limit.min(990) as usize + 10);
    let (examiner, ends) = (player.examiner, [*player.range.start(), *player.range.end()]);
    let count = ends[1].abs_diff(ends[0]) as f64 + 1.0;
    let mut games = Vec::new();
    for round in 0..=trials_to_rule_out(2.0 / count.max(4.0)) {
        let draws = if round == 0 { examiner.new_seed() } else { examiner.independent_seed() };
        let game = player.play(draws, |game| match game.turns.len() {
            made if made >= wanted => None,
            made @ (0 | 1) => Some(ends[made]),
            _ => player.wasted_guess(game),
        })?;
        match game.ending() {
            Ending::Left | Ending::Miss => return Ok(game),
            Ending::Unclear => games.push(game),
            Ending::Hit => {}
        }
    }
    let longest = games.into_iter().max_by_key(|game| game.turns.len());
    longest.map_or_else(|| fail_with(Doubt::Unreached, &[]), Ok)
}
