//! The command line.

use std::ops::RangeInclusive;

use aula_console::flags::{RangeFlags, SecretFlag, SeedFlag, SimulateFlag, above, within};
use aula_console::{examples, pick};
use aula_core::guess::{CLASSIC_ATTEMPTS, GuessError, Settings};
use clap::{Args, Parser};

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
#[command(mut_arg("secret", |flag| flag.conflicts_with("simulate")))]
pub struct Flags {
    #[command(flatten)]
    pub seed: SeedFlag,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub secret: SecretFlag,

    #[arg(long, conflicts_with = "simulate", help = pick(
        "La computadora juega por búsqueda binaria",
        "The computer plays by halving",
    ))]
    pub auto: bool,

    #[command(flatten)]
    pub simulate: SimulateFlag,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[command(flatten)]
    pub range: RangeFlags,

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
}

impl Flags {
    pub fn leave_anything_to_chance(&self) -> bool {
        self.rules.range.leaves_a_choice(self.secret)
            || self.rules.attempts().is_ok_and(|attempts| attempts.start() < attempts.end())
    }
}

impl RuleFlags {
    pub fn settings(&self, forced: Option<i64>) -> Result<Settings, String> {
        let secret = self.range.secret(forced)?;
        let (min, max) = self.attempts()?.into_inner();
        Settings::new(secret, min, max).map_err(|GuessError::BadAttempts| {
            above(("--min-attempts", min), ("--max-attempts", max))
        })
    }

    /// The attempts that a game may allow.
    pub fn attempts(&self) -> Result<RangeInclusive<u32>, String> {
        let (min, max) = match (self.min_attempts, self.attempts, self.max_attempts) {
            (Some(min), None, Some(max)) => (min, max),
            // A bound given alone pushes the other's default aside.
            (Some(min), None, None) => (min, min.max(*CLASSIC_ATTEMPTS.end())),
            (None, None, Some(max)) => (max.min(*CLASSIC_ATTEMPTS.start()), max),
            (None, None, None) => CLASSIC_ATTEMPTS.into_inner(),
            (Some(min), Some(forced), _) if min > forced => {
                return Err(above(("--min-attempts", min), ("--attempts", forced)));
            }
            (_, Some(forced), Some(max)) if forced > max => {
                return Err(above(("--attempts", forced), ("--max-attempts", max)));
            }
            (_, Some(forced), _) => (forced, forced),
        };
        Ok(min..=max)
    }
}
