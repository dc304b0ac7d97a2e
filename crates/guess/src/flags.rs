//! The command line.

use aula_console::flags::{self, RangeFlags, above, within};
use aula_console::{examples, pick};
use aula_core::guess::{CLASSIC_ATTEMPTS, GuessError, Settings};
use clap::Parser;

#[derive(Parser)]
#[command(name = "guess", about = pick(
    "Juego de adivinar un número, con pistas de «demasiado alto» o «demasiado bajo»",
    "Guess a number, with hints of \"too high\" and \"too low\"",
))]
#[command(after_help = examples(&[
    (
        "guess --seed 42",
        pick("La misma partida para toda la clase", "One game for the whole class"),
    ),
    (
        "guess --auto --explain",
        pick("La búsqueda binaria, paso a paso", "Binary search, step by step"),
    ),
    ("guess --simulate 100000", pick("¿Cuántas partidas gana?", "How often does it win?")),
]))]
pub(crate) struct Flags {
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = flags::seed_help())]
    pub(crate) seed: Option<u64>,

    #[command(flatten)]
    range: RangeFlags,

    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX))]
    #[arg(help = pick("Fija la cantidad de intentos", "Force the number of attempts"))]
    attempts: Option<u32>,

    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX))]
    #[arg(help = pick(
        "Mínimo de intentos al sortear (por defecto: 5)",
        "Fewest attempts drawn (default: 5)",
    ))]
    min_attempts: Option<u32>,

    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX))]
    #[arg(help = pick(
        "Máximo de intentos al sortear (por defecto: 20)",
        "Most attempts drawn (default: 20)",
    ))]
    max_attempts: Option<u32>,

    #[arg(long, help = pick(
        "La computadora juega por búsqueda binaria",
        "The computer plays by halving",
    ))]
    pub(crate) auto: bool,

    #[arg(long, help = flags::explain_help())]
    pub(crate) explain: bool,

    #[arg(long, value_name = "N", value_parser = within(1..=u64::MAX))]
    #[arg(help = flags::simulate_help())]
    #[arg(conflicts_with_all = ["secret", "auto", "explain"])]
    pub(crate) simulate: Option<u64>,
}

impl Flags {
    pub(crate) fn settings(&self) -> Result<Settings, String> {
        let secret = self.range.secret()?;
        let (min, max) = match (self.min_attempts, self.attempts, self.max_attempts) {
            (min, None, max) => {
                (min.unwrap_or(*CLASSIC_ATTEMPTS.start()), max.unwrap_or(*CLASSIC_ATTEMPTS.end()))
            }
            (Some(min), Some(forced), _) if min > forced => {
                return Err(above(("--min-attempts", min), ("--attempts", forced)));
            }
            (_, Some(forced), Some(max)) if forced > max => {
                return Err(above(("--attempts", forced), ("--max-attempts", max)));
            }
            (_, Some(forced), _) => (forced, forced),
        };
        Settings::new(secret, min, max).map_err(|GuessError::BadAttempts| {
            above(("--min-attempts", min), ("--max-attempts", max))
        })
    }
}
