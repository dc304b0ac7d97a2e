//! The teaching modes: the ledger, and the simulation.

use aula_console::Lang::{En, Es};
use aula_console::{Chart, Console, DeskCheck, Measure, lang, pick, shorten};
use aula_core::dice::{self, Game, Round};
use aula_core::steps::Steps;

use crate::flags::Flags;
use crate::words::{self, Names};

pub fn desk_check(names: &Names, steps: &Steps<Round>) -> DeskCheck {
    let names = names.each_ref().map(|name| shorten(name, 16));
    let headings = match lang() {
        Es => ["Ronda", "Dados", "Gana", &names[0], &names[1]],
        En => ["Round", "Rolls", "Winner", &names[0], &names[1]],
    };
    DeskCheck::new(steps, headings, |round| {
        let rolls = format!("{} - {}", round.rolls[0], round.rolls[1]);
        let winner = round.winner.map_or(words::tie(), |player| &names[player as usize]);
        let [first, second] = round.balances.map(|balance| format!("${balance}"));
        [round.number.to_string(), rolls, winner.to_string(), first, second]
    })
}

pub fn simulate(console: &mut Console, game: &Game, games: u64, flags: &Flags) {
    let report =
        console.simulate(flags.seed, |rng, progress| dice::simulate(game, games, rng, progress));
    let title = match (lang(), flags.max_rounds) {
        (Es, None) => format!("Simulación de {games} partida(s) hasta la bancarrota"),
        (En, None) => format!("Simulation of {games} game(s) to bankruptcy"),
        (Es, Some(max)) => {
            format!("Simulación de {games} partida(s) de {max} ronda(s) como máximo")
        }
        (En, Some(max)) => format!("Simulation of {games} game(s) of {max} round(s) at most"),
    };
    let names = match &flags.players {
        Some(names) => names.each_ref().map(|name| shorten(name, 30)),
        None => pick(
            ["el primer jugador", "el segundo jugador"],
            ["The first player", "The second player"],
        )
        .map(String::from),
    };
    let [first, second] = names.map(|name| match lang() {
        Es => format!("Gana {name}"),
        En => format!("{name} wins"),
    });

    let mut measures =
        vec![Measure::Share(&first, report.wins[0]), Measure::Share(&second, report.wins[1])];
    if flags.max_rounds.is_some() {
        measures.push(Measure::Share(
            pick("Nadie queda en bancarrota", "Nobody is bankrupt"),
            report.unfinished,
        ));
    }
    measures.push(Measure::Mean(pick("Rondas por partida", "Rounds per game"), report.rounds));
    console.report(&title, &measures, Chart::of_lengths(&report.lengths));
}
