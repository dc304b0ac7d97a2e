//! Learns a program's two hints by guessing the ends of the range.
//!
//! "Es mayor" speaks of the secret in half of all programs and of the guess in the rest, so no
//! word is taken at face value, except those few that have a single meaning.

use std::collections::BTreeSet;

use crate::finding::{Outcome, found};
use crate::hunt::{Clue, Ending, Game, Reader, Table};
use crate::reading::{prompt, text};
use crate::{Doubt, Fault, Topic};

/// Enough for the lowest and the highest guess to miss in most of them, even in a small range.
const GAMES: usize = 8;

#[derive(Clone)]
pub(super) struct Hints {
    /// The marks of a reply to a guess that is too low, and to one that is too high.
    marks: [BTreeSet<String>; 2],
    /// For each, a game that began with such a guess.
    examples: [Game; 2],
}

impl Hints {
    pub(super) fn learn(table: &Table, most_attempts: u32) -> Outcome<Hints> {
        let ends = [*table.range.start(), *table.range.end()];
        let (mut replies, mut examples, mut last) = ([Vec::new(), Vec::new()], [None, None], None);
        for first in [0, 1].repeat(GAMES / 2) {
            // Each end comes first in half of the games, so that "segundo intento" marks neither.
            let order = [first, 1 - first];
            let game = table.play(table.examiner.new_luck(), |game| {
                Some(ends[*order.get(game.turns.len())?])
            })?;
            let misses = game.turns.iter().zip(order).take(game.misses().count());
            misses
                .filter(|(turn, _)| {
                    !crate::hunt::laments(&turn.reply) || game.ending == Ending::Left
                })
                .for_each(|(turn, side)| replies[side].push(turn.reply.clone()));
            if game.turns.len() > 1 {
                examples[first] = Some(game.clone());
            }
            last = Some(game);
        }
        let Some(last) = last else { return found(Doubt::Unreached, &[]) };
        let [Some(low), Some(high)] = examples else {
            return match most_attempts {
                1 => last.found(Doubt::Unreadable(Topic::Hint)),
                _ if prompt::offers_another_game(last.last_reply()) => {
                    last.found(Doubt::OtherInputs)
                }
                _ if text::new_lines(last.last_reply(), &[&last.opening]).is_empty() => {
                    last.found(Doubt::OtherInputs)
                }
                _ => last.found(Doubt::Unreadable(Topic::Hint)),
            };
        };
        if !table.examiner.is_understood() && is_misled(&low, &high) {
            return low.found(Doubt::OtherInputs);
        }

        let own = |side: usize, marks: fn(&str) -> BTreeSet<String>| -> BTreeSet<String> {
            let count = |side: usize, mark: &String| {
                replies[side].iter().filter(|it| marks(it).contains(mark)).count()
            };
            // A secret at or past an end turns one reply around, which must not spoil the rest.
            let is_own = |mark: &String| {
                2 * count(side, mark) > replies[side].len()
                    && 3 * count(1 - side, mark) < replies[1 - side].len()
            };
            replies[side].iter().flat_map(|reply| marks(reply)).filter(is_own).collect()
        };
        let words = [0, 1].map(|side| own(side, single_marks));
        let has_negation = words.iter().any(|it| it.contains("no") || it.contains("not"));
        let marks = if words.iter().all(|it| !it.is_empty()) {
            words.clone()
        } else {
            [0, 1].map(|side| own(side, paired_marks))
        };
        let only_one_has_words = words[0].is_empty() != words[1].is_empty() && !has_negation;
        if marks.iter().all(|it| !it.is_empty()) && !only_one_has_words {
            return Ok(Hints { marks, examples: [low, high] });
        }

        // Both ends get the same words. That may be no hint, or one made of numbers, or many phrases.
        let shapes: BTreeSet<String> = replies.iter().flatten().map(|it| text::shape(it)).collect();
        let figures = |game: &Game| {
            text::numbers(&game.turns[0].reply)
                .iter()
                .filter_map(|it| it.whole())
                .filter(|it| it.abs() > 30 && !ends.contains(it))
                .count()
        };
        let news = text::new_lines(&low.turns[0].reply, &[&low.opening]);
        if shapes.len() <= 4
            && figures(&low) + figures(&high) == 0
            && !text::mentions(&news, "entre between")
        {
            low.found(Fault::Omits(Topic::Hint))
        } else {
            low.found(Doubt::Unreadable(Topic::Hint))
        }
    }

