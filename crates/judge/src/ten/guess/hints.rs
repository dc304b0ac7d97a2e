//! Learns a program's two hints by guessing the ends of the range.
//!
//! "Es mayor" speaks of the secret in half of all programs and of the guess in the rest, so no
//! word is taken at face value, except those few that have a single meaning.

use std::collections::BTreeSet;

use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::talk::prompt;
use crate::ten::claim::fail_with;
use crate::ten::hunt::game::Game;
use crate::ten::hunt::play::{Player, Reader};
use crate::ten::hunt::possible::Clue;
use crate::ten::hunt::wording::is_a_loss;
use crate::text;
use crate::text::numbers::numbers;
use crate::text::vocabulary::{everyday, fixed};

/// Enough for the lowest and the highest guess to miss in most of them, even in a small range.
const GAMES: usize = 8;

/// Enough to hear each wording of a hint that is drawn from several.
const GAMES_FOR_MANY_WORDINGS: usize = 120;

/// Cuts a reply into the signs by which a hint may be known.
type Signs = fn(&str) -> BTreeSet<String>;

/// In each pair, the guess that is too low comes first.
#[derive(Clone)]
pub(super) struct Hints {
    signs: [BTreeSet<String>; 2],
    /// The shapes of the lines that only that side gets.
    lines: [BTreeSet<String>; 2],
    /// A game that began with such a guess.
    examples: [Game; 2],
}

impl Hints {
    pub(super) fn learn(player: &Player, most_attempts: u32) -> Outcome<Hints> {
        let ends = [*player.range.start(), *player.range.end()];
        let (mut replies, mut examples) = ([Vec::new(), Vec::new()], [None, None]);
        let (mut games, mut first_replies) = (Vec::<Game>::new(), BTreeSet::new());
        while games.len() < if first_replies.len() > 2 { GAMES_FOR_MANY_WORDINGS } else { GAMES } {
            // Each end comes first in half of the games, so that "segundo intento" marks neither.
            let order = [games.len() % 2, 1 - games.len() % 2];
            let next = |game: &Game| Some(ends[*order.get(game.turns.len())?]);
            let game = player.play(player.examiner.new_seed(), next)?;
            for (turn, side) in game.turns.iter().zip(order).take(game.misses().len()) {
                let is_silent = turn.reply.trim().is_empty() || turn.reply == game.opening;
                if !is_silent && (game.is_left() || !is_a_loss(&turn.reply)) {
                    replies[side].push(turn.reply.clone());
                }
            }
            if game.turns.len() > 1 {
                first_replies.insert((order[0], text::shape(&game.turns[0].reply)));
                examples[order[0]] = Some(game.clone());
            }
            games.push(game);
        }
        let Some(last) = games.last() else { return fail_with(Doubt::Unreached, &[]) };
        let [Some(low), Some(high)] = examples else {
            let is_unanswered = prompt::offers_another_game(last.last_reply())
                || text::new_lines(last.last_reply(), &[&last.opening]).is_empty();
            return match most_attempts > 1 && is_unanswered {
                true => last.fail_with(Doubt::OtherInputs),
                false => last.fail_with(Doubt::Unreadable(Topic::Hint)),
            };
        };
        if is_misled(&low, &high) {
            return low.fail_with(Doubt::OtherInputs);
        }

        let lines = own_signs(&replies, line_shapes, 0);
        let words = own_signs(&replies, single_signs, 50);
        let has_both = |signs: &[BTreeSet<String>; 2]| signs.iter().all(|set| !set.is_empty());
        let has_negation = words.iter().flatten().any(|word| text::is_among(word, everyday::NOT));
        let only_one_has_words = words[0].is_empty() != words[1].is_empty() && !has_negation;
        let signs = if has_both(&words) { words } else { own_signs(&replies, paired_signs, 50) };
        if has_both(&signs) && !only_one_has_words || has_both(&lines) && games.len() > GAMES {
            return Ok(Hints { signs, lines, examples: [low, high] });
        }

        // Both ends get the same words. That may be no hint, or one made of numbers, or many phrases.
        let shapes: BTreeSet<String> = replies.iter().flatten().map(|r| text::shape(r)).collect();
        let shown = [&low, &high].into_iter().flat_map(|game| numbers(&game.turns[0].reply));
        let has_figures =
            shown.filter_map(|n| n.whole()).any(|n| n.abs() > 30 && !ends.contains(&n));
        let news = text::new_lines(&low.turns[0].reply, &[&low.opening]);
        if shapes.len() <= 4 && !has_figures && !text::mentions(&news, everyday::BETWEEN) {
            low.fail_with(Fault::Omits(Topic::Hint))
        } else {
            low.fail_with(Doubt::Unreadable(Topic::Hint))
        }
    }

