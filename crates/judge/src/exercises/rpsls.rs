//! rpsls: an option from 1 to 5 for each round.

mod play;

use std::collections::BTreeSet;

use aula_core::rpsls::{Element, Game, Round, Side, relation};

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::reading::prompt;
use crate::reading::text::{self, Slot};
use crate::session::TEXT;
use crate::{Doubt, Fault, Id, Topic};
use play::{Match, Told, elements, play, point, side};

const MAX_MATCHES: usize = 150;

pub(super) fn examine(examiner: &Examiner, points: u32) -> Option<()> {
    let matches = examiner.granted(play_enough(examiner, points))?;
    let rounds = || matches.iter().flat_map(|it| it.rounds.iter().map(move |round| (it, round)));
    examiner.check(Id::Rounds, || {
        matches.iter().filter_map(|it| it.breakdown.clone()).next().map_or(Ok(()), Err)?;
        let mut outcomes: Vec<_> = rounds().map(|(it, round)| gives_the_point(it, round)).collect();
        outcomes.sort_by_key(|outcome| outcome.as_ref().err().map(|it| it.dialogue.len()));
        worst(outcomes)?;
        // The pairs of a move that the computer never plays cannot be seen.
        let is_complete = pairs(&matches).len() == 5 * moves(&matches).len()
            || plays_at_random(&matches).is_err();
        if is_complete { Ok(()) } else { found(Doubt::Unreached, &[]) }
    });
    examiner.check(Id::Moves, || plays_at_random(&matches));
    examiner.check(Id::Score, || keeps_the_score(&matches));
    examiner.check(Id::End, || {
        worst(matches.iter().map(|it| ends_at(it, points)))?;
        names_the_winner(&matches, points)
    });
    examiner
        .check(Id::Relation, || rounds().try_for_each(|(it, round)| tells_the_relation(it, round)));
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start_with(examiner.new_luck())?.introduced()?;
        for input in ["6", "0", TEXT] {
            let reply = session.try_saying(input)?;
            if point(&text::new_lines(&reply, &[&session.opening])).is_some() || !session.waits() {
                return session.found(Fault::Accepts { input: input.into() });
            }
        }
        Ok(())
    });
    Some(())
}

/// Plays until every pair and both winners have been seen, or a missing move is no accident.
fn play_enough(examiner: &Examiner, points: u32) -> Outcome<Vec<Match>> {
    let session = examiner.start()?.introduced()?;
    let labelled = |option: usize| {
        elements(&prompt::label(&session.opening, option as i64 + 1)).first().copied()
    };
    if (0..5).any(|option| labelled(option).is_some_and(|it| it != Element::ALL[option])) {
        return session.found(Doubt::OtherInputs);
    }

    let mut matches: Vec<Match> = Vec::new();
    while matches.len() < MAX_MATCHES {
        let sequences: Vec<_> = matches.iter().rev().take(2).map(computer_moves).collect();
        let repeats = matches!(&sequences[..], [a, b] if a.iter().zip(b).all(|(a, b)| a == b));
        let luck = if repeats { examiner.independent_luck() } else { examiner.new_luck() };
        matches.push(play(examiner, luck, points, &pairs(&matches))?);

        let told = || matches.iter().flat_map(|it| &it.rounds);
        if matches.len() == 3 && !told().any(|round| round.point.is_some()) {
            let first = &matches[0];
            first.breakdown.clone().map_or(Ok(()), Err)?;
            return found(
                Doubt::Unreadable(Topic::Point),
                &first.dialogue[..first.rounds.first().map_or(1, |it| it.said)],
            );
        }
        let winners: BTreeSet<_> =
            matches.iter().filter_map(|it| winner(it, points)).map(|it| it as usize).collect();
        let has_enough = told().count() >= 2 * trials_to_rule_out(0.8);
        let is_complete = pairs(&matches).len() == 5 * moves(&matches).len()
            && (moves(&matches).len() == 5 || has_enough);
        if is_complete && (winners.len() == 2 || has_enough) && matches.len() >= 3
            || is_always_the_same(&matches)
        {
            break;
        }
    }
    examiner.understood();
    Ok(matches)
}

fn computer_moves(it: &Match) -> Vec<Element> {
    it.rounds.iter().filter_map(|round| round.computer).collect()
}

fn moves(matches: &[Match]) -> BTreeSet<usize> {
    matches.iter().flat_map(computer_moves).map(|it| it as usize).collect()
}

