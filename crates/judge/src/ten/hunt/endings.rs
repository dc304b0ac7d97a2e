//! How games for a secret number end: the count of a win, and the number that a loss reveals.

use std::collections::BTreeSet;

use super::game::{Game, Stop};
use super::wording::{is_a_loss, is_a_win};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::{Outcome, worst};
use crate::read::kinds::number::{by_word, whole_at};
use crate::read::sighting::Place;
use crate::talk::prompt;
use crate::ten::claim::fail_with;
use crate::text;
use crate::text::numbers::{numbers, shows};
use crate::text::vocabulary::everyday;

/// Each hit must end its game as a win, and report the attempts used.
pub(crate) fn counts_wins(games: &[Game]) -> Outcome {
    let (hits, losses) =
        (shortest_first(games, Game::is_hit), shortest_first(games, Game::is_lost));
    let midgame: Vec<&str> = games.iter().flat_map(Game::midgame).collect();
    let is_last = |hit: &Game| {
        losses.iter().any(|loss| loss.opening == hit.opening && loss.turns.len() == hit.turns.len())
    };
    // The words that only a loss has show how a hit on the last attempt was taken.
    let early: Vec<&str> =
        hits.iter().filter(|hit| !is_last(hit)).map(|hit| hit.last_reply()).collect();
    let others = [&early[..], &midgame].concat();
    let mut loss_words =
        losses.first().map_or(Vec::new(), |loss| text::new_words(loss.last_reply(), &others));
    loss_words.retain(|word| losses.iter().all(|loss| text::mentions(loss.last_reply(), word)));

    worst(hits.iter().map(|hit| {
        let (reply, attempt) = (hit.last_reply(), hit.turns.len());
        let ending = text::new_lines(reply, &[&hit.opening]);
        let has_loss_words = is_last(hit)
            && !early.is_empty()
            && loss_words.len() > 1
            && loss_words.iter().all(|word| text::mentions(reply, word));
        let is_told_to_losers =
            |line: &str| losses.iter().any(|loss| has_line(loss.last_reply(), line));
        // The "una" of "Pulse una tecla" counts nothing.
        let says = |words: &&str| {
            text::lines(&ending).any(|line| text::mentions(line, words) && !prompt::is_pause(line))
        };
        let is_in_words = everyday::NUMBERS.get(attempt).is_some_and(says)
            || is_last(hit) && text::mentions(&ending, everyday::LAST);
        if hit.stop == Stop::HintsAfterHit {
            hit.fail_with(Fault::GoesOn)
        } else if has_loss_words
            || text::lines(&ending)
                .any(|line| is_a_loss(line) && is_told_to_losers(line) && loss_words.is_empty())
        {
            hit.fail_with(Fault::HitLoses { is_last: is_last(hit) })
        } else if is_a_loss(&ending) && !is_a_win(&ending) {
            hit.fail_with(Doubt::Unreadable(Topic::Ending))
        } else if shows(reply, attempt as i64) || is_in_words {
            Ok(())
        } else {
            let is_close = |shown: &i64| shown.abs_diff(attempt as i64) == 1;
            let shown = numbers(&ending).iter().filter_map(|number| number.whole()).find(is_close);
            hit.fail_with(Fault::WrongCount { attempt: attempt as u64, shown })
        }
    }))?;

    // A running count can be right beside a final one that is always off by one.
    let says = |hit: &Game, off: i64| {
        shows(&text::new_lines(hit.last_reply(), &midgame), hit.turns.len() as i64 + off)
    };
    let counts: BTreeSet<usize> = hits.iter().map(|hit| hit.turns.len()).collect();
    for hit in hits.iter().filter(|hit| counts.len() > 2 && !says(hit, 0)) {
        let counts_misses = text::mentions(hit.last_reply(), everyday::MISSES);
        let is_always = |off: &i64| hits.iter().all(|hit| says(hit, *off));
        if let Some(off) =
            [1, -1].into_iter().take(if counts_misses { 1 } else { 2 }).find(is_always)
        {
            let attempt = hit.turns.len() as u64;
            return hit.fail_with(Fault::WrongCount { attempt, shown: Some(attempt as i64 + off) });
        }
    }
    if hits.is_empty() { fail_with(Doubt::Unreached, &[]) } else { Ok(()) }
}

