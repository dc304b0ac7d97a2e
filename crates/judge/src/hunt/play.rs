//! One game for a secret number, and how the judge knows that it is over.

use std::ops::RangeInclusive;

use super::endings::{cheers, laments};
use super::{Clue, Possible};
use crate::examiner::Examiner;
use crate::finding::{Outcome, found};
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Line, Luck, Problem};

/// Finds the hint in a reply.
pub(crate) type Reader<'a> = Box<dyn Fn(&str) -> Option<Clue> + 'a>;

/// A way to start games, and to read their hints.
pub(crate) struct Table<'a> {
    pub(crate) examiner: &'a Examiner<'a>,
    pub(crate) range: RangeInclusive<i64>,
    /// What is typed before the first guess.
    pub(crate) level: Option<u8>,
    /// The distance that hints tell about, if they tell distance and not direction.
    pub(crate) near: Option<u64>,
    /// Without one, games can still be lost and their attempts counted.
    pub(crate) reader: Option<Reader<'a>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Turn {
    pub(crate) guess: i64,
    pub(crate) clue: Option<Clue>,
    pub(crate) reply: String,
    /// How much of the dialogue leads up to here.
    said: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The judge stopped playing.
    Left,
    /// The last guess was the secret.
    Hit,
    /// The last guess was known to be wrong.
    Miss,
    /// It is over, and the last guess could have been the secret.
    Unclear,
}

#[derive(Debug, Clone)]
pub(crate) struct Game {
    pub(crate) luck: Luck,
    /// All that was said before the first guess.
    pub(crate) opening: String,
    pub(crate) turns: Vec<Turn>,
    pub(crate) ending: Ending,
    /// The number, once a hit in this game or in a replay has shown it.
    pub(crate) secret: Option<i64>,
    /// Whether it told of a hit, and went on giving hints.
    pub(crate) outlives_hit: bool,
    dialogue: Vec<Line>,
}

impl Game {
    /// The guesses that are known to be wrong, with their hints.
    pub(crate) fn misses(&self) -> impl Iterator<Item = (i64, Option<Clue>)> + '_ {
        let is_last_known = matches!(self.ending, Ending::Left | Ending::Miss);
        let count = self.turns.len().saturating_sub(usize::from(!is_last_known));
        // The words of an ending may look like a hint, so a last one is not trusted.
        let clue = move |at: usize| {
            self.turns[at].clue.filter(|_| self.ending == Ending::Left || at + 1 < self.turns.len())
        };
        (0..count).map(move |at| (self.turns[at].guess, clue(at)))
    }

    pub(crate) fn possible(&self) -> Possible {
        Possible::after(self.misses())
    }

    pub(crate) fn last_reply(&self) -> &str {
        self.turns.last().map_or("", |turn| &turn.reply)
    }

    pub(crate) fn found<T>(&self, problem: impl Into<Problem>) -> Outcome<T> {
        found(problem, &self.dialogue)
    }

    /// Like [`Self::found`], with the dialogue cut after so many guesses.
    pub(crate) fn found_after<T>(&self, guesses: usize, problem: impl Into<Problem>) -> Outcome<T> {
        found(problem, &self.dialogue[..self.turns[guesses - 1].said])
    }
}