fn pairs(matches: &[Match]) -> BTreeSet<(usize, usize)> {
    // A last round may tell only the winner, so it does not count as seen.
    let told = matches.iter().flat_map(|it| {
        it.rounds.iter().filter(move |round| round.point.is_some() || !is_last(it, round))
    });
    told.filter_map(|round| Some((round.user as usize, round.computer? as usize))).collect()
}

fn is_last(it: &Match, round: &Told) -> bool {
    it.is_over && it.rounds.last().is_some_and(|last| last.said == round.said)
}

fn winner(it: &Match, points: u32) -> Option<Side> {
    let last = it.rounds.last().filter(|_| it.is_over)?;
    [Side::User, Side::Computer].into_iter().find(|&side| true_score(last)[side as usize] == points)
}

/// The score, counting a last round whose point went unannounced.
fn true_score(round: &Told) -> [u32; 2] {
    let mut score = round.score;
    if let (None, Some(side)) = (round.point, right_round(round).and_then(|it| it.point)) {
        score[side as usize] += 1;
    }
    score
}

fn right_round(round: &Told) -> Option<Round> {
    Some(Game::new(1).play(round.user, round.computer?))
}

fn gives_the_point(it: &Match, round: &Told) -> Outcome {
    let dialogue = &it.dialogue[..round.said];
    match (right_round(round), round.point) {
        (None, _)
            if elements(&text::new_lines(&round.reply, &[&it.opening])).is_empty()
                && round.point.is_some() =>
        {
            found(Fault::Omits(Topic::Move), dialogue)
        }
        (None, _) => found(Doubt::Unreadable(Topic::Move), dialogue),
        (Some(right), Some(point)) if point == right.point => Ok(()),
        (Some(_), None) if is_last(it, round) => Ok(()),
        (Some(right), _) => found(Fault::WrongPoint(right), dialogue),
    }
}

fn is_always_the_same(matches: &[Match]) -> bool {
    let first = computer_moves(&matches[0]);
    let shared =
        || matches[1..].iter().flat_map(|it| computer_moves(it).into_iter().zip(first.clone()));
    // The first two may share a second of the clock, so they are not counted.
    matches.len() >= 8
        && shared().count() >= 2 * trials_to_rule_out(0.2)
        && shared().all(|(a, b)| a == b)
}

fn plays_at_random(matches: &[Match]) -> Outcome {
    let sequences: Vec<_> = matches.iter().map(computer_moves).collect();
    let rounds: usize = sequences.iter().map(Vec::len).sum();
    let steps = || sequences.iter().flat_map(|it| it.windows(2));
    let shown = &matches[0].dialogue;
    match Element::ALL.into_iter().find(|&it| !moves(matches).contains(&(it as usize))) {
        _ if is_always_the_same(matches) => found(Fault::AlwaysTheSame, shown),
        Some(element) if rounds >= trials_to_rule_out(0.8) => {
            found(Fault::MissingMove { element, rounds }, shown)
        }
        Some(_) => found(Doubt::Unreadable(Topic::Move), shown),
        None if steps().count() >= trials_to_rule_out(0.2) && steps().all(|it| it[0] == it[1]) => {
            found(Fault::DrawsRepeat, shown)
        }
        None => Ok(()),
    }
}

/// Each side's points must stand in some slot, round after round.
fn keeps_the_score(matches: &[Match]) -> Outcome {
    let mut rounds: Vec<_> =
        matches.iter().flat_map(|it| it.rounds.iter().map(move |round| (it, round))).collect();
    rounds.sort_by_key(|(_, round)| round.said);
    let slots: Vec<_> = rounds.iter().map(|(_, round)| text::slots(&round.reply)).collect();
    let is_right = |slot: &Slot, side: usize, at: usize| {
        let (it, round) = rounds[at];
        // A last round may give way to the final result, and a new match may follow it.
        is_last(it, round)
            || slots[at].get(slot).map(|it| it.abs()) == Some(round.score[side].into())
    };
    let all: BTreeSet<&Slot> = slots.iter().flat_map(|it| it.keys()).collect();
    let best = [0, 1].map(|side| {
        all.iter()
            .max_by_key(|slot| (0..rounds.len()).filter(|&at| is_right(slot, side, at)).count())
    });
    let [Some(user), Some(computer)] = best else {
        return found(Fault::Omits(Topic::Score), &matches[0].dialogue);
    };
    let is_swapped = side(&user.0) == Some(Side::Computer) && side(&computer.0) == Some(Side::User);
    let is_wrong = |&at: &usize| {
        let [ours, theirs] = rounds[at].1.score;
        !is_right(user, 0, at) || !is_right(computer, 1, at) || is_swapped && ours != theirs
    };
    let Some(at) = (0..rounds.len()).find(is_wrong) else { return Ok(()) };
    let (it, round) = rounds[at];
    let is_unread = it.rounds.iter().any(|other| other.said <= round.said && other.point.is_none());
    // The numbers may be there after all, under words that change with the score.
    let has_both = |(_, round): &(&Match, &Told)| {
        let lines = text::lines(&round.reply).filter(|line| elements(line).is_empty());
        let numbers: Vec<_> = lines.flat_map(text::numbers).filter_map(|it| it.whole()).collect();
        numbers.windows(2).any(|pair| [pair[0], pair[1]] == round.score.map(i64::from))
    };
    if !is_swapped && rounds.iter().all(has_both) {
        Ok(())
    } else if is_unread {
        found(Doubt::Unreadable(Topic::Score), &it.dialogue[..round.said])
    } else {
        found(Fault::WrongScore { expected: round.score }, &it.dialogue[..round.said])
    }
}

