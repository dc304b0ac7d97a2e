//! Plays one game for a secret number, and notices when it is over.

use std::ops::RangeInclusive;

use super::game::{Game, Stop, Turn};
use super::possible::Clue;
use super::wording::{is_a_loss, is_a_win};
use crate::program::{Draws, Unclean};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::ten::claim::Trust;
use crate::ten::examiner::Examiner;
use crate::ten::session::{Session, TEXT};
use crate::text;
use crate::text::numbers::numbers;
use crate::text::vocabulary::fixed;

/// Finds the hint in a reply.
pub(crate) type Reader<'a> = Box<dyn Fn(&str) -> Option<Clue> + 'a>;

/// A way to start games, and to read their hints.
pub(crate) struct Player<'a> {
    pub(crate) examiner: &'a Examiner<'a>,
    pub(crate) trust: Trust,
    pub(crate) range: RangeInclusive<i64>,
    /// What is typed before the first guess.
    pub(crate) level: Option<u8>,
    /// The distance that hints tell about, if they tell distance and not direction.
    pub(crate) near: Option<u64>,
    /// Without one, games can still be lost and their attempts counted.
    pub(crate) reader: Option<Reader<'a>>,
}

impl<'a> Player<'a> {
    /// A run that waits for its first guess.
    pub(crate) fn start(&self, draws: Draws) -> Outcome<Session<'a>> {
        let mut session = self.examiner.start_with(draws, self.trust)?.introduced()?;
        if let Some(level) = self.level {
            let is_offered =
                [1, 2].iter().all(|&option| !prompt::label(&session.opening, option).is_empty())
                    || text::mentions(&session.opening, fixed::EXPERT);
            let input = if is_offered { Input::Valid } else { Input::Guessed(Unclean::NotOffered) };
            let reply = session.type_in(level, input)?;
            session.opening = format!("{}\n{reply}", session.opening);
        }
        Ok(session)
    }

    pub(crate) fn clue(&self, reply: &str) -> Option<Clue> {
        self.reader.as_ref()?(reply)
    }

    /// Plays the guesses that `choose` gives, until it gives none or the game is over.
    pub(crate) fn play(
        &self,
        draws: Draws,
        mut choose: impl FnMut(&Game) -> Option<i64>,
    ) -> Outcome<Game> {
        let mut session = self.start(draws)?;
        let mut game = Game {
            draws,
            opening: session.opening.clone(),
            turns: Vec::new(),
            stop: Stop::JudgeLeft,
            known_secret: None,
            limit: None,
            dialogue: session.dialogue().to_vec(),
        };
        while game.is_left() {
            // After a reply with no hint, only one more guess can tell whether the game goes on.
            let unhinted = game.turns.last().filter(|turn| self.lacks_hint(turn));
            let (min, max) = self.range.clone().into_inner();
            let probe = unhinted.map(|turn| if turn.guess == min { max } else { min });
            let Some(guess) = probe.or_else(|| choose(&game)) else { break };
            game.stop = self.take_turn(&mut session, &mut game, guess)?;
        }
        Ok(game)
    }

    /// Makes one guess, and records it if it was still part of the game.
    fn take_turn(&self, session: &mut Session, game: &mut Game, guess: i64) -> Outcome<Stop> {
        let is_unhinted = game.turns.last().is_some_and(|turn| self.lacks_hint(turn));
        let seems_over = is_unhinted || self.has_lamented(game);
        let reply = match seems_over {
            true => session.try_saying(guess).unwrap_or_default(),
            false => session.say(guess)?,
        };
        let clue = self.clue(&reply);
        let turn = Turn { guess, clue, reply, shown_up_to: session.dialogue().len() };

        let is_repeat = game.turns.iter().any(|earlier| earlier.guess == guess);
        let is_still_asking = session.is_at(game.last_reply()) && !is_a_loss(&turn.reply);
        if is_repeat && !seems_over && self.lacks_hint(&turn) && is_still_asking {
            // A program may let a repeated guess go free, and then the count is off.
            return session.fail_with(Doubt::Unreached);
        }
        let was_last_key = !session.waits() && turn.reply.trim().is_empty() && ended_before(game);
        if seems_over && clue.is_none() || was_last_key {
            let last = game.last_reply();
            let has_no_ending =
                session.waits() && is_unhinted && !is_a_win(last) && !is_a_loss(last);
            return match has_no_ending {
                true if text::new_lines(last, &[&game.opening]).is_empty() => {
                    game.fail_with(Fault::Omits(Topic::Hint))
                }
                // It takes guesses as before, so those were hints in words that we do not know.
                true if is_still_asking && !ended_before(game) => {
                    game.fail_with(Doubt::Unreadable(Topic::Hint))
                }
                _ => Ok(Stop::GameEnded),
            };
        }
        let has_restarted = restarts(game, game.last_reply());
        if is_unhinted && is_a_win(game.last_reply()) && !has_restarted {
            return Ok(Stop::HintsAfterHit);
        }
        let is_over = !session.waits()
            || prompt::offers_another_game(&turn.reply)
            || restarts(game, &turn.reply);
        game.turns.push(turn);
        game.dialogue.extend_from_slice(&session.dialogue()[game.dialogue.len()..]);
        Ok(if is_over { Stop::GameEnded } else { Stop::JudgeLeft })
    }

    fn lacks_hint(&self, turn: &Turn) -> bool {
        turn.clue.is_none() && self.reader.is_some()
    }

    /// Whether the last reply tells of a loss. "No acertaste, es mayor" is only a hint.
    fn has_lamented(&self, game: &Game) -> bool {
        let [first, .., last] = &game.turns[..] else { return false };
        let news = text::new_lines(&last.reply, &[&game.opening, &first.reply]);
        text::lines(&news).any(|line| is_a_loss(line) && self.clue(line).is_none())
    }

    /// A guess that the game has ruled out, and if possible one that it has not seen.
    pub(crate) fn wasted_guess(&self, game: &Game) -> Option<i64> {
        let (possible, (min, max)) = (game.possible(), self.range.clone().into_inner());
        let guesses = || game.turns.iter().map(|turn| turn.guess);
        let edges = (0..200).flat_map(|step| [min.saturating_add(step), max.saturating_sub(step)]);
        let beside = guesses().flat_map(|guess| [guess.saturating_sub(1), guess.saturating_add(1)]);
        let is_wrong = |guess: &i64| self.range.contains(guess) && !possible.contains(*guess);
        let mut wrong = edges.chain(beside).filter(is_wrong);
        wrong.find(|&guess| guesses().all(|made| made != guess)).or(guesses().next())
    }

    /// Text and numbers out of range must get no hint, and leave as many attempts as there were.
    pub(crate) fn refuses_bad_input(&self, allowed_in: impl Fn(&str) -> Option<usize>) -> Outcome {
        let (min, max) = self.range.clone().into_inner();
        let usual =
            self.play(self.examiner.new_seed(), |game| [min, max].get(game.turns.len()).copied())?;
        let usual: Vec<&str> = usual.turns.iter().map(|turn| &*turn.reply).collect();
        let mut session = self.start(self.examiner.new_seed())?;
        let bad =
            [(i128::from(max) + 1).to_string(), (i128::from(min) - 1).to_string(), TEXT.into()];
        // More refusals than it has attempts show whether they cost any.
        let count = allowed_in(&session.opening).map_or(3, |allowed| (allowed + 1).clamp(3, 60));
        for input in bad.into_iter().cycle().take(count) {
            let reply = session.try_saying(&input)?;
            // Asking again in silence is a refusal too.
            let has_hint = self.clue(&text::new_lines(&reply, &[&session.opening])).is_some();
            if has_hint && text::new_words(&reply, &usual).is_empty() {
                return session.fail_with(Fault::Accepts { input });
            } else if !session.waits() || prompt::offers_another_game(&reply) {
                return session.fail_with(Fault::RefusalCosts { input });
            }
        }
        Ok(())
    }
}

/// Whether the last reply ended unlike those before it, so that it may have been the ending.
fn ended_before(game: &Game) -> bool {
    let Some((last, earlier)) = game.turns.split_last() else { return false };
    let mut replies = earlier.iter().map(|turn| &turn.reply).chain([&game.opening]);
    !replies.any(|reply| prompt::last_question(reply) == prompt::last_question(&last.reply))
}

/// Whether a reply starts the next game unasked, by saying again what only the opening said.
fn restarts(game: &Game, reply: &str) -> bool {
    let first = game.turns.first().filter(|first| first.reply != reply);
    let only_at_start = match first {
        Some(first) => text::new_lines(&game.opening, &[&first.reply]),
        None => text::lines(&game.opening).rev().skip(1).collect::<Vec<_>>().join("\n"),
    };
    let is_announcement = |line: &&str| text::words(line).count() > 3 && !numbers(line).is_empty();
    let is_repeated = |line: &str| text::new_lines(line, &[reply]).is_empty();
    (is_a_win(reply) || is_a_loss(reply) && first.is_some())
        && text::lines(&only_at_start).filter(is_announcement).any(is_repeated)
}
