//! The command line, and the readers that it shares with the dialogue.

use aula_console::flags::{SeedFlag, SimulateFlag, value, within};
use aula_console::{examples, pick, read, shorten};
use aula_core::dice::{CLASSIC_BET, FACES, Face, Game, MAX_MONEY};
use aula_core::text::fold;
use clap::{Args, Parser};

use crate::words::{self, Names};

#[derive(Parser)]
#[command(name = "dice", about = pick(
    "Dos jugadores apuestan a un dado cada uno, y gana el número mayor",
    "Two players bet on one die each, and the higher roll wins",
))]
#[command(after_help = examples(&[
    (
        "dice --seed 42 --players Ana,Luis",
        pick("La misma partida para toda la clase", "One game for the whole class"),
    ),
    ("dice --simulate 100000", pick("¿Cuánto dura una partida?", "How long does a game last?")),
]))]
pub struct Flags {
    #[command(flatten)]
    pub seed: SeedFlag,

    #[arg(long, value_name = "A,B", value_parser = value(read_names))]
    #[arg(help = pick(
        "Los dos nombres; si faltan, se preguntan",
        "The two names; asked if not given",
    ))]
    pub players: Option<Names>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[arg(long, value_name = "N", value_parser = within(1..=u64::MAX))]
    #[arg(help = pick("Termina tras N rondas como máximo", "End after N rounds at most"))]
    pub max_rounds: Option<u64>,

    #[arg(long, value_name = pick("LISTA", "LIST"), value_parser = value(read_face))]
    #[arg(value_delimiter = ',', conflicts_with = "simulate")]
    #[arg(help = pick("Fija los primeros lanzamientos: 6,1,3,3", "Force the first rolls: 6,1,3,3"))]
    pub rolls: Vec<Face>,

    #[command(flatten)]
    pub simulate: SimulateFlag,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = "N", value_parser = value(read_money))]
    #[arg(help = pick(
        "Dinero inicial de cada uno; si falta, se pregunta",
        "Each one's money; asked if not given",
    ))]
    pub money: Option<u64>,

    #[arg(long, value_name = "N", value_parser = value(read_money), default_value_t = CLASSIC_BET)]
    #[arg(help = pick("La apuesta de cada ronda", "The bet of each round"))]
    pub bet: u64,
}

impl RuleFlags {
    pub fn game(&self, money: u64, max_rounds: Option<u64>) -> Result<Game, String> {
        Game::new(money, self.bet, max_rounds).map_err(words::refusal)
    }
}

impl Flags {
    pub fn game(&self, money: u64) -> Result<Game, String> {
        self.rules.game(money, self.max_rounds)
    }
}

pub fn read_money(text: &str) -> Result<u64, String> {
    read::money(text, MAX_MONEY)
}

pub fn read_name(text: &str, taken: Option<&str>) -> Result<String, String> {
    // A name is printed several times a round, so an endless one is cut short.
    let name = shorten(text, 100);
    if name.is_empty() {
        Err(words::no_name())
    } else if taken.is_some_and(|taken| fold(taken) == fold(&name)) {
        Err(words::same_name(text))
    } else {
        Ok(name)
    }
}

fn read_face(text: &str) -> Result<Face, String> {
    Face::read(text).map_err(|error| read::refusal(text, error, FACES))
}

fn read_names(text: &str) -> Result<Names, String> {
    let [first, second] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return Err(words::not_two_names(text));
    };
    let first = read_name(first, None)?;
    let second = read_name(second, Some(&first))?;
    Ok([first, second])
}
