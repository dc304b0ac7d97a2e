//! How many attempts a game announces, and how many it allows.

use super::Match;
use crate::examiner::trials_to_rule_out;
use crate::finding::{Outcome, found};
use crate::hunt::{Ending, Game};
use crate::reading::text::{self, Slot};
use crate::{Doubt, Fault, Luck};

impl Match<'_> {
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
    pub(super) fn allowed_in(&self, opening: &str) -> Option<usize> {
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

    pub(super) fn allowed_with(&self, luck: Luck, opening: &str) -> Option<usize> {
        let replayed =
            self.losses.iter().find(|loss| loss.luck == luck && loss.ending == Ending::Miss);
        replayed
            .filter(|_| self.replays)
            .map(|loss| loss.turns.len())
            .or_else(|| self.allowed_in(opening))
    }

    pub(super) fn allows_its_attempts(&self, forced: &[Game]) -> Outcome {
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
