//! The command line.

use aula_console::flags::{Offering, SeedFlag, SimulateFlag, value, within};
use aula_console::{Choice, examples, pick};
use aula_core::rpsls::{CLASSIC_POINTS, Element, MAX_POINTS};
use clap::{Args, Parser};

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
pub struct Flags {
    #[command(flatten)]
    pub seed: SeedFlag,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[arg(long, value_name = pick("LISTA", "LIST"), value_delimiter = ',')]
    #[arg(conflicts_with = "simulate")]
    #[arg(value_parser = Offering(value(|text| Choice::find(&words::menu(), text)), words::move_words()), help = pick(
        "Fija las primeras jugadas de la computadora: piedra,spock",
        "Force the computer's first moves: rock,spock",
    ))]
    pub moves: Vec<Element>,

    #[arg(id = "rules", long, conflicts_with = "simulate")]
    #[arg(help = pick("Muestra la tabla de reglas", "Show the table of rules"))]
    pub shows_table: bool,

    #[command(flatten)]
    pub simulate: SimulateFlag,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_POINTS))]
    #[arg(default_value_t = CLASSIC_POINTS)]
    #[arg(help = pick("Puntos para ganar", "Points to win"))]
    pub points: u32,
}
