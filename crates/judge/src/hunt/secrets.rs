//! Whether the secret is really drawn, and from the whole range.

use super::{Ending, Game, Table};
use crate::examiner::trials_to_rule_out;
use crate::finding::{Outcome, found};
use crate::{Doubt, Fault, Luck, Topic};

/// Two games must be seen to have different secrets. `another` plays one more, on a new luck.
pub(crate) fn secret_varies(
    table: &Table,
    games: &[Game],
    mut another: impl FnMut() -> Outcome<Vec<Game>>,
) -> Outcome {
    let count = table.range.end().abs_diff(*table.range.start()) as f64 + 1.0;
    let differ = |a: &Game, b: &Game| match (a.secret, b.secret) {
        (Some(a), Some(b)) => a != b,
        (Some(secret), None) => !b.possible().contains(secret),
        _ => {
            !a.possible().overlaps(&b.possible())
                && a.possible().count() > 0
                && b.possible().count() > 0
        }
    };
    let mut games: Vec<Game> =
        games.iter().filter(|game| matches!(game.luck, Luck::Seed(_))).cloned().collect();
    let mut known = 0;
    for _ in 0..40 {
        if count == 1.0
            || games.iter().any(|a| games.iter().any(|b| a.luck != b.luck && differ(a, b)))
        {
            return Ok(());
        }
        match games.iter().rfind(|game| game.ending == Ending::Hit) {
            Some(game) if known > trials_to_rule_out(1.0 / count) => {
                return game.found(Fault::AlwaysTheSame);
            }
            _ => {}
        }
        let hunt = another()?;
        known += usize::from(hunt.iter().any(|game| game.secret.is_some()));
        games.extend(hunt);
    }
    games
        .last()
        .map_or(found(Doubt::Unreached, &[]), |game| game.found(Doubt::Unreadable(Topic::Ending)))
}

/// The secrets must not all lie in one half of the range, as those of `rand() % 100` would.
pub(crate) fn secret_spreads(
    table: &Table,
    games: &[Game],
    mut another: impl FnMut() -> Outcome<Vec<Game>>,
) -> Outcome {
    let (min, max) = table.range.clone().into_inner();
    // Seeds from the clock are close to each other, and so may their first draws be.
    if !table.examiner.takes_luck() || max.abs_diff(min) < 20 {
        return Ok(());
    }
    let middle = min.saturating_add_unsigned(max.abs_diff(min) / 2);
    let halves: Vec<bool> = games.iter().filter_map(|game| Some(game.secret? > middle)).collect();
    let Some(&is_high) = halves.first().filter(|&&first| !halves.contains(&!first)) else {
        return Ok(());
    };
    // A half holds at most 11 of 21 numbers, the smallest range that gets here.
    let (count, mut last) = (trials_to_rule_out(0.53), None);
    for _ in 0..count {
        last =
            another()?.pop().filter(|game| game.secret.is_some_and(|it| (it > middle) == is_high));
        if last.is_none() {
            break;
        }
    }
    let (min, max) = if is_high { (min, middle) } else { (middle + 1, max) };
    last.map_or(Ok(()), |game| game.found(Fault::SecretNeverIn { min, max, games: count }))
}
