//! rpsls: an option from 1 to 5 for each round.

mod play;
mod score;

use std::collections::BTreeSet;

use aula_core::rpsls::{Element, Side, relation};

use super::claim::{Trust, fail_with};
use super::examiner::{Examiner, trials_to_rule_out};
use super::session::TEXT;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::talk::prompt;
use crate::text;
use crate::text::vocabulary::fixed;
use play::{Match, Told, elements, is_last, play, point, right_round, winner};
use score::{ends_at, keeps_the_score, names_the_winner};

const MAX_MATCHES: usize = 150;

pub(super) fn examine(examiner: &Examiner, points: u32) -> Outcome {
    let matches = play_enough(examiner, points)?;
    let rounds =
        || matches.iter().flat_map(|game| game.rounds.iter().map(move |round| (game, round)));
    let is_ever_right = |side: Side| {
        rounds().any(|(_, round)| {
            round.point == Some(Some(side))
                && right_round(round).is_some_and(|right| right.point == Some(side))
        })
    };
    examiner.note_that_it_works(is_ever_right(Side::User) && is_ever_right(Side::Computer));
    examiner.check(Id::Rounds, || {
        matches.iter().filter_map(|game| game.breakdown.clone()).next().map_or(Ok(()), Err)?;
        let mut outcomes: Vec<_> =
            rounds().map(|(game, round)| gives_the_point(game, round)).collect();
        outcomes
            .sort_by_key(|outcome| outcome.as_ref().err().map(|finding| finding.dialogue.len()));
        worst(outcomes)?;
        // The pairs of a move that the computer never plays cannot be seen.
        let is_complete = pairs(&matches).len() == 5 * moves(&matches).len()
            || plays_at_random(&matches).is_err();
        if is_complete { Ok(()) } else { fail_with(Doubt::Unreached, &[]) }
    });
    examiner.check(Id::Moves, || plays_at_random(&matches));
    examiner.check(Id::Score, || keeps_the_score(&matches));
    examiner.check(Id::End, || {
        worst(matches.iter().map(|game| ends_at(game, points)))?;
        names_the_winner(&matches, points, is_always_the_same(&matches))
    });
    examiner.check(Id::Relation, || {
        rounds().try_for_each(|(game, round)| tells_the_relation(game, round))
    });
    examiner.check(Id::BadInput, || {
        let mut session =
            examiner.start_with(examiner.new_seed(), Trust::Established)?.introduced()?;
        for input in ["6", "0", TEXT] {
            let reply = session.try_saying(input)?;
            if point(&text::new_lines(&reply, &[&session.opening])).is_some() || !session.waits() {
                return session.fail_with(Fault::Accepts { input: input.into() });
            }
        }
        Ok(())
    });
    Ok(())
}

/// Plays until every pair and both winners have been seen, or a missing move is no accident.
fn play_enough(examiner: &Examiner, points: u32) -> Outcome<Vec<Match>> {
    let session = examiner.probe()?;
    let labelled = |option: usize| {
        elements(&prompt::label(&session.opening, option as i64 + 1)).first().copied()
    };
    if (0..5).any(|option| labelled(option).is_some_and(|element| element != Element::ALL[option]))
    {
        return session.fail_with(Doubt::OtherInputs);
    }

    let mut matches: Vec<Match> = Vec::new();
    while matches.len() < MAX_MATCHES {
        let sequences: Vec<_> = matches.iter().rev().take(2).map(computer_moves).collect();
        let repeats = matches!(&sequences[..], [a, b] if a.iter().zip(b).all(|(a, b)| a == b));
        let draws = if repeats { examiner.independent_seed() } else { examiner.new_seed() };
        matches.push(play(examiner, draws, points, &pairs(&matches))?);

        let told = || matches.iter().flat_map(|game| &game.rounds);
        if matches.len() == 3 && !told().any(|round| round.point.is_some()) {
            let first = &matches[0];
            first.breakdown.clone().map_or(Ok(()), Err)?;
            return fail_with(
                Doubt::Unreadable(Topic::Point),
                &first.dialogue[..first.rounds.first().map_or(1, |round| round.shown_up_to)],
            );
        }
        let winners: BTreeSet<_> = matches
            .iter()
            .filter_map(|game| winner(game, points))
            .map(|side| side as usize)
            .collect();
        let has_enough = told().count() >= 2 * trials_to_rule_out(0.8);
        let is_complete = pairs(&matches).len() == 5 * moves(&matches).len()
            && (moves(&matches).len() == 5 || has_enough);
        if is_complete && (winners.len() == 2 || has_enough) && matches.len() >= 3
            || is_always_the_same(&matches)
        {
            break;
        }
    }
    Ok(matches)
}