/// Where losses show the secret, if the hints agree with most of what they show there.
pub(crate) fn place_of_secret(games: &[Game]) -> Option<Place> {
    let losses = shortest_first(games, Game::is_lost);
    let agreement = |place: &Place| {
        let agrees = |loss: &&&Game| {
            whole_at(loss.last_reply(), place).is_some_and(|shown| loss.possible().contains(shown))
        };
        losses.iter().filter(agrees).count()
    };
    let best = unexplained_places(&losses).into_iter().max_by_key(agreement);
    best.filter(|place| 2 * agreement(place) > losses.len())
}

/// Each loss must show a number that the secret could be, and not pass for a win.
pub(crate) fn reveals(games: &[Game]) -> Outcome {
    let (hits, losses) =
        (shortest_first(games, Game::is_hit), shortest_first(games, Game::is_lost));
    let midgame: Vec<&str> = games.iter().flat_map(Game::midgame).collect();
    let unexplained = unexplained_places(&losses);
    worst(losses.iter().map(|loss| {
        let ending = text::new_lines(loss.last_reply(), &[&midgame[..], &[&loss.opening]].concat());
        let is_told_to_winners =
            |line: &str| hits.iter().any(|hit| has_line(hit.last_reply(), line));
        // Where winners are also cheered in words of their own, a shared cheer is a farewell.
        let has_own_cheer = {
            hits.iter().all(|hit| {
                text::lines(hit.last_reply())
                    .any(|other| is_a_win(other) && !has_line(loss.last_reply(), other))
            })
        };
        let could_be = |number: i64| {
            loss.secret().map_or(loss.possible().contains(number), |secret| secret == number)
        };
        let shown: Vec<i64> = numbers(loss.last_reply()).iter().filter_map(|n| n.whole()).collect();
        let is_new = |number: &i64| {
            !shows(&loss.opening, *number)
                && number.unsigned_abs() > 1
                && *number != loss.turns.len() as i64
                && loss.turns.iter().all(|turn| turn.guess != *number)
        };
        if !is_a_loss(&ending)
            && text::lines(&ending).any(|line| is_a_win(line) && is_told_to_winners(line))
            && !has_own_cheer
        {
            loss.fail_with(Fault::MissWins)
        } else if shown.iter().any(|&number| could_be(number)) {
            Ok(())
        } else if unexplained.is_empty() && !shown.iter().any(is_new) {
            loss.fail_with(Fault::NotRevealed)
        } else if let Some(secret) = loss.secret() {
            loss.fail_with(Fault::RevealsAnother { secret })
        } else {
            // It reveals a number that its hints had ruled out, and either may be the false one.
            loss.fail_with(Doubt::Unreadable(Topic::Secret))
        }
    }))?;
    if losses.is_empty() { fail_with(Doubt::Unreached, &[]) } else { Ok(()) }
}

/// The places of numbers that are not the attempts, the last guess or a constant.
fn unexplained_places(losses: &[&Game]) -> Vec<Place> {
    let figures: [fn(&Game) -> i64; 3] = [
        |_| 0,
        |loss| loss.turns.len() as i64,
        |loss| loss.turns.last().map_or(0, |turn| turn.guess),
    ];
    let is_unexplained = |place: &Place| {
        figures.iter().all(|figure| {
            let offset = |loss: &&Game| {
                Some(i128::from(whole_at(loss.last_reply(), place)?) - i128::from(figure(loss)))
            };
            let offsets: Option<BTreeSet<i128>> = losses.iter().map(offset).collect();
            offsets.is_some_and(|offsets| offsets.len() > 1)
        })
    };
    let places = losses.iter().take(1).flat_map(|loss| by_word(loss.last_reply()).into_keys());
    places.filter(is_unexplained).collect()
}

fn shortest_first(games: &[Game], is_wanted: fn(&Game) -> bool) -> Vec<&Game> {
    let mut wanted: Vec<&Game> = games.iter().filter(|game| is_wanted(game)).collect();
    wanted.sort_by_key(|game| game.turns.len());
    wanted
}

fn has_line(reply: &str, line: &str) -> bool {
    text::new_lines(line, &[reply]).is_empty()
}