    pub(super) fn into_reader(self) -> Reader<'static> {
        Box::new(move |reply| {
            let found: BTreeSet<String> =
                single_marks(reply).into_iter().chain(paired_marks(reply)).collect();
            let share = |marks: &BTreeSet<String>| {
                marks.intersection(&found).count() as f64 / marks.len() as f64
            };
            match [share(&self.marks[0]), share(&self.marks[1])] {
                [low, high] if low > high && low >= 0.5 => Some(Clue::Above),
                [low, high] if high > low && high >= 0.5 => Some(Clue::Below),
                _ => None,
            }
        })
    }

    /// Wording with one meaning must not be given for the other end.
    pub(super) fn mean_what_they_say(&self) -> Outcome {
        for (game, opposite) in self.examples.iter().zip([Clue::Below, Clue::Above]) {
            let hint = text::new_lines(&game.turns[0].reply, &[&game.opening]);
            let is_typical = self.marks[usize::from(opposite == Clue::Above)]
                .iter()
                .any(|mark| hint.contains(mark.trim()));
            if is_typical && plain_meaning(&hint) == Some(opposite) {
                return game.found_after(1, Fault::SwappedHints);
            }
        }
        Ok(())
    }
}

/// Whether the first number was taken for something else, such as a level or a limit: both ends
/// get the same reply, and it ends in a question that the second reply does not ask.
fn is_misled(low: &Game, high: &Game) -> bool {
    let question = |game: &Game, at: usize| prompt::last_question(&game.turns[at].reply);
    let is_menu = [1, 2].iter().all(|&option| !prompt::label(&low.opening, option).is_empty())
        && prompt::asks_about(
            &low.opening,
            "opcion option nivel level dificultad elige elija seleccion*",
        );
    let is_same = text::shape(&low.turns[0].reply) == text::shape(&high.turns[0].reply);
    is_menu
        || is_same
            && question(low, 0) != prompt::last_question(&low.opening)
            && text::shape(&low.turns[0].reply) != text::shape(&low.turns[1].reply)
}

/// The words and symbols of a reply.
fn single_marks(reply: &str) -> BTreeSet<String> {
    let symbols = reply.chars().filter(|c| {
        !c.is_alphanumeric() && (!c.is_ascii() && !"¡¿█░".contains(*c) || "<>^+".contains(*c))
    });
    let minus = text::lines(reply).find(|line| *line == "-");
    text::words(reply).chain(minus).map(String::from).chain(symbols.map(String::from)).collect()
}

/// Its pairs of neighbours, for hints that have the same words in another order.
fn paired_marks(reply: &str) -> BTreeSet<String> {
    let pairs = |line| {
        let words: Vec<&str> = [""].into_iter().chain(text::words(line)).collect();
        words.windows(2).map(|pair| pair.join(" ")).collect::<Vec<_>>()
    };
    text::lines(reply).flat_map(pairs).collect()
}

/// What a hint says about the secret, if it can only mean one thing.
fn plain_meaning(hint: &str) -> Option<Clue> {
    const MEANINGS: [(&str, &str, Clue); 8] = [
        ("demasiado muy too", "alto alta grande arriba high big large", Clue::Below),
        ("demasiado muy too", "bajo baja pequeño pequeno chico abajo low small", Clue::Above),
        ("te se has ha", "pasaste paso pasado", Clue::Below),
        ("quedaste quedo quedado", "corto corta", Clue::Above),
        ("secreto oculto buscado secret", "mayor alto grande higher greater bigger", Clue::Above),
        ("secreto oculto buscado secret", "menor bajo pequeño lower smaller less", Clue::Below),
        (
            "prueba pruebe intenta intente busca busque try",
            "mayor alto grande higher bigger",
            Clue::Above,
        ),
        (
            "prueba pruebe intenta intente busca busque try",
            "menor bajo pequeño lower smaller",
            Clue::Below,
        ),
    ];
    // Words that may stand between the two without changing who is spoken of.
    const BETWEEN: &str = "es is mas con un uno numero a number";
    let mut meanings = text::lines(hint)
        .filter(|line| !text::mentions(line, "no not"))
        .flat_map(|line| line.split([',', '.', '!', ':', ';']))
        .flat_map(|clause| {
            let words: Vec<&str> =
                text::words(clause).filter(|word| !text::is_among(word, BETWEEN)).collect();
            let meaning = |pair: &[&str]| {
                MEANINGS
                    .iter()
                    .find(|it| text::is_among(pair[0], it.0) && text::is_among(pair[1], it.1))
            };
            words.windows(2).filter_map(meaning).map(|it| it.2).collect::<Vec<_>>()
        });
    let first = meanings.next()?;
    meanings.all(|other| other == first).then_some(first)
}