fn computer_moves(game: &Match) -> Vec<Element> {
    game.rounds.iter().filter_map(|round| round.computer).collect()
}

fn moves(matches: &[Match]) -> BTreeSet<usize> {
    matches.iter().flat_map(computer_moves).map(|element| element as usize).collect()
}

fn pairs(matches: &[Match]) -> BTreeSet<(usize, usize)> {
    // A last round may tell only the winner, so it does not count as seen.
    let told = matches.iter().flat_map(|game| {
        game.rounds.iter().filter(move |round| round.point.is_some() || !is_last(game, round))
    });
    told.filter_map(|round| Some((round.user as usize, round.computer? as usize))).collect()
}

fn gives_the_point(game: &Match, round: &Told) -> Outcome {
    let dialogue = &game.dialogue[..round.shown_up_to];
    match (right_round(round), round.point) {
        (None, _)
            if elements(&text::new_lines(&round.reply, &[&game.opening])).is_empty()
                && round.point.is_some() =>
        {
            fail_with(Fault::Omits(Topic::Move), dialogue)
        }
        (None, _) => fail_with(Doubt::Unreadable(Topic::Move), dialogue),
        (Some(right), Some(point)) if point == right.point => Ok(()),
        (Some(_), None) if is_last(game, round) => Ok(()),
        (Some(right), _) => fail_with(Fault::WrongPoint(right), dialogue),
    }
}

fn is_always_the_same(matches: &[Match]) -> bool {
    let first = computer_moves(&matches[0]);
    let shared =
        || matches[1..].iter().flat_map(|game| computer_moves(game).into_iter().zip(first.clone()));
    // The first two may share a second of the clock, so they are not counted.
    matches.len() >= 8
        && shared().count() >= 2 * trials_to_rule_out(0.2)
        && shared().all(|(a, b)| a == b)
}

fn plays_at_random(matches: &[Match]) -> Outcome {
    let sequences: Vec<_> = matches.iter().map(computer_moves).collect();
    let rounds: usize = sequences.iter().map(Vec::len).sum();
    let steps = || sequences.iter().flat_map(|sequence| sequence.windows(2));
    let shown = &matches[0].dialogue;
    match Element::ALL.into_iter().find(|&element| !moves(matches).contains(&(element as usize))) {
        _ if is_always_the_same(matches) => fail_with(Fault::AlwaysTheSame, shown)
            .map_err(|proof| proof.beside(&matches[matches.len() - 1].dialogue)),
        Some(element) if rounds >= trials_to_rule_out(0.8) => {
            fail_with(Fault::MissingMove { element, rounds }, shown)
        }
        Some(_) => fail_with(Doubt::Unreadable(Topic::Move), shown),
        None if steps().count() >= trials_to_rule_out(0.2)
            && steps().all(|pair| pair[0] == pair[1]) =>
        {
            fail_with(Fault::DrawsRepeat, shown)
        }
        None => Ok(()),
    }
}

/// The winning move, then any words, then the losing one.
fn tells_the_relation(game: &Match, round: &Told) -> Outcome {
    let Some(rule) = round.computer.and_then(|computer| relation(round.user, computer)) else {
        return Ok(());
    };
    let is_told = |line: &str| {
        elements(line) == [rule.winner, rule.loser] && text::mentions(line, fixed::RELATIONS)
    };
    if text::lines(&round.reply).any(is_told) {
        Ok(())
    } else {
        fail_with(Fault::NoRelation(rule), &game.dialogue[..round.shown_up_to])
    }
}
