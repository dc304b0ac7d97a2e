//! Whether the secret is really drawn, and from the whole range.

use super::game::Game;
use super::play::Player;
use crate::program::Draws;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::ten::claim::fail_with;
use crate::ten::examiner::trials_to_rule_out;
use crate::text::shape;

/// Two games must be seen to have different secrets. `another` plays one more, with a new seed.
pub(crate) fn secret_varies(
    player: &Player,
    games: &[Game],
    mut another: impl FnMut() -> Outcome<Vec<Game>>,
) -> Outcome {
    let count = player.range.end().abs_diff(*player.range.start()) as f64 + 1.0;
    let differ = |a: &Game, b: &Game| match (a.secret(), b.secret()) {
        (Some(a), Some(b)) => a != b,
        (Some(secret), None) => !b.possible().contains(secret),
        _ => {
            !a.possible().overlaps(&b.possible())
                && a.possible().count() > 0
                && b.possible().count() > 0
        }
    };
    let mut games: Vec<Game> =
        games.iter().filter(|game| matches!(game.draws, Draws::Seed(_))).cloned().collect();
    let mut known = 0;
    for _ in 0..40 {
        if count == 1.0
            || games.iter().any(|a| games.iter().any(|b| a.draws != b.draws && differ(a, b)))
        {
            return Ok(());
        }
        let mut hits = games.iter().filter(|game| game.is_hit());
        if let (Some(first), Some(last)) = (hits.next(), hits.next_back()) {
            if known > trials_to_rule_out(1.0 / count) {
                // A program that ends in the same words on any input has not been seen to play.
                let is_like_a_hit = |game: &Game| {
                    game.midgame().next().is_none()
                        && shape(game.last_reply()) == shape(first.last_reply())
                };
                if games.iter().all(is_like_a_hit) {
                    return first.fail_with(Doubt::OtherInputs);
                }
                return first
                    .fail_with(Fault::AlwaysTheSame)
                    .map_err(|proof| proof.beside(&last.dialogue));
            }
        }
        let hunt = another()?;
        known += usize::from(hunt.iter().any(|game| game.secret().is_some()));
        games.extend(hunt);
    }
    games.last().map_or(fail_with(Doubt::Unreached, &[]), |game| {
        game.fail_with(Doubt::Unreadable(Topic::Ending))
    })
}

/// The secrets must not all lie in one half of the range, as those of `rand() % 100` would.
pub(crate) fn secret_spreads(
    player: &Player,
    games: &[Game],
    mut another: impl FnMut() -> Outcome<Vec<Game>>,
) -> Outcome {
    let (min, max) = player.range.clone().into_inner();
    // Seeds from the clock are close to each other, and so may their first draws be.
    if !player.examiner.can_be_seeded() || max.abs_diff(min) < 20 {
        return Ok(());
    }
    let middle = min.saturating_add_unsigned(max.abs_diff(min) / 2);
    let halves: Vec<bool> = games.iter().filter_map(|game| Some(game.secret()? > middle)).collect();
    let Some(&is_high) = halves.first().filter(|&&first| !halves.contains(&!first)) else {
        return Ok(());
    };
    // A half holds at most 11 of 21 numbers, the smallest range that gets here.
    let (count, mut last) = (trials_to_rule_out(0.53), None);
    for _ in 0..count {
        last = another()?
            .pop()
            .filter(|game| game.secret().is_some_and(|secret| (secret > middle) == is_high));
        if last.is_none() {
            break;
        }
    }
    let (min, max) = if is_high { (min, middle) } else { (middle + 1, max) };
    last.map_or(Ok(()), |game| game.fail_with(Fault::SecretNeverIn { min, max, games: count }))
}
