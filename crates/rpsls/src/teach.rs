//! The teaching modes: the desk check, the table of rules, and the simulation.

use aula_console::Lang::{En, Es};
use aula_console::flags::SeedFlag;
use aula_console::{Chart, Console, DeskCheck, Measure, Table, lang, pick};
use aula_core::rpsls::{self, Element, Round, Side};
use aula_core::steps::Steps;

use crate::words;

pub fn desk_check(steps: &Steps<Round>) -> DeskCheck {
    let [user, computer] = [Side::User, Side::Computer].map(words::side);
    let headings = [user, computer, pick("Resultado", "Outcome"), pick("Marcador", "Score")];
    DeskCheck::new(steps, headings, |round| {
        let [user, computer] =
            [round.user, round.computer].map(|element| words::name(element).to_string());
        let score = format!("{} - {}", round.score[0], round.score[1]);
        [user, computer, words::point(round.point), score]
    })
}

pub fn rules(console: &mut Console) {
    let [a, b, c, d, e] = Element::ALL.map(words::name);
    let row = |element: Element| {
        let [a, b, c, d, e] = Element::ALL.map(|other| match rpsls::relation(element, other) {
            Some(relation) if relation.winner == element => words::verb(relation.verb),
            Some(_) => pick("(pierde)", "(loses)"),
            None => pick("(empate)", "(tie)"),
        });
        [words::name(element), a, b, c, d, e].map(String::from)
    };
    console.table(&Table::new([pick("Jugada", "Move"), a, b, c, d, e], Element::ALL.map(row)));
    console.say(pick(
        "Cada fila dice qué le hace su jugada a la de cada columna; un verbo es ganar.",
        "Each row says what its move does to that of each column; a verb is a win.",
    ));
}

pub fn simulate(console: &mut Console, points: u32, games: u64, seed: SeedFlag) {
    let report =
        console.simulate(seed, |rng, progress| rpsls::simulate(points, games, rng, progress));
    let title = match lang() {
        Es => format!("Simulación de {games} partida(s) a {points} punto(s), con jugadas al azar"),
        En => format!("Simulation of {games} game(s) to {points} point(s), with random moves"),
    };
    let measures = [
        Measure::Share(pick("Partidas que gana Usuario", "Games that User wins"), report.user_wins),
        Measure::Share(pick("Rondas empatadas", "Rounds tied"), report.ties),
        Measure::Mean(pick("Rondas por partida", "Rounds per game"), report.rounds),
    ];
    console.report(&title, &measures, Chart::of_lengths(&report.lengths));
}