fn ends_at(it: &Match, points: u32) -> Outcome {
    let reached =
        it.rounds.iter().position(|round| true_score(round).iter().any(|&it| it >= points));
    let is_unread = it.rounds.iter().any(|round| round.point.is_none() && !is_last(it, round));
    match reached {
        _ if is_unread || it.breakdown.is_some() => Ok(()),
        Some(round) if round + 1 < it.rounds.len() => found(Fault::GoesOn, &it.dialogue),
        None if it.is_over => found(Fault::EndsEarly, &it.dialogue),
        _ => Ok(()),
    }
}

fn names_the_winner(matches: &[Match], points: u32) -> Outcome {
    let mut usual: Vec<&str> = Vec::new();
    for it in matches {
        usual.push(&it.opening);
        usual.extend(
            it.rounds.iter().filter(|round| !is_last(it, round)).map(|round| round.reply.as_str()),
        );
    }
    let mut endings = [Vec::new(), Vec::new()];
    for it in matches {
        if let (Some(side), Some(last)) = (winner(it, points), it.rounds.last()) {
            let ending = text::new_lines(&last.reply, &usual);
            let lines = text::lines(&ending)
                .filter(|line| elements(line).is_empty() && point(line).is_none());
            endings[side as usize].push((lines.collect::<Vec<_>>().join("\n"), it));
        }
    }
    for (side, other) in [(Side::User, Side::Computer), (Side::Computer, Side::User)] {
        for (ending, it) in &endings[side as usize] {
            let named = text::lines(ending).filter_map(declared_winner).collect::<Vec<_>>();
            let is_said_to_both =
                endings[other as usize].iter().any(|it| text::shape(&it.0) == text::shape(ending));
            if named.contains(&other) && !named.contains(&side)
                || is_said_to_both && !named.contains(&side)
            {
                return found(Fault::WrongWinner(side), &it.dialogue);
            }
        }
    }
    let has_one = endings.iter().any(|it| !it.is_empty());
    if endings.iter().all(|it| !it.is_empty()) || has_one && is_always_the_same(matches) {
        Ok(())
    } else {
        found(Doubt::Unreached, &[])
    }
}

/// The winner that a line names, where its wording leaves no doubt.
fn declared_winner(line: &str) -> Option<Side> {
    let sides: Vec<Side> =
        text::words(line).filter(|word| !text::is_among(word, "tu ti")).filter_map(side).collect();
    let wins = text::mentions(line, "gana gano ganado ganador* wins won win winner campeon*");
    if text::mentions(line, "no not proxima next") {
        None
    } else if text::mentions(line, "ganaste venciste") {
        Some(Side::User)
    } else if text::mentions(line, "perdiste") {
        Some(Side::Computer)
    } else if wins && !text::mentions(line, "has contra against a al") && sides.len() == 1 {
        Some(sides[0])
    } else {
        None
    }
}

/// The winning move, then any words, then the losing one.
fn tells_the_relation(it: &Match, round: &Told) -> Outcome {
    let Some(rule) = round.computer.and_then(|computer| relation(round.user, computer)) else {
        return Ok(());
    };
    let is_told =
        |line: &str| elements(line) == [rule.winner, rule.loser] && text::mentions(line, VERBS);
    if text::lines(&round.reply).any(is_told) {
        Ok(())
    } else {
        found(Fault::NoRelation(rule), &it.dialogue[..round.said])
    }
}

const VERBS: &str = "corta* cubre* aplasta* envenena* rompe* decapita* come* refuta* vaporiza* \
    cut* cover* crush* poison* smash* eat* disprove* vaporize*";
