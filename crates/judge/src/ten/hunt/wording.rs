//! Whether a reply sounds like the end of a game.

use crate::text;
use crate::text::vocabulary::everyday;

/// Whether a reply sounds like a win. A "no" only undoes the words of its own clause.
pub(crate) fn is_a_win(reply: &str) -> bool {
    text::clauses(reply).any(|clause| {
        let words: Vec<&str> = text::words(clause).collect();
        let is_undone = |at: usize| {
            let before = &words[at.saturating_sub(3)..at];
            before.iter().any(|word| text::is_among(word, everyday::NOT_YET))
                || words[at..].starts_with(&["gano", "yo"])
        };
        (0..words.len()).any(|at| text::is_among(words[at], everyday::WON) && !is_undone(at))
    })
}

/// Whether a reply sounds like a loss.
pub(crate) fn is_a_loss(reply: &str) -> bool {
    text::lines(reply).any(|line| {
        let is_warning = text::words(line)
            .take_while(|word| !text::is_among(word, everyday::LOST))
            .any(|word| text::is_among(word, everyday::WARNING));
        let denies_win = text::mentions(line, everyday::WON) && text::mentions(line, everyday::NOT);
        // A line with both is a tally of games won and lost.
        !is_a_win(line) && !is_warning && (text::mentions(line, everyday::LOST) || denies_win)
    })
}
