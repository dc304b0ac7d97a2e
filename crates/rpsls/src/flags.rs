//! The command line.

use aula_console::flags::{self, value, within};
use aula_console::{Choice, examples, pick};
use aula_core::rpsls::{CLASSIC_POINTS, Element, MAX_POINTS};
use clap::Parser;

use crate::words;

#[derive(Parser)]
#[command(name = "rpsls", about = pick(
    "Piedra, papel, tijeras, lagarto, Spock, contra la computadora",
    "Rock, paper, scissors, lizard, Spock, against the computer",
))]
#[command(after_help = examples(&[
    (
        "rpsls --seed 42",
        pick("La misma partida para toda la clase", "One game for the whole class"),
    ),
    ("rpsls --rules", pick("Qué le gana a qué", "What beats what")),
    ("rpsls --simulate 100000", pick("¿Cuánto dura una partida?", "How long does a game last?")),
]))]
pub(crate) struct Flags {
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = flags::seed_help())]
    pub(crate) seed: Option<u64>,

    #[arg(long, value_name = "N", value_parser = within(1..=MAX_POINTS))]
    #[arg(default_value_t = CLASSIC_POINTS)]
    #[arg(help = pick("Puntos para ganar", "Points to win"))]
    pub(crate) points: u32,

    #[arg(long, value_name = pick("LISTA", "LIST"), value_delimiter = ',')]
    #[arg(value_parser = value(|text| Choice::find(&words::menu(), text)), help = pick(
        "Fija las primeras jugadas de la computadora: piedra,spock",
        "Force the computer's first moves: rock,spock",
    ))]
    pub(crate) moves: Vec<Element>,

    #[arg(long, help = pick("Muestra la tabla de reglas", "Show the table of rules"))]
    pub(crate) rules: bool,

    #[arg(long, help = flags::explain_help())]
    pub(crate) explain: bool,

    #[arg(long, value_name = "N", value_parser = within(1..=u64::MAX))]
    #[arg(help = flags::simulate_help())]
    #[arg(conflicts_with_all = ["moves", "rules", "explain"])]
    pub(crate) simulate: Option<u64>,
}
