//! The record of one game for a secret number, and the one function that says how it ended.

use super::possible::{Clue, Possible};
use super::wording::{is_a_loss, is_a_win};
use crate::program::{Draws, Line};
use crate::prove::finding::Outcome;
use crate::ten::claim::{Claim, fail_with};

/// A wrong guess, with its hint if it had one.
pub(crate) type Miss = (i64, Option<Clue>);

#[derive(Debug, Clone)]
pub(crate) struct Game {
    pub(crate) draws: Draws,
    /// All that was said before the first guess.
    pub(crate) opening: String,
    pub(crate) turns: Vec<Turn>,
    pub(crate) stop: Stop,
    /// The number, if another game with the same draws or the end of this one has shown it.
    pub(crate) known_secret: Option<i64>,
    /// The attempts that it was known to allow.
    pub(crate) limit: Option<usize>,
    pub(crate) dialogue: Vec<Line>,
}

#[derive(Debug, Clone)]
pub(crate) struct Turn {
    pub(crate) guess: i64,
    pub(crate) clue: Option<Clue>,
    pub(crate) reply: String,
    /// How much of the dialogue leads up to here.
    pub(crate) shown_up_to: usize,
}

/// Why no more guesses were made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    JudgeLeft,
    GameEnded,
    /// The program told of a hit, and went on giving hints.
    HintsAfterHit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The judge stopped playing.
    Left,
    /// The last guess was the secret.
    Hit,
    /// The last guess was wrong.
    Miss,
    /// It is over, and the last guess could have been the secret.
    Unclear,
}

impl Game {
    /// What the game did counts first. Its words decide only what that leaves open.
    pub(crate) fn ending(&self) -> Ending {
        let (last, earlier) = match (self.stop, self.turns.split_last()) {
            (Stop::HintsAfterHit, _) => return Ending::Hit,
            (Stop::GameEnded, Some(turns)) => turns,
            _ => return Ending::Left,
        };
        if let Some(secret) = self.known_secret {
            return if last.guess == secret { Ending::Hit } else { Ending::Miss };
        }
        let possible = Possible::after(earlier.iter().map(|turn| (turn.guess, turn.clue)));
        let is_last_attempt = self.limit == Some(self.turns.len());
        let had_direction = earlier.iter().any(|turn| matches!(turn.clue, Some(Clue::Above)));
        if self.limit.is_some_and(|limit| self.turns.len() < limit) {
            Ending::Hit
        } else if !possible.contains(last.guess) {
            Ending::Miss
        } else if is_last_attempt && had_direction && possible.count() == 1 {
            Ending::Hit
        } else if is_a_loss(&last.reply) {
            if is_last_attempt || earlier.is_empty() { Ending::Miss } else { Ending::Unclear }
        } else if is_a_win(&last.reply) {
            Ending::Hit
        } else {
            Ending::Unclear
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        self.ending() == Ending::Hit
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.ending() == Ending::Miss
    }

    pub(crate) fn is_left(&self) -> bool {
        self.stop == Stop::JudgeLeft
    }

    pub(crate) fn secret(&self) -> Option<i64> {
        self.known_secret.or_else(|| Some(self.turns.last().filter(|_| self.is_hit())?.guess))
    }

    /// The guesses that are known to be wrong.
    pub(crate) fn misses(&self) -> Vec<Miss> {
        let mut misses: Vec<Miss> = self.turns.iter().map(|turn| (turn.guess, turn.clue)).collect();
        let last = if self.is_left() { None } else { misses.pop() };
        if let Some((last, _)) = last {
            // The words of an ending may look like a hint, so a last one is not trusted.
            misses.extend(self.is_lost().then_some((last, None)));
        }
        misses
    }

    pub(crate) fn possible(&self) -> Possible {
        Possible::after(self.misses())
    }

    pub(crate) fn last_reply(&self) -> &str {
        self.turns.last().map_or("", |turn| &turn.reply)
    }

    /// The replies after which it went on.
    pub(crate) fn midgame(&self) -> impl Iterator<Item = &str> {
        self.turns.iter().rev().skip(usize::from(!self.is_left())).map(|turn| &*turn.reply)
    }

    pub(crate) fn fail_with<T>(&self, problem: impl Into<Claim>) -> Outcome<T> {
        fail_with(problem, &self.dialogue)
    }

    /// The same, with the replies to these turns as the proof and the dialogue cut after them.
    pub(crate) fn fail_at<T>(&self, turns: &[usize], problem: impl Into<Claim>) -> Outcome<T> {
        let ends: Vec<usize> = turns.iter().map(|&turn| self.turns[turn].shown_up_to).collect();
        let end = ends.iter().max().copied().unwrap_or(self.dialogue.len());
        fail_with(problem, &self.dialogue[..end]).map_err(|finding| finding.marking(ends))
    }
}
