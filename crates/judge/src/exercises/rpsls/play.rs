//! Plays one match with a program, and reads each round by the words that the statement fixes.

use std::collections::BTreeSet;

use aula_core::rpsls::{Element, Side};

use crate::examiner::Examiner;
use crate::finding::Outcome;
use crate::reading::{prompt, text};
use crate::{Finding, Line, Luck};

const NAMES: [&str; 5] =
    ["piedra* rock* roca", "papel* paper*", "tijera* scissor*", "lagart* lizard*", "spock spok"];
const USER: &str = "usuari* jugador* user player ti tu you ximena";
const COMPUTER: &str = "computador* computer ordenador maquina pc cpu";

/// A round as the program told it.
pub(super) struct Told {
    pub(super) user: Element,
    pub(super) computer: Option<Element>,
    /// Who got the point, if it said. A tie is `Some(None)`.
    pub(super) point: Option<Option<Side>>,
    /// The points that it has announced so far.
    pub(super) score: [u32; 2],
    pub(super) reply: String,
    /// How much of the dialogue leads up to here.
    pub(super) said: usize,
}

pub(super) struct Match {
    pub(super) opening: String,
    pub(super) rounds: Vec<Told>,
    pub(super) is_over: bool,
    pub(super) dialogue: Vec<Line>,
    pub(super) breakdown: Option<Finding>,
}

pub(super) fn play(
    examiner: &Examiner,
    luck: Luck,
    points: u32,
    seen: &BTreeSet<(usize, usize)>,
) -> Outcome<Match> {
    let mut session = examiner.start_with(luck)?.introduced()?;
    let (opening, mut seen) = (session.opening.clone(), seen.clone());
    let (mut rounds, mut score, mut breakdown) = (Vec::<Told>::new(), [0; 2], None);
    let mut is_over = false;
    // One round past the last shows a game that fails to end.
    while !is_over
        && rounds.len() < 40 + 4 * points.min(100) as usize
        && rounds.iter().filter(|it| it.score.iter().any(|&it| it >= points)).count() < 2
    {
        let known =
            |user: &usize| (0..5).filter(|&computer| seen.contains(&(*user, computer))).count();
        let first = if let Luck::Seed(seed) = luck { seed as usize + rounds.len() } else { 0 };
        let user = Element::ALL[(first..first + 5).map(|it| it % 5).min_by_key(known).unwrap_or(0)];
        let has_ended = score.iter().any(|&it| it >= points);
        let reply = match if has_ended {
            session.try_saying(user as usize + 1)
        } else {
            session.say(user as usize + 1)
        } {
            Ok(reply) => reply,
            Err(finding) => {
                (is_over, breakdown) = (has_ended, (!has_ended).then_some(finding));
                break;
            }
        };
        // The menu and the rules name every move, and may speak of points.
        let is_fixed =
            |line: &&str| elements(line).len() > 3 || text::lines(&opening).any(|it| it == *line);
        let news =
            text::lines(&reply).filter(|line| !is_fixed(line)).collect::<Vec<_>>().join("\n");
        let point = point(&news);
        let computer = computers_move(&news, user, point);
        if point.is_none() && (has_ended || computer.is_none() && !session.waits()) {
            is_over = true;
            break;
        }
        if let Some(Some(side)) = point {
            score[side as usize] += 1;
        }
        seen.extend(computer.map(|computer| (user as usize, computer as usize)));
        is_over = !session.waits()
            || prompt::offers_another_game(&reply)
                && (score.iter().any(|&it| it >= points) || !rounds.is_empty());
        rounds.push(Told { user, computer, point, score, reply, said: session.dialogue().len() });
    }
    Ok(Match { opening, rounds, is_over, dialogue: session.dialogue().to_vec(), breakdown })
}

pub(super) fn elements(text: &str) -> Vec<Element> {
    let mut found: Vec<Element> = Vec::new();
    for word in text::words(text) {
        let element = Element::ALL.into_iter().find(|&it| text::is_among(word, NAMES[it as usize]));
        found.extend(element.filter(|it| !found.contains(it)));
    }
    found
}

/// The move that is named and is not the user's own.
fn computers_move(news: &str, user: Element, point: Option<Option<Side>>) -> Option<Element> {
    let named = elements(news);
    match named.iter().filter(|&&it| it != user).collect::<Vec<_>>()[..] {
        [&other] => Some(other),
        [] if !named.is_empty() || point == Some(None) => Some(user),
        _ => None,
    }
}

pub(super) fn side(word: &str) -> Option<Side> {
    [(USER, Side::User), (COMPUTER, Side::Computer)]
        .into_iter()
        .find(|it| text::is_among(word, it.0))
        .map(|it| it.1)
}

pub(super) fn point(news: &str) -> Option<Option<Side>> {
    let scorer = text::lines(news)
        .filter(|line| !text::mentions(line, "ni nadie ningun*"))
        .find_map(|line| {
            let words: Vec<&str> = text::words(line).collect();
            let is_phrase = |pair: &[&str]| {
                text::is_among(pair[0], "punto point")
                    && text::is_among(pair[1], "para for to al a goes")
            };
            words[words.windows(2).position(is_phrase)?..]
                .iter()
                .skip(2)
                .take(3)
                .find_map(|word| side(word))
        });
    scorer
        .map(Some)
        .or(text::mentions(news, "empate empataron empatan empatados tie draw").then_some(None))
}