    pub(super) fn into_reader(self) -> Reader<'static> {
        Box::new(move |reply| {
            let found: BTreeSet<String> = &single_signs(reply) | &paired_signs(reply);
            let share = |set: &BTreeSet<String>| {
                set.intersection(&found).count() as f64 / set.len().max(1) as f64
            };
            match [share(&self.signs[0]), share(&self.signs[1])] {
                [low, high] if low > high && low >= 0.5 => Some(Clue::Above),
                [low, high] if high > low && high >= 0.5 => Some(Clue::Below),
                _ => self.known_line(reply),
            }
        })
    }

    /// The hint of a reply that has, word for word, a line which only one side gets.
    fn known_line(&self, reply: &str) -> Option<Clue> {
        match self.lines.each_ref().map(|set| !set.is_disjoint(&line_shapes(reply))) {
            [true, false] => Some(Clue::Above),
            [false, true] => Some(Clue::Below),
            _ => None,
        }
    }

    /// Wording with one meaning must not be given for the other end, nor any hint for a hit.
    pub(super) fn mean_what_they_say(&self, games: &[Game]) -> Outcome {
        for (game, opposite) in self.examples.iter().zip([Clue::Below, Clue::Above]) {
            let hint = text::new_lines(&game.turns[0].reply, &[&game.opening]);
            let is_typical = self.known_line(&hint).is_some_and(|clue| clue != opposite);
            if is_typical && plain_meaning(&hint) == Some(opposite) {
                return game.fail_at(&[0], Fault::SwappedHints);
            }
        }
        let hinted = games
            .iter()
            .filter(|game| game.is_hit() && self.known_line(game.last_reply()).is_some());
        hinted
            .min_by_key(|hit| hit.turns.len())
            .map_or(Ok(()), |hit| hit.fail_with(Fault::HintOnHit))
    }
}

/// For each side, the signs that more than a `percent` of its replies have, and few of the other's.
fn own_signs(replies: &[Vec<String>; 2], signs: Signs, percent: usize) -> [BTreeSet<String>; 2] {
    let cut = replies.each_ref().map(|side| side.iter().map(|r| signs(r)).collect::<Vec<_>>());
    [0, 1].map(|side| {
        let count =
            |side: usize, sign: &String| cut[side].iter().filter(|all| all.contains(sign)).count();
        // A secret at or past an end turns one reply around, which must not spoil the rest.
        let times_as_many = if cut[side].len() > 2 * GAMES { 10 } else { 3 };
        let is_own = |sign: &&String| {
            100 * count(side, sign) > percent * cut[side].len()
                && times_as_many * count(1 - side, sign) < count(side, sign)
        };
        cut[side].iter().flatten().filter(is_own).cloned().collect()
    })
}

/// Whether the first number was taken for something else, such as a level or a limit: both ends
/// get the same reply, and it ends in a question that the second reply does not ask.
fn is_misled(low: &Game, high: &Game) -> bool {
    let shape = |game: &Game, at: usize| text::shape(&game.turns[at].reply);
    let is_menu = [1, 2].iter().all(|&option| !prompt::label(&low.opening, option).is_empty())
        && prompt::asks_about(&low.opening, everyday::CHOOSE);
    let question = prompt::last_question(&low.turns[0].reply);
    let is_new_question = !question.is_empty() && question != prompt::last_question(&low.opening);
    is_menu || shape(low, 0) == shape(high, 0) && is_new_question && shape(low, 0) != shape(low, 1)
}

fn line_shapes(reply: &str) -> BTreeSet<String> {
    text::lines(reply).map(text::shape).filter(|shape| !shape.is_empty()).collect()
}

/// The words and symbols of a reply.
fn single_signs(reply: &str) -> BTreeSet<String> {
    let symbols = reply.chars().filter(|c| {
        !c.is_alphanumeric() && (!c.is_ascii() && !"¡¿█░".contains(*c) || "<>^+".contains(*c))
    });
    let minus = text::lines(reply).find(|line| *line == "-");
    text::words(reply).chain(minus).map(String::from).chain(symbols.map(String::from)).collect()
}

/// Its pairs of neighbours, for hints that have the same words in another order.
fn paired_signs(reply: &str) -> BTreeSet<String> {
    let pairs = |line| {
        let words: Vec<&str> = [""].into_iter().chain(text::words(line)).collect();
        words.windows(2).map(|pair| pair.join(" ")).collect::<Vec<_>>()
    };
    text::lines(reply).flat_map(pairs).collect()
}

/// What a hint says about the secret, if it can only mean one thing.
fn plain_meaning(hint: &str) -> Option<Clue> {
    let says = |phrases: [[&str; 2]; 4]| {
        let lines = text::lines(hint).filter(|line| !text::mentions(line, everyday::NOT));
        lines.flat_map(text::clauses).any(|clause| {
            let is_part = |word: &&str| !text::is_among(word, everyday::INSIDE_A_HINT);
            let words: Vec<&str> = text::words(clause).filter(is_part).collect();
            words.windows(2).any(|pair| {
                phrases
                    .iter()
                    .any(|[a, b]| text::is_among(pair[0], a) && text::is_among(pair[1], b))
            })
        })
    };
    match (says(fixed::SECRET_IS_ABOVE), says(fixed::SECRET_IS_BELOW)) {
        (true, false) => Some(Clue::Above),
        (false, true) => Some(Clue::Below),
        _ => None,
    }
}
