//! The teaching modes: the desk check, the halving player and its simulation.

use std::ops::RangeInclusive;

use aula_console::Lang::{En, Es};
use aula_console::flags::SeedFlag;
use aula_console::{Chart, Console, DeskCheck, Measure, Style, gauge, lang, pick};
use aula_core::guess::{self, Game, Settings, Turn};
use aula_core::steps::Steps;

use crate::words;

pub fn desk_check(steps: &Steps<Turn>) -> DeskCheck {
    let headings = pick(
        ["Número", "Pista", "Intentos restantes", "Intervalo posible"],
        ["Guess", "Hint", "Attempts left", "Still possible"],
    );
    DeskCheck::new(steps, headings, |turn| {
        let hint = words::hint(turn.hint).to_string();
        [turn.guess.to_string(), hint, turn.attempts_left.to_string(), interval(&turn.possible)]
    })
}

/// Draws what is still possible, and answers with its midpoint as a player would.
pub fn halve(console: &mut Console, game: &Game) -> i64 {
    let (range, possible) = (game.range(), game.possible());
    let place = |number: &i64| u128::from(number.abs_diff(*range.start()));
    let bar = gauge(place(possible.start())..place(possible.end()) + 1, place(range.end()) + 1);
    console.say_in(Style::Cyan, format!("{bar} {}", interval(&possible)));
    console.pause();
    console.say(format!("> {}", game.midpoint()));
    game.midpoint()
}

pub fn simulate(console: &mut Console, settings: Settings, games: u64, seed: SeedFlag) {
    let report =
        console.simulate(seed, |rng, progress| guess::simulate(settings, games, rng, progress));
    let title = match lang() {
        Es => format!("Simulación de {games} partida(s) por búsqueda binaria"),
        En => format!("Simulation of {games} game(s) played by halving"),
    };
    let wins = Measure::Share(pick("Partidas ganadas", "Games won"), report.wins);
    let chart = Chart {
        title: pick(
            "Partidas ganadas, según los intentos permitidos",
            "Games won, by attempts allowed",
        ),
        axis: pick("Intentos", "Attempts"),
        bars: &report.wins_by_attempts,
    };
    console.report(&title, &[wins], chart);
}

fn interval(numbers: &RangeInclusive<i64>) -> String {
    format!("{} {} {}", numbers.start(), pick("a", "to"), numbers.end())
}
