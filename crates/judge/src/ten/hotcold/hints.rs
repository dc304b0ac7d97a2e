//! Reads hotcold's hints, whose words the statement fixes.

use aula_core::hotcold::Level;

use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::talk::prompt;
use crate::ten::claim::fail_with;
use crate::ten::hunt::game::Game;
use crate::ten::hunt::play::Player;
use crate::ten::hunt::possible::Clue;
use crate::text;
use crate::text::vocabulary::{everyday, fixed};

/// The hint, apart from a legend that has both words and from a trend such as "más cerca".
pub(super) fn clue(reply: &str, level: Level, distance: u64) -> Option<Clue> {
    let [near, far] = fixed::NEAR_AND_FAR[level as usize];
    let mut clues = text::lines(reply).filter_map(|line| {
        let says = |list| {
            text::clauses(line).any(|clause| {
                let words: Vec<&str> = text::words(clause).collect();
                (0..words.len()).any(|at| {
                    let before = &words[at.saturating_sub(2)..at];
                    let compares = before
                        .last()
                        .is_some_and(|word| text::is_among(word, everyday::COMPARISON));
                    let is_comparison =
                        compares && before != ["o", "menos"] || before == ["igual", "de"];
                    let is_denied = before.iter().any(|word| text::is_among(word, everyday::NOT));
                    text::is_among(words[at], list) && !is_comparison && !is_denied
                })
            })
        };
        (says(near) != says(far))
            .then(|| if says(near) { Clue::Within(distance) } else { Clue::Beyond(distance) })
    });
    let first = clues.next()?;
    clues.all(|other| other == first).then_some(first)
}

/// Makes sure that the level is asked as the statement says, and that its hints can be read.
pub(super) fn check_words(player: &Player, level: Level) -> Outcome {
    let mut session = player.examiner.probe()?;
    let first = prompt::label(&session.opening, 1);
    let is_swapped = text::mentions(&first, fixed::EXPERT) && !text::mentions(&first, fixed::BASIC);
    if is_swapped && player.level.is_some() {
        return session.fail_with(Doubt::OtherInputs);
    }
    for _ in 0..4 {
        session = player.start(player.examiner.new_seed())?;
        if player.clue(&session.say(player.range.start())?).is_some() {
            return Ok(());
        }
    }
    // The other level's words show that this is the exercise, and that the wrong ones are used.
    let other = if level == Level::Basic { Level::Expert } else { Level::Basic };
    let is_bare = session.is_at(&session.opening)
        && text::new_lines(&session.reply, &[&session.opening]).is_empty();
    let names_levels =
        [fixed::BASIC, fixed::EXPERT].iter().any(|word| text::mentions(&session.opening, word));
    match names_levels && (is_bare || clue(&session.reply, other, 0).is_some()) {
        true => session.fail_with(Fault::Omits(Topic::Hint)),
        false => session.fail_with(Doubt::Unreadable(Topic::Hint)),
    }
}

/// It holds once a guess has been seen to come closer, and another to go farther.
pub(super) fn tells_the_trend(games: &[Game]) -> Outcome {
    let mut seen = [false; 2];
    for (game, secret) in games.iter().filter_map(|game| Some((game, game.secret()?))) {
        for at in 1..game.misses().len().min(game.turns.len().saturating_sub(1)) {
            let [before, guess] = [at - 1, at].map(|at| game.turns[at].guess);
            let reply = text::shape(&text::new_lines(&game.turns[at].reply, &[&game.opening]));
            let says = |words, phrases: [&str; 2]| {
                text::mentions(&reply, words) || phrases.iter().any(|phrase| reply.contains(phrase))
            };
            let told = [
                says(fixed::CLOSER, fixed::CLOSER_PHRASES),
                says(fixed::FARTHER, fixed::FARTHER_PHRASES),
            ];
            let (was, is) = (before.abs_diff(secret), guess.abs_diff(secret));
            if was != is && told != [is < was, is > was] {
                let turns = [at - 1, at, game.turns.len() - 1];
                return game.fail_at(&turns, Fault::FalseTrend { guess, is_closer: is < was });
            }
            seen[usize::from(is > was)] |= was != is;
        }
    }
    if seen == [true; 2] { Ok(()) } else { fail_with(Doubt::Unreached, &[]) }
}
