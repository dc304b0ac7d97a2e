//! How many attempts a game announces, and how many it allows.

use super::Losses;
use crate::program::Draws;
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::Outcome;
use crate::read::kinds::number::{by_word, whole_at};
use crate::read::sighting::Place;
use crate::ten::claim::fail_with;
use crate::ten::examiner::trials_to_rule_out;
use crate::ten::hunt::game::Game;
use crate::text;
use crate::text::numbers::shows;
use crate::text::vocabulary::everyday;

impl Losses<'_> {
    fn lost(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.is_lost())
    }

    /// The place of the opening whose number is always within `error` of the attempts allowed.
    fn announcement(&self, error: u64) -> Option<Place> {
        let announces = |place: &Place| {
            self.lost().all(|loss| {
                let shown = whole_at(&loss.opening, place);
                shown.is_some_and(|shown| shown.abs_diff(loss.turns.len() as i64) <= error)
            })
        };
        by_word(&self.lost().next()?.opening).into_keys().find(announces)
    }

    /// The attempts that a game with this opening allows, where that can be known beforehand.
    pub(super) fn allowed_in(&self, opening: &str) -> Option<usize> {
        let announced = self.announcement(0).and_then(|place| whole_at(opening, &place));
        let first = self.lost().next()?.turns.len();
        let fixed = self.lost().all(|loss| loss.turns.len() == first).then_some(first);
        announced.and_then(|count| usize::try_from(count).ok()).or(fixed)
    }

    pub(super) fn allowed_with(&self, draws: Draws, opening: &str) -> Option<usize> {
        let replayed = self.lost().find(|loss| self.replays && loss.draws == draws);
        replayed.map(|loss| loss.turns.len()).or_else(|| self.allowed_in(opening))
    }

    pub(super) fn allows_its_attempts(&self, forced: &[Game]) -> Outcome {
        let (min, most) = (u64::from(*self.attempts.start()), u64::from(*self.attempts.end()));
        let outside = |allowed| Fault::AttemptsOutside { allowed, min, max: Some(most) };
        let mut games: Vec<&Game> =
            self.games.iter().chain(forced.iter().filter(|game| game.is_lost())).collect();
        games.sort_by_key(|game| game.turns.len());
        for game in games {
            let allowed = game.turns.len() as u64;
            match game.is_left() {
                true if allowed <= most => return game.fail_with(Doubt::Unreached),
                true => return game.fail_with(outside(None)),
                false if !announces(game) => {
                    let near = self.announcement(2).filter(|_| min < most);
                    let announced = near.and_then(|place| whole_at(&game.opening, &place));
                    let fault = Fault::NotAsAnnounced { announced, allowed };
                    let opening = game.turns[0].shown_up_to - 2;
                    let fault = if announced.is_none() && !(min..=most).contains(&allowed) {
                        outside(Some(allowed))
                    } else {
                        fault
                    };
                    return game
                        .fail_with(fault)
                        .map_err(|proof| proof.marking([opening, game.dialogue.len()]));
                }
                false if !(min..=most).contains(&allowed) => {
                    return game.fail_with(outside(Some(allowed)));
                }
                false => {}
            }
        }

        let Some(first) = self.games.first() else { return fail_with(Doubt::Unreached, &[]) };
        let differs = |game: &Game| game.is_lost() && game.turns.len() != first.turns.len();
        if min == most || self.games.iter().any(differs) {
            return Ok(());
        }
        let mut last = first.clone();
        for _ in 0..=trials_to_rule_out(1.0 / (most - min + 1) as f64) {
            last = self.lose(self.player.examiner.independent_seed(), None, 1)?;
            if differs(&last) {
                return Ok(());
            }
        }
        let fault = Fault::SameAttempts { allowed: first.turns.len() as u64 };
        first.fail_with(fault).map_err(|proof| proof.beside(&last.dialogue))
    }
}

/// Whether a lost game told its attempts: at the start, or else as a count that runs down with them.
fn announces(loss: &Game) -> bool {
    let allowed = loss.turns.len();
    let in_words =
        everyday::NUMBERS.get(allowed).is_some_and(|words| text::mentions(&loss.opening, words));
    let early = || loss.turns.iter().take(3.min(allowed - 1)).enumerate();
    let counts_down = early().all(|(at, turn)| shows(&turn.reply, (allowed - at - 1) as i64));
    let repeats_total = early().all(|(_, turn)| shows(&turn.reply, allowed as i64));
    let is_off_by_one = [allowed - 1, allowed + 1]
        .iter()
        .any(|&count| count > 1 && shows(&loss.opening, count as i64));
    shows(&loss.opening, allowed as i64)
        || !is_off_by_one && (in_words || allowed > 1 && (counts_down || repeats_total))
}
