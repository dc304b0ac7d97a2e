//! Questions on rounds against the computer.

use aula_console::pick;
use aula_core::random::Rng;
use aula_core::rpsls::{CLASSIC_POINTS, Element, Game, Round, relation};
use aula_core::steps::Steps;
use rpsls::words::name;

use crate::quiz::question::{Case, Kind, Question, listed, one_of};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("El marcador", "The score"), draw: score },
        Kind { name: crate::quiz::question::desk_check(), draw: rounds },
    ]
}

fn score(rng: &mut Rng) -> Option<Question> {
    let (rounds, case) = play(rng)?;
    let against = pick("contra", "against");
    let pairs: Vec<String> = rounds
        .iter()
        .map(|round| format!("{} {against} {}", name(round.user), name(round.computer)))
        .collect();
    let (rules, pairs, [user, computer]) = (rules(), listed(&pairs), rounds.last()?.score);
    let text = pick(
        format!(
            "{rules} Las rondas, con la jugada del usuario primero, son {pairs}. ¿Cómo queda el marcador? Escriba los puntos del usuario, un guion y los de la computadora."
        ),
        format!(
            "{rules} The rounds, with the user's move first, are {pairs}. What is the score then? Write the user's points, a dash and the computer's."
        ),
    );
    let marks = [" - ", "-", " -", "- ", pick(" a ", " to ")];
    case.ask(text, marks.map(|mark| format!("{user}{mark}{computer}")).into())
}

fn rounds(rng: &mut Rng) -> Option<Question> {
    let how = pick(
        "El resultado dice para quién es el punto, y en el marcador va primero el usuario.",
        "The result says who gets the point, and the user comes first in the score.",
    );
    play(rng)?.1.complete(format!("{} {how}", rules()), &[0, 1], 0)
}

fn rules() -> String {
    let rule = |one: Element| {
        let beats =
            |other: &Element| relation(one, *other).is_some_and(|found| found.winner == one);
        let beaten: Vec<&str> = Element::ALL.into_iter().filter(beats).map(name).collect();
        format!("{} {} {}", name(one), pick("vence a", "beats"), listed(&beaten))
    };
    let points = pick(
        "Ganar una ronda vale un punto, y un empate, ninguno.",
        "A round won is a point, and a tie is none.",
    );
    format!("{}. {points}", Element::ALL.map(rule).join("; "))
}

/// Five rounds with exactly one tie, in a match that lasts that long.
fn play(rng: &mut Rng) -> Option<(Vec<Round>, Case)> {
    let points = CLASSIC_POINTS + 1;
    let (mut game, mut steps) = (Game::new(points), Steps::new(true));
    for _ in 0..5 {
        game.winner().is_none().then_some(())?;
        steps.record(|| game.play(one_of(rng, &Element::ALL), one_of(rng, &Element::ALL)));
    }
    let rounds = steps.kept().to_vec();
    let option = |element: Element| (element as usize + 1).to_string();
    let moves: Vec<String> = rounds.iter().map(|round| option(round.computer)).collect();
    let typed: Vec<String> = rounds.iter().map(|round| option(round.user)).collect();
    let command = format!("rpsls --points {points} --moves {}", moves.join(","));
    let has_one_tie = rounds.iter().filter(|round| round.point.is_none()).count() == 1;
    has_one_tie.then(|| (rounds, Case::new(command, &typed, rpsls::teach::desk_check(&steps))))
}
