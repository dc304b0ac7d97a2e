//! How games for a secret number end: the count of a win, and the number that a loss reveals.

use std::collections::BTreeSet;

use super::{Ending, Game};
use crate::finding::{Outcome, found};
use crate::reading::text::{self, Slot};
use crate::{Doubt, Fault};

/// Wording with one meaning. Endings are otherwise told apart by comparing them.
const CHEERS: &str = "felici* enhorabuena ganaste ganado gano acertaste acertado acerto adivinaste \
    adivinado adivino encontraste encontrado lograste bravo congratulations congrats won win guessed found";
const LAMENTS: &str =
    "perdiste perdido perdio agotaron agotado agotaste agoto acabaron terminaron lost lose";
const NEGATIONS: &str = "no not didn haven never nunca casi almost si if";

pub(crate) fn cheers(reply: &str) -> bool {
    text::lines(reply).any(|line| {
        let words: Vec<&str> = text::words(line).collect();
        let is_negated = |at: usize| {
            words[at.saturating_sub(3)..at].iter().any(|it| text::is_among(it, NEGATIONS))
                || words[at..].starts_with(&["gano", "yo"])
        };
        (0..words.len()).any(|at| text::is_among(words[at], CHEERS) && !is_negated(at))
    })
}

pub(crate) fn laments(reply: &str) -> bool {
    text::lines(reply).any(|line| {
        let is_warning = text::words(line)
            .take_while(|word| !text::is_among(word, LAMENTS))
            .any(|word| text::is_among(word, "si if aun todavia yet"));
        let denies_win = text::mentions(line, CHEERS) && text::mentions(line, "no not didn");
        // A line with both is a tally of games won and lost.
        !cheers(line) && !is_warning && (text::mentions(line, LAMENTS) || denies_win)
    })
}

/// Each hit must end its game as a win, and report the attempts used.
pub(crate) fn counts_wins(games: &[Game]) -> Outcome {
    let mut hits: Vec<&Game> = games.iter().filter(|game| game.ending == Ending::Hit).collect();
    hits.sort_by_key(|game| game.turns.len());
    let losses: Vec<&Game> = games.iter().filter(|game| game.ending == Ending::Miss).collect();
    let is_last = |hit: &Game| {
        losses.iter().any(|loss| loss.opening == hit.opening && loss.turns.len() == hit.turns.len())
    };

    // The words that only a loss has show how a hit on the last attempt was taken.
    let early = hits.iter().filter(|hit| !is_last(hit)).map(|hit| hit.last_reply());
    let midgame: Vec<&str> = games
        .iter()
        .flat_map(|game| game.turns.iter().rev().skip(1).map(|turn| turn.reply.as_str()))
        .collect();
    let others: Vec<&str> = early.chain(midgame.iter().copied()).collect();
    let mut loss_words =
        losses.first().map_or(Vec::new(), |loss| text::new_words(loss.last_reply(), &others));
    loss_words.retain(|word| {
        losses.iter().all(|loss| text::words(loss.last_reply()).any(|it| it == *word))
    });

    for hit in &hits {
        let (reply, attempt) = (hit.last_reply(), hit.turns.len());
        let ending = text::new_lines(reply, &[&hit.opening]);
        let is_like_loss = loss_words.len() > 1
            && loss_words.iter().all(|word| text::words(reply).any(|it| it == *word));
        let has_early_win = hits.iter().any(|other| !is_last(other));
        if hit.outlives_hit {
            return hit.found(Fault::GoesOn);
        } else if laments(&ending) || is_last(hit) && has_early_win && is_like_loss {
            return hit.found(Fault::HitLoses { is_last: is_last(hit) });
        }
        // "A la primera" and "en el último intento" need no figure.
        let is_in_words = attempt == 1 && text::mentions(&ending, "primer* first un one")
            || is_last(hit) && text::mentions(&ending, "ultim* last");
        if !text::shows(reply, attempt as i64) && !is_in_words {
            return hit.found(Fault::WrongCount { attempt: attempt as u64 });
        }
    }
    // A running count can be right beside a final one that is always off by one.
    let says = |hit: &Game, off: i64| {
        let ending = text::new_lines(hit.last_reply(), &midgame);
        text::shows(&ending, hit.turns.len() as i64 + off)
    };
    let counts: BTreeSet<usize> = hits.iter().map(|hit| hit.turns.len()).collect();
    let is_off_by = |off| counts.len() > 2 && hits.iter().all(|hit| says(hit, off));
    match hits.iter().find(|hit| !says(hit, 0)) {
        Some(hit) if is_off_by(1) || is_off_by(-1) && !counts_misses(hit) => {
            return hit.found(Fault::WrongCount { attempt: hit.turns.len() as u64 });
        }
        _ => {}
    }
    if hits.is_empty() { found(Doubt::Unreached, &[]) } else { Ok(()) }
}

fn counts_misses(hit: &Game) -> bool {
    text::mentions(hit.last_reply(), "fall* error* miss* wrong")
}

/// Where losses show the secret: in a number that is not the attempts, the last guess or a constant.
pub(crate) fn reveal(games: &[Game]) -> Option<Slot> {
    let losses: Vec<&Game> = games.iter().filter(|game| game.ending == Ending::Miss).collect();
    let values = |slot: &Slot| -> Option<Vec<i64>> {
        losses.iter().map(|loss| text::slots(loss.last_reply()).get(slot).copied()).collect()
    };
    let is_unexplained = |slot: &Slot| {
        values(slot).is_some_and(|values| {
            let follows = |figure: fn(&Game) -> i64| {
                let offsets: BTreeSet<i128> = values
                    .iter()
                    .zip(&losses)
                    .map(|(value, loss)| i128::from(*value) - i128::from(figure(loss)))
                    .collect();
                offsets.len() == 1
            };
            !follows(|_| 0)
                && !follows(|loss| loss.turns.len() as i64)
                && !follows(|loss| loss.turns.last().map_or(0, |it| it.guess))
        })
    };
    let agreement = |slot: &Slot| {
        values(slot)
            .unwrap_or_default()
            .iter()
            .zip(&losses)
            .filter(|(value, loss)| loss.possible().contains(**value))
            .count()
    };
    let slots = text::slots(losses.first()?.last_reply()).into_keys();
    slots
        .filter(is_unexplained)
        .max_by_key(agreement)
        .filter(|slot| 2 * agreement(slot) > losses.len())
}

/// Each loss must show a number that the secret could be, and not pass for a win.
pub(crate) fn reveals(games: &[Game]) -> Outcome {
    let mut losses: Vec<&Game> = games.iter().filter(|game| game.ending == Ending::Miss).collect();
    losses.sort_by_key(|game| game.turns.len());
    for loss in &losses {
        let ending = text::new_lines(loss.last_reply(), &[&loss.opening]);
        let (possible, numbers) = (loss.possible(), text::numbers(loss.last_reply()));
        let could_be = |number: i64| {
            loss.secret.map_or(possible.contains(number) || possible.count() == 0, |secret| {
                secret == number
            })
        };
        if text::mentions(&ending, "felici* enhorabuena ganaste congratulations") && cheers(&ending)
        {
            return loss.found(Fault::MissWins);
        } else if !numbers.iter().filter_map(text::Number::whole).any(could_be) {
            return loss.found(Fault::NotRevealed);
        }
    }
    if losses.is_empty() { found(Doubt::Unreached, &[]) } else { Ok(()) }
}
