//! hotcold: a level, and then a number for each attempt.

use std::ops::RangeInclusive;

use aula_core::hotcold::{Level, Rules};

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::hunt::{self, Clue, Ending, Game, Table};
use crate::reading::{prompt, text};
use crate::{Doubt, Fault, Id, Luck, Topic};

/// The words for near and for far, at each level.
const WORDS: [[&str; 2]; 2] = [
    ["calient* hot", "frio* fria cold"],
    ["cerca cercano cerquita near close", "lejos lejano far"],
];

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

/// The hint, apart from a legend that has both words and from a trend such as "más cerca".
fn clue(reply: &str, [near, far]: [&str; 2], distance: u64) -> Option<Clue> {
    let mut clues = text::lines(reply).filter_map(|line| {
        let words: Vec<&str> = text::words(line).collect();
        let says = |list| {
            (0..words.len()).any(|at| {
                let before = &words[at.saturating_sub(2)..at];
                let is_comparison =
                    before.last().is_some_and(|it| text::is_among(it, "mas menos as"))
                        || before == ["igual", "de"];
                text::is_among(words[at], list)
                    && !is_comparison
                    && !before.iter().any(|it| text::is_among(it, "no not ni"))
            })
        };
        (says(near) != says(far))
            .then(|| if says(near) { Clue::Within(distance) } else { Clue::Beyond(distance) })
    });
    let first = clues.next()?;
    clues.all(|other| other == first).then_some(first)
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
        hunt::secret_varies(&self.table, &self.games(), || {
            self.hunt(examiner.independent_luck(), None)
        })
    }

    /// Three guesses prove that a secret lies past an `end`: it is near that end, it is not the
    /// end, and it is far from where the end would still be near.
    fn edge_guess(&self, game: &Game, end: i64) -> Option<i64> {
        let inward = if end == *self.table.range.start() { 1 } else { -1 };
        let threshold = i64::try_from(i128::from(end) + inward * i128::from(self.rules.near)).ok();
        let guess = [Some(end), threshold].get(game.turns.len()).copied().flatten();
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

/// Makes sure that the level is asked as the statement says, and that its hints can be read.
fn check_words(table: &Table, level: Level) -> Outcome {
    let mut session = table.examiner.start()?.introduced()?;
    let is_swapped = text::mentions(&prompt::label(&session.opening, 1), "expert*")
        && !text::mentions(&prompt::label(&session.opening, 1), "basic*");
    if is_swapped && table.level.is_some() {
        return session.found(Doubt::OtherInputs);
    }
    for _ in 0..4 {
        session = table.sit(table.examiner.new_luck())?;
        let reply = session.say(table.range.start())?;
        if table.reader.as_ref().is_some_and(|read| read(&reply).is_some()) {
            return Ok(());
        }
    }
    // The other level's words show that this is the exercise, and that the wrong ones are used.
    let has_other_words = clue(&session.reply, WORDS[1 - level as usize], 0).is_some();
    let is_bare =
        session.waits() && text::new_lines(&session.reply, &[&session.opening]).is_empty();
    if (has_other_words || is_bare) && text::mentions(&session.opening, "basic* expert*") {
        return session.found(Fault::Omits(Topic::Hint));
    }
    session.found(Doubt::Unreadable(Topic::Hint))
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

fn tells_the_trend(game: &Game) -> Outcome {
    let (Some(secret), misses) = (game.secret, game.misses().count()) else { return Ok(()) };
    for at in 1..misses.min(game.turns.len() - 1) {
        let [before, guess] = [at - 1, at].map(|at| game.turns[at].guess);
        let reply = text::shape(&text::new_lines(&game.turns[at].reply, &[&game.opening]));
        let says = |words, phrases: [&str; 2]| {
            text::mentions(&reply, words) || phrases.iter().any(|it| reply.contains(it))
        };
        let closer = says("acerca* closer nearer warmer", ["mas cerca", "mas caliente"]);
        let farther = says("aleja* farther further colder", ["mas lejos", "mas frio"]);
        let (was, is) = (before.abs_diff(secret), guess.abs_diff(secret));
        if was != is && (closer, farther) != (is < was, is > was) {
            return game.found_after(at + 1, Fault::FalseTrend { guess, is_closer: is < was });
        }
    }
    Ok(())
}
