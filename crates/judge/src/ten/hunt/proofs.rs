//! Holds the hints of some games to their secrets, and to each other.

use super::game::{Game, Miss};
use super::play::Player;
use super::possible::Possible;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::ten::claim::fail_with;
use crate::text;

/// Each miss but a last one must have a hint, and none may contradict the secret or the others.
pub(crate) fn hints_are_true(player: &Player, games: &[Game], replays: bool) -> Outcome {
    for game in games {
        let Some(secret) = game.secret() else { continue };
        let is_false = |&(guess, clue): &Miss| {
            clue.is_some_and(|clue| guess != secret && !clue.holds(guess, secret))
        };
        let Some((guess, _)) = game.misses().into_iter().find(is_false) else { continue };
        // The shortest proof is that guess, and then the hit.
        let short =
            player.play(game.draws, |short| [guess, secret].get(short.turns.len()).copied());
        let short = short
            .ok()
            .filter(|short| replays && !short.is_left() && short.misses().iter().any(is_false));
        if game.is_hit() && short.is_none() && game.possible().count() == 0 {
            break;
        }
        let proof = short.as_ref().unwrap_or(game);
        let at = proof.misses().iter().position(is_false).unwrap_or_default();
        return proof.fail_at(&[at, proof.turns.len() - 1], Fault::FalseHint { guess, secret });
    }
    for game in games {
        if let Some(turns) = contradiction(&game.misses(), |possible| possible.count() == 0) {
            return game.fail_at(&turns, Fault::HintsDisagree);
        }
        let went_on = &game.turns[..game.turns.len().saturating_sub(1)];
        if let Some(at) = went_on.iter().position(|turn| turn.clue.is_none()) {
            // A first number that can win is a guess, and not the answer to another question.
            let is_guess =
                at > 0 || games.iter().any(|game| game.is_hit() && game.turns.len() == 1);
            let is_silent = text::new_lines(&went_on[at].reply, &[&game.opening]).is_empty();
            return match is_silent && is_guess {
                true => game.fail_at(&[at], Fault::Omits(Topic::Hint)),
                false => game.fail_at(&[at], Doubt::Unreadable(Topic::Hint)),
            };
        }
    }
    Ok(())
}

/// The hints of each game of one hunt must leave room for a secret in the range.
pub(crate) fn stays_in_range(player: &Player, hunt: &[Game]) -> Outcome {
    let is_outside = |possible: &Possible| possible.within(&player.range).count() == 0;
    let possible = Possible::after(hunt.iter().flat_map(Game::misses));
    let Some(first) = hunt.first() else { return fail_with(Doubt::Unreached, &[]) };
    if possible.count() == 0 || !is_outside(&possible) || first.secret().is_some() {
        return Ok(());
    }
    let (min, max) = player.range.clone().into_inner();
    let fault = Fault::SecretOutside { min, max };
    match hunt.iter().find_map(|game| Some((game, contradiction(&game.misses(), is_outside)?))) {
        Some((game, turns)) => game.fail_at(&turns, fault),
        None => {
            first.fail_with(fault).map_err(|finding| finding.beside(&hunt[hunt.len() - 1].dialogue))
        }
    }
}

/// The fewest turns whose hints lead to something `impossible`.
fn contradiction(misses: &[Miss], is_impossible: impl Fn(&Possible) -> bool) -> Option<Vec<usize>> {
    let proves =
        |turns: &[usize]| is_impossible(&Possible::after(turns.iter().map(|&at| misses[at])));
    let mut turns: Vec<usize> = (0..misses.len()).collect();
    if !proves(&turns) {
        return None;
    }
    for unneeded in (0..misses.len()).rev() {
        let fewer: Vec<usize> = turns.iter().copied().filter(|&at| at != unneeded).collect();
        if proves(&fewer) {
            turns = fewer;
        }
    }
    Some(turns)
}
