//! The score of each round, and the end of a match.

use std::collections::BTreeSet;

use aula_core::rpsls::Side;

use super::play::{Match, Told, elements, is_last, point, side, true_score, winner};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::read::kinds::number::by_word;
use crate::read::sighting::Place;
use crate::ten::claim::fail_with;
use crate::text;
use crate::text::numbers::numbers;
use crate::text::vocabulary::{everyday, fixed};

/// Each side's points must stand in some place, round after round.
pub(super) fn keeps_the_score(matches: &[Match]) -> Outcome {
    let mut rounds: Vec<_> = matches
        .iter()
        .flat_map(|game| game.rounds.iter().map(move |round| (game, round)))
        .collect();
    rounds.sort_by_key(|(_, round)| round.shown_up_to);
    let places: Vec<_> = rounds.iter().map(|(_, round)| by_word(&round.reply)).collect();
    let is_right = |place: &Place, side: usize, at: usize| {
        let (game, round) = rounds[at];
        // A last round may give way to the final result, and a new match may follow it.
        is_last(game, round)
            || places[at].get(place).map(|value| value.abs()) == Some(round.score[side].into())
    };
    let all: BTreeSet<&Place> = places.iter().flat_map(|found| found.keys()).collect();
    let best = [0, 1].map(|side| {
        all.iter()
            .max_by_key(|place| (0..rounds.len()).filter(|&at| is_right(place, side, at)).count())
    });
    let [Some(user), Some(computer)] = best else {
        return fail_with(Fault::Omits(Topic::Score), &matches[0].dialogue);
    };
    let named =
        |place: &Place| if let Place::AfterWord { word, .. } = place { side(word) } else { None };
    let is_swapped = named(user) == Some(Side::Computer) && named(computer) == Some(Side::User);
    let is_wrong = |&at: &usize| {
        let [ours, theirs] = rounds[at].1.score;
        !is_right(user, 0, at) || !is_right(computer, 1, at) || is_swapped && ours != theirs
    };
    let Some(at) = (0..rounds.len()).find(is_wrong) else {
        // The 0 of a menu agrees with a score that never moves.
        let has_moved =
            rounds.iter().any(|(game, round)| !is_last(game, round) && round.score != [0, 0]);
        let ends_at_first_point =
            rounds.iter().all(|(game, round)| round.point.is_some() || is_last(game, round));
        return if has_moved || ends_at_first_point {
            Ok(())
        } else {
            fail_with(Doubt::Unreadable(Topic::Score), &matches[0].dialogue)
        };
    };
    let (game, round) = rounds[at];
    let is_unread = game
        .rounds
        .iter()
        .any(|other| other.shown_up_to <= round.shown_up_to && other.point.is_none());
    // The numbers may be there after all, under words that change with the score.
    let has_both = |(_, round): &(&Match, &Told)| {
        let lines = text::lines(&round.reply).filter(|line| elements(line).is_empty());
        let numbers: Vec<_> = lines.flat_map(numbers).filter_map(|number| number.whole()).collect();
        numbers.windows(2).any(|pair| [pair[0], pair[1]] == round.score.map(i64::from))
    };
    if !is_swapped && rounds.iter().all(has_both) {
        Ok(())
    } else if is_unread {
        fail_with(Doubt::Unreadable(Topic::Score), &game.dialogue[..round.shown_up_to])
    } else {
        fail_with(Fault::WrongScore { expected: round.score }, &game.dialogue[..round.shown_up_to])
    }
}

pub(super) fn ends_at(game: &Match, points: u32) -> Outcome {
    let reached =
        game.rounds.iter().position(|round| true_score(round).iter().any(|&total| total >= points));
    let is_unread = game.rounds.iter().any(|round| round.point.is_none() && !is_last(game, round));
    match reached {
        _ if is_unread => fail_with(Doubt::Unreadable(Topic::Point), &game.dialogue),
        _ if game.breakdown.is_some() => Ok(()),
        Some(round) if round + 1 < game.rounds.len() => fail_with(Fault::GoesOn, &game.dialogue)
            .map_err(|proof| proof.marking([game.rounds[round].shown_up_to])),
        None if game.is_over => fail_with(Fault::EndsEarly, &game.dialogue),
        _ => Ok(()),
    }
}

pub(super) fn names_the_winner(
    matches: &[Match],
    points: u32,
    is_always_the_same: bool,
) -> Outcome {
    let mut usual: Vec<&str> = Vec::new();
    for game in matches {
        usual.push(&game.opening);
        usual.extend(
            game.rounds
                .iter()
                .filter(|round| !is_last(game, round))
                .map(|round| round.reply.as_str()),
        );
    }
    let mut endings = [Vec::new(), Vec::new()];
    for game in matches {
        if let (Some(side), Some(last)) = (winner(game, points), game.rounds.last()) {
            let ending = text::new_lines(&last.reply, &usual);
            let lines = text::lines(&ending)
                .filter(|line| elements(line).is_empty() && point(line).is_none());
            endings[side as usize].push((lines.collect::<Vec<_>>().join("\n"), game));
        }
    }
    for (side, other) in [(Side::User, Side::Computer), (Side::Computer, Side::User)] {
        for (ending, game) in &endings[side as usize] {
            let named = text::lines(ending).filter_map(declared_winner).collect::<Vec<_>>();
            let is_said_to_both = endings[other as usize]
                .iter()
                .any(|theirs| text::shape(&theirs.0) == text::shape(ending));
            if named.contains(&other) && !named.contains(&side)
                || is_said_to_both && !named.contains(&side)
            {
                return fail_with(Fault::WrongWinner(side), &game.dialogue);
            }
            let to_the_other =
                if side == Side::User { everyday::YOU_LOST } else { everyday::YOU_WON };
            if text::mentions(ending, to_the_other) && !named.contains(&side) {
                return fail_with(Doubt::Unreadable(Topic::Ending), &game.dialogue);
            }
        }
    }
    let has_one = endings.iter().any(|of_a_kind| !of_a_kind.is_empty());
    if endings.iter().all(|of_a_kind| !of_a_kind.is_empty()) || has_one && is_always_the_same {
        Ok(())
    } else {
        fail_with(Doubt::Unreached, &[])
    }
}

/// The winner that a line names, where its wording leaves no doubt.
fn declared_winner(line: &str) -> Option<Side> {
    let sides: Vec<Side> = text::words(line)
        .filter(|word| !text::is_among(word, everyday::YOU))
        .filter_map(side)
        .collect();
    let is_plain =
        text::mentions(line, fixed::WINS) && !text::mentions(line, everyday::NOT_THE_WINNER);
    if let [side] = sides[..] { is_plain.then_some(side) } else { None }
}
