//! Plays one match with a program, and reads each round by the words that the statement fixes.

use std::collections::BTreeSet;

use aula_core::rpsls::{Element, Game, Round, Side};

use crate::program::{Draws, Line, Unclean};
use crate::prove::finding::{Finding, Outcome};
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::ten::claim::Trust;
use crate::ten::examiner::Examiner;
use crate::text;
use crate::text::vocabulary::{everyday, fixed};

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
    pub(super) shown_up_to: usize,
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
    draws: Draws,
    points: u32,
    seen: &BTreeSet<(usize, usize)>,
) -> Outcome<Match> {
    let mut session = examiner.start_with(draws, Trust::Probing)?.introduced()?;
    let (opening, mut seen) = (session.opening.clone(), seen.clone());
    let (mut rounds, mut score, mut breakdown) = (Vec::<Told>::new(), [0; 2], None);
    let mut is_over = false;
    // One round past the last shows a game that fails to end.
    while !is_over
        && rounds.len() < 40 + 4 * points.min(100) as usize
        && rounds.iter().filter(|round| round.score.iter().any(|&total| total >= points)).count()
            < 2
    {
        let known =
            |user: &usize| (0..5).filter(|&computer| seen.contains(&(*user, computer))).count();
        let first = if let Draws::Seed(seed) = draws { seed as usize + rounds.len() } else { 0 };
        let user = Element::ALL
            [(first..first + 5).map(|option| option % 5).min_by_key(known).unwrap_or(0)];
        let has_ended = score.iter().any(|&total| total >= points);
        let input = if has_ended { Input::Unasked } else { Input::Valid };
        let reply = match session.type_in(user as usize + 1, input) {
            Ok(reply) => reply,
            Err(finding) => {
                (is_over, breakdown) = (has_ended, (!has_ended).then_some(finding));
                break;
            }
        };
        // The menu and the rules name every move, and may speak of points.
        let is_fixed = |line: &&str| {
            elements(line).len() > 3 || text::lines(&opening).any(|earlier| earlier == *line)
        };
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
        let is_decided = score.iter().any(|&total| total >= points);
        is_over = !session.waits() || prompt::offers_another_game(&reply) && is_decided;
        let offer = prompt::yes_and_no(&reply).filter(|_| !is_over);
        rounds.push(Told {
            user,
            computer,
            point,
            score,
            reply,
            shown_up_to: session.dialogue().len(),
        });
        // It may be asking about the next round, or about another match after one that ended too soon.
        if let Some((yes, _)) = offer {
            is_over = session.type_in(yes, Input::Guessed(Unclean::MadeUp)).is_err();
        }
    }
    Ok(Match { opening, rounds, is_over, dialogue: session.dialogue().to_vec(), breakdown })
}

pub(super) fn elements(text: &str) -> Vec<Element> {
    let mut found: Vec<Element> = Vec::new();
    for word in text::words(text) {
        let element = Element::ALL
            .into_iter()
            .find(|&element| text::is_among(word, fixed::MOVES[element as usize]));
        found.extend(element.filter(|element| !found.contains(element)));
    }
    found
}

/// The move that is named and is not the user's own.
fn computers_move(news: &str, user: Element, point: Option<Option<Side>>) -> Option<Element> {
    let named = elements(news);
    match named.iter().filter(|&&element| element != user).collect::<Vec<_>>()[..] {
        [&other] => Some(other),
        [] if !named.is_empty() || point == Some(None) => Some(user),
        _ => None,
    }
}

pub(super) fn side(word: &str) -> Option<Side> {
    [(fixed::USER, Side::User), (fixed::COMPUTER, Side::Computer)]
        .into_iter()
        .find(|entry| text::is_among(word, entry.0))
        .map(|entry| entry.1)
}

pub(super) fn point(news: &str) -> Option<Option<Side>> {
    let scorer = news
        .split(['\n', '.', '!'])
        .filter(|line| !text::mentions(line, everyday::NOBODY))
        .find_map(|line| {
            let words: Vec<&str> = text::words(line).collect();
            let is_phrase = |pair: &[&str]| {
                text::is_among(pair[0], fixed::POINT) && text::is_among(pair[1], fixed::GOES_TO)
            };
            words[words.windows(2).position(is_phrase)?..]
                .iter()
                .skip(2)
                .take(3)
                .find_map(|word| side(word))
        });
    scorer.map(Some).or(text::mentions(news, fixed::TIE).then_some(None))
}

pub(super) fn is_last(game: &Match, round: &Told) -> bool {
    game.is_over && game.rounds.last().is_some_and(|last| last.shown_up_to == round.shown_up_to)
}

pub(super) fn winner(game: &Match, points: u32) -> Option<Side> {
    let last = game.rounds.last().filter(|_| game.is_over)?;
    [Side::User, Side::Computer].into_iter().find(|&side| true_score(last)[side as usize] == points)
}

/// The score, counting a last round whose point went unannounced.
pub(super) fn true_score(round: &Told) -> [u32; 2] {
    let mut score = round.score;
    if let (None, Some(side)) = (round.point, right_round(round).and_then(|right| right.point)) {
        score[side as usize] += 1;
    }
    score
}

pub(super) fn right_round(round: &Told) -> Option<Round> {
    Some(Game::new(1).play(round.user, round.computer?))
}
