//! Reads hotcold's hints, whose words the statement fixes.

use aula_core::hotcold::Level;

use crate::finding::Outcome;
use crate::hunt::{Clue, Game, Table};
use crate::reading::{prompt, text};
use crate::{Doubt, Fault, Topic};

/// The words for near and for far, at each level.
pub(super) const WORDS: [[&str; 2]; 2] = [
    ["calient* hot", "frio* fria cold"],
    ["cerca cercano cerquita near close", "lejos lejano far"],
];

/// The hint, apart from a legend that has both words and from a trend such as "más cerca".
pub(super) fn clue(reply: &str, [near, far]: [&str; 2], distance: u64) -> Option<Clue> {
    let mut clues = text::lines(reply).filter_map(|line| {
        let says = |list| {
            line.split([',', ':', '.', '!', ';']).any(|clause| {
                let words: Vec<&str> = text::words(clause).collect();
                (0..words.len()).any(|at| {
                    let before = &words[at.saturating_sub(2)..at];
                    let is_comparison =
                        matches!(before, [.., "mas" | "menos" | "as"] | ["igual", "de"])
                            && before != ["o", "menos"];
                    let is_denied = before.iter().any(|it| text::is_among(it, "no not ni"));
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
pub(super) fn check_words(table: &Table, level: Level) -> Outcome {
    let mut session = table.examiner.start()?.introduced()?;
    let is_swapped = text::mentions(&prompt::label(&session.opening, 1), "expert*")
        && !text::mentions(&prompt::label(&session.opening, 1), "basic*");
    if is_swapped && table.level.is_some() {
        return session.found(Doubt::OtherInputs);
    }
    for _ in 0..4 {
        session = table.sit(table.examiner.new_luck())?;
        let reply = session.say(table.range.start())?;
        if table.reader.as_ref().is_some_and(|read| read(&reply).is_some()) {
            return Ok(());
        }
    }
    // The other level's words show that this is the exercise, and that the wrong ones are used.
    let has_other_words = clue(&session.reply, WORDS[1 - level as usize], 0).is_some();
    let is_bare =
        session.waits() && text::new_lines(&session.reply, &[&session.opening]).is_empty();
    if (has_other_words || is_bare) && text::mentions(&session.opening, "basic* expert*") {
        return session.found(Fault::Omits(Topic::Hint));
    }
    session.found(Doubt::Unreadable(Topic::Hint))
}

pub(super) fn tells_the_trend(game: &Game) -> Outcome {
    let (Some(secret), misses) = (game.secret, game.misses().count()) else { return Ok(()) };
    for at in 1..misses.min(game.turns.len() - 1) {
        let [before, guess] = [at - 1, at].map(|at| game.turns[at].guess);
        let reply = text::shape(&text::new_lines(&game.turns[at].reply, &[&game.opening]));
        let says = |words, phrases: [&str; 2]| {
            text::mentions(&reply, words) || phrases.iter().any(|it| reply.contains(it))
        };
        let closer = says("acerca* closer nearer warmer", ["mas cerca", "mas caliente"]);
        let farther = says("aleja* farther further colder", ["mas lejos", "mas frio"]);
        let (was, is) = (before.abs_diff(secret), guess.abs_diff(secret));
        if was != is && (closer, farther) != (is < was, is > was) {
            return game.found_after(at + 1, Fault::FalseTrend { guess, is_closer: is < was });
        }
    }
    Ok(())
}