impl<'a> Table<'a> {
    pub(crate) fn sit(&self, luck: Luck) -> Outcome<Session<'a>> {
        let mut session = self.examiner.start_with(luck)?.introduced()?;
        if let Some(level) = self.level {
            let reply = session.say(level)?;
            session.opening = format!("{}\n{reply}", session.opening);
        }
        Ok(session)
    }

    /// Plays the guesses that `choose` gives, until it gives none or the game is over.
    pub(crate) fn play(
        &self,
        luck: Luck,
        mut choose: impl FnMut(&Game) -> Option<i64>,
    ) -> Outcome<Game> {
        let mut session = self.sit(luck)?;
        let (opening, ending) = (session.opening.clone(), Ending::Left);
        let mut game = Game {
            luck,
            opening,
            turns: Vec::new(),
            ending,
            secret: None,
            outlives_hit: false,
            dialogue: Vec::new(),
        };
        game.dialogue = session.dialogue().to_vec();

        while game.ending == Ending::Left {
            // After a reply with no hint, only one more guess can tell whether the game goes on.
            let unhinted =
                game.turns.last().filter(|turn| turn.clue.is_none() && self.reader.is_some());
            let seems_over = unhinted.is_some() || self.has_lamented(&game);
            let probe = unhinted.map(|turn| {
                if turn.guess == *self.range.start() {
                    *self.range.end()
                } else {
                    *self.range.start()
                }
            });
            let Some(guess) = probe.or_else(|| choose(&game)) else { break };
            let reply = if seems_over {
                session.try_saying(guess).unwrap_or_default()
            } else {
                session.say(guess)?
            };
            let clue = self.reader.as_ref().and_then(|read| read(&reply));

            let is_repeat = game.turns.iter().any(|turn| turn.guess == guess);
            if is_repeat
                && !seems_over
                && clue.is_none()
                && self.reader.is_some()
                && session.is_at(game.last_reply())
                && !laments(&reply)
            {
                // A program may let a repeated guess go free, and then the count is off.
                return session.found(Doubt::Unreached);
            }
            let is_last_key =
                !session.waits() && reply.trim().is_empty() && self.ended_before(&game);
            if seems_over && clue.is_none() || is_last_key {
                let is_bare_prompt = session.waits()
                    && text::new_lines(game.last_reply(), &[&game.opening]).is_empty();
                if is_bare_prompt && self.reader.is_some() {
                    return game.found(Fault::Omits(crate::Topic::Hint));
                }
                self.close(&mut game);
            } else if let Some(turn) = unhinted.filter(|turn| cheers(&turn.reply)) {
                (game.secret, game.ending, game.outlives_hit) =
                    (Some(turn.guess), Ending::Hit, true);
                game.dialogue = session.dialogue().to_vec();
            } else {
                let is_over = !session.waits()
                    || prompt::offers_another_game(&reply)
                    || restarts(&game, &reply);
                game.turns.push(Turn { guess, clue, reply, said: session.dialogue().len() });
                game.dialogue.extend_from_slice(&session.dialogue()[game.dialogue.len()..]);
                if is_over {
                    self.close(&mut game);
                }
            }
        }
        Ok(game)
    }

    /// Whether the last reply tells of a loss. "No acertaste, es mayor" is only a hint.
    fn has_lamented(&self, game: &Game) -> bool {
        let [first, .., last] = &game.turns[..] else { return false };
        let is_hint = |line: &str| self.reader.as_ref().is_some_and(|read| read(line).is_some());
        let news = text::new_lines(&last.reply, &[&game.opening, &first.reply]);
        text::lines(&news).any(|line| laments(line) && !is_hint(line))
    }

    /// Whether the last reply ended unlike those before it, so that it may have been the ending.
    fn ended_before(&self, game: &Game) -> bool {
        let Some((last, earlier)) = game.turns.split_last() else { return false };
        let question = prompt::last_question(&last.reply);
        !earlier
            .iter()
            .map(|turn| &turn.reply)
            .chain([&game.opening])
            .any(|it| prompt::last_question(it) == question)
    }

    fn close(&self, game: &mut Game) {
        game.ending = Ending::Unclear;
        let Some(last) = game.turns.last() else { return };
        if cheers(&last.reply)
            && !laments(&last.reply)
            && game.misses().all(|(guess, _)| guess != last.guess)
        {
            (game.ending, game.secret) = (Ending::Hit, Some(last.guess));
        } else if !game.possible().contains(last.guess) {
            game.ending = Ending::Miss;
        }
    }

    /// A guess that the game has ruled out, and if possible one that it has not seen.
    pub(crate) fn wasted_guess(&self, game: &Game) -> Option<i64> {
        let (possible, (min, max)) = (game.possible(), self.range.clone().into_inner());
        let edges = (0..200).flat_map(|step| [min.saturating_add(step), max.saturating_sub(step)]);
        let beside = game
            .turns
            .iter()
            .flat_map(|turn| [turn.guess.saturating_sub(1), turn.guess.saturating_add(1)]);
        let is_new = |guess: &i64| game.turns.iter().all(|turn| turn.guess != *guess);
        let mut wrong = edges
            .chain(beside)
            .filter(|guess| self.range.contains(guess) && !possible.contains(*guess));
        wrong.find(is_new).or(game.turns.first().map(|turn| turn.guess))
    }

    /// Text and numbers out of range must get no hint, and leave as many attempts as there were.
    pub(crate) fn refuses_bad_input(&self, allowed_in: impl Fn(&str) -> Option<usize>) -> Outcome {
        let mut session = self.sit(self.examiner.new_luck())?;
        let (min, max) = self.range.clone().into_inner();
        let bad =
            [(i128::from(max) + 1).to_string(), (i128::from(min) - 1).to_string(), TEXT.into()];
        // More refusals than it has attempts show whether they cost any.
        let count = allowed_in(&session.opening).map_or(3, |allowed| (allowed + 1).clamp(3, 60));
        let mut refusals = Vec::new();
        for input in bad.iter().cycle().take(count) {
            let reply = session.try_saying(input)?;
            if !session.waits() || prompt::offers_another_game(&reply) {
                return session.found(Fault::RefusalCosts { input: input.clone() });
            }
            refusals.push((input, reply, session.dialogue().to_vec()));
            if refusals.len() == 1 {
                let game = self.play(self.examiner.new_luck(), |game| {
                    [min, max].get(game.turns.len()).copied()
                })?;
                let usual: Vec<&str> = game.turns.iter().map(|turn| turn.reply.as_str()).collect();
                if text::new_words(&refusals[0].1, &usual).is_empty() {
                    return found(Fault::Accepts { input: input.clone() }, &refusals[0].2);
                }
            }
        }
        Ok(())
    }
}

/// Whether a reply starts the next game unasked, by saying again what only the opening said.
fn restarts(game: &Game, reply: &str) -> bool {
    let Some(first) = game.turns.first() else { return false };
    let only_at_start = text::new_lines(&game.opening, &[&first.reply]);
    let is_announcement =
        |line: &&str| text::words(line).count() > 3 && !text::numbers(line).is_empty();
    let is_repeated =
        |line: &str| text::lines(reply).any(|it| text::shape(it) == text::shape(line));
    (cheers(reply) || laments(reply))
        && text::lines(&only_at_start).filter(is_announcement).any(is_repeated)
}
